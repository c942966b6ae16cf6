import type { VNode } from "preact";
import type { Call, Game, Guidance, Proven } from "../core/types";
import { ORDER } from "../parts/PolicyChart";
import { add, answer, said } from "../state/advisor";
import { answers } from "../state/miniGames";
import { actionName, percentFixed, useText, type Text } from "../text/useText";

/** In a mini-game, to skip is to swap the card. */
export function nameOf(t: Text, game: Game, action: number): string {
  return game.actions[action]?.call === "skip" && answers.value ? t("lab-advisor-swap") : actionName(t, game, action);
}

/** The action that a call's row stands for, or -1 if the game has no such row. */
function actionOf(game: Game, drawn: Guidance | undefined, call: Call): number {
  if (call === "cash_out" && !game.aims.includes("payout")) return -1;
  return drawn?.choices.find((it) => it.call === call)?.action ?? game.actions.findIndex((it) => it.call === call);
}

/** A row is closed only once it is known that the call cannot be made. */
const isOpen = (call: Call): boolean => answer.value?.value?.choices.some((it) => it.call === call) ?? true;

export function pressRow(game: Game, drawn: Guidance | undefined, call: Call): void {
  const action = actionOf(game, drawn, call);
  if (action >= 0 && isOpen(call) && action !== said.value)
    add(call === "cash_out" ? { kind: "cash_out" } : { kind: "did", action });
}

/** Every call of the game has its row at all times, so that a tap finds it while an answer is awaited. */
export function Choices({ game, drawn }: { game: Game; drawn?: Guidance }): VNode {
  const [t, now] = [useText(), answer.value?.value];
  const [hasMoney, hasGoal] = [game.aims.includes("payout"), game.aims.includes("goal")];
  const [taken, staleness] = [game.actions[said.value ?? now?.best ?? -1]?.call, now ? "" : "stale"];
  const row = (call: Call): VNode | false => {
    const [action, choice] = [actionOf(game, drawn, call), drawn?.choices.find((it) => it.call === call)];
    const figure = (name: string, of?: Proven | null): VNode => (
      <span class={`${name} ${staleness}`} data-value={of?.value} data-bounds={of?.bounds?.join(" ")}>
        {of ? of.short : choice && drawn?.refine_with ? "…" : "-"}
      </span>
    );
    return (
      action >= 0 && (
        <button
          key={call}
          id={`did-${call}`}
          aria-pressed={call === taken}
          disabled={!isOpen(call)}
          onClick={() => pressRow(game, drawn, call)}
        >
          <b>
            {nameOf(t, game, action)}
            {(action === now?.best || now?.equally_good.includes(call)) && " ★"}
          </b>
          <span class={staleness}>
            {typeof choice?.win_chance === "number" ? percentFixed(choice.win_chance, 1) : "-"}
          </span>
          {hasGoal && figure("goal", choice?.goal_chance)}
          {hasMoney && figure("money", choice?.money)}
        </button>
      )
    );
  };
  return (
    <div class="choices">
      <div>
        <span>{t("lab-advisor-did")}</span>
        <span>{t("column-win-chance")}</span>
        {hasGoal && <span>{t("column-goal-chance", { goal: game.most_wins })}</span>}
        {hasMoney && <span>{t(game.is_streak ? "lab-advisor-payout" : "column-expected")}</span>}
      </div>
      {ORDER.map(row)}
    </div>
  );
}
