import type { VNode } from "preact";
import type { Game, Scene } from "../core/types";
import { actionName, useText } from "../text/useText";

export function Hint({ game, scene: { hint, undealt } }: { game: Game; scene: Scene }): VNode | null {
  const t = useText();
  return (
    hint && (
      <div class="notice" id="advice">
        <p>
          <b>★ {actionName(t, game, hint.action)}</b>
          <br />
          {t(hint.reason)}
        </p>
        {hint.kelly && <p id="kelly">{t(hint.kelly)}</p>}
        <p class="note">{t(hint.key)}</p>
        {!game.is_infinite && (
          <p class="undealt">
            {t("lab-cards-left")}
            {game.cards.map((name, card) => (
              <span key={name}>
                <b>{name}</b> ×{undealt[card]}
              </span>
            ))}
          </p>
        )}
      </div>
    )
  );
}
