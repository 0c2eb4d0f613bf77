// What Clew's speed is compared with. Each function returns its milliseconds.
import PF from "pathfinding";
import { Map as RotMap } from "rot-js";

/** @param {() => void} work */
function time(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/**
 * The practical limit: a backtracker on typed arrays, with no graph and no steps.
 * @param {number} side
 */
export function plainBacktracker(side) {
  let carved = 0;
  const milliseconds = time(() => {
    const open = new Uint8Array(side * side);
    const stack = new Int32Array(side * side);
    const ways = new Uint8Array(4);
    const offsets = [-side, 1, side, -1];
    let depth = 1;
    let random = 2463534242;
    while (depth > 0) {
      const cell = stack[depth - 1];
      const x = cell % side;
      let count = 0;
      if (cell >= side && !open[cell - side]) ways[count++] = 0;
      if (x < side - 1 && !open[cell + 1]) ways[count++] = 1;
      if (cell < side * (side - 1) && !open[cell + side]) ways[count++] = 2;
      if (x > 0 && !open[cell - 1]) ways[count++] = 3;
      if (count === 0) {
        depth--;
        continue;
      }
      random ^= random << 13;
      random ^= random >>> 17;
      random ^= random << 5;
      const way = ways[(random >>> 8) % count];
      const next = cell + offsets[way];
      open[cell] |= 1 << way;
      open[next] |= 1 << (way ^ 2);
      stack[depth++] = next;
      carved++;
    }
  });
  if (carved !== side * side - 1) throw new Error("the plain backtracker missed some cells");
  return milliseconds;
}

/** @param {number} side */
export function rotEller(side) {
  const width = 2 * side + 1;
  const tiles = new Uint8Array(width * width);
  return time(() => new RotMap.EllerMaze(width, width).create((x, y, wall) => (tiles[y * width + x] = wall)));
}

/**
 * Solves a square maze that Clew saved. Building the grid of tiles is not timed.
 * @param {"bfs" | "astar"} solver
 * @param {{cellCount: number, passages: [number, number][]}} saved
 * @param {number} moves the right answer
 */
export function pathfinding(solver, saved, moves) {
  const side = Math.sqrt(saved.cellCount);
  const width = 2 * side + 1;
  const tiles = Array.from({ length: width }, () => new Array(width).fill(1));
  for (const [a, b] of saved.passages) {
    const [ax, ay, bx, by] = [a % side, Math.floor(a / side), b % side, Math.floor(b / side)];
    tiles[2 * ay + 1][2 * ax + 1] = tiles[2 * by + 1][2 * bx + 1] = tiles[ay + by + 1][ax + bx + 1] = 0;
  }
  const grid = new PF.Grid(tiles);
  const finder = solver === "bfs" ? new PF.BreadthFirstFinder() : new PF.AStarFinder();
  let path = [];
  const milliseconds = time(() => (path = finder.findPath(1, 1, width - 2, width - 2, grid)));
  if (path.length !== 2 * moves + 1) throw new Error(`pathfinding took ${path.length} tiles for ${moves} moves`);
  return milliseconds;
}

/**
 * Searches a map that Clew saved, with diagonals that cut no corner. Building the grid is not timed.
 * @param {"astar" | "jps"} solver
 * @param {{layout: {width: number, height: number}, absent: number[], start: number, goals: number[]}} saved
 * @param {number} cost the right answer
 */
export function pathfindingOnMap(solver, { layout: { width, height }, absent, start, goals: [goal] }, cost) {
  const grid = new PF.Grid(width, height);
  for (const cell of absent) grid.setWalkableAt(cell % width, Math.floor(cell / width), false);
  const options = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
  const finder = solver === "astar" ? new PF.AStarFinder(options) : new PF.JumpPointFinder(options);
  let path = [];
  const milliseconds = time(() => (path = finder.findPath(start % width, Math.floor(start / width), goal % width, Math.floor(goal / width), grid)));
  const length = PF.Util.pathLength(path);
  if (!(Math.abs(length - cost) < 0.001)) throw new Error(`pathfinding's route costs ${length}, and Clew's ${cost}`);
  return milliseconds;
}
