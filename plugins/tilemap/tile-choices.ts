import type { Place } from '../errors/levelkit-error.js';
import { suggestName } from '../errors/nearest-name.js';
import { refuse } from '../errors/warnings.js';
import type { TiledMap } from '../tiled/model.js';
import type { TileChoice } from './level-layer.js';

/** Turns the ways in which a game can name a tile into gids. */
export class TileChoices {
  private readonly known: Map<number | string, number> = new Map();

  constructor(private readonly map: TiledMap) {}

  /** Throws, naming `place`, if the map has no such tile. */
  gidOf(choice: TileChoice, place: Place): number {
    if (choice === null || choice === undefined || choice === 0) return 0;
    if (typeof choice === 'object') return this.lookUp(choice, place);
    let gid = this.known.get(choice);
    if (gid === undefined) this.known.set(choice, (gid = this.lookUp(choice, place)));
    return gid;
  }

  private lookUp(choice: NonNullable<TileChoice>, place: Place): number {
    const { map } = this;
    if (typeof choice === 'string') return this.firstOfClass(choice, place);
    if (typeof choice === 'number') {
      // A flip that is set with `|` makes a gid negative.
      const tile = choice === choice >>> 0 || choice === (choice | 0) ? map.tileOf(choice >>> 0) : undefined;
      return (tile && map.gidOf(tile)) ?? refuse(`The gid ${choice} is in none of the map's tilesets.`, place);
    }
    if (!(choice.tileset as unknown))
      refuse(`A tile is a gid, a class name, what tileAt gave, or null, and not ${JSON.stringify(choice)}.`, place);
    const problem = `The map has no tile ${choice.id} of the tileset "${choice.tileset.name}". Add that tileset in Tiled.`;
    return map.gidOf(choice) ?? refuse(problem, place);
  }

  private firstOfClass(name: string, place: Place): number {
    const classes = new Set<string>();
    for (const tileset of this.map.tilesets) {
      for (const { id, className } of tileset.tiles.values()) {
        const gid = className === '' ? undefined : this.map.gidOf({ tileset, id });
        if (gid === undefined) continue;
        if (className.trim() === name.trim()) return gid;
        classes.add(className);
      }
    }
    return refuse(`No tile of the map has the class "${name}".${suggestName(name, classes)}`, place);
  }
}
