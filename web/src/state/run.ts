// A run of training, and how it gets from one frame to the next.

import { proxy } from "comlink";
import { checkGame, checkLearner } from "../../built/core";
import type { Core } from "../core/engine";
import type { Agent, Game, Snapshot, Learning, Point, PolicyMap, Step, Typed } from "../core/types";
import { areSame, lists, only, without } from "./settings";

export type Pace = "watch" | "full";

/** Settings that the core has accepted. */
export interface Setup {
  settings: Typed;
  game: Game;
  learning: Learning;
}

/** What is needed to resume a run. */
export interface Saved {
  settings: Typed;
  agent: Agent;
  curve: Point[];
  /** Whether a learning setting was changed during the run. */
  wasChanged?: boolean;
  /** Whether it came from a file, so that nothing says how it was trained before. */
  wasOpened?: boolean;
  /** The number of episodes that its file states, since an agent from a file comes without a curve. */
  episodesInFile?: number;
  /** Whether it stands anywhere but at the end of its planned episodes. */
  isUnfinished?: boolean;
}

export interface Run extends Setup, Saved {
  snapshot: Snapshot;
  /** Whether the agent is new: it has not trained, and did not come from a file. */
  isBlank?: boolean;
  step?: Step;
  /** Whether a changed setting waits for the end of the episode. */
  hasChangeWaiting?: boolean;
  timing?: { episodesPerMs: number; overheadMs: number };
}

const FRAME_MS = 100;
const SLICE_MS = 600;

export function episodesOf({ curve, episodesInFile }: Saved): number {
  return curve.at(-1)?.episodes ?? episodesInFile ?? 0;
}

/** Two setups have the same identity if an agent from one can continue training under the other. */
export function identity({ game, learning }: Setup): string {
  return JSON.stringify([game.toml, only(learning.resolved, lists.value.fixed)]);
}

/** Whether two setups train alike, however long for. */
export function isTrainedAs(first: Setup, second: Setup): boolean {
  return areSame(without(first.learning.resolved, ["episodes"]), without(second.learning.resolved, ["episodes"]));
}

export function setUp(settings: Typed): Setup {
  return { settings, game: checkGame(settings), learning: checkLearner(settings) };
}

export async function begin(core: Core, setup: Setup, saved?: Saved, onMap?: (map: PolicyMap) => void): Promise<Run> {
  const agent = saved?.agent ?? (await core.create(setup.settings));
  const snapshot = await core.snapshot(agent, onMap && proxy(onMap));
  const { wasChanged, wasOpened, isUnfinished, curve = [] } = saved ?? {};
  const origin = { wasChanged, wasOpened, isUnfinished, isBlank: !saved };
  return { ...origin, ...setup, agent, snapshot, curve: extended(curve, snapshot.point) };
}

/** The episode count at which to stop next. Stops grow further apart as learning slows, and if they are costly. */
function nextStop({ snapshot, timing }: Run, pace: Pace): number {
  const { episodesPerMs = 0.1, overheadMs = 0 } = timing ?? {};
  const isMostlyOverhead = overheadMs > Math.max(FRAME_MS / 4, snapshot.point.episodes / episodesPerMs);
  const atFullSpeed = isMostlyOverhead ? 3 : 1;
  const growth = pace === "full" ? atFullSpeed : Math.min(1, 0.12 * Math.max(1, overheadMs / FRAME_MS) ** 2);
  const affordable = episodesPerMs * Math.max(SLICE_MS, 8 * overheadMs);
  return snapshot.point.episodes + Math.ceil(Math.min(snapshot.point.episodes * growth, affordable) || 1);
}

/** Trains until the next frame. At full speed, one frame may add several points to the curve. */
export async function advance(core: Core, run: Run, setup: Setup, pace: Pace): Promise<Run> {
  const due = performance.now() + (pace === "full" ? SLICE_MS / 2 : FRAME_MS);
  do run = await trainToNextStop(core, run, setup, pace);
  while (pace === "full" && performance.now() < due && run.snapshot.point.episodes < setup.learning.episodes);
  if (pace === "watch") await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
  return run;
}

async function trainToNextStop(core: Core, run: Run, setup: Setup, pace: Pace): Promise<Run> {
  const [started, until] = [performance.now(), Math.min(nextStop(run, pace), setup.learning.episodes)];
  const { agent, snapshot, trainingMs } = await core.train(setup.settings, run.agent, until);
  const taken = performance.now() - started;
  const episodesPerMs = (until - run.snapshot.point.episodes) / Math.max(trainingMs, 1);
  return { ...moved(run, setup, agent, snapshot), timing: { episodesPerMs, overheadMs: taken - trainingMs } };
}

export async function playAHand(core: Core, run: Run, setup: Setup): Promise<Run> {
  const { agent, snapshot, step } = await core.step(setup.settings, run.agent);
  return { ...moved(run, setup, agent, snapshot), step };
}

function moved(run: Run, setup: Setup, agent: Agent, snapshot: Snapshot): Run {
  const wasChanged = run.wasChanged || (!run.isBlank && !isTrainedAs(run, setup));
  const curve = agent.updates ? run.curve : extended(run.curve, snapshot.point);
  const isUnfinished = agent.updates > 0 || snapshot.point.episodes !== setup.learning.episodes;
  const hasChangeWaiting = agent.updates > 0 && isChangeWaiting(run, setup);
  return { ...setup, agent, snapshot, wasChanged, wasOpened: run.wasOpened, curve, isUnfinished, hasChangeWaiting };
}

export function isChangeWaiting(run: Run, setup: Setup): boolean {
  return run.agent.updates > 0 && (!!run.hasChangeWaiting || !isTrainedAs(run, setup));
}

/** Adds a point to the curve. It replaces the last point if that one is too close to its neighbour to be seen. */
function extended(curve: Point[], point: Point): Point[] {
  const [before, last] = [curve.at(-2)?.episodes ?? 0, curve.at(-1)?.episodes ?? -1];
  if (point.episodes === 0 || point.episodes === last) return curve;
  return [...(before > 0 && last < before * 1.01 ? curve.slice(0, -1) : curve), point];
}
