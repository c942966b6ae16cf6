// The one way to replace the game or the agent, or to remove a curve. It always leaves a way back.

import { batch, computed, effect, signal } from "@preact/signals";
import { PRESETS, REAL_GAMES, rulesOfExample } from "../core/examples";
import { rules, settings, wrongCells } from "./form";
import { keepGame, type Draft, type Pin } from "./recent";
import type { Saved } from "./run";
import { areSame, rulesOf } from "./settings";
import { store } from "./storage";
import { isRunning, present, stop, takeUp } from "./training";

export type Work = Draft & { agent?: Saved };

/** What was put in place last. */
export const placed = signal<Work>();
/** The way back from that, until the user goes on working. `news` is the kind of message that offers it. */
export const undoable = signal<{ news: string; undo: () => void }>();

const examples = computed(() =>
  [...PRESETS, ...Object.keys(REAL_GAMES)].map((name) => [name, rulesOfExample(name)] as const),
);
/** The name of the example that the rules on the screen are. */
export const example = computed(() =>
  areSame(wrongCells.value, {})
    ? examples.value.find(([, its]) => areSame(its, rulesOf(settings.value)))?.[0]
    : undefined,
);

export function replace(next: Work): void {
  const before = { settings: settings.value, cells: wrongCells.value, agent: present() };
  const [wasExample, earlier] = [!!example.value, undoable.value];
  const isBlank = !before.agent && areSame({ ...before.settings, ...before.cells }, {});
  batch(() => {
    placed.value = { ...next, settings: { ...next.settings } };
    [settings.value, wrongCells.value] = [placed.value.settings, next.cells ?? {}];
    // Looking through the examples must not bury the work that the first one replaced.
    if (!(earlier?.news === "lab-replaced" && wasExample && example.value && !next.agent))
      undoable.value = isBlank ? undefined : { news: "lab-replaced", undo: () => replace(before) };
    if (next.agent) takeUp(next.agent);
    else stop();
  });
}

export function unpin(name: string, pinned: Pin): void {
  store("pin", name, undefined);
  undoable.value = { news: "lab-removed", undo: () => store("pin", name, pinned) };
}

export function startUndoing(): void {
  // Every game is kept as soon as it is on the screen, since a tab can close at any moment.
  let edits: { of?: Work; name?: string } = { of: { settings: {} } };
  effect(() => {
    const [of, cells, isExample] = [placed.value, wrongCells.value, rules.value && example.value];
    const isEdit = of === edits.of;
    const name = isExample
      ? undefined
      : keepGame({ settings: settings.peek(), cells }, isEdit ? edits.name : undefined);
    edits = { of, name: isEdit ? name : undefined };
  });
  effect(() => {
    if (settings.value !== placed.value?.settings || isRunning.value) undoable.value = undefined;
  });
}
