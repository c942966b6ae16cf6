## The frame of every page

lab-language = 日本語
lab-page-learn = 学習
lab-page-lessons = 演習
lab-page-play = 対戦
lab-page-design = 設計
lab-page-advisor = 助言
lab-stop = 中止
lab-working = 計算しています…
lab-estimate = ≈ は厳密でない値、± は推定値の標準誤差です。
lab-problem = エラー：{$cause}
lab-browser-error = ブラウザでエラーが起きました（{$cause}）。もう一度試すか、ゲームを小さくしてください。
lab-file-too-large = {$name} は、ここで開ける上限の {$most} MB を超えています。
lab-too-many-situations = このゲームでカードを数えると状態は {$count} 通りになりますが、ブラウザで扱えるのは {$most} 通りまでです。デッキを減らしてください。
lab-too-many-values = このエージェントには {$count} 個の行動価値が必要ですが、ブラウザで扱えるのは {$most} 個までです。観測かデッキを減らしてください。
lab-more-memory = 次のコマンドなら、ブラウザより多くのメモリを使えます：
lab-by-command = 次のコマンドなら、ブラウザの外で実行できます：
lab-shorten = 連勝の上限を小さくすると、厳密に解きやすくなります。
lab-no-worker = バックグラウンドの処理を開始できないため、学習・対戦・検査ができません。サイトの設定で禁止されている可能性があります。このページを保存して、そのファイルを開いてください。
lab-set-to = 「{$label}」を {$choice} にする
lab-clear = 「{$label}」の指定を消す
lab-link-unknown = リンクの {$name}={$text} は使えないため、無視しました。指定できるのは {$known} です。
lab-link-no-preset = リンクの rules={$text} は組み込みのゲームではないため、無視しました。classic、even、generous、cliff、gambler のいずれかを指定してください。
lab-licences = ライセンスと、同梱ソフトウェアの著作権表示
lab-recent = 履歴
lab-recent-agents = 最近のエージェント
lab-recent-games = 最近のゲーム
lab-recent-none = まだありません。
lab-recent-wrong = エラーのあるルール
lab-recent-agent = {$episodes} エピソード学習（{$settings}）{$profit ->
        [none] {""}
       *[other] 、期待損益 {$profit}
    }{$is_shown ->
        [yes] （表示中）
       *[no] {""}
    }
lab-recent-note = このブラウザには、それぞれ最大 {$most} 件が残ります。ほとんど学習していないエージェントから先に消えます。ブラウザがデータを消去することもあるため、残したいものはファイルに保存してください。
lab-replaced = 前の内容を置き換えました。
lab-removed = 曲線を外しました。
lab-undo = 元に戻す
lab-close = 閉じる
lab-cancel = キャンセル

## Fields

lab-default = 既定
lab-such-as = 例：{$example}
lab-rules = ゲームのルール
lab-rules-changed = ゲームのルール（{$count} 件を変更）
lab-more-rules = その他のルール
lab-more-settings = その他の設定
lab-reset = すべての設定を既定に戻す
lab-hint-alpha = 1 回の結果で Q を動かす割合です。
lab-hint-alpha-average = 各 Q 値は、それまでの全結果の平均になります。
lab-hint-gamma-0 = 今の 1 手の報酬だけを考えます。
lab-hint-gamma-1 = 先の報酬も割り引かずに考えます。
lab-hint-epsilon-0 = ランダムな行動を試しません。
lab-hint-epsilon-1 = 学習中は、常にランダムに行動します。
lab-hint-algorithm-sarsa = 次に実際に選んだ行動の価値から学びます。
lab-hint-algorithm-q-learning = 次に選べる最善の行動の価値から学びます。
lab-hint-algorithm-expected-sarsa = 次に選びうる行動の価値の平均から学びます。
lab-hint-algorithm-double-q = 2 つの表を使い、まぐれによる過大評価を抑えます。
lab-hint-algorithm-sarsa-lambda = 誤差を、それ以前の行動にも伝えます。
lab-hint-algorithm-monte-carlo = エピソードの終了を待ち、実際の収益から学びます。
lab-hint-algorithm-lagged-sarsa = 報酬を 1 手前の行動に与えるバグを、わざと入れてあります。
lab-hint-algorithm-linear-sarsa = 表の代わりに、短い式を学びます。
lab-hint-algorithm-least-squares = すべての結果に、短い式をまとめて当てはめます。
lab-hint-algorithm-deep-sarsa = 表の代わりにニューラルネットワークを使う SARSA です。
lab-hint-algorithm-dqn = 過去の経験をためて学ぶニューラルネットワークです。
lab-hint-algorithm-reinforce = その後に得た収益に応じて、その行動を選びやすくします。
lab-hint-algorithm-reinforce-baseline = REINFORCE と同様ですが、いつもの収益を上回った分だけを使います。
lab-hint-algorithm-actor-critic = 学習した状態価値で 1 手ごとに行動を評価し、優先度を学びます。
lab-hint-observe-card = 表のカードだけが見え、山札のことは分かりません。
lab-hint-observe-remaining = 残りの枚数は分かりますが、その中身は分かりません。
lab-hint-observe-counts = 山札に残る低い・同じ・高いカードの枚数が分かります。
lab-hint-observe-running-count = 出たカードの点数の合計だけを覚えています。
lab-hint-ties-high = 同じランクなら、ハイの勝ちでローの負けです。
lab-hint-ties-low = 同じランクなら、ローの勝ちでハイの負けです。
lab-hint-ties-both = 同じランクなら、どちらを選んでも勝ちです。
lab-hint-ties-or-same = 同じランクは勝ちです。ただし、必ず勝てる予想になる場合を除きます。
lab-hint-ties-lose = 同じランクなら、どちらを選んでも負けです。
lab-hint-ties-push = 同じランクなら、勝ちも負けもありません。
lab-hint-mode-flat = 1 回ごとに精算します。
lab-hint-mode-streak = 当たった分を丸ごと次に賭けます。
lab-hint-decks-infinite = 引いたカードを毎回戻すので、数えても意味がありません。
lab-hint-same_odds = 「次も同じランク」という 3 つ目の予想を加えます。
lab-hint-gamma = 先の報酬をどれだけ重く見るかを表します。
lab-hint-epsilon = ランダムな行動を試す確率です。
lab-hint-episodes = 学習するゲームの回数です。シャッフルから終了までが 1 エピソードです。
lab-hint-decks = 整数で指定します。引いたカードを毎回戻すなら infinite と入力します。
lab-hint-bankroll = プレイヤーが最初に持っているお金です。
lab-hint-max_win = 賭け金の倍数で指定します。
lab-hint-ladder = 連勝ごとのポットを、賭け金の倍数で指定します。
lab-hint-live_odds = 残りのカードに応じてオッズを決めます。0.97 なら還元率 97% です。
lab-hint-tags = 各ランクがカウント値に加える点数です。
lab-hint-ranks = 1 つのスートにあるカードの種類の数です。
lab-hint-rank_names = カードの名前を、弱い順にコンマで区切って書きます。
lab-hint-suits = 1 デッキに同じランクが何枚あるかを表します。
lab-hint-suit_order = 同じランクの勝敗をスートで決めます。頭文字を弱い順に並べます。
lab-hint-ace = A を最も弱いカードとするか、最も強いカードとするかを選びます。
lab-hint-deal = 早めにシャッフルするほど、カードを数える効果は小さくなります。
lab-hint-skip = 賭けずに次のカードへ進めるかどうかを選びます。
lab-hint-stake = 1 回に賭ける金額です。
lab-hint-stakes = プレイヤーが毎回選べる金額を、コンマで区切って書きます。
lab-hint-goal = 元手があるとき、残高がこの額に届いたら終了します。
lab-hint-max_hands = 元手があるとき、この回数だけ勝負したら終了します。
lab-hint-max_streak = この回数だけ連勝すると、払い戻して終了します。
lab-hint-max_skips = 1 ゲームでスキップできる回数です。
lab-hint-odds_step = 変動オッズを、この単位で切り捨てます。0 なら切り捨てません。
lab-hint-edge = 控除を毎回行うか、1 回のストリークにつき 1 度だけ行うかを選びます。
lab-hint-side_bets = 次のカードに対する別の賭けを、オッズとともに書きます。
lab-hint-rtp = 賭け金のうち、プレイヤーに戻る割合の上限です。
lab-hint-against = どのようなプレイヤーを想定してオッズを決めるかを選びます。
lab-hint-ladder_step = 各段のポットが、この値の倍数になります。
lab-hint-min_pot = どの段も、賭け金のこの倍数を下回らないようにします。
lab-hint-odds_format = 表の数値が賭け金を含むかどうかを選びます。
lab-hint-columns = 各列の内容を左から順に書きます。使わない列は - にします。
lab-hint-sheet = オッズが書かれたシートの名前です。

## The Learn page

lab-learn-intro = 次のカードは、今より高いでしょうか、低いでしょうか。ここでは、エージェントが試行錯誤で賭け方を学びます。このゲームは完全に解けるので、学習中の実力を厳密に測れます。
lab-about-q = エージェントは、状態と行動の組ごとに Q 値（行動価値）を持ちます。その行動から先に得られる収益の見積もりです。{$start ->
        [none] {""}
       *[other] どの Q 値も、最初は {$start} です。
    }
lab-train = 学習を始める
lab-pause = 一時停止
lab-go-on = 続ける
lab-train-to = {$episodes} まで学習
lab-one-hand = 1 手進める
lab-restart = やり直す
lab-full-speed = 全速
lab-progress = {$done} / {$all} エピソード
lab-settings = 設定
lab-live-settings = α、γ、ε は学習中にも変えられます。学習法、観測、乱数の種、ルールを変えると、新しいエージェントになります。
lab-kept = これは新しいエージェントです。{$episodes} エピソード学習した前のエージェントは、履歴に残っています。
lab-go-back = 前に戻す
lab-not-kept = このブラウザでは、再読み込みでエージェントが失われます。ファイルに保存してください。
lab-pin = この曲線を比較用に残す
lab-unpin = 外す
lab-pins-are-full = 別の曲線を残すには、先にどれかを削除してください。
lab-pinned = 比較用 {$number}
lab-default-settings = 既定の設定
lab-was-changed = 学習中に変更
lab-other-game = 別のゲーム
lab-try-it = 試す
lab-play-it = エージェントと対戦する
lab-save-agent = エージェントを保存
lab-open-agent = エージェントを開く…
lab-as-command = この設定をコマンドで書くと：
lab-as-other-command = この設定のコマンドです（表示中とは別のエージェントになります）：
lab-differs = このエージェントは、今表示されている設定だけで学習したものではありません。このページのリンクやコマンドからは、別のエージェントができます。
lab-train-afresh = この設定で最初から学習する
lab-was-opened = このエージェントはファイルから開いたものです。このページのリンクに含まれるのは設定だけで、学習した内容は含まれません。
lab-learning-curve = 学習曲線
lab-odds-paid = 当たると、賭けた額がこのオッズの倍率になって戻ります。そのため、当たりやすい予想が良い賭けとは限りません。

## Charts

lab-values = { $preferences ->
        [yes] 行動の優先度
       *[no] 学習した行動価値 Q
    }
lab-gap = ハイ − ロー
lab-values-shown = 表示する値
lab-value-key = { $preferences ->
        [yes] 優先度が高いほど、学習中にその行動を選びやすくなります。
       *[no] Q は、この行動を選んだ後に得られる報酬の合計の見積もりです。
    }
lab-gap-key = + はハイ、− はローの価値が高いと見ているマスです。
lab-mistake = {$action}（誤り）
lab-scroll = 横にスクロールできます →
lab-arrow-keys = 矢印キーでマスを選べます。
lab-curve = 1 {$unit}あたりの期待損益
lab-greedy = 探索をやめ、Q が最大の行動を選んだときの平均の損益です。
lab-cell = マスの詳細
lab-cell-choose = 図のマスを選ぶと、その値と、どの行動がなぜ最善かを示します。
lab-cell-costliest = 損失が最大の誤りを見る
lab-cell-never = この状態は起こらないか、まだ経験していません。
lab-cell-q = { $preferences ->
        [yes] 優先度
       *[no] 学習した Q
    }
lab-cell-true-q = 真の Q
lab-cell-updates = 更新回数
lab-cell-means = {$count} 通りの状態の加重平均です。
lab-cell-aims = 真の Q は、学習した Q が収束するはずの値です。γ = {$gamma} とし、以後は確率 {$epsilon} でランダムに、それ以外は最善に行動するものとしています。
lab-cell-no-truth = { $preferences ->
        [yes] 優先度に正解の値はありません。意味を持つのは、行動どうしの差だけです。
       *[no] この設定では、真の Q は求められません。
    }

## One update

lab-step = 第 {$episode} エピソード：1 回の更新
lab-step-chose = エージェントは{$call}{$odds ->
        [none] {""}
       *[other] （オッズ {$odds}）
    }を選びました：{$outcome}。
lab-step-next = { $is_return ->
        [yes] この後に実際に得た収益
       *[no] 次の状態の価値
    }
lab-step-over = エピソードが終わったので、目標値は報酬だけです。
lab-step-waits = エピソードの途中では設定は変わらないため、変更はエピソード {$episode} から反映されます。
lab-step-fitted = 重みは、ほかの目標値と合わせて調整されます。図は、ひとまとまりの更新の後で変わります。
lab-step-bug = ここがバグです。この更新は、1 つ前の勝負の行動（{$call}）に対して行われます。
lab-step-reaches = 誤差は、過去の {$calls} 個の行動にも伝わります。
lab-step-of-sarsa = 次の状態の価値には、そこで実際に選んだ行動の Q 値を使います。
lab-step-of-q-learning = 次の状態の価値には、実際に選ぶ行動によらず、最大の Q 値を使います。
lab-step-of-expected-sarsa = 次の状態の価値には、各行動を選ぶ確率で重み付けした Q 値の平均を使います。
lab-step-of-double-q = 表は 2 つあります。ランダムに選んだ一方を更新し、次の状態の価値はもう一方から取ります。図は 2 つの平均なので、変化は半分になります。
lab-step-of-sarsa-lambda = 更新は SARSA と同じで、エピソード内のそれ以前の行動にも、減衰させながら配ります。
lab-step-of-monte-carlo = エピソードはすでに最後まで終わっています。最後の手から最初の手へ、逆順に更新していきます。
lab-step-of-linear-sarsa = Q は式で計算するため、更新されるのは 1 つのマスではなく式の重みです。
lab-step-of-least-squares = Q は式で計算します。その式は、これまでのすべての手に当てはめて求めます。
lab-step-of-deep-sarsa = Q はニューラルネットワークで計算し、複数のゲームからまとめて学びます。そのため、表示される手は続いているとは限りません。
lab-step-of-dqn = この手は、ためておいた過去の経験からランダムに取り出したものです。前の手の続きではありません。
lab-step-of-reinforce = エピソードはすでに最後まで終わっています。最後の手から最初の手へ、逆順に更新していきます。
lab-step-of-reinforce-baseline = エピソードはすでに終わっており、逆順に更新していきます。V は、この状態からふだん得られる収益です。
lab-step-of-actor-critic = クリティック V が行動をすぐに評価するため、エピソードの終了を待つ必要がありません。

## The Play page

lab-odds-meaning = オッズは賭け金を含みます。1.80 で当たると、賭け金 1 あたりの利益は 0.80 です。
lab-streak-meaning = はずれるかキャッシュアウトするまで、ポットを丸ごと賭け続けます。
lab-no-rival = このゲームでエージェントを学習させると、同じカードで対戦できます。
lab-money = {$who}の{$money ->
        [pot] ポット
        [balance] 残高
       *[profit] 損益
    }
lab-next-card = 次のカード
lab-wins-in-a-row = 現在 {$wins} 勝
lab-offer-odds = オッズ {$amount} 倍
lab-offer-pot = {$odds} 倍でポット {$amount}
lab-offer-cap = ポットは上限の {$amount} に
lab-dealing = 配っています…
lab-settled-by = 勝敗を決めた札
lab-no-side-bets = このゲームのサイドベットは、ここでは賭けられません。
lab-wrong-cell = 設計のページに、読み取れないオッズがあります。先に直してください。
lab-wrong-cell-is-unused = 設計のページに、読み取れないオッズがあります。その欄には、最後に入力された有効なオッズを使います。
lab-offer-rung = 当たれば {$amount}
lab-offer-take = {$amount} を受け取る
lab-show-hint = ヒント
lab-cards-left = 残りのカード：
lab-end = ここでやめる
lab-again = もう一度
lab-keys = キー：H か ↑ でハイ、L か ↓ でロー、ほかの行動はボタンの英字です。+ と − で賭け金を変え、? でヒントを表示します。
lab-review-sum = 上の 3 つの合計
lab-review-whole-deal = 同じカードで最後まで続けた損益
lab-review-games = {$count} ゲームの合計

## The Design page

lab-design-intro = オッズやルールを変えて、プレイヤーが勝ち越せるかどうかを調べます。
lab-start-from = ゲームの例
lab-choose-a-game = 自分のゲーム
lab-preset-classic = 標準のオッズ
lab-preset-even = すべて 2 倍
lab-preset-generous = 元のチュートリアルのオッズ
lab-preset-cliff = 崖：6 連勝までの配当表
lab-preset-gambler = ギャンブラー問題
lab-example-premium = Playtech の Hi-Lo Premium です。10 を除く 12 枚を使い、引いたカードは毎回戻し、1 回ごとに精算します。オッズは、当たりの枚数（1〜10 枚）で決まるこのゲームの表によります。その表にない、11 枚が当たりになる予想と、ここに挙げた以外のサイドベットは省いています。エースは最も高いものとしていますが、結果は変わりません。
lab-example-stake = オンラインで一般的な Stake の Hilo です。無限のデッキで、「同じか高い」「同じか低い」を還元率 99% で予想します。スキップと払い戻しの上限は省いており、それぞれ {SET("max_skips")} と {SET("max_win")} で追加できます。ここでは、ストリークは 51 枚で終わり、オッズは 0.01 単位で切り捨てます。出典：https://stake.com/blog/how-to-play-hilo-on-stake
lab-example-exchange = Betfair の Exchange Hi Lo です。コンピューターが 1 つのスートで当たりやすいほうを予想し続け、人はそれがどこまで続くかに賭けます。市場の価格、手数料、サイドベットは省いています。価格の代わりに公平なオッズを使うため、どの戦略も還元率は 100% です。N 連勝でやめる戦略の的中率が、コンピューターが最初の N 回を当てる確率です。出典：https://support.betfair.com/app/answers/detail/a_id/268/
lab-example-genie = Playtech の Genie's Hi Lo（通常版）です。1 デッキで最大 11 回、公平なオッズの 97% で予想します。色の予想とジャックポット版は省いています。実際のゲームはポットを 1 セント単位で切り捨てますが、ここではオッズを切り捨てます。出典：https://wizardofodds.com/games/genies-hi-lo/
lab-odds = オッズ表
lab-odds-key = オッズは賭け金を含みます。選べない予想は空欄にします。隣の数値はシャッフル直後の還元率で、! はプレイヤーが有利な賭けです。
lab-odds-live = シャッフル直後の変動オッズです。残りのカードから、毎回計算されます。
lab-odds-ladder = このゲームでは、カードによらず、連勝数でポット（賭け金の倍数）が決まります。空の欄に入力すると段が増え、最後の段を空欄にすると段が減ります。
lab-rung-is-one-number = 1 つの段には数値を 1 つだけ書きます。2.5 や 1000 のように、コンマなしで入力してください。
lab-use-it = これを使う
lab-paste-header = カード, ハイ, ロー
lab-reading-this = この設定は {$name} だけに使われます。変更すると読み込み直します。
lab-reading-next = この設定は、次に読み込む表に使われます。
lab-inherited = {$name} にはオッズしかないため、ほかのルール（{$rules}）は前のゲームから引き継いでいます。
lab-clear-inherited = 引き継いだルールを解除
lab-odds-of = {$card} での{$call}
lab-own-table = 自分の表を使う
lab-paste = 表を貼り付ける
lab-drop = 表（CSV、xlsx、ods など）、ルール（.toml）、エージェント（.json）のファイルを、このページにドロップしても開けます。
lab-pasted = 貼り付けた表
lab-read = 読み込む
lab-open-file = ファイルを開く…
lab-reading = 表の読み方
lab-save-rules = ルールを保存
lab-save-sheet = 計算表を保存
lab-rules-hold = ルールのファイルには、オッズを含むゲーム全体が入ります。ここで開き直したり、コマンドで使ったりできます。
lab-sheet-holds = 計算表は、表計算ソフト用の CSV ファイルです。この判定とすべての数表が入りますが、ここで開き直すことはできません。
lab-price-heading = 還元率からオッズを決める
lab-price = 配当を決める
lab-train-on-it = このゲームで学習
lab-audit-stopped = 検査を中止しました。
lab-audit-again = もう一度検査する
lab-fix = {$odds} に直す
lab-withdraw = 選べなくする
lab-side-bet = サイドベット：{$cards}

## The Lessons page

lab-lessons-intro = まず予想し、実験で確かめましょう。実験はこの場で、乱数の種を 1 つだけ使って行います。
lab-find-out = 確かめる
lab-right = 予想どおりでした。
lab-wrong = 予想とは違いました。
lab-answer = 正解
lab-open-in-learn = 「学習」で開く
lab-next-lesson = 次の演習へ
lab-done = 済み
lab-lesson-again = この演習をやり直す
lab-last-lesson = 演習はこれで最後です。次は自分で問いを立ててみましょう。設定を 1 つ変えて結果を予想し、学習曲線を比べてください。
lab-on-to-learn = 自分でエージェントを学習させる
lab-on-to-design = 自分でゲームを設計する

## Lesson 1

lesson-step-title = α = 0.1 で収束するか
lesson-step-question = 2 つのエージェントが 100 万デッキずつ学習します。一方は、最新の結果に向けて Q を常に 1 割だけ動かします（学習率 α = 0.1）。もう一方は、動かす幅を次第に小さくします（α = 1/n）。最後に強いのはどちらでしょうか。
lesson-step-guess-0 = 学び続ける α = 0.1
lesson-step-guess-1 = 次第に動かなくなる α = 1/n
lesson-step-guess-2 = これだけ学習すれば、差はない
lesson-step-run-0 = α = 0.1
lesson-step-run-1 = α = 1/n
lesson-step-why = 1 デッキあたりの期待損益は、α = 0.1 が {$first}、1/n が {$second} でした（この観測での最適は {$best}）。学習率が一定だと、どれだけ学習しても、Q はほぼ直近 10〜20 回の結果で決まります。そのばらつきがハイとローの差より大きいカードでは、選択が入れ替わり続けます。1/n では Q が全結果の平均になるので、ばらつきは打ち消し合います。

## Lesson 2

lesson-counting-title = カードを数えると勝てるか
lesson-counting-question = このオッズでは、コイン投げで賭けると損をします。一方のエージェントは、場のカードと残り枚数を見ます。もう一方は、残りのうち低い・同じ・高いカードの枚数も分かります。利益を出せるようになるのはどちらでしょうか。
lesson-counting-guess-0 = どちらも出せない。胴元は必ず勝つ
lesson-counting-guess-1 = 数えるほうだけ
lesson-counting-guess-2 = どちらも出せる
lesson-counting-run-0 = 残り枚数を見る
lesson-counting-run-1 = カードを数える
lesson-counting-why = 残り枚数を見るほうは 1 デッキあたり {$first} で、最適でも {$best} です。残り枚数は、次のカードについて何も教えてくれないからです。数えるほうは {$second} でした。オッズは一定でも確率は変わるので、山札が偏ったときに選択を変えられます。図の各行にある境目がそれです。どの学習法でも、到達できる成績の上限は観測で決まります。

## Lesson 3

lesson-bugs-title = バグのあるプログラムの成績
lesson-bugs-question = あるプログラムに 2 つのバグがあります。ハイとローのオッズを取り違え、賭け金に上乗せして支払います。さらに、報酬を 1 つ前の勝負の行動に結び付けます。学習後のエージェントの成績はどうなるでしょうか。
lesson-bugs-guess-0 = 損をする
lesson-bugs-guess-1 = 利益を出し、コイン投げも上回る
lesson-bugs-guess-2 = 利益は出るが、コイン投げを上回らない
lesson-bugs-run-0 = 報酬の割り当てを誤る
lesson-bugs-run-1 = 正しい SARSA（同じオッズ）
lesson-bugs-why = 期待損益は 1 デッキあたり {$first} で、一見すると成功です。しかし、このオッズではコイン投げでも {$chance}、正しい SARSA なら {$second} になります。利益を生んだのは学習ではなく、オッズ表です。結果は必ず、ランダムな方策と比べましょう。

## Lesson 4

lesson-caution-title = SARSA と Q 学習、慎重なのはどちらか
lesson-caution-question = ストリークでは、当たるたびにポットを丸ごと次に賭け、はずれるかキャッシュアウトする（受け取ってやめる）まで続けます。どちらのエージェントも、学習中は 5 割の確率でランダムに行動します。より多くの状態でキャッシュアウトを選ぶのはどちらでしょうか。
lesson-caution-guess-0 = SARSA
lesson-caution-guess-1 = Q 学習
lesson-caution-guess-2 = 差はない
lesson-caution-run-0 = SARSA
lesson-caution-run-1 = Q 学習
lesson-caution-why = キャッシュアウトを選ぶマスは、SARSA が {$first} 個（$ が {$first_right} 個、最適なプレイなら続ける C が {$first_wrong} 個）、Q 学習が {$second} 個（$ が {$second_right} 個、C が {$second_wrong} 個）でした。SARSA は方策オン型で、ランダムな行動も含めた実際のプレイの価値を学ぶため、続けることを危険だと見ます。Q 学習は方策オフ型で、以後は誤らないと仮定した価値を学びます。行動が先の勝負に影響しないゲームでは、このような違いは生じません。

## Lesson 5

lesson-formula-title = 線形モデルの式が表すもの
lesson-formula-question = 線形モデルは、山札に残る低い・同じ・高いカードの割合にそれぞれ係数を掛け、その和で行動価値を表します。オッズは教えません。7 でのハイのオッズは 1.80（賭け金を含む）です。この行動で、高いカードの割合に掛かる係数はいくつになるでしょうか。
lesson-formula-guess-0 = 約 0.5（当たる確率）
lesson-formula-guess-1 = 約 0.8（当たったときの利益）
lesson-formula-guess-2 = 約 1.8（オッズ）
lesson-formula-run-0 = 最小二乗法
lesson-formula-run-1 = カードを数える表
lesson-formula-why = 学習した係数は {$factor} でした。期待損益は「確率 × 損益」の和なので、係数は、当たる場合の利益と、はずれる場合の −1 に近づきます。つまり、プレイだけからオッズ表を見つけたのです。学ぶべき数が少ないため、1 万デッキの学習で期待損益は {$first} に達します。表では {$second} です。

## Lesson 6

lesson-network-title = ニューラルネットワークが描く方策
lesson-network-question = カードを数えると、1 デッキでも状態は約 2 万通りになります。表は状態ごとに別々に学び、ニューラルネットワークは全状態を共通の重みで学びます。どちらも 1,000 デッキしか学習しません。強いのはどちらでしょうか。
lesson-network-guess-0 = ニューラルネットワーク
lesson-network-guess-1 = 表
lesson-network-guess-2 = 差はない
lesson-network-run-0 = ニューラルネットワーク
lesson-network-run-1 = 表
lesson-network-why = 1 デッキあたりの期待損益は、ネットワークが {$first}、表が {$second} でした（最適は {$best}）。5 万 1,000 回の勝負では、多くの状態を 1 回経験するかどうかなので、表は当て推量になります。ネットワークは、似た状態には似た価値を与えるので、各行に 1 本の境界を描きます。左がロー、右がハイです。これを汎化といいます。

## Lesson 7

lesson-baseline-title = ベースラインの効果
lesson-baseline-question = REINFORCE は価値を学ばず、その後に得た収益に比例して各行動を選びやすくします。ここではオッズが非常に甘く、ほぼ毎回大きな利益が出ます。2 つ目のエージェントは、ふだん得られる収益（ベースライン）を先に差し引きます。更新の平均は、どちらも同じです。3,000 デッキの後、強いのはどちらでしょうか。
lesson-baseline-guess-0 = 更新が大きい、ふつうの REINFORCE
lesson-baseline-guess-1 = ベースラインを使うほう
lesson-baseline-guess-2 = 差はない
lesson-baseline-run-0 = REINFORCE
lesson-baseline-run-1 = ベースライン付き
lesson-baseline-why = 1 デッキあたりの期待損益は、ベースラインなしで {$first}、ありで {$second} でした（最適は {$best}）。収益がいつも大きな正の値だと、悪い行動も含めてすべての行動が強められます。すると、序盤の運だけで一方の行動に偏り、もう一方がほとんど試されなくなります。ベースラインがあれば、ふだんより良かったときだけ行動が強められるので、雑音がずっと小さくなります。

## 助言

lab-advisor-intro = ハイ＆ローのミニゲームの最中ですか。ゲームを選び、出たカードを順にタップすると、最善の選択を表示します。
lab-advisor-change = ゲームを変更
lab-advisor-start = 始める
lab-mini-double-up = ダブルアップ
lab-mini-double-up-about = A が最強で、勝つたびにポットが 2 倍になります。同じ数字は引き分けです。途中で降りることができ、6 勝で終了します。
lab-mini-ten-in-a-row = 10 連勝
lab-mini-ten-in-a-row-about = A が最弱で、同じ数字は勝ちです。10 回続けて当てると賞品がもらえます。
lab-mini-pub = パブのゲーム
lab-mini-pub-about = A が最強で、同じ数字は負けです。4 回続けて当てると賞品がもらえ、カードを 1 回だけ交換できます。
lab-mini-own = 自分のゲーム
lab-mini-own-about = 6 つの質問に答えて設定します。
lab-mini-other = 「設計」ページのゲーム
lab-mini-linked = そのほかのゲーム
lab-ask-ace = A は最強ですか？
lab-ask-ace-high = はい、K より上です
lab-ask-ace-low = いいえ、2 より下です
lab-ask-ties = 同じ数字が出るとどうなりますか？
lab-ask-ties-both = 勝ちです
lab-ask-ties-push = 引き分けで、もう一度予想します
lab-ask-ties-lose = 負けです
lab-ask-ties-high = ハイとして扱います
lab-ask-ties-low = ローとして扱います
lab-ask-decks = 出たカードは山に戻りますか？
lab-ask-decks-1 = いいえ、1 デッキから順に配られます
lab-ask-decks-infinite = はい、どのカードも毎回出る可能性があります
lab-ask-wins = 何勝でゲームが終わりますか？
lab-ask-swaps = カードは何回まで交換できますか？
lab-ask-pot = 勝つたびにポットは 2 倍になりますか？
lab-ask-pot-doubles = はい、途中で降りることもできます
lab-ask-pot-prize = いいえ、最後に賞品がもらえるだけです
lab-aim-payout = 受取額の平均を最大にします。
lab-aim-goal = {$goal} 勝に届く確率を最大にします。
lab-aim-profit = 各勝負の期待損益を最大にします。
lab-aim-growth = 残高が最も速く増える賭け方を選びます。期待損益が最大の賭けより安全なものになることがあります。
lab-aim-at-payout = 受取額を優先する
lab-aim-at-goal = {$goal} 勝を優先する
lab-advisor-first-card = 1 枚目をタップしてください。
lab-advisor-showing = いまの場のカードをタップしてください。
lab-not-counted = この入力は反映していません：{$cause}
lab-double-tap = ダブルタップは 1 回と数えます。2 回のつもりなら、もう一度タップしてください。
lab-no-such-key = {$typed} というカードはありません。キーにある名前を入力してください。
lab-advisor-entered = ここまでの入力
lab-advisor-join = 途中から
lab-join-mark = 途中から
lab-join-wins = ここまでに何勝しましたか？
lab-join-skips = 交換やスキップは、あと何回できますか？
lab-join-pot = いまのポットはいくらですか？
lab-join-seen = 場のカードのほかに、どのカードが出ましたか？覚えていないものは省けます。
lab-advisor-next-game = 次のゲームは、最初のカードをタップすると始まります。
lab-advisor-swap = 交換
lab-advisor-swaps = 交換は残り {$skips} 回
lab-advisor-wins = { $goal ->
        [none] {$wins} 勝
       *[other] {$wins} / {$goal} 勝
    }
lab-advisor-pot = ポット {$pot}
lab-advisor-did = 別の行動をしたらタップ
lab-advisor-payout = 受取額の平均
lab-advisor-keys = 出たカード
lab-advisor-new = 新しいゲーム
lab-advisor-shuffle = シャッフルされた
lab-advisor-help = タップしたカードは、色の付いた行の行動の後に出たものとして扱います。別の行動をしたときは、先にその行をタップしてください。
lab-advisor-typing = キー：7、10、K のようにカードを入力します。H はハイ、L はロー、S は交換かスキップ、C はキャッシュアウト、⌫ は取り消しです。
lab-advisor-payout-key = 受取額の平均は、その後も受取額を優先してプレイした場合の値です。キャッシュアウトしたら、その行をタップしてください。
lab-advisor-goal-key = {$goal} 勝に届く確率は、途中で降りずにそれだけを目指した場合の値です。
lab-advisor-cards-key = 各キーの小さな数字は、そのカードの残り枚数です。「シャッフルされた」は、表のカード以外を山に戻してゲームを続けます。「新しいゲーム」は、全部のカードをそろえて最初からやり直します。
lab-advisor-estimate = このゲームは大きすぎてここでは厳密に解けないため、≈ や ≥ の付いた値は、証明できた範囲で示します。
lab-advisor-refining = ≈ や ≥ の付いた値は、証明できた範囲で示します。より狭い範囲を計算しています。
lab-advisor-bounds = 助言した行動の真の値は {$bounds} です。
