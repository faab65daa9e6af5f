// Text that is pasted, or a file that is chosen or dropped anywhere on the page.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Options } from "../engine/client";
import { useJob } from "../engine/work";
import { listen } from "../state/listen";
import { Button } from "./controls";
import { Progress } from "./Progress";

const MOST_BYTES = 64 << 20;

interface Props {
  title: string;
  example: string;
  /** Gets the bytes among its options. */
  read: (options: Options) => Promise<void>;
  children?: ComponentChildren;
}

export function Import({ title, example, read, children }: Props): JSX.Element {
  const text = useRef<HTMLTextAreaElement>(null);
  const job = useJob();

  const take = (content: Blob | undefined): void =>
    content &&
    job.start(async (options) => {
      if (content.size > MOST_BYTES) {
        throw new Error("the page reads files of up to 64 MiB; the gridleap program takes larger ones");
      }
      await read({ ...options, bytes: new Uint8Array(await content.arrayBuffer()) });
    });

  const accept = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      take(event.dataTransfer.files[0]);
    }
  };
  useEffect(() => listen(window, "dragover", accept));
  useEffect(() => listen(window, "drop", accept));

  return (
    <>
      <details>
        <summary>{title}</summary>
        <textarea ref={text} aria-label="Text to read" rows={5} placeholder={example} spellcheck={false} wrap="off" />
        <div class="row">
          <Button label="Read" isMain onPress={() => take(new Blob([text.current?.value ?? ""]))} />
          <label class="button">
            Choose or drop a file
            <input
              type="file"
              onChange={({ currentTarget }) => {
                take(currentTarget.files?.[0]);
                currentTarget.value = "";
              }}
            />
          </label>
        </div>
        {children}
      </details>
      <Progress work={job} label="Reading" />
    </>
  );
}
