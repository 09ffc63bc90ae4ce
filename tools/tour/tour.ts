import { io } from "socket.io-client";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { FORMAT } from "../../src/table/save/format.ts";
import { EMPTY } from "../../src/table/sync/terms.ts";
import { NAMES, Rehearsal } from "../common/rehearsal.ts";
import { GM, type Party, playerNames } from "../party/party.ts";
import type { Language, Player } from "../party/player.ts";
import { type Wording, everyPhase } from "./script.ts";

export const WORDING: Record<Language, Wording> = {
  en: {
    names: NAMES,
    look: "A good coat, mended twice",
    veil: "Hospitals",
    memory: "Paul is back in Biarritz, and wants to marry me.",
    truth: "Paul never came. I waited on that beach for a week.",
    wholeTruth:
      "Paul never came. I waited on that beach for a week, then bought two postcards and signed his name on one, so that my sister would stop asking.",
    setting: "Deauville, 1931. Rain on the glass roof.",
    pawned: "Her mother’s garnet ring.",
    lastImages: ["One glove, left on the felt.", "He takes the first train, and sleeps.", "She buys the bakery back."],
  },
  fr: {
    names: NAMES,
    look: "Un beau manteau, deux fois reprisé",
    veil: "Les hôpitaux",
    memory: "Paul est de retour à Biarritz, et veut m’épouser.",
    truth: "Paul n’est jamais venu. Je l’ai attendu huit jours sur la plage.",
    wholeTruth:
      "Paul n’est jamais venu. Je l’ai attendu huit jours sur la plage, puis j’ai signé une carte postale de son nom, pour que ma sœur cesse de poser des questions.",
    setting: "Deauville, 1931. La pluie sur la verrière.",
    pawned: "La bague de grenat de sa mère.",
    lastImages: [
      "Un gant, oublié sur le tapis.",
      "Il prend le premier train, et s’endort.",
      "Elle rachète la boulangerie.",
    ],
  },
};

export const LONG_NAMES = [
  "Marie-Antoinette de Villeneuve-Beauregard",
  "Jean-Christophe-Emmanuel",
  "Anne-Wilhelmine",
  "Maximilien Barthélemy",
  "Bérengère-Apolline",
  "Abdelrahmane-Soufiane",
  "Charles-Édouard Montmorency",
];

export const setTheme = (player: Player, theme: "light" | "dark"): Promise<unknown> =>
  player.page.evaluate(`game.settings.set("stand-in", "theme", "${theme}")`);

/**
 * Shows every phase of one evening to the party's players, the first of whom is the GM, and calls `look` at each,
 * or `only` at some.
 * The other seats' users are connected with no page, so that they cost nothing.
 */
export async function tour(
  party: Party,
  words: Wording,
  look: (scene: string) => Promise<void>,
  only?: string[],
  script = everyPhase,
): Promise<void> {
  const { players, server } = party;
  const { origin, pathname } = new URL(`${server.url}/socket.io`);
  const users = party.users([GM, ...playerNames(words.names.length - 1)]);
  const extras = users.map(({ id }) =>
    io(origin, { path: pathname, transports: ["websocket"], auth: { userId: id }, forceNew: true }),
  );
  const game = new Rehearsal(users);
  try {
    let shown = "";
    for (const { name, open = [] } of script(game, words)) {
      if (only && !only.includes(name)) continue;
      if (game.entries.head !== shown && game.save.head.rev > 0) await show(party, game);
      shown = game.entries.head ?? "";
      // The rehearsed evening is long past, so it opens on "Previously".
      for (const player of players) if (await player.can("close-panel")) await player.press("close-panel");
      for (const id of open) await openWherePossible(players, id);
      await look(name);
      for (const player of players) {
        // Closing one panel may lead back to the one that opened it.
        for (let left = Math.max(open.length, 1); left > 0; left--)
          if (await player.at("panel").count()) await player.press(open[0] === "menu" ? "menu" : "close-panel");
        if (await player.can("close-desk")) await player.press("close-desk");
        await player.page.mouse.move(0, 0);
      }
    }
  } finally {
    for (const extra of extras) extra.close();
  }
}

/** Some controls are for one seat only, but a scene that nobody can open would be looked at for nothing. */
async function openWherePossible(players: Player[], id: string): Promise<void> {
  let opened = false;
  for (const player of players) {
    // The display view has no controls.
    if (!(await player.can("menu"))) continue;
    await player.reach(id);
    if (!(await player.can(id))) continue;
    await player.press(id);
    opened = true;
  }
  if (!opened) throw new Error(`Nobody has the control "${id}".`);
}

/** Puts the rehearsal in the world as a term of its own, and waits until the GM has taken it over. */
async function show(party: Party, game: Rehearsal): Promise<void> {
  const { rev } = game.save.head;
  const claim = `tour${rev}`;
  const { holding, claims } = party.table;
  const terms = {
    ...Object.fromEntries(holding.map((id) => [id, EMPTY])),
    [claim]: { n: claims + 1, format: FORMAT, entries: game.entries },
  };
  const update = JSON.stringify({ flags: { [SYSTEM_ID]: { claim, claimant: null, terms } } });
  const flags = `game.journal.get("${TABLE_ID}").flags["${SYSTEM_ID}"]`;
  const [gm] = party.players;
  await gm?.page.evaluate(`game.journal.get("${TABLE_ID}").update(${update}).then(() => null)`);
  await gm?.page.waitForFunction(`${flags}.claimant && ${flags}.terms[${flags}.claim]`);
  await Promise.all(party.players.map((player) => player.seeRevision(rev)));
}
