// What a host does with Foundry's own tools, as the calls that those tools make.
import { expect } from "vitest";
import { SYSTEM_ID } from "../../src/foundry/ids.ts";
import type { Party } from "../../tools/party/party.ts";
import type { Player } from "../../tools/party/player.ts";
import { asData, asText, type Data } from "../../tools/stand-in/common/data.ts";
import type { DocumentName } from "../../tools/stand-in/common/protocol.ts";
import { run } from "./support/accidents.ts";

/** One world goes through many steps. A step that fails is named, and the others still run. */
export async function step(name: string, work: () => Promise<unknown>) {
  const failure = await work().then(() => null, String);
  expect.soft(failure, name).toBeNull();
}

export const update = (host: Player, document: string, changes: object) =>
  run(host, `await ${document}.update(${JSON.stringify(changes)})`);

export const duplicate = async (host: Player, document: string, changes: object = {}) =>
  asText(
    await run(host, `return (await ${document}.clone(${JSON.stringify(changes)}, { save: true, addSource: true })).id`),
  );

export const remove = (host: Player, document: string) => run(host, `await ${document}.delete()`);

export const makeFolder = async (host: Player, type: string) =>
  asText(await run(host, `return (await Folder.create({ name: "Mine", type: "${type}" })).id`));

export const setting = (host: Player, key: string, value: unknown) =>
  run(host, `await game.settings.set("${SYSTEM_ID}", "${key}", ${JSON.stringify(value)})`);

export const stored = (party: Party, kind: DocumentName, id: string) =>
  party.server.documents(kind).find(({ _id }) => _id === id);

export const ours = (source: Data | undefined) => asData(asData(source?.flags)[SYSTEM_ID]);

/** Every notification that this tab shows from now on, since they do not stay. */
export function notices(player: Player) {
  const all: string[] = [];
  player.page.on("console", (message) => void (message.type() === "warning" && all.push(message.text())));
  return all;
}
