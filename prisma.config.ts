import { defineConfig } from 'prisma/config';

// Only the `prisma` command reads this. The site applies its migrations itself, at start.
const url = process.env.DATABASE_URL;

export default defineConfig(
  url
    ? {
        schema: 'prisma/generated/postgresql.prisma',
        migrations: { path: 'prisma/postgresql/migrations' },
        datasource: { url },
      }
    : {
        schema: 'prisma/schema',
        migrations: { path: 'prisma/migrations' },
        datasource: { url: 'file:./data/town-center.db' },
      },
);
