import { readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';

/**
 * The share of a canvas's colour values that are further than `tolerance` from a picture in docs/images. With
 * `UPDATE_PICTURES=1` in the environment, the picture is taken anew.
 */
export async function differenceFromManual(page, name, tolerance = 8) {
  const file = new URL(`../../docs/images/${name}`, import.meta.url);
  const shot = await page.locator('canvas').screenshot();
  if (process.env.UPDATE_PICTURES) writeFileSync(file, shot);
  const [seen, shown] = [shot, readFileSync(file)].map((bytes) => PNG.sync.read(bytes).data);
  return seen.filter((value, index) => !(Math.abs(value - shown[index]) <= tolerance)).length / seen.length;
}
