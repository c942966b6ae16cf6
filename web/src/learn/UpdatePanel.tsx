import type { VNode } from "preact";
import type { Step } from "../core/types";
import { PlayingCard } from "../parts/PlayingCard";
import { setup } from "../state/form";
import { isChangeWaiting, type Run } from "../state/run";
import { actionName, hasMessage, odds, operand, useText } from "../text/useText";

const bracketed = (amount: number): string => (amount < 0 ? `(${operand(amount)})` : operand(amount));

export function UpdatePanel({ run, step }: { run: Run; step: Step }): VNode {
  const [t, { game, learning }] = [useText(), run];
  const { episode, turned, outcome, reward, gamma, carry, next, target, before, alpha, after, ...update } = step.update;
  const isReturn = ["monte-carlo", "reinforce", "reinforce-baseline"].includes(learning.resolved.algorithm ?? "");
  const how = `lab-step-of-${learning.resolved.algorithm}`;
  const hasBaseline = typeof update.baseline === "number";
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
          <p>
            {t("lab-step-chose", {
              call: actionName(t, game, step.played),
              odds: step.odds === null ? "none" : odds(step.odds),
              outcome: t(`outcome-${outcome}`),
            })}
          </p>
        </div>
        {hasMessage(how) && (
          <p class="note" id="how">
            {t(how)}
          </p>
        )}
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
              {t("lab-step-next", { is_return: isReturn })}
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
        ) : typeof update.chance === "number" ? (
          <p>
            <small>
              H({step.card}, {call}) ← H + α × {hasBaseline ? `(${t("trace-target")} − V)` : t("trace-target")} × (1 −
              π)
            </small>
            {operand(before)} + {operand(alpha)} ×{" "}
            {hasBaseline ? `(${operand(target)} − ${bracketed(update.baseline ?? 0)})` : bracketed(target)} × (1 −{" "}
            {operand(update.chance)}) = <b>{operand(after)}</b>
            <small>{t("trace-preferences", { has_baseline: hasBaseline })}</small>
          </p>
        ) : (
          <p>
            <small>
              {q} ← Q + α × ({t("trace-target")} − Q)
            </small>
            {operand(before)} + {operand(alpha)} × ({operand(target)} − {bracketed(before)}) = <b>{operand(after)}</b>
          </p>
        )}
        {isChangeWaiting(run, setup.value ?? run) && (
          <p class="notice" id="change-waits">
            {t("lab-step-waits", { episode: episode + 1 })}
          </p>
        )}
        {step.action !== step.played && <p class="note">{t("lab-step-bug", { call })}</p>}
        {update.earlier_calls > 0 && <p class="note">{t("lab-step-reaches", { calls: update.earlier_calls })}</p>}
      </div>
    </section>
  );
}
