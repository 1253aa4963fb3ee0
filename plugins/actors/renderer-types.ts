/** The types that a renderer gives to core's members. The main entry fills in Phaser's; core alone knows none. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Filled by declaration merging.
export interface RendererTypes {}

/** A renderer's type, or `unknown` in a program that imports no renderer. */
export type Rendered<Name extends string> = RendererTypes extends Record<Name, infer T> ? T : unknown;
