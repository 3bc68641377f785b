/** Cleaning, escaping and enriching HTML, and a small builder for the interface. */

import allowed from "./allowed-html.json" with { type: "json" };

const TAGS = new Set(allowed.tags.flatMap((line) => line.split(" ")));
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
const ENRICHED = /(\[\[.+?\]\]|@UUID\[[^\]]+\](?:\{[^}]+\})?|(?:https?:\/\/|www\.)[^\s<]+)/;

/**
 * Build an element from "tag.class.class". Properties with a dash are set as attributes, and
 * falsy children are skipped.
 */
export function element(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children.flat().filter(Boolean));
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-")) node.setAttribute(key, value);
    else node[key] = value;
  }
  return node;
}

export const button = (label, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, label);

/** @param {Record<string, string>} choices labels by value */
export function select(choices, properties) {
  const options = Object.entries(choices).map(([value, label]) => new Option(label, value));
  return element("select", properties, options);
}

export const formGroup = (label, control) =>
  element("label.form-group", {}, element("span", {}, label), control);

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (found) => ESCAPES[found]);

const parse = (html) => element("template", { innerHTML: html });

function isAllowed(tag, { name, value }) {
  const scheme = /^(href|src|cite)$/.test(name) && /^\s*([a-z][\w+.-]*):/i.exec(value)?.[1];
  if (scheme && !allowed.schemes.includes(scheme.toLowerCase())) return false;
  const names = `${allowed.attributes["*"]} ${allowed.attributes[tag] ?? ""}`.split(" ");
  return names.includes(name) || names.includes(name.replace(/-.*/, "-*"));
}

export function cleanHTML(html) {
  const template = parse(html);
  for (const node of template.content.querySelectorAll("*")) {
    if (!TAGS.has(node.localName)) node.remove();
    for (const attribute of [...node.attributes]) {
      if (!isAllowed(node.localName, attribute)) node.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
}

function link(text) {
  if (text.startsWith("[[")) return element("a.inline-roll", {}, text.slice(2, -2));
  if (text.startsWith("@")) return element("a.content-link", {}, /\{(.+)\}/.exec(text)?.[1] ?? "?");
  return element("a.hyperlink", { href: text }, text);
}

/** Works on text nodes, so escaping a name does not stop it from becoming a roll or a link. */
export async function enrichHTML(html) {
  const template = parse(html);
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    text.replaceWith(...text.data.split(ENRICHED).map((part, i) => (i % 2 ? link(part) : part)));
  }
  return template.innerHTML;
}
