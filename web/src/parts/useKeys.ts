import { useLayoutEffect } from "preact/hooks";
import { showsRecent } from "../state/view";

/** Listens for keys that are meant for the page, and not for the browser or a field. `press` says whether it used one. */
export function useKeys(press: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isInField = (event.target as Element).matches("input, select, textarea");
      if (event.ctrlKey || event.metaKey || event.altKey || isInField || showsRecent.value) return;
      if (press(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
