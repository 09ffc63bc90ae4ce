import { type Face, faceOf, hasFace } from "../../engine/cards.ts";
import { bankStands } from "../../engine/hand.ts";
import { seatAt } from "../../engine/state.ts";
import { isAllowed } from "../../engine/prompts.ts";
import { partOf, speaker, talkOf } from "../../engine/talk.ts";
import { commandButton, offered } from "../common/buttons.ts";
import { bankScore, cardView, cardViews, nameOf } from "../common/labels.ts";
import { themeOf } from "../common/prompts.ts";
import { type View, dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";

/** Past this many, the themes are set out in rows. */
const MOST_UPRIGHT = 4;

function themeCard(screen: Screen, face: Face, place: number, picking: boolean): View {
  const { t, game, story, seat } = screen;
  const talk = talkOf(game);
  const allowed = isAllowed(game, face);
  const theme = themeOf(t, story, face);
  const pickers = talk?.parts.filter((part) => part.face === face && part.status !== "passed") ?? [];
  const on = pickers.some((part) => part.seat === seat);
  return {
    place,
    card: cardView(t, face),
    theme,
    ruledOut: !allowed,
    told: allowed && seat !== null && hasFace(seatAt(game, seat).told, face),
    pickers: dotted(...pickers.map((part) => nameOf(story, part.seat))),
    current: talk !== null && speaker(talk)?.face === face,
    pick:
      picking && seat !== null && commandButton(screen, `pick-${place}`, theme, { type: "pick", seat, face }, { on }),
  };
}

/** The Bank's hand, and the themes to pick from. */
export function bankView(screen: Screen): View {
  const { t, game, seat } = screen;
  const { name } = game.phase;
  const part = seat === null ? undefined : partOf(game, seat);
  const picking = (part?.kind === "theme" || part?.kind === "free") && part.status !== "told";
  const fromBank = game.options.themesFrom === "bank";
  const cards = fromBank ? game.bank : picking && seat !== null ? seatAt(game, seat).hand : [];
  const barren = picking && cards.every((card) => !isAllowed(game, faceOf(card)));
  return {
    title: name === "playing" ? t("Stage.NoMoreBets") : game.bank.length > 0 ? bankScore(t, game.bank) : t("Bank.Idle"),
    plain: !fromBank && cardViews(t, game.bank),
    small: cards.length > 0,
    themes: cards.map((card, place) => themeCard(screen, faceOf(card), place, picking)),
    rows: name === "narration" && (cards.length > MOST_UPRIGHT || !fromBank),
    drawing: name !== "narration" && !bankStands(game.bank),
    buttons:
      picking && seat !== null
        ? offered(screen, "chance", t(barren ? "Talk.Elsewhere" : "Talk.Chance"), { type: "pick", seat, face: null })
        : [],
  };
}
