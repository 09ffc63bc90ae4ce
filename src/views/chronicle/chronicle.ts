import { union } from "es-toolkit";
import { epilogueOf, fortunes } from "../../engine/epilogue.ts";
import type { RoundRecord } from "../../engine/record.ts";
import { type Game, endingOf, hasEntered, seatAt, seatsWhere } from "../../engine/state.ts";
import type { GameCard } from "../../story/game-card.ts";
import { type Story, type Telling, hasText } from "../../story/gate.ts";
import { textIn, wordingsOf } from "../../story/playset.ts";
import { roundsPlayed } from "../../story/tellings.ts";
import { isListed, threadsOf } from "../../story/threads.ts";
import {
  ageText,
  bandOf,
  bankScore,
  endingText,
  explain,
  factsOf,
  nameOf,
  portraitOf,
  profileOf,
  purse,
  shortCards,
} from "../common/labels.ts";
import { seatProblem } from "../common/prompts.ts";
import { type Say, count, dotted, longDate } from "../common/say.ts";
import { type Trace, chartOf } from "./chart.ts";
import { type Entry, type Reading, entryOf } from "./entries.ts";
import { limitIn } from "../../story/limits.ts";

export interface CastMember {
  name: string;
  /** Empty where accounts are not named. */
  player: string;
  facts: string;
  problem: string;
  look: string;
  portrait: string;
}

export interface Section {
  title: string;
  entries: Entry[];
  /** Folded away, under a round. */
  hands?: string[];
}

export interface Opening {
  title: string;
  subtitle: string;
  /** The playset's, which begin the setting. */
  facts: string[];
  cast: (CastMember & { entries: Entry[] })[];
  limits: string[];
}

export interface Closing {
  /** The setting, the debts and the confessions. */
  threads: Section[];
  ending: string;
  epilogues: Entry[];
  chart: Trace[];
}

export interface Chronicle extends Opening, Closing {
  setting: Section[];
  rounds: Section[];
}

/** One page of the journal holds one of these. */
export interface JournalPage {
  opening?: Opening;
  rounds?: Section[];
  closing?: Closing;
}

export const castOf = (game: Game): number[] => seatsWhere(game, hasEntered);

/** A ready-made character's look follows each reader, until its player rewrites it. */
const lookIn = (t: Say, { playset }: Story, look: string): string =>
  look && textIn(t.lang, playset?.characters.find((one) => wordingsOf(one.look).includes(look))?.look ?? look);

export function castMember(t: Say, story: Story, seat: number): CastMember {
  const person = story.people[seat];
  const { character } = seatAt(story.game, seat);
  return {
    name: nameOf(story, seat),
    player: person?.userName ? t("Story.Player", { name: person.userName }) : "",
    facts: dotted(character && profileOf(t, character), ageText(t, person?.age)),
    problem: seatProblem(t, story, seat),
    look: lookIn(t, story, person?.look ?? ""),
    portrait: portraitOf(story, seat),
  };
}

export const gameName = (t: Say, { title, number, playset }: Pick<GameCard, "title" | "number" | "playset">): string =>
  title || dotted(t("Chronicle.Game", { n: number }), textIn(t.lang, playset));

export const gameTitle = (t: Say, { title, number, playset }: Story): string =>
  gameName(t, { title, number, playset: playset?.title ?? "" });

export function openingOf(reading: Reading): Opening {
  const { t, story } = reading;
  const { game, started } = story;
  const { decks, naturalBeats21, themesFrom } = game.options;
  const introductions = story.inRound(0).filter(hasText);
  return {
    title: gameTitle(t, story),
    subtitle: dotted(
      longDate(t, started),
      count(t, "Count.Decks", decks),
      naturalBeats21 && t("Chronicle.HouseRule", { rule: t("Options.Natural") }),
      themesFrom === "hand" && t("Chronicle.HouseRule", { rule: t("Options.OwnCards") }),
      game.playedOn && t("Chronicle.HouseRule", { rule: t("Options.PlayedOn") }),
    ),
    facts: factsOf(t, story),
    // An undo may have taken someone out of play whose introduction has been read.
    cast: union(
      castOf(game),
      introductions.map(({ seat }) => seat),
    ).map((seat) => ({
      ...castMember(t, story, seat),
      entries: introductions.filter((one) => one.seat === seat).map((one) => ({ ...entryOf(reading, one), who: "" })),
    })),
    limits: story.limits.map((one) => t("Limits.Entry", { kind: t(`Limits.${one.kind}`), text: limitIn(t.lang, one) })),
  };
}

/** The epilogues that closed the game have a section of their own. Those that play went on after stay in their round. */
export const isFinal = (story: Story, { kind, round }: Telling): boolean =>
  kind === "epilogue" && round === story.game.round && endingOf(story.game) !== null;

/** A loan that brought a scene, and has no words of its own, has that scene to stand for it. */
export const standsForNothing = (one: Telling, among: Telling[]): boolean =>
  one.kind === "loan" &&
  !hasText(one) &&
  among.some(
    ({ kind, round, seat, nth }) => kind === "scene" && round === one.round && seat === one.seat && nth === one.nth,
  );

function roundSection(reading: Reading, record: RoundRecord): Section {
  const { t, story } = reading;
  const { bank, round } = record;
  const hands = record.seats.map((one) => {
    const { seat, hand, outcome, bet } = one;
    const result = outcome && explain(t, hand, bank, outcome, bet).replace(/\.$/, "");
    const corrected = record.corrected.includes(seat) && t("Chronicle.Corrected");
    return dotted(nameOf(story, seat), shortCards(t, hand), result, purse(t, one), corrected);
  });
  const tellings = story.inRound(round);
  // The bets were placed before any shuffle of this round.
  const blind = story.rounds[round - 2]?.blind ?? 1;
  const table = dotted(t("Chronicle.Blind", { n: blind }), bank.length > 0 && bankScore(t, bank), shortCards(t, bank));
  return {
    title:
      endingOf(story.game) && round > roundsPlayed(story) ? t("Chronicle.LastBets") : t("Story.Round", { n: round }),
    entries: tellings
      .filter((one) => isListed(story, one) && !standsForNothing(one, tellings) && !isFinal(story, one))
      .map((one) => entryOf(reading, one, false)),
    hands: bank.length + record.corrected.length > 0 ? [table, ...hands] : [],
  };
}

/** These rounds, the one in progress included, less any in which nothing happened. */
export function roundSections(reading: Reading, first: number, last: number): Section[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => reading.story.record(first + index) ?? [])
    .flat()
    .map((record) => roundSection(reading, record))
    .filter(({ entries, hands = [] }) => entries.length + hands.length > 0);
}

export function epilogueEntries(reading: Reading, only?: number): Entry[] {
  const { t, story } = reading;
  const { game } = story;
  const ending = endingOf(game);
  if (!ending) return [];
  const tellings = story.inRound(game.round).filter((one) => isFinal(story, one) && one.seat === (only ?? one.seat));
  return tellings.map((telling) => {
    const entry = entryOf(reading, telling, false);
    if (telling.status === "setAside") return entry;
    const seat = seatAt(game, telling.seat);
    return { ...entry, topic: bandOf(t, epilogueOf(seat, telling.seat, ending)), about: purse(t, seat) };
  });
}

export function whyItEnded(t: Say, story: Story): string {
  const ending = endingOf(story.game);
  return ending ? endingText(t, (seat) => nameOf(story, seat), ending, fortunes(story.game)) : "";
}

/** Its threads are those that run through these tellings. */
export function closingOf(reading: Reading, tellings = reading.story.all): Closing {
  const { t, story } = reading;
  const threads = threadsOf(story, tellings);
  return {
    threads: (["Setting", "Debts", "Confessions"] as const).map((name) => ({
      title: t(`Chronicle.Thread.${name}`),
      entries: threads[name].map((one) => ({
        ...entryOf({ t, story }, one),
        ...(name === "Setting" && { topic: "" }),
      })),
    })),
    ending: whyItEnded(t, story),
    epilogues: epilogueEntries(reading),
    chart: story.rounds.length > 0 ? chartOf(t, story, castOf(story.game)) : [],
  };
}

/** A game, or these rounds of it. The setting comes before the rounds, and the other threads after them. */
export function chronicleOf(reading: Reading, first = 1, last = reading.story.game.round): Chronicle {
  const tellings = Array.from({ length: last - first + 1 }, (_, index) => reading.story.inRound(first + index)).flat();
  const closing = closingOf(reading, tellings);
  return {
    ...openingOf(reading),
    ...closing,
    setting: closing.threads.slice(0, 1),
    threads: closing.threads.slice(1),
    rounds: roundSections(reading, first, last),
  };
}
