import * as v from "valibot";
import { type Neighbours, neighboursOn } from "../engine/local";
import { type Board, Piece, plainBoard } from "../model/board";
import { Cell, includes, isInside, leapsOf, nameOf, stepsOf, whole } from "../model/cell";
import { boardCommand, commandLine, sizeWord } from "../model/command";
import { Store } from "../state/store";

export const LONGEST_SIDE = 50;

const Game = v.object({
  rows: whole(1, LONGEST_SIDE),
  cols: whole(1, LONGEST_SIDE),
  piece: Piece,
  closed: v.boolean(),
  moves: v.array(Cell),
});
export type Game = v.InferOutput<typeof Game>;

export function boardOf(game: Game): Board {
  return plainBoard(game, game.piece, game.closed);
}

function check(game: Game): void {
  const neighbours = neighboursOn(boardOf(game));
  const isLegal =
    game.moves.every((cell) => isInside(game, cell)) &&
    leapsOf(game.moves).every(([from, to]) => includes(neighbours(from), to)) &&
    stepsOf(game.moves).size === game.moves.length;
  if (!isLegal) {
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

export function isWon({ moves, rows, cols, closed }: Game, neighbours: Neighbours): boolean {
  const first = moves[0];
  const last = moves.at(-1);
  const closes = moves.length > 2 && first !== undefined && last !== undefined && includes(neighbours(last), first);
  return moves.length === rows * cols && (closes || !closed);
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
