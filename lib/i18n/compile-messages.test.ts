import { createTranslator } from 'use-intl/core';
import { expect, test } from 'vitest';
import { messages } from '@/messages/en';
import formatOnServer, { compileMessages } from './compile-messages';
import formatInBrowser from './format-message';

const formatters = {
  getDateTimeFormat: (...given: [string]) => new Intl.DateTimeFormat(...given),
  getNumberFormat: (...given: [string]) => new Intl.NumberFormat(...given),
  getPluralRules: (...given: [string]) => new Intl.PluralRules(...given),
};

const leaves = (tree: object): unknown[] =>
  Object.values(tree).flatMap((value) => (typeof value === 'string' || Array.isArray(value) ? [value] : leaves(value)));

test.each([0, 1, 1234])('every message reads the same compiled as it does from its source, with %i', (number) => {
  const all = { ...messages, quoting: { braces: "a '{'b'}' and it''s {c}" } };
  const ready = leaves(compileMessages(all));
  const options = { locale: 'en-GB', timeZone: 'UTC', formatters } as any;
  let compared = 0;
  for (const [index, source] of (leaves(all) as string[]).entries()) {
    const values = Object.fromEntries([
      ...[...source.matchAll(/\{(\w+)/g)].map(([, name]) => [name, number]),
      ...[...source.matchAll(/\{(\w+), (?:date|time)/g)].map(([, name]) => [name, new Date(number)]),
      ...[...source.matchAll(/<(\w+)>/g)].map(([, name]) => [
        name,
        (chunks: unknown) => `[${[chunks].flat().join('')}]`,
      ]),
    ]);
    let isIcu = true;
    const t = createTranslator({
      ...options,
      formatters: undefined,
      messages: { source },
      onError: () => (isIcu = false),
    }) as any;
    const expected = t.markup('source', values);
    if (!isIcu) continue;
    const text = (format: typeof formatInBrowser, message: unknown) =>
      [format('', message as any, values, options)].flat().join('');
    expect([
      text(formatInBrowser, ready[index]),
      text(formatOnServer, ready[index]),
      text(formatOnServer, source),
    ]).toEqual([expected, expected, expected]);
    compared++;
  }
  expect(compared / ready.length).toBeGreaterThan(0.98);
});

test('the install guide, which the browser reads raw, stays as it is', () => {
  const { guide, controls, keyBindings } = messages.tetrisInstall;
  const raw = { guide, controls, commands: keyBindings.clashes.commands };
  expect(compileMessages(raw)).toEqual(raw);
});
