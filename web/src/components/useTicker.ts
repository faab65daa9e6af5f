import { useEffect } from "preact/hooks";

/** Calls a function once the delay has passed after each redraw, for as long as there is a delay. */
export function useTicker(delay: number | false, tick: () => void): void {
  useEffect(() => {
    const timer = delay === false ? undefined : setTimeout(tick, delay);
    return () => clearTimeout(timer);
  });
}
