// The core, in a worker. It keeps nothing that it cannot work out again from the arguments of a call.

import { expose } from "comlink";
import load, * as core from "../../built/core";
import { DAMAGED_WORKBOOK } from "./refusal";
import type { Agent, Snapshot, Place, Scene, Typed } from "./types";

const LAST_UPDATE = 2 ** 32 - 1;
/** The game that was played last, which spares playing its earlier calls again. */
let played: { key: string; calls: number; table: core.Table } | undefined;

const REPORT_EVERY_MS = 200;
let reported = 0;

function report(task: string, share: number): void {
  if (performance.now() - reported < REPORT_EVERY_MS) return;
  reported = performance.now();
  postMessage({ progress: { task, share } });
}

function lend<T>(learner: core.Learner, work: (learner: core.Learner) => T): T {
  try {
    return work(learner);
  } finally {
    learner.free();
  }
}

function inspect<T>({ file, updates }: Agent, ask: (learner: core.Learner) => T): T {
  return lend(core.Learner.read(file), (learner) => {
    if (updates > 0) learner.go_to_update(updates);
    return ask(learner);
  });
}

/** The learner as an agent that has made no update of its next episode. */
function asAgent(learner: core.Learner): Agent {
  return { file: learner.write(), updates: 0 };
}

/** `onMap` gets the map ahead of the agent's value, which can take a second in a long streak. */
function snapshot(learner: core.Learner, onMap?: (map: core.PolicyMap) => void): Snapshot {
  const map = learner.map();
  onMap?.(map);
  return { map, ...learner.standing() };
}

const calls = {
  async load(module: ArrayBuffer): Promise<void> {
    await load({ module_or_path: module });
    core.watch({ report });
  },
  readRules: core.readRules,
  readAgent: core.read_agent,
  readPaytable(settings: Typed, name: string, bytes: Uint8Array): core.ReadPaytable {
    try {
      return core.read_paytable(settings, name, bytes, navigator.language);
    } catch (thrown) {
      // The workbook library panics on some damaged files, and WebAssembly cannot catch a panic.
      if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
      throw Object.assign(new Error(name), { name: DAMAGED_WORKBOOK });
    }
  },
  audit: core.audit,
  price: core.price,
  guide: core.guide,
  snapshot: (agent: Agent, onMap?: (map: core.PolicyMap) => void) =>
    inspect(agent, (learner) => snapshot(learner, onMap)),
  grade: (agent: Agent) => inspect(agent, (learner) => learner.grade()),
  cell: (agent: Agent, place: Place) => inspect(agent, (learner) => learner.cell(...place)),

  create: (settings: Typed): Agent => lend(core.Learner.new(settings), asAgent),

  train: (settings: Typed, { file, updates }: Agent, until: number) =>
    lend(core.Learner.read(file), (learner) => {
      // An episode that has begun keeps the settings that it began with.
      if (updates > 0) learner.go_to_update(LAST_UPDATE);
      learner.resume(settings);
      const started = performance.now();
      learner.train_until(until);
      const trainingMs = performance.now() - started;
      return { agent: asAgent(learner), snapshot: snapshot(learner), trainingMs };
    }),

  step: (settings: Typed, { file, updates }: Agent) =>
    lend(core.Learner.read(file), (learner) => {
      if (updates === 0) learner.resume(settings);
      const begun = { file: updates === 0 ? learner.write() : file, updates: updates + 1 };
      const step = learner.go_to_update(begun.updates);
      const agent = step.is_last ? asAgent(learner) : begun;
      return { agent, snapshot: snapshot(learner), step };
    }),

  /** The calls of one seed are only ever added to. */
  play(settings: Typed, seed: number, calls: number[], rival?: { name: string; file: Uint8Array }): Scene {
    const key = JSON.stringify([settings, seed, rival?.name]);
    if (played?.key !== key || played.calls > calls.length) {
      const table = core.Table.new(settings, rival?.file, seed);
      played?.table.free();
      played = { key, calls: 0, table };
    }
    for (const action of calls.slice(played.calls)) {
      played.table.call(action);
      played.calls += 1;
    }
    return played.table.scene();
  },
};

export type Calls = typeof calls;
expose(calls);
