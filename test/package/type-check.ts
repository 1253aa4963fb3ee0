import { join } from 'node:path';
import ts from 'typescript';

/**
 * Checks files of a project, and with them every declaration of ours that they reach, as with `skipLibCheck` off.
 * Gives the errors, and all the files that the compiler read.
 */
export function typeCheck(folder: string, files: string[], settings: object) {
  const json = { strict: true, target: 'es2022', types: [], noEmit: true, ...settings };
  const { options } = ts.convertCompilerOptionsFromJson(json, folder);
  const program = ts.createProgram(
    files.map((file) => join(folder, file)),
    options,
  );
  const sources = program.getSourceFiles();
  const ours = sources.filter(({ fileName }) => !/node_modules\/(?!phaser-levelkit\/)/.test(fileName));
  const errors = [
    ...program.getOptionsDiagnostics(),
    ...ours.flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]),
  ];
  return {
    errors: errors.map(
      ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    ),
    read: sources.map(({ fileName }) => fileName),
  };
}
