import type { VNode } from "preact";
import { slowJobs } from "../core/progress";
import { useText } from "../text/useText";

/** A bar for the oldest job that is taking a while. It floats, so that the page does not move under a finger. */
export function Working(): VNode | null {
  const [t, [job]] = [useText(), slowJobs.value.values()];
  if (!job) return null;
  return (
    <label id="working">
      {t(job.task ? `task-${job.task}` : "lab-working")}
      <progress value={job.share} />
    </label>
  );
}
