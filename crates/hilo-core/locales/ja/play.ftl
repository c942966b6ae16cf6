## What each call offers

play-at-odds = {$odds} 倍
play-to-pot = 当たれば {$pot}
play-take-pot = {$pot} を受け取る
play-skips-left = （残り {$skips} 回）
play-hint-wins = 的中 {$chance}
play-hint-average = 平均 {$amount}
play-hint-key = {$streak ->
        [yes] 「平均」は、最終的な受取額の期待値です。
       *[no] 「平均」は、その賭けの期待損益です。
    }
play-best = {$is_decided ->
        [yes] 最善
       *[no] 推奨
    }
play-best-at = 最善は {$stake}
play-kelly-key = 最善の賭けは、残高が最も速く増える賭けです。

## The table

play-question = 次のカードは、今より高いでしょうか、低いでしょうか。
play-hand = {$number} 回目（全 {$all} 回）
play-wins = {$wins} 連勝（最大 {$most}）
play-before = 前のカード
play-shown = 場のカード
play-you = あなた
play-agent = エージェント
play-pot = {$wins} 連勝でポット {$pot}
play-balance = 残高 {$amount}
play-profit = 損益 {$amount}
play-total = {$deals} {$unit}の合計 {$amount}
play-stake = 賭け金 {$stake}
play-cards-left = 残り {$left} 枚
play-cards-shown = {$shown} 枚が出て、残りは {$left} 枚
play-counts = 残りのカード：低い {$lower} 枚、同じ {$equal} 枚、高い {$higher} 枚
play-card = カード
play-gone = 出た数
play-nothing-gone = 引いたカードは毎回戻すので、減ることはありません。
play-prompt = {$number} 回目：場のカードは {$card}。{$money}。{$offers}？
play-keys-over = n：もう一度 · q：終了
play-keys-count = 入力して Enter · q：やめる
play-keys = {$drill ->
        [yes] ?：表を見る
       *[no] ?：ヒントを見る
    }{$stakes ->
        [yes] {" "}· + -：賭け金を変える
       *[no] {""}
    } · q：やめる

## What happened

play-last-hand = {$shown} で{$action}を選び、{$turned} が出ました。{$outcome}{$profit ->
        [none] です。
       *[other] です（{$profit}）。
    }
play-cashed-out = キャッシュアウトしました。
play-shuffled = カードをシャッフルしました。
play-agent-chose = {$done ->
        [yes] {$action}を選び、終了
       *[no] {$action}を選択
    }
play-agent-line = エージェントは{$chose}。{$money}。
play-not-allowed = {$call}は、今は選べません。
follow-no-card-yet = 表になっているカードがないため、{$call}は選べません。最初のカードだけを入力してください。
follow-needs-card = {$call}の後に出たカードがありません。h K のように、同じ行に続けて入力してください。
follow-needs-stake = 残高の計算には賭け金が必要です。このゲームの賭け金は {$stakes} です。{$example} K のように、行動の直後に書いてください。
follow-stake-or-card = {$number} が賭け金かカードか分かりません。賭け金なら、{$as_stake} のように行動に続けて書いてください。カードなら、{$as_card} のように賭け金も書いてください。
follow-has-no-stake = {$call}に賭け金はありません。カードとの間に空白を入れてください。
follow-pot-rides = ストリークではポットの全額を賭けるため、金額は指定できません。{$example} K のように、行動だけを書いてください。
follow-stake-is-no-amount = 賭け金を {$stake} にはできません。0 より大きい額を書いてください。賭けなかったときは、カードの前に skip と書いてください。
follow-stake-above-balance = 賭け金 {$stake} が残高 {$balance} を超えています。金額を確かめるか、undo で前の勝負を取り消してください。
follow-hand = {$outcome ->
        [win] {$action}は当たりでした。
        [loss] {$action}ははずれでした。
       *[push] {$action}は引き分けで、増減はありません。
    }
follow-skipped = この勝負はスキップしました。
follow-balance = 残高は {$balance} です。
follow-new-game = 新しいゲームを始めます。
follow-undone = 直前の入力を取り消しました。
follow-lost = {$wins} 勝でゲーム終了です。
follow-paid = {$wins} 勝で、受取額は {$pot} です。
follow-paid-times = {$wins} 勝で、受取額は入力を始めた時点のポットの {$times} 倍です。
follow-reached = {$wins} 勝を達成しました。
follow-bust = 次の賭け金に足りないため、破産です。続けると、元手 {$bankroll} で新しいセッションを始めます。
follow-balance-goal = 目標額に届きました。続けると、元手 {$bankroll} で新しいセッションを始めます。
follow-out-of-hands = {$hands} 回の勝負を終え、セッションは終了です。続けると、元手 {$bankroll} で新しいセッションを始めます。
play-cash-out-needs-win = キャッシュアウトできるのは、1 回以上勝った後です。
play-not-in-game = このゲームに{$call}はありません。
play-unknown-key = そのキーは、ここでは使えません。
play-unknown-call = {$text} は予想として読めないため、何も賭けていません。上の英字か、ヒントなら ?、やめるなら q を入力してください。
play-wrong-stake = 今は {$stake} は賭けられません。{$stakes} にしてください。

## Practice at counting

drill-tags = 点数は、{$tags} です。{$true_count}
drill-tag = {$ranks} が {$tag}
drill-no-tags = 点数はすべて 0 です。
drill-question = この {$card} を含めたカウント値はいくつですか。
drill-correction = トゥルーカウントは {$count} なので、表では{$action}です。
drill-type-a-number = カウント値を、3 や -2 のように入力してください。
drill-right = 正解です。カウント値は {$count} です。
drill-wrong = 違います。カウント値は {$count} です。この値から続けてください。
drill-calls = 予想
drill-calls-note = 表のとおりだった回数
drill-counts = カウント値
drill-counts-note = 正解した回数
drill-score = {$right} / {$all}

## The review

review-bust = 破産しました
review-goal = 目標額に達しました
review-over = ゲーム終了です
review-out-of-cards = カードがなくなり、ポットが払い戻されました
review-longest = 最大の連勝数に達し、払い戻されました
review-capped = ポットが上限に達し、払い戻されました
review-missed = 予想が外れてポットを失いました
review-cashed-out = ポットを受け取りました
review-stopped = 途中でやめました
review-ending = {$ending}（勝負 {$hands} 回、乱数の種 {$seed}）。
review-par = 最適なプレイ
review-par-note = {$bankroll ->
        [yes] 同じ賭け金で最善を尽くした場合の期待損益
       *[no] 同じカードで最善を尽くした場合の期待損益
    }
review-skill = 誤りによる損失
review-no-mistakes = すべて最善の選択
review-mistakes = {$calls} 回のうち、誤りは {$mistakes} 回
review-unjudged = {$calls} 回は判定できず
review-overbets = 元手に対して大きすぎる賭けは {$bets} 回
review-luck = 運
review-luck-note = カードの出方による分
review-result = あなたの損益
review-same-cards = 同じカードでの損益
review-total = 合計
review-deals = {$deals} {$unit}の合計
