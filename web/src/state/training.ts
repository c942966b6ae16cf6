// The agent on the screen, and the work that moves it on.

import { batch, computed, effect, signal } from "@preact/signals";
import { Engine, type Core, type Job } from "../core/engine";
import type { PolicyMap, Problem } from "../core/types";
import { change, setup } from "./form";
import { beginOpening, endOpening, keepAgent, watchAgents } from "./recent";
import {
  advance,
  begin,
  identity,
  isTrainedAs,
  playAHand,
  setUp,
  type Pace,
  type Run,
  type Saved,
  type Setup,
} from "./run";
import { remembered } from "./session";
import { newName } from "./storage";
import { page } from "./view";

type Command = "rest" | "train" | "step" | "restart" | "restart and train";
/** An agent to take up. It has a name if it is among the recent ones. */
export type Arrival = Saved & { name?: string };

/** An agent that opens sooner than this appears all at once. */
const FIRST_LOOK_MS = 100;

const engine = new Engine();
const request = signal<Command>("rest");
const arriving = signal<Arrival>();
const charted = signal<Setup & { of: Arrival; map: PolicyMap }>();
/** Whether the last try to make a new agent for these settings failed. */
const isBlocked = signal(false);
/** Whether this tab made the recent agent that it shows. Only that tab may change the entry. */
let isOwn = false;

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
export function takeUp(agent: Arrival): void {
  batch(() => {
    const { name, isNew } = beginOpening(agent);
    ask("rest");
    [arriving.value, lastName.value, isSetAside.value, isOwn] = [agent, name, false, isNew];
  });
}

/** The agent in this tab, with all that is needed to take it up again. */
export function present(): Arrival | undefined {
  const agent = arriving.value ?? (run.value?.isBlank ? undefined : run.value);
  return agent && { ...agent, name: lastName.value ?? undefined };
}

/**
 * Keeps this tab's last agent under a new name, because another tab has trained on its entry or removed it.
 * One that was set aside may grow old and be removed like any other.
 */
function keepApart(name: string, overwritten?: Saved): void {
  if (name !== lastName.value) return;
  const now = present();
  const last = now ?? overwritten;
  if (!last) return;
  [lastName.value, isOwn] = [newName(), !!now];
  keepAgent(lastName.value, last);
}

function show(next: Run): void {
  [run.value, isSetAside.value] = [next, !!next.isBlank];
  if (next.isBlank) return void (isOwn = false);
  [lastName.value, isOwn] = [(isOwn ? lastName.value : null) ?? newName(), true];
  keepAgent(lastName.value, next);
}

/** Shows the opened agent, or none if opening failed. */
function arrive(next?: Run): void {
  [arriving.value, charted.value, run.value] = [undefined, undefined, next];
  if (lastName.value) endOpening(lastName.value, next);
}

function beginWith(core: Core, arrival: Arrival): Promise<Run> {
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
  watchAgents(keepApart);
  effect(() => {
    if (setup.value) [problem.value, isBlocked.value] = [undefined, false];
  });
  effect(() => {
    if (!setup.value || page.value !== "learn" || (further.value && request.value === "train")) stop();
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
