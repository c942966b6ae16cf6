import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { PRESETS, REAL_GAMES, rulesOfExample } from "../core/examples";
import { settings } from "../state/form";
import { example, replace } from "../state/replace";
import { withRules } from "../state/settings";
import { useText } from "../text/useText";

/** Names the game, and replaces it with an example. */
export function GamePicker({ label, picked }: { label: string; picked?: () => void }): VNode {
  const t = useText();
  // An arrow key changes a closed list at once, but only looks through it: nothing is replaced until that is confirmed.
  const [[looking, setLooking], isByArrow] = [useState<string>(), useRef(false)];
  const confirm = (name = looking): void => {
    if (name) replace({ settings: withRules(settings.value, rulesOfExample(name)) });
    setLooking(undefined);
    picked?.();
  };
  return (
    <div class="field picker">
      <label for="example">{label}</label>
      <div
        class="entry"
        onFocusOut={({ currentTarget, relatedTarget }) =>
          currentTarget.contains(relatedTarget as Node) || setLooking(undefined)
        }
      >
        <select
          id="example"
          value={looking ?? example.value ?? ""}
          onKeyDown={({ key }) => (key === "Enter" ? confirm() : (isByArrow.current = true))}
          onKeyUp={() => (isByArrow.current = false)}
          onBlur={() => (isByArrow.current = false)}
          onChange={({ currentTarget: { value } }) => (isByArrow.current ? setLooking(value) : confirm(value))}
        >
          <option value="" disabled>
            {t("lab-choose-a-game")}
          </option>
          {PRESETS.map((name) => (
            <option key={name} value={name}>
              {t(`lab-preset-${name}`)}
            </option>
          ))}
          {Object.keys(REAL_GAMES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {looking && (
          <button id="use-example" onMouseDown={(event) => event.preventDefault()} onClick={() => confirm()}>
            {t("lab-use-it")}
          </button>
        )}
      </div>
    </div>
  );
}
