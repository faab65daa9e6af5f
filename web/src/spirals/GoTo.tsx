import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Form, TextField } from "../components/fields";
import { closeSheet } from "../components/Sheet";
import { wholeNumberIn } from "../model/numbers";
import { type BigPoint, pointOf } from "./places";
import { cameraOn, ORIGIN, store } from "./scene";

/** The pixels to a cell after a jump: more for a long number, whose last digits need the room. */
const JUMP_SCALES = { short: 52, long: 84 };

function goTo(point: BigPoint): void {
  const scale = point.some((coordinate) => coordinate.length > 2) ? JUMP_SCALES.long : JUMP_SCALES.short;
  store.set({ selected: point, camera: cameraOn(point, scale), leaper: undefined });
  closeSheet();
}

export function GoTo(): JSX.Element {
  const [asked, setAsked] = useState<{ text: string; point: BigPoint }>();
  const type = (text: string): void =>
    setAsked(text ? { text, point: pointOf(store.value.convention, wholeNumberIn(text)) } : undefined);
  return (
    <>
      <Form action="Find it" onSubmit={() => asked && goTo(asked.point)}>
        <div class="first">
          <TextField
            label="Number"
            value={asked?.text ?? ""}
            example="such as 1,000,000, or the power 10^17"
            onChange={type}
          />
        </div>
      </Form>
      <Button label="Back to the first cell" onPress={() => goTo(ORIGIN)} />
    </>
  );
}
