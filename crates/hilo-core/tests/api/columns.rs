//! What headers say, what `columns` says in their place, and tables that leave cards out.

use hilo_core::study::audit;
use hilo_core::{Agent, Control, Result, Rules, Settings};

use crate::paytables::read_with;
use crate::{assert_close, assert_refused, bytes, data, rules, settings, trained};

fn read(flags: &str, text: &str) -> Result<Rules> {
    read_with(settings(flags), text.as_bytes())?.rules()
}

#[test]
fn or_same_in_the_headers_must_agree_with_the_tie_rule() {
    const FILE: &str = "--paytable paytables/or-same.md";
    assert_refused(settings(FILE).rules(), &["both", "or-same"]);
    assert_refused(settings(&format!("{FILE} --ties lose")).rules(), &["ties = \"lose\""]);
    let players =
        audit(&rules(&format!("{FILE} --ties or-same --decks infinite")), Default::default(), &Control::default())
            .unwrap()
            .players;
    assert_close(players.card.rtp.unwrap(), 0.988_816_568_047_3, 1e-12);

    for (flags, header) in [
        ("", "card,Higher (or same),Lower (or same)"),
        ("", "card,High/Tie,Low/Tie"),
        ("", "card,Same or higher,Same or lower"),
        ("", "card,High ≥,Low <="),
        ("", "card,High,Low\n,or same,or same"),
        ("", "card,High,Low\n,(ties win),(ties win)"),
        ("--columns card,high,low", "card,Up or equal,Down or equal"),
    ] {
        for text in [format!("{header}\n1,2,3\n2,4,5"), format!("{header}\n1,2,3\n2,4,5").replace(',', "  ")] {
            if text.lines().count() == 3 || text.contains(',') {
                assert_refused(read(flags, &text), &["or-same"]);
                assert_eq!(read(&format!("{flags} --ties both"), &text).unwrap().paytable().low, [3.0, 5.0], "{text}");
            }
        }
    }
    assert_refused(read("", "card Higher (or same) Lower (or same)\n1 2 3\n2 4 5"), &["or-same"]);
    assert_refused(read("", "card,1,2\nhigh,2,4\nlow or same,3,5"), &["Use ties = \"low\""]);
    assert_refused(read("", "card,High,Low\n,(to 1),(to 1)\n1,2,3\n2,4,5"), &["odds_format = \"net\""]);
}

#[test]
fn columns_read_what_no_header_explains() {
    let wanted = read("", "card,high,low\n1,2,3\n2,4,5");
    for (columns, text) in [
        ("card,high,low", "1,2,3\n2,4,5"),
        ("high,low", "1;2;3\n2;4,0;5"),
        ("card,-,high,low", "My game, 2026\nKarte,Chance,Rauf,Runter\n1,0.5,2,3\n2,0.1,4,5\nSee page 2"),
        ("-,low,card,high", "a 3 1 2\nb 5 2 4"),
        ("card,low,high", ",,1,3,2\n,,2,5,4"),
        ("-,card,high,low", ",1,2,3\n,2,4,5"),
        ("card,high,low,-", "card,high,low,high\n1,2,3,9\n2,4,5,9"),
        ("card,high,low", "Karte,1,2\nRauf,2,4\nRunter,3,5"),
    ] {
        assert_eq!(read(&format!("--columns {columns}"), text), wanted, "{text}");
    }
    assert_eq!(rules("--paytable paytables/refused/no-header.csv --columns card,high,low"), rules(""));
    assert_eq!(rules("--paytable paytables/workbooks/two-row-header.xlsx --columns card,-,high,-,-,low,-"), rules(""));
    for (columns, text, cause) in [
        ("card,high", "1,2\n2,4", "high and low once"),
        ("card,high,low", "1,0.5,2,3\n2,0.1,4,5", "more numbers"),
        ("card,-,high,low", "1,2,3\n2,4,5", "no rows"),
        ("card,high,low", "Joker,9,9\n1,2,3\n2,4,5", "Joker"),
    ] {
        assert_refused(read(&format!("--columns {columns}"), text), &[cause]);
    }
}

#[test]
fn a_header_of_two_lines_picks_the_odds_or_is_refused() {
    let wanted = read("", "card,high,low\n1,2,3\n2,4,5");
    assert_eq!(read("", ",High,,Low,\nCard,Ways,Pays,Ways,Pays\n1,7,2,8,3\n2,9,4,6,5"), wanted);
    assert_eq!(read("", ",Chance,,Odds,\nCard,High,Low,High,Low\n1,7,8,2,3\n2,9,6,4,5"), wanted);
    assert_eq!(read("", "card,high,low\n,(with stake),(with stake)\n1,2,3\n2,4,5"), wanted);
    for text in [
        ",High,,Low,\nCard,Ways,Return,Ways,Return\n1,7,2,8,3\n2,9,4,6,5",
        "1,2,3\n2,4,5",
        "card,high,high,low\n1,2,2,2",
    ] {
        assert_refused(read("", text), &["columns = ", "sheet picks"]);
    }
}

#[test]
fn a_sure_win_below_one_is_not_taken_for_net_odds() {
    let text = std::fs::read_to_string(data("paytables/classic.csv")).unwrap().replace("A,1.00", "A,0.99");
    let refusal = read("", &text).unwrap_err().to_string();
    assert!(refusal.contains("line 2") && !refusal.contains("odds-format"), "{refusal}");
}

#[test]
fn a_table_that_leaves_cards_out_is_read_once_ranks_confirms_it() {
    let inner = "--paytable paytables/two-to-queen.md";
    assert_refused(settings(inner).rules(), &["no row for A, K", "with - for", "ranks = 11"]);
    assert_eq!(rules(&format!("{inner} --ranks 11")).rank_names().concat(), "2345678910JQ");

    let no_tens = "--paytable paytables/no-tens.tsv";
    assert_refused(settings(no_tens).rules(), &["no row for 10", "ranks = 12"]);
    let agent = Agent::read(&bytes(&trained(&format!("{no_tens} --ranks 12 --episodes 5")))).unwrap();
    let game = agent.rules();
    assert_eq!(game.rank_names().concat(), "23456789JQKA");
    assert_eq!((game.card_named("jack"), game.card_named("A"), game.paytable().high[8]), (Ok(8), Ok(11), 3.85));
    assert_refused(game.card_named("10"), &["from 2 to A"]);
    assert_eq!(
        read_with(Settings::from_rules(game), game.paytable_csv().as_bytes()).unwrap().rules().as_ref(),
        Ok(game)
    );
    assert_eq!(
        Settings::from_rules(game).with("paytable", "even").unwrap().rules().unwrap().rank_names(),
        game.rank_names()
    );
    assert_refused(settings("--rank-names 2,2 --paytable even").rules(), &["different cards"]);
}
