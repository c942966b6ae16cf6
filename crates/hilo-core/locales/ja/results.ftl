## The frame of a result. A zero-width space (\u200B) marks where a long heading may break.

label-game = ゲーム：
label-agent = エージェント：
label-play = 行動：
label-note = 補足：
game-varies = {$game ->
        [none] 行ごとに {$settings} が異なります。
       *[other] {$game}（1 行目。ほかの行は {$settings} が異なります）
    }
plays-at-random = 確率 {$epsilon} でランダムに選びます
page-reproduce = 再現する方法
page-command = コマンド
page-made-with = hilo-lab {$version} で作成しました。
page-rules = ルール
page-learning = 学習の設定
page-solved-for = 最適方策を求めた観測
page-given-for = 指定された方策の観測
page-point-at-a-cell = マスにポインターを合わせるかタップすると、数値が表示されます。
chart-logarithmic = {$title}（対数目盛）
chart-description = 横軸は{$x}、縦軸は{$y}

## Who earns what

standings-title = {$exact ->
        [yes] 期待損益（厳密な値）
       *[no] 期待損益（≈ は厳密でない値）
    }
per-unit = 1 {$unit}あたり
per-hand = 1 回あたり
chance-of-ruin = 破産する確率
chance-of-goal = 目標額に達する確率
chance-of-ruin-best-calls = 毎回最善の予想をして破産する確率
chance-of-ruin-perfect = 最適にプレイして破産する確率
best-by-card = 場のカードだけを見る{"\u200B"}最適方策
best-by-remaining = 残り枚数も見る最適方策
best-calls = 毎回最善の予想
best-calls-key = 「毎回最善の予想」は、その 1 回の期待損益だけを最大にする選び方です。最適なプレイは、残高とその後の勝負も考慮します。

## Many games side by side

sweep-answer = 最適なプレイの成績が最も良いのは {$best} で、1 エピソードあたり平均で {$most}です。最も悪いのは {$worst} で、{$least}です。
sweep-answer-same = 最適なプレイの成績は、求められたどのゲームでも、1 エピソードあたり平均で {$earns}です。
sweep-answer-unknown = どのゲームでも、最適なプレイは求められませんでした。
sweep-answer-bounded = 大きすぎて厳密には解けないゲームがあるため、順位は付けません。最適なプレイの成績は、証明できた範囲で示します。
sweep-key = 表の値は、1 エピソード（シャッフルから終了まで）あたりの期待損益です。範囲でなく ≈ も付いていなければ、厳密な値です。
sweep-perfect-per-hand = 最適なプレイ{"\u200B"}（1 回あたり）
sweep-ruin-key = 破産する確率は、最適なプレイが求められた場合はその値、それ以外は毎回最善の予想をした場合の値です。

## An agent

agent-title = エージェントが学んだこと
curve-heading = 学習の経過
curve-x = 学習したエピソード数
curve-y = {$exact ->
        [yes] 1 {$unit}あたりの期待損益（厳密な値）
       *[no] 1 {$unit}あたりの期待損益（推定値）
    }
curve-agent = このエージェント（探索なし）
after-episodes = {$episodes} エピソード後
policy-frame = {$episodes} エピソード後の方策（期待損益 {$value}）
policy-heading = エージェントの方策（選ぶ行動）
policy-of-agent = エージェント
policy-best = 同じ観測での最適方策
policy-best-infinite = 参考：無限デッキでの最適方策
policy-stakes = 賭け金
policy-call = 行動
policy-rows = 各行は、場のカードです。
policy-is-summary = 1 マスは複数の状態をまとめたもので、その中で最も多い選択を示します。
policy-is-of-fresh-shoe = 図は、シャッフル直後の状態だけを示します。
policy-has-no-best = この観測での最適方策が分からないため、誤りは示していません。
policy-blank = 空白のマスは、起こらないか、経験していない状態です。
policy-stake-mistakes = 予想が正しくても、賭け金が最善でなければ誤りとします。
key-calls = {$marks}。
key-mistakes = 誤り：{$marks}。
key-wrongly = 誤って{$call}を選択
key-undecided = 未定
key-undecided-mark = ? は、行動が決まっていないマスです。
key-mixed = マスの中で選択が分かれる
key-mixed-marks = マスの中で選択が分かれる場合：{$marks}。
key-boundary = 最善の行動が変わる境目
key-boundary-mark = | は、最善の行動が変わる境目です。
key-small-stake = 薄い色は、最大より少ない賭け金
key-stake-digits = 数字は賭け金です。
key-stake-letter = {$letter} は賭け金 {$stake}
key-no-bet = 点は、賭けないマスです。
tip-card = カード {$card}
tip-agent = エージェント：{$action}
tip-best = 最善：{$action}
tip-cost = ここでの誤りによる損失：{$cost}
tip-visits = 経験した回数：{$visits}
tip-fewest-visits = 最も試していない行動の回数：{$visits}
visits-title = 最も試していない行動の試行回数（対数目盛）

## An agent's Q values and mistakes

q-of = { $preferences ->
        [yes] {$action}の優先度
       *[no] {$action}の Q
    }
q-heading = { $preferences ->
        [yes] 行動の優先度
       *[no] 学習した行動価値
    }
q-meaning = { $preferences ->
        [yes] このエージェントは Q 値ではなく、行動ごとの優先度を持ちます。学習中はそのソフトマックスで行動を選び、評価では優先度が最大の行動を選びます。
       *[no] Q（行動価値）は、その行動を選んだ後に得られる報酬の見積もりです。エージェントは、Q が最大の行動を選びます。
    }
q-some-actions = このページには、最初の {$count} 個の行動だけを示します。
q-whole-table = {$front ->
        [command] 表の全体は、`hilo show` に {SET("csv")} を付けると出力できます。
       *[other] 表の全体は、to_frame() で得られます。
    }
q-at-column = 次の表は、図の横軸が {$column} の列の Q です。
q-of-policy = このエージェントは行動ごとの確率を持ち、Q の値は持ちません。
q-untrained = Q の表は、初期値のままです。
q-error-against-true = 学習した Q は、γ = {$gamma}、ε = {$epsilon} での真の値から {$error} ずれています（二乗平均平方根）。
q-error-of-gaps = 学習した Q は先の勝負の報酬も含むため、比べられるのは行動の間の差だけです。その差は、真の値から {$error} ずれています（二乗平均平方根）。
q-error-of-hand = 学習した Q は、その勝負の真の期待損益から {$error} ずれています（二乗平均平方根）。
q-error-of-streak = 学習した Q は、最適なプレイの行動価値から {$error} ずれています（二乗平均平方根）。
mistakes-heading = 損失の大きい誤り
mistakes-unknown = この観測での最適方策が分からないため、誤りは一覧にできません。
mistakes-none = この観測で避けられる誤りは、1 つもありません。
mistakes-cost = {$count} 通りの状態で選択を誤っており、その損失は 1 {$unit}あたり {$cost} です。
mistakes-without-bankroll = この値は、元手を考慮していません。
mistakes-more = ほか {$count} 通り
column-situation = 状態
column-chooses = 選択
column-best = 最善
column-visits = 経験した回数
column-cost = 損失{"\u200B"}（1 {$unit}あたり）
column-action = 行動
formulas-heading = 学習した式
formulas-meaning = Q の値は、式で表されます。
formulas-shares = l、e、h は、残りのカードのうち低い・同じ・高いものの割合です。
formulas-wins = w は、連勝数をその上限で割った値です。
formulas-balance = b は、残高をその上限で割った値です。
formulas-true = 真の係数は、次にその種類のカードが出たときの損益です。
formulas-no-true = ここでは Q が先の勝負や変動するオッズにも左右されるため、比べられる真の式はありません。
formulas-first-rows = 最初の {$count} 個だけを示します。
column-learned = 学習した式
column-true = 真の式

## The arithmetic of an update

trace-hand = #{$number} 第 {$episode} エピソード、{$situation}：{$played}
trace-turned = {$hand}。次のカードは {$card} で、{$outcome}でした。
trace-target = 目標値
trace-reward = 報酬
trace-growth = ポットの倍率
trace-last = 目標値 = 報酬 = {$target}（エピソードが終わったため）
trace-goes-back = この学習法は、エピソードの終了後に、最後の勝負から最初の勝負へさかのぼって更新します。
trace-fitted = {$cell} は {$value} です。重みは、ほかの目標値と合わせて調整されます。
trace-preferences = H はその行動の優先度、π はそれを選ぶ確率です。ほかの行動の優先度は逆向きに動きます。{$has_baseline ->
        [yes] ベースライン V(s) は目標値に近づけます。
       *[no] {""}
    }
trace-earlier = 誤差 {$error} は、過去の {$calls} 個の行動にも、それぞれのトレースに比例して伝わります。

## Risk

risk-heading = 結果のばらつき
risk-title = 1 {$unit}の損益（{$count} 回のシミュレーション）
risk-mean = 平均
risk-sd = {$exact ->
        [yes] 標準偏差（厳密な値）
       *[no] 標準偏差
    }
risk-median = 中央値
risk-middle = 中央の {$share}% が入る範囲
risk-mean-drawdown = 最高値からの最大の下落（平均）
risk-deepest-drawdown = 最高値からの最大の下落（最悪）
risk-losing = 損をする確率
risk-error-key = ± の後の値は標準誤差です。
risk-sharper-grade = エージェントの成績は、予想ごとの期待損益を合計して運の影響を減らしているため、誤差がこれより小さくなります。
range-link = {" 〜 "}
risk-bin = 損益 {$profit} 前後：全体の {$share}
risk-x = 1 {$unit}の損益
risk-y = 割合（%）
risk-paths-x = {$streaks ->
        [yes] プレイしたストリークの数
       *[no] 勝負の回数
    }
risk-paths-y = {$bankroll ->
        [yes] 残高（{$players} 人分のシミュレーション）
       *[no] 損益（{$players} 人分のシミュレーション）
    }

## Advice

advice-headline = {$is_decided ->
        [yes] {$card} での最善：{$choice}。
       *[no] {$card} での助言：{$choice}（証明できた値が最も高い行動）。
    }
advice-bet = {$call}、賭け金は {$stake}
advice-only-same = {$is_same ->
        [yes] セイム
       *[no] {$action}
    }（次も {$card} のときだけ当たり）
advice-same-is = このゲームでは、この予想を{$action}と呼びます。
advice-agent-right = エージェントは{$action}を選びます。これは最善です。
advice-agent-most-profit = エージェントは{$action}を選びます。期待損益が最も大きい行動です。
advice-agent-wrong = エージェントは{$action}を選びます。最善より平均で {$cost} 損です。
advice-agent-undecided = エージェントは行動を決めかねています。最善との差は平均で {$cost} です。
advice-agent-unjudged = {$action ->
        [none] エージェントは行動を決めかねています。
       *[other] エージェントは{$action}を選びます。
    }厳密な値がないため、その良し悪しは判定しません。
advice-pot = {$is_assumed ->
        [yes] ここでの金額はポットが {$pot} の場合のもので、ポットに比例します。実際の額は {SET("pot")} で指定できます。
       *[no] 現在のポットは {$pot} です。
    }
advice-bounded = このストリークは大きすぎて厳密には解けないため、平均は証明できた範囲で示します。{SET("memory")} を増やすと、範囲が狭まることがあります。
advice-one-hand = これらは今回の勝負だけについての値です。セッション全体で破産する確率は、{RUN("solve")} で求められます。
column-odds = オッズ
column-win-chance = 的中率
column-expected = 期待損益
column-final-payout = 最終的な受取額の平均
column-goal-chance = {$goal} 勝に届く確率

## An audit

audit-title = このゲームは勝ち越せるか
audit-more = {SET("full")} を付けると、{$streak ->
        [yes] キャッシュアウトの表や払い戻しの分布
       *[no] 最悪のプレイや払い戻しの分布
    }など、すべての表を表示します。
rtp = 還元率
hit-rate = 的中率
rtp-key = 還元率は、賭け金のうち平均して戻る割合です。100% を超えると、プレイヤーが有利です。
hit-rate-key = {$streak ->
        [yes] 的中率は、ストリークで払い戻しがある確率です。
       *[no] 的中率は、賭けのうち当たる割合です。
    }
players-heading = 最善を尽くしたプレイヤーの還元率
players-column = プレイヤー
players-card = 場のカードだけを見る
players-counter = カードを数える
players-perfect = 最適にプレイする
players-sd = 1 回あたりの{"\u200B"}標準偏差（金額）
kelly-growth = ケリー基準（残高を最も速く増やす賭け方）で賭けると、カードを数えるプレイヤーの残高は、1 ディールあたり典型的には {$growth} 増えます。これは、賭けないことも含め、どんな額でも賭けられる場合の値です。
bets-heading = シャッフル直後のそれぞれの賭け{$has_edge ->
        [yes] （! はプレイヤーが有利）
       *[no] {""}
    }
bets-odds = {$call} {"\u200B"}オッズ
bets-wins = {$call} {"\u200B"}的中率
bets-rtp = {$call} {"\u200B"}還元率
bets-chart-key = 縦の線が 100% です。これを超える縞模様の棒は、プレイヤーが有利な賭けです。
bets-tip = {$card} での{$call}：オッズ {$odds}、的中率 {$wins}
bets-some-cards = {$call}（{$every} 種類ごとに 1 つを表示）
side-bets-heading = サイドベット
side-bets-profit = 数えた場合の利益{"\u200B"}（1 ディールあたり）
findings-heading = オッズの問題点
findings-none = 個々の賭けのオッズに、問題は見つかりませんでした。
findings-more = ほかに {$count} 件あります。
depth-heading = シャッフルまでに配れる枚数
depth-x = シャッフルまでに配る枚数
depth-y = プレイヤーの有利さ（賭け金に対する %）
depth-tip = {$cards} 枚でシャッフル：有利さは {$edge}%
depth-counter = カードを数えるプレイヤーの有利さ
depth-fair = 公平なゲーム
strategies-heading = {$streak ->
        [yes] 1 回のストリークの払い戻し
       *[no] 1 回の賭けの払い戻し
    }
column-strategy = 戦略
strategies-sd = 標準偏差{"\u200B"}（賭け金比）
strategies-top = 最大の払い戻し{"\u200B"}（賭け金比）
strategies-top-chance = 最大の払い戻し{"\u200B"}の確率
strategies-cash-out-key = 決まった勝ち数でキャッシュアウトするプレイヤーは、当たりやすいほうを選び、自分からはスキップしません。
cap-heading = ポットの上限による還元率の低下
cap-without = 上限がない場合の還元率
cap-points = 低下幅（ポイント）
rungs-heading = 配当表の各段
rungs-wins = 勝ち数
rungs-pot = ポット（賭け金の倍数）
rungs-chance = 到達できる確率の最大値
rungs-rtp = この段で降りた場合の還元率
rungs-top = 最大の受取額は {$wins} 勝後の、賭け金の {$pot} 倍です。そこに届く確率は、最大で {$chance} です。
rungs-key = 各行は、その段に届くことだけを目指し、届いたらキャッシュアウトするプレイヤーの値です。
rungs-top-unsolved = 最大の受取額は {$wins} 勝後の、賭け金の {$pot} 倍です。そこに届く確率の最大値は、計算に時間がかかりすぎたり、メモリが足りなくなったりするおそれがあるため、求めていません。
rungs-some-unsolved = 時間とメモリを節約するため、一部の確率は求めていません。
rungs-unsolved = 表に示していない確率は、カード・シャッフルまでの枚数・同じ数の扱い・スキップを同じ設定にして `hilo chance N`（N は勝ち数）を実行すると、求められる場合があります。`--memory` でメモリの上限を上げる必要があるかもしれません。
payouts-heading = 払い戻し（賭け金の倍数）ごとの確率
band-nothing = なし
band-under = {$to} 未満
band-between = {$from} 〜 {$to}
band-from = {$from} 以上
cash-out-heading = {$infinite ->
        [yes] やめどき
       *[no] やめどき（カードを数えない場合）
    }
stage-no-win = まだ勝っていない
stage-wins = {$first}〜{$last} 連勝
move-or-else = {$first} / {$other}
cash-out-skip-key = 「{$skip} / {$call}」は、スキップし、できなければ{$call}を選ぶという意味です。/ の後がほかの行動の場合も同様です。
cash-out-cap-key = この表はポットの額を考慮していないため、上限の近くでは誤ることがあります。
cash-out-rtp = この表のとおりにプレイしたときの還元率は {$rtp} です。
cash-out-best-rtp = 最適なプレイでは {$rtp} です。

## A comparison

comparison-title = {$games ->
        [yes] それぞれのゲームでの学習結果
       *[no] どの設定が最もよく学ぶか
    }
comparison-cut-short = {$planned} 回の実験のうち、完了したのは {$done} 回だけです。
comparison-shared-rules = すべての行に共通のルール
comparison-shared-settings = すべての行に共通の学習の設定
comparison-heading = {$games ->
        [yes] それぞれのゲームの最適なプレイとの比較
       *[no] 順位
    }
column-settings = 設定
column-mean = 平均
column-interval = 95% 信頼区間
column-regret = リグレット
column-exploring = 探索あり
column-behind = 1 位との差
column-mean-per-stake = 平均*
column-best-per-stake = 最適*
column-regret-per-stake = リグレット*
no-clear-gap = 明確な差なし
comparison-key = 「平均」は、探索なしでプレイしたときの 1 エピソードあたりの期待損益を、乱数の種について平均した値です。
comparison-regret-key = {$best ->
        [none] リグレットは、最適なプレイとの差です。
       *[other] リグレットは、最適なプレイ（{$best}）との差です。
    }
comparison-exploring-key = 「探索あり」は、学習終了時のランダムな行動（ε、方策勾配法ではソフトマックス）を混ぜたときの値です。
comparison-per-stake-key = * の列は、勝負 1 回・最小の賭け金 1 あたりの値です。ストリークや元手のあるゲームでは、賭け金 1 あたりの値です。
comparison-level-key = = の付いた行は、すぐ上の行との差が誤差の範囲内です（同じ乱数の種どうしの比較、信頼度 95%）。
comparison-differences = ほかに異なる設定
comparison-row = {$row} 行目：{$settings}
comparison-failed-row = {$label}（{$seeds} 回のうち {$failed} 回が失敗）
comparison-curves-heading = 学習の経過
comparison-curves-key = 線は乱数の種についての平均、帯はその 95% 信頼区間です。最大で {$most} 通りを描きます。
comparison-curves-y = {$exact ->
        [yes] 1 エピソードあたりの平均損益（厳密な値）
       *[no] 1 エピソードあたりの平均損益（推定値）
    }
comparison-curves-caption = 学習中の平均損益（数字は表の行番号）
comparison-seeds-heading = 乱数の種ごとの最終成績
comparison-seeds-key = 点は 1 回の実験、縦の線は平均です。最大で {$groups} 通り、種 {$seeds} 個までを描きます。

## A counting system

system-title = カードの数え方
system-how = 表の使い方
system-chart = 表
system-step-count = シャッフルのたびにカウント値を 0 に戻し、カードが出るたびにその点数を加えます。
system-step-true-count = {$correction ->
        [none] トゥルーカウント = カウント値 × 52 / 残り枚数 です。
       *[other] トゥルーカウント =（カウント値 {$correction} × 出た枚数）× 52 / 残り枚数 です。
    }
system-step-call = 場のカードの行を見て、トゥルーカウントが条件を満たす予想を選びます。
system-otherwise-low = それ以外は、ローを選びます。
system-otherwise-skip = どれも満たさなければ、スキップします。
system-small-stake = 表に増やす指示がなければ、賭け金は {$stake} です。
system-one-stake = 賭け金は常に {$stake} です。
column-tag = 点数
column-call-if = {$call}を選ぶ{"\u200B"}トゥルーカウント
column-raise-if = {$call}に {$stake} を賭ける{"\u200B"}トゥルーカウント
zone-always = 常に
zone-never = なし
zone-below = {$to} 未満
zone-from = {$from} 以上
zone-between = {$from} 以上 {$to} 未満
system-rule = トゥルーカウントが {$zone}ならハイです。
system-rule-always = このカードでは、常にハイです。
system-rule-never = このカードでは、ハイは選びません。
system-this-chart = この表
system-best-use = このカウント値を使う最適方策
