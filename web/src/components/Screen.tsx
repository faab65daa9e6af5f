// What every view has: a heading, a stage, a panel, and the ways to undo, share and save.

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Options } from "../engine/client";
import { useJob } from "../engine/work";
import { listen } from "../state/listen";
import { tell, warn } from "../state/notice";
import type { Store } from "../state/store";
import { Button } from "./controls";
import { download } from "./download";
import { Progress } from "./Progress";
import { stagePicture } from "./stagePicture";

interface Props<T> {
  store: Store<T>;
  title: string;
  rule: string;
  /** Said to screen readers whenever it changes. */
  status: ComponentChildren;
  stage: ComponentChildren;
  /** Buttons beside Undo and Redo. */
  actions?: ComponentChildren;
  /** The command line that gives the same result. */
  command: string;
  /** Draws the PNG, where the stage has no grid or canvas to take it from. */
  picture?: (options: Options) => Promise<Uint8Array | Blob>;
  children: ComponentChildren;
}

function undoOrRedo<T>(store: Store<T>, event: KeyboardEvent): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  const isTyping = event.target instanceof Element && event.target.matches("input[type=text], textarea");
  if ((key === "z" || key === "y") && !isTyping) {
    event.preventDefault();
    key === "y" || event.shiftKey ? store.redo() : store.undo();
  }
}

async function copy(text: string, what: string): Promise<void> {
  if (!navigator.clipboard) {
    throw new Error(`this browser does not let the page copy; select the ${what} and copy it yourself`);
  }
  await navigator.clipboard.writeText(text);
  tell(`The ${what} is copied.`);
}

export function Screen<T>(props: Props<T>): JSX.Element {
  const { store, title, rule, status, stage, actions, command, picture = stagePicture, children } = props;
  const saving = useJob();
  useEffect(() => listen(window, "keydown", (event: KeyboardEvent) => undoOrRedo(store, event)), [store]);
  const save = (): void => saving.start(async (options) => download(await picture(options), "gridleap.png"));

  return (
    <div class="screen">
      <div class="heading">
        <h1>{title}</h1>
        <p>{rule}</p>
      </div>
      <div class="stage">{stage}</div>
      <div class="panel">
        <div class="status" role="status">
          {status}
        </div>
        <div class="row">
          <Button label="Undo" isOff={!store.canUndo} onPress={() => store.undo()} />
          <Button label="Redo" isOff={!store.canRedo} onPress={() => store.redo()} />
          {actions}
        </div>
        {children}
        <div class="row">
          <Button label="Copy link" onPress={() => copy(store.link, "link").catch(warn)} />
          <Button label="Save picture" onPress={save} />
        </div>
        <Progress work={saving} label="Drawing" />
        <details>
          <summary>The same on the command line</summary>
          <textarea class="command" aria-label="Command" readOnly rows={3} value={command} />
          <Button label="Copy command" onPress={() => copy(command, "command").catch(warn)} />
        </details>
      </div>
    </div>
  );
}
