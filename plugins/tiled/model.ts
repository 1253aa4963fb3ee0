// The typed model that every Tiled format is read into. Paths in it are resolved, and inheritance is applied.
import type { Place } from '../errors/levelkit-error.js';
import type { Checked, Name, OrEmpty } from '../files/game-names.js';
import type { Point, Rect } from '../geometry/shapes.js';
import type { CellLayout, Tiling } from '../geometry/tiling.js';
import { foldName } from '../errors/nearest-name.js';

/** A colour. Each channel runs from 0 to 255. */
export interface Color {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly alpha: number;
}

/** A custom property with its Tiled type. `customType` names its enum or class. */
export type Property = (
  | { readonly type: 'string'; readonly value: string; readonly customType?: string }
  | { readonly type: 'int' | 'float'; readonly value: number; readonly customType?: string }
  | { readonly type: 'bool'; readonly value: boolean }
  /** Null when unset. */
  | { readonly type: 'color'; readonly value: Color | null }
  /** The resolved path; empty when unset. */
  | { readonly type: 'file'; readonly value: string }
  /** The other object's id; 0 when unset. */
  | { readonly type: 'object'; readonly value: number }
  | { readonly type: 'class'; readonly value: ReadonlyMap<string, Property>; readonly customType?: string }
  | { readonly type: 'list'; readonly value: readonly Property[] }
) & {
  /** It is the default of a class in the project, and nothing overrides it. */
  readonly isDefault?: true;
};

/** A property as plain data: a colour is `#AARRGGBB`, a file its path and an object its id. */
export type PropertyValue = string | number | boolean | readonly PropertyValue[] | PropertyValues;

/** Plain values by property name. */
export interface PropertyValues {
  readonly [name: string]: PropertyValue | undefined;
}

/** What a map, layer, tileset, tile and object have in common. */
export interface Classed {
  /** Tiled's class; empty if it has none. */
  readonly className: string;
  readonly properties: PropertyValues;
  /** The same properties with their Tiled types. */
  readonly typedProperties: ReadonlyMap<string, Property>;
}

/** The picture of a tileset, tile or image layer. */
export interface MapImage {
  /** The file's path; for an embedded image, a name that no other image has. */
  readonly source: string;
  /** The file that names or embeds it. */
  readonly namedBy: string;
  /** The encoded file, if it is embedded. */
  readonly bytes?: Uint8Array;
  readonly transparentColor?: Color;
}

/** One frame of a tile's animation. */
export interface TileFrame {
  readonly tileId: number;
  /** In milliseconds. */
  readonly duration: number;
}

/** What a tileset says about one of its tiles. */
export interface Tile extends Classed {
  /** Empty if it has no class. */
  readonly className: OrEmpty<Name<'tileClass'>>;
  readonly id: number;
  /** In an image collection, the tile's own picture. */
  readonly image?: MapImage;
  /** The part of that picture that is the tile. */
  readonly imageRect?: Readonly<Rect>;
  readonly animation: readonly TileFrame[];
  /** Its weight among the tiles that fit a terrain equally well. 1 by default, as for a tile with no entry. */
  readonly probability: number;
  /** Drawn in the tileset editor, in pixels from the tile's top left corner. */
  readonly collisionShapes: readonly MapObject[];
}

/** One terrain of a set, such as grass or water. The file formats call it a Wang colour. */
export interface Terrain extends Classed {
  readonly name: string;
  /** The colour that marks it in Tiled. */
  readonly color?: Color;
  /** A factor in the weight of the tiles that show it. 1 by default. */
  readonly probability: number;
}

/**
 * The terrains at a tile's eight edges and corners, clockwise from the top edge, so that odd places are corners. 1 is
 * the set's first terrain, and 0 is none.
 */
export type WangId = readonly number[];

/** Terrains that border on each other, and the tiles that show them. The file formats call it a Wang set. */
export interface TerrainSet extends Classed {
  readonly name: string;
  /** Whether tiles are matched by their corners, their edges or both. */
  readonly type: 'corner' | 'edge' | 'mixed';
  readonly terrains: readonly Terrain[];
  /** By tile id, for the tiles that are marked. */
  readonly wangIds: ReadonlyMap<number, WangId>;
}

/** How a tileset's tiles may be changed to fill a terrain. All are false by default. */
export interface TileTransformations {
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** By quarter turns. */
  readonly rotate: boolean;
  /** Flip or turn a tile only where none fits as it is. */
  readonly preferUntransformed: boolean;
}

/** A sheet of tiles, or a collection of images. */
export interface Tileset extends Classed {
  readonly name: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  readonly tileOffset: Readonly<Point>;
  /** Absent for an image collection. Its columns follow from the real picture. */
  readonly image?: MapImage;
  /** `grid` scales tiles to the map's cell. */
  readonly tileRenderSize: 'tile' | 'grid';
  readonly fillMode: 'stretch' | 'preserve-aspect-fit';
  /** Only the tiles that the file says something about, by id. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly terrainSets: readonly TerrainSet[];
  readonly transformations: TileTransformations;
}

/** A tile as a cell or an object uses it, with the tile's class and properties. */
export interface TileRef extends Classed {
  readonly className: Tile['className'];
  readonly tileset: Tileset;
  readonly id: number;
  /** In pixels, before any flip, as the tileset states it. */
  readonly width: number;
  readonly height: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** Swaps x and y, before the other flips; on a hexagonal map, turns by 60° instead. */
  readonly flipDiagonal: boolean;
  /** Only on a hexagonal map. */
  readonly rotate120: boolean;
}

/** A tile of a tileset, with any flips. */
export type TileUse = Pick<TileRef, 'tileset' | 'id'> &
  Partial<Pick<TileRef, 'flipX' | 'flipY' | 'flipDiagonal' | 'rotate120'>>;

/** A rectangle of cells, in tile coordinates. A finite layer is one chunk. */
export interface Chunk extends Readonly<Rect> {
  /** Row by row, with their flag bits; 0 is an empty cell. */
  readonly gids: Uint32Array;
}

/** Whether and how a layer is drawn. */
export interface LayerLook {
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint?: Color;
}

/** What every layer has. Visibility, opacity, offset, tint and parallax include those of its groups. */
export interface LayerBase extends Classed, LayerLook {
  readonly id: number;
  readonly name: string;
  readonly place: Place;
  /** The group that it stands in. */
  readonly parent?: GroupLayer;
  /** Its look without that of its groups. */
  readonly ownLook: LayerLook;
  readonly offset: Readonly<Point>;
  readonly parallax: Readonly<Point>;
  /** Tiled's name for it, such as `normal` or `multiply`. */
  readonly blendMode: string;
}

/** A group of layers. */
export interface GroupLayer extends LayerBase {
  readonly kind: 'group';
}

/** A layer of tiles. */
export interface TileLayer extends LayerBase {
  readonly kind: 'tiles';
  readonly chunks: readonly Chunk[];
  /** The gid in a cell, with its flag bits; 0 if the cell is empty or outside the layer. */
  gidAt(x: number, y: number): number;
  /** The tile in a cell; undefined if the cell is empty or outside the layer. */
  tileAt(x: number, y: number): TileRef | undefined;
}

/** A layer of objects. */
export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  readonly drawOrder: 'topdown' | 'index';
  readonly objects: readonly MapObject[];
}

/** A layer of one picture. */
export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  readonly image?: MapImage;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** Any layer that holds content. */
export type Layer = TileLayer | ObjectLayer | ImageLayer;

/** The content and style of a text object. */
export interface MapText {
  readonly text: string;
  readonly fontFamily: string;
  readonly pixelSize: number;
  readonly color: Color;
  readonly wrap: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly kerning: boolean;
  readonly horizontalAlign: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

/** Where Tiled shows an object: its centre and size in world pixels, and its clockwise rotation in radians. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
}

/** An object. `x`, `y`, `width`, `height` and `rotation` (degrees) are as in Tiled's property panel. */
export interface MapObject extends Classed, Readonly<Rect> {
  readonly id: number;
  readonly name: string;
  readonly place: Place;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text';
  readonly rotation: number;
  /** The object's own flag; its layer may hide it too. */
  readonly visible: boolean;
  readonly opacity: number;
  /** `x` and `y` in world pixels: the point that the object turns around, and that top-down order goes by. */
  readonly anchor: Readonly<Point>;
  /** With anchor, projection, tile offset and layer offset worked in. */
  readonly pose: Pose;
  /** In world pixels, the corners of a polygon, a polyline or a shape that the map slants; otherwise empty. */
  readonly points: readonly Readonly<Point>[];
  readonly tile?: TileRef;
  readonly text?: MapText;
}

export type { CellLayout };

/** A Tiled map with all that it refers to, except the pixels of its images. */
export interface TiledMap extends Classed, CellLayout {
  readonly file: string;
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  readonly isInfinite: boolean;
  /** The map's cells, in tile coordinates. On an infinite map, the bounds of its tiles. */
  readonly tileBounds: Readonly<Rect>;
  /** The map property `IsLooping`: opposite edges are joined. */
  readonly isLooping: boolean;
  /** The map property `Ambient`, as `0xRRGGBB`: the colour of all that is unlit. */
  readonly ambient?: number;
  readonly parallaxOrigin: Readonly<Point>;
  readonly backgroundColor?: Color;
  /** The map's own, then those that only its templates use. */
  readonly tilesets: readonly Tileset[];
  /** Bottom to top, with groups flattened. */
  readonly layers: readonly Layer[];
  /** The tile that a gid stands for; undefined for 0. */
  tileOf(gid: number): TileRef | undefined;
  /** The gid of a tile, with its flips; undefined if the map has no such tile. */
  gidOf(tile: TileUse): number | undefined;
  /** The objects of all layers, in the order of the file. */
  readonly objects: readonly MapObject[];
  /** The object with this id. */
  object(id: number): MapObject | undefined;
  /** The lowest layer of this name, in any group. */
  layer<Given extends string>(name: Checked<'layer', Given>): Layer | undefined;
  /** The lowest tile layer of this name. Throws if there is none. */
  tileLayer<Given extends string>(name: Checked<'layer', Given>): TileLayer;
  /** The lowest object layer of this name. Throws if there is none. */
  objectLayer<Given extends string>(name: Checked<'layer', Given>): ObjectLayer;
  /** @internal Where the cells lie. */
  readonly tiling: Tiling;
  /** The cell that holds a world position. It may lie outside the map. */
  cellAt(x: number, y: number): Point;
  /** The world position of a cell's centre. */
  cellCenter(x: number, y: number): Point;
}

const COLLISION_LAYER_NAME = /^(?:collisions?|collisionlayer|colliders?)$/;

/** Whether a layer is named Collision, Collisions, CollisionLayer, Collider or Colliders, and so is not drawn. */
export function isCollisionLayer(layer: Layer): boolean {
  return layer.kind !== 'image' && COLLISION_LAYER_NAME.test(foldName(layer.name));
}
