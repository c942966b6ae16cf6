import type { VNode } from "preact";
import type { Game } from "../core/types";
import { useText } from "../text/useText";
import { Command, Fix } from "./Notice";

/** Every streak of this many wins can be solved in a browser, unless skips or pushes make it much longer. */
const SHORT_STREAK = 5;

/** The ways to get exact figures for a streak that the browser cannot solve. */
export function TooLarge({ game, command }: { game: Game; command: string }): VNode {
  const t = useText();
  const canShorten = !game.ladder && !(Number(game.resolved.max_streak) <= SHORT_STREAK);
  return (
    <>
      {game.fits_the_command && <Command lead={t("lab-more-memory")} command={command} />}
      {canShorten && (
        <p>
          {t("lab-shorten")} <Fix changes={{ max_streak: String(SHORT_STREAK) }} />
        </p>
      )}
    </>
  );
}
