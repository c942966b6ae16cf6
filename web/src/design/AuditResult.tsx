import type { VNode } from "preact";
import type { Audit, Finding, Game, Message } from "../core/types";
import { Notes } from "../parts/Notice";
import { TooLarge } from "../parts/TooLarge";
import { editableBets, editOdds } from "../state/form";
import { mark, message, odds, percentFixed, percentWithError, sentences, useText, wholeOdds } from "../text/useText";

const MOST_FINDINGS = 30;

interface Row {
  name: string;
  rtp: number | null;
  hit_rate?: number | null;
  exact?: boolean;
  std_error?: number | null;
  bounded?: Message | null;
}

function Rungs({ audit }: { audit: Audit }): VNode {
  const t = useText();
  return (
    <>
      <h3>{t("rungs-heading")}</h3>
      <table id="rungs">
        <thead>
          <tr>
            {["wins", "pot", "chance", "rtp"].map((name) => (
              <th key={name} class="number">
                {t(`rungs-${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {audit.rungs.map(({ wins, pot, chance, rtp }) => (
            <tr key={wins}>
              {[wins, odds(pot), ...[chance, rtp].map((share) => (share === null ? "-" : percentFixed(share, 2)))].map(
                (text, column) => (
                  <td key={column} class="number">
                    {text}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t(audit.rungs_note)}</p>
    </>
  );
}

export function AuditResult({ game, audit, command }: { game: Game; audit: Audit; command: string }): VNode {
  const t = useText();
  const rows: Row[] = [
    { name: t("best-by-card"), ...audit.players.card },
    ...audit.strategies.map((figures) => ({ ...figures, name: t(figures.name) })),
    ...audit.side_bets.map(({ cards, rtp }) => ({ name: t("lab-side-bet", { cards }), rtp })),
  ];
  const hasEstimates = rows.some((row) => row.exact === false);
  const needsMemory = game.is_streak && !audit.strategies.some(({ kind, exact }) => kind === "best" && exact);
  const finding = ({ card, action, mend, message: found }: Finding, number: number): VNode => {
    const rank = game.ranks.indexOf(card);
    // Odds cannot be below 1, so a bet that would need such odds can only be withdrawn.
    const fix = mend >= 1 ? wholeOdds(mend) : "";
    return (
      <li key={number}>
        {t(found)}{" "}
        {rank >= 0 && editableBets.value.length > 0 && action !== "skip" && action !== "cash_out" && (
          <button class="link" onClick={() => editOdds(rank, action, fix)}>
            {fix ? t("lab-fix", { odds: fix }) : t("lab-withdraw")}
          </button>
        )}
      </li>
    );
  };
  return (
    <>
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
                  <td class={bounded ? "number range" : "number"}>
                    {bounded ? t(bounded) : percentWithError(rtp, std_error, 2)}
                  </td>
                  <td class="number">{typeof hit_rate === "number" && mark(exact) + percentFixed(hit_rate, 1)}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      <p class="note">{t(sentences(message("rtp-key"), message("hit-rate-key", { streak: game.is_streak })))}</p>
      {hasEstimates && <p class="note">{t("lab-estimate")}</p>}
      {audit.rungs.length > 0 && <Rungs audit={audit} />}
      <Notes notes={audit.notes} />
      {needsMemory && <TooLarge game={game} command={command} />}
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
