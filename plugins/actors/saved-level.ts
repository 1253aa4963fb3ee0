// The form of a save, which docs/saves.md describes.
import type { BlankSize } from '../tiled/blank-map.js';
import type { PartPath } from './blueprint.js';

/** A value in a save: itself if JSON can hold it, `[index]` of an entry, `[tag, text]`, or `[]` for a Phaser object. */
export type SavedValue = string | number | boolean | null | readonly (string | number)[];

/** What the entries of one kind share. */
export interface SavedShape {
  /** `actor`, `instance`, `part`, `given`, `object`, `dictionary`, `sparse`, or the name of a built-in class. */
  readonly type: string;
  /** The name that the class is registered under. */
  readonly name?: string;
  /** Where the constructor of a part's owner puts the part. */
  readonly path?: PartPath;
  /** The fields, whose values end the entry. */
  readonly keys?: readonly string[];
  /** The fields that the constructor made, and the paths of the parts. They tell what a class has lost or gained since. */
  readonly made?: readonly string[];
  readonly parts?: readonly PartPath[];
}

/** The objects of a save as a flat table, so that neither cycles nor long chains make the JSON deep. */
export interface SavedGraph {
  /** `levelkit-level` for what `level.save` gives. */
  readonly format: string;
  readonly version: number;
  readonly shapes: readonly SavedShape[];
  /** One for each object: the index of its shape, and then its values. */
  readonly entries: readonly (readonly SavedValue[])[];
}

/** What must be known of a saved level before its objects can be read. */
export interface LevelHeader {
  /** The name of the map's file, without folder and extension. */
  readonly map: string;
  readonly seed: number;
  readonly blank?: BlankSize;
  readonly state: SavedValue;
}

/** What `level.save` gives and the option `saved` takes. `JSON.stringify` loses nothing of it. */
export interface SavedLevel extends SavedGraph, LevelHeader {}
