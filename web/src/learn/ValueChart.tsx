import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Call, MapCell } from "../core/types";
import { CardGrid, type CellLook, type ChartProps } from "../parts/CardGrid";
import { actionName, figure, fixed, signed, useText } from "../text/useText";

const GAP = -1;
const sign = (gap: number): string => (gap > 0 ? "+" : gap < 0 ? "−" : "");

export function ValueChart({ game, map, ...choosing }: ChartProps): VNode {
  const [t, preferences] = [useText(), map.are_preferences];
  const [wanted, setWanted] = useState(GAP);
  const shown = wanted < game.actions.length ? wanted : GAP;
  const q = (cell: MapCell, call: Call): number | null =>
    cell.q[game.actions.findIndex((each) => each.call === call)] ?? null;
  const valueOf = (cell: MapCell): number | null => {
    const [high, low] = [q(cell, "high"), q(cell, "low")];
    return shown !== GAP ? (cell.q[shown] ?? null) : high === null || low === null ? null : high - low;
  };
  const values = map.cells.flat().flatMap((cell) => (cell && valueOf(cell)) ?? []);
  const [least, most] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const widest = Math.max(-least, most);
  const hasRoom = map.columns.length <= 8;
  const draw = (cell: MapCell): CellLook => {
    const value = valueOf(cell);
    if (value === null) return { label: "-" };
    const share = shown === GAP ? Math.abs(value) / widest : (value - least) / (most - least);
    return {
      label: signed(value),
      text: hasRoom ? (Math.abs(value) < 100 ? fixed(value, 2) : figure(value)) : shown === GAP ? sign(value) : "",
      class: `heat ${shown !== GAP ? "plain" : value > 0 ? "for-high" : "for-low"}`,
      style: { "--share": `${Math.ceil(100 * (share || 0))}%` },
    };
  };
  return (
    <section class="panel values">
      <div class="heading">
        <h2>{t("lab-values", { preferences })}</h2>
        <select
          aria-label={t("lab-values-shown")}
          value={shown}
          onChange={(event) => setWanted(Number(event.currentTarget.value))}
        >
          <option value={GAP}>
            {game.stakes.length > 1
              ? t("action-with-stake", { call: t("lab-gap"), stake: Math.min(...game.stakes) })
              : t("lab-gap")}
          </option>
          {game.actions.map((_, action) => (
            <option key={action} value={action}>
              {actionName(t, game, action)}
            </option>
          ))}
        </select>
      </div>
      <CardGrid map={map} title={t("lab-values", { preferences })} draw={draw} {...choosing} />
      <p class="key ramp">
        {signed(shown === GAP ? -widest : least)} <i class={shown === GAP ? "gap" : "plain"} />{" "}
        {signed(shown === GAP ? widest : most)}
        <span>{shown === GAP ? t("lab-gap-key") : t("lab-value-key", { preferences })}</span>
      </p>
    </section>
  );
}
