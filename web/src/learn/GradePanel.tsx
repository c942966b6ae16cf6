import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Core } from "../core/engine";
import { useAnswer } from "../core/useAnswer";
import { Curve, PENS, useLevels, type Line } from "../parts/Curve";
import { Command, Notes, Refusal } from "../parts/Notice";
import { identity, type Run } from "../state/run";
import { asCommand } from "../state/settings";
import type { Pin } from "../state/shelf";
import type { Form } from "../state/useSetup";
import type { Training } from "../state/useTraining";
import { useText } from "../text/useText";

export function GradePanel({ form, training, run }: { form: Form; training: Training; run: Run }): VNode {
  const t = useText();
  const { pins, setPins, isRunning } = training;
  // A full grade can be slow, so it is requested only for a new agent and whenever training stops.
  // In between, each frame of training supplies the agent's value.
  const rested = useRef(run);
  if (!isRunning || identity(rested.current) !== identity(run)) rested.current = run;
  const graded = rested.current;
  const job = useMemo(
    () => async (core: Core) => ({ of: identity(graded), ...(await core.grade(graded.agent)) }),
    [graded],
  );
  const { value, problem, isFresh } = useAnswer(job);
  const grade = value?.of === identity(run) ? value : undefined;
  const final = isFresh && !problem && !isRunning ? grade : undefined;

  const pinned = (pin: Pin, number: number): Line[] => {
    const given = Object.entries(pin.settings).map(([name, text]) => `${name} ${text.length > 20 ? "…" : text}`);
    const remarks = [pin.wasChanged && t("lab-was-changed"), pin.toml !== run.game.toml && t("lab-other-game")];
    const name = (
      <>
        {t("lab-pinned", { number: number + 1 })}:{" "}
        <small>{[given.join(", ") || t("lab-default-settings"), ...remarks].filter(Boolean).join("; ")}</small>{" "}
        <button class="link" onClick={() => setPins(pins.filter((other) => other !== pin))}>
          {t("lab-unpin")}
        </button>
      </>
    );
    return pin.curve.slice(-1).map((value) => ({ name, value, points: pin.curve, pen: PENS[number + 1] ?? PENS[0] }));
  };
  const lines = [
    { name: t("player-agent"), value: final?.agent ?? run.glance.point, points: run.curve, pen: PENS[0] },
    ...pins.flatMap(pinned),
    ...useLevels(run.game, grade),
  ];
  const canPin =
    !isRunning && run.curve.length > 1 && pins.length < PENS.length - 1 && !pins.some((pin) => pin.curve === run.curve);
  const next = !run.isBlank && run.glance.point.episodes >= run.learning.episodes ? final?.next : undefined;
  const command = asCommand("train", run.settings);
  const tryNext = (): void => {
    form.change(Object.fromEntries(next?.changes.map(([name, text]) => [name, text ?? ""]) ?? []));
    training.trainAfresh();
  };

  return (
    <section class="panel grade">
      <div class="heading">
        <h2>{t("lab-curve", { unit: t(`unit-${run.game.unit}`) })}</h2>
        <button
          id="pin"
          disabled={!canPin}
          onClick={() =>
            setPins([
              ...pins,
              { settings: run.settings, wasChanged: run.wasChanged, toml: run.game.toml, curve: run.curve },
            ])
          }
        >
          {t("lab-pin")}
        </button>
      </div>
      <p class="note">{t("lab-greedy")}</p>
      <Curve lines={lines} episodes={run.learning.episodes} />
      <Refusal problem={problem} command={command} />
      <p id="verdict" aria-live="polite">
        {!run.isBlank && !run.step && final && t(final.verdict)}
      </p>
      {next && (
        <p>
          {t("try-next", { what: next.why })}{" "}
          <button id="try-next" onClick={tryNext}>
            {t("lab-try-it")}
          </button>
        </p>
      )}
      <Notes notes={grade?.notes ?? []} />
      {grade && run.game.is_streak && !grade.best?.exact && <Command lead={t("lab-more-memory")} command={command} />}
    </section>
  );
}
