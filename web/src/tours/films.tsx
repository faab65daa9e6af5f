// A method at work, as frames.

import type { Blocks, Method, Trace } from "gridleap";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import * as ask from "../engine/calls";
import { type Asked, useAnswer } from "../engine/work";
import { Crosses, circle, Figures, Leaps, square, Text } from "../grid/marks";
import { type Board, isClosed, lengthOf, requestOf } from "../model/board";
import { type Cell, cellSet, cellsOf, includesLeap, type Leap, nameOf } from "../model/cell";
import { counted, grouped } from "../model/words";

export interface Frame {
  path: Cell[];
  marks?: JSX.Element;
  caption: string;
}

export interface Film {
  /** The frames are from 0 to this. */
  last: number;
  frame: (index: number) => Frame;
}

/** The path after these moves, and the cell that the last of them took back. */
export function replay(moves: Trace["moves"]): { path: Cell[]; givenUp: Cell | undefined; tries: number } {
  const path: Cell[] = [];
  let givenUp: Cell | undefined;
  for (const move of moves) {
    givenUp = move ? undefined : path.pop();
    move && path.push(move);
  }
  return { path, givenUp, tries: (moves.length + path.length) / 2 };
}

function OnwardCounts({ counts }: { counts: [Cell, number][] }): JSX.Element {
  return (
    <g>
      <Figures cells={counts.map(([cell]) => cell)} kind="subject" figure={square(0.7)} />
      {counts.map(([cell, count]) => (
        <Text key={nameOf(cell)} cell={cell} kind="onward" offset={[0, 0.17]}>
          {count}
        </Text>
      ))}
    </g>
  );
}

function endingOf({ ending }: Trace, path: Cell[], board: Board): string {
  const isFull = path.length === lengthOf(board);
  const end = isClosed(board) && !board.joins?.length ? "one move from its start" : "as it must";
  return {
    tour: "That is a tour.",
    "no-tour": "Everything is tried, so there is no tour.",
    stuck: isFull
      ? `No cell is left, but it does not end ${end}.`
      : "It is stuck: no move leads from the box to a ring.",
    "cut-short": "It goes on like this for a long time.",
  }[ending];
}

function filmOfMoves(trace: Trace, board: Board): Film {
  const { moves, stride, onward } = trace;
  const last = Math.ceil(moves.length / stride);
  const retreats = moves.some((move) => !move);
  const frame = (index: number): Frame => {
    const { path, givenUp, tries } = replay(moves.slice(0, index * stride));
    const head = path.at(-1);
    const retreat: Leap[] = head && givenUp ? [[head, givenUp]] : [];
    const counts = onward[index - 1] ?? [];
    const isStuck = index === last && trace.ending === "stuck";
    const isUsed = cellSet([...path, ...board.holes]);
    const missed = isStuck ? cellsOf(board).filter((cell) => !isUsed.has(nameOf(cell))) : [];
    const sentences = [
      `Step ${path.length} of ${lengthOf(board)}${tries > path.length ? `, after ${grouped(tries)} tries` : ""}.`,
      index < last && retreats && "It tries a move, and takes it back (✕) if that leads nowhere.",
      counts.length > 0 && "Each box has the onward moves of a cell that it could go to. It takes the fewest.",
      index === last && endingOf(trace, path, board),
    ];
    const marks = (
      <g>
        <Leaps leaps={retreat} kind="dashed" board={board} />
        <Crosses leaps={retreat} />
        <OnwardCounts counts={counts} />
        <Figures cells={head && isStuck ? [head] : []} kind="stuck" figure={square(0.9)} />
        <Figures cells={missed} kind="subject" figure={circle(0.3)} />
      </g>
    );
    return { path, marks, caption: sentences.filter(Boolean).join(" ") };
  };
  return { last, frame };
}

/** The lines along which a board is cut, where its blocks have these top left cells. */
export function Cuts({ corners, board }: { corners: Cell[]; board: Board }): JSX.Element {
  const across = corners.filter(([row, col]) => col === 1 && row > 1).map(([row]) => `M0.5 ${row - 0.5}h${board.cols}`);
  const down = corners.filter(([row, col]) => row === 1 && col > 1).map(([, col]) => `M${col - 0.5} 0.5v${board.rows}`);
  return <path class="leap strong" d={[...across, ...down].join("")} />;
}

/** The cutting, then each block's own solution, then each splice, and last the tour. */
function filmOfBlocks({ corners, solutions, splices }: Blocks, board: Board): Film {
  const last = solutions.length + splices.length + 1;
  const frame = (index: number): Frame => {
    const solved = Math.min(index, solutions.length);
    const done = splices.slice(0, index - solved);
    const removed = done.flatMap((splice) => splice.removed);
    const justRemoved = index < last ? (done.at(-1)?.removed ?? []) : [];
    const captions = [
      index === 0 && `The board is cut into ${counted(solutions.length, "block")}.`,
      index === last && "That is one tour. The heavy moves join its blocks.",
      done.length === 0 && `${solved} of ${solutions.length} blocks solved. Blocks that are alike share a solution.`,
      `Splice ${done.length} of ${splices.length}: ${justRemoved.length > 0 ? "the dotted moves give way to heavy ones" : "a heavy move leads on to the next block"}.`,
    ];
    const marks = (
      <g>
        <Cuts corners={corners} board={board} />
        <Leaps
          leaps={solutions
            .slice(0, solved)
            .flat()
            .filter((leap) => !includesLeap(removed, leap))}
          kind="recent"
        />
        <Leaps leaps={justRemoved} kind="supposed" />
        <Leaps leaps={done.flatMap((splice) => splice.added)} kind="splice" />
      </g>
    );
    return { path: [], marks, caption: captions.find(Boolean) || "" };
  };
  return { last, frame };
}

function filmOf(trace: Trace, { board, method }: Subject): Film {
  if (trace.blocks) {
    return filmOfBlocks(trace.blocks, board);
  }
  const still = (caption: string): Film => ({ last: 0, frame: () => ({ path: replay(trace.moves).path, caption }) });
  if (trace.moves.length === 0) {
    return still(
      `${trace.ending === "no-tour" ? "There is no tour" : "The time ran out"}, so there is nothing to watch.`,
    );
  }
  if (method === "blocks" && trace.ending === "tour") {
    return still("This tour is no plain grid of blocks. To see one, try a large square with no symmetry or wrapping.");
  }
  return filmOfMoves(trace, board);
}

export interface Subject {
  board: Board;
  method: Method;
  seed?: number;
}

/** The film of a method, once there is a subject. */
export function useFilm(subject: Subject | false): { film: Film | undefined; trace: Asked<Trace> } {
  const { board, method, seed } = subject || {};
  const trace = useAnswer(ask.trace, board && { request: requestOf(board), method, seed, seconds: ask.SECONDS });
  const film = useMemo(() => (subject && trace.answer ? filmOf(trace.answer, subject) : undefined), [trace.answer]);
  return { film, trace };
}
