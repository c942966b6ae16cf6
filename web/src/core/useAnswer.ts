import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Engine, type Job } from "./engine";
import type { Problem } from "./types";

export interface Answer<T> {
  /** These two are the result of the current job, and never of an earlier one. */
  value?: T;
  problem?: Problem;
  /** The last successful result of an earlier job, to be drawn greyed until the current one has its own. */
  outdated?: T;
}

function useEngine(): Engine {
  const engine = useMemo(() => new Engine(), []);
  useEffect(() => () => engine.close(), [engine]);
  return engine;
}

/** Runs each new job, which must be memoised, in a worker of its own. Without a job the work stops. */
export function useAnswer<T>(job: Job<T> | undefined): Answer<T> {
  const engine = useEngine();
  const [last, setLast] = useState<{ job?: Job<T>; result?: Answer<T>; good?: T }>({});
  useLayoutEffect(() => {
    if (!job) return engine.stop();
    return engine.run(job, (result) => setLast(({ good }) => ({ job, result, good: result.value ?? good })));
  }, [engine, job]);
  return (last.job === job && last.result) || { outdated: last.good };
}
