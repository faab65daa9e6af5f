// A PNG of what the stage shows, with the player's entries and every mark.

/** A board's longer side is drawn about this many pixels long, with cells within these limits. */
const BOARD_SIDE = 1200;
const SMALLEST_CELL = 24;
const LARGEST_CELL = 120;
const MARGIN = 16;
/** The width of a board's frame in board.css. */
const FRAME = 2;

function styleSheets(): HTMLStyleElement {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const style = document.createElement("style");
  style.textContent = rules.map((rule) => rule.cssText).join("");
  return style;
}

/** A canvas cannot draw elements, but it can draw an SVG that holds them. */
async function paintBoard(cells: Element): Promise<HTMLCanvasElement> {
  const rows = cells.querySelectorAll("[role=row]").length;
  const cols = cells.querySelectorAll("[role=gridcell]").length / rows;
  const cell = Math.min(LARGEST_CELL, Math.max(SMALLEST_CELL, Math.floor(BOARD_SIDE / Math.max(rows, cols))));
  const canvas = document.createElement("canvas");
  canvas.width = cols * cell + 2 * (FRAME + MARGIN);
  canvas.height = rows * cell + 2 * (FRAME + MARGIN);

  const sheet = document.createElement("div");
  sheet.style.cssText = `--cell: ${cell}px; padding: ${MARGIN}px; background: var(--ground)`;
  sheet.append(styleSheets(), cells.cloneNode(true));
  const extent = `width="${canvas.width}" height="${canvas.height}"`;
  const content = `<foreignObject ${extent}>${new XMLSerializer().serializeToString(sheet)}</foreignObject>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${extent}>${content}</svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}

export async function stagePicture(): Promise<Blob> {
  const cells = document.querySelector(".stage .cells");
  const canvas = cells ? await paintBoard(cells) : document.querySelector("canvas");
  const picture = canvas && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
  if (!picture) {
    throw new Error("there is no picture to save");
  }
  return picture;
}
