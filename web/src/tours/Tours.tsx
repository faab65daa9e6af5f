import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Action, Button } from "../components/controls";
import { FilmBar, usePlayback } from "../components/film";
import { type Actions, Screen } from "../components/Screen";
import { closeSheet, openSheet } from "../components/Sheet";
import { useArrivals } from "../components/Source";
import { Waiting } from "../components/Waiting";
import * as ask from "../engine/calls";
import { movesOf } from "../engine/local";
import { found } from "../engine/outcome";
import { useAnswer } from "../engine/work";
import { BoardPicture, isDrawable } from "../grid/BoardPicture";
import { Leaps } from "../grid/marks";
import { speaksOfColours, WhyMarks, WhyWords } from "../grid/why";
import { isClosed, requestOf } from "../model/board";
import { type Cell, leapsOf, same } from "../model/cell";
import { boardCommand } from "../model/command";
import { useStateOf } from "../state/useStateOf";
import { BoardOptions } from "./BoardOptions";
import { useFilm } from "./films";
import { NewBoard, READ, ReadBoard, watched } from "./NewBoard";
import { ReasonPicture } from "./ReasonPicture";
import { changeBoard, nameOfBoard, type Setup, store } from "./setup";
import { useEditor } from "./useEditor";
import { useExplorer } from "./useExplorer";
import { AboutCell, Definition, noInWords, Total, verdictOf } from "./words";

const GO_TO = "Go to";
/** The library counts on no more cells. */
const MOST_COUNTED = 2 ** 24;

function commandOf({ board, method, seed, camera }: Setup, isCounting: boolean): string {
  const middle = camera.scale > 0 ? [camera.row, camera.col] : [board.rows / 2, board.cols / 2];
  const lookUp = !isDrawable(board) && `--step-at ${middle.map((line) => Math.floor(line) + 1)}`;
  return isCounting
    ? boardCommand("count", board)
    : boardCommand("tour", board, method !== "auto" && `--method ${method}`, seed > 0 && `--seed ${seed}`, lookUp);
}

function watch(id: string | undefined): void {
  watched.value = id;
}

export function Tours(): JSX.Element {
  const setup = store.value;
  const { board, method, seed } = setup;
  const isSmall = isDrawable(board);
  const [seconds = ask.SECONDS, setSeconds] = useStateOf<number>(board);
  const [isCounting = false, setIsCounting] = useStateOf<boolean>(board);
  const [wantsEdit, setIsEditing] = useStateOf<boolean>(store.id);
  const [asked, setAsked] = useStateOf<Cell>(setup);
  const isEditing = isSmall && wantsEdit === true;
  const editor = useEditor(board);
  useArrivals(READ);

  const request = requestOf(board);
  const search = useAnswer(ask.solve, { request, method, seed, seconds });
  const count = useAnswer(ask.count, isCounting && { request, seconds });
  const { answer } = search;
  const tour = found(answer);
  const why = answer?.status === "impossible" ? answer.why : undefined;
  const moves = useMemo(() => (tour && isSmall ? movesOf(tour) : undefined), [tour, isSmall]);
  const path = moves ?? (answer?.status === "undecided" ? answer.path : []);
  const explorer = useExplorer(setup, isSmall ? undefined : tour);

  const hasOwnFilm = method !== "auto" && method !== "random";
  // Another method stands in for one with nothing to show. The smart one would see a no before its first move.
  const standIn = why ? "naive" : "backtrack";
  const isWatching = isSmall && watched.value === store.id;
  const { film, trace } = useFilm(isWatching && { ...setup, method: hasOwnFilm ? method : standIn });
  const playback = usePlayback(film, () => watch(undefined));
  const frame = playback && film?.frame(playback.index);

  const marks = (): JSX.Element => {
    const [first, last] = [moves?.[0], moves?.at(-1)];
    const index = path.findIndex((cell) => same(cell, asked));
    return (
      <>
        {why && <WhyMarks why={why} board={board} />}
        {isClosed(board) && first && last && <Leaps leaps={[[last, first]]} kind="dashed" board={board} />}
        {index >= 0 && (
          <Leaps leaps={leapsOf(path.slice(Math.max(0, index - 1), index + 2))} kind="strong" board={board} />
        )}
      </>
    );
  };
  const look = { onPick: (cell: Cell) => setAsked(same(cell, asked) ? undefined : cell) };
  const small = (
    <BoardPicture
      board={board}
      path={frame?.path ?? path}
      selected={isEditing ? editor.selected : asked}
      isEditing={isEditing}
      isChequered={speaksOfColours(why)}
      hasRulers={board.lattice !== "hex" || why !== undefined}
      {...(isEditing ? editor.gestures : look)}
    >
      {frame?.marks ?? marks()}
    </BoardPicture>
  );

  const mainAction = (): Action => {
    if (explorer) {
      return { label: "Go to a step", onPress: () => openSheet(GO_TO) };
    }
    if (isSmall && hasOwnFilm) {
      return { label: "Watch it work", onPress: () => watch(store.id) };
    }
    if (why?.closedOnly || (why && board.symmetry)) {
      const relaxed = board.symmetry ? { symmetry: undefined, closed: true } : { closed: false };
      return {
        label: board.symmetry ? "Try without symmetry" : "Try without the loop",
        onPress: () => changeBoard(relaxed),
      };
    }
    if (answer && !tour) {
      return { label: "Another board", onPress: () => openSheet("New") };
    }
    return { label: "Another tour", onPress: () => store.set({ seed: seed + 1 }) };
  };
  const counter = { label: "Count tours", isPressed: isCounting, onPress: () => setIsCounting(!isCounting) };
  const canCount = !isEditing && board.rows * board.cols <= MOST_COUNTED;
  const watchSearch = (): void => {
    setIsEditing(false);
    watch(store.id);
    closeSheet();
  };
  // A board with no tour has nothing to count.
  const second =
    why && isSmall && !hasOwnFilm && !isEditing && !isCounting
      ? { label: "Watch search", onPress: watchSearch }
      : { ...counter, isOff: !canCount };
  const edit = { label: "Edit", isPressed: isEditing, onPress: () => setIsEditing(!isEditing) };
  const whole = { label: "Whole board", isOff: !explorer, onPress: () => explorer?.showAll() };
  const actions: Actions = playback?.actions ?? {
    others: [isSmall ? edit : whole, second],
    main: isEditing ? { label: "Done", onPress: () => setIsEditing(false) } : mainAction(),
  };

  const waitLonger = (): void => setSeconds(10 * seconds);
  const findings = (
    <>
      <Waiting asked={count} label="Counting" onWaitLonger={waitLonger} />
      <Total board={board} count={count.answer} />
      <Waiting asked={search} label="Searching" onWaitLonger={waitLonger} />
      <Waiting asked={trace} label="Running the method" />
      {asked && !why && <AboutCell cell={asked} path={path} onStart={() => changeBoard({ start: asked })} />}
      {why && <WhyWords why={why} verdict={noInWords(board)} />}
      {explorer?.readout}
      {moves && !asked && !isCounting && <Definition board={board} />}
    </>
  );
  const isHopeless = why && trace.answer?.ending === "cut-short" && playback?.index === playback?.last;
  const remark = isHopeless ? " It can never succeed on this board. Stop watching to see why." : "";
  const message = isEditing ? editor.tools : findings;

  return (
    <Screen
      store={store}
      title={nameOfBoard(board)}
      status={verdictOf(board, search)}
      stage={isSmall ? small : (explorer?.stage ?? (why && <ReasonPicture board={board} />))}
      aspect={isSmall ? board.rows / board.cols : 1}
      actions={actions}
      sheets={{ New: <NewBoard />, [READ]: <ReadBoard />, [GO_TO]: explorer?.lookUps }}
      options={
        <>
          {isSmall && <Button label="Watch a computer search" onPress={watchSearch} />}
          <BoardOptions setup={setup} />
        </>
      }
      command={commandOf(setup, isCounting)}
    >
      {playback && frame ? <FilmBar playback={playback} caption={frame.caption + remark} /> : message}
    </Screen>
  );
}
