import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game, Typed } from "../core/types";
import { useKeys } from "../parts/useKeys";
import { follow } from "../state/advisor";
import { isGameValid, rules } from "../state/form";
import { answers, MINI_GAMES, miniGame, ownAnswers, QUESTIONS, rulesFor, type Question } from "../state/miniGames";
import { hasMessage, useText, type Text } from "../text/useText";

export function answerInWords(t: Text, question: string, value: string): string {
  return hasMessage(`lab-ask-${question}-${value}`) ? t(`lab-ask-${question}-${value}`) : value;
}

/** Names the game that is being followed. */
export function GameChoice({ game, choose }: { game: Game; choose: () => void }): VNode {
  const [t, origin] = [useText(), game.toml === rules.value.game.toml ? "other" : "linked"];
  return (
    <div class="which">
      <h2>{t(`lab-mini-${miniGame.value ?? (answers.value ? "own" : origin)}`)}</h2>
      <button id="change-game" class="link" onClick={choose}>
        {t("lab-advisor-change")}
      </button>
    </div>
  );
}

interface ChoiceProps {
  id: string;
  label: string;
  value: string;
  options: [value: string, title: string][];
  choose: (value: string) => void;
}

export function Choice({ id, label, value, options, choose }: ChoiceProps): VNode {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {options.map(([each, title]) => (
          <option key={each} value={each}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}

export function StartOrCancel({ id, start, cancel }: { id?: string; start?: () => void; cancel: () => void }): VNode {
  const t = useText();
  useKeys(({ key }) => key === "Escape" && (cancel(), true));
  return (
    <div class="others">
      <button id="cancel" onClick={cancel}>
        {t("lab-cancel")}
      </button>
      {start && (
        <button id={id} class="main" onClick={start}>
          {t("lab-advisor-start")}
        </button>
      )}
    </div>
  );
}

function Questions({ pick, cancel }: { pick: (rules: Typed) => void; cancel: () => void }): VNode {
  const t = useText();
  const [given, setGiven] = useState(ownAnswers);
  const question = (name: Question): VNode => (
    <Choice
      key={name}
      id={`ask-${name}`}
      label={t(`lab-ask-${name}`)}
      value={given[name]}
      options={QUESTIONS[name].map((value) => [value, answerInWords(t, name, value)])}
      choose={(value) => setGiven({ ...given, [name]: value })}
    />
  );
  return (
    <div class="games">
      {(Object.keys(QUESTIONS) as Question[]).map(question)}
      <StartOrCancel id="start-own" start={() => pick(rulesFor(given))} cancel={cancel} />
    </div>
  );
}

export function GameList({ done, canCancel }: { done: () => void; canCancel: boolean }): VNode {
  const [t, [isAsking, setAsking]] = [useText(), useState(false)];
  const pick = (chosen: Typed): void => {
    // A link names a game only if it has a rule in it.
    follow(Object.keys(chosen).length > 0 ? chosen : { paytable: "classic" });
    done();
  };
  const entry = (name: string, about: string, onClick: () => void): VNode => (
    <button key={name} id={`mini-${name}`} onClick={onClick}>
      <b>{t(`lab-mini-${name}`)}</b>
      <small>{about}</small>
    </button>
  );
  if (isAsking) return <Questions pick={pick} cancel={() => setAsking(false)} />;
  return (
    <div class="games">
      {Object.entries(MINI_GAMES).map(([name, game]) =>
        entry(name, t(`lab-mini-${name}-about`), () => pick(rulesFor(game))),
      )}
      {entry("own", t("lab-mini-own-about"), () => setAsking(true))}
      {isGameValid.value && entry("other", t(rules.value.game.summary), () => pick(rules.value.valid))}
      {canCancel && <StartOrCancel cancel={done} />}
    </div>
  );
}
