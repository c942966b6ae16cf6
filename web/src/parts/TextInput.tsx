import type { InputHTMLAttributes, VNode } from "preact";
import { useState } from "preact/hooks";

type Props = Omit<InputHTMLAttributes, "value"> & { text: string; enter: (text: string) => void };

/** Submits its text on Enter or on losing focus. It keeps a draft until then, so that redrawing cannot erase it. */
export function TextInput({ text, enter, ...rest }: Props): VNode {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      {...rest}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={draft ?? text}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={() => setDraft(undefined)}
      onChange={({ currentTarget }) => {
        // A Japanese keyboard types full-width digits, which NFKC turns into ASCII.
        enter(currentTarget.value.normalize("NFKC").trim());
        setDraft(undefined);
      }}
    />
  );
}
