// The editor of a playset. Leaving a field saves it.
import { FACES, RANKS, SUITS, suitOf } from "../../engine/cards.ts";
import { DEBT_EVENTS } from "../../engine/schema.ts";
import { Prompts } from "../../story/prompts.ts";
import { LIMIT_KINDS } from "../../story/limits.ts";
import { MOST_ENTRIES, type Playset, textIn } from "../../story/playset.ts";
import { PORTRAITS } from "../character/character.ts";
import { type Button, localButton } from "../common/buttons.ts";
import { NO_PORTRAIT, type CardView, cardView, portraitPath, profileOf, shortCard } from "../common/labels.ts";
import { EDITOR_PAGES, type Panel } from "../common/local.ts";
import { problemOf, questionOf, titleOf } from "../common/prompts.ts";
import { type Say, dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import type { PanelContent } from "../common/panel.ts";
import { slotsOf } from "./fields.ts";
import { partName } from "./paste/changes.ts";
import { THEME_PARTS } from "./paste/columns.ts";
import { type PasteView, pasteView } from "./paste/view.ts";
import { shelfButton, titleOfPlayset } from "./shelf.ts";
import { DRAFTS } from "../common/drafts.ts";
import { confirmation } from "../common/confirmation.ts";

interface Field {
  id: string;
  label: string;
  draft: string;
  value: string;
  intent: string;
  fault: string | null;
  /** What the standard game has there. */
  placeholder?: string;
  /** For several lines. */
  rows?: number;
  colour?: boolean;
  choices?: { value: string; name: string }[];
}

/** Fields that go together, beside their card or portrait if they have one. */
interface Row {
  card?: CardView;
  portrait?: string;
  fields: Field[];
  buttons?: Button[];
}

interface Section {
  title?: string;
  /** Set if it folds. */
  id?: string;
  hint?: string;
  rows: Row[];
}

interface Editing {
  screen: Screen;
  t: Say;
  key: string;
  playset: Playset;
  /** The standard game's words, less what is ruled out. */
  standard: Prompts;
  field: (path: string, label: string, extras?: Partial<Field>) => Field;
}

function placePage({ screen, t, key, field }: Editing): Section[] {
  const browse = screen.canBrowse
    ? [shelfButton("playset-browse", t("Playset.Browse"), "backdrop", key, { look: "quiet" })]
    : [];
  return [
    {
      hint: t("Playset.Hint"),
      rows: [
        field("title", t("Playset.Field.title")),
        field("pitch", t("Playset.Field.pitch"), { rows: 3 }),
        field("facts", t("Playset.Field.facts"), { rows: 5 }),
        field("questions", t("Playset.Field.questions"), { rows: 5 }),
      ].map((one) => ({ fields: [one] })),
    },
    {
      title: t("Playset.Look"),
      rows: [
        {
          fields: (screen.hasMusic ? (["playlist", "backdrop"] as const) : (["backdrop"] as const)).map((part) =>
            field(part, t(`Playset.Field.${part}`)),
          ),
          buttons: browse,
        },
        {
          fields: (["accent", "felt"] as const).map((part) =>
            field(part, t(`Playset.Field.${part}`), { colour: true }),
          ),
        },
      ],
    },
    {
      title: t("Playset.Suggested"),
      hint: t("Playset.LimitsHint"),
      rows: [
        {
          fields: LIMIT_KINDS.map((kind) =>
            field(`limits.${kind}`, dotted(t(`Limits.${kind}`), t(`Limits.Means.${kind}`)), { rows: 3 }),
          ),
        },
      ],
    },
  ];
}

function themesPage({ t, playset, standard, field }: Editing): Section[] {
  return SUITS.map((suit) => {
    const faces = FACES.filter((face) => suitOf(face) === suit);
    const own = faces.filter((face) => THEME_PARTS.some((part) => playset.themes[face]?.[part])).length;
    const rows = faces.map((face) => {
      const prompt = playset.themes[face]?.label ? null : standard.prompt(face);
      const fields = THEME_PARTS.map((part) =>
        field(`themes.${face}.${part}`, partName(t, part), {
          rows: 2,
          placeholder: prompt ? (part === "label" ? titleOf(t, prompt) : questionOf(t, prompt, part)) : "",
        }),
      );
      return { card: cardView(t, face), fields };
    });
    return {
      id: `rnvp-playset-suit-${suit}`,
      title: dotted(t(`Card.Suit.${suit}`), t(`Suit.${suit}`), `${own}/${faces.length}`),
      rows,
    };
  });
}

function problemsPage({ t, standard, field }: Editing): Section[] {
  const fields = RANKS.map((rank) =>
    field(`problems.${rank}`, t(`Card.Rank.${rank}`), { placeholder: problemOf(t, standard.problem(`${rank}S`)) }),
  );
  return [{ rows: [{ fields }] }];
}

function debtsPage({ t, standard, field }: Editing): Section[] {
  const rows = DEBT_EVENTS.map((event) => {
    const prompt = standard.prompt(`scene${event}`);
    const fields = [
      field(`debts.${event}.title`, t("Playset.Field.die", { n: event }), {
        rows: 3,
        placeholder: prompt ? titleOf(t, prompt) : "",
      }),
      field(`debts.${event}.text`, t("Playset.Field.scene"), {
        rows: 3,
        placeholder: prompt ? questionOf(t, prompt) : "",
      }),
    ];
    return { fields };
  });
  return [{ hint: t("Playset.DebtsHint"), rows }];
}

function castPage({ t, key, playset, standard, field }: Editing): Section[] {
  const cards = FACES.map((face) => ({
    value: face,
    name: dotted(
      shortCard(t, face),
      profileOf(t, face),
      problemOf(t, new Prompts({ playset }, standard.hidden).problem(face)),
    ),
  }));
  const portraits = PORTRAITS.map((number) => ({
    value: portraitPath(number),
    name: t(`Portrait.${number}`),
  }));
  const cast = playset.characters.map(({ name: written, portrait }, index) => {
    const name = textIn(t.lang, written) || t("Playset.Unnamed");
    const of = (part: string, label: string, extras?: Partial<Field>): Field =>
      field(`characters.${index}.${part}`, label, extras);
    const remove = confirmation("removeCharacter", { type: "playsets", does: "removeCharacter", key, index }, name, {
      name: "editor",
      key,
      page: "cast",
    });
    const other = portraits.some(({ value }) => value === portrait) ? [] : [{ value: portrait, name: portrait || "—" }];
    const fields = [
      of("name", t("Character.name")),
      of("age", t("Character.age")),
      of("card", t("Pack.Column.Card"), { choices: cards }),
      of("portrait", t("Character.Portrait"), { choices: [...other, ...portraits] }),
      of("look", t("Character.look"), { rows: 3 }),
      of("details", t("Character.details"), { rows: 3 }),
    ];
    const buttons = [
      localButton(`playset-remove-${index}`, t("Confirm.removeCharacter.Yes"), { panel: remove }, { look: "quiet" }),
    ];
    return { title: name, rows: [{ portrait: portrait || NO_PORTRAIT, fields, buttons }] };
  });
  const add = shelfButton("playset-add-character", t("Playset.AddCharacter"), "addCharacter", key);
  return [...cast, { rows: [{ fields: [], buttons: cast.length < MOST_ENTRIES ? [add] : [] }] }];
}

const PAGES = { place: placePage, themes: themesPage, problems: problemsPage, debts: debtsPage, cast: castPage };

export function editorPanel(
  screen: Screen,
  { key, page }: Extract<Panel, { name: "editor" }>,
): PanelContent<{
  tabs: Button[];
  page: string;
  hint: string | null;
  paste: PasteView | null;
  sections: Section[];
}> | null {
  const { t, drafts, story } = screen;
  const playset = screen.playsets().find((one) => one.key === key && one.editable)?.playset;
  if (!playset) return null;
  const slots = slotsOf(t, playset);
  const { intent } = shelfButton("", "", "save", key);
  const field: Editing["field"] = (path, label, extras) => {
    const [draft, slot] = [DRAFTS.playset(key, path), slots.get(path)];
    const typed = drafts[draft];
    const fault = slot && typed !== undefined ? slot.fault(typed.trim()) : null;
    return {
      id: `rnvp-playset-${path.replaceAll(".", "-")}`,
      label,
      draft,
      value: typed ?? slot?.text ?? "",
      intent,
      fault,
      ...extras,
    };
  };
  const standard = new Prompts({ playset: null }, story.hidden);
  const tabs = EDITOR_PAGES.map((one) =>
    localButton(
      `playset-page-${one}`,
      t(`Playset.Page.${one}`),
      { panel: { name: "editor", key, page: one } },
      { on: one === page },
    ),
  );
  const paste = page === "themes" ? pasteView(t, key, playset, drafts) : null;
  const hint = [...slots.values()].some(({ translated }) => translated) ? t("Playset.Translated") : null;
  return {
    title: titleOfPlayset(t, playset),
    back: { name: "playsets" },
    body: { tabs, page, hint, paste, sections: PAGES[page]({ screen, t, key, playset, standard, field }) },
  };
}
