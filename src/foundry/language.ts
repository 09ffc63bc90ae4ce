import { type Say, sayWith } from "../views/common/say.ts";

function word(key: string, values?: object): string {
  if (!values) return game.i18n.localize(`RNVP.${key}`);
  return game.i18n.format(
    `RNVP.${key}`,
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])),
  );
}

/** This user's language. Where Foundry runs in one that the system lacks, that is English. */
export const say = (): Say => sayWith(word, (key) => game.i18n.has(`RNVP.${key}`));

/** Those of the manifest. */
export const languages = (): { lang: string; name?: string | undefined }[] => [...game.system.languages];

/** `core.language` takes only a supported language, and Foundry documents none but those of translation modules. */
export function offerLanguages(): void {
  const supported: Partial<Record<string, string>> = CONFIG.supportedLanguages;
  for (const { lang, name = lang } of languages()) supported[lang] ??= name;
}
