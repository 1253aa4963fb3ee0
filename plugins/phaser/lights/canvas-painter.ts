import type * as Phaser from 'phaser';
import { shortestOffset } from '../../geometry/looping.js';
import type { Lamp } from './lamp.js';
import { BLUR_RAYS, channelOf, CONE_FADE, type Lighting, type LightPainter, type Spot } from './light-painter.js';
import { FAR, RAY_OFFSET, RAYS, RAYS_A_RADIAN } from './shadow-caster.js';

/** Goes from 1 down to 0 as `part` goes from 0 to 1, gently at both ends. */
function fadeOut(part: number): number {
  return part <= 0 ? 1 : part >= 1 ? 0 : 1 - part * part * (3 - 2 * part);
}

/** How much of a lamp's light reaches a point, from 0 to 1. Lengths are in radii. */
function brightnessAt({ shadows, intensity, direction, spread }: Lamp, x: number, y: number, depth: number): number {
  const fade = 1 - x * x - y * y;
  if (fade <= 0) return 0;
  const away = Math.sqrt(1 - fade);
  const angle = Math.atan2(y, x);
  const aside = Math.abs(shortestOffset(angle - direction, 2 * Math.PI));
  const ray = angle * RAYS_A_RADIAN - RAY_OFFSET;
  let lit = 0;
  for (let nearby = Math.floor(ray) + 1 - BLUR_RAYS; nearby < ray + BLUR_RAYS; nearby++) {
    const at = 2 * (nearby & (RAYS - 1));
    if (away * FAR <= shadows[at + 1])
      lit += (BLUR_RAYS - Math.abs(nearby - ray)) * fadeOut((away - shadows[at] / FAR) / depth);
  }
  return (Math.min(1, intensity * fade * fade) * fadeOut(1 - (1 - aside / spread) / CONE_FADE) * lit) / BLUR_RAYS ** 2;
}

function addLamp({ data, width, height }: ImageData, { x, y, lamp }: Spot, { area, wallDepth }: Lighting): void {
  const texel = area.width / width;
  const radius = lamp.radius / texel;
  const [centreX, centreY] = [(x - area.x) / texel - 0.5, (y - area.y) / texel - 0.5];
  const color = [0, 1, 2].map((channel) => channelOf(lamp.color, channel));
  for (let row = Math.max(0, Math.ceil(centreY - radius)); row < Math.min(height, centreY + radius); row++) {
    for (let column = Math.max(0, Math.ceil(centreX - radius)); column < Math.min(width, centreX + radius); column++) {
      const brightness = brightnessAt(
        lamp,
        (column - centreX) / radius,
        (row - centreY) / radius,
        wallDepth / lamp.radius,
      );
      for (let channel = 0, at = 4 * (row * width + column); brightness > 0 && channel < 3; channel++, at++)
        data[at] += (255 - data[at]) * brightness * color[channel];
    }
  }
}

/** Paints for the Canvas renderer: what the shader does, texel by texel, and so on a coarser grid. */
export class CanvasPainter implements LightPainter {
  readonly texelSize: number = 4;

  paint(texture: Phaser.Textures.Texture, lighting: Lighting): void {
    const canvas = texture.getSourceImage() as HTMLCanvasElement;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.fillStyle = `#${lighting.ambient.toString(16).padStart(6, '0')}`;
    context.fillRect(0, 0, canvas.width, canvas.height);
    const image = context.getImageData(0, 0, canvas.width, canvas.height);
    for (const spot of lighting.spots) addLamp(image, spot, lighting);
    context.putImageData(image, 0, 0);
  }
}
