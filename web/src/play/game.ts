import * as v from "valibot";
import { faultOf, type Neighbours } from "../engine/local";
import { type Board, Piece, plainBoard } from "../model/board";
import { Cell, includes, nameOf, whole } from "../model/cell";
import { boardCommand, commandLine, sizeWord } from "../model/command";
import { Store } from "../state/store";

export const LONGEST_PLAYED = 50;

const Game = v.object({
  rows: whole(1, LONGEST_PLAYED),
  cols: whole(1, LONGEST_PLAYED),
  piece: Piece,
  closed: v.boolean(),
  moves: v.array(Cell),
});
export type Game = v.InferOutput<typeof Game>;

export function boardOf(game: Game): Board {
  return plainBoard(game, game.piece, game.closed);
}

/** The library names only the first fault, so with one of these the moves are legal. */
const HARMLESS_FAULTS = [undefined, "unfinished", "not-closed"];

function check(game: Game): void {
  const fault = faultOf(boardOf(game), game.moves);
  // The library lets a list return to its first cell, which a game cannot.
  if (!HARMLESS_FAULTS.includes(fault) || game.moves.length > game.rows * game.cols) {
    throw new Error("its moves break the rules");
  }
}

export const store = new Store<Game>({
  view: "play",
  schema: Game,
  fresh: { rows: 10, cols: 10, piece: "pen", closed: false, moves: [] },
  check,
});

/** The free cells that are a leap from the last; none before the first move, which may be anywhere. */
export function onwardMoves({ moves }: Game, neighbours: Neighbours): Cell[] {
  const last = moves.at(-1);
  return last ? neighbours(last).filter((cell) => !includes(moves, cell)) : [];
}

export function isWon(game: Game): boolean {
  return game.moves.length === game.rows * game.cols && faultOf(boardOf(game), game.moves) === undefined;
}

export function commandOf(game: Game): string {
  if (game.moves.length === 0) {
    return boardCommand("tour", boardOf(game));
  }
  return commandLine(
    `echo ${game.moves.map(nameOf).join(" ")} | gridleap hint --as list`,
    `--size ${sizeWord(game)} --piece ${game.piece}`,
    game.closed && "--closed",
  );
}
