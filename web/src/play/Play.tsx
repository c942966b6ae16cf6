import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Money, Typed } from "../core/types";
import { Refusal } from "../parts/Notice";
import { PlayingCard } from "../parts/PlayingCard";
import type { Page } from "../state/address";
import type { Run } from "../state/run";
import type { Form } from "../state/useSetup";
import { figure, signed } from "../text/numbers";
import { actionName, useText } from "../text/useText";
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
  const text = useText();
  const t = text.play;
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
        {areRulesWrong && <button onClick={() => go("design")}>{text.rules}</button>}
        {problem && !areRulesWrong && <button onClick={dealAgain}>{t.again}</button>}
        {!problem && !areRulesWrong && text.working}
      </section>
    );
  }
  const ties: Typed = text.choices.ties;
  const last = scene.last_hand;
  const tile = (name: string, { pot, balance, profit }: Money, remark?: string | false): VNode => (
    <div class="tile">
      {name}: {pot === null ? t.balance : t.pot}
      <strong>{(pot ?? balance) === null ? signed(profit) : figure(pot ?? balance ?? 0)}</strong>
      <small>{remark}</small>
    </div>
  );
  const said = (action: number): string => actionName(text, game, action);
  const named = (card: number): string => game.cards[card] ?? "";
  const turned = last && last.turned !== null && named(last.turned);
  return (
    <section class="panel table" aria-busy={!!isWaiting}>
      <div class="tiles">
        {tile(
          t.you,
          scene.you,
          game.is_streak ? t.wins(scene.wins) : t.hand(scene.hands + Number(!isOver), scene.most_hands),
        )}
        {scene.rival &&
          tile(t.rival, scene.rival, scene.rivals_action !== null && t.rivalSaid(said(scene.rivals_action)))}
      </div>
      <div class="cards">
        {turned && <PlayingCard name={named(last.shown)} caption={t.before} />}
        <PlayingCard name={named(scene.card)} caption={t.now} />
        {!isOver && <PlayingCard caption={t.next} />}
      </div>
      <p id="last-hand" aria-live="polite">
        {!last && t.question} {!last && game.is_streak && t.streak}
        {turned &&
          `${t.last(said(last.action), named(last.shown), turned, text.outcomes[last.outcome])} (${signed(last.profit)})`}
        {last?.is_shuffled && ` ${t.shuffled}`}
        {isWaiting && <small class="slow"> {text.working}</small>}
      </p>
      <div hidden={isOver}>
        <Calls game={game} scene={scene} call={call} takesKeys={isShown && !isOver} />
        <p class="note">
          {text.settings.ties}: {ties[game.resolved.ties ?? ""]}
          <br />
          {t.odds} <span class="for-keys">{t.keys}</span>
        </p>
        <button id="end" disabled={!last} onClick={end}>
          {t.end}
        </button>
      </div>
      {isOver && (
        <>
          <Review scene={scene} earlier={earlier} />
          <button id="again" class="main" ref={again} onClick={dealAgain}>
            {t.again}
          </button>
        </>
      )}
      {!scene.rival && (
        <p class="note">
          {t.noRival}{" "}
          <button class="link" onClick={() => go("learn")}>
            {text.pages.learn}
          </button>
        </p>
      )}
    </section>
  );
}
