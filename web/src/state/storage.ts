// What the browser keeps for all tabs. Each item has a key of its own, so that no tab overwrites another's work.

import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { createStore, delMany, entries, getMany, setMany, type UseStore } from "idb-keyval";

/** The kinds of item. A key is a kind, a space and a name. */
type Kind = "agent" | "opening" | "game" | "pin" | "lesson";

const items = signal<Readonly<Record<string, unknown>>>({});
const unwritten = new Map<string, unknown>();
let database: UseStore | undefined;
let writing: Promise<void> | undefined;
let changes = 0;
let otherTabs: BroadcastChannel | undefined;

export const isKeptSafely = signal(true);
/** Counts the times that items came from storage or from another tab. */
export const arrivals = signal(0);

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
      otherTabs?.postMessage(batch.map(([key]) => key));
    } catch {
      isKeptSafely.value = false;
    }
  }
}

/** Takes up the items that another tab has just written or removed. */
function onmessage({ data: keys }: MessageEvent<string[]>): void {
  const update = (found: unknown[]): void => {
    const theirs = keys.map((key, number) => [key, found[number]] as const);
    items.value = { ...items.peek(), ...Object.fromEntries([...theirs, ...unwritten]) };
    arrivals.value += 1;
  };
  getMany(keys, database).then(update, () => (isKeptSafely.value = false));
}

/** Waits for this tab's writes, and takes up what other tabs have kept. */
export async function readStorage(): Promise<void> {
  await writing;
  const before = changes;
  try {
    // A browser that blocks storage throws here too.
    otherTabs ??= Object.assign(new BroadcastChannel("hilo-lab changes"), { onmessage });
    const all = await entries<string, unknown>((database ??= createStore("hilo-lab", "shelf")));
    // After a change in the meantime, or a write that failed, this tab knows better.
    if (changes === before && isKeptSafely.peek()) items.value = Object.fromEntries(all);
    arrivals.value += 1;
  } catch {
    isKeptSafely.value = false;
  }
}
