import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Core } from "../core/engine";
import { useAnswer } from "../core/useAnswer";
import { save } from "../parts/files";
import { GamePicker } from "../parts/GamePicker";
import { Notes, Refusal } from "../parts/Notice";
import { RuleFields } from "../parts/RuleFields";
import { isReading, opened } from "../state/files";
import { isGameValid, problem, rules, settings } from "../state/form";
import { replace } from "../state/replace";
import { asCommand, changed, lists } from "../state/settings";
import { start } from "../state/training";
import { go, hidden, isShown } from "../state/view";
import { useText } from "../text/useText";
import { AuditResult } from "./AuditResult";
import { OddsGrid } from "./OddsGrid";
import { Pricing } from "./Pricing";
import { AboutExample, Inherited, OwnTable } from "./Sources";

const canUse = (): boolean => isGameValid.value && !isReading.value;

/** A learner that does well in any game is taken if the user chose none, or one that does not fit. A teacher's link has chosen. */
function trainOnIt(): void {
  if (!canUse()) return;
  const { learning, any_game_learner } = lists.value;
  const isChosen = learning.some((name) => name in settings.value && !["episodes", "seed"].includes(name));
  const fix =
    problem.value?.fixes.find((fix) => fix.every(([name]) => learning.includes(name))) ??
    (isChosen || hidden.value.length > 0 ? undefined : any_game_learner);
  if (fix) replace({ settings: changed(settings.value, Object.fromEntries(fix)) });
  go("learn");
  start();
}

export function Design(): VNode {
  const [t, checked, leftOut] = [useText(), rules.value, opened.value?.leftOut];
  const [stopped, setStopped] = useState<unknown>();
  const job = useMemo(
    () =>
      stopped === checked
        ? undefined
        : async (core: Core) => ({ game: checked.game, ...(await core.audit(checked.valid, leftOut ?? [])) }),
    [checked, leftOut, stopped],
  );
  const { value, problem: failure, outdated } = useAnswer(job);
  const [audit, isFresh, isUsable] = [job && (value ?? outdated), !!(value ?? failure), canUse()];
  const isStale = !value || !isUsable;
  // A sheet that is asked for while the audit is under way is saved when that is done.
  const [wantsSheet, setWantsSheet] = useState(false);
  useEffect(() => {
    if (wantsSheet && value && isUsable) save("sheet.csv", value.sheet);
    if (isFresh || !job || !isUsable) setWantsSheet(false);
  }, [wantsSheet, value, isFresh, job, isUsable]);
  const staleness = { class: isStale ? "stale" : undefined, inert: isStale };
  const command = asCommand("audit", checked.valid);
  return (
    <>
      <p class="intro">{t("lab-design-intro")}</p>
      <section class="panel audit" aria-busy={isReading.value || (!!job && !isFresh)}>
        <div class="heading">
          <GamePicker label={t("lab-start-from")} />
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
            {audit && <b id="safety">{t(audit.safety)}</b>} {audit && t(audit.verdict)}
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
        <Inherited />
        {isShown("files") && <p class="note">{t("lab-rules-hold")}</p>}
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
              <button id="save-sheet" disabled={!isUsable} aria-busy={wantsSheet} onClick={() => setWantsSheet(true)}>
                {t(wantsSheet ? "lab-working" : "lab-save-sheet")}
              </button>
            )}
          </div>
          {isShown("files") && <p class="note">{t("lab-sheet-holds")}</p>}
          <div {...staleness}>{audit && <AuditResult game={audit.game} audit={audit} command={command} />}</div>
        </section>
      </div>
    </>
  );
}
