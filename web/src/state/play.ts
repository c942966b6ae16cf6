// The game on the Play page. A seed and the calls made say all of it, so a worker can always play it again.

import { batch, computed, effect, signal } from "@preact/signals";
import { Engine } from "../core/engine";
import type { Problem, Scene } from "../core/types";
import { isGameValid, rules } from "./form";
import { undoable } from "./replace";
import { remembered } from "./session";
import { isOpening, lastName, run } from "./training";
import { page } from "./view";

const MOST_PARKED = 5;

interface Deal {
  toml: string;
  seed: number;
  calls: number[];
  isStopped?: boolean;
  /** The profits of the earlier games with these rules. */
  earlier: number[];
}

const engine = new Engine();
const deal = remembered<Deal | null>("deal", null);
/** The games under the last few other rules, which go on if those rules come back. */
const parked = remembered<Deal[]>("parked deals", []);
const answer = signal<{ to: Deal; scene?: Scene; problem?: Problem }>();

export const wantedStake = remembered("stake", 0);
export const showsHint = remembered("hint", false);

const rival = computed(() => {
  const now = run.value;
  return now && !now.isBlank && now.game.toml === rules.value.game.toml ? now : undefined;
});

/** The last answer, if it is of the game on the screen. It may be a call behind. */
const known = computed(() => {
  const to = answer.value?.to;
  return to?.toml === rules.value.game.toml && to.seed === deal.value?.seed ? answer.value : undefined;
});
export const scene = computed(() => known.value?.scene);
export const problem = computed(() => known.value?.problem);
export const earlier = computed(() => deal.value?.earlier ?? []);
export const isWaiting = computed(() => known.value?.to !== deal.value);
export const isOver = computed(() => !!scene.value?.you.is_done || (!!deal.value?.isStopped && !isWaiting.value));

/** The stakes that can be bet now, and the one that will be. */
export const stakes = computed(() => {
  const open = rules.value.game.stakes.filter((stake) => scene.value?.offers.some((offer) => offer.stake === stake));
  return { open, chosen: open.findLast((stake) => stake <= wantedStake.value) ?? open[0] };
});

/** In a streak, stopping is cashing out, and is possible only when that is. */
const cashOut = computed(() => scene.value?.offers.find((offer) => offer.call === "cash_out")?.action);
export const canStop = computed(() =>
  rules.value.game.is_streak ? cashOut.value !== undefined : !!deal.value?.calls.length && !isOver.value,
);

function move(next: Deal): void {
  [deal.value, undoable.value] = [next, undefined];
}

function newDeal(earlier: number[]): Deal {
  return { toml: rules.peek().game.toml, seed: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0, calls: [], earlier };
}

export function call(action: number): void {
  if (deal.value && !isWaiting.value && !isOver.value) move({ ...deal.value, calls: [...deal.value.calls, action] });
}

export function stopHere(): void {
  if (cashOut.value !== undefined) call(cashOut.value);
  else if (deal.value && canStop.value) deal.value = { ...deal.value, isStopped: true };
}

export function dealAgain(): void {
  if (!isWaiting.value) move(newDeal([...earlier.value, ...(scene.value ? [scene.value.you.profit] : [])]));
}

export function startPlay(): void {
  effect(() => {
    if (page.value !== "play" || !isGameValid.value || isOpening.value) return;
    const [to, { valid, game }, agent] = [deal.value, rules.value, rival.value];
    if (to?.toml !== game.toml) {
      const others = parked.peek().filter(({ toml }) => toml !== game.toml);
      deal.value = parked.peek().find(({ toml }) => toml === game.toml) ?? newDeal([]);
      parked.value = [...(to?.calls.length ? [to] : []), ...others].slice(0, MOST_PARKED);
      return;
    }
    const against = agent && { name: `${lastName.peek()} ${agent.snapshot.point.episodes}`, file: agent.agent.file };
    return engine.run(
      (core) => core.play(valid, to.seed, to.calls, against),
      ({ value, problem }) =>
        batch(() => {
          answer.value = { to, scene: value, problem };
          // A stake that had to drop stays down until the user raises it.
          wantedStake.value = stakes.value.chosen ?? wantedStake.value;
        }),
    );
  });
}
