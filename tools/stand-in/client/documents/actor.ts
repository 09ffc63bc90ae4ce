import { asData, asText } from "../../common/data.ts";
import type { DocumentName } from "../../common/protocol.ts";
import { actorModels } from "../data-model.ts";
import { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  #prepared: { from: unknown; system: unknown } | undefined;

  /** Rebuilt from the source after each update, so whatever was assigned to it is lost. */
  get system(): unknown {
    const from = this._source;
    if (this.#prepared?.from === from) return this.#prepared.system;
    const Model = actorModels[asText(from.type)];
    const model = Model && new Model(asData(from.system), { parent: this });
    this.#prepared = { from, system: model ?? from.system };
    model?.prepareBaseData();
    model?.prepareDerivedData();
    return this.#prepared.system;
  }
}

export const actors = worldCollection<Actor>("Actor");
