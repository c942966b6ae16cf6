// The games that the lab offers to start from.

import { readPreset, readRules } from "../../built/core";
import type { Typed } from "./types";
import exchange from "../../../examples/games/exchange-hi-lo.toml?raw";
import genie from "../../../examples/games/genies-hi-lo.toml?raw";
import premium from "../../../examples/games/hi-lo-premium.toml?raw";
import stake from "../../../examples/games/stake-hilo.toml?raw";

export const PRESETS = ["classic", "even", "generous", "cliff", "gambler"] as const;
export const REAL_GAMES: Partial<Record<string, { file: string; about: string }>> = {
  "Hi-Lo Premium": { file: premium, about: "lab-example-premium" },
  "Stake Hilo": { file: stake, about: "lab-example-stake" },
  "Exchange Hi Lo": { file: exchange, about: "lab-example-exchange" },
  "Genie's Hi Lo": { file: genie, about: "lab-example-genie" },
};

export function rulesOfExample(name: string): Typed {
  const file = REAL_GAMES[name]?.file;
  return file ? readRules(name, new TextEncoder().encode(file)) : readPreset(name);
}
