import { useMemo, useRef } from "preact/hooks";
import type { Core } from "../core/engine";
import type { Grade, Problem } from "../core/types";
import { useAnswer } from "../core/useAnswer";
import { identity, type Run } from "../state/run";
import { isRunning } from "../state/training";

export interface Grades {
  /** A grade of this game and learner, whose figures for chance and perfect play hold throughout training. */
  latest?: Grade;
  /** The grade of the agent as it is now. */
  final?: Grade;
  problem?: Problem;
}

/** A full grade can be slow, so it is asked for only for a new agent and whenever training stops. */
export function useGrade(run: Run | undefined): Grades {
  const rested = useRef(run);
  if (!isRunning.value || !run || !rested.current || identity(rested.current) !== identity(run)) rested.current = run;
  const graded = rested.current;
  const job = useMemo(
    () => graded && (async (core: Core) => ({ of: identity(graded), ...(await core.grade(graded.agent)) })),
    [graded],
  );
  const { value, problem, outdated } = useAnswer(job);
  const latest = [value, outdated].find((grade) => run && grade?.of === identity(run));
  return { latest, final: value && !isRunning.value ? latest : undefined, problem };
}
