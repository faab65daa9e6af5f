/** A number with more digits than this may not fit a line, and so can be broken between its groups. */
const LONGEST_UNBROKEN = 21;

/** Digits in groups of three. */
export function grouped(number: number | bigint | string): string {
  const digits = String(number);
  const blank = digits.length > LONGEST_UNBROKEN ? "\u2009" : "\u202f";
  return digits.length <= 4 ? digits : digits.replace(/\B(?=(\d{3})+$)/g, blank);
}

export function counted(count: number | bigint | string, noun: string): string {
  return `${grouped(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The library's messages have no capital and no full stop. */
export function sentence(message: string): string {
  return capitalised(message) + (/[.!?]$/.test(message) ? "" : ".");
}

/** "a", "a and b", "a, b and c". */
export function listed(words: string[], conjunction = "and"): string {
  return [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(` ${conjunction} `);
}

/** The facts that there are, in one line. */
export function joined(...facts: (string | false | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}
