// Exact answers to grid puzzles on boards of any size. Rows and columns count from 0, and steps from 1.

export type {
  AntennaMap,
  Blocks,
  Deduction,
  Diagram,
  Explanation,
  Fault,
  Hint,
  Kind,
  Lattice,
  Level,
  Method,
  Move,
  NextStep,
  Reason,
  Splice,
  Symmetry,
  Trace,
  Wrap,
} from "../wasm/engine.js";
export * from "./antinodes.js";
export { Board, type BoardJson, type BoardLike, type Features, type Shape } from "./board.js";
export type { Cell, CellLike, Integer, Mask, PieceLike, SizeLike } from "./checks.js";
export * from "./counts.js";
export { Ambiguous, InvalidTour, NoTour, Undecided } from "./errors.js";
export * from "./games.js";
export * from "./pictures.js";
export { preload } from "./pool.js";
export * from "./puzzles.js";
export * from "./reading.js";
export * as spiral from "./spiral.js";
export * from "./tour.js";
export * from "./tours.js";
export { setWording, type Wording } from "./wording.js";
export type { Work } from "./work.js";
