import { parseColor } from './colors.js';
import type { Fields } from './fields.js';
import type { MapObject, MapText, TileRef } from './model.js';
import { placeObject, type ObjectSpace } from './object-pose.js';
import { classNameOf, readClassed, type Classes } from './properties.js';

/** The tile of a tile object, and what the object takes over from it. */
export interface ObjectTile {
  readonly tile: TileRef;
  /** What its tileset says about the tile, if anything. */
  readonly record?: Fields;
  readonly alignment: string;
}

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

/** The objects of a layer or a tile, each named for messages. */
export function objectsIn(group: Fields, prefix: string = ''): Fields[] {
  return group.list('objects').map((object) => object.named(`${prefix}object ${object.integer('id', 0)}`));
}

function statedShape(object: Fields): (typeof SHAPES)[number] | undefined {
  return SHAPES.find((shape) => object.raw(shape));
}

function readText(text: Fields): MapText {
  return {
    text: text.string('text'),
    fontFamily: text.string('fontfamily', 'sans-serif'),
    pixelSize: text.number('pixelsize', 16),
    color: parseColor(text.string('color')) ?? { red: 0, green: 0, blue: 0, alpha: 255 },
    wrap: text.boolean('wrap'),
    bold: text.boolean('bold'),
    italic: text.boolean('italic'),
    underline: text.boolean('underline'),
    strikeout: text.boolean('strikeout'),
    kerning: text.boolean('kerning', true),
    horizontalAlign: text.choice('halign', ['left', 'center', 'right', 'justify']),
    verticalAlign: text.choice('valign', ['top', 'center', 'bottom']),
  };
}

/** Reads an object. `lineage` is its own record and then its templates'; the first that states a value gives it. */
export function readObject(
  lineage: readonly Fields[],
  objectTile: ObjectTile | undefined,
  space: ObjectSpace,
  classes: Classes,
): MapObject {
  const [own] = lineage;
  const stating = (test: (record: Fields) => unknown): Fields => lineage.find(test) ?? own;
  const withValue = (name: string): Fields => stating((record) => record.has(name));
  const { tile, record: tileRecord, alignment } = objectTile ?? {};
  const shaped = stating(statedShape);
  const shape = tile ? 'tile' : (statedShape(shaped) ?? 'rectangle');
  const size = (name: 'width' | 'height'): number =>
    stating((record) => record.number(name, 0)).number(name, 0) || (tile?.[name] ?? 0);
  const [x, y, width, height] = [own.number('x', 0), own.number('y', 0), size('width'), size('height')];
  const rotation = withValue('rotation').number('rotation', 0);
  const outline = shape === 'polygon' || shape === 'polyline' ? shaped.list(shape) : [];
  classes.copies.add(outline.length);
  const corners = outline.map((corner) => ({ x: corner.number('x'), y: corner.number('y') }));
  const owners = tileRecord ? [...lineage, tileRecord] : lineage;
  return {
    id: own.integer('id', 0),
    name: stating((record) => record.string('name')).string('name'),
    place: own.place,
    shape,
    x,
    y,
    width,
    height,
    rotation,
    visible: withValue('visible').boolean('visible', true),
    opacity: withValue('opacity').number('opacity', 1),
    tile,
    text: shape === 'text' ? readText(shaped.child('text')) : undefined,
    ...placeObject({ shape, x, y, width, height, rotation, tile, corners, alignment }, space),
    ...readClassed(classNameOf(owners.find(classNameOf) ?? own), 'object', [...owners].reverse(), classes),
  };
}
