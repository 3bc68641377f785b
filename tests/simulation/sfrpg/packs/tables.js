const RESULTS = [
  ["3NkocHImlle2SKUA", 1, 10, "Life Support"],
  ["I56vad6kNmEsdZrO", 11, 30, "Sensors"],
  ["dGw6IXgrUAVuNV69", 31, 60, "Weapons Array"],
  ["RSjsYHxfeXyfCqm2", 61, 80, "Engines"],
  ["0XcWYQvxO7tpg8rM", 81, 100, "Power Core"],
];

export default [
  {
    _id: "RkDign75n1xFBsdK",
    name: "Starship Critical Damage Effects",
    formula: "1d100",
    results: RESULTS.map(([_id, low, high, system]) => ({
      _id,
      name: "",
      range: [low, high],
      description: `<b>${system}</b>`,
    })),
  },
];
