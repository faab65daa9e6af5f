// The page's address is #VIEW/POSITION, where the position may be left out.

import { useEffect, useState } from "preact/hooks";

export interface Address {
  view: string;
  position: string;
}

export function readAddress(): Address {
  const [view = "", ...rest] = location.hash.slice(1).split("/");
  return { view, position: rest.join("/") };
}

export function linkTo({ view, position }: Address): string {
  return new URL(`#${view}/${position}`, location.href).href;
}

/** A milestone is a place that the browser's Back returns from. */
export function writeAddress(address: Address, isMilestone: boolean): void {
  try {
    history[isMilestone ? "pushState" : "replaceState"](null, "", linkTo(address));
  } catch {
    // Safari refuses more than a few changes a second. The next one catches up.
  }
}

export function useAddress(): Address {
  const [address, setAddress] = useState(readAddress);
  useEffect(() => {
    const follow = (): void => setAddress(readAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}
