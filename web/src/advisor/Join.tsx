import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../core/types";
import { add } from "../state/advisor";
import { upTo } from "../state/miniGames";
import { useText } from "../text/useText";
import { Choice, StartOrCancel } from "./GameChoice";

/** Asks where a game stands that has begun already. The answers stay while it is hidden, in case they were refused. */
export function Join({ game, isShown, done }: { game: Game; isShown: boolean; done: () => void }): VNode | false {
  const [t, mostSkips] = [useText(), game.resolved.max_skips];
  const [given, setGiven] = useState({ wins: "0", skips: mostSkips ?? "", pot: "", seen: "" });
  const choice = (name: "wins" | "skips", last: number): VNode => (
    <Choice
      id={`join-${name}`}
      label={t(`lab-join-${name}`)}
      value={given[name]}
      options={upTo(0, last).map((number) => [number, number])}
      choose={(value) => setGiven({ ...given, [name]: value })}
    />
  );
  const typed = (name: "pot" | "seen", example: string): VNode => (
    <div class="field">
      <label for={`join-${name}`}>{t(`lab-join-${name}`)}</label>
      <input
        id={`join-${name}`}
        autocomplete="off"
        placeholder={t("lab-such-as", { example })}
        value={given[name]}
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && start()}
        onInput={({ currentTarget }) => setGiven({ ...given, [name]: currentTarget.value })}
      />
    </div>
  );
  const start = (): void => {
    const [pot, seen] = [given.pot.normalize("NFKC").trim(), given.seen.normalize("NFKC")];
    add({ kind: "join", wins: Number(given.wins), skips: mostSkips ? Number(given.skips) : null, pot, seen });
    done();
  };
  return (
    isShown && (
      <section class="panel advisor">
        <div class="games">
          {game.is_streak && choice("wins", game.most_wins - 1)}
          {mostSkips && choice("skips", Number(mostSkips))}
          {game.is_streak && !game.ladder && typed("pot", "2.5")}
          {!game.is_infinite && typed("seen", game.cards.slice(-3).join(" "))}
          <StartOrCancel id="start-joined" start={start} cancel={done} />
        </div>
      </section>
    )
  );
}
