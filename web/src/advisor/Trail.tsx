import type { VNode } from "preact";
import type { Game, Tap } from "../core/types";
import { tappedTwice } from "../parts/doubleTap";
import { withSuit } from "../parts/PlayingCard";
import { answer, log, sinceNew } from "../state/advisor";
import { useText } from "../text/useText";
import { nameOf } from "./Choices";
import { mistyped } from "./typing";

/** More than this would not fit on its line. */
const MOST_SHOWN = 30;

/** The taps so far, which need no answer, and what the last one was taken to mean. */
export function Trail({ game }: { game: Game }): VNode {
  const [t, now] = [useText(), answer.value?.value];
  const written = (tap: Tap): string => {
    if (tap.kind === "card") return withSuit(game.cards[tap.card] ?? "");
    if (tap.kind === "did") return nameOf(t, game, tap.action);
    return t(tap.kind === "cash_out" ? "call-cash_out" : tap.kind === "join" ? "lab-join-mark" : "lab-advisor-shuffle");
  };
  const taps = [...log.value.entries()].slice(sinceNew.value).slice(-MOST_SHOWN);
  const equals = now?.choices.filter(({ call }) => now.equally_good.includes(call)) ?? [];
  return (
    <>
      <div id="trail" aria-label={t("lab-advisor-entered")} role="group">
        <ol>
          {taps.map(([number, tap]) => (
            <li key={number} class={`${tap.kind} ${now?.refused.includes(number) ? "refused" : ""}`}>
              {written(tap)}
            </li>
          ))}
        </ol>
      </div>
      <p id="recorded" aria-live="polite">
        {mistyped.value?.after === log.value && <b>{t("lab-no-such-key", { typed: mistyped.value.text })} </b>}
        {now?.recorded && t(now.recorded)}{" "}
        {equals.map(({ action }) => t("just-as-good", { action: nameOf(t, game, action) })).join(" ")}{" "}
        {tappedTwice.value?.closest(".keypad") && <b>{t("lab-double-tap")}</b>}
      </p>
    </>
  );
}
