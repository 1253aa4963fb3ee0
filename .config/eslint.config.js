import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';
import { browserFloor } from './browser-floor.js';

/** The folders of plugins/ in the order that data flows through them. A folder imports only from those before it. */
const FLOW = [
  'errors',
  'state',
  'geometry',
  'files',
  'tiled',
  'collision',
  'pathfinding',
  'tilemap',
  'input',
  'actors',
  'level',
  'systems',
  'rooms',
  'widgets',
  'online',
];

/** The code whose results a recording must repeat: the flow up to the widgets, and the examples' actors. */
const SIMULATION = [
  ...FLOW.slice(0, FLOW.indexOf('widgets')).map((folder) => `plugins/${folder}/**/*.ts`),
  'example-game/*/{actors,rules}/**/*.ts',
];

/** The functions of Math whose results the language leaves to each engine. */
const UNPORTABLE =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow random sin sinh tan tanh';

const NEWER_SYNTAX = [
  { selector: 'StaticBlock', message: 'Safari 15.4 cannot parse a static block.' },
  { selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]', message: 'Safari 15.4 cannot parse a lookbehind.' },
  { selector: 'Literal[regex.flags=/v/]', message: 'Safari 15.4 and Firefox 115 cannot parse the flag v.' },
];

const noPhaser = { regex: '^phaser($|/)|\\./phaser/', message: 'Only plugins/phaser imports Phaser.' };
const noNode = {
  regex: `^node:|^(${builtinModules.join('|')})$|\\./node/`,
  message: 'Only plugins/node imports from Node.',
};

const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', 'site', 'docs/api', '**/*.tsx'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/**'], languageOptions: { globals: { Phaser: 'readonly', LevelKit: 'readonly' } } },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['plugins/**/*.ts', 'example-game/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: '../tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
      '@typescript-eslint/typedef': ['error', { memberVariableDeclaration: true, parameter: true }],
      '@typescript-eslint/no-unnecessary-type-annotations': 'off',
      // It does not see through the intersection type that compose gives a class's base.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      'max-lines': ['error', 400],
    },
  },
  {
    files: ['plugins/**/*.ts', 'example-game/**/*.ts'],
    ignores: ['plugins/node/**'],
    plugins: { levelkit: { rules: { 'browser-floor': browserFloor } } },
    rules: {
      'levelkit/browser-floor': 'error',
      'no-restricted-syntax': ['error', ...NEWER_SYNTAX],
    },
  },
  {
    files: SIMULATION,
    rules: {
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: 'It differs between engines. Use portableMath or level.random.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        ...NEWER_SYNTAX,
        {
          selector: 'BinaryExpression[operator="**"]:not([left.value=2]):not([right.value=2]), [operator="**="]',
          message: 'Only squares and powers of 2 are alike in all engines. Multiply instead.',
        },
      ],
    },
  },
  forbid('plugins/core.ts', noPhaser, noNode),
  forbid('plugins/phaser/**', noNode),
  forbid('plugins/node/**', noPhaser),
  FLOW.map((folder, index) =>
    forbid(`plugins/${folder}/**`, noPhaser, noNode, {
      regex: `\\.\\./(${[...FLOW.slice(index + 1), 'core\\.js'].join('|')})(/|$)`,
      message: 'Imports point back along the flow of data.',
    }),
  ),
  forbid('example-game/**', { regex: '/(plugins|dist)/', message: 'The examples import only the public entries.' }),
);
