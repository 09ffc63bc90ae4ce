import type { Command } from "../../../table/commands/commands.ts";
import { type Button, commandButton } from "../../common/buttons.ts";
import type { Panel } from "../../common/local.ts";
import { count } from "../../common/say.ts";
import { type Screen, presentSeats } from "../../common/screen.ts";
import type { PanelContent } from "./panel.ts";

type Confirm = Extract<Panel, { name: "confirm" }>;

const CONFIRMED: Record<Confirm["what"], Command> = {
  few: { type: "advance" },
  end: { type: "end" },
  restart: { type: "restart" },
};

export function confirmPanel(screen: Screen, { what }: Confirm): PanelContent<{ text: string; yes: Button }> {
  const { t } = screen;
  const text = what === "few" ? count(t, "Confirm.few.Text", presentSeats(screen).length) : t(`Confirm.${what}.Text`);
  const yes = commandButton(screen, "confirm", t(`Confirm.${what}.Yes`), CONFIRMED[what], { look: "primary" });
  return { title: t(`Confirm.${what}.Title`), body: { text, yes }, asks: true };
}
