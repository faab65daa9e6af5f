// A canvas that is panned and zoomed by pointer, wheel, pinch, keys and buttons.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Palette, usePalette } from "./palette";
import { ZoomButtons } from "./ZoomButtons";

/** A canvas whose origin is its middle, in CSS pixels. */
export interface Surface {
  pen: CanvasRenderingContext2D;
  width: number;
  height: number;
  palette: Palette;
  /** Asks for another frame, for a picture that takes several. */
  drawAgain: () => void;
}

interface Props {
  label: string;
  /** It is called when it changes, so it should stay the same for as long as the picture does. */
  draw: (surface: Surface) => void;
  /** Moves the picture by so many pixels, and then enlarges it about a point. */
  onMove: (move: Move) => void;
  onTap: (x: number, y: number) => void;
  /** The pixels that an arrow key moves by. */
  stride: number;
}

export interface Move {
  pan: Point;
  zoom: number;
  about: Point;
}

type Point = [x: number, y: number];

const ARROWS: Record<string, Point> = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOM_KEYS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };
/** A turn of the wheel by this many pixels doubles the scale. */
export const WHEEL_DOUBLING = 200;
/** A press that moves less than this many pixels is a tap. */
const TAP_SLACK = 5;

function middle(points: Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

function spread([first, second]: Point[]): number {
  return first && second ? Math.hypot(first[0] - second[0], first[1] - second[1]) || 1 : 1;
}

function pointOf(event: MouseEvent, canvas: HTMLElement): Point {
  const box = canvas.getBoundingClientRect();
  return [event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2];
}

export function Viewport({ label, draw, onMove, onTap, stride }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointers = useRef(new Map<number, Point>());
  const travelled = useRef(0);
  const [[width, height], setExtent] = useState<Point>([0, 0]);
  const palette = usePalette();
  const [pass, setPass] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      setExtent([entry?.contentRect.width ?? 0, entry?.contentRect.height ?? 0]);
    });
    observer.observe(canvas.current ?? document.body);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d", { alpha: false });
    let request = 0;
    const drawAgain = (): void => {
      request = requestAnimationFrame(() => setPass(pass + 1));
    };
    if (pen && width > 0 && height > 0) {
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, pen.canvas.width / 2, pen.canvas.height / 2);
      pen.fillStyle = palette.ground;
      pen.fillRect(-width / 2 - 1, -height / 2 - 1, width + 2, height + 2);
      draw({ pen, width, height, palette, drawAgain });
    }
    return () => cancelAnimationFrame(request);
  }, [draw, width, height, palette, pass, devicePixelRatio]);

  const follow = (event: PointerEvent, element: HTMLElement): void => {
    if (!pointers.current.has(event.pointerId)) {
      return;
    }
    const before = [...pointers.current.values()];
    const after = [...pointers.current.set(event.pointerId, pointOf(event, element)).values()];
    const from = middle(before);
    const about = middle(after);
    const pan: Point = [about[0] - from[0], about[1] - from[1]];
    travelled.current += Math.hypot(...pan);
    onMove({ pan, zoom: spread(after) / spread(before), about });
  };

  const zoomBy = (zoom: number): void => onMove({ pan: [0, 0], zoom, about: [0, 0] });
  const pressKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const zoom = ZOOM_KEYS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (arrow) {
      onMove({ pan: [arrow[0] * stride, arrow[1] * stride], zoom: 1, about: [0, 0] });
    } else if (zoom) {
      zoomBy(zoom);
    } else if (event.key === "Enter") {
      onTap(0, 0);
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <div class="viewport">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys from a screen reader. */}
      <canvas
        ref={canvas}
        role="application"
        aria-label={`${label}. Arrow keys pan, plus and minus zoom, and Enter picks the middle cell.`}
        tabIndex={0}
        width={Math.round(width * devicePixelRatio)}
        height={Math.round(height * devicePixelRatio)}
        onKeyDown={pressKey}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          pointers.current.set(event.pointerId, pointOf(event, event.currentTarget));
          travelled.current = 0;
        }}
        onPointerMove={(event) => follow(event, event.currentTarget)}
        onLostPointerCapture={(event) => pointers.current.delete(event.pointerId)}
        onClick={(event) => travelled.current < TAP_SLACK && onTap(...pointOf(event, event.currentTarget))}
        onWheel={(event) => {
          event.preventDefault();
          const zoom = 2 ** (-event.deltaY / WHEEL_DOUBLING);
          onMove({ pan: [0, 0], zoom, about: pointOf(event, event.currentTarget) });
        }}
      />
      <ZoomButtons onZoom={zoomBy} />
    </div>
  );
}

/** How far the middle of the view goes, in cells, and the new pixels to a cell. */
export function shiftOf(move: Move, scale: number, least: number, most: number): { shift: Point; scale: number } {
  const next = Math.min(most, Math.max(least, scale * move.zoom));
  const along = (axis: 0 | 1): number => (move.about[axis] - move.pan[axis]) / scale - move.about[axis] / next;
  return { shift: [along(0), along(1)], scale: next };
}
