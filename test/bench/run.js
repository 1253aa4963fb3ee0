// `npm run bench [-- NAME...] [-- --grids DIR] [-- --scene NAME] [-- --short]` runs every NAME.bench.js here, or the ones named.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { grids: { type: 'string' }, scene: { type: 'string', multiple: true }, short: { type: 'boolean' } },
});
const known = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of positionals.length > 0 ? positionals : known) {
  console.log(`\n## ${name}`);
  const { default: run } = await import(`./${name}.bench.js`);
  await run(values);
}
