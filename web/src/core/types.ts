// The types that cross between the page and the core. The build generates them from crates/hilo-wasm.

import type { Call, PolicyMap, Standing } from "../../built/core";

export type * from "../../built/core";
export type BetCall = Exclude<Call, "skip" | "cash_out">;
export type Place = readonly [row: number, column: number];
/** What is drawn many times a second. */
export type Snapshot = Standing & { map: PolicyMap };

/** An agent's file, and how many updates of its next episode have been made since. */
export interface Agent {
  file: Uint8Array;
  updates: number;
}
