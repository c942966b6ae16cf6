// The settings on the screen. The core checks them at once, on this thread, so no action can run ahead of a check.

import { batch, computed } from "@preact/signals";
import { checkGame, checkLearner, withOdds } from "../../built/core";
import { refuse } from "../core/refusal";
import { attempt } from "../core/engine";
import type { BetCall, Game, Problem, Typed } from "../core/types";
import type { Setup } from "./run";
import { remembered } from "./session";
import { changed, rulesOf, without } from "./settings";

/** As they are typed in the fields, whether valid or not. */
export const settings = remembered<Typed>("settings", {});
/** The cells of the grid of odds that cannot be read, by `cellName`. */
export const wrongCells = remembered<Typed>("cells", {});

interface CheckedRules {
  /** While a rule is wrong, these are the rules and the game without it. */
  valid: Typed;
  game: Game;
  problem?: Problem;
}

function check(given: Typed): CheckedRules {
  const { value, problem } = attempt(() => checkGame(given));
  if (value) return { valid: given, game: value };
  const field = problem.field ?? "";
  return { ...check(Object.hasOwn(given, field) ? without(given, [field]) : {}), problem };
}

// Going through text keeps the game the same object while only learning settings change.
const rulesAsText = computed(() => JSON.stringify(rulesOf(settings.value)));
export const rules = computed(() => check(JSON.parse(rulesAsText.value) as Typed));

/** A game that no learner fits can still be played and audited, so the learner is checked apart. */
const learner = computed(() => (rules.value.problem ? undefined : attempt(() => checkLearner(settings.value))));

/** This is set if the core accepts all the settings. */
export const setup = computed((): Setup | undefined => {
  const learning = learner.value?.value;
  return learning && { settings: settings.value, game: rules.value.game, learning };
});
export const problem = computed(() => rules.value.problem ?? learner.value?.problem);

export function change(changes: Typed): void {
  settings.value = changed(settings.value, changes);
}

export const cellName = (rank: number, bet: BetCall): string => `${rank} ${bet}`;

/** Why a cell's text cannot be used, if it is one of the wrong ones. */
export function cellProblem(rank: number, bet: BetCall): Problem | undefined {
  const text = wrongCells.value[cellName(rank, bet)];
  return text === undefined ? undefined : attempt(() => withOdds(rules.value.valid, rank, bet, text)).problem;
}

export const editableBets = computed((): BetCall[] => {
  const { odds, ladder, resolved } = rules.value.game;
  return ladder || resolved.live_odds ? [] : (["high", "low", "same"] as const).filter((bet) => odds[bet]);
});

export const rungs = computed(() => rules.value.game.resolved.ladder?.split(",") ?? []);

/** Only the last rung can be removed, so that none moves while it is edited. Any other that is left empty pays nothing. */
function withRung(rung: number, text: string): Typed {
  const pots = Array.from({ length: Math.max(rungs.value.length, rung + 1) }, (_, at) =>
    at === rung ? text : rungs.value[at],
  );
  const kept = pots.slice(0, Math.max(pots.findLastIndex(Boolean), 0) + 1);
  const changes = { ladder: kept.map((pot) => pot || "0").join(",") };
  const read = checkGame({ ...rules.value.valid, ...changes }).resolved.ladder?.split(",");
  if (read?.length !== kept.length) refuse({ kind: "lab-rung-is-one-number", figures: {} });
  return changes;
}

export function rungProblem(rung: number): Problem | undefined {
  const text = rules.value.game.ladder && wrongCells.value[`rung ${rung}`];
  return text ? attempt(() => withRung(rung, text)).problem : undefined;
}

/** Whether the screen shows a game that can be saved, played or trained on. */
export const isGameValid = computed(() => {
  const hasWrongCell = (rank: number): boolean => editableBets.value.some((bet) => cellProblem(rank, bet));
  const hasWrongRung = [...rungs.value, "", ""].some((_, rung) => rungProblem(rung));
  return !rules.value.problem && !hasWrongRung && !rules.value.game.ranks.some((_, rank) => hasWrongCell(rank));
});

/** Each cell counts on its own, so that a wrong one holds up no other. */
function edit(name: string, text: string, changes: () => Typed): void {
  const { value } = attempt(changes);
  batch(() => {
    wrongCells.value = value ? without(wrongCells.value, [name]) : { ...wrongCells.value, [name]: text };
    // The odds go first, so that a rule that was wrong before keeps the blame.
    if (value) settings.value = { ...changed({}, value), ...without(settings.value, Object.keys(value)) };
  });
}

export const editRung = (rung: number, text: string): void => edit(`rung ${rung}`, text, () => withRung(rung, text));
export const editOdds = (rank: number, bet: BetCall, text: string): void =>
  edit(cellName(rank, bet), text, () => withOdds(rules.value.valid, rank, bet, text));
