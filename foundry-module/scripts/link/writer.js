/** The tab that holds the lease: it takes the table's commands to the bridge, one at a time. */
import { applyChange } from "../apply/changes.js";
import { notify, same } from "../common.js";
import { saveSetting, setting } from "../settings.js";
import { askWhichHistory } from "../ui/dialogs.js";
import { Closed } from "./connection.js";
import { tell } from "./relay.js";
import { Snapshots } from "./snapshot.js";
import { noticed, report, status } from "./status.js";

/** How long the other browsers get to resend, so that a backlog is played in order. */
const GATHER_MS = 300;

/** @type {() => Wire.Stamp | null} */
const storedStamp = () => JSON.parse(setting("stamp") || "null");

/** @type {(user: User) => Wire.User} */
const senderOf = (user) => ({ id: user.id ?? "", name: user.name, gm: user.isGM });

export class Writer {
  /** @type {Map<string, Pending>} */
  #queue = new Map();
  /**
   * A resend can cross its answer, and must get the same one.
   * @type {Map<string, Relayed["outcome"]>}
   */
  #answered = new Map();
  /** @type {Wire.Stamp | null} */
  #stamp = null;
  #alarm = Promise.withResolvers();
  /** @type {string | null} */
  #nudgeRefusal = null;
  /** Puts an unanswered mismatch to the GM again. */
  askAgain = () => {};

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {number} lease
   * @param {Wire.Trim} trim
   */
  constructor(connection, lease, trim) {
    this.connection = connection;
    this.lease = lease;
    this.snapshots = new Snapshots(trim);
  }

  /** False once a second bridge or a clean-up has restamped the world. */
  get #onThread() {
    const stored = storedStamp();
    return stored?.thread === this.#stamp?.thread && stored?.format === this.#stamp?.format;
  }

  get ready() {
    return status().state === "writing" && !this.connection.hangup;
  }

  /** @type {(letter: Letter, user: User) => void} */
  accept(letter, user) {
    if (!/^\w{1,32}$/.test(letter.id)) return;
    // With the sender in the key, nobody can use up the id of another's command.
    const key = `${user.id}.${letter.id}`;
    const outcome = this.#answered.get(key);
    if (outcome) return tell("outcome", outcome);
    this.#queue.set(key, { ...letter, user });
    this.wake();
  }

  /** Have the bridge look at the table. A nudge that is still waiting is replaced. */
  nudge() {
    const [id, time] = [foundry.utils.randomID(), game.time.serverTime];
    this.#queue.set("nudge", { id, time, command: { kind: "nudge" }, user: game.user });
    this.wake();
  }

  wake() {
    this.#alarm.resolve(null);
    this.#alarm = Promise.withResolvers();
  }

  async run() {
    while (true) {
      await this.#resume();
      this.nudge();
      tell("resend", null);
      await this.connection.whileOpen(new Promise((resolve) => setTimeout(resolve, GATHER_MS)));
      while (this.#onThread) {
        const [next] = [...this.#queue].sort(([, a], [, b]) => a.time - b.time);
        await (next ? this.#play(...next) : this.connection.whileOpen(this.#alarm.promise));
      }
    }
  }

  /** @param {Wire.Resume["choice"]} choice @returns {Promise<void>} */
  async #resume(choice = null) {
    const { connection, lease } = this;
    const reply = await connection.ask({ type: "resume", lease, stamp: storedStamp(), choice });
    if (reply.type === "refusal") throw new Error(reply.message);
    if (reply.type === "mismatch") return this.#resume(await this.#choose(reply));
    this.snapshots.sendAgain();
    this.snapshots.sendAgain(reply.watch);
    await this.#restamp(reply.stamp);
    await this.#land(reply.pending, true);
    report("writing");
  }

  /** @type {(mismatch: Wire.Mismatch) => Promise<Wire.Choice["value"]>} */
  #choose(mismatch) {
    report("mismatch", mismatch.message);
    const answer = new Promise((resolve) => {
      this.askAgain = () => askWhichHistory(mismatch).then((choice) => choice && resolve(choice));
    });
    this.askAgain();
    return this.connection.whileOpen(answer);
  }

  /** @param {Wire.Stamp} stamp */
  async #restamp(stamp) {
    this.#stamp = stamp;
    if (same(stamp, storedStamp())) return;
    await this.connection.whileOpen(saveSetting("stamp", JSON.stringify(stamp)));
  }

  /** @type {(key: string, letter: Pending) => Promise<void>} */
  async #play(key, { id, command, at, user }) {
    if (key === "nudge") this.#queue.delete(key);
    const snapshot = this.snapshots.take(user, command);
    const when = at && !same(at, snapshot.now) ? { at } : {};
    const event = { id: `${user.id}.${id}`, sender: senderOf(user), command, snapshot, ...when };
    const reply = await this.connection.ask({ type: "event", lease: this.lease, ...event });
    if (reply.type === "batch") await this.#land(reply);
    else if (reply.retry) throw new Error(reply.message);
    else this.snapshots.sendAgain();

    noticed.clear();
    const message = reply.type === "refusal" ? reply.message : null;
    if (key === "nudge") {
      if (message && message !== this.#nudgeRefusal) notify("warn", message);
      this.#nudgeRefusal = message;
      return;
    }
    const outcome = { user: user.id, id, done: message === null, message };
    this.#queue.delete(key);
    this.#answered.set(key, outcome);
    tell("outcome", outcome);
  }

  /**
   * Apply a batch, and those that its acknowledgement brings.
   * @type {(batch: Wire.Batch, inherited?: boolean) => Promise<void>}
   */
  async #land({ step, changes }, inherited = false) {
    if (step === null || !this.#stamp) return;
    /** @type {Result[]} */
    const results = [];
    for (const change of changes) {
      const result = await this.#apply(change);
      // The last writer's copy of the same write may have reached the server just ahead of ours.
      results.push(inherited && result === "refused" ? await this.#apply(change) : result);
    }
    if (!this.#mayWrite()) throw new Closed();
    await this.#restamp({ ...this.#stamp, step });
    const reply = await this.connection.ask({ type: "ack", lease: this.lease, step, results });
    if (reply.type === "refusal") throw new Error(reply.message);
    tell("landed", { step });
    await this.#land(reply);
  }

  /** A write is never answered if Foundry's socket drops. @param {Wire.Change} change */
  #apply(change) {
    if (!this.#mayWrite()) throw new Closed();
    return this.connection.whileOpen(applyChange(change, this.#mayWrite));
  }

  #mayWrite = () => {
    if (!this.#onThread) this.connection.close({ deliberate: true });
    return this.connection.isOpen();
  };

  /**
   * One user's panel, or why there is none.
   * @type {(focus: Focus, user: User) => Promise<PanelReply>}
   */
  async view({ ship, target, preview }, user) {
    const snapshot = this.snapshots.take(user, [ship, target, preview]);
    const view = { id: foundry.utils.randomID(), sender: senderOf(user), ship, target, preview };
    const reply = await this.connection.ask({ type: "view", ...view, snapshot });
    if (reply.type === "refusal") this.snapshots.sendAgain();
    return reply;
  }
}
