import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Money } from "../core/types";
import { Refusal } from "../parts/Notice";
import { PlayingCard } from "../parts/PlayingCard";
import type { Page } from "../state/address";
import type { Run } from "../state/run";
import type { Form } from "../state/useSetup";
import { actionName, figure, signed, useText } from "../text/useText";
import { Calls } from "./Calls";
import { Review } from "./Review";
import { useGame } from "./useGame";

interface Props {
  form: Form;
  run?: Run;
  isShown: boolean;
  go: (page: Page) => void;
}

export function Play({ form: { accepted, areRulesWrong, problem: refusal }, run, isShown, go }: Props): VNode {
  const t = useText();
  const rival = run && !run.isBlank && run.game.toml === accepted?.game.toml ? run.agent.file : undefined;
  const { game, scene, problem, isOver, isWaiting, earlier, call, end, dealAgain } = useGame(
    isShown && accepted ? { ...accepted, rival } : undefined,
  );
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => again.current?.focus(), [isOver]);

  if (areRulesWrong || problem || !game || !scene) {
    if (!isShown) return <></>;
    return (
      <section class="panel">
        <Refusal problem={areRulesWrong ? refusal : problem} />
        {areRulesWrong && <button onClick={() => go("design")}>{t("lab-rules")}</button>}
        {problem && !areRulesWrong && <button onClick={dealAgain}>{t("lab-again")}</button>}
        {!problem && !areRulesWrong && t("lab-working")}
      </section>
    );
  }
  const last = scene.last_hand;
  const tile = (name: string, { pot, balance, profit }: Money, remark?: string | false): VNode => (
    <div class="tile">
      {t("lab-money", { who: name, money: pot !== null ? "pot" : balance !== null ? "balance" : "profit" })}
      <strong>{(pot ?? balance) === null ? signed(profit) : figure(pot ?? balance ?? 0)}</strong>
      <small>{remark}</small>
    </div>
  );
  const said = (action: number): string => actionName(t, game, action);
  const named = (card: number): string => game.cards[card] ?? "";
  const turned = last && last.turned !== null && named(last.turned);
  return (
    <section class="panel table" aria-busy={!!isWaiting}>
      <div class="tiles">
        {tile(
          t("play-you"),
          scene.you,
          game.is_streak
            ? t("lab-wins-in-a-row", { wins: scene.wins })
            : t("play-hand", { number: scene.hands + Number(!isOver), all: scene.most_hands }),
        )}
        {scene.rival &&
          tile(
            t("play-agent"),
            scene.rival,
            scene.rivals_action !== null && t("play-agent-chose", { action: said(scene.rivals_action), done: false }),
          )}
      </div>
      <div class="cards">
        {turned && <PlayingCard name={named(last.shown)} caption={t("play-before")} />}
        <PlayingCard name={named(scene.card)} caption={t("play-shown")} />
        {!isOver && <PlayingCard caption={t("lab-next-card")} />}
      </div>
      <p id="last-hand" aria-live="polite">
        {!last && t("play-question")} {!last && game.is_streak && t("lab-streak-meaning")}
        {scene.last_hand_in_words && t(scene.last_hand_in_words)}
        {isWaiting && <small class="slow"> {t("lab-working")}</small>}
      </p>
      <div hidden={isOver}>
        <Calls game={game} scene={scene} call={call} takesKeys={isShown && !isOver} />
        <p class="note">
          {t("label-game")}
          {t(game.summary)}
          <br />
          {t("lab-odds-meaning")} <span class="for-keys">{t("lab-keys")}</span>
        </p>
        <button id="end" disabled={!last} onClick={end}>
          {t("lab-end")}
        </button>
      </div>
      {isOver && (
        <>
          <Review scene={scene} earlier={earlier} />
          <button id="again" class="main" ref={again} onClick={dealAgain}>
            {t("lab-again")}
          </button>
        </>
      )}
      {!scene.rival && (
        <p class="note">
          {t("lab-no-rival")}{" "}
          <button class="link" onClick={() => go("learn")}>
            {t("lab-page-learn")}
          </button>
        </p>
      )}
    </section>
  );
}
