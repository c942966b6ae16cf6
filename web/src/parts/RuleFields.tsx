import type { VNode } from "preact";
import { change, problem, rules, settings } from "../state/form";
import { lists } from "../state/settings";
import { useText } from "../text/useText";
import { FieldRow } from "./Field";
import { Fold } from "./Fold";

const COMMON = ["decks", "ties", "mode", "same_odds", "stakes", "bankroll"];

/** With `forLearning`, it also shows the error of a rule that is wrong only for the learner. */
export function RuleFields({ forLearning }: { forLearning?: boolean }): VNode {
  const wrong = forLearning ? problem.value : rules.value.problem;
  const fields = { settings: settings.value, defaults: rules.value.game.resolved, problem: wrong, change };
  // Any other setting from the URL gets a field too, so that it can be fixed or cleared.
  // The paytable gets one only when it is wrong, because it is otherwise edited in the grid of odds.
  const elsewhere = [...COMMON, ...lists.value.learning, ...(wrong?.field === "paytable" ? [] : ["paytable"])];
  const rare = [...new Set([...lists.value.rules, ...Object.keys(settings.value)])].filter(
    (name) => !elsewhere.includes(name),
  );
  return (
    <>
      <FieldRow names={COMMON} fields={fields} />
      <Fold title={useText()("lab-more-rules")} mustShow={rare.includes(wrong?.field ?? "")}>
        <FieldRow names={rare} fields={fields} />
      </Fold>
    </>
  );
}
