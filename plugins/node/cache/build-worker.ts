// A worker thread of a build: it answers each block's index with the block.
import { parentPort, workerData } from 'node:worker_threads';
import { blockSteps } from '../../pathfinding/cache/build-cache.js';
import { RowBuilder } from '../../pathfinding/cache/row-builder.js';
import { finish } from '../../pathfinding/sliced-work.js';
import type { Grid } from '../../pathfinding/grid/grid.js';

const builder = new RowBuilder(workerData as Grid);
parentPort?.on('message', (index: number) => parentPort?.postMessage(finish(blockSteps(builder, index))));
