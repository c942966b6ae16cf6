// The game that the Advisor follows. Each tap goes into its log at once, and the advice is worked out from the log.

import { computed, effect, signal } from "@preact/signals";
import { checkGame } from "../../built/core";
import { attempt, Engine, type Result } from "../core/engine";
import type { Aim, Followed, Guidance, Tap, Typed } from "../core/types";
import { remembered } from "./session";
import { page } from "./view";

const [MOST_GAMES, MOST_ANSWERS, MOST_CARDS_AHEAD] = [6, 200, 13];

/** The game that is followed comes first. The others go on if they are chosen again. */
export const games = remembered<{ rules: Typed; aim?: Aim; log: Tap[] }[]>("advisor", []);
export const followedRules = computed(() => games.value[0]?.rules);
const check = (rules: Typed) => attempt(() => checkGame(rules));
export const checked = computed(() => followedRules.value && check(followedRules.value));
export const log = computed(() => games.value[0]?.log ?? []);
export const aim = computed(() => games.value[0]?.aim ?? checked.value?.value?.aims[0] ?? "payout");
/** What the user says that they did on the card that is showing. */
export const said = computed(() => {
  const last = log.value.findLast(({ kind }) => kind !== "reshuffle");
  return last?.kind === "did" ? last.action : undefined;
});

/** Saying what was done changes no advice until its card comes. */
function questionFor(taps: Tap[]): string {
  const counted = taps.slice(0, taps.findLastIndex(({ kind }) => kind !== "did") + 1);
  return JSON.stringify({ rules: followedRules.value ?? {}, aim: aim.value, log: counted } satisfies Followed);
}

const question = computed(() => (page.value === "advisor" && checked.value?.value ? questionFor(log.value) : ""));
const answers = signal<ReadonlyMap<string, Result<Guidance>>>(new Map());
export const answer = computed(() => answers.value.get(question.value));

export function follow(rules: Typed): void {
  const toml = check(rules).value?.toml;
  const same = games.value.find((game) => check(game.rules).value?.toml === toml);
  games.value = [{ log: [], ...same, rules }, ...games.value.filter((game) => game !== same)].slice(0, MOST_GAMES);
}

function keep(changes: { aim?: Aim; log?: Tap[] }): void {
  games.value = games.value.map((game, number) => (number ? game : { ...game, ...changes }));
}

/** The advice that was on the screen is written down, so that a card always follows what the user saw. */
function withCard(card: number): Tap[] {
  const now = answer.value?.value;
  const known = log.value.map((tap, at) =>
    tap.kind === "card" && now ? { ...tap, advised: now.advised[at] ?? null } : tap,
  );
  return [...known, { kind: "card", card, aim: aim.value, advised: now?.best ?? null }];
}

export const tapCard = (card: number): void => keep({ log: withCard(card) });
export const add = (tap: Tap): void => keep({ log: [...log.value, tap] });
export const undoTap = (): void => keep({ log: log.value.slice(0, -1) });
export const aimAt = (aim: Aim): void => keep({ aim });
export const sinceNew = computed(() => log.value.findLastIndex(({ kind }) => kind === "new") + 1);
/** Undo reaches back through one earlier game. */
export const newGame = (): void => keep({ log: [...log.value.slice(sinceNew.value), { kind: "new" }] });

/** With a `first` answer, it works that out again more exactly. */
function ask(worker: Engine, asked: string, first?: Guidance): () => void {
  return worker.run(
    (core) => core.guide(JSON.parse(asked) as Followed, first?.refine_with),
    (result) => {
      const best = first && !result.value ? { value: { ...first, refine_with: null } } : result;
      const others = [...answers.value].filter(([each]) => each !== asked);
      answers.value = new Map([...others.slice(-MOST_ANSWERS), [asked, best]]);
    },
  );
}

export function startAdvisor(): void {
  const [engine, aheadEngine] = [new Engine(), new Engine(true)];
  const unanswered = computed(() => (answer.value ? "" : question.value));
  effect(() => (unanswered.value ? ask(engine, unanswered.value) : undefined));
  // While the user thinks, a second worker refines the answer on the screen, and then answers each card that can come.
  effect(() => {
    const [now, game] = [answer.value?.value, checked.value?.value];
    if (now?.refine_with) return ask(aheadEngine, question.value, now);
    if (!now || !game?.is_streak || game.cards.length > MOST_CARDS_AHEAD) return;
    const next = game.cards.map((_, card) => questionFor(withCard(card))).find((each) => !answers.value.has(each));
    return next ? ask(aheadEngine, next) : undefined;
  });
}
