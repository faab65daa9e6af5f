// The package counts rows and columns from 0. The page counts them from 1, as its players and its links do.

import type { Cell } from "../model/cell";

export function toPackage([row, col]: Cell): Cell {
  return [row - 1, col - 1];
}

export function toPage([row, col]: Cell): Cell {
  return [row + 1, col + 1];
}

function isCell(value: unknown[]): value is Cell {
  return value.length === 2 && typeof value[0] === "number" && typeof value[1] === "number";
}

/** An answer with all its cells from 1. Steps are bigints, so each pair of numbers is a cell, but for a deduction's `uses`. */
export function allToPage<T>(answer: T): T {
  if (Array.isArray(answer)) {
    return (isCell(answer) ? toPage(answer) : answer.map(allToPage)) as T;
  }
  if (!(answer instanceof Object)) {
    return answer;
  }
  const entries = Object.entries(answer).map(([key, value]) => [key, key === "uses" ? value : allToPage(value)]);
  return Object.fromEntries(entries);
}
