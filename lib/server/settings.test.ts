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
  [{ DATABASE_URL: 'postgres://db/site' }, 'DATABASE_URL is set'],
])('%j is refused', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
