import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Core } from "../core/engine";
import { useAnswer } from "../core/useAnswer";
import { save } from "../parts/files";
import { Notes, Refusal } from "../parts/Notice";
import { RuleFields } from "../parts/RuleFields";
import { isReading, opened } from "../state/files";
import { isGameValid, problem, rules, settings } from "../state/form";
import { replace } from "../state/replace";
import { asCommand, changed, lists } from "../state/settings";
import { start } from "../state/training";
import { go, isShown } from "../state/view";
import { sentences, useText } from "../text/useText";
import { AuditResult } from "./AuditResult";
import { OddsGrid } from "./OddsGrid";
import { Pricing } from "./Pricing";
import { AboutExample, Examples, OwnTable } from "./Sources";

const canUse = (): boolean => isGameValid.value && !isReading.value;

/** A learner that does not fit the game gives way to one that does. */
function trainOnIt(): void {
  if (!canUse()) return;
  const fix = problem.value?.fixes.find((fix) => fix.every(([name]) => lists.value.learning.includes(name)));
  if (fix) replace({ settings: changed(settings.value, Object.fromEntries(fix)) });
  go("learn");
  start();
}

export function Design(): VNode {
  const [t, checked] = [useText(), rules.value];
  const [stopped, setStopped] = useState<unknown>();
  const job = useMemo(
    () =>
      stopped === checked
        ? undefined
        : async (core: Core) => ({ game: checked.game, ...(await core.audit(checked.valid)) }),
    [checked, stopped],
  );
  const { value, problem: failure, isFresh } = useAnswer(job);
  const audit = failure || !job ? undefined : value;
  const isStale = !isFresh || !canUse();
  const staleness = { class: isStale ? "stale" : undefined, inert: isStale };
  const command = asCommand("audit", checked.valid);
  return (
    <>
      <p class="intro">{t("lab-design-intro")}</p>
      <section class="panel audit" aria-busy={isReading.value || (!!job && !isFresh)}>
        <div class="heading">
          <Examples />
          <div class="buttons">
            {isShown("learn") && (
              <button id="train-on-it" class="main" disabled={!canUse()} onClick={trainOnIt}>
                {t("lab-train-on-it")}
              </button>
            )}
            {isShown("files") && (
              <button
                id="save-rules"
                disabled={!canUse()}
                onClick={() => canUse() && save("game.toml", rules.value.game.toml)}
              >
                {t("lab-save-rules")}
              </button>
            )}
          </div>
        </div>
        <Refusal problem={failure} command={command} />
        <div class="answer">
          <p id="audit-verdict" aria-live="polite" {...staleness}>
            {audit && t(sentences(audit.verdict, opened.value?.leftOut))}
          </p>
          {!isFresh && (
            <span class={job && "slow"}>
              {job ? t("lab-working") : t("lab-audit-stopped")}{" "}
              <button id="stop-audit" onClick={() => setStopped(job && checked)}>
                {job ? t("lab-stop") : t("lab-audit-again")}
              </button>
            </span>
          )}
        </div>
        <AboutExample />
      </section>
      {(isShown("rules") || checked.problem) && (
        <section class="panel">
          <RuleFields />
          <Notes notes={checked.game.warnings} />
        </section>
      )}
      <div class="charts design">
        <div>
          <section class="panel">
            <h2>{t("lab-odds")}</h2>
            <OddsGrid game={checked.game} audit={audit} isStale={isStale} />
          </section>
          <Pricing canUse={canUse} />
          {isShown("files") && <OwnTable />}
        </div>
        <section class="panel audit-details" hidden={!audit}>
          <div class="heading">
            <h2>{t("audit-title")}</h2>
            {isShown("files") && (
              <button
                id="save-sheet"
                disabled={isStale}
                onClick={() => canUse() && rules.value === checked && audit && save("sheet.csv", audit.sheet)}
              >
                {t("lab-save-sheet")}
              </button>
            )}
          </div>
          <div {...staleness}>{audit && <AuditResult game={audit.game} audit={audit} command={command} />}</div>
        </section>
      </div>
    </>
  );
}
