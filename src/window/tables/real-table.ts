import type { Command } from "../../table/commands/commands.ts";
import type { Verdict } from "../../table/commands/refusals.ts";
import type { Save } from "../../table/save/save.ts";
import type { TableIntent } from "../../views/common/intent.ts";
import type { Local } from "../../views/common/local.ts";
import { type Screen, screenOf } from "../../views/common/screen.ts";
import type { DraftBox } from "../base/memory.ts";
import { Pacing } from "../drawing/pacing.ts";
import type { Host } from "../host.ts";
import type { Desk, Shared, ShownTable } from "../intents/desk.ts";
import { keep } from "../intents/keeping.ts";
import { PlaysetIntents } from "../intents/playsets.ts";
import { Details } from "./details.ts";
import { choosePortrait } from "../intents/portrait.ts";
import { DRAFTS } from "../../views/common/drafts.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import { start } from "../base/tasks.ts";

/** The game that the host keeps. Every intent that reaches its storage, its other users or a file is carried out here. */
export class RealTable implements ShownTable {
  readonly pacing: Pacing;
  readonly drafts: DraftBox;
  readonly #playsets: PlaysetIntents;
  readonly #details: Details;

  constructor(
    private readonly host: Host,
    changed: () => void,
    private readonly practise: () => void,
    private readonly shared: () => Shared,
  ) {
    this.pacing = new Pacing(host, changed);
    this.drafts = host.drafts;
    this.#details = new Details(host);
    this.#playsets = new PlaysetIntents(host);
  }

  get save(): Save | null {
    return this.host.table.save;
  }

  get stop(): ShownTable["stop"] {
    return this.host.table.stop;
  }

  screen(local: Local): Screen | null {
    const { table, people, language, preferences, playsets, sheets, pictures } = this.host;
    const users = people.all();
    const me = users.find(({ id }) => id === people.me);
    if (!table.save || table.fault || !me) return null;
    return screenOf(
      table.save,
      {
        ...this.shared(),
        t: language.t,
        stop: table.stop,
        link: table.link,
        me,
        users,
        local,
        drafts: this.drafts.all,
        hints: preferences.get("hints"),
        canBrowse: pictures?.allowed() ?? false,
        hasAccounts: people.sitCommand !== undefined,
        hasMusic: playsets.hasMusic ?? false,
        pending: table.pending,
        writers: people.typing?.seats,
        refusalOf: (command) => table.refusalOf(command),
        hasSheet: (seat) => sheets?.has(seat) ?? false,
        detailsOf: (seat) => this.#details.of(seat),
        playsets: () => playsets.all(),
      },
      this.pacing,
    );
  }

  send(command: Command): Promise<Verdict> {
    return this.host.table.send(command);
  }

  typing(seat: number | null): void {
    const { typing } = this.host.people;
    if (seat === null) typing?.stopped();
    else typing?.typed(seat);
  }

  async carryOut(desk: Desk, intent: TableIntent, value: string): Promise<unknown> {
    const { host } = this;
    if (intent.type === "downloadSave") {
      host.rescue.download();
      return;
    }
    if (intent.type === "startAfresh") {
      host.rescue.startAfresh();
      return;
    }
    const { screen } = desk;
    if (!screen) return;
    switch (intent.type) {
      case "practice": {
        if (intent.step === "begin") this.practise();
        return;
      }
      case "playsets":
        return this.#playsets.carryOut(desk, intent, value);
      case "download":
      case "chooseGameFile":
      case "saveTitle":
        return keep(host, desk, screen, intent);
      case "deleteGame":
        return (await desk.submit(intent)) && host.games.deleted?.(intent.gameId);
      case "sheet":
        return host.sheets?.open(intent.seat);
      case "browse":
        return host.pictures?.browse((portrait) =>
          start(desk.submit({ type: "describe", seat: intent.seat, character: { portrait } })),
        );
      case "ownPicture":
        return choosePortrait(host, desk, intent.seat);
      case "saveDetails":
        return this.#saveDetails(screen, intent.seat);
      case "takeSeat":
        return host.people.sitCommand && desk.submit({ ...host.people.sitCommand(), anew: intent.anew });
      default:
        return desk.submit(intent);
    }
  }

  async #saveDetails({ t, head }: Screen, seat: number): Promise<void> {
    const { notices, frame } = this.host;
    const key = DRAFTS.field(DRAFTS.seat(head.gameId, seat), "details");
    const text = this.drafts.all[key]?.trim();
    if (text === undefined) return;
    if (!fits(text, BOUNDS.details)) {
      notices.warn(t("Notice.DetailsTooLong", BOUNDS));
      return;
    }
    if (await this.#details.write(seat, text)) this.drafts.dropSaved(key, text);
    else notices.warn(t("Character.Unsaved"));
    frame.redraw();
  }
}
