import type { VNode } from "preact";
import { Curve, PENS, useLevels } from "../parts/Curve";
import { Formulas } from "../parts/Formulas";
import { Refusal } from "../parts/Notice";
import { PolicyChart } from "../parts/PolicyChart";
import type { Lesson, Trial } from "../state/lessonList";
import { findOut, forget, guess, guessOf, isDone, progressOf, running, stopExperiment } from "../state/lessons";
import { replace } from "../state/replace";
import type { Run } from "../state/run";
import { go, isShown } from "../state/view";
import { useText } from "../text/useText";

function open(run: Run): void {
  replace({ settings: run.settings, agent: run });
  go("learn");
}

export function LessonCard({ lesson, turn }: { lesson: Lesson; turn?: () => void }): VNode {
  const t = useText();
  const [guessed, isRunning, progress] = [guessOf(lesson), running.value === lesson, progressOf(lesson)];
  const [leading, ...others] = progress?.trials ?? [];
  const result = progress?.isDone && leading && others[0] ? lesson.result(leading, others[0]) : undefined;
  return (
    <section class="panel lesson">
      <h2>{t(`lesson-${lesson.name}-title`)}</h2>
      <fieldset disabled={isRunning || isDone(lesson)}>
        <legend>{t(`lesson-${lesson.name}-question`)}</legend>
        {[0, 1, 2].map((number) => (
          <label key={number} class="switch">
            <input type="radio" name="guess" checked={guessed === number} onChange={() => guess(lesson, number)} />
            {t(`lesson-${lesson.name}-guess-${number}`)}
            {result?.answer === number && <b> ✓ {t("lab-answer")}</b>}
          </label>
        ))}
      </fieldset>
      {isDone(lesson) && !progress && <p class="slow">{t("lab-working")}</p>}
      {!isDone(lesson) && (
        <button id="find-out" class="main" onClick={() => (isRunning ? stopExperiment() : findOut(lesson))}>
          {isRunning ? t("lab-stop") : t("lab-find-out")}
        </button>
      )}
      <Refusal problem={progress?.problem} />
      <div aria-live="polite">
        {result && (
          <p id="moral" class="notice">
            <b>{guessed !== undefined && (guessed === result.answer ? t("lab-right") : t("lab-wrong"))}</b>{" "}
            {t(`lesson-${lesson.name}-why`, result.figures)}
          </p>
        )}
      </div>
      {leading && <Results lesson={lesson} trials={[leading, ...others]} canOpen={!!result && isShown("learn")} />}
      {result && !turn && <p id="last-lesson">{t("lab-last-lesson")}</p>}
      <div class="buttons">
        {result && turn && (
          <button id="next-lesson" class="main" onClick={turn}>
            {t("lab-next-lesson")}
          </button>
        )}
        {result &&
          !turn &&
          (["learn", "design"] as const).filter(isShown).map((page) => (
            <button key={page} class="main" onClick={() => go(page)}>
              {t(`lab-on-to-${page}`)}
            </button>
          ))}
        {isDone(lesson) && <button onClick={() => forget(lesson)}>{t("lab-lesson-again")}</button>}
      </div>
    </section>
  );
}

function Results({
  lesson,
  trials,
  canOpen,
}: {
  lesson: Lesson;
  trials: [Trial, ...Trial[]];
  canOpen: boolean;
}): VNode {
  const t = useText();
  const [{ run, grade }] = trials;
  const name = (number: number): string => t(`lesson-${lesson.name}-run-${number}`);
  const lines = trials.map(({ run }, number) => ({
    name: name(number),
    value: run.snapshot.point,
    points: run.curve,
    pen: PENS[number] ?? PENS[0],
  }));
  return (
    <div class="charts">
      <div>
        <h3>{t("lab-curve", { unit: t(`unit-${run.game.unit}`) })}</h3>
        <Curve lines={[...lines, ...useLevels(run.game, grade)]} episodes={run.learning.episodes} />
        {lesson.shows === "formulas" && (
          <Formulas game={run.game} formulas={run.snapshot.formulas.filter(({ card }) => "678".includes(t(card)))} />
        )}
      </div>
      <div>
        {trials.map(({ run }, number) => (
          <div key={number}>
            <div class="heading">
              <h3>{name(number)}</h3>
              {canOpen && <button onClick={() => open(run)}>{t("lab-open-in-learn")}</button>}
            </div>
            <PolicyChart game={run.game} map={run.snapshot.map} />
          </div>
        ))}
      </div>
    </div>
  );
}
