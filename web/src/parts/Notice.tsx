// Errors and notes.

import type { VNode } from "preact";
import type { Message, Problem } from "../core/types";
import { useText } from "../text/useText";

export function Command({ lead, command }: { lead: string; command: string }): VNode {
  return (
    <p>
      {lead} <code>{command}</code>
    </p>
  );
}

/** Shows an error. If the work is too large for a browser, it suggests running `command` instead. */
export function Refusal({ problem, command, id }: { problem?: Problem; command?: string; id?: string }): VNode | null {
  const t = useText();
  if (!problem) return null;
  return (
    <div class="problem" role="alert" id={id}>
      <span aria-hidden="true">⚠ </span>
      {t("lab-problem", { cause: problem.message })}
      {problem.too_large && command && <Command lead={t("lab-by-command")} command={command} />}
    </div>
  );
}

export function Notes({ notes }: { notes: readonly Message[] }): VNode {
  const t = useText();
  return (
    <>
      {[...new Set(notes.map((note) => t(note)))].map((note) => (
        <p key={note} class="note">
          {t("label-note") + note}
        </p>
      ))}
    </>
  );
}
