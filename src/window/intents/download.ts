// The chronicle as a file that stands alone: its styles, fonts and pictures are fetched now, and go inside it.
import { isOutside } from "../../table/save/brought-file.ts";
import { markdownOf } from "../../views/chronicle/markdown.ts";
import type { Published } from "../../views/chronicle/published.ts";
import { NO_PORTRAIT, SYSTEM_PATH } from "../../views/common/labels.ts";
import { bundledPortrait } from "../../views/common/portraits.ts";
import type { Assets, Host } from "../host.ts";
import { isOwnPicture } from "../../story/bounds.ts";

const FONTS = [
  ["Limelight", "limelight", 400, "normal"],
  ["Garamond", "eb-garamond", 500, "normal"],
  ["Garamond", "eb-garamond", 500, "italic"],
] as const;

const MOST_BYTES = 3_000_000;

/** Blank for a file that is on another server, missing, very large, or not served as this type. */
async function embedded(assets: Assets, path: string, type = "image/"): Promise<string> {
  const response = path && !isOutside(path) ? await fetch(assets.address(path)).catch(() => null) : null;
  const blob = response?.ok ? await response.blob() : null;
  if (!blob?.type.startsWith(type) || blob.size > MOST_BYTES) return "";
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : "");
    reader.readAsDataURL(blob);
  });
}

async function fontFace(assets: Assets, [name, file, weight, style]: (typeof FONTS)[number]): Promise<string> {
  // The fonts are the system's own, and servers disagree on their type.
  const data = await embedded(assets, `${SYSTEM_PATH}/fonts/${file}-latin-${weight}-${style}.woff2`, "");
  const source = `url("data:font/woff2;base64,${data.split(",").at(-1) ?? ""}")`;
  return data && `@font-face{font-family:"RNVP ${name}";font-weight:${weight};font-style:${style};src:${source}}`;
}

const portraitIn = async (assets: Assets, portrait: string): Promise<string> =>
  isOwnPicture(portrait)
    ? portrait
    : (await embedded(assets, bundledPortrait(portrait) ?? portrait)) || embedded(assets, NO_PORTRAIT);

export async function downloadChronicle(
  { language: { t }, assets, templates, frame }: Host,
  chronicle: Published,
  file: string,
  format: "md" | "html",
): Promise<void> {
  if (format === "md") {
    frame.download(file, "text/markdown", markdownOf(t, chronicle));
    return;
  }
  const pictured = <One extends { portrait: string }>(all: One[]): Promise<One[]> =>
    Promise.all(all.map(async (one) => ({ ...one, portrait: await portraitIn(assets, one.portrait) })));
  const [styles, fonts, backdrop, cast, lives] = await Promise.all([
    fetch(assets.address(`${SYSTEM_PATH}/styles/export.css`)).then((response) => response.text()),
    Promise.all(FONTS.map((font) => fontFace(assets, font))),
    embedded(assets, chronicle.backdrop),
    pictured(chronicle.cast),
    pictured(chronicle.lives),
  ]);
  const page = { ...chronicle, cast, lives, backdrop, styles: fonts.join("") + styles, lang: t.lang };
  frame.download(file, "text/html", templates.draw("export", page) ?? "");
}
