type App = foundry.applications.api.ApplicationV2.Any;

/** What v14 adds to a window that has been detached. The types are those of v13. */
interface Detached {
  renderChild(child: App, options: object): Promise<unknown>;
}

const pageOf = (app: App): Document | null => (app.rendered ? app.element.ownerDocument : null);

/** Puts an open window above the others, and its browser window too if it has one of its own. */
export function raise(app: App): void {
  const page = pageOf(app);
  if (!page) return;
  app.bringToFront();
  if (page !== document) page.defaultView?.focus();
}

/** Opens a window, or restores it, in front of the one from which it was asked for, be that one detached. */
export async function showInFront(app: App, from: App, options: object = {}): Promise<void> {
  const page = from.element.ownerDocument;
  if (app.rendered && pageOf(app) !== page) await app.close();
  // Only v14 can put a window in another page. One that a module has moved there has no such method.
  if (page !== document && "renderChild" in from) await (from as App & Detached).renderChild(app, options);
  else await app.render({ ...options, force: true });
  raise(app);
}
