// Sets the odds or the ladder on the Design page for a chosen return.

import { batch, computed, signal } from "@preact/signals";
import { Engine } from "../core/engine";
import type { Message, Problem, Typed } from "../core/types";
import { rules, settings } from "./form";
import { replace } from "./replace";
import { remembered } from "./session";
import { changed, withRules } from "./settings";

const engine = new Engine();
const last = signal<{ toml: string; verdict?: Message; problem?: Problem }>();

/** The ladder that the last pricing gave, and the shape that it came from. Rounding must not become part of the shape. */
const shape = remembered<{ priced?: string; given?: string }>("shape", {});
export const targets = remembered<Typed>("pricing", { rtp: "97%" });
export const isPricing = signal(false);
/** What the last pricing said, for as long as its rules are on the screen. */
export const priced = computed(() => (last.value?.toml === rules.value.game.toml ? last.value : undefined));

export function stopPricing(): void {
  engine.stop();
  isPricing.value = false;
}

export function price(): void {
  const [before, { rtp = "", against, ladder_step = "", min_pot = "" }] = [rules.value, targets.value];
  const [step, least] = before.game.ladder ? [ladder_step, min_pot] : ["", ""];
  const given = (before.valid.ladder === shape.value.priced && shape.value.given) || before.valid.ladder;
  isPricing.value = true;
  engine.run(
    (core) => core.price(changed(before.valid, { ladder: given ?? "" }), rtp, against === "card", step, least),
    ({ value, problem }) => {
      // A price must never replace edits that were made in the meantime.
      if (rules.value !== before) return stopPricing();
      batch(() => {
        if (value) replace({ settings: withRules(settings.value, value.rules) });
        if (value) shape.value = { priced: value.rules.ladder, given };
        [last.value, isPricing.value] = [{ toml: rules.value.game.toml, verdict: value?.verdict, problem }, false];
      });
    },
  );
}
