export interface Photo {
  base64: string;
  /** A canvas, since a page's content security policy may allow no `blob:` or `data:` image. */
  preview: HTMLCanvasElement;
}

const PIXELS = { sent: 1600, preview: 440 };

function drawn(image: ImageBitmap, longestSide: number): HTMLCanvasElement {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser cannot draw");
  // A JPEG has no transparency.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Drawing it again makes a phone's photo small, and leaves out where it was taken. Throws if it is no picture. */
export async function preparePhoto(file: File): Promise<Photo> {
  const image = await createImageBitmap(file);
  const [, base64 = ""] = drawn(image, PIXELS.sent).toDataURL("image/jpeg", 0.85).split(",");
  const preview = drawn(image, PIXELS.preview);
  image.close();
  return { base64, preview };
}
