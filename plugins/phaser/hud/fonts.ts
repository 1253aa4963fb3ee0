import { LevelKitError } from '../../errors/levelkit-error.js';
import { requireFile } from '../../files/file-source.js';
import type { Typeface } from '../../widgets/layout/text-block.js';
import { createCanvas } from '../create-canvas.js';
import { measureFont, type FontMetrics } from '../font-metrics.js';
import type { ServerFiles } from '../loading/server-files.js';

/** Tweening a font size asks for a new typeface in every frame. */
const MAX_KEPT_TYPEFACES = 256;

/** A game's font files, as families that a canvas can draw with. */
export class Fonts {
  private readonly faces: Set<FontFace> = new Set();
  private readonly typefaces: Map<string, Typeface> = new Map();
  /** By list of families. */
  private readonly metrics: Map<string, FontMetrics> = new Map();
  private context?: CanvasRenderingContext2D;
  private contextFont?: string;
  private isDestroyed: boolean = false;

  /** Loads a font file, once for the whole game, and gives its family. */
  load(path: string, files: ServerFiles, namedBy: string): Promise<string> {
    return files.once('font', path, async (): Promise<string> => {
      const bytes = (await requireFile(files, path, namedBy)) as Uint8Array<ArrayBuffer>;
      // Families belong to the page, which other games may share.
      const family = `levelkit${crypto.getRandomValues(new Uint32Array(2)).join('x')}`;
      const face = await new FontFace(family, bytes).load().catch((cause: unknown): never => {
        const problem = 'The file is not a ttf, otf, woff or woff2 font. Check the path.';
        throw new LevelKitError(problem, { file: path }, { cause });
      });
      if (!this.isDestroyed) {
        this.faces.add(face);
        document.fonts.add(face);
      }
      return family;
    });
  }

  /** The browser takes each glyph from the first family that has it, and last from the system's fonts. */
  typeface(families: readonly string[], size: number): Typeface {
    const list = `${families.map((family): string => `"${family}",`).join('')}sans-serif`;
    const css = `${size}px ${list}`;
    let typeface = this.typefaces.get(css);
    if (!typeface) {
      if (this.typefaces.size >= MAX_KEPT_TYPEFACES) this.typefaces.clear();
      typeface = this.measureTypeface(css, list, size);
      this.typefaces.set(css, typeface);
    }
    return typeface;
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const face of this.faces) document.fonts.delete(face);
    this.faces.clear();
  }

  private measureTypeface(css: string, list: string, size: number): Typeface {
    const context = (this.context ??= createCanvas(1, 1));
    const metrics = this.metrics.get(list) ?? measureFont(`1px ${list}`);
    this.metrics.set(list, metrics);
    const ascent = Math.round(metrics.ascent * size);
    const measure = (text: string): number => {
      // Setting a canvas's font is as dear as measuring, even if the font is the same.
      if (this.contextFont !== css) context.font = this.contextFont = css;
      return context.measureText(text).width;
    };
    return { css, ascent, lineHeight: ascent + Math.round(metrics.descent * size), measure };
  }
}
