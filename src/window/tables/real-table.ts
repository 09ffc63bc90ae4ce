import type { Command } from "../../table/commands/commands.ts";
import type { Verdict } from "../../table/commands/refusals.ts";
import type { Save } from "../../table/save/save.ts";
import type { TableIntent } from "../../views/common/intent.ts";
import type { Local } from "../../views/common/local.ts";
import { type Screen, screenOf } from "../../views/common/screen.ts";
import type { DraftBox } from "../base/memory.ts";
import { Pacing } from "../drawing/pacing.ts";
import type { Host } from "../host.ts";
import type { Desk, ShownTable } from "../intents/desk.ts";
import { keep } from "../intents/keeping.ts";
import { PlaysetIntents } from "../intents/playsets.ts";

/** The game that the host keeps. Every intent that reaches its storage, its other users or a file is carried out here. */
export class RealTable implements ShownTable {
  readonly pacing: Pacing;
  readonly drafts: DraftBox;
  readonly #playsets: PlaysetIntents;

  constructor(
    private readonly host: Host,
    changed: () => void,
    private readonly practise: () => void,
  ) {
    this.pacing = new Pacing(host, changed);
    this.drafts = host.drafts;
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
        t: language.t,
        stop: table.stop,
        link: table.link,
        me,
        users,
        local,
        drafts: this.drafts.all,
        hints: preferences.get("hints"),
        canBrowse: pictures?.allowed() ?? false,
        pending: table.pending,
        writers: people.typing?.seats,
        refusalOf: (command) => table.refusalOf(command),
        hasSheet: (seat) => sheets?.has(seat) ?? false,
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
    if (intent.type === "downloadSave") return host.rescue.download();
    if (intent.type === "startAfresh") return host.rescue.startAfresh();
    const { screen } = desk;
    if (!screen) return;
    const { seat } = screen;
    switch (intent.type) {
      case "practice":
        return intent.step === "begin" && this.practise();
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
        if (seat === null) return;
        return host.pictures?.browse((portrait) => desk.submit({ type: "describe", seat, character: { portrait } }));
      case "takeSeat":
        return desk.submit(host.people.sitCommand());
      default:
        return desk.submit(intent);
    }
  }
}
