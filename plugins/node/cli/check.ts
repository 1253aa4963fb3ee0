import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../errors/levelkit-error.js';
import { normalizePath } from '../../files/paths.js';
import { SharedLoads } from '../../files/shared-loads.js';
import type { Strings } from '../../widgets/strings/strings.js';
import { checkMap, checkWidgets } from '../check/check-file.js';
import { compareTables, readStrings, type StringTables } from '../check/check-strings.js';
import { checkWorld } from '../check/check-world.js';
import { Findings, formatFinding, type Finding } from '../check/findings.js';
import { readKnownTypes } from '../check/stand-ins.js';
import { TYPES_FILE } from '../types/types-file.js';
import { formatCount } from '../format-numbers.js';
import { DiskFiles, peekText } from '../disk-files.js';
import { findFiles, GAME_FILES, isWidgetText, isWorldFile } from '../find-files.js';
import { isRuleMap, RULE_MAP_NOTE } from '../rule-maps.js';
import { EXIT_FAILED, EXIT_OK, wrongUsage, type Command } from './command.js';

const HELP = `Usage: levelkit check [options] PATH...

Checks Tiled maps, worlds and widget files for broken references, unknown classes
and properties, actors inside walls, regions that are cut off, and stale path caches.
A PATH is a file, or a folder to search. It writes nothing.

Options:
  --types FILE    The classes to know: a types file or a .tiled-project
                  (default: the nearest ${TYPES_FILE} above a map, else --project)
  --project FILE  Take class defaults from this .tiled-project, as the game does
  --strings FILE  A JSON string table that must have the widget files' strings;
                  give it once for each language
  --strict        Fail on a warning too
  --json          Print the findings as JSON
  -h, --help      Show this help

Exit codes: 0 no errors, 1 errors, 2 wrong usage.`;

function typesFileAbove(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  const file = join(folder, TYPES_FILE);
  return existsSync(file) ? normalizePath(relative('.', file)) : typesFileAbove(folder);
}

interface Outcome {
  readonly files: number;
  /** How many maps were checked without a types file. */
  readonly untyped: number;
  /** How many widget files name strings, if no table was given. */
  readonly untranslated: number;
  readonly findings: readonly Finding[];
}

/** Reads the string tables and compares them. Each one's findings are added to `found`. */
async function checkTables(paths: readonly string[], found: Finding[][]): Promise<StringTables> {
  const tables = new Map<string, Strings>();
  for (const path of paths.map(normalizePath)) {
    const findings = new Findings(path);
    found.push(findings.all);
    try {
      tables.set(path, await readStrings(findings));
    } catch (error) {
      findings.caught(error);
    }
  }
  compareTables(tables);
  return tables;
}

async function checkFiles(
  paths: readonly string[],
  options: { types?: string; project?: string; strings?: string[] },
): Promise<Outcome> {
  const found: Finding[][] = [];
  const loads = new SharedLoads();
  const files = await findFiles(paths, GAME_FILES, (error, file) => {
    found.push([{ file, line: 1, severity: 'error', message: messageOf(error) }]);
  });
  const tables = await checkTables(options.strings ?? [], found);
  let untranslated = 0;
  let untyped = 0;
  let checked = 0;
  // A world adds its maps to the list.
  for (const { path, isNamed } of files) {
    if (!isNamed && (await isRuleMap(path, new DiskFiles()))) {
      console.error(`${path}: ${RULE_MAP_NOTE}`);
      continue;
    }
    checked++;
    const text = await peekText(path);
    const findings = new Findings(path, text);
    try {
      if (isWidgetText(text)) {
        if ((await checkWidgets(tables, findings)) && !options.strings) untranslated++;
      } else if (isWorldFile(path)) {
        for (const map of await checkWorld(findings)) {
          if (!files.some((file) => resolve(file.path) === resolve(map))) files.push({ path: map, isNamed: true });
        }
      } else {
        const file = options.types ?? typesFileAbove(resolve(path)) ?? options.project;
        if (file === undefined) untyped++;
        const types =
          file === undefined ? undefined : await loads.once('types', file, () => readKnownTypes(normalizePath(file)));
        await checkMap(types, options.project, findings);
      }
    } catch (error) {
      findings.caught(error);
    }
    found.push(findings.all.sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line));
  }
  // A tileset that several maps share is reported once.
  const distinct = new Map(found.flat().map((finding) => [JSON.stringify(finding), finding]));
  return { files: checked, untyped, untranslated, findings: [...distinct.values()] };
}

export const check: Command = {
  name: 'check',
  summary: 'Check maps and widget files, for CI',
  help: HELP,
  async run(args: string[]): Promise<number> {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        types: { type: 'string' },
        project: { type: 'string' },
        strings: { type: 'string', multiple: true },
        strict: { type: 'boolean' },
        json: { type: 'boolean' },
      },
    });
    if (positionals.length === 0 || positionals.includes('')) return wrongUsage('Name a file or a folder.', 'check');

    const { files, untyped, untranslated, findings } = await checkFiles(positionals, values);
    const errors = findings.filter(({ severity }) => severity === 'error').length;
    const warnings = findings.length - errors;
    if (values.json) console.log(JSON.stringify({ files, errors, warnings, findings }, null, 2));
    else for (const finding of findings) console.log(formatFinding(finding));
    console.error(
      `Checked ${formatCount(files, 'file')}: ${formatCount(errors, 'error')}, ${formatCount(warnings, 'warning')}.`,
    );
    if (untyped > 0) {
      console.error(
        `The classes of ${formatCount(untyped, 'map')} were not checked. Run "levelkit types", or give --types.`,
      );
    }
    if (untranslated > 0) {
      console.error(`The strings of ${formatCount(untranslated, 'widget file')} were not checked. Give --strings.`);
    }
    return errors > 0 || (values.strict && warnings > 0) ? EXIT_FAILED : EXIT_OK;
  },
};
