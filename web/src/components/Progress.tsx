import type { JSX } from "preact";
import type { Undecided } from "../engine/protocol";
import type { Asked, Work } from "../engine/work";
import { sentence } from "../model/words";
import { Button } from "./controls";

/** A bar and a stop button. The style sheet shows them only once the work has taken a moment. */
export function Progress({ work, label }: { work: Work; label: string }): JSX.Element | null {
  if (!work.isRunning) {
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
      <Button label="Stop" onPress={work.stop} />
    </div>
  );
}

/** The same, and then what became of a question that has no answer. */
export function Waiting<T>({ asked, label }: { asked: Asked<T>; label: string }): JSX.Element {
  return (
    <>
      <Progress work={asked} label={label} />
      {asked.error && <p>{sentence(asked.error)}</p>}
      {asked.isStopped && (
        <p>
          Stopped. <Button label="Try again" onPress={asked.retry} />
        </p>
      )}
    </>
  );
}

/** The library's own words for the limits would name the program's flags. */
export function undecidedInWords({ kind, message }: Undecided): string {
  const limits: Record<string, string> = {
    time: "The time ran out before this was decided.",
    memory: "This needs more memory than a page may use.",
  };
  return limits[kind] ?? sentence(message);
}
