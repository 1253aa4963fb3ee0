import { JUMPS, WALKS, type Motion } from './motions.js';

/** Far more than any board needs, and short enough for the HUD. */
const MAX_COUNT = 9999;

/** Collects characters until they make a motion, as Vim's normal mode does. */
export class KeyParser {
  private count: number | undefined = undefined;
  private prefix: '' | 'g' = '';

  /** What has been typed of the next motion, such as `12g`. */
  get pending(): string {
    return `${this.count ?? ''}${this.prefix}`;
  }

  /** Gives the motion that this key completes. A key that fits none, such as Escape, drops what is pending. */
  read(key: string): Motion | undefined {
    const { count, prefix } = this;
    const isDigit = /^[1-9]$/.test(key) || (key === '0' && count !== undefined);
    if (!prefix && isDigit) {
      this.count = Math.min((count ?? 0) * 10 + Number(key), MAX_COUNT);
      return undefined;
    }
    if (!prefix && key === 'g') {
      this.prefix = key;
      return undefined;
    }
    this.count = undefined;
    this.prefix = '';
    const name = [...WALKS, ...JUMPS].find((motion) => motion === prefix + key);
    return name && { name, count };
  }
}
