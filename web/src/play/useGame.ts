import { useEffect, useRef, useState } from "preact/hooks";
import type { Job } from "../core/engine";
import type { Game, Problem, Scene, Typed } from "../core/types";
import { useEngine } from "../core/useAnswer";

interface State {
  /** The rules that `scene` was dealt with. New settings replace them only once their game is dealt. */
  game?: Game;
  scene?: Scene;
  problem?: Problem;
  hasStopped?: boolean;
  isWaiting?: boolean;
  /** The profits of the earlier games with these rules. */
  earlier: number[];
}

export interface Match extends State {
  isOver: boolean;
  call: (action: number) => void;
  end: () => void;
  dealAgain: () => void;
}

interface Opponents {
  settings: Typed;
  game: Game;
  rival?: Uint8Array;
}

/** Without `wanted`, as while another page is shown, the game waits. */
export function useGame(wanted: Opponents | undefined): Match {
  const engine = useEngine();
  const [state, setState] = useState<State>({ earlier: [] });
  const dealt = useRef<Opponents>();
  const isBusy = useRef(false);

  const play = (game: Game, earlier: number[], job: Job<Scene>): void => {
    isBusy.current = true;
    setState((state) => ({ ...state, isWaiting: true }));
    engine.run(job, ({ value, problem }) => {
      isBusy.current = false;
      setState({ game, scene: value, problem, earlier });
    });
  };
  const deal = ({ settings, game, rival }: Opponents, earlier: number[]): void =>
    play(game, earlier, (core) => core.deal(settings, rival, crypto.getRandomValues(new Uint32Array(1))[0] ?? 0));

  useEffect(() => {
    if (!wanted || (wanted.game.toml === dealt.current?.game.toml && wanted.rival === dealt.current.rival)) return;
    dealt.current = wanted;
    deal(wanted, []);
  });

  const { game, scene, earlier, hasStopped } = state;
  const isOver = !!hasStopped || !!scene?.you.is_done;
  return {
    ...state,
    isOver,
    call(action) {
      // A call made while the previous one is being played was meant for the old card, so it is ignored.
      if (game && !isOver && !isBusy.current) play(game, earlier, (core) => core.makeCall(action));
    },
    end: () => setState({ ...state, hasStopped: true }),
    dealAgain: () => dealt.current && deal(dealt.current, scene ? [...earlier, scene.you.profit] : earlier),
  };
}
