// The ways to end without an answer. Bad input is a TypeError or a RangeError.

import type { Failure, Fault, Reason } from "../wasm/engine.js";
import type { Cell } from "./checks.js";

/** A proved no. Its message is the proof. */
export class NoTour extends Error {
  override name = "NoTour";
  /** The sort of proof, such as "colour". */
  readonly kind: string;
  /** The cells that it is about. */
  readonly cells: Cell[];

  constructor(
    /** The whole proof, as data. */
    readonly reason: Reason,
    /** For a method that goes step by step, how many numbers it wrote. */
    readonly tried?: bigint,
  ) {
    super(reason.message);
    this.kind = reason.kind;
    this.cells = reason.cells;
  }
}

/** A limit ran out, or a greedy method got stuck. It is never a no. */
export class Undecided extends Error {
  override name = "Undecided";

  constructor(
    message: string,
    /** Such as "time", "memory", "stuck" or "out-of-reach". */
    readonly kind: string,
    /** The path of a method that got stuck. */
    readonly cells: Cell[],
    /** For a method that goes step by step, how many numbers it wrote. */
    readonly tried?: bigint,
  ) {
    super(message);
  }
}

/** The first fault in a tour or a game. */
export class InvalidTour extends Error {
  override name = "InvalidTour";
  /** The sort of fault, such as "bad-leap". */
  readonly kind: string;
  /** The cells that it is about. */
  readonly cells: Cell[];

  constructor({ message, kind, cells }: Fault) {
    super(message);
    this.kind = kind;
    this.cells = cells;
  }
}

/** A puzzle has several solutions. */
export class Ambiguous extends Error {
  override name = "Ambiguous";

  constructor(
    message: string,
    /** A cell on which two of them differ. */
    readonly cell: Cell,
    /** Its step in each. */
    readonly steps: [bigint, bigint],
  ) {
    super(message);
  }
}

export function errorOf(failure: Failure): Error {
  switch (failure.name) {
    case "NoTour":
      return new NoTour(failure.reason, failure.tried);
    case "Undecided":
      return new Undecided(failure.message, failure.kind, failure.cells, failure.tried);
    case "InvalidTour":
      return new InvalidTour(failure.fault);
    case "Ambiguous":
      return new Ambiguous(failure.message, failure.cell, failure.steps);
  }
}
