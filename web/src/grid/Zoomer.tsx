// Fits a board into its place, and lets one with small cells be zoomed. A swipe then scrolls, as anywhere.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { WHEEL_DOUBLING } from "../components/Viewport";
import { ZoomButtons } from "../components/ZoomButtons";
import type { Spot } from "../model/tiling";

/** Pixels to a cell. Below the first a finger needs to zoom, and no board gets more than the second. */
const COMFORTABLE = 24;
const LARGEST = 88;
/** Pixels for the buttons, beside the board or below it. */
const STRIP = 44;
/** A press of the mouse that moves further than this many pixels is no click. */
const CLICK_SLACK = 5;

interface Props {
  /** The board's width and height in cells, and the pixels that it needs besides. */
  extent: Spot;
  border: number;
  /** It is small on purpose, and gets no buttons. */
  isFixed?: boolean;
  children: (cell: number) => ComponentChildren;
}

function pinchOf({ touches: [one, other] }: TouchEvent): { middle: Spot; spread: number } | undefined {
  if (!one || !other) {
    return undefined;
  }
  const middle: Spot = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
  return { middle, spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1 };
}

export function Zoomer({ extent: [wide, high], border, isFixed, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const [[width, height], setRoom] = useState<Spot>([0, 0]);
  const [zoom, setZoom] = useState(1);
  /** A point of the board, as shares of its sides, and where on the screen it is to stay. */
  const anchor = useRef<{ shares: Spot; at: Spot } | undefined>(undefined);
  const pinch = useRef<ReturnType<typeof pinchOf>>(undefined);
  const travelled = useRef(0);

  useLayoutEffect(() => {
    const measure = (): void => setRoom([frame.current?.clientWidth ?? 0, frame.current?.clientHeight ?? 0]);
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current ?? document.body);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => setZoom(1), [wide, high]);

  const fitting = (across: number, down: number): number =>
    Math.max(1, Math.min(LARGEST, (across - border) / wide, (down - border) / high));
  const canZoom = !isFixed && width > 0 && fitting(width, height) < COMFORTABLE;
  const [beside, below] = [fitting(width - STRIP, height), fitting(width, height - STRIP)];
  const fit = canZoom ? Math.max(beside, below) : fitting(width, height);
  // Whole pixels keep the lines even, where they can be spared.
  const cell = fit > 12 ? Math.floor(fit) * (canZoom ? zoom : 1) : fit * zoom;

  const boardBox = (): DOMRect => scroller.current?.firstElementChild?.getBoundingClientRect() ?? new DOMRect();
  const zoomBy = (factor: number, about?: Spot): void => {
    const [view, board] = [scroller.current?.getBoundingClientRect() ?? new DOMRect(), boardBox()];
    const at = about ?? [view.x + view.width / 2, view.y + view.height / 2];
    anchor.current = { shares: [(at[0] - board.x) / board.width, (at[1] - board.y) / board.height], at };
    setZoom((last) => Math.min(Math.max(1, (2 * COMFORTABLE) / fit), Math.max(1, last * factor)));
  };
  useLayoutEffect(() => {
    if (anchor.current) {
      const [{ shares, at }, board] = [anchor.current, boardBox()];
      scroller.current?.scrollBy(board.x + shares[0] * board.width - at[0], board.y + shares[1] * board.height - at[1]);
      anchor.current = undefined;
    }
  }, [zoom]);

  const followFingers = (event: TouchEvent): void => {
    const [before, now] = [pinch.current, canZoom ? pinchOf(event) : undefined];
    pinch.current = now;
    if (now && event.cancelable) {
      event.preventDefault();
    }
    if (before && now) {
      scroller.current?.scrollBy(before.middle[0] - now.middle[0], before.middle[1] - now.middle[1]);
      zoomBy(now.spread / before.spread, now.middle);
    }
  };
  const followMouse = (event: PointerEvent): void => {
    // A stroke on the board keeps its moves from coming here.
    if (event.pointerType === "mouse" && event.buttons === 1 && zoom > 1) {
      travelled.current += Math.hypot(event.movementX, event.movementY);
      scroller.current?.scrollBy(-event.movementX, -event.movementY);
    }
  };
  const turnWheel = (event: WheelEvent): void => {
    // In a lesson the wheel scrolls the text.
    if (canZoom && (event.ctrlKey || frame.current?.closest(".stage"))) {
      event.preventDefault();
      zoomBy(2 ** (-event.deltaY / WHEEL_DOUBLING), [event.clientX, event.clientY]);
    }
  };

  return (
    <div ref={frame} class={beside >= below ? "zoomer" : "zoomer tall"}>
      <div
        ref={scroller}
        class={canZoom ? "scroller zoomable" : "scroller"}
        onTouchStart={followFingers}
        onTouchMove={followFingers}
        onWheel={turnWheel}
        onPointerDown={() => {
          travelled.current = 0;
        }}
        onPointerMove={followMouse}
        onClickCapture={(event) => travelled.current > CLICK_SLACK && event.stopPropagation()}
      >
        {children(cell)}
      </div>
      {canZoom && <ZoomButtons onZoom={zoomBy} />}
    </div>
  );
}
