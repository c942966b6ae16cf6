import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Job } from "../core/engine";
import type { Problem } from "../core/types";
import { useEngine } from "../core/useAnswer";
import { advance, begin, identity, playAHand, type Pace, type Run } from "./run";
import { writeShelf, type Pin, type Shelf } from "./shelf";
import type { Form, Heir } from "./useSetup";

export interface Training {
  run?: Run;
  /** The last run that had trained, which a restart does not lose. */
  kept: Shelf["run"];
  isKeptSafely: boolean;
  pins: Pin[];
  setPins: (pins: Pin[]) => void;
  isRunning: boolean;
  pace: Pace;
  setPace: (pace: Pace) => void;
  problem?: Problem;
  start: () => void;
  stop: () => void;
  step: () => void;
  restart: () => void;
  trainAfresh: () => void;
}

type Wish = "rest" | "train" | "step" | "restart" | "restart and train";

export function useTraining({ setup, heir, problem: refusal }: Form, shelf: Shelf): Training {
  const engine = useEngine();
  const [run, setRun] = useState<Run>();
  const [wish, setWish] = useState<Wish>("rest");
  const [pace, setPace] = useState<Pace>("watch");
  const [problem, setProblem] = useState<Problem>();
  const [kept, setKept] = useState(shelf.run);
  const [pins, setPins] = useState(shelf.pins);
  const [isKeptSafely, setKeptSafely] = useState(true);
  const settledHeir = useRef<Heir>();
  const failedStart = useRef<unknown>();

  // A layout effect runs before painting, so the worker trains for the next frame while this one is painted.
  useLayoutEffect(() => {
    if (refusal) setWish("rest");
    if (!setup) return;
    const isHeir = heir && heir !== settledHeir.current && (heir.identity ?? identity(setup)) === identity(setup);
    const fits = run && (run.isBlank ? run.settings === setup.settings : identity(run) === identity(setup));
    const isStart = isHeir || !fits || wish === "restart" || wish === "restart and train";
    let job: Job<Run>;
    if (isStart) {
      if (failedStart.current === setup && wish === "rest") return;
      job = (core) => begin(core, setup, isHeir ? heir : undefined);
    } else if (wish === "step") job = (core) => playAHand(core, run, setup);
    else if (wish === "rest") return engine.stop();
    else if (run.glance.point.episodes >= setup.learning.episodes) return setWish("rest");
    else job = (core) => advance(core, run, setup, pace);

    let isWanted = true;
    engine.run(job, ({ value, problem }) => {
      if (!isWanted) return;
      settledHeir.current = heir;
      failedStart.current = problem && isStart ? setup : undefined;
      setProblem(problem);
      if (problem || wish === "restart" || (wish === "step" && !isStart)) setWish("rest");
      else if (wish === "restart and train") setWish("train");
      if (!value) return;
      setRun(value);
      const { settings, agent, curve, wasChanged } = value;
      if (!value.isBlank) setKept({ settings, agent, curve, wasChanged, identity: identity(value) });
    });
    return () => void (isWanted = false);
  }, [engine, setup, heir, refusal, run, wish, pace]);

  useEffect(() => {
    // Write only after a change, so that opening this tab does not overwrite a newer run that another tab saved.
    if (kept !== shelf.run || pins !== shelf.pins) writeShelf({ run: kept, pins }).catch(() => setKeptSafely(false));
  }, [kept, pins, shelf]);

  return {
    run,
    kept,
    isKeptSafely,
    pins,
    setPins,
    isRunning: wish === "train",
    pace,
    setPace,
    problem,
    start: () => setWish("train"),
    stop: useCallback(() => setWish((wish) => (wish === "restart" ? wish : "rest")), []),
    step: () => setWish("step"),
    restart: useCallback(() => setWish("restart"), []),
    trainAfresh: () => setWish("restart and train"),
  };
}
