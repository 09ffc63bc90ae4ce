// Chooses which of its prompt's questions each character is asked. It draws nothing, so an undo changes no question.
import { type Face, hasFace, rankOf } from "../engine/cards.ts";
import { epilogueOf, outlookOf } from "../engine/epilogue.ts";
import { type Tone, toneOf } from "../engine/hand.ts";
import { isCorrection, outcomeAt, recordOf } from "../engine/record.ts";
import { ECHO_ANGLES, OPEN_ANGLES, REPLY_ANGLES, THEME_ANGLES, TURNING_ANGLES } from "../engine/schema.ts";
import { type Angle, type Game, type Part, type Talk, closedRounds, copy, endingOf, seatAt } from "../engine/state.ts";
import { speaker, talkOf } from "../engine/talk.ts";
import type { StoredStory } from "./evening.ts";
import { type Met, isAmong, metAfter, questionKey } from "./met.ts";
import type { Text } from "./playset.ts";
import { ownWords } from "./prompt.ts";
import { idOf } from "./telling-id.ts";
import { firstTold, topicsIn } from "./tellings.ts";

/** Those who have spoken, the speaker, then the rest. Those who share a theme speak in this order (ruling 17). */
export function inSpeakingOrder(talk: Talk): Part[] {
  const told = talk.spoken.flatMap((seat) => talk.parts.filter((part) => part.seat === seat));
  const rest = talk.parts.filter(({ status }) => status === "waiting");
  return [...new Set([...told, speaker(talk) ?? [], ...rest].flat())];
}

const hasWords = (text: Text | undefined): boolean =>
  Object.values(typeof text === "object" ? text : [text]).some(Boolean);

/** One round's conversation on one theme. It changes the parts that it is given. */
class Conversation {
  constructor(
    private readonly game: Game,
    private readonly story: StoredStory,
    private readonly met: Met,
    private readonly face: Face,
    private readonly parts: Part[],
  ) {}

  /** A question stays once it is given, unless it no longer fits its place in the conversation. */
  settle(): void {
    for (const [place, part] of this.parts.entries()) {
      if (part.status !== "waiting") continue;
      if (isCorrection(this.game, part)) part.angle = "again";
      else if (!this.#isFixed(part)) this.#ask(part, this.parts.slice(0, place), this.parts.slice(place + 1));
    }
  }

  #toneOf({ seat }: Part): Tone {
    return toneOf(outcomeAt(this.game, seat) ?? "loss") ?? "dark";
  }

  #idOf(part: Part): string {
    const { seat, kind, offers } = part;
    return idOf({
      round: this.game.round,
      seat,
      kind,
      nth: offers?.nth ?? 0,
      key: this.face,
      tone: this.#toneOf(part),
    });
  }

  /** What has been written on a question keeps it. */
  #isFixed(part: Part): boolean {
    const { angle = "former" } = part;
    const written = [this.story.notes, this.story.writings].some((texts) => this.#idOf(part) in texts);
    return angle === "former" || (written && angle !== null && angle !== "again");
  }

  /** What this seat would be asked again, if it has told this card before. */
  #confession(seat: number): { angle: Angle | null; tone: Tone | null } | undefined {
    if (!hasFace(seatAt(this.game, seat).told, this.face)) return undefined;
    return firstTold(topicsIn(this.story.rounds).get(`${seat} ${this.face}`) ?? [], this.game.round);
  }

  #questionOf(part: Part): { angle?: Angle | null; tone: Tone | null } {
    return this.#confession(part.seat) ?? { angle: part.angle, tone: this.#toneOf(part) };
  }

  #ask(part: Part, before: Part[], after: Part[]): void {
    const spokeLast = before.at(-1);
    const last = spokeLast && !this.story.strikes[this.#idOf(spokeLast)] ? spokeLast : undefined;
    const choices = this.#choices(part, before, after, last);
    const { offers } = part;
    // Whoever has turned every question down comes back to the first.
    if (offers && part.angle === null && choices.every((one) => offers.angles.includes(one)))
      Object.assign(part, { angle: offers.angles[0], offers: { ...offers, nth: 0 } });
    const unoffered = choices.filter((one) => !offers?.angles.includes(one));
    const stands = isAmong(choices[0] === "own" && !offers ? ["own"] : [...choices, "former"], part.angle);
    const angle = (stands ? part.angle : (unoffered[0] ?? choices[0])) ?? "open1";
    part.angle = angle;
    if (part.offers) part.offers.angles[part.offers.nth] = angle;
    if (last && isAmong(TURNING_ANGLES, angle)) part.to = last.seat;
    else delete part.to;
  }

  /** All that this part could be asked, the best first. `last` spoke just before it, and can be answered. */
  #choices(part: Part, before: Part[], after: Part[], last: Part | undefined): Angle[] {
    const { face, game } = this;
    const tone = this.#toneOf(part);
    const own = ownWords(this.story, face);
    const anglesOf = (parts: Part[]): (Angle | null | undefined)[] =>
      parts.map((one) => this.#questionOf(one)).flatMap((one) => (one.tone === tone ? [one.angle] : []));
    const taken = anglesOf([...before, ...after.filter((one) => this.#isFixed(one) || this.#confession(one.seat))]);
    const metAt = (angle: Angle): number => this.met.indexOf(questionKey(face, tone, angle));
    const free = (angles: readonly Angle[]): Angle[] =>
      angles.filter((one) => !taken.includes(one)).sort((a, b) => metAt(a) - metAt(b));
    // A later speaker gives theirs up only if nothing else will do.
    const held = anglesOf(after);
    const unheld = (angles: Angle[]): Angle[] => angles.filter((one) => !held.includes(one));

    const ownAsked = before.some((one) => this.#questionOf(one).angle === "own");
    const renamed = hasWords(own.label);
    const ownDue = !ownAsked && (renamed || hasWords(own[tone]));
    // The standard questions would neither fit a group's own theme nor answer its question.
    const themes = renamed || ownAsked ? [] : free(THEME_ANGLES);
    const unseen = themes.filter((one) => metAt(one) < 0);
    const fresh = unseen.length > 0 ? unseen : themes;
    const echoes = last && this.#questionOf(last).angle === "own" ? free(ECHO_ANGLES) : [];
    const replies = last ? [...echoes, ...unheld(free(REPLY_ANGLES)), ...free(REPLY_ANGLES)] : [];
    // Two times in three, and not twice running.
    const answers = last?.to === undefined && (game.round + part.seat) % 3 > 0;
    const choices: Angle[] = [
      ...(ownDue ? (["own"] as const) : []),
      ...(answers ? replies : []),
      ...unheld(fresh),
      ...replies,
      ...fresh,
      ...themes,
    ];
    const different = [...new Set(choices)];
    return different.length > 1 && !isAmong(OPEN_ANGLES, part.angle) ? different : [...different, ...free(OPEN_ANGLES)];
  }
}

/** Two parts that are alike in this would be asked the same, in a wandering or an epilogue. */
function likeness(game: Game, { seat, question }: Part): string {
  const ending = endingOf(game);
  const own = seatAt(game, seat);
  const bands = ending && epilogueOf(own, seat, ending);
  return [question, bands && outlookOf(bands), bands && own.character && rankOf(own.character)].join();
}

function alternate(game: Game, parts: Part[]): void {
  for (const [place, part] of parts.entries()) {
    if (part.status !== "waiting" || part.angle === undefined || !["wander", "epilogue"].includes(part.kind)) continue;
    const last = parts[place - 1];
    const repeats = last !== undefined && last.angle !== "other" && likeness(game, last) === likeness(game, part);
    part.angle = repeats ? "other" : "usual";
  }
}

/** The same game, with a question for everyone who has yet to speak. `met` is from the group's earlier games. */
export function withAngles(game: Game, story: StoredStory, met: Met): Game {
  if (game.phase.name !== "narration" && game.phase.name !== "epilogue") return game;
  const next = { ...game, phase: copy(game.phase) };
  const parts = inSpeakingOrder(talkOf(next) ?? game.phase.talk);
  // The story may still hold the round whose end is being undone.
  const rounds = story.rounds.length > closedRounds(game) ? story.rounds.slice(0, closedRounds(game)) : story.rounds;
  const faces = new Set(parts.flatMap(({ face }) => face ?? []));
  const known = faces.size > 0 ? metAfter(met, [...rounds, recordOf(game)]) : met;
  for (const face of faces) {
    const sharing = parts.filter((part) => part.face === face);
    new Conversation(next, { ...story, rounds }, known, face, sharing).settle();
  }
  alternate(next, parts);
  return next;
}
