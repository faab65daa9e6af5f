// One view's history in local storage, which all the tabs of a browser share.

import * as v from "valibot";

/** Characters of undo and redo that are saved for each view; browsers give a site about five million. */
const MOST_SAVED = 400_000;

/** All three hold positions as text. The nearest to the present comes last. */
const History = v.object({ past: v.array(v.string()), present: v.string(), future: v.array(v.string()) });
export type History = v.InferOutput<typeof History>;

function newest(positions: string[]): string[] {
  let room = MOST_SAVED / 2;
  const firstLeftOut = positions.findLastIndex((position) => {
    room -= position.length;
    return room < 0;
  });
  return positions.slice(firstLeftOut + 1);
}

/** Storage may be off or full. The page works on, since the address still holds the position. */
export function withStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class Saved {
  private readonly key: string;
  /** What this tab last read or wrote. */
  private known: string | undefined;

  constructor(view: string) {
    this.key = `gridleap.${view}`;
  }

  /** What was saved on an earlier visit, or by another tab since this one last looked. Throws if it is damaged. */
  readNews(): History | undefined {
    const text = withStorage(() => localStorage.getItem(this.key));
    if (!text || text === this.known) {
      return undefined;
    }
    this.known = text;
    return v.parse(History, JSON.parse(text));
  }

  write({ past, present, future }: History): void {
    const text = JSON.stringify({ past: newest(past), present, future: newest(future) });
    withStorage(() => {
      localStorage.setItem(this.key, text);
      this.known = text;
    });
  }

  /** Copies what was last read to where it is not overwritten. Returns whether there was room. */
  setAside(): boolean {
    const key = `${this.key}.unreadable`;
    withStorage(() => localStorage.setItem(key, this.known ?? ""));
    return withStorage(() => localStorage.getItem(key)) === this.known;
  }
}
