import { Fragment, type VNode } from "preact";
import type { Audit, BetCall, Game } from "../core/types";
import { Refusal } from "../parts/Notice";
import { TextInput } from "../parts/TextInput";
import { percentFixed, useText } from "../text/useText";
import type { Odds } from "./useOdds";

export function OddsGrid({ game, odds, audit }: { game: Game; odds: Odds; audit?: Audit }): VNode {
  const t = useText();
  const { bets, wrong } = odds;
  const cells = (card: string, rank: number, bet: BetCall): VNode => {
    const [found, hasEdge] = audit?.bets.find(([each]) => each.card === card && each.action === bet) ?? [];
    const isWrong = wrong?.rank === rank && wrong.bet === bet;
    return (
      <td key={bet}>
        <TextInput
          id={`odds-${bet}-${card}`}
          aria-label={t("lab-odds-of", { call: t(`call-${bet}`), card })}
          aria-invalid={isWrong}
          aria-describedby={isWrong ? "odds-problem" : undefined}
          inputMode="decimal"
          disabled={odds.isFixed}
          text={odds.text(rank, bet)}
          enter={(text) => odds.edit(rank, bet, text)}
        />
        <span class={hasEdge ? "rtp edge" : "rtp"}>
          {typeof found?.rtp === "number" && percentFixed(found.rtp, 1) + (hasEdge ? " !" : "")}
        </span>
      </td>
    );
  };
  return (
    <>
      <p class="note">{odds.isFixed ? t("lab-odds-fixed") : t("lab-odds-key")}</p>
      <div class="scroll">
        <table class="odds">
          <thead>
            <tr>
              <th>{t("play-card")}</th>
              {bets.map((bet) => (
                <th key={bet}>{t(`call-${bet}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {game.ranks.map((card, rank) => (
              <Fragment key={card}>
                <tr>
                  <th scope="row">{card}</th>
                  {bets.map((bet) => cells(card, rank, bet))}
                </tr>
                {wrong?.rank === rank && (
                  <tr>
                    <td colSpan={bets.length + 1}>
                      <Refusal id="odds-problem" problem={wrong.problem} />
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
