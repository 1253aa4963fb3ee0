import { watch, type ChokidarOptions, type FSWatcher } from 'chokidar';
import { messageOf } from '../../errors/levelkit-error.js';
import type { Log } from './plugin-options.js';

/** A save is over when its file has not grown for this long, in milliseconds. */
export const QUIET_MS = 60;

/** Watches files and folders, and tells of each save once it is over. */
export function watchSaves(paths: string[], log: Log, ignored?: ChokidarOptions['ignored']): FSWatcher {
  const awaitWriteFinish = { stabilityThreshold: QUIET_MS, pollInterval: QUIET_MS / 3 };
  return watch(paths, { ignoreInitial: true, ignored, awaitWriteFinish }).on('error', (error) =>
    log.warn(`A change may go unseen: ${messageOf(error)}`),
  );
}
