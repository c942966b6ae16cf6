// The store is the modules of this folder. Pages only draw its signals and call its functions.

import { startAddress } from "./address";
import { startAdvisor } from "./advisor";
import { startFiles } from "./files";
import { startLessons } from "./lessons";
import { startPlay } from "./play";
import { startUndoing } from "./replace";
import { migrateFirstFormat, followOtherTabs, readStorage } from "./storage";
import { startTraining } from "./training";

/** The core must be loaded first. */
export async function startStore(): Promise<void> {
  await readStorage();
  followOtherTabs();
  await migrateFirstFormat();
  [startAddress, startTraining, startUndoing, startFiles, startLessons, startPlay, startAdvisor].forEach((start) =>
    start(),
  );
  addEventListener("focus", () => void readStorage());
}
