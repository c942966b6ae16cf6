// Opens and saves files, in the formats that the `hilo` command uses.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Job } from "../core/engine";
import { refuse } from "../core/refusal";
import type { Message, Problem, Typed } from "../core/types";
import { useEngine } from "../core/useAnswer";
import type { Page } from "../state/address";
import { areSame, asCommand, changed, quoted, without, withRules } from "../state/settings";
import type { Form } from "../state/useSetup";
import { message } from "../text/useText";

const MOST_MB = 64;
/** These settings are dropped when a paytable is opened, because the paytable determines them. */
const OF_THE_TABLE = ["paytable", "live_odds", "odds_step", "ranks", "rank_names", "ace"];

export interface Files {
  open: (file: File) => void;
  /** The settings that say how to read a table. */
  reading: Typed;
  changeReading: (changes: Typed) => void;
  /** The result of opening the last file, and the page that shows it. */
  last?: { page: Page; problem?: Problem; command?: string; notes: Message[]; leftOut?: Message | null };
}

export function useFiles({ settings, replace }: Form, go: (page: Page) => void): Files {
  const engine = useEngine();
  const [reading, setReading] = useState<Typed>({});
  const [last, setLast] = useState<Files["last"] & { settings: Typed }>();
  const refusedTable = useRef<File>();

  const read = (file: File, reading: Typed): void => {
    const kind = /\.(json|partial)(\.\d+)?$/i.test(file.name)
      ? "agent"
      : /\.toml$/i.test(file.name)
        ? "rules"
        : "table";
    const page = kind === "agent" ? "learn" : "design";
    const job: Job<{ next: Typed; notes: Message[]; file?: Uint8Array; leftOut?: Message | null }> = async (core) => {
      if (file.size > MOST_MB * 2 ** 20)
        refuse(message("lab-file-too-large", { name: file.name, most: MOST_MB }), true);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (kind === "agent") return { next: await core.readAgent(bytes), notes: [], file: bytes };
      if (kind === "rules") return { next: withRules(settings, await core.readRules(file.name, bytes)), notes: [] };
      const base = { ...without(settings, OF_THE_TABLE), ...reading };
      const { rules, notes, left_out: leftOut } = await core.readPaytable(base, file.name, bytes);
      return { next: withRules(settings, rules), notes, leftOut };
    };
    engine.run(job, ({ value, problem }) => {
      refusedTable.current = problem && kind === "table" ? file : undefined;
      go(page);
      const command = {
        agent: `hilo show ${quoted(file.name)}`,
        rules: asCommand("audit", { rules: file.name }),
        table: asCommand("audit", { paytable: file.name }),
      }[kind];
      setLast({ page, problem, command, notes: value?.notes ?? [], leftOut: value?.leftOut, settings: value?.next ?? settings });
      if (value)
        replace(value.next, value.file && { settings: value.next, agent: { file: value.file, updates: 0 }, curve: [] });
    });
  };

  return {
    open: (file) => read(file, reading),
    reading,
    changeReading(changes) {
      setReading(changed(reading, changes));
      if (refusedTable.current) read(refusedTable.current, changed(reading, changes));
    },
    last: last && areSame(last.settings, settings) ? last : undefined,
  };
}

/** Takes a file that is dropped anywhere, which would otherwise replace the page. */
export function useDrop(open: Files["open"]): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) open(file);
    };
    const listening = new AbortController();
    addEventListener("dragover", take, listening);
    addEventListener("drop", take, listening);
    return () => listening.abort();
  }, [open]);
}

export function OpenButton({ title, open }: { title: string } & Pick<Files, "open">): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{title}</button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) open(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function save(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
