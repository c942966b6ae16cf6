import type { VNode } from "preact";
import type { Game, Money, Scene } from "../core/types";
import { GamePicker } from "../parts/GamePicker";
import { Refusal } from "../parts/Notice";
import { PlayingCard } from "../parts/PlayingCard";
import { isGameValid, rules } from "../state/form";
import { dealAgain, earlier, isOver, isWaiting, problem, scene, showsHint } from "../state/play";
import { go, isShown } from "../state/view";
import { actionName, odds, signed, useText } from "../text/useText";
import { Calls } from "./Calls";
import { Hint } from "./Hint";
import { Review } from "./Review";

export function Play(): VNode {
  const [t, { game, problem: refusal }] = [useText(), rules.value];
  if (!isGameValid.value) {
    return (
      <section class="panel">
        {refusal ? <Refusal problem={refusal} /> : <p class="problem">{t("lab-wrong-cell")}</p>}
        <button onClick={() => go("design")}>{t("lab-rules")}</button>
      </section>
    );
  }
  return (
    <section class="panel table" aria-busy={isWaiting.value}>
      {/* The list gives up the focus, so that the next key makes a call. */}
      {isShown("rules") && isShown("design") && (
        <GamePicker label={t("label-game")} picked={() => document.getElementById("example")?.blur()} />
      )}
      <p class="note" id="game-name">
        {t(game.summary)}
      </p>
      <Refusal problem={problem.value} />
      {problem.value && <button onClick={dealAgain}>{t("lab-again")}</button>}
      {scene.value ? (
        <Table game={game} scene={scene.value} />
      ) : (
        !problem.value && <p class="slow">{t("lab-dealing")}</p>
      )}
    </section>
  );
}

function Table({ game, scene }: { game: Game; scene: Scene }): VNode {
  const [t, hasEnded] = [useText(), isOver.value];
  const last = scene.last_hand;
  const tile = (name: string, { pot, balance, profit }: Money, remark?: string | false): VNode => (
    <div class="tile">
      {t("lab-money", { who: name, money: pot !== null ? "pot" : balance !== null ? "balance" : "profit" })}
      <strong>{(pot ?? balance) === null ? signed(profit) : odds(pot ?? balance ?? 0)}</strong>
      <small>{remark}</small>
    </div>
  );
  const named = (card: number): string => game.cards[card] ?? "";
  const progress = game.is_streak
    ? t("lab-wins-in-a-row", { wins: scene.wins })
    : t("play-hand", { number: scene.hands + Number(!hasEnded), all: scene.most_hands });
  const rivalsCall = scene.rivals_action !== null && actionName(t, game, scene.rivals_action);
  // After a shuffle the card that is showing is a new one, so the one that settled the bet stands beside it.
  const [before, caption] = last?.is_shuffled
    ? [last.turned, "lab-settled-by"]
    : [last?.turned === null ? null : last?.shown, "play-before"];
  // Whatever changes its height from hand to hand comes after the calls, so that they never move.
  return (
    <>
      <div class="tiles">
        {tile(t("play-you"), scene.you, progress)}
        {scene.rival &&
          tile(t("play-agent"), scene.rival, rivalsCall && t("play-agent-chose", { action: rivalsCall, done: false }))}
      </div>
      <div class="cards">
        <div id="before">{typeof before === "number" && <PlayingCard name={named(before)} caption={t(caption)} />}</div>
        <div id="showing">
          <PlayingCard name={named(scene.card)} caption={t("play-shown")} />
        </div>
        <div>{!hasEnded && <PlayingCard caption={t("lab-next-card")} />}</div>
      </div>
      <Calls game={game} scene={scene} />
      <p id="last-hand" aria-live="polite">
        {!last && t("play-question")} {!last && game.is_streak && t("lab-streak-meaning")}
        {scene.last_hand_in_words && t(scene.last_hand_in_words)}
        {isWaiting.value && <small class="slow"> {t("lab-working")}</small>}
      </p>
      {!hasEnded && showsHint.value && <Hint game={game} scene={scene} />}
      {hasEnded ? (
        <Review scene={scene} earlier={earlier.value} />
      ) : (
        <p class="note">
          {!game.ladder && t("lab-odds-meaning")} {game.resolved.side_bets && t("lab-no-side-bets")}{" "}
          <span class="for-keys">{t("lab-keys")}</span>
        </p>
      )}
      {!scene.rival && isShown("learn") && (
        <p class="note">
          {t("lab-no-rival")}{" "}
          <button class="link" onClick={() => go("learn")}>
            {t("lab-page-learn")}
          </button>
        </p>
      )}
    </>
  );
}
