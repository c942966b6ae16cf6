import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Place, Step } from "../core/types";
import { Formulas } from "../parts/Formulas";
import { Refusal } from "../parts/Notice";
import { PolicyChart } from "../parts/PolicyChart";
import { OpenButton, save, type Files } from "../parts/useFiles";
import type { Page } from "../state/address";
import { identity, type Run } from "../state/run";
import type { Form } from "../state/useSetup";
import type { Training } from "../state/useTraining";
import { useText } from "../text/useText";
import { CellPanel } from "./CellPanel";
import { GradePanel } from "./GradePanel";
import { Settings } from "./Settings";
import { Transport } from "./Transport";
import { UpdatePanel } from "./UpdatePanel";
import { ValueChart } from "./ValueChart";

interface Props {
  form: Form;
  training: Training;
  files: Files;
  go: (page: Page) => void;
}

export function Learn({ form, training, files, go }: Props): VNode {
  const t = useText();
  const { run, kept } = training;
  const isUnused = !run || run.isBlank;
  return (
    <>
      <p class="intro">{t("lab-learn-intro")}</p>
      <Transport form={form} training={training} />
      <Refusal problem={training.problem} />
      {files.last?.page === "learn" && <Refusal {...files.last} />}
      {!training.isKeptSafely && <p class="problem">{t("lab-not-kept")}</p>}
      {run?.isBlank && kept && (
        <p class="notice">
          {t("lab-kept", { episodes: kept.curve.at(-1)?.episodes ?? 0 })}{" "}
          <button id="go-back" onClick={() => form.replace(kept.settings, { ...kept })}>
            {t("lab-go-back")}
          </button>
        </p>
      )}
      <Settings form={form} run={run} />
      {run?.step && <UpdatePanel game={run.game} step={run.step} />}
      {run && <Charts key={identity(run)} form={form} training={training} run={run} />}
      <div class="buttons">
        <button disabled={isUnused} onClick={() => go("play")}>
          {t("lab-play-it")}
        </button>
        <button id="save-agent" disabled={isUnused} onClick={() => run && save("agent.json", run.agent.file)}>
          {t("lab-save-agent")}
        </button>
        <OpenButton title={t("lab-open-agent")} open={files.open} />
      </div>
    </>
  );
}

function Charts({ form, training, run }: Pick<Props, "form" | "training"> & { run: Run }): VNode {
  const t = useText();
  // A new step shows its own cell, until the user chooses another.
  const [picked, setPicked] = useState<{ place: Place; during?: Step }>();
  const chosen = run.step && run.step !== picked?.during ? run.step.place : picked?.place;
  const choosing = { chosen, choose: (place: Place) => setPicked({ place, during: run.step }) };
  return (
    <div class="charts">
      <div>
        <section class="panel">
          <h2>{t("policy-heading")}</h2>
          <PolicyChart game={run.game} glance={run.glance} {...choosing} />
        </section>
        <ValueChart game={run.game} glance={run.glance} {...choosing} />
      </div>
      <div>
        <GradePanel form={form} training={training} run={run} />
        <CellPanel run={run} place={chosen} choose={choosing.choose} />
        {run.glance.formulas.length > 0 && (
          <section class="panel">
            <h2>{t("formulas-heading")}</h2>
            <Formulas game={run.game} formulas={run.glance.formulas} />
          </section>
        )}
      </div>
    </div>
  );
}
