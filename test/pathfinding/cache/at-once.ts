// The sliced work on a cache, done in one go.
import { buildSteps } from '../../../plugins/pathfinding/cache/build-cache.js';
import { estimateSteps } from '../../../plugins/pathfinding/cache/estimate-cache.js';
import { finish } from '../../../plugins/pathfinding/sliced-work.js';

export const buildCache = (grid) => finish(buildSteps(grid));
export const estimateCache = (grid) => finish(estimateSteps(grid));
