import { epilogueOf } from "../../engine/epilogue.ts";
import type { RoundRecord } from "../../engine/record.ts";
import { type Ending, type Game, endingOf, hasEntered, seatAt, seatsWhere } from "../../engine/state.ts";
import type { Evening, Line } from "../../table/save/save.ts";
import { type Trace, chartOf } from "./chart.ts";
import { type Item, itemOf } from "./entries.ts";
import {
  NO_PORTRAIT,
  bankScore,
  explain,
  nameOf,
  profileOf,
  purse,
  seatProblem,
  shortCards,
} from "../common/labels.ts";
import { type Say, count, dotted } from "../common/say.ts";
import type { Archive } from "../common/screen.ts";
import { type Spoken, bookend, counts, openRound, speechesIn, storyOf } from "../speeches.ts";

export interface CastMember {
  name: string;
  player: string;
  facts: string;
  problem: string;
  look: string;
  portrait: string;
  intro: Item;
}

export interface Section {
  title: string;
  items: Item[];
  /** Folded away, under a round. */
  hands?: string[];
}

export interface Opening {
  title: string;
  subtitle: string;
  cast: CastMember[];
  limits: string[];
}

export interface Closing {
  /** The setting, the debts and the confessions. */
  threads: Section[];
  ending: string;
  epilogues: Item[];
  chart: Trace[];
}

export interface Chronicle extends Opening, Closing {
  rounds: Section[];
}

export const castOf = (game: Game): number[] => seatsWhere(game, hasEntered);
const lineText = (t: Say, { kind, text }: Line): string => t("Limits.Entry", { kind: t(`Limits.${kind}`), text });

export function endingText(t: Say, name: (seat: number) => string, { kind, seat }: Ending): string {
  return t(`Ending.${kind}`, { name: seat === null ? "" : name(seat) });
}

export function castMember(t: Say, evening: Evening, seat: number): CastMember {
  const person = evening.people[seat];
  const { character } = seatAt(evening.game, seat);
  return {
    name: nameOf(evening, seat),
    player: t("Story.Player", { name: person?.userName ?? "" }),
    facts: dotted(character && profileOf(t, character), person?.age ? t("Story.Age", { n: person.age }) : null),
    problem: seatProblem(t, evening, seat),
    look: person?.look ?? "",
    portrait: person?.portrait || NO_PORTRAIT,
    intro: itemOf(t, evening, bookend("intro", seat)),
  };
}

export function openingOf(t: Say, { evening, lines }: Archive): Opening {
  const { game, started, number } = evening;
  const { decks, naturalBeats21, themesFrom } = game.options;
  return {
    title: t("Chronicle.Game", { n: number }),
    subtitle: dotted(
      started > 0 && new Intl.DateTimeFormat(t.lang, { dateStyle: "long" }).format(started),
      count(t, "Count.Decks", decks),
      naturalBeats21 && t("Chronicle.HouseRule", { rule: t("Options.Natural") }),
      themesFrom === "hand" && t("Chronicle.HouseRule", { rule: t("Options.OwnCards") }),
      game.playedOn && t("Chronicle.HouseRule", { rule: t("Options.PlayedOn") }),
    ),
    cast: castOf(game).map((seat) => castMember(t, evening, seat)),
    limits: lines.map((line) => lineText(t, line)),
  };
}

/** The recorded rounds and the one in progress, less any in which nothing happened. */
export function playedRounds(evening: Evening): RoundRecord[] {
  const open = openRound(evening.game);
  return [...evening.rounds, ...(open ? [open] : [])].filter(
    (record) => record.bank.length + record.loans.length + record.tellings.length + record.corrected.length > 0,
  );
}

export function roundSection(t: Say, evening: Evening, record: RoundRecord): Section {
  const { bank } = record;
  const hands = record.seats.map((one) => {
    const { seat, hand, outcome, bet } = one;
    const result = outcome && explain(t, hand, bank, outcome, bet).replace(/\.$/, "");
    const corrected = record.corrected.includes(seat) && t("Chronicle.Corrected");
    return dotted(nameOf(evening, seat), shortCards(t, hand), result, purse(t, one), corrected);
  });
  const speeches = speechesIn(record);
  // A loan that brought a scene has that scene to stand for it.
  const bare = ({ kind, id }: Spoken, index: number): boolean =>
    kind === "loan" && speeches[index + 1]?.kind === "scene" && !(id in evening.notes);
  const table = dotted(
    t("Chronicle.Blind", { n: record.blind }),
    bank.length > 0 && bankScore(t, bank),
    shortCards(t, bank),
  );
  return {
    title: t("Story.Round", { n: record.round }),
    items: speeches
      .filter((speech, index) => counts(evening, speech) && !bare(speech, index))
      .map((speech) => itemOf(t, evening, speech, false)),
    hands: bank.length + record.corrected.length > 0 ? [table, ...hands] : [],
  };
}

export function epilogueItems(t: Say, evening: Evening): Item[] {
  const { game } = evening;
  const { phase } = game;
  if (!("ending" in phase)) return [];
  return phase.talk.parts.map(({ seat }) => {
    const { fate, chips, debts } = epilogueOf(seatAt(game, seat), seat, phase.ending);
    const means = fate === "onward" && t(`Band.Chips.${chips}`);
    return {
      ...itemOf(t, evening, bookend("epilogue", seat)),
      topic: dotted(means || t(`Band.Fate.${fate}`), fate !== "game-over" && t(`Band.Debts.${debts}`)),
      about: purse(t, seatAt(game, seat)),
    };
  });
}

export function closingOf(t: Say, evening: Evening): Closing {
  const story = storyOf(evening);
  const ending = endingOf(evening.game);
  const threads = {
    Setting: story.filter((speech) => speech.kind === "setting"),
    Debts: story.filter((speech) => speech.kind === "scene" || (speech.kind === "loan" && speech.id in evening.notes)),
    Confessions: story.filter((speech) => speech.correction),
  };
  return {
    threads: Object.entries(threads).map(([name, speeches]) => ({
      title: t(`Chronicle.Thread.${name}`),
      items: speeches.map((speech) => ({ ...itemOf(t, evening, speech), ...(name === "Setting" && { topic: "" }) })),
    })),
    ending: ending ? endingText(t, (seat) => nameOf(evening, seat), ending) : "",
    epilogues: epilogueItems(t, evening),
    chart: evening.rounds.length > 0 ? chartOf(t, evening, castOf(evening.game)) : [],
  };
}

/** A whole game. The setting comes before the rounds, and the other threads after them. */
export function chronicleOf(t: Say, archive: Archive): Chronicle & { setting: Section[] } {
  const { evening } = archive;
  const closing = closingOf(t, evening);
  return {
    ...openingOf(t, archive),
    ...closing,
    setting: closing.threads.slice(0, 1),
    threads: closing.threads.slice(1),
    rounds: playedRounds(evening).map((record) => roundSection(t, evening, record)),
  };
}
