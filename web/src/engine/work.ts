// Calls as state: work that follows from what is shown, and work that the user starts.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf, warn } from "../state/notice";
import { engine, type Options } from "./client";
import type { EngineCalls } from "./protocol";

export interface Work {
  isRunning: boolean;
  /** From 0 to 1, where the work can tell. */
  progress?: number;
  stop: () => void;
}

export interface Asked<T> extends Work {
  /** To the present question. */
  answer?: T;
  /** To the last question that had one. */
  lastAnswer?: T;
  error?: string;
  isStopped: boolean;
  retry: () => void;
}

interface Ending<T> {
  key: string;
  answer?: T;
  error?: string;
}

/** Asks whenever the question changes, and stops the work on the one before. Without a question it rests. */
export function useAnswer<Name extends keyof EngineCalls>(
  name: Name,
  question: EngineCalls[Name][0] | undefined | false,
): Asked<EngineCalls[Name][1]> {
  const [attempt, setAttempt] = useState(0);
  const [ending, setEnding] = useState<Ending<EngineCalls[Name][1]>>();
  const [progress, setProgress] = useState<number>();
  const controller = useRef<AbortController | undefined>(undefined);
  const key = question ? JSON.stringify([name, question, attempt]) : "";

  // The key stands for the name and the question.
  useLayoutEffect(() => {
    if (!question) {
      return;
    }
    const own = new AbortController();
    controller.current = own;
    setProgress(undefined);
    engine.ask(name, question, { signal: own.signal, onProgress: setProgress }).then(
      (answer) => setEnding({ key, answer }),
      (error) => own.signal.aborted || setEnding({ key, error: messageOf(error) }),
    );
    return () => own.abort();
  }, [key]);

  const current = ending?.key === key ? ending : undefined;
  return {
    answer: current?.answer,
    lastAnswer: ending?.answer,
    error: current?.error,
    isRunning: key !== "" && current === undefined,
    isStopped: current !== undefined && current.answer === undefined && current.error === undefined,
    progress,
    stop: () => {
      controller.current?.abort();
      setEnding({ key });
    },
    retry: () => setAttempt(attempt + 1),
  };
}

export interface Job extends Work {
  /** Stops the job before it. An error becomes a notice. */
  start: (job: (options: Options) => Promise<void>) => void;
}

export function useJob(): Job {
  const [running, setRunning] = useState<AbortController>();
  const [progress, setProgress] = useState<number>();
  useEffect(() => () => running?.abort(), [running]);

  const start: Job["start"] = (job) => {
    const own = new AbortController();
    setRunning(own);
    setProgress(undefined);
    job({ signal: own.signal, onProgress: setProgress })
      .catch((error) => own.signal.aborted || warn(error))
      .finally(() => setRunning((latest) => (latest === own ? undefined : latest)));
  };
  return { isRunning: running !== undefined, progress, start, stop: () => setRunning(undefined) };
}
