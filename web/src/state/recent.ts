// The agents, games and curves that can be got back.

import { computed } from "@preact/signals";
import type { Point, Typed } from "../core/types";
import type { Saved } from "./run";
import { areSame, rulesOf } from "./settings";
import { newName, store, stored, watchOtherTabs } from "./storage";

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

/** When a tab last took up an agent, and its value. It is stored apart, since another tab may be changing the agent. */
interface Opening {
  time: number;
  point?: Point;
}

type Timed<T> = T & { time: number };
export type Dated<T> = Timed<T> & { name: string };

const storedAgents = stored<Timed<Saved>>("agent");
const storedGames = stored<Timed<Draft>>("game");
const storedOpenings = stored<Opening>("opening");
const openings = computed(() => new Map(storedOpenings.value));

const newestFirst = (a: Timed<object>, b: Timed<object>): number => b.time - a.time;
const hasValue = ({ curve }: Saved): boolean => curve.length > 0;
const isUnvaluedFile = (saved: Saved): boolean => saved.episodesInFile !== undefined && !hasValue(saved);

function asRecent([name, saved]: [string, Timed<Saved>]): Dated<Saved> {
  const { time = 0, point } = openings.value.get(name) ?? {};
  const curve = point && !hasValue(saved) ? [point] : saved.curve;
  return { ...saved, name, time: Math.max(saved.time, time), curve };
}

export const agents = computed(() => storedAgents.value.map(asRecent).sort(newestFirst));
export const games = computed(() => storedGames.value.map(([name, game]) => ({ ...game, name })).sort(newestFirst));
export const pins = stored<Pin>("pin");

function storeAgent(name: string, { settings, agent, curve, wasChanged, wasOpened, episodesInFile }: Saved): void {
  store("agent", name, { settings, agent, curve, wasChanged, wasOpened, episodesInFile, time: Date.now() });
}

function forgetAgent({ name }: Dated<Saved>): void {
  store("agent", name, undefined);
  store("opening", name, undefined);
}

/** A file without a value may yet fail to open, so it takes no other's place. */
function forgetOldAgents(): void {
  const all = agents.peek();
  const last = all.filter((kept) => !isUnvaluedFile(kept))[MOST_RECENT - 1];
  if (last) all.slice(all.indexOf(last) + 1).forEach(forgetAgent);
}

export function keepAgent(name: string, saved: Saved): void {
  storeAgent(name, saved);
  forgetOldAgents();
}

/** Tells of each agent that another tab removes or trains further. In the second case it gives the agent as it was. */
export function watchAgents(changed: (name: string, overwritten?: Saved) => void): void {
  watchOtherTabs("agent", (name, old) => changed(name, old ? asRecent([name, old as Timed<Saved>]) : undefined));
}

function areAlike(a: Saved, b: Saved): boolean {
  const [first, second] = [a.agent.file, b.agent.file];
  return (
    areSame(a.settings, b.settings) &&
    a.wasOpened === b.wasOpened &&
    a.agent.updates === b.agent.updates &&
    first.length === second.length &&
    first.every((byte, place) => byte === second[place])
  );
}

/** Lists an agent that is about to be opened. Its name alone is not trusted: another tab may have trained that entry. */
export function beginOpening(saved: Saved & { name?: string }): { name: string; isNew: boolean } {
  const twins = agents.peek().filter((kept) => areAlike(kept, saved));
  const twin = twins.find(({ name }) => name === saved.name) ?? twins[0];
  const name = twin?.name ?? newName();
  if (twin) store("opening", name, { time: Date.now(), point: twin.curve.at(-1) });
  else storeAgent(name, saved);
  return { name, isNew: !twin };
}

/** A file that never got a value is taken off the list again. */
export function endOpening(name: string, opened?: Saved): void {
  const kept = agents.peek().find((agent) => agent.name === name);
  if (opened) {
    store("opening", name, { time: Date.now(), point: opened.curve.at(-1) });
    forgetOldAgents();
  } else if (kept && isUnvaluedFile(kept)) forgetAgent(kept);
}

function areSameGame(a: Draft, b: Draft): boolean {
  return areSame(rulesOf(a.settings), rulesOf(b.settings)) && areSame(a.cells ?? {}, b.cells ?? {});
}

const twinOf = (draft: Draft): string | undefined => games.peek().find((game) => areSameGame(game, draft))?.name;

/** With a name, it takes the place of that entry, which is an earlier stage of the same edits. */
export function keepGame(draft: Draft, name?: string): void {
  if (areSameGame(draft, { settings: {} })) return;
  // Two games that are kept in the same millisecond still get an order.
  const time = Math.max(Date.now(), (games.peek()[0]?.time ?? 0) + 1);
  const twin = twinOf(draft);
  // A game that is chosen or replaced moves to a new name, since another tab may be editing under its old one.
  const place = name ? (twin ?? name) : newName();
  store("game", place, { settings: rulesOf(draft.settings), cells: draft.cells, time });
  if (twin && twin !== place) store("game", twin, undefined);
  for (const old of games.peek().slice(MOST_RECENT)) store("game", old.name, undefined);
}

/** If the game is listed, moves it to the top, so that it is not the next to be dropped. */
export function markGameUsed(draft: Draft): void {
  if (twinOf(draft)) keepGame(draft);
}

export const pin = (pinned: Pin): void => store("pin", newName(), pinned);
export const unpin = (name: string): void => store("pin", name, undefined);
