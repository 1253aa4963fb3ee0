import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { examplesOf, PAGES, ROOT } from './pages.js';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: ['node'],
  typeRoots: [`${ROOT}node_modules/@types`],
  skipLibCheck: true,
  noEmit: true,
};

const withoutExtension = (path: string) => path.replace(/\.[jt]s$/, '');

/** The errors of examples, each a module inside the project, where `phaser-levelkit` means the built package. */
function errorsIn(examples: ReturnType<typeof examplesOf>) {
  const modules = examples.map((example, index) => ({
    ...example,
    path: `${ROOT}docs/example-${index}.ts`,
    name: /^\/\/ ([\w./-]+\.ts)\b/.exec(example.code)?.[1] ?? '',
  }));
  const moduleAt = (path?: string) => modules.find((module) => module.path === path);

  /** A page may show a file several times as it grows: an import means the last version before it. */
  function importedBy(importer: (typeof modules)[number], specifier: string) {
    const wanted = withoutExtension(posix.join(posix.dirname(importer.name), specifier));
    const versions = modules.filter(({ page, name }) => page === importer.page && withoutExtension(name) === wanted);
    return versions.findLast(({ line }) => line < importer.line) ?? versions.at(0);
  }

  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  const cache = ts.createModuleResolutionCache(ROOT, (path) => path, OPTIONS);
  host.readFile = (path) => moduleAt(path)?.code ?? readFile(path);
  host.resolveModuleNameLiterals = (literals, path, _redirect, options, file) =>
    literals.map((literal) => {
      const importer = moduleAt(path);
      if (!importer || !literal.text.startsWith('.')) {
        const mode = ts.getModeForUsageLocation(file, literal, options);
        return ts.resolveModuleName(literal.text, path, options, host, cache, undefined, mode);
      }
      const imported = importedBy(importer, literal.text);
      return { resolvedModule: imported && { resolvedFileName: imported.path, extension: ts.Extension.Ts } };
    });

  const program = ts.createProgram(
    modules.map(({ path }) => path),
    OPTIONS,
    host,
  );
  return modules.flatMap(({ path, page, line }) => {
    const file = program.getSourceFile(path)!;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => {
      const inBlock = file.getLineAndCharacterOfPosition(error.start ?? 0).line;
      return `${page}:${line + 1 + inBlock}: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`;
    });
  });
}

test('every TypeScript example in the manual compiles against the built package', () => {
  const examples = PAGES.flatMap(examplesOf);
  // One wrong example, to show that the package's types were found and are in force.
  const wrong = { page: 'wrong', line: 0, code: "import { Actor } from 'phaser-levelkit'; new Actor().x = 'left';" };

  expect(examples.length).toBeGreaterThan(0);
  expect(errorsIn([...examples, wrong])).toEqual(["wrong:1: Type 'string' is not assignable to type 'number'."]);
});
