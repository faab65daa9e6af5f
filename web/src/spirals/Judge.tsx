import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Import } from "../components/Import";
import { files } from "../engine/client";

export function Judge(): JSX.Element {
  const [answers, setAnswers] = useState("");
  return (
    <Import
      title="The judge’s input (UVa 10920, Spiral Tap)"
      example={"3 1\n5 10\n0 0"}
      read={async (options) => setAnswers(await files.ask("tap", undefined, options))}
    >
      {answers && <textarea aria-label="The judge’s answers" readOnly rows={5} value={answers} />}
      <p class="quiet">The judge’s spiral first goes up and then turns left. Its lines count from the bottom.</p>
    </Import>
  );
}
