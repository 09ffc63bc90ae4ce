import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { type Figure, readFigures } from "./figures.ts";
import { ROOT } from "./paths.ts";

const IVORY = "#fbf5e6";
const GOLD = "#e4c272";
const BRASS = "#b08d3f";
const GREEN = "#0f3b30";
const SUIT_INK = { S: "#16181a", H: "#b11f2b", C: "#16181a", D: "#b11f2b" };

/** Centre lines in a box 20 wide and 26 high. An SVG shown as an image cannot use the page's fonts. */
const INDEX = {
  A: "M0 27 9 0h2l9 27M4 18.5h12",
  2: "M1 5C5-3 17-1 17 7c0 7-13 11-15 19h17",
  3: "M1 3C6-2 16-1 16 6c0 5-5 6.5-9 6.5 6 0 10 2 10 6.5C17 27 5 28 1 22",
  4: "M14 28V0h-1L1 18v1h19",
  5: "M17 0H4L2.5 12C9 8 17 11 17 18 17 27 5 28 1 22",
  6: "M16 2C8-3 1 2 1 14c0 8 3 12 8.5 12S17 22 17 18c0-9-13-10-16-1",
  7: "M0 0h17v1Q8 13 7 28",
  8: "M9 12C-1 12 0 0 9 0s10 12 0 12C-2 12-2 26 9 26s11-14 0-14Z",
  9: "M2 24c8 5 15 0 15-12 0-8-3-12-8.5-12S1 4 1 8c0 9 13 10 16 1",
  10: "M-3 5 2 0h1v28M18 0c-8.5 0-8.5 26 0 26s8.5-26 0-26Z",
  J: "M15-2v20C15 28 3 28 1 20",
  Q: "M10 0C-3 0-3 26 10 26S23 0 10 0ZM11 17l10 12",
  K: "M2-2v30M18-1 2 16m6-6 11 17",
  V: "M0-1 9 26h2l9-27",
  D: "M2 0h5c16 0 16 26 0 26H2Z",
  R: "M2 28V0h7c11 0 11 14 0 14H2m7 0 9 13",
};
type Index = keyof typeof INDEX;

type Point = readonly [x: number, y: number];
const pair = (y: number): Point[] => [
  [37, y],
  [63, y],
];
const SIX = [...pair(34), ...pair(70), ...pair(106)];
const EIGHT = [...pair(28), ...pair(56), ...pair(84), ...pair(112)];
/** Where each number's pips are centred, on a card 100 wide and 140 high. */
const PIPS: [Index, Point[]][] = [
  [
    2,
    [
      [50, 38],
      [50, 102],
    ],
  ],
  [
    3,
    [
      [50, 34],
      [50, 70],
      [50, 106],
    ],
  ],
  [4, [...pair(38), ...pair(102)]],
  [5, [...pair(36), [50, 70], ...pair(104)]],
  [6, SIX],
  [7, [...SIX, [50, 52]]],
  [8, [...SIX, [50, 52], [50, 88]]],
  [9, [...EIGHT, [50, 70]]],
  [10, [...EIGHT, [50, 42], [50, 98]]],
];
/** A figure's frame steps round the two indices. */
const FRAME = "M27 11H88V89H73V129H12V51H27Z";
const TURNED = 'transform="rotate(180 50 70)"';
const COURTS = {
  en: { J: "J", Q: "Q", K: "K" },
  fr: { J: "V", Q: "D", K: "R" },
} as const;

function svg(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350" viewBox="0 0 100 140">${body}</svg>\n`;
}

function pip([x, y]: Point, size: number): string {
  const turn = y > 70 ? " rotate(180)" : "";
  return `<use href="#sign" transform="translate(${x} ${y})${turn} scale(${size / 100})"/>`;
}

/** The index and a small sign stay in the left quarter, so that they show in a fanned hand. */
function face(index: Index, sign: string, ink: string, middle: string): string {
  const place = index === 10 ? "translate(7.5 8) scale(.66 .84)" : "translate(6.5 8) scale(.84)";
  return svg(
    `<defs><path id="sign" transform="translate(-50 -50)" d="${sign}" fill="${ink}"/></defs>` +
      `<rect x=".3" y=".3" width="99.4" height="139.4" rx="7" fill="${IVORY}" stroke="#b9ad90" stroke-width=".6"/>${middle}` +
      `<g id="index"><path transform="${place}" d="${INDEX[index]}" fill="none" stroke="${ink}" stroke-width="4.8" stroke-linejoin="round"/>` +
      `${pip([14.5, 41.5], 14)}</g><use href="#index" ${TURNED}/>`,
  );
}

const ACE =
  `<g fill="none" stroke="${BRASS}"><path d="M50 20 88 70 50 120 12 70Z" stroke-width=".9"/>` +
  `<path d="M50 25 84.2 70 50 115 15.8 70Z" stroke-width=".4"/></g>${pip([50, 69], 36)}`;

function court({ symbols, half, mirrored }: Figure): string {
  const place = `translate(50 70) scale(${mirrored ? "-" : ""}.0585 .059) translate(-650 -1000)`;
  return (
    `<defs>${symbols}</defs><g id="half"><g transform="${place}" fill="#1b1d21">${half}</g></g><use href="#half" ${TURNED}/>` +
    // Covering the corners costs less to draw than clipping to the frame.
    `<path d="M5 5H95V135H5Z${FRAME}" fill="${IVORY}" fill-rule="evenodd"/>` +
    `<path d="${FRAME}" fill="none" stroke="${BRASS}" stroke-width=".8"/>`
  );
}

/** Two fans that meet behind a lozenge: the same either way up. */
function back(): string {
  const rim = ["11 50", "11 31", "11 11", "31 11", "50 11", "69 11", "89 11", "89 31", "89 50", "89 70"];
  const fan = `d="${rim.map((point) => `M50 70 ${point}`).join("")}" stroke-width=".7"`;
  return svg(
    `<rect width="100" height="140" rx="7" fill="${IVORY}"/><rect x="4" y="4" width="92" height="132" rx="4" fill="${GREEN}"/>` +
      `<g fill="none" stroke="${GOLD}"><path d="M11 11h78v118H11Z" stroke-width="1.4"/>` +
      `<path ${fan}/><path ${fan} ${TURNED}/>` +
      `<path d="M50 38 73 70 50 102 27 70Z" fill="${GREEN}" stroke-width="1.4"/></g>` +
      `<path d="M50 53 62 70 50 87 38 70Z" fill="${GOLD}"/>`,
  );
}

async function readSign(suit: string): Promise<string> {
  const file = path.join(ROOT, "assets", "suits", `${suit}.svg`);
  const sign = / d="([^"]+)"/.exec(await readFile(file, "utf8"))?.[1];
  if (!sign) throw new Error(`${file} must draw its suit as one path.`);
  return sign;
}

/** Writes `cards/<language>/<rank><suit>.svg` and `cards/back.svg`. File names keep the English ranks. */
export async function buildCards(out: string): Promise<void> {
  const figure = await readFigures();
  for (const [language, courts] of Object.entries(COURTS)) {
    const folder = path.join(out, "cards", language);
    await mkdir(folder, { recursive: true });
    for (const [suit, ink] of Object.entries(SUIT_INK)) {
      const sign = await readSign(suit);
      const write = (rank: string | number, index: Index, middle: string): Promise<void> =>
        writeFile(path.join(folder, `${rank}${suit}.svg`), face(index, sign, ink, middle));
      await Promise.all([
        write("A", "A", ACE),
        ...PIPS.map(([rank, points]) =>
          write(rank, rank, points.map((point) => pip(point, points.length > 6 ? 18 : 21)).join("")),
        ),
        ...Object.entries(courts).map(([rank, index]) => write(rank, index, court(figure(rank, suit)))),
      ]);
    }
  }
  await writeFile(path.join(out, "cards", "back.svg"), back());
}
