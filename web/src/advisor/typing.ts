// Cards and calls from a keyboard.

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Call, Game, Guidance, Tap } from "../core/types";
import { useKeys } from "../parts/useKeys";
import { log, tapCard, undoTap } from "../state/advisor";
import { pressRow } from "./Choices";

const CALLS: Partial<Record<string, Call>> = { H: "high", L: "low", "=": "same", S: "skip", C: "cash_out" };

/** Text that names no card, and the log at that time. */
export const mistyped = signal<{ text: string; after: Tap[] }>();

/** A card counts once its name is typed. If a longer name begins in the same way, Enter or a space ends it. */
export function useTyping(game: Game, drawn?: Guidance): void {
  const begun = useRef("");
  const names = game.cards.map((name) => name.toUpperCase());
  useKeys(({ key, repeat }) => {
    const [before, isEnd] = [begun.current, ["Enter", " ", ","].includes(key)];
    if (isEnd && !before) return document.activeElement === document.body;
    if (key.length > 1 && key !== "Backspace" && !isEnd) return false;
    if (repeat) return true;
    // The Enter or the space after a card must not press the button that was clicked last.
    (document.activeElement as HTMLElement | null)?.blur();
    const text = isEnd ? before : before + key.normalize("NFKC").toUpperCase();
    const [goesOn, call] = [!isEnd && names.some((name) => name !== text && name.startsWith(text)), CALLS[text]];
    begun.current = goesOn ? text : "";
    if (goesOn || (key === "Backspace" && before)) return true;
    if (key === "Backspace") undoTap();
    else if (names.includes(text)) tapCard(names.indexOf(text));
    else if (call) pressRow(game, drawn, call);
    else mistyped.value = { text, after: log.value };
    return true;
  });
}
