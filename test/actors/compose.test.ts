import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { Actor, CircleCollider, compose, Controller, defineMixin, Movement, RectCollider } from '../../plugins/core.js';
import { startLevel } from '../level/start-level.js';

const Dash = defineMixin(
  'Dash',
  [Movement],
  (Base) =>
    class extends Base {
      reach = this.maxSpeed / 2;
    },
);

test('mixins may come in any order, and twice', () => {
  const Runner = compose(Actor, Dash, Movement, Movement);
  expect(new Runner().reach).toBe(100);
  expect(new (compose(Runner, Controller))().has(Dash)).toBe(true);
  expect(new Runner().has(Controller)).toBe(false);
  expect(new Actor().has(Movement)).toBe(false);
});

test('plain JavaScript is told what is wrong', async () => {
  expect(() => compose(Actor, Dash)).toThrow('Dash needs Movement');
  expect(() => compose(Movement, Controller)).toThrow('compose takes Actor');
  const { level } = await startLevel();
  expect(() => level.actors.spawn(compose(Actor, CircleCollider, RectCollider))).toThrow('two colliders');
  expect(level.actors.count).toBe(0);
});

test('the compiler infers mixins and refuses what is missing', () => {
  const file = path.join(import.meta.dirname, 'typed-actors.ts');
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true, noEmit: true };
  const program = ts.createProgram([file], options);
  const problems = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
