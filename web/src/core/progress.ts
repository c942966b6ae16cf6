// How far the workers have come with jobs that take a while.

import { signal } from "@preact/signals";

export interface Progress {
  /** The name of the work. Both of these are missing until the core has reported. */
  task?: string;
  /** From 0 to 1. */
  share?: number;
}

/** By worker: the jobs that have run for long enough to be shown. */
export const slowJobs = signal<ReadonlyMap<object, Progress>>(new Map());

export function setProgress(worker: object, progress?: Progress): void {
  const jobs = new Map(slowJobs.peek());
  if (progress) jobs.set(worker, progress);
  else if (!jobs.delete(worker)) return;
  slowJobs.value = jobs;
}
