import { type Button, localButton } from "../../common/buttons.ts";
import type { Panel } from "../../common/local.ts";
import type { Screen } from "../../common/screen.ts";
import { chroniclePanel } from "../../chronicle/panel.ts";
import { gamesPanel } from "../../keeping/games.ts";
import { seatsPanel } from "../../guests/seats.ts";
import { previouslyPanel } from "./previously.ts";
import { guestsPanel } from "../../guests/guests.ts";
import { castingPanel } from "../../playset/casting.ts";
import { editorPanel } from "../../playset/editor.ts";
import { shelfPanel } from "../../playset/shelf.ts";
import { confirmPanel } from "./confirm.ts";
import { croupierPanel } from "./croupier.ts";
import { earlierPanel } from "./earlier.ts";
import { limitsPanel } from "./limits.ts";
import type { PanelContent } from "../../common/panel.ts";
import { seatPanel } from "./seat.ts";
import { arrivalPanel } from "../../guests/arrival.ts";
import { rulesPanel } from "./rules.ts";

type Name = Exclude<Panel["name"], "menu">;
type Asked = { [N in Name]: Panel & { name: N } };

/**
 * A new panel is a member of `Panel`, a file in this folder that is named here, and a template called
 * `templates/table/panels/<name>-panel.hbs`. It returns null when what it was opened on has gone.
 */
const PANELS: { [N in Name]: (screen: Screen, panel: Asked[N]) => PanelContent<object> | null } = {
  arrival: arrivalPanel,
  casting: castingPanel,
  chronicle: chroniclePanel,
  confirm: confirmPanel,
  croupier: croupierPanel,
  earlier: earlierPanel,
  editor: editorPanel,
  games: gamesPanel,
  guests: guestsPanel,
  limits: limitsPanel,
  playsets: shelfPanel,
  previously: previouslyPanel,
  rules: rulesPanel,
  seats: seatsPanel,
  seat: seatPanel,
};

export interface PanelView extends PanelContent<object> {
  name: Name;
  template: string;
  close: Button;
}

const contentOf = <N extends Name>(screen: Screen, name: N, panel: Asked[N]): PanelContent<object> | null =>
  PANELS[name](screen, panel);

/** The panel that this screen has open. Under the X-card, only what helps the group to carry on may show. */
export function panelView(screen: Screen): PanelView | null {
  const { t, local, stop } = screen;
  const { panel } = local;
  if (!panel || panel.name === "menu") return null;
  const content = contentOf(screen, panel.name, panel);
  if (!content || (stop === "x-card" && !content.underXCard)) return null;
  const close = localButton("close-panel", t(content.asks ? "Confirm.No" : "Panel.Close"), {
    panel: content.back ?? null,
  });
  return { ...content, name: panel.name, template: `rnvp-${panel.name}-panel`, close };
}
