import type { JSX } from "preact";
import { isUndecided } from "../engine/protocol";
import type { Asked } from "../engine/work";
import { sentence } from "../model/words";
import { Button } from "./controls";
import { Progress } from "./Progress";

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
        {sentence(error ?? "stopped")} <Button label="Try again" onPress={asked.retry} />
      </p>
    );
  }
  if (isUndecided(answer)) {
    return (
      <p>
        {sentence(answer.message)}{" "}
        {answer.kind === "time" && onWaitLonger && <Button label="Try for longer" onPress={onWaitLonger} />}
      </p>
    );
  }
  return <Progress work={asked} label={label} />;
}
