import { loadCodec, type Codec } from './binary-data.js';
import { countCells, declaredChunks, gidLookup, type DeclaredChunk } from './chunks.js';
import { multiplyColors, parseColor } from './colors.js';
import { quoted, type Fields } from './fields.js';
import { GidTable } from './gid-table.js';
import { readImage } from './images.js';
import { MAX_MAP_TILES, MAX_NESTING } from './limits.js';
import type {
  CellLayout,
  Chunk,
  Color,
  GroupLayer,
  ImageLayer,
  Layer,
  LayerBase,
  ObjectLayer,
  TileLayer,
} from './model.js';
import { objectsIn, readObject } from './objects.js';
import { readClassed } from './properties.js';
import { loadTemplates, withTemplates, type TemplatesOf } from './templates.js';
import { decodeGids } from './tile-data.js';
import type { Reading } from './tilesets.js';

/** A layer before its content is read. */
interface DeclaredLayer {
  readonly type: 'tilelayer' | 'objectgroup' | 'imagelayer';
  readonly record: Fields;
  readonly base: LayerBase;
  readonly chunks: readonly DeclaredChunk[];
  readonly objects: readonly Fields[];
}

/** The files that a map's layers refer to. */
interface References {
  readonly gids: GidTable;
  readonly templatesOf: TemplatesOf;
  /** The gid table of each template, whose gids count from its own `firstgid`. */
  readonly templateGids: ReadonlyMap<Fields, GidTable>;
}

function readTint(layer: Fields, { warn }: Reading): Color | undefined {
  const text = layer.string('tintcolor');
  const tint = text.startsWith('#') ? parseColor(text) : undefined;
  if (text && !tint) warn(`The tint ${quoted(text)} is ignored. Write it as #RRGGBB or #AARRGGBB.`, layer.place);
  return tint;
}

function readBase(layer: Fields, parent: GroupLayer | undefined, reading: Reading): LayerBase {
  // Early versions of Tiled moved an image layer by x and y.
  const offset = layer.point(
    layer.string('type') === 'imagelayer' && !layer.has('offsetx') && !layer.has('offsety') ? '' : 'offset',
  );
  const parallax = layer.point('parallax', 1);
  const ownLook = {
    visible: layer.boolean('visible', true),
    opacity: layer.number('opacity', 1),
    tint: readTint(layer, reading),
  };
  return {
    id: layer.integer('id', 0),
    name: layer.string('name'),
    place: layer.place,
    parent,
    ownLook,
    visible: ownLook.visible && (parent?.visible ?? true),
    opacity: ownLook.opacity * (parent?.opacity ?? 1),
    offset: { x: offset.x + (parent?.offset.x ?? 0), y: offset.y + (parent?.offset.y ?? 0) },
    tint: multiplyColors(ownLook.tint, parent?.tint),
    parallax: { x: parallax.x * (parent?.parallax.x ?? 1), y: parallax.y * (parent?.parallax.y ?? 1) },
    blendMode: layer.string('mode') || 'normal',
    ...readClassed(layer.string('class'), 'layer', [layer], reading.classes),
  };
}

/** The layers of a map with its groups flattened, checked against the limits before any data is decoded. */
function declaredLayers(map: Fields, reading: Reading): DeclaredLayer[] {
  const layers: DeclaredLayer[] = [];
  const visit = (owner: Fields, parent: GroupLayer | undefined, depth: number): void => {
    if (depth > MAX_NESTING) owner.fail(`Groups nest deeper than the limit of ${MAX_NESTING} levels. Flatten them.`);
    for (const entry of owner.list('layers')) {
      const record = entry.named(`layer "${entry.string('name')}"`);
      const type = record.choice('type', ['tilelayer', 'objectgroup', 'imagelayer', 'group']);
      const base = readBase(record, parent, reading);
      const chunks = type === 'tilelayer' ? declaredChunks(record, map.boolean('infinite')) : [];
      if (type === 'group') visit(record, { kind: 'group', ...base }, depth + 1);
      else layers.push({ type, record, base, chunks, objects: objectsIn(record) });
    }
  };
  visit(map, undefined, 0);
  if (countCells(layers.flatMap((layer) => layer.chunks)) > MAX_MAP_TILES) {
    map.fail(`All layers together hold more than the limit of ${MAX_MAP_TILES} tiles. Split the map.`);
  }
  return layers;
}

async function loadReferences(
  map: Fields,
  objects: readonly Fields[],
  layout: CellLayout,
  reading: Reading,
): Promise<References> {
  const loadGids = (entries: Fields[]): Promise<GidTable> =>
    GidTable.load(entries, reading, layout.orientation === 'hexagonal');
  const [gids, templatesOf] = await Promise.all([
    loadGids(map.list('tilesets')),
    loadTemplates(objects, reading.files, reading.warn),
  ]);
  const loads = Array.from(new Set(objects.flatMap(templatesOf)), async (template) => {
    return [template, await loadGids(template.has('tileset') ? [template.child('tileset')] : [])] as const;
  });
  return { gids, templatesOf, templateGids: new Map(await Promise.all(loads)) };
}

function readTileLayer({ record, base, chunks: declared }: DeclaredLayer, gids: GidTable, codec?: Codec): TileLayer {
  const chunks: Chunk[] = [];
  // A callback here would share its scope with `tileAt`, and keep the undecoded data alive as long as the map.
  for (const { record: owner, ...area } of declared) {
    const chunk = { ...area, gids: decodeGids(owner, record, area.width * area.height, codec) };
    gids.checkChunk(chunk, record);
    chunks.push(chunk);
  }
  const gidAt = gidLookup(chunks);
  return { kind: 'tiles', ...base, chunks, gidAt, tileAt: (x, y) => gids.tileOf(gidAt(x, y)) };
}

function readObjectLayer(
  layer: DeclaredLayer,
  references: References,
  layout: CellLayout,
  reading: Reading,
): ObjectLayer {
  const space = { layout, offset: layer.base.offset };
  const objects = layer.objects.map((object) => {
    const templates = references.templatesOf(object);
    let tile = references.gids.objectTile(object);
    for (const template of templates)
      tile ??= references.templateGids.get(template)?.objectTile(template.child('object'));
    return readObject(withTemplates(object, templates), tile, space, reading.classes);
  });
  return { kind: 'objects', ...layer.base, drawOrder: layer.record.choice('draworder', ['topdown', 'index']), objects };
}

function readImageLayer({ record, base }: DeclaredLayer, index: number): ImageLayer {
  const image = readImage(record, `layer-${index}`);
  return { kind: 'image', ...base, image, repeatX: record.boolean('repeatx'), repeatY: record.boolean('repeaty') };
}

/** Reads a map's layers, bottom to top. `tables` are the map's own gids, then those of its templates. */
export async function loadLayers(
  map: Fields,
  layout: CellLayout,
  reading: Reading,
): Promise<{ layers: Layer[]; tables: GidTable[] }> {
  const declared = declaredLayers(map, reading);
  const objects = declared.flatMap((layer) => layer.objects);
  const hasText = ({ chunks }: DeclaredLayer): boolean =>
    chunks.some(({ record }) => !Array.isArray(record.raw('data')));
  const [references, codecs] = await Promise.all([
    loadReferences(map, objects, layout, reading),
    Promise.all(declared.map(async (layer) => (hasText(layer) ? loadCodec(layer.record) : undefined))),
  ]);
  const layers = declared.map((layer, index) => {
    if (layer.type === 'tilelayer') return readTileLayer(layer, references.gids, codecs[index]);
    return layer.type === 'objectgroup'
      ? readObjectLayer(layer, references, layout, reading)
      : readImageLayer(layer, index);
  });
  const tables = [references.gids, ...references.templateGids.values()];
  for (const table of tables) await table.settleDoubts(reading.files);
  return { layers, tables };
}
