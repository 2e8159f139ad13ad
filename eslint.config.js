import nextVitals from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const serverOnly = 'Only lib/server touches Prisma, sockets, clocks, randomness or the disk.';

export default defineConfig(
  globalIgnores(['.next', '.cache', 'dist', 'data', 'prisma/generated', 'next-env.d.ts', 'test-results']),
  nextVitals,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    name: 'source',
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'import/no-restricted-paths': [
        'error',
        {
          zones: [
            { target: ['./lib', './components'], from: ['./app', './scripts'] },
            { target: './lib', from: './components' },
            { target: ['./components', './lib/!(server)/**', './lib/*.ts'], from: './lib/server' },
            { target: ['./app', './components', './lib/!(server)/**', './lib/*.ts'], from: './prisma' },
          ],
        },
      ],
    },
  },
  {
    name: 'pure lib',
    files: ['lib/**'],
    ignores: ['lib/server/**', ...tests],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(node:|next|react|socket\\.io|@prisma/|@libsql/)', message: serverOnly }] },
      ],
      'no-restricted-globals': ['error', 'process', 'Buffer', 'crypto', 'setTimeout', 'setInterval', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: serverOnly },
        { object: 'Math', property: 'random', message: serverOnly },
      ],
    },
  },
  {
    name: 'tests',
    files: tests,
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Playwright's fixtures call a function named `use`.
      'react-hooks/rules-of-hooks': 'off',
    },
  },
  {
    name: 'browser tests',
    files: ['e2e/**/*.spec.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@playwright/test',
          importNames: ['test', 'default'],
          message: 'Take it from support/test, whose pages wait for hydration.',
        },
      ],
    },
  },
);
