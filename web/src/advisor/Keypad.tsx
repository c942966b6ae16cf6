import type { VNode } from "preact";
import type { Game, Guidance } from "../core/types";
import { withSuit } from "../parts/PlayingCard";
import { canUndo, hasBegun, newGame, shuffle, tapCard, undoTap } from "../state/advisor";
import { useText } from "../text/useText";
import { Recorded } from "./Advice";

/** A key for each card, with the number that are left. */
export function Keypad({ game, now }: { game: Game; now?: Guidance }): VNode {
  const t = useText();
  const key = (name: string, card: number): VNode => {
    const left = now?.undealt?.[card];
    return (
      <button key={name} id={`key-${name}`} disabled={left === 0} onClick={() => tapCard(card)}>
        <b>{withSuit(name)}</b>
        {left !== undefined && <small>×{left}</small>}
      </button>
    );
  };
  return (
    <>
      <div class="keypad" role="group" aria-label={t("lab-advisor-keys")}>
        {game.cards.map(key)}
        <button id="undo-tap" class="wide" disabled={!canUndo.value} onClick={undoTap}>
          {t("lab-undo")}
        </button>
      </div>
      <Recorded game={game} now={now} />
      <div class="others">
        <button id="new-game" disabled={!hasBegun.value} onClick={newGame}>
          {t("lab-advisor-new")}
        </button>
        {!game.is_infinite && (
          <button id="shuffle" disabled={!now?.undealt} onClick={shuffle}>
            {t("lab-advisor-shuffle")}
          </button>
        )}
      </div>
    </>
  );
}
