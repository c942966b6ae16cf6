import type { VNode } from "preact";
import type { Form } from "../state/useSetup";
import type { Training } from "../state/useTraining";
import { useText } from "../text/useText";

export function Transport({ form, training }: { form: Form; training: Training }): VNode {
  const t = useText();
  const { run, isRunning, pace } = training;
  const [done, planned] = [run?.glance.point.episodes ?? 0, (form.setup ?? run)?.learning.episodes ?? 0];
  const [isFinished, further] = [run && done >= planned, Math.max(Number((10 * done).toPrecision(1)), 1000)];
  const disabled = !run || !!form.problem;
  const press = (): void => {
    if (isRunning) return training.stop();
    if (isFinished) form.change({ episodes: String(further) });
    training.start();
  };
  return (
    <div class="transport">
      <button id="train" class="main" disabled={disabled} onClick={press}>
        <span aria-hidden="true">{isRunning ? "❚❚ " : "▶ "}</span>
        {isRunning
          ? t("lab-pause")
          : isFinished
            ? t("lab-train-to", { episodes: further })
            : !run || run.isBlank
              ? t("lab-train")
              : t("lab-go-on")}
      </button>
      <button id="step" disabled={disabled} onClick={training.step}>
        {t("lab-one-hand")}
      </button>
      <button id="restart" disabled={disabled || run.isBlank} onClick={training.restart}>
        {t("lab-restart")}
      </button>
      <label class="switch">
        <input
          id="full-speed"
          type="checkbox"
          checked={pace === "full"}
          onChange={() => training.setPace(pace === "full" ? "watch" : "full")}
        />
        {t("lab-full-speed")}
      </label>
      <span id="progress" data-episodes={done}>
        {run && t("lab-progress", { done, all: Math.max(done, planned) })}
      </span>
    </div>
  );
}
