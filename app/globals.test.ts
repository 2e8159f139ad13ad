import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const css = readFileSync(new URL('globals.css', import.meta.url), 'utf8');

const SURFACES = ['page', 'panel', 'raised', 'sunken'];
const TEXT = ['ink', 'muted', 'gold', 'host', 'guest', 'neutral', 'pick', 'ban', 'snipe', 'steal'];

describe.each(['light', 'dark'])('the %s theme', (theme) => {
  function luminance(token: string) {
    const values = new RegExp(`--color-${token}: (.*);`).exec(css)![1]!.match(/#\w{6}/g)!;
    const hex = values.at(theme === 'light' ? 0 : -1)!;
    return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0);
  }

  function contrast(one: string, other: string) {
    const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  test.each(TEXT)('%s meets WCAG AA as text on every surface, and as a fill', (token) => {
    for (const other of [...SURFACES, 'on-fill']) expect(contrast(token, other), other).toBeGreaterThanOrEqual(4.5);
  });

  test('the main button and the outlines of controls meet WCAG AA', () => {
    expect(contrast('gilt', 'on-gilt')).toBeGreaterThanOrEqual(4.5);
    for (const surface of SURFACES) expect(contrast('line-strong', surface), surface).toBeGreaterThanOrEqual(3);
  });
});
