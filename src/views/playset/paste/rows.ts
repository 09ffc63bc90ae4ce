// A spreadsheet's text, to rows of cells and back.
import Papa from "papaparse";

export const SEPARATORS = { tab: "\t", semicolon: ";", comma: ",", bar: "|" } as const;
export type Separator = keyof typeof SEPARATORS;

export interface Row {
  /** As a spreadsheet numbers it, blank rows counted. */
  number: number;
  cells: string[];
  /** A quote opens in it and does not close where a cell ends. */
  misquoted: boolean;
}

/** A spreadsheet would run such a cell. An apostrophe before it keeps it text, and is taken off again here. */
const FORMULA = /^'*[=+\-@]/;
/** The line under a Markdown table's headings, or a fence around the table. */
const MARKDOWN_RULE = /^(:?-+:?|```\w*)?$/;

/** A no-break space is French typography, and stays. */
export const oneLine = (text: string): string =>
  text
    .replace(/[ \t\r\n]+/g, " ")
    .trim()
    .normalize();

/** Papa Parse takes a quote for text when a space comes before it, as in `QH, "A ferry"`. */
const SPACED_QUOTES = /^ +"(.*)" *$/s;

function cellOf(written: string, isCsv: boolean): string {
  const inside = isCsv ? SPACED_QUOTES.exec(written)?.[1]?.replaceAll('""', '"') : undefined;
  const cell = oneLine(inside ?? written);
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** The rows that hold anything. With no `separator`, Papa Parse finds it. */
export function rowsIn(pasted: string, separator?: Separator): Row[] {
  const text = pasted.replace(/\r\n?/g, "\n");
  const delimiter = separator
    ? SEPARATORS[separator]
    : Papa.parse(text, { preview: 1, skipEmptyLines: true }).meta.delimiter;
  const isCsv = delimiter === SEPARATORS.comma || delimiter === SEPARATORS.semicolon;
  const strict = Papa.parse<string[]>(text, { delimiter });
  // A spreadsheet copies a cell such as `"Lucky" Jim` as it is. Fast mode reads quotes as text.
  const { data, errors } =
    isCsv || strict.errors.length === 0 ? strict : Papa.parse<string[]>(text, { delimiter, fastMode: true });
  const isCut = (written: string): boolean => isCsv && /^ +"[^"]*$/.test(written);
  return data
    .map((written, index) => ({
      number: index + 1,
      cells: written.map((cell) => cellOf(cell, isCsv)),
      misquoted: errors[0]?.row === index || written.some(isCut),
    }))
    .filter(({ cells }) => !cells.every((cell) => MARKDOWN_RULE.test(cell)));
}

/** Excel needs the byte-order mark to read accents, and expects semicolons wherever numbers have a decimal comma. */
export function csvOf(rows: string[][], lang: string): string {
  const delimiter = (0.5).toLocaleString(lang).includes(",") ? SEPARATORS.semicolon : SEPARATORS.comma;
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
