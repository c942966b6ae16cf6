import type { VNode } from "preact";
import type { Audit, Cells, Figure, Finding, Game } from "../core/types";
import { Notes } from "../parts/Notice";
import { TooLarge } from "../parts/TooLarge";
import { editableBets, editOdds } from "../state/form";
import { message, sentences, useText, wholeOdds } from "../text/useText";

const MOST_FINDINGS = 30;

function Table({ id, of: { header, rows } }: { id: string; of: Cells }): VNode {
  const t = useText();
  const said = (text: Figure): string => t("verbatim", { text });
  const cell = (stretches: { text: Figure }[], column: number): VNode => {
    const text = stretches.map(({ text }) => said(text)).join("") || "-";
    return column ? <td class={text.length > 15 ? "number range" : "number"}>{text}</td> : <th scope="row">{text}</th>;
  };
  return (
    <table id={id}>
      <thead>
        <tr>
          {header.map((title, column) => (
            <th key={column} class={column ? "number" : undefined}>
              {said(title)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, number) => (
          <tr key={number}>{row.map(cell)}</tr>
        ))}
      </tbody>
    </table>
  );
}

export function AuditResult({ game, audit, command }: { game: Game; audit: Audit; command: string }): VNode {
  const t = useText();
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
      <Table id="returns" of={audit.returns} />
      <p class="note">{t(sentences(message("rtp-key"), message("hit-rate-key", { streak: game.is_streak })))}</p>
      {audit.has_estimates && <p class="note">{t("lab-estimate")}</p>}
      {audit.rungs.rows.length > 0 && (
        <>
          <h3>{t("rungs-heading")}</h3>
          <Table id="rungs" of={audit.rungs} />
          <p class="note">{t(audit.rungs_note)}</p>
        </>
      )}
      <Notes notes={audit.notes} />
      {game.is_streak && !audit.is_solved && <TooLarge game={game} command={command} />}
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
