// What this screen is writing, and the buttons that begin it.
import type { Telling } from "../../story/gate.ts";
import { justTold } from "../../story/stage.ts";
import { identityOf } from "../../story/telling-id.ts";
import { type Button, localButton } from "../common/buttons.ts";
import { DRAFTS } from "../common/drafts.ts";
import { nameOf } from "../common/labels.ts";
import type { Pen } from "../common/local.ts";
import type { Screen } from "../common/screen.ts";
import { dueFrom } from "./recent.ts";

export interface Page {
  pen: Pen;
  telling: Telling;
  draft: string;
  /** What the field holds, and what the table has of it. */
  value: string;
  saved: string;
}

/** After a swap, a telling's writer goes on to the new prompt. The old draft stays with the old one. */
function tellingUnder(screen: Screen, { kind, gameId, telling, seat }: Pen): Telling | undefined {
  const { story } = screen;
  if (gameId !== story.gameId) return undefined;
  const found = story.find(telling);
  if (found && found.status !== "setAside") return found;
  const due = kind === "write" ? dueFrom(screen, seat) : undefined;
  return due?.round === identityOf(telling)?.round ? due : undefined;
}

/** An empty page closes once the table has gone on to something else. */
export function openPage(screen: Screen): Page | null {
  const { local, mySeats, game, story } = screen;
  const telling = local.pen && mySeats.includes(local.pen.seat) && tellingUnder(screen, local.pen);
  if (!local.pen || !telling) return null;
  const pen = { ...local.pen, telling: telling.id };
  const draft = DRAFTS.text(pen.kind, pen, telling.strikes);
  const saved = pen.kind === "write" ? (telling.writing?.text ?? "") : "";
  const value = screen.drafts[draft] ?? saved;
  const current = !("turn" in game.phase) && [...story.now, ...justTold(story)].some(({ id }) => id === telling.id);
  return current || value !== saved ? { pen, telling, draft, value, saved } : null;
}

function penButton(
  screen: Screen,
  id: string,
  label: string,
  telling: Telling,
  how: Omit<Pen, "gameId" | "telling">,
): Button[] {
  const open = openPage(screen)?.pen;
  if (open?.kind === how.kind && open.telling === telling.id) return [];
  const pen = { ...how, gameId: screen.story.gameId, telling: telling.id };
  return [localButton(id, label, { pen }, { look: "link" })];
}

/** Whether what is written on it now would wait for its turn. */
export const isKeptAhead = ({ story }: Screen, { id, status, state }: Telling): boolean =>
  status === "waiting" && state !== "shown" && id !== story.onStage?.id;

export function writeButton(screen: Screen, id: string, telling: Telling | undefined): Button[] {
  if (!telling || !screen.mySeats.includes(telling.seat)) return [];
  const ahead = isKeptAhead(screen, telling);
  if (ahead && openPage(screen)?.pen.kind === "answer") return [];
  const { gameId } = screen.story;
  const drafted = screen.drafts[DRAFTS.text("write", { gameId, telling: telling.id }, telling.strikes)]?.trim();
  const label = telling.writing?.text ? (ahead ? "EditAhead" : "Edit") : drafted ? "TakeUp" : ahead ? "Ahead" : "Write";
  return penButton(screen, id, screen.t(`Writing.${label}`), telling, { kind: "write", seat: telling.seat });
}

export function answerButton(screen: Screen, id: string, telling: Telling, named = false): Button[] {
  const { t, story, mySeat, mySeats } = screen;
  const seat = [mySeat ?? -1, ...mySeats].find((one) => one >= 0 && one !== telling.seat) ?? mySeat;
  // Nobody answers themselves first.
  if (seat === null || (seat === telling.seat && !telling.writing?.answers.length)) return [];
  const label = named ? t("Writing.AnswerTo", { name: nameOf(story, telling.seat) }) : t("Writing.Answer");
  return penButton(screen, id, label, telling, { kind: "answer", seat });
}

/** Under the question. Until something is written there is only one, so that the stage is not crowded. */
export function penButtons(screen: Screen, shown: Telling): Button[] {
  const due = dueFrom(screen, screen.mySeat);
  const write = writeButton(screen, "write", due);
  // On a shared screen, the speaker has the pen until they have posted something.
  const answer = shown.id === due?.id && !shown.writing ? [] : answerButton(screen, "answer", shown, due !== undefined);
  if (!shown.writing && !openPage(screen)) return due ? write : answer;
  return [
    ...answer,
    ...(shown.id === due?.id || !shown.writing ? [] : writeButton(screen, "rewrite", shown)),
    ...write,
  ];
}
