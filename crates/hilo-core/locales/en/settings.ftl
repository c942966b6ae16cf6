## Values that cannot be read

unknown-value = {$text} is not recognised. {$next_step}
unknown-language = {$text} is not an available language. Use {$known}.
did-you-mean = Did you mean {$name}?
use-one-of = Use one of: {$known}.
unknown-setting = there is no setting {$name} here. {$next_step}
not-a-count = {$text} is not a whole number of 0 or more. Write one such as 2, 100000 or 1e6.
not-a-range = {$text} is not a range. Write one such as {$front ->
        [python] range(1, 6)
       *[other] 1..5
    }, or a single number.
not-a-share = {$text} is not a share. Write one such as 0.97 or 97%.
not-an-integer = {$text} is not a small whole number. Write one such as 1 or -2.
not-a-number = {$text} is not a finite number. Write one such as 0.5.
not-a-switch = {$text} is neither on nor off. Write true or false.
empty-list = the list is empty. Write one such as 1,2,5.
same-is-a-call = Same is a third call, and not a rule for ties. Offer it with {SET("same_odds")}. For calls such as “higher or same”, use {SET("ties", "or-same")}.
not-decks = {$text} is not a number of decks. Write a whole number, or infinite.
empty-schedule = the schedule {$text} lasts 0 episodes. Make its last number 1 or more.
not-a-schedule = {$text} is neither a number nor a schedule. A schedule is FROM:TO:EPISODES, so 1:0.05:50000 goes from 1 to 0.05 over 50,000 episodes.
not-an-inline-table = {$text} is not a table of odds. Write {"{"}high = [...], low = [...]{"}"}, with a number for each rank.
wrong-inline-table = the table of odds cannot be read ({$cause}). Write {"{"}high = [...], low = [...]{"}"}, with a number for each rank.

## Settings that are out of range, or do not go together

out-of-range = {SET($name)} is {$value}, which is out of range. Use a value from {$least} to {$most}.
no-decks = {SET("decks")} is 0, which is out of range. Use 1 or more, or infinite.
too-many-values = {SET($name)} has {COUNT($count, "value")}. Give from 1 to {$most}.
amount-out-of-range = the amount {$value} in {SET($name)} is out of range. Use an amount from {$least} to {$most}.
one-for-each-rank = {SET($name)} has {COUNT($count, "value")}, but the game has {$ranks} ranks. Give one for each rank, lowest first.
tag-out-of-range = the tag {$tag} in {SET("tags")} is out of range. Use tags from -{$most} to {$most}.
stake-twice = {SET("stakes")} lists an amount twice. List each amount once.
ranks-against-table = {SET("ranks")} is {$ranks}, but the paytable has odds for {$rows}. Use {SET("paytable", "even")}, or a table with {$ranks} rows.
too-many-cards = these settings give {$cards} cards in all, and the limit is {$most}. Use fewer ranks, suits or decks, or use {SET("decks", "infinite")}.
ace-needs-13 = {SET("ace")} works only with 13 ranks, and this game has {$ranks}. Leave it out.
wrong-suit-order = {SET("suit_order")} is {$text}. Give each of the four suits once, lowest first, as in cdhs or ♣♦♥♠.
suit-order-needs-4 = {SET("suit_order")} needs 4 suits, but {SET("suits")} is {$suits}. Leave one of them out.
deal-too-long = {SET("deal")} is {$deal}, but there are only {$cards} cards. Deal fewer cards, or add decks.
streak-needs-too-many-cards = this streak could need more than {$most} cards, which is the limit. Shorten it, or say with {SET("deal")} after how many cards it ends.
wrong-rank-names = {SET("rank_names")} must name different cards, lowest first, as in 2,9,J,A.
odds-out-of-range = the odds of {$odds} for {$place} are out of range. Odds include the stake, so use a value from 1 to {$most}.
no-call-offered = the paytable offers no call on any card. Give at least one call odds of 1 or more.
stake-and-stakes = {SET("stake")} and {SET("stakes")} are both set. Keep one: the first is a fixed bet, and the second a list to choose from.
stakes-in-a-streak = {SET("stakes")} does not work with {SET("mode", "streak")}, where one stake rides from hand to hand. Use {SET("stake")}.
needs-setting = {SET($name)} works only together with {SET($needed)}. Set that too, or leave {SET($name)} out.
live-odds-out-of-range = {SET("live_odds")} is {$rtp}, which is out of range. Use a share from 0.01 to 2, such as 0.97 for a return of 97%.
odds-step-out-of-range = {SET("odds_step")} is {$step}, which is out of range. Use 0 for no rounding, or a step from 0.000000001 to {$rtp}.
two-payouts = {SET("live_odds")} and {SET($other)} both say what a win pays. Leave one of them out.
needs-streak = {SET($name)} works only in a streak. Use {SET("mode", "streak")}, or leave {SET($name)} out.
cap-out-of-range = {SET("max_win")} is {$cap}, which is out of range. It is a multiple of the stake, so use more than 1, up to {$most}.
streak-against-ladder = {SET("max_streak")} is {$wins}, but {SET("ladder")} has {COUNT($rungs, "pot")}. The ladder sets the length of a streak, so leave {SET("max_streak")} out.
pot-overflows = after {$wins} wins at odds of {$odds}, the pot would be too large to compute. Set {SET("max_streak")} to {$most} or less.
bankroll-in-a-streak = {SET("bankroll")} does not work with {SET("mode", "streak")}. Leave one of them out.
bankroll-too-small = {SET("bankroll")} is {$bankroll}, which is less than the smallest stake of {$smallest}. Raise the bankroll, or lower the stake.
goal-too-small = {SET("goal")} is {$goal}, which the bankroll of {$bankroll} has already reached. Raise the goal.
balance-overflows = {SET("bankroll")} or {SET("goal")} is more than {$most} times the smallest stake, which is the limit. Raise the stake.
uneven-table = the paytable has odds for {$ranks} ranks under High, but for {$count} under {$call}. Give every rank an entry, with 0 where a call is not offered.
table-odds-out-of-range = the paytable has odds of {$odds} for {$call}. Odds include the stake, so use a value from 1 to {$most}, or 0 for a call that is not offered.
live-odds-too-low = {SET("live_odds")} is so low that no call is offered on any card. Raise it.
not-a-side-bet = {$text} is not a side bet. Write the cards and their odds, as in red=1.95 or J,Q,K=4.2.
side-bet-twice = {$text} is listed twice. List it once.
too-many-side-bets = there are more than {$most} side bets. Give fewer.
colour-needs-even-suits = {$bet} in {SET("side_bets")} needs an even number of suits, but {SET("suits")} is {$suits}. Change one of them.
suit-needs-4 = {$bet} in {SET("side_bets")} needs 4 suits, but {SET("suits")} is {$suits}. Change one of them.
side-bet-card = {$text} in {SET("side_bets")} is not a card of this game. Give red, black, a suit, ranks such as J,Q,K, or a range such as 2-9.
side-bet-downward = the range {$text} in {SET("side_bets")} runs from high to low in this game. Check the range, and {SET("ace")}.
side-bet-rank-twice = {$bet} in {SET("side_bets")} names a rank twice. Name each rank once.
skip-against-max-skips = {SET("skip")} is off, but {SET("max_skips")} allows skips. Leave one of them out.
reading-without-file = {SET($name)} says how to read a paytable file, but no such file is given. Give one with {SET("paytable")}, or leave {SET($name)} out.
ace-against-table = {SET("ace", $set)} disagrees with the paytable ({$file}), whose rows have the ace {$rows}. Leave {SET("ace")} out, or reorder the rows.
header-against-ties = {$file}: the header {$header} says that an equal card does something else than it does with {SET("ties", $ties)}. Use {SET("ties", $fitting)}, or correct the header.
headers-against-ties = {$file}: the headers say that an equal card wins for {$call}, but the game has {SET("ties", $ties)}. Use {SET("ties", $fitting)}.
headers-against-ties-of-both = {$file}: the headers say that an equal card wins for both High and Low, but the game has {SET("ties", $ties)}. Use {SET("ties", "both")} if it always wins. Use {SET("ties", "or-same")} if High on the lowest card and Low on the highest need a different card.

## Learning

live-odds-reveal-counts = {SET("live_odds")} shows which cards are left, so {SET("observe", $observe)} cannot hide them. Use {SET("observe", "counts")}, or {SET("decks", "infinite")}.
running-count-infinite = {SET("observe", "running-count")} has nothing to count with infinite decks. Use a finite number of decks.
running-count-needs-tags = {SET("observe", "running-count")} needs {SET("tags")}, which say what each rank adds to the count. Give one for each rank, or find good ones with {RUN("system")}.
alpha-is-zero = {SET("alpha")} is 0, so nothing would be learned. Use more than 0, or 1/n.
lagged-sarsa-is-limited = {SET("algorithm", "lagged-sarsa")} works only in games with High and Low at one stake, without streaks, skips or a bankroll. Use {SET("algorithm", "sarsa")}, or simplify the game.
average-needs-a-table = {SET("alpha", "1/n")} counts the updates of each cell in a table, and linear SARSA has no table. Give a number, or use {SET("algorithm", "least-squares")}, which averages by itself.
average-needs-values = {SET("alpha", "1/n")} makes a value the average of its results, and {SET("algorithm", $algorithm)} learns preferences and no values. Use a number, such as {SET("alpha", "0.01")}.
learner-sees-counts = {SET("algorithm", $algorithm)} always counts cards, so it cannot take {SET("observe", $observe)}. Leave {SET("observe")} out.
hidden-out-of-range = {SET("hidden")} is out of range. Use 1 to {$layers} layers of 1 to {$units} units each, as in 64,64.
replay-out-of-range = {SET("replay_size")} is {$value}, which is out of range. Use at least {SET("batch_size")}, which is {$least}, and at most {$most}.
at-least-one = {SET($name)} must be 1 or more.
no-table-to-fill = {SET("algorithm", $algorithm)} has no table to fill. Leave {SET("algorithm")} out.
table-needs-numbers = the table needs {$count} finite numbers. Give one for each action in each situation in which a call is made.
too-many-episodes = {SET("episodes")} would bring the agent to {$episodes} episodes, and the limit is {$most}. Train for fewer.
policy-cannot-train = this agent holds a policy but no Q values, so it cannot be trained further. Train a new agent.
table-diverged = training diverged: the Q values are no longer finite. Lower {SET("alpha")} or {SET("trace_decay")}, or shorten the streak.
linear-diverged = training diverged: the weights grew without limit. Lower {SET("alpha")} or {SET("gamma")}. In a streak, a lower limit on wins also helps.
network-diverged = training diverged by episode {$episode}: the network's values grew without limit. Lower {SET("learning_rate")} or {SET("gamma")}, or shorten the streak.
no-such-update = there is no update number {$number}. Updates are counted from 1.
resume-changes-rules = {SET($name)} differs from the saved agent's, and the rules cannot change when training resumes. Leave it out, or train a new agent.
resume-changes-learner = {SET($name)} is {$now}, but the saved agent has {$then}, and this cannot change when training resumes. Leave it out, or train a new agent.

## An agent in a game that it did not train on

agent-does-not-fit = {$cause} Train an agent on these rules.
agent-other-mode = the agent was trained with {SET("mode", $own)}, but this game has {SET("mode", $mode)}.
agent-other-cards = the agent knows {$own} different cards, but this game has {$cards}.
agent-other-stakes = the agent was trained with {COUNT($own, "stake")} to choose from, but {SET("stakes")} gives this game {$stakes}.
agent-needs-bankroll = the agent looks at its balance, but this game has no bankroll.
agent-other-setting = the agent was trained with a different value of {SET($name)}.
agent-cannot-skip = {SET("live_odds")} may offer no call when few cards are left, and the agent never learned to skip.
agent-knows-no-call = the agent knows none of the calls that the paytable offers on {$card}.
agent-other-shoe = what the agent sees ({SET("observe", $observe)}) means one thing with infinite decks and another with finite ones.
agent-table-too-small = the agent's table was made for a smaller game. In it, {$part} goes up to {$known}, and this game needs {$needed}.

## A moment in a game

unknown-card = {$text} is not a card of this game. Its cards run from {$lowest} to {$highest}.
episode-is-over = the episode is over, so there is no call to make. Start a new episode.
action-not-allowed = action {$action} is not allowed now. Choose one that the situation allows.
card-used-up = the card {$card} has come up more often than it can: the game has only {$copies} of them. Check the cards, or add decks.
no-card-left = no card is left to turn: {$dealt} cards have been shown, and the game shuffles after {$deal}. List only the cards since the last shuffle.
too-many-wins = {SET("wins")} is {$wins}, but a streak ends after {COUNT($most, "win")}. Give fewer wins, or raise {SET("max_streak")}.
no-call-here = no call is offered after these cards, so no streak can get here. Check {SET("seen")}.
too-many-skips = {SET("skips")} is {$skips}, but {SET("max_skips")} is only {$most}. Give the number of skips that are left.
pot-is-needed = with {SET("max_win")}, the best call depends on the size of the pot. Give it with {SET("pot")}.
ladder-sets-pot = the ladder sets the pot from the number of wins. Leave {SET("pot")} out.
pot-out-of-range = {SET("pot")} is {$pot}, which is out of range. Give the amount that is at stake now.
pot-at-cap = {SET("pot")} is {$pot}, which has reached {SET("max_win")} and would already be paid. Give a smaller pot, or check {SET("stake")}.
wins-reach-cap = after {COUNT($wins, "win")} the pot has reached {SET("max_win")}, and the streak would already be paid. Give fewer wins.
typed-game-takes-no-calls = this game's cards are typed in, so it takes no calls. Enter the next card.
dealt-game-takes-no-cards = this game deals its own cards. Make a call.
nothing-to-undo = there is nothing to undo. Type a card.
agent-chose-nothing = the agent gave every action a probability of 0. Train it again.

## Questions that do not fit the game

goal-is-reached = {SET("wins")} is {$wins}, so you already have the {COUNT($goal, "win")} that you asked about. Give fewer wins, or ask about a longer run.
calls-do-not-fit-now = the deal has only {COUNT($hands, "hand")} left, so {$calls} calls do not fit. Ask for fewer, or check {SET("seen")}.
no-calls = the number of calls is 0. Ask for 1 or more.
calls-do-not-fit = a deal of {$cards} cards has only {COUNT($hands, "hand")}, so {$calls} calls do not fit. Ask for fewer, or raise {SET("decks")} or {SET("deal")}.
rtp-out-of-range = {SET("rtp")} is {$target}, but it must be above 0 and at most 2. {$next_step}
rtp-as-percent = {$front ->
        [python] Write "{$percent}%" or {$share}.
       *[other] Write {$percent}% or {$share}.
    }
rtp-as-share = Use a share such as 0.97.
streak-priced-against-counts = a streak can be priced only against perfect play, so {SET("against", $against)} does not work. Use {SET("against", "counts")}.
price-with-skips = with unlimited skips, a player bets only when there is an edge, so the odds cannot set the return. Price the game without {SET("skip")}, and then audit it with skips. In a streak, you can limit them with {SET("max_skips")}.
ladder-pays-nothing = the ladder pays nothing, so no factor can change its return. Give {SET("ladder")} the proportions that it should have.
rtp-too-low = {$is_live ->
        [yes] a return of {$target} is too low: the game returns more even with live odds at 0.5. Ask for {$least} or more.
       *[no] a return of {$target} is too low: the game returns more even with all odds at 1.00. Ask for {$least} or more.
    }
stops-out-of-range = {SET("cash_out_after")} is {$range}, but a streak in this game ends after {COUNT($most, "win")}. Give a rising range within 1..{$most}, of at most {$lines} numbers.
system-in-a-streak = counting systems do not work with {SET("mode", "streak")}. {RUN("audit")} shows when to cash out.
system-infinite = {SET("decks", "infinite")} leaves nothing to count. {RUN("audit")} shows whether the game can be beaten in another way.
system-live-odds = {SET("live_odds")} already follows the cards that are left, so a running count adds nothing. {RUN("audit")} shows whether the game can be beaten.
true-q-with-cap = true Q values are not known with {SET("max_win")}, because the reward then depends on the pot, which no agent sees. Leave it out.
true-q-depends-on-policy = with {SET("observe", $observe)}, true Q values depend on the policy here, because the wins or the balance hint at which cards are gone. Use {SET("observe", "counts")}, or {SET("decks", "infinite")}.
true-q-needs-gamma-zero = with a bankroll, or in a streak with finite decks, true Q values are known only for {SET("gamma", "0")}. Use that, or infinite decks and no bankroll.
true-q-needs-remaining = with {SET("observe", $observe)}, true Q values are known here only for {SET("gamma", "0")}. Use that, or {SET("observe", "remaining")}.
oracle-with-bankroll = the value of each action is not known in a game with a bankroll. Leave {SET("bankroll")} out.
oracle-too-large = this streak is too large to solve. Shorten it, or use {SET("decks", "infinite")}.
script-after-start = cards can be given only before the first call of an episode.
script-too-long = {$count} cards were given, but only {$most} are dealt before a shuffle. Give fewer.
mdp-too-large = this game has more than {$most} states, or too many ways between them, to be written out as a table. {$infinite ->
        [yes] Use fewer ranks or a shorter game. In a streak, every pot that can be reached is a state, so lower {SET("max_streak")}.
       *[no] With a finite shoe, every mix of cards that can be left is a state. Use {SET("decks", "infinite")}, fewer ranks, or a shorter game.
    }
mdp-no-observation = no observation of an agent tells all the states of this model apart, so its table cannot become an agent. Grade a policy with model.values() instead.
mdp-table-size = the table needs a finite number for each of {$states} states and {$actions} actions.
mdp-policy-rows = each row of a policy must be probabilities that add up to 1, and that of state {$state} is not.
best-agent-with-cap = with {SET("max_win")}, perfect play depends on the pot, which no agent sees. Leave it out, or ask {RUN("advise")} about one hand at a time.
best-agent-finite-streak = in a streak with finite decks, perfect play depends on every card that is left, which no agent sees. Use {SET("decks", "infinite")}, or ask {RUN("advise")} about one hand at a time.
best-agent-needs-remaining = in this streak the best call depends on the number of hands left, which {SET("observe", $observe)} hides. Use {SET("observe", "remaining")}.
best-agent-with-bankroll = with a bankroll, perfect play depends on the exact balance and the hands left, which no agent sees. Find the best policy without the bankroll, and then grade it with one, using {RUN("eval")}.
policy-is-not-a-function = the policy gave two different answers to the same observation ({$situation}), so it cannot be graded. If it chooses at random, return its probabilities, or grade the greedy policy with {SET("epsilon")}. If it remembers cards, use {SET("observe", "counts")} instead.
policy-wrong-chances = the policy gave the probabilities {$chances} on {$situation}. They must add up to 1, and be 0 for actions that are not allowed.
policy-chances-do-not-add-up = the policy's probabilities do not add up to 1 over the allowed actions. Make them add up.

## Comparisons

vary-is-no-rule = {$name} is a learning setting, so it does not change perfect play. Vary it with {RUN("compare")}.
vary-seed = the seed cannot be varied. Set the number of seeds with {SET("seeds")}, and the first one with {SET("seed")}.
vary-empty = {SET("vary")} has an empty value for {$name}. Give each value that it should take.
vary-value-twice = {$text} is listed twice for {$name}. List each value once.
vary-no-values = {$text} lists no values. Write a setting and its values, as in alpha=0.1,1/n.
vary-backwards = the range {$range} runs backwards. Write {$fix}.
vary-twice = {$name} is varied twice. Give all its values at once.
set-and-varied = {SET($name)} is both set and varied. Leave one of them out.
with-settings = with {$settings}

## Warnings

no-effect = {SET($name)} has no effect on {$what}.
effect-running-count = an agent that does not see the running count
effect-this-question = this question
effect-audit-only = anything but an audit
effect-learners = {$learners}
effect-optimum = perfect play
effect-run = the chance of a run of right calls
effect-price = the odds that are found
given-twice = {SET($name)} is given twice, and the last value is used.
same-odds-only-offer = Here {SET("same_odds")} only makes Same available, and its value is ignored.
same-odds-override = {SET("same_odds")} overrides the paytable's column for Same. Use {SET("same_odds", "none")} to keep the column.
table-gives-only-cards = Here {SET("paytable")} only says which cards and calls there are, and its odds are replaced.
ladder-replaces-odds = The ladder sets what a win pays, so {SET("paytable")} only says which calls are offered.
step-size-is-zero = The step size has fallen to 0, so nothing more will be learned. Give a new one with {SET("alpha")}.
learning-rate-is-low = The learning rate has fallen to the end of its schedule, so little more will be learned. Give a new one with {SET("learning_rate")}.
round-not-finished = This network learns once every {$round} episodes, so it will not have learned anything yet.
