import { expect, test } from 'vitest';
import { checkPreset } from '@/lib/preset/check-preset';
import { HELP_EXAMPLES } from './examples';

test.each(Object.entries(HELP_EXAMPLES))('the example of %s is a valid preset in normal form', (_, preset) => {
  expect(checkPreset(preset)).toMatchObject({ ok: true, preset });
});
