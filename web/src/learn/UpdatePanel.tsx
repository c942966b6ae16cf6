import type { VNode } from "preact";
import type { Game, Step } from "../core/types";
import { PlayingCard } from "../parts/PlayingCard";
import { actionName, operand, useText } from "../text/useText";

const bracketed = (amount: number): string => (amount < 0 ? `(${operand(amount)})` : operand(amount));

export function UpdatePanel({ game, step }: { game: Game; step: Step }): VNode {
  const t = useText();
  const { episode, turned, outcome, reward, gamma, carry, next, target, before, alpha, after, ...update } = step.update;
  const call = actionName(t, game, step.action);
  const q = `Q${update.table ?? ""}(${step.card}, ${call})`;
  const [carryName, carried] = carry === 1 ? ["", ""] : [`${t("trace-growth")} × `, `${operand(carry)} × `];
  return (
    <section class="panel update" aria-live="polite">
      <div>
        <h2>{t("lab-step", { episode })}</h2>
        <div class="cards">
          <PlayingCard name={step.card} />
          {turned && <span aria-hidden="true">→</span>}
          {turned && <PlayingCard name={turned} />}
          <p>{t("lab-step-chose", { call: actionName(t, game, step.played), outcome: t(`outcome-${outcome}`) })}</p>
        </div>
      </div>
      <div class="sums">
        {next === null ? (
          <p>
            {t("trace-target")} = {t("trace-reward")} = <b>{operand(target)}</b>
            <small>{t("lab-step-over")}</small>
          </p>
        ) : (
          <p>
            <small>
              {t("trace-target")} = {t("trace-reward")} + γ × {carryName}
              {t("lab-step-next")}
            </small>
            {operand(reward)} + {operand(gamma)} × {carried}
            {bracketed(next)} = <b>{operand(target)}</b>
          </p>
        )}
        {alpha === null || after === null ? (
          <p>
            {q} = {operand(before)}
            <small>{t("lab-step-fitted")}</small>
          </p>
        ) : (
          <p>
            <small>
              {q} ← Q + α × ({t("trace-target")} − Q)
            </small>
            {operand(before)} + {operand(alpha)} × ({operand(target)} − {bracketed(before)}) = <b>{operand(after)}</b>
          </p>
        )}
        {step.action !== step.played && <p class="note">{t("lab-step-bug", { call })}</p>}
        {update.earlier_calls > 0 && <p class="note">{t("lab-step-reaches", { calls: update.earlier_calls })}</p>}
      </div>
    </section>
  );
}
