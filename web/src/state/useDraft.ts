import { useEffect, useState } from "preact/hooks";

/** Milliseconds of rest after which a pan or a zoom is saved. */
const SETTLING_TIME = 200;

/** A part of a position that changes too often to be saved each time, such as a camera. */
export function useDraft<T>(saved: T, save: (draft: T) => void): [T, (change: (draft: T) => T) => void] {
  const [draft, setDraft] = useState<{ of: T; value: T }>();
  const isDrafted = draft !== undefined && draft.of === saved;

  // A new `save` is no reason to wait longer.
  useEffect(() => {
    if (!isDrafted) {
      // It would come back if the same object were ever saved again.
      setDraft((last) => (last === draft ? undefined : last));
      return;
    }
    const timer = setTimeout(() => save(draft.value), SETTLING_TIME);
    return () => clearTimeout(timer);
  }, [draft, isDrafted]);

  const change = (next: (draft: T) => T): void =>
    setDraft((last) => ({ of: saved, value: next(last && last.of === saved ? last.value : saved) }));
  return [isDrafted ? draft.value : saved, change];
}
