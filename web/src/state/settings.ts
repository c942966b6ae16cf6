import { computed } from "@preact/signals";
import { listSettings } from "../../built/core";
import type { Typed } from "../core/types";

/** The core is asked when the lists are first read, which is after it has loaded. */
export const lists = computed(listSettings);

export function only(settings: Typed, names: readonly string[]): Typed {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));
}

export function without(settings: Typed, names: readonly string[]): Typed {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

export function rulesOf(settings: Typed): Typed {
  return without(settings, lists.value.learning);
}

/** Applies changes to the settings. An empty text resets a setting to its default. */
export function changed(settings: Typed, changes: Typed): Typed {
  const given = Object.entries(changes).filter(([, text]) => text.trim() !== "");
  return { ...without(settings, Object.keys(changes)), ...Object.fromEntries(given) };
}

/** Replaces the rules, and keeps the learning settings. */
export function withRules(settings: Typed, rules: Typed): Typed {
  return { ...only(settings, lists.value.learning), ...rules };
}

/** Quotes a word for a shell, if it needs quoting. */
export function quoted(word: string): string {
  return /^[\w.,:/=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function asCommand(command: string, settings: Typed): string {
  const flags = Object.entries(settings).map(([name, text]) => {
    const joint = name === "skip" || text.startsWith("-") ? "=" : " ";
    return ` --${quoted(name.replaceAll("_", "-"))}${joint}${quoted(text)}`;
  });
  return `hilo ${command}${flags.join("")}`;
}

export function areSame(first: Typed, second: Typed): boolean {
  return JSON.stringify(Object.entries(first).sort()) === JSON.stringify(Object.entries(second).sort());
}
