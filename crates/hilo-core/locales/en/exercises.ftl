## Checking an answer

check-passed = {$exercise}: passed.
check-failed = {$exercise}: not passed. {$cause}
check-unknown = There is no exercise {$name}. The exercises are {$known}.
check-not-a-function = check() needs your function itself, and got a {$type}. Pass the function's name, without calling it.
check-also = There is a second mistake too. {$fault}
check-first-step = The first difference is at step {$number} of an episode. In state {$state}, action {$action} gave the reward {$reward} and { $ends ->
        [yes] ended the episode.
       *[no] led to state {$following}.
    }
check-first-cell = The first cell that differs is {$cell}.
check-expected = {"  "}Expected: {$sum}
check-got = {"  "}Yours:    {$sum}
check-untried = Action {$action} was taken only where it was greedy.
check-got-as-if = {"  "}Yours:    {$sum}, as if the target were {$target}
check-first-action = {"  "}There, action 0 is worth {$sum}
check-stray = {"  "}Your function also changed {$cells}, which should stay unchanged.
check-share-not-greedy = {$got} of your actions were not greedy. With epsilon = {$epsilon} and three actions, about {$wanted} should be.
check-share-likeliest = You took the likeliest action {$got} of the time, where about {$wanted} is expected.
check-episodes = It played {$played}, and was asked for {$wanted}.
check-too-many-episodes = It was asked for {$wanted}, and kept on resetting.
check-shape = It returned {$found}, and the shape {$wanted} is needed.
check-time-limit = It was stopped after {$seconds} seconds.
check-line = line {$line}, {$code}
check-old-reset = Note that env.reset() returns a pair. Write: state, info = env.reset()

## The mistakes, by their fixed names

fault-not-written = The function is not written yet.
fault-crash = The code raised an error.
fault-timeout = The code did not finish. Look for a loop whose condition never changes, or for a table of integers, which drops every fraction.
fault-syntax-error = The code is not valid Python.
fault-unreadable = The file cannot be read.
fault-wrong-parameters = The function must take these arguments, in this order:
fault-no-result = The function returned None. End it by returning the table.
fault-wrong-shape = The function must return the table, and nothing else.
fault-wrong-values = The values are not right, and the mistake is not one that this check knows.
fault-wrong-across-episodes = One episode alone comes out right, but many do not. Check that each episode goes on from the table of the last, with the same alpha, and that nothing else is carried over.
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
fault-no-step-size = The update takes a full step, as a step size of 1/n does on a first visit. Multiply it by the alpha that is given.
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
fault-wrong-exploration = The updates are right, but the learner does not explore as often as epsilon says. Use the epsilon that is given, and the latest values of the present state.
fault-explores-some-actions = The updates are right, but one action is never tried at random. Draw from all of env.action_space.n actions.
fault-takes-the-lowest = The function takes the action with the lowest value, where it needs the highest.
fault-ignores-the-policy = The function does not follow the probabilities in policy[state].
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
fault-drops-the-given-table = The function starts from a table of zeros. Start from the table that it is given.
fault-argmax-in-place-of-max = The number of the best action is used in place of its value. Use max, and not argmax.
fault-misses-actions = Some actions are left out. Each state has len(P[state]) of them.
fault-max-starts-at-zero = The search for the best action starts from 0, so a value can never be negative. Start from minus infinity.
fault-fixed-gamma = The discount is a fixed number. Use the gamma that is given.
fault-stops-too-early = The sweeps are right, but they stop before the values have settled. Repeat until no value moves up or down by more than about 1e-8, and compare with a copy of the old values.

## The stubs

stub-planning = P[state][action] is a list of (probability, next_state, reward, terminated). There are len(P) states. Return v, with one number for each state.
stub-learning = env is a Gymnasium environment: reset() gives (state, info), and step(action) gives (next_state, reward, terminated, truncated, info). Tables are NumPy arrays, indexed by state and then by action. The table to learn starts with arbitrary values, also for the final state. rng is a NumPy Generator. Play the given number of episodes, and return the table.
stub-task-policy-evaluation = Work out the value of each state under policy[state, action], by repeating the Bellman update until the values stop changing.
stub-task-value-iteration = Work out the optimal value of each state, by repeating the Bellman optimality update until the values stop changing.
stub-task-mc-prediction = Follow policy[state, action]. After each episode, move each visited state's v a share alpha of the way toward the discounted return that followed it.
stub-task-td-prediction = Follow policy[state, action]. After each step, move v[state] a share alpha of the way toward the reward plus the discounted value of the next state.
stub-task-sarsa = Act epsilon-greedily on q. After each step, move q[state, action] toward the reward plus the discounted value of the action that is taken next.
stub-task-q-learning = Act epsilon-greedily on q. After each step, move q[state, action] toward the reward plus the discounted value of the best next action.
stub-task-expected-sarsa = Act epsilon-greedily on q. After each step, move q[state, action] toward the reward plus the discounted mean of the next values under that policy.
stub-task-reinforce = Draw each action from the softmax of theta[state]. After each episode, add to theta[state] alpha times each step's discounted return times the gradient of the log probability of its action.
stubs-heading = Fill in each function. Run this file to check your answers.
stubs-written = The stubs are in {$name}. Fill them in, and run the file to check them.
stubs-exist = {$name} already exists, and may hold work. Choose another folder.

## Marking

mark-nothing = there is no .py or .ipynb file under {$name}. Give the folder that holds the hand-ins.
mark-is-no-sandbox = Marking {COUNT($count, "file")}. This runs the students' code with your own rights, and is no sandbox.
mark-written = The marks are in {$name}.
mark-while-loading = While the file was loading: {$cause}
mark-process-ended = The process ended before all exercises were checked.
mark-process-stopped = The hand-in was stopped at its time limit of {$seconds} seconds.
