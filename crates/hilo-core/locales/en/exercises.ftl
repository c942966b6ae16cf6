## Checking an answer

check-passed = {$name}: passed. {$details}
check-failed = { $name ->
        [none] Not passed.
       *[other] {$name}: not passed.
    } {$cause}
check-unsure = { $name ->
        [none] Unsure.
       *[other] {$name}: unsure.
    } {$cause}
check-unknown = There is no exercise or algorithm {$name}. The names are {$known}.
check-not-a-function = check() needs a function or the path of a file, and got a {$type}. Pass the function's name, without calling it.
check-no-program = There is no script or notebook {$name}. Give the path of a .py or .ipynb file.
check-too-large = {$name} is larger than {$most} MB. Clear the notebook's outputs, and save it again.
check-also = There is a second mistake too. {$fault}
check-expected = {"  "}Expected: {$sum}
check-got = {"  "}Yours:    {$sum}
check-untried = Action {$action} was taken only where it was greedy.
check-got-as-if = {"  "}Yours:    {$sum}, as if the target were {$target}
check-share-not-greedy = {$got} of your actions were not greedy. With ε = {$epsilon} and {$actions} actions, about {$wanted} should be.
check-share-explored = {$got} of its actions were not greedy.
check-share-without-epsilon = It was given epsilon = 0, and {$got} of its actions were still not greedy.
check-epsilon = Its actions are ε-greedy, with ε = {$epsilon}.
check-softmax = Its actions are drawn from the softmax of its preferences.
check-updates = The {$count} updates that were compared follow the rule, with α = {$alpha}{ $steps ->
        [none] {""}
       *[other] , n = {$steps}
    } and γ = {$gamma}.
check-update-place = They are made here:
    {$place}
check-weights = The {$count} updates that were compared use {$kind} importance sampling, with γ = {$gamma}. { $is_greedy ->
        [yes] The target policy is greedy, and each ratio is 1 over its action's probability.
       *[no] Each action has one ratio, and the mean of the ratios is 1, as it must be.
    }
check-averages = Its values are the means of the returns in {$count} episodes, with γ = {$gamma}.
check-sampling = After {$count} episodes, its values are those of {$kind} importance sampling, with γ = {$gamma}.
check-values = In all {$count} states in play, its values satisfy the Bellman equation with γ = {$gamma}, to within {$error}.{ $has_policy ->
        [yes] {" "}Its policy takes the best action in each.
       *[no] {""}
    }
check-remark = Remark: {$remark}
check-means = After {$count} steps, each of its values is the mean of the rewards of that action.
check-cases = Its result is right in all {$count} random cases.
check-size = It returned {$got} numbers, where {$wanted} are needed.
check-given = It was given {$arguments}.
check-first-learner = If the program trains more than one learner, only the first was checked.
check-share-likeliest = You took the likeliest action {$got} of the time, where about {$wanted} is expected.
check-episodes = It played {$played}, and was asked for {$wanted}.
check-time-limit = It was stopped after {$seconds} seconds.
check-line = {"  "}{ $file ->
        [none] Line
       *[other] {$file},{ $cell ->
            [none] {""}
           *[other] {" "}code cell {$cell},
        } line
    } {$line}{ $code ->
        [none] {""}
       *[other] : {$code}
    }
check-step = At step {$number} of an episode, in state {$state}, action {$action} gave the reward {$reward} and { $ends ->
        [yes] ended the episode.
       *[no] led to state {$following}.
    }
check-state = With your own values for the other states, the equation does not hold in state {$state}.
check-one-action = {"  "}There, action {$action} is worth {$sum}
check-policy = In state {$state} the policy takes action {$action}, and your values make the actions worth {$values}.
check-cells = {"  "}The cell that changed was {$got}, where {$due} was due.
check-parameters = ({$names}). To check a function with other arguments, pass lambda env: f(env, …).
check-table = {"  "}The table is {$table}.
check-unchanged = {"  "}{$cell} did not change.
check-formula-used = {"  "}Your formula:  {$formula}
check-formula-wanted = {"  "}Right formula: {$formula}
check-setting = The update uses {$name} = {$used}, and {$wanted} was meant.
check-default = This call of {$function} leaves γ at its default of {$used}, and the γ at hand is {$wanted}.
check-ratio = {"  "}Its ratio should be {$wanted}, and yours was {$got}.
check-mean-ratio = The mean of your ratios was {$got}, and that of right ones is 1.
check-old-reset = Note that env.reset() returns a pair. Write: state, info = env.reset()
check-own-count = In the check, episodes are shorter and states come in another order. So end the loop when terminated is true, and take the cards left from the observation, rather than counting hands yourself.
check-wide-space = The line has a full-width space (U+3000). Replace it with ordinary spaces.

## Why a verdict is unsure

unsure-own-game = The program made no environment that the check knows: FrozenLake, Taxi, CliffWalking, Blackjack, or one of hilo-lab's. If it deals its own cards, write env = gymnasium.make("hilo_lab:HiLo-v0"). Start each game with (card, left), info = env.reset(), and play each hand with (card, left), reward, over, _, info = env.step(call), where 0 calls Low and 1 calls High.
unsure-no-episodes = The program made an environment, but neither played nor planned in it as this algorithm does. Check that the file calls its training function.
unsure-counts-hands = The program plays on after an episode has ended. That may be right if it plays a set number of hands. {check-own-count}
unsure-no-function = The file has no function named {$name}. For this exercise, only such a function can be checked.
unsure-name-the-exercise = The function takes more than an environment. Name its algorithm, as in check(f, "sarsa"), or pass lambda env: f(env, …).
unsure-crash = The program stopped with an error before enough was seen. Check that it runs on its own, with no arguments and with its packages installed. A function is given a practice game of 11 states and 3 actions. To keep your own game, pass lambda _: train(my_env, …).
unsure-process = { $limit ->
        [time] The check of this program went past its time limit. Give it a longer timeout.
        [memory] The program used over 2 GB of memory, and was stopped. Look for a list or a table that grows without end.
       *[none] The program's process ended before it could be judged. Check that it runs on its own.
    }
unsure-failure = The check itself failed on this program ({$cause}). Please report that, with the program.
unsure-unfinished = The program did not finish within its time limit. Check the conditions that end its loops, or give it a longer timeout.
unsure-no-table = No table was found that the program learns or solves. The check needs a value for each state, or for each state and action, in an array, list, dict or DataFrame. It cannot judge a neural network.
unsure-few-updates = Too few updates were seen. Train on at least 100 episodes in a row, and play each to its end.
unsure-few-choices = The updates are right, but too few actions were seen to check how they are chosen. Train on more episodes.
unsure-other-table = The table {$table} does not have the shape that this algorithm needs. Check without naming an algorithm, to see which one the program carries out.
unsure-other-cells = Cells of {$table} change that do not belong to the steps just taken. That is right with eligibility traces or replay, which the check cannot judge. Otherwise, check the indices in this line.
unsure-no-formula = The updates follow no rule that the check knows, right or wrong. Work one of them out by hand.
unsure-other-formula = The update is not the textbook's, but may be sound, as with rewards of your own. Compare the two formulas.
unsure-branches = Each branch of the update follows the rule, but not with the same α and γ. Compare the update at the end of an episode with the others.
unsure-repeats = The updates are right until a state comes twice in an episode, and then follow no known rule. Work out such an episode by hand.
unsure-shared-count = The step size is 1 over a count that all states share, so the values are not the means of their returns. If you meant a mean, count each cell's own visits.
unsure-long-steps = In episodes of up to 10 steps, the target was always the whole return. That is right only if n is at least 10. Check again with a smaller n.
unsure-alike = The updates also fit {$other}, because the learner so seldom explores. Check again with a larger ε.
unsure-no-exploration = The updates are right, but no action was seen that was not greedy. Unless high starting values are meant to do the exploring, check ε and its decay.
unsure-too-random = The updates are right, but the actions stayed so random that the greedy choice could not be checked. Check that ε decays, or check again with a smaller one.
unsure-exploration = The updates are right, but the learner explores more often than any ε that was found. That is right for a softmax choice, or if it acts at random while no value is above 0. Otherwise, check how it draws its random number.
unsure-unused-epsilon = The updates are right, but the actions are not ε-greedy, and no line that ran uses ε. That is right if you meant to explore in another way, such as softmax or UCB. Otherwise, compare a random number with ε.
unsure-other-gamma = It uses γ = {$used}, but the program also sets γ = {$wanted}. If that was meant for this algorithm, it gets lost on the way. Pass the γ that you mean as an argument, and check again.
unsure-whole-return = Every step is credited with the return of the whole episode. That estimates the right gradient, with more noise than the textbook's return from that step on. Change it if you meant the textbook's.
unsure-no-weights = The updates fit neither ordinary nor weighted importance sampling, nor a known mistake. Work out the last two steps of an episode by hand.
unsure-policies = The returns and the averages are right, but the two policies behind the ratios could not be worked out. Check by hand that each ratio is the target's probability over the behaviour's.
unsure-fixed-sweeps = The sweeps are right, but after the program's {$count} of them the values have not settled. Sweep until they stop changing.
unsure-planner = The values satisfy the Bellman equation for no policy and rewards that the check could find. That may be right with rewards of your own, or a policy that is a function. Keep the policy in a table, or work one state out by hand.
unsure-first-learner = The first learner that the program trains carries out {$other}, and only the first is watched. To check another, call hilo.check(lambda _: train(my_env, …)) in your program.

## Remarks on a right program

remark-relies-on-zero-at-end = The target relies on the final state's values being 0, as the textbook does. In Blackjack, where a final observation is also a state in play, it must test terminated.
remark-ignores-terminated = The sweeps ignore terminated, and rely on a final state leading only to itself with no reward. On Taxi and CliffWalking that would go wrong.
remark-time-limit-as-end = A time limit is treated as the end of the game. When only truncated is true, the target should still use the next state's value.
remark-ignores-truncated = The learner plays on after a time limit. In a game that need not end, it could play for ever.
remark-old-gym = The program is written for the old Gym, whose step gives four values. Gymnasium's gives five, and its reset gives a pair.
remark-own-rewards = The program changes the rewards, and was checked with its own. The best policy for those may differ from the game's.
remark-own-step-size = The step size changes, where the exercise gives a constant alpha.
remark-epsilon-decays = ε decays, where the exercise gives a constant one.
remark-own-table = The function learns in a table of its own, and leaves out the starting values that it is given.
remark-own-parameters = The function has parameters of its own, which were filled in by their names.
remark-baseline = The returns are standardised, or have a baseline taken off. The baseline itself was not checked.
remark-random-behaviour = The learner acts almost wholly at random. That suits an off-policy method here, but would seldom reach a distant reward.

## The mistakes, by their fixed names

fault-not-written = The function is not written yet.
fault-crash = The code raised an error.
fault-timeout = The code did not finish. Look for a loop whose condition never changes, a list of steps that is never emptied, or a table of integers, which drops every fraction.
fault-memory = The code used over 2 GB of memory. Look for a list or a table that grows without end.
fault-syntax-error = The code is not valid Python.
fault-unreadable = The file cannot be read.
fault-wrong-parameters = The function must take these arguments, in this order:
fault-no-result = The function returned None. End it by returning the table.
fault-wrong-shape = The function must return the table that it has worked out, alone or as the first of its results.
fault-wrong-values = The values are not right. The mistake has no name here, so compare the working below.
fault-diverges = The values grow without limit. Check that each outcome is weighted by its probability, and that a sum starts from 0 for each state.
fault-no-reset = The function takes a step before calling env.reset().
fault-steps-past-end = The function takes another step after the episode has ended. Stop when terminated is true, and call env.reset() for each episode.
fault-leaves-episode = The function resets before an episode has ended. Keep stepping until terminated or truncated is true.
fault-wrong-episodes = The function does not play the number of episodes that it is given.
fault-same-seed = Every episode is reset with the same seed, so each would deal the same cards. Give a seed only to the first reset, or to none.
fault-bootstraps-past-end = The update uses the value of the next state even when the episode has ended. After the last step nothing follows, so the target is the reward alone.
fault-no-discount = The discount is missing. Multiply all that comes later by gamma.
fault-no-bootstrap = The target is the reward alone. Add gamma times the value of the next state.
fault-discounts-the-reward = The present reward is discounted too. Only what comes after it is multiplied by gamma.
fault-discounts-from-start = Rewards are discounted from the start of the episode. Count the steps from the state that is being updated.
fault-bootstraps-from-same-state = The target uses the value of the state that was just left. It needs that of the next state.
fault-sarsa-target = The target uses the value of one sampled next action. That is SARSA's target.
fault-q-learning-target = The target uses the highest value in the next state. That is Q-learning's target.
fault-expected-sarsa-target = The target averages the next state's values under the ε-greedy policy. That is Expected SARSA's target.
fault-mean-target = The target uses the plain mean of the next state's values, as if every action were equally likely.
fault-same-action-target = The target looks up the action that was just taken in the next state. That need not be the action which follows.
fault-td-prediction-target = The target stands on the table's value of the next state. That is TD prediction. Monte Carlo uses the rewards that really followed.
fault-mc-prediction-target = The target is the whole return. That is Monte Carlo. TD uses one reward and the table's value of the next state.
fault-reward-in-place-of-return = Each step is credited with its own reward alone. It needs the return: that reward plus all later ones, discounted.
fault-return-of-whole-episode = Every step is credited with the return of the whole episode. Leave out the rewards that came before the step.
fault-return-of-earlier-rewards = The return adds up the rewards before each step, and not those after it. Go through the episode backward.
fault-wrong-sign = The update moves the wrong way. Check its sign.
fault-no-step-size = The update takes a full step, so each value is only its last target. Multiply the step by alpha.
fault-no-old-value = The update adds alpha times the target. It must add alpha times the difference between the target and the old value.
fault-wrong-cell = The update goes to the wrong cell. It belongs to the state in which the action was taken, and to that very action. Look for a variable that moves on too early or too late.
fault-state-never-advances = Only the episode's first state is ever updated. After each step, set the state to the next state.
fault-action-never-advances = The first action is repeated for the whole episode. After each step, set the action to the next action.
fault-action-drawn-again = The action in the target is not the one that is then played. SARSA draws the next action once, and uses it for both.
fault-skips-last-step = The episode's last step is never learned from. Update before you leave the loop.
fault-learns-nothing = The table that is returned has not changed. Check that you update it, and return the one that you updated.
fault-no-exploration = The updates are right, but the learner never explores. With probability epsilon, take a random action.
fault-inverted-exploration = The updates are right, but exploration is the wrong way round. Epsilon is the probability of a random action, and not of the greedy one.
fault-never-greedy = The updates are right, but the actions do not follow the table. With probability 1 − epsilon, take the action with the highest value in the present state.
fault-wrong-exploration = The updates are right, but the learner does not explore as often as epsilon says. Compare a uniform random number with epsilon, and otherwise choose from the latest values of the present state.
fault-explores-some-actions = The updates are right, but one action is never tried at random. Draw from all the actions, including the last.
fault-takes-the-lowest = The function takes the action with the lowest value, where it needs the highest.
fault-ignores-the-policy = The function does not follow the probabilities in policy[state].
fault-ignores-the-behaviour = The actions are not drawn from behaviour[state]. The target policy is never played: it appears only in the ratios.
fault-does-not-sample-softmax = The updates are right, but the actions are not drawn from the softmax of theta[state].
fault-no-softmax-term = The gradient of the log probability lacks its second term. It is 1 for the action taken, minus each action's probability.
fault-only-the-action-taken = Only the action that was taken is updated. The others move the opposite way, each in proportion to its probability.
fault-gradient-of-probability = The update uses the gradient of the probability. REINFORCE needs that of its logarithm.
fault-drops-last-reward = An outcome that ends the episode is left out altogether. Its reward still counts.
fault-ignores-probabilities = All outcomes of an action count alike. Weight each by its probability.
fault-keeps-one-outcome = Only one outcome of each action counts. Add them all up, with += in place of =.
fault-keeps-one-action = Only the last action of each state counts. Check that the loop over actions does not overwrite its result.
fault-mean-in-place-of-max = The actions are averaged. Value iteration takes the best one.
fault-max-in-place-of-policy = The best action is taken, as in value iteration. Policy evaluation weights each action by its probability in the policy.
fault-acts-on-old-values = The updates are right, but the actions follow the table as it was at the start. Choose from the table that you update.
fault-acts-on-another-state = The updates are right, but after the first step the actions do not follow the table. Choose each action from the values of the state in which it is played.
fault-wrong-first-action = The updates are right, but an episode's first action is not chosen like the others. Choose it epsilon-greedily too.
fault-argmax-in-place-of-max = The number of the best action is used in place of its value. Use max, and not argmax.
fault-misses-actions = Some actions are left out. Each state has len(P[state]) of them.
fault-max-starts-at-zero = The search for the best value starts from 0, so its result can never be negative. Start from minus infinity.
fault-wrong-step-size = The step size is not alpha. Check that the old value is weighted by 1 − alpha, and the target by alpha, once.
fault-wrong-discount = The discount is not gamma. Check which number multiplies the later value.
fault-gamma-not-passed = The discount is not passed on. Add gamma to this call.
fault-swapped-settings = The step size and the discount have changed places. Check the order of the arguments.
fault-fixed-epsilon = The learner explores with an ε of its own. Use the epsilon that is given.
fault-growing-exploration = The updates are right, but ε grows as training goes on. It should stay as it is, or fall.
fault-never-plays = The environment is reset many times, but steps are taken only in the first episode or none. Set the flag that ends the loop back to False for each episode.
fault-ignores-reset = An episode's first update goes to another state than the one that it starts in. Set the state from what env.reset() returns.
fault-integer-table = A table holds integers, so every fraction of an update is dropped. Make it a table of floats.
fault-forgets-the-table = Every episode starts from the same table, so nothing is kept. Make the table once, before the loop over episodes.
fault-old-steps = Steps of earlier episodes are learned from again. Empty the list of steps at the start of each episode.
fault-updates-whole-row = Every action of the state is updated. Index the table by the action too.
fault-skips-first-step = An episode's first step is never learned from. Check where the loop over steps starts or stops.
fault-skips-last-steps = An episode's last few steps are never learned from. After it ends, go on updating until its last step has had its turn.
fault-skips-steps = Some steps are never learned from. Check the update's indentation, and any condition around it.
fault-skips-episodes = Only episodes with one kind of result are learned from, which biases the values. Learn from all of them.
fault-lowest-target = The target uses the lowest value in the next state. Use max, and not min.
fault-wrong-mask = The target misuses the action mask. Take the highest value among the actions that the next state allows. Multiplying by the mask turns the other values into 0, which beats any negative value.
fault-value-of-another-state = The target takes a value from another row of the table than the next state's. Check the indices of the value that follows gamma.
fault-expectation-weights = The probabilities in the expectation do not add up to 1. Each action has epsilon divided by the number of actions, and the best one has 1 − epsilon more.
fault-expectation-ties = Where actions tie for the best value, each gets the whole of 1 − epsilon, so the probabilities add up to more than 1. Share it among them.
fault-mc-control-target = The target is the whole return, as in Monte Carlo. This algorithm uses the table's value of a later state.
fault-n-step-sarsa-target = The target looks ahead another number of steps than this algorithm should.
fault-bootstrap-discount = The value after n steps is multiplied by gamma. It needs gamma to the power n.
fault-one-table = Only one table is ever updated. Double Q-learning needs two separate ones, and updates either at random.
fault-one-table-target = One table both picks the next action and values it, so the bias of the maximum stays. Pick with the table that is updated, and take the value from the other.
fault-tables-swapped = The other table picks the next action, and the updated one values it. It should be the other way round.
fault-updates-both-tables = Both tables learn from every step, so they are not independent. Update only one, chosen at random.
fault-acts-on-one-table = The updates are right, but the actions follow only one of the two tables. Choose from their sum.
fault-discounts-from-end = The discount is counted from the end of the episode, so late rewards count most. Going backward, use G = reward + gamma × G.
fault-returns-in-reverse = The returns or the rewards are in reverse order, so each step gets that of another. Put the list back in order.
fault-return-of-another-step = The return is off by one step. It must start with the step's own reward.
fault-last-reward-alone = The return is made from the episode's last reward alone. Check that the loop uses each step's own reward, and not a variable left over from play.
fault-return-carried-over = The return goes on from that of the episode before. Set it to 0 for each episode.
fault-last-visit = Where a state comes twice, only its last visit counts. For first visits, skip a step if its state comes earlier in the episode.
fault-first-visit-of-state = Only the first visit to a state counts, even if a later one takes another action. Test for the pair of state and action.
fault-one-return-for-all-visits = Where a state comes twice, both visits get the same return. Keep the returns by step, and not by state.
fault-wrong-on-repeats = The updates go wrong when a state comes twice in an episode. Keep the steps in a list, and not in a dict by state.
fault-wrong-count = The average is divided by the wrong total. It must count exactly the returns that went into this cell, or with weighted importance sampling add up their weights.
fault-weight-sum-late = The step is divided by the sum of the weights before this one is added. Add the weight first.
fault-weight-too-early = A step's own action is put into the weight, or ends the loop, before its value is updated. Update the value first.
fault-weight-too-late = A state's weight lacks the ratio of the action taken there. Multiply by it before the update.
fault-no-weights = Every return has the weight 1, so the values are those of the behaviour policy. Multiply the weight by each step's ratio.
fault-weight-not-multiplied = Each weight is only its own step's ratio. Multiply the weight by the ratio, so that it keeps those of the later steps.
fault-divides-by-zero = Some values are not numbers, because a sum of weights was still 0 when it was divided by. Leave a value as it is while its sum is 0.
fault-no-break = The loop goes on past an action that the greedy target policy would not take. Its ratio is 0, so stop exactly there.
fault-wrong-ratio = The importance ratio is wrong. It is the target policy's probability of the action, divided by the probability that the behaviour policy gave it when it was taken.
fault-skips-zero-weights = Returns of weight 0 are left out of an ordinary average, which makes the values too large in size. Count them too.
fault-gradient-of-another-action = The gradient is that of the likeliest action. It needs that of the action that was taken.
fault-gradient-of-another-state = The gradient uses the probabilities of another step's state. Work them out again for each step.
fault-wrong-gradient = The gradient of the log probability is wrong. It is 1 for the action taken, minus each action's probability.
fault-no-reward = The reward is left out. An outcome is worth its reward plus the discounted value of its next state.
fault-misplaced-bracket = An outcome's probability multiplies only its reward or only its next value. Put a bracket around their sum.
fault-overwrites-outcomes = Where two outcomes lead to the same state, only one counts. Add their probabilities, with += in place of =.
fault-sum-of-actions = The values of all actions are added up. Take the best one, or weight each by its probability in the policy.
fault-policy-not-optimal = The values are those of a policy that can still be improved. Check the improvement step, and repeat until no state's action changes.
fault-policy-not-greedy = The values are right, but the policy does not take the best action in every state.
fault-no-policy-first = The values are right, but the function must return (policy, v), in that order.
fault-fixed-gamma = The discount is a fixed number. Use the gamma that is given.
fault-stops-too-early = The sweeps are right, but they stop before the values have settled. Repeat until no value moves up or down by more than about 1e-8, and compare with a copy of the old values.
fault-wrong-size = The result has the wrong size. Check the shape of each array in the sum.
fault-wrong-steps = The function does not call pull once for each step. If it calls too often, keep the reward in a variable. If too seldom, check the range of the loop and the indentation of return.
fault-wrong-divisor = The mean is divided by the wrong number. Divide by this action's own count, including the present try.
fault-last-reward-as-value = Each value is only its action's last reward. It should be the mean of all of them.
fault-sum-in-place-of-mean = Each value is the sum of its action's rewards, which favours whatever is tried most. Divide by the action's count.
fault-fixed-step-size = The step size is a constant, so recent rewards count most. For the mean, use 1 over the action's count.
fault-unchanged-weights = The weights that are returned have not changed. Return the new ones.
fault-doubled-step = The step is twice as large as it should be. By convention, the factor 2 in the gradient of a square is part of alpha.
fault-no-target = The update never uses the target. The error is the target minus the estimate w @ x.
fault-no-features = The error is not multiplied by x. Each weight moves in proportion to its own feature.
fault-no-dot-product = The estimate is w * x, which is an array. It must be their sum, w @ x.
fault-step-alone = Only the change is returned. Add it to the old weights.
fault-estimate-moves = The estimate is worked out again after each weight has moved. Work out the error once, before the loop.
fault-inverted-ends = The next state's value is added only where the episode has ended. It belongs only where the episode goes on.
fault-wrong-axis = The maximum is not taken within each row of next_q. Use axis=1, since a row holds the actions of one step.

## The stubs

stub-planning = P[state][action] is a list of (probability, next_state, reward, terminated). There are len(P) states, and each has len(P[state]) actions. v has one number for each state.
stub-learning = env is a Gymnasium environment: reset() gives (state, info), and step(action) gives (next_state, reward, terminated, truncated, info). Tables are NumPy arrays, indexed by state and then by action. The table to learn starts with arbitrary values, and with 0 for the final state. rng is a NumPy Generator. Play the given number of episodes, and return the table.
stub-task-policy-evaluation = Work out the value of each state under policy[state, action], by repeating the Bellman update until the values stop changing. Return v.
stub-task-value-iteration = Work out the optimal value of each state, by repeating the Bellman optimality update until the values stop changing. Return v.
stub-task-mc-prediction = Follow policy[state, action]. After each episode, move each visited state's v a share alpha of the way toward the discounted return that followed it.
stub-task-td-prediction = Follow policy[state, action]. After each step, move v[state] a share alpha of the way toward the reward plus the discounted value of the next state.
stub-task-sarsa = Act epsilon-greedily on q. After each step, move q[state, action] toward the reward plus the discounted value of the action that is taken next.
stub-task-q-learning = Act epsilon-greedily on q. After each step, move q[state, action] toward the reward plus the discounted value of the best next action.
stub-task-expected-sarsa = Act epsilon-greedily on q. After each step, move q[state, action] toward the reward plus the discounted mean of the next values under that policy.
stub-task-reinforce = Draw each action from the softmax of theta[state]. After each episode, add to theta[state] alpha times each step's discounted return times the gradient of the log probability of its action.
stub-task-bandit = Take the given number of steps, choosing epsilon-greedily among the actions 0 to actions − 1. pull(action) gives a reward, and rng is a NumPy Generator. Return q, which has the mean reward of each action.
stub-task-policy-iteration = Evaluate a policy and then make it greedy, until no state's action changes. Return (policy, v), where policy has the number of each state's action.
stub-task-mc-control = Act epsilon-greedily on q. After each episode, move q[state, action] of each step a share alpha of the way toward the discounted return that followed it.
stub-task-off-policy-mc = Follow behaviour[state, action], and estimate the values of target[state, action] by ordinary or weighted importance sampling. Each state's v is an average over its own visits.
stub-task-n-step-sarsa = Act epsilon-greedily on q. Move q[state, action] toward the next n discounted rewards plus the discounted value of the action that is taken n steps later.
stub-task-double-q = q holds two tables, q[0] and q[1]. Act epsilon-greedily on their sum. After each step, update one of them at random: it picks the best next action, and the other gives the value of that action.
stub-task-linear-update = Return the weights after one step of size alpha toward the target. w and x are NumPy arrays of the same length, and the estimate is their dot product.
stub-task-dqn-targets = Return Q-learning's target for each step of a batch. rewards and terminated are NumPy arrays with an entry for each step. next_q has a row for each step, with the values of the next state's actions.
stubs-heading = Fill in each function. Run this file to check your answers.
stubs-written = The stubs are in {$name}. Fill them in, and run the file to check them.
stubs-exist = {$name} already exists, and may hold work. Choose another folder.

## Marking

mark-nothing = there is no .py or .ipynb file in {$name}. Give the folder or the zip that holds the hand-ins.
command-mark-other-format = cannot write {$name}: marks are saved as a workbook or as CSV. End the name in .xlsx or .csv. For pages, give --feedback.
mark-no-folder = {$name} is no folder or zip that can be opened. Give the one that holds the hand-ins. For a single program, use check.
mark-is-no-sandbox = Marking the work of {COUNT($count, "student")}. This runs the students' code with your own rights, and is no sandbox.
mark-written = The marks are in {$name}.
mark-old-kept = The earlier marks are kept as {$name}.
mark-feedback-written = The feedback pages are in {$name}.
mark-feedback-place = cannot write the feedback into {$name}, which is a file or holds hand-ins. Give a new folder.
mark-interrupted = Marking was stopped. The results hold only the students who were finished: {$count} of {$total}.
mark-while-loading = A part of the file that this answer may need did not run. {$cause}
mark-lacks-package = The answer uses {$name}, which was neither installed for the marking nor among the files that were handed in.
mark-other-name = There is a function {$name}, but the answer must be named {$wanted}.
mark-defined-twice = {$name} is defined more than once. This one was marked:
    {$place}
mark-process-ended = The process ended while this answer was being checked. Look for a call such as exit().
mark-process-stopped = The hand-in was stopped at its time limit of {$seconds} seconds.
command-mark-not-reached = The time limit came before this answer could be checked. Mark again with a longer --timeout.
mark-left-out = These files were not marked:
mark-to-read = Answers that the check could not decide, and that you need to read by hand: {$count}.
mark-flagged = Students with a flag: {$count}. A flag changes no mark, and short textbook functions are often alike.
mark-common = The most common mistakes, with the number of students who made each:
mark-no-mistakes = No mistake was found in the answers that were checked.
flag-same = {$exercises}: same as {$others}{ $more ->
        [none] {""}
       *[other] {" "}and {$more} more
    }
flag-imports = imports {$name}
flag-internals = imports hilo-lab's internals
left-no-program = It is neither a script nor a notebook.
left-tool = It is hidden, or belongs to a tool such as a virtual environment.
left-link = It is a link or a special file. Put the files themselves in its place.
left-empty = It is empty.
left-unreadable = It cannot be opened. It may be damaged, or have a password.
left-too-large = It is larger than 64 MB. Clear the notebook's outputs, and save it again.
left-large-zip = It, or the zips in it, would take more than the 256 MB that a hand-in has. Unpack it yourself, and mark again.
left-too-deep = It lies inside three other zips. Unpack it yourself, and mark again.
left-too-many = The hand-in has more than 200 scripts and notebooks, or more than 256 MB of them.
left-older = A newer version was handed in.
left-replaced = Another file of the same student was marked in its place. If it is another student's, mark the folder that it is in on its own.
left-unused = It has no answer to the exercises that were marked.
left-interrupted = Marking was stopped before its turn.
mark-is-pass = pass
mark-is-missing = missing
mark-is-unsure = read by hand
mark-is-wrong = not passed
mark-is-timeout = timeout
mark-is-syntax-error = syntax error
mark-is-crash = crash
mark-is-unreadable = unreadable
mark-is-not-written = not written
marks-sheet = Marks
marks-messages-sheet = Messages
marks-files-sheet = Not marked
marks-mistakes-sheet = Common mistakes
marks-column-student = student
marks-column-students = students
marks-column-passed = passed
marks-column-flags = flags
marks-column-file = file
marks-column-exercise = exercise
marks-column-result = result
marks-column-message = message
marks-column-reason = reason
marks-column-mistake = mistake
feedback-title = Feedback for {$name}
feedback-total = Exercises passed: {$count} of {$total}.
feedback-heading = {$exercise}: {$result}
feedback-missing = No function named {$name} was found in your files.
feedback-unsure = The check could not decide, so your teacher needs to read this answer by hand.
