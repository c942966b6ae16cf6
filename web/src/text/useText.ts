// Every word on the page comes from the core's catalogues, and every number from its formats.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { worded } from "../../built/core";
import type { Figure, Game, Language, Message } from "../core/types";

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
export { percentFixed, percentWithError, profit, signed, signedFixed, wholeOdds } from "../../built/core";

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
