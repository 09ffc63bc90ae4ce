import { queuedScenes } from "../../engine/debt.ts";
import { inPlay } from "../../engine/state.ts";
import { needsPick, speakers, talkOf } from "../../engine/talk.ts";
import { parseSpeech, speechId } from "../../table/speech.ts";
import { button } from "../common/buttons.ts";
import { topicOf } from "../chronicle/entries.ts";
import { nameOf } from "../common/labels.ts";
import { type View, dotted } from "../common/say.ts";
import { DRAFTS, type Screen, userAt } from "../common/screen.ts";
import { type Spoken, bookend, findSpeech, speechesIn, speechesNow } from "../speeches.ts";

/** The speeches being made now. */
export function speechesOnTable({ game }: Screen): Spoken[] {
  const talk = talkOf(game);
  const now = speechesNow(game);
  if (talk) {
    return speakers(talk).flatMap((part) => {
      if (part.kind === "intro" || part.kind === "epilogue") return [bookend(part.kind, part.seat)];
      return needsPick(part)
        ? []
        : now.filter(({ id }) => id === speechId({ round: game.round, seat: part.seat, what: "part" }));
    });
  }
  if (game.phase.name !== "betting") return [];
  if (queuedScenes(game).length > 0) return now.filter((speech) => speech.status === "waiting").slice(0, 1);
  const newcomer = game.seats.findIndex((seat) => seat.stage === "entering" && seat.presence === "here");
  return newcomer >= 0 ? [bookend("intro", newcomer)] : now.filter((speech) => speech.kind === "loan").slice(-1);
}

/** What was said lately, the latest first. */
function recentSpeeches({ game, evening }: Screen): Spoken[] {
  const { phase } = game;
  const last = evening.rounds.at(-1);
  const intros = phase.name === "intro" ? phase.talk.spoken : last || game.round === 0 ? [] : inPlay(game);
  return [
    ...intros.map((seat) => bookend("intro", seat)),
    ...[...(last ? speechesIn(last) : []), ...speechesNow(game)].filter((speech) => speech.status === "told"),
    ...("ending" in phase ? phase.talk.spoken.map((seat) => bookend("epilogue", seat)) : []),
  ].reverse();
}

function speechById({ evening }: Screen, id: string | null): Spoken | undefined {
  if (id === null) return undefined;
  const { round, seat } = parseSpeech(id);
  return findSpeech(evening, id, round, seat);
}

/** Nobody types while they confess: the last to have spoken is asked, or else a neighbour. */
function scribe(screen: Screen, now: Spoken[], recent: Spoken[]): number | undefined {
  const table = inPlay(screen.game);
  const first = now[0]?.seat ?? 0;
  const neighbours = [...table.filter((seat) => seat > first), ...table.filter((seat) => seat < first)].reverse();
  return [...recent.map((speech) => speech.seat), ...neighbours].find(
    (seat) =>
      now.every((speech) => speech.seat !== seat) &&
      screen.game.seats[seat]?.presence === "here" &&
      userAt(screen, seat)?.active,
  );
}

export function noteBarView(screen: Screen): View | null {
  const { t, evening, head, local } = screen;
  const now = speechesOnTable(screen);
  const recent = recentSpeeches(screen);
  const target = speechById(screen, local.noteFor) ?? now[0] ?? recent[0];
  if (!target || screen.mySeat === null || screen.stop) return null;
  const choices = new Map([...now, ...recent, target].map((speech) => [speech.id, speech]));
  const draft = DRAFTS.note(head.gameId, target.id);
  const saved = evening.notes[target.id] ?? "";
  const value = screen.drafts[draft] ?? saved;
  const invited = now.some(({ id }) => id === target.id) && scribe(screen, now, recent) === screen.mySeat;
  const pending = screen.pending.some((command) => command.type === "note");
  return {
    speech: target.id,
    choices: [...choices.values()].map((speech) => ({
      id: speech.id,
      name: dotted(nameOf(evening, speech.seat), topicOf(t, evening, speech)),
      selected: speech.id === target.id,
    })),
    draft,
    value,
    invited,
    placeholder: t(invited ? "Note.Invited" : "Note.Placeholder"),
    // Someone else noted the same speech meanwhile: it is shown, rather than replaced unseen.
    other: saved !== "" && value !== saved && saved,
    save: button(
      "save-note",
      t(saved !== "" && value === saved ? "Note.Saved" : "Note.Save"),
      { type: "saveNote", speech: target.id },
      { pending },
    ),
  };
}
