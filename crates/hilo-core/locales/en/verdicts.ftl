## What a player earns, as part of a sentence

earns = earns {$amount}
loses = loses {$amount}
earns-nothing = earns nothing
earns-unclear = ends at {$value}
earns-bounded = has a profit of {$value}
about = {$error ->
        [none] about {$amount}
       *[other] about {$amount} (± {$error})
    }
bounds-between = {$low} to {$high}
bounds-at-most = at most {$high}
bounds-at-least = at least {$low}
who-coin-flip = a coin flip
who-random = random play
who-same-view = the best strategy with the same information
who-counter = a card counter
who-perfect = perfect play
who-card = a player who sees only the card
gets-back = {$rtp ->
        [none] never bets
       *[other] gets back {$rtp} of the money bet
    }
gets-back-short = {$rtp ->
        [none] never bets
       *[other] gets back {$rtp}
    }
betting-fixed = At a fixed stake
betting-range = With stakes from {$smallest} to {$largest}

## An agent's grade

agent-earns = The agent {$earns} per {$unit} on average.
rating-worse = That is worse than {$who}, which {$earns}.
rating-no-better = That is no better than {$who}, which {$earns}.
rating-unclear = That is too close to tell apart from {$who}, which {$earns}.
rating-little-better = That is only a little better than {$who}, which {$earns}.
rating-better = That is better than {$who}, which {$earns}.
rating-far-better = That is far better than {$who}, which {$earns}.
best-does-better = The best strategy with the same information does better: it {$earns}.
best-is-near = The best strategy with the same information {$earns}, which is too close to tell apart.
best-is-reached = No strategy with the same information does better.
counter-earns = A player who counts cards {$earns}.
perfect-earns = Perfect play {$earns}.
best-without-memory = Without memory, the best policy with the same observation {$earns}.
agent-goes-bust = The agent's chance of going bust is {$chance}.
costliest-mistake = Its costliest mistake is on {$situation}: it {$is_undecided ->
        [yes] is undecided and sometimes chooses
       *[no] chooses
    } {$taken}, but {$best} is best.

## What to try next

remedy-mend-the-bug = Train the same learner without the bug.
remedy-look-ahead = In this game a discount changes the goal, so let later hands count in full (γ = 1).
remedy-explore = The agent hardly ever tries the calls that it thinks are worse, so let it explore more.
remedy-start-in-scale = The initial Q value is far larger than a win, and outweighs what is learned. Start it smaller.
remedy-average = With a fixed step size α, Q reflects only recent results. A step size of 1/n averages all of them.
remedy-ignore-later-hands = No call affects a later hand, so ignore later hands (γ = 0) and try all calls equally often (ε = 1).
remedy-practise = Rare situations need more practice, so train for longer.
remedy-practise-and-average = Train for longer, with a step size that shrinks as the agent learns (1/n).
remedy-count = Let the agent count cards.
remedy-generalise = Let the agent count cards. A table would need much more practice for that, so use a neural network.
remedy-fit-a-formula = Let the agent count cards. A table would need much more practice for that, while least squares fits one formula to all situations.

## The best play of a game

optimum = Perfect play {$earns} per {$unit} on average.
optimum-without-counting = That takes counting cards: without counting, the best strategy {$earns}.
for-comparison = For comparison, {$who} {$earns}.
best-calls-earn = Perfect play with this bankroll is not known. Making the best call on every hand {$earns} per {$unit} on average, and its chance of going bust is {$ruin}.
perfect-goes-bust = With perfect play, the chance of going bust is {$chance}.
chance-of-run = With perfect play, the chance of {COUNT($calls, "right call")} in a row is {$chance}{$one_in ->
        [none] .
       *[other] , or {$one_in}.
    }
chance-of-more = With perfect play, the chance of reaching {COUNT($goal, "win")}, which takes {$more} more, is {$chance}.
chance-is-bounded = This chance is too much work to find exactly, so it is given by proven bounds.
balanced-earns = These tags do not sum to 0, so their true count needs a correction. The best balanced tags that were found need none: they are {$tags}, and their chart {$earns}{ $gives_up ->
        [none] , which is no less.
       *[other] , which gives up {$gives_up}.
    }
chart-earns = Playing by this chart {$earns} per {$unit} on average. Without counting, the best strategy {$by_card}.
chart-efficiency = The chart captures {$share} of what perfect counting adds.
chart-loses-count-wins = This chart does not beat the game, though the best use of the same count would.
no-count-wins = With these stakes, no way of counting beats this game.
tags-do-not-win = This game cannot be beaten with these tags and stakes.

## Whether a game can be beaten

too-large-to-audit = This streak is too large to solve, so it is not known whether it can be beaten.
safety-beatable = Beatable.
safety-unknown = Not shown to be safe.
safety-must-bet = Safe only if the player has to bet.
safety-at-stakes = {$has_range ->
        [yes] Safe only with this choice of stakes.
       *[no] Safe only at a fixed stake.
    }
safety-safe = Safe for the house.
undecided-audit = This streak is too large to solve, and what is proven does not show whether it can be beaten. Perfect play {$gets}.
beaten-by-perfect-play = This game can be beaten: perfect play {$gets}.
safe-from-perfect-play = This game cannot be beaten: even perfect play {$gets}.
beaten-by-sitting-out = The exception is a player who is allowed to skip every hand and keep the stake. That player earns {$profit} per streak on average.
beaten-by-card = This game can be beaten without counting cards: a player who sees only the card {$gets}.
beaten-by-counting = This game can be beaten by counting cards. A card counter {$gets}. A player who sees only the card {$card_gets}.
safe-from-card = {$betting}, this game cannot be beaten without counting cards: the best such player {$gets}.
safe = {$betting}, this game cannot be beaten: even {$who} {$gets}.
beaten-by-spread = That depends on the stakes. A player who may bet more than {$ratio} times as much on good hands as on bad ones has the edge.
no-good-hand = No hand favours the player, so varying the stake does not help.
cap-takes-nothing = The cap of {$cap} times the stake does not lower that return.
cap-takes = Without the cap of {$cap} times the stake, the return would be {$points} percentage points higher.
loose-bets = Just after a shuffle, the player has the edge on {COUNT($count, "bet")}.
loose-bets-are-outweighed = The bets on the other cards, which must be played too, outweigh that edge.
side-bets-aside = What follows is about the main game alone, without its side bets.
odds-left-out = This leaves out what looks like odds in another part of the paytable file: {$parts}.
left-out-part = the {$is_hidden ->
        [yes] hidden{" "}
       *[no] {""}
    }{$is_row ->
        [yes] row
       *[no] column
    } {$name}
side-bet-beaten = The side bet on {$cards} can be beaten. It returns {$rtp} on average, and a card counter who bets 1 on it whenever it is favourable earns {$is_at_most ->
        [yes] {$profit} per streak, depending on how long the streak lasts.
       *[no] {$profit} per deal.
    }
no-safe-deal = Shuffling earlier does not protect the house: the player has the edge from the first hand.
nothing-to-count = {$betting}, any number of cards can be dealt safely, because infinite decks leave nothing to count.
whole-shoe-is-safe = {$betting}, the house can deal all the cards, and a card counter still has no edge.
safe-deal = {$betting}, a card counter has no edge if the house shuffles after {$cards} cards or fewer.
finding-player-edge = {$call} on {$card} returns {$rtp} at odds of {$odds}. The highest odds that give the player no edge are {$fix}.
finding-cannot-win = {$call} on {$card} cannot win, so it should not be offered.
finding-not-monotonic = {$call} on {$card} wins more often than on {$rarer_card} ({$chance} against {$rarer_chance}), and yet pays more ({$odds}). Odds of {$fix} or less fix the order.
finding-not-mirrored = {$call} on {$card} and {$mirror_call} on {$mirror_card} win equally often, but pay {$odds} and {$mirror_odds}. Check which is meant.

## Odds with a chosen return

priced = {$betting}, {$who} gets back {$rtp} of the money bet at these odds. They are the fair odds multiplied by {$factor} and rounded down. That is the largest factor that keeps the return within {$target}.
priced-by-bounds = The game is too large to solve exactly, so that return is an upper bound, and a slightly larger factor may also do. The true return is {$rtp}.
priced-floor = A paytable has no odds below 1.00, so lower ones are raised to that.
ladder-priced = Perfect play gets back {$rtp} of the money bet on this ladder. It is your ladder multiplied by {$factor} and rounded down. That is the largest factor that keeps the return within {$target}.
priced-below-stake = Note that a win can pay less than the stake: after {COUNT($wins, "win")} the pot is {$pot} times the stake. To prevent that, set {SET("min_pot")} to 1.
priced-raised = Rungs below {$pot} are raised to that.
ladder-step-too-large = rungs are rounded down to a multiple of {$step}, so at an RTP of {$target} every rung would be 0. Give a smaller {SET("ladder_step")}, or raise the target.
min-pot-too-high = with {SET("min_pot")} at {$pot}, perfect play gets back at least {$rtp}, which is above the target. Lower that pot, or raise the target.
counter-gets = A card counter gets back {$rtp}.
card-player-gets = A player who does not count cards gets back {$rtp}.
shuffle-earlier = An earlier shuffle (a shorter deal) leaves less to count, and so allows better odds.
counter-may-get-more = A card counter may get back more, but there are too many cards to work that out.

## A comparison

no-run-finished = No run finished.
runs-failed = {$label ->
        [none] Training
       *[other] With {$label}, training
    } failed on {$failed} of {COUNT($seeds, "seed")}.
failures-not-ranked = The runs that are left are not a fair sample, so their mean may mislead.{$has_others ->
        [yes] {" "}Only the rows in which every run finished are ranked.
       *[no] {""}
    }
only-group = {$seeds ->
        [1] With one seed
       *[other] On average over {$seeds} seeds
    }, the agent {$earns} per {$unit}.
leads = The best result is that of {$label}. On average over {COUNT($seeds, "seed")}, it {$earns} per {$unit}.
different-games = The rows play different games, so their profits cannot be ranked. Each is shown beside perfect play of its own game.
also-differ = The rows also differ in {$settings}.
one-seed = One seed cannot show whether the differences are real, so run more seeds.
clearly-ahead = Compared seed by seed, it is clearly ahead of the next, {$label}, by {$gap}.
level-with = It is too close to tell apart from {$labels}.
level-with-many = It is too close to tell apart from {$count} of the others.

## The best choice on one hand

wins-share = {$ties ->
        [none] wins {$wins} of the time
       *[other] wins {$wins} of the time, ties {$ties} of the time
    }
bet-wins = {$odds ->
        [none] {$action} {$share}.
       *[other] {$action} {$share} and pays {$odds}×.
    }
win-is-capped = A win would raise the pot only to its cap of {$cap}.
worth-per-bet = {$earns} per bet on average
worth-in-a-streak = {$earns} on average
worth-payout = leads to a final payout of {$payout} on average
worth-cash = pays {$pot} now
worth-nothing = neither earns nor loses anything
worth-even = breaks even on average
it-is-worth = This call {$worth}.
action-is-worth = {$action} {$worth}.
next-best = The next best choice is {$action}, which {$worth}.
just-as-good = {$action} is just as good.
may-be-better = {$action} may be better still, since what is proven does not rule that out.
only-choice = No other choice is allowed here.
includes-later-calls = These averages include the later calls, played as well as possible.
changes-in-the-pot = These amounts are changes in the pot, with the best later calls included. Unless a ladder sets the pot, they are for a pot of 1.
no-kelly-bet = No call has an edge, so the Kelly bet (the size that grows a bankroll fastest in the long run) is nothing.
kelly-bet = The Kelly bet (the size that grows a bankroll fastest in the long run) is {$stake} on {$call}, or {$fraction} of your balance. A cautious half of that is {$half}.
kelly-ruin = With the full Kelly bet, the chance of going bust on this hand is {$chance}.
kelly-allowed-stake = Of the stakes that this game allows, {$stake} grows the balance fastest.
kelly-no-allowed-stake = Every stake that this game allows on {$call} is too large for the balance to grow in the long run.
least-harmful-bet = This game has no skip, and a bet of {$stake} on {$call} does the least harm.
richest-bet = {$chance ->
        [none] The highest expected profit comes from {$stake} on {$call}, which cannot make you go bust on this hand.
       *[other] The highest expected profit comes from {$stake} on {$call}, but its chance of making you go bust on this hand is {$chance}.
    }

## Notes on what is estimated or left out

note-not-solved = Perfect play is not known, because {$cause}
note-bounded = Perfect play is too large to solve exactly within the memory limit, so it is given by proven bounds.
unsolved-finite-bankroll = A bankroll can be solved exactly only with infinite decks.
unsolved-balances = The balance can take too many different values in this game to solve it within the memory limit.
unsolved-no-step = The odds and amounts in this game are not multiples of any common step, so its balances cannot be listed. Round the odds to solve it exactly.
unsolved-sees-pot = A policy that sees the pot cannot be graded exactly.
unsolved-too-large = The game is too large to solve exactly.
note-simulated = {$cause} Values marked ≈ are estimated by simulation, the agent's from {COUNT($episodes, "episode")}.
note-agent-bounded = {$cause} The agent's value is given by proven bounds.
note-solution-simulated = {$cause} Values marked ≈ are estimated by simulation.
note-rare-results = The simulation missed some rare, large results, so its mean is unreliable. The error after ± allows for them.
note-memory-by-cost = A policy with memory cannot be graded exactly. Its value is estimated as the value of perfect play, minus the exact cost of its calls in {COUNT($episodes, "episode")}.
note-memory-by-mean = A policy with memory cannot be graded exactly, and the cost of a call is not known in this game. Its value is the mean result of {COUNT($episodes, "episode")}.
note-long-streaks = The error is measured on the sample alone, so it leaves out long streaks that never came up.
note-bankroll-ignored = The bankroll is ignored here, because it does not change what any bet returns.
note-last-hand = The return assumes that a player who has not yet won must bet on the last hand, and cannot skip it to keep the stake.
note-deeper-deals = Dealing more cards before the shuffle may be safe too, but is too large to solve.
note-strategies-missing = These strategies need more than the memory limit, and are left out: {$strategies}.
note-tie-break = For {$strategy}, some choices are equally good. Depending on which are made, the hit rate is anywhere from {$low} to {$high}, and the spread of payouts varies too. The RTP is the same.
note-strategies-bounded = Where a strategy is too large to solve exactly ({$strategies}), its RTP is given by proven bounds. Any other figures in its row are estimates, from a strategy that comes close.
note-sampled = Figures marked ≈ need more than the memory limit to solve exactly. Apart from an RTP without ±, which is proven, they are estimated from a sample.
note-search = These are the best tags from -{$level} to +{$level} that a search found. It does not try every combination.
note-search-balanced = These are the best tags that a search found from -{$level} to {$level}, among those that sum to 0. It does not try every set.
note-search-stopped = The search was stopped early. These are the best tags that it had found.
search-stopped = The search was stopped, and nothing was saved. The best tags so far are {$tags}. Give them with {SET("tags")} to get their chart.
note-tags-turned = The chart uses the opposites of the tags that were given. They tell the same about the cards, and with them a high count means High.
