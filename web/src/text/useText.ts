// Every word on the page comes from the core's catalogues, and every number from its formats.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { hasMessage, worded } from "../../built/core";
import type { Figure, Game, Language, Message, Typed } from "../core/types";

export {
  decimalsOfColumn,
  decimalsOfStandings,
  figure,
  fixed,
  grouped,
  hasMessage,
  mark,
  odds,
  operand,
} from "../../built/core";
export { percentFixed, profit, signed, signedFixed, wholeOdds } from "../../built/core";

/** Words a message from the core, or a kind with its figures. */
export interface Text {
  (message: Message | string, figures?: Record<string, Figure>): string;
  language: Language;
}

export function message(kind: string, figures: Record<string, Figure> = {}): Message {
  return { kind, figures };
}

/** Joins those sentences that apply, with what stands between two in the reader's language. */
export function sentences(...items: (Message | false | null | undefined)[]): Message {
  return message("verbatim", { text: { items: items.filter((item) => !!item), link: "sentence" } });
}

function textIn(language: Language): Text {
  const say = (given: Message | string, figures?: Record<string, Figure>): string =>
    worded(typeof given === "string" ? message(given, figures) : given, language);
  return Object.assign(say, { language });
}

export const TEXTS: Record<Language, Text> = { en: textIn("en"), ja: textIn("ja") };
export const TextContext = createContext(TEXTS.en);

export function useText(): Text {
  return useContext(TextContext);
}

export function actionName(t: Text, game: Game, number: number): string {
  return t(game.actions[number]?.label ?? "call-skip");
}

/** A link can give a setting any name or value, which is then shown as it is. */
export function settingName(t: Text, name: string): string {
  return hasMessage(`setting-${name}`) ? t(`setting-${name}`) : name;
}

export function choiceName(t: Text, name: string, value: string): string {
  return hasMessage(`choice-${name}-${value}`) ? t(`choice-${name}-${value}`) : value;
}

export function settingsInWords(t: Text, settings: Typed): string {
  const named = Object.entries(settings).map(([name, text]) =>
    t("within", { place: settingName(t, name), cause: text.length > 20 ? "…" : choiceName(t, name, text) }),
  );
  return named.join(t("link-comma")) || t("lab-default-settings");
}
