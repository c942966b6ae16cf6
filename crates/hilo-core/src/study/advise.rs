//! The best call now, and why.

use serde::{Serialize, Serializer};

use crate::control::Control;
use crate::error::{Result, require, unless_too_large};
use crate::exact::endless::Endless;
use crate::exact::sweep::{Start, first_draws};
use crate::exact::{Ahead, Payout, flat};
use crate::game::{ActionSet, Call, Episode, Mode, Outcome, Rules, Situation};
use crate::policy::{Policy, ask};
use crate::words::{counted, figure, percent, signed};

/// A moment of play, with all that perfect play needs to know.
#[derive(Debug, Clone)]
pub struct Position {
    rules: Rules,
    situation: Situation,
    undealt: Vec<usize>,
    hands_left: usize,
}

impl Position {
    /// Where an episode stands. It must not be over.
    pub fn of(episode: &Episode) -> Result<Self> {
        require!(!episode.is_done(), "the episode is over, so there is no call to make. Start a new one.");
        let (rules, undealt) = (episode.rules().clone(), episode.undealt());
        Ok(Self { rules, situation: episode.situation(), undealt, hands_left: episode.hands_in_deal() })
    }

    /// `card` is shown, after the cards `seen` since the shuffle, with so many wins in a streak.
    pub fn after(rules: &Rules, seen: &[impl AsRef<str>], card: &str, wins: usize) -> Result<Self> {
        let shown = rules.card_named(card).map_err(|error| error.within("card"))?;
        let earlier = seen.iter().map(|name| rules.card_named(name.as_ref()).map_err(|error| error.within("seen")));
        let mut undealt = vec![rules.copies(); rules.levels()];
        for card in earlier.chain([Ok(shown)]) {
            let card = card?;
            require!(
                undealt[card] > 0,
                "seen and card have more {}s than the {} in the shoe. Check the list, or add decks.",
                rules.card_name(card),
                rules.copies()
            );
            undealt[card] -= usize::from(!rules.is_infinite());
        }
        let dealt = seen.len() + 1;
        require!(
            dealt < rules.deal(),
            "no card is left to turn: seen and card make {dealt}, and the deal is {}. List only the cards since the last shuffle.",
            rules.deal()
        );
        require!(
            wins == 0 || rules.mode() == Mode::Streak,
            "wins needs mode streak, but mode is flat. Set mode, or leave wins out."
        );
        require!(
            wins == 0 || wins < rules.most_wins(),
            "wins is {wins}, but a streak is paid at {}. Give fewer, or raise max_streak.",
            counted(rules.most_wins() as u64, "win")
        );
        let opening = Situation::opening(rules, shown);
        let situation =
            Situation { remaining: opening.remaining + 1 - dealt, counts: counts_around(&undealt, shown), ..opening };
        let situation = match rules.bankroll() {
            Some(bankroll) => situation.with_balance(rules, bankroll),
            None => situation.after_wins(rules, wins),
        };
        Ok(Self { rules: rules.clone(), situation, undealt, hands_left: rules.deal() - dealt })
    }

    /// The expected profit of each action from here on, in money, and whether it is exact.
    fn action_values(&self, control: &Control) -> Result<([f64; ActionSet::CAPACITY], bool)> {
        let rules = &self.rules;
        if rules.mode() == Mode::Flat {
            return Ok((flat::action_values(rules, &self.situation), true));
        }
        let payout = Payout::for_perfect_play(rules);
        let situation = Situation { wins: self.situation.wins.min(payout.wins_that_matter), ..self.situation };
        let Situation { card, wins, pot, .. } = situation;
        let start =
            Start { undealt: self.undealt.clone(), draws: self.hands_left, wins: wins..payout.after_win(wins) + 1 };
        let draws =
            if rules.is_infinite() { None } else { unless_too_large(first_draws(&payout, &start, None, control))? };
        let ahead = match &draws {
            Some(draws) => {
                Ahead { won: counts_around(&draws[draws.len() - 1], card), stayed: counts_around(&draws[0], card) }
            }
            // On a finite shoe this is an estimate: it puts each card back after it is drawn.
            None => Endless::solve_with_draws(&payout, &self.undealt, self.hands_left, None, control)?
                .ahead(self.hands_left, wins)[card],
        };
        let money = if rules.ladder().is_some() { 1.0 } else { pot * rules.stakes()[0] };
        Ok((payout.gains(&situation, &ahead).map(|gain| gain * money), draws.is_some() || rules.is_infinite()))
    }
}

/// One call, at the stake that suits it best.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Choice {
    #[serde(skip)]
    pub call: Call,
    /// `None`, like the stake and the odds, for a skip or a cash-out.
    pub win_chance: Option<f64>,
    /// The expected profit of this hand; in a streak, of the rest of it, beyond the pot in hand.
    pub expected: f64,
    pub stake: Option<f64>,
    pub odds: Option<f64>,
}

/// What an agent does in the position.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct AgentCall {
    pub action: Call,
    pub stake: Option<f64>,
    /// It has several equal choices, of which this is the first.
    pub is_undecided: bool,
    /// What it gives up against the best call.
    pub cost: f64,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Advice {
    pub card: String,
    pub action: Call,
    pub stake: Option<f64>,
    #[serde(serialize_with = "by_name")]
    pub actions: Vec<Choice>,
    /// False for a streak too large to solve, which is then valued as if drawn cards were put back.
    pub exact: bool,
    pub reason: String,
    pub agent: Option<AgentCall>,
    /// The number of the best action.
    #[serde(skip)]
    pub best_action: usize,
    /// The expected profit by the action's number.
    #[serde(skip)]
    pub(super) values: [f64; ActionSet::CAPACITY],
}

impl Advice {
    /// The expected profit of the allowed action with this number.
    pub fn expected(&self, action: usize) -> Option<f64> {
        self.values.get(action).copied()
    }
}

fn by_name<S: Serializer>(choices: &[Choice], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_map(choices.iter().map(|choice| (choice.call, choice)))
}

/// The call with the highest expected profit. With a bankroll that is for this hand alone, ruin aside.
pub fn advise(position: &Position, agent: Option<&dyn Policy>, control: &Control) -> Result<Advice> {
    let Position { rules, situation, .. } = position;
    let (values, exact) = position.action_values(control)?;
    let best_of = |actions: ActionSet| actions.nearly_best(&values).iter().next();
    let stake_of = |action: usize| Some(rules.actions()[action].stake).filter(|&stake| stake > 0.0);
    let choice = |action: usize| {
        let call = rules.actions()[action].call;
        let stake = stake_of(action);
        let win_chance = stake.map(|_| rules.chance_of(Outcome::Win, action, &situation.next_card()));
        let odds = stake.filter(|_| rules.ladder().is_none()).map(|_| rules.odds(situation.card, action));
        Choice { call, win_chance, expected: values[action], stake, odds }
    };
    let with_call =
        |call: Call| situation.allowed.iter().filter(|&action| rules.actions()[action].call == call).collect();
    let actions: Vec<Choice> = Call::ALL.iter().filter_map(|&call| best_of(with_call(call))).map(choice).collect();
    // Of equal bests, the one that risks nothing is the advice.
    let best = situation.allowed.nearly_best(&values);
    let best_action =
        best.iter().filter(|&action| stake_of(action).is_none()).last().or(best.iter().next()).unwrap_or(0);

    let agent_call = |agent: &dyn Policy| {
        let mut chances = Vec::new();
        ask(agent, &[*situation], rules.actions().len(), &mut chances)?;
        let likeliest = situation.allowed.best(&chances);
        let first = likeliest.iter().next().unwrap_or(0);
        let cost = (values[best_action] - crate::exact::dot(&chances, &values)).max(0.0);
        Ok(AgentCall {
            action: rules.actions()[first].call,
            stake: stake_of(first),
            is_undecided: likeliest.len() > 1,
            cost,
        })
    };
    Ok(Advice {
        card: rules.card_name(situation.card),
        action: rules.actions()[best_action].call,
        stake: stake_of(best_action),
        reason: reason(&choice(best_action), &actions, exact),
        actions,
        exact,
        agent: agent.map(agent_call).transpose()?,
        best_action,
        values,
    })
}

fn reason(best: &Choice, choices: &[Choice], exact: bool) -> String {
    let worth = |choice: &Choice| format!("{}{}", if exact { "" } else { "about " }, signed(choice.expected));
    let others = choices.iter().filter(|choice| choice.call != best.call);
    let Some(next) = others.max_by(|a, b| a.expected.total_cmp(&b.expected)) else {
        return "Nothing else is allowed here.".into();
    };
    let Some(chance) = best.win_chance else {
        return format!(
            "No other choice is worth more: the best of them, {}, makes {}.",
            next.call.title(),
            worth(next)
        );
    };
    let odds = best.odds.map_or(String::new(), |odds| format!(" at {}", crate::words::odds(odds)));
    let lead = match figure(best.expected - next.expected) == figure(0.0) {
        true => format!("as does {}", next.call.title()),
        false => format!("against {} for {}", worth(next), next.call.title()),
    };
    format!(
        "{} wins {} of the time{odds}, which makes {} on average, {lead}.",
        best.call.title(),
        percent(chance),
        worth(best)
    )
}

/// The sum over the cards below `card`, its own entry, and the sum over those above.
fn counts_around<T: Copy + std::iter::Sum>(by_card: &[T], card: usize) -> [T; 3] {
    [by_card[..card].iter().copied().sum(), by_card[card], by_card[card + 1..].iter().copied().sum()]
}
