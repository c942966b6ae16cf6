//! Claims in Japanese: those of a grade, an audit and a best call.

use super::claim::{Claim, Rating, Remedy};
use super::names::{Baseline, Unit};
use crate::game::Call;
use crate::value::Value;
use crate::words::{self, figure, is_negligible, percent, precise_percent, signed};

fn call_name(call: Call) -> &'static str {
    ["ロー", "ハイ", "セイム", "スキップ", "キャッシュアウト"][call as usize]
}

fn unit_name(unit: Unit) -> &'static str {
    ["デッキ", "シュー", "ディール", "ストリーク", "セッション"][unit as usize]
}

fn player_name(player: Baseline) -> &'static str {
    match player {
        Baseline::CoinFlip => "コイン投げ",
        Baseline::Random => "ランダムなプレイ",
        Baseline::SameView => "同じ観測での最適方策",
        Baseline::Counter => "カードを数える最適なプレイ",
        Baseline::Perfect => "最適なプレイ",
    }
}

fn busts(chance: f64) -> String {
    match chance > 0.0 {
        true => format!("その場合、この勝負で破産する確率は {} です。", percent(chance)),
        false => "その場合、この勝負で破産することはありません。".into(),
    }
}

fn returns(rtp: Option<f64>) -> String {
    rtp.map_or("一度も賭けません".into(), |rtp| format!("還元率は {} です", precise_percent(rtp)))
}

fn betting([smallest, largest]: [f64; 2]) -> String {
    if smallest == largest {
        "賭け金が一定なら".into()
    } else {
        format!("賭け金が {smallest} から {largest} までなら")
    }
}

fn worth(expected: f64, exact: bool) -> String {
    format!("{}{}", if exact { "" } else { "約 " }, signed(expected))
}

fn against_chance(rating: Rating) -> &'static str {
    match rating {
        Rating::Worse => "より悪い成績です",
        Rating::NoBetter => "と変わらない成績です",
        Rating::Unclear => "との差は、誤差の範囲内です",
        Rating::LittleBetter => "をわずかに上回ります",
        Rating::Better => "を上回ります",
        Rating::FarBetter => "を大きく上回ります",
    }
}

fn against_best(agent: Value, best: Value, is_short: bool) -> String {
    let name = player_name(Baseline::SameView);
    match (is_short, agent.exact && best.exact) {
        (true, true) => format!("{name}（{best}）には {} 届きません。", figure(best.per_episode - agent.per_episode)),
        (true, false) => format!("{name}（{best}）には届きません。"),
        (false, true) => "この観測では、これ以上の方策はありません。".into(),
        (false, false) => format!("{name}（{best}）との差は、誤差の範囲内です。"),
    }
}

fn remedy(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::MendTheBug => "バグのない SARSA で、同じゲームを学習させます",
        Remedy::LookAhead => "このゲームでは割引が目的を変えてしまうので、先の報酬も割り引かずに数えます",
        Remedy::Explore => "劣ると見た行動をほとんど試していないので、探索させます",
        Remedy::StartInScale => "Q の初期値が報酬より大きすぎて学習の妨げになるので、小さくします",
        Remedy::Average => "α が一定だと直近の結果に振り回されるので、すべての結果を平均します",
        Remedy::IgnoreLaterHands => "行動は先の勝負に影響しないので、先の報酬は無視し、どの行動も等しく試します",
        Remedy::Practise => "まれな状態の経験が足りないので、学習を増やします",
        Remedy::PractiseAndAverage => "学習を増やし、学習率を次第に小さくします",
        Remedy::Count => "カードを数えさせます",
        Remedy::Generalise => "カードを数えると状態が多すぎて表では扱えないので、ニューラルネットワークを使います",
    }
}

/// `None` for the claims of questions that the browser lab does not ask.
pub fn in_japanese(claim: &Claim) -> Option<String> {
    Some(match claim.clone() {
        Claim::AgentEarns { agent, unit, rating, chance, random, in_reach, is_short } => format!(
            "エージェントの期待損益は 1 {}あたり {agent} です。{}（{random}）{}。{}",
            unit_name(unit),
            player_name(chance),
            against_chance(rating),
            in_reach.map_or(String::new(), |best| against_best(agent, best, is_short))
        ),
        Claim::PerfectEarns { player, value } => format!("{}なら {value} です。", player_name(player)),
        Claim::GoesBust { chance, exact } => {
            format!("エージェントが破産する確率は{} {} です。", if exact { "" } else { "約" }, percent(chance))
        }
        Claim::Try { remedy: kind } => remedy(kind).into(),

        Claim::TooLargeToAudit => "このストリークは大きすぎて、勝ち越せるかどうかを判定できません。".into(),
        Claim::PerfectPlayReturns { rtp, has_edge: true, .. } => {
            format!("このゲームは勝ち越せます。最適にプレイすれば、{}。", returns(Some(rtp)))
        }
        Claim::PerfectPlayReturns { rtp, can_skip, .. } => format!(
            "{}このゲームは勝ち越せません。最適にプレイしても、{}。",
            if can_skip { "最後の勝負をスキップできないとすると、" } else { "" },
            returns(Some(rtp))
        ),
        Claim::BeatenBySittingOut { profit } => format!(
            "すべての勝負をスキップして賭け金を取り戻せるなら、期待損益は 1 ストリークあたり {} です。",
            signed(profit)
        ),
        Claim::BeatenByCard { rtp } => {
            format!(
                "このゲームは、カードを数えなくても勝ち越せます。場のカードだけを見て最適に選べば、{}。",
                returns(Some(rtp))
            )
        }
        Claim::BeatenByCounting { rtp, card_rtp } => format!(
            "このゲームは、カードを数えれば勝ち越せます。そのときの{}。場のカードだけを見る場合、{}。",
            returns(Some(rtp)),
            returns(card_rtp)
        ),
        Claim::SafeFromCard { rtp, stakes } => {
            format!("{}、カードを数えずに勝ち越すことはできません。最適に選んでも、{}。", betting(stakes), returns(rtp))
        }
        Claim::Safe { rtp, stakes, player } => {
            format!("{}、このゲームは勝ち越せません。{}でも、{}。", betting(stakes), player_name(player), returns(rtp))
        }
        Claim::BeatenBySpread { ratio } => format!(
            "有利な勝負に、不利な勝負の {} 倍を超える額を賭けられるなら、勝ち越せます。",
            figure((ratio * 100.0).ceil() / 100.0)
        ),
        Claim::NoGoodHand => "プレイヤーに有利な勝負はないので、賭け金を変えても勝ち越せません。".into(),
        Claim::CapTakes { cap, share } if is_negligible(share) => {
            format!("賭け金の {cap} 倍という上限は、この値を下げません。")
        }
        Claim::CapTakes { cap, share } => {
            format!("賭け金の {cap} 倍という上限がなければ、{} ポイント高くなります。", figure(share * 100.0))
        }
        Claim::LooseBets { count, is_game_safe } => format!(
            "シャッフルの直後にプレイヤーが有利な賭けは {count} 通りあります。{}",
            if is_game_safe {
                "ただし、ほかのカードでも勝負しなければなりません。"
            } else {
                ""
            }
        ),
        Claim::SideBetsAside => "以下は、サイドベットを除いた結果です。".into(),
        Claim::SideBetBeaten { cards, rtp, profit } => format!(
            "サイドベット「{cards}」は勝ち越せます。通常の{}。有利なときだけ 1 を賭けると、期待損益は 1 ディールあたり {} です。",
            returns(Some(rtp)),
            signed(profit)
        ),
        Claim::NoSafeDeal => "最初の勝負からプレイヤーが有利なので、胴元にとって安全な配り方はありません。".into(),
        Claim::NothingToCount { stakes } => {
            format!("{}、何枚配っても胴元は安全です。デッキが無限なので、数える意味がありません。", betting(stakes))
        }
        Claim::WholeShoeIsSafe { stakes } => {
            format!("{}、山札を最後まで配っても、カードを数えるプレイヤーは有利になりません。", betting(stakes))
        }
        Claim::SafeDeal { cards, stakes } => {
            format!("{}、{cards} 枚までは、配ってもカードを数えるプレイヤーは有利になりません。", betting(stakes))
        }

        Claim::PlayerEdge { call, card, rtp, odds, mend } => format!(
            "{card} での{}は、オッズ {} で還元率 {} です。オッズを {} 以下にすれば、プレイヤーは有利でなくなります。",
            call_name(call),
            words::odds(odds),
            precise_percent(rtp),
            words::odds(mend)
        ),
        Claim::CannotWin { call, card } => {
            format!("{card} での{}は決して当たりません。選べないようにしてください。", call_name(call))
        }
        Claim::NotMonotonic { call, card, win_chance, odds, rarer_card, rarer_chance, mend } => format!(
            "{card} での{}（的中率 {}）は {rarer_card}（{}）より当たりやすいのに、オッズは {} と高くなっています。{} 以下にすれば、逆転がなくなります。",
            call_name(call),
            percent(win_chance),
            percent(rarer_chance),
            words::odds(odds),
            words::odds_at_most(mend)
        ),
        Claim::NotMirrored { call, card, odds, mirror_call, mirror_card, mirror_odds } => {
            let [more, less] = words::odds_apart(odds, mirror_odds);
            format!(
                "{card} での{}と {mirror_card} での{}は的中率が同じですが、オッズは {} と {} です。どちらが正しいか確かめてください。",
                call_name(call),
                call_name(mirror_call),
                more,
                less
            )
        }

        Claim::OnlyChoice => "ここでは、ほかの行動は選べません。".into(),
        Claim::NoBetIsBetter { next, next_expected, exact } => format!(
            "これより期待損益の高い行動は{}。次に良い{}は {} です。",
            if exact { "ありません" } else { "なさそうです" },
            call_name(next),
            worth(next_expected, exact)
        ),
        Claim::BestBet { call, win_chance, odds, expected, next, next_expected, exact } => format!(
            "{}は {} の確率で当たり、{}期待損益は {} です。{}{} {} です。",
            call_name(call),
            percent(win_chance),
            odds.map_or(String::new(), |odds| format!("オッズは {} なので、", words::odds(odds))),
            worth(expected, exact),
            call_name(next),
            if is_negligible(expected - next_expected) { "も同じく" } else { "では" },
            worth(next_expected, exact)
        ),

        Claim::NoKellyBet => "有利な予想がないので、ケリー基準では何も賭けません。".into(),
        Claim::KellyBet { call, fraction, stake, ruin, allowed_stake } => format!(
            "ケリー基準では、{}に {}（残高の {}）を賭けます。その半分は {} です。{}{}",
            call_name(call),
            figure(stake),
            percent(fraction),
            figure(stake / 2.0),
            busts(ruin),
            allowed_stake.map_or(
                "このゲームの賭け金はどれも大きすぎて、残高は長期的には増えません。".into(),
                |stake| {
                    format!("このゲームの賭け金のうち、残高が最も速く増えるのは {stake} です。")
                }
            )
        ),
        Claim::RichestBetRisks { call, stake, ruin } => {
            format!("期待損益が最も大きいのは、{}に {stake} を賭けることです。{}", call_name(call), busts(ruin))
        }

        Claim::CostliestMistake { .. }
        | Claim::Optimum { .. }
        | Claim::BestCallsEarn { .. }
        | Claim::PerfectGoesBust { .. }
        | Claim::ChanceOfRun { .. }
        | Claim::ChartEarns { .. }
        | Claim::NotBeatenByChart { .. }
        | Claim::Priced { .. }
        | Claim::LadderPriced { .. }
        | Claim::CounterGets { .. }
        | Claim::NoRunFinished
        | Claim::Leads { .. }
        | Claim::DifferentGames
        | Claim::AlsoDiffer { .. }
        | Claim::OneSeed
        | Claim::ClearlyAhead { .. }
        | Claim::Level { .. } => return None,
    })
}
