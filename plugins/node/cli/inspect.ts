import { parseArgs } from 'node:util';
import { consoleWarnings, type Warn } from '../../errors/warnings.js';
import { normalizePath } from '../../files/paths.js';
import type { Rect, Shape } from '../../geometry/shapes.js';
import { mapGeometry } from '../../tilemap/map-geometry.js';
import type { PropertyValues, TiledMap, TileLayer } from '../../tiled/model.js';
import { readMap } from '../../tiled/read-map.js';
import { DiskFiles } from '../disk-files.js';
import { formatCount } from '../format-numbers.js';
import { EXIT_OK, wrongUsage, type Command } from './command.js';

const HELP = `Usage: levelkit inspect [options] MAP

Shows a Tiled map as a level sees it: its size, tile layers, objects and walls.

Options:
  --json          Print it as JSON, with every wall
  --project FILE  Take class defaults from this .tiled-project, as the game does
  -h, --help      Show this help

Exit codes: 0 done, 1 the map cannot be read, 2 wrong usage.`;

interface ObjectReport extends Rect {
  readonly id: number;
  readonly name: string;
  readonly class: string;
  readonly properties: PropertyValues;
}

interface MapReport extends Pick<
  TiledMap,
  'orientation' | 'width' | 'height' | 'tileWidth' | 'tileHeight' | 'isLooping'
> {
  readonly tileLayers: readonly { name: string; tiles: number }[];
  readonly objects: readonly ObjectReport[];
  readonly walls: readonly Rect[];
  readonly wallShapes: readonly Shape[];
}

function countTiles(layer: TileLayer): number {
  let count = 0;
  for (const { gids } of layer.chunks) for (const gid of gids) if (gid !== 0) count++;
  return count;
}

function reportOn(map: TiledMap, warn: Warn): MapReport {
  const { orientation, width, height, tileWidth, tileHeight, isLooping, layers } = map;
  const tileLayers = layers
    .filter((layer) => layer.kind === 'tiles')
    .map((layer) => ({ name: layer.name, tiles: countTiles(layer) }));
  const objects = map.objects.map(({ id, name, className, x, y, width, height, properties }) => ({
    id,
    name,
    class: className,
    x,
    y,
    width,
    height,
    properties,
  }));
  const { walls, wallShapes } = mapGeometry(map, warn);
  return { orientation, width, height, tileWidth, tileHeight, isLooping, tileLayers, objects, walls, wallShapes };
}

/** A value as JSON, so that a name's line breaks and control characters cannot garble the terminal. */
function quote(value: unknown): string {
  return JSON.stringify(value);
}

function describeObject({ id, name, class: className, x, y, width, height, properties }: ObjectReport): string {
  const parts = [
    name && quote(name),
    className && `class ${quote(className)}`,
    `at (${x}, ${y})`,
    (width || height) && `${width}×${height}`,
    Object.keys(properties).length > 0 && quote(properties),
  ];
  return `  ${id}: ${parts.filter(Boolean).join(', ')}`;
}

function summarize(file: string, report: MapReport): string {
  const { orientation, width, height, tileWidth, tileHeight, isLooping, tileLayers, objects, walls, wallShapes } =
    report;
  return [
    `${file}: ${orientation}, ${width}×${height} tiles of ${tileWidth}×${tileHeight} px${isLooping ? ', looping' : ''}`,
    formatCount(tileLayers.length, 'tile layer'),
    ...tileLayers.map(({ name, tiles }) => `  ${quote(name)}: ${formatCount(tiles, 'tile')}`),
    formatCount(objects.length, 'object'),
    ...objects.map(describeObject),
    formatCount(walls.length, 'wall') +
      (wallShapes.length > 0 ? `, and ${formatCount(wallShapes.length, 'wall shape')}` : ''),
  ].join('\n');
}

export const inspect: Command = {
  name: 'inspect',
  summary: "Show a map's layers, objects and walls",
  help: HELP,
  async run(args: string[]): Promise<number> {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' }, project: { type: 'string' } },
    });
    if (positionals.length !== 1 || positionals[0] === '') return wrongUsage('Name one map.', 'inspect');

    const warn = consoleWarnings();
    const map = await readMap(normalizePath(positionals[0]), new DiskFiles(), { warn, project: values.project });
    const report = reportOn(map, warn);
    console.log(values.json ? JSON.stringify(report, null, 2) : summarize(map.file, report));
    return EXIT_OK;
  },
};
