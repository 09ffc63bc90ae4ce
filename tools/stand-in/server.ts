import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { asList, asText, type Data } from "./common/data.ts";
import { packagesOf } from "./common/packages.ts";
import { PLAIN_HOST, type Host } from "./common/host.ts";
import { EMBEDDED, type Boot, type DocumentName, type Generation } from "./common/protocol.ts";
import { clientBundle } from "./server/bundle.ts";
import { Faults, type CutMoment, type Message, type Write } from "./server/faults.ts";
import { packageFiles } from "./server/files.ts";
import { isLocal, routes } from "./server/http.ts";
import { Hub } from "./server/hub.ts";
import { readPackages } from "./server/manifest.ts";
import { readPacks } from "./server/packs.ts";
import { DEFAULT_USERS, Store, type NewUser } from "./server/store.ts";

export { DEFAULT_USERS };
export type { CutMoment, Message, NewUser, Write };

export interface StandInOptions {
  /** The folder of a built system. */
  system: string;
  /** The folders of the modules to activate. */
  modules?: string[];
  /** By default there is no camera dock, no interface module and no scaling. */
  host?: Partial<Host>;
  /** The folder that keeps the world. */
  data: string;
  /** 0, the default, takes a free port. */
  port?: number;
  generation?: Generation;
  prefix?: string;
  /** Milliseconds, each way. */
  latency?: number;
  /** The users of a new world. */
  users?: NewUser[];
}

export interface StandIn {
  /** With the prefix, and no trailing slash. */
  url: string;
  close(): Promise<void>;
  /** Same port and data. Open tabs reconnect by themselves. */
  restart(): Promise<void>;
  setLatency(ms: number): void;
  /** Cuts every tab of the user until `restore`. What they send meanwhile arrives late; what they miss never does. */
  drop(userName: string): void;
  /** Stalls the user's open tabs until `restore`, when everything arrives late. Others still see the user as active. */
  silence(userName: string): void;
  restore(userName: string): void;
  /** The user never hears of the next update that someone else makes to a document of this kind. */
  loseNextUpdate(userName: string, documentName: DocumentName): void;
  /** The next request for the template at this path is answered with an error. */
  failNextTemplate(path: string): void;
  /** Drops the user at their next write that matches, and resolves then. */
  cutAtWrite(userName: string, moment: CutMoment, matches?: (write: Write) => boolean): Promise<void>;
  /** Copies of the stored sources. */
  documents(documentName: DocumentName): Data[];
  /** Stores these sources as they are. No open tab hears of them, so this is for a world that nobody has joined. */
  put(documentName: DocumentName, sources: Data[]): void;
  /** Both return a function that stops listening. */
  onWrite(listener: (write: Write) => void): () => void;
  onMessage(listener: (message: Message) => void): () => void;
}

interface Running {
  port: number;
  store: Store;
  hub: Hub;
  stop(): Promise<void>;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

async function launch(options: StandInOptions, prefix: string, faults: Faults): Promise<Running> {
  const installed = readPackages(options.system, options.modules ?? []);
  const { manifest, modules, folders } = installed;
  const host = { ...PLAIN_HOST, ...options.host };
  const boot: Boot = { manifest, modules, host, prefix, generation: options.generation ?? 14 };
  const [packs] = await Promise.all([readPacks(installed), clientBundle("main")]);
  const http = createServer();
  // The port comes first: a second server started by mistake must not touch the world of the first.
  await once(http.listen(options.port ?? 0, "127.0.0.1"), "listening");
  let store: Store;
  try {
    store = new Store(options.data, options.users ?? DEFAULT_USERS, packs);
  } catch (error) {
    http.close();
    throw error;
  }
  const packages = packagesOf(boot);
  const files = packageFiles(packages, folders);
  http.on("request", routes(boot, files, store));
  const io = new Server(http, {
    path: `${prefix}/socket.io`,
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: 1e8,
    allowRequest: (request, decide) => decide(null, isLocal(request)),
  });
  const hub = new Hub(io, store, packages, files, faults);

  const onSignal = (signal: NodeJS.Signals): void => {
    store.flush();
    // Listening has turned off the default, which is to exit.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);

  let stopped: Promise<void> | undefined;
  async function stop(): Promise<void> {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    hub.close();
    store.flush();
    const closed = io.close();
    http.closeAllConnections();
    await closed;
  }
  const address = http.address();
  return {
    port: typeof address === "object" && address ? address.port : 0,
    store,
    hub,
    stop: () => (stopped ??= stop()),
  };
}

/** Serves a built system on this machine alone. See docs/stand-in.md. */
export async function startStandIn(options: StandInOptions): Promise<StandIn> {
  const prefix = (options.prefix ?? "").split("/").reduce((route, part) => (part ? `${route}/${part}` : route), "");
  const faults = new Faults();
  faults.latency = options.latency ?? 0;
  let running = await launch(options, prefix, faults);
  const { port } = running;

  function idOf(userName: string): string {
    const user = [...running.store.collection("User").values()].find(({ name }) => name === userName);
    if (!user) throw new Error(`The world has no user named "${userName}".`);
    return asText(user._id);
  }

  function listen<T>(listeners: Set<T>, listener: T): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  return {
    url: `http://127.0.0.1:${port}${prefix}`,
    close: () => running.stop(),
    async restart() {
      await running.stop();
      running = await launch({ ...options, port }, prefix, faults);
    },
    setLatency: (ms) => void (faults.latency = ms),
    drop: (userName) => running.hub.drop(idOf(userName)),
    silence: (userName) => running.hub.silence(idOf(userName)),
    restore: (userName) => running.hub.restore(idOf(userName)),
    loseNextUpdate: (userName, documentName) => void faults.losses.push({ userId: idOf(userName), documentName }),
    failNextTemplate: (path) => void faults.templates.add(path),
    cutAtWrite: (userName, moment, matches = () => true) =>
      new Promise((done) => faults.cuts.push({ userId: idOf(userName), moment, matches, done })),
    documents(documentName) {
      const sources = (name: string): Data[] => [...running.store.collection(name).values()];
      const parent = Object.entries(EMBEDDED).find(([, { name }]) => name === documentName);
      if (!parent) return structuredClone(sources(documentName));
      return structuredClone(sources(parent[0]).flatMap((source) => asList(source[parent[1].field])));
    },
    put(documentName, sources) {
      for (const source of sources) running.store.collection(documentName).set(asText(source._id), source);
    },
    onWrite: (listener) => listen(faults.writeListeners, listener),
    onMessage: (listener) => listen(faults.messageListeners, listener),
  };
}
