## What a line on standard error starts with

command-error = {"error: "}
command-warning = {"warning: "}
command-note = {"note: "}
command-stopped = {"stopped: "}
command-not-counted = {"not counted: "}

## A command line that cannot be read

command-see-help = {$cause} `{$command} --help` lists what it takes.
command-unknown-flag = there is no flag or argument {$text}.
command-unknown-command = there is no command {$text}.
command-missing = this command also needs {$flags}.
command-conflict = {$flag} cannot be used together with {$others}.
command-twice = {$flag} is given more than once.
command-needs-value = {$flag} needs a value.
command-wrong-value = {$flag} cannot take the value {$text}.
command-unreadable = the command line cannot be read.

## Flags that do nothing

command-top-with-data = --top has no effect with --csv or --json.
command-full-with-json = --full has no effect with --json, which always has every figure.
command-observe-without-output = --observe has no effect without -o.
command-seed-without-simulation = --seed has no effect, because the grade is exact and --simulate is not given.
command-deals-on-a-screen = --deals has no effect in a terminal, where the n key deals again.

## Files and long runs

command-path-in-use = {$name} is already used by this command, and writing to it would lose its contents. Choose another path.
command-checkpoint-moved = An earlier run left {$old} behind. It has been renamed to {$new}.
command-not-saved = The further training will not be saved. Add -o to keep it.
command-stopped-early = {$has_saved ->
        [yes] The result was not printed, but the work on these files was finished.
       *[no] The work was not finished, and nothing was saved.
    }
command-saved = Saved: {$names}.
command-search-stopped = The search was cut short, so better tags may exist.
command-stopped-unsaved = Training stopped after {COUNT($episodes, "episode")}. The agent was not saved, because -o was not given.
command-stopped-saved = Training stopped after {COUNT($episodes, "episode")}. To go on, run `{$command}`.
command-fewer-jobs = Only {$jobs} runs are done at a time, to stay within the memory limit of {$limit} MB. --memory raises the limit.
command-runs-failed = only {$done} of {$planned} runs finished. With {$cause}
try-next = Try next: {$what}
command-try-show = See what the agent's mistakes cost.
command-try-play = Play the game yourself.

## Following a game that someone else deals

command-follow-help = Type each card as it comes. A card alone means that you followed the advice. If you did something else, put that before the card: h K, l 3 or skip 9. You can also type undo, shuffle or quit.
command-follow-shuffled = The cards are shuffled. The next card starts a new deal.
command-follow-first-card = Type the card that is showing.
command-follow-wins = wins {$chance}
command-follow-profit = expected profit {$profit}
command-follow-payout = average final payout {$payout}
command-follow-pot = {$is_assumed ->
        [yes] assumed pot
       *[no] pot
    } {$pot} after {COUNT($wins, "win")}
command-follow-goal = {COUNT($wins, "win")} so far, {$chance} to reach {$goal}
command-follow-skips = {COUNT($skips, "skip")} left
command-follow-kelly = {$call ->
        [none] no call has an edge
       *[other] the Kelly bet is {$stake} on {$call}
    }{$is_too_small ->
        [yes] {" "}(less than the smallest stake)
       *[no] {""}
    }
command-follow-balance = balance {$balance}
command-follow-count = running count {$running}, true count {$true_count}
