/** How far a font reaches above and below its baseline, as shares of its size. */
export interface FontMetrics {
  readonly ascent: number;
  readonly descent: number;
}

/** The size to measure at, in pixels: large, as browsers round metrics to pixels, and the most that Firefox allows. */
const PROBE_SIZE = 2000;

/**
 * Measures the first font of a CSS `font` value, whatever size that names. It lays out a line in the page, as a canvas
 * gives these metrics only from Firefox 116 on; so keep the result. A canvas rounds each to whole pixels.
 */
export function measureFont(font: string): FontMetrics {
  const [probe, line, baseline] = [0, 1, 2].map((): HTMLElement => document.createElement('span'));
  probe.style.cssText = 'all:initial;position:fixed;visibility:hidden;contain:strict';
  line.style.cssText = 'all:initial';
  Object.assign(line.style, { font, fontSize: `${PROBE_SIZE}px` });
  baseline.style.cssText = 'all:initial;display:inline-block';
  document.documentElement.appendChild(probe).appendChild(line).append(baseline);
  const { top, bottom } = line.getBoundingClientRect();
  const middle = baseline.getBoundingClientRect().bottom;
  probe.remove();
  return { ascent: (middle - top) / PROBE_SIZE, descent: (bottom - middle) / PROBE_SIZE };
}
