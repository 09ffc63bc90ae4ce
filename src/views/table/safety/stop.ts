import { promptsInPlay } from "../../../engine/legal.ts";
import { INTRODUCTIONS, promptOf } from "../../../engine/prompts.ts";
import type { PromptKey } from "../../../engine/state.ts";
import { speaker, talkOf } from "../../../engine/talk.ts";
import type { Telling } from "../../../story/gate.ts";
import type { Head } from "../../../table/save/save.ts";
import { paragraphsOf } from "../../chronicle/entries.ts";
import { type Button, commandButton, isPending, localButton } from "../../common/buttons.ts";
import { nameOf } from "../../common/labels.ts";
import type { NoteTarget } from "../../common/local.ts";
import { dotted } from "../../common/say.ts";
import { type Screen, storyById } from "../../common/screen.ts";
import { namesOf } from "../frame/status.ts";

export interface StopView {
  kind: NonNullable<Head["stop"]>;
  title: string;
  text: string;
  /** Every note and written telling of the game, the latest first. Each asks before it strikes. */
  strikes: Button[];
  /** One for each prompt in play. */
  replacements: Button[];
  /** What ends the stop comes last. */
  buttons: Button[];
}

/** Whose prompt it is, and of what kind. It is never quoted. */
function holdersOf({ game }: Screen, key: PromptKey): { seats: number[]; kind: Telling["kind"] } {
  const parts = talkOf(game)?.parts.filter((part) => part.status === "waiting" && promptOf(part) === key) ?? [];
  if (parts[0]) return { seats: parts.map(({ seat }) => seat), kind: parts[0].kind };
  if (INTRODUCTIONS.some((one) => one === key))
    return { seats: game.seats.flatMap(({ stage }, seat) => (stage === "entering" ? [seat] : [])), kind: "intro" };
  const scenes = game.loans.filter((loan) => !loan.told && loan.scene === key);
  const loans = scenes.length > 0 ? scenes : game.loans.filter((loan) => loan.source === key);
  return { seats: [...new Set(loans.map(({ seat }) => seat))], kind: scenes.length > 0 ? "scene" : "loan" };
}

/** The group says which prompt goes. The speaker's comes first. */
function replaceButtons(screen: Screen, why: string | undefined): Button[] {
  const { t, game } = screen;
  const talk = talkOf(game);
  const part = talk && speaker(talk);
  const spoken = part && promptOf(part);
  const keys = [...new Set(promptsInPlay(game))].sort((a, b) => Number(b === spoken) - Number(a === spoken));
  return keys.map((prompt, place) => {
    const { seats, kind } = holdersOf(screen, prompt);
    const names = namesOf(screen, seats);
    const id = place === 0 ? "replace" : `replace-${kind}-${seats[0] ?? place}`;
    return commandButton(
      screen,
      id,
      t("Stop.Replace"),
      { type: "replace", prompt },
      { why, detail: dotted(names, t(`Stop.Kind.${kind}`)) },
    );
  });
}

const about = ({ t, story }: Pick<Screen, "t" | "story">, { seat, round, kind }: Telling): string =>
  dotted(nameOf(story, seat), round > 0 && t("Story.Round", { n: round }), t(`Stop.Kind.${kind}`));

export interface StrikeView {
  about: string;
  quotes: string[];
  text: string;
  yes: Button;
}

/** Shows what would be erased, on the screen of whoever asked and no other. Null once it has gone. */
export function strikeView(screen: Screen, { gameId, telling }: NoteTarget): StrikeView | null {
  const { t } = screen;
  const story = storyById(screen, gameId);
  const found = story?.strikable.find(({ id }) => id === telling);
  if (!story || !found) return null;
  const quotes = [found.note, ...paragraphsOf(found), ...(found.writing?.answers.map(({ text }) => text) ?? [])].filter(
    Boolean,
  );
  const yes = commandButton(
    screen,
    "confirm",
    t("Confirm.strike.Yes"),
    { type: "strike", gameId, telling },
    { look: "primary" },
  );
  return { about: about({ t, story }, found), quotes, text: t("Confirm.strike.Text"), yes };
}

/** The X-card or a break. It names no prompt, quotes no note, and is the same on the screen of whoever called it. */
export function stopView(screen: Screen, stop: NonNullable<Head["stop"]>): StopView {
  const { t, story } = screen;
  const saving = isPending(screen, "x-card");
  const why = saving && screen.link === "ready" ? t("Stop.Saving") : undefined;
  const resume = commandButton(screen, "resume", t("Stop.Resume"), { type: "resume" }, { look: "primary", why });
  const words = { kind: stop, title: t(`Stop.${stop}.Title`), text: t(`Stop.${stop}.Text`) };
  if (stop === "break") return { ...words, strikes: [], replacements: [], buttons: [resume] };
  return {
    ...words,
    strikes: story.strikable.map((one) =>
      localButton(
        `strike-${one.id}`,
        t("Stop.Strike"),
        { panel: { name: "strike", gameId: story.gameId, telling: one.id } },
        { detail: about(screen, one) },
      ),
    ),
    replacements: replaceButtons(screen, why),
    buttons: [localButton("stop-limits", t("Stop.Limits"), { panel: { name: "limits" } }), resume],
  };
}
