import type { JSX } from "preact";
import { Button, NumberField, Segments } from "../components/controls";
import { titlesOf } from "../model/tables";
import { KINDS, LEVELS, type Order, SIDES, todaysSeed } from "./puzzle";

/** It is above every date, so it is never taken for a day's puzzle. */
function randomSeed(): number {
  return 1e9 + Math.floor(1e9 * Math.random());
}

export function Chooser({ order, onOrder }: { order: Order; onOrder: (order: Order) => void }): JSX.Element {
  const { kind, level, side } = order;
  return (
    <section class="card" aria-label="Another puzzle">
      <Segments
        label="Kind"
        value={kind}
        choices={titlesOf(KINDS)}
        onChange={(kind) => onOrder({ ...order, kind, side: KINDS[kind].side })}
      />
      <Segments label="Level" value={level} choices={LEVELS} onChange={(level) => onOrder({ ...order, level })} />
      <div class="row">
        <NumberField label="Size" value={side} {...SIDES} onChange={(side) => onOrder({ ...order, side })} />
        <Button label="Today’s" onPress={() => onOrder({ ...order, seed: todaysSeed() })} />
        <Button label="New puzzle" isMain onPress={() => onOrder({ ...order, seed: randomSeed() })} />
      </div>
    </section>
  );
}
