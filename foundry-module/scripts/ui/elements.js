/** Small helpers for the page's elements. */

/**
 * @template {HTMLElement} [E=HTMLInputElement]
 * @param {Element} root
 * @param {string} selector
 * @returns {E[]}
 */
export function findAll(root, selector) {
  return /** @type {E[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * The id of an element's form. It is read as an attribute, since a field named "id" hides `form.id`.
 * @param {Element} element
 */
export function formId(element) {
  return element.closest("form")?.getAttribute("id") ?? "";
}
