import { fetchFile } from "../../api";

const PNG_PIXELS = 1200;

/** A square SVG picture of the API as a PNG, which messengers and word processors take more readily. */
export async function pngOf(address: string): Promise<Blob> {
  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(await (await fetchFile(address)).text())}`;
  await picture.decode();
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = PNG_PIXELS;
  canvas.getContext("2d")?.drawImage(picture, 0, 0, PNG_PIXELS, PNG_PIXELS);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
