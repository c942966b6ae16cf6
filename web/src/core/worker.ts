// The core, in a worker. It keeps nothing between calls except a game in play, which is lost if the worker is ended.

import { expose } from "comlink";
import load, * as core from "../../built/core";
import { DAMAGED_WORKBOOK, refuse } from "./refusal";
import type { Agent, Place, Scene, Typed } from "./types";

const LAST_UPDATE = 2 ** 32 - 1;
let table: core.Table | undefined;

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

const calls = {
  load: async (module: ArrayBuffer): Promise<void> => void (await load({ module_or_path: module })),
  checkGame: core.check_game,
  checkLearner: core.check_learner,
  readPreset: core.read_preset,
  readRules: core.read_rules,
  readAgent: core.read_agent,
  readPaytable(settings: Typed, name: string, bytes: Uint8Array): core.ReadPaytable {
    try {
      return core.read_paytable(settings, name, bytes);
    } catch (thrown) {
      // The workbook library panics on some damaged files, and WebAssembly cannot catch a panic.
      if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
      throw Object.assign(new Error(name), { name: DAMAGED_WORKBOOK });
    }
  },
  audit: core.audit,
  glance: (agent: Agent) => inspect(agent, (learner) => learner.glance()),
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
      return { agent: asAgent(learner), glance: learner.glance(), trainingMs };
    }),

  step: (settings: Typed, { file, updates }: Agent) =>
    lend(core.Learner.read(file), (learner) => {
      if (updates === 0) learner.resume(settings);
      const begun = { file: updates === 0 ? learner.write() : file, updates: updates + 1 };
      const step = learner.go_to_update(begun.updates);
      const agent = step.is_last ? asAgent(learner) : begun;
      return { agent, glance: learner.glance(), step };
    }),

  deal(settings: Typed, rival: Uint8Array | undefined, seed: number): Scene {
    const next = core.Table.new(settings, rival, seed);
    table?.free();
    table = next;
    return table.scene();
  },

  makeCall(action: number): Scene {
    if (!table) refuse({ kind: "lab-no-game", figures: {} });
    table.call(action);
    return table.scene();
  },
};

export type Calls = typeof calls;
expose(calls);
