// The lessons. Each one's answer and figures are read from its runs. Its words are in the catalogues, under its name.
import type { Figure, Grade, Typed } from "../core/types";
import type { Run } from "./run";
import { figure, profit, TEXTS } from "../text/useText";

export interface Trial {
  run: Run;
  grade: Grade;
}

export interface Lesson {
  name: string;
  preset?: string;
  settings: Typed;
  /** The settings of each of its two runs. */
  runs: [Typed, Typed];
  shows?: "formulas";
  result: (first: Trial, second: Trial) => Moral;
}

/** The index of the right guess, and the figures of the explanation. */
interface Moral {
  answer: number;
  figures: Record<string, Figure>;
}

const SIMPLEST = { alpha: "1/n", gamma: "0", epsilon: "1" };
const COUNTING_TABLE = { ...SIMPLEST, observe: "counts" };

const earns = ({ grade }: Trial): number => grade.agent.per_episode;

/** What both agents earn, beside chance and the best that the first could do. */
function profits({ grade }: Trial, second: Trial): Moral["figures"] {
  const best = profit(grade.best_for_observation ?? grade.best ?? grade.agent);
  return { first: profit(grade.agent), second: profit(second.grade.agent), best, chance: profit(grade.random) };
}

/** Returns 0 if the first is ahead by more than the margin, 1 if the second is, and 2 if neither is. */
function leader(first: number, second: number, margin: number): number {
  return first > second + margin ? 0 : second > first + margin ? 1 : 2;
}

/** The cells of the chart that cash out: all of them, the right ones and the mistakes. */
function cashOuts({ run }: Trial): [number, number, number] {
  const cells = run.snapshot.map.cells
    .flat()
    .filter((cell) => run.game.actions[cell?.action ?? -1]?.call === "cash_out");
  const wrong = cells.filter((cell) => cell?.is_mistake).length;
  return [cells.length, cells.length - wrong, wrong];
}

export const LESSONS: [Lesson, ...Lesson[]] = [
  {
    name: "step",
    settings: { episodes: "1000000" },
    runs: [{}, { alpha: "1/n" }],
    result: (fixed, falling) => ({
      answer: leader(earns(fixed), earns(falling), 0.1),
      figures: profits(fixed, falling),
    }),
  },
  {
    name: "counting",
    settings: SIMPLEST,
    runs: [{}, { observe: "counts" }],
    result: (plain, counter) => ({
      answer: Number(earns(plain) > 0) + Number(earns(counter) > 0),
      figures: profits(plain, counter),
    }),
  },
  {
    name: "bugs",
    preset: "generous",
    settings: {},
    runs: [{ algorithm: "lagged-sarsa" }, {}],
    result: (bugged, sound) => ({
      answer: earns(bugged) <= 0 ? 0 : earns(bugged) > bugged.grade.random.per_episode ? 1 : 2,
      figures: profits(bugged, sound),
    }),
  },
  {
    name: "caution",
    preset: "cliff",
    settings: { observe: "card", alpha: "0.02", epsilon: "0.5", episodes: "30000" },
    runs: [{}, { algorithm: "q-learning" }],
    result(sarsa: Trial, greedy: Trial): Moral {
      const [[first, first_right, first_wrong], [second, second_right, second_wrong]] = [
        cashOuts(sarsa),
        cashOuts(greedy),
      ];
      const figures = { first, first_right, first_wrong, second, second_right, second_wrong };
      return { answer: leader(first, second, 2), figures };
    },
  },
  {
    name: "formula",
    settings: { episodes: "10000" },
    runs: [{ algorithm: "least-squares" }, COUNTING_TABLE],
    shows: "formulas",
    result(linear: Trial, table: Trial): Moral {
      const formula = linear.run.snapshot.formulas.find(
        ({ card, action }) => TEXTS.en(card) === "7" && action === "high",
      );
      const factor = formula?.learned.find((term) => term.share === "higher")?.factor ?? NaN;
      const figures = { ...profits(linear, table), factor: figure(factor) };
      return { answer: factor < 0.65 ? 0 : factor < 1.3 ? 1 : 2, figures };
    },
  },
  {
    name: "network",
    settings: { episodes: "1000" },
    runs: [{ algorithm: "deep-sarsa" }, COUNTING_TABLE],
    result: (network, table) => ({
      answer: leader(earns(network), earns(table), 0.1),
      figures: profits(network, table),
    }),
  },
  {
    name: "baseline",
    preset: "generous",
    settings: { observe: "card", gamma: "1", episodes: "3000", seed: "1" },
    runs: [{ algorithm: "reinforce" }, { algorithm: "reinforce-baseline" }],
    result: (plain, based) => ({ answer: leader(earns(plain), earns(based), 3), figures: profits(plain, based) }),
  },
];
