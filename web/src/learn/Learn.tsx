import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Place, Step } from "../core/types";
import type { ChartProps } from "../parts/CardGrid";
import { OpenButton, save } from "../parts/files";
import { Formulas } from "../parts/Formulas";
import { Refusal } from "../parts/Notice";
import { PolicyChart } from "../parts/PolicyChart";
import { opened } from "../state/files";
import { isGameValid, rules } from "../state/form";
import { agents } from "../state/recent";
import { replace } from "../state/replace";
import { episodesOf, identity, type Run } from "../state/run";
import { isKeptSafely } from "../state/storage";
import {
  current,
  differsFromSettings,
  firstLook,
  lastName,
  problem,
  run,
  trainAfresh,
  trained,
} from "../state/training";
import { go, isShown } from "../state/view";
import { useText } from "../text/useText";
import { CellPanel } from "./CellPanel";
import { GradePanel } from "./GradePanel";
import { Odds } from "./Odds";
import { Score } from "./Score";
import { Settings } from "./Settings";
import { Transport } from "./Transport";
import { UpdatePanel } from "./UpdatePanel";
import { useGrade, type Grades } from "./useGrade";
import { ValueChart } from "./ValueChart";

export function Learn(): VNode {
  const [t, shown] = [useText(), run.value];
  const grades = useGrade(shown);
  const staleness = { class: current.value ? undefined : "stale", inert: !current.value };
  return (
    <>
      <p class="intro">{t("lab-learn-intro")}</p>
      <Transport />
      <Refusal problem={problem.value} />
      {opened.value?.kind === "agent" && <Refusal problem={opened.value.problem} command={opened.value.command} />}
      {!isGameValid.value && !rules.value.problem && <p class="problem">{t("lab-wrong-cell-is-unused")}</p>}
      {!isKeptSafely.value && <p class="problem">{t("lab-not-kept")}</p>}
      {/* The last agent's score keeps its room, but must not be read as that of the charts below. */}
      <div {...staleness} style={firstLook.value && { visibility: "hidden" }}>
        {shown && !shown.step && <Score run={shown} grades={grades} />}
        {shown && !shown.snapshot.map.are_preferences && (
          <p class="note" id="about-q">
            {t("lab-about-q", { start: shown.learning.resolved.initial_q ?? "none" })}
          </p>
        )}
        {shown?.step && <UpdatePanel run={shown} step={shown.step} />}
      </div>
      <Settings />
      <Origin />
      {firstLook.value ? (
        <div class="charts" id="first-look" inert>
          <MapCharts game={firstLook.value.game} map={firstLook.value.map} />
        </div>
      ) : (
        <div {...staleness}>{shown && <Charts key={identity(shown)} run={shown} grades={grades} />}</div>
      )}
      <div class="buttons">
        {isShown("play") && (
          <button disabled={!trained.value} onClick={() => go("play")}>
            {t("lab-play-it")}
          </button>
        )}
        {isShown("files") && (
          <>
            <button
              id="save-agent"
              disabled={!trained.value}
              onClick={() => trained.value && save("agent.json", trained.value.agent.file)}
            >
              {t("lab-save-agent")}
            </button>
            <OpenButton title={t("lab-open-agent")} />
          </>
        )}
      </div>
    </>
  );
}

/** Says where the agent comes from, if the settings alone do not. */
function Origin(): VNode | null {
  const t = useText();
  const kept = agents.value.find(({ name }) => name === lastName.value) ?? agents.value[0];
  if (current.value?.isBlank && kept) {
    return (
      <p class="notice">
        {t("lab-kept", { episodes: episodesOf(kept) })}{" "}
        <button id="go-back" onClick={() => replace({ settings: kept.settings, agent: kept })}>
          {t("lab-go-back")}
        </button>
      </p>
    );
  }
  if (!differsFromSettings.value) return trained.value?.wasOpened ? <p class="note">{t("lab-was-opened")}</p> : null;
  return (
    <p class="notice" id="differs">
      {t("lab-differs")} <button onClick={trainAfresh}>{t("lab-train-afresh")}</button>
    </p>
  );
}

function MapCharts(props: ChartProps): VNode {
  const t = useText();
  return (
    <div>
      <section class="panel">
        <h2>{t("policy-heading")}</h2>
        <PolicyChart {...props} />
      </section>
      <Odds game={props.game} />
      <ValueChart {...props} />
    </div>
  );
}

function Charts({ run, grades }: { run: Run; grades: Grades }): VNode {
  const t = useText();
  // A new step shows its own cell, until the user chooses another.
  const [picked, setPicked] = useState<{ place: Place; during?: Step }>();
  const chosen = run.step && run.step !== picked?.during ? run.step.place : picked?.place;
  const choosing = { chosen, choose: (place: Place) => setPicked({ place, during: run.step }) };
  return (
    <div class="charts">
      <MapCharts game={run.game} map={run.snapshot.map} {...choosing} />
      <div>
        <GradePanel run={run} grades={grades} />
        <CellPanel run={run} place={chosen} choose={choosing.choose} />
        {run.snapshot.formulas.length > 0 && (
          <section class="panel">
            <h2>{t("formulas-heading")}</h2>
            <Formulas game={run.game} formulas={run.snapshot.formulas} />
          </section>
        )}
      </div>
    </div>
  );
}
