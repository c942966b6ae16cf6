import type { VNode } from "preact";
import { problem, setup } from "../state/form";
import {
  current,
  further,
  isOpening,
  isRunning,
  pace,
  problem as failure,
  restart,
  startOrStop,
  step,
  trained,
} from "../state/training";
import { useText } from "../text/useText";

export function Transport(): VNode {
  const t = useText();
  const done = current.value?.snapshot.point.episodes;
  const planned = (setup.value ?? current.value)?.learning.episodes ?? 0;
  const disabled = !!problem.value || isOpening.value;
  return (
    <div class="transport">
      <button id="train" class="main" disabled={disabled} onClick={startOrStop}>
        <span aria-hidden="true">{isRunning.value ? "❚❚ " : "▶ "}</span>
        {isRunning.value
          ? t("lab-pause")
          : further.value
            ? t("lab-train-to", { episodes: further.value })
            : t(trained.value ? "lab-go-on" : "lab-train")}
      </button>
      <button id="step" data-repeats disabled={disabled} onClick={step}>
        {t("lab-one-hand")}
      </button>
      <button id="restart" disabled={disabled || !trained.value} onClick={restart}>
        {t("lab-restart")}
      </button>
      <label class="switch">
        <input
          id="full-speed"
          type="checkbox"
          checked={pace.value === "full"}
          onChange={() => (pace.value = pace.value === "full" ? "watch" : "full")}
        />
        {t("lab-full-speed")}
      </label>
      <span id="progress" data-episodes={done}>
        {done === undefined ? (
          <span class="slow">{!problem.value && !failure.value && t("lab-working")}</span>
        ) : (
          t("lab-progress", { done, all: Math.max(done, planned) })
        )}
      </span>
    </div>
  );
}
