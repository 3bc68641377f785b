export const ID = "sfrpg-boarding";

/**
 * One of the module's sentences, from lang/.
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function text(key, values = {}) {
  return game.i18n.format(`SFRPG_BOARDING.${key}`, values);
}

/** @param {string} plain */
export function paragraph(plain) {
  return `<p>${foundry.utils.escapeHTML(plain)}</p>`;
}

/** @param {string[]} lines */
export function bulletList(lines) {
  const items = lines.map((line) => `<li>${foundry.utils.escapeHTML(line)}</li>`);
  return `<ul>${items.join("")}</ul>`;
}

/**
 * Show a notification. The text is escaped, because Foundry reads it as HTML.
 * @param {"info" | "warn"} level
 * @param {string} plain
 * @param {{permanent?: boolean}} [options] A permanent one stays until it is clicked.
 */
export function notify(level, plain, options = {}) {
  return ui.notifications?.[level](foundry.utils.escapeHTML(plain), options);
}

/**
 * Whether two values have the same JSON.
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * The value at a dotted path.
 * @param {object} source
 * @param {string} path
 * @returns {any}
 */
export function read(source, path) {
  return foundry.utils.getProperty(source, path);
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @param {unknown} error */
export function logError(error) {
  console.error(`${ID} |`, error);
}

/**
 * Run work whose failure must not reach the caller. A failure is logged, and gives undefined.
 * @template T
 * @param {() => T} work
 * @returns {T | undefined}
 */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    logError(error);
    return undefined;
  }
}
