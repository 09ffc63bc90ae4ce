// How a playset dresses the table.
import type { Playset } from "../../story/playset.ts";

export const STANDARD_COLOURS = { accent: "#e6c477", felt: "#17594a" };

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The accent is read on the dark of the room, and light text is read on the felt. */
export const isLegible = (part: "accent" | "felt", colour: string): boolean =>
  part === "accent" ? luminance(colour) >= 0.3 : luminance(colour) <= 0.12;

/** A stylesheet would look for a relative path beside itself, and a quote in it would end the address. */
function cssUrl(path: string, page: string): string {
  if (!path || !URL.canParse(path, page)) return "";
  return `url("${new URL(path, page).href.replace(/["\\\s]/g, encodeURIComponent)}")`;
}

/** The table's `style` attribute. `page` is the address of the page. */
export function lookOf(
  playset: Pick<Playset, "accent" | "felt" | "backdrop"> | null | undefined,
  page: string,
): string {
  if (!playset) return "";
  const colour = (part: "accent" | "felt"): string => (isLegible(part, playset[part]) ? playset[part] : "");
  return Object.entries({ accent: colour("accent"), felt: colour("felt"), backdrop: cssUrl(playset.backdrop, page) })
    .flatMap(([name, value]) => (value ? `--rnvp-${name}: ${value}` : []))
    .join("; ");
}
