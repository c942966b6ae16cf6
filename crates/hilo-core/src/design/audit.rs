//! Can this game be beaten, and where?

use std::ops::RangeInclusive;

use serde::Serialize;

use super::bets::{Bet, ROUNDING, bankroll_note, bets};
use super::cash_out::{self, CashOutChart};
use super::findings::{Finding, FindingKind, findings};
use super::returns::PlayerReturn;
use super::rungs::{Rung, rungs};
use super::side_bets::{SideBetReturn, side_bets};
use super::strategies::{Strategy, StrategyKind, by_name, for_fixed_strategy, pieces_of_work, stops, strategies};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Error, Result, require, unless_too_large};
use crate::exact::{FlatSheet, FlatSolver, HandTotals, Play, Solver};
use crate::game::{Mode, Observe, Rules};
use crate::messages::{Message, chance, say};
use crate::verdict::{Baseline, Claim, stake_range};

/// This much is audited within seconds.
const MOST_RUNGS_TIMES_HANDS: usize = 150_000;

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Players {
    /// Sees only the shown card.
    pub card: PlayerReturn,
    /// Counts cards: perfect play.
    pub counts: PlayerReturn,
}

/// What a counter gets if the house shuffles after `deal` cards.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Depth {
    pub deal: usize,
    pub per_episode: f64,
    pub rtp: Option<f64>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Audit {
    #[serde(flatten, serialize_with = "crate::verdict::as_verdict")]
    pub claims: Vec<Claim>,
    pub bets: Vec<Bet>,
    pub side_bets: Vec<SideBetReturn>,
    pub findings: Vec<Finding>,
    pub players: Players,
    #[serde(serialize_with = "by_name")]
    pub strategies: Vec<Strategy>,
    /// One for each rung, if there is a ladder.
    pub rungs: Vec<Rung>,
    /// `None` in flat play.
    pub cash_out: Option<CashOutChart>,
    /// The largest deal up to which a counter's expected profit is at most 0.
    pub safe_deal: Option<usize>,
    /// In flat play, the ratio of largest to smallest stake above which a counter wins. `None` if no hand is good.
    pub break_even_spread: Option<f64>,
    /// In flat play, what Kelly bets add to the logarithm of a counter's balance in a deal, on average.
    pub kelly_growth: Option<f64>,
    pub depths: Vec<Depth>,
    pub notes: Vec<Message>,
}

#[derive(Debug, Clone, Default)]
pub struct AuditOptions {
    /// In a streak, the sheet gets a line for cashing out after each of these numbers of wins.
    pub cash_out_after: Option<RangeInclusive<usize>>,
    /// Leaves out a streak's bands of payouts, its cash-out chart and the other figures of a bounded line, wherever that saves time.
    pub is_brief: bool,
}

/// Audits a game exactly. A bankroll plays no part, since it changes no bet.
pub fn audit(rules: &Rules, options: AuditOptions, control: &Control) -> Result<Audit> {
    let stops = stops(rules, options.cash_out_after)?;
    let pieces = pieces_of_work(&stops);
    let notes = bankroll_note(rules).into_iter().collect();
    // On infinite decks the work grows with the rungs times the hands.
    let is_open_ladder = rules.ladder().is_some() && rules.is_infinite();
    let rules = &if is_open_ladder { rules.dealt_no_further()? } else { rules.without_bankroll() };
    let (rungs, hands, most) = (rules.most_wins(), rules.hands(), MOST_RUNGS_TIMES_HANDS);
    require!(!is_open_ladder || rungs * hands <= most, "ladder-too-long", rungs, hands, most);
    let (solver, bets) = (Solver::new(rules, control), bets(rules));
    let (findings, side_bets) = (findings(rules, &bets), side_bets(rules)?);
    let sheet = solver.flat().map(|flat| unless_too_large(flat.sheet())).transpose()?.flatten();
    let kelly_growth = sheet.as_ref().map(|sheet| sheet.kelly_growth);
    let mut audit = Audit { bets, side_bets, findings, kelly_growth, notes, ..Audit::default() };
    audit.players.card = PlayerReturn::of(&solver, Observe::Card)?;
    audit.strategies = strategies(&solver, sheet.as_ref(), (stops, !options.is_brief), &mut audit.notes)?;
    match rules.mode() {
        Mode::Flat => audit.conclude(&solver, sheet, false)?,
        Mode::Streak => control.as_part_of(
            "auditing",
            || pieces - 1,
            pieces,
            |control| audit.conclude(&Solver::new(rules, control), None, options.is_brief),
        )?,
    }
    Ok(audit)
}

/// What is proven of a line's RTP. A sample proves nothing.
fn proven(line: &Strategy) -> Option<Bounds> {
    if line.exact { Some(Bounds::exactly(line.rtp)) } else { line.rtp_bounds }
}

fn break_even_spread(hands: &[HandTotals]) -> Option<f64> {
    let total = hands.iter().fold(HandTotals::default(), HandTotals::plus);
    (total.gained > 0.0).then(|| total.lost / total.gained)
}

impl Audit {
    /// The keys of its JSON that hold tables, each with its columns.
    pub const TABLES: &[(&str, &[&str])] = &[
        ("bets", &["card", "action", "odds", "win_chance", "push_chance", "rtp"]),
        ("side_bets", &["cards", "odds", "win_chance", "rtp", "counter_profit", "exact"]),
        ("findings", &["kind", "card", "action", "message", "mend"]),
        ("payouts", &["from", "to", "chance", "exact", "std_error"]),
        ("rungs", &["wins", "pot", "chance", "rtp", "is_top"]),
        ("depths", &["deal", "per_episode", "rtp"]),
    ];

    /// The notes for a view that leaves out the chance of each payout, and so needs no note of estimates among those.
    pub fn notes_without_payouts(&self) -> Vec<Message> {
        let is_exact = self.strategies.iter().all(|strategy| strategy.std_error.is_none());
        self.notes.iter().filter(|note| !(is_exact && note.kind() == "note-sampled")).cloned().collect()
    }

    /// The best chance of a ladder's maximum win, in a sentence.
    pub fn top_rung(&self) -> Option<Message> {
        let &Rung { wins, pot, chance: share, .. } = self.rungs.iter().find(|rung| rung.is_top)?;
        Some(match share {
            Some(share) => say!("rungs-top", pot, wins, chance = chance(share)),
            None => say!("rungs-top-unsolved", pot, wins),
        })
    }

    /// What stands under the table of a ladder's rungs.
    pub fn rungs_note(&self) -> Message {
        let is_solved = |rung: &Rung| rung.chance.is_some();
        let has_gaps = !self.rungs.iter().all(is_solved);
        // The sentence about an unsolved top rung gives the reason itself.
        let needs_reason = has_gaps && self.rungs.iter().any(|rung| rung.is_top && is_solved(rung));
        let sentences = [
            self.top_rung(),
            self.rungs.iter().any(is_solved).then(|| say!("rungs-key")),
            needs_reason.then(|| say!("rungs-some-unsolved")),
            has_gaps.then(|| say!("rungs-unsolved")),
        ];
        Message::sentences(sentences.into_iter().flatten())
    }

    /// Fills in all that comes after the sheet of strategies, and the verdict.
    fn conclude(&mut self, solver: &Solver, sheet: Option<FlatSheet>, is_brief: bool) -> Result<()> {
        let rules = solver.rules;
        let counted = match solver.flat() {
            Some(flat) => self.count_cards(flat, sheet.map(|sheet| sheet.hands)),
            None => self.play_streak(solver, is_brief),
        };
        match counted {
            Err(Error::TooLarge(cause)) => self.notes.insert(0, say!("note-not-solved", cause)),
            other => other?,
        }
        self.claims = self.claims(rules);
        let perfect = self.players.counts;
        let is_safe =
            !perfect.has_edge() && perfect.rtp.or(perfect.rtp_bounds.and_then(|it| it.1)).is_some_and(|rtp| rtp <= 1.0);
        if rules.mode() == Mode::Streak && rules.most_skips().is_none_or(|skips| skips >= rules.hands()) && is_safe {
            let profit = perfect.rtp.map(|_| unless_too_large(solver.best_profit())).transpose()?.flatten().flatten();
            let profit = profit.filter(|&profit| profit > ROUNDING * rules.stakes()[0]);
            self.claims.extend(profit.map(|profit| Claim::BeatenBySittingOut { profit }));
            self.notes.insert(0, say!("note-last-hand"));
        }
        let beaten: Vec<Claim> = self.side_bets.iter().filter_map(SideBetReturn::claim).collect();
        if !beaten.is_empty() {
            self.claims = [beaten, vec![Claim::SideBetsAside], std::mem::take(&mut self.claims)].concat();
        }
        self.claims.extend(Claim::odds_left_out(rules));
        Ok(())
    }

    /// Fills in a streak's chart and rungs, and what perfect play gets.
    fn play_streak(&mut self, solver: &Solver, is_brief: bool) -> Result<()> {
        let (rules, fixed) = (solver.rules, &for_fixed_strategy(&self.strategies, solver.control));
        let is_best = |line: &&Strategy| line.kind == StrategyKind::Best;
        let is_solved = self.strategies.iter().find(is_best).and_then(proven).and_then(Bounds::exact).is_some();
        self.cash_out = if is_brief && is_solved { None } else { cash_out::chart(rules, fixed)? };
        self.tighten();
        // A rung is about as much work as the RTP of perfect play.
        self.rungs = rungs(rules, if is_solved { solver.control } else { fixed })?;
        let best = self.strategies.iter().find(is_best).and_then(proven);
        let best = if best.is_some() { best } else { solver.best_rtp(Observe::Counts, &mut Default::default())? };
        self.players.counts = PlayerReturn::of_streak(rules, best.unwrap_or_default());
        Ok(())
    }

    /// Best play is at least as good as every other line and as the chart, and worst play at least as bad.
    fn tighten(&mut self) {
        let chart =
            self.cash_out.iter().flat_map(|it| it.rtp_bounds.or(it.rtp.filter(|_| it.exact).map(Bounds::exactly)));
        let lines: Vec<Bounds> = self.strategies.iter().filter_map(proven).chain(chart).collect();
        let mut possible = Bounds::default();
        for line in &mut self.strategies {
            let (play, own) = (if line.kind == StrategyKind::Best { Play::Best } else { Play::Worst }, proven(line));
            if let StrategyKind::CashOutAfter(_) = line.kind {
                line.rtp = line.std_error.map_or(line.rtp, |_| possible.nearest(line.rtp));
                continue;
            }
            line.rtp_bounds = line.rtp_bounds.map(|own| lines.iter().fold(own, |own, &it| own.and(play.shown_by(it))));
            line.rtp = line.rtp_bounds.and_then(Bounds::middle).unwrap_or(line.rtp);
            possible = possible.and(own.map_or(possible, |own| play.limit_on_others(own)));
        }
        for chart in self.cash_out.iter_mut().filter(|chart| chart.std_error.is_some()) {
            chart.rtp = chart.rtp.map(|rtp| possible.nearest(rtp));
        }
    }

    /// Fills in what a counter gets in flat play, at this depth of the deal and at every other. `dealt` has the
    /// hands of this depth, unless they are too many.
    fn count_cards(&mut self, flat: &FlatSolver, dealt: Option<Vec<HandTotals>>) -> Result<()> {
        let rules = flat.rules;
        if rules.is_infinite() {
            self.players.counts = self.players.card;
            self.break_even_spread = break_even_spread(&flat.hand_by_hand(Observe::Card)?);
            self.safe_deal = (!self.players.card.has_edge()).then_some(rules.deal());
            return Ok(());
        }
        // One pass through the whole shoe serves every depth.
        let whole_shoe = rules.edited(|spec| spec.deal = None).unwrap_or_else(|_| rules.clone());
        let deeper = (whole_shoe.deal() > rules.deal())
            .then(|| unless_too_large(FlatSolver { rules: &whole_shoe, ..*flat }.hand_by_hand(Observe::Counts)));
        let hands = deeper.transpose()?.flatten().or(dealt).map_or_else(|| flat.hand_by_hand(Observe::Counts), Ok)?;
        let is_whole = hands.len() == whole_shoe.hands();
        self.players.counts = PlayerReturn::from_hands(&hands[..rules.hands()]);
        self.break_even_spread = break_even_spread(&hands[..rules.hands()]);
        let mut total = HandTotals::default();
        for (hand, sums) in hands.iter().enumerate() {
            total = total.plus(sums);
            self.depths.push(Depth { deal: hand + 2, per_episode: total.profit, rtp: total.rtp() });
        }
        let is_safe = |depth: &&Depth| depth.per_episode <= ROUNDING * rules.stakes()[0] * depth.deal as f64;
        self.safe_deal = self.depths.iter().take_while(is_safe).last().map(|depth| depth.deal);
        if !is_whole && self.safe_deal == Some(rules.deal()) {
            self.notes.push(say!("note-deeper-deals"));
        }
        Ok(())
    }

    fn claims(&self, rules: &Rules) -> Vec<Claim> {
        let Players { card, counts } = self.players;
        let (stakes, player) = (stake_range(rules), Baseline::perfect(rules));
        let main = match (rules.mode(), card.rtp, counts.rtp) {
            (Mode::Streak, _, None) => counts.rtp_bounds.map_or(Claim::TooLargeToAudit, |rtp_bounds| {
                let Bounds(low, high) = rtp_bounds;
                let has_edge = low.filter(|&low| low > 1.0).or(high.filter(|&high| high <= 1.0)).map(|rtp| rtp > 1.0);
                Claim::PerfectPlayBounded { rtp_bounds, has_edge }
            }),
            (Mode::Streak, _, Some(rtp)) => {
                Claim::PerfectPlayReturns { rtp, has_edge: counts.has_edge(), can_skip: rules.can_skip() }
            }
            (_, Some(rtp), _) if card.has_edge() => Claim::BeatenByCard { rtp },
            (_, card_rtp, Some(rtp)) if counts.has_edge() => Claim::BeatenByCounting { rtp, card_rtp },
            (_, rtp, _) if counts.per_episode.is_none() => Claim::SafeFromCard { rtp, stakes },
            (_, _, rtp) => Claim::Safe { rtp, stakes, player },
        };
        let count = self.findings.iter().filter(|finding| finding.kind == FindingKind::PlayerEdge).count();
        let loose_bets = Claim::LooseBets { count, is_game_safe: counts.rtp.is_some() && !counts.has_edge() };
        let spread = matches!(main, Claim::Safe { .. }).then_some(match self.break_even_spread {
            Some(ratio) => Claim::BeatenBySpread { ratio },
            None => Claim::NoGoodHand,
        });
        let open = self
            .strategies
            .iter()
            .find(|strategy| strategy.kind == StrategyKind::Best)
            .and_then(|best| best.rtp_without_cap);
        let cap = rules
            .max_win()
            .zip(counts.rtp.zip(open))
            .map(|(cap, (rtp, open))| Claim::CapTakes { cap, share: (open - rtp).max(0.0) });
        [main].into_iter().chain(cap).chain(spread).chain((count > 0).then_some(loose_bets)).collect()
    }

    /// How deep the house can deal. `None` in a streak, or if counting is not solved.
    pub fn safe_deal_claim(&self, rules: &Rules) -> Option<Claim> {
        self.players.counts.sd_per_hand?;
        let stakes = stake_range(rules);
        Some(match self.safe_deal {
            None => Claim::NoSafeDeal,
            Some(_) if rules.is_infinite() => Claim::NothingToCount { stakes },
            Some(deal) if deal == rules.cards() => Claim::WholeShoeIsSafe { stakes },
            Some(cards) => Claim::SafeDeal { cards, stakes },
        })
    }
}
