import type { Warn } from '../errors/warnings.js';
import { adviceOnMissing, type FileSource } from '../files/file-source.js';
import { isHtmlPage } from '../files/text.js';
import { checkTrail, parseDocument } from './documents.js';
import type { Fields } from './fields.js';

/** The documents that an object's `template` leads to, nearest first; none if it has no template or that is missing. */
export type TemplatesOf = (object: Fields) => readonly Fields[];

function loadDocument(path: string, files: FileSource): Promise<Fields | undefined> {
  return files.once('template', path, async () => {
    const bytes = await files.read(path);
    if (!bytes || isHtmlPage(bytes)) return undefined;
    const template = await parseDocument(bytes, path, 'template');
    return template.has('object') ? template : template.fail('The template has no object. Save it again in Tiled.');
  });
}

async function loadChain(object: Fields, files: FileSource, warn: Warn): Promise<Fields[]> {
  const chain: Fields[] = [];
  const trail = [object.place.file];
  for (let path = object.path('template'); path;) {
    checkTrail(object, trail, path);
    trail.push(path);
    const template = await loadDocument(path, files);
    if (!template) {
      const problem = `The template ${path} was not found, so its objects have only their own values.`;
      warn(`${problem} ${await adviceOnMissing(files, path)}`, object.place);
      break;
    }
    chain.push(template);
    path = template.child('object').path('template');
  }
  return chain;
}

/** Loads the templates of objects that stand in one file, side by side. */
export async function loadTemplates(objects: readonly Fields[], files: FileSource, warn: Warn): Promise<TemplatesOf> {
  const firstUsers = new Map<string, Fields>();
  for (const object of objects) {
    const reference = object.string('template');
    if (reference && !firstUsers.has(reference)) firstUsers.set(reference, object);
  }
  const loads = Array.from(
    firstUsers,
    async ([reference, user]) => [reference, await loadChain(user, files, warn)] as const,
  );
  const chains = new Map(await Promise.all(loads));
  return (object) => chains.get(object.string('template')) ?? [];
}

/** An object's record, then those of its templates. */
export function withTemplates(object: Fields, templates: readonly Fields[]): Fields[] {
  return [object, ...templates.map((template) => template.child('object'))];
}
