import { wrap, type Remote } from "comlink";
import packed from "../../built/core_bg.wasm.gz?inline";
import { setProgress, type Progress } from "./progress";
import { DAMAGED_WORKBOOK, OF_NO_FIELD, refuse } from "./refusal";
import type { Problem } from "./types";
import type { Calls } from "./worker";
import CoreWorker from "./worker?worker&inline";

export type Core = Remote<Calls>;
export type Job<T> = (core: Core) => Promise<T>;
export type Result<T> = { value: T; problem?: never } | { value?: never; problem: Problem };

/** A job that is no longer wanted may run for this long, because waiting is cheaper than starting a new worker. */
const PATIENCE_MS = 400;
/** A job that is over sooner shows no progress. */
const SLOW_MS = 1000;

/** Reads a gzipped file that is built into the page. */
export async function unpacked(address: string): Promise<Response> {
  return new Response((await fetch(address)).body?.pipeThrough(new DecompressionStream("gzip")));
}

export const module = unpacked(packed).then((file) => file.arrayBuffer());

/** The core throws its errors as JSON text. Anything else that is thrown comes from the browser. */
export function asProblem(thrown: unknown): Problem {
  if (typeof thrown === "string") return JSON.parse(thrown) as Problem;
  if (thrown instanceof Error && thrown.name === DAMAGED_WORKBOOK) {
    const figures = { place: thrown.message, cause: { kind: "workbook-damaged", figures: {} } };
    return { message: { kind: "within", figures }, ...OF_NO_FIELD };
  }
  const figures = { cause: thrown instanceof Error ? thrown.message : "?" };
  return { message: { kind: "lab-browser-error", figures }, ...OF_NO_FIELD };
}

/** Runs a quick call of the core on this thread. */
export function attempt<T>(call: () => T): Result<T> {
  try {
    return { value: call() };
  } catch (thrown) {
    return { problem: asProblem(thrown) };
  }
}

/** One worker, which does the latest job that it was given. */
export class Engine {
  private worker?: { end: () => void; core: Promise<{ remote: Core }> };
  private busy?: { since: number; progress: Progress; isSlow?: boolean };
  private waiting?: () => Promise<void>;
  private deadline?: ReturnType<typeof setTimeout>;

  /** A quiet engine works ahead of the user, who is not waiting for it, and so shows no progress. */
  constructor(private readonly isQuiet = false) {}

  /** `done` is called only for the latest job, and not after `stop` or after the function that this returns. */
  run<T>(job: Job<T>, done: (result: Result<T>) => void): () => void {
    let isWanted = true;
    this.waiting = async () => {
      const [worker, turn] = [(this.worker ??= this.start()), this.busy];
      const result = await worker.core
        .then(({ remote }) => job(remote))
        .then(
          (value): Result<T> => ({ value }),
          (thrown): Result<T> => {
            // After a WebAssembly trap, such as running out of memory, the module cannot be trusted.
            if (typeof thrown !== "string" && worker === this.worker) this.endWorker();
            return { problem: asProblem(thrown) };
          },
        );
      if (turn !== this.busy) return;
      const isLatest = !this.waiting;
      this.next();
      if (isWanted && isLatest) done(result);
    };
    if (!this.busy) this.next();
    else
      this.deadline ??= setTimeout(
        () => {
          this.endWorker();
          this.next();
        },
        this.busy.since + PATIENCE_MS - performance.now(),
      );
    return () => void (isWanted = false);
  }

  /** Ends whatever is under way, at once. */
  stop(): void {
    if (this.busy) this.endWorker();
    this.waiting = undefined;
    this.next();
  }

  close(): void {
    this.endWorker();
    this.stop();
  }

  private start(): NonNullable<Engine["worker"]> {
    let thread: Worker | undefined;
    // A host's Content-Security-Policy may forbid workers. Some browsers then throw, and others send an event.
    const core = new Promise<{ remote: Core }>((resolve, reject) => {
      thread = new CoreWorker();
      thread.onerror = reject;
      thread.addEventListener("message", ({ data }: MessageEvent<{ progress?: Progress }>) => {
        if (this.busy && data.progress) this.busy.progress = data.progress;
        this.showProgress();
      });
      const remote = wrap<Calls>(thread);
      module.then((bytes) => remote.load(bytes)).then(() => resolve({ remote }), reject);
    }).catch(() => refuse({ kind: "lab-no-worker", figures: {} }));
    return { end: () => thread?.terminate(), core };
  }

  private endWorker(): void {
    this.worker?.end();
    this.worker = undefined;
  }

  private next(): void {
    const job = this.waiting;
    clearTimeout(this.deadline);
    this.waiting = this.deadline = undefined;
    const turn: Engine["busy"] = job && { since: performance.now(), progress: {} };
    this.busy = turn;
    this.showProgress();
    if (turn && !this.isQuiet)
      setTimeout(() => {
        turn.isSlow = true;
        this.showProgress();
      }, SLOW_MS);
    void job?.();
  }

  private showProgress(): void {
    setProgress(this, this.busy?.isSlow ? this.busy.progress : undefined);
  }
}
