// Asks real Vim where each motion ends, and writes its answers to vim-answers.txt. Run: node ask-vim.js
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const ROWS = [
  'ooo oo o',
  '  oo   xox  ',
  'o o x o o',
  'oxo  ooooo ',
  '   o',
  'o   ',
  ' o  oo',
  'oooo',
  '    ',
  'o',
  ' ',
];
const ROW_KEYS = 'h l 3h 3l 10l w e b 2w 2e 2b 3w 3e 3b 20w 20e 20b 0 ^ $ 2^ gg G 3G 3gg'.split(' ');
const PAGE = ['  oo o', 'xo  oo', '      ', '    oo', ' o o o'];
const PAGE_KEYS = 'gg G 1G 2G 3G 4G 2gg 4gg 10G 10gg j k 2j 2k 10j 10k'.split(' ');

const questions = [
  ...ROWS.flatMap((row) => ROW_KEYS.map((keys) => ({ rows: [row], keys }))),
  ...PAGE_KEYS.map((keys) => ({ rows: PAGE, keys })),
];

const script = `
let answers = []
for question in ${JSON.stringify(questions)}
  %delete
  call setline(1, question.rows)
  let ends = []
  for y in range(len(question.rows))
    for x in range(len(question.rows[y]))
      call cursor([y + 1, x + 1, 0, x + 1])
      execute 'normal! ' . question.keys
      call add(ends, (line('.') - 1) * len(question.rows[0]) + col('.') - 1)
    endfor
  endfor
  call add(answers, join([join(question.rows, '/'), question.keys, join(ends)], '|'))
endfor
call writefile(answers, 'answers')
quit!`;

const folder = mkdtempSync(path.join(tmpdir(), 'ask-vim-'));
writeFileSync(path.join(folder, 'ask.vim'), script);
execFileSync('vim', ['-u', 'NONE', '-i', 'NONE', '-N', '-n', '-es', '-S', 'ask.vim'], { cwd: folder });
const version = execFileSync('vim', ['--version'], { encoding: 'utf8' }).split('\n')[0];
const heading = `# ${version}\n# rows|keys|the cell that they end on from each cell in turn, counted row by row from 0\n`;
writeFileSync(
  new URL('vim-answers.txt', import.meta.url),
  heading + readFileSync(path.join(folder, 'answers'), 'utf8'),
);
rmSync(folder, { recursive: true });
