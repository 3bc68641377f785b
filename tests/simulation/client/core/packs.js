import { Collection } from "./collection.js";
import { Strict } from "./strict.js";
import { deepClone } from "./utils.js";

/** A read-only compendium. Documents are cached, so a change to one lasts until a reload. */
export class CompendiumCollection extends Strict {
  #sources;
  #cache = new Map();

  constructor(collection, documentName, sources) {
    super();
    this.collection = collection;
    this.documentName = documentName;
    this.#sources = sources;
    this.index = new Collection(sources.map(({ _id, name, type }) => [_id, { _id, name, type }]));
  }

  /** Only a document that `getDocument` has already loaded. */
  get(id) {
    return this.#cache.get(id);
  }

  async getIndex() {
    return this.index;
  }

  async getDocument(id) {
    const source = this.#sources.find((each) => each._id === id);
    if (source && !this.#cache.has(id)) {
      const { documentClass } = CONFIG[this.documentName];
      this.#cache.set(id, new documentClass(deepClone(source), { pack: this.collection }));
    }
    return this.#cache.get(id) ?? null;
  }

  getDocuments() {
    return Promise.all(this.index.map((entry) => this.getDocument(entry._id)));
  }
}
