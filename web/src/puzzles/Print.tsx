import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, NumberField, Select } from "../components/controls";
import { download } from "../components/download";
import { Progress } from "../components/Progress";
import { files, type Options } from "../engine/client";
import { useJob } from "../engine/work";
import { type Board, requestOf } from "../model/board";
import { make, type Order } from "./puzzle";

const MOST_PUZZLES = 200;

export function Print({ order, board }: { order: Order; board: Board }): JSX.Element {
  const [count, setCount] = useState(12);
  const [paper, setPaper] = useState<"a4" | "letter">("a4");
  const job = useJob();

  const print = (boardsOf: (options: Options) => Promise<Board[]>): void =>
    job.start(async (options) => {
      const booklet = { requests: (await boardsOf(options)).map(requestOf), level: order.level, paper };
      download(await files.ask("booklet", booklet, options), `${order.kind}.pdf`);
    });

  return (
    <details>
      <summary>Print</summary>
      <div class="row">
        <Select label="Paper" value={paper} choices={{ a4: "A4", letter: "Letter" }} onChange={setPaper} />
        <NumberField label="Puzzles in a booklet" value={count} most={MOST_PUZZLES} onChange={setCount} />
      </div>
      <div class="row">
        <Button label="This one as PDF" onPress={() => print(async () => [board])} />
        <Button label="A booklet as PDF" onPress={() => print((options) => make(order, count, options))} />
      </div>
      <Progress work={job} label="Making puzzles" />
    </details>
  );
}
