import { queuedScenes } from "../../../engine/debt.ts";
import { bankStands, total } from "../../../engine/hand.ts";
import { seatAt } from "../../../engine/state.ts";
import { talkOf } from "../../../engine/talk.ts";
import { awaited } from "../../../engine/turns.ts";
import { bankScore, shortNameOf } from "../../common/labels.ts";
import type { Screen } from "../../common/screen.ts";

/** What the Croupier might say aloud now, for as long as they want hints. */
export function croupierLine(screen: Screen): string {
  const { t, game, story } = screen;
  const { phase } = game;
  const [first] = awaited(game);
  const name = first === undefined ? "" : shortNameOf(story, first);
  if (!screen.isCroupier || !screen.hints || screen.stop) return "";
  switch (phase.name) {
    case "betting":
      if (queuedScenes(game).length > 0) return t("Line.scene", { name });
      return first === undefined ? t("Line.deal") : t("Line.betting", { blind: game.blind });
    case "playing":
      return t("Line.playing", { name, total: total(seatAt(game, phase.turn).hand) });
    case "bank":
      return bankStands(game.bank)
        ? t("Line.bankDone", { score: bankScore(t, game.bank) })
        : t("Line.bank", { total: total(game.bank) });
    case "narration":
      return t(talkOf(game)?.floor === null ? "Line.close" : "Line.narration", { name });
    case "lobby":
    case "limits":
    case "cast":
    case "intro":
    case "epilogue":
    case "closing":
      return t(`Line.${phase.name}`, { name });
  }
}
