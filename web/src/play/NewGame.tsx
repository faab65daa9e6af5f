import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CLOSED, PieceField, SizeFields } from "../components/boardFields";
import { Checkbox } from "../components/controls";
import { Form } from "../components/fields";
import { Rules } from "../components/MovePicture";
import { closeSheet } from "../components/Sheet";
import { leapInWords } from "../model/pieces";
import { type Game, LONGEST_PLAYED } from "./game";
import { store } from "./store";

export function NewGame(): JSX.Element {
  const [draft, setDraft] = useState<Game>({ ...store.value, moves: [] });
  const change = (changes: Partial<Game>): void => setDraft({ ...draft, ...changes });
  return (
    <Form action="Start a new game" onSubmit={() => store.create(draft) && closeSheet()}>
      <div class="row">
        <PieceField piece={draft.piece} onChange={(piece) => change({ piece })} />
        <SizeFields size={draft} most={LONGEST_PLAYED} onChange={change} />
      </div>
      <Rules piece={draft.piece}>Each move goes {leapInWords(draft.piece)}.</Rules>
      <Checkbox label={CLOSED} value={draft.closed} onChange={(closed) => change({ closed })} />
    </Form>
  );
}
