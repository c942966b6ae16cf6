// The view and the settings are kept after the # of the URL, which is never sent to a server.

import { batch, computed, effect } from "@preact/signals";
import { hasMessage, readPreset } from "../../built/core";
import { attempt } from "../core/engine";
import type { Message, Typed } from "../core/types";
import { message } from "../text/useText";
import { follow, followedRules } from "./advisor";
import { settings, wrongCells } from "./form";
import { LESSONS } from "./lessonList";
import { agents } from "./recent";
import { replace } from "./replace";
import { remembered } from "./session";
import { areSame, rulesOf, withRules } from "./settings";
import { newName } from "./storage";
import { isSetAside, lastName, restart, takeUp } from "./training";
import { hidden, language, lesson, linkNotes, page, PAGES, PARTS } from "./view";

/** WebKit throws after 100 changes of the address in 10 seconds, so past a first burst they are spaced out. */
const [BURST, WINDOW_MS, PAUSE_MS] = [40, 10_000, 400];

/** Marks the entries of the browser's history that lead on from one link. Back and Forward among them keep the work. */
const visit = remembered("visit", newName());

/** Shows the view that the address asks for, and gives its settings. */
function readAddress(): Typed {
  const [parts, notes] = [new URLSearchParams(location.hash.slice(1)), new Array<Message>()];
  const take = (name: string): string | undefined => {
    const text = parts.get(name) ?? undefined;
    parts.delete(name);
    return text;
  };
  const among = <T extends string>(name: string, text: string | undefined, known: readonly T[]): T | undefined => {
    const found = known.find((each) => each === text);
    if (text && !found) notes.push(message("lab-link-unknown", { name, text, known: known.join(", ") }));
    return found;
  };
  page.value = among("page", take("page"), PAGES) ?? "learn";
  language.value = among("lang", take("lang"), ["en", "ja"] as const);
  const numbers = LESSONS.map((_, number) => String(number + 1));
  lesson.value = Number(among("lesson", take("lesson"), numbers) ?? 1) - 1;
  const isPart = (name: string): boolean =>
    hasMessage(`setting-${name}`) || !!among("hide", name, [...PARTS, ...PAGES]);
  hidden.value = take("hide")?.split(",").filter(isPart) ?? [];
  const name = take("rules");
  const preset = name ? attempt(() => readPreset(name)) : undefined;
  if (preset?.problem) notes.push(message("lab-link-no-preset", { text: name ?? "" }));
  linkNotes.value = notes;
  return { ...preset?.value, ...Object.fromEntries(parts) };
}

const link = computed(() => {
  const parts = new URLSearchParams({
    page: page.value,
    ...(language.value && { lang: language.value }),
    ...(lesson.value > 0 && { lesson: String(lesson.value + 1) }),
    ...(hidden.value.length > 0 && { hide: hidden.value.join(",") }),
    ...(page.value === "advisor" ? withRules(settings.value, followedRules.value ?? {}) : settings.value),
  });
  return "#" + parts.toString().replace(/%(2C|2F|3A)/g, decodeURIComponent);
});

/** The rules in a link to the Advisor are its own. This gives them to it, and returns the settings of the other pages. */
function shareOut(linked: Typed): Typed {
  if (page.value !== "advisor") return linked;
  if (!areSame(rulesOf(linked), {})) follow(rulesOf(linked));
  return withRules(linked, rulesOf(settings.value));
}

/** Takes up a link. Other settings start a new agent, so that everyone who follows it gets the same result. */
function followLink(linked: Typed): void {
  // An entry of the history that has a mark was seen before, so going back to it brings back its agent too.
  const mark: unknown = history.state;
  const agent = typeof mark === "string" ? agents.value.find((kept) => areSame(kept.settings, linked)) : undefined;
  visit.value = typeof mark === "string" ? mark : newName();
  if (areSame(linked, settings.value)) return;
  replace({ settings: linked, agent });
  if (!agent) restart();
}

function open(): void {
  const [isBare, given] = [location.hash === "", readAddress()];
  const own = agents.value.find(({ name }) => name === lastName.value);
  if (history.state === visit.value) return own && !isSetAside.value ? takeUp(own) : undefined;
  const linked = shareOut(given);
  const last = [own, ...agents.value].find((agent) => agent && (isBare || areSame(agent.settings, linked)));
  if (!last) return followLink(linked);
  if (!areSame(last.settings, settings.value) || !areSame(wrongCells.value, {})) replace({ settings: last.settings });
  takeUp(last);
}

export function startAddress(): void {
  batch(open);
  let [writtenPage, times] = [page.peek(), new Array<number>()];
  const write = (): void => {
    times = [...times.filter((time) => time > performance.now() - WINDOW_MS), performance.now()];
    history[page.peek() === writtenPage ? "replaceState" : "pushState"](visit.peek(), "", link.peek());
    writtenPage = page.peek();
  };
  effect(() => {
    if (link.value === location.hash && history.state === visit.value) return;
    if (times.length < BURST) return write();
    const timer = setTimeout(write, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("popstate", () => {
    batch(() => {
      const [chosen, isOwn, linked] = [language.value, history.state === visit.value, readAddress()];
      writtenPage = page.value;
      if (isOwn) language.value = chosen;
      else followLink(shareOut(linked));
    });
    write();
  });
}
