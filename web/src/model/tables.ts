// Tables of choices, by their stored names.

export function keysOf<Key extends string>(table: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

export function titlesOf<Key extends string>(table: Record<Key, { title: string }>): Record<Key, string> {
  return Object.fromEntries(keysOf(table).map((key) => [key, table[key].title])) as Record<Key, string>;
}

/** Choices that are their own titles. */
export function untitled(names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, name]));
}
