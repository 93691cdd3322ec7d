/** WCAG's relative luminance of `#rrggbb`. */
function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => {
    const part = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** White where it reaches a contrast of 4.5, and otherwise black, which then does. The shop's colour is never text. */
export const inkOn = (colour: string): string => (1.05 / (luminanceOf(colour) + 0.05) >= 4.5 ? "#ffffff" : "#000000");
