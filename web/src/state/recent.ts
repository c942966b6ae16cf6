// The agents, games and curves that can be got back. An entry never changes: a later stage is written as a new one.

import { computed } from "@preact/signals";
import type { Point, Typed } from "../core/types";
import type { Saved } from "./run";
import { areSame, rulesOf } from "./settings";
import { newName, store, stored } from "./storage";

/** The number of agents that are kept, and the number of games. */
export const MOST_RECENT = 12;
const MOST_BYTES = 128 * 2 ** 20;
/** An unfinished run of fewer episodes than this cost the user next to nothing. */
const FEW_EPISODES = 1000;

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

function newestFirst<T>(kind: "agent" | "game") {
  const all = stored<T & { time: number }>(kind);
  return computed(() =>
    all.value
      .map(([name, item]): Dated<T> => ({ ...item, name }))
      .sort((a, b) => b.time - a.time || (a.name < b.name ? 1 : -1)),
  );
}

export const [agents, games] = [newestFirst<Saved>("agent"), newestFirst<Draft>("game")];
export const pins = stored<Pin>("pin");

/** Writes an entry, which takes the place of some earlier ones, and gives its name. */
function write(kind: "agent" | "game", entry: object, earlier: (string | undefined)[]): string {
  // Two entries that are written in the same millisecond still get an order.
  const [name, newest] = [newName(), (kind === "agent" ? agents : games).peek()[0]?.time ?? 0];
  store(kind, name, { ...entry, time: Math.max(Date.now(), newest + 1) });
  for (const old of earlier) if (old) store(kind, old, undefined);
  return name;
}

/** The newest entry that holds this agent, with its value if any has that. */
export function twinOf({ settings, agent: { file, updates }, curve, wasOpened }: Saved): Dated<Saved> | undefined {
  const isTwin = ({ agent, ...kept }: Saved): boolean =>
    agent.file.length === file.length &&
    agent.updates === updates &&
    kept.wasOpened === wasOpened &&
    areSame(kept.settings, settings) &&
    (agent.file === file || agent.file.every((byte, place) => byte === file[place]));
  const twins = agents.peek().filter(isTwin);
  return twins.find((twin) => twin.curve.length > 0) ?? (curve.length > 0 ? undefined : twins[0]);
}

/** Two tabs may write the same agent at once. Both then find the same entry to be the spare one. */
export function forgetCopies(): void {
  for (const copy of agents.value.filter((kept) => twinOf(kept)?.name !== kept.name))
    store("agent", copy.name, undefined);
}

/** Lists an agent at the top, in place of its twin and of an `earlier` stage. */
export function keepAgent(saved: Saved, earlier?: string): string {
  const twin = twinOf(saved);
  const { settings, agent, curve, wasChanged, wasOpened, episodesInFile, isUnfinished } = twin ?? saved;
  const entry = { settings, agent, curve, wasChanged, wasOpened, episodesInFile, isUnfinished };
  return write("agent", entry, [earlier, twin?.name]);
}

/** Barely trained agents go first, and then the oldest. A file without a value may yet fail, so it counts among the first. */
export function forgetOldAgents(shown: string): void {
  const isSlight = ({ curve, isUnfinished }: Saved): number =>
    Number((curve.at(-1)?.episodes ?? 0) < (isUnfinished ? FEW_EPISODES : 1));
  let bytes = 0;
  for (const [place, kept] of [...agents.peek()].sort((a, b) => isSlight(a) - isSlight(b)).entries()) {
    bytes += kept.agent.file.length;
    if ((place >= MOST_RECENT || bytes > MOST_BYTES) && kept.name !== shown) store("agent", kept.name, undefined);
  }
}

/** Lists a game at the top, in place of an `earlier` stage of the same edits. It gives its name, unless it was listed before. */
export function keepGame({ settings, cells = {} }: Draft, earlier?: string): string | undefined {
  const isTwin = (game: Draft): boolean =>
    areSame(game.settings, rulesOf(settings)) && areSame(game.cells ?? {}, cells);
  const twin = games.peek().find(isTwin);
  const name = write("game", { settings: rulesOf(settings), cells }, [earlier, twin?.name]);
  for (const old of games.peek().slice(MOST_RECENT)) store("game", old.name, undefined);
  return twin && twin.name !== earlier ? undefined : name;
}

export const pin = (pinned: Pin): void => store("pin", newName(), pinned);
