import { LevelKitError } from '../errors/levelkit-error.js';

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
