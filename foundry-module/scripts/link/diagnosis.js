/** A socket that the browser blocked looks just like a stopped bridge. This tells them apart. */
import { text } from "../common.js";

const PRIVATE_IP =
  /^(10|127|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/;
const PRIVATE_NAME = /^[^.]+$|\.(local|localhost|lan|internal|home\.arpa)$/;
const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

/** @returns {Promise<PermissionState | null>} */
async function loopbackPermission() {
  // Chrome renamed it in 145. Browsers throw on a name that they do not know.
  for (const name of ["loopback-network", "local-network-access"]) {
    const descriptor = /** @type {PermissionDescriptor} */ ({ name });
    const status = await navigator.permissions?.query(descriptor).catch(() => null);
    if (status) return status.state;
  }
  return null;
}

/**
 * Safari counts a plain socket to this computer as mixed content.
 * @param {string} address
 */
function isBlockedBySafari(address) {
  const isSafari = navigator.vendor.startsWith("Apple");
  return isSafari && location.protocol === "https:" && /^ws:/i.test(address);
}

/** Brave's Shields keep a page from this computer, unless the page itself comes from it. */
function mayBeBlockedByBrave() {
  return "brave" in navigator && !LOOPBACK_NAMES.includes(location.hostname);
}

/**
 * @param {string} address
 * @returns {Promise<string>} The key of the likeliest cause, under "Link" in lang/.
 */
async function likeliestCause(address) {
  if (isBlockedBySafari(address)) return "Safari";
  const permission = await loopbackPermission();
  const isPublic = !PRIVATE_IP.test(location.hostname) && !PRIVATE_NAME.test(location.hostname);
  // A page on plain http always reads "denied", which is enforced only if the page is public.
  if (permission === "denied" && location.protocol === "https:") return "Denied";
  if (permission === "denied" && isPublic) return "PublicHttp";
  if (mayBeBlockedByBrave()) return "Brave";
  return permission === "prompt" && isPublic ? "Prompt" : "Down";
}

/**
 * Why a socket closed without ever opening.
 * @param {string} address
 */
export async function whyUnreachable(address) {
  return text(`Link.${await likeliestCause(address)}`, { address });
}

/**
 * Why the browser would not even try an address.
 * @param {string} address
 * @param {unknown} error
 */
export function whyForbidden(address, error) {
  const isMixedContent = error instanceof DOMException && error.name === "SecurityError";
  return text(isMixedContent ? "Link.MixedContent" : "Link.BadAddress", { address });
}
