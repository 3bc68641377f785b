// biome-ignore-all lint/complexity/noThisInStatic: subclasses inherit the static methods

import { Collection } from "../collection.js";
import { CONST } from "../constants.js";
import { Strict } from "../strict.js";
import { deepClone, duplicate, expandObject, getProperty, mergeObject } from "../utils.js";
import { COLLECTIONS } from "../uuid.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./writes.js";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const classOf = (documentName) => CONFIG[documentName].documentClass;

function checkFlagScope(scope) {
  if (!["core", "world", game.system.id].includes(scope) && !game.modules.get(scope)?.active) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}

/** `_source` is what the server stores. The other fields are a copy that preparation may change. */
export class Document extends Strict {
  /** The names of the types of document that this one holds. */
  static embedded = [];

  /** The initial values of this type's fields. */
  static defaults() {
    return {};
  }

  static get implementation() {
    return classOf(this.documentName);
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data, options = {}) {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates, options = {}) {
    return updateDocuments(this.implementation, updates, options);
  }

  static deleteDocuments(ids, options = {}) {
    return deleteDocuments(this.implementation, ids, options);
  }

  constructor(data = {}, { parent = null, pack = null } = {}) {
    super();
    Object.assign(this, { parent, pack, apps: {} });
    for (const name of this.constructor.embedded) this[COLLECTIONS[name]] = new Collection();
    this._load(data);
  }

  /** Adopt stored data, keeping the identity of the embedded documents that survive. */
  _load(data) {
    const initial = { _id: null, flags: {}, ...this.constructor.defaults() };
    for (const name of this.constructor.embedded) initial[COLLECTIONS[name]] = [];
    this._source = mergeObject(initial, expandObject(duplicate(data)));
    this.reset();
  }

  reset() {
    const fields = deepClone(this._source);
    const children = this.constructor.embedded.map((name) => [name, fields[COLLECTIONS[name]]]);
    for (const [name] of children) delete fields[COLLECTIONS[name]];
    Object.defineProperties(this, Object.getOwnPropertyDescriptors(fields));
    for (const [name, sources] of children) this._loadEmbedded(name, sources);
    const isPreparedByParent = this.parent && this.documentName !== "Actor";
    if (game._documentsReady && !isPreparedByParent) this._safePrepareData();
  }

  _loadEmbedded(name, sources) {
    const collection = this[COLLECTIONS[name]];
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of sources) {
      source._id ??= foundry.utils.randomID();
      known.get(source._id)?._load(source);
      const child = known.get(source._id) ?? new (classOf(name))(source, { parent: this });
      collection.set(child.id, child);
    }
    this._source[COLLECTIONS[name]] = collection.map((child) => child._source);
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}`, error);
    }
  }

  prepareData() {
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const name of this.constructor.embedded) {
      for (const child of this[COLLECTIONS[name]]) child._safePrepareData();
    }
  }

  prepareDerivedData() {}

  get id() {
    return this._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user) {
    if (!("ownership" in this)) return this.parent?.getUserLevel(user) ?? LEVELS.NONE;
    return this.ownership[user.id] ?? this.ownership.default ?? LEVELS.NONE;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === needed : level >= needed;
  }

  toObject() {
    return deepClone(this._source);
  }

  toJSON() {
    return this.toObject();
  }

  updateSource(changes) {
    this._load(mergeObject(this._source, changes));
  }

  async update(changes, options = {}) {
    const update = { ...changes, _id: this.id };
    return (
      await this.constructor.updateDocuments([update], { ...options, parent: this.parent })
    )[0];
  }

  async delete(options = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent })
    )[0];
  }

  createEmbeddedDocuments(name, data, options = {}) {
    return classOf(name).createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name, updates, options = {}) {
    return classOf(name).updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name, ids, options = {}) {
    return classOf(name).deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    checkFlagScope(scope);
    return this.update({ [`flags.${scope}.${key}`.replace(/[^.]+$/, "-=$&")]: null });
  }

  render() {
    for (const app of Object.values(this.apps)) app.render();
  }

  /** Stands in for the schema: may correct the expanded changes in place, or throw. */
  _cleanChanges(_changes) {}

  // The `_pre` methods run on the writing client and may veto; the `_on` methods run on all.
  async _preCreate(_data, _options, _user) {}
  async _preUpdate(_changes, _options, _user) {}
  async _preDelete(_options, _user) {}
  _onCreate(_data, _options, _userId) {}
  _onUpdate(_changed, _options, _userId) {}
  _onDelete(_options, _userId) {}
}
