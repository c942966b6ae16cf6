// The page, the language and the settings are kept after the # of the URL, which is never sent to a server.

import type { Language, Typed } from "../core/types";

export const PAGES = ["learn", "lessons", "play", "design"] as const;
export type Page = (typeof PAGES)[number];

export interface Address {
  page: Page;
  /** The language that the user chose. Without one, the browser's language is used. */
  language?: Language;
  settings: Typed;
}

export function readAddress(): Address {
  const parts = new URLSearchParams(location.hash.slice(1));
  // An unknown page or language stays among the settings, so that the core's error names it.
  const take = <T extends string>(name: string, known: readonly T[]): T | undefined => {
    const value = known.find((each) => each === parts.get(name));
    if (value) parts.delete(name);
    return value;
  };
  const [page = "learn", language] = [take("page", PAGES), take("lang", ["en", "ja"] as const)];
  return { page, language, settings: Object.fromEntries(parts) };
}

export function asLink({ page, language, settings }: Address): string {
  const parts = new URLSearchParams({ page, ...(language && { lang: language }), ...settings });
  return "#" + parts.toString().replace(/%(2C|2F|3A)/g, decodeURIComponent);
}

export function browserLanguage(): Language {
  return navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith("ja") ? "ja" : "en";
}
