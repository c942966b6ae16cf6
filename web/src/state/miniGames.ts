// The games that the Advisor sets up from a few plain questions.

import { computed } from "@preact/signals";
import { checkGame } from "../../built/core";
import type { Typed } from "../core/types";
import { checked } from "./advisor";
import { remembered } from "./session";
import { areSame } from "./settings";

const upTo = (first: number, last: number): string[] =>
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

/** The answers that the user gave last. Choosing a listed game leaves them as they are. */
export const ownAnswers = remembered<Answers>("own game", MINI_GAMES["double-up"]);

/** The answers that give the game that is followed, if any do. */
export const answers = computed(() => {
  const game = checked.value?.value;
  const { ace = "", ties = "", decks = "", ladder = "", max_skips: swaps = "0" } = game?.resolved ?? {};
  const [wins, pot] = [String(ladder.split(",").length), ladder.startsWith("2") ? "doubles" : "prize"];
  const found: Answers = { ace, ties, decks, wins, swaps, pot };
  const isListed = Object.entries(QUESTIONS).every(([name, all]) => all.some((it) => it === found[name as Question]));
  return isListed && checkGame(rulesFor(found)).toml === game?.toml ? found : undefined;
});

export const miniGame = computed(
  () => Object.entries(MINI_GAMES).find(([, game]) => answers.value && areSame(game, answers.value))?.[0],
);
