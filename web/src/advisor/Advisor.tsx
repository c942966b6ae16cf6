import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../parts/Notice";
import { guidance, hasBegun, isWaiting, problem } from "../state/advisor";
import { isGameValid, rules, settings } from "../state/form";
import { areSame, rulesOf } from "../state/settings";
import { useText } from "../text/useText";
import { Advice, Details } from "./Advice";
import { GameChoice, GameList } from "./GameChoice";
import { Keypad } from "./Keypad";

export function Advisor(): VNode {
  const [t, { game, problem: refusal }, now] = [useText(), rules.value, guidance.value];
  const [isChoosing, setChoosing] = useState(() => areSame(rulesOf(settings.value), {}) && !hasBegun.value);
  if (isChoosing || !isGameValid.value) {
    return (
      <section class="panel advisor">
        <p>{t("lab-advisor-intro")}</p>
        {refusal ? <Refusal problem={refusal} /> : !isGameValid.value && <p class="problem">{t("lab-wrong-cell")}</p>}
        <GameList done={() => setChoosing(false)} />
      </section>
    );
  }
  return (
    <>
      <section class="panel advisor following" aria-busy={isWaiting.value} data-refining={!!now?.refine_with}>
        <GameChoice choose={() => setChoosing(true)} />
        <Refusal problem={problem.value} />
        <div class={isWaiting.value ? "advice stale" : "advice"}>{now && <Advice game={game} now={now} />}</div>
        <Keypad game={game} now={now} />
      </section>
      <section class="advisor">{now && <Details game={game} now={now} />}</section>
    </>
  );
}
