// What the benchmarks of routes share: timing, and the check of a route.
import { median } from './report.js';

/** Published scenarios are sorted by length, so an even sample has their mean length. */
export function sample(scenarios, most) {
  const count = Math.min(most, scenarios.length);
  return Array.from({ length: count }, (_, index) => scenarios[Math.floor(((index + 0.5) * scenarios.length) / count)]);
}

/** The median of the passes that fit in half a second; at least one. `pass` returns its own time. */
function medianPass(pass) {
  const times = [];
  for (const end = performance.now() + 500; performance.now() < end;) times.push(pass());
  return median(times);
}

export function elapsedMs(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** The lesser of the clock's time and the process's CPU time: one counts other programs, and the other V8's threads. */
export function ownMs(work) {
  const before = process.cpuUsage();
  const ms = elapsedMs(work);
  const { user, system } = process.cpuUsage(before);
  return Math.min(ms, (user + system) / 1000);
}

/** The mean µs of a query. Each result is looked at, so that the engine has to make it. */
export function timeOurs(scenarios, query) {
  let answered = 0;
  const pass = () => scenarios.forEach((scenario) => (answered += query(scenario) === null ? 0 : 1));
  const ms = medianPass(() => elapsedMs(pass));
  if (answered === 0) throw new Error('No scenario has a route.');
  return (1000 * ms) / scenarios.length;
}

/** Rows of text as the peers take them: 0 for floor, 1 for a wall and 2 for dear ground. */
export function tilesOf(rows) {
  return rows.map((row) => Array.from(row, (cell) => Math.max('.#~'.indexOf(cell), 0)));
}

/** The mean µs of a peer's search. */
export function timePeer(peer, rows, scenarios) {
  const prepare = peer.open(tilesOf(rows));
  const pass = (chosen) => chosen.reduce((sum, scenario) => sum + elapsedMs(prepare(scenario)), 0) / chosen.length;
  pass(sample(scenarios, 5));
  return 1000 * medianPass(() => pass(sample(scenarios, peer.samples)));
}

/** A route's cost: Infinity if there is none, and NaN unless it joins the scenario's ends by legal moves. */
export function lengthOf(route, { from, to }, rows, costOf = () => 1) {
  if (!route) return Infinity;
  const isAt = (cell, { x, y }) => cell.x === x && cell.y === y;
  if (!isAt(route[0], from) || !isAt(route.at(-1), to)) return NaN;
  return route.slice(1).reduce((sum, { x, y }, index) => {
    const before = route[index];
    const step = Math.hypot(x - before.x, y - before.y);
    return step < 2 && ![rows[y][x], rows[before.y][x], rows[y][before.x]].includes('#')
      ? sum + step * costOf(x, y)
      : NaN;
  }, 0);
}

/** Whether a length is the expected one, within the precision of published lengths. */
export function isLength(length, expected) {
  return length === expected || Math.abs(length - expected) <= Math.max(1e-4, 6e-6 * expected);
}
