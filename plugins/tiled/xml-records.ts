// Rewrites Tiled's XML in the form of its JSON, so that everything after this reads one form.
import { MarkupLimit, MAX_ELEMENTS } from '../files/markup-limit.js';
import { rewriteInSlices } from '../files/text.js';
import { parseXml, type XmlElement } from '../files/xml.js';
import { LINE, type RawRecord } from './fields.js';

/** A cell of a layer in the XML encoding. A tileset's tiles have an `id`, so they do not match. */
const CELL_ELEMENT = /<tile(?:\s+gid\s*=\s*["'](\d+)["'])?\s*(?:\/>|>\s*<\/tile>)/g;

const LAYER_ELEMENTS: readonly string[] = ['layer', 'objectgroup', 'imagelayer', 'group'];

function find(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((child) => child.name === name);
}

function all(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

/** An element's attributes, line and properties, and `more`. */
function record(element: XmlElement, more?: RawRecord): RawRecord {
  const properties = all(find(element, 'properties'), 'property').map(property);
  return { ...element.attributes, [LINE]: element.line, properties, ...more };
}

function records(parent: XmlElement | undefined, name: string): RawRecord[] {
  return all(parent, name).map((child) => record(child));
}

function property(element: XmlElement): RawRecord {
  const { type = 'string', value = element.text } = element.attributes;
  if (type === 'list') return record(element, { value: all(element, 'item').map(property) });
  // The members of a class stay `properties`, as they have types here and none in JSON.
  return record(element, { type, value: type === 'class' ? undefined : value });
}

function image(owner: XmlElement): RawRecord {
  const element = find(owner, 'image');
  const { source, width, height, trans } = element?.attributes ?? {};
  const imagedata = find(element, 'data')?.text;
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans, imagedata };
}

function points(element: XmlElement): RawRecord[] {
  const pairs = element.attributes.points?.match(/\S+/g) ?? [];
  return pairs.map((pair) => pair.split(',', 2)).map(([x, y]) => ({ x, y }));
}

/** Counts the corners in all `points`, each of which becomes a record as an element does. */
function countCorners({ attributes, children }: XmlElement, corners: MarkupLimit): void {
  corners.addMatches(attributes.points ?? '', /\S+/g);
  for (const child of children) countCorners(child, corners);
}

function object(element: XmlElement): RawRecord {
  const shape = element.children.find((child) => child.name !== 'properties');
  switch (shape?.name) {
    case 'ellipse':
    case 'capsule':
    case 'point':
      return record(element, { [shape.name]: true });
    case 'polygon':
    case 'polyline':
      return record(element, { [shape.name]: points(shape) });
    case 'text':
      return record(element, { text: record(shape, { text: shape.text }) });
    default:
      return record(element);
  }
}

function layer(element: XmlElement): RawRecord {
  const type = element.name;
  if (type === 'group') return record(element, { type, layers: layers(element) });
  if (type === 'objectgroup') return record(element, { type, objects: all(element, 'object').map(object) });
  if (type === 'imagelayer') return record(element, { type, ...image(element) });
  const data = find(element, 'data');
  const chunks = all(data, 'chunk').map((chunk) => record(chunk, { data: chunk.text }));
  const { encoding, compression } = data?.attributes ?? {};
  return record(element, { type: 'tilelayer', encoding, compression, chunks, data: data?.text });
}

function layers(parent: XmlElement): RawRecord[] {
  return parent.children.filter((child) => LAYER_ELEMENTS.includes(child.name)).map(layer);
}

function tile(element: XmlElement): RawRecord {
  const shapes = find(element, 'objectgroup');
  const animation = records(find(element, 'animation'), 'frame');
  return record(element, { ...image(element), objectgroup: shapes && layer(shapes), animation });
}

function wangSet(element: XmlElement): RawRecord {
  return record(element, {
    colors: records(element, 'wangcolor'),
    edgecolors: records(element, 'wangedgecolor'),
    cornercolors: records(element, 'wangcornercolor'),
    wangtiles: records(element, 'wangtile'),
  });
}

function tileset(element: XmlElement): RawRecord {
  return record(element, {
    ...image(element),
    type: 'tileset',
    tileoffset: find(element, 'tileoffset')?.attributes,
    grid: find(element, 'grid')?.attributes,
    transformations: find(element, 'transformations')?.attributes,
    tiles: all(element, 'tile').map(tile),
    terrains: records(find(element, 'terraintypes'), 'terrain'),
    wangsets: all(find(element, 'wangsets'), 'wangset').map(wangSet),
  });
}

/** Parses a map, tileset or template in XML. Its `type` is the name of its root element. */
export function parseTiledXml(text: string, file: string): RawRecord {
  // As CSV, cells cost a small part of the time and memory that an element each would.
  const withCsv = rewriteInSlices(text, /<[^/]/g, (slice) => slice.replace(CELL_ELEMENT, '0$1,'));
  const root = parseXml(withCsv, file);
  countCorners(root, new MarkupLimit(MAX_ELEMENTS, 'corners of polygons and polylines', file));
  if (root.name === 'tileset') return tileset(root);
  const tilesets = all(root, 'tileset').map(tileset);
  if (root.name !== 'template') return record(root, { type: root.name, tilesets, layers: layers(root) });
  return record(root, { type: 'template', tileset: tilesets.at(0), object: all(root, 'object').map(object).at(0) });
}
