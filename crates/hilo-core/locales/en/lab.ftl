## The frame of every page

lab-language = English
lab-page-learn = Learn
lab-page-lessons = Lessons
lab-page-play = Play
lab-page-design = Design
lab-stop = Stop
lab-working = Working…
lab-estimate = ≈ marks an estimate from a sample, and ± its standard error.
lab-problem = Problem: {$cause}
lab-browser-error = the browser reported an error ({$cause}). Try again, or use a smaller game.
lab-no-game = no game is under way. Deal again.
lab-file-too-large = {$name} is larger than the {$most} MB that the lab can open.
lab-too-many-situations = counting cards in this game gives {$count} situations, and the lab can handle {$most}. Use fewer decks.
lab-too-many-values = this agent needs {$count} Q values, and the lab can handle {$most}. Let the agent see less, or use fewer decks.
lab-more-memory = This command can use more memory than a browser:
lab-by-command = This command can do it outside the browser:

## Fields

lab-default = Default
lab-such-as = e.g. {$example}
lab-rules = Rules of the game
lab-rules-changed = Rules of the game ({COUNT($count, "change")})
lab-more-rules = More rules
lab-more-settings = More settings
lab-reset = Reset all settings
lab-hint-alpha = How far each result moves a Q value. 1/n averages all results.
lab-hint-gamma = How much later hands count.
lab-hint-epsilon = How often the agent tries a random call.
lab-hint-observe = What the agent is told. A counter knows how many lower, equal and higher cards are left.
lab-hint-episodes = How many games it learns from. Each starts with a shuffle.
lab-hint-decks = A number, or infinite to put each card back.
lab-hint-mode = In a streak, the winnings ride on the next call.
lab-hint-bankroll = The money that the player starts with.
lab-hint-max_win = As a multiple of the stake.
lab-hint-ladder = The pot after each win, as multiples of the stake.
lab-hint-live_odds = Odds then follow the cards left. 0.97 returns 97%.
lab-hint-tags = What each rank adds to the running count.

## The Learn page

lab-learn-intro = Will the next card be higher or lower? Here an agent learns to bet on that by trial and error. The game can be solved, so you can see exactly how good the agent is while it learns.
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
lab-kept = This is a new agent. The last one, trained for {COUNT($episodes, "episode")}, is kept until this one starts training.
lab-go-back = Go back to it
lab-not-kept = This browser will lose the agent when the page reloads. Save it as a file.
lab-pin = Keep this curve to compare
lab-unpin = Remove
lab-pinned = Kept curve {$number}
lab-default-settings = default settings
lab-was-changed = changed during training
lab-other-game = a different game
lab-try-it = Try it
lab-play-it = Play against the agent
lab-save-agent = Save the agent
lab-open-agent = Open an agent…
lab-as-command = These settings as a command:

## Charts

lab-values = What it believes: Q values
lab-gap = High − Low
lab-values-shown = Values shown
lab-value-key = Q is what the agent expects to earn from here on if it makes this call.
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
lab-cell-q = learned Q
lab-cell-true-q = true Q
lab-cell-updates = updates
lab-cell-means = These are averages over {COUNT($count, "situation")}.
lab-cell-aims = True Q is what the learned Q should converge to. It is for γ = {$gamma}, and for later hands played as well as possible, apart from a random call with probability {$epsilon}.
lab-cell-no-truth = True Q values are not known for these settings.

## One update

lab-step = Episode {$episode}: one update
lab-step-chose = The agent chose {$call}: {$outcome}.
lab-step-next = value of the next situation
lab-step-over = The episode is over, so the target is the reward alone.
lab-step-fitted = The weights are fitted to this target together with others. The charts change when the batch is complete.
lab-step-bug = This is the bug: the update goes to {$call}, which was the call of the previous hand.
lab-step-reaches = The error also updates {COUNT($calls, "earlier call")}.

## The Play page

lab-odds-meaning = Odds include the stake: a win at 1.80 is a profit of 0.80 for each 1 bet.
lab-streak-meaning = The whole pot rides on each call, until you lose or cash out.
lab-one-hand-only = That is for this hand alone, and ignores the risk of going bust.
lab-no-rival = Train an agent on this game, and it will play the same cards beside you.
lab-money = {$who}: {$money ->
        [pot] pot
        [balance] balance
       *[profit] profit
    }
lab-next-card = next
lab-wins-in-a-row = {COUNT($wins, "win")} in a row
lab-offer-odds = pays {$amount}×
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
lab-choose-a-game = Choose a game…
lab-preset-classic = Classic odds
lab-preset-even = Even odds (2×)
lab-preset-generous = The original tutorial's odds
lab-example-premium = Playtech's Hi-Lo Premium uses twelve cards with no tens. Each card is put back, and each hand is paid on its own. The odds come from the game's paytable, which goes by the number of winning cards, from 1 to 10. Left out are a call that eleven cards win, for which that table has no odds, and any other side bets. The ace is taken as high, which changes no figure.
lab-example-stake = Stake's Hilo is the common online game: “higher or same” and “lower or same” at a return of 99%, with infinite decks. Left out are its Skip button and the site's limit on winnings, which {SET("max_skips")} and {SET("max_win")} add. Here a streak ends after 51 cards, and odds are rounded down to 0.01. Source: https://stake.com/blog/how-to-play-hilo-on-stake
lab-example-exchange = In Betfair's Exchange Hi Lo, the computer makes the likelier call through one suit, and people bet on how far it gets. Left out are the market's prices, the commission and the side bets. Fair odds stand in for the prices, so every strategy returns 100%. The hit rate of cashing out after N wins is the chance that the computer's first N calls are right. Source: https://support.betfair.com/app/answers/detail/a_id/268/
lab-example-genie = Playtech's Genie's Hi Lo, in its classic version, allows up to eleven calls on one deck, at 97% of the fair odds. Left out are calls on the colour, and the jackpot version. The real game rounds the pot down to a cent, while this rounds the odds. Source: https://wizardofodds.com/games/genies-hi-lo/
lab-odds = Odds
lab-odds-key = Odds include the stake. Leave a cell empty if that call is not offered. The percentage beside each is its return just after a shuffle, and ! marks an edge for the player.
lab-odds-fixed = Live odds or a ladder set what a win pays, so these odds cannot be edited.
lab-odds-of = {$call} on {$card}
lab-own-table = Use your own table
lab-paste = Paste a table
lab-drop = You can also drop a file on this page: a table (CSV, xlsx, ods and others), rules (.toml) or an agent (.json).
lab-pasted = The pasted table
lab-read = Read the table
lab-open-file = Open a file…
lab-reading = How to read the table
lab-save-rules = Save the rules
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
lesson-caution-question = In a streak the whole pot rides on each call, until the player loses or cashes out (takes the pot and stops). While they learn, both agents act at random three times in ten. Which learns to cash out in more situations?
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
