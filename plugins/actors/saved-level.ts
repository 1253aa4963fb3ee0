// The form of a save, which docs/save-format.md describes.
import type { BlankSize } from '../tiled/blank-map.js';

/** A value in a save: itself if JSON can hold it, `[index]` of an entry, `[tag, text]`, or `[]` for a Phaser object. */
export type SavedValue = string | number | boolean | null | readonly (string | number)[];

/** What a constructor had made when the game was saved. A restore looks for the same in today's constructor. */
export interface SavedPart {
  /** As in a shape. Version 1 does not tell it for every part. */
  readonly type?: string;
  /** The index of the part that holds this one, and the field, key or position there. */
  readonly holder: number;
  readonly step: string | number;
  readonly keys?: readonly string[];
  /** The name that the part's class is registered under. */
  readonly name?: string;
  /** Hashes of the names of the class's methods, and of the values that the part starts with. */
  readonly methods?: number;
  readonly defaults?: number;
  /** The class's own name. It matches nothing, and can only raise a doubt. */
  readonly label?: string;
  /** The index of an earlier part of the same class. */
  readonly kin?: number;
}

/** The parts of one constructor that a save needs, by index. Part 0 is the constructed object itself. */
export interface SavedOutline {
  /** `actor`, `instance` or `given`. */
  readonly type: string;
  readonly name: string;
  readonly parts: Readonly<Record<number, SavedPart>>;
}

/** What the entries of one kind share. */
export interface SavedShape {
  /** `actor`, `instance`, `given`, `function`, `method`, `object`, `dictionary`, `sparse`, or the name of a built-in class. */
  readonly type: string;
  /** The name that the class is registered under, or that of a method. */
  readonly name?: string;
  /** The fields, whose values end the entry. */
  readonly keys?: readonly string[];
  /** The outline, and the part of it, that tell the object's class and what that has lost or gained since. */
  readonly like?: readonly [outline: number, part: number];
  /** Set if the entry begins with an owner, whose constructor `made` this very object, or which `holds` it in that part's place. */
  readonly tie?: 'made' | 'holds';
}

/** The objects of a save as a flat table, so that neither cycles nor long chains make the JSON deep. */
export interface SavedGraph {
  /** `levelkit-level` for what `level.save` gives. */
  readonly format: string;
  readonly version: number;
  readonly outlines: readonly SavedOutline[];
  readonly shapes: readonly SavedShape[];
  /** One for each object: the index of its shape, and then its values. */
  readonly entries: readonly (readonly SavedValue[])[];
}

/** Enough of a map to tell later how far its content has moved. */
export interface MapSurvey {
  /** In cells. */
  readonly size: readonly [width: number, height: number];
  /** The centre of the cell 0, 0, in pixels. */
  readonly origin: readonly [x: number, y: number];
  /** Some cells at which the tiles change, each with a hash of its tiles. */
  readonly cells: readonly (readonly [x: number, y: number, tiles: number])[];
  readonly objects: readonly (readonly [id: number, x: number, y: number])[];
  /** The classes of all the objects. */
  readonly classes: readonly string[];
}

/** The engine's own bookkeeping, by which a level goes on exactly as the saved one did. A restore can do without it. */
export interface ExactSection {
  /** A hash of all that must be the same for the section to be used. */
  readonly fingerprint: number;
  /** A hash of the section and the save's entries. */
  readonly seal: number;
  readonly systems: readonly string[];
  /** In threes: an actor's place in the level, that of a symbol among its own, and the entry that it holds there. */
  readonly links: readonly number[];
  /** A type and its keys, with commas between. */
  readonly shapes: readonly string[];
  readonly entries: readonly (readonly SavedValue[])[];
}

/** What must be known of a saved level before its objects can be read. */
export interface LevelHeader {
  /** The name of the map's file, without folder and extension. */
  readonly map: string;
  readonly seed: number;
  readonly blank?: BlankSize;
  /** The `gameVersion` under which the level last ran. */
  readonly gameVersion: number;
  /** Version 1 has none. */
  readonly survey?: MapSurvey;
  readonly state: SavedValue;
  /** Only a save from between two steps has one. */
  readonly exact?: ExactSection;
}

/** What `level.save` gives and the option `saved` takes. `JSON.stringify` loses nothing of it. */
export interface SavedLevel extends SavedGraph, LevelHeader {}
