// The game that the Advisor follows. Its taps say all of it, so a worker can always take it up again.

import { batch, computed, effect, signal } from "@preact/signals";
import { Engine, type Result } from "../core/engine";
import type { Aim, Guidance, Tap } from "../core/types";
import { isGameValid, rules } from "./form";
import { undoable } from "./replace";
import { remembered } from "./session";
import { page } from "./view";

const [MOST_UNDOS, MOST_GAMES, MOST_KNOWN, MOST_CARDS_AHEAD] = [60, 5, 500, 13];

interface Followed {
  toml: string;
  aim?: Aim;
  taps: Tap[];
  /** What the taps were before each change. */
  before: Tap[][];
}

const [engine, aheadEngine] = [new Engine(), new Engine(true)];
/** One for each of the last few rules, so that a game goes on if its rules come back. */
const games = remembered<Followed[]>("followed", []);
const known = new Map<string, Guidance>();
const answer = signal<{ key: string; toml: string } & Result<Guidance>>();
/** Cards that were tapped before the last one was answered. */
const queued = signal<number[]>([]);

const game = computed((): Followed => {
  const { toml } = rules.value.game;
  return games.value.find((each) => each.toml === toml) ?? { toml, taps: [], before: [] };
});
const keyOf = ({ toml, aim }: Followed, taps: Tap[]): string => JSON.stringify([toml, aim, taps]);

/** What the user says that they did on the card that is showing. */
const chosen = remembered<{ toml: string; action?: number } | null>("said", null);
export const said = computed(() => (chosen.value?.toml === game.value.toml ? chosen.value.action : undefined));
export const say = (action?: number): void => void (chosen.value = { toml: game.value.toml, action });
export const isWaiting = computed(() => answer.value?.key !== keyOf(game.value, game.value.taps));
/** It may be a tap behind. */
export const guidance = computed(() => (answer.value?.toml === game.value.toml ? answer.value.value : undefined));
export const problem = computed(() => (isWaiting.value ? undefined : answer.value?.problem));
export const canUndo = computed(() => game.value.before.length > 0);
export const hasBegun = computed(() => game.value.taps.length > 0);

function keep(changes: Partial<Followed>): void {
  const next = { ...game.value, ...changes };
  batch(() => {
    games.value = [next, ...games.value.filter(({ toml }) => toml !== next.toml)].slice(0, MOST_GAMES);
    undoable.value = undefined;
  });
}

function moveTo(taps: Tap[], before = [...game.value.before, game.value.taps]): void {
  batch(() => {
    keep({ taps, before: before.slice(-MOST_UNDOS) });
    say(undefined);
  });
}

/** A new game starts a new list, unless a balance goes on into it. */
function tapsAfter(now: Guidance, card: number, did = now.best): Tap[] {
  const isNew = now.card === null && now.balance === null;
  return [...(isNew ? [] : game.value.taps), { did, card }];
}

export function tapCard(card: number): void {
  const now = guidance.value;
  if (isWaiting.value) queued.value = [...queued.value, card];
  else if (now && now.undealt?.[card] !== 0) moveTo(tapsAfter(now, card, said.value));
}

function add(tap: Tap): void {
  if (!isWaiting.value && typeof guidance.value?.card === "number") moveTo([...game.value.taps, tap]);
}

export const cashOut = (action: number): void => add({ did: action, card: null });
export const shuffle = (): void => add({ did: null, card: null });
export const aimAt = (aim: Aim): void => keep({ aim });

export function newGame(): void {
  queued.value = [];
  if (hasBegun.value) moveTo([]);
}

export function undoTap(): void {
  const { before } = game.value;
  if (queued.value.length > 0) queued.value = queued.value.slice(0, -1);
  else if (canUndo.value) moveTo(before.at(-1) ?? [], before.slice(0, -1));
}

type Done = (result: Result<Guidance>) => void;

/** With `memory` it works a known answer out again, more exactly. */
function ask(worker: Engine, taps: Tap[], done: Done, memory: number | null = null): (() => void) | undefined {
  const [key, { valid }, aim] = [keyOf(game.peek(), taps), rules.peek(), game.peek().aim ?? null];
  const value = known.get(key);
  if (value && memory === null) return void done({ value });
  return worker.run(
    (core) => core.guide(valid, { aim, taps, memory }),
    (result) => {
      if (known.size >= MOST_KNOWN) known.clear();
      if (result.value) known.set(key, result.value);
      done(result);
    },
  );
}

/** While the user thinks, a second worker refines the answer on the screen, and then answers each card that can come. */
function workAhead(now: Guidance): (() => void) | undefined {
  if (now.refine_with !== null) {
    const show: Done = ({ value = { ...now, refine_with: null } }) => {
      if (answer.value) answer.value = { key: answer.value.key, toml: answer.value.toml, value };
    };
    return ask(aheadEngine, game.value.taps, show, now.refine_with);
  }
  const cards = rules.value.game.cards.map((_, card) => card).filter((card) => now.undealt?.[card] !== 0);
  const lists = cards.length > MOST_CARDS_AHEAD ? [] : cards.map((card) => tapsAfter(now, card, said.value));
  let isWanted = true;
  const next = (): void => {
    const taps = lists.shift();
    if (isWanted && taps) ask(aheadEngine, taps, next);
  };
  next();
  return () => void (isWanted = false);
}

export function startAdvisor(): void {
  const isOn = computed(() => page.value === "advisor" && isGameValid.value);
  const toml = computed(() => game.value.toml);
  effect(() => {
    if (toml.value) queued.value = [];
  });
  effect(() => {
    if (!isOn.value) return;
    const now = game.value;
    return ask(engine, now.taps, (result) => (answer.value = { key: keyOf(now, now.taps), toml: now.toml, ...result }));
  });
  effect(() => {
    const [now, [card, ...rest]] = [guidance.value, queued.value];
    if (!isOn.value || isWaiting.value) return;
    if (card === undefined) return now && rules.value.game.is_streak ? workAhead(now) : undefined;
    queued.value = rest;
    tapCard(card);
  });
}
