import { expect, test } from 'vitest';
import { readSettings } from './settings';

test.each([
  [{}, 'http://127.0.0.1:3000'],
  [{ PORT: '', HOST: ' ', PUBLIC_URL: '' }, 'http://127.0.0.1:3000'],
  [{ PORT: '8080', HOST: '0.0.0.0' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://example.org/' }, 'https://example.org'],
])('%j is served at %s', (env, url) => {
  expect(readSettings(env).publicUrl).toBe(url);
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 1 to 65535, not "eighty".'],
  [{ PORT: '70000' }, 'PORT must be a whole number from 1 to 65535, not "70000".'],
  [{ PUBLIC_URL: 'example.org' }, 'PUBLIC_URL must be an address such as https://example.org, not "example.org".'],
])('%j is refused', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

test.each(['mysql://me:hunter2@db/site', 'postgres://me:hunter2#1@db/site', 'postgres://me:hunter2/x@db', 'hunter2'])(
  'DATABASE_URL %s is refused without being repeated',
  (DATABASE_URL) => {
    expect(() => readSettings({ DATABASE_URL })).toThrow(/^DATABASE_URL must be(?!.*hunter2)/);
  },
);
