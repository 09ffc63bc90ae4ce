/** Something that a character said, which a note can be attached to. Introductions and epilogues are in round 0. */
export interface Speech {
  round: number;
  seat: number;
  /** A loan and its scene are numbered by their place among the round's loans. */
  what: "intro" | "epilogue" | "part" | `loan${number}` | `scene${number}`;
}

export const SPEECH_ID = /^(?:0-\d{1,2}-(?:intro|epilogue)|[1-9]\d{0,4}-\d{1,2}-(?:part|(?:loan|scene)\d{1,3}))$/;

export const speechId = ({ round, seat, what }: Speech): string => `${round}-${seat}-${what}`;

export function parseSpeech(id: string): { round: number; seat: number; what: string } {
  const [round, seat, what = ""] = id.split("-");
  return { round: Number(round), seat: Number(seat), what };
}
