/** The most that users may type or send. Text is counted by `lengthOf`. */
export const BOUNDS = {
  name: 80,
  look: 600,
  portrait: 500,
  /** A picture of one's own, as a data address. */
  picture: 24_000,
  note: 500,
  writing: 4000,
  answer: 1000,
  answers: 20,
  line: 300,
  limits: 60,
  details: 20_000,
  label: 150,
  scene: 1000,
  /** A command on the socket, as JSON, in UTF-16 units. */
  message: 100_000,
  youngest: 18,
  oldest: 120,
} as const;

/** The longest emoji, a family or a flag, takes about this many UTF-16 units. */
const UNITS_A_CHARACTER = 16;

const characters = new Intl.Segmenter();

/** Characters as people count them: an emoji or an accented letter is one. */
export const lengthOf = (text: string): number => [...characters.segment(text)].length;

/** One character can carry any number of accents, so the room that it takes is bounded too. */
export const fits = (text: string, most: number): boolean =>
  text.length <= most || (text.length <= most * UNITS_A_CHARACTER && lengthOf(text) <= most);

/** A portrait that is in the game itself, for a player who may not upload a file. */
export const isOwnPicture = (portrait: string): boolean =>
  portrait.length <= BOUNDS.picture && /^data:image\/jpeg;base64,[A-Za-z0-9+/]+=*$/.test(portrait);
