// The store is the modules of this folder. Pages only draw its signals and call its functions.

import { startAddress } from "./address";
import { startAdvisor } from "./advisor";
import { startFiles } from "./files";
import { startLessons } from "./lessons";
import { migrateFirstForm, migrateSecondForm } from "./migrations";
import { startKeepingOwnGames } from "./miniGames";
import { startPlay } from "./play";
import { startUndoing } from "./replace";
import { readStorage } from "./storage";
import { startTraining } from "./training";

/** The core must be loaded first. */
export async function startStore(): Promise<void> {
  await readStorage();
  await migrateFirstForm();
  migrateSecondForm();
  const starts = [startAddress, startTraining, startUndoing, startFiles, startLessons, startPlay, startAdvisor];
  for (const start of [...starts, startKeepingOwnGames]) start();
  addEventListener("focus", () => void readStorage());
}
