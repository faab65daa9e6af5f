import type { ComponentChildren, JSX } from "preact";
import type { Store } from "../state/store";
import { SavedList } from "./SavedList";
import { Sharing } from "./Sharing";
import { Sheet, sheet } from "./Sheet";

export interface SheetsProps<T> {
  store: Store<T>;
  /** By their titles. The first has a button beside the part's title. */
  sheets: Record<string, ComponentChildren>;
  options: ComponentChildren;
  /** The positions that a link may lead to, by the labels of their buttons; by default just the one that is shown. */
  links?: Record<string, T>;
  /** The command line that gives the same result. */
  command: string;
}

/** The one of a part's sheets that is open. */
export function Sheets<T>({ store, sheets, options, links, command }: SheetsProps<T>): JSX.Element | null {
  const all: Record<string, ComponentChildren> = {
    ...sheets,
    Saved: <SavedList store={store} />,
    Options: (
      <>
        {options}
        <Sharing store={store} links={links ?? { "Copy link": store.value }} command={command} />
      </>
    ),
  };
  if (!sheet.value) {
    return null;
  }
  return (
    <Sheet title={sheet.value}>
      {sheet.value === "New" && <p class="quiet">Your own work is kept, under “Saved”.</p>}
      {all[sheet.value]}
    </Sheet>
  );
}
