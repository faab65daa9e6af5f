import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { listen } from "../state/listen";
import { notices } from "../state/notice";

export function Notice(): JSX.Element {
  const [text, setText] = useState("");
  useLayoutEffect(() => listen(notices, "notice", (event: CustomEvent<string>) => setText(event.detail)), []);

  return (
    <div class={text && "notice"}>
      <p role="alert">{text}</p>
      {text && (
        <button type="button" onClick={() => setText("")}>
          Close
        </button>
      )}
    </div>
  );
}
