import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Guidance } from "../core/types";
import { Refusal } from "../parts/Notice";
import { answer, checked, follow, followedRules } from "../state/advisor";
import { changed } from "../state/settings";
import { useText } from "../text/useText";
import { Advice, Details } from "./Advice";
import { Choices } from "./Choices";
import { GameChoice, GameList } from "./GameChoice";
import { Join } from "./Join";
import { Keypad } from "./Keypad";
import { Trail } from "./Trail";

export function Advisor(): VNode {
  const [t, { value: game, problem }] = [useText(), checked.value ?? {}];
  const [isChoosing, setChoosing] = useState(false);
  if (game && !isChoosing) return <Following key={game.toml} game={game} choose={() => setChoosing(true)} />;
  return (
    <section class="panel advisor">
      <p>{t("lab-advisor-intro")}</p>
      <Refusal problem={problem} apply={(changes) => follow(changed(followedRules.value ?? {}, changes))} />
      <GameList done={() => setChoosing(false)} canCancel={!!game} />
    </section>
  );
}

function Following({ game, choose }: { game: Game; choose: () => void }): VNode {
  const [[isJoining, setJoining], last, now] = [useState(false), useRef<Guidance>(), answer.value?.value];
  // A form that was scrolled to its end has just given way to the advice, which is at the top.
  useLayoutEffect(() => scrollTo(0, 0), [isJoining]);
  // The last answer is drawn greyed until the next comes. No tap waits for that.
  const drawn = (last.current = now ?? last.current);
  return (
    <>
      <Join game={game} isShown={isJoining} done={() => setJoining(false)} />
      {!isJoining && (
        <section class="panel advisor following" aria-busy={!answer.value} data-refining={!!now?.refine_with}>
          <GameChoice game={game} choose={choose} />
          <div class="advice">
            <div class={now ? "now" : "now stale"} aria-live="polite">
              {drawn && <Advice game={game} now={drawn} />}
            </div>
            <Choices game={game} drawn={drawn} />
          </div>
          <Trail game={game} />
          <Keypad game={game} drawn={drawn} join={() => setJoining(true)} />
        </section>
      )}
      <section class="advisor" hidden={isJoining}>
        <Refusal problem={answer.value?.problem} />
        {drawn && <Details game={game} now={drawn} />}
      </section>
    </>
  );
}
