## Arguments

python-features-in-a-streak = ストリークの特徴量にはポットの額が含まれますが、表ではそれを扱えません。observe="counts" を指定してください。
python-wrong-observations = 観測の型は {$dtype}、形は {$shape} です。このエージェントは observe="{$observe}" なので、{$parts} を整数で渡してください。
python-every = every には callback が必要で、値は 1 以上でなければなりません。
python-negative-trace = trace の値は {$trace} です。0 以上にしてください。
python-no-curve = このエージェントには学習曲線がありません。curve=True を指定して学習させてください。
python-unknown-action = {$action} という行動はありません。{$names} のいずれかか、その番号を指定してください。
python-wrong-type = {$name} に {$type} 型の値は使えません。数、文字列、リストのいずれかを渡してください。
python-jobs-and-executor = jobs と executor の両方が指定されていますが、executor は独自のワーカーを使います。jobs を外してください。
python-runs-failed = {$all} 回の実験のうち {$failed} 回が失敗したため、結果から除いています。最初のエラー：{$cause}
python-render-mode = {$mode} という render_mode はありません。{$modes} のいずれかを指定してください。
python-agent-observes = このエージェントは observe="{$observe}" で作られています。observe を外してください。
python-policy-is-a-class = {$name} はクラスです。{$name}() のように、インスタンスを渡してください。
python-masked = masked は、エージェントや配列には効果がありません。
python-rollouts-other-game = エージェントのプレイを記録できるのは、学習したゲームだけです。ルールの指定を外すか、方策として agent.act を渡してください。
python-too-many-steps = このゲームの {$episodes} エピソードは、上限の {$most} 行を超えます。エピソードを減らしてください。方策の採点には evaluate() を使えます。
python-mdp-shape = 表の形は {$shape} ですが、このモデルには {$wanted}（状態ごとに 1 行、行動ごとに 1 列）が必要です。
python-mdp-too-large-for-an-array = 状態が {$states} 個あるため、P は 1 つの配列に収まりません。起こりうる結果だけを並べた model.table() を使ってください。
python-unknown-options = reset() は次のオプションを無視します: {$names}。ルールは環境を作るときに指定してください。
python-path-was-read = {$name} はこの結果を作るために読み込んだファイルで、書き込むと内容が失われます。別のパスを指定してください。
python-vary-needs-a-list = vary の {$name} には、[{$value}] のように値のリストを渡してください。
python-not-an-agent = agent に {$type} 型の値は使えません。保存したエージェントは hilo.load() で開いてください。
python-no-attribute = この {$type} に、属性 {$name} はありません
python-not-a-result = to_frame には評価などの結果を渡してください。{$type} 型の値は使えません。
python-no-rule = {$name} というルールはありません
python-rules-are-fixed = ルールは書き換えられません。replace({$name}={$value}) で新しいルールを作ってください。
python-not-rules = rules に {$type} 型の値は使えません。Rules、既定のゲームの名前、パスのいずれかを渡してください。
python-level-and-tags = tags はそのまま採点されるため、level や balanced と同時には指定できません。どちらかを外してください。
python-features-not-listed = 特徴量は一覧にできません。その元になる observe="counts" を指定してください。
python-not-a-rule = {$name} はルールではなく学習の設定です。train() か compare() に渡してください。
python-observe-or-features = {$cause}ニューラルネットワークには "features" も使えます。
python-too-many-situations = このゲームの状態は {$count} 通りですが、一覧にできるのは {$most} 通りまでです。デッキを減らしてください。
python-agent-is-busy = 別のスレッドが、このエージェントを学習させているか使っています。終わるのを待つか、train() の callback から参照してください。
python-impossible-observation = 観測 {$observation} は起こりえません。エージェントと同じルールと observe を使ってください。
python-exact = {$value}（厳密な値）
python-internal-error = hilo-lab の内部でエラーが起きました。不具合として報告してください。

## Paytables

python-frame = DataFrame
python-dict = 辞書
python-odds-by-card = paytable：{"{"}1: {"{"}"high": 1, "low": 13.4{"}}"} のように、カードごとにオッズを指定してください。
python-pairs-need-columns = paytable：2 つの数のどちらがハイのオッズなのか分かりません。columns="high,low" か columns="low,high" を指定してください。
python-odds-missing = paytable：オッズが足りないカードがあります。選べない予想には None と書いてください。

## Policies that a user writes

python-policy-place = {$hand ->
        [none] {$method}（第 {$first}〜{$last} エピソードの前）
       *[other] {$method}（第 {$first}〜{$last} エピソードの {$hand} 回目）
    }
python-policy-raised = {$place}で {$cause} が起きました。
python-policy-got-a-batch = 方策 {$name} には、{$count} 個の観測がまとめて渡されました。
python-policy-takes-one = {$name} は 1 つの観測に答える関数ですが、方策には複数の観測がまとめて渡され、形が (n,) の行動を返す必要があります。代わりに次を渡してください：{$code}
python-answer = 方策の答え
python-array = 配列
python-not-numbers = {$what}（{$type} 型）は、数の配列として読めません。数だけを、同じ長さの行に並べてください。
python-has-gaps = {$what}に NaN か None があります。すべて数にしてください。
python-predict-pair = 方策が (actions, None) を返しました。predict() の結果のうち、最初の要素だけを返してください。
python-wrong-shape = 方策が、{$count} 個の観測に対して形が {$shape} の配列を返しました。形が ({$count},) の行動か、({$count}, {$actions}) の確率を返してください。
python-wrong-action = 方策が行動 {$action} を返しました。0 から {$last} までの整数を返してください。
python-wrong-probabilities = 方策の確率は 0 以上で、各行の合計が 1 でなければなりません。Q の値なら、その argmax を返してください。カードだけを受け取る方策なら、{SET("observe", "card")} を指定してください。
python-array-features = 配列では observe="features" を使えません。ネットワークを関数にして渡してください。
python-array-shape = 配列の形が {$shape} です。観測の各部分の前か後に、行動の軸を置いてください。使える形：{$shapes}。
python-learner-no-policy = 学習関数が方策を返しませんでした。方策を return するか、(完了したエピソード数, 方策) を yield してください。
python-learner-episodes = 学習関数が、完了したエピソード数として {$done} を返しました。この数は 0 以上から始めて、増やしていってください。
python-learner-nothing = 学習関数が何も yield しませんでした。(完了したエピソード数, 方策) を 1 回以上 yield してください。

## Environments

python-action-outside = 行動 {$action} は行動空間の範囲外です。0 から {$last} までの整数にしてください。
python-one-for-each-game = seed と reset_mask には、{$count} 個のゲームそれぞれに 1 つの値が必要です。
python-wrong-actions = 行動の型は {$dtype}、形は {$shape} です。形が ({$count},) の整数を渡してください。
python-reset-first = 進行中のエピソードがありません。先に reset() を呼んでください。
python-scene-hands = 全 {$all} 回のうち {$hands} 回終了
python-scene-pot = ポット {$amount}
python-scene-balance = 残高 {$amount}
python-scene-profit = 損益 {$amount}
python-scene-offer = {$odds ->
        [none] {$number} {$action}
       *[other] {$number} {$action} {$odds} 倍
    }
python-scene-over = ゲーム終了

## Plots

python-no-japanese-font = Matplotlib に日本語のフォントがないため、図の文字は英語で表示します。Noto Sans CJK JP などをインストールし、Matplotlib のフォントキャッシュを削除してください。
python-cell-never = 現れない状態
python-q-gap = Q({$first}) − Q({$second})
