import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Engine, type Job } from "./engine";
import type { Problem } from "./types";

export interface Answer<T> {
  /** The last successful result. It stays while a newer job runs, and if that job fails. */
  value?: T;
  problem?: Problem;
  /** Whether the current job has finished. */
  isFresh: boolean;
}

function useEngine(): Engine {
  const engine = useMemo(() => new Engine(), []);
  useEffect(() => () => engine.close(), [engine]);
  return engine;
}

/** Runs each new job, which must be memoised, in a worker of its own. Without a job the work stops. */
export function useAnswer<T>(job: Job<T> | undefined): Answer<T> {
  const engine = useEngine();
  const [last, setLast] = useState<{ job?: Job<T>; value?: T; problem?: Problem }>({});
  useLayoutEffect(() => {
    if (!job) return engine.stop();
    return engine.run(job, (result) => setLast(({ value }) => ({ job, value, ...result })));
  }, [engine, job]);
  const isFresh = job !== undefined && last.job === job;
  return { value: last.value, problem: isFresh ? last.problem : undefined, isFresh };
}
