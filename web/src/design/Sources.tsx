// A game from pasted text or a file.

import type { VNode } from "preact";
import { FieldRow } from "../parts/Field";
import { OpenButton } from "../parts/files";
import { Fold } from "../parts/Fold";
import { Notes, Refusal } from "../parts/Notice";
import { REAL_GAMES } from "../core/examples";
import { changeReading, isReading, opened, pasted, reading, readingNames, readPasted } from "../state/files";
import { settings } from "../state/form";
import { example } from "../state/replace";
import { only } from "../state/settings";
import { settingsInWords, useText } from "../text/useText";

export function AboutExample(): VNode | null {
  const [t, about] = [useText(), REAL_GAMES[example.value ?? ""]?.about];
  return about ? <p class="note">{t(about)}</p> : null;
}

/** It stands both under the verdict and beside the pasted text, since a table can come in at either place. */
export function Inherited(): VNode | null {
  const [t, last] = [useText(), opened.value];
  const names = Object.keys(last?.inherited ?? {}).filter((name) => last?.inherited?.[name] === settings.value[name]);
  if (!last || names.length === 0) return null;
  return (
    <p class="notice inherited">
      {t("lab-inherited", { name: last.file.name, rules: settingsInWords(t, only(settings.value, names)) })}{" "}
      <button onClick={() => changeReading(Object.fromEntries(names.map((name) => [name, ""])))}>
        {t("lab-clear-inherited")}
      </button>
    </p>
  );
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
        <Inherited />
        <Notes notes={last?.notes ?? []} />
      </div>
      <p class="note">{t("lab-drop")}</p>
      <Fold title={t("lab-reading")} mustShow={last?.kind === "table" && !!last.problem}>
        <p class="note">
          {last?.kind === "table" ? t("lab-reading-this", { name: last.file.name }) : t("lab-reading-next")}
        </p>
        <FieldRow names={readingNames()} fields={fields} />
      </Fold>
    </section>
  );
}
