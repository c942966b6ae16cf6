// The lessons' guesses and experiments. One that is under way goes on while another page is shown.

import { computed, effect, signal, untracked } from "@preact/signals";
import { readPreset } from "../../built/core";
import { Engine, type Core } from "../core/engine";
import type { Problem } from "../core/types";
import { LESSONS, type Lesson, type Trial } from "./lessonList";
import { advance, begin, setUp, type Saved } from "./run";
import { remembered } from "./session";
import { store, stored } from "./storage";
import { lesson, page } from "./view";

interface Progress {
  trials: Trial[];
  isDone?: boolean;
  problem?: Problem;
}

const [experiments, restorer] = [new Engine(), new Engine()];
const finished = stored<{ guess?: number; runs: Saved[] }>("lesson");
const guesses = remembered<Partial<Record<string, number>>>("guesses", {});
const progress = signal<Partial<Record<string, Progress>>>({});

export const shown = computed(() => LESSONS[lesson.value] ?? LESSONS[0]);
/** The lesson whose experiment is under way. */
export const running = signal<Lesson>();

const recordOf = ({ name }: Lesson) => finished.value.find(([each]) => each === name)?.[1];
export const isDone = (each: Lesson): boolean => !!recordOf(each);
export const guessOf = (each: Lesson): number | undefined =>
  (recordOf(each) ?? { guess: guesses.value[each.name] }).guess;
export const progressOf = ({ name }: Lesson): Progress | undefined => progress.value[name];

export function guess({ name }: Lesson, number: number | undefined): void {
  guesses.value = { ...guesses.value, [name]: number };
}

function report({ name }: Lesson, now: Progress | undefined): void {
  progress.value = { ...progress.peek(), [name]: now };
}

async function experiment(core: Core, each: Lesson): Promise<Trial[]> {
  const [rules, trials] = [each.preset ? readPreset(each.preset) : {}, new Array<Trial>()];
  for (const settings of each.runs) {
    const setup = setUp({ ...rules, ...each.settings, ...settings });
    let run = await begin(core, setup);
    const grade = await core.grade(run.agent);
    while (run.snapshot.point.episodes < setup.learning.episodes) {
      run = await advance(core, run, setup, "full");
      if (running.peek() === each) report(each, { trials: [...trials, { run, grade }] });
    }
    trials.push({ run, grade: await core.grade(run.agent) });
  }
  return trials;
}

export function stopExperiment(): void {
  experiments.stop();
  if (running.value) report(running.value, undefined);
  running.value = undefined;
}

export function findOut(each: Lesson): void {
  stopExperiment();
  running.value = each;
  experiments.run(
    (core) => experiment(core, each),
    ({ value, problem }) => {
      const runs = value?.map(({ run: { settings, agent, curve } }) => ({ settings, agent, curve }));
      report(each, { trials: value ?? [], isDone: !!value, problem });
      if (runs) store("lesson", each.name, { guess: guessOf(each), runs });
      running.value = undefined;
    },
  );
}

export function forget(each: Lesson): void {
  store("lesson", each.name, undefined);
  report(each, undefined);
  guess(each, undefined);
}

/** The lesson to bring back. It is computed apart, so that other changes in storage do not start that work again. */
const unrestored = computed(() =>
  page.value === "lessons" && isDone(shown.value) && !progressOf(shown.value) ? shown.value : undefined,
);

export function startLessons(): void {
  // Only the agents of a finished lesson are kept, so their charts and grades are worked out again.
  effect(() => {
    const each = unrestored.value;
    if (!each) return;
    const runs = untracked(() => recordOf(each)?.runs ?? []);
    const restore = async (core: Core, saved: Saved): Promise<Trial> => ({
      run: await begin(core, setUp(saved.settings), saved),
      grade: await core.grade(saved.agent),
    });
    return restorer.run(
      (core) => Promise.all(runs.map((saved) => restore(core, saved))),
      ({ value, problem }) => report(each, { trials: value ?? [], isDone: !!value, problem }),
    );
  });
}
