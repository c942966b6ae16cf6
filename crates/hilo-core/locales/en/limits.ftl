## Work that is too large

shorten-the-streak = Shorten the streak or the deal, or use fewer ranks or infinite decks.
raise-memory = {$front ->
        [lab] A browser cannot give the solver more memory.
        [file] You can also raise the memory limit.
       *[other] You can also raise the limit with {SET("memory")}.
    }
streak-needs-memory = solving this streak needs {$needed} MB, and the memory limit is {$limit} MB. {shorten-the-streak} {raise-memory}
streak-too-many-states = this streak has far too many states to solve. {shorten-the-streak}
ladder-too-long = this ladder has {$rungs} rungs, and a streak on it can last {$hands} hands. On infinite decks, an audit needs their product to be at most {$most}. Use fewer rungs, or a shorter {SET("deal")}.
pot-needs-memory = the pot in this streak can take too many different values for the memory limit of {$limit} MB. {shorten-the-streak} {raise-memory}
price-bounds-too-wide = this streak is too large to solve, and what can be proven of its return is too loose to set odds by ({$rtp} for one table that was tried). {shorten-the-streak} {raise-memory}
price-without-counting = {$cause} You can also price the game against a player who does not count, with {SET("against", "card")}.
too-many-cards-to-sample = payouts can be estimated only for up to {$most} different cards. Use fewer ranks.
counting-too-large = counting cards in this game gives {$count} situations, and the solver's limit is {$most}. Use fewer decks, or deal fewer cards.
table-too-large = with {SET("observe", $observe)}, this game needs a Q table of {$cells} cells, and the limit is {$most}. Let the agent see less, use fewer cards or a smaller bankroll, or use {SET("algorithm", "least-squares")} or a network.
least-squares-too-large = with a discount above 0, least squares can handle {$most} pairs of a card and an action, and this game has {$pairs}. Use {SET("algorithm", "linear-sarsa")}, or fewer cards, stakes or skips.
traces-too-long = eligibility traces last so long in this game that one episode could take many seconds. Lower {SET("trace_decay")}, {SET("gamma")} or {SET("max_hands")}.
replay-too-large = the hands that this network stores would take {$numbers} numbers, and the limit is {$most}. Lower {SET("replay_size")} or {SET("max_hands")}, or use fewer ranks.
too-many-true-values = this game has {$cells} Q values, and the limit is {$most}. Use a smaller game.
too-many-runs = {SET("vary")} and {SET("seeds")} give {$runs} runs, and the limit is {$most}. Use fewer values or seeds.
too-many-combinations = {SET("vary")} gives {$combinations} combinations, and the limit is {$most}. Vary fewer values.
out-of-memory = this computer does not have the further {$megabytes} MB of memory that this needs. Use a smaller game, or fewer jobs.
no-thread = a thread could not be started ({$cause}). Use fewer jobs.
