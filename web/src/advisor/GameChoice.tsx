import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isGameValid, rules } from "../state/form";
import { answer, answers, MINI_GAMES, miniGame, QUESTIONS, type Question } from "../state/miniGames";
import { hasMessage, useText, type Text } from "../text/useText";

export function answerInWords(t: Text, question: string, value: string): string {
  return hasMessage(`lab-ask-${question}-${value}`) ? t(`lab-ask-${question}-${value}`) : value;
}

/** Names the game that is being followed. */
export function GameChoice({ choose }: { choose: () => void }): VNode {
  const t = useText();
  return (
    <div class="which">
      <h2>{t(`lab-mini-${miniGame.value ?? (answers.value ? "own" : "other")}`)}</h2>
      <button id="change-game" class="link" onClick={choose}>
        {t("lab-advisor-change")}
      </button>
    </div>
  );
}

function Questions({ done }: { done: () => void }): VNode {
  const t = useText();
  const [given, setGiven] = useState<Record<Question, string>>(answers.value ?? MINI_GAMES["double-up"]);
  const question = (name: Question): VNode => (
    <div class="field" key={name}>
      <label for={`ask-${name}`}>{t(`lab-ask-${name}`)}</label>
      <select
        id={`ask-${name}`}
        value={given[name]}
        onChange={({ currentTarget }) => setGiven({ ...given, [name]: currentTarget.value })}
      >
        {QUESTIONS[name].map((value) => (
          <option key={value} value={value}>
            {answerInWords(t, name, value)}
          </option>
        ))}
      </select>
    </div>
  );
  const start = (): void => {
    answer(given);
    done();
  };
  return (
    <div class="games">
      {(Object.keys(QUESTIONS) as Question[]).map(question)}
      <button id="start-own" class="main" onClick={start}>
        {t("lab-advisor-start")}
      </button>
    </div>
  );
}

export function GameList({ done }: { done: () => void }): VNode {
  const [t, [isAsking, setAsking]] = [useText(), useState(false)];
  const entry = (name: string, about: string, pick: () => void): VNode => (
    <button key={name} id={`mini-${name}`} onClick={pick}>
      <b>{t(`lab-mini-${name}`)}</b>
      <small>{about}</small>
    </button>
  );
  if (isAsking) return <Questions done={done} />;
  return (
    <div class="games">
      {Object.entries(MINI_GAMES).map(([name, game]) =>
        entry(name, t(`lab-mini-${name}-about`), () => {
          answer(game);
          done();
        }),
      )}
      {entry("own", t("lab-mini-own-about"), () => setAsking(true))}
      {!answers.value && isGameValid.value && entry("other", t(rules.value.game.summary), done)}
    </div>
  );
}
