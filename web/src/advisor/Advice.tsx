import type { VNode } from "preact";
import type { Game, Guidance } from "../core/types";
import { PlayingCard } from "../parts/PlayingCard";
import { MARKS } from "../parts/PolicyChart";
import { aim, aimAt, answer } from "../state/advisor";
import { answers, miniGame } from "../state/miniGames";
import { odds, useText } from "../text/useText";
import { nameOf } from "./Choices";
import { answerInWords } from "./GameChoice";

interface Props {
  game: Game;
  now: Guidance;
}

export function Advice({ game, now }: Props): VNode {
  const [t, best] = [useText(), now.choices.find(({ action }) => action === now.best)];
  const left = now.undealt?.reduce((sum, count) => sum + count);
  const standing = [
    game.is_streak &&
      t("lab-advisor-wins", { wins: now.wins, goal: game.aims.includes("goal") ? game.most_wins : "none" }),
    now.pot !== null && t("lab-advisor-pot", { pot: odds(now.pot) }),
    now.balance !== null && t("command-follow-balance", { balance: odds(now.balance) }),
    now.skips !== null && t(answers.value ? "lab-advisor-swaps" : "command-follow-skips", { skips: now.skips }),
    left !== undefined && t("play-cards-left", { left }),
  ];
  return (
    <>
      <PlayingCard name={now.card === null ? null : game.cards[now.card]} />
      {best ? (
        <div>
          <strong id="best" data-call={best.call} class={game.stakes.length > 1 ? "staked" : undefined}>
            {best.call !== "skip" && <span aria-hidden="true">{MARKS[best.call][0]}</span>}{" "}
            {nameOf(t, game, best.action)}
          </strong>
          <small id="standing">{standing.filter(Boolean).join(t("link-comma"))}</small>
        </div>
      ) : (
        <p id="between">
          <b>
            {t(
              now.is_joining
                ? "lab-advisor-showing"
                : now.recorded
                  ? "lab-advisor-next-game"
                  : "lab-advisor-first-card",
            )}
          </b>
          {now.opening && <small id="opening">{t(now.opening)}</small>}
        </p>
      )}
    </>
  );
}

/** What stands below the cards, where a change of its height moves nothing. */
export function Details({ game, now }: Props): VNode {
  const [t, best] = [useText(), now.choices.find(({ action }) => action === now.best)];
  const [advised, other] = [
    aim.value === "goal" ? best?.goal_chance : best?.money,
    game.aims.find((it) => it !== aim.value),
  ];
  const rivals = now.choices.filter(({ call }) => now.undecided.includes(call));
  const goal = game.most_wins;
  return (
    <>
      <p id="aim">
        {t(`lab-aim-${game.is_streak ? aim.value : now.balance === null ? "profit" : "growth"}`, { goal })}{" "}
        {other && (
          <button id="switch-aim" class="link" onClick={() => aimAt(other)}>
            {t(`lab-aim-at-${other}`, { goal })}
          </button>
        )}
      </p>
      {now.choices.some((choice) => choice.money?.bounds ?? choice.goal_chance?.bounds) && (
        <p id="bounds" class={answer.value?.value ? "note" : "note stale"}>
          {rivals.map((choice) => t("may-be-better", { action: nameOf(t, game, choice.action) })).join(" ")}{" "}
          {t(now.refine_with ? "lab-advisor-refining" : "lab-advisor-estimate")}{" "}
          {advised?.bounds && t("lab-advisor-bounds", { bounds: advised.long })}
        </p>
      )}
      <p class="note">
        {t("lab-advisor-help")} {now.pot !== null && t("lab-advisor-payout-key")}{" "}
        {game.aims.length > 1 && t("lab-advisor-goal-key", { goal })} {!game.is_infinite && t("lab-advisor-cards-key")}{" "}
        <span class="for-keys">{t("lab-advisor-typing")}</span>
      </p>
      <p class="note">
        {t("label-game")}
        {miniGame.value ? t(`lab-mini-${miniGame.value}-about`) : !answers.value && t(game.summary)}
      </p>
      {!miniGame.value && answers.value && (
        <ul class="note">
          {Object.entries(answers.value).map(([name, value]) => (
            <li key={name}>
              {t(`lab-ask-${name}`)} <b>{answerInWords(t, name, value)}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
