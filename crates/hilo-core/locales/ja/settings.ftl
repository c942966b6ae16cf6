## Values that cannot be read

unknown-value = {$text} は使えない値です。{$next_step}
unknown-language = {$text} という言語には対応していません。{$known} を指定してください。
did-you-mean = {$name} の誤りではありませんか。
use-one-of = 次のいずれかを指定してください：{$known}。
unknown-setting = {$name} という設定は、ここでは使えません。{$next_step}
not-a-count = {$text} は 0 以上の整数ではありません。2、100000、1e6 のように書いてください。
not-a-range = {$text} は範囲として読めません。{$front ->
        [python] range(1, 6)
       *[other] 1..5
    } のように書くか、数を 1 つ書いてください。
not-a-share = {$text} は割合として読めません。0.97 や 97% のように書いてください。
not-an-integer = {$text} は小さな整数ではありません。1 や -2 のように書いてください。
not-a-number = {$text} は有限の数ではありません。0.5 のように書いてください。
not-a-switch = {$text} ではオンかオフか分かりません。true か false と書いてください。
empty-list = リストが空です。1,2,5 のように書いてください。
same-is-a-call = セイムは 3 つ目の予想で、同じ数の扱いを決めるルールではありません。セイムを選べるようにするには {SET("same_odds")} を、「同じか高い」のような予想には {SET("ties", "or-same")} を使ってください。
not-decks = {$text} はデッキ数として読めません。整数か infinite と書いてください。
empty-schedule = スケジュール {$text} の長さが 0 エピソードです。最後の数を 1 以上にしてください。
not-a-schedule = {$text} は数でもスケジュールでもありません。1:0.05:50000 と書くと、50,000 エピソードかけて 1 から 0.05 まで変化します。
not-an-inline-table = {$text} はオッズ表として読めません。{"{"}high = [...], low = [...]{"}"} の形で、ランクごとに数を書いてください。
wrong-inline-table = オッズ表の形が正しくありません。{"{"}high = [...], low = [...]{"}"} の形で、ランクごとに数を書いてください。

## Settings that are out of range, or do not go together

out-of-range = {SET($name)} の値 {$value} は範囲外です。{$least} から {$most} までにしてください。
no-decks = {SET("decks")} の値 0 は範囲外です。1 以上の整数か、infinite にしてください。
too-many-values = {SET($name)} の値が {$count} 個あります。1 個から {$most} 個までにしてください。
amount-out-of-range = {SET($name)} の金額 {$value} は範囲外です。{$least} から {$most} までにしてください。
one-for-each-rank = {SET($name)} の値は {$count} 個ですが、ランクは {$ranks} 種類あります。低いランクから順に、1 つずつ指定してください。
tag-out-of-range = {SET("tags")} の点数 {$tag} は範囲外です。-{$most} から {$most} までにしてください。
stake-twice = {SET("stakes")} に同じ金額が 2 回あります。1 回ずつにしてください。
ranks-against-table = {SET("ranks")} は {$ranks} ですが、オッズ表には {$rows} 種類分のオッズがあります。{SET("paytable", "even")} か、{$ranks} 行の表を使ってください。
too-many-cards = この設定ではカードが {$cards} 枚になりますが、上限は {$most} 枚です。ランク、スート、デッキを減らすか、{SET("decks", "infinite")} を使ってください。
ace-needs-13 = {SET("ace")} を使えるのはランクが 13 種類のときだけですが、このゲームは {$ranks} 種類です。指定を外してください。
wrong-suit-order = {SET("suit_order")} の値 {$text} は使えません。cdhs や ♣♦♥♠ のように、4 つのスートを弱い順に 1 回ずつ並べてください。
suit-order-needs-4 = {SET("suit_order")} にはスートが 4 つ必要ですが、{SET("suits")} は {$suits} です。どちらかの指定を外してください。
deal-too-long = {SET("deal")} は {$deal} ですが、カードは {$cards} 枚しかありません。配る枚数を減らすか、デッキを増やしてください。
streak-needs-too-many-cards = このストリークには、上限の {$most} 枚を超えるカードが必要になることがあります。ストリークを短くするか、何枚で終わるかを {SET("deal")} で指定してください。
wrong-rank-names = {SET("rank_names")} には、2,9,J,A のように、異なるカードを低い順に並べてください。
odds-out-of-range = {$place} のオッズ {$odds} は範囲外です。オッズは賭け金を含むので、1 から {$most} までにしてください。
no-call-offered = オッズ表に、選べる予想が 1 つもありません。少なくとも 1 つの予想に、1 以上のオッズを付けてください。
stake-and-stakes = {SET("stake")}（一定の額）と {SET("stakes")}（選べる額の一覧）の両方が指定されています。どちらか一方にしてください。
stakes-in-a-streak = {SET("mode", "streak")} では 1 つの賭け金を賭け続けるため、{SET("stakes")} は使えません。{SET("stake")} を使ってください。
needs-setting = {SET($name)} は、{SET($needed)} と一緒でなければ使えません。そちらも指定するか、{SET($name)} を外してください。
live-odds-out-of-range = {SET("live_odds")} の値 {$rtp} は範囲外です。還元率 97% なら 0.97 のように、0.01 から 2 までの割合にしてください。
odds-step-out-of-range = {SET("odds_step")} の値 {$step} は範囲外です。切り捨てないなら 0 に、それ以外は 0.000000001 から {$rtp} までにしてください。
two-payouts = {SET("live_odds")} と {SET($other)} は、どちらも当たったときの払い戻しを決める設定です。どちらかを外してください。
needs-streak = {SET($name)} はストリークでしか使えません。{SET("mode", "streak")} を指定するか、{SET($name)} を外してください。
cap-out-of-range = {SET("max_win")} の値 {$cap} は範囲外です。賭け金の倍数なので、1 より大きく {$most} 以下にしてください。
streak-against-ladder = {SET("max_streak")} は {$wins} ですが、{SET("ladder")} は {$rungs} 段です。連勝数の上限は配当表で決まるので、{SET("max_streak")} を外してください。
pot-overflows = オッズ {$odds} で {$wins} 連勝すると、ポットが大きすぎて計算できません。{SET("max_streak")} を {$most} 以下にしてください。
bankroll-in-a-streak = {SET("bankroll")} と {SET("mode", "streak")} は一緒に使えません。どちらかを外してください。
bankroll-too-small = {SET("bankroll")} の値 {$bankroll} が、最小の賭け金 {$smallest} より少なくなっています。元手を増やすか、賭け金を下げてください。
goal-too-small = {SET("goal")} の値 {$goal} には、元手 {$bankroll} で既に達しています。目標額を上げてください。
balance-overflows = {SET("bankroll")} か {SET("goal")} が、上限である最小の賭け金の {$most} 倍を超えています。賭け金を上げてください。
uneven-table = オッズ表のハイは {$ranks} ランク分ですが、{$call}は {$count} ランク分です。すべてのランクに値を書き、選べない予想は 0 にしてください。
table-odds-out-of-range = オッズ表の{$call}に、オッズ {$odds} があります。オッズは賭け金を含むので、1 から {$most} までにしてください。選べない予想は 0 にします。
live-odds-too-low = {SET("live_odds")} が低すぎて、どのカードでも予想を選べません。値を上げてください。
not-a-side-bet = {$text} はサイドベットとして読めません。red=1.95 や J,Q,K=4.2 のように、カードとオッズを書いてください。
side-bet-twice = {$text} が 2 回あります。1 回にしてください。
too-many-side-bets = サイドベットが {$most} 個を超えています。減らしてください。
colour-needs-even-suits = {SET("side_bets")} の {$bet} には偶数のスートが必要ですが、{SET("suits")} は {$suits} です。どちらかを変えてください。
suit-needs-4 = {SET("side_bets")} の {$bet} にはスートが 4 つ必要ですが、{SET("suits")} は {$suits} です。どちらかを変えてください。
side-bet-card = {SET("side_bets")} の {$text} は、このゲームのカードではありません。red、black、スート、J,Q,K のようなランク、2-9 のような範囲のいずれかを指定してください。
side-bet-downward = {SET("side_bets")} の範囲 {$text} は、このゲームでは高いほうから低いほうへの順になっています。範囲と {SET("ace")} を確かめてください。
side-bet-rank-twice = {SET("side_bets")} の {$bet} に、同じランクが 2 回あります。1 回ずつにしてください。
skip-against-max-skips = {SET("skip")} はオフですが、{SET("max_skips")} はスキップを認める設定です。どちらかを外してください。
reading-without-file = {SET($name)} はオッズ表のファイルの読み方を決める設定ですが、ファイルが指定されていません。{SET("paytable")} でファイルを指定するか、{SET($name)} を外してください。
ace-against-table = {SET("ace", $set)} が、オッズ表（{$file}）の行の順序と合いません。{SET("ace")} を外すか、行を並べ替えてください。
header-against-ties = {$file}：見出し {$header} に書かれた同じ数の扱いが、ゲームの設定 {SET("ties", $ties)} と合いません。{SET("ties", $fitting)} を指定するか、見出しを直してください。
headers-against-ties = {$file}：見出しでは同じ数が{$call}の勝ちになっていますが、ゲームの設定は {SET("ties", $ties)} です。{SET("ties", $fitting)} を指定してください。
headers-against-ties-of-both = {$file}：見出しでは同じ数がハイでもローでも勝ちになっていますが、ゲームの設定は {SET("ties", $ties)} です。常に勝ちなら {SET("ties", "both")} を、最も低いカードでのハイと最も高いカードでのローには違う数が必要なら {SET("ties", "or-same")} を指定してください。

## Learning

live-odds-reveal-counts = {SET("live_odds")} のオッズからは残りのカードが分かってしまうため、{SET("observe", $observe)} は使えません。{SET("observe", "counts")} か {SET("decks", "infinite")} を指定してください。
running-count-infinite = デッキが無限だと、{SET("observe", "running-count")} で数えるものがありません。デッキ数を有限にしてください。
running-count-needs-tags = {SET("observe", "running-count")} には、ランクごとの点数 {SET("tags")} が必要です。点数を指定するか、{RUN("system")} で探してください。
alpha-is-zero = {SET("alpha")} が 0 では、何も学習しません。0 より大きい値か 1/n にしてください。
lagged-sarsa-is-limited = {SET("algorithm", "lagged-sarsa")} を使えるのは、ハイとローだけで賭け金が 1 種類の、ストリーク、スキップ、元手のないゲームだけです。{SET("algorithm", "sarsa")} を使うか、ゲームを単純にしてください。
average-needs-a-table = {SET("alpha", "1/n")} は表のマスごとの更新回数を使いますが、線形 SARSA には表がありません。数を指定するか、もともと平均を取る {SET("algorithm", "least-squares")} を使ってください。
average-needs-values = {SET("alpha", "1/n")} は価値を結果の平均にする設定ですが、{SET("algorithm", $algorithm)} が学ぶのは価値ではなく優先度です。{SET("alpha", "0.01")} のように数値を指定してください。
learner-sees-counts = {SET("algorithm", $algorithm)} は常にカードを数えるため、{SET("observe", $observe)} は使えません。{SET("observe")} を外してください。
hidden-out-of-range = {SET("hidden")} が範囲外です。64,64 のように、1 から {$units} ユニットの層を 1 から {$layers} 層にしてください。
replay-out-of-range = {SET("replay_size")} の値 {$value} は範囲外です。{SET("batch_size")}（{$least}）以上、{$most} 以下にしてください。
at-least-one = {SET($name)} は 1 以上にしてください。
no-table-to-fill = {SET("algorithm", $algorithm)} には、値を入れる表がありません。{SET("algorithm")} を外してください。
table-needs-numbers = 表には有限の数が {$count} 個必要です。予想を行うすべての状態について、行動ごとに 1 つずつ指定してください。
too-many-episodes = {SET("episodes")} により学習は合計 {$episodes} エピソードになりますが、上限は {$most} です。減らしてください。
policy-cannot-train = このエージェントは方策だけを持ち、行動価値を持たないため、続きを学習できません。新しいエージェントを学習させてください。
table-diverged = 学習が発散し、行動価値が有限でなくなりました。{SET("alpha")} か {SET("trace_decay")} を下げるか、ストリークを短くしてください。
linear-diverged = 学習が発散し、重みが際限なく大きくなりました。{SET("alpha")} か {SET("gamma")} を下げてください。ストリークでは、連勝の上限を下げるのも有効です。
network-diverged = 第 {$episode} エピソードまでに学習が発散し、ネットワークの値が際限なく大きくなりました。{SET("learning_rate")} か {SET("gamma")} を下げるか、ストリークを短くしてください。
no-such-update = {$number} 番目の更新はありません。更新は 1 から数えます。
resume-changes-rules = {SET($name)} が保存されたエージェントと異なります。学習の再開時にルールは変えられません。指定を外すか、新しいエージェントを学習させてください。
resume-changes-learner = {SET($name)} は {$now} ですが、保存されたエージェントでは {$then} で、学習の再開時には変えられません。指定を外すか、新しいエージェントを学習させてください。

## An agent in a game that it did not train on

agent-does-not-fit = {$cause}このルールでエージェントを学習させてください。
agent-other-mode = エージェントは {SET("mode", $own)} で学習しましたが、このゲームは {SET("mode", $mode)} です。
agent-other-cards = エージェントが知っているカードは {$own} 種類ですが、このゲームには {$cards} 種類あります。
agent-other-stakes = エージェントが学習した賭け金は {$own} 種類ですが、このゲームには {$stakes} 種類あります。
agent-needs-bankroll = エージェントは残高を見て行動しますが、このゲームには元手がありません。
agent-other-setting = エージェントは、{SET($name)} が異なるゲームで学習しています。
agent-cannot-skip = 変動オッズでは残りが少ないと選べる予想がなくなることがありますが、エージェントはスキップを学習していません。
agent-knows-no-call = {$card} で選べる予想を、エージェントは 1 つも学習していません。
agent-other-shoe = エージェントの観測（{SET("observe", $observe)}）は、デッキが無限か有限かで意味が変わります。
agent-table-too-small = エージェントの表は、これより小さいゲーム用です。表の {$part} は {$known} までですが、このゲームでは {$needed} に達します。

## A moment in a game

unknown-card = {$text} は、このゲームのカードではありません。カードは {$lowest} から {$highest} までです。
episode-is-over = エピソードは終わっているため、行動を選べません。新しいエピソードを始めてください。
action-not-allowed = 行動 {$action} は、今は選べません。この状態で選べる行動にしてください。
card-used-up = {$card} が出すぎています。このゲームには {$copies} 枚しかありません。カードを確かめるか、デッキを増やしてください。
no-card-left = めくるカードが残っていません。{$dealt} 枚が出ており、このゲームは {$deal} 枚でシャッフルします。最後のシャッフル以降のカードだけを指定してください。
too-many-wins = {SET("wins")} は {$wins} ですが、ストリークは {$most} 連勝で終わります。値を減らすか、{SET("max_streak")} を増やしてください。
no-call-here = これらのカードの後には選べる予想がなく、ストリークがここまで続くことはありません。{SET("seen")} を確かめてください。
too-many-skips = {SET("skips")} は {$skips} ですが、{SET("max_skips")} は {$most} です。残りのスキップの回数を指定してください。
pot-is-needed = {SET("max_win")} がある場合、最善の行動はポットの額で変わります。{SET("pot")} で額を指定してください。
ladder-sets-pot = ポットは、配当表と連勝数で決まります。{SET("pot")} を外してください。
pot-out-of-range = {SET("pot")} の値 {$pot} は範囲外です。今賭かっている金額を指定してください。
pot-at-cap = {SET("pot")} の値 {$pot} は {SET("max_win")} に達しており、既に払い戻されているはずです。額を小さくするか、{SET("stake")} を確かめてください。
wins-reach-cap = {$wins} 連勝の時点でポットは {SET("max_win")} に達しており、既に払い戻されているはずです。連勝数を減らしてください。
typed-game-takes-no-calls = このゲームはカードを入力して進めるため、予想は受け付けません。次のカードを入力してください。
dealt-game-takes-no-cards = このゲームではカードが自動で配られます。予想を選んでください。
nothing-to-undo = 取り消せる入力がありません。カードを入力してください。
agent-chose-nothing = エージェントが、どの行動にも確率を与えていません。学習し直してください。

## Questions that do not fit the game

goal-is-reached = {SET("wins")} が {$wins} なので、調べようとしている {$goal} 勝にはすでに届いています。勝ち数を減らすか、もっと長い連勝を指定してください。
calls-do-not-fit-now = 残りの勝負は {$hands} 回なので、{$calls} 回続けて当てることはできません。回数を減らすか、{SET("seen")} を確かめてください。
no-calls = 回数が 0 です。1 以上を指定してください。
calls-do-not-fit = {$cards} 枚では勝負は {$hands} 回なので、{$calls} 回続けて当てることはできません。回数を減らすか、{SET("decks")} か {SET("deal")} を増やしてください。
rtp-out-of-range = {SET("rtp")} の値は {$target} ですが、0 より大きく 2 以下でなければなりません。{$next_step}
rtp-as-percent = {$front ->
        [python] "{$percent}%" か {$share} と書いてください。
       *[other] {$percent}% か {$share} と書いてください。
    }
rtp-as-share = 0.97 のような割合で指定してください。
streak-priced-against-counts = ストリークのオッズは最適なプレイに対してしか決められないため、{SET("against", $against)} は使えません。{SET("against", "counts")} を指定してください。
price-with-skips = スキップが無制限だと、プレイヤーは有利なときだけ賭けるため、オッズで還元率を決められません。{SET("skip")} なしでオッズを決めてから、スキップありで検査してください。ストリークなら、{SET("max_skips")} で回数を制限できます。
ladder-pays-nothing = 配当表の払い戻しがないため、何倍しても還元率は変わりません。{SET("ladder")} に、希望する比率の値を指定してください。
rtp-too-low = {$is_live ->
        [yes] 還元率 {$target} は低すぎます。変動オッズを 0.5 にしても、これを上回ります。{$least} 以上を指定してください。
       *[no] 還元率 {$target} は低すぎます。すべてのオッズを 1.00 にしても、これを上回ります。{$least} 以上を指定してください。
    }
stops-out-of-range = {SET("cash_out_after")} は {$range} ですが、このゲームのストリークは {$most} 連勝で終わります。その範囲内で、小さい順に {$lines} 個までの範囲を指定してください。
system-in-a-streak = カウンティングの表は、{SET("mode", "streak")} には対応していません。やめどきは {RUN("audit")} で調べられます。
system-infinite = デッキが無限だと、数えるものがありません。ほかの方法で勝ち越せるかどうかは、{RUN("audit")} で調べられます。
system-live-odds = 変動オッズは残りのカードを既に反映しているため、数えても得はありません。勝ち越せるかどうかは、{RUN("audit")} で調べられます。
true-q-with-cap = {SET("max_win")} があると報酬がポットの額で変わりますが、エージェントはそれを見ないため、真の行動価値は求められません。指定を外してください。
true-q-depends-on-policy = このゲームでは連勝数や残高から出たカードが推測できるため、{SET("observe", $observe)} での真の行動価値は方策によって変わります。{SET("observe", "counts")} か {SET("decks", "infinite")} を指定してください。
true-q-needs-gamma-zero = 元手がある場合と、デッキが有限のストリークでは、真の行動価値を求められるのは {SET("gamma", "0")} のときだけです。そう指定するか、デッキを無限にして元手を外してください。
true-q-needs-remaining = {SET("observe", $observe)} で真の行動価値を求められるのは、{SET("gamma", "0")} のときだけです。そう指定するか、{SET("observe", "remaining")} を使ってください。
oracle-with-bankroll = 元手のあるゲームでは、行動ごとの価値は求められません。{SET("bankroll")} を外してください。
oracle-too-large = このストリークは大きすぎて解けません。短くするか、{SET("decks", "infinite")} を指定してください。
script-after-start = カードを指定できるのは、エピソードの最初の行動より前だけです。
script-too-long = カードが {$count} 枚指定されていますが、シャッフルまでに配られるのは {$most} 枚です。減らしてください。
mdp-too-large = このゲームは、状態が {$most} 個を超えるか、遷移が多すぎて、表に書き出せません。{$infinite ->
        [yes] ランクを減らすか、ゲームを短くしてください。ストリークでは、ありうるポットの額ごとに状態ができるので、{SET("max_streak")} を小さくしてください。
       *[no] 有限の山札では、残っているカードの組み合わせごとに状態ができます。{SET("decks", "infinite")} を指定するか、ランクを減らすか、ゲームを短くしてください。
    }
mdp-no-observation = このモデルのすべての状態を区別できる観測がないため、この表はエージェントにできません。方策の評価には model.values() を使ってください。
mdp-table-size = 表には、{$states} 個の状態と {$actions} 個の行動のそれぞれに、有限の数値が必要です。
mdp-policy-rows = 方策の各行は合計が 1 の確率でなければなりませんが、状態 {$state} の行はそうなっていません。
best-agent-with-cap = {SET("max_win")} があると最適なプレイはポットの額で変わりますが、エージェントはそれを見られません。指定を外すか、{RUN("advise")} で 1 手ずつ調べてください。
best-agent-finite-streak = デッキが有限のストリークでは、最適なプレイは残りの全カードで変わりますが、エージェントはそれを見られません。{SET("decks", "infinite")} を指定するか、{RUN("advise")} で 1 手ずつ調べてください。
best-agent-needs-remaining = このストリークの最善の行動は残りの勝負数で変わりますが、{SET("observe", $observe)} ではそれが見えません。{SET("observe", "remaining")} を指定してください。
best-agent-with-bankroll = 元手があると、最適なプレイは正確な残高と残りの勝負数で変わりますが、エージェントはそれを見られません。元手なしで最適方策を求めてから、{RUN("eval")} で元手を付けて評価してください。
policy-is-not-a-function = 方策が、同じ観測（{$situation}）に 2 通りの答えを返したため、評価できません。ランダムに選ぶ方策なら、確率を返すか、グリーディ方策を {SET("epsilon")} 付きで評価してください。カードを記憶する方策なら、代わりに {SET("observe", "counts")} を使ってください。
policy-wrong-chances = 方策が、{$situation} の場面で確率 {$chances} を返しました。合計を 1 にし、選べない行動は 0 にしてください。
policy-chances-do-not-add-up = 方策の確率が、選べる行動について合計 1 になっていません。合計を 1 にしてください。

## Comparisons

vary-is-no-rule = {$name} は学習の設定なので、最適なプレイには影響しません。{RUN("compare")} で比べてください。
vary-seed = 乱数の種は比較の対象にできません。種の数は {SET("seeds")} で、最初の種は {SET("seed")} で指定してください。
vary-empty = {SET("vary")} の {$name} に、空の値があります。試す値をすべて書いてください。
vary-value-twice = {$name} に {$text} が 2 回あります。1 回ずつにしてください。
vary-no-values = {$text} には値がありません。alpha=0.1,1/n のように、設定名と値を書いてください。
vary-backwards = 範囲 {$range} の順序が逆です。{$fix} と書いてください。
vary-twice = {$name} が比較の対象として 2 回指定されています。値は 1 回にまとめて書いてください。
set-and-varied = {SET($name)} に、固定の値と比較する値の両方が指定されています。どちらかを外してください。
with-settings = {$settings} の場合

## Warnings

no-effect = {SET($name)} は、{$what}には影響しません。
effect-running-count = カウント値を見ないエージェント
effect-this-question = この計算
effect-audit-only = ゲームの検査以外
effect-learners = 学習法 {$learners}{" "}
effect-optimum = 最適なプレイ
effect-run = 続けて当たる確率
effect-price = 求めるオッズ
given-twice = {SET($name)} が 2 回指定されています。後の値を使います。
same-odds-only-offer = ここでは {SET("same_odds")} はセイムを選べるようにするだけで、その値は使いません。
same-odds-override = {SET("same_odds")} が、オッズ表のセイムの列より優先されます。表の値を使うには、{SET("same_odds", "none")} を指定してください。
table-gives-only-cards = ここでは {SET("paytable")} からカードの種類と選べる予想だけを使い、オッズは置き換えます。
ladder-replaces-odds = 払い戻しは配当表で決まるため、{SET("paytable")} は選べる予想を決めるだけです。
step-size-is-zero = 学習率が 0 まで下がっているため、これ以上は学習しません。{SET("alpha")} で新しい値を指定してください。
learning-rate-is-low = 学習率がスケジュールの終わりまで下がっているため、ほとんど学習しません。{SET("learning_rate")} で新しい値を指定してください。
round-not-finished = このネットワークは {$round} エピソードごとに学習するため、この回数ではまだ何も学習しません。
