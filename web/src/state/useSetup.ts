import { useCallback, useMemo, useState } from "preact/hooks";
import { asProblem, type Core } from "../core/engine";
import type { Game, Problem, Typed } from "../core/types";
import { useAnswer } from "../core/useAnswer";
import type { Saved, Setup } from "./run";
import { changed } from "./settings";

/** A saved run to resume with new settings. If it has an `identity`, the settings must have the same one. */
export type Heir = Saved & { identity?: string };

export interface Form {
  /** The settings as they are typed in the fields, whether valid or not. */
  settings: Typed;
  /** The last valid rules, and the settings that gave them. */
  accepted?: { settings: Typed; game: Game };
  /** This is set once the core has accepted all the current settings. */
  setup?: Setup;
  heir?: Heir;
  problem?: Problem;
  areRulesWrong: boolean;
  change: (changes: Typed) => void;
  replace: (settings: Typed, heir?: Heir) => void;
}

export function useSetup(first: { settings: Typed; heir?: Heir }): Form {
  const [{ settings, heir }, setGiven] = useState(first);
  const check = useCallback(
    async (core: Core) => {
      const accepted = { settings, game: await core.checkGame(settings) };
      // A game that no learner fits can still be played and audited.
      return core.checkLearner(settings).then(
        (learning) => ({ accepted, setup: { ...accepted, learning }, problem: undefined }),
        (thrown) => ({ accepted, setup: undefined, problem: asProblem(thrown) }),
      );
    },
    [settings],
  );
  const { value, problem, isFresh } = useAnswer(check);
  const edits = useMemo(
    () => ({
      change: (changes: Typed) => setGiven((given) => ({ settings: changed(given.settings, changes) })),
      replace: (settings: Typed, heir?: Heir) => setGiven({ settings: { ...settings }, heir }),
    }),
    [],
  );
  const present = isFresh && !problem ? value : undefined;
  return {
    settings,
    heir,
    accepted: value?.accepted,
    setup: present?.setup,
    problem: problem ?? present?.problem,
    areRulesWrong: problem !== undefined,
    ...edits,
  };
}
