// The types of the names that a game's files and code share. `levelkit-env.d.ts` lists a game's names in `LevelKitNames`.
// Each kind that it leaves out, and so every kind in a game without that file, is `string`.

declare global {
  /** A game's names, by kind. `levelkit-env.d.ts` fills it in. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Filled by declaration merging.
  interface LevelKitNames {}
}

/** What a name can stand for. */
export type NameKind =
  | 'level'
  | 'widget'
  | 'image'
  | 'layer'
  | 'tileClass'
  | 'terrain'
  | 'actor'
  | 'strategy'
  | 'collisionLayer'
  | 'control'
  | 'action'
  | 'method'
  | 'instanceMethod';

/** The game's names of one kind, such as `Name<'image'>`; `string` if they are not known. */
export type Name<Kind extends NameKind> = Kind extends keyof LevelKitNames ? LevelKitNames[Kind] & string : string;

/**
 * A parameter that takes one of `Known`, or a name that is computed at run time. That is a `string` or a pattern such as
 * `stage${number}`, whose record has no required key. A wrong name turns the type into `Known`, which the error lists.
 * The outer condition always holds: it makes the compiler print the names, and not this alias.
 */
export type OneOf<Known extends string, Given extends string> = [Known] extends [string]
  ? | Known
    | (Given extends unknown
        ? Partial<Record<Given, unknown>> extends Record<Given, unknown>
          ? Given
          : Given & Known
        : never)
  : never;

/** A parameter that takes a computed name, or one of the game's names of a kind. */
export type Checked<Kind extends NameKind, Given extends string> = OneOf<Name<Kind>, Given>;

/** A field that takes any text, and for which the editor offers the game's names. */
export type Suggested<Kind extends NameKind> = Name<Kind> | (string & Record<never, never>);

/** Values by name. A literal may have only the `Known` names. */
export type ByName<Known extends string, Value> = string extends Known
  ? Readonly<Record<string, Value>>
  : [Known] extends [never]
    ? Readonly<Record<string, undefined>>
    : Readonly<Partial<Record<Known, Value>>>;

/** A parameter that names a method of `Owner`. `keyof` leaves out private methods, so the game's names list those. */
export type MethodName<Owner, Given extends string> = Checked<'method', Given> | (keyof Owner & string);

/** A parameter that names a method of `Owner` or, if there is none, of the game instance. */
export type TimerMethod<Owner, Given extends string> =
  MethodName<Owner, Given> | (undefined extends Owner ? Name<'instanceMethod'> : never);

/** A name, or the empty text for none. */
export type OrEmpty<Names> = Names | '';

/** An actor's settings, with the names among them checked. */
export type NamedSettings<Settings, Given extends string> = [keyof LevelKitNames] extends [never]
  ? Settings
  : Settings & {
      readonly image?: OrEmpty<Checked<'image', Given>> | NoText;
      readonly layerName?: OrEmpty<Checked<'layer', Given>>;
      readonly strategy?: Checked<'strategy', Given> | NoText;
      readonly idleStrategy?: Checked<'strategy', Given> | NoText;
      readonly collisionLayer?: Checked<'collisionLayer', Given>;
      readonly collisionMask?: readonly Checked<'collisionLayer', Given>[] | null;
    };

/** A class without the mixin may have a field of the same name, and of any type. */
type NoText = object | number | boolean | null;
