import type { BuildProgress } from '../cache/build-on-threads.js';
import { formatSeconds } from '../format-numbers.js';

/** Shows one build's progress on stderr: on a terminal as a line that changes, in a log as ten lines at most. */
export class ProgressLine {
  private shownAtMs: number = -Infinity;
  private shownShare: number = -Infinity;

  constructor(private readonly file: string) {}

  show({ share, secondsLeft }: BuildProgress): void {
    const { stderr } = process;
    const waitedMs = performance.now() - this.shownAtMs;
    const isDue = stderr.isTTY ? waitedMs >= 100 : waitedMs >= 1000 && share >= this.shownShare + 0.1;
    if (!isDue || share === 1) return;
    this.shownAtMs = performance.now();
    this.shownShare = share;

    const state = `building, ${Math.floor(share * 100)}%, about ${formatSeconds(secondsLeft)} left`;
    // A line that wrapped could not be cleared, so on a terminal the file comes last, and wrapping is off meanwhile.
    stderr.write(stderr.isTTY ? `\r\x1b[K\x1b[?7l${state}: ${this.file}\x1b[?7h` : `${this.file}: ${state}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY && this.shownShare >= 0) process.stderr.write('\r\x1b[K');
  }
}
