/** The data helpers of `foundry.utils`. */

const ID_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const isPlainObject = (value) =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

const isIndexable = (value) => Object(value) === value;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

export function randomID(length = 16) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join("");
}

/** Copies arrays and plain objects. Instances of classes are shared, not copied. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlainObject(value) ? mapValues(value, deepClone) : value;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return typeof value === "object" && Object.keys(value).length === 0;
}

export function objectsEqual(a, b) {
  if (!isIndexable(a) || !isIndexable(b)) return a === b;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => objectsEqual(a[key], b[key]))
  );
}

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  const step = (parent, key) => (isIndexable(parent) && key in parent ? parent[key] : undefined);
  return path.split(".").reduce(step, object);
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  let parent = object;
  for (const key of keys) {
    parent[key] ??= {};
    parent = parent[key];
  }
  const changed = parent[last] !== value;
  parent[last] = value;
  return changed;
}

/** Dotted keys become nesting at every depth, inside arrays too. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) {
    setProperty(expanded, path, expandObject(inner));
  }
  return expanded;
}

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlainObject(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

export function mergeObject(original, other = {}, { overwrite = true, inplace = true } = {}) {
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const current = key in target ? target[key] : undefined;
    if (isPlainObject(value) && isPlainObject(current)) mergeObject(current, value, { overwrite });
    else if (overwrite || current === undefined) target[key] = value;
  }
  return target;
}

/** The part of `other` that would change `original`. */
export function diffObject(original, other) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) diff[key] = value;
    } else if (isPlainObject(value) && isPlainObject(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!objectsEqual(original[key], value)) {
      diff[key] = value;
    }
  }
  return diff;
}

export function isNewerVersion(version, than) {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function debounce(callback, delay) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

export async function fetchJsonWithTimeout(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.statusText}`);
  return response.json();
}

export const getRoute = (path) => `/${path.replace(/^\//, "")}`;
