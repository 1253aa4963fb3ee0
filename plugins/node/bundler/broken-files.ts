import { LevelKitError } from '../../errors/levelkit-error.js';
import { checkLoading } from '../check/check-file.js';
import { Findings, formatFinding } from '../check/findings.js';
import { peekText } from '../disk-files.js';
import { findFiles, GAME_FILES, isWorldFile } from '../find-files.js';
import type { LevelFolder } from './plugin-options.js';

/** Throws if any of a folder's maps and widget files would not load in the game. The message has a line for each fault. */
export async function refuseBrokenFiles(folder: LevelFolder): Promise<void> {
  const faults = new Set<string>();
  for (const { path, isNamed } of await findFiles([folder.path], GAME_FILES, () => undefined)) {
    if (isNamed || isWorldFile(path)) continue;
    const findings = new Findings(path, await peekText(path));
    await checkLoading(folder.path, folder.project, findings).catch((error: unknown) => findings.caught(error));
    for (const finding of findings.all) if (finding.severity === 'error') faults.add(formatFinding(finding));
  }
  if (faults.size > 0) throw new LevelKitError([...faults].join('\n'));
}
