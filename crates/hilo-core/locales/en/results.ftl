## The frame of a result

label-game = {"Game:  "}
label-agent = {"Agent: "}
label-play = {"Play:  "}
label-note = {"Note: "}
game-varies = {$game ->
        [none] The rows differ in {$settings}.
       *[other] {$game}. That is the first row; the others differ in {$settings}.
    }
plays-at-random = chooses at random with probability {$epsilon}
page-reproduce = How to reproduce this
page-command = Command
page-made-with = Made with hilo-lab {$version}.
page-rules = Rules
page-learning = Learning settings
page-solved-for = What the solved policy sees
page-given-for = What the supplied policy sees
page-point-at-a-cell = Point at a cell, or tap it, to see its numbers.
chart-logarithmic = {$title} (logarithmic scale)
chart-description = {$y} against {$x}

## Who earns what

standings-title = {$exact ->
        [yes] Expected profit (exact)
       *[no] Expected profit (≈ is not exact)
    }
per-unit = per {$unit}
per-hand = per hand
chance-of-ruin = Chance of going bust
chance-of-goal = Chance of reaching the goal
chance-of-ruin-best-calls = Chance of going bust with the best call on every hand
chance-of-ruin-perfect = Chance of going bust with perfect play
best-by-card = best when seeing only the card
best-by-remaining = best when also seeing the cards left
best-calls = best call on every hand
best-calls-key = The best call on every hand is the one with the highest expected profit on that hand alone. Perfect play also takes the balance and the hands to come into account.

## Many games side by side

sweep-answer = Perfect play does best with {$best}, where it {$most} per episode on average. It does worst with {$worst}, where it {$least}.
sweep-answer-same = Perfect play {$earns} per episode on average, in every game in which it is known.
sweep-answer-unknown = Perfect play is not known in any of these games.
sweep-answer-bounded = Some of these games are too large to solve exactly, so they are not ranked. Perfect play is given by proven bounds.
sweep-key = The table gives the expected profit per episode, which is one game from shuffle to end. It is exact unless it is a range or is marked ≈.
sweep-perfect-per-hand = perfect play, per hand
sweep-ruin-key = The chance of going bust is for perfect play where that is known, and otherwise for the best call on every hand.

## An agent

agent-title = What the agent learned
curve-heading = How it learned
curve-x = episodes of training
curve-y = {$exact ->
        [yes] expected profit per {$unit} (exact)
       *[no] expected profit per {$unit} (estimated)
    }
curve-agent = this agent, without exploring
after-episodes = After {COUNT($episodes, "episode")}
policy-frame = The policy after {COUNT($episodes, "episode")}: {$value}
policy-heading = What the agent chooses
policy-of-agent = The agent
policy-best = The best policy with the same information
policy-best-infinite = For comparison: the best policy with infinite decks
policy-stakes = How much it bets
policy-call = call
policy-rows = Each row is a card that is showing.
policy-is-summary = Each cell stands for several situations, and shows the most common choice among them.
policy-is-of-fresh-shoe = The chart shows only situations just after a shuffle.
policy-has-no-best = The best policy with this information is not known, so no mistakes are marked.
policy-blank = A blank cell cannot come up, or the agent never met it.
policy-stake-mistakes = The right call at the wrong stake also counts as a mistake.
key-calls = {$marks}.
key-mistakes = Mistakes: {$marks}.
key-wrongly = {$cashes_out ->
        [yes] cashed out wrongly
       *[no] chose {$call} wrongly
    }
key-undecided = undecided
key-undecided-mark = ? means that the agent is undecided.
key-mixed = the call differs within the cell
key-mixed-marks = Where the call differs within a cell: {$marks}.
key-boundary = the best call changes here
key-boundary-mark = | marks where the best call changes.
key-small-stake = a pale cell bets less than the largest stake
key-stake-digits = Each digit is the stake.
key-stake-letter = {$letter} bets {$stake}
key-no-bet = A dot means no bet.
tip-card = Card {$card}
tip-agent = Agent: {$action}
tip-best = Best: {$action}
tip-cost = Mistakes here cost {$cost}
tip-visits = Visits: {$visits}
tip-fewest-visits = Visits of the least tried action: {$visits}
visits-title = How often the least tried action was tried (logarithmic scale)

## An agent's Q values and mistakes

q-of = { $preferences ->
        [yes] preference for {$action}
       *[no] Q of {$action}
    }
q-heading = { $preferences ->
        [yes] Its preferences
       *[no] What it believes
    }
q-meaning = { $preferences ->
        [yes] This agent keeps a preference for each action, and no Q values. While it learns, it picks by their softmax. It is graded on the action that it prefers most.
       *[no] Q is the agent's estimate of what an action leads to. The agent takes the action with the highest Q.
    }
q-some-actions = Only the first {COUNT($count, "action")} fit on this page.
q-whole-table = {$front ->
        [command] The whole table is printed by `hilo show` with {SET("csv")}.
       *[other] The method to_frame() gives the whole table.
    }
q-at-column = These are the Q values in the column {$column} of the chart.
q-of-policy = This agent has a probability for each action, and no Q values.
q-untrained = The Q table has not changed since it was made.
q-error-against-true = Its Q values are typically {$error} away (root mean square) from the true ones for γ = {$gamma} and ε = {$epsilon}.
q-error-of-gaps = Its Q values include later hands, so only the gaps between actions can be checked. Those are typically {$error} away (root mean square) from the true gaps.
q-error-of-hand = Its Q values are typically {$error} away (root mean square) from the hand's true expected profit.
q-error-of-streak = Its Q values are typically {$error} away (root mean square) from those of perfect play.
mistakes-heading = Its costliest mistakes
mistakes-unknown = Mistakes cannot be listed, because the best policy with this information is not known.
mistakes-none = It makes no mistake that its information could prevent.
mistakes-cost = It chooses wrongly in {COUNT($count, "situation")}, which costs {$cost} per {$unit}.
mistakes-without-bankroll = That figure ignores the bankroll.
mistakes-more = {$count} more
column-situation = situation
column-chooses = it chooses
column-best = best
column-visits = visits
column-cost = cost per {$unit}
column-action = action
formulas-heading = Its formulas
formulas-meaning = Each Q value is a formula.
formulas-shares = In it, l, e and h are the shares of the cards left that are lower, equal and higher.
formulas-wins = w is the wins so far, as a share of the most that a streak can have.
formulas-balance = b is the balance, as a share of its largest value.
formulas-true = Each true factor is what the call earns or loses if such a card comes next.
formulas-no-true = Here Q also depends on later hands or on changing odds, so there is no true formula to compare it with.
formulas-first-rows = Only the first {$count} are shown.
column-learned = learned
column-true = true

## The arithmetic of an update

trace-hand = #{$number} episode {$episode}, {$situation}: {$played}
trace-turned = {$hand}. The next card was {$card}: {$outcome}.
trace-target = target
trace-reward = reward
trace-growth = growth of the pot
trace-last = target = reward = {$target}, because the episode is over
trace-goes-back = This learner updates after each episode, from the last hand back to the first.
trace-fitted = {$cell} is {$value}. The weights are fitted to this target together with others.
trace-preferences = H is the preference for the call, and π was its chance. The other calls move the opposite way.{$has_baseline ->
        [yes] {" "}The baseline V(s) moves toward the target.
       *[no] {""}
    }
trace-earlier = The error of {$error} also updates {COUNT($calls, "earlier call")}, each in proportion to its trace.

## Risk

risk-heading = How much results vary
risk-title = Profit per {$unit} in {$count} simulated {$unit}s
risk-mean = mean
risk-sd = {$exact ->
        [yes] standard deviation (exact)
       *[no] standard deviation
    }
risk-median = median
risk-middle = middle {$share}% of results
risk-mean-drawdown = largest fall from a peak, on average
risk-deepest-drawdown = largest fall from a peak, at worst
risk-losing = chance of losing money
risk-error-key = The figure after ± is a standard error.
risk-sharper-grade = The agent's grade has a smaller one, because it adds up the expected profit of each call, which takes out most of the luck.
range-link = {" to "}
risk-bin = A profit of about {$profit}: {$share} of {$unit}s
risk-x = profit per {$unit}
risk-y = % of {$unit}s
risk-paths-x = {$streaks ->
        [yes] streaks played
       *[no] hands played
    }
risk-paths-y = {$bankroll ->
        [yes] balance of {$players} simulated players
       *[no] profit of {$players} simulated players
    }

## Advice

advice-headline = {$is_decided ->
        [yes] On {$card}: {$choice}.
       *[no] On {$card}: {$choice}, which has the best proven value.
    }
advice-bet = {$call}, betting {$stake}
advice-only-same = {$is_same ->
        [yes] Same
       *[no] {$action}
    } (only another {$card} wins)
advice-same-is = In this game, that call is named {$action}.
advice-agent-right = The agent chooses {$action}, which is right.
advice-agent-most-profit = The agent chooses {$action}, which has the highest expected profit.
advice-agent-wrong = The agent chooses {$action}, which costs {$cost} on average.
advice-agent-undecided = The agent is undecided, which costs {$cost} on average.
advice-agent-unjudged = {$action ->
        [none] The agent is undecided.
       *[other] The agent chooses {$action}.
    } Without exact values, that choice is not judged.
advice-pot = {$is_assumed ->
        [yes] The amounts here are for a pot of {$pot}, and grow in proportion to it. Give your own with {SET("pot")}.
       *[no] The pot is now {$pot}.
    }
advice-bounded = This streak is too large to solve exactly, so each average is given by proven bounds. A larger {SET("memory")} can prove more.
advice-one-hand = These figures are for this hand alone. {RUN("solve")} gives the chance of going bust over a whole session.
column-odds = odds
column-win-chance = chance of winning
column-expected = expected profit
column-final-payout = average final payout
column-goal-chance = chance of {COUNT($goal, "win")}

## An audit

audit-title = Can this game be beaten?
audit-more = Add {SET("full")} to see every table, such as {$streak ->
        [yes] when to cash out and the chance of each payout
       *[no] worst play and the chance of each payout
    }.
rtp = RTP
hit-rate = hit rate
rtp-key = RTP (return to player) is the share of the money bet that comes back on average. Above 100%, the player has the edge.
hit-rate-key = {$streak ->
        [yes] The hit rate is the chance that a streak pays anything.
       *[no] The hit rate is the share of bets that win.
    }
players-heading = What the best players get back
players-column = Best player who
players-card = sees only the card
players-counter = counts cards
players-perfect = plays perfectly
players-sd = standard deviation per hand (money)
kelly-growth = With ideal (Kelly) bet sizes, a card counter's bankroll typically grows {$growth} per deal. That assumes that any amount, or nothing, may be bet.
bets-heading = Each bet just after a shuffle{$has_edge ->
        [yes] {" "}(! marks an edge for the player)
       *[no] {""}
    }
bets-odds = {$call} odds
bets-wins = {$call} wins
bets-rtp = {$call} RTP
bets-chart-key = The vertical line is 100%. A striped bar goes past it, and so gives the player an edge.
bets-tip = {$call} on {$card}: odds {$odds}, wins {$wins}
bets-some-cards = {$call} (one card in {$every} is shown)
side-bets-heading = Side bets
side-bets-profit = a counter's profit per deal
findings-heading = Problems with the odds
findings-none = No problems were found with the odds of single bets.
findings-more = … and {$count} more.
depth-heading = How many cards the house can deal before a shuffle
depth-x = cards dealt before the shuffle
depth-y = player's edge, in % of the money bet
depth-tip = Shuffling after {$cards} cards: an edge of {$edge}%
depth-counter = a card counter's edge
depth-fair = a fair game
strategies-heading = {$streak ->
        [yes] What one streak pays back
       *[no] What one bet pays back
    }
column-strategy = Strategy
strategies-sd = standard deviation (stakes)
strategies-top = largest win (stakes)
strategies-top-chance = chance of the largest win
strategies-cash-out-key = A player who cashes out after a fixed number of wins makes the likelier call, and never chooses to skip.
cap-heading = What the cap takes off the RTP
cap-without = RTP without the cap
cap-points = percentage points lost
rungs-heading = The ladder, rung by rung
rungs-wins = wins
rungs-pot = pot, in stakes
rungs-chance = best chance of reaching it
rungs-rtp = RTP if cashed out here
rungs-top = The maximum win is {$pot} times the stake, after {COUNT($wins, "win")}. The best chance of reaching it is {$chance}.
rungs-key = Each row is for a player who wants only to reach that rung, and cashes out there.
rungs-top-unsolved = The maximum win is {$pot} times the stake, after {COUNT($wins, "win")}. The best chance of reaching it was not worked out, because that could take too much time or memory.
rungs-some-unsolved = To save time and memory, some chances were not worked out.
rungs-unsolved = Where a rung's chance is not shown, try `hilo chance N` with this game's cards, deal, ties and skips. N is the number of wins. The command may need a higher memory limit, which `--memory` sets.
payouts-heading = The chance of each payout, as a multiple of the stake
band-nothing = nothing
band-under = under {$to}
band-between = {$from} to {$to}
band-from = {$from} up
cash-out-heading = {$infinite ->
        [yes] When to cash out
       *[no] When to cash out, for a player who does not count cards
    }
stage-no-win = no win yet
stage-wins = {$first} to {$last} wins
move-or-else = {$first} / {$other}
cash-out-skip-key = {$skip} / {$call} means: skip, or choose {$call} if you cannot skip. The same goes for any other action after the slash.
cash-out-cap-key = The chart does not depend on the size of the pot, so it may be wrong near the cap.
cash-out-rtp = Playing by this chart has an RTP of {$rtp}.
cash-out-best-rtp = Perfect play has {$rtp}.

## A comparison

comparison-title = {$games ->
        [yes] What is learned in each game
       *[no] Which settings learn best
    }
comparison-cut-short = Only {$done} of {$planned} runs finished.
comparison-shared-rules = Rules that all rows share
comparison-shared-settings = Learning settings that all rows share
comparison-heading = {$games ->
        [yes] Each row beside perfect play of its game
       *[no] Ranking
    }
column-settings = settings
column-mean = mean
column-interval = 95% interval
column-regret = regret
column-exploring = while exploring
column-behind = behind the first
column-mean-per-stake = mean*
column-best-per-stake = perfect play*
column-regret-per-stake = regret*
no-clear-gap = no clear gap
comparison-key = The mean is the expected profit per episode without exploring, averaged over the seeds.
comparison-regret-key = {$best ->
        [none] Regret is how much less that is than perfect play.
       *[other] Regret is how much less that is than perfect play ({$best}).
    }
comparison-exploring-key = “While exploring” is the profit with the random actions that training ended with: those of ε, or of the softmax in policy gradient.
comparison-per-stake-key = Columns marked * are per hand and per smallest stake, or per stake in a streak or with a bankroll.
comparison-level-key = A row marked = is too close to tell apart from the row above (paired by seed, at 95% confidence).
comparison-differences = Other settings that differ
comparison-row = row {$row}: {$settings}
comparison-failed-row = {$label} ({$failed} of {$seeds} runs failed)
comparison-curves-heading = How they learned
comparison-curves-key = Each line is the mean over the seeds, inside a band that shows its 95% interval. At most {$most} groups are drawn.
comparison-curves-y = {$exact ->
        [yes] mean profit per episode (exact)
       *[no] mean profit per episode (estimated)
    }
comparison-curves-caption = Mean profit during training (each digit is a row of the table)
comparison-seeds-heading = The final result of each seed
comparison-seeds-key = Each dot is one run, and the vertical line is the mean. At most {$groups} groups and {$seeds} seeds are drawn.

## A counting system

system-title = A way to count cards
system-how = How to use the chart
system-chart = The chart
system-step-count = Start the running count at 0 after each shuffle, and add the tag of every card that is shown.
system-step-true-count = {$correction ->
        [none] True count = running count × 52 / cards left.
       *[other] True count = (running count {$correction} × cards shown) × 52 / cards left.
    }
system-step-call = Find the card that is showing, and make the call whose condition the true count meets.
system-otherwise-low = Otherwise call Low.
system-otherwise-skip = Otherwise skip.
system-small-stake = Bet {$stake}, unless the chart says to bet more.
system-one-stake = Always bet {$stake}.
column-tag = tag
column-call-if = call {$call} at a true count of
column-raise-if = bet {$stake} on {$call} at a true count of
zone-always = any
zone-never = never
zone-below = below {$to}
zone-from = {$from} or more
zone-between = {$from} or more, below {$to}
system-rule = Call High if the true count is {$zone}.
system-rule-always = Always call High on this card.
system-rule-never = Never call High on this card.
system-this-chart = this chart
system-best-use = best use of this count
