//! Groups of runs side by side.

use hilo_core::study::{Comparison, Group};
use hilo_core::words::{self, counted, signed};
use maud::{Markup, html};

use crate::page::{figure, or_dash, page, table, text, value};
use crate::plot::{Plot, Scale};

const MOST_CURVES: usize = 6;
const MOST_GROUPS: usize = 50;
const MOST_SEEDS: usize = 100;

pub fn comparison(comparison: &Comparison, command: &str) -> String {
    let groups = &comparison.groups[..comparison.groups.len().min(MOST_GROUPS)];
    let Comparison { runs_done, runs_planned, .. } = comparison;
    let notes = [
        (runs_done < runs_planned).then(|| format!("Only {runs_done} of {runs_planned} runs finished.")),
        (groups.len() < comparison.groups.len())
            .then(|| format!("The best {MOST_GROUPS} of {} groups are shown.", comparison.groups.len())),
    ];
    let body = html! { @if !groups.is_empty() { (ranking(groups)) (curves(&groups[..groups.len().min(MOST_CURVES)])) (seeds(groups)) } };
    let setup = [
        ("Shared rules", comparison.rules.clone().into()),
        ("Shared learning settings", comparison.settings.clone().into()),
    ];
    page(
        "Which settings learn best",
        &comparison.verdict,
        &notes.into_iter().flatten().collect::<Vec<_>>(),
        body,
        &setup,
        command,
    )
}

fn ranking(groups: &[Group]) -> Markup {
    let row = |(rank, group): (usize, &Group)| {
        let key = |name: &str| format!("groups.{rank}.{name}");
        let interval = group.ci95.map(|[low, high]| html! { (figure(&key("ci95.0"), low, signed(low))) " to " (figure(&key("ci95.1"), high, signed(high))) });
        let gap = group
            .behind_first
            .as_ref()
            .map(|gap| text(if gap.is_clear { words::figure(gap.mean) } else { "no clear gap".into() }));
        vec![
            text(rank + 1),
            text(&group.label),
            figure(&key("mean"), group.mean, group.shown_mean()),
            or_dash(interval),
            or_dash(gap),
            or_dash(group.best.map(|best| value(&key("best"), best))),
        ]
    };
    html! {
        section {
            h2 { "Ranking" }
            (table(&["", "settings", "mean profit", "95% interval", "behind the first", "perfect play"], 2, groups.iter().enumerate().map(row)))
            p .note { "Profit of an episode, played greedily; each run's is exact unless marked ≈. Runs with one seed met the same shuffles, so gaps are judged in pairs." }
        }
    }
}

fn curves(groups: &[Group]) -> Markup {
    let episodes = groups.iter().flat_map(|group| &group.curve).map(|point| point.episodes as f64);
    let seen_best = groups[0]
        .best_for_observation
        .filter(|&best| groups.iter().all(|group| group.best_for_observation == Some(best)));
    // The first climb would flatten all the rest, so it may start below the chart.
    let settled = groups.iter().flat_map(|group| &group.curve[group.curve.len() / 5..]);
    let heights =
        settled.flat_map(|point| point.ci95.unwrap_or([point.mean; 2])).chain(seen_best.map(|best| best.per_episode));
    let mut plot = Plot::new(Scale::over(episodes), Scale::over(heights).padded());
    for (rank, group) in groups.iter().enumerate() {
        let class = format!("series-{rank}");
        let edges: Vec<_> = group.curve.iter().filter_map(|point| Some((point.episodes as f64, point.ci95?))).collect();
        plot.band(&class, &edges);
        plot.line(&class, group.curve.iter().map(|point| (point.episodes as f64, point.mean)));
        plot.name(&class, &group.label);
    }
    if let Some(best) = seen_best {
        plot.level("best", "the best with this view", best.per_episode);
    }
    let tip = |episodes: u64| {
        let at = |group: &Group| {
            group
                .curve
                .iter()
                .find(|point| point.episodes == episodes)
                .map(|point| format!("\n{}: {}", group.label, signed(point.mean)))
        };
        (
            episodes as f64,
            format!("After {}{}", counted(episodes, "episode"), groups.iter().filter_map(at).collect::<String>()),
        )
    };
    plot.tips(&groups[0].curve.iter().map(|point| tip(point.episodes)).collect::<Vec<_>>());
    html! {
        section #curve {
            h2 { "How they learned" }
            p { "The mean over the seeds, in a band that is its 95% interval, for up to " (MOST_CURVES) " of the best groups." }
            (plot.draw("episodes of training", "profit of an episode"))
        }
    }
}

fn seeds(groups: &[Group]) -> Markup {
    let scale = Scale::over(groups.iter().flat_map(|group| &group.runs).map(|run| run.agent.per_episode)).padded();
    let at = |value: f64| format!("left:{}%", scale.percent(value));
    html! {
        section #seeds {
            h2 { "Each seed's final value" }
            p { "A dot is a run (the first " (MOST_SEEDS) " at most), and the upright line is the mean." }
            .rows {
                @for (rank, group) in groups.iter().enumerate() {
                    span { (group.label) }
                    div class={ "track series-" (rank % MOST_CURVES) } {
                        @for run in group.runs.iter().take(MOST_SEEDS) {
                            i .dot style=(at(run.agent.per_episode)) data-tip={ "Seed " (run.seed) "\n" (run.agent.to_string()) } {}
                        }
                        i .mark style=(at(group.mean)) {}
                    }
                }
                span {}
                .track.bare { @for (at, label) in scale.ticks() { .x-tick style={ "left:" (at) "%" } { (label) } } }
            }
        }
    }
}
