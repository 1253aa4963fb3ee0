import { describeProblem, LevelKitError, type Place } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';

/** One thing that `levelkit check` has found. */
export interface Finding {
  readonly file: string;
  /** Counted from 1, and 1 for what concerns the whole file. */
  readonly line: number;
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

/** The line of each layer and object of a JSON map, keyed by `Place.part`. JSON.parse gives no positions. */
function linesOfParts(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  let line = 1;
  const marked = text.replace(/\n|"id"(?=\s*:)/g, (found) =>
    found === '\n' ? (line++, found) : `"line":${line},"id"`,
  );
  interface Part {
    readonly line?: number;
    readonly id?: number;
    readonly name?: string;
    readonly layers?: readonly Part[];
    readonly objects?: readonly Part[];
  }
  const visit = ({ layers }: Part): void => {
    for (const layer of layers ?? []) {
      lines.set(`layer "${layer.name ?? ''}"`, layer.line ?? 1);
      for (const object of layer.objects ?? []) lines.set(`object ${object.id ?? 0}`, object.line ?? 1);
      visit(layer);
    }
  };
  try {
    visit(JSON.parse(marked) as Part);
  } catch {
    // The map's reader says what is wrong with the file.
  }
  return lines;
}

/** Collects the findings of one file, and of the files that it refers to. */
export class Findings {
  readonly all: Finding[] = [];
  readonly error: Warn = (problem, place) => this.add('error', problem, place);
  readonly warn: Warn = (problem, place) => this.add('warning', problem, place);
  private partLines: Map<string, number> | undefined;

  constructor(
    readonly file: string,
    private readonly text: string = '',
  ) {}

  /** Records a thrown `LevelKitError` as an error. Anything else is a bug, and is thrown again. */
  caught(thrown: unknown): void {
    if (!(thrown instanceof LevelKitError)) throw thrown;
    this.error(thrown.problem, thrown.place);
  }

  private add(severity: Finding['severity'], problem: string, { file = this.file, line, part }: Place = {}): void {
    const known = line ?? (file === this.file && part !== undefined ? this.lineOf(part) : undefined);
    this.all.push({ file, line: known ?? 1, severity, message: describeProblem(problem, { part }) });
  }

  private lineOf(part: string): number | undefined {
    this.partLines ??= linesOfParts(this.text);
    return this.partLines.get(part.replace(/, property ".*/s, ''));
  }
}

/** A finding as one line of text. Line breaks and control characters in names become spaces. */
export function formatFinding({ file, line, severity, message }: Finding): string {
  return `${file}:${line}: ${severity}: ${message}`.replace(/\p{Cc}+/gu, ' ');
}
