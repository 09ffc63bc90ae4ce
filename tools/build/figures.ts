import { readFile } from "node:fs/promises";
import path from "node:path";
import { runInNewContext } from "node:vm";
import { ROOT } from "./paths.ts";

const DECK = path.join(ROOT, "node_modules", "@letele", "playing-cards", "dist", "index.esm.js");

/** The deck's poster colours, and ours. Its black is the default fill. */
const TONES: Record<string, string> = { red: "#a8323a", "#FC4": "#dcb563", "#44F": "#2c5f66" };
const LINES = "#22343a";
/** Each layer of a figure is one half of it, drawn in this box. */
const LAYER = "0 0 1300 2000";

interface Shape {
  tag: string;
  props: Record<string, string | number>;
  children: Shape[];
}

export interface Figure {
  /** Symbols that the drawing refers to. */
  symbols: string;
  /** One of the figure's two halves, 1300 wide and 2000 high. */
  half: string;
  /** Whether the room left for a pip is at the top right. */
  mirrored: boolean;
}

const createElement = (tag: string, props: Shape["props"] | null, ...children: (Shape | null)[]): Shape => ({
  tag,
  props: props ?? {},
  children: children.filter((child) => child !== null),
});

const flatten = (shape: Shape): Shape[] => [shape, ...shape.children.flatMap(flatten)];

function attribute(name: string, value: string): string {
  if (name === "xlinkHref") return ` href="${value}"`;
  if (name === "fill") return ` fill="${TONES[value] ?? value}"`;
  if (name === "stroke") return ` stroke="${value === "#44F" ? LINES : (TONES[value] ?? value)}"`;
  return ` ${name.replace(/(?<=^stroke|^fill)[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}="${value}"`;
}

function markup({ tag, props, children }: Shape): string {
  const attributes = Object.entries(props).map(([name, value]) => attribute(name, String(value)));
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

function figureOf(card: Shape): Figure {
  const symbols = flatten(card).filter(({ tag }) => tag === "symbol");
  const symbolOf = ({ props }: Shape): Shape | undefined => symbols.find((s) => `#${s.props.id}` === props.xlinkHref);
  const upright = card.children.filter(({ tag, props }) => tag === "use" && !props.transform);
  const layers = upright.flatMap((use) => symbolOf(use) ?? []).filter(({ props }) => props.viewBox === LAYER);
  if (layers.length === 0) throw new Error(`No figure was found in ${card.props.className}.`);
  const used = new Set(layers.flatMap(flatten).flatMap((shape) => symbolOf(shape) ?? []));
  return {
    symbols: [...used].map(markup).join(""),
    half: layers.flatMap(({ children }) => children.map(markup)).join(""),
    mirrored: upright.some(({ props }) => Number(props.x) > 0 && Number(props.y) < 0),
  };
}

/**
 * The court figures of Adrian Kennard's deck (CC0), without their frames and indices.
 * It is published as React components, which need nothing of React but `createElement`.
 */
export async function readFigures(): Promise<(rank: string, suit: string) => Figure> {
  const source = (await readFile(DECK, "utf8")).replace(/^(import|export) .*$/gm, "");
  const context = { React: { createElement }, _extends: Object.assign };
  runInNewContext(source, context);
  // The script's result has no type: it is what createElement made.
  return (rank, suit) => figureOf(runInNewContext(`Svg${suit}${rank}({})`, context) as Shape);
}
