// What outlasts a reload: the last agent that was trained, and the pinned runs.

import { get, set } from "idb-keyval";
import type { Point, Typed } from "../core/types";
import type { Saved } from "./run";

export interface Pin {
  settings: Typed;
  wasChanged?: boolean;
  /** The rules of the pinned run, which tell whether it played the current game. */
  toml: string;
  curve: Point[];
}

export interface Shelf {
  run?: Saved & { identity: string };
  pins: Pin[];
}

const KEY = "hilo-lab 1";

export async function readShelf(): Promise<Shelf> {
  try {
    return (await get<Shelf>(KEY)) ?? { pins: [] };
  } catch {
    // If storage is unavailable, the first write fails too, and the user is told then.
    return { pins: [] };
  }
}

export async function writeShelf(shelf: Shelf): Promise<void> {
  await set(KEY, shelf);
}
