import type { Command } from "../../../table/commands/commands.ts";
import type { Save } from "../../../table/save/save.ts";
import type { TableIntent } from "../../../views/common/intent.ts";
import type { Local } from "../../../views/common/local.ts";
import type { Screen } from "../../../views/common/screen.ts";
import { session, submit } from "../../connection.ts";
import { actorAt, sitCommand } from "../../data/characters.ts";
import { storedTable } from "../../data/table-document.ts";
import { saveRaw } from "../../files.ts";
import { keep } from "../../keeping/intents.ts";
import { doPlayset } from "../../playsets/actions.ts";
import { startAfresh } from "../../setup/provision.ts";
import { start } from "../../tasks.ts";
import { typing } from "../../typing.ts";
import type { Desk, ShownTable } from "./desk.ts";
import { browsePortrait } from "../character/editing.ts";
import { showInFront } from "../page/front.ts";
import type { Pacing } from "../drawing/pacing.ts";
import { worldDrafts } from "../page/tab-memory.ts";
import { screenNow } from "./table-screen.ts";

function openSheet(desk: Desk, save: Save, seat: number): void {
  const sheet = actorAt(save, seat)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) start(showInFront(sheet, desk.window));
}

/** The world's table. Every intent that reaches the socket, a document or a file is carried out here. */
export class RealTable implements ShownTable {
  readonly drafts = worldDrafts;

  constructor(
    readonly pacing: Pacing,
    private readonly practise: () => void,
  ) {}

  get save(): Save | null {
    return session()?.save ?? null;
  }

  get stop(): ShownTable["stop"] {
    return session()?.stop ?? null;
  }

  screen(local: Local): Screen | null {
    return screenNow(local, this.pacing);
  }

  submit(command: Command): void {
    submit(command);
  }

  typing(seat: number | null): void {
    if (seat === null) typing()?.stopped();
    else typing()?.typed(seat);
  }

  carryOut(desk: Desk, intent: TableIntent): void {
    if (intent.type === "downloadSave") return saveRaw("save", storedTable());
    if (intent.type === "startAfresh") return start(startAfresh());
    const { save } = this;
    const { screen } = desk;
    if (!save || !screen) return;
    const { seat } = screen;
    switch (intent.type) {
      case "practice":
        return intent.step === "begin" ? this.practise() : undefined;
      case "playsets":
        return doPlayset(desk, intent);
      case "download":
      case "importGame":
      case "takeUp":
      case "deleteGame":
      case "saveTitle":
        return start(keep(desk, screen, intent));
      case "sheet":
        return openSheet(desk, save, intent.seat);
      case "browse":
        if (seat === null) return;
        return start(
          browsePortrait(desk.window, (portrait) => this.submit({ type: "describe", seat, character: { portrait } })),
        );
      case "takeSeat":
        return this.submit(sitCommand());
      default:
        this.submit(intent);
    }
  }
}
