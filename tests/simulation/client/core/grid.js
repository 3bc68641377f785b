import { CONST } from "./constants.js";
import { Strict } from "./strict.js";

const CUBE_DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** A gridless or square scene, on which nothing about hexes can be asked. */
class PlainGrid extends Strict {
  constructor({ type, size }) {
    super();
    Object.assign(this, { type, size, sizeX: size, sizeY: size });
    this.isGridless = type === CONST.GRID_TYPES.GRIDLESS;
    this.isSquare = type === CONST.GRID_TYPES.SQUARE;
    this.isHexagonal = false;
  }

  getOffset({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  getCenterPoint({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
}

/** Hexes in rows, with the odd rows shifted right. The other three layouts are not simulated. */
export class HexagonalGrid extends PlainGrid {
  constructor(config) {
    super(config);
    this.isHexagonal = true;
    this.sizeY = (this.size * 2) / Math.sqrt(3);
  }

  static cubeDistance(a, b) {
    return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
  }

  /** A third dimension, if given, is passed through. */
  offsetToCube({ i, j, k }) {
    const q = j - (i >> 1);
    return { q, r: i, s: 0 - q - i, ...(k !== undefined && { k }) };
  }

  cubeToOffset({ q, r }) {
    return { i: r, j: q + (r >> 1) };
  }

  /** Takes an offset, a cube or a point, as do the methods below. */
  getCube(where) {
    return this.offsetToCube("i" in where ? where : this.getOffset(where));
  }

  getOffset(where) {
    if ("i" in where) return { i: where.i, j: where.j };
    if ("q" in where) return this.cubeToOffset(where);
    const guess = {
      i: Math.floor(where.y / (0.75 * this.sizeY)),
      j: Math.floor(where.x / this.size),
    };
    const distance = (offset) => {
      const { x, y } = this.getCenterPoint(offset);
      return Math.hypot(x - where.x, y - where.y);
    };
    return [guess, ...this.getAdjacentOffsets(guess)].sort((a, b) => distance(a) - distance(b))[0];
  }

  getCenterPoint(where) {
    const { i, j } = this.getOffset(where);
    return { x: (j + 0.5 + (i & 1) / 2) * this.sizeX, y: (0.75 * i + 0.5) * this.sizeY };
  }

  getAdjacentOffsets(where) {
    const { q, r } = this.getCube(where);
    return CUBE_DIRECTIONS.map(([dq, dr]) => this.cubeToOffset({ q: q + dq, r: r + dr }));
  }

  testAdjacency(a, b) {
    return HexagonalGrid.cubeDistance(this.getCube(a), this.getCube(b)) === 1;
  }
}

export const createGrid = (config) =>
  config.type >= CONST.GRID_TYPES.HEXODDR ? new HexagonalGrid(config) : new PlainGrid(config);
