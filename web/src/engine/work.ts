// Calls as state: work that follows from what is shown, and work that the user starts.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf, warn } from "../state/notice";
import type { Options } from "./calls";

export interface Work {
  isRunning: boolean;
  /** From 0 to 1, where the work can tell. */
  progress?: number;
  stop: () => void;
}

export interface Asked<T> extends Work {
  answer?: T;
  error?: string;
  isStopped: boolean;
  retry: () => void;
}

/** How one run ended. It has neither an answer nor an error if it was stopped. */
interface Ending<T> {
  run: AbortController;
  answer?: T;
  error?: string;
}

/** Asks whenever the question changes, and stops the work on the one before. Without a question it rests. */
export function useAnswer<Question, Answer>(
  ask: (question: Question, options: Options, bytes: Uint8Array) => Promise<Answer>,
  question: NoInfer<Question> | undefined | false,
  bytes?: Uint8Array,
): Asked<Answer> {
  const [attempt, setAttempt] = useState(0);
  const [ending, setEnding] = useState<Ending<Answer>>();
  const [progress, setProgress] = useState<number>();
  // A question that comes back is a new run, with an ending of its own.
  const run = useMemo(() => new AbortController(), [ask, JSON.stringify(question), bytes, attempt]);

  useLayoutEffect(() => {
    if (!question) {
      return;
    }
    setProgress(undefined);
    ask(question, { signal: run.signal, onProgress: setProgress }, bytes ?? new Uint8Array()).then(
      (answer) => setEnding({ run, answer }),
      (error) => run.signal.aborted || setEnding({ run, error: messageOf(error) }),
    );
    return () => run.abort();
  }, [run]);

  const current = ending?.run === run ? ending : undefined;
  return {
    answer: current?.answer,
    error: current?.error,
    isRunning: Boolean(question) && current === undefined,
    isStopped: current !== undefined && current.answer === undefined && current.error === undefined,
    progress,
    stop: () => {
      run.abort();
      setEnding({ run });
    },
    retry: () => setAttempt(attempt + 1),
  };
}

/** Most work ends within this many milliseconds, and should not make anything flash. */
const MOMENT = 300;

/** Whether the work has been running for long enough to be worth showing. */
export function useIsSlow({ isRunning }: Work): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useLayoutEffect(() => {
    setHasLasted(false);
    const timer = isRunning ? setTimeout(() => setHasLasted(true), MOMENT) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning]);
  return isRunning && hasLasted;
}

export interface Job extends Work {
  /** Stops the job before it. An error becomes a notice. */
  start: (job: (options: Options) => Promise<void>) => void;
}

export function useJob(): Job {
  const latest = useRef<AbortController | undefined>(undefined);
  const [isRunning, setIsRunning] = useState(false);
  const [progress, setProgress] = useState<number>();
  const stop = (): void => {
    latest.current?.abort();
    setIsRunning(false);
  };
  useLayoutEffect(() => () => latest.current?.abort(), []);

  const start: Job["start"] = (job) => {
    const run = new AbortController();
    latest.current?.abort();
    latest.current = run;
    setIsRunning(true);
    setProgress(undefined);
    job({ signal: run.signal, onProgress: setProgress })
      .catch((error) => run.signal.aborted || warn(error))
      .finally(() => run.signal.aborted || setIsRunning(false));
  };
  return { isRunning, progress, start, stop };
}
