// A player's own puzzle, while its clues are entered and checked.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Action, Button } from "../components/controls";
import { Waiting } from "../components/Waiting";
import type { Grade } from "../engine/calls";
import * as ask from "../engine/calls";
import { neighboursOn } from "../engine/local";
import { found } from "../engine/outcome";
import { useAnswer } from "../engine/work";
import { Grid, type Look } from "../grid/Grid";
import { WallsAndJoins, wallsAndJoinsInWords } from "../grid/marks";
import { speaksOfColours, WhyMarks, WhyWords } from "../grid/why";
import { type Board, requestOf, waypointsOf } from "../model/board";
import { type Cell, includes, nameOf, same, stepsOf, toggled } from "../model/cell";
import type { Change } from "../state/store";
import { useStateOf } from "../state/useStateOf";
import { slipIn, withHoleToggled, withWaypointToggled } from "./clues";
import { Keypad } from "./Keypad";
import type { KindName } from "./kinds";
import { stepAt } from "./numbers";
import { store } from "./store";
import { useTyping } from "./useTyping";
import type { Frame } from "./view";

const MEANINGS = {
  wall: "A wall is a heavy line that the path cannot cross. Skip this if your puzzle has none.",
  diamond: "A diamond joins two cells that follow each other.",
};

function Verdict({ grade }: { grade: Grade }): JSX.Element {
  if ("level" in grade) {
    return (
      <p>
        <strong>It has exactly one solution.</strong> Its level is{" "}
        {grade.level === "beyond" ? "beyond expert, so hints may not get you all the way" : grade.level}.
      </p>
    );
  }
  return (
    <p>
      <strong>It has more than one solution.</strong> The cell with a ring could be number {grade.steps[0]} of the path,
      or number {grade.steps[1]}. If you have copied every clue, the puzzle is at fault; add a clue to settle it.
    </p>
  );
}

export function Entering({ kind, board, frame }: { kind: KindName; board: Board; frame: Frame }): JSX.Element {
  const isZip = kind === "zip";
  /** What lies between two cells in this kind. */
  const between = board.lattice === "hex" && !isZip ? "joins" : "walls";
  const noun = between === "joins" ? "diamond" : "wall";
  const [isBetween = false, setIsBetween] = useStateOf<boolean>(store.id);
  const [selected, setSelected] = useStateOf<Cell>(store.id);
  const [isChecking = false, setIsChecking] = useStateOf<boolean>(board);
  const typing = useTyping(board.rows * board.cols);

  const slip = slipIn(board, isZip);
  const check = useAnswer(ask.grade, isChecking && !slip && { request: requestOf(board), seconds: ask.SECONDS });
  const grade = found(check.answer);
  const why = check.answer?.status === "impossible" ? check.answer.why : undefined;
  const neighbours = useMemo(() => neighboursOn({ ...board, steps: [], walls: [] }), [board.holes]);

  const change = (changes: Partial<Board>, how?: Change): boolean =>
    store.set({ board: { ...(store.value.board ?? board), ...changes } }, how);
  const toggleBetween = (from: Cell, to: Cell): boolean =>
    includes(neighbours(from), to) && change({ [between]: toggled(store.value.board?.[between] ?? [], [from, to]) });
  const press = (cell: Cell | undefined, key: string): boolean => {
    const edit = cell && !isZip && !includes(board.holes, cell) ? typing.press(board.steps, cell, key) : undefined;
    edit && change({ steps: edit[0] }, edit[1]);
    return edit !== undefined;
  };
  const pick = (cell: Cell): void => {
    typing.finish();
    setIsChecking(false);
    if (isBetween) {
      setSelected(same(selected, cell) || (selected && toggleBetween(selected, cell)) ? undefined : cell);
    } else if (isZip && !includes(board.holes, cell)) {
      change(withWaypointToggled(board, cell));
    } else {
      setSelected(cell);
    }
  };

  const numbers = stepsOf(isZip ? waypointsOf(board) : []);
  const wallsOf = wallsAndJoinsInWords(board);
  const look = (cell: Cell): Look => {
    const text = numbers.get(nameOf(cell)) ?? stepAt(board.steps, cell);
    const isHole = includes(board.holes, cell);
    const isDoubtful = grade !== undefined && "cell" in grade && same(grade.cell, cell);
    return {
      text,
      styles: [
        isHole && "hole",
        text !== undefined && (isZip ? "solid" : "clue round bold"),
        same(cell, selected) && !isChecking && "selected",
        isDoubtful && "framed",
      ],
      says: [isHole ? "hole" : `${text ?? "empty"}`, isDoubtful && "in doubt", ...wallsOf(cell)],
    };
  };
  // The corners that a hexagon leaves of its rows and columns are no holes to look at.
  const isCorner = ([row, col]: Cell): boolean => Math.abs(row + col - board.rows - 1) > board.rows / 2;
  const shape = { ...board, holes: board.lattice === "hex" ? board.holes.filter(isCorner) : [] };

  const message = (): JSX.Element => {
    if (isChecking) {
      return (
        <>
          {slip && <p class="fault">{slip}</p>}
          <Waiting asked={check} label="Checking" />
          {grade && <Verdict grade={grade} />}
          {why && (
            <p>
              <strong>It has no solution.</strong> Is a clue copied wrongly?
            </p>
          )}
          {why && <WhyWords why={why} />}
        </>
      );
    }
    if (isBetween) {
      return <p>{MEANINGS[noun]} Tap the two cells that it lies between. Do it again to take it away.</p>;
    }
    if (isZip || !selected) {
      return (
        <p>
          {isZip
            ? "Tap the numbered cells in their order, from 1. Tap one again to take it away."
            : "Tap a cell where your puzzle has a number, and type that. A cell can also be made a hole, which the chain leaves out."}
        </p>
      );
    }
    return (
      <Keypad onKey={(key) => press(selected, key)}>
        <Button
          label="Hole"
          isPressed={includes(board.holes, selected)}
          onPress={() => change(withHoleToggled(board, selected))}
        />
      </Keypad>
    );
  };

  const switchTool = (): void => {
    setIsBetween(!isBetween);
    setSelected(undefined);
    setIsChecking(false);
  };
  const level = grade && "level" in grade ? grade.level : undefined;
  const main: Action = level
    ? { label: "Play it", onPress: () => store.set({ own: { kind, level } }) }
    : { label: "Check it", isOff: isChecking, onPress: () => setIsChecking(true) };
  return frame({
    stage: (
      <Grid
        shape={shape}
        label="The clues"
        look={look}
        isChequered={speaksOfColours(why)}
        hasRulers={why !== undefined}
        onPick={pick}
        onStroke={isBetween ? () => toggleBetween : undefined}
        onKey={press}
      >
        {why && <WhyMarks why={why} board={board} />}
        <WallsAndJoins board={board} />
      </Grid>
    ),
    actions: { others: [{ label: isBetween ? "Add numbers" : `Add ${noun}s`, onPress: switchTool }], main },
    message: message(),
  });
}
