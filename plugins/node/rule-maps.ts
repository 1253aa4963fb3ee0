// Tiled's automapping rule maps. They are saved beside the levels and in the same format, but no game loads them.
// The layer names are those of https://doc.mapeditor.org/en/stable/manual/automapping/.
import { LevelKitError } from '../errors/levelkit-error.js';
import type { FileSource } from '../files/file-source.js';
import { parseDocument } from '../tiled/documents.js';
import type { Fields } from '../tiled/fields.js';
import { MAX_NESTING } from '../tiled/limits.js';

/** `input[not][index]_name` */
const INPUT_LAYER = /^input[^_]*_/i;
/** `output[index]_name` */
const OUTPUT_LAYER = /^output[^_]*_/i;
/** Rule options, the regions of Tiled 1.8 and earlier, and a layer that is commented out. */
const SUPPORT_LAYER = /^(?:rule_options$|regions(?:.*(?:in|out)put)?$|\/\/)/i;
/** The Automapping Rules Tileset, which is built into Tiled. */
const RULES_TILESET = /^(?:qrc)?:\/+automap-tiles\.tsx$/;

/** What the commands say of a rule map that they find in a folder. */
export const RULE_MAP_NOTE = 'skipped: it is an automapping rule map';

/** The tile and object layers, in groups too. Automapping ignores image layers. */
function layersOf(parent: Fields, depth: number): Fields[] {
  if (depth > MAX_NESTING) parent.fail('Groups nest too deep.');
  return parent.list('layers').flatMap((layer) => {
    const type = layer.string('type');
    if (type === 'group') return layersOf(layer, depth + 1);
    return type === 'imagelayer' ? [] : [layer];
  });
}

function holdsRules(map: Fields): boolean {
  const layers = layersOf(map, 0);
  const isInput = (layer: Fields): boolean =>
    layer.string('type') === 'tilelayer' && INPUT_LAYER.test(layer.string('name'));
  const isOutput = (layer: Fields): boolean => OUTPUT_LAYER.test(layer.string('name'));
  if (!layers.some(isInput) || !layers.some(isOutput)) return false;
  // Any other layer marks a level, unless the map has the rules tileset, which no level can load.
  return (
    layers.every((layer) => isInput(layer) || isOutput(layer) || SUPPORT_LAYER.test(layer.string('name'))) ||
    map.list('tilesets').some((tileset) => RULES_TILESET.test(tileset.string('source')))
  );
}

/** Whether a file is a rule map. A broken file is not, so that the map reader reports its fault. */
export async function isRuleMap(path: string, files: FileSource): Promise<boolean> {
  try {
    const bytes = await files.read(path);
    // The search spares nearly every level a second parse.
    if (!bytes || !/["']output/i.test(new TextDecoder().decode(bytes))) return false;
    return holdsRules(await parseDocument(bytes, path, 'map'));
  } catch (error) {
    if (error instanceof LevelKitError) return false;
    throw error;
  }
}
