import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { download } from "../components/download";
import { Import } from "../components/Import";
import { files } from "../engine/client";

/** A text area with many more lines would freeze the page. */
const MOST_SHOWN = 1000;

function Answers({ answers }: { answers: string }): JSX.Element {
  const lines = answers.split("\n", MOST_SHOWN + 1);
  const isCut = Boolean(lines[MOST_SHOWN]);
  const shown = isCut ? lines.slice(0, MOST_SHOWN).join("\n") : answers;
  return (
    <>
      <textarea aria-label="The judge’s answers" readOnly rows={5} value={shown} />
      {isCut && <p class="quiet">These are the first {MOST_SHOWN} answers.</p>}
      <Button label="Save all answers" onPress={() => download(new Blob([answers]), "answers.txt")} />
    </>
  );
}

export function Judge(): JSX.Element {
  const [answers, setAnswers] = useState("");
  return (
    <Import
      title="The judge’s input (UVa 10920, Spiral Tap)"
      example={"3 1\n5 10\n0 0"}
      read={async (options) => setAnswers(await files.ask("tap", undefined, options))}
    >
      {answers && <Answers answers={answers} />}
      <p class="quiet">
        The judge’s spiral first goes up and then turns left. Its lines count from the bottom. On the command line,{" "}
        <code>gridleap spiral tap</code> reads the same input.
      </p>
    </Import>
  );
}
