// What one tab remembers over a reload. It must be small, and fit in JSON.

import { effect, signal, type Signal } from "@preact/signals";

export function remembered<T>(name: string, initial: T): Signal<T> {
  const [key, state] = [`hilo-lab ${name}`, signal(initial)];
  try {
    const stored = sessionStorage.getItem(key);
    if (stored) state.value = JSON.parse(stored) as T;
    effect(() => {
      const text = JSON.stringify(state.value);
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // A text that is too large is not remembered, and an older one must not come back in its place.
        sessionStorage.removeItem(key);
      }
    });
  } catch {
    // Without storage the lab still works. A notice tells the user that nothing is kept.
  }
  return state;
}
