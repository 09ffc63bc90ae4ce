import type { Telling } from "../../story/gate.ts";
import { paragraphsOf } from "../chronicle/entries.ts";

/** The opening of a long paragraph, up to a space if it has one. */
const OPENING = /^(.{100,180}(?=\s)|.{180})(?=.{20})/su;

/** The few words by which a telling is remembered. */
export function gistOf(telling: Telling): string {
  const [first = ""] = paragraphsOf(telling);
  const opening = OPENING.exec(first)?.[0];
  return telling.note || (opening ? `${opening}…` : first);
}

/** The same, with all that was written where the gist leaves some out. */
export function recalled(telling: Telling): { quote: string; whole: string[] } {
  const quote = gistOf(telling);
  const paragraphs = paragraphsOf(telling);
  return { quote, whole: paragraphs.join() === quote ? [] : paragraphs };
}
