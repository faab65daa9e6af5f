// What the pictures of tours and of spirals share.

import type { Size } from "../model/cell";

const scratch = new OffscreenCanvas(1, 1);

/** Draws an image with one pixel to a unit of the pen, without smoothing. */
export function paintPixels(pen: CanvasRenderingContext2D, pixels: Uint32Array<ArrayBuffer>, size: Size): void {
  scratch.width = size.cols;
  scratch.height = size.rows;
  scratch.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), size.cols), 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(scratch, 0, 0);
}

/** The width of a digit, as a share of the font's size. */
export const DIGIT_WIDTH = 0.62;

export function setLettering(pen: CanvasRenderingContext2D, size: number): void {
  pen.font = `${Math.floor(size)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}
