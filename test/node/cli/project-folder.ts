// Runs the built command in a temporary folder, which goes when the test ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../../dist/node/cli.js', import.meta.url));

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
    levelkit: (...args: string[]) => start(...args).ended,
    read: (path: string) => readFileSync(join(root, path)),
    caches: () => list().filter((path) => path.endsWith('.pfd')),
  };
}
