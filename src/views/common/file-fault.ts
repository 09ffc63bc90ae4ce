// Why a file was not imported, in the words that the screens use for its parts.
import { FACES, RANKS } from "../../engine/cards.ts";
import type { Evening } from "../../story/evening.ts";
import { roundOf } from "../../story/telling-id.ts";
import type { FileFault } from "../../table/save/brought-file.ts";
import { shortCard } from "./labels.ts";
import type { PlainKey, Say } from "./say.ts";

type Labels = Partial<Record<string, PlainKey>>;

const OF_CHARACTER: Labels = {
  name: "Character.name",
  age: "Character.age",
  look: "Character.look",
  details: "Character.details",
  portrait: "Character.Portrait",
  card: "Pack.Column.Card",
};

const OF_PLAYSET: Labels = {
  title: "Playset.Field.title",
  pitch: "Playset.Field.pitch",
  facts: "Playset.Field.facts",
  questions: "Playset.Field.questions",
  backdrop: "Playset.Field.backdrop",
  playlist: "Playset.Field.playlist",
  accent: "Playset.Field.accent",
  felt: "Playset.Field.felt",
  themes: "Playset.Page.themes",
  problems: "Playset.Page.problems",
  debts: "Playset.Page.debts",
  characters: "Playset.Page.cast",
  limits: "Playset.Suggested",
};

const OF_THEME: Labels = { bright: "Pack.Column.Bright", dark: "Pack.Column.Dark" };

const OF_GAME: Labels = {
  title: "Games.Title",
  people: "Playset.Page.cast",
  limits: "Chronicle.Limits",
  rounds: "File.Part.rounds",
  notes: "File.Part.notes",
  writings: "File.Part.writings",
  game: "File.Part.table",
  play: "File.Part.table",
};

const label = (t: Say, labels: Labels, key = ""): string[] => {
  const known = Object.hasOwn(labels, key) ? labels[key] : undefined;
  return known ? [t(known)] : [];
};

/** A list's entry, counted from 1. */
const numberIn = (entry = ""): number | null => (/^\d+$/.test(entry) ? Number(entry) + 1 : null);

function inPlayset(t: Say, [field, entry = "", part]: string[]): string[] {
  const n = numberIn(entry);
  if (field === "characters" && n) return [t("File.Part.character", { n }), ...label(t, OF_CHARACTER, part)];
  const whole = label(t, OF_PLAYSET, field);
  const [face, rank] = [FACES.find((one) => one === entry), RANKS.find((one) => one === entry)];
  if (field === "themes") return face ? [...whole, shortCard(t, face), ...label(t, OF_THEME, part)] : whole;
  if (field === "problems") return rank ? [...whole, t(`Card.Rank.${rank}`)] : whole;
  if (field === "debts") return n ? [...whole, entry] : whole;
  return n && whole.length > 0 ? [...whole, t("File.Part.line", { n })] : whole;
}

function inGame(t: Say, [field, ...rest]: string[]): string[] {
  const [entry = "", part] = rest;
  const n = numberIn(entry);
  if (field === "playset" || field === "words") return [t("File.Part.playset"), ...inPlayset(t, rest)];
  if (field === "people" && n) return [t("File.Part.character", { n }), ...label(t, OF_CHARACTER, part)];
  if (field === "rounds" && n) return [t("Story.Round", { n })];
  const whole = part === "answers" ? [t("File.Part.answers")] : label(t, OF_GAME, field);
  const isText = (field === "notes" || field === "writings") && roundOf(entry) > 0;
  return isText ? [t("Story.Round", { n: roundOf(entry) }), ...whole] : whole;
}

export function fileFaultText(t: Say, { fault, part, excess }: FileFault): string {
  const n = (excess?.most ?? 0).toLocaleString(t.lang);
  if (fault !== "damaged") return t(`File.${fault}`, { n });
  const [kind, ...path] = part.split(".");
  const words = kind === "playset" ? inPlayset(t, path) : inGame(t, path);
  const where = words.length > 0 ? t("File.Where", { part: words.join(" › ") }) : "";
  const cause = excess?.of === "characters" ? "tooLong" : excess ? "tooMany" : "damaged";
  return [t(`File.${cause}`, { n }), where, t("File.NotImported")].filter(Boolean).join(" ");
}

/** For a game that has gone one way in this world and another in a file. */
export const partedText = (t: Say, own: Evening, file: Evening, atTable: boolean): string =>
  [
    t("Games.Parted.Why"),
    own.game.round !== file.game.round &&
      Math.min(own.game.round, file.game.round) > 0 &&
      t("Games.Parted.Rounds", { own: own.game.round, file: file.game.round }),
    t(atTable ? "Games.Parted.AtTable" : "Games.Parted.Past"),
  ]
    .filter(Boolean)
    .join(" ");
