// One guard for every button: the second half of a double tap does nothing, whatever has come under the finger.

import { signal } from "@preact/signals";

/** A second tap as soon and as near as this was made before the result of the first could be seen. */
const [SOON_MS, NEAR_PX] = [350, 30];

/** The button whose tap was ignored, until the next tap that counts. */
export const tappedTwice = signal<Element>();

/** A button that is meant to be pressed many times over has `data-repeats`. */
export function ignoreDoubleTaps(): void {
  let [last, isTouch] = [undefined as MouseEvent | undefined, false];
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), { capture: true });
  const guard = (event: MouseEvent): void => {
    // A click that a key or a script made has a count of 0. Only a mouse can be trusted to count further.
    if (event.detail === 0) return;
    const button = (event.target as Element).closest("button:not([data-repeats])");
    const isSecond =
      last &&
      (isTouch || event.detail > 1) &&
      event.timeStamp - last.timeStamp < SOON_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR_PX;
    tappedTwice.value = (isSecond && button) || undefined;
    if (tappedTwice.value) event.stopImmediatePropagation();
    else last = event;
  };
  addEventListener("click", guard, { capture: true });
}
