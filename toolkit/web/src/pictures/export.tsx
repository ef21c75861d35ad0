// A drawing as a file for a paper: on white, whatever the page looks like.
import { render } from "preact";
import { type Draw, font, palettes } from "./drawing";

const width = 860;
const sharpness = 2;

export function svgOf(draw: Draw): Blob {
  const drawing = draw(width, palettes.light);
  const holder = document.createElement("div");
  render(
    <svg
      width={drawing.width}
      height={drawing.height}
      viewBox={[0, 0, drawing.width, drawing.height].join(" ")}
      {...font}
    >
      <rect width="100%" height="100%" fill={palettes.light.paper} />
      {drawing.body}
    </svg>,
    holder,
  );
  return new Blob([new XMLSerializer().serializeToString(holder.children[0])], { type: "image/svg+xml" });
}

export async function pngOf(draw: Draw): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(draw));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * sharpness, image.height * sharpness);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
