import type { VNode } from "preact";
import type { Call, MapCell } from "../core/types";
import { actionName, useText } from "../text/useText";
import { CardGrid, type CellLook, type ChartProps } from "./CardGrid";

/** Each call's sign, and the letter that replaces the sign where the call is a mistake. */
export const MARKS: Record<Call, readonly [sign: string, letter: string]> = {
  high: ["▲", "H"],
  low: ["▼", "L"],
  same: ["=", "S"],
  skip: ["·", "K"],
  cash_out: ["$", "C"],
};
const FOR_A_SMALLER_STAKE: Partial<Record<Call, string>> = { high: "△", low: "▽" };

export function PolicyChart({ game, glance, ...choosing }: ChartProps): VNode {
  const t = useText();
  const look = (action: number): { text: string; class: string; letter: string } => {
    const { call = "skip", stake = 0 } = game.actions[action] ?? {};
    const isSmall = stake > 0 && stake < Math.max(...game.stakes);
    const [sign, letter] = MARKS[call];
    return { text: (isSmall && FOR_A_SMALLER_STAKE[call]) || sign, class: isSmall ? `${call} small` : call, letter };
  };
  const draw = ({ action, is_mistake }: MapCell): CellLook => {
    if (action === null) return { label: t.charts.undecided, text: "?", class: "undecided" };
    const [{ letter, ...right }, label] = [look(action), actionName(t, game, action)];
    return is_mistake ? { label: `${label} ✗`, text: letter, class: `${right.class} mistake` } : { label, ...right };
  };
  const cells = glance.map.cells.flat();
  return (
    <figure class="policy">
      <CardGrid glance={glance} title={t.charts.policy} draw={draw} {...choosing} />
      <figcaption class="key">
        {game.actions.map((_, action) => (
          <span key={action}>
            <i class={look(action).class}>{look(action).text}</i> {actionName(t, game, action)}
          </span>
        ))}
        {glance.map.has_best && (
          <span>
            <i class="high mistake">H</i> {t.charts.mistake}
          </span>
        )}
        {cells.some((cell) => cell?.action === null) && (
          <span>
            <i class="undecided">?</i> {t.charts.undecided}
          </span>
        )}
        {cells.includes(null) && <span>{t.charts.blank}</span>}
        {glance.map.is_summary && <span>{t.charts.summary}</span>}
        {glance.map.is_of_fresh_shoe && <span>{t.charts.freshShoe}</span>}
        {!glance.map.has_best && <span>{t.charts.noBest}</span>}
      </figcaption>
    </figure>
  );
}
