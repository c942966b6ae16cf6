//! Audit, price and advise.

use hilo_core::study::{Audit, FindingKind, Position, advise, audit, price, solve};
use hilo_core::{Call, Control, Observe, Ties};

use crate::{Said, against, assert_close, assert_refused, rules, settings};

fn audited(flags: &str) -> Audit {
    audit(&rules(flags), Default::default(), &Control::default()).unwrap()
}

fn found(audit: &Audit, kind: FindingKind) -> Vec<String> {
    audit
        .findings
        .iter()
        .filter(|finding| finding.kind == kind)
        .map(|finding| format!("{} {}", finding.action, finding.card))
        .collect()
}

#[test]
fn the_audit_finds_the_classic_tables_faults() {
    let audit = audited("");
    assert_eq!(found(&audit, FindingKind::PlayerEdge), ["high 6", "low 8", "high 9"]);
    assert_eq!(found(&audit, FindingKind::CannotWin), ["low A"]);
    assert_eq!(found(&audit, FindingKind::NotMonotonic), ["high 6", "high 7", "low 7", "low 8"]);
    // 31 of the other 51 cards win High on 6, so 51/31 is fair.
    let high_on_6 = audit.bets.iter().find(|bet| (bet.card.as_str(), bet.action) == ("6", Call::High)).unwrap();
    assert_close(high_on_6.rtp.unwrap(), 2.1 * 31.0 / 51.0, 1e-12);
    assert_eq!(audit.findings[0].mend, 1.64);
    assert_close(audit.players.counts.rtp.unwrap(), 1.0 + 4.910_768_331_877 / 51.0, 1e-9);
}

#[test]
fn the_safe_deal_is_the_last_that_the_solver_finds_safe() {
    const MENDED: &str = "--paytable paytables/mended.csv";
    assert_eq!(audited(&format!("{MENDED} --deal 10")).safe_deal, Some(38));
    let best = |deal: usize| {
        solve(&rules(&format!("{MENDED} --deal {deal}")), &Control::default()).unwrap().best.unwrap().per_episode
    };
    assert!(best(38) <= 0.0 && best(39) > 0.0);
    assert_eq!(audited("--rules even").safe_deal, None);
}

#[test]
fn a_safe_game_is_safe_only_at_its_stakes() {
    const MENDED: &str = "--paytable paytables/mended.csv --deal 38";
    let fixed = audited(MENDED);
    assert_close(fixed.break_even_spread.unwrap(), 1.035_895_270_351, 1e-9);
    assert!(
        fixed.claims.said().starts_with("At a fixed stake") && fixed.claims.said().contains("1.04 times"),
        "{}",
        fixed.claims.said()
    );
    let profit = |stakes: &str| audited(&format!("{MENDED} --stakes {stakes}")).players.counts.per_episode.unwrap();
    assert!(profit("1,1.0358") < 0.0 && profit("1,1.0359") > 0.0);
    assert_eq!(audited("--paytable paytables/reels.csv --decks infinite --ties lose").break_even_spread, None);
}

#[test]
fn a_stake_that_was_never_placed_is_not_counted_as_returned() {
    let table = |odds: &[f64]| format!("--paytable {{high = {odds:?}, low = {odds:?}}} --mode streak --ties lose");
    // The player waits for an ace or a king, and on the last hand must take what there is.
    let mut wanted = f64::from(2 * (7..=12).sum::<i32>() + 6) / 13.0 / 13.0 * 1.01;
    for _ in 1..51 {
        wanted = (0..13).map(|card| (f64::from(card.max(12 - card)) / 13.0 * 1.01).max(wanted)).sum::<f64>() / 13.0;
    }
    let waiting = audited(&format!("{} --skip --decks infinite", table(&[1.01; 13])));
    assert_close(waiting.players.counts.rtp.unwrap(), wanted, 1e-12);
    assert_close(wanted, 0.932, 0.0005);

    // The middle card offers no call. The others win 2 times in 3 if cards are put back, else 4 times in 5.
    for (shoe, wins) in [("--decks infinite", 2.0 / 3.0), ("--suits 2", 0.8)] {
        let gapped = audited(&format!("{} {shoe} --deal 2", table(&[1.2, 0.0, 1.2])));
        assert_close(gapped.players.counts.rtp.unwrap(), wins * 1.2, 1e-12);
    }
    let choosy = audited("--mode streak --skip --deal 2");
    assert!(
        choosy.notes[0].said().contains("must bet on the last hand")
            && choosy.claims.said().contains("keep the stake. That player earns"),
        "{}",
        choosy.claims.said()
    );
}

#[test]
fn a_price_says_what_a_counter_gets() {
    let priced = price(
        &rules(""),
        hilo_core::internal::parse_share("96%").unwrap(),
        against(Observe::Card),
        &Control::default(),
    )
    .unwrap();
    assert_eq!(
        priced.counter_rtp,
        audit(&priced.rules, Default::default(), &Control::default()).unwrap().players.counts.rtp
    );
    assert!(
        priced.target == 0.96 && priced.claims.said().contains("counter gets back 113.6%"),
        "{}",
        priced.claims.said()
    );
    let endless = price(&rules("--decks infinite"), 0.96, against(Observe::Counts), &Control::default()).unwrap();
    assert!(
        !endless.claims.said().contains("counter") && !audited("--decks infinite").claims.said().contains("counter")
    );
}

#[test]
fn a_published_table_has_no_findings() {
    let audit = audited("--paytable paytables/reels.csv --decks infinite --ties lose");
    assert!(audit.findings.is_empty() && audit.claims.said().contains("cannot be beaten"));
    assert_close(audit.players.card.rtp.unwrap(), 0.961, 0.0005);
}

#[test]
fn mirror_images_are_compared_only_where_ties_are_even_handed() {
    let table = "--paytable {high = [1.1, 1.5, 0], low = [0, 1.5, 1.2]}";
    assert_eq!(found(&audited(&format!("{table} --ties lose")), FindingKind::NotMirrored), ["low 3"]);
    assert!(found(&audited(table), FindingKind::NotMirrored).is_empty());
}

#[test]
fn a_coin_toss_has_the_figures_of_one() {
    let player = audited("--rules even --ranks 2 --decks infinite --ties lose --stake 3").players.counts;
    assert_eq!([player.rtp, player.hit_rate, player.sd_per_hand], [Some(1.0), Some(0.5), Some(3.0)]);
    assert_close(audited("--mode streak --max-streak 3").players.counts.rtp.unwrap(), 1.046_011_955_452_95, 1e-9);
}

#[test]
fn a_priced_table_read_back_returns_just_under_the_target() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("priced.csv");
    let games = Ties::ALL.iter().map(|ties| format!("--ties {ties}")).chain(["--ace high --same-odds 9".into()]);
    for (flags, against) in
        games.flat_map(|flags| [Observe::Card, Observe::Counts].map(|against| (flags.clone(), against)))
    {
        let priced = price(&rules(&flags), 0.97, crate::against(against), &Control::default()).unwrap();
        std::fs::write(&path, priced.rules.paytable_csv()).unwrap();
        let read_back = settings(&flags)
            .with("same_odds", "none")
            .unwrap()
            .with("paytable", path.display())
            .unwrap()
            .rules()
            .unwrap();
        let audit = audit(&read_back, Default::default(), &Control::default()).unwrap();
        let rtp = if against == Observe::Card { audit.players.card } else { audit.players.counts }.rtp.unwrap();
        assert!((0.965..=0.97).contains(&rtp), "{flags} against {against}: {rtp}");
        assert_close(rtp, priced.rtp, 1e-12);
        assert!(found(&audit, FindingKind::CannotWin).is_empty());
    }
    assert_refused(
        price(&rules(""), 0.5, against(Observe::Card), &Control::default()),
        &["all odds at 1.00", "Ask for 0.7557"],
    );
    assert_refused(price(&rules(""), 97.0, against(Observe::Card), &Control::default()), &["0.97"]);
}

#[test]
fn advice_counts_the_cards_that_were_seen() {
    // Of the 48 cards left, 22 are below 7.
    let advice =
        advise(&Position::after(&rules(""), &["2", "King", "5"], "7", 0).unwrap(), None, &Control::default()).unwrap();
    assert_eq!((advice.action, advice.stake), (Call::High, Some(1.0)));
    assert_close(advice.actions[0].win_chance.unwrap(), 22.0 / 48.0, 1e-12);
    assert_close(advice.actions[1].expected, 1.8 * 26.0 / 48.0 - 1.0, 1e-12);
}

#[test]
fn advice_in_a_streak_too_large_to_solve_is_marked_as_an_estimate() {
    let advice = |flags: &str| {
        advise(&Position::after(&rules(flags), &["2"], "7", 1).unwrap(), None, &Control::default()).unwrap()
    };
    assert_eq!(advice("--mode streak --max-streak 2").action, Call::CashOut);
    assert!(advice("--mode streak --max-streak 2").exact && !advice("--mode streak").exact);
}
