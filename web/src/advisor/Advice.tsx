import type { VNode } from "preact";
import type { Call, Game, Guidance, Prospect, Proven } from "../core/types";
import { PlayingCard } from "../parts/PlayingCard";
import { MARKS } from "../parts/PolicyChart";
import { aimAt, cashOut, guidance, said, say } from "../state/advisor";
import { answers, miniGame } from "../state/miniGames";
import { actionName, odds, percentFixed, useText, type Text } from "../text/useText";
import { answerInWords } from "./GameChoice";

const ORDER: Call[] = ["high", "low", "same", "skip", "cash_out"];

interface Props {
  game: Game;
  now: Guidance;
}

/** In a mini-game, to skip is to swap the card. */
function nameOf(t: Text, game: Game, { call, action }: Prospect): string {
  return call === "skip" && answers.value ? t("lab-advisor-swap") : actionName(t, game, action);
}

/** The figure that the advice goes by. */
function deciding(now: Guidance, choice?: Prospect): Proven | null | undefined {
  return now.aim === "goal" ? choice?.goal_chance : choice?.money;
}

function Figure({ of, name }: { of: Proven | null; name: string }): VNode {
  return (
    <span class={name} data-value={of?.value} data-bounds={of?.bounds?.join(" ")}>
      {of ? of.short : guidance.value?.refine_with ? "…" : "-"}
    </span>
  );
}

function Choices({ game, now }: Props): VNode {
  const t = useText();
  const [hasMoney, taken] = [now.aims.includes("payout"), said.value ?? now.best];
  const press = ({ call, action }: Prospect): void => {
    if (call === "cash_out") cashOut(action);
    else say(said.value === action ? undefined : action);
  };
  const row = (choice: Prospect): VNode => (
    <button
      key={choice.call}
      id={`did-${choice.call}`}
      aria-pressed={choice.action === taken}
      onClick={() => press(choice)}
    >
      <b>
        {nameOf(t, game, choice)}
        {(choice.action === now.best || now.equally_good.includes(choice.call)) && " ★"}
      </b>
      <span>{choice.win_chance === null ? "-" : percentFixed(choice.win_chance, 1)}</span>
      {now.goal !== null && <Figure of={choice.goal_chance} name="goal" />}
      {hasMoney && <Figure of={choice.money} name="money" />}
    </button>
  );
  return (
    <div class="choices">
      <div>
        <span>{t("lab-advisor-did")}</span>
        <span>{t("column-win-chance")}</span>
        {now.goal !== null && <span>{t("column-goal-chance", { goal: now.goal })}</span>}
        {hasMoney && <span>{t(game.is_streak ? "lab-advisor-payout" : "column-expected")}</span>}
      </div>
      {ORDER.flatMap((call) => now.choices.filter((choice) => choice.call === call)).map(row)}
    </div>
  );
}

export function Advice({ game, now }: Props): VNode {
  const [t, best] = [useText(), now.choices.find(({ action }) => action === now.best)];
  const other = now.aims.find((aim) => aim !== now.aim);
  const left = now.undealt?.reduce((sum, count) => sum + count);
  const standing = [
    game.is_streak && t("lab-advisor-wins", { wins: now.wins, goal: now.goal ?? "none" }),
    now.pot !== null && t("lab-advisor-pot", { pot: odds(now.pot) }),
    now.balance !== null && t("command-follow-balance", { balance: odds(now.balance) }),
    now.skips !== null && t(answers.value ? "lab-advisor-swaps" : "command-follow-skips", { skips: now.skips }),
    left !== undefined && t("play-cards-left", { left }),
  ];
  return (
    <>
      <p id="aim" class="note">
        {t(`lab-aim-${game.is_streak ? now.aim : now.balance === null ? "profit" : "growth"}`, { goal: now.goal ?? 0 })}{" "}
        {other && (
          <button id="switch-aim" class="link" onClick={() => aimAt(other)}>
            {t(`lab-aim-at-${other}`, { goal: now.goal ?? 0 })}
          </button>
        )}
      </p>
      <div class="now" aria-live="polite">
        <PlayingCard name={now.card === null ? null : game.cards[now.card]} />
        {best ? (
          <div>
            <strong id="best" data-call={best.call} class={game.stakes.length > 1 ? "staked" : undefined}>
              {best.call !== "skip" && <span aria-hidden="true">{MARKS[best.call][0]}</span>} {nameOf(t, game, best)}
            </strong>
            <small id="standing">{standing.filter(Boolean).join(t("link-comma"))}</small>
          </div>
        ) : (
          <p id="between">
            {now.recorded && t(now.recorded)}{" "}
            <b>{t(now.recorded ? "lab-advisor-next-game" : "lab-advisor-first-card")}</b>
          </p>
        )}
      </div>
      {best && <Choices game={game} now={now} />}
    </>
  );
}

/** What the last tap was taken to mean, and the calls that are as good as the advised one. */
export function Recorded({ game, now }: Partial<Props> & { game: Game }): VNode {
  const t = useText();
  const equals = now?.choices.filter(({ call }) => now.equally_good.includes(call)) ?? [];
  return (
    <p id="recorded">
      {now?.card !== null && now?.recorded && t(now.recorded)}{" "}
      {equals.map((choice) => t("just-as-good", { action: nameOf(t, game, choice) })).join(" ")}
    </p>
  );
}

/** What stands below the cards, where a change of its height moves nothing. */
export function Details({ game, now }: Props): VNode {
  const [t, best] = [useText(), now.choices.find(({ action }) => action === now.best)];
  const advised = deciding(now, best);
  const rivals = now.choices.filter(({ call }) => now.undecided.includes(call));
  return (
    <>
      {now.choices.some((choice) => choice.money?.bounds ?? choice.goal_chance?.bounds) && (
        <p class="note">
          {rivals.map((choice) => t("may-be-better", { action: nameOf(t, game, choice) })).join(" ")}{" "}
          {t(now.refine_with ? "lab-advisor-refining" : "lab-advisor-estimate")}{" "}
          {advised?.bounds && t("lab-advisor-bounds", { bounds: advised.long })}
        </p>
      )}
      <p class="note">
        {t("lab-advisor-help")} {now.pot !== null && t("lab-advisor-payout-key")}{" "}
        {now.goal !== null && now.pot !== null && t("lab-advisor-goal-key")}{" "}
        {!game.is_infinite && t("lab-advisor-cards-key")}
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
