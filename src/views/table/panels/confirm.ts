import * as v from "valibot";
import { command } from "../../../table/commands/commands.ts";
import { pastGameName } from "../../keeping/games.ts";
import { type Button, button, commandButton } from "../../common/buttons.ts";
import type { Confirmation } from "../../common/local.ts";
import { questionOf } from "../../common/prompts.ts";
import { count } from "../../common/say.ts";
import { type Screen, presentSeats } from "../../common/screen.ts";
import { type Struck, strikeView } from "../safety/strike.ts";
import type { PanelContent } from "../../common/panel.ts";

/** Undefined once what it asks about has gone. */
function textOf(screen: Screen, { what, about }: Confirmation): string | undefined {
  const { t, game, story } = screen;
  if (what === "few") return count(t, "Confirm.few.Text", presentSeats(screen).length);
  const named = (name: string): string => t(`Confirm.${what}.Text`, { name });
  if (what === "lift") {
    const question = game.ruledOut.questions.find((key) => key === about);
    return question && named(questionOf(t, story.listed(question)));
  }
  if (what !== "resumeGame" && what !== "deleteGame") return named(about);
  const past = screen.pastGames().find(({ gameId, deleted }) => gameId === about && !deleted);
  return past && named(pastGameName(t, past));
}

/** What is about to be erased can be saved as a file first. */
function fileFirst(screen: Screen, { what, about }: Confirmation, meant: unknown): Button | null {
  const label = screen.t("Confirm.FileFirst");
  if (what === "deletePlayset" && v.is(v.object({ key: v.string() }), meant))
    return button("file-first", label, { type: "playsets", does: "download", key: meant.key });
  const readable = what === "deleteGame" && screen.pastStory(about);
  return readable ? button("file-first", label, { type: "download", gameId: about, format: "json" }) : null;
}

export function confirmPanel(
  screen: Screen,
  asked: Confirmation,
): PanelContent<{ text: string; struck?: Struck; yes: Button; file: Button | null }> | null {
  const { t } = screen;
  const { what, intent, back } = asked;
  const { text, struck } =
    (what === "strike" ? strikeView(screen, asked.about) : { text: textOf(screen, asked), struck: undefined }) ?? {};
  if (text === undefined) return null;
  const label = t(`Confirm.${what}.Yes`);
  const meant: unknown = JSON.parse(intent);
  const yes: Button = v.is(command, meant)
    ? commandButton(screen, "confirm", label, meant, { look: "primary" })
    : { id: "rnvp-confirm", label, intent, look: "primary" };
  return {
    title: t(`Confirm.${what}.Title`),
    body: { text, struck, yes, file: fileFirst(screen, asked, meant) },
    asks: true,
    underXCard: what === "lift" || what === "strike",
    back,
  };
}
