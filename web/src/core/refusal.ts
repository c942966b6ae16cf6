import type { Message, Problem } from "./types";

/** The name of the error that stands for a damaged workbook. Its message is the name of the file. */
export const DAMAGED_WORKBOOK = "DamagedWorkbook";

export const OF_NO_FIELD = { field: null, too_large: false, fixes: [] };

/** Throws an error in the form of the core's own, which `asProblem` reads. */
export function refuse(message: Message, isTooLarge = false): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- text is what tells these from the browser's errors
  throw JSON.stringify({ message, ...OF_NO_FIELD, too_large: isTooLarge } satisfies Problem);
}
