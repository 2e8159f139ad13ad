import { defineConfig } from 'prisma/config';

// Only the `prisma` command reads this. The site applies its migrations itself, at start.
export default defineConfig({
  schema: 'prisma/schema',
  migrations: { path: 'prisma/migrations' },
  datasource: { url: 'file:./data/town-center.db' },
});
