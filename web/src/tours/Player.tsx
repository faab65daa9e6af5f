import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { useTicker } from "../components/useTicker";

/** A film takes about this many milliseconds, within these limits for a frame. */
const RUNNING_TIME = 12_000;
const SHORTEST_FRAME = 30;
const LONGEST_FRAME = 500;

interface Props {
  index: number;
  last: number;
  caption: string;
  onSeek: (index: number) => void;
}

export function Player({ index, last, caption, onSeek }: Props): JSX.Element {
  const [wantsPlay, setWantsPlay] = useState(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const isPlaying = wantsPlay && index < last;
  const delay = Math.min(LONGEST_FRAME, Math.max(SHORTEST_FRAME, RUNNING_TIME / last));
  useTicker(isPlaying && delay, () => onSeek(index + 1));

  const pauseAt = (next: number): void => {
    setWantsPlay(false);
    onSeek(next);
  };
  const play = (): void => {
    setWantsPlay(true);
    onSeek(index < last ? index : 0);
  };

  return (
    <section class="card" aria-label="The method at work">
      <p>{caption}</p>
      <input
        type="range"
        aria-label="Frame"
        aria-valuetext={caption}
        max={last}
        value={index}
        onInput={(event) => pauseAt(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button label={isPlaying ? "Pause" : "Play"} isMain onPress={isPlaying ? () => pauseAt(index) : play} />
        <Button label="Back" isOff={index === 0} onPress={() => pauseAt(index - 1)} />
        <Button label="Forward" isOff={index === last} onPress={() => pauseAt(index + 1)} />
      </div>
    </section>
  );
}
