import type { Rect } from '../../geometry/shapes.js';
import type { PlacedElement } from '../../widgets/hud-model.js';
import { cssColor } from '../../widgets/painting/picture.js';

/** A field has none of the page's looks. Safari would not type in one that inherits `user-select: none`. */
const FIELD_STYLE = 'all:unset;text-align:start;-webkit-user-select:text;transform-origin:0 0;';

/** iOS zooms to a focused field whose font has fewer CSS pixels than this, whatever the field's transform. */
const LEAST_FONT_SIZE = 16;

/** The CSS that places an element of the mirror. */
export function cssBox({ x, y, width, height }: Rect): string {
  return `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;overflow:hidden;`;
}

/** The CSS of an input's field, which shows only while the player types in it. `font` is the input's CSS `font`. */
export function fieldStyle({ node, content }: PlacedElement, font: string): string {
  const { shift, focus } = node.owner;
  const size = parseFloat(font);
  // A field with a smaller font is made larger, and scaled back down.
  const growth = Math.max(1, LEAST_FONT_SIZE / size);
  const box = cssBox({
    x: content.x + (shift?.x ?? 0),
    y: content.y + (shift?.y ?? 0),
    width: content.width * growth,
    height: content.height * growth,
  });
  const text = `font:${font};font-size:${Math.max(size, LEAST_FONT_SIZE)}px;color:${cssColor(node.attributes.fgcolor)};`;
  const look = focus.editing === node ? 'pointer-events:auto' : 'opacity:0';
  return `${FIELD_STYLE}${box}transform:scale(${1 / growth});${text}${look}`;
}

/** Gives a field another text. The caret keeps its distance from the end, so a game may correct each typed letter. */
export function rewriteField(field: HTMLInputElement, text: string): void {
  const tail = field.value.length - (field.selectionEnd ?? 0);
  field.value = text;
  const caret = Math.max(0, field.value.length - tail);
  // In Safari, setting the selection takes the focus.
  if (field.matches(':focus')) field.setSelectionRange(caret, caret);
}
