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
export const ORDER = Object.keys(MARKS) as Call[];
const FOR_A_SMALLER_STAKE: Partial<Record<Call, string>> = { high: "△", low: "▽" };

export function PolicyChart({ game, map, ...choosing }: ChartProps): VNode {
  const t = useText();
  const look = (action: number): { text: string; class: string; letter: string } => {
    const { call = "skip", stake = 0 } = game.actions[action] ?? {};
    const isSmall = stake > 0 && stake < Math.max(...game.stakes);
    const [sign, letter] = MARKS[call];
    return { text: (isSmall && FOR_A_SMALLER_STAKE[call]) || sign, class: isSmall ? `${call} small` : call, letter };
  };
  const draw = ({ action, is_mistake, is_mixed }: MapCell): CellLook => {
    if (action === null) return { label: t("key-undecided"), text: "?", class: "undecided" };
    const [{ letter, ...right }, label] = [look(action), actionName(t, game, action)];
    const shown = is_mistake
      ? { label: t("lab-mistake", { action: label }), text: letter, class: `${right.class} mistake` }
      : { label, ...right };
    return is_mixed ? { ...shown, label: `${shown.label} · ${t("key-mixed")}`, class: `${shown.class} mixed` } : shown;
  };
  const cells = map.cells.flat();
  // The key lists every letter that could appear, so that it does not jump about during training.
  const mistaken = new Set(map.has_best ? game.actions.map(({ call }) => call) : []);
  return (
    <figure class="policy">
      <CardGrid map={map} title={t("policy-heading")} draw={draw} {...choosing} />
      <figcaption class="key">
        {game.actions.map((_, action) => (
          <span key={action}>
            <i class={look(action).class}>{look(action).text}</i> {actionName(t, game, action)}
          </span>
        ))}
        {[...mistaken].map((call) => (
          <span key={call}>
            <i class={`${call} mistake`}>{MARKS[call][1]}</i>{" "}
            {t("key-wrongly", { call: t(`call-${call}`), cashes_out: call === "cash_out" })}
          </span>
        ))}
        {cells.some((cell) => cell?.action === null) && (
          <span>
            <i class="undecided">?</i> {t("key-undecided")}
          </span>
        )}
        {map.is_summary && (
          <span>
            <i class="high mixed">{MARKS.high[0]}</i> {t("key-mixed")}
          </span>
        )}
        {cells.includes(null) && <span>{t("policy-blank")}</span>}
        {map.is_summary && <span>{t("policy-is-summary")}</span>}
        {map.is_of_fresh_shoe && <span>{t("policy-is-of-fresh-shoe")}</span>}
        {!map.has_best && <span>{t("policy-has-no-best")}</span>}
      </figcaption>
    </figure>
  );
}
