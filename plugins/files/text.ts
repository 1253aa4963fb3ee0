import { LevelKitError } from '../errors/levelkit-error.js';

const SLICE_LENGTH = 64 * 1024;

/** Whether a file is the page that a development server sends in place of a missing file. */
export function isHtmlPage(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 8192)).slice(0, 2048);
  return /^\s*(?:<!--[^]*?-->\s*)?<(?:!doctype html|html|head|body)[\s>]/i.test(start);
}

/** Reads the text of a data file, without its byte order mark. */
export function decodeText(bytes: Uint8Array, file: string): string {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new LevelKitError('The file is not UTF-8 text. Save it with the UTF-8 encoding.', { file }, { cause });
  }
  if (isHtmlPage(bytes)) {
    const problem = 'This is an HTML page, which servers often send in place of a missing file. Check the path.';
    throw new LevelKitError(problem, { file });
  }
  return text;
}

/** The line, counted from 1, that holds a position. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < position; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/**
 * Rewrites a text slice by slice, as one call of `replace` would hold all of millions of matches in memory at once. The
 * text is cut only in front of a match of the global pattern `boundary`.
 */
export function rewriteInSlices(text: string, boundary: RegExp, rewrite: (slice: string) => string): string {
  const slices: string[] = [];
  for (let start = 0, end: number; start < text.length; start = end) {
    boundary.lastIndex = start + SLICE_LENGTH;
    end = boundary.exec(text)?.index ?? text.length;
    slices.push(rewrite(text.slice(start, end)));
  }
  return slices.join('');
}
