/** The manifest's fields that depend on where a release is published. */
export interface Addresses {
  /** Always the newest version's manifest: Foundry looks there for updates. */
  readonly manifest: string;
  /** This version's zip, for good. */
  readonly download: string;
  readonly url?: string;
  readonly bugs?: string;
  readonly changelog?: string;
}

/** A repository's page, or one of the addresses under it that name where releases are. */
const REPOSITORY = /^(\/[^/]+\/[^/]+?)(?:\.git|\/releases(?:\/latest(?:\/download)?|\/download(?:\/[^/]+)?)?)?$/;

export function tagOf(version: string): string {
  return `v${version}`;
}

/** `baseUrl` is a GitHub repository, or a folder on any static host. */
export function addressesOf(baseUrl: string, version: string, zipName: string): Addresses {
  const base = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (!base || !["http:", "https:"].includes(base.protocol)) {
    throw new Error(`The base URL must start with https:// or http://, but it is "${baseUrl}".`);
  }
  if (base.username || base.password || base.search || base.hash) {
    throw new Error("The base URL is published in the manifest: leave out any user name, password, ?query or #part.");
  }
  const folder = base.pathname.replace(/\/+$/, "");
  if (/\.(json|zip)$/.test(folder)) throw new Error("The base URL names a file. Give the folder that holds it.");

  const tag = tagOf(version);
  if (!["github.com", "www.github.com"].includes(base.hostname)) {
    const host = base.origin + folder;
    return { manifest: `${host}/system.json`, download: `${host}/${tag}/${zipName}` };
  }
  const repository = REPOSITORY.exec(folder)?.[1];
  if (!repository) throw new Error("On GitHub, the base URL is the repository: https://github.com/OWNER/REPOSITORY.");
  const url = `https://github.com${repository}`;
  return {
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${zipName}`,
    url,
    bugs: `${url}/issues`,
    changelog: `${url}/releases`,
  };
}
