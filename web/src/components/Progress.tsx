import type { JSX } from "preact";
import type { Work } from "../engine/work";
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
