import { wrap, type Remote } from "comlink";
import packed from "../../built/core_bg.wasm.gz?inline";
import { DAMAGED_WORKBOOK } from "./refusal";
import type { Problem } from "./types";
import type { Calls } from "./worker";
import CoreWorker from "./worker?worker&inline";

export type Core = Remote<Calls>;
export type Job<T> = (core: Core) => Promise<T>;
export type Result<T> = { value: T; problem?: never } | { value?: never; problem: Problem };

/** A job that is no longer wanted may run for this long, because waiting is cheaper than starting a new worker. */
const PATIENCE_MS = 400;

export const module = fetch(packed).then(({ body }) =>
  new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
);

/** The core throws its errors as JSON text. Anything else that is thrown comes from the browser. */
export function asProblem(thrown: unknown): Problem {
  if (typeof thrown === "string") return JSON.parse(thrown) as Problem;
  if (thrown instanceof Error && thrown.name === DAMAGED_WORKBOOK) {
    const figures = { place: thrown.message, cause: { kind: "workbook-damaged", figures: {} } };
    return { message: { kind: "within", figures }, field: null, too_large: false };
  }
  const figures = { cause: thrown instanceof Error ? thrown.message : "?" };
  return { message: { kind: "lab-browser-error", figures }, field: null, too_large: false };
}

/** One worker, which does the latest job that it was given. */
export class Engine {
  private worker?: { thread: Worker; core: Core; loaded: Promise<void> };
  private busy?: { since: number };
  private waiting?: () => Promise<void>;
  private deadline?: ReturnType<typeof setTimeout>;

  /** `done` is not called if the job is stopped, or is skipped in favour of a later one. */
  run<T>(job: Job<T>, done: (result: Result<T>) => void): void {
    this.waiting = async () => {
      const [worker, turn] = [(this.worker ??= this.start()), this.busy];
      const result = await worker.loaded
        .then(() => job(worker.core))
        .then(
          (value): Result<T> => ({ value }),
          (thrown): Result<T> => {
            // After a WebAssembly trap, such as running out of memory, the module cannot be trusted.
            if (typeof thrown !== "string" && worker === this.worker) this.endWorker();
            return { problem: asProblem(thrown) };
          },
        );
      if (turn !== this.busy) return;
      done(result);
      this.next();
    };
    if (!this.busy) return this.next();
    this.deadline ??= setTimeout(
      () => {
        this.endWorker();
        this.next();
      },
      this.busy.since + PATIENCE_MS - performance.now(),
    );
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
    const thread = new CoreWorker();
    const core = wrap<Calls>(thread);
    return { thread, core, loaded: module.then((bytes) => core.load(bytes)) };
  }

  private endWorker(): void {
    this.worker?.thread.terminate();
    this.worker = undefined;
  }

  private next(): void {
    const job = this.waiting;
    clearTimeout(this.deadline);
    this.waiting = this.deadline = undefined;
    this.busy = job && { since: performance.now() };
    void job?.();
  }
}
