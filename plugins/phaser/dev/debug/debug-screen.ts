import type * as Phaser from 'phaser';
import { Laps, Topology } from '../../../geometry/looping.js';
import type { Rect } from '../../../geometry/shapes.js';
import type { Level } from '../../../level/level.js';
import { moved, worldToCanvas, type Camera } from '../../camera-transform.js';
import { areaInView } from '../../map/camera-views.js';
import { Pen } from './pen.js';

/** Of a looping map, at most this many laps across and down get overlays. */
const MOST_LAPS = 6;

const PANEL_STYLE = `position:absolute;top:4px;right:4px;padding:4px 6px;background:#000b;color:#fff;
font:11px/13px monospace;white-space:pre`;

/** An element that the page's style sheets leave alone. */
function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, style: string): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.style.cssText = `all:initial;pointer-events:none;${style}`;
  return made;
}

/** The laps of a level that a view shows, and one more on each side for what reaches across a seam. */
function lapsIn({ x, y, width, height }: Readonly<Rect>, level: Level): Laps {
  const topology = new Topology(level);
  const laps = new Laps(topology);
  const reach = (length: number, period: number = 0): number =>
    Math.min(length / 2 + period, ((MOST_LAPS - 1) / 2) * period);
  laps.overlapping(
    { x: x + width / 2, y: y + height / 2 },
    reach(width, topology.loop?.width),
    reach(height, topology.loop?.height),
  );
  return laps;
}

/**
 * A canvas and a panel that lie over the game's canvas. They are no game objects, so they add nothing to a scene, work
 * alike on every renderer, and stay sharp when the game is scaled.
 */
export class DebugScreen {
  private readonly root: HTMLElement = element('div', 'position:absolute;overflow:hidden');
  private readonly canvas: HTMLCanvasElement = element('canvas', 'display:block;width:100%;height:100%');
  private readonly context: CanvasRenderingContext2D = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly panel: HTMLElement = element('div', PANEL_STYLE);
  private readonly text: Text = new Text();

  constructor(private readonly game: Phaser.Game) {
    this.root.className = 'levelkit-debug';
    this.panel.append(this.text);
    this.root.append(this.canvas, this.panel);
  }

  /** Clears the overlay canvas, and lays it over the game's canvas, which the page may have moved. */
  clear(): void {
    const { root, canvas, game } = this;
    if (root.parentNode !== game.canvas.parentNode) game.canvas.after(root);
    const { x, y, width, height } = game.canvas.getBoundingClientRect();
    const own = root.getBoundingClientRect();
    const [left, top] = [root.offsetLeft + x - own.x, root.offsetTop + y - own.y].map(Math.round);
    Object.assign(root.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    this.context.clearRect(0, 0, canvas.width, canvas.height);
  }

  /** Calls `draw` with a pen for the level as a camera sees it; on a looping level, for each lap. */
  drawThrough(camera: Camera, level: Level, draw: (pen: Pen) => void): void {
    const { context, canvas, game } = this;
    const [across, down] = [canvas.width / game.canvas.width, canvas.height / game.canvas.height];
    if (across * down === 0) return;
    context.save();
    context.beginPath();
    context.rect(camera.x * across, camera.y * down, camera.width * across, camera.height * down);
    context.clip();
    const toGame = worldToCanvas(camera);
    const view = areaInView(camera, toGame);
    for (const laps = lapsIn(view, level); laps.next();) {
      const { shiftX: x, shiftY: y } = laps;
      const { a, b, c, d, e, f } = moved(toGame, x, y);
      const transform = { a: a * across, b: b * down, c: c * across, d: d * down, e: e * across, f: f * down };
      draw(new Pen(context, transform, { ...view, x: view.x - x, y: view.y - y }));
    }
    context.restore();
  }

  /** Sets the panel's text. With no lines, the panel is hidden. */
  showPanel(lines: readonly string[]): void {
    const text = lines.join('\n');
    if (text !== this.text.data) this.text.data = text;
    this.panel.style.display = text ? 'block' : 'none';
  }

  /** Adds a link to the panel that downloads a file. The file is made at each click. */
  offer(label: string, make: () => File): HTMLElement {
    const link = element('a', 'display:block;pointer-events:auto;cursor:pointer;font:inherit;color:#6cf');
    link.href = '#';
    link.textContent = `Download ${label}`;
    link.onclick = (): void => {
      const file = make();
      URL.revokeObjectURL(link.href);
      link.href = URL.createObjectURL(file);
      link.download = file.name;
    };
    return this.panel.appendChild(link);
  }

  destroy(): void {
    for (const link of this.panel.querySelectorAll('a')) URL.revokeObjectURL(link.href);
    this.root.remove();
  }
}
