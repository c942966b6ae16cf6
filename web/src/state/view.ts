// What is shown: the page, the lesson, the language and the controls.

import { signal } from "@preact/signals";
import type { Language, Message } from "../core/types";

export const PAGES = ["learn", "lessons", "play", "design", "advisor"] as const;
export type Page = (typeof PAGES)[number];
/** A link can hide these parts, as well as any page or any setting's field. */
export const PARTS = ["settings", "rules", "files", "recent"] as const;

export const page = signal<Page>("learn");
/** Counted from 0. */
export const lesson = signal(0);
/** The language that the user chose. Without one, the browser's language is used. */
export const language = signal<Language>();
export const showsRecent = signal(false);
export const hidden = signal<readonly string[]>([]);
/** What could not be used of the link that was opened. */
export const linkNotes = signal<Message[]>([]);

export function go(to: Page): void {
  page.value = to;
}

export function isShown(name: string): boolean {
  return !hidden.value.includes(name);
}

export function shownLanguage(): Language {
  const preferred = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));
  return language.value ?? (preferred?.startsWith("ja") ? "ja" : "en");
}
