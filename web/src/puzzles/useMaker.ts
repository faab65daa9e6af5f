import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useJob, type Work } from "../engine/work";
import { make, type Order, type Puzzle, store, todaysSeed } from "./puzzle";

interface Maker extends Work {
  /** The order being made, or else the one that is shown. The next choice adds to it. */
  order: Order;
  place: (order: Order) => void;
}

/** Makes the puzzles that are ordered, and today's when there is none. */
export function useMaker({ order, board }: Puzzle): Maker {
  const job = useJob();
  const [pending, setPending] = useState(order);
  const shown = board ? order : { ...order, seed: todaysSeed() };

  const place = (next: Order): void => {
    setPending(next);
    job.start(async (options) => {
      const [made] = await make(next, 1, options);
      store.set({ order: next, board: made, steps: [], leaps: [] }, "milestone");
    });
  };
  // Undo, Back or a link has brought another puzzle, which the one being made must not replace.
  useLayoutEffect(job.stop, [board]);
  useEffect(() => {
    if (!store.value.board) {
      place(shown);
    }
  }, []);

  return { ...job, order: job.isRunning ? pending : shown, place };
}
