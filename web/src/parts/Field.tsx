import type { VNode } from "preact";
import type { Problem, Typed } from "../core/types";
import { asCommand, lists } from "../state/settings";
import { isShown } from "../state/view";
import { choiceName, hasMessage, settingName, useText } from "../text/useText";
import { Refusal } from "./Notice";
import { TextInput } from "./TextInput";

export interface Fields {
  settings: Typed;
  /** The values that apply to the fields that are left empty. */
  defaults: Typed;
  problem?: Problem;
  change: (changes: Typed) => void;
  /** Sets these fields apart from others of the same names. */
  prefix?: string;
  /** The values of fields that are a choice, and no setting of the core. */
  choices?: Lookup<string[]>;
}

type Lookup<T> = Readonly<Partial<Record<string, T>>>;

const SLIDERS: Lookup<{ min: number; step: number }> = {
  alpha: { min: 0.005, step: 0.005 },
  gamma: { min: 0, step: 0.05 },
  epsilon: { min: 0, step: 0.05 },
};

const EXAMPLES: Typed = {
  same_odds: "12",
  stakes: "1,5",
  bankroll: "20",
  goal: "40",
  max_streak: "5",
  max_skips: "2",
  max_win: "100",
  ladder: "1.5,2,4",
  live_odds: "0.97",
  rank_names: "2,9,J,A",
  suit_order: "cdhs",
  side_bets: "red=1.95",
  tags: "1,1,0,…",
  columns: "card,-,high,low",
};

/** Ignores inherited properties, because a URL can give a setting any name, such as `constructor`. */
function own<T>(table: Lookup<T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function Field({ name, fields }: { name: string; fields: Fields }): VNode {
  const t = useText();
  const [id, text, standard] = [
    `${fields.prefix ?? "field"}-${name}`,
    own(fields.settings, name) ?? "",
    own(fields.defaults, name),
  ];
  const ifKnown = (kind: string): string | undefined => (hasMessage(kind) ? t(kind) : undefined);
  const [choices, slider] = [
    own(fields.choices ?? {}, name) ?? new Map(lists.value.choices).get(name),
    own(SLIDERS, name),
  ];
  const [label, example, chosen] = [settingName(t, name), own(EXAMPLES, name), text || standard];
  const hint = ifKnown(`lab-hint-${name}-${chosen === "1/n" ? "average" : chosen}`) ?? ifKnown(`lab-hint-${name}`);
  const titleOf = (value: string): string => choiceName(t, name, value);
  const problem = fields.problem?.field === name ? fields.problem : undefined;
  const enter = (text: string): void => fields.change({ [name]: text });
  const shared = { id, "aria-invalid": !!problem, "aria-describedby": `${id}-${problem ? "problem" : "hint"}` };
  const share = Number(chosen);
  return (
    <div class={`field ${choices ? "choice" : ""} ${problem ? "wrong" : ""}`}>
      <label for={id}>{label}</label>
      {choices ? (
        // The choices keep their order whichever is chosen, so that the arrow keys go through them all.
        <select {...shared} value={chosen ?? ""} onChange={({ currentTarget }) => enter(currentTarget.value)}>
          {[...new Set(chosen ? [...choices, chosen] : choices)].map((value) => (
            <option key={value} value={value}>
              {titleOf(value)}
            </option>
          ))}
          <option value="">{t("lab-default")}</option>
        </select>
      ) : (
        <div class="entry">
          <TextInput
            {...shared}
            text={text}
            enter={enter}
            placeholder={standard ?? (example && t("lab-such-as", { example }))}
          />
          {name === "alpha" && (
            <button aria-pressed={text === "1/n"} onClick={() => enter(text === "1/n" ? "" : "1/n")}>
              1/n
            </button>
          )}
        </div>
      )}
      {slider && (
        <input
          type="range"
          {...slider}
          max={1}
          class={Number.isNaN(share) ? "unset" : undefined}
          aria-label={label}
          value={Number.isNaN(share) ? 0 : share}
          onInput={({ currentTarget }) => enter(currentTarget.value)}
        />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      <Refusal id={`${id}-problem`} problem={problem} command={asCommand("train", fields.settings)} />
    </div>
  );
}

export function FieldRow({ names, fields }: { names: readonly string[]; fields: Fields }): VNode {
  return (
    <div class="fields">
      {names
        .filter((name) => isShown(name) || fields.problem?.field === name)
        .map((name) => (
          <Field key={name} name={name} fields={fields} />
        ))}
    </div>
  );
}
