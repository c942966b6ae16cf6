// The ways back to an agent or a game that was replaced.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { checkGame } from "../../built/core";
import { attempt } from "../core/engine";
import type { Typed } from "../core/types";
import { follow } from "../state/advisor";
import { settings } from "../state/form";
import { agents, games, MOST_RECENT, type Dated, type Draft } from "../state/recent";
import { replace, undoable } from "../state/replace";
import { episodesOf, type Saved } from "../state/run";
import { areSame, lists, only, without, withRules } from "../state/settings";
import { readStorage } from "../state/storage";
import { lastName, trained } from "../state/training";
import { go, page, showsRecent } from "../state/view";
import { profit, settingsInWords, useText } from "../text/useText";

const close = (): void => void (showsRecent.value = false);

export function Recent(): VNode {
  const t = useText();
  useEffect(() => {
    const press = ({ key }: KeyboardEvent): void => void (key === "Escape" && close());
    void readStorage();
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
  /** Two games with edited odds have the same summary, so the odds themselves tell them apart. */
  const odds = (given: Typed): string => {
    const table = given.paytable?.startsWith("{") && attempt(() => checkGame(given)).value?.odds;
    const column = (call: "high" | "low"): string =>
      t("within", { place: t(`call-${call}`), cause: table ? table[call].slice(0, 13).join(" ") : "" });
    return table ? `${column("high")} · ${column("low")}` : t("lab-rules");
  };
  const summary = (settings: Typed): string =>
    t(attempt(() => checkGame(settings)).value?.summary ?? "lab-recent-wrong");
  const item = ({ name, time }: Dated<object>, title: string, remark: string, take: () => void): VNode => (
    <li key={name}>
      <button
        onClick={() => {
          take();
          close();
        }}
      >
        <b>{title}</b>
        <small>
          {new Date(time).toLocaleString(t.language, { dateStyle: "short", timeStyle: "short" })} · {remark}
        </small>
      </button>
    </li>
  );
  const agent = (kept: Dated<Saved>): VNode => {
    const last = kept.curve.at(-1);
    const title = t("lab-recent-agent", {
      settings: settingsInWords(t, without(only(kept.settings, lists.value.learning), ["episodes"])),
      episodes: episodesOf(kept),
      profit: last ? profit(last) : "none",
      is_shown: !!trained.value && kept.name === lastName.value,
    });
    return item(kept, title, summary(kept.settings), () => {
      replace({ settings: kept.settings, agent: kept });
      go("learn");
    });
  };
  const game = (kept: Dated<Draft>): VNode =>
    item(kept, summary(kept.settings), odds(kept.settings), () => {
      // Odds that could not be read can be put right only in Design.
      if (page.value === "advisor" && areSame(kept.cells ?? {}, {})) return follow(kept.settings);
      replace({ settings: withRules(settings.value, kept.settings), cells: kept.cells });
      if (page.value === "lessons" || page.value === "advisor") go("design");
    });
  return (
    <section class="panel recent">
      <h2>{t("lab-recent-agents")}</h2>
      {agents.value.length ? <ul id="recent-agents">{agents.value.map(agent)}</ul> : <p>{t("lab-recent-none")}</p>}
      <h2>{t("lab-recent-games")}</h2>
      {games.value.length ? <ul id="recent-games">{games.value.map(game)}</ul> : <p>{t("lab-recent-none")}</p>}
      <p class="note">{t("lab-recent-note", { most: MOST_RECENT })}</p>
    </section>
  );
}

/** The Advisor has an undo of its own, and nothing may cover its keys. */
export function Undo(): VNode {
  const [t, offer] = [useText(), page.value !== "advisor" && undoable.value];
  const undo = (): void => {
    undoable.value?.undo();
    undoable.value = undefined;
  };
  return (
    <div role="status">
      {offer && (
        <p class="toast">
          {t(offer.news)}
          <button id="undo" onClick={undo}>
            {t("lab-undo")}
          </button>
          <button aria-label={t("lab-close")} onClick={() => (undoable.value = undefined)}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}
