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

export type Dated<T> = T & { name: string; time: number };

function newestFirst<T>(kind: "agent" | "game"): ReadonlySignal<Dated<T>[]> {
  const all = shelved<T & { time: number }>(kind);
  return computed(() => all.value.map(([name, item]) => ({ ...item, name })).sort((a, b) => b.time - a.time));
}

export const agents = newestFirst<Saved>("agent");
export const games = newestFirst<Draft>("game");
export const pins = shelved<Pin>("pin");

function keep(kind: "agent" | "game", name: string, item: object): void {
  shelve(kind, name, { ...item, time: Date.now() });
  const all: Dated<object>[] = (kind === "agent" ? agents : games).peek();
  all.slice(MOST_RECENT).forEach((old) => shelve(kind, old.name, undefined));
}

export function keepAgent(
  name: string,
  { settings, agent, curve, wasChanged, wasOpened, episodesInFile }: Saved,
): void {
  keep("agent", name, { settings, agent, curve, wasChanged, wasOpened, episodesInFile });
}

/** With a name, it takes the place of that entry, which is an earlier stage of the same edits. */
export function keepGame({ settings, cells = {} }: Draft, name?: string): void {
  const isAlike = (game: Draft): boolean =>
    areSame(rulesOf(game.settings), rulesOf(settings)) && areSame(game.cells ?? {}, cells);
  const twin = games.peek().find(isAlike)?.name;
  if (!isAlike({ settings: {} })) keep("game", twin ?? name ?? newName(), { settings: rulesOf(settings), cells });
}

export const pin = (pinned: Pin): void => shelve("pin", newName(), pinned);
export const unpin = (name: string): void => shelve("pin", name, undefined);
