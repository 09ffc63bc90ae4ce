import type { Panel } from "./local.ts";
import { type Button, localButton } from "./buttons.ts";
import type { Screen } from "./screen.ts";

export interface PanelContent<Body> {
  title: string;
  /** The data of the panel's own template. */
  body: Body;
  /** It is a question, so closing it is answering no. */
  asks?: boolean;
  /** The panel that closing it goes back to. */
  back?: Panel | null;
  /** It may show while the X-card is up. */
  underXCard?: boolean;
}

export interface MenuGroup {
  buttons: Button[];
  /** The buttons are choices, side by side. */
  row?: boolean;
  /** A sentence under them. */
  text?: string;
}

/** An entry that opens a panel. Under the X-card, only the limits may open. */
export function panelEntry({ t, stop }: Screen, label: string, panel: Panel, detail?: string): Button {
  const why = stop === "x-card" && panel.name !== "limits" ? t("Refusal.stopped") : undefined;
  return localButton(`open-${panel.name}`, label, { panel }, { why, detail });
}
