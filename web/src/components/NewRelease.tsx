import { registerSW } from "virtual:pwa-register";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls";

/** Fetches the rest of the page for use offline, and offers a new release. A reload unasked would end running work. */
export function NewRelease(): JSX.Element | null {
  const [isReady, setIsReady] = useState(false);
  useEffect(() => void registerSW({ immediate: true, onNeedReload: () => setIsReady(true) }), []);
  return isReady ? <Button label="Load the new release" isMain onPress={() => location.reload()} /> : null;
}
