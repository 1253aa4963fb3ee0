// A game fetches this module only once it has met malformed JSON.
import { visit } from 'jsonc-parser';
import { lineAt } from '../files/text.js';

/** The line of the first mistake in malformed JSON, for which engines have no common form. */
export function lineOfMistake(text: string): number | undefined {
  let line: number | undefined;
  const onError = (_: unknown, position: number): never => {
    line = lineAt(text, position);
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Either the mistake is found, or the text nests too deep to look for it.
  }
  return line;
}
