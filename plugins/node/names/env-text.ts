// The text of `levelkit-env.d.ts`. files/game-names.ts and widgets/widget-types.ts read what it declares.
import { CONTROL_NAMES } from '../../input/control-names.js';
import type { HudNames, Names } from './file-names.js';

/** How the file begins, which tells it from a user's own. */
export const ENV_HEADING = "// Written by phaser-levelkit, from the game's files.";
const LINE_WIDTH = 100;

const quote = (name: string): string => JSON.stringify(name);

/** A union of types, wrapped into lines. */
function wrap(types: readonly string[]): string {
  const lines: string[] = [];
  for (const type of types) {
    const last = lines.at(-1);
    if (last && last.length + type.length < LINE_WIDTH) lines[lines.length - 1] = `${last} | ${type}`;
    else lines.push(type);
  }
  return lines.join('\n      | ') || 'never';
}

function literals(names: Iterable<string>): string[] {
  return [...new Set(names)].filter(Boolean).sort().map(quote);
}

function controls(): string[] {
  const buttons = [...CONTROL_NAMES].filter((name) => name.startsWith('Pad.')).map((name) => name.slice(4));
  // Not `Pad${number}`: a union with a pattern in it is slower to check, and the editor cannot list it.
  return [...literals(CONTROL_NAMES), `\`Pad\${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}.\${${literals(buttons).join(' | ')}}\``];
}

function hudType(hud: HudNames | undefined): string {
  if (!hud) return "{ elements: Record<string, import('phaser-levelkit/core').WidgetKind>; bindings: string }";
  const elements = [...hud.elements].map(([name, kinds]) => `${quote(name)}: ${literals(kinds).join(' | ')};`);
  const bindings = hud.bindings ? wrap(literals(hud.bindings)) : 'string';
  return `{\n        elements: { ${elements.join(' ')} };\n        bindings: ${bindings};\n      }`;
}

/** `huds` is by key, with undefined for a widget file that was not found. */
export function envText(names: Names, huds: ReadonlyMap<string, HudNames | undefined>): string {
  const members = Object.entries(names).map(([kind, list]) => `${kind}: ${wrap(literals(list))};`);
  const files = [...huds].map(([key, hud]) => `      ${quote(key)}: ${hudType(hud)};\n`);
  if (huds.size > 0) members.push(`huds: {\n${files.join('')}    };`);
  members.push(`control: ${wrap(controls())};`);
  return `${ENV_HEADING} Do not edit it.
/* eslint-disable */
export {};

// prettier-ignore
declare global {
  interface LevelKitNames {
${members.map((member) => `    ${member}\n`).join('')}  }
}
`;
}
