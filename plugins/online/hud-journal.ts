import type { Values, WatchedHud } from '../level/driver.js';

/** Notes what steps do to the values of HUDs, so that a rewind undoes that too. What other code sets is left alone. */
export class HudJournal {
  private entries: { readonly step: number; readonly hud: WatchedHud; readonly before: Values }[] = [];
  private huds: readonly WatchedHud[] = [];

  /** `stepNow` gives the step that runs, if one does. */
  constructor(private readonly stepNow: () => number | undefined) {}

  /** Takes the HUDs that show now. No rewind goes before `firstStep`. */
  watch(huds: readonly WatchedHud[], firstStep: number): void {
    this.huds = huds;
    this.entries = this.entries.filter(({ step }) => step > firstStep);
    for (const hud of huds) hud.onSet = this.note;
  }

  undoAfter(step: number): void {
    const earliest = new Map<WatchedHud, Values>();
    while ((this.entries.at(-1)?.step ?? step) > step) {
      const [{ hud, before }] = this.entries.splice(-1);
      earliest.set(hud, { ...earliest.get(hud), ...before });
    }
    for (const [hud, values] of earliest) {
      if (!this.huds.includes(hud)) continue;
      hud.onSet = undefined;
      hud.set(values);
      hud.onSet = this.note;
    }
  }

  close(): void {
    for (const hud of this.huds) hud.onSet = undefined;
  }

  private readonly note: (hud: WatchedHud, before: Values) => void = (hud, before) => {
    const step = this.stepNow();
    if (step !== undefined) {
      this.entries.push({ step, hud, before });
      return;
    }
    // What code outside a step has set, no rewind takes back.
    for (const entry of this.entries.filter((each) => each.hud === hud)) {
      for (const name of Object.keys(before)) Reflect.deleteProperty(entry.before, name);
    }
  };
}
