import { at } from "../../engine/cards.ts";
import { freeSeat, takeSeat } from "../../engine/seating.ts";
import { hasEntered, newGame, newSeat, seatAt, seated } from "../../engine/state.ts";
import { Change, type Means } from "./change.ts";
import type { Command, Request } from "./commands.ts";
import { type Entries, KEYS } from "../save/format.ts";
import { type Asker, sameLine } from "./judge.ts";
import { type Play, nextCroupier, play, undo } from "./play.ts";
import {
  BLANK_CHARACTER,
  type Character,
  type Head,
  type Person,
  type Save,
  firstHead,
  summaryOf,
} from "../save/save.ts";
import { parseSpeech } from "../speech.ts";

/** The entries to write for a command that `judge` has allowed. Nothing in them names who asked, unless they took a seat. */
export function carryOut(
  save: Save,
  request: Pick<Request, "command"> & { id: string | null },
  asker: Asker,
  means: Means,
  dice: number[],
): Entries {
  const change = new Change(save);
  const isConnected = (id: string): boolean => asker.users.some((user) => user.id === id && user.active);
  run(change, request.command, asker, { means, dice, isConnected });
  keepCroupier(change.head, isConnected);
  return change.finish(request.id);
}

function run(change: Change, command: Command, asker: Asker, context: Play): void {
  const { head, save } = change;
  switch (command.type) {
    case "x-card":
    case "break":
      head.stop = command.type;
      head.stops += 1;
      break;
    case "replace":
      head.stop = null;
      return play(change, command, context);
    case "resume":
      head.stop = null;
      break;
    case "note":
      return writeNote(change, command.speech, command.text.trim());
    case "strike":
      return writeNote(change, command.speech, "");
    case "addLine":
      return change.set(KEYS.lines, [...save.lines, { kind: command.kind, text: command.text.trim() }]);
    case "removeLine":
      return change.set(
        KEYS.lines,
        save.lines.filter((line) => !sameLine(line, command)),
      );
    case "sit":
      return sit(change, command, asker);
    case "describe":
      return writePerson(change, command.seat, at(save.story.people, command.seat), command.character);
    case "croupier":
      head.croupier = head.users.indexOf(asker.user);
      break;
    case "rotate":
      head.rotate = command.on;
      break;
    case "undo":
      return undo(change);
    case "restart":
      return restart(change, context.means);
    default:
      return play(change, command, context);
  }
}

/** The role never stays with someone who has stepped away or left. */
function keepCroupier(head: Head, isConnected: Play["isConnected"]): void {
  if (head.croupier !== null && seatAt(head.game, head.croupier).presence === "here") return;
  head.croupier = nextCroupier(head, (seat) => isConnected(at(head.users, seat))) ?? nextCroupier(head);
}

/** A note lives with its round's other notes and nowhere else, so that removing it leaves no trace in the undo history. */
function writeNote(change: Change, speech: string, text: string): void {
  const { head } = change;
  const { round } = parseSpeech(speech);
  const notes = Object.entries(change.save.story.notes).filter(([id]) => id.startsWith(`${round}-`) && id !== speech);
  if (text) notes.push([speech, text]);
  change.set(KEYS.notes(head.number, round), notes.length > 0 ? Object.fromEntries(notes) : null);
  if (text) head.lastNote = speech;
  else if (head.lastNote === speech) head.lastNote = null;
}

function writePerson(change: Change, seat: number, person: Person, edits: Partial<Character>): void {
  const { name = person.name, age = person.age, look = person.look, portrait = person.portrait } = edits;
  change.set(KEYS.person(change.head.number, seat), { ...person, name: name.trim(), age, look: look.trim(), portrait });
}

function sit(change: Change, { actor, card, character }: Command & { type: "sit" }, { user, users }: Asker): void {
  const { head } = change;
  const own = head.users.indexOf(user);
  const index = own >= 0 ? own : (freeSeat(head.game) ?? head.users.length);
  const returns = own >= 0 && hasEntered(seatAt(head.game, own));
  head.game = takeSeat(head.game, index, card);
  head.users[index] = user;
  if (returns) return;
  const userName = users.find((other) => other.id === user)?.name ?? "";
  writePerson(change, index, { ...BLANK_CHARACTER, userName, actor }, character);
}

/** The same people stay seated, with the same options and limits. The old game's keys wait for the journal. */
function restart(change: Change, means: Means): void {
  const { head: old, story } = change.save;
  const staying = seated(old.game);
  const game = newGame(old.game.options, old.game.ruledOut);
  game.seats = staying.map((seat) => ({ ...newSeat(), presence: seatAt(old.game, seat).presence }));
  change.set(KEYS.end(old.number), summaryOf(old));
  Object.assign<Head, Head>(change.head, {
    ...firstHead(means.randomId()),
    number: old.number + 1,
    game,
    rev: old.rev,
    ids: old.ids,
    users: staying.map((seat) => at(old.users, seat)),
    croupier: old.croupier === null ? null : staying.indexOf(old.croupier),
    rotate: old.rotate,
    news: old.news,
  });
  staying.forEach((seat, index) => {
    const { userName, actor } = at(story.people, seat);
    // An Actor that never got a card is still free to play.
    const unused = seatAt(old.game, seat).character === null;
    writePerson(change, index, { ...BLANK_CHARACTER, userName, actor: unused ? actor : null }, {});
  });
}

/** Removes a finished game from the save, once the journal holds it. */
export function forgetGame(save: Save, entries: Entries, number: number): Entries {
  const change = new Change(save);
  for (const [key, text] of Object.entries(entries))
    if (text && key.startsWith(KEYS.game(number))) change.set(key, null);
  return change.finish(null);
}
