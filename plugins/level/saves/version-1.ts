// Rewrites a save of version 1 as one of version 2. Version 1 has no outlines: each shape lists the fields that its
// constructor made, and a part has the path to it from its owner. Its entries keep their indexes.
import type { SavedGraph, SavedOutline, SavedPart, SavedShape } from '../../actors/saved-level.js';

/** The keys that lead from an object to one of its parts. */
type PartPath = readonly string[];

interface OldShape extends SavedShape {
  /** For the type `part`. `['', class name, index]` leads to a component that no field holds. */
  readonly path?: PartPath;
  readonly made?: readonly string[];
  /** For an actor, the paths of its constructor's components. */
  readonly parts?: readonly PartPath[];
}

interface OldSave {
  readonly shapes: readonly OldShape[];
  readonly entries: SavedGraph['entries'];
  readonly levels?: readonly object[];
}

type Outline = SavedOutline & { readonly parts: SavedPart[] };

const DATA_HOLDERS = ['object', 'dictionary', 'Array'];

/** Finds or adds the part at the end of a path, and adds what is known of it. */
function partAt({ parts }: Outline, path: PartPath, known: Partial<SavedPart>): number {
  let at = 0;
  const isComponent = path[0] === '';
  for (const step of isComponent ? [Number(path[2]), ...path.slice(3)] : path) {
    const holder = at;
    at = parts.findIndex((part) => part.holder === holder && part.step === step);
    if (at < 0)
      at = parts.push({ holder, step, ...(typeof step === 'number' && { type: 'instance', label: path[1] }) }) - 1;
  }
  parts[at] = { ...parts[at], ...known };
  return at;
}

/**
 * The entries of the plain objects and arrays on the way from an owner to its `closure`, each with the path to it.
 * Version 1 does not tell that the constructor made them, but the closure may well use them.
 */
function dataHolders(old: OldSave, owner: number, closure: number, path: PartPath): [entry: number, path: PartPath][] {
  const shapeOf = (index: number): OldShape => old.shapes[old.entries[index][0] as number];
  const memberOf = (index: number, step: string): number | undefined => {
    const { keys } = shapeOf(index);
    // An actor's two lists of components come just before its fields.
    const at = keys ? (step === '' ? -2 : keys.indexOf(step)) - keys.length : Number(step) + 1;
    const value = old.entries[index].at(at);
    return Array.isArray(value) && typeof value[0] === 'number' ? value[0] : undefined;
  };
  const holders: [number, PartPath][] = [];
  const isComponent = path[0] === '';
  let index = isComponent ? memberOf(owner, '') : owner;
  for (let at = isComponent ? 2 : 0; at < path.length && index !== undefined; at++) {
    index = memberOf(index, path[at]);
    if (index !== undefined && DATA_HOLDERS.includes(shapeOf(index).type)) holders.push([index, path.slice(0, at + 1)]);
  }
  return index === closure ? holders : [];
}

/** The save of a level or a game. It does not change what it is given. */
export function fromVersion1(saved: object): SavedGraph {
  const old = saved as OldSave;
  const outlines: Outline[] = [];
  const outlineIndexes = new Map<string, number>();
  const shapes = old.shapes.map(({ type, name = '', keys, made, parts = [] }): SavedShape => {
    if (!['actor', 'instance', 'given'].includes(type)) return { type, keys };
    const id = JSON.stringify([type, name, made, parts]);
    if (!outlineIndexes.has(id)) {
      const outline = { type, name, parts: [{ holder: -1, step: '', keys: made }] };
      for (const path of parts) partAt(outline, path, { type: 'instance' });
      outlineIndexes.set(id, outlines.push(outline) - 1);
    }
    return { type, name, keys, like: [outlineIndexes.get(id) as number, 0] };
  });
  const partShapes = new Map<string, number>();
  /** The index of the shape for entries of an old one that an owner's constructor has made, at the end of a path. */
  const tiedShape = (shape: number, owner: number, path: PartPath): number => {
    const [outline] = shapes[old.entries[owner][0] as number].like as readonly number[];
    const id = JSON.stringify([shape, outline, path]);
    if (!partShapes.has(id)) {
      const { type: oldType, keys, made } = old.shapes[shape];
      const type = oldType === 'part' ? (keys ? 'instance' : 'function') : oldType;
      const like = [outline, partAt(outlines[outline], path, { type, keys: made })] as const;
      partShapes.set(id, shapes.push({ type, keys, like, tie: 'made' }) - 1);
    }
    return partShapes.get(id) as number;
  };
  const entries = [...old.entries];
  old.entries.forEach(([shape, first, ...rest], index) => {
    const { type, path = [], keys } = old.shapes[shape as number];
    // The properties that an actor's object had are not known.
    if (type === 'actor') entries[index] = [shape, first, ['undefined'], ...rest];
    if (type !== 'part') return;
    const [owner] = first as readonly number[];
    entries[index] = [tiedShape(shape as number, owner, path), first, ...rest];
    for (const [holder, way] of keys ? [] : dataHolders(old, owner, index, path)) {
      const [plain, ...values] = old.entries[holder];
      if (entries[holder][0] === plain) entries[holder] = [tiedShape(plain as number, owner, way), first, ...values];
    }
  });
  const levels = old.levels?.map((level) => ({ ...level, gameVersion: 0 }));
  return { ...(saved as SavedGraph), version: 2, outlines, shapes, entries, ...{ gameVersion: 0, levels } };
}
