import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Call, Game, Offer, Scene, Terms } from "../core/types";
import { MARKS } from "../parts/PolicyChart";
import { actionName, figure, message, odds, sentences, useText } from "../text/useText";

const ORDER: Call[] = ["high", "low", "same", "skip", "cash_out"];
const ARROWS: Partial<Record<string, Call>> = { ArrowUp: "high", ArrowDown: "low" };

interface Props {
  game: Game;
  scene: Scene;
  call: (action: number) => void;
  takesKeys: boolean;
}

/** The calls on offer, the stake and the hint, by pointer or by key. */
export function Calls({ game, scene, call, takesKeys }: Props): VNode {
  const t = useText();
  const [[wanted, setWanted], [showsHint, setShowsHint]] = [useState(0), useState(false)];
  const stakes = game.stakes.filter((stake) => scene.offers.some((offer) => offer.stake === stake));
  const stake = stakes.findLast((each) => each <= wanted) ?? stakes[0] ?? 0;
  const offerOf = (name: Call): Offer | undefined =>
    scene.offers.find((offer) => offer.call === name && [0, stake].includes(offer.stake));
  const hint = showsHint ? scene.hint : null;

  useLayoutEffect(() => {
    if (!takesKeys) return;
    const press = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const name = ARROWS[event.key] ?? ORDER.find((name) => MARKS[name][1] === event.key.toUpperCase());
      const [offer, by] = [name && offerOf(name), event.key === "+" ? 1 : event.key === "-" ? -1 : 0];
      if (offer) call(offer.action);
      else if (by) setWanted(stakes[stakes.indexOf(stake) + by] ?? stake);
      else if (event.key === "?") setShowsHint(!showsHint);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const written = ({ kind, amount }: Terms): string => {
    if (amount === null) return "";
    return kind === "skip"
      ? t("play-skips-left", { skips: amount })
      : t(`lab-offer-${kind}`, { amount: (kind === "odds" ? odds : figure)(amount) });
  };
  const button = (name: Call): VNode => {
    const offer = offerOf(name);
    return (
      <button
        key={name}
        id={`call-${name}`}
        class={`call ${name}`}
        disabled={!offer}
        onClick={() => offer && call(offer.action)}
      >
        <b>
          <span aria-hidden="true">{MARKS[name][0]}</span> {t(`call-${name}`)} <kbd>{MARKS[name][1]}</kbd>
        </b>
        <span>{offer ? written(offer.terms) : "-"}</span>
        {hint && offer && (
          <small>
            {t(hint.averages[offer.action] ?? "lab-working")}{" "}
            {game.actions[hint.action]?.call === name && `★ ${t("play-best", { exact: hint.exact })}`}
          </small>
        )}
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
              aria-pressed={each === stake}
              disabled={!stakes.includes(each)}
              onClick={() => setWanted(each)}
            >
              {each}
              {each === bestStake && " ★"}
            </button>
          ))}
        <button id="hint" aria-pressed={showsHint} disabled={!scene.hint} onClick={() => setShowsHint(!showsHint)}>
          {t("lab-show-hint")} <kbd>?</kbd>
        </button>
      </div>
      {hint && (
        <div class="notice" id="advice">
          <p>
            <b>★ {actionName(t, game, hint.action)}</b>
            <br />
            {t(sentences(hint.reason, hint.kelly && message("lab-one-hand-only")))}
          </p>
          {hint.kelly && <p id="kelly">{t(hint.kelly)}</p>}
          <p class="note">{t(hint.key)}</p>
          {!game.is_infinite && (
            <p class="undealt">
              {t("lab-cards-left")}
              {game.cards.map((name, card) => (
                <span key={name}>
                  <b>{name}</b> ×{scene.undealt[card]}
                </span>
              ))}
            </p>
          )}
        </div>
      )}
    </>
  );
}
