import type { VNode } from "preact";
import type { Value } from "../core/types";
import { bestInReach } from "../parts/Curve";
import type { Run } from "../state/run";
import { profit, useText } from "../text/useText";
import type { Grades } from "./useGrade";

/** The grade at a snapshot: the agent between chance and perfect play, and then in words. */
export function Score({ run, grades: { latest, final } }: { run: Run; grades: Grades }): VNode {
  const [t, inReach] = [useText(), latest && bestInReach(latest)];
  const tile = (name: string, value: Value | null | undefined, id?: string): VNode => (
    <div class="tile" id={id}>
      {t(`player-${name}`)}
      <strong>{value ? t(profit(value)) : "…"}</strong>
    </div>
  );
  return (
    <section class="panel score">
      <div>
        <h2>{t("lab-curve", { unit: t(`unit-${run.game.unit}`) })}</h2>
        <div class="tiles">
          {tile(run.game.chance, latest?.random)}
          {tile("agent", final?.agent ?? run.snapshot.point, "score")}
          {inReach && tile("same-view", inReach, "in-reach")}
          {latest?.best !== null && tile(run.game.perfect, latest?.best)}
        </div>
      </div>
      <div>
        <p id="verdict" aria-live="polite">
          {!run.isBlank && !run.step && final && t(final.verdict)}
        </p>
        {(run.isBlank || run.step || !final) && <p class="note">{t("lab-greedy")}</p>}
      </div>
    </section>
  );
}
