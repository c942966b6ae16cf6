// What the browser keeps for all tabs. Each item has a key of its own, so that no tab overwrites another's work.

import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { createStore, del, delMany, entries, get, setMany, type UseStore } from "idb-keyval";

/** The kinds of item. A key is a kind, a space and a name. */
type Kind = "agent" | "opening" | "game" | "pin" | "lesson";
type Watcher = (name: string, overwritten: unknown) => void;

const items = signal<Readonly<Record<string, unknown>>>({});
const unwritten = new Map<string, unknown>();
let database: UseStore | undefined;
let writing: Promise<void> | undefined;
let changes = 0;
/** The number of this tab's last change to each item. */
const written = new Map<string, number>();

const otherTabs = new BroadcastChannel("hilo-lab");
const watchers = new Map<string, Watcher>();

export const isKeptSafely = signal(true);

export function newName(): string {
  return `${Date.now()} ${Math.random().toString(36).slice(2)}`;
}

/** The items of one kind, by name. */
export function stored<T>(kind: Kind): ReadonlySignal<[name: string, item: T][]> {
  return computed(() =>
    Object.entries(items.value)
      .filter(([key, item]) => key.startsWith(`${kind} `) && item !== undefined)
      .map(([key, item]) => [key.slice(kind.length + 1), item as T]),
  );
}

/** Keeps an item, or removes it if it is undefined. During training, only the latest of many versions is written. */
export function store(kind: Kind, name: string, item: unknown): void {
  items.value = { ...items.peek(), [`${kind} ${name}`]: item };
  unwritten.set(`${kind} ${name}`, item);
  changes += 1;
  written.set(`${kind} ${name}`, changes);
  writing ??= writeAll().finally(() => (writing = undefined));
}

/** The changes that one action makes are written together, since a reload would cut off any that waited their turn. */
async function writeAll(): Promise<void> {
  await Promise.resolve();
  while (unwritten.size > 0) {
    const batch = [...unwritten];
    const kept = batch.filter(([, item]) => item !== undefined);
    const removed = batch.filter(([, item]) => item === undefined).map(([key]) => key);
    unwritten.clear();
    try {
      await setMany(kept, database);
      // Nothing is removed until what takes its place is stored.
      await delMany(removed, database);
      batch.forEach(([key]) => otherTabs.postMessage(key));
    } catch {
      isKeptSafely.value = false;
    }
  }
}

/** Tells of each item of this kind that another tab removes or overwrites. In the second case it gives the old copy. */
export function watchOtherTabs(kind: Kind, changed: Watcher): void {
  watchers.set(kind, changed);
}

/** Keeps this tab's copy of each item up to date, so that it never acts on one that another tab has changed. */
export function followOtherTabs(): void {
  otherTabs.addEventListener("message", ({ data: key }: MessageEvent<string>) => {
    const [before, old] = [written.get(key), items.peek()[key]];
    const [kind = "", ...name] = key.split(" ");
    const update = (item: unknown): void => {
      if (written.get(key) === before && isKeptSafely.peek()) items.value = { ...items.peek(), [key]: item };
      watchers.get(kind)?.(name.join(" "), item === undefined ? undefined : old);
    };
    get(key, database).then(update, () => (isKeptSafely.value = false));
  });
}

/** Takes up what other tabs have kept. */
export async function readStorage(): Promise<void> {
  await writing;
  const before = changes;
  try {
    const all = await entries<string, unknown>((database ??= createStore("hilo-lab", "shelf")));
    // After a change in the meantime, or a write that failed, this tab knows better.
    if (changes === before && isKeptSafely.peek()) items.value = Object.fromEntries(all);
  } catch {
    isKeptSafely.value = false;
  }
}

/** Moves in the one agent and the pins that earlier versions of the lab kept under a single key. */
export async function migrateFirstFormat(): Promise<void> {
  if (!isKeptSafely.peek()) return;
  const old = await get<{ run?: object; pins: object[] }>("hilo-lab 1");
  if (!old) return;
  if (old.run) store("agent", newName(), { ...old.run, time: Date.now() });
  old.pins.forEach((pin) => store("pin", newName(), pin));
  await writing;
  if (isKeptSafely.peek()) await del("hilo-lab 1");
}
