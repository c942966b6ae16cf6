// Errors and notes.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Message, Problem, Typed } from "../core/types";
import { settings, wrongCells } from "../state/form";
import { replace } from "../state/replace";
import { changed } from "../state/settings";
import { choiceName, settingName, useText } from "../text/useText";

export function Command({ lead, command }: { lead: string; command: string }): VNode {
  return (
    <p>
      {lead} <code>{command}</code>
    </p>
  );
}

/** A fix may clear a setting that took work to make, such as edited odds, so it can be undone. */
function applyFix(changes: Typed): void {
  replace({ settings: changed(settings.value, changes), cells: wrongCells.value });
}

export function Fix({ changes, apply = applyFix }: { changes: Typed; apply?: (changes: Typed) => void }): VNode {
  const t = useText();
  const [name, text] = Object.entries(changes).at(-1) ?? ["", ""];
  const label = settingName(t, name);
  return (
    <button class="fix" onClick={() => apply(changes)}>
      {text ? t("lab-set-to", { label, choice: choiceName(t, name, text) }) : t("lab-clear", { label })}
    </button>
  );
}

interface Props {
  problem?: Problem;
  /** What to run instead, if the work is too large for a browser. */
  command?: string;
  id?: string;
  apply?: (changes: Typed) => void;
}

/** Shows an error, brings it into view, and offers the changes that cure it. */
export function Refusal({ problem, command, id, apply }: Props): VNode | null {
  const [t, box] = [useText(), useRef<HTMLDivElement>(null)];
  const text = problem && t("lab-problem", { cause: problem.message });
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [box, text]);
  if (!problem) return null;
  return (
    <div class="problem" role="alert" id={id} ref={box}>
      <span aria-hidden="true">⚠ </span>
      {text}
      {problem.fixes.length > 0 && (
        <div class="buttons">
          {problem.fixes.map((fix, number) => (
            <Fix key={number} changes={Object.fromEntries(fix)} apply={apply} />
          ))}
        </div>
      )}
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
