/** The few of Foundry's additions to built-in types that packages lean on. */

function extend(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

extend(Math, { clamp: (value, min, max) => Math.min(max, Math.max(value, min)) });

extend(Number.prototype, {
  signedString() {
    return this < 0 ? String(this) : `+${this}`;
  },
});

extend(String.prototype, {
  capitalize() {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
});

extend(Set.prototype, {
  first() {
    return this.values().next().value;
  },
});
