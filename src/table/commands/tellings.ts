// What becomes of the present game's tellings, beyond what the rules know of them.
import { withFace } from "../../engine/cards.ts";
import { INTRODUCTIONS, promptOf } from "../../engine/prompts.ts";
import { type Game, copy, seatAt } from "../../engine/state.ts";
import type { Evening } from "../../story/evening.ts";
import { showsPostOn } from "../../story/stage.ts";
import { identityOf, roundOf } from "../../story/telling-id.ts";
import { type BareTelling, bare, epilogues, openRound, tellingsIn } from "../../story/tellings.ts";
import { KEYS } from "../save/keys.ts";
import { eveningOf } from "../save/save.ts";
import { tableStory } from "../save/stop.ts";
import type { Change } from "./change.ts";
import { strikeInRecord } from "./records.ts";

/** As many as can have been typing when a round ends. */
const MOST_LATE_POSTS = 7;

export function putText<Kind extends "notes" | "writings">(
  change: Change,
  evening: Evening,
  kind: Kind,
  telling: string,
  text: Evening[Kind][string] | null,
): void {
  const round = roundOf(telling);
  const saved = Object.entries<unknown>(evening[kind]).filter(([id]) => roundOf(id) === round);
  change.setField(KEYS[kind](evening.number, round), Object.fromEntries(saved), telling, text);
}

/** Erases a telling's texts, and leaves the mark by which every copy knows that it is dead. */
export function erase(change: Change, telling: string): void {
  const { save } = change;
  const { strikes } = save.story;
  for (const kind of ["notes", "writings"] as const) putText(change, eveningOf(save), kind, telling, null);
  const count = (strikes[telling] ?? 0) + 1;
  change.setField(KEYS.strikes(save.head.number), strikes, telling, count);
  // A game that was resumed still has the record that it came from.
  strikeInRecord(change, save.head.gameId, { [telling]: count });
}

/** A post on a telling that has left the stage gets a place of its own there. `answer` is its place among the answers. */
export function announce({ head, save }: Change, telling: string, answer: number | null): void {
  if (showsPostOn(tableStory(save), telling)) return;
  const others = head.latePosts.filter((one) => one.telling !== telling || one.answer !== answer);
  head.latePosts = [...others, { telling, answer, rev: head.rev + 1 }].slice(-MOST_LATE_POSTS);
}

/** Before each command: a kept text that the table has come to show is stored as shown, so that nothing hides it again. */
export function markShown(change: Change): void {
  const { save } = change;
  const kept = Object.entries(save.story.writings).filter(([, { ahead }]) => ahead);
  if (kept.length === 0 || save.head.stop === "x-card") return;
  const { chronicle } = tableStory(save);
  for (const [id, { text, answers }] of kept)
    if (chronicle.find(id)?.writing) putText(change, eveningOf(save), "writings", id, { text, answers });
}

/** After each command: what has been shown has been told, even if its teller then passes, is skipped or steps away. */
export function tellShown({ head, save }: Change): void {
  if (head.game === save.head.game || head.gameId !== save.head.gameId) return;
  const record = openRound(head.game);
  const { phase, round, seats } = head.game;
  const passedIntros = Object.keys(save.story.writings).filter((id) => {
    const seat = roundOf(id) === 0 ? (identityOf(id)?.seat ?? -1) : -1;
    const part = phase.name === "intro" ? phase.talk.parts.find((one) => one.seat === seat) : undefined;
    return part ? part.status === "passed" : round > 0 && seats[seat]?.intro === null;
  });
  const passed = (record ? tellingsIn(record) : epilogues(head.game)).filter(
    ({ status, id }) => status === "passed" && id in save.story.writings,
  );
  const ids = [...passedIntros, ...passed.map(({ id }) => id)];
  if (ids.length === 0) return;
  const story = tableStory(save);
  const shown = ids.flatMap((id) => story.find(id) ?? []).filter(({ writing }) => writing?.text);
  if (shown.length > 0) head.game = shown.reduce(withTold, copy(head.game));
}

function withTold(game: Game, { seat, kind, nth, key }: BareTelling): Game {
  const { phase } = game;
  if (kind === "scene") delete game.loans.filter((loan) => loan.seat === seat)[nth]?.passed;
  else if (kind === "intro" && phase.name !== "intro")
    seatAt(game, seat).intro = INTRODUCTIONS.find((one) => one === key);
  else if ("talk" in phase)
    for (const part of phase.talk.parts.filter((one) => one.seat === seat && promptOf(one) === key)) {
      part.status = "told";
      phase.talk.spoken.push(seat);
    }
  return game;
}

/** At a deal: a card whose every telling was struck was never told, and so calls for no confession. */
export function forgetStruck({ head, save }: Change): void {
  const story = tableStory(save).chronicle;
  for (const id of Object.keys(save.story.strikes)) {
    const struck = identityOf(id);
    const telling = struck && bare(struck, "told");
    const seat = telling && head.game.seats[telling.seat];
    if (seat && telling.face && story.toldOn(telling).length === 0)
      seat.told = withFace(seat.told, telling.face, false);
  }
}
