/** A map that iterates over its values, as Foundry's collections do. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} is not in the collection`);
    return super.get(key);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  some(test) {
    return this.contents.some(test);
  }

  map(change) {
    return this.contents.map(change);
  }

  reduce(combine, initial) {
    return this.contents.reduce(combine, initial);
  }

  toJSON() {
    return this.contents;
  }
}
