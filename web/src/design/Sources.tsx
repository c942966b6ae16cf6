// Where a game can come from: an example, pasted text or a file.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useEngine } from "../core/useAnswer";
import { FieldRow } from "../parts/Field";
import { Fold } from "../parts/Fold";
import { Notes, Refusal } from "../parts/Notice";
import { OpenButton, type Files } from "../parts/useFiles";
import { areSame, withRules } from "../state/settings";
import type { Form } from "../state/useSetup";
import { message, useText } from "../text/useText";
import exchange from "../../../examples/games/exchange-hi-lo.toml?raw";
import genie from "../../../examples/games/genies-hi-lo.toml?raw";
import premium from "../../../examples/games/hi-lo-premium.toml?raw";
import stake from "../../../examples/games/stake-hilo.toml?raw";

const PRESETS = ["classic", "even", "generous"] as const;
const GAMES: Partial<Record<string, { file: string; about: string }>> = {
  "Hi-Lo Premium": { file: premium, about: "lab-example-premium" },
  "Stake Hilo": { file: stake, about: "lab-example-stake" },
  "Exchange Hi Lo": { file: exchange, about: "lab-example-exchange" },
  "Genie's Hi Lo": { file: genie, about: "lab-example-genie" },
};
const READING = ["odds_format", "columns", "sheet"];

export function Examples({ form }: { form: Form }): VNode {
  const [t, engine] = [useText(), useEngine()];
  const [picked, setPicked] = useState({ name: "", settings: {} });
  const name = areSame(picked.settings, form.settings) ? picked.name : "";
  const pick = (name: string): void =>
    engine.run(
      (core) =>
        GAMES[name] ? core.readRules(name, new TextEncoder().encode(GAMES[name].file)) : core.readPreset(name),
      ({ value }) => {
        if (!value) return;
        const settings = withRules(form.settings, value);
        setPicked({ name, settings });
        form.replace(settings);
      },
    );
  const about = GAMES[name]?.about;
  return (
    <>
      <div class="field">
        <label for="example">{t("lab-start-from")}</label>
        <select id="example" value={name} onChange={({ currentTarget }) => pick(currentTarget.value)}>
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
      </div>
      <Notes notes={about ? [message(about)] : []} />
    </>
  );
}

export function OwnTable({ files }: { files: Files }): VNode {
  const t = useText();
  const [pasted, setPasted] = useState("");
  const last = files.last?.page === "design" ? files.last : undefined;
  const field = READING.find((name) => name === last?.problem?.field);
  const fields = {
    settings: files.reading,
    defaults: { odds_format: "decimal" },
    change: files.changeReading,
    problem: last?.problem,
  };
  // A file can be dropped anywhere on the page, so its error is scrolled into view.
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => last?.problem && report.current?.scrollIntoView({ block: "center" }), [last]);
  return (
    <section class="panel own-table">
      <h2>{t("lab-own-table")}</h2>
      <label for="pasted">{t("lab-paste")}</label>
      <textarea
        id="pasted"
        rows={4}
        spellcheck={false}
        placeholder={"card, high, low\nA, 1.00, 13.4\n2, 1.10, 6.8\n…"}
        value={pasted}
        onInput={({ currentTarget }) => setPasted(currentTarget.value)}
      />
      <div class="buttons">
        <button
          id="read-pasted"
          disabled={!pasted.trim()}
          onClick={() => files.open(new File([pasted], t("lab-pasted")))}
        >
          {t("lab-read")}
        </button>
        <OpenButton title={t("lab-open-file")} open={files.open} />
      </div>
      <div id="file-report" ref={report}>
        {!field && <Refusal {...last} />}
        <Notes notes={last?.notes ?? []} />
      </div>
      <p class="note">{t("lab-drop")}</p>
      <Fold title={t("lab-reading")} mustShow={!!last?.problem}>
        <FieldRow names={READING} fields={fields} />
      </Fold>
    </section>
  );
}
