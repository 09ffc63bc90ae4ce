// The chronicle as a file that stands alone: its styles, fonts and pictures are fetched now, and go inside it.
import { isOutside } from "../../table/save/brought-file.ts";
import { markdownOf } from "../../views/chronicle/markdown.ts";
import type { Published } from "../../views/chronicle/published.ts";
import { NO_PORTRAIT, SYSTEM_PATH } from "../../views/common/labels.ts";
import { draw } from "../applications/templates.ts";
import { bundledPortrait } from "../data/portraits.ts";
import { fetchOwn } from "../files.ts";
import { say } from "../language.ts";

const FONTS = [
  ["Limelight", "limelight", 400, "normal"],
  ["Garamond", "eb-garamond", 500, "normal"],
  ["Garamond", "eb-garamond", 500, "italic"],
] as const;

const MOST_BYTES = 3_000_000;

/** Blank for a file that is on another server, missing or very large. */
async function embedded(path: string): Promise<string> {
  const response = path && !isOutside(path) ? await fetch(foundry.utils.getRoute(path)).catch(() => null) : null;
  const blob = response?.ok ? await response.blob() : null;
  if (!blob || blob.size > MOST_BYTES) return "";
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : "");
    reader.readAsDataURL(blob);
  });
}

async function fontFace([name, file, weight, style]: (typeof FONTS)[number]): Promise<string> {
  const data = await embedded(`${SYSTEM_PATH}/fonts/${file}-latin-${weight}-${style}.woff2`);
  const source = `url("data:font/woff2;base64,${data.split(",").at(-1) ?? ""}")`;
  return data && `@font-face{font-family:"RNVP ${name}";font-weight:${weight};font-style:${style};src:${source}}`;
}

const portraitIn = async (portrait: string): Promise<string> =>
  (await embedded(bundledPortrait(portrait) ?? portrait)) || embedded(NO_PORTRAIT);

export async function downloadChronicle(chronicle: Published, number: number, format: "md" | "html"): Promise<void> {
  const t = say();
  const file = `${t("Chronicle.File", { n: number })}.${format}`;
  if (format === "md") {
    foundry.utils.saveDataToFile(markdownOf(t, chronicle), "text/markdown", file);
    return;
  }
  const [styles, fonts, backdrop, cast] = await Promise.all([
    fetchOwn("styles/export.css").then((response) => response.text()),
    Promise.all(FONTS.map(fontFace)),
    embedded(chronicle.backdrop),
    Promise.all(chronicle.cast.map(async (one) => ({ ...one, portrait: await portraitIn(one.portrait) }))),
  ]);
  const page = await draw("export", { ...chronicle, cast, backdrop, styles: fonts.join("") + styles, lang: t.lang });
  foundry.utils.saveDataToFile(page, "text/html", file);
}
