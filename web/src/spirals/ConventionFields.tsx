import type { JSX } from "preact";
import { Segments, Select } from "../components/controls";
import { NumberField } from "../components/fields";
import { cameraOn, LARGEST_FROM, ORIGIN, type Scene, SHAPES, store } from "./scene";

const SQUARE_MOVES: Record<string, string> = { right: "Right", up: "Up", left: "Left", down: "Down" };
const HEX_MOVES: Record<string, string> = {
  right: "Right",
  "up-right": "Up right",
  "up-left": "Up left",
  left: "Left",
  "down-left": "Down left",
  "down-right": "Down right",
};

const TURNS = { left: "Left", right: "Right" };

export function ConventionFields({ scene }: { scene: Scene }): JSX.Element {
  const { shape, first, turn, from } = scene.convention;
  const change = (changes: Partial<Scene["convention"]>): void => {
    const convention = { ...scene.convention, ...changes };
    const leaper = convention.shape === "hex" ? undefined : scene.leaper;
    store.set({ convention, leaper, selected: ORIGIN, camera: cameraOn(ORIGIN) });
  };

  return (
    <>
      <Segments label="Shape" value={shape} choices={SHAPES} onChange={(shape) => change({ shape, first: "right" })} />
      <div class="row">
        <Select
          label="First move"
          value={first}
          choices={shape === "hex" ? HEX_MOVES : SQUARE_MOVES}
          onChange={(first) => change({ first })}
        />
        <Select label="Turn" value={turn} choices={TURNS} onChange={(turn) => change({ turn })} />
        <NumberField
          label="From"
          value={from}
          least={-LARGEST_FROM}
          most={LARGEST_FROM}
          onChange={(from) => change({ from })}
        />
      </div>
    </>
  );
}
