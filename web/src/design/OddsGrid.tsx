import { Fragment, type VNode } from "preact";
import type { Audit, BetCall, Game } from "../core/types";
import { Refusal } from "../parts/Notice";
import { TextInput } from "../parts/TextInput";
import { cellName, cellProblem, editableBets, editOdds, wrongCells } from "../state/form";
import { message, odds, percentFixed, useText, wholeOdds } from "../text/useText";
import { Ladder } from "./Ladder";

export function OddsGrid({ game, audit, isStale }: { game: Game; audit?: Audit; isStale: boolean }): VNode {
  const t = useText();
  if (game.ladder) return <Ladder />;
  const [bets, isFixed] = [
    (["high", "low", "same"] as const).filter((bet) => game.odds[bet]),
    !editableBets.value.length,
  ];
  const label = (card: string, bet: BetCall): string => t("lab-odds-of", { call: t(`call-${bet}`), card });
  const problemOf = (rank: number, bet: BetCall) => (isFixed ? undefined : cellProblem(rank, bet));
  const cell = (card: string, rank: number, bet: BetCall): VNode => {
    const [found, hasEdge] = audit?.bets.find(([each]) => each.card === card && each.action === bet) ?? [];
    const [paid, isWrong] = [game.odds[bet]?.[rank], !!problemOf(rank, bet)];
    return (
      <td key={bet}>
        <TextInput
          id={`odds-${bet}-${card}`}
          aria-label={label(card, bet)}
          aria-invalid={isWrong}
          aria-describedby={isWrong ? `odds-${bet}-${card}-problem` : undefined}
          inputMode="decimal"
          disabled={isFixed}
          text={(isWrong && wrongCells.value[cellName(rank, bet)]) || (paid ? (isFixed ? odds : wholeOdds)(paid) : "")}
          enter={(text) => editOdds(rank, bet, text)}
        />
        <span class={`rtp ${hasEdge ? "edge" : ""} ${isStale ? "stale" : ""}`}>
          {typeof found?.rtp === "number" && percentFixed(found.rtp, 1) + (hasEdge ? " !" : "")}
        </span>
      </td>
    );
  };
  const refusal = (card: string, rank: number, bet: BetCall): VNode | undefined => {
    const problem = problemOf(rank, bet);
    const said = problem && {
      ...problem,
      message: message("within", { place: label(card, bet), cause: problem.message }),
    };
    return (
      said && (
        <tr key={bet}>
          <td colSpan={bets.length + 1}>
            <Refusal id={`odds-${bet}-${card}-problem`} problem={said} />
          </td>
        </tr>
      )
    );
  };
  return (
    <>
      <p class="note">{isFixed ? t("lab-odds-live") : t("lab-odds-key")}</p>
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
                {bets.map((bet) => cell(card, rank, bet))}
              </tr>
              {bets.map((bet) => refusal(card, rank, bet))}
            </Fragment>
          ))}
        </tbody>
      </table>
    </>
  );
}
