// The other pathfinders of the routes benchmark. `open(walls)` takes rows of `tilesOf`, and gives a function that does a
// scenario's untimed preparation and returns its timed search. `samples` bounds the scenarios of a slow peer.
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PathFinding from 'pathfinding';

/** The cost of dear ground, which only easystarjs is given. */
export const DEAR_COST = 4;

function easystar(walls) {
  const finder = new EasyStar.js();
  finder.setGrid(walls);
  finder.setAcceptableTiles([0, 2]);
  finder.setTileCost(2, DEAR_COST);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return ({ from, to }) =>
    () => {
      finder.findPath(from.x, from.y, to.x, to.y, () => {});
      finder.calculate();
    };
}

/** PathFinding.js spoils its grid in each search. Making a new one is not timed. */
const pathFinding = (Finder) => (walls) => {
  const finder = new Finder({ diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles });
  return ({ from, to }) => {
    const grid = new PathFinding.Grid(walls);
    return () => finder.findPath(from.x, from.y, to.x, to.y, grid);
  };
};

/** It moves in 4 directions only, and returns only a route's corners. */
function l1PathFinder(walls) {
  const planner = createPlanner(ndarray(walls.flat(), [walls.length, walls[0].length]));
  return ({ from, to }) =>
    () =>
      planner.search(from.y, from.x, to.y, to.x, []);
}

export const EASYSTAR = { name: 'easystarjs', samples: 160, open: easystar };

export const PEERS = [
  EASYSTAR,
  { name: 'PathFinding.js A*', samples: 30, open: pathFinding(PathFinding.AStarFinder) },
  { name: 'PathFinding.js jump point', samples: 30, open: pathFinding(PathFinding.JumpPointFinder) },
  { name: 'l1-path-finder', samples: 3000, open: l1PathFinder },
];
