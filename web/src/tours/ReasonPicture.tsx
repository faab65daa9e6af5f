import type { JSX } from "preact";
import { Waiting } from "../components/Waiting";
import * as ask from "../engine/calls";
import { useAnswer } from "../engine/work";
import { Zoomer } from "../grid/Zoomer";
import { type Board, requestOf } from "../model/board";

/** The library draws about this many pixels to a cell. */
const UNIT = 40;

/** The library's picture of a no, for a board that is too large for a grid. It shows the part that matters. */
export function ReasonPicture({ board }: { board: Board }): JSX.Element {
  const drawing = useAnswer(ask.drawReason, requestOf(board));
  const svg = drawing.answer;
  if (!svg) {
    return <Waiting asked={drawing} label="Drawing" />;
  }
  const [wide = 1, high = 1] = ["width", "height"].map((name) => Number(svg.match(`${name}="([\\d.]+)"`)?.[1]) / UNIT);
  return (
    <Zoomer extent={[wide, high]} border={0}>
      {(cell) => (
        <img
          class="reason"
          style={{ "--cell": `${cell}px`, "--wide": wide, "--high": high }}
          src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
          alt="The reason, drawn on the board"
        />
      )}
    </Zoomer>
  );
}
