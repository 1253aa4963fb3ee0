// Fonts from npm, to serve beside a widget file.
import { readFileSync } from 'node:fs';

const read = (file) => readFileSync(new URL(`../../../node_modules/${file}`, import.meta.url));

/** Every glyph of the `mono` fonts is 0.6 em wide. The Japanese font's kana and kanji are 1 em wide. */
export const FONT_FILES = {
  'fonts/mono.ttf': read('source-code-pro/TTF/SourceCodePro-Regular.ttf'),
  'fonts/mono.otf': read('source-code-pro/OTF/SourceCodePro-Regular.otf'),
  'fonts/mono.woff': read('source-code-pro/WOFF/TTF/SourceCodePro-Regular.ttf.woff'),
  'fonts/mono.woff2': read('source-code-pro/WOFF2/TTF/SourceCodePro-Regular.ttf.woff2'),
  'fonts/japanese.woff2': read('@fontsource/dotgothic16/files/dotgothic16-japanese-400-normal.woff2'),
  'fonts/emoji.woff2': read('@fontsource/noto-emoji/files/noto-emoji-emoji-400-normal.woff2'),
};
