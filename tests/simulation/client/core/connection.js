/** The tab's socket to the world server. Importing this waits for the server's welcome. */

export const userId = new URLSearchParams(location.search).get("user");

const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket/${userId}`);
const handlers = new Map();
const awaitingReply = new Map();
let requestCount = 0;

/** The world as it was when this tab joined, and how the server is set up. */
export const welcome = await new Promise((resolve) => {
  socket.onmessage = ({ data }) => resolve(JSON.parse(data));
});

// What arrives while the page loads is held until there are documents to apply it to.
const held = [];
socket.onmessage = (event) => held.push(event);

export function startListening() {
  socket.onmessage = receive;
  held.splice(0).forEach(receive);
}

function receive({ data }) {
  const message = JSON.parse(data);
  const reply = awaitingReply.get(message.id) ?? { resolve() {}, reject: console.error };
  awaitingReply.delete(message.id);
  try {
    if (message.error) throw new Error(message.error);
    reply.resolve(handlers.get(message.type)?.(message));
  } catch (error) {
    reply.reject(error);
  }
}

export function onMessage(type, handler) {
  handlers.set(type, handler);
}

export function send(message) {
  socket.send(JSON.stringify(message));
}

/** Resolves with whatever the handler of the server's answer returns. */
export function request(message) {
  const reply = Promise.withResolvers();
  awaitingReply.set(++requestCount, reply);
  send({ ...message, id: requestCount });
  return reply.promise;
}

/** Resolves once a round trip to the server passes without this tab asking for anything more. */
export async function settle() {
  let before;
  do {
    before = requestCount;
    await request({ type: "ping" });
  } while (requestCount > before + 1);
}
