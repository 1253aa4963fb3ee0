import { expect, test } from 'vitest';
import { run } from '../package/install-package.js';
import { ROOT } from './pages.js';

test('the API reference builds without a warning', async () => {
  await expect(run('npx --no -- typedoc --emit none --logLevel Warn', ROOT)).resolves.toBe('');
});
