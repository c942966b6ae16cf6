import type { VNode } from "preact";
import type { Game, Guidance } from "../core/types";
import { withSuit } from "../parts/PlayingCard";
import { add, answer, log, newGame, sinceNew, tapCard, undoTap } from "../state/advisor";
import { useText } from "../text/useText";
import { useTyping } from "./typing";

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
