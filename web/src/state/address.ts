// The page's address is #VIEW/POSITION, where the position may be left out.

import { useEffect, useState } from "preact/hooks";
import { listen } from "./listen";
import { withStorage } from "./saved";

/** Milliseconds between two tries at an address that the browser has not taken. */
const RETRY_TIME = 500;

let retry: ReturnType<typeof setTimeout> | undefined;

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

/** Where the tab keeps the address that should replace the one that it shows. */
function unwrittenKey(): string {
  return `gridleap.unwritten${location.hash}`;
}

function write(link: string, isMilestone: boolean): void {
  const key = unwrittenKey();
  clearTimeout(retry);
  try {
    history[isMilestone ? "pushState" : "replaceState"](null, "", link);
  } catch {
    // Browsers take only so many changes a second. Some then throw, and others ignore them.
  }
  if (location.href === link) {
    withStorage(() => sessionStorage.removeItem(key));
  } else {
    withStorage(() => sessionStorage.setItem(key, link));
    retry = setTimeout(() => key === unwrittenKey() && write(link, isMilestone), RETRY_TIME);
  }
}

/** A milestone is a place that the browser's Back returns from. */
export function writeAddress(address: Address, isMilestone: boolean): void {
  write(linkTo(address), isMilestone);
}

/** After a reload, an address that lagged behind the work would be taken for a link to an older position. */
export function catchUpAddress(): void {
  const link = withStorage(() => sessionStorage.getItem(unwrittenKey()));
  if (link) {
    write(link, false);
  }
}

export function useAddress(): Address {
  const [address, setAddress] = useState(readAddress);
  useEffect(() => listen(window, "hashchange", () => setAddress(readAddress())), []);
  return address;
}
