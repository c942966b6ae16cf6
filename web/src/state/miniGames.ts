// The games that the Advisor sets up from a few plain questions.

import { computed, effect } from "@preact/signals";
import { checkGame } from "../../built/core";
import { attempt } from "../core/engine";
import type { Game, Typed } from "../core/types";
import { checked } from "./advisor";
import { games, keepGame } from "./recent";
import { areSame } from "./settings";

export const upTo = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, step) => String(first + step));

export const QUESTIONS = {
  ace: ["high", "low"],
  ties: ["both", "push", "lose", "high", "low"],
  decks: ["1", "infinite"],
  wins: upTo(1, 20),
  swaps: upTo(0, 5),
  pot: ["doubles", "prize"],
} as const;
export type Question = keyof typeof QUESTIONS;
type Answers = Record<Question, string>;

export const MINI_GAMES = {
  "double-up": { ace: "high", ties: "push", decks: "1", wins: "6", swaps: "0", pot: "doubles" },
  "ten-in-a-row": { ace: "low", ties: "both", decks: "1", wins: "10", swaps: "0", pot: "prize" },
  pub: { ace: "high", ties: "lose", decks: "1", wins: "4", swaps: "1", pot: "prize" },
} satisfies Record<string, Answers>;

/** A prize is a ladder that pays only on its last rung. */
export function rulesFor({ ace, ties, decks, wins, swaps, pot }: Answers): Typed {
  const ladder = upTo(1, Number(wins)).map((won) => (pot === "doubles" ? 2 ** Number(won) : Number(won === wins)));
  const skips: Typed = swaps === "0" ? {} : { max_skips: swaps };
  return { mode: "streak", paytable: "even", ace, ties, decks, ladder: ladder.join(","), ...skips };
}

/** The answers that give a game, if any do. */
function answersFor(game?: Game): Answers | undefined {
  const { ace = "", ties = "", decks = "", ladder = "", max_skips: swaps = "0" } = game?.resolved ?? {};
  const [wins, pot] = [String(ladder.split(",").length), ladder.startsWith("2") ? "doubles" : "prize"];
  const found: Answers = { ace, ties, decks, wins, swaps, pot };
  const isListed = Object.entries(QUESTIONS).every(([name, all]) => all.some((it) => it === found[name as Question]));
  return isListed && checkGame(rulesFor(found)).toml === game?.toml ? found : undefined;
}

const nameOf = (given?: Answers) => Object.entries(MINI_GAMES).find(([, game]) => given && areSame(game, given))?.[0];

export const answers = computed(() => answersFor(checked.value?.value));
export const miniGame = computed(() => nameOf(answers.value));

/** The answers of the user's own game: the one that is followed, or else the last under Recent. */
export function ownAnswers(): Answers {
  const kept = games.value.map(({ settings }) => answersFor(attempt(() => checkGame(settings)).value));
  return [answers.value, ...kept].find((given) => given && !nameOf(given)) ?? MINI_GAMES["double-up"];
}

export function startKeepingOwnGames(): void {
  effect(() => void (answers.value && !miniGame.value && keepGame({ settings: rulesFor(answers.value) })));
}
