import type { VNode } from "preact";
import { LEARNING } from "../state/settings";
import type { Form } from "../state/useSetup";
import { useText } from "../text/useText";
import { FieldRow } from "./Field";
import { Fold } from "./Fold";

const COMMON = ["decks", "ties", "mode", "deal", "stakes", "bankroll"];
const RARE = [
  ...["ace", "same_odds", "skip", "stake", "goal", "max_hands", "max_streak", "max_skips", "max_win", "ladder"],
  ...["live_odds", "odds_step", "ranks", "rank_names", "suits", "suit_order", "side_bets", "tags"],
];

export function RuleFields({ form }: { form: Form }): VNode {
  const fields = { ...form, defaults: form.accepted?.game.resolved ?? {} };
  const wrong = form.problem?.field ?? "";
  // Any other setting from the URL gets a field too, so that it can be fixed or cleared.
  // The paytable gets one only when it is wrong, because it is otherwise edited in the grid of odds.
  const known = [...COMMON, ...RARE, ...LEARNING, ...(wrong === "paytable" ? [] : ["paytable"])];
  const rare = [...Object.keys(form.settings).filter((name) => !known.includes(name)), ...RARE];
  return (
    <>
      <FieldRow names={COMMON} fields={fields} />
      <Fold title={useText()("lab-more-rules")} mustShow={form.problem && rare.includes(wrong)}>
        <FieldRow names={rare} fields={fields} />
      </Fold>
    </>
  );
}
