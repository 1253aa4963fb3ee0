#!/usr/bin/env node
// The `levelkit` executable.
import { runCommandLine } from './cli/command-line.js';

// A pipe that closes early, as `head` does, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// Not process.exit(), which would cut off output that a pipe has yet to take.
process.exitCode = await runCommandLine(process.argv.slice(2));
