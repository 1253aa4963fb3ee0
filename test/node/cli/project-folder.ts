// Runs the built command in a temporary folder, which goes when the test ends. `levelkit` runs it in this process,
// which saves the start of Node and the loading of the package; `start` is for tests of the process itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import { onTestFinished, vi } from 'vitest';

export const CLI = fileURLToPath(new URL('../../../dist/node/cli.js', import.meta.url));

async function runInProcess(root: string, args: string[]) {
  // By require, so that Node loads dist/ as it is, and Vitest does not transform it.
  const { runCommandLine } = createRequire(import.meta.url)('../../../dist/node/cli/command-line.js');
  const output = { stdout: '', stderr: '' };
  const printTo =
    (stream: 'stdout' | 'stderr') =>
    (...parts: unknown[]) =>
      void (output[stream] += `${format(...parts)}\n`);
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(printTo('stdout')),
    vi.spyOn(console, 'warn').mockImplementation(printTo('stderr')),
    vi.spyOn(console, 'error').mockImplementation(printTo('stderr')),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((output.stderr += text))),
  ];
  const before = process.cwd();
  process.chdir(root);
  try {
    const code: number = await runCommandLine(args);
    return { code, ...output };
  } finally {
    process.chdir(before);
    for (const spy of spies) spy.mockRestore();
  }
}

export function projectFolder(files: Record<string, string | Uint8Array> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'levelkit-'));
  onTestFinished(() => rmSync(root, { recursive: true }));

  function write(path: string, content: string | Uint8Array) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }

  function start(...args: string[]) {
    const child = spawn(process.execPath, [CLI, ...args], { cwd: root });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    return { child, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
  }

  for (const [path, content] of Object.entries(files)) write(path, content);
  const list = () =>
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .map((path) => path.replaceAll('\\', '/'))
      .sort();
  return {
    root,
    write,
    start,
    list,
    levelkit: (...args: string[]) => runInProcess(root, args),
    read: (path: string) => readFileSync(join(root, path)),
    caches: () => list().filter((path) => path.endsWith('.pfd')),
  };
}
