import type { VNode } from "preact";
import type { Game } from "../core/types";
import { odds, useText } from "../text/useText";

/** The game that the agent plays, with the odds that make a call right or wrong. */
export function Odds({ game }: { game: Game }): VNode {
  const t = useText();
  const row = (bet: "high" | "low" | "same"): VNode | undefined =>
    game.odds[bet] && (
      <tr key={bet}>
        <th scope="row">{t(`call-${bet}`)}</th>
        {game.odds[bet].map((paid, rank) => (
          <td key={rank} class="number">
            {paid ? odds(paid) : "-"}
          </td>
        ))}
      </tr>
    );
  return (
    <section class="panel" id="learn-odds">
      <h2>{t("lab-odds")}</h2>
      <p class="note">
        {t("label-game")}
        {t(game.summary)}
      </p>
      {!game.ladder && (
        <>
          <div class="scroll">
            <table>
              <thead>
                <tr>
                  <th>{t("play-card")}</th>
                  {game.ranks.map((rank) => (
                    <th key={rank} class="number">
                      {rank}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>{(["high", "low", "same"] as const).map(row)}</tbody>
            </table>
          </div>
          <p class="note">
            {t("lab-odds-paid")} {game.resolved.live_odds && t("lab-odds-live")}
          </p>
        </>
      )}
    </section>
  );
}
