import { type Face, faceOf, hasFace } from "../../../engine/cards.ts";
import { bankStands } from "../../../engine/hand.ts";
import { seatAt } from "../../../engine/state.ts";
import { isAllowed } from "../../../engine/prompts.ts";
import { talkOf } from "../../../engine/talk.ts";
import { type Button, commandButton } from "../../common/buttons.ts";
import { type CardView, bankScore, cardView, cardViews, shortNameOf } from "../../common/labels.ts";
import { themeOf } from "../../common/prompts.ts";
import { dotted } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { canPick } from "../../common/choosing.ts";

interface ThemeView {
  place: number;
  card: CardView;
  theme: string;
  ruledOut: boolean;
  /** This character has told it before, so picking it brings back a lie. */
  told: boolean;
  pickers: string;
  pick: Button | null;
}

export interface BankView {
  title: string;
  /** It stands in a row by the buttons, since someone else has the stage. */
  tray: boolean;
  /** The Bank's cards, where they carry no theme. */
  plain: CardView[];
  themes: ThemeView[];
  drawing: boolean;
}

function themeView(screen: Screen, face: Face, place: number, tray: boolean): ThemeView {
  const { t, game, story, seat } = screen;
  const allowed = isAllowed(game, face);
  const theme = themeOf(t, story, face);
  const pickers = talkOf(game)?.parts.filter((part) => part.face === face && part.status !== "passed") ?? [];
  const on = pickers.some((part) => part.seat === seat);
  return {
    place,
    card: cardView(t, face),
    theme,
    ruledOut: !allowed,
    told: allowed && seat !== null && hasFace(seatAt(game, seat).told, face),
    pickers: tray ? "" : dotted(...pickers.map((part) => shortNameOf(story, part.seat))),
    pick:
      seat !== null && canPick(screen)
        ? commandButton(screen, `pick-${place}`, theme, { type: "pick", seat, face }, { on })
        : null,
  };
}

/** The Bank's hand, and the themes to pick from. */
export function bankView(screen: Screen, tray: boolean): BankView {
  const { t, game, seat } = screen;
  const { name } = game.phase;
  const fromBank = game.options.themesFrom === "bank";
  const cards = fromBank ? game.bank : seat !== null && canPick(screen) ? seatAt(game, seat).hand : [];
  return {
    title: name === "playing" ? t("Stage.NoMoreBets") : game.bank.length > 0 ? bankScore(t, game.bank) : t("Bank.Idle"),
    tray,
    plain: fromBank || tray ? [] : cardViews(t, game.bank),
    themes: cards.map((card, place) => themeView(screen, faceOf(card), place, tray)),
    drawing: fromBank && name !== "narration" && !bankStands(game.bank),
  };
}
