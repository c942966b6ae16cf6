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
import { useText } from "../text/useText";
import exchange from "../../../examples/games/exchange-hi-lo.toml?raw";
import genie from "../../../examples/games/genies-hi-lo.toml?raw";
import premium from "../../../examples/games/hi-lo-premium.toml?raw";
import stake from "../../../examples/games/stake-hilo.toml?raw";

const PRESETS = ["classic", "even", "generous"] as const;
const GAMES: Record<string, string> = {
  "Hi-Lo Premium": premium,
  "Stake Hilo": stake,
  "Exchange Hi Lo": exchange,
  "Genie's Hi Lo": genie,
};
const READING = ["odds_format", "columns", "sheet"];

export function Examples({ form }: { form: Form }): VNode {
  const [t, engine] = [useText().design, useEngine()];
  const [picked, setPicked] = useState({ name: "", settings: {} });
  const name = areSame(picked.settings, form.settings) ? picked.name : "";
  const pick = (name: string): void =>
    engine.run(
      (core) => (name in GAMES ? core.readRules(name, new TextEncoder().encode(GAMES[name])) : core.readPreset(name)),
      ({ value }) => {
        if (!value) return;
        const settings = withRules(form.settings, value);
        setPicked({ name, settings });
        form.replace(settings);
      },
    );
  // The comments in an example's file give its source, and the rules that it leaves out.
  const remarks = GAMES[name]?.match(/^#.*/gm)?.map((line) => line.slice(1).trim());
  return (
    <>
      <div class="field">
        <label for="example">{t.example}</label>
        <select id="example" value={name} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          <option value="" disabled>
            {t.examples.choose}
          </option>
          {PRESETS.map((name) => (
            <option key={name} value={name}>
              {t.examples[name]}
            </option>
          ))}
          {Object.keys(GAMES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <Notes notes={remarks ? [remarks.join(" ")] : []} />
    </>
  );
}

export function OwnTable({ files }: { files: Files }): VNode {
  const t = useText().design;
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
      <h2>{t.bring}</h2>
      <label for="pasted">{t.paste}</label>
      <textarea
        id="pasted"
        rows={4}
        spellcheck={false}
        placeholder={"card, high, low\nA, 1.00, 13.4\n2, 1.10, 6.8\n…"}
        value={pasted}
        onInput={({ currentTarget }) => setPasted(currentTarget.value)}
      />
      <div class="buttons">
        <button id="read-pasted" disabled={!pasted.trim()} onClick={() => files.open(new File([pasted], t.pasted))}>
          {t.read}
        </button>
        <OpenButton title={t.open} open={files.open} />
      </div>
      <div id="file-report" ref={report}>
        {!field && <Refusal {...last} />}
        <Notes notes={last?.notes ?? []} />
      </div>
      <p class="note">{t.drop}</p>
      <Fold title={t.reading} mustShow={!!last?.problem}>
        <FieldRow names={READING} fields={fields} />
      </Fold>
    </section>
  );
}
