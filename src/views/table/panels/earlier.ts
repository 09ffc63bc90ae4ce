import { range } from "es-toolkit";
import { type Telling, canBeStruck, hasText } from "../../../story/gate.ts";
import { type Button, localButton } from "../../common/buttons.ts";
import { confirmStrike } from "../../common/confirmation.ts";
import type { Panel } from "../../common/local.ts";
import { dotted } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { tellingLabel } from "../safety/stop.ts";
import type { PanelContent } from "../../common/panel.ts";

const ROWS = 6;

const page = (from: number): Panel => ({ name: "earlier", from });

interface EarlierView {
  rows: Button[];
  older: Button | null;
}

/** The latest first, less those that the stop is about, unless they have words that could go by themselves. */
function earlierTellings({ story, stopped }: Screen): Telling[] {
  const last = Math.max(story.game.round, story.strikable[0]?.round ?? 0);
  const all = range(last + 1)
    .flatMap((round) => story.forStriking(round))
    .filter((one) => canBeStruck(one) && (hasText(one) || (story.allows(one.key) && !stopped?.about.includes(one.id))))
    .reverse();
  // What others are waiting to tell is not what was heard last.
  const isComing = ({ state }: Telling): boolean => state === "asked" || state === "kept";
  return all.sort((a, b) => b.round - a.round || Number(isComing(a) && !a.note) - Number(isComing(b) && !b.note));
}

function detailOf({ t }: Screen, { status, state, writing, note }: Telling): string {
  return dotted(
    writing && state !== "kept" ? t("Stop.Row.written") : note !== "" && t("Stop.Row.noted"),
    status === "waiting" && state !== "shown" && !note && t("Stop.Row.waiting"),
    state === "setAside" && t("Story.SetAside"),
  );
}

/** Under the X-card: a short list in which no row names its subject, and no two rows read alike. */
export function earlierPanel(screen: Screen, { from }: { from: number }): PanelContent<EarlierView> | null {
  const { t, story } = screen;
  if (!screen.stopped) return null;
  const all = earlierTellings(screen).map((telling) => ({ telling, label: tellingLabel(t, story, telling) }));
  const rows = all.slice(from, from + ROWS).map((row) => {
    const alike = all.filter(({ label }) => label === row.label).reverse();
    const label = alike.length > 1 ? `${row.label}\u00a0(${alike.indexOf(row) + 1})` : row.label;
    const panel = confirmStrike({ gameId: story.gameId, telling: row.telling.id }, page(from));
    return localButton(`strike-${row.telling.id}`, label, { panel }, { detail: detailOf(screen, row.telling) });
  });
  const older = localButton("stop-older", t("Stop.Older"), { panel: page(from + ROWS) }, { look: "link" });
  return {
    title: t("Stop.EarlierTitle"),
    body: { rows, older: all.length > from + ROWS ? older : null },
    underXCard: true,
  };
}
