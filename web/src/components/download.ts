/** Milliseconds for which the browser may still want the file. */
const LIFETIME = 60_000;

export function download(content: Uint8Array | Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([Uint8Array.from(content)]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME);
}

/** What the stage's canvas shows. */
export async function canvasPicture(): Promise<Blob> {
  const canvas = document.querySelector("canvas");
  const picture = canvas && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
  if (!picture) {
    throw new Error("there is no picture to save");
  }
  return picture;
}
