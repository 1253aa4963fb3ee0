import { requireFile } from '../../files/file-source.js';
import { parseWidgets } from '../../widgets/format/parse-widgets.js';
import { DiskFiles } from '../disk-files.js';
import type { Findings } from './findings.js';
import { problemOfMissing } from './references.js';

/** Whether a text's first element is `<widget>`. It need not parse: that is for the check to say. */
export function isWidgetText(text: string): boolean {
  return /<(?![?!])([^\s/>]*)/.exec(text.replace(/<!--[^]*?(?:-->|$)/g, ''))?.[1].toLowerCase() === 'widget';
}

/** Checks the widget file that `findings` is about, and that its fonts and images exist. */
export async function checkWidgets(findings: Findings): Promise<void> {
  const { file } = findings;
  const { references } = parseWidgets(await requireFile(new DiskFiles(), file), file, findings.warn);
  for (const { kind, path, place } of references) {
    const problem = await problemOfMissing(kind, path);
    // Another font stands in for a missing one, but a HUD does not load without its images.
    if (problem) (kind === 'font' ? findings.warn : findings.error)(problem, place);
  }
}
