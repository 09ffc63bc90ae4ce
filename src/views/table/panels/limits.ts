import type { Screen } from "../../common/screen.ts";
import { type LimitsView, limitsView } from "../safety/limits.ts";
import type { PanelContent } from "../../common/panel.ts";

export const limitsPanel = (screen: Screen): PanelContent<LimitsView> => ({
  title: screen.t("Limits.Title"),
  body: limitsView(screen),
  underXCard: true,
});
