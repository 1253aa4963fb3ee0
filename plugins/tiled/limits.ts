/** The most tiles along either side of a layer. */
export const MAX_LAYER_SIDE = 4096;

/** The most tiles in all the layers of a map. Empty layers compress so well that a file's size does not bound them. */
export const MAX_MAP_TILES = 8 * MAX_LAYER_SIDE ** 2;

/** The deepest that groups, properties and references between files may nest. */
export const MAX_NESTING = 64;

/** The most members in a class, those of its members included. Nested classes multiply. */
export const MAX_CLASS_MEMBERS = 10_000;

/** The most properties and corners in a map or project, where each copy from a class, template or tile counts. */
export const MAX_COPIES = 2_000_000;

/** The most values in a JSON file, with the gids of a layer or chunk as one. */
export const MAX_JSON_VALUES = 1_000_000;
