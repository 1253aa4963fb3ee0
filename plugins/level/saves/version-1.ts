// Rewrites a save of version 1 as one of version 2. Version 1 has no outlines: each shape lists the fields that its
// constructor made, and a part has the path to it from its owner. Its entries keep their indexes.
import type { SavedGraph, SavedOutline, SavedPart, SavedShape, SavedValue } from '../../actors/saved-level.js';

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
  const entries = old.entries.map((entry): readonly SavedValue[] => {
    const [shape, first, ...rest] = entry;
    const { type, path = [], made, keys } = old.shapes[shape as number];
    // The properties that an actor's object had are not known.
    if (type === 'actor') return [shape, first, ['undefined'], ...rest];
    if (type !== 'part') return entry;
    const [outline] = shapes[old.entries[(first as number[])[0]][0] as number].like as readonly number[];
    const id = [shape, outline].join();
    if (!partShapes.has(id)) {
      const known = { type: keys ? 'instance' : 'function', keys: made };
      const like = [outline, partAt(outlines[outline], path, known)] as const;
      partShapes.set(id, shapes.push({ type: known.type, keys, like, tie: 'made' }) - 1);
    }
    return [partShapes.get(id) as number, first, ...rest];
  });
  const levels = old.levels?.map((level) => ({ ...level, gameVersion: 0 }));
  return { ...(saved as SavedGraph), version: 2, outlines, shapes, entries, ...{ gameVersion: 0, levels } };
}
