/* eslint-disable @typescript-eslint/no-unused-vars -- The parameters are there for subclasses. */
import type { Data } from "../../common/data.ts";
import { strictInstances } from "../strict.ts";

const REQUIRED = "A window must implement _renderHTML and _replaceHTML, or use HandlebarsApplicationMixin.";

/** The steps that a window may fill in, in the order in which ApplicationV2 runs them. */
export class Lifecycle {
  _canRender(_options: Data): false | undefined {
    return undefined;
  }

  _configureRenderOptions(_options: Data): void {}

  _prepareContext(_options: Data): Promise<Data> {
    return Promise.resolve({});
  }

  async _preFirstRender(_context: Data, _options: Data): Promise<void> {}

  async _preRender(_context: Data, _options: Data): Promise<void> {}

  _renderHTML(_context: Data, _options: Data): Promise<unknown> {
    throw new Error(REQUIRED);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: Data): void {
    throw new Error(REQUIRED);
  }

  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}

  async _onRender(_context: Data, _options: Data): Promise<void> {}

  async _postRender(_context: Data, _options: Data): Promise<void> {}

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  async _preClose(_options: Data): Promise<void> {}

  _onClose(_options: Data): void {}
}
strictInstances({ name: "ApplicationV2", prototype: Lifecycle.prototype });
