// The page's terms: cells from 1, and the labels of its controls.

import type { Wording } from "gridleap";

/** The page has no control for the limits or the seed, so it gives no advice on them. */
export const WORDING: Wording = {
  from: 1,
  names: {
    piece: "“Piece”",
    closed: "“Make a closed loop”",
    start: "“Start”",
    end: "“End”",
    via: "“Order”",
    wrap: "“Edges”",
    symmetry: "“Symmetry”",
    method: "“Method”",
    size: "“Size”",
    hole: "“Marks of holes”",
    free: "“Marks of free cells”",
    hex: "“Hexagons”",
    labels: "“Labels”",
    form: "“Read as”",
    from: "“A list counts from”",
    "walls: true": "“Uneven rules are walls”",
    "walls: false": "“There are none”",
  },
};
