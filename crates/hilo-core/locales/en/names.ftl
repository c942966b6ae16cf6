## Lists and other joints of a sentence

verbatim = {$text}
link-comma = {", "}
link-or = {" or "}
link-sentence = {" "}
within = {$place}: {$cause}
setting = {SET($name)}
field = {$choice ->
        [none] “{$label}”
       *[other] “{$label}: {$choice}”
    }
one-in = 1 in {$tries}
interrupted = interrupted
wins = {COUNT($count, "win")}
episodes = {COUNT($count, "episode")}
card = card

## Actions and outcomes

call-low = Low
call-high = High
call-same = Same
call-skip = Skip
call-cash_out = Cash out
action-with-stake = {$call} (stake {$stake})
outcome-win = a win
outcome-loss = a loss
outcome-push = nothing won or lost

## What an episode is called

unit-deck = deck
unit-shoe = shoe
unit-deal = deal
unit-streak = streak
unit-session = session

## Players, as a table or a chart names them

player-agent = this agent
player-coin-flip = coin flip
player-random = random play
player-same-view = best possible with the agent's information
player-counter = card counter (perfect play)
player-perfect = perfect play
strategy-best = perfect play
strategy-worst = worst play
strategy-cash-out = cash out after {COUNT($wins, "win")}

## A game in one line

game-decks = {$several ->
        [yes] a shoe of {$decks} decks shuffled together
       *[no] 1 deck
    }
game-infinite = infinite decks (each card is put back)
game-ranks = {$ranks} ranks in {COUNT($suits, "suit")}
game-ace-high = ace high
game-suit-order = suits rank in the order {$order}
game-deal = shuffled after {$cards} cards
game-live-odds = live odds that return {$rtp}
game-edge-once = edge on the first win only
game-odds-step = odds rounded down to {$step}
game-odds-unrounded = odds not rounded
game-ladder = the pot goes {$pots}
game-long-ladder = a ladder of {$wins} pots
game-classic-odds = classic odds
game-even-odds = even odds (2×)
game-custom-odds = custom odds
game-ties-high = ties win for High
game-ties-low = ties win for Low
game-ties-both = ties win
game-ties-or-same = ties win except for High on the lowest card and Low on the highest
game-ties-lose = ties lose
game-ties-push = ties return the stake
game-same = Same pays {$odds}×
game-skips = {$most ->
        [none] skips allowed
       *[other] {COUNT($most, "skip")} allowed
    }
game-stake = stake {$stakes}
game-streak = streaks of up to {COUNT($wins, "win")}
game-tags = counting tags {$tags}
game-cap = pot capped at {$cap} times the stake
game-bankroll = bankroll {$amount}
game-goal = goal {$amount}
game-hands = up to {COUNT($hands, "hand")}

## An agent in one line

sees-card = sees only the card
sees-remaining = sees the card and the number of cards left
sees-counts = sees the card and how many lower, equal and higher cards are left
sees-running-count = sees the card, the running count and the number of cards left
sees-hands-left = sees the card and the number of hands left
sees-streak = knows its wins{$has_skips ->
        [yes] {" "}and skips
       *[no] {""}
    } and {$cards}
sees-balance = knows its balance and {$cards}
agent-solved = the solver's best policy, which {$sees}
agent-given-values = Q values that you supplied, for an agent that {$sees}
agent-given-policy = a policy that you supplied, which {$sees}
agent-trained = {$learning}, trained for {COUNT($episodes, "episode")}
learner = {$algorithm}, {$sees} ({$settings})
learner-layers = hidden layers {$layers}
learner-alpha = step size α {$alpha}
learner-gamma = discount γ {$gamma}
learner-epsilon = exploration ε {$epsilon}
learner-trace-decay = trace decay λ {$decay}
learner-seed = seed {$seed}
schedule = from {$from} to {$to} over {COUNT($episodes, "episode")}
these-settings = these settings

## One situation of a game

situation-remaining = {$card} with {COUNT($left, "card")} left
situation-hands-left = {$card} with {COUNT($left, "hand")} left
situation-running-count = {$card} with count {$count} and {COUNT($left, "card")} left
situation-counts = {$card} with {$lower} lower, {$equal} equal, {$higher} higher
situation-skips = {COUNT($skips, "skip")} left
situation-balance = {$or_more ->
        [yes] balance {COUNT($stakes, "stake")} or more
       *[no] balance {COUNT($stakes, "stake")}
    }

## What the columns of a policy chart measure

axis-none = {""}
axis-hands = hands left
axis-cards = cards left
axis-higher = share of higher cards left, in % (ties left out)
axis-count = true count (running count per 52 cards left)
axis-wins = wins so far
axis-balance = balance, in smallest stakes

## What an update looks ahead to

next-expected-sarsa = expected Q(s′, ·)
next-double-q = the other table's Q(s′, best)
next-monte-carlo = the return from s′
next-dqn = the target network's max Q(s′, ·)

## Long work

task-training = training
task-solving = solving
task-simulating = simulating
task-playing = playing
task-surveying = examining
task-pricing = pricing
task-searching = searching
task-auditing = auditing
task-comparing = comparing
time-left = {$time} left

## Settings, as the lab labels their fields

setting-algorithm = Learner
setting-observe = What the agent sees
setting-alpha = Step size α
setting-gamma = Discount γ
setting-epsilon = Exploration ε
setting-episodes = Episodes
setting-seed = Random seed
setting-initial_q = Initial Q value
setting-trace_decay = Trace decay λ
setting-hidden = Hidden layers
setting-learning_rate = Learning rate
setting-batch_size = Batch size
setting-replay_size = Replay buffer size
setting-target_every = Steps between target updates
setting-decks = Decks
setting-ties = Ties
setting-mode = Way of betting
setting-deal = Cards before a shuffle
setting-ace = Ace
setting-same_odds = Odds for Same
setting-skip = Skipping
setting-stake = Stake
setting-stakes = Choice of stakes
setting-bankroll = Bankroll
setting-goal = Goal
setting-max_hands = Limit on hands
setting-max_streak = Limit on wins
setting-max_skips = Limit on skips
setting-max_win = Cap on the pot
setting-ladder = Ladder of pots
setting-paytable = Paytable
setting-live_odds = Return of live odds
setting-odds_step = Rounding of live odds
setting-edge = House edge of live odds
setting-ladder_step = Round the rungs down to
setting-min_pot = Smallest pot
setting-rtp = Return to player
setting-against = For a player who
setting-ranks = Number of ranks
setting-rank_names = Names of the ranks
setting-suits = Number of suits
setting-suit_order = Order of the suits
setting-side_bets = Side bets
setting-tags = Tags for counting
setting-odds_format = Odds in the table
setting-columns = Columns of the table
setting-sheet = Sheet of the workbook
setting-seen = Cards that have gone
setting-pot = Pot

## The values that a setting can take

choice-algorithm-sarsa = SARSA
choice-algorithm-q-learning = Q-learning
choice-algorithm-expected-sarsa = Expected SARSA
choice-algorithm-double-q = Double Q-learning
choice-algorithm-sarsa-lambda = SARSA(λ)
choice-algorithm-monte-carlo = Monte Carlo
choice-algorithm-lagged-sarsa = SARSA with a bug
choice-algorithm-linear-sarsa = Linear SARSA
choice-algorithm-least-squares = Least squares
choice-algorithm-deep-sarsa = Deep SARSA
choice-algorithm-dqn = DQN
choice-algorithm-reinforce = REINFORCE
choice-algorithm-reinforce-baseline = REINFORCE with a baseline
choice-algorithm-actor-critic = Actor-critic
choice-observe-card = Only the card
choice-observe-remaining = Card and cards left
choice-observe-counts = Card and counts
choice-observe-running-count = Card and running count
choice-ties-high = Win for High
choice-ties-low = Win for Low
choice-ties-both = Win for both
choice-ties-or-same = Win, except on the end cards
choice-ties-lose = Lose
choice-ties-push = Return the stake
choice-mode-flat = Hand by hand
choice-mode-streak = Streak
choice-ace-low = Lowest
choice-ace-high = Highest
choice-edge-each = On every win
choice-edge-once = On the first win only
choice-against-card = does not count cards
choice-against-counts = counts cards
choice-skip-false = Not allowed
choice-skip-true = Allowed
choice-odds_format-decimal = Include the stake
choice-odds_format-net = Exclude the stake
