// The figures of the lesson on tours.

import type { Method } from "gridleap";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Checkbox, Select } from "../components/controls";
import { NumberField } from "../components/fields";
import { usePlayback } from "../components/film";
import { Waiting } from "../components/Waiting";
import * as ask from "../engine/calls";
import { movesOf } from "../engine/local";
import { found } from "../engine/outcome";
import { useAnswer } from "../engine/work";
import { BoardPicture } from "../grid/BoardPicture";
import { Leaps } from "../grid/marks";
import { speaksOfColours, WhyMarks, WhyWords } from "../grid/why";
import { type Board, plainBoard, requestOf } from "../model/board";
import { type Cell, cellsOf, isInside, type Leap, leapsOf } from "../model/cell";
import { Cuts, useFilm } from "../tours/films";
import { Plate, Player } from "./Figure";

export const PIECES = { pen: "Pen and Paper", knight: "Knight" };

export function squareBoard(side: number, piece: string, more: Partial<Board> = {}): Board {
  return { ...plainBoard({ rows: side, cols: side }, piece), ...more };
}

interface Choosing {
  board: Board;
  /** A tap on a cell makes it the start. */
  onPick: (cell: Cell) => void;
  fields: JSX.Element;
}

/** A board whose piece, side and start the reader chooses. */
export function useBoard(initial: Board, longest: number): Choosing {
  const [board, setBoard] = useState(initial);
  const resize = (side: number): void => {
    const size = { rows: side, cols: side };
    setBoard({ ...board, ...size, start: board.start && (isInside(size, board.start) ? board.start : [1, 1]) });
  };
  const fields = (
    <div class="row">
      <Select<string>
        label="Game"
        value={board.piece}
        choices={PIECES}
        onChange={(piece) => setBoard({ ...board, piece })}
      />
      <NumberField label="Side" value={board.rows} least={3} most={longest} onChange={resize} />
    </div>
  );
  return { board, onPick: (start) => setBoard({ ...board, start }), fields };
}

export const TAP_TO_START = <p class="quiet advice">Tap a cell to start there.</p>;

/** It opens on the frame that is asked for, or else on its last, which is what a handout shows. */
function MethodFilm(props: {
  board: Board;
  method: Method;
  still?: number;
  onPick?: (cell: Cell) => void;
  marks?: (path: Cell[]) => JSX.Element;
}): JSX.Element {
  const { board, method, still, onPick, marks } = props;
  const { film, trace } = useFilm({ board, method });
  const playback = usePlayback(
    useMemo(() => film && { last: film.last, still: Math.min(film.last, still ?? film.last) }, [film]),
  );
  const frame = playback && film?.frame(playback.index);
  return (
    <>
      <Plate>
        <BoardPicture board={board} path={frame?.path ?? []} hasRulers onPick={onPick}>
          {frame?.marks}
          {marks?.(frame?.path ?? [])}
        </BoardPicture>
      </Plate>
      <Waiting asked={trace} label="Running it" />
      <Player playback={playback} caption={frame?.caption ?? ""} />
    </>
  );
}

export function StepByStep({
  initial,
  method,
  still,
}: {
  initial: Board;
  method: Method;
  still?: number;
}): JSX.Element {
  const { board, onPick, fields } = useBoard(initial, 20);
  return (
    <>
      {fields}
      <MethodFilm board={board} method={method} still={still} onPick={onPick} />
      {TAP_TO_START}
    </>
  );
}

const TILE = 5;

export function Tiles(): JSX.Element {
  const [across, setAcross] = useState(3);
  const [wantsLoop, setWantsLoop] = useState(false);
  // The loop begins where it comes home into the first tile, as the lesson's code does.
  const board = squareBoard(
    TILE * across,
    "pen",
    wantsLoop && across % 2 === 0 ? { closed: true, start: [TILE, 3] } : {},
  );
  const corners = cellsOf({ rows: across, cols: across }).map(
    ([row, col]): Cell => [TILE * row - TILE + 1, TILE * col - TILE + 1],
  );
  const jumpsOf = (path: Cell[]): Leap[] => leapsOf(path).filter((_, index) => (index + 1) % TILE ** 2 === 0);
  const marks = (path: Cell[]): JSX.Element => (
    <g>
      <Cuts corners={corners} board={board} />
      <Leaps leaps={jumpsOf(path)} kind="splice" />
    </g>
  );
  return (
    <>
      <div class="row">
        <NumberField label="Tiles across" value={across} most={8} onChange={setAcross} />
        <Checkbox label="Close it" value={wantsLoop} onChange={setWantsLoop} />
      </div>
      {wantsLoop && !board.closed && <p class="fault">The tiles make a loop only with an even number across.</p>}
      <MethodFilm board={board} method="tiles" marks={marks} />
    </>
  );
}

export function Splices(): JSX.Element {
  const [across, setAcross] = useState(3);
  return (
    <>
      <div class="row">
        <NumberField label="Blocks across" value={across} least={3} most={8} onChange={setAcross} />
      </div>
      <MethodFilm board={squareBoard(6 * across, "knight", { closed: true })} method="blocks" />
    </>
  );
}

export function TourOrReason(): JSX.Element {
  const { board, onPick, fields } = useBoard(squareBoard(5, "knight", { start: [1, 2] }), 12);
  const search = useAnswer(ask.solve, { request: requestOf(board), seconds: ask.SECONDS });
  const tour = found(search.answer);
  const why = search.answer?.status === "impossible" ? search.answer.why : undefined;
  return (
    <>
      {fields}
      <Plate>
        <BoardPicture
          board={board}
          path={tour ? movesOf(tour) : []}
          isChequered={speaksOfColours(why)}
          hasRulers
          onPick={onPick}
        >
          {why && <WhyMarks why={why} />}
        </BoardPicture>
      </Plate>
      <Waiting asked={search} label="Searching" />
      <div aria-live="polite">{why ? <WhyWords why={why} /> : tour && <p>From here there is a tour.</p>}</div>
      {TAP_TO_START}
    </>
  );
}
