import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Call, Game, Offer, Scene } from "../core/types";
import { MARKS, ORDER } from "../parts/PolicyChart";
import { useKeys } from "../parts/useKeys";
import { call, canStop, dealAgain, isWaiting, isOver, showsHint, stakes, stopHere, wantedStake } from "../state/play";
import { odds, useText } from "../text/useText";

const ARROWS: Partial<Record<string, Call>> = { ArrowUp: "high", ArrowDown: "low" };

/** The calls on offer and the stake, by pointer or by key. */
export function Calls({ game, scene }: { game: Game; scene: Scene }): VNode {
  const t = useText();
  const { open, chosen = 0 } = stakes.value;
  const offerOf = (name: Call): Offer | undefined =>
    scene.offers.find((offer) => !isOver.value && offer.call === name && [0, chosen].includes(offer.stake));
  const hint = showsHint.value && !isOver.value ? scene.hint : null;
  const toggleHint = (): void => void (showsHint.value = !showsHint.value);

  useKeys(({ key, repeat }) => {
    const name = ARROWS[key] ?? ORDER.find((name) => MARKS[name][1] === key.toUpperCase());
    const [offer, by] = [name && offerOf(name), key === "+" ? 1 : key === "-" ? -1 : 0];
    // A key that is held down would bet on cards that were never seen.
    if (repeat && (offer || ["Enter", " "].includes(key))) return true;
    if (offer) call(offer.action);
    else if (by) wantedStake.value = open[open.indexOf(chosen) + by] ?? chosen;
    else if (key === "?") toggleHint();
    return !!offer || by !== 0 || key === "?";
  });

  if (isOver.value) return <Ending scene={scene} />;
  const written = ({ terms: { kind, amount }, pot_after_win: pot }: Offer): string => {
    if (amount === null) return "";
    if (kind === "skip") return t("play-skips-left", { skips: amount });
    if (pot?.[1]) return t("lab-offer-cap", { amount: odds(pot[0]) });
    if (pot) return t("lab-offer-pot", { odds: odds(amount), amount: odds(pot[0]) });
    return t(`lab-offer-${kind}`, { amount: odds(amount) });
  };
  const button = (name: Call): VNode => {
    const offer = offerOf(name);
    return (
      <button
        key={name}
        id={`call-${name}`}
        class={`call ${name}`}
        disabled={!offer}
        aria-disabled={isWaiting.value}
        onClick={() => offer && call(offer.action)}
      >
        <b>
          <span aria-hidden="true">{MARKS[name][0]}</span> {t(`call-${name}`)} <kbd>{MARKS[name][1]}</kbd>
        </b>
        <span>{offer ? written(offer) : "-"}</span>
        <small>
          {hint && offer && t(hint.averages[offer.action] ?? "lab-working")}{" "}
          {hint && game.actions[hint.action]?.call === name && `★ ${t("play-best", { is_decided: hint.is_decided })}`}
        </small>
      </button>
    );
  };
  const bestStake = hint && game.stakes.length > 1 && game.actions[hint.action]?.stake;
  return (
    <>
      <div class="calls">{ORDER.filter((name) => game.actions.some((action) => action.call === name)).map(button)}</div>
      <div class="buttons">
        {game.stakes.length > 1 && <span>{t("setting-stake")}</span>}
        {game.stakes.length > 1 &&
          game.stakes.map((each) => (
            <button
              key={each}
              aria-pressed={each === chosen}
              disabled={!open.includes(each)}
              onClick={() => (wantedStake.value = each)}
            >
              {each}
              {each === bestStake && " ★"}
            </button>
          ))}
        <button id="hint" aria-pressed={showsHint.value} disabled={!scene.hint} onClick={toggleHint}>
          {t("lab-show-hint")} <kbd>?</kbd>
        </button>
        <button id="end" disabled={!canStop.value} aria-disabled={game.is_streak && isWaiting.value} onClick={stopHere}>
          {t("lab-end")}
        </button>
      </div>
    </>
  );
}

function Ending({ scene }: { scene: Scene }): VNode {
  const [t, again] = [useText(), useRef<HTMLButtonElement>(null)];
  useEffect(() => again.current?.focus({ preventScroll: true }), [again]);
  return (
    <>
      <h2 id="ending">{t(scene.ending)}</h2>
      <div class="buttons">
        <button id="again" class="main" ref={again} aria-disabled={isWaiting.value} onClick={dealAgain}>
          {t("lab-again")}
        </button>
      </div>
    </>
  );
}
