## What each call offers

play-at-odds = at {$odds}
play-to-pot = to {$pot}
play-take-pot = take {$pot}
play-skips-left = ({$skips} left)
play-hint-wins = wins {$chance}
play-hint-average = avg {$amount}
play-hint-key = {$streak ->
        [yes] avg is the average final payout.
       *[no] avg is the average profit of the bet.
    }
play-best = {$is_decided ->
        [yes] best
       *[no] advised
    }
play-best-at = best at {$stake}
play-kelly-key = The best bet is the one that grows your balance fastest.

## The table

play-question = Will the next card be higher or lower?
play-hand = Hand {$number} of {$all}
play-wins = {$wins} of up to {COUNT($most, "win")}
play-before = before
play-shown = showing
play-you = You
play-agent = The agent
play-pot = Pot {$pot} after {COUNT($wins, "win")}
play-balance = Balance {$amount}
play-profit = Profit {$amount}
play-total = total {$amount} in {COUNT($deals, $unit)}
play-stake = Stake {$stake}
play-cards-left = {COUNT($left, "card")} left
play-cards-shown = {COUNT($shown, "card")} shown, {$left} left
play-counts = Cards left: {$lower} lower, {$equal} equal, {$higher} higher
play-card = Card
play-gone = Gone
play-nothing-gone = Each card is put back, so none is ever gone.
play-prompt = Hand {$number}: {$card}. {$money}. {$offers}?
play-keys-over = n: deal again · q: quit
play-keys-count = type it, then Enter · q: stop
play-keys = {$drill ->
        [yes] ?: show the chart
       *[no] ?: show hints
    }{$stakes ->
        [yes] {" "}· + -: change the stake
       *[no] {""}
    } · q: stop

## What happened

play-last-hand = You chose {$action} on {$shown}, and the next card was {$turned}: {$outcome}{$profit ->
        [none] .
       *[other] , {$profit}.
    }
play-cashed-out = You cashed out.
play-shuffled = The cards are shuffled.
play-agent-chose = {$done ->
        [yes] chose {$action}, and has finished
       *[no] chose {$action}
    }
play-agent-line = The agent {$chose}. {$money}.
play-not-allowed = {$call} is not allowed now.
follow-no-card-yet = no card is showing, so {$call} cannot have been chosen. Type the first card alone.
follow-needs-card = the card that came after {$call} is missing. Put both on one line, as in h K.
follow-needs-stake = the amount of the bet is needed to move the balance. This game has stakes of {$stakes}. Write the amount after the call, as in {$example} K.
follow-stake-or-card = {$number} could be the stake or a card. If it is the stake, join it to the call, as in {$as_stake}. If it is a card, give the stake as well, as in {$as_card}.
follow-has-no-stake = {$call} has no stake. Put a space between it and the card.
follow-pot-rides = in a streak the whole pot rides, so there is no amount to give. Write the call alone, as in {$example} K.
follow-stake-is-no-amount = a bet cannot be {$stake}. Give an amount above 0. If you did not bet, write skip before the card.
follow-stake-above-balance = a bet of {$stake} is more than the balance of {$balance}. Check the amount, or type undo to correct an earlier hand.
follow-hand = {$outcome ->
        [win] {$action} won.
        [loss] {$action} lost.
       *[push] {$action} tied, and neither won nor lost.
    }
follow-skipped = You skipped that hand.
follow-balance = Balance {$balance}.
follow-new-game = A new game begins.
follow-undone = The last entry was taken back.
follow-lost = The game is lost, after {COUNT($wins, "win")}.
follow-paid = You are paid {$pot}, after {COUNT($wins, "win")}.
follow-paid-times = After {COUNT($wins, "win")}, you are paid {$times} times the pot that you had when you joined.
follow-reached = You have reached {COUNT($wins, "win")}.
follow-bust = You are bust: that is too little for another bet. If you go on, a new session begins with {$bankroll}.
follow-balance-goal = You have reached your goal. If you go on, a new session begins with {$bankroll}.
follow-out-of-hands = The session is over after {COUNT($hands, "hand")}. If you go on, a new one begins with {$bankroll}.
play-cash-out-needs-win = You can cash out only after a win.
play-not-in-game = This game has no {$call}.
play-unknown-key = That key does nothing here.
play-unknown-call = {$text} is not a call, so nothing was bet. Type one of the letters above, ? for hints, or q to stop.
play-wrong-stake = You cannot bet {$stake} now. Bet {$stakes}.

## Practice at counting

drill-tags = Count {$tags}. {$true_count}
drill-tag = {$tag} for {$ranks}
drill-no-tags = All tags are 0.
drill-question = What is the running count, including this {$card}?
drill-correction = At a true count of {$count}, the chart says {$action}.
drill-type-a-number = Type the running count, such as 3 or -2.
drill-right = Right: the count is {$count}.
drill-wrong = No, the count is {$count}. Go on from there.
drill-calls = Your calls
drill-calls-note = agreed with the chart
drill-counts = Your counts
drill-counts-note = were right
drill-score = {$right} of {$all}

## The review

review-bust = You are bust
review-goal = You reached the goal
review-over = The game is over
review-out-of-cards = The cards ran out and the pot was paid
review-longest = You won the longest streak and were paid
review-capped = The pot reached its cap and was paid
review-missed = You missed and lost the pot
review-cashed-out = You cashed out
review-stopped = You stopped
review-ending = {$ending} after {COUNT($hands, "hand")} (seed {$seed}).
review-par = Perfect play
review-par-note = {$bankroll ->
        [yes] what the best calls earn on average, at your stakes
       *[no] what the best calls earn on average here
    }
review-skill = Your mistakes
review-no-mistakes = you chose the best call every time
review-mistakes = {COUNT($mistakes, "mistake")} in {COUNT($calls, "call")}
review-unjudged = {$calls} could not be judged
review-overbets = {COUNT($bets, "bet")} too large for your bankroll
review-luck = Your luck
review-luck-note = how the cards fell
review-result = Your result
review-same-cards = on the same cards
review-total = Your total
review-deals = in {COUNT($deals, $unit)}
