import type { VNode } from "preact";
import { Curve, PENS, useLevels, type Line } from "../parts/Curve";
import { Notes, Refusal } from "../parts/Notice";
import { TooLarge } from "../parts/TooLarge";
import { change } from "../state/form";
import { pin, pins, type Pin } from "../state/recent";
import { unpin } from "../state/replace";
import type { Run } from "../state/run";
import { areSame, asCommand } from "../state/settings";
import { isRunning, trainAfresh } from "../state/training";
import { isShown } from "../state/view";
import { settingsInWords, useText } from "../text/useText";
import type { Grades } from "./useGrade";

/** An agent from a file has one point and no curve, so it is drawn as a level. */
const asLine = (curve: Pin["curve"]): Line["points"] => (curve.length === 1 ? undefined : curve);

export function GradePanel({ run, grades: { latest, final, problem } }: { run: Run; grades: Grades }): VNode {
  const t = useText();
  const pinned = ([key, kept]: [string, Pin], number: number): Line[] => {
    const remarks = [kept.wasChanged && t("lab-was-changed"), kept.toml !== run.game.toml && t("lab-other-game")];
    const name = (
      <>
        {t("lab-pinned", { number: number + 1 })}:{" "}
        <small>{[settingsInWords(t, kept.settings), ...remarks].filter(Boolean).join("; ")}</small>{" "}
        <button class="link" onClick={() => unpin(key, kept)}>
          {t("lab-unpin")}
        </button>
      </>
    );
    const pen = PENS[1 + (number % (PENS.length - 1))] ?? PENS[0];
    return kept.curve.slice(-1).map((value) => ({ name, value, points: asLine(kept.curve), pen }));
  };
  const points = run.wasOpened ? asLine(run.curve) : run.curve;
  const lines = [
    { name: t("player-agent"), value: final?.agent ?? run.snapshot.point, points, pen: PENS[0] },
    ...pins.value.flatMap(pinned),
    ...useLevels(run.game, latest),
  ];
  const { settings, wasChanged, game } = run;
  const curve = run.curve.length ? run.curve : [run.snapshot.point];
  const isPinned = pins.value.some(
    ([, kept]) =>
      areSame(kept.settings, settings) && JSON.stringify(kept.curve.at(-1)) === JSON.stringify(curve.at(-1)),
  );
  const canPin = !isRunning.value && !run.isBlank && pins.value.length < PENS.length - 1 && !isPinned;
  const isFinished = !run.isBlank && run.snapshot.point.episodes >= run.learning.episodes;
  const next = isFinished && isShown("settings") ? final?.next : undefined;
  const command = asCommand("train", settings);
  const tryNext = (): void => {
    change(Object.fromEntries(next?.changes.map(([name, text]) => [name, text ?? ""]) ?? []));
    trainAfresh();
  };

  return (
    <section class="panel grade">
      <div class="heading">
        <h2>{t("lab-learning-curve")}</h2>
        <button id="pin" disabled={!canPin} onClick={() => pin({ settings, wasChanged, toml: game.toml, curve })}>
          {t("lab-pin")}
        </button>
      </div>
      <Curve lines={lines} episodes={run.learning.episodes} />
      {pins.value.length >= PENS.length - 1 && <p class="note">{t("lab-pins-are-full")}</p>}
      <Refusal problem={problem} command={command} />
      {next && (
        <p>
          {t("try-next", { what: t(`remedy-${next.why}`) })}{" "}
          <button id="try-next" onClick={tryNext}>
            {t("lab-try-it")}
          </button>
        </p>
      )}
      <Notes notes={latest?.notes ?? []} />
      {latest && game.is_streak && !latest.best?.exact && <TooLarge game={game} command={command} />}
    </section>
  );
}
