// The position of one view, with its undo and redo. It is kept in step with the address and with local storage.

import { useLayoutEffect, useReducer } from "preact/hooks";
import * as v from "valibot";
import { linkTo, readAddress, writeAddress } from "./address";
import { listen } from "./listen";
import { messageOf, tell, warn } from "./notice";
import { decode, encode } from "./position";
import { type History, Saved } from "./saved";

export interface Kind<T> {
  view: string;
  schema: v.GenericSchema<unknown, T>;
  fresh: T;
  /** Throws where the parts of a position do not fit together. */
  check: (value: T) => void;
  /** Whether it only stands in until there is a real position, and so is nothing to return to. */
  isPlaceholder?: (value: T) => boolean;
}

/** An edit can be undone. So can a milestone, and Back returns from it. An amendment changes the present in place. */
type Change = "edit" | "milestone" | "amendment";

export class Store<T> {
  value: T;
  private history: History;
  private readonly saved: Saved;
  private onChange = (): void => {};

  constructor(private readonly kind: Kind<T>) {
    this.saved = new Saved(kind.view);
    this.value = kind.fresh;
    this.history = { past: [], present: encode(kind.fresh), future: [] };
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  get link(): string {
    return linkTo({ view: this.kind.view, position: this.history.present });
  }

  /** A position that cannot be is refused with a notice. Returns whether it was taken. */
  set(changes: Partial<T>, change: Change = "edit"): boolean {
    try {
      const value = { ...this.value, ...changes };
      this.kind.check(value);
      const position = encode(value);
      this.catchUp();
      this.record(value, position, change);
      if (change !== "amendment") {
        tell("");
      }
      return true;
    } catch (error) {
      warn(error);
      // The control that asked for it still shows what was refused.
      this.onChange();
      return false;
    }
  }

  undo(): void {
    this.catchUp();
    const { past, present, future } = this.history;
    const [earlier, position] = this.splitAtReadable(past);
    this.travel(
      position ? { past: earlier, present: position, future: [...future, present] } : { past: [], present, future },
    );
  }

  redo(): void {
    this.catchUp();
    const { past, present, future } = this.history;
    const [later, position] = this.splitAtReadable(future);
    this.travel(
      position ? { past: [...past, present], present: position, future: later } : { past, present, future: [] },
    );
  }

  /** Follows the address until the function that it returns is called. */
  attach(onChange: () => void): () => void {
    this.onChange = onChange;
    this.followAddress();
    return listen(window, "hashchange", () => this.followAddress());
  }

  private read(position: string): T {
    const parsed = v.safeParse(this.kind.schema, decode(position));
    if (!parsed.success) {
      throw new Error("it does not hold a position of this part of the page");
    }
    this.kind.check(parsed.output);
    return parsed.output;
  }

  private canRead(position: string): boolean {
    try {
      this.read(position);
      return true;
    } catch {
      return false;
    }
  }

  /** The last position that can be read, so that a damaged one does not bar the way to the rest. */
  private splitAtReadable(positions: string[]): [before: string[], position: string | undefined] {
    const index = positions.findLastIndex((position) => this.canRead(position));
    return [positions.slice(0, index), positions[index]];
  }

  /** What this tab has not seen of the saved history, up to its newest position that can be read. */
  private readNews(): History | undefined {
    let rescued: History | undefined;
    try {
      const news = this.saved.readNews();
      if (!news || this.canRead(news.present)) {
        return news;
      }
      const [past, present] = this.splitAtReadable(news.past);
      rescued = present ? { past, present, future: [] } : undefined;
    } catch {
      // Not even its outline can be read, so there is nothing to rescue.
    }
    const loss = rescued
      ? "Your last position cannot be read, so this is an earlier one."
      : "Your saved work cannot be read.";
    tell(this.saved.setAside() ? `${loss} A copy stays in this browser’s storage.` : loss);
    return rescued;
  }

  /** Puts what another tab has saved behind the present, where Undo finds it. */
  private catchUp(): void {
    const news = this.readNews();
    const { present } = this.history;
    if (news) {
      this.history = news.present === present ? news : { past: [...news.past, news.present], present, future: [] };
    }
  }

  private get isShown(): boolean {
    return (readAddress().view || "play") === this.kind.view;
  }

  /** A link is taken as an edit, so Undo leads back to the user's own work. */
  private followAddress(): void {
    if (!this.isShown) {
      return;
    }
    const news = this.readNews();
    if (news) {
      this.value = this.read(news.present);
      this.history = news;
    }
    const position = readAddress().position || this.history.present;
    try {
      this.record(this.read(position), position, "edit");
    } catch (error) {
      tell(`This link cannot be opened: ${messageOf(error)}. Your own work is unchanged.`);
      this.publish(false);
    }
  }

  private record(value: T, position: string, change: Change): void {
    const { past, present, future } = this.history;
    const isStep = position !== present && change !== "amendment" && !this.kind.isPlaceholder?.(this.value);
    this.value = value;
    this.history = isStep
      ? { past: [...past, present], present: position, future: [] }
      : { past, present: position, future };
    this.publish(isStep && change === "milestone");
  }

  private travel(history: History): void {
    this.value = this.read(history.present);
    this.history = history;
    this.publish(false);
  }

  private publish(isMilestone: boolean): void {
    if (this.isShown) {
      writeAddress({ view: this.kind.view, position: this.history.present }, isMilestone);
    }
    this.saved.write(this.history);
    this.onChange();
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => store.attach(() => redraw(undefined)), [store]);
  return store.value;
}
