export interface Stage {
  /** The level's key, and the name of its button on the title. */
  readonly key: string;
  readonly name: string;
  /** Shown for the first seconds. */
  readonly hint: string;
  /** How many enemies to catch. */
  readonly goal: number;
  /** How much of the map shows along the screen's shorter side, in pixels. */
  readonly span: number;
}

export const STAGES: readonly Stage[] = [
  { key: 'meadow', name: 'Endless Meadow', hint: 'Hold to grow the net. Let go to haul it in.', goal: 50, span: 240 },
  { key: 'keep', name: 'Imp Keep', hint: 'Step on a plate to shut the gate behind you.', goal: 80, span: 240 },
  { key: 'pit', name: 'Pit of a Thousand', hint: 'Your net is bigger here. Keep it coming!', goal: 2500, span: 360 },
];

/** The maps' files, by the levels' keys. */
export const MAPS: Readonly<Record<string, string>> = Object.fromEntries(
  ['title', ...STAGES.map(({ key }) => key)].map((key) => [key, `assets/maps/${key}.tmx`]),
);
