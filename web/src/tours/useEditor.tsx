// The tools for drawing on a board.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, NumberField, Segments } from "../components/controls";
import { neighboursOn } from "../engine/local";
import type { Board } from "../model/board";
import { type Cell, includes, same, toggled } from "../model/cell";
import { tell } from "../state/notice";
import { cleared, marked, TOOLS, type Tool } from "./edits";
import { changeBoard, store } from "./setup";
import type { Editor } from "./TourBoard";

const ADVICE: Record<Tool, string> = {
  hole: "Tap or drag to make holes, which the piece leaps over.",
  wall: "Tap two cells that are a leap apart to forbid that leap.",
  start: "Tap the cell where the tour must start.",
  end: "Tap the cell where the tour must end.",
  step: "Tap the cell that must have this step.",
  via: "Tap cells that must be reached in that order.",
};

function toggleWall(from: Cell, to: Cell): boolean {
  const { board } = store.value;
  const isLeap = includes(neighboursOn({ ...board, walls: [] })(from), to);
  return isLeap && changeBoard({ walls: toggled(board.walls, [from, to]) });
}

/** A stroke makes all its cells as its first becomes: holes, or free. */
function spreadHole(from: Cell, to: Cell, isFirstMove: boolean): boolean {
  const { board } = store.value;
  const begun = isFirstMove ? marked(board, "hole", from, 0) : board;
  const isAlike = includes(begun.holes, from) === includes(begun.holes, to);
  return store.set({ board: isAlike ? begun : marked(begun, "hole", to, 0) }, isFirstMove ? "edit" : "amendment");
}

export function useEditor(board: Board): { editor: Editor; tools: JSX.Element } {
  const [tool, setTool] = useState<Tool>("hole");
  const [step, setStep] = useState(1);
  const [selected, setSelected] = useState<Cell>();

  const pick = (cell: Cell): void => {
    if (tool !== "wall") {
      const next = marked(board, tool, cell, step);
      if (changeBoard(next) && next.steps.length > board.steps.length) {
        setStep(step + 1);
      }
      return;
    }
    if (selected && !same(selected, cell) && !toggleWall(selected, cell)) {
      tell("A wall stands between two cells that are a leap apart.");
    }
    setSelected(selected ? undefined : cell);
  };
  const drags: Partial<Record<Tool, Editor["onDrag"]>> = { hole: spreadHole, wall: toggleWall };

  return {
    editor: { selected: tool === "wall" ? selected : undefined, onPick: pick, onDrag: drags[tool] },
    tools: (
      <section class="card" aria-label="Drawing">
        <Segments label="Draw" value={tool} choices={TOOLS} onChange={setTool} />
        <p class="quiet">{ADVICE[tool]} Do it again to take the mark away.</p>
        <div class="row">
          {tool === "step" && (
            <NumberField label="Step" value={step} most={board.rows * board.cols} onChange={setStep} />
          )}
          <Button label="Clear all marks" onPress={() => changeBoard(cleared(board))} />
        </div>
      </section>
    ),
  };
}
