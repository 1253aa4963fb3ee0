import { existsSync, mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { afterAll, expect, test } from 'vitest';
import { MAX_FILE_BYTES, requireFile } from '../../plugins/files/file-source.js';
import { normalizePath } from '../../plugins/files/paths.js';
import { DiskFiles } from '../../plugins/node/disk-files.js';

const folder = normalizePath(mkdtempSync(`${tmpdir()}/levelkit-`));
mkdirSync(`${folder}/Maps`);
writeFileSync(`${folder}/Maps/Stage.tmx`, 'a');
afterAll(() => rmSync(folder, { recursive: true }));

const files = new DiskFiles();

test('a missing file is null', async () => {
  expect(await files.read(`${folder}/Maps/Stage.tmx`)).toHaveLength(1);
  expect(await files.read(`${folder}/none`)).toBeNull();
  expect(await files.read(`${folder}/Maps/Stage.tmx/none`)).toBeNull();
  await expect(requireFile(files, `${folder}/a/none`, 'b.tmx')).rejects.toThrow('not found. b.tmx names it');
});

test.skipIf(existsSync(`${folder}/maps`))('where letter case matters, the file in another case is named', async () => {
  await expect(requireFile(files, `${folder}/maps/STAGE.tmx`)).rejects.toThrow(
    `${folder}/Maps/Stage.tmx differs only in letter case`,
  );
});

test('a folder and a file past the limit are refused', async () => {
  await expect(files.read(folder)).rejects.toThrow('a folder, not a file');
  writeFileSync(`${folder}/large`, '');
  truncateSync(`${folder}/large`, MAX_FILE_BYTES + 1);
  await expect(files.read(`${folder}/large`)).rejects.toThrow('limit of 64 MB');
});
