// Two trials for the end of an evening, when nothing else goes wrong, so that what they show is exact.
import type { Random } from "../common/random.ts";
import type { Observer } from "./observer.ts";
import type { Tab } from "./tab.ts";
import type { World } from "./world.ts";

const CALM_MS = 60_000;
const SILENCE_MS = 20_000;
/** Time to hear of a missed update and to reload. */
const NOTICE_MS = 10_000;
const CROSSINGS = 4;

const addVeil = (observer: Observer, tab: Tab, random: Random): void =>
  observer.click(tab, { type: "addLine", kind: "veil", text: random.id() });

/** Every line turns slow at once. A click must be settled within three times the floor, and unseat nobody. */
export async function slowLines(world: World, observer: Observer, random: Random): Promise<void> {
  const { clock, tabs, server } = world;
  // An authority whose tab was lost while its user stayed connected is replaced only when someone clicks.
  addVeil(observer, random.pick(tabs), random);
  await clock.run(CALM_MS);
  const delay = random.between(300, 2500);
  const claim = server.document?.claim;
  for (const tab of tabs) Object.assign(tab, { latency: delay, jitter: 0 });
  const tab = random.pick(tabs);
  addVeil(observer, tab, random);
  const settled = await clock.run(3 * CROSSINGS * delay, () => tab.session.pending.length === 0);
  await clock.run(CALM_MS);
  if (!settled) observer.harm("stuck", `at ${delay} ms each way, a click waited over three times the floor`);
  if (server.document?.claim !== claim) observer.harm("stuck", `at ${delay} ms each way, the authority was unseated`);
  for (const other of tabs) other.latency = random.between(10, 120);
}

/** The authority goes as it saves the evening's last move, so it neither answers nor mirrors. One player misses that move. */
export async function lastMoveMissed(world: World, observer: Observer, random: Random): Promise<void> {
  const { clock, server, authority } = world;
  const players = world.tabs.filter(
    ({ user }) => user !== authority?.user && server.accounts.some(({ id, isGM }) => id === user && !isGM),
  );
  // The first in line to claim is the one whose missing a move would cost most.
  const [unlucky, sender] = players.toSorted((a, b) => (a.user < b.user ? -1 : 1));
  if (!authority || !unlucky || !sender) return;
  server.misses = (_, to) => {
    if (to !== unlucky.page) return false;
    server.misses = () => false;
    server.copies = () => 1;
    if (random.chance(0.5)) authority.reload(random.pick([500, SILENCE_MS]));
    else authority.page.cut({ pageKnows: SILENCE_MS, serverKnows: SILENCE_MS, back: SILENCE_MS, late: false });
    return true;
  };
  // Having heard of no command, it has no reason to worry.
  server.copies = (to) => Number(to !== unlucky.page);
  addVeil(observer, sender, random);
  await clock.run(NOTICE_MS);
  const [seen, saved] = [unlucky, sender].map(({ session }) => session.save?.head.rev);
  if (seen !== saved) observer.harm("diverged", "a tab that missed the last update did not notice");
  await clock.run(CALM_MS);
}
