// Numbers and points of a spiral as the page stores them, which is in digits.

import { spiral } from "gridleap";

/** X and Y. */
export type BigPoint = [string, string];

export interface Convention {
  shape: string;
  first: string;
  turn: string;
  from: number;
}

/** The package refuses a name that it does not know. */
export function optionsOf({ from, ...names }: Convention): spiral.Convention {
  return { ...names, start: from } as spiral.Convention;
}

export function pointOf(convention: Convention, number: bigint): BigPoint {
  const [x, y] = spiral.cell(number, optionsOf(convention));
  return [String(x), String(y)];
}

export interface Place extends spiral.Place {
  /** Unknown from 2^64 on. */
  prime: boolean | undefined;
}

/** None where the spiral never comes. */
export function placeIfAny(convention: Convention, [x, y]: BigPoint): Place | undefined {
  const place = spiral.locate([BigInt(x), BigInt(y)], optionsOf(convention));
  return place && { ...place, prime: place.number < 2n ** 64n ? spiral.isPrime(place.number) : undefined };
}

export function placeOf(convention: Convention, point: BigPoint): Place {
  const place = placeIfAny(convention, point);
  if (!place) {
    throw new Error("the spiral never comes to that cell, for it fills only one quarter of the plane");
  }
  return place;
}
