import type { InputHTMLAttributes, VNode } from "preact";
import { useState } from "preact/hooks";

type Props = Omit<InputHTMLAttributes, "value"> & { text: string; enter: (text: string) => void };

let typing: { input: HTMLInputElement; finish: () => void } | undefined;

let isPressing = false;

function commit(): void {
  const finish = typing?.finish;
  typing = undefined;
  finish?.();
}

/** A tap does not always take the focus from a field, so whatever is being typed is entered before any action. */
export function commitBeforeActions(): void {
  // Entering may move the page, so it waits until a press that takes the focus has become a click.
  addEventListener("mousedown", ({ target }) => (isPressing = !(target instanceof HTMLSelectElement)), {
    capture: true,
  });
  addEventListener("mouseup", () => {
    isPressing = false;
    setTimeout(() => document.activeElement !== typing?.input && commit());
  });
  for (const type of ["click", "drop", "popstate", "pagehide"])
    addEventListener(type, ({ target }) => target !== typing?.input && commit(), { capture: true });
}

/** Submits its text on Enter or on losing focus. It keeps a draft until then, so that redrawing cannot erase it. */
export function TextInput({ text, enter, ...rest }: Props): VNode {
  const [draft, setDraft] = useState<string>();
  const type = (input: HTMLInputElement): void => {
    if (typing?.input !== input) commit();
    const typed = input.value;
    const finish = (): void => {
      // A Japanese keyboard types full-width digits, which NFKC turns into ASCII.
      enter(typed.normalize("NFKC").trim());
      setDraft(undefined);
    };
    typing = { input, finish };
    setDraft(typed);
  };
  return (
    <input
      {...rest}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={draft ?? text}
      onInput={({ currentTarget }) => type(currentTarget)}
      onBlur={() => isPressing || commit()}
      onChange={() => isPressing || commit()}
      onKeyDown={() => (isPressing = false)}
    />
  );
}
