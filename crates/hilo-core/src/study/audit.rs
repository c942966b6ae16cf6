//! Can this game be beaten, and where?

use serde::Serialize;

use super::findings::{Finding, FindingKind, findings};
use super::value::perfect_play;
use crate::control::Control;
use crate::error::{Result, unless_too_large};
use crate::exact::flat::{Enumeration, action_values};
use crate::game::{Call, Mode, Observe, Outcome, Rules, Situation};
use crate::words::{counted, percent};

/// Profits this close to zero, per stake, are rounding.
pub(super) const ROUNDING: f64 = 1e-12;

/// One call on one card, off a fresh shoe.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Bet {
    pub card: String,
    pub action: Call,
    /// `None`, like the RTP, where a ladder pays in place of the odds.
    pub odds: Option<f64>,
    pub win_chance: f64,
    pub push_chance: f64,
    pub rtp: Option<f64>,
    #[serde(skip)]
    pub(super) level: usize,
}

/// What a player gets who makes the best use of one observation.
#[derive(Debug, Clone, Copy, Default, Serialize)]
#[non_exhaustive]
pub struct PlayerReturn {
    /// `None` if the player never bets or cannot be solved.
    pub rtp: Option<f64>,
    /// The share of bets that win.
    pub hit_rate: Option<f64>,
    /// The standard deviation of the profit of a hand picked at random.
    pub sd_per_hand: Option<f64>,
    pub per_episode: Option<f64>,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
#[non_exhaustive]
pub struct Players {
    /// Sees only the shown card.
    pub card: PlayerReturn,
    /// Counts cards: perfect play.
    pub counts: PlayerReturn,
}

/// What a counter gets if the house shuffles after so many cards.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Depth {
    pub deal: usize,
    pub per_episode: f64,
    pub rtp: Option<f64>,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Audit {
    pub verdict: String,
    pub bets: Vec<Bet>,
    pub findings: Vec<Finding>,
    pub players: Players,
    /// The largest deal up to which a counter's expected profit is at most 0.
    pub safe_deal: Option<usize>,
    pub depths: Vec<Depth>,
    pub notes: Vec<String>,
}

/// Expected amounts on one hand.
#[derive(Debug, Clone, Copy, Default)]
struct Sums {
    profit: f64,
    squares: f64,
    stakes: f64,
    bets: f64,
    wins: f64,
}

impl Sums {
    fn plus(self, other: &Self) -> Self {
        Self {
            profit: self.profit + other.profit,
            squares: self.squares + other.squares,
            stakes: self.stakes + other.stakes,
            bets: self.bets + other.bets,
            wins: self.wins + other.wins,
        }
    }

    fn rtp(self) -> Option<f64> {
        (self.stakes > 0.0).then(|| 1.0 + self.profit / self.stakes)
    }
}

/// The best player's sums for each hand of the deal; one entry for all if the observation cannot tell them apart.
fn by_hand(rules: &Rules, observe: Observe, control: &Control) -> Result<Vec<Sums>> {
    let first = Situation::opening(rules, 0).remaining;
    let by_card = Enumeration::new(rules, observe, control)?.fold_by_card(|hands: &mut Vec<Sums>, cases| {
        hands.resize(rules.hands(), Sums::default());
        for (situation, weight) in cases.iter() {
            let (values, next) = (action_values(rules, situation), situation.next_card());
            let best = situation.allowed.nearly_best(&values);
            let (sums, weight) = (&mut hands[first - situation.remaining], weight / best.len() as f64);
            for action in best.iter().filter(|&action| rules.actions()[action].call.is_bet()) {
                let squares = rules.profits(situation.card, action).map(|profit| profit * profit);
                sums.profit += weight * values[action];
                sums.squares += weight * crate::exact::dot(&squares, &next);
                sums.stakes += weight * rules.actions()[action].stake;
                sums.bets += weight;
                sums.wins += weight * rules.chance_of(Outcome::Win, action, &next);
            }
        }
        Ok(())
    })?;
    Ok((0..rules.hands())
        .map(|hand| by_card.iter().fold(Sums::default(), |total, hands| total.plus(&hands[hand])))
        .collect())
}

impl PlayerReturn {
    fn from_hands(hands: &[Sums]) -> Self {
        let (total, count) = (hands.iter().fold(Sums::default(), Sums::plus), hands.len() as f64);
        Self {
            rtp: total.rtp(),
            hit_rate: (total.bets > 0.0).then(|| total.wins / total.bets),
            sd_per_hand: Some((total.squares / count - (total.profit / count).powi(2)).max(0.0).sqrt()),
            per_episode: Some(total.profit),
        }
    }

    /// The rules must have no bankroll. In a streak only the counter, who plays perfectly, is known.
    pub(super) fn of(rules: &Rules, observe: Observe, control: &Control) -> Result<Self> {
        if rules.mode() == Mode::Flat {
            return Ok(Self::from_hands(&by_hand(rules, observe, control)?));
        }
        let profit = perfect_play(rules, control)?.per_episode;
        Ok(Self { rtp: Some(1.0 + profit / rules.stakes()[0]), per_episode: Some(profit), ..Self::default() })
    }

    fn has_edge(&self) -> bool {
        self.rtp.is_some_and(|rtp| rtp > 1.0 + ROUNDING)
    }
}

pub(super) fn bets(rules: &Rules) -> Vec<Bet> {
    let at_smallest_stake = |&action: &usize| rules.actions()[action].stake == rules.stakes()[0];
    let bet = |level: usize, action: usize| {
        let next = Situation::opening(rules, level).next_card();
        let [win_chance, push_chance] =
            [Outcome::Win, Outcome::Push].map(|outcome| rules.chance_of(outcome, action, &next));
        let odds = rules.ladder().is_none().then(|| rules.odds(level, action));
        let rtp = odds.map(|odds| win_chance * odds + push_chance);
        Bet {
            card: rules.card_name(level),
            action: rules.actions()[action].call,
            odds,
            win_chance,
            push_chance,
            rtp,
            level,
        }
    };
    let on_card =
        |level| rules.allowed(level, 0).iter().filter(at_smallest_stake).map(move |action| bet(level, action));
    (0..rules.levels()).flat_map(on_card).collect()
}

/// Audits a game exactly. A bankroll plays no part, since it changes no bet.
pub fn audit(rules: &Rules, control: &Control) -> Result<Audit> {
    let notes =
        rules.bankroll().map(|_| "The bankroll is left out: it changes no bet's return.".into()).into_iter().collect();
    let rules = &rules.without_bankroll();
    let bets = bets(rules);
    let findings = findings(rules, &bets);
    let mut audit = Audit {
        verdict: String::new(),
        bets,
        findings,
        players: Players::default(),
        safe_deal: None,
        depths: Vec::new(),
        notes,
    };
    let counted = match rules.mode() {
        Mode::Flat => {
            audit.players.card = PlayerReturn::of(rules, Observe::Card, control)?;
            audit.count_cards(rules, control)
        }
        Mode::Streak => PlayerReturn::of(rules, Observe::Counts, control).map(|perfect| audit.players.counts = perfect),
    };
    match counted {
        Err(crate::Error::TooLarge(why)) => audit.notes.push(format!("Perfect play is not solved: {why}")),
        other => other?,
    }
    audit.verdict = audit.verdict(rules);
    Ok(audit)
}

impl Audit {
    fn count_cards(&mut self, rules: &Rules, control: &Control) -> Result<()> {
        if rules.is_infinite() {
            self.players.counts = self.players.card;
            self.safe_deal = (!self.players.card.has_edge()).then_some(rules.deal());
            return Ok(());
        }
        // One pass through the whole shoe serves every depth.
        let whole = unless_too_large(by_hand(&rules.edited(|sheet| sheet.deal = None)?, Observe::Counts, control))?;
        let is_whole = whole.is_some();
        let hands = whole.map_or_else(|| by_hand(rules, Observe::Counts, control), Ok)?;
        self.players.counts = PlayerReturn::from_hands(&hands[..rules.hands()]);
        let mut total = Sums::default();
        for (hand, sums) in hands.iter().enumerate() {
            total = total.plus(sums);
            self.depths.push(Depth { deal: hand + 2, per_episode: total.profit, rtp: total.rtp() });
        }
        let is_safe = |depth: &&Depth| depth.per_episode <= ROUNDING * rules.stakes()[0] * depth.deal as f64;
        self.safe_deal = self.depths.iter().take_while(is_safe).last().map(|depth| depth.deal);
        if !is_whole && self.safe_deal == Some(rules.deal()) {
            self.notes.push("Deeper deals of this shoe are too large to solve, and may be safe too.".into());
        }
        Ok(())
    }

    fn verdict(&self, rules: &Rules) -> String {
        let Players { card, counts } = self.players;
        let gets = |player: PlayerReturn| {
            player.rtp.map_or("never bets".into(), |rtp| format!("gets back {}", precise_percent(rtp)))
        };
        let edges = self.findings.iter().filter(|finding| finding.kind == FindingKind::PlayerEdge).count();
        let loose_bets = match edges {
            0 => String::new(),
            _ => {
                let catch =
                    if counts.has_edge() || counts.rtp.is_none() { "" } else { ", but must play the other cards too" };
                format!(" Off a fresh shoe the player has the edge on {}{catch}.", counted(edges as u64, "bet"))
            }
        };
        let sentence = match rules.mode() {
            Mode::Streak if counts.rtp.is_none() => "This streak is too large to say whether it can be beaten.".into(),
            Mode::Streak => format!(
                "This game {} be beaten: perfect play {}.",
                if counts.has_edge() { "can" } else { "cannot" },
                gets(counts)
            ),
            Mode::Flat if card.has_edge() => {
                format!("This game can be beaten without counting: a player who sees only the card {}.", gets(card))
            }
            Mode::Flat if counts.has_edge() => {
                format!(
                    "This game can be beaten by counting cards: a counter {}, and a player who sees only the card {}.",
                    gets(counts),
                    gets(card)
                )
            }
            Mode::Flat if counts.per_episode.is_none() => {
                format!("Without counting this game cannot be beaten: the best player {}.", gets(card))
            }
            Mode::Flat => format!(
                "This game cannot be beaten: even a card counter {}.",
                if counts.rtp.is_some() { format!("{} at best", gets(counts)) } else { gets(counts) }
            ),
        };
        sentence + &loose_bets
    }

    /// How deep the house can deal, in a sentence. `None` in a streak, or if counting is not solved.
    pub fn safe_deal_sentence(&self, rules: &Rules) -> Option<String> {
        self.players.counts.sd_per_hand?;
        Some(match self.safe_deal {
            None => "No deal is safe: a counter has the edge from the first hand.".into(),
            Some(_) if rules.is_infinite() => "Every deal is safe: an infinite shoe leaves nothing to count.".into(),
            Some(deal) if deal == rules.cards() => "The whole shoe can be dealt: a counter never gets the edge.".into(),
            Some(deal) => format!("The house can deal {deal} cards before a counter has the edge."),
        })
    }
}

/// With more decimals where one would hide which side of 100% it is on.
pub(super) fn precise_percent(share: f64) -> String {
    match (share - 1.0).abs() {
        gap if gap > ROUNDING && gap < 0.0005 => format!("{:.3}%", share * 100.0),
        _ => percent(share),
    }
}
