// The agent on the screen, and the work that moves it on.

import { batch, computed, effect, signal } from "@preact/signals";
import { Engine, type Core, type Job } from "../core/engine";
import type { PolicyMap, Problem } from "../core/types";
import { change, setup } from "./form";
import { agents, forgetCopies, forgetOldAgents, keepAgent, twinOf } from "./recent";
import { advance, begin, identity, isTrainedAs, playAHand, setUp } from "./run";
import type { Pace, Run, Saved, Setup } from "./run";
import { remembered } from "./session";
import { arrivals, store } from "./storage";
import { page } from "./view";

type Command = "rest" | "train" | "step" | "restart" | "restart and train";

/** An agent that opens sooner than this appears all at once. */
const FIRST_LOOK_MS = 100;

const engine = new Engine();
const request = signal<Command>("rest");
const arriving = signal<Saved>();
const charted = signal<Setup & { of: Saved; map: PolicyMap }>();
/** Whether the last try to make a new agent for these settings failed. */
const isBlocked = signal(false);
/** The entry under Recent that the next stage of this run replaces. A finished run is never replaced. */
let lastStage: string | undefined;

export const run = signal<Run>();
export const problem = signal<Problem>();
export const pace = remembered<Pace>("pace", "watch");
/** The name of the last agent that this tab trained or opened. */
export const lastName = remembered<string | null>("agent", null);
/** Whether a new agent has taken the place of that one. */
export const isSetAside = remembered("agent is set aside", false);
export const isReadingAgent = signal(false);

export const isRunning = computed(() => request.value.endsWith("train"));
export const isOpening = computed(() => !!arriving.value || isReadingAgent.value);
/** The policy of the agent that is being opened, while its value is still being worked out. */
export const firstLook = computed(() => {
  const [look, wanted] = [charted.value, setup.value];
  if (!look || look.of !== arriving.value || isReadingAgent.value) return undefined;
  return !wanted || identity(look) === identity(wanted) ? look : undefined;
});
const fits = computed(() => {
  const [now, wanted] = [run.value, setup.value];
  return !!now && (!wanted || (now.isBlank ? now.settings === wanted.settings : identity(now) === identity(wanted)));
});
/** The agent, unless it is about to give way to another. */
export const current = computed(() =>
  fits.value && !isOpening.value && !request.value.startsWith("restart") ? run.value : undefined,
);
export const trained = computed(() => (current.value?.isBlank ? undefined : current.value));

/** Whether the settings on the screen, and so the link and the command, would give another agent than this one. */
export const differsFromSettings = computed(() => {
  const [now, wanted] = [trained.value, setup.value];
  if (!now || !wanted) return false;
  return !!now.wasChanged || !isTrainedAs(now, wanted) || now.snapshot.point.episodes > wanted.learning.episodes;
});

/** The episodes to train to once the planned ones are done. */
export const further = computed(() => {
  const done = current.value?.snapshot.point.episodes ?? -1;
  if (done < (setup.value?.learning.episodes ?? Infinity)) return undefined;
  return Math.max(Number((10 * done).toPrecision(1)), 1000);
});

function ask(next: Command): void {
  batch(() => {
    [problem.value, isBlocked.value, request.value] = [undefined, false, next];
    if (next.startsWith("restart")) isSetAside.value = true;
  });
}

export const start = (): void => ask("train");
export const step = (): void => ask("step");
export const restart = (): void => ask("restart");
export const trainAfresh = (): void => ask("restart and train");

export function stop(): void {
  request.value = request.peek().startsWith("restart") ? "restart" : "rest";
}

export function startOrStop(): void {
  if (isRunning.value) return stop();
  if (further.value) change({ episodes: String(further.value) });
  start();
}

/** Makes this the tab's agent. It goes under Recent at once, because the page may reload before its value is known. */
export function takeUp(agent: Saved): void {
  batch(() => {
    const isListed = !!lastName.value && twinOf(agent)?.name === lastName.value;
    if (!isListed) lastName.value = keepAgent(agent);
    ask("rest");
    [arriving.value, isSetAside.value, lastStage] = [agent, false, undefined];
  });
}

/** The agent in this tab, with all that is needed to take it up again. */
export const present = (): Saved | undefined => arriving.value ?? (run.value?.isBlank ? undefined : run.value);

function show(next: Run): void {
  const earlier = lastStage;
  [run.value, isSetAside.value, lastStage] = [next, !!next.isBlank, undefined];
  if (next.isBlank) return;
  lastName.value = keepAgent(next, earlier);
  if (next.isUnfinished) lastStage = lastName.value;
  if (!earlier || !next.isUnfinished) forgetOldAgents(lastName.value);
}

/** Shows the opened agent. A file's entry gives way to one with its value, or goes if opening failed. */
function arrive(next?: Run): void {
  const listed = agents.value.find(({ name }) => name === lastName.value);
  [arriving.value, charted.value, run.value] = [undefined, undefined, next];
  if (listed?.episodesInFile !== undefined && listed.curve.length === 0) {
    store("agent", listed.name, undefined);
    if (next) lastName.value = keepAgent(next);
  }
  if (next && lastName.value) forgetOldAgents(lastName.value);
}

function beginWith(core: Core, arrival: Saved): Promise<Run> {
  const wanted = setUp(arrival.settings);
  const chart = (map: PolicyMap): void => {
    if (arriving.value === arrival) charted.value = { ...wanted, of: arrival, map };
  };
  return begin(core, wanted, arrival, (map) => setTimeout(chart, FIRST_LOOK_MS, map));
}

/** The next piece of work, and what to do once it is done. */
function nextWork(): [Job<Run>, (next?: Run) => void] | undefined {
  const arrival = arriving.value;
  if (arrival) return [(core) => beginWith(core, arrival), arrive];
  // A change in any signal that has been read starts the work again, so an arrival does not read those below.
  const [wanted, now, requested] = [setup.value, run.value, request.value];
  if (!wanted || page.value !== "learn" || isBlocked.value || isReadingAgent.value) return undefined;
  if (!now || !fits.value || requested.startsWith("restart")) {
    const begun = (next?: Run): void => {
      if (next) show(next);
      isBlocked.value = !next;
      if (next && requested.startsWith("restart")) request.value = requested === "restart" ? "rest" : "train";
    };
    return [(core) => begin(core, wanted), begun];
  }
  if (requested === "rest" || (requested === "train" && further.value)) return undefined;
  const moved = (next?: Run): void => {
    if (next) show(next);
    if (requested === "step") request.value = "rest";
  };
  const speed = pace.value;
  return [(core) => (requested === "step" ? playAHand(core, now, wanted) : advance(core, now, wanted, speed)), moved];
}

export function startTraining(): void {
  arrivals.subscribe(forgetCopies);
  // Another tab may move or drop the entry of the agent that this one shows.
  effect(() => {
    const now = present();
    if (now && !agents.value.some(({ name }) => name === lastName.value))
      lastName.value = twinOf(now)?.name ?? keepAgent(now);
  });
  effect(() => {
    if (setup.value) [problem.value, isBlocked.value] = [undefined, false];
  });
  effect(() => {
    if ((request.value === "train" && further.value) || !setup.value || page.value !== "learn") stop();
  });
  effect(() => {
    const [job, done] = nextWork() ?? [];
    if (!job || !done) return engine.stop();
    return engine.run(job, (result) =>
      batch(() => {
        done(result.value);
        if (result.problem) [problem.value, request.value] = [result.problem, "rest"];
      }),
    );
  });
}
