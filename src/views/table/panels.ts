import { problemRuledOut } from "../../engine/legal.ts";
import { hasEntered, seatAt } from "../../engine/state.ts";

import type { Command } from "../../table/commands/commands.ts";
import { holdsUp, skipMove } from "../../engine/turns.ts";
import { type Button, button, commandButton, localButton, offered, whyNot } from "../common/buttons.ts";
import { characterStory } from "../character/character.ts";
import { castMember, chronicleOf } from "../chronicle/chronicle.ts";
import { restartButton } from "./dock.ts";
import { downloadButtons } from "./ending.ts";
import { nameOf, purse } from "../common/labels.ts";
import { limitsView } from "./limits.ts";
import { noteButtons } from "./note-bar.ts";
import { strikeView } from "./stop.ts";
import { optionsView, ownTablesView } from "./options.ts";
import { type PlainKey, type View, count } from "../common/say.ts";
import { DRAFTS } from "../common/drafts.ts";
import { type Panel } from "../common/local.ts";
import { type Screen, presentSeats } from "../common/screen.ts";

/** What the Croupier can do about a seat that the table is waiting for. */
export function proxyButtons(screen: Screen, place: string, seat: number): Button[] {
  const { t, game } = screen;
  if (!screen.isCroupier || seat === screen.mySeat) return [];
  const name = nameOf(screen.story, seat);
  const waited = holdsUp(game, seat);
  if (!waited && seatAt(game, seat).presence === "left") return [];
  return [
    localButton(`${place}-act-${seat}`, t("Croupier.ActFor", { name }), { acting: seat, panel: null, stake: null }),
    ...(waited ? offered(screen, `${place}-skip-${seat}`, t("Croupier.Skip", { name }), skipMove(game, seat)) : []),
  ];
}

function seatPanel(screen: Screen, seat: number): View {
  const { t, game, story, head } = screen;
  const own = seatAt(game, seat);
  const mine = screen.mySeats.includes(seat);
  const presence = (id: string, key: PlainKey, to: "here" | "away" | "left"): Button[] =>
    offered(screen, id, t(key), { type: "presence", seat, presence: to });
  const number = (field: "chips" | "debts"): View => {
    const draft = DRAFTS.field(DRAFTS.seat(head.gameId, seat), field);
    return {
      field,
      label: t(field === "chips" ? "Chronicle.Chips" : "Chronicle.Debts"),
      draft,
      value: screen.drafts[draft] ?? own[field],
    };
  };
  return {
    ...castMember(t, story, seat),
    purse: hasEntered(own) && purse(t, own),
    items: characterStory({ t, story, buttonsFor: noteButtons(screen, story, "seat") }, seat),
    buttons: [
      ...(screen.hasSheet(seat) ? [button("panel-sheet", t("Character.Sheet"), { type: "sheet", seat })] : []),
      ...(problemRuledOut(game, own)
        ? offered(screen, "new-problem", t("Character.Redraw"), { type: "draw", seat })
        : []),
      ...proxyButtons(screen, "panel", seat),
      ...(screen.isCroupier ? offered(screen, "give-floor", t("Croupier.GiveFloor"), { type: "floor", seat }) : []),
      ...presence("away", mine ? "Panel.StepAway" : "Panel.MarkAway", "away"),
      ...presence("here", mine ? "Dock.Back" : "Panel.MarkBack", "here"),
      ...presence("leave", mine ? "Panel.Leave" : "Panel.Free", "left"),
    ],
    correct: screen.isCroupier &&
      hasEntered(own) && {
        fields: [number("chips"), number("debts")],
        save: button("correct", t("Croupier.Correct"), { type: "saveCorrection", seat }),
      },
  };
}

function croupierPanel(screen: Screen): View {
  const { t, game } = screen;
  const buttons = [
    commandButton(screen, "undo", t("Croupier.Undo"), { type: "undo" }, { detail: screen.lastMove }),
    commandButton(
      screen,
      "last-round",
      t("Croupier.LastRound"),
      { type: "lastRound", on: !game.lastRound },
      { on: game.lastRound },
    ),
    localButton(
      "end",
      t("Croupier.End"),
      { panel: { name: "confirm", what: "end" } },
      { why: whyNot(screen, { type: "end" }) },
    ),
    restartButton(screen, "restart"),
    ...offered(screen, "panel-play-on", t("Croupier.PlayOn"), { type: "playOn" }),
  ];
  return {
    buttons: screen.isCroupier
      ? buttons
      : [commandButton(screen, "take-role", t("Croupier.Take"), { type: "croupier" }, { look: "primary" })],
    options: optionsView(screen, "panel"),
    tables: ownTablesView(screen),
  };
}

function chroniclePanel(screen: Screen, gameId: string): View {
  const { t } = screen;
  const all = [...screen.archives(), screen.story];
  const shown = all.find((story) => story.gameId === gameId) ?? screen.story;
  const games = all.map((one) =>
    localButton(
      `game-${one.gameId}`,
      t("Chronicle.Game", { n: one.number }),
      { panel: { name: "chronicle", gameId: one.gameId } },
      { on: one === shown },
    ),
  );
  return {
    ...chronicleOf({ t, story: shown.chronicle, buttonsFor: noteButtons(screen, shown, "chronicle") }),
    buttons: [...(games.length > 1 ? games : []), ...downloadButtons(screen, "download", shown.gameId)],
  };
}

const CONFIRMED: Record<"few" | "end" | "restart", Command> = {
  few: { type: "advance" },
  end: { type: "end" },
  restart: { type: "restart" },
};

export function panelView(screen: Screen, panel: Panel): View | null {
  const { t, game } = screen;
  const frame = { name: panel.name, close: localButton("close-panel", t("Panel.Close"), { panel: null }) };
  switch (panel.name) {
    case "limits":
      return { ...frame, title: t("Limits.Title"), limits: limitsView(screen) };
    case "croupier":
      return { ...frame, title: t("Croupier.Title"), croupier: croupierPanel(screen) };
    case "chronicle":
      return { ...frame, title: t("Bar.Chronicle"), chronicle: chroniclePanel(screen, panel.gameId) };
    case "strike": {
      const strike = strikeView(screen, panel);
      const confirm = strike && { ...strike, text: [strike.about, ...strike.quotes, strike.text].join(" — ") };
      return (
        confirm && {
          ...frame,
          close: { ...frame.close, label: t("Confirm.No") },
          title: t("Confirm.strike.Title"),
          confirm,
        }
      );
    }
    case "seat":
      if (panel.seat >= game.seats.length) return null;
      return {
        ...frame,
        title: nameOf(screen.story, panel.seat),
        seat: seatPanel(screen, panel.seat),
      };
    case "confirm": {
      const { what } = panel;
      const text =
        what === "few" ? count(t, "Confirm.few.Text", presentSeats(screen).length) : t(`Confirm.${what}.Text`);
      const yes = commandButton(screen, "confirm", t(`Confirm.${what}.Yes`), CONFIRMED[what], { look: "primary" });
      return {
        ...frame,
        close: { ...frame.close, label: t("Confirm.No") },
        title: t(`Confirm.${what}.Title`),
        confirm: { text, yes },
      };
    }
  }
}
