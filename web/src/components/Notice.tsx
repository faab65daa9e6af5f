import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { notices } from "../state/notice";

export function Notice(): JSX.Element {
  const [text, setText] = useState("");
  useLayoutEffect(() => {
    const show = (event: Event): void => setText(event instanceof CustomEvent ? event.detail : "");
    notices.addEventListener("notice", show);
    return () => notices.removeEventListener("notice", show);
  }, []);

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
