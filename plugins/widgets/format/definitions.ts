// The styles and templates of a widget file, which are put in place as the file is read.
import { LevelKitError, type Place } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { XmlElement } from '../../files/xml.js';
import { ATTRIBUTE_NAMES } from '../elements/kinds.js';
import type { AttributeName } from './attributes.js';
import type { WidgetNode } from './parse-widgets.js';
import { NAMES } from './value-forms.js';

/** How deep elements may nest, and styles or templates build on each other. */
export const MAX_DEPTH = 64;

/** Attributes as they are typed, each with the element that gives it. */
export type Written = Map<AttributeName, { readonly text: string; readonly source: XmlElement }>;

/** Where an element stands in its file. */
export function placeOf({ name: tag, attributes, line }: XmlElement, file: string): Place {
  const name = attributes.name?.trim() ?? '';
  return { file, line, part: `<${tag}${name && ` name="${name}"`}>` };
}

/** The one child of a template or a list. */
export function onlyChild(xml: XmlElement, file: string): XmlElement {
  if (xml.children.length === 1) return xml.children[0];
  const problem = `It has ${xml.children.length} children, and needs exactly one. Put several in an <hbox> or <vbox>.`;
  throw new LevelKitError(problem, placeOf(xml, file));
}

/** The `style` and `template` children of the root. */
export class Definitions {
  readonly style: Map<string, XmlElement> = new Map();
  readonly template: Map<string, XmlElement> = new Map();
  /** The root without them. */
  readonly root: XmlElement;
  /** By markup, the nodes that `readMarkup` has made with these styles and templates. */
  readonly snippets: Map<string, WidgetNode> = new Map();
  private readonly resolved: Map<XmlElement, Written> = new Map();

  constructor(
    root: XmlElement,
    readonly file: string,
  ) {
    this.root = { ...root, children: root.children.filter((xml): boolean => !this.define(xml)) };
  }

  /** The style or template that `user` names. `within` are those of its sort that `user` lies in. */
  find(sort: 'style' | 'template', name: string, user: XmlElement, within: readonly XmlElement[]): XmlElement {
    const found = this[sort].get(name);
    if (found && !within.includes(found) && within.length < MAX_DEPTH) return found;
    const problem = !found
      ? `There is no ${sort} "${name}". Add <${sort} name="${name}"> to the root.${suggestName(name, this[sort].keys())}`
      : within.includes(found)
        ? `The ${sort} "${name}" uses itself, so it has no end. Take this use away.`
        : `The ${sort}s build on each other deeper than the limit of 64 levels. Flatten them.`;
    throw new LevelKitError(problem, placeOf(user, this.file));
  }

  /** An element's attributes over those of its styles, of which the later wins. An empty attribute changes nothing. */
  attributesOf(xml: XmlElement, within: readonly XmlElement[] = []): Written {
    const known = this.resolved.get(xml);
    if (known) return known;
    const written: Written = new Map();
    for (const name of NAMES.parse(xml.attributes.style ?? '') ?? []) {
      const style = this.find('style', name, xml, within);
      for (const entry of this.attributesOf(style, [...within, style])) written.set(...entry);
    }
    for (const [typed, text] of Object.entries(xml.attributes)) {
      const name = ATTRIBUTE_NAMES.find((attribute): boolean => attribute === typed);
      if (name && text?.trim()) written.set(name, { text, source: xml });
    }
    this.resolved.set(xml, written);
    return written;
  }

  private define(xml: XmlElement): boolean {
    const { name: sort } = xml;
    if (sort !== 'style' && sort !== 'template') return false;
    const name = xml.attributes.name?.trim();
    const first = name && this[sort].get(name);
    if (!name || first) {
      const problem = first
        ? `The ${sort} of line ${first.line} has this name too. Rename one.`
        : 'It has no name. Give it one.';
      throw new LevelKitError(problem, placeOf(xml, this.file));
    }
    this[sort].set(name, xml);
    return true;
  }
}
