// A hint as slides: first where to look, and then one thought after another, each with its marks.

import type { Deduction } from "gridleap";
import { type Cell, type Leap, nameOf } from "../model/cell";
import { sentence } from "../model/words";

export interface Slide {
  /** Words, and the cells that they name. */
  parts: (string | Cell)[];
  /** The deduction whose counts and shading are shown. */
  about?: Deduction;
  framed: Cell[];
  /** Numbers that are tried, or would follow. */
  supposed: [string, Cell][];
  /** The number that is found. */
  found: [string, Cell][];
  /** Cells that have been ruled out for it. */
  excluded: Cell[];
  supposedLines: Leap[];
  foundLines: Leap[];
  crossed: Leap[];
}

/** Where to look for each rule, without what it finds. */
const NUDGES: Record<string, string> = {
  "only-way-on": "The ringed number has just one cell left for the number before or after it.",
  "only-cell": "A missing number can go in just one cell there.",
  joined: "A diamond shows where the chain goes.",
  "only-step": "Just one number can reach the empty cell.",
  "only-place": "A number between these two has just one cell in reach.",
  "only-end": "One cell has a way in, but no way out.",
  "two-leaps-left": "One cell has no way in or out to spare.",
  "no-subtour": "One way on would close the path too soon.",
  "next-in-order": "One way on would skip a number.",
  "bad-pair": "Two of a cell’s ways cannot both be used.",
  "keeps-order": "Keep a way open from one number to the next.",
  "blocks-the-way": "One choice would block the way between two numbers.",
  "dead-end": "One choice would leave a dead end.",
  "out-of-reach": "One cell is nearly out of reach.",
  "gaps-fit": "Count the cells that the missing numbers can reach.",
  "cut-off": "Some cells could be cut off.",
  "two-doors": "Some cells have just two ways in and out.",
  "what-if": "There is a choice here. Try one way, and see where it leads.",
};

const BLANK = { supposed: [], found: [], excluded: [], supposedLines: [], foundLines: [], crossed: [] };

function partsOf(message: string): Slide["parts"] {
  return sentence(message)
    .split(/\((\d+,\d+)\)/)
    .map((part, index) => (index % 2 === 0 ? part : (part.split(",").map(Number) as Cell)));
}

/** A phone shows about so many characters of a message without scrolling. */
const MOST_CHARACTERS = 150;

/** A long argument goes on from slide to slide, and breaks between its sentences. */
function inPortions(message: string, slide: Omit<Slide, "parts">): Slide[] {
  const portions: string[] = [];
  for (const next of message.split(/(?<=\.) /)) {
    const last = portions.at(-1);
    if (last !== undefined && last.length + next.length < MOST_CHARACTERS) {
      portions[portions.length - 1] = `${last} ${next}`;
    } else {
      portions.push(next);
    }
  }
  return portions.map((portion) => ({ ...slide, parts: partsOf(portion) }));
}

function numberIn({ step, cell }: Deduction): [string, Cell][] {
  return step && cell ? [[String(step), cell]] : [];
}

/** A try grows by one link to a slide, up to its dead end. */
function slidesOfTry(deduction: Deduction, chain: Deduction[]): Slide[] {
  const denial = deduction.message.split(". ").at(-1);
  return chain.flatMap((link, index) => {
    const soFar = chain.slice(0, index + 1);
    const isDeadEnd = index === chain.length - 1;
    const words = index === 0 ? link.message : isDeadEnd ? `now ${link.message}. ${denial}` : `then ${link.message}`;
    return inPortions(words, {
      ...BLANK,
      about: link,
      framed: link.cells,
      supposed: soFar.flatMap(numberIn),
      supposedLines: soFar.flatMap(({ joined }) => joined),
      crossed: link.ruledOut,
    });
  });
}

function slidesOfFact(deduction: Deduction): Slide[] {
  const { message, cells, excluded, joined, ruledOut } = deduction;
  const tried = joined.length === 0 ? ruledOut.slice(0, 1) : [];
  return inPortions(message, {
    ...BLANK,
    about: deduction,
    framed: cells,
    supposed: excluded ? [[String(excluded[0]), excluded[1]]] : [],
    found: numberIn(deduction),
    supposedLines: tried,
    foundLines: joined,
    crossed: ruledOut.slice(tried.length),
  });
}

/** The last deduction adds to the board, and the others rule out what else might be. */
export function slidesOf(deductions: Deduction[]): Slide[] {
  const nudge = `Look at the cells with a coloured ring. ${NUDGES[deductions[0]?.rule ?? ""] ?? ""}`;
  // The cells of a try are where it goes wrong, which makes no sense until it is told.
  const framed = deductions.flatMap(({ cells, chain, excluded }) => [
    ...(chain[0]?.cells ?? cells),
    ...(excluded ? [excluded[1]] : []),
  ]);
  const slides: Slide[] = [{ ...BLANK, parts: [nudge], framed }];
  for (const [index, deduction] of deductions.entries()) {
    const earlier = deductions.slice(0, index);
    const excluded = earlier.flatMap(({ excluded }) => (excluded ? [excluded[1]] : []));
    const crossed = earlier.flatMap(({ ruledOut }) => ruledOut.slice(0, 1));
    const own = deduction.chain.length > 0 ? slidesOfTry(deduction, deduction.chain) : slidesOfFact(deduction);
    slides.push(...own.map((slide) => ({ ...slide, excluded, crossed: [...crossed, ...slide.crossed] })));
  }
  return slides;
}

/** A letter for each cell that a slide names. A cell keeps its letter from slide to slide. */
export function lettersOn(slides: Slide[], slide: Slide): Map<string, string> {
  const namesOn = ({ parts }: Slide): string[] => parts.filter((part) => typeof part !== "string").map(nameOf);
  const all = [...new Set(slides.flatMap(namesOn))];
  return new Map(namesOn(slide).map((name) => [name, (10 + (all.indexOf(name) % 26)).toString(36).toUpperCase()]));
}
