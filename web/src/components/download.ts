/** Milliseconds for which the browser may still want the file. */
const LIFETIME = 60_000;

export function download(content: Uint8Array | Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([Uint8Array.from(content)]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME);
}
