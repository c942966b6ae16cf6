//! What each strategy pays back, and when to cash out.

use hilo_core::internal::one_in;
use hilo_core::internal::words::{fixed, mark, odds, percent_fixed, percent_with_error};
use hilo_core::study::{Audit, Band, Bounds, Move, Rung, Stage, Strategy};
use hilo_core::{Call, Message, Mode, Rules, say};

use crate::chart::{Bar, Chart};
use crate::document::{Block, Section};
use crate::table::{Cell, Table};

fn rtp(rtp: f64, std_error: Option<f64>) -> String {
    percent_with_error(rtp, std_error, 4)
}

fn chance(chance: f64, is_exact: bool) -> String {
    mark(is_exact).to_owned() + &percent_fixed(chance, if is_exact { 3 } else { 2 })
}

pub fn band_name(band: &Band) -> Message {
    let from = band.from as u64;
    match band.to.map(|to| to as u64) {
        Some(0) => say!("band-nothing"),
        Some(to) if from == 0 => say!("band-under", to),
        Some(to) => say!("band-between", from, to),
        None => say!("band-from", from),
    }
}

/// What RTP and the hit rate mean.
pub fn key(rules: &Rules) -> Block {
    let streak = rules.mode() == Mode::Streak;
    let cashing_out = streak.then(|| say!("strategies-cash-out-key"));
    Block::sentences([Some(say!("rtp-key")), Some(say!("hit-rate-key", streak)), cashing_out])
}

fn rtp_cell(line: &Strategy, decimals: usize) -> Cell {
    let bounded = line.rtp_bounds.map(|bounds| Cell::text(bounds.as_percent(decimals)));
    let cell = bounded.unwrap_or_else(|| Cell::text(percent_with_error(line.rtp, line.std_error, decimals)));
    cell.keyed(format!("strategies.{}.rtp", line.name), line.rtp)
}

pub fn sheet(rules: &Rules, strategies: &[Strategy]) -> Section {
    let streak = rules.mode() == Mode::Streak;
    let row = |strategy: &Strategy| {
        let if_known = |cell: Cell| if strategy.is_well_known { cell } else { Cell::default() };
        let top_chance = strategy.max_win_chance.filter(|&chance| chance > 0.0);
        vec![
            Cell::text(strategy.kind.label()),
            rtp_cell(strategy, 4),
            if_known(Cell::text(chance(strategy.hit_rate, strategy.exact))),
            if_known(Cell::amount(strategy.sd, strategy.exact)),
            strategy.max_win.map(|top| Cell::amount(top, true)).unwrap_or_default(),
            top_chance
                .map(|chance| Cell::text(mark(strategy.exact)).then(Cell::text(one_in(chance))))
                .unwrap_or_default(),
        ]
    };
    let bar = |strategy: &Strategy| Bar {
        label: strategy.kind.label(),
        share: strategy.rtp,
        has_edge: strategy.rtp > 1.0 + 1e-12,
        figure: rtp_cell(strategy, 4),
        tip: say!("within", place = say!("hit-rate"), cause = chance(strategy.hit_rate, strategy.exact)),
    };
    let most = strategies.iter().map(|strategy| strategy.rtp).fold(1.05, f64::max);
    let chart = Chart::Bars { title: say!("rtp"), most, mark: Some(1.0), bars: strategies.iter().map(bar).collect() };
    let header = [
        say!("column-strategy"),
        say!("rtp"),
        say!("hit-rate"),
        say!("strategies-sd"),
        say!("strategies-top"),
        say!("strategies-top-chance"),
    ];
    let table = Table::new(&header, 1, strategies.iter().map(row));
    Section::of([
        Block::Text(say!("bets-chart-key")).on_page(),
        Block::Charts(vec![chart]).on_page(),
        Block::Table(table),
    ])
    .and(streak.then(|| key(rules)))
    .captioned("strategies", say!("strategies-heading", streak))
    .only_if(!strategies.is_empty())
}

/// The RTP and the hit rate of every player and side bet, in a table that is narrow enough for a phone.
pub fn returns_table(audit: &Audit) -> Table {
    let share = |share: Option<f64>, decimals| Cell::maybe(share, |share| percent_fixed(share, decimals));
    let row = |name: Message, rtp: Cell, hit_rate: Cell| vec![Cell::text(name), rtp, hit_rate];
    let card = audit.players.card;
    let by_card = card.rtp.map(|_| row(say!("best-by-card"), share(card.rtp, 2), share(card.hit_rate, 1)));
    let lines = audit.strategies.iter().map(|line| {
        let hit_rate = line.is_well_known.then(|| mark(line.exact).to_owned() + &percent_fixed(line.hit_rate, 1));
        row(line.kind.label(), rtp_cell(line, 2), hit_rate.map(Cell::text).unwrap_or_default())
    });
    let side_bets = audit.side_bets.iter();
    let side_bets =
        side_bets.map(|bet| row(say!("lab-side-bet", cards = bet.cards), share(Some(bet.rtp), 2), Cell::default()));
    Table::new(
        &[say!("column-strategy"), say!("rtp"), say!("hit-rate")],
        1,
        by_card.into_iter().chain(lines).chain(side_bets),
    )
}

pub fn rungs_table(audit: &Audit) -> Table {
    let row = |rung: &Rung| {
        let share = |share: Option<f64>| Cell::maybe(share, |share| percent_fixed(share, 4));
        vec![Cell::text(rung.wins), Cell::text(odds(rung.pot)), share(rung.chance), share(rung.rtp)]
    };
    let header = [say!("rungs-wins"), say!("rungs-pot"), say!("rungs-chance"), say!("rungs-rtp")];
    Table::new(&header, 1, audit.rungs.iter().map(row))
}

pub fn rungs(audit: &Audit) -> Section {
    Section::of([Block::Table(rungs_table(audit)), Block::Text(audit.rungs_note())])
        .captioned("rungs", say!("rungs-heading"))
        .only_if(!audit.rungs.is_empty())
}

pub fn cap(strategies: &[Strategy]) -> Section {
    let row = |strategy: &Strategy| {
        let is_close = |Bounds(low, high)| high.zip(low).is_some_and(|(high, low)| high - low < 1e-4);
        let open = strategy
            .rtp_without_cap
            .filter(|_| strategy.std_error.is_none() && strategy.rtp_bounds.is_none_or(is_close))?;
        let points = fixed((open - strategy.rtp) * 100.0, if strategy.exact { 4 } else { 2 });
        let points = mark(strategy.exact).to_owned() + &points;
        Some(vec![Cell::text(strategy.kind.label()), Cell::text(rtp(open, None)), Cell::text(points)])
    };
    let header = [say!("column-strategy"), say!("cap-without"), say!("cap-points")];
    let table = Table::new(&header, 1, strategies.iter().filter_map(row));
    let has_rows = !table.rows.is_empty();
    Section::of([Block::Table(table)]).captioned("cap", say!("cap-heading")).only_if(has_rows)
}

pub fn payouts(strategies: &[Strategy]) -> Section {
    let known: Vec<&Strategy> = strategies.iter().filter(|strategy| !strategy.payouts.is_empty()).collect();
    let Some(first) = known.first() else { return Section::default() };
    let bands: Vec<usize> = (0..first.payouts.len())
        .filter(|&band| known.iter().any(|strategy| strategy.payouts[band].chance > 0.0))
        .collect();
    let shown = |band: &Band| chance(band.chance, band.exact);
    let names = bands.iter().map(|&band| band_name(&first.payouts[band]));
    let header: Vec<Message> = [say!("column-strategy")].into_iter().chain(names).collect();
    let row = |strategy: &&Strategy| {
        let chances = bands.iter().map(|&band| Cell::text(shown(&strategy.payouts[band])));
        [Cell::text(strategy.kind.label())].into_iter().chain(chances).collect()
    };
    let table = Table::new(&header, 1, known.iter().map(row));
    let chart = |strategy: &&Strategy| {
        let bar = |band: Band| Bar {
            label: band_name(&band),
            share: band.chance,
            has_edge: false,
            figure: Cell::text(shown(&band)),
            tip: Message::lines([
                strategy.kind.label(),
                say!("within", place = band_name(&band), cause = shown(&band)),
            ]),
        };
        let bars = bands.iter().map(|&band| bar(strategy.payouts[band])).collect();
        Chart::Bars { title: strategy.kind.label(), most: 1.0, mark: None, bars }
    };
    Section::of([Block::Charts(known.iter().take(2).map(chart).collect()).on_page(), Block::Table(table)])
        .captioned("payouts", say!("payouts-heading"))
}

fn stage_name(stage: &Stage) -> Message {
    match stage.wins {
        [0, 0] => say!("stage-no-win"),
        [first, last] if first == last => say!("wins", count = first),
        [first, last] => say!("stage-wins", first, last),
    }
}

fn move_name(Move { action, otherwise, .. }: Move) -> Message {
    otherwise.map_or(action.label(), |other| say!("move-or-else", first = action.label(), other = other.label()))
}

pub fn cash_out_header(stages: &[Stage]) -> Vec<Message> {
    [say!("card")].into_iter().chain(stages.iter().map(stage_name)).collect()
}

/// A row for each card, lowest first: its name, and then its move at each stage.
pub fn cash_out_rows(
    cards: &[String],
    stages: &[Stage],
) -> impl DoubleEndedIterator<Item = impl Iterator<Item = Message>> {
    cards.iter().enumerate().map(move |(card, name)| {
        [Message::verbatim(name)].into_iter().chain(stages.iter().map(move |stage| move_name(stage.moves[card])))
    })
}

pub fn cash_out(rules: &Rules, audit: &Audit) -> Section {
    let Some(chart) = &audit.cash_out else { return Section::default() };
    let header = cash_out_header(&chart.stages);
    let rows = cash_out_rows(&chart.cards, &chart.stages).rev().map(|row| row.map(Cell::text).collect());
    let after_a_skip = chart.stages.iter().flat_map(|stage| &stage.moves).find_map(|step| step.otherwise);
    let remarks = Block::sentences([
        after_a_skip.map(|call| say!("cash-out-skip-key", skip = Call::Skip.label(), call = call.label())),
        rules.max_win().filter(|_| rules.ladder().is_none()).map(|_| say!("cash-out-cap-key")),
        chart.rtp.map(|own| {
            let bounded = chart.rtp_bounds.map(|bounds| bounds.as_percent(4));
            say!("cash-out-rtp", rtp = bounded.unwrap_or_else(|| Message::verbatim(rtp(own, chart.std_error))))
        }),
        audit.players.counts.rtp.map(|best| say!("cash-out-best-rtp", rtp = rtp(best, None))),
    ]);
    Section::of([Block::Table(Table::new(&header, header.len(), rows)), remarks])
        .captioned("cash-out", say!("cash-out-heading", infinite = rules.is_infinite()))
}
