// Opens files and pasted text, in the formats that the `hilo` command uses.

import { batch, effect, signal, untracked } from "@preact/signals";
import { Engine, type Job } from "../core/engine";
import { refuse } from "../core/refusal";
import type { LeftOut, Message, Problem, Typed } from "../core/types";
import { message } from "../text/useText";
import { rules, settings } from "./form";
import { placed, replace, type Work } from "./replace";
import { setUp } from "./run";
import { remembered } from "./session";
import { areSame, asCommand, changed, lists, only, quoted, without, withRules } from "./settings";
import { isReadingAgent, isRunning } from "./training";
import { go } from "./view";

const MOST_MB = 64;
/** These settings are dropped when a paytable is opened, because the paytable determines them. */
const OF_THE_TABLE = ["paytable", "live_odds", "odds_step", "edge", "ranks", "rank_names", "ace"];
/** The settings that say how to read one file. Any other that a fix sets becomes a rule like the rest. */
export const readingNames = (): string[] => [...lists.value.reading, "ranks"];

type Kind = "agent" | "rules" | "table";

interface Read {
  work: Work;
  notes?: Message[];
  /** The odds in the file that are not part of the game. */
  leftOut?: LeftOut[];
  /** The rules that a table took over from the game before it. */
  inherited?: Typed;
}

interface Opened extends Omit<Read, "work"> {
  file: File;
  kind: Kind;
  problem?: Problem;
  command: string;
  /** The settings, and the work that had been put in place, just after it was read. */
  after: { settings: Typed; placed?: Work };
}

const engine = new Engine();
let lastPaste: { file: File; lines: string[] } | undefined;

export const pasted = remembered("pasted", "");
/** How to read the table that is open, or else the next one. */
export const reading = signal<Typed>({});
/** The last file, for as long as the odds on the screen are those that it left there. */
export const opened = signal<Opened>();
export const isReading = signal(false);

/** An agent is JSON, whatever its file is called, and no table begins as JSON does. */
async function kindOf(file: File): Promise<Kind> {
  if (/^\W*\{\W*"/.test(await file.slice(0, 64).text())) return "agent";
  return /\.toml$/i.test(file.name) ? "rules" : "table";
}

function jobFor(file: File, kind: Kind, changes: Typed): Job<Read> {
  const kept = without(rules.value.valid, OF_THE_TABLE);
  const base = changed({ ...kept, ...reading.value }, changes);
  return async (core) => {
    if (file.size > MOST_MB * 2 ** 20) refuse(message("lab-file-too-large", { name: file.name, most: MOST_MB }), true);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (kind === "rules") return { work: { settings: await core.readRules(file.name, bytes) } };
    if (kind === "table") {
      const { rules, notes, left_out } = await core.readPaytable(base, file.name, bytes);
      const inherited = only(rules, Object.keys(without(kept, Object.keys(changes))));
      return { work: { settings: rules }, notes, leftOut: left_out, inherited };
    }
    const settings = await core.readAgent(file.name, bytes);
    const [agent, episodesInFile] = [{ file: bytes, updates: 0 }, setUp(settings).learning.episodes];
    return { work: { settings, agent: { settings, agent, curve: [], wasOpened: true, episodesInFile } } };
  };
}

function read(file: File, kind: Kind, changes: Typed = {}): void {
  const before = rules.value;
  const command =
    kind === "agent"
      ? `hilo show ${quoted(file.name)}`
      : asCommand("audit", { [kind === "rules" ? "rules" : "paytable"]: file.name });
  batch(() => {
    [isReading.value, isReadingAgent.value] = [true, kind === "agent"];
    go(kind === "agent" ? "learn" : "design");
  });
  engine.run(jobFor(file, kind, changes), ({ value, problem }) => {
    // A table is laid over the rules, so it is read again if they changed in the meantime.
    if (kind === "table" && rules.value !== before) return read(file, kind, changes);
    batch(() => {
      const { work, ...said } = value ?? {};
      if (work) replace(work.agent ? work : { settings: withRules(settings.value, work.settings) });
      const after = { settings: settings.value, placed: placed.value };
      opened.value = { file, kind, problem, command, ...said, after };
      [isReading.value, isReadingAgent.value] = [false, false];
    });
  });
}

export function openFile(file: File): void {
  if (opened.value) reading.value = {};
  [opened.value, isReading.value] = [undefined, true];
  // A file that cannot be read at all gets its error from the job.
  void kindOf(file).then(
    (kind) => read(file, kind),
    () => read(file, "table"),
  );
}

function pastedAs(name: string): File {
  lastPaste = { file: new File([pasted.value], name), lines: pasted.value.trim().split("\n") };
  return lastPaste.file;
}

export function readPasted(name: string): void {
  // Text that was refused, or that is mostly the same, is still the same table and keeps its settings.
  const [last, lines] = [opened.value, pasted.value.trim().split("\n")];
  const isEdit = 2 * lines.filter((line) => lastPaste?.lines.includes(line)).length > lines.length;
  if (last?.file === lastPaste?.file && (last?.problem || isEdit)) opened.value = undefined;
  openFile(pastedAs(name));
}

export function changeReading(changes: Typed): void {
  reading.value = changed(reading.value, only(changes, readingNames()));
  const file = opened.value?.kind === "table" ? opened.value.file : undefined;
  if (file) read(file === lastPaste?.file ? pastedAs(file.name) : file, "table", without(changes, readingNames()));
}

export function startFiles(): void {
  effect(() => {
    const [last, now] = [opened.value, settings.value];
    if (!last || isReading.peek()) return;
    const differIn = (names: string[]): boolean => !areSame(only(now, names), only(last.after.settings, names));
    const [named, isReplaced] = [
      last.problem?.fixes.flat().map(([name]) => name) ?? [],
      placed.value !== last.after.placed,
    ];
    // Setting a rule that the refusal asked for answers it.
    if (differIn(named) && !isReplaced) untracked(() => changeReading(only(now, named)));
    else if (differIn(OF_THE_TABLE) || isReplaced || (last.kind === "agent" && isRunning.value))
      [opened.value, reading.value] = [undefined, {}];
  });
  // A file that is dropped anywhere would otherwise replace the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (type === "drop" && file) openFile(file);
    });
  }
}
