// What a character's sheet shows, from its Actor and from the table.
import { at } from "../../../engine/cards.ts";
import { problemRuledOut } from "../../../engine/legal.ts";
import { NOTHING_RULED_OUT, seatAt } from "../../../engine/state.ts";
import type { Command } from "../../../table/commands/commands.ts";
import { refusalText } from "../../../views/common/labels.ts";
import { DRAFTS, type Drafts } from "../../../views/common/drafts.ts";
import type { Sheet } from "../../../views/character/sheet.ts";
import { Prompts } from "../../../story/prompts.ts";
import { storyOf } from "../../../views/common/screen.ts";
import {
  type CharacterActor,
  characterOf,
  faceOfActor,
  isKeeper,
  pastSeat,
  seatOfActor,
  sitCommand,
} from "../../data/characters.ts";
import { say } from "../../language.ts";
import { canBrowse } from "../page/file-picker.ts";
import { Session } from "../../../table/sync/session.ts";

function why(session: Session, command: Command): string | null {
  const refusal = session.refusalOf(command);
  return refusal ? refusalText(say(), refusal) : null;
}

/** The last of the earlier games that this Actor played in. */
function pastOf({ save, stop }: Session, actor: CharacterActor): Sheet["played"] {
  const record = save?.past.kept.findLast((one) => pastSeat(one, actor) !== undefined);
  const seat = record && pastSeat(record, actor);
  return save && record?.game && seat !== undefined
    ? { story: storyOf(save, stop === "x-card", record.game), seat }
    : null;
}

export function sheetOf(session: Session, actor: CharacterActor, drafts: Drafts = {}): Sheet {
  const { save } = session;
  const stopped = session.stop === "x-card";
  const seat = seatOfActor(save, actor);
  const keeper = isKeeper(actor);
  const owner = save && seat !== null ? DRAFTS.seat(save.head.gameId, seat) : actor.id;
  const common = {
    form: { place: `sheet-${actor.id}`, owner, drafts, canBrowse: canBrowse() },
    title: actor.name,
    prompts: new Prompts({ playset: null }, { ruledOut: save?.head.game.ruledOut ?? NOTHING_RULED_OUT, stopped }),
    editable: actor.isOwner,
    details: keeper ? { owner: actor.id, text: actor.system.notes } : null,
  };
  if (!save || seat === null) {
    return {
      ...common,
      character: characterOf(actor),
      face: faceOfActor(actor),
      played: pastOf(session, actor),
      draw: actor.isOwner ? null : undefined,
      sit: keeper && !actor.pack ? why(session, sitCommand(actor)) : undefined,
    };
  }
  const own = seatAt(save.head.game, seat);
  const ruledOut = problemRuledOut(save.head.game, own);
  return {
    ...common,
    character: at(save.story.people, seat),
    face: ruledOut ? null : own.character,
    played: { story: storyOf(save, stopped), seat },
    draw: keeper && (own.stage === "making" || ruledOut) ? why(session, { type: "draw", seat }) : undefined,
    sit: keeper && own.presence === "left" ? why(session, sitCommand(actor)) : undefined,
  };
}

/** A character that has a card, and a name or a past, is not rewritten by one click. */
export function isFinished(session: Session, actor: CharacterActor): boolean {
  const { face, character, played } = sheetOf(session, actor);
  const past = played !== null && seatOfActor(session.save, actor) === null;
  return face !== null && (character.name !== "" || past);
}
