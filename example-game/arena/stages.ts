export interface Stage {
  /** The level's key, and the name of its button on the title. */
  readonly key: string;
  readonly name: string;
  /** Shown for the first seconds. */
  readonly hint: string;
  /** How many enemies to catch. */
  readonly goal: number;
  readonly zoom: number;
}

export const STAGES: readonly Stage[] = [
  { key: 'meadow', name: 'Endless Meadow', hint: 'Hold to grow the net. Let go to haul it in.', goal: 50, zoom: 3 },
  { key: 'keep', name: 'Imp Keep', hint: 'Step on a plate to shut the gate behind you.', goal: 80, zoom: 3 },
  { key: 'pit', name: 'Pit of a Thousand', hint: 'Your net is bigger here. Keep it coming!', goal: 2500, zoom: 2 },
];
