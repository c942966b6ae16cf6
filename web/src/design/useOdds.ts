import { useState } from "preact/hooks";
import type { BetCall, Game, Problem } from "../core/types";
import { useEngine } from "../core/useAnswer";
import { without, withRules } from "../state/settings";
import type { Form } from "../state/useSetup";
import { useText, wholeOdds } from "../text/useText";

export interface Odds {
  bets: BetCall[];
  isFixed: boolean;
  text: (rank: number, bet: BetCall) => string;
  edit: (rank: number, bet: BetCall, text: string) => void;
  /** The cell that was edited last, if the core refused the grid. */
  wrong?: { rank: number; bet: BetCall; problem: Problem };
}

/** The core reads the grid of odds as a paytable file, so a cell accepts anything that such a file may hold. */
export function useOdds({ settings, accepted, replace }: Form): Odds {
  const game = accepted?.game;
  const [engine, t] = [useEngine(), useText()];
  const [edits, setEdits] = useState<{ over?: Game; texts: Record<string, string>; wrong?: Odds["wrong"] }>({
    texts: {},
  });
  const { texts, wrong } = edits.over === game ? edits : { texts: {}, wrong: undefined };
  const bets = (["high", "low", "same"] as const).filter((bet) => game?.odds[bet]);
  const textIn = (texts: Record<string, string>, rank: number, bet: BetCall): string => {
    const odds = game?.odds[bet]?.[rank];
    return texts[`${rank} ${bet}`] ?? (odds ? wholeOdds(odds) : "");
  };
  return {
    bets,
    wrong,
    isFixed: !!(game?.ladder ?? game?.resolved.live_odds),
    text: (rank, bet) => textIn(texts, rank, bet),
    edit(rank, bet, text) {
      const now = { ...texts, [`${rank} ${bet}`]: text };
      const line = (name: string, rank: number): string[] => [
        name,
        ...bets.map((bet) => textIn(now, rank, bet) || "-"),
      ];
      const table = [["card", ...bets], ...(game?.ranks.map(line) ?? [])].map((cells) => cells.join("\t")).join("\n");
      setEdits({ over: game, texts: now });
      engine.run(
        (core) =>
          core.readPaytable(
            without(settings, ["paytable", "same_odds"]),
            t("lab-odds"),
            new TextEncoder().encode(table),
          ),
        ({ value, problem }) => {
          if (value) replace(withRules(settings, value.rules));
          else setEdits({ over: game, texts: now, wrong: { rank, bet, problem } });
        },
      );
    },
  };
}
