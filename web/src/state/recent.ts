// The agents, games and curves that can be got back.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Point, Typed } from "../core/types";
import type { Saved } from "./run";
import { areSame, rulesOf } from "./settings";
import { newName, shelve, shelved } from "./shelf";

/** The number of agents that are kept, and the number of games. */
export const MOST_RECENT = 12;

/** Settings as they were typed, with the cells of odds that could not be read. */
export interface Draft {
  settings: Typed;
  cells?: Typed;
}

export interface Pin {
  settings: Typed;
  wasChanged?: boolean;
  /** The rules of the pinned run, which tell whether it played the current game. */
  toml: string;
  curve: Point[];
}

/** When an agent was last opened, and its value. It is stored apart from the agent, which another tab may be changing. */
interface Opening {
  time: number;
  point?: Point;
}

export type Dated<T> = T & { name: string; time: number };

function newestFirst<T>(kind: "agent" | "game"): ReadonlySignal<Dated<T>[]> {
  const all = shelved<T & { time: number }>(kind);
  return computed(() => all.value.map(([name, item]) => ({ ...item, name })).sort((a, b) => b.time - a.time));
}

export const agents = newestFirst<Saved>("agent");
export const games = newestFirst<Draft>("game");
export const pins = shelved<Pin>("pin");

const openings = shelved<Opening>("opening");
const openingOf = (name: string): Opening | undefined => new Map(openings.value).get(name);

export function noteOpening(name: string, point = openingOf(name)?.point): void {
  shelve("opening", name, { time: Date.now(), point });
}

/** The latest value that is known of a recent agent. */
export function lastPointOf({ name, curve }: Dated<Saved>): Point | undefined {
  return curve.at(-1) ?? openingOf(name)?.point;
}

/** The name of a recent agent that is the same as this one, as when a file is opened twice. */
export function twinOf({ settings, agent, episodesInFile }: Saved): string | undefined {
  const isAlike = (kept: Saved): boolean =>
    areSame(kept.settings, settings) &&
    kept.episodesInFile === episodesInFile &&
    kept.agent.updates === agent.updates &&
    kept.agent.file.length === agent.file.length &&
    kept.agent.file.every((byte, place) => byte === agent.file[place]);
  return agents.value.find(isAlike)?.name;
}

export function forgetAgent(name: string): void {
  shelve("agent", name, undefined);
  shelve("opening", name, undefined);
}

export function keepAgent(
  name: string,
  { settings, agent, curve, wasChanged, wasOpened, episodesInFile }: Saved,
): void {
  shelve("agent", name, { settings, agent, curve, wasChanged, wasOpened, episodesInFile, time: Date.now() });
  const lastUse = (kept: Dated<Saved>): number => Math.max(kept.time, openingOf(kept.name)?.time ?? 0);
  const byUse = [...agents.peek()].sort((a, b) => lastUse(b) - lastUse(a));
  byUse.slice(MOST_RECENT).forEach((old) => forgetAgent(old.name));
}

/** With a name, it takes the place of that entry, which is an earlier stage of the same edits. */
export function keepGame({ settings, cells = {} }: Draft, name?: string): void {
  const isAlike = (game: Draft): boolean =>
    areSame(rulesOf(game.settings), rulesOf(settings)) && areSame(game.cells ?? {}, cells);
  const twin = games.peek().find(isAlike)?.name;
  if (isAlike({ settings: {} })) return;
  shelve("game", twin ?? name ?? newName(), { settings: rulesOf(settings), cells, time: Date.now() });
  for (const old of games.peek().slice(MOST_RECENT)) shelve("game", old.name, undefined);
}

export const pin = (pinned: Pin): void => shelve("pin", newName(), pinned);
export const unpin = (name: string): void => shelve("pin", name, undefined);
