import { at } from "../../engine/cards.ts";

import { seatAt } from "../../engine/state.ts";
import { awaitedPicks, talkOf } from "../../engine/talk.ts";
import type { Link } from "../../table/sync/session.ts";
import type { Fault } from "../../table/sync/terms.ts";
import { awaited } from "../../engine/turns.ts";
import { bankView } from "./bank.ts";
import { barView } from "./bar.ts";
import { bettingView } from "./betting.ts";
import { button, localButton } from "../common/buttons.ts";
import { characterForm, drawnCard } from "../character/character.ts";
import { dockView } from "./dock.ts";
import { closingView, epilogueView } from "./ending.ts";
import { limitsView } from "./limits.ts";
import { noteBarView } from "./note-bar.ts";
import { optionsView } from "./options.ts";
import { panelView, proxyButtons } from "./panels.ts";
import { hintOf } from "./cues.ts";
import type { Say, View } from "../common/say.ts";
import { DRAFTS } from "../common/drafts.ts";
import { type Screen, userAt } from "../common/screen.ts";
import { seatsView } from "./seats.ts";
import { stopView } from "./stop.ts";
import { talkPrompt } from "./talk.ts";

/** Each is named in its own language. */
const LANGUAGES = ["fr", "en"] as const;

function lobbyView(screen: Screen): View {
  const { t } = screen;
  return {
    languages: LANGUAGES.map((lang) => ({
      ...button(`language-${lang}`, t(`Language.${lang}`), { type: "language", lang }, { on: lang === t.lang }),
      lang,
    })),
    host:
      screen.me.isGM &&
      localButton("own-tables", t("Tables.Title"), { panel: { name: "croupier" } }, { look: "quiet" }),
    options: optionsView(screen, "lobby"),
  };
}

function makerView(screen: Screen, index: number): View {
  const { t, game, story, head } = screen;
  const seat = seatAt(game, index);
  const form = {
    place: "character",
    owner: DRAFTS.seat(head.gameId, index),
    drafts: screen.drafts,
    canBrowse: screen.canBrowse,
  };
  return {
    drawn: drawnCard(t, story, seat.character),
    form: characterForm(t, form, at(story.people, index)),
    sheet:
      screen.hasSheet(index) &&
      button("sheet", t("Character.OpenDetails"), { type: "sheet", seat: index }, { look: "quiet" }),
  };
}

function stageView(screen: Screen): View {
  const { game, seat } = screen;
  const { phase } = game;
  if (phase.name === "lobby") return { lobby: lobbyView(screen) };
  if (phase.name === "limits") return { limits: limitsView(screen) };
  if (phase.name === "closing") return { closing: closingView(screen) };
  if (seat !== null && (phase.name === "cast" || seatAt(game, seat).stage === "making"))
    return { maker: makerView(screen, seat) };
  switch (phase.name) {
    case "cast":
      return { casting: true };
    case "intro":
      return { prompt: talkPrompt(screen, phase.talk) };
    case "betting": {
      const betting = bettingView(screen);
      return { betting, prompt: betting.prompt };
    }
    case "narration":
      return { bank: bankView(screen), prompt: talkPrompt(screen, phase.talk) };
    case "epilogue":
      return epilogueView(screen, phase.talk, phase.ending);
    case "playing":
    case "bank":
      return { bank: bankView(screen) };
  }
}

/** The Croupier is offered a way past the first person who holds play up and is not connected. */
function absentee(screen: Screen): View | null {
  const talk = talkOf(screen.game);
  const waited = [...awaited(screen.game), ...(talk ? awaitedPicks(talk).map((part) => part.seat) : [])];
  const seat = waited.find((one) => !userAt(screen, one)?.active || seatAt(screen.game, one).presence !== "here");
  const buttons = seat === undefined || screen.stop || seat === screen.seat ? [] : proxyButtons(screen, "absent", seat);
  return buttons.length > 0 ? { buttons } : null;
}

function troubleView(t: Say, link: Link): View | null {
  if (link === "ready" || link === "fault") return null;
  const lost = link === "offline" || link === "behind";
  return { text: t(`Link.${link}`), buttons: lost ? [button("reload", t("Link.Reload"), { type: "reload" })] : [] };
}

export function tableView(screen: Screen): View {
  const { t, game, stop, local } = screen;
  // Under the X-card, only what helps the group to carry on may open.
  const hidden = stop === "x-card" && local.panel?.name !== "limits" && local.panel?.name !== "strike";
  const panel = local.panel && !hidden ? panelView(screen, local.panel) : null;
  const hint = hintOf(screen);
  return {
    phase: game.phase.name,
    rev: screen.head.rev,
    bar: barView(screen),
    trouble: troubleView(t, screen.link),
    panel,
    stop: stop && !panel && stopView(screen, stop),
    stage: !stop && !panel && stageView(screen),
    seats: stop !== "x-card" && seatsView(screen),
    absent: absentee(screen),
    hint: hint && { text: hint, hide: button("hide-hints", t("Hint.Hide"), { type: "hideHints" }, { look: "quiet" }) },
    note: noteBarView(screen),
    dock: dockView(screen),
  };
}

/** The window when there is no save to show. */
export function noTableView(t: Say, link: Link, fault: Fault | null, isGM: boolean): View {
  if (!fault)
    return {
      empty: { title: t("Title"), text: t(link === "ready" || link === "fault" ? "Link.Opening" : `Link.${link}`) },
    };
  const afresh =
    isGM && fault.kind === "damaged" ? [button("start-afresh", t("Fault.Afresh"), { type: "startAfresh" })] : [];
  return {
    empty: {
      title: t(`Fault.${fault.kind}.Title`),
      text: fault.kind === "damaged" ? t("Fault.damaged.Text", fault) : t("Fault.newer.Text", fault),
      buttons: [button("download-save", t("Fault.Download"), { type: "downloadSave" }, { look: "primary" }), ...afresh],
    },
  };
}
