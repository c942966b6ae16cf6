// Takes over what earlier versions of the lab stored. browser/tests/stored/ has a sample of each form.

import { del, get } from "idb-keyval";
import { readRules } from "../../built/core";
import { attempt } from "../core/engine";
import type { Aim, Point, Tap } from "../core/types";
import { games } from "./advisor";
import type { Saved } from "./run";
import { remembered } from "./session";
import { isKeptSafely, newName, readStorage, store, stored } from "./storage";

/** The first form had one agent and the pins under a single key. */
export async function migrateFirstForm(): Promise<void> {
  const old = isKeptSafely.peek() && (await get<{ run?: object; pins: object[] }>("hilo-lab 1"));
  if (!old) return;
  if (old.run) store("agent", newName(), { ...old.run, time: Date.now() });
  old.pins.forEach((pin) => store("pin", newName(), pin));
  await readStorage();
  if (isKeptSafely.peek()) await del("hilo-lab 1");
}

/** The second kept an opened agent's value apart from it, and the Advisor's cards each with its action. */
export function migrateSecondForm(): void {
  const agents = new Map(stored<Saved & { time: number }>("agent").value);
  for (const [name, { time, point }] of stored<{ time: number; point?: Point }>("opening").value) {
    const kept = agents.get(name);
    const curve = point && !kept?.curve.length ? [point] : kept?.curve;
    if (kept) store("agent", name, { ...kept, curve, time: Math.max(kept.time, time) });
    store("opening", name, undefined);
  }
  type Hand = Record<"did" | "card", number | null>;
  const followed = remembered<{ toml: string; aim?: Aim; taps: Hand[] }[]>("followed", []);
  const said = remembered<{ toml: string; action?: number } | null>("said", null).value;
  for (const { toml, aim, taps } of followed.value) {
    const log = taps.map(({ did, card }): Tap => {
      if (card === null) return { kind: did === null ? "reshuffle" : "cash_out" };
      return { kind: "card", card, aim: aim ?? "payout", advised: did };
    });
    if (said?.toml === toml && said.action !== undefined) log.push({ kind: "did", action: said.action });
    const rules = attempt(() => readRules("game.toml", new TextEncoder().encode(toml))).value;
    if (rules) games.value = [...games.value, { rules, aim, log }];
  }
  followed.value = [];
}
