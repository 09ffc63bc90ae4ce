// What people type about a telling. It lives under its round's key and nowhere else, so no undo slot holds a copy.
import { omit } from "es-toolkit";
import * as v from "valibot";
import { dropSubject } from "../../../engine/apply.ts";
import { isSubject } from "../../../engine/prompts.ts";
import { whole } from "../../../engine/schema.ts";
import { BOUNDS, fits } from "../../../story/bounds.ts";
import { digest } from "../../../story/digest.ts";
import type { Writing } from "../../../story/evening.ts";
import { type Telling, canBeStruck } from "../../../story/gate.ts";
import { identityOf, roundOf, tellingId } from "../../../story/telling-id.ts";
import { isAhead } from "../../../story/tellings.ts";
import { gameId } from "../../save/save-schema.ts";
import { type Save, eveningOf, gameOf, strikesOf } from "../../save/save.ts";
import { UNDO_SLOTS } from "../../save/keys.ts";
import { tableStory } from "../../save/stop.ts";
import type { Change } from "../change.ts";
import { declare } from "../declaration.ts";
import { freshChance } from "../queued-chance.ts";
import { type Verdict, need } from "../refusals.ts";
import { announce, erase, putText } from "../tellings.ts";
import { type Asker, isGM, seatOwner, seatedUser } from "../who.ts";
import { editRecord, strikeInRecord } from "../records.ts";

/** A text names its game, since the next one may begin while it is being typed. */
const target = { gameId, telling: tellingId };
type Target = { gameId: string; telling: string };

const isPresent = ({ head }: Save, about: Target): boolean => about.gameId === head.gameId;

/** A text sent before a strike must not land after it, nor one written over a text that its author has not seen. */
const thisText = (save: Save, about: Target, saved = ""): string =>
  [strikesOf(save, about.gameId, about.telling), digest(saved)].join("/");

const scribe = (save: Save, asker: Asker): Verdict => (isGM(asker) ? null : seatedUser(save, asker));

/** Its round may have been undone meanwhile: the text then waits for the telling to come back. */
function exists(save: Save, about: Target): Verdict {
  const { game } = gameOf(save, about.gameId) ?? {};
  const { seat = Infinity, round = 0 } = identityOf(about.telling) ?? {};
  return need(game !== undefined && seat < game.seats.length && round <= game.round + UNDO_SLOTS, "noSuchSpeech");
}

const existsNow = (save: Save, about: Target): Verdict =>
  need(isPresent(save, about), "noSuchSpeech") ?? exists(save, about);

const writingOn = ({ story }: Save, { telling }: Target): Writing =>
  story.writings[telling] ?? { text: "", answers: [] };

function putWriting(change: Change, about: Target, edit: Partial<Writing>): void {
  const writing = { ...writingOn(change.save, about), ...edit };
  putText(
    change,
    eveningOf(change.save),
    "writings",
    about.telling,
    writing.text || writing.answers.length > 0 ? writing : null,
  );
}

const present = (save: Save, { telling }: Target): Telling | undefined =>
  tableStory(save)
    .forStriking(roundOf(telling))
    .find(({ id }) => id === telling);

/** What is written on a loan is its creditor's name, and no post. */
const isLoan = ({ telling }: Target): boolean => identityOf(telling)?.kind === "loan";

const isKept = (save: Save, about: Target): boolean => present(save, about)?.state === "kept";

/** Paragraphs are kept, whatever the line endings that they came with. */
const tidy = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/\n\s*\n/g, "\n\n")
    .trim();

const typed = { undo: false, when: "always" } as const;

export const TEXTS = {
  note: declare({
    ...typed,
    shape: { ...target, text: v.string() },
    who: scribe,
    moment: (save, about) => thisText(save, about, gameOf(save, about.gameId)?.notes[about.telling]),
    check: (save, note) => exists(save, note) ?? need(fits(note.text, BOUNDS.note), "noteTooLong"),
    run(change, note): void {
      const { save } = change;
      const text = note.text.trim();
      if (isPresent(save, note)) return putText(change, eveningOf(save), "notes", note.telling, text || null);
      editRecord(change, note.gameId, (game) => ({
        ...game,
        notes: text ? { ...game.notes, [note.telling]: text } : omit(game.notes, [note.telling]),
      }));
    },
  }),
  write: declare({
    ...typed,
    shape: { ...target, text: v.string() },
    who: (save, asker, { telling }) => seatOwner(save, asker, { seat: identityOf(telling)?.seat ?? -1 }),
    moment: (save, about) => thisText(save, about, writingOn(save, about).text),
    check: (save, writing) =>
      existsNow(save, writing) ??
      need(!isLoan(writing) || fits(writing.text, BOUNDS.name), "nameTooLong") ??
      need(fits(writing.text, BOUNDS.writing), "writingTooLong"),
    run(change, writing) {
      if (isLoan(writing)) {
        putWriting(change, writing, { text: writing.text.replace(/\s+/g, " ").trim() });
        return;
      }
      const { save } = change;
      const about = identityOf(writing.telling);
      const unseen = !(writing.telling in save.story.writings) || isKept(save, writing);
      const ahead = about && unseen && isAhead(save.head.game, about) ? true : undefined;
      putWriting(change, writing, { text: tidy(writing.text), ahead });
      if (!ahead) announce(change, writing.telling, null);
    },
  }),
  answer: declare({
    ...typed,
    shape: { ...target, seat: whole, text: v.string() },
    who: seatOwner,
    moment: (save, answer) =>
      thisText(save, answer, String(writingOn(save, answer).answers.filter(({ seat }) => seat === answer.seat).length)),
    check: (save, answer) =>
      existsNow(save, answer) ??
      need(!isKept(save, answer) && !isLoan(answer), "noSuchSpeech") ??
      need(answer.text.trim() !== "", "emptyAnswer") ??
      need(fits(answer.text, BOUNDS.answer), "answerTooLong") ??
      need(writingOn(save, answer).answers.length < BOUNDS.answers, "tooManyAnswers"),
    run(change, answer) {
      const { answers } = writingOn(change.save, answer);
      putWriting(change, answer, {
        answers: [...answers, { seat: answer.seat, text: tidy(answer.text) }],
        ahead: undefined,
      });
      announce(change, answer.telling, answers.length);
    },
  }),
  /** Erases a telling's note, its written text and the answers to it (ruling 22). In the present game, its subject goes too. */
  strike: declare({
    ...typed,
    shape: target,
    who: (save, asker) => (save.head.stop === "x-card" ? null : scribe(save, asker)),
    moment: (save, about) => thisText(save, about),
    check(save, about) {
      const found = isPresent(save, about) && present(save, about);
      if (found) return need(canBeStruck(found), "noChange");
      const { notes = {}, writings = {} } = gameOf(save, about.gameId) ?? {};
      return need(about.telling in notes || about.telling in writings, "noChange");
    },
    run(change, about, { means }): void {
      const { save, head } = change;
      const { gameId, telling } = about;
      if (!isPresent(save, about))
        return strikeInRecord(change, gameId, { [telling]: strikesOf(save, gameId, telling) + 1 });
      const key = identityOf(telling)?.key;
      if (key && isSubject(key)) head.game = dropSubject(head.game, key, freshChance(means));
      erase(change, telling);
    },
  }),
};
