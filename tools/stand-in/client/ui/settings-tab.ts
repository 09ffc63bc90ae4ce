import { asData, type Data } from "../../common/data.ts";
import { watchers } from "../documents/database.ts";
import { currentUser, User, users } from "../documents/user.ts";
import { button, h, onChange } from "../dom.ts";
import { label } from "../i18n.ts";
import { getSetting, registeredMenus, registeredSettings, setSetting, type SettingConfig } from "../settings.ts";
import { session } from "../state.ts";
import { FONT_SIZES } from "./interface.ts";
import { togglePause } from "./status.ts";
import { SidebarTab } from "./tab.ts";

const hint = (text?: string): HTMLElement | undefined => (text ? h("p", { class: "hint" }, label(text)) : undefined);

function control(id: string, { type, choices, requiresReload }: SettingConfig): HTMLElement {
  const value = getSetting(id);
  const save = async (next: unknown): Promise<void> => {
    await setSetting(id, next);
    if (requiresReload) location.reload();
  };
  if (type === Boolean) {
    return onChange(h("input", { type: "checkbox", name: id, checked: value === true }), ({ checked }) =>
      save(checked),
    );
  }
  if (!choices)
    return onChange(h("input", { type: "text", name: id, value: String(value) }), (input) => save(input.value));
  const options = Object.entries(choices).map(([key, text]) =>
    h("option", { value: key, selected: key === value }, label(text)),
  );
  return onChange(h("select", { name: id }, ...options), (select) => save(select.value));
}

function interfaceField(key: string, name: string, values: number[]): HTMLElement {
  const config = (): Data => asData(getSetting("core.uiConfig"));
  const chosen = Number(config()[key]);
  const options = [...new Set([...values, chosen])]
    .sort((a, b) => a - b)
    .map((value) => h("option", { selected: value === chosen }, String(value)));
  const save = ({ value }: HTMLSelectElement): unknown =>
    setSetting("core.uiConfig", { ...config(), [key]: Number(value) });
  return h("label", {}, name, onChange(h("select", { name: `core.uiConfig.${key}` }, ...options), save));
}

function userManagement(): Node[] {
  const name = h("input", { type: "text", "aria-label": "Name of the new user", placeholder: "Name" });
  const color = `#${Math.floor(0x1000000 * (1 + Math.random()))
    .toString(16)
    .slice(1)}`;
  const add = button("Add user", () => name.value.trim() && User.create({ name: name.value, color }));
  const rows = users.map((user) => {
    const remove = (): unknown => confirm(`Delete ${user.name}?`) && user.delete();
    const control = !user.isSelf && button("×", remove, { "aria-label": `Delete ${user.name}` });
    return h("li", { class: "directory-item" }, h("span", { class: "entry-name" }, user.name), control);
  });
  return [
    h("h3", {}, "User Management"),
    h("ol", { class: "stand-in-list" }, ...rows),
    h("div", { class: "flexrow" }, name, add),
  ];
}

export class Settings extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "settings", window: { title: "Game Settings" } };

  protected draw(): Node[] {
    const { isGM } = currentUser();
    const menus = [...registeredMenus]
      .filter(([, { restricted }]) => isGM || !restricted)
      .map(([id, menu]) => {
        const open = button(label(menu.label), () => new menu.type().render({ force: true }), { "data-key": id });
        return h("div", {}, h("p", {}, label(menu.name)), open, hint(menu.hint));
      });
    const fields = [...registeredSettings]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .map(([id, setting]) =>
        h("div", {}, h("label", {}, label(setting.name ?? id), control(id, setting)), hint(setting.hint)),
      );
    const pause = button("Pause or resume", () => togglePause(!session.paused, { broadcast: true }));
    const leave = button("Log out", () => location.assign("join"));
    const body = h(
      "div",
      { class: "stand-in-stack" },
      interfaceField("uiScale", "Interface scale", [0.5, 0.75, 0.9, 1, 1.1, 1.25, 1.5]),
      interfaceField(
        "fontScale",
        "Font size",
        FONT_SIZES.map((_, index) => index + 1),
      ),
      ...fields,
      ...menus,
      ...(isGM ? [...userManagement(), pause] : []),
      leave,
    );
    return [h("h2", {}, this.title), body];
  }

  override _onFirstRender(): Promise<void> {
    watchers.add(({ documentName }) => {
      if (documentName === "User" || documentName === "Setting") this.invalidate();
    });
    return Promise.resolve();
  }
}
