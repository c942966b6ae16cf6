## What a player earns, as part of a sentence

earns = {$amount} の利益
loses = {$amount} の損失
earns-nothing = ±0（損益なし）
earns-unclear = {$value} の損益
earns-bounded = {$value} の損益
about = {$error ->
        [none] 約 {$amount}
       *[other] 約 {$amount}（± {$error}）
    }
bounds-between = {$low} 〜 {$high}
bounds-at-most = {$high} 以下
bounds-at-least = {$low} 以上
who-coin-flip = コイン投げ
who-random = ランダムなプレイ
who-same-view = 同じ観測での最適方策
who-counter = カードを数えるプレイヤー
who-perfect = 最適なプレイ
who-card = 場のカードだけを見るプレイヤー
gets-back = {$rtp ->
        [none] 一度も賭けません
       *[other] 還元率（賭け金のうち戻る割合）は {$rtp} です
    }
gets-back-short = {$rtp ->
        [none] 一度も賭けません
       *[other] 還元率は {$rtp} です
    }
betting-fixed = 賭け金が一定なら
betting-range = 賭け金が {$smallest} から {$largest} までなら

## An agent's grade

agent-earns = エージェントの成績は、1 {$unit}あたり平均で {$earns}です。
rating-worse = {$who}（{$earns}）より悪い成績です。
rating-no-better = {$who}（{$earns}）と変わりません。
rating-unclear = {$who}（{$earns}）との差は、誤差の範囲内です。
rating-little-better = {$who}（{$earns}）よりわずかに良いだけです。
rating-better = {$who}（{$earns}）より良い成績です。
rating-far-better = {$who}（{$earns}）よりずっと良い成績です。
best-does-better = 同じ観測での最適方策なら {$earns}で、エージェントはこれに及びません。
best-is-near = 同じ観測での最適方策（{$earns}）との差は、誤差の範囲内です。
best-is-reached = 同じ観測で、これより良い方策はありません。
counter-earns = カードを数えて最適にプレイすれば、{$earns}になります。
perfect-earns = 最適にプレイすれば、{$earns}になります。
best-without-memory = 記憶を使わなければ、同じ観測での最適方策でも {$earns}になります。
agent-goes-bust = エージェントが破産する確率は {$chance} です。
costliest-mistake = 損失が最も大きい誤りは、場のカードが {$situation} のときです。最善は{$best}ですが、{$is_undecided ->
        [yes] まだ決めかねていて、{$taken}を選ぶことがあります。
       *[no] {$taken}を選んでいます。
    }

## What to try next

remedy-mend-the-bug = バグのない SARSA で、同じゲームを学習させてみましょう。
remedy-look-ahead = このゲームでは割引が目的を変えてしまいます。先の報酬も割り引かずに数えましょう（γ = 1）。
remedy-explore = 劣ると見た行動をほとんど試していません。探索を増やしましょう。
remedy-start-in-scale = Q の初期値が報酬より大きすぎて、学習した内容が埋もれています。初期値を小さくしましょう。
remedy-average = 学習率 α が一定だと、Q は直近の結果しか反映しません。1/n にすると、すべての結果の平均になります。
remedy-ignore-later-hands = どの行動も先の勝負に影響しません。先の報酬は無視し（γ = 0）、すべての行動を等しく試しましょう（ε = 1）。
remedy-practise = まれな状態の経験が足りません。学習を長くしましょう。
remedy-practise-and-average = 学習を長くし、学習率を次第に小さくしましょう（1/n）。
remedy-count = エージェントにカードを数えさせてみましょう。
remedy-generalise = カードを数えさせてみましょう。表では長い学習が必要なので、ニューラルネットワークを使います。
remedy-fit-a-formula = カードを数えさせてみましょう。表では長い学習が必要ですが、最小二乗法なら、すべての状態に 1 つの式を当てはめられます。

## The best play of a game

optimum = 最適なプレイの成績は、1 {$unit}あたり平均で {$earns}です。
optimum-without-counting = そのためにはカードを数える必要があり、数えない場合は最善でも {$earns}です。
for-comparison = なお、{$who}では {$earns}です。
best-calls-earn = この元手での最適なプレイは求められません。毎回最善の予想をすると、1 {$unit}あたり平均で {$earns}になり、破産する確率は {$ruin} です。
perfect-goes-bust = 最適にプレイしたとき、破産する確率は {$chance} です。
chance-of-run = 最適にプレイしたとき、{$calls} 回続けて当たる確率は {$chance}{$one_in ->
        [none] {" "}です。
       *[other] （{$one_in}）です。
    }
chance-of-more = 最適なプレイで、あと {$more} 勝して {$goal} 勝に届く確率は {$chance} です。
chance-is-bounded = この確率は厳密に求めるには計算量が大きすぎるため、証明できた範囲で示します。
balanced-earns = この点数は合計が 0 ではないため、トゥルーカウントに補正が必要です。補正の要らない（合計が 0 の）点数で、見つかった最良のものは {$tags} で、その表では平均で {$earns}です。{ $gives_up ->
        [none] 成績は下がりません。
       *[other] 成績は {$gives_up} 下がります。
    }
chart-earns = この表のとおりにプレイすると、1 {$unit}あたり平均で {$earns}です。カードを数えない場合は、最善でも {$by_card}です。
chart-efficiency = この表を使うと、完全に数えた場合の利益の増加分のうち {$share} が得られます。
chart-loses-count-wins = この表では勝ち越せませんが、同じカウント値を最適に使えば勝ち越せます。
no-count-wins = この賭け金では、どのように数えても勝ち越せません。
tags-do-not-win = この点数と賭け金では、勝ち越せません。

## Whether a game can be beaten

too-large-to-audit = このストリークは大きすぎて解けないため、勝ち越せるかどうかは分かりません。
safety-beatable = プレイヤーが勝ち越せます。
safety-unknown = 安全とは確認できていません。
safety-must-bet = プレイヤーが必ず賭ける場合に限り、安全です。
safety-at-stakes = {$has_range ->
        [yes] 賭け金の選択肢が今のままの場合に限り、安全です。
       *[no] 賭け金が一定の場合に限り、安全です。
    }
safety-safe = 胴元にとって安全です。
undecided-audit = このストリークは大きすぎて解けず、証明できた範囲では、勝ち越せるかどうか分かりません。最適なプレイでは、{$gets}。
beaten-by-perfect-play = このゲームは勝ち越せます。最適にプレイすれば、{$gets}。
safe-from-perfect-play = このゲームは勝ち越せません。最適にプレイしても、{$gets}。
beaten-by-sitting-out = ただし、すべての勝負をスキップして賭け金を取り戻せるなら、1 ストリークあたり平均で {$profit} の利益が出ます。
beaten-by-card = このゲームは、カードを数えなくても勝ち越せます。場のカードだけを見て最適に選べば、{$gets}。
beaten-by-counting = このゲームは、カードを数えれば勝ち越せます。そのときの{$gets}。場のカードだけを見る場合、{$card_gets}。
safe-from-card = {$betting}、カードを数えずに勝ち越すことはできません。最適に選んでも、{$gets}。
safe = {$betting}、このゲームは勝ち越せません。{$who}でも、{$gets}。
beaten-by-spread = ただし、これは賭け金の幅によります。有利な勝負に、不利な勝負の {$ratio} 倍を超える額を賭けられるプレイヤーは、勝ち越せます。
no-good-hand = プレイヤーに有利な勝負はないので、賭け金を変えても勝ち越せません。
cap-takes-nothing = 賭け金の {$cap} 倍という上限は、この還元率を下げていません。
cap-takes = 賭け金の {$cap} 倍という上限がなければ、還元率は {$points} ポイント高くなります。
loose-bets = シャッフルの直後にプレイヤーが有利な賭けは、{$count} 通りあります。
loose-bets-are-outweighed = ただし、ほかのカードでも勝負しなければならないため、その有利さは打ち消されます。
side-bets-aside = 以下は、サイドベットを除いた本体のゲームだけの結果です。
odds-left-out = この結果には、配当表ファイルの中のオッズらしい部分（{$parts}）を含めていません。
left-out-part = {$is_hidden ->
        [yes] 非表示の
       *[no] {""}
    }{$is_row ->
        [yes] 行
       *[no] 列
    } {$name}
side-bet-beaten = サイドベット「{$cards}」は勝ち越せます。平均の還元率は {$rtp} ですが、カードを数えて有利なときだけ 1 を賭けると、{$is_at_most ->
        [yes] ストリークの長さに応じて、1 ストリークあたりの利益は {$profit} です。
       *[no] 1 ディールあたり {$profit} の利益が出ます。
    }
no-safe-deal = 最初の勝負からプレイヤーが有利なので、早めにシャッフルしても胴元の損は防げません。
nothing-to-count = {$betting}、何枚配っても胴元は安全です。デッキが無限なので、数える意味がありません。
whole-shoe-is-safe = {$betting}、山札を最後まで配っても、カードを数えるプレイヤーは有利になりません。
safe-deal = {$betting}、配るのを {$cards} 枚以下にしてシャッフルすれば、カードを数えるプレイヤーも有利になりません。
finding-player-edge = {$card} での{$call}は、オッズ {$odds} で還元率が {$rtp} です。オッズを {$fix} 以下にすれば、プレイヤーは有利でなくなります。
finding-cannot-win = {$card} での{$call}は決して当たりません。選べないようにしてください。
finding-not-monotonic = {$card} での{$call}（的中率 {$chance}）は {$rarer_card}（{$rarer_chance}）より当たりやすいのに、オッズは {$odds} と高くなっています。{$fix} 以下にすれば、逆転がなくなります。
finding-not-mirrored = {$card} での{$call}と {$mirror_card} での{$mirror_call}は的中率が同じですが、オッズは {$odds} と {$mirror_odds} です。どちらが正しいか確かめてください。

## Odds with a chosen return

priced = {$betting}、このオッズでの還元率は、{$who}に対して {$rtp} です。公平なオッズに {$factor} を掛けて切り捨てたもので、これは還元率が {$target} を超えない最大の係数です。
priced-by-bounds = このゲームは大きすぎて厳密には解けないため、この還元率は上限の値で、係数をもう少し大きくできる可能性があります。実際の還元率は {$rtp} です。
priced-floor = オッズ表では 1.00 未満のオッズを使えないため、それを下回るものは 1.00 に引き上げています。
ladder-priced = この配当表の還元率は、最適なプレイに対して {$rtp} です。元の配当表に {$factor} を掛けて切り捨てたもので、これは還元率が {$target} を超えない最大の係数です。
priced-below-stake = 勝っても受取額が賭け金を下回る段があります。{$wins} 勝後のポットは賭け金の {$pot} 倍です。避けるには {SET("min_pot")} を 1 にしてください。
priced-raised = {$pot} を下回る段は、{$pot} に引き上げています。
ladder-step-too-large = 各段は {$step} の倍数に切り捨てるため、還元率 {$target} ではすべての段が 0 になります。{SET("ladder_step")} を小さくするか、目標を上げてください。
min-pot-too-high = {SET("min_pot")} が {$pot} だと、最適なプレイの還元率は少なくとも {$rtp} になり、目標を超えます。下限を下げるか、目標を上げてください。
counter-gets = カードを数えるプレイヤーの還元率は {$rtp} です。
card-player-gets = カードを数えないプレイヤーの還元率は {$rtp} です。
shuffle-earlier = 早めにシャッフルすれば（配る枚数を減らせば）数える効果が小さくなり、より高いオッズにできます。
counter-may-get-more = カードを数えれば還元率はさらに上がるかもしれませんが、枚数が多すぎて計算できません。

## A comparison

no-run-finished = 完了した実験はありません。
runs-failed = {$label ->
        [none] {""}
       *[other] {$label} では、
    }{$seeds} 個の乱数の種のうち {$failed} 個で学習に失敗しました。
failures-not-ranked = 残った実験には偏りがあるため、その平均は当てになりません。{$has_others ->
        [yes] 順位は、すべての実験が完了した行だけで付けています。
       *[no] {""}
    }
only-group = {$seeds} 通りの乱数の種で平均すると、1 {$unit}あたり {$earns}です。
leads = 最も良かったのは {$label} です。{$seeds} 通りの乱数の種で平均すると、1 {$unit}あたり {$earns}です。
different-games = 行ごとにゲームが違うため、損益の順位は付けられません。それぞれのゲームの最適なプレイと並べて示します。
also-differ = 行の間では、{$settings} も異なります。
one-seed = 乱数の種が 1 つでは、差が偶然かどうか分かりません。種の数を増やしてください。
clearly-ahead = 同じ乱数の種どうしで比べると、次点の {$label} を {$gap} 上回り、差は明確です。
level-with = {$labels} との差は、誤差の範囲内です。
level-with-many = ほかの {$count} 通りとの差は、誤差の範囲内です。

## The best choice on one hand

wins-share = {$ties ->
        [none] 的中率 {$wins}
       *[other] 的中率 {$wins}、引き分け {$ties}
    }
bet-wins = {$odds ->
        [none] {$action}は{$share} です。
       *[other] {$action}は{$share}、オッズ {$odds} 倍です。
    }
win-is-capped = ただし、当たってもポットは上限の {$cap} までしか増えません。
worth-per-bet = 1 回あたり平均で {$earns}です
worth-in-a-streak = 平均で {$earns}です
worth-payout = 最終的な受取額は平均で {$payout} です
worth-cash = 今すぐ {$pot} を受け取れます
worth-nothing = 損益はありません
worth-even = 平均すると損益はありません
it-is-worth = {$worth}。
action-is-worth = {$action}なら、{$worth}。
next-best = 次に良いのは{$action}で、{$worth}。
just-as-good = {$action}でも同じです。
may-be-better = 証明できた範囲では決められないため、{$action}のほうが良い可能性もあります。
only-choice = ここでは、ほかの行動は選べません。
includes-later-calls = これらの平均には、以後も最善に行動したときの結果が含まれます。
changes-in-the-pot = これらは、以後も最善に行動したときのポットの増減です。配当表でポットが決まる場合を除き、ポット 1 あたりの値です。
no-kelly-bet = 有利な予想がないので、ケリー基準（長期的に残高を最も速く増やす賭け方）では何も賭けません。
kelly-bet = ケリー基準（長期的に残高を最も速く増やす賭け方）では、{$call}に {$stake}（残高の {$fraction}）を賭けます。慎重に半分にするなら {$half} です。
kelly-ruin = ケリー基準どおりに賭けると、この勝負で破産する確率は {$chance} です。
kelly-allowed-stake = このゲームで選べる賭け金のうち、残高が最も速く増えるのは {$stake} です。
kelly-no-allowed-stake = このゲームで{$call}に賭けられる額はどれも大きすぎて、長期的には残高が増えません。
least-harmful-bet = このゲームではスキップできないため、最も害の少ない賭けは{$call}に {$stake} です。
richest-bet = {$chance ->
        [none] 期待損益が最も高いのは、{$call}に {$stake} を賭けることです。この賭け方なら、今回の勝負で破産することはありません。
       *[other] 期待損益が最も高いのは、{$call}に {$stake} を賭けることです。ただし、この勝負で破産する確率は {$chance} です。
    }

## Notes on what is estimated or left out

note-not-solved = 最適なプレイは求められませんでした。{$cause}
note-bounded = 最適なプレイは、メモリの上限内では厳密に解けないため、証明できた範囲で示します。
unsolved-finite-bankroll = 元手のあるゲームを厳密に解けるのは、デッキが無限の場合だけです。
unsolved-balances = このゲームでは残高の取りうる値が多すぎて、メモリの上限内では解けません。
unsolved-no-step = このゲームのオッズと金額には共通の刻みがないため、残高を列挙できません。厳密に解くには、オッズを丸めてください。
unsolved-sees-pot = ポットの額を見る方策は、厳密には評価できません。
unsolved-too-large = このゲームは大きすぎて、厳密には解けません。
note-simulated = {$cause}≈ の付いた値は、シミュレーションによる推定値です（エージェントは {$episodes} エピソード）。
note-agent-bounded = {$cause}エージェントの成績は、証明できた範囲で示します。
note-solution-simulated = {$cause}≈ の付いた値は、シミュレーションによる推定値です。
note-rare-results = まれに出る大きな結果がシミュレーションに現れなかったため、その平均は当てになりません。± の後の誤差は、その分を見込んでいます。
note-memory-by-cost = 記憶を持つ方策は、厳密には評価できません。最適なプレイの値から、{$episodes} エピソードで選んだ行動の損失を引いて推定しています。
note-memory-by-mean = 記憶を持つ方策は厳密には評価できず、このゲームでは行動ごとの損失も分かりません。{$episodes} エピソードの結果の平均を示します。
note-long-streaks = 誤差は標本だけから求めたもので、一度も現れなかった長い連勝は考慮していません。
note-bankroll-ignored = 元手はどの賭けの還元率にも影響しないため、ここでは無視しています。
note-last-hand = この還元率は、まだ勝っていないプレイヤーが最後の勝負をスキップして賭け金を取り戻すことはできない、と仮定しています。
note-deeper-deals = シャッフルまでにさらに多く配っても安全かもしれませんが、大きすぎて解けません。
note-strategies-missing = 次の戦略はメモリの上限を超えるため、省いています：{$strategies}。
note-tie-break = {$strategy}には、同じ価値の選択肢があります。どれを選ぶかによって、的中率は {$low} から {$high} まで変わり、払い戻しのばらつきも変わります。還元率は同じです。
note-strategies-bounded = 大きすぎて厳密には解けない戦略（{$strategies}）の還元率は、証明できた範囲で示します。その行のほかの値は、それに近い戦略による推定値です。
note-sampled = ≈ の付いた値は、厳密に解くとメモリの上限を超えます。± のない還元率は証明された値で、それ以外は標本からの推定値です。
note-search = これは、-{$level} から +{$level} までの範囲で探索が見つけた最良の点数です。すべての組み合わせを試したわけではありません。
note-search-balanced = -{$level} から {$level} までの点数のうち、合計が 0 のものを探索して見つかった最良の組です。すべての組を試したわけではありません。
note-search-stopped = 探索は途中で止められました。それまでに見つかった最良の点数を示します。
search-stopped = 探索を中断しました。保存はしていません。ここまでの最善のタグは {$tags} です。{SET("tags")} に指定すると、早見表を作れます。
note-tags-turned = このチャートは、指定されたタグの符号を逆にして使います。カードについて分かることは同じで、こうするとカウントが高いほどハイが有利になります。
