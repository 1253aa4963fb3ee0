import { messageOf, type Place } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { requireFile } from '../../files/file-source.js';
import { resolvePath } from '../../files/paths.js';
import type { Font } from '../../widgets/layout/layout.js';
import { parseWidgets, type WidgetDocument, type WidgetReference } from '../../widgets/format/parse-widgets.js';
import type { Typeface } from '../../widgets/layout/text-block.js';
import type { ServerFiles } from '../loading/server-files.js';
import type { Fonts } from './fonts.js';

/** A widget file with its fonts and images, and those that code asks for later. */
export class WidgetFile {
  /** Listeners for the arrival of a font or image that was first asked for after the file had loaded. */
  readonly onArrival: Set<() => void> = new Set();
  private readonly families: Map<string, string> = new Map();
  private readonly images: Map<string, HTMLImageElement> = new Map();
  private readonly asked: Set<string> = new Set();
  /** The last typeface looked up, kept because neighbouring texts mostly share their font. */
  private latest?: { readonly font: Font; readonly typeface: Typeface };

  private constructor(
    readonly document: WidgetDocument,
    readonly files: ServerFiles,
    private readonly fonts: Fonts,
    readonly warn: Warn,
  ) {}

  static async load(path: string, files: ServerFiles, fonts: Fonts, warn: Warn): Promise<WidgetFile> {
    const file = new WidgetFile(parseWidgets(await requireFile(files, path), path, warn), files, fonts, warn);
    await Promise.all(file.document.references.map((reference): Promise<void> => file.fetch(reference)));
    return file;
  }

  /** The typeface for a font, made of the font files that have loaded so far. */
  typeface(font: Font): Typeface {
    const { files, size } = font;
    if (this.latest?.font.files !== files || this.latest.font.size !== size) {
      const families = files.flatMap((name): string | [] => this.families.get(this.request('font', name)) ?? []);
      this.latest = { font, typeface: this.fonts.typeface(families, size) };
    }
    return this.latest.typeface;
  }

  /** An image file, if it has loaded. */
  image(name: string): HTMLImageElement | undefined {
    return this.images.get(this.request('image', name));
  }

  /** Gives the path of a file, and starts to load it if it is new. */
  private request(kind: WidgetReference['kind'], name: string): string {
    const place: Place = { file: this.document.file };
    const path = resolvePath(this.document.file, name);
    if (!this.asked.has(kind + path)) {
      this.fetch({ kind, path, place }).then(
        (): void => this.onArrival.forEach((listener): void => listener()),
        (error: unknown): void => this.warn(`An image is left out. ${messageOf(error)}`, place),
      );
    }
    return path;
  }

  private async fetch({ kind, path, place }: WidgetReference): Promise<void> {
    if (this.asked.has(kind + path)) return;
    this.asked.add(kind + path);
    const namedBy = [place.file, place.line].filter(Boolean).join(':');
    if (kind === 'image') {
      this.images.set(path, await this.files.image(path, namedBy));
      return;
    }
    try {
      this.families.set(path, await this.fonts.load(path, this.files, namedBy));
      this.latest = undefined;
    } catch (error) {
      this.warn(`A font is skipped, and the next one or the system's stands in. ${messageOf(error)}`, place);
    }
  }
}
