import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Core } from "../core/engine";
import { useAnswer } from "../core/useAnswer";
import { Curve, PENS, useLevels } from "../parts/Curve";
import { Formulas } from "../parts/Formulas";
import { Refusal } from "../parts/Notice";
import { PolicyChart } from "../parts/PolicyChart";
import { advance, begin, setUp, type Run } from "../state/run";
import { useText } from "../text/useText";
import type { Lesson, Trial } from "./list";

async function experiment(core: Core, lesson: Lesson, show: (trials: Trial[]) => void): Promise<Trial[]> {
  const rules = lesson.preset ? await core.readPreset(lesson.preset) : {};
  const trials: Trial[] = [];
  for (const settings of lesson.runs) {
    const setup = await setUp(core, { ...rules, ...lesson.settings, ...settings });
    let run = await begin(core, setup);
    const grade = await core.grade(run.agent);
    while (run.glance.point.episodes < setup.learning.episodes) {
      run = await advance(core, run, setup, "full");
      show([...trials, { run, grade }]);
    }
    trials.push({ run, grade: await core.grade(run.agent) });
  }
  return trials;
}

interface Props {
  lesson: Lesson;
  open: (run: Run) => void;
  turn?: () => void;
}

export function LessonCard({ lesson, open, turn }: Props): VNode {
  const t = useText();
  const [guess, setGuess] = useState<number>();
  const [isAsked, setAsked] = useState(false);
  const [soFar, setSoFar] = useState<Trial[]>([]);
  const job = useMemo(
    () => (isAsked ? (core: Core) => experiment(core, lesson, setSoFar) : undefined),
    [isAsked, lesson],
  );
  const { value, problem } = useAnswer(job);
  const [first, second] = value ?? [];
  const result = first && second && lesson.result(first, second);
  const [leading, ...others] = value ?? (isAsked ? soFar : []);
  return (
    <section class="panel lesson">
      <h2>{t(`lesson-${lesson.name}-title`)}</h2>
      <fieldset disabled={isAsked}>
        <legend>{t(`lesson-${lesson.name}-question`)}</legend>
        {[0, 1, 2].map((number) => (
          <label key={number} class="switch">
            <input type="radio" name="guess" checked={guess === number} onChange={() => setGuess(number)} />
            {t(`lesson-${lesson.name}-guess-${number}`)}
            {result?.answer === number && <b> ✓ {t("lab-answer")}</b>}
          </label>
        ))}
      </fieldset>
      {!result && (
        <button id="find-out" class="main" onClick={() => setAsked(!isAsked)}>
          {isAsked ? t("lab-stop") : t("lab-find-out")}
        </button>
      )}
      <Refusal problem={problem} />
      <div aria-live="polite">
        {result && (
          <p id="moral" class="notice">
            <b>{guess !== undefined && (guess === result.answer ? t("lab-right") : t("lab-wrong"))}</b>{" "}
            {t(`lesson-${lesson.name}-why`, result.figures)}
          </p>
        )}
      </div>
      {leading && <Results lesson={lesson} trials={[leading, ...others]} open={result && open} />}
      {result && turn && (
        <button id="next-lesson" class="main" onClick={turn}>
          {t("lab-next-lesson")}
        </button>
      )}
    </section>
  );
}

function Results({
  lesson,
  trials,
  open,
}: {
  lesson: Lesson;
  trials: [Trial, ...Trial[]];
  open?: Props["open"];
}): VNode {
  const t = useText();
  const [{ run, grade }] = trials;
  const name = (number: number): string => t(`lesson-${lesson.name}-run-${number}`);
  const lines = trials.map(({ run }, number) => ({
    name: name(number),
    value: run.glance.point,
    points: run.curve,
    pen: PENS[number] ?? PENS[0],
  }));
  return (
    <div class="charts">
      <div>
        <h3>{t("lab-curve", { unit: t(`unit-${run.game.unit}`) })}</h3>
        <Curve lines={[...lines, ...useLevels(run.game, grade)]} episodes={run.learning.episodes} />
        {lesson.shows === "formulas" && (
          <Formulas game={run.game} formulas={run.glance.formulas.filter(([, { card }]) => "678".includes(card))} />
        )}
      </div>
      <div>
        {trials.map(({ run }, number) => (
          <div key={number}>
            <div class="heading">
              <h3>{name(number)}</h3>
              {open && <button onClick={() => open({ ...run })}>{t("lab-open-in-learn")}</button>}
            </div>
            <PolicyChart game={run.game} glance={run.glance} />
          </div>
        ))}
      </div>
    </div>
  );
}
