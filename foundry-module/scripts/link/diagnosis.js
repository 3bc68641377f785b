/** A socket that the browser blocked looks just like a stopped bridge. This tells them apart. */
import { text } from "../common.js";

const PRIVATE_IP =
  /^(10|127|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/;
const PRIVATE_NAME = /^[^.]+$|\.(local|localhost|lan|internal|home\.arpa)$/;

async function loopbackPermission() {
  // Chrome renamed it in 145. Browsers throw on a name that they do not know.
  for (const name of ["loopback-network", "local-network-access"]) {
    const descriptor = /** @type {PermissionDescriptor} */ ({ name });
    const status = await navigator.permissions?.query(descriptor).catch(() => null);
    if (status) return status.state;
  }
}

/** @param {string} address */
async function cause(address) {
  const safari = navigator.vendor.startsWith("Apple");
  if (safari && location.protocol === "https:" && /^ws:/i.test(address)) return "Safari";
  const permission = await loopbackPermission();
  // A page on plain http always reads "denied", which is enforced only if the page is public.
  if (permission === "denied" && location.protocol === "https:") return "Denied";
  if (PRIVATE_IP.test(location.hostname) || PRIVATE_NAME.test(location.hostname)) return "Down";
  if (permission === "denied") return "PublicHttp";
  return permission === "prompt" ? "Prompt" : "Down";
}

/** @param {string} address */
export const whyUnreachable = async (address) => text(`Link.${await cause(address)}`, { address });

/** @type {(address: string, error: unknown) => string} */
export function whyForbidden(address, error) {
  const mixed = error instanceof DOMException && error.name === "SecurityError";
  return text(mixed ? "Link.MixedContent" : "Link.BadAddress", { address });
}
