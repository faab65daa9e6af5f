import type { JSX } from "preact";
import { isUndecided } from "../engine/outcome";
import { type Asked, useIsSlow, type Work } from "../engine/work";
import { sentence } from "../model/words";
import { Button } from "./controls";

/** These buttons go away when they are pressed, so the focus moves to what holds them. */
function keepingFocus(act: () => void): () => void {
  return () => {
    document.activeElement?.parentElement?.closest<HTMLElement>("[tabindex]")?.focus();
    act();
  };
}

/** A bar and a stop button, once the work has taken a moment. */
export function Progress({ work, label }: { work: Work; label: string }): JSX.Element | null {
  if (!useIsSlow(work)) {
    return null;
  }
  return (
    <div class="progress">
      <span>{label}…</span>
      {work.progress === undefined ? (
        <progress aria-label={label} />
      ) : (
        <progress key="known" aria-label={label} value={work.progress} />
      )}
      <Button label="Stop" onPress={keepingFocus(work.stop)} />
    </div>
  );
}

interface Props<T> {
  asked: Asked<T>;
  label: string;
  /** Offered when the time runs out. */
  onWaitLonger?: () => void;
}

/** All that can become of a question but its answer: it is running, has failed, was stopped or stays undecided. */
export function Waiting<T>({ asked, label, onWaitLonger }: Props<T>): JSX.Element {
  const { answer, error, isStopped } = asked;
  if (error !== undefined || isStopped) {
    return (
      <p>
        {sentence(error ?? "stopped")} <Button label="Try again" onPress={keepingFocus(asked.retry)} />
      </p>
    );
  }
  if (isUndecided(answer)) {
    return (
      <p>
        {sentence(answer.message)}{" "}
        {answer.kind === "time" && onWaitLonger && (
          <Button label="Try for longer" onPress={keepingFocus(onWaitLonger)} />
        )}
      </p>
    );
  }
  return <Progress work={asked} label={label} />;
}
