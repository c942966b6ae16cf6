import type { VNode } from "preact";
import type { Audit, Finding, Game, Message, StrategyKind } from "../core/types";
import { Command, Notes } from "../parts/Notice";
import { mark, message, percentFixed, percentWithError, sentences, useText, wholeOdds } from "../text/useText";
import type { Odds } from "./useOdds";

const MOST_FINDINGS = 30;

interface Row {
  name: string;
  rtp: number | null;
  hit_rate?: number | null;
  exact?: boolean;
  std_error?: number | null;
  bounded?: Message | null;
}

export function AuditResult({
  game,
  audit,
  odds,
  command,
  leftOut,
}: {
  game: Game;
  audit: Audit;
  odds: Odds;
  command: string;
  /** Says which odds of the opened file are not part of the game. */
  leftOut?: Message | null;
}): VNode {
  const t = useText();
  const has = (wanted: StrategyKind): boolean => audit.strategies.some(({ kind }) => kind === wanted);
  const rows: Row[] = [
    { name: t("best-by-card"), ...audit.players.card },
    ...audit.strategies.map((figures) => ({ ...figures, name: t(figures.name) })),
    ...audit.side_bets.map(({ cards, rtp }) => ({ name: t("lab-side-bet", { cards }), rtp })),
  ];
  const hasEstimates = rows.some((row) => row.exact === false);
  const needsMemory = game.is_streak && (hasEstimates || !has("best") || !has("worst"));
  const finding = ({ card, action, mend, message: found }: Finding, number: number): VNode => {
    const rank = game.ranks.indexOf(card);
    // Odds cannot be below 1, so a bet that would need such odds can only be withdrawn.
    const fix = mend >= 1 ? wholeOdds(mend) : "";
    return (
      <li key={number}>
        {t(found)}{" "}
        {rank >= 0 && !odds.isFixed && action !== "skip" && action !== "cash_out" && (
          <button class="link" onClick={() => odds.edit(rank, action, fix)}>
            {fix ? t("lab-fix", { odds: fix }) : t("lab-withdraw")}
          </button>
        )}
      </li>
    );
  };
  return (
    <>
      <p id="audit-verdict" class="verdict">
        {t(sentences(audit.verdict, leftOut))}
      </p>
      <table>
        <thead>
          <tr>
            <th>{t("column-strategy")}</th>
            <th class="number">{t("rtp")}</th>
            <th class="number">{t("hit-rate")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(
            ({ name, rtp, hit_rate, exact = true, std_error, bounded }) =>
              rtp !== null && (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td class="number">{bounded ? t(bounded) : percentWithError(rtp, std_error, 2)}</td>
                  <td class="number">{typeof hit_rate === "number" && mark(exact) + percentFixed(hit_rate, 1)}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      <p class="note">{t(sentences(message("rtp-key"), message("hit-rate-key", { streak: game.is_streak })))}</p>
      {hasEstimates && <p class="note">{t("lab-estimate")}</p>}
      <Notes notes={audit.notes} />
      {needsMemory && <Command lead={t("lab-more-memory")} command={command} />}
      <h3>{t("findings-heading")}</h3>
      {audit.findings.length ? (
        <ul id="findings">{audit.findings.slice(0, MOST_FINDINGS).map(finding)}</ul>
      ) : (
        <p>{t("findings-none")}</p>
      )}
      {audit.findings.length > MOST_FINDINGS && (
        <p>{t("findings-more", { count: audit.findings.length - MOST_FINDINGS })}</p>
      )}
    </>
  );
}
