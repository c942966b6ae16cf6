// The one way to replace the game or the agent. It always leaves a way back.

import { batch, effect, signal } from "@preact/signals";
import { rules, settings, wrongCells } from "./form";
import { keepGame, markGameUsed, type Draft } from "./recent";
import { areSame } from "./settings";
import { newName } from "./storage";
import { isRunning, present, stop, takeUp, type Arrival } from "./training";

export interface Work extends Draft {
  agent?: Arrival;
  /** The name of the example that these settings are. */
  example?: string;
  /** Whether the cells of odds that cannot be read stay as they are. */
  keepsCells?: boolean;
}

/** What was put in place last. */
export const placed = signal<Work>();
/** What that replaced, until the user goes on working. */
export const undoable = signal<Work>();

/** The name of the example on the screen, if it has not been edited. */
export function example(): string | undefined {
  const isUntouched = placed.value?.settings === settings.value && areSame(wrongCells.value, {});
  return isUntouched ? placed.value?.example : undefined;
}

export function replace(next: Work): void {
  const before = { settings: settings.value, cells: wrongCells.value, agent: present() };
  const isBlank = !before.agent && areSame({ ...before.settings, ...before.cells }, {});
  // Looking through the examples must not bury the work that the first one replaced.
  const [isBrowsing, earlier] = [next.example !== undefined && example() !== undefined, undoable.value];
  const cells = next.keepsCells ? before.cells : (next.cells ?? {});
  batch(() => {
    markGameUsed({ settings: next.settings, cells });
    if (example() === undefined) keepGame(before);
    placed.value = { ...next, settings: { ...next.settings } };
    [settings.value, wrongCells.value] = [placed.value.settings, cells];
    undoable.value = isBrowsing ? earlier : isBlank ? undefined : before;
    if (next.agent) takeUp(next.agent);
    else stop();
  });
}

export function undo(): void {
  if (undoable.value) replace(undoable.value);
  undoable.value = undefined;
}

export function startUndoing(): void {
  // Edits are kept as they are made, since a tab can close at any moment.
  let edits = { name: newName(), of: placed.peek(), rules: rules.peek(), cells: wrongCells.peek() };
  effect(() => {
    const now = { name: edits.name, of: placed.value, rules: rules.value, cells: wrongCells.value };
    if (now.of !== edits.of) now.name = newName();
    else if (now.rules !== edits.rules || now.cells !== edits.cells)
      keepGame({ settings: settings.peek(), cells: now.cells }, now.name);
    edits = now;
  });
  effect(() => {
    if (settings.value !== placed.value?.settings || isRunning.value) undoable.value = undefined;
  });
}
