import type { Warn } from '../errors/warnings.js';
import { requireFile, type FileSource } from '../files/file-source.js';
import { checkTrail, parseDocument } from './documents.js';
import { isRecord, type Fields } from './fields.js';
import { readImage } from './images.js';
import type { MapObject, Tile, Tileset } from './model.js';
import type { ObjectSpace } from './object-pose.js';
import { objectsIn, readObject } from './objects.js';
import { classNameOf, readClassed, type Classes } from './properties.js';
import { loadTemplates, withTemplates, type TemplatesOf } from './templates.js';
import { readTerrainSets, readTransformations } from './terrain-sets.js';

/** What reading any part of a map needs. */
export interface Reading {
  readonly files: FileSource;
  readonly warn: Warn;
  /** The path of the project that `classes` come from; empty if there is none. */
  readonly project: string;
  readonly classes: Classes;
}

/** A tileset, with what only the reader needs to know about it. */
export interface LoadedTileset {
  readonly tileset: Tileset;
  /** The records of its tiles, by id. */
  readonly records: ReadonlyMap<number, Fields>;
  /** The tiles that its file says are on its sheet: none in a collection, and Infinity if it does not say. */
  readonly sheetTiles: number;
  readonly alignment: string;
}

/** How many tiles of one size fit along a sheet's side. The margin counts once. */
export function tilesAlong({ margin, spacing }: Tileset, side: number, tileSize: number): number {
  return Math.max(0, Math.floor((side - margin + spacing) / (tileSize + spacing)));
}

/** How many tiles a sheet of this size holds. */
export function tilesOnSheet(tileset: Tileset, width: number, height: number): number {
  return tilesAlong(tileset, width, tileset.tileWidth) * tilesAlong(tileset, height, tileset.tileHeight);
}

/** JSON before Tiled 1.2 keeps tiles by id, and their properties apart from them. */
function legacyTiles(tileset: Fields): Fields[] {
  const [tiles, values, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map((name) => tileset.child(name));
  return Array.from(new Set([...tiles.names(), ...values.names()]), (id) => {
    const tile = tiles.raw(id);
    return tileset.inner(
      { ...(isRecord(tile) && tile), id, properties: values.raw(id), propertytypes: types.raw(id) },
      'tiles',
    );
  });
}

function tileRecords(tileset: Fields): Map<number, Fields> {
  const records = new Map<number, Fields>();
  for (const tile of Array.isArray(tileset.raw('tiles')) ? tileset.list('tiles') : legacyTiles(tileset)) {
    const id = tile.integer('id');
    records.set(id, tile.named(`${tileset.place.part}, tile ${id}`));
  }
  return records;
}

function shapeRecords(tile: Fields): Fields[] {
  return objectsIn(tile.child('objectgroup'), `${tile.place.part}, `);
}

/** Where a tile's collision shapes stand. Tiled draws those of an isometric tileset on one cell at the tile's foot. */
function shapeSpaceOf(tile: Fields, tileset: Fields): ObjectSpace {
  const offset = tile.child('objectgroup').point('offset');
  const grid = tileset.child('grid');
  const [tileWidth, tileHeight] = [grid.integer('width', 0), grid.integer('height', 0)];
  if (grid.string('orientation') !== 'isometric' || tileWidth * tileHeight === 0) return { offset };
  const picture = tile.integer('imageheight', tileset.integer('tileheight', 0));
  return {
    layout: { orientation: 'isometric', height: 1, tileWidth, tileHeight, skew: { x: 0, y: 0 } },
    offset: { x: offset.x, y: offset.y + (tile.integer('height', 0) || picture) - tileHeight },
  };
}

function readCollisionShapes(tile: Fields, tileset: Fields, templatesOf: TemplatesOf, classes: Classes): MapObject[] {
  return shapeRecords(tile).map((shape) => {
    const templates = templatesOf(shape);
    if (templates.some((template) => template.child('tileset').path('source') === tile.place.file)) {
      shape.fail(
        `This tileset and the template ${shape.path('template')} refer to each other in a cycle. Detach the shape.`,
      );
    }
    return readObject(withTemplates(shape, templates), undefined, shapeSpaceOf(tile, tileset), classes);
  });
}

function readTile(tile: Fields, tileset: Fields, imageKey: string, templatesOf: TemplatesOf, classes: Classes): Tile {
  const id = tile.integer('id');
  const [width, height] = [tile.integer('width', 0), tile.integer('height', 0)];
  return {
    id,
    image: readImage(tile, `${imageKey}-tile-${id}`),
    imageRect: width > 0 && height > 0 ? { ...tile.point(''), width, height } : undefined,
    animation: tile
      .list('animation')
      .map((frame) => ({ tileId: frame.integer('tileid'), duration: frame.integer('duration', 0) })),
    probability: tile.number('probability', 1),
    collisionShapes: readCollisionShapes(tile, tileset, templatesOf, classes),
    ...readClassed(classNameOf(tile), 'tile', [tile], classes),
  };
}

async function readTileset(document: Fields, { files, warn, classes }: Reading): Promise<LoadedTileset> {
  const name = document.string('name');
  const fields = document.named(`tileset "${name}"`);
  const records = tileRecords(fields);
  const templatesOf = await loadTemplates([...records.values()].flatMap(shapeRecords), files, warn);
  const imageKey = `tileset-${fields.integer('firstgid', 1)}`;
  const image = readImage(fields, imageKey);
  const tileSide = (side: string): number => (image ? fields.integer(side, undefined, 1) : fields.integer(side, 0));
  const tileset: Tileset = {
    name,
    tileWidth: tileSide('tilewidth'),
    tileHeight: tileSide('tileheight'),
    margin: fields.integer('margin', 0),
    spacing: fields.integer('spacing', 0),
    tileOffset: fields.child('tileoffset').point(''),
    image,
    tileRenderSize: fields.choice('tilerendersize', ['tile', 'grid']),
    fillMode: fields.choice('fillmode', ['stretch', 'preserve-aspect-fit']),
    tiles: new Map(Array.from(records, ([id, tile]) => [id, readTile(tile, fields, imageKey, templatesOf, classes)])),
    terrainSets: readTerrainSets(fields, records, classes),
    transformations: readTransformations(fields),
    ...readClassed(fields.string('class'), 'tileset', [fields], classes),
  };
  const pictured = tilesOnSheet(tileset, fields.number('imagewidth', 0), fields.number('imageheight', 0));
  const sheetTiles = image ? Math.max(fields.integer('tilecount', 0), pictured) || Infinity : 0;
  return { tileset, records, sheetTiles, alignment: fields.string('objectalignment') || 'unspecified' };
}

/** Loads the tileset that an entry of a map or template embeds or names. A file is read once for all who name it. */
export async function loadTileset(entry: Fields, reading: Reading): Promise<LoadedTileset> {
  const { files, project } = reading;
  const trail = [entry.place.file];
  let document = entry;
  for (let path = entry.path('source'); path; path = document.path('source')) {
    checkTrail(entry, trail, path);
    const namedBy = document.place.file;
    trail.push(path);
    document = await files.once('tileset', path, async () =>
      parseDocument(await requireFile(files, path, namedBy), path, 'tileset'),
    );
  }
  if (document === entry) return readTileset(entry, reading);
  return files.once(`tileset in ${project}`, document.place.file, () => readTileset(document, reading));
}
