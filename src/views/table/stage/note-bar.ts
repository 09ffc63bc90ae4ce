import { inPlay } from "../../../engine/state.ts";
import type { Telling } from "../../../story/gate.ts";
import { identityOf, roundOf } from "../../../story/telling-id.ts";
import { type Button, button, isPending } from "../../common/buttons.ts";
import { DRAFTS, textDrafts } from "../../common/drafts.ts";
import { nameOf } from "../../common/labels.ts";
import type { NoteTarget } from "../../common/local.ts";
import { topicOf } from "../../common/prompts.ts";
import { dotted } from "../../common/say.ts";
import { type Screen, presentSeats, storyById } from "../../common/screen.ts";
import { isChoosing } from "../../common/choosing.ts";

export interface NoteField {
  /** The id of the telling that it is about. */
  speech: string;
  /** False while it stays on another telling than the one on the stage. */
  onStage: boolean;
  choices: { id: string; name: string; selected: boolean }[];
  /** The intent of the list of choices. */
  choose: string;
  draft: string;
  value: string;
  invited: boolean;
  placeholder: string;
  /** Someone else noted the same telling meanwhile: it is shown, rather than replaced unseen. */
  other: string;
  /** It names its telling, since the stage does not. */
  aside: boolean;
  unsaved: boolean;
  save: Button;
}

/** What was said lately, the latest first. */
function recent({ game, story }: Screen): Telling[] {
  const rounds = [game.round - 1, game.round].filter((round) => round >= 0);
  return rounds
    .flatMap((round) => story.inRound(round))
    .filter(({ status }) => status === "told")
    .reverse();
}

/** Nobody types while they confess: the last to have spoken is asked, or else a neighbour. */
function scribe(screen: Screen, now: Telling, before: Telling[]): number | undefined {
  const table = inPlay(screen.game);
  const neighbours = [...table.filter((seat) => seat > now.seat), ...table.filter((seat) => seat < now.seat)].reverse();
  const present = presentSeats(screen);
  return [...before.map(({ seat }) => seat), ...neighbours].find((seat) => seat !== now.seat && present.includes(seat));
}

const savedNote = (screen: Screen, { gameId, telling }: NoteTarget): string =>
  storyById(screen, gameId)?.chronicle.find(telling)?.note ?? "";

/** What was told on a subject that has since been dropped shows only in the chronicle. */
function mayNote({ story, local }: Screen, { telling }: NoteTarget): boolean {
  const key = identityOf(telling)?.key;
  return key !== undefined && (story.allows(key) || local.panel?.name === "chronicle");
}

function labelOf(screen: Screen, { gameId, telling }: NoteTarget): string {
  const { t } = screen;
  const story = storyById(screen, gameId);
  const found = story?.find(telling);
  return dotted(
    story && story !== screen.story && t("Chronicle.Game", { n: story.number }),
    story && nameOf(story, identityOf(telling)?.seat ?? 0),
    found ? topicOf(t, found) : t("Story.SetAside"),
  );
}

/** It follows the floor, unless a telling was just chosen for it or words just typed in it are not saved yet. `covered` says that a panel is open. */
export function noteBarView(screen: Screen, covered: boolean): NoteField | null {
  const { t, story, local, drafts } = screen;
  if (screen.stop || (screen.mySeat === null && !(screen.me.isGM && local.noteFor))) return null;
  const { gameId, onStage } = story;
  const before = recent(screen);
  const offered = [...(onStage ? [onStage] : []), ...before].map(({ id }): NoteTarget => ({ gameId, telling: id }));
  const typing = textDrafts(drafts, "note").findLast(
    (one) =>
      one.strikes === screen.strikesOf(one) &&
      ![savedNote(screen, one), ""].includes(one.text.trim()) &&
      mayNote(screen, one),
  );
  // Words that were left unsaved long ago stay in the list, and do not keep the field from the stage.
  const held = offered.length === 0 || (typing?.gameId === gameId && roundOf(typing.telling) >= story.game.round - 1);
  const picked = local.noteFor && mayNote(screen, local.noteFor) ? local.noteFor : undefined;
  // At the closing, and under a panel that lists no tellings, it is there only for whoever is already writing.
  const elsewhere =
    story.game.phase.name === "closing" ||
    (covered && local.panel?.name !== "chronicle" && local.panel?.name !== "seat");
  const chosen = picked ?? (held ? typing : undefined) ?? (elsewhere || screen.practice ? undefined : offered[0]);
  if (!chosen) return null;
  const target = { gameId: chosen.gameId, telling: chosen.telling };
  const choices = new Map(
    [...offered, ...(typing ? [typing] : []), target].map((one) => [`${one.gameId}/${one.telling}`, one]),
  );
  const isTarget = (one: NoteTarget): boolean => one.gameId === target.gameId && one.telling === target.telling;
  const draft = DRAFTS.text("note", target, screen.strikesOf(target));
  const saved = savedNote(screen, target);
  const value = drafts[draft] ?? saved;
  const isOnStage = onStage !== null && isTarget({ gameId, telling: onStage.id });
  const invited = isOnStage && !onStage.writing?.text && scribe(screen, onStage, before) === screen.mySeat;
  const pending = isPending(screen, "note");
  const aside = !isOnStage || covered;
  const listed = (aside && chosen !== offered[0]) || ((aside || choices.size > 1) && !isChoosing(screen));
  return {
    speech: target.telling,
    onStage: isOnStage,
    choices: (listed ? [...choices] : []).map(([id, one]) => ({
      id,
      name: labelOf(screen, one),
      selected: isTarget(one),
    })),
    choose: JSON.stringify({ type: "writeNote", gameId, telling: "" }),
    draft,
    value,
    invited,
    placeholder: t(invited ? "Note.Invited" : "Note.Placeholder"),
    other: saved !== "" && value !== saved ? t("Note.Replaces", { text: saved }) : "",
    aside,
    unsaved: value !== saved,
    save: button("save-note", t("Note.Save"), { type: "saveNote", ...target }, { pending }),
  };
}
