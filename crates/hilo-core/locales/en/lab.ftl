## The frame of every page

lab-language = English
lab-page-learn = Learn
lab-page-lessons = Lessons
lab-page-play = Play
lab-page-design = Design
lab-page-advisor = Advisor
lab-stop = Stop
lab-working = Working…
lab-estimate = ≈ marks a figure that is not exact, and ± the standard error of an estimate.
lab-problem = Problem: {$cause}
lab-browser-error = the browser reported an error ({$cause}). Try again, or use a smaller game.
lab-file-too-large = {$name} is larger than the {$most} MB that the lab can open.
lab-too-many-situations = counting cards in this game gives {$count} situations, and the lab can handle {$most}. Use fewer decks.
lab-too-many-values = this agent needs {$count} Q values, and the lab can handle {$most}. Let the agent see less, or use fewer decks.
lab-more-memory = This command can use more memory than a browser:
lab-by-command = This command can do it outside the browser:
lab-shorten = A shorter streak is easier to solve exactly.
lab-no-worker = the lab cannot start its background worker, so it cannot train, play or check a game. The site's Content-Security-Policy may forbid workers from blob: addresses. Save this page and open it from your disk.
lab-set-to = Set “{$label}” to {$choice}
lab-clear = Clear “{$label}”
lab-link-unknown = The link has {$name}={$text}, which is not known and was left out. The choices are {$known}.
lab-link-no-preset = The link has rules={$text}, which is not a built-in game and was left out. Use classic, even, generous, cliff or gambler.
lab-licences = Licences and third-party notices
lab-recent = Recent
lab-recent-agents = Recent agents
lab-recent-games = Recent games
lab-recent-none = There are none yet.
lab-recent-wrong = Rules with an error in them
lab-recent-agent = Trained for {COUNT($episodes, "episode")} ({$settings}){$profit ->
        [none] {""}
       *[other] , expected profit {$profit}
    }{$is_shown ->
        [yes] {" "}(open now)
       *[no] {""}
    }
lab-recent-note = This browser keeps up to {$most} of each. Agents with very little training are dropped first. Browsers can also clear this list, so save a file of anything that you want to keep.
lab-replaced = Your earlier work was replaced.
lab-removed = The curve was removed.
lab-undo = Undo
lab-close = Close
lab-cancel = Cancel

## Fields

lab-default = Default
lab-such-as = e.g. {$example}
lab-rules = Rules of the game
lab-rules-changed = Rules of the game ({COUNT($count, "change")})
lab-more-rules = More rules
lab-more-settings = More settings
lab-reset = Reset all settings
lab-hint-alpha = How far each result moves a Q value.
lab-hint-alpha-average = Each Q value is the average of all its results.
lab-hint-gamma-0 = Only the present hand counts.
lab-hint-gamma-1 = Later hands count in full.
lab-hint-epsilon-0 = The agent never tries a random call.
lab-hint-epsilon-1 = Every call is random while it learns.
lab-hint-algorithm-sarsa = Learns from the call that it really makes next.
lab-hint-algorithm-q-learning = Learns from the best call that it could make next.
lab-hint-algorithm-expected-sarsa = Learns from the average over the calls that it might make next.
lab-hint-algorithm-double-q = Keeps two tables, so that lucky estimates mislead it less.
lab-hint-algorithm-sarsa-lambda = Passes each error back to earlier calls too.
lab-hint-algorithm-monte-carlo = Waits for the end of an episode, and learns from what it won.
lab-hint-algorithm-lagged-sarsa = Credits each reward to the call before, on purpose.
lab-hint-algorithm-linear-sarsa = Learns a short formula in place of a table.
lab-hint-algorithm-least-squares = Fits a short formula to all its results at once.
lab-hint-algorithm-deep-sarsa = SARSA with a neural network in place of a table.
lab-hint-algorithm-dqn = A neural network that learns from a store of past hands.
lab-hint-algorithm-reinforce = Makes each call likelier by what was won after it.
lab-hint-algorithm-reinforce-baseline = Like REINFORCE, but counts only what was won beyond the usual.
lab-hint-algorithm-actor-critic = Learns preferences, with learned values to judge each call at once.
lab-hint-observe-card = It is told the card that is showing, and nothing of the deck.
lab-hint-observe-remaining = It knows how many cards are left, but not which.
lab-hint-observe-counts = It knows how many lower, equal and higher cards are left.
lab-hint-observe-running-count = It keeps one number: the sum of the tags of the cards so far.
lab-hint-ties-high = An equal card wins for High and loses for Low.
lab-hint-ties-low = An equal card wins for Low and loses for High.
lab-hint-ties-both = An equal card wins for either call.
lab-hint-ties-or-same = An equal card wins, unless that would make a call certain.
lab-hint-ties-lose = An equal card loses for both calls.
lab-hint-ties-push = On an equal card nothing is won or lost.
lab-hint-mode-flat = Each bet is paid on its own.
lab-hint-mode-streak = The winnings ride on the next call.
lab-hint-decks-infinite = Each card is put back, so there is nothing to count.
lab-hint-same_odds = Offers a third call: that the next card is equal.
lab-hint-gamma = How much later hands count.
lab-hint-epsilon = How often the agent tries a random call.
lab-hint-episodes = How many games it learns from. Each starts with a shuffle.
lab-hint-decks = A number, or infinite to put each card back.
lab-hint-bankroll = The money that the player starts with.
lab-hint-max_win = As a multiple of the stake.
lab-hint-ladder = The pot after each win, as multiples of the stake.
lab-hint-live_odds = Odds then follow the cards left. 0.97 returns 97%.
lab-hint-tags = What each rank adds to the running count.
lab-hint-ranks = How many different cards a suit has.
lab-hint-rank_names = The cards from lowest to highest, with commas between.
lab-hint-suits = How many cards of each rank a deck has.
lab-hint-suit_order = Suits decide between equal ranks. Give their initials, lowest first.
lab-hint-ace = Whether the ace is the lowest card or the highest.
lab-hint-deal = Shuffling sooner gives a card counter less to use.
lab-hint-skip = Whether the player may see the next card without a bet.
lab-hint-stake = The amount of each bet.
lab-hint-stakes = The amounts that the player may choose from for each bet.
lab-hint-goal = With a bankroll, play stops at this balance.
lab-hint-max_hands = With a bankroll, play stops after this many hands.
lab-hint-max_streak = A streak ends, and is paid, after this many wins.
lab-hint-max_skips = How many times the player may skip in one game.
lab-hint-odds_step = Live odds are rounded down to a multiple of this. 0 leaves them as they are.
lab-hint-edge = Whether the house takes its share on every call, or once in a streak.
lab-hint-side_bets = Separate bets on the next card, each with its odds.
lab-hint-rtp = The most that the player gets back, as a share of the money bet.
lab-hint-against = The strongest kind of player that the odds must withstand.
lab-hint-ladder_step = Each pot becomes a multiple of this.
lab-hint-min_pot = No rung pays less than this, in stakes.
lab-hint-odds_format = Whether the figures include the stake.
lab-hint-columns = What each column holds, from the left. A dash leaves one out.
lab-hint-sheet = The name of the sheet that has the odds.

## The Learn page

lab-learn-intro = Will the next card be higher or lower? Here an agent learns to bet on that by trial and error. The game can be solved, so you can see exactly how good the agent is while it learns.
lab-about-q = The agent keeps a Q value for each call in each situation: its estimate of what that call earns from there on.{$start ->
        [none] {""}
       *[other] {" "}Every Q value starts at {$start}.
    }
lab-train = Train
lab-pause = Pause
lab-go-on = Continue
lab-train-to = Train to {$episodes}
lab-one-hand = One hand
lab-restart = Start over
lab-full-speed = Full speed
lab-progress = {$done} of {COUNT($all, "episode")}
lab-settings = Settings
lab-live-settings = You can change α, γ and ε during training. Changing the learner, what it sees, the seed or a rule starts a new agent.
lab-kept = This is a new agent. The last one, trained for {COUNT($episodes, "episode")}, is still under Recent.
lab-go-back = Go back to it
lab-not-kept = This browser will lose the agent when the page reloads. Save it as a file.
lab-pin = Keep this curve to compare
lab-unpin = Remove
lab-pins-are-full = To keep another curve, remove one of these first.
lab-pinned = Kept curve {$number}
lab-default-settings = default settings
lab-was-changed = changed during training
lab-other-game = a different game
lab-try-it = Try it
lab-play-it = Play against the agent
lab-save-agent = Save the agent
lab-open-agent = Open an agent…
lab-as-command = These settings as a command:
lab-as-other-command = These settings as a command, which trains another agent than the one shown:
lab-differs = This agent was not trained with just the settings that are shown now. This page's link, and the command, give a different agent.
lab-train-afresh = Train a new one with these settings
lab-was-opened = This agent came from a file. This page's link has its settings, but not what it has learned.
lab-learning-curve = Learning curve
lab-odds-paid = A win multiplies the money that was bet by these odds. So the likelier call is not always the better bet.

## Charts

lab-values = { $preferences ->
        [yes] What it prefers
       *[no] What it believes: Q values
    }
lab-gap = High − Low
lab-values-shown = Values shown
lab-value-key = { $preferences ->
        [yes] The higher its preference, the likelier the agent is to make this call while it learns.
       *[no] Q is what the agent expects to earn from here on if it makes this call.
    }
lab-gap-key = + means that the agent prefers High, and − that it prefers Low.
lab-mistake = {$action}, a mistake
lab-scroll = Scroll for more →
lab-arrow-keys = The arrow keys choose a cell.
lab-curve = Expected profit per {$unit}
lab-greedy = This is what the agent earns on average when it stops exploring and makes the calls that it thinks best.
lab-cell = One cell in detail
lab-cell-choose = Choose any cell of a chart to see its values, and why the best call is best.
lab-cell-costliest = Show the costliest mistake
lab-cell-never = This situation cannot come up, or the agent has not met it yet.
lab-cell-q = { $preferences ->
        [yes] preference
       *[no] learned Q
    }
lab-cell-true-q = true Q
lab-cell-updates = updates
lab-cell-means = These are averages over {COUNT($count, "situation")}.
lab-cell-aims = True Q is what the learned Q should converge to. It is for γ = {$gamma}, and for later hands played as well as possible, apart from a random call with probability {$epsilon}.
lab-cell-no-truth = { $preferences ->
        [yes] Preferences have no true values: only the gaps between them matter.
       *[no] True Q values are not known for these settings.
    }

## One update

lab-step = Episode {$episode}: one update
lab-step-chose = The agent chose {$call}{$odds ->
        [none] {""}
       *[other] , at odds of {$odds}
    }: {$outcome}.
lab-step-next = { $is_return ->
        [yes] what the rest of the episode won
       *[no] value of the next situation
    }
lab-step-over = The episode is over, so the target is the reward alone.
lab-step-waits = An episode keeps the settings that it began with, so your change applies from episode {$episode}.
lab-step-fitted = The weights are fitted to this target together with others. The charts change when the batch is complete.
lab-step-bug = This is the bug: the update goes to {$call}, which was the call of the previous hand.
lab-step-reaches = The error also updates {COUNT($calls, "earlier call")}.
lab-step-of-sarsa = The value of the next situation is the Q value of the call that the agent has chosen there.
lab-step-of-q-learning = The value of the next situation is its highest Q value, whichever call is then made.
lab-step-of-expected-sarsa = The value of the next situation is the average of its Q values, each weighted by the chance of that call.
lab-step-of-double-q = There are two tables. One, picked at random, is updated here, and the other supplies the next value. The charts show the mean of the two, so they move half as far.
lab-step-of-sarsa-lambda = The update is that of SARSA, and earlier calls in the episode get a fading share of it.
lab-step-of-monte-carlo = The whole episode has been played. Its hands are now updated backward, from the last to the first.
lab-step-of-linear-sarsa = Q comes from a formula, so an update changes its weights and not one cell.
lab-step-of-least-squares = Q comes from a formula, which is fitted to all the hands so far.
lab-step-of-deep-sarsa = Q comes from a neural network, which learns from several games at once. So one hand need not follow from the last.
lab-step-of-dqn = This hand is replayed: it was drawn at random from a store of past hands, so it does not follow from the last one.
lab-step-of-reinforce = The whole episode has been played. Its hands are now updated backward, from the last to the first.
lab-step-of-reinforce-baseline = The whole episode has been played, and its hands are updated backward. V is what usually follows this situation.
lab-step-of-actor-critic = The critic V judges each call at once, so the agent need not wait for the end of the episode.

## The Play page

lab-odds-meaning = Odds include the stake: a win at 1.80 is a profit of 0.80 for each 1 bet.
lab-streak-meaning = The whole pot rides on each call, until you lose or cash out.
lab-no-rival = Train an agent on this game, and it will play the same cards beside you.
lab-money = {$who}: {$money ->
        [pot] pot
        [balance] balance
       *[profit] profit
    }
lab-next-card = next
lab-wins-in-a-row = {COUNT($wins, "win")} in a row
lab-offer-odds = pays {$amount}×
lab-offer-pot = {$odds}× makes the pot {$amount}
lab-offer-cap = pot goes to its cap of {$amount}
lab-dealing = Dealing…
lab-settled-by = settled the bet
lab-no-side-bets = This game has side bets, which are not offered here.
lab-wrong-cell = Some of the odds on the Design page cannot be read. Correct them first.
lab-wrong-cell-is-unused = Some odds on the Design page cannot be read. The agent plays with the last valid odds in those cells.
lab-offer-rung = pot goes to {$amount}
lab-offer-take = take {$amount}
lab-show-hint = Hint
lab-cards-left = Cards left:
lab-end = Stop here
lab-again = Deal again
lab-keys = Keys: H or ↑ for High, L or ↓ for Low, and the letter on any other button. + and − change the stake, and ? shows the hint.
lab-review-sum = the sum of the three lines above
lab-review-whole-deal = on the same cards, until its own game ended
lab-review-games = in {COUNT($count, "game")}

## The Design page

lab-design-intro = Change the odds or the rules, and see whether a player can beat the game.
lab-start-from = Start from
lab-choose-a-game = Your own game
lab-preset-classic = Classic odds
lab-preset-even = Even odds (2×)
lab-preset-generous = The original tutorial's odds
lab-preset-cliff = The cliff: a ladder of six wins
lab-preset-gambler = The gambler's problem
lab-example-premium = Playtech's Hi-Lo Premium uses twelve cards with no tens. Each card is put back, and each hand is paid on its own. The odds come from the game's paytable, which goes by the number of winning cards, from 1 to 10. Left out are a call that eleven cards win, for which that table has no odds, and any other side bets. The ace is taken as high, which changes no figure.
lab-example-stake = Stake's Hilo is the common online game: “higher or same” and “lower or same” at a return of 99%, with infinite decks. Left out are its Skip button and the site's limit on winnings, which {SET("max_skips")} and {SET("max_win")} add. Here a streak ends after 51 cards, and odds are rounded down to 0.01. Source: https://stake.com/blog/how-to-play-hilo-on-stake
lab-example-exchange = In Betfair's Exchange Hi Lo, the computer makes the likelier call through one suit, and people bet on how far it gets. Left out are the market's prices, the commission and the side bets. Fair odds stand in for the prices, so every strategy returns 100%. The hit rate of cashing out after N wins is the chance that the computer's first N calls are right. Source: https://support.betfair.com/app/answers/detail/a_id/268/
lab-example-genie = Playtech's Genie's Hi Lo, in its classic version, allows up to eleven calls on one deck, at 97% of the fair odds. Left out are calls on the colour, and the jackpot version. The real game rounds the pot down to a cent, while this rounds the odds. Source: https://wizardofodds.com/games/genies-hi-lo/
lab-odds = Odds
lab-odds-key = Odds include the stake. Leave a cell empty if that call is not offered. The percentage beside each is its return just after a shuffle, and ! marks an edge for the player.
lab-odds-live = These are the live odds just after a shuffle. They are worked out on every hand from the cards that are left.
lab-odds-ladder = In this game a ladder sets the pot after each win, in stakes, whatever the card. Fill in the empty box to add a rung, or empty the last rung to remove it.
lab-rung-is-one-number = a rung is one number. Write it without commas, as in 2.5 or 1000.
lab-use-it = Use it
lab-paste-header = card, high, low
lab-reading-this = These settings apply only to this table ({$name}). Changing one reads it again.
lab-reading-next = These settings are for the next table that you read.
lab-inherited = {$name} has only odds, so it keeps the other rules of the game before it ({$rules}).
lab-clear-inherited = Clear these rules
lab-odds-of = {$call} on {$card}
lab-own-table = Use your own table
lab-paste = Paste a table
lab-drop = You can also drop a file on this page: a table (CSV, xlsx, ods and others), rules (.toml) or an agent (.json).
lab-pasted = The pasted table
lab-read = Read the table
lab-open-file = Open a file…
lab-reading = How to read the table
lab-save-rules = Save the rules
lab-save-sheet = Save the sheet
lab-rules-hold = The rules file holds the whole game, with its odds, to open here again or to use with the command.
lab-sheet-holds = The sheet is a CSV file for a spreadsheet. It holds this verdict and every table of figures, but cannot be opened here again.
lab-price-heading = Price the game
lab-price = Set the payouts
lab-train-on-it = Train an agent on it
lab-audit-stopped = The check was stopped.
lab-audit-again = Check again
lab-fix = Set to {$odds}
lab-withdraw = Do not offer it
lab-side-bet = side bet on {$cards}

## The Lessons page

lab-lessons-intro = Make a prediction, and then find out. Each experiment runs in your browser now, with one random seed.
lab-find-out = Find out
lab-right = You were right.
lab-wrong = Not this time.
lab-answer = The answer
lab-open-in-learn = Open in Learn
lab-next-lesson = Next lesson
lab-done = done
lab-lesson-again = Clear this lesson
lab-last-lesson = That was the last lesson. Next, ask a question of your own: change one setting, predict what will happen, and compare the curves.
lab-on-to-learn = Train your own agent
lab-on-to-design = Design your own game

## Lesson 1

lesson-step-title = Does α = 0.1 ever converge?
lesson-step-question = Two agents each play through a million decks. After every hand, the first moves its Q value a tenth of the way toward the latest result (step size α = 0.1). The second takes smaller and smaller steps (α = 1/n). Which plays better in the end?
lesson-step-guess-0 = α = 0.1, which keeps learning
lesson-step-guess-1 = α = 1/n, which slows down
lesson-step-guess-2 = After so much practice, they play equally well
lesson-step-run-0 = α = 0.1
lesson-step-run-1 = α = 1/n
lesson-step-why = The expected profit per deck ends at {$first} with α = 0.1, and at {$second} with 1/n. The best possible with this information is {$best}. With a fixed step size, Q reflects only the last ten or twenty results, however long the agent trains. On many cards the luck in those few results outweighs the gap between High and Low, so the agent keeps changing its mind. With 1/n, Q is the average of all results, and the luck cancels out.

## Lesson 2

lesson-counting-title = Does counting cards pay?
lesson-counting-question = At these odds, choosing by a coin flip loses money. One agent sees the card and the number of cards left. The other also knows how many of those are lower, equal and higher. Which of them learns to make a profit?
lesson-counting-guess-0 = Neither, because the house always wins
lesson-counting-guess-1 = Only the one that counts cards
lesson-counting-guess-2 = Both
lesson-counting-run-0 = Sees the number of cards left
lesson-counting-run-1 = Counts cards
lesson-counting-why = The first agent's expected profit is {$first} per deck. It could do no better than {$best}, because the number of cards left says nothing about the next card. The counter's is {$second}. The odds stay fixed while the chances change, so the counter changes its call when the remaining cards lean one way. That is the border in each row of its chart. What an agent sees limits what any learner can reach.

## Lesson 3

lesson-bugs-title = A program with bugs
lesson-bugs-question = A program has two bugs. It pays each call at the other call's odds, and adds the stake on top. It also credits each reward to the call of the previous hand. How does its agent do after training?
lesson-bugs-guess-0 = It loses money
lesson-bugs-guess-1 = It makes a profit, and more than a coin flip does
lesson-bugs-guess-2 = It makes a profit, but no more than a coin flip does
lesson-bugs-run-0 = Credits the wrong call
lesson-bugs-run-1 = Correct SARSA, at the same odds
lesson-bugs-why = Its expected profit is {$first} per deck, which looks like success. But at these odds a coin flip gets {$chance}, and SARSA without the second bug gets {$second}. The profit comes from the odds, and not from learning. Always compare a result with chance.

## Lesson 4

lesson-caution-title = SARSA or Q-learning: which is more cautious?
lesson-caution-question = In a streak the whole pot rides on each call, until the player loses or cashes out (takes the pot and stops). While they learn, both agents act at random half of the time. Which learns to cash out in more situations?
lesson-caution-guess-0 = SARSA
lesson-caution-guess-1 = Q-learning
lesson-caution-guess-2 = They cash out equally often
lesson-caution-run-0 = SARSA
lesson-caution-run-1 = Q-learning
lesson-caution-why = SARSA cashes out in {$first} cells of its chart: {$first_right} marked $, and {$first_wrong} marked C, where perfect play would go on. Q-learning cashes out in {$second}: {$second_right} marked $, and {$second_wrong} marked C. SARSA is on-policy: it learns the value of playing on as it really plays, random calls included, so playing on looks dangerous. Q-learning is off-policy: it learns the value of playing on without any such slip. In a game where no call affects later hands, the two do not differ in this way.

## Lesson 5

lesson-formula-title = What a linear learner's formula means
lesson-formula-question = A linear learner values a call with a formula. It multiplies the shares of lower, equal and higher cards left by a factor each, and adds the results. It is never told the odds. High on a 7 pays 1.80, including the stake. For that call, what factor will it learn for the share of higher cards?
lesson-formula-guess-0 = About 0.5, the chance of winning
lesson-formula-guess-1 = About 0.8, the profit from a win
lesson-formula-guess-2 = About 1.8, the odds
lesson-formula-run-0 = Least squares
lesson-formula-run-1 = A table that counts cards
lesson-formula-why = It learned {$factor}. An expected profit is the sum of each chance times its profit. So the factors converge to the profit where the call wins, and to −1 where it loses: the learner has found the odds by playing. With so few numbers to learn, it reaches an expected profit of {$first} per deck after 10,000 decks, when a table has reached only {$second}.

## Lesson 6

lesson-network-title = How a neural network generalises
lesson-network-question = An agent that counts cards can meet about 20,000 situations with one deck. A table learns each of them separately, while a neural network learns them all with the same weights. Both get only 1,000 decks of practice. Which plays better?
lesson-network-guess-0 = The network
lesson-network-guess-1 = The table
lesson-network-guess-2 = They play equally well
lesson-network-run-0 = A neural network
lesson-network-run-1 = A table
lesson-network-why = The expected profit per deck is {$first} for the network and {$second} for the table, and the best possible is {$best}. In 51,000 hands the table has met many situations only once or never, so it is often guessing. The network assumes that similar situations have similar values, and draws one border in each row, with Low on its left and High on its right. That is called generalisation.

## Lesson 7

lesson-baseline-title = What does a baseline do?
lesson-baseline-question = REINFORCE learns no values. It makes each call likelier in proportion to all that was won after it. Here the odds are so generous that almost every deck ends in a large profit. A second agent first takes off what it usually wins, which is called a baseline. On average, the two make the same updates. Which plays better after 3,000 decks?
lesson-baseline-guess-0 = Plain REINFORCE, whose steps are larger
lesson-baseline-guess-1 = The one with a baseline
lesson-baseline-guess-2 = They play equally well
lesson-baseline-run-0 = REINFORCE
lesson-baseline-run-1 = With a baseline
lesson-baseline-why = The expected profit per deck is {$first} without a baseline and {$second} with one, and the best possible is {$best}. When every result is large and positive, every call is strengthened, the bad ones only a little less. Early luck can then make one call so likely that the other is hardly tried again. With a baseline, a call is strengthened only if things went better than usual, so there is far less noise.

## The Advisor

lab-advisor-intro = Are you in the middle of a game of higher or lower? Choose it, and tap each card as it comes. The page tells you the best call.
lab-advisor-change = Change the game
lab-advisor-start = Start
lab-mini-double-up = Double-up
lab-mini-double-up-about = The ace is high, the pot doubles with each win, and after a tie you call again. You can cash out, and it ends at 6 wins.
lab-mini-ten-in-a-row = Ten in a row
lab-mini-ten-in-a-row-about = The ace is low, and a tie wins. Ten right calls win the prize.
lab-mini-pub = Pub game
lab-mini-pub-about = The ace is high, and a tie loses. Four right calls win the prize, and you may swap one card.
lab-mini-own = Your own game
lab-mini-own-about = Set it up by answering six questions.
lab-mini-other = The game from the Design page
lab-mini-linked = Another game
lab-ask-ace = Is the ace high?
lab-ask-ace-high = Yes, it is above the king
lab-ask-ace-low = No, it is below the 2
lab-ask-ties = What does a tie do?
lab-ask-ties-both = I win
lab-ask-ties-push = Nothing, and I call again
lab-ask-ties-lose = I lose
lab-ask-ties-high = It counts as higher
lab-ask-ties-low = It counts as lower
lab-ask-decks = Are the cards put back?
lab-ask-decks-1 = No, one deck is dealt
lab-ask-decks-infinite = Yes, so any card can come next
lab-ask-wins = How many wins end the game?
lab-ask-swaps = How many times may you swap the card?
lab-ask-pot = Does the pot double with each win?
lab-ask-pot-doubles = Yes, and I can cash out
lab-ask-pot-prize = No, there is one prize at the end
lab-aim-payout = Playing for the highest average payout.
lab-aim-goal = Playing for the best chance of {COUNT($goal, "win")}.
lab-aim-profit = Playing for each hand's highest expected profit.
lab-aim-growth = Playing for the fastest growth of the balance, which can mean a safer bet than the most profitable one.
lab-aim-at-payout = Play for the payout
lab-aim-at-goal = Play for {COUNT($goal, "win")}
lab-advisor-first-card = Tap the first card.
lab-advisor-showing = Tap the card that is showing.
lab-not-counted = That was not counted: {$cause}
lab-double-tap = A double tap counts once. Tap again if you meant two.
lab-no-such-key = {$typed} is not a card here. Type a name that is on a key.
lab-advisor-entered = Entered so far
lab-advisor-join = Join mid-game
lab-join-mark = joined
lab-join-wins = How many wins do you have so far?
lab-join-skips = How many swaps or skips are left?
lab-join-pot = What is the pot now?
lab-join-seen = Which cards have gone, apart from the one that is showing? Leave out any that you do not remember.
lab-advisor-next-game = To play again, tap the first card.
lab-advisor-swap = Swap
lab-advisor-swaps = {COUNT($skips, "swap")} left
lab-advisor-wins = { $goal ->
        [none] {COUNT($wins, "win")}
       *[other] {$wins} of {COUNT($goal, "win")}
    }
lab-advisor-pot = pot {$pot}
lab-advisor-did = Not as advised? Tap what you did
lab-advisor-payout = average payout
lab-advisor-keys = The card that came
lab-advisor-new = New game
lab-advisor-shuffle = Deck shuffled
lab-advisor-help = A card that you tap counts as coming after the action whose row is highlighted. If you did something else, tap its row first.
lab-advisor-typing = Keys: type a card, such as 7, 10 or K. H and L choose High and Low, S swaps or skips, C cashes out, and Backspace undoes.
lab-advisor-payout-key = The average payout is what you end with if you go on playing for the payout. When you cash out, tap that row.
lab-advisor-goal-key = The chance of {$goal} wins is for a player who aims at them and never cashes out.
lab-advisor-cards-key = Each key shows how many of that card are left. “Deck shuffled” puts the other cards back, and the game goes on. “New game” starts again from the beginning, with a full deck.
lab-advisor-estimate = This game is too large to solve exactly here, so a figure marked ≈ or ≥ is given by proven bounds.
lab-advisor-refining = A figure marked ≈ or ≥ is given by proven bounds. Closer ones are being worked out.
lab-advisor-bounds = For the advised action, the true figure is {$bounds}.
