import type { VNode } from "preact";
import type { Audit, Finding, Game, StrategyKind } from "../core/types";
import { Command, Notes } from "../parts/Notice";
import { about, figure, percent, wholeOdds } from "../text/numbers";
import { useText } from "../text/useText";
import type { Odds } from "./useOdds";

const MOST_FINDINGS = 30;

interface Row {
  name: string;
  rtp: number | null;
  hit_rate?: number | null;
  exact?: boolean;
  std_error?: number | null;
}

export function AuditResult({
  game,
  audit,
  odds,
  command,
}: {
  game: Game;
  audit: Audit;
  odds: Odds;
  command: string;
}): VNode {
  const text = useText();
  const t = text.design;
  const strategyName = (kind: StrategyKind): string =>
    typeof kind === "string" ? t.strategies[kind] : t.stopsAfter(kind.cash_out_after);
  const has = (wanted: StrategyKind): boolean => audit.strategies.some(({ kind }) => kind === wanted);
  const rows: Row[] = [
    { name: t.strategies.card, ...audit.players.card },
    ...audit.strategies.map((figures) => ({ name: strategyName(figures.kind), ...figures })),
    ...audit.side_bets.map(({ cards, rtp }) => ({ name: t.sideBet(cards), rtp })),
  ];
  const hasEstimates = rows.some((row) => row.exact === false);
  const isPastBudget = game.is_streak && (hasEstimates || !has("best") || !has("worst"));
  const finding = ({ card, action, mend, message }: Finding, number: number): VNode => {
    const rank = game.ranks.indexOf(card);
    // Odds cannot be below 1, so a bet that would need such odds can only be withdrawn.
    const mended = mend >= 1 ? wholeOdds(mend) : "";
    return (
      <li key={number}>
        {message[text.language]}{" "}
        {rank >= 0 && !odds.isFixed && action !== "skip" && action !== "cash_out" && (
          <button class="link" onClick={() => odds.edit(rank, action, mended)}>
            {mended ? t.mend(mended) : t.withdraw}
          </button>
        )}
      </li>
    );
  };
  return (
    <>
      <p id="audit-verdict" class="verdict">
        {audit.verdict[text.language]}
      </p>
      <table>
        <thead>
          <tr>
            <th>{t.player}</th>
            <th class="number">{t.rtp}</th>
            <th class="number">{t.hitRate}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(
            ({ name, rtp, hit_rate, exact = true, std_error }) =>
              rtp !== null && (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td class="number">
                    {about(exact) + percent(rtp, 2) + (std_error ? ` ± ${figure(std_error * 100)}` : "")}
                  </td>
                  <td class="number">
                    {typeof hit_rate === "number" &&
                      about(exact) + (hit_rate > 0 && hit_rate < 0.001 ? "< 0.1%" : percent(hit_rate))}
                  </td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      <p class="note">{t.rtpKey}</p>
      {hasEstimates && <p class="note">{text.estimate}</p>}
      {/* A fully solved streak has only a note about its payout bands, which this page does not show. */}
      {(isPastBudget || !game.is_streak) && <Notes notes={audit.notes} />}
      {isPastBudget && <Command lead={text.largerBudget} command={command} />}
      <h3>{t.findings}</h3>
      {audit.findings.length ? (
        <ul id="findings">{audit.findings.slice(0, MOST_FINDINGS).map(finding)}</ul>
      ) : (
        <p>{t.noFindings}</p>
      )}
      {audit.findings.length > MOST_FINDINGS && <p>{t.more(audit.findings.length - MOST_FINDINGS)}</p>}
    </>
  );
}
