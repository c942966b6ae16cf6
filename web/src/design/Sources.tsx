// Where a game can come from: an example, pasted text or a file.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { readPreset, readRules } from "../../built/core";
import { FieldRow } from "../parts/Field";
import { OpenButton } from "../parts/files";
import { Fold } from "../parts/Fold";
import { Notes, Refusal } from "../parts/Notice";
import { changeReading, isReading, opened, pasted, reading, readPasted } from "../state/files";
import { settings } from "../state/form";
import { example, replace } from "../state/replace";
import { withRules } from "../state/settings";
import { useText } from "../text/useText";
import exchange from "../../../examples/games/exchange-hi-lo.toml?raw";
import genie from "../../../examples/games/genies-hi-lo.toml?raw";
import premium from "../../../examples/games/hi-lo-premium.toml?raw";
import stake from "../../../examples/games/stake-hilo.toml?raw";

const PRESETS = ["classic", "even", "generous", "cliff", "gambler"] as const;
const GAMES: Partial<Record<string, { file: string; about: string }>> = {
  "Hi-Lo Premium": { file: premium, about: "lab-example-premium" },
  "Stake Hilo": { file: stake, about: "lab-example-stake" },
  "Exchange Hi Lo": { file: exchange, about: "lab-example-exchange" },
  "Genie's Hi Lo": { file: genie, about: "lab-example-genie" },
};
const READING = ["odds_format", "columns", "sheet", "ranks"];

function startFrom(name: string): void {
  const file = GAMES[name]?.file;
  const rules = file ? readRules(name, new TextEncoder().encode(file)) : readPreset(name);
  replace({ settings: withRules(settings.value, rules), example: name });
}

export function Examples(): VNode {
  const t = useText();
  // An arrow key changes a closed list at once, but only looks through it: nothing is replaced until that is confirmed.
  const [[looking, setLooking], isByArrow] = [useState<string>(), useRef(false)];
  const confirm = (name = looking): void => {
    if (name) startFrom(name);
    setLooking(undefined);
  };
  return (
    <div class="field">
      <label for="example">{t("lab-start-from")}</label>
      <div
        class="entry"
        onFocusOut={({ currentTarget, relatedTarget }) =>
          currentTarget.contains(relatedTarget as Node) || setLooking(undefined)
        }
      >
        <select
          id="example"
          value={looking ?? example() ?? ""}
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
          {Object.keys(GAMES).map((name) => (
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

export function AboutExample(): VNode | null {
  const [t, about] = [useText(), GAMES[example() ?? ""]?.about];
  return about ? <p class="note">{t(about)}</p> : null;
}

export function OwnTable(): VNode {
  const t = useText();
  const last = opened.value?.kind === "agent" ? undefined : opened.value;
  const fields = {
    settings: reading.value,
    defaults: { odds_format: "decimal" },
    change: changeReading,
    prefix: "reading",
  };
  return (
    <section class="panel own-table">
      <h2>{t("lab-own-table")}</h2>
      <label for="pasted">{t("lab-paste")}</label>
      <textarea
        id="pasted"
        rows={4}
        spellcheck={false}
        placeholder={`${t("lab-paste-header")}\nA, 1.00, 13.4\n2, 1.10, 6.8\n…`}
        value={pasted.value}
        onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
      />
      <div class="buttons">
        <button id="read-pasted" disabled={!pasted.value.trim()} onClick={() => readPasted(t("lab-pasted"))}>
          {t("lab-read")}
        </button>
        <OpenButton title={t("lab-open-file")} />
        {isReading.value && <span class="slow">{t("lab-working")}</span>}
      </div>
      <div id="file-report">
        <Refusal problem={last?.problem} command={last?.command} apply={changeReading} />
        <Notes notes={last?.notes ?? []} />
      </div>
      <p class="note">{t("lab-drop")}</p>
      <Fold title={t("lab-reading")} mustShow={last?.kind === "table" && !!last.problem}>
        <p class="note">
          {last?.kind === "table" ? t("lab-reading-this", { name: last.file.name }) : t("lab-reading-next")}
        </p>
        <FieldRow names={READING} fields={fields} />
      </Fold>
    </section>
  );
}
