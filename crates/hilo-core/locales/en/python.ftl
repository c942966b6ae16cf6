## Arguments

python-features-in-a-streak = in a streak, the features include the pot, which a table cannot hold. Use observe="counts".
python-wrong-observations = the observations have dtype {$dtype} and shape {$shape}. This agent has observe="{$observe}", so give whole numbers for {$parts}.
python-every = every needs a callback, and must be 1 or more.
python-negative-trace = trace is {$trace}. Use 0 or more.
python-no-curve = this agent has no learning curve. Train it with curve=True.
python-unknown-action = there is no action {$action}. Use one of {$names}, or its number.
python-wrong-type = {$name} cannot be of type {$type}. Give a number, a string or a list.
python-jobs-and-executor = jobs and executor are both set, but an executor has its own workers. Leave jobs out.
python-runs-failed = {$failed} of {$all} runs failed, and are left out. The first error was: {$cause}
python-render-mode = there is no render_mode {$mode}. Use one of {$modes}.
python-agent-observes = the agent was made with observe="{$observe}". Leave observe out.
python-policy-is-a-class = {$name} is a class. Give an instance of it: {$name}().
python-masked = masked has no effect on an agent or an array.
python-rollouts-other-game = An agent can be rolled out only in its own game. Leave the rules out, or pass agent.act as the policy.
python-too-many-steps = {COUNT($episodes, "episode")} of this game give more than {$most} rows, which is the limit. Ask for fewer episodes. To grade a policy, use evaluate().
python-mdp-shape = The table has the shape {$shape}, but this model needs {$wanted}: a row for each state, and a column for each action.
python-mdp-too-large-for-an-array = With {$states} states, P is too large for one array. Use model.table(), which lists only the outcomes that can happen.
python-unknown-options = reset() ignores these options: {$names}. Rules are set when the environment is made.
python-path-was-read = {$name} was read to make this, and writing to it would lose its contents. Choose another path.
python-vary-needs-a-list = vary needs a list of values for {$name}, such as [{$value}].
python-not-an-agent = agent cannot be of type {$type}. To use a saved agent, open it with hilo.load().
python-no-attribute = this {$type} has no attribute {$name}
python-not-a-result = to_frame takes results, such as grades, and not a value of type {$type}.
python-no-rule = there is no rule {$name}
python-rules-are-fixed = rules cannot be changed in place. Make new ones with replace({$name}={$value}).
python-not-rules = rules cannot be of type {$type}. Give a Rules object, the name of a preset, or a path.
python-level-and-tags = tags are graded as they are, so level and balanced cannot be given with them. Leave out one or the other.
python-features-not-listed = features cannot be listed. Use observe="counts", from which they are made.
python-not-a-rule = {$name} is a learning setting, and not a rule. Give it to train() or compare().
python-observe-or-features = {$cause} A network may also use "features".
python-too-many-situations = this game has {$count} situations, and at most {$most} can be listed. Use fewer decks.
python-agent-is-busy = another thread is training or using this agent. Wait for it to finish, or look at the agent from the callback of train().
python-impossible-observation = the observation {$observation} cannot occur. Use the same rules and observe as the agent.
python-exact = {$value} (exact)
python-internal-error = hilo-lab failed internally. Please report this as a bug.

## Paytables

python-frame = the DataFrame
python-dict = the dict
python-odds-by-card = paytable: give each card its odds, as in {"{"}1: {"{"}"high": 1, "low": 13.4{"}}"}.
python-pairs-need-columns = paytable: it is not clear which number of each pair is for High. Add columns="high,low" or columns="low,high".
python-odds-missing = paytable: one card has fewer odds than the others. Write None for a call that is not offered.

## Policies that a user writes

python-policy-place = {$hand ->
        [none] {$method}, before episodes {$first} to {$last}
       *[other] {$method}, on hand {$hand} of episodes {$first} to {$last}
    }
python-policy-raised = {$place}, raised {$cause}.
python-policy-got-a-batch = The policy {$name} was given {$count} observations at once.
python-policy-takes-one = {$name} answers one observation, but a policy is given a whole batch, and must return actions of shape (n,). Pass this instead: {$code}
python-answer = the policy's answer
python-array = the array
python-not-numbers = {$what} cannot be read as an array of numbers. It is of type {$type}; give numbers only, in rows of equal length.
python-has-gaps = {$what} contains NaN or None. Give a number everywhere.
python-predict-pair = the policy returned (actions, None). Return only the first item of what predict() gives.
python-wrong-shape = the policy returned an array of shape {$shape} for {$count} observations. Return actions of shape ({$count},), or probabilities of shape ({$count}, {$actions}).
python-wrong-action = the policy returned the action {$action}. Return whole numbers from 0 to {$last}.
python-wrong-probabilities = the policy's probabilities must be 0 or more, and add up to 1 in each row. If they are Q values, return their argmax. If the policy expects the card alone, use {SET("observe", "card")}.
python-array-features = an array cannot use observe="features". Wrap the network in a function.
python-array-shape = the array has shape {$shape}. Put the action first or last, beside the parts of the observation. These shapes fit: {$shapes}.
python-learner-no-policy = the learner gave no policy. Return one, or yield (episodes done, policy).
python-learner-episodes = the learner yielded {$done} as its episodes done. That number must start at 0 or more, and rise.
python-learner-nothing = the learner yielded nothing. Yield (episodes done, policy) at least once.

## Environments

python-action-outside = action {$action} is outside the action space. Use a whole number from 0 to {$last}.
python-one-for-each-game = seed and reset_mask need one entry for each of the {$count} games.
python-wrong-actions = the actions have dtype {$dtype} and shape {$shape}. Give whole numbers of shape ({$count},).
python-reset-first = no episode is under way. Call reset() first.
python-scene-hands = after {$hands} of {COUNT($all, "hand")}
python-scene-pot = pot {$amount}
python-scene-balance = balance {$amount}
python-scene-profit = profit {$amount}
python-scene-offer = {$odds ->
        [none] {$number} {$action}
       *[other] {$number} {$action} at {$odds}
    }
python-scene-over = the game is over

## Plots

python-no-japanese-font = Matplotlib has no Japanese font, so labels are in English. Install one, such as Noto Sans CJK JP, and delete Matplotlib's font cache.
python-cell-never = does not come up
python-q-gap = Q({$first}) − Q({$second})
