// What a table holds, in a form that can be compared. It is read here with none of the table's code.
import type { Evening, Person } from "../../../src/story/evening.ts";
import type { Entries } from "../../../src/table/save/format.ts";
import type { Head, NewsSlot, Save } from "../../../src/table/save/save.ts";

export interface Texts {
  notes: Record<string, string>;
  writings: Evening["writings"];
  strikes: Record<string, number>;
}

export interface Sitter {
  user: string;
  kind: Person["owner"]["kind"];
  left: boolean;
  userName: string;
  name: string;
  look: string;
}

export interface Content {
  purses: { chips: number; debts: number }[];
  people: Sitter[];
  texts: Texts;
  /** Lines and veils, and all that is ruled out, in the order of the alphabet. */
  limits: string[];
  stop: Head["stop"];
}

const THEMES = ["S", "H", "C", "D"].flatMap((suit) =>
  "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) => rank + suit),
);

export const textsOf = ({ notes, writings, strikes }: Texts): Texts => ({
  notes,
  // The model does not follow the floor, so it cannot say which were written ahead.
  writings: Object.fromEntries(Object.entries(writings).map(([id, { text, answers }]) => [id, { text, answers }])),
  strikes,
});

export function limitsOf({ ruledOut }: Evening["game"], lines: Save["limits"]): string[] {
  const themes = THEMES.filter((_, bit) => Math.floor(ruledOut.themes / 2 ** bit) % 2 === 1);
  return [
    ...lines.map(({ kind, text }) => `${kind} ${text}`),
    ...[...themes, ...ruledOut.questions].map((key) => `prompt ${key}`),
    ...ruledOut.problems.map((rank) => `problem ${rank}`),
  ].sort();
}

function contentOf(head: Head, people: (Person | undefined)[], texts: Texts, lines: Save["limits"]): Content {
  const { seats } = head.game;
  return {
    purses: seats.map(({ chips, debts }) => ({ chips, debts })),
    people: seats.map(({ presence }, seat) => {
      const { owner, userName = "?", name = "?", look = "?" } = people[seat] ?? {};
      return {
        user: owner?.user ?? "?",
        kind: owner?.kind ?? "kept",
        left: presence === "left",
        userName,
        name,
        look,
      };
    }),
    texts: textsOf(texts),
    limits: limitsOf(head.game, lines),
    stop: head.stop,
  };
}

export const contentOnScreen = ({ head, story, limits }: Save): Content => contentOf(head, story.people, story, limits);

/** The entries of one term, as the server held them after one write. */
export class Stored {
  readonly head: Head;

  constructor(readonly entries: Entries) {
    const head = this.#read<Head>("head");
    if (!head) throw new Error("A term was written without a head");
    this.head = head;
  }

  get content(): Content {
    const { head } = this;
    const game = `g${head.number}-`;
    const gathered = <T>(letter: string): Record<string, T> =>
      Object.fromEntries(
        this.#all<Record<string, T>>(new RegExp(`^${game}${letter}\\d`)).flatMap((texts) => Object.entries(texts)),
      );
    const people = head.game.seats.map((_, seat) => this.#read<Person>(`${game}p${seat}`));
    const strikes = this.#read<Texts["strikes"]>(`${game}strikes`) ?? {};
    return contentOf(
      head,
      people,
      { notes: gathered("n"), writings: gathered("t"), strikes },
      this.#read("lines") ?? [],
    );
  }

  get news(): NewsSlot[] {
    return this.#all(/^c\d$/);
  }

  /** The past games whose records are waiting in the save. */
  get ended(): Pick<Evening, "gameId" | "game">[] {
    return Object.entries(this.entries).flatMap(([key, text]) => {
      const game = key.startsWith("past-") && text?.split("\n")[1];
      return game ? (JSON.parse(game) as Evening) : [];
    });
  }

  #all<T>(pattern: RegExp): T[] {
    return Object.keys(this.entries).flatMap((key) => (pattern.test(key) ? (this.#read<T>(key) ?? []) : []));
  }

  // Checking the shape is the table's job. Whatever is amiss shows as a difference from the model.
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- as above
  #read<T>(key: string): T | undefined {
    const text = this.entries[key];
    return text ? (JSON.parse(text) as T) : undefined;
  }
}
