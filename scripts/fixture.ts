import { join } from 'node:path';
import { isAppError } from '@/lib/app-error';
import { version } from '@/package.json';
import { keepFixture } from './fixture/keep-fixture';
import { KEPT } from './fixture/record';

try {
  await keepFixture(join(KEPT, version));
  console.log(`Kept a database of version ${version} in ${join(KEPT, version)}.`);
} catch (error) {
  console.error(isAppError(error) ? error.message : error);
  process.exit(1);
}
