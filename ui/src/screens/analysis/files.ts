const PNG_PIXELS = 1200;
/** A browser may still be reading a download's address well after the click. */
const ADDRESS_KEPT_MS = 60_000;

export function download(content: Blob, name: string): void {
  const link = document.createElement("a");
  // Without a type of its own, a phone would add ".txt" to the name.
  link.href = URL.createObjectURL(
    new Blob([content], { type: content.type || "application/octet-stream" }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
}

/** A square SVG picture as a PNG, which messengers and word processors take more readily. */
export async function pngOf(address: string): Promise<Blob> {
  const picture = new Image();
  picture.src = address;
  await picture.decode();
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = PNG_PIXELS;
  canvas.getContext("2d")?.drawImage(picture, 0, 0, PNG_PIXELS, PNG_PIXELS);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
