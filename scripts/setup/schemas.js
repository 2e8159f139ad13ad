import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** @returns {string} the files of prisma/schema as one */
export function sqliteSchema() {
  const folder = join(ROOT, 'prisma/schema');
  const files = readdirSync(folder).filter((name) => name.endsWith('.prisma'));
  return files
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');
}

/** @returns {string} the same for PostgreSQL, as a Prisma schema can name only one provider */
export function postgresqlSchema() {
  const derived = sqliteSchema().replace('"sqlite"', '"postgresql"').replace('"../generated"', '"./postgresql"');
  return `${derived}\n${readFileSync(join(ROOT, 'prisma/postgresql/extra.prisma'), 'utf8')}`;
}
