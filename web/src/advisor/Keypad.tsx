import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Call, Game, Guidance } from "../core/types";
import { withSuit } from "../parts/PlayingCard";
import { useKeys } from "../parts/useKeys";
import { add, answer, log, newGame, sinceNew, tapCard, undoTap } from "../state/advisor";
import { useText } from "../text/useText";
import { pressRow } from "./Choices";

const CALLS: Partial<Record<string, Call>> = { H: "high", L: "low", "=": "same", S: "skip", C: "cash_out" };

/** A card counts once its name is typed. If a longer name begins in the same way, Enter or a space ends it. */
function useTyping(game: Game, drawn?: Guidance): void {
  const begun = useRef("");
  const names = game.cards.map((name) => name.toUpperCase());
  const starting = (text: string): string[] => names.filter((name) => name.startsWith(text));
  useKeys(({ key, repeat }) => {
    const [before, letter] = [begun.current, key.normalize("NFKC").toUpperCase()];
    const isEnd = ["Enter", " "].includes(key) && names.includes(before);
    if (key.length > 1 && key !== "Backspace" && !isEnd) return false;
    if (repeat) return true;
    const text = isEnd ? before : starting(before + letter).length > 0 ? before + letter : letter;
    const [isWhole, call] = [isEnd || (names.includes(text) && starting(text).length === 1), CALLS[letter]];
    begun.current = isWhole || starting(text).length === 0 ? "" : text;
    if (isWhole) tapCard(names.indexOf(text));
    else if (key === "Backspace" && !before) undoTap();
    else if (call && !begun.current) pressRow(game, drawn, call);
    // A space between two typed cards must not press the button that has the focus.
    else return key === " " && !document.activeElement?.matches(":focus-visible");
    return true;
  });
}

/** A key for each card, with the number that are left. */
export function Keypad({ game, drawn, join }: { game: Game; drawn?: Guidance; join: () => void }): VNode {
  const [t, now] = [useText(), answer.value?.value];
  useTyping(game, drawn);
  const key = (name: string, card: number): VNode => (
    <button
      key={name}
      id={`key-${name}`}
      class={now?.undealt?.[card] === 0 ? "gone" : undefined}
      onClick={() => tapCard(card)}
    >
      <b>{withSuit(name)}</b>
      {drawn?.undealt && <small class={now ? undefined : "stale"}>×{drawn.undealt[card]}</small>}
    </button>
  );
  return (
    <>
      <div class="keypad" role="group" aria-label={t("lab-advisor-keys")}>
        {game.cards.map(key)}
        <button id="undo-tap" class="wide" disabled={log.value.length === 0} onClick={undoTap}>
          {t("lab-undo")}
        </button>
      </div>
      <div class="others">
        <button id="new-game" disabled={sinceNew.value === log.value.length} onClick={newGame}>
          {t("lab-advisor-new")}
        </button>
        {!game.is_infinite && (
          <button id="shuffle" disabled={now?.card === null} onClick={() => add({ kind: "reshuffle" })}>
            {t("lab-advisor-shuffle")}
          </button>
        )}
        {(game.is_streak || !game.is_infinite) && (
          <button id="join" onClick={join}>
            {t("lab-advisor-join")}
          </button>
        )}
      </div>
    </>
  );
}
