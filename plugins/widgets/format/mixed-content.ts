// The words between a text's tags, and the spans and icons among them.
import type { XmlElement } from '../../files/xml.js';

/** Keeps the place of an inline element in a text. XML allows this character nowhere. */
const INLINE_MARK = '\uffff';

/** Takes off the line breaks and indentation that only lay out the XML. Other spaces count. */
export function unindent(text: string): string {
  const lines = text.split('\n');
  const isBlank = (line: string): boolean => /^[ \t]*$/.test(line);
  if (lines.length === 1) return text;
  const isWritten = (line: string): boolean => !isBlank(line);
  const written = lines.slice(lines.findIndex(isWritten), lines.findLastIndex(isWritten) + 1);
  if (!isBlank(lines[0])) return written.join('\n');
  const indentOf = (line: string = ''): number => line.search(/[^ \t]|$/);
  const indent = indentOf(written.at(0));
  return written.map((line): string => line.slice(Math.min(indent, indentOf(line)))).join('\n');
}

/** The children of a text, with a `span` for each stretch of words between them. */
export function partsOf(xml: XmlElement): XmlElement[] {
  const { text, children } = xml;
  const offsets = [0, ...children.map(({ textOffset }): number => textOffset)];
  const marked = offsets.map((from, at): string => text.slice(from, offsets[at + 1])).join(INLINE_MARK);
  return unindent(marked)
    .split(INLINE_MARK)
    .flatMap((words, at): XmlElement[] => {
      const span = { ...xml, name: 'span', attributes: {}, children: [], text: words, isUnindented: true };
      return [...(words ? [span] : []), ...children.slice(at, at + 1)];
    });
}
