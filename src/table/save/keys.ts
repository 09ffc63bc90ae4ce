export const UNDO_SLOTS = 10;
export const NEWS_SLOTS = 8;
export const RECEIPT_PAGES = 32;

/** Where each entry of the save is kept. Texts have one key for each round, since Foundry copies every key at every update. */
export const KEYS = {
  head: "head",
  limits: "lines",
  met: "met",
  undone: "undone",
  undo: (move: number): string => `u${move % UNDO_SLOTS}`,
  news: (count: number): string => `c${count % NEWS_SLOTS}`,
  receipts: (page: number): string => `i${page % RECEIPT_PAGES}`,
  /** In the save, and then in the host's store. */
  record: (gameId: string, version: number): string => `past-${gameId}-${version}`,
  anyRecord: /^past-(\w+)-(\d+)$/,
  /** What begins every key of one game. */
  game: (number: number): string => `g${number}-`,
  person: (number: number, seat: number): string => `g${number}-p${seat}`,
  round: (number: number, round: number): string => `g${number}-r${round}`,
  notes: (number: number, round: number | ""): string => `g${number}-n${round}`,
  writings: (number: number, round: number | ""): string => `g${number}-t${round}`,
  strikes: (number: number): string => `g${number}-strikes`,
  playset: (number: number): string => `g${number}-playset`,
  /** No other key may begin like those of the notes or the writings. */
  title: (number: number): string => `g${number}-label`,
};
