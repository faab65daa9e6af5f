// The one message at the top of the page.

import { sentence } from "../model/words";

export const notices = new EventTarget();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An empty text takes the message away. */
export function tell(text: string): void {
  notices.dispatchEvent(new CustomEvent("notice", { detail: text }));
}

export function warn(error: unknown): void {
  tell(sentence(messageOf(error)));
}
