// The two characters of the house: who they are, how they play, and what they tell.
import { type Face, at } from "../../engine/cards.ts";
import { type Habits, STEADY } from "../../engine/habits.ts";
import { isAllowed, isTheme } from "../../engine/prompts.ts";
import { type Game, type Part, type PromptKey, seatAt } from "../../engine/state.ts";
import { offeredThemes, talkOf } from "../../engine/talk.ts";
import type { Story, Telling } from "../../story/gate.ts";
import { identityOf } from "../../story/telling-id.ts";
import type { Save } from "../../table/save/save.ts";
import type { Say } from "../common/say.ts";

/** The learner comes first, and so plays their hand before anything that could hurry them. */
export const LEARNER = 0;
export const COLETTE = 1;
export const MARCEL = 2;

/**
 * A character's `id` is also that of its make-believe user. Their own pieces speak of the problem on their `card`.
 * Their confession belongs to the one theme of their `lie`, so that it goes with that theme when it is struck.
 */
export const HOUSE = [
  { id: "Colette", seat: COLETTE, card: "KD", lie: "7C", age: 38, portrait: "01" },
  { id: "Marcel", seat: MARCEL, card: "AC", lie: "9C", age: 59, portrait: "04" },
] as const;

/** A face that suits the learner's card. */
export const LEARNER_PORTRAITS = { S: "07", C: "09", H: "05", D: "08" } as const;

/** The place, among the setting questions, of the one that the house has an answer to. */
export const SETTING_ANSWERED = 6;

const OWN_PIECES = ["intro", "setting7", "wander", "fortune", "onward", "scene6"] as const;
const SCENES = ["scene1", "scene2", "scene3", "scene4", "scene5", "otherScene"] as const;

/** Both characters draw on the same pieces, so one that was struck is told again by neither. */
export const struckPrompts = ({ story }: Save): PromptKey[] =>
  Object.keys(story.strikes)
    .flatMap((id) => identityOf(id) ?? [])
    .flatMap(({ seat, key }) => (seat === LEARNER ? [] : key));

const wasStruck = (save: Save, key: PromptKey): boolean => struckPrompts(save).includes(key);

/** What a house character has written on a card, and could take back. Colette's comes first. */
export const lieOf = (story: Story): Telling | undefined =>
  HOUSE.flatMap(({ seat }) => story.inRound(1).filter((one) => one.seat === seat)).find(
    (one) => one.face && one.status === "told" && one.writing?.text,
  );

/** The house's pieces answer each theme's `former` question, so these parts must be given that one. */
export const askedOtherwise = (game: Game): Part[] =>
  talkOf(game)?.parts.filter(
    ({ seat, face, angle }) => seat !== LEARNER && face !== null && angle !== "former" && angle !== "again",
  ) ?? [];

/** The house's answer to a prompt. It is empty where there is none that fits, or that may still be told. */
export function pieceFor(t: Say, save: Save, story: Story, telling: Telling): string {
  const { seat, key, tone } = telling;
  const who = HOUSE.find((one) => one.seat === seat);
  if (!who || wasStruck(save, key)) return "";
  if (isTheme(key)) {
    const piece = t(`House.Theme.${key}.${tone === "dark" ? "Dark" : "Bright"}`);
    const earlier = telling.correction ? story.earlier(telling) : undefined;
    if (!earlier) return piece;
    const confession = key === who.lie && t(`House.${who.id}.Confession`);
    return [confession, earlier.tone !== tone && piece].filter(Boolean).join("\n\n");
  }
  const scene = SCENES.find((one) => one === key);
  if (scene) return t(`House.Scene.${scene}`);
  const own = OWN_PIECES.find((one) => one === key);
  const fits = own === "setting7" || (seatAt(story.game, seat).character === who.card && story.problem(who.card));
  return own && fits ? t(`House.${who.id}.${own}`) : "";
}

/** They bet the blind and draw like the Bank, but Marcel stakes all that he has on the first hand. */
export function habitsOf(save: Save, story: Story): Habits {
  return {
    ...STEADY,
    stake: (game, seat) => (seat === MARCEL && game.round === 1 ? seatAt(game, seat).chips : game.blind),
    theme(game, seat): Face | null {
      const open = offeredThemes(game, seat).filter((face) => isAllowed(game, face) && !wasStruck(save, face));
      const lie = game.round === 2 ? lieOf(story) : undefined;
      if (lie?.seat === seat && lie.face && open.includes(lie.face)) return lie.face;
      return open.length > 0 ? at(open, seat === COLETTE ? open.length - 1 : 0) : null;
    },
  };
}
