## Lists and other joints of a sentence

verbatim = {$text}
link-comma = 、
link-or = {" または "}
link-sentence = {""}
within = {$place}：{$cause}
setting = {SET($name)}
field = {$choice ->
        [none] 「{$label}」
       *[other] 「{$label}：{$choice}」
    }
one-in = {$tries} 回に 1 回
interrupted = 中断しました
wins = {$count} 勝
episodes = {$count} エピソード
card = カード

## Actions and outcomes

call-low = ロー
call-high = ハイ
call-same = セイム
call-skip = スキップ
call-cash_out = キャッシュアウト
action-with-stake = {$call}（賭け金 {$stake}）
outcome-win = 当たり
outcome-loss = はずれ
outcome-push = 増減なし

## What an episode is called

unit-deck = デッキ
unit-shoe = シュー
unit-deal = ディール
unit-streak = ストリーク
unit-session = セッション

## Players, as a table or a chart names them

player-agent = このエージェント
player-coin-flip = コイン投げ
player-random = ランダムなプレイ
player-same-view = 同じ観測での最適方策
player-counter = カードを数える最適なプレイ
player-perfect = 最適なプレイ
strategy-best = 最適なプレイ
strategy-worst = 最悪のプレイ
strategy-cash-out = {$wins} 勝でキャッシュアウト

## A game in one line

game-decks = {$several ->
        [yes] {$decks} デッキを混ぜた山札（シュー）
       *[no] 1 デッキ
    }
game-infinite = 無限デッキ（引いたカードは毎回戻す）
game-ranks = {$ranks} ランク × {$suits} スート
game-ace-high = エースが最も高い
game-suit-order = スートの強さは {$order} の順
game-deal = {$cards} 枚でシャッフル
game-live-odds = 還元率 {$rtp} の変動オッズ
game-edge-once = 控除は最初の勝ちのみ
game-odds-step = オッズは {$step} 単位で切り捨て
game-odds-unrounded = オッズの切り捨てなし
game-ladder = ポットは順に {$pots}
game-long-ladder = {$wins} 段の配当表
game-classic-odds = 標準のオッズ
game-even-odds = オッズはすべて 2 倍
game-custom-odds = 独自のオッズ
game-ties-high = 同じ数はハイの勝ち
game-ties-low = 同じ数はローの勝ち
game-ties-both = 同じ数は勝ち
game-ties-or-same = 同じ数は勝ち（最低のカードのハイと最高のカードのローを除く）
game-ties-lose = 同じ数は負け
game-ties-push = 同じ数は引き分け
game-same = セイムは {$odds} 倍
game-skips = {$most ->
        [none] スキップあり
       *[other] スキップは {$most} 回まで
    }
game-stake = 賭け金 {$stakes}
game-streak = 最大 {$wins} 連勝のストリーク
game-tags = カウントの点数 {$tags}
game-cap = ポットの上限は賭け金の {$cap} 倍
game-bankroll = 元手 {$amount}
game-goal = 目標額 {$amount}
game-hands = 勝負は {$hands} 回まで

## An agent in one line

sees-card = 場のカードだけを見る
sees-remaining = 場のカードと残り枚数を見る
sees-counts = 場のカードと、残りの低い・同じ・高いカードの枚数を見る
sees-running-count = 場のカード、カウント値、残り枚数を見る
sees-hands-left = 場のカードと残りの回数を見る
sees-streak = 勝ち数{$has_skips ->
        [yes] とスキップの残り
       *[no] {""}
    }のほかに、{$cards}
sees-balance = 残高のほかに、{$cards}
agent-solved = ソルバーが求めた最適方策（{$sees}）
agent-given-values = 指定された行動価値（{$sees}）
agent-given-policy = 指定された方策（{$sees}）
agent-trained = {$learning}、{$episodes} エピソード学習
learner = {$algorithm}、{$sees}（{$settings}）
learner-layers = 隠れ層 {$layers}
learner-alpha = 学習率 α {$alpha}
learner-gamma = 割引率 γ {$gamma}
learner-epsilon = 探索率 ε {$epsilon}
learner-trace-decay = トレース減衰率 λ {$decay}
learner-seed = 乱数の種 {$seed}
schedule = {$from} から {$episodes} エピソードかけて {$to} へ
these-settings = この設定

## One situation of a game

situation-remaining = {$card}（残り {$left} 枚）
situation-hands-left = {$card}（残り {$left} 回）
situation-running-count = {$card}（カウント {$count}、残り {$left} 枚）
situation-counts = {$card}（低い {$lower}、同じ {$equal}、高い {$higher} 枚）
situation-skips = スキップ残り {$skips} 回
situation-balance = {$or_more ->
        [yes] 残高は賭け金の {$stakes} 倍以上
       *[no] 残高は賭け金の {$stakes} 倍
    }

## What the columns of a policy chart measure

axis-none = {""}
axis-hands = 残りの勝負数
axis-cards = 残り枚数
axis-higher = 残りのうち高いカードの割合（%、同じ数を除く）
axis-count = トゥルーカウント（残り 52 枚あたりのカウント値）
axis-wins = 連勝数
axis-balance = 残高（最小の賭け金の倍数）

## What an update looks ahead to

next-expected-sarsa = Q(s′, ·) の期待値
next-double-q = もう一方の表の Q(s′, 最善の行動)
next-monte-carlo = s′ からの収益
next-dqn = ターゲットネットワークの max Q(s′, ·)

## Long work

task-training = 学習中
task-solving = 計算中
task-simulating = シミュレーション中
task-playing = プレイ中
task-surveying = 調査中
task-pricing = オッズを計算中
task-searching = 探索中
task-auditing = 検査中
task-comparing = 比較中
time-left = 残り {$time}

## Settings, as the lab labels their fields

setting-algorithm = 学習法
setting-observe = 観測
setting-alpha = 学習率 α
setting-gamma = 割引率 γ
setting-epsilon = 探索率 ε
setting-episodes = エピソード数
setting-seed = 乱数の種
setting-initial_q = Q の初期値
setting-trace_decay = トレース減衰率 λ
setting-hidden = 隠れ層
setting-learning_rate = ネットワークの学習率
setting-batch_size = バッチサイズ
setting-replay_size = 経験再生の容量
setting-target_every = ターゲットの更新間隔
setting-decks = デッキ数
setting-ties = 同じ数が出たとき
setting-mode = 賭け方
setting-deal = シャッフルまでの枚数
setting-ace = エース
setting-same_odds = セイムのオッズ
setting-skip = スキップ
setting-stake = 賭け金
setting-stakes = 賭け金の選択肢
setting-bankroll = 元手
setting-goal = 目標額
setting-max_hands = 勝負の回数の上限
setting-max_streak = 連勝数の上限
setting-max_skips = スキップの上限
setting-max_win = ポットの上限
setting-ladder = 連勝ごとの配当表
setting-paytable = オッズ表
setting-live_odds = 変動オッズの還元率
setting-odds_step = 変動オッズの刻み
setting-edge = 変動オッズの控除
setting-ladder_step = 各段の切り捨て単位
setting-min_pot = ポットの下限
setting-rtp = 目標の還元率
setting-against = 想定するプレイヤー
setting-ranks = ランクの数
setting-rank_names = ランクの名前
setting-suits = スートの数
setting-suit_order = スートの強さ
setting-side_bets = サイドベット
setting-tags = カウントの点数
setting-odds_format = 表のオッズ
setting-columns = 列の意味
setting-sheet = シート名
setting-seen = 出たカード
setting-pot = ポット

## The values that a setting can take

choice-algorithm-sarsa = SARSA
choice-algorithm-q-learning = Q 学習
choice-algorithm-expected-sarsa = 期待 SARSA
choice-algorithm-double-q = 二重 Q 学習
choice-algorithm-sarsa-lambda = SARSA(λ)
choice-algorithm-monte-carlo = モンテカルロ法
choice-algorithm-lagged-sarsa = バグのある SARSA
choice-algorithm-linear-sarsa = 線形 SARSA
choice-algorithm-least-squares = 最小二乗法
choice-algorithm-deep-sarsa = 深層 SARSA
choice-algorithm-dqn = DQN
choice-algorithm-reinforce = REINFORCE
choice-algorithm-reinforce-baseline = ベースライン付き REINFORCE
choice-algorithm-actor-critic = アクター・クリティック
choice-observe-card = 場のカードのみ
choice-observe-remaining = カードと残り枚数
choice-observe-counts = カードと残りの内訳
choice-observe-running-count = カードとカウント値
choice-ties-high = ハイの勝ち
choice-ties-low = ローの勝ち
choice-ties-both = どちらも勝ち
choice-ties-or-same = 勝ち（両端は例外）
choice-ties-lose = 負け
choice-ties-push = 引き分け
choice-mode-flat = 1 回ごとに精算
choice-mode-streak = ストリーク
choice-ace-low = 最も低い
choice-ace-high = 最も高い
choice-edge-each = 勝つたびに引く
choice-edge-once = 最初の勝ちだけ引く
choice-against-card = カードを数えない人
choice-against-counts = カードを数える人
choice-skip-false = できない
choice-skip-true = できる
choice-odds_format-decimal = 賭け金を含む
choice-odds_format-net = 賭け金を含まない
