import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Core } from "../core/engine";
import type { Typed } from "../core/types";
import { useAnswer } from "../core/useAnswer";
import { Notes, Refusal } from "../parts/Notice";
import { RuleFields } from "../parts/RuleFields";
import { save, type Files } from "../parts/useFiles";
import { asCommand, LEARNING, without } from "../state/settings";
import type { Form } from "../state/useSetup";
import { useText } from "../text/useText";
import { AuditResult } from "./AuditResult";
import { OddsGrid } from "./OddsGrid";
import { Examples, OwnTable } from "./Sources";
import { useOdds, type Odds } from "./useOdds";

export function Design({ form, files, train }: { form: Form; files: Files; train: () => void }): VNode {
  const t = useText();
  const { accepted } = form;
  const odds = useOdds(form);
  const isWrong = form.areRulesWrong || !!odds.wrong;
  return (
    <>
      <p class="intro">{t("lab-design-intro")}</p>
      <section class="panel">
        <div class="heading">
          <Examples form={form} />
          <div class="buttons">
            <button id="train-on-it" class="main" disabled={isWrong} onClick={train}>
              {t("lab-train-on-it")}
            </button>
            <button
              id="save-rules"
              disabled={isWrong}
              onClick={() => accepted && save("game.toml", accepted.game.toml)}
            >
              {t("lab-save-rules")}
            </button>
          </div>
        </div>
        <RuleFields form={form} />
        <Notes notes={accepted?.game.warnings ?? []} />
      </section>
      <Bench files={files} odds={odds} isWrong={isWrong} accepted={accepted} />
    </>
  );
}

interface BenchProps {
  files: Files;
  odds: Odds;
  isWrong: boolean;
  accepted: Form["accepted"];
}

function Bench({ files, odds, isWrong, accepted }: BenchProps): VNode {
  const { settings, game } = accepted ?? {};
  const t = useText();
  const [stopped, setStopped] = useState<Typed>();
  const job = useMemo(
    () => (!settings || stopped === settings ? undefined : (core: Core) => core.audit(settings)),
    [settings, stopped],
  );
  const { value, problem, isFresh } = useAnswer(job);
  // The audit is dimmed while it does not match the odds on screen.
  const isStale = !isFresh || isWrong;
  const audit = problem || !job ? undefined : value;
  const command = asCommand("audit", without(settings ?? {}, LEARNING));
  return (
    <div class="charts design">
      <div>
        <section class="panel">
          <h2>{t("lab-odds")}</h2>
          {game && <OddsGrid game={game} odds={odds} audit={isStale ? undefined : audit} />}
        </section>
        <OwnTable files={files} />
      </div>
      <section class="panel audit" aria-busy={!!job && !isFresh}>
        <div class="heading">
          <h2>{t("audit-title")}</h2>
          {settings && !isFresh && (
            <span class={job && "slow"}>
              {job ? t("lab-working") : t("lab-audit-stopped")}{" "}
              <button id="stop-audit" onClick={() => setStopped(job && settings)}>
                {job ? t("lab-stop") : t("lab-audit-again")}
              </button>
            </span>
          )}
        </div>
        <Refusal problem={problem} command={command} />
        <div class={isStale ? "stale" : undefined} inert={isStale}>
          {game && audit && <AuditResult game={game} audit={audit} odds={odds} command={command} leftOut={files.last?.leftOut} />}
        </div>
      </section>
    </div>
  );
}
