import * as v from "valibot";
import { command } from "../../../table/commands/commands.ts";
import { gameName } from "../../chronicle/chronicle.ts";
import { type Button, commandButton } from "../../common/buttons.ts";
import type { Confirmation } from "../../common/local.ts";
import { questionOf } from "../../common/prompts.ts";
import { count } from "../../common/say.ts";
import { type Screen, presentSeats } from "../../common/screen.ts";
import type { PanelContent } from "./panel.ts";

/** Undefined once what it asks about has gone. */
function textOf(screen: Screen, { what, about }: Confirmation): string | undefined {
  const { t, game, story } = screen;
  if (what === "few") return count(t, "Confirm.few.Text", presentSeats(screen).length);
  const named = (name: string): string => t(`Confirm.${what}.Text`, { name });
  if (what === "lift") {
    const question = game.ruledOut.questions.find((key) => key === about);
    return question && named(questionOf(t, story.listed(question)));
  }
  if (what !== "takeUp" && what !== "deleteGame") return named(about);
  const card = screen.pastGames().find(({ gameId }) => gameId === about);
  return card && named(gameName(t, card));
}

export function confirmPanel(screen: Screen, asked: Confirmation): PanelContent<{ text: string; yes: Button }> | null {
  const { t } = screen;
  const { what, intent, back } = asked;
  const text = textOf(screen, asked);
  if (text === undefined) return null;
  const [label, meant]: [string, unknown] = [t(`Confirm.${what}.Yes`), JSON.parse(intent)];
  const yes: Button = v.is(command, meant)
    ? commandButton(screen, "confirm", label, meant, { look: "primary" })
    : { id: "rnvp-confirm", label, intent, look: "primary" };
  return { title: t(`Confirm.${what}.Title`), body: { text, yes }, asks: true, underXCard: what === "lift", back };
}
