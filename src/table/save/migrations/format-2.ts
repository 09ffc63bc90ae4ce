// Format 2 stores which question each part and loan was asked, and keys each note by its telling, prompt included.
// It imports none of the game's code, so that it goes on reading format 1 whatever becomes of that.
import * as v from "valibot";
import { DamagedSave } from "../damaged.ts";
import type { Entries, Migration } from "./migration.ts";

const number = v.number();
const part = v.looseObject({
  seat: number,
  kind: v.string(),
  face: v.nullable(v.string()),
  status: v.string(),
  swaps: number,
});
const loan = v.looseObject({ seat: number, event: v.nullable(number), swapped: v.array(v.string()) });
const game = v.looseObject({
  round: number,
  bank: v.array(number),
  options: v.looseObject({ naturalBeats21: v.boolean() }),
  seats: v.array(v.looseObject({ chips: number, hand: v.array(number) })),
  loans: v.array(loan),
  phase: v.looseObject({
    talk: v.optional(v.looseObject({ parts: v.array(part) })),
    ending: v.optional(v.looseObject({ kind: v.string(), seat: v.nullable(number) })),
  }),
});
const round = v.looseObject({
  round: number,
  seats: v.array(v.looseObject({ seat: number, outcome: v.nullable(v.string()) })),
  loans: v.array(loan),
  tellings: v.array(part),
});
const withGame = v.looseObject({ gameId: v.optional(v.string()), number: v.optional(number), game });
const notes = v.record(v.string(), v.string());
const news = v.looseObject({ loan: v.optional(loan) });

type Part = v.InferOutput<typeof part>;
type Loan = v.InferOutput<typeof loan>;
type Game = v.InferOutput<typeof game>;
type Round = v.InferOutput<typeof round>;

const sourceOf = ({ swapped }: Loan): string => (swapped.includes("source") ? "otherSource" : "source");
const sceneOf = ({ swapped, event }: Loan): string | null =>
  event === null ? null : swapped.includes("scene") ? "otherScene" : `scene${event}`;
const newLoan = (old: Loan): object => ({ ...old, swapped: undefined, source: sourceOf(old), scene: sceneOf(old) });
const newNews = (old: v.InferOutput<typeof news>): object => (old.loan ? { ...old, loan: newLoan(old.loan) } : old);

/** Ties are told apart before this is asked, so a hand that did not win has lost. */
function wins({ seats, bank, options }: Game, seat: number): boolean {
  const score = (cards: number[]): number => {
    const points = cards.map((card) => Math.min((card % 13) + 1, 10));
    const low = points.reduce((sum, one) => sum + one, 0);
    const total = points.includes(1) && low <= 11 ? low + 10 : low;
    return total > 21 ? 0 : total + Number(options.naturalBeats21 && total === 21 && cards.length === 2);
  };
  return score(seats[seat]?.hand ?? []) > score(bank);
}

/** One game in format 1, from which its questions can be worked out as that format's screens did. */
class OldGame {
  constructor(
    private readonly gameId: string,
    private readonly now: Game,
    private readonly rounds: Round[],
  ) {}

  game(old: Game): object {
    const { talk } = old.phase;
    const parts = talk?.parts.map((one) => this.#part(one, talk.parts, old.round, old));
    return { ...old, loans: old.loans.map(newLoan), phase: { ...old.phase, talk: talk && { ...talk, parts } } };
  }

  round(old: Round): object {
    const tellings = old.tellings.map((one) => this.#part(one, old.tellings, old.round, this.now));
    return { ...old, loans: old.loans.map(newLoan), tellings };
  }

  notes(old: Record<string, string>): [string, string][] {
    return Object.entries(old).map(([id, text]) => [this.#id(id), text]);
  }

  #part(old: Part, among: Part[], at: number, state: Game): object {
    return { ...old, swaps: undefined, question: this.#question(old, among, at, state) };
  }

  #question(old: Part, among: Part[], at: number, { phase, seats }: Game): string | undefined {
    const { kind, swaps, seat } = old;
    if (kind === "theme") return undefined;
    if (kind === "free") return kind;
    if (kind === "setting") {
      const earlier = this.rounds.slice(0, at - 1).flatMap(({ tellings }) => tellings);
      const told = earlier.filter((one) => one.kind === kind && one.status === "told").length;
      const turn = told + among.filter((one) => one.kind === kind).indexOf(old) + swaps;
      return `setting${((this.gameId.charCodeAt(0) + turn * 5) % 12) + 1}`;
    }
    if (kind !== "epilogue") return swaps > 0 ? `other${((swaps - 1) % 3) + 1}` : kind;
    if (swaps > 0) return "lastImage";
    if (phase.ending?.kind === "game-over" && phase.ending.seat === seat) return "scene6";
    return (seats[seat]?.chips ?? 0) >= 18 ? "fortune" : "onward";
  }

  /** A note whose telling was undone is kept too, as one that was set aside. */
  #id(old: string): string {
    const [, first, second, what = "", index] = /^(\d+)-(\d+)-([a-z]+)(\d*)$/.exec(old) ?? [];
    const [at, seat] = [Number(first), Number(second)];
    const { now } = this;
    const closed = at < now.round || now.phase.ending ? this.rounds[at - 1] : undefined;
    if (what === "loan" || what === "scene") {
      const loans = (closed ?? (at === now.round ? now : undefined))?.loans ?? [];
      const own = loans.filter((one) => one.seat === seat);
      const found = own.find((one) => one === loans[Number(index)]);
      const nth = found ? own.indexOf(found) : 100 + Number(index);
      const key = what === "loan" ? (found ? sourceOf(found) : "source") : ((found && sceneOf(found)) ?? "otherScene");
      return `${at}-${seat}-${what}${nth || ""}-${key}`;
    }
    const parts = closed?.tellings ?? (at === now.round || at === 0 ? now.phase.talk?.parts : undefined) ?? [];
    const isBookend = ({ kind }: Part): boolean => kind === "intro" || kind === "epilogue";
    const found = parts.find((one) => one.seat === seat && (what === "part" ? !isBookend(one) : one.kind === what));
    const key = found && (found.face ?? this.#question(found, parts, at, now));
    if (what === "intro") return `0-${seat}-intro-${key ?? "intro"}`;
    if (what === "epilogue") return `${now.round}-${seat}-epilogue-${key ?? "lastImage"}`;
    if (!found || !key) return `${at}-${seat}-free-free`;
    if (found.kind !== "theme" && found.kind !== "free") return `${at}-${seat}-${found.kind}-${key}`;
    const won = closed ? closed.seats.find((one) => one.seat === seat)?.outcome !== "loss" : wins(now, seat);
    return `${at}-${seat}-${found.kind}-${key}-${won ? "bright" : "dark"}`;
  }
}

function save(entries: Entries): Entries {
  const next = { ...entries };
  const keys = Object.keys(entries).filter((key) => entries[key]);
  const matching = (pattern: string): string[] => keys.filter((key) => new RegExp(`^${pattern}$`).test(key));
  const read = <T>(key: string, shape: v.GenericSchema<unknown, T>): T => {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), entries[key]);
    if (!result.success) throw new DamagedSave(key);
    return result.output;
  };
  const write = (key: string, value: object): void => void (next[key] = JSON.stringify(value));

  for (const key of matching("c\\d+")) {
    const slot = read(key, v.looseObject({ items: v.array(news) }));
    write(key, { ...slot, items: slot.items.map(newNews) });
  }
  for (const key of matching("(head|g\\d+-end)")) {
    const summary = read(key, withGame);
    const prefix = `g${summary.number ?? 0}-`;
    const rounds = matching(`${prefix}r\\d+`)
      .map((one) => read(one, round))
      .sort((a, b) => a.round - b.round);
    const old = new OldGame(summary.gameId ?? "", summary.game, rounds);
    write(key, { ...summary, lastNote: undefined, game: old.game(summary.game) });
    for (const one of rounds) write(`${prefix}r${one.round}`, old.round(one));
    for (const one of key === "head" ? matching("u\\d+") : []) {
      const slot = read(one, withGame);
      write(one, { ...slot, game: old.game(slot.game) });
    }
    const noted = matching(`${prefix}n\\d+`).flatMap((one) => {
      next[one] = null;
      return old.notes(read(one, notes));
    });
    for (const at of new Set(noted.map(([id]) => parseInt(id))))
      write(`${prefix}n${at}`, Object.fromEntries(noted.filter(([id]) => parseInt(id) === at)));
  }
  return next;
}

const oldArchive = v.object({
  evening: v.looseObject({ gameId: v.string(), game, rounds: v.array(round), notes }),
  lines: v.unknown(),
});

export const toFormat2: Migration = {
  save,
  archive(data) {
    const { evening, lines } = v.parse(oldArchive, data);
    const old = new OldGame(evening.gameId, evening.game, evening.rounds);
    return {
      ...evening,
      game: old.game(evening.game),
      rounds: evening.rounds.map((one) => old.round(one)),
      notes: Object.fromEntries(old.notes(evening.notes)),
      limits: lines,
    };
  },
  bulletin: (data) => ({ ...data, news: newNews(v.parse(v.object({ news }), data).news) }),
};
