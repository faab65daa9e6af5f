// The position of one view, with its undo and redo. It is kept in step with the address and with local storage.

import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import * as v from "valibot";
import { linkTo, readAddress, writeAddress } from "./address";
import { messageOf, tell, warn } from "./notice";
import { decode, encode } from "./position";

/** Characters of undo and redo that are saved for each view; browsers give a site about five million. */
const MOST_SAVED = 400_000;
/** Milliseconds of rest after which a pan or a zoom is saved. */
const SETTLING_TIME = 200;

/** All three hold positions as text. The nearest to the present comes last. */
const History = v.object({ past: v.array(v.string()), present: v.string(), future: v.array(v.string()) });
type History = v.InferOutput<typeof History>;

export interface Kind<T> {
  view: string;
  schema: v.GenericSchema<unknown, T>;
  fresh: T;
  /** Throws where the parts of a position do not fit together. */
  check: (value: T) => void;
}

/** An edit can be undone. So can a milestone, and Back returns from it. An amendment changes the present in place. */
type Change = "edit" | "milestone" | "amendment";

function newest(positions: string[]): string[] {
  let room = MOST_SAVED / 2;
  const firstLeftOut = positions.findLastIndex((position) => {
    room -= position.length;
    return room < 0;
  });
  return positions.slice(firstLeftOut + 1);
}

export class Store<T> {
  value: T;
  private history: History;
  private isLoaded = false;
  private onChange = (): void => {};

  constructor(private readonly kind: Kind<T>) {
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
      this.record(value, encode(value), change);
      if (change !== "amendment") {
        tell("");
      }
      return true;
    } catch (error) {
      warn(error);
      return false;
    }
  }

  undo(): void {
    const { past, present, future } = this.history;
    this.travel({ past: past.slice(0, -1), present: past.at(-1), future: [...future, present] });
  }

  redo(): void {
    const { past, present, future } = this.history;
    this.travel({ past: [...past, present], present: future.at(-1), future: future.slice(0, -1) });
  }

  /** Follows the address until the function that it returns is called. */
  attach(onChange: () => void): () => void {
    const follow = (): void => this.followAddress();
    this.onChange = onChange;
    if (!this.isLoaded) {
      this.isLoaded = true;
      this.load();
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }

  private read(position: string): T {
    const parsed = v.safeParse(this.kind.schema, decode(position));
    if (!parsed.success) {
      throw new Error("it does not hold a position of this part of the page");
    }
    this.kind.check(parsed.output);
    return parsed.output;
  }

  private get key(): string {
    return `gridleap.${this.kind.view}`;
  }

  private load(): void {
    let saved: string | null = null;
    try {
      saved = localStorage.getItem(this.key);
      const history = saved === null ? this.history : v.parse(History, JSON.parse(saved));
      this.value = this.read(history.present);
      this.history = history;
    } catch {
      if (saved !== null) {
        localStorage.setItem(`${this.key}.unreadable`, saved);
        tell("Your saved work cannot be read by this release. A copy of it stays in this browser's storage.");
      }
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
    const isNew = position !== present;
    this.value = value;
    this.history =
      isNew && change !== "amendment"
        ? { past: [...past, present], present: position, future: [] }
        : { past, present: position, future };
    this.publish(isNew && change === "milestone");
  }

  private travel({ past, present, future }: Omit<History, "present"> & { present: string | undefined }): void {
    try {
      if (present !== undefined) {
        this.value = this.read(present);
        this.history = { past, present, future };
        this.publish(false);
      }
    } catch (error) {
      tell(`That position cannot be opened: ${messageOf(error)}.`);
    }
  }

  private publish(isMilestone: boolean): void {
    const { past, present, future } = this.history;
    if (this.isShown) {
      writeAddress({ view: this.kind.view, position: present }, isMilestone);
    }
    try {
      localStorage.setItem(this.key, JSON.stringify({ past: newest(past), present, future: newest(future) }));
    } catch {
      // Where storage is off or full, the address still holds the position.
    }
    this.onChange();
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => store.attach(() => redraw(undefined)), [store]);
  return store.value;
}

/** A part of a position that changes too often to be saved each time, such as a camera. */
export function useDraft<T>(saved: T, save: (draft: T) => void): [T, (change: (draft: T) => T) => void] {
  const [draft, setDraft] = useState<{ of: T; value: T }>();
  const isDrafted = draft !== undefined && draft.of === saved;

  // A new `save` is no reason to wait longer.
  useEffect(() => {
    const timer = isDrafted ? setTimeout(() => save(draft.value), SETTLING_TIME) : undefined;
    return () => clearTimeout(timer);
  }, [draft, isDrafted]);

  return [
    isDrafted ? draft.value : saved,
    (change) => setDraft((last) => ({ of: saved, value: change(last && last.of === saved ? last.value : saved) })),
  ];
}
