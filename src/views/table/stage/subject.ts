import { seatAt } from "../../../engine/state.ts";
import { CARD_BACK } from "../../common/labels.ts";
import { type Screen, isShared } from "../../common/screen.ts";
import { type BankView, bankView } from "../felt/bank.ts";
import { type BettingView, bettingView } from "../felt/betting.ts";
import type { PanelView } from "../panels/panels.ts";
import { type LimitsView, limitsView } from "../safety/limits.ts";
import { type LobbyView, lobbyView } from "../setup/lobby.ts";
import { type MakerView, makerView } from "../setup/maker.ts";
import { type ClosingView, closingView } from "./closing.ts";
import type { PromptView } from "./prompt.ts";
import { speakerView } from "./speaker.ts";

/** The one thing that the stage shows. `hand` gives the seats the felt, and the other layouts shrink them to a strip. */
export type Subject =
  | { layout: "speaker"; prompt: PromptView }
  | ({ layout: "hand"; back: string } & ({ betting: BettingView } | { bank: BankView }))
  | ({ layout: "page" } & (
      | { panel: PanelView }
      | { lobby: LobbyView }
      | { limits: LimitsView }
      | { maker: MakerView }
      | { closing: ClosingView }
      | { notice: { id: string; title: string; text: string } }
    ));

export const notice = (id: string, title: string, text: string): Subject => ({
  layout: "page",
  notice: { id: `rnvp-${id}`, title, text },
});

/** `noted` says that this screen's note field is on the telling being made. */
export function subjectOf(screen: Screen, noted: boolean): Subject {
  const { t, game, seat, local } = screen;
  const { name } = game.phase;
  if (local.display && (name === "lobby" || name === "limits")) return notice("welcome", t("Title"), t("Lobby.Pitch"));
  if (name === "lobby") return { layout: "page", lobby: lobbyView(screen) };
  if (name === "limits") return { layout: "page", limits: limitsView(screen) };
  const prompt = speakerView(screen, noted);
  if (name === "closing")
    return prompt ? { layout: "speaker", prompt } : { layout: "page", closing: closingView(screen) };
  // On a shared screen, a finished form does not come back by itself, since it would be someone else's.
  const retouches = name === "cast" && (!isShared(screen) || local.acting !== null);
  if (seat !== null && (retouches || seatAt(game, seat).stage === "making"))
    return { layout: "page", maker: makerView(screen, seat) };
  if (name === "cast") return notice("casting", t("Stage.Casting"), t("Warning.Text"));
  if (prompt) return { layout: "speaker", prompt };
  if (name === "intro" || name === "epilogue") return notice("all-spoken", t("Talk.AllSpoken"), "");
  return {
    layout: "hand",
    back: CARD_BACK,
    ...(name === "betting" ? { betting: bettingView(screen) } : { bank: bankView(screen, false) }),
  };
}
