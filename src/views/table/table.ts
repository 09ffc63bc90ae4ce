import type { Phase } from "../../engine/state.ts";
import type { Link } from "../../table/sync/session.ts";
import type { Unreadable } from "../../table/save/format.ts";
import { type Button, button } from "../common/buttons.ts";
import { seatLabel } from "../common/labels.ts";
import type { Local } from "../common/local.ts";
import type { Say } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { calledView } from "../practice/guide.ts";
import { type DeskView, deskView } from "../writing/desk.ts";
import { type LateView, lateView } from "../writing/late.ts";
import { type BankView, bankView } from "./felt/bank.ts";
import { isChoosing } from "../common/choosing.ts";
import { type SeatsView, seatsView } from "./felt/seats.ts";
import { type BarView, barView } from "./frame/bar.ts";
import { type DockView, dockView } from "./frame/dock.ts";
import { type Guide, guideOf } from "./frame/guide.ts";
import { type HintView, hintView } from "./frame/lessons.ts";
import { type MenuView, menuView } from "./panels/menu.ts";
import { panelView } from "./panels/panels.ts";
import { type StopView, stopView } from "./safety/stop.ts";
import { type NoteField, noteBarView } from "./stage/note-bar.ts";
import type { Light } from "./stage/prompt.ts";
import { type Subject, notice, subjectOf } from "./stage/subject.ts";
import { seatRequest } from "../guests/arrival.ts";

interface Message {
  text: string;
  buttons: Button[];
}

/** The data of `templates/table.hbs`, from top to bottom. */
export interface TableView {
  phase: Phase["name"];
  rev: number;
  layout: Subject["layout"];
  light: Light;
  display: Local["display"];
  bar: BarView;
  menu: MenuView | null;
  trouble?: Message | null;
  late?: LateView | null;
  stop?: StopView | null;
  stage: (Subject & { note?: NoteField | null; desk?: DeskView | null }) | null;
  seats: SeatsView | null;
  tray?: BankView | null;
  hint?: HintView | null;
  guide?: Guide | null;
  dock?: DockView;
}

const isLost = (link: Link): boolean => link === "offline" || link === "behind";

function troubleView(t: Say, link: Link): Message | null {
  if (link === "ready" || link === "fault") return null;
  return {
    text: t(`Link.${link}`),
    buttons: isLost(link) ? [button("reload", t("Link.Reload"), { type: "reload" })] : [],
  };
}

/** The tellings whose texts the stage shows. */
const textsOn = (subject: Subject): string[] =>
  subject.layout === "speaker" ? [subject.prompt.key, ...subject.prompt.earlier.map(({ id }) => id)] : [];

/** What the table and the display view have in common. */
function room(screen: Screen, stage: TableView["stage"]): Omit<TableView, "menu"> {
  const { game, head, stop, local } = screen;
  const layout = stage?.layout ?? "page";
  const bare = stop === "x-card" || (stage !== null && "closing" in stage);
  return {
    phase: game.phase.name,
    rev: head.rev,
    layout,
    light: stop === "x-card" ? "stopped" : stage?.layout === "speaker" ? stage.prompt.tone : "plain",
    display: local.display,
    bar: barView(screen),
    stage,
    seats: bare ? null : seatsView(screen, layout !== "hand"),
  };
}

/** The stage as someone sees it who has no seat, can do nothing and knows no account's name. The X-card blanks it. */
function displayView(screen: Screen): Omit<TableView, "menu"> {
  const { t, stop } = screen;
  const story = screen.story.anonymous((seat) => seatLabel(t, seat));
  const audience: Screen = {
    ...screen,
    story,
    mySeats: [],
    mySeat: null,
    seat: null,
    isCroupier: false,
    refusalOf: () => "stopped",
  };
  // A display that has lost the table would not hear an X-card.
  if (stop === "x-card" || isLost(screen.link)) return room({ ...audience, stop: "x-card" }, null);
  if (stop) return room(audience, notice("interval", t("Stop.break.Title"), ""));
  const subject = subjectOf(audience, false);
  // Nobody is there to put a late post away, so the next speaker does.
  return {
    ...room(audience, subject),
    late: story.onStage && subject.layout === "speaker" ? null : lateView(audience, textsOn(subject)),
  };
}

export function tableView(screen: Screen): TableView {
  const { t, stop, local } = screen;
  const menu = local.panel?.name === "menu" ? menuView(screen) : null;
  if (local.display) return { ...displayView(screen), menu };
  const panel = panelView(screen);
  const note = noteBarView(screen, panel !== null);
  const subject: Subject | null = panel
    ? { layout: "page", panel }
    : stop
      ? null
      : subjectOf(screen, note?.onStage ?? false);
  const desk = subject?.layout === "speaker" ? deskView(screen) : null;
  const offTurn = subject?.layout === "speaker" && subject.prompt.offTurn;
  return {
    ...room(screen, subject && { ...subject, note: desk ? null : note, desk }),
    menu,
    trouble: troubleView(t, screen.link) ?? calledView(screen) ?? (stop ? null : seatRequest(screen)),
    late: subject && !panel ? lateView(screen, textsOn(subject)) : null,
    stop: stop && !panel ? stopView(screen, stop) : null,
    tray: subject?.layout === "speaker" && isChoosing(screen) ? bankView(screen, true) : null,
    hint: hintView(screen),
    guide: guideOf(screen, subject?.layout === "hand"),
    dock: dockView(screen, !subject || offTurn ? "page" : subject.layout, desk?.finish),
  };
}

/** The window when there is no save to show. */
export function noTableView(
  t: Say,
  link: Link,
  fault: Unreadable | null,
  isGM: boolean,
): { empty: Message & { title: string } } {
  if (!fault)
    return {
      empty: {
        title: t("Title"),
        text: t(link === "ready" || link === "fault" ? "Link.Opening" : `Link.${link}`),
        buttons: [],
      },
    };
  const afresh =
    isGM && fault.kind === "damaged" ? [button("start-afresh", t("Fault.Afresh"), { type: "startAfresh" })] : [];
  return {
    empty: {
      title: t(`Fault.${fault.kind}.Title`),
      text: t(`Fault.${fault.kind}.Text`) + (isGM && fault.kind === "damaged" ? ` ${t("Fault.Part", fault)}` : ""),
      buttons: [button("download-save", t("Fault.Download"), { type: "downloadSave" }, { look: "primary" }), ...afresh],
    },
  };
}
