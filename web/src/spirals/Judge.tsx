// The online judge's problem: its input is read, and its answers are shown.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { download } from "../components/download";
import { copy } from "../components/Sharing";
import { ReadingState, Source } from "../components/Source";
import * as ask from "../engine/calls";
import { useAnswer } from "../engine/work";

/** A text area with many more lines would freeze the page. */
const MOST_SHOWN = 1000;

function Answers({ answers }: { answers: string }): JSX.Element {
  const lines = answers.split("\n", MOST_SHOWN + 1);
  const isCut = Boolean(lines[MOST_SHOWN]);
  const shown = isCut ? lines.slice(0, MOST_SHOWN).join("\n") : answers;
  return (
    <>
      <h3>The answers</h3>
      <textarea aria-label="The answers" readOnly rows={4} value={shown} />
      {isCut && <p class="quiet">These are the first {MOST_SHOWN} answers.</p>}
      <div class="row even">
        <Button label="Copy all answers" onPress={() => copy("text", () => answers)} />
        <Button label="Save all answers" onPress={() => download(new Blob([answers]), "answers.txt")} />
      </div>
    </>
  );
}

export function Judge(): JSX.Element {
  const [bytes, setBytes] = useState<Uint8Array>();
  const asked = useAnswer(ask.tap, bytes && {}, bytes);
  return (
    <>
      <p class="quiet">
        For programmers: paste the input of “Spiral Tap”, problem 10920 of the UVa Online Judge, to get its answers.
        Each line has a grid’s side and a number. Its spiral first goes up and then turns left, and its lines count from
        the bottom.
      </p>
      <Source name="judge" example={"3 1\n5 10\n0 0"} onBytes={setBytes} />
      <ReadingState asked={asked} />
      {asked.answer && <Answers answers={asked.answer} />}
    </>
  );
}
