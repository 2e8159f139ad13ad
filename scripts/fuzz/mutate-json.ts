import type { Random } from '@/lib/heraldry/seeded-random';
import { pick } from './target';

type Holder = Record<string, unknown>;

/** Stand for what `JSON.stringify` cannot write. */
const UNWRITABLE = {
  '@lists': '['.repeat(7000) + ']'.repeat(7000),
  '@objects': `${'{"a":'.repeat(20_000)}0${'}'.repeat(20_000)}`,
  '@infinity': '1e999',
};

const NAMES = ['__proto__', 'constructor', 'toString', 'toJSON', 'length', 'pools', 'preset', 'clock', 'presetId', ''];

const VALUES: unknown[] = [
  ...[null, true, false, 0, -1, 0.5, 2 ** 31, 2 ** 53, 1e308, [], {}, [null], [[]], { toString: 1, valueOf: 1 }],
  ...[' ', '\0', '\ud800', 'RANDOM', 'SKIPPED', 'HIDDEN_PICK', 'NONE', 'SPEC', 'REVEAL_ALL', 'PAUSE', 'STEAL', 'SNIPE'],
  ...['0x', '0x7fffffff', 'f'.repeat(400), 'x'.repeat(101), ' '.repeat(20_000), 'javascript:1', '//', '{a}', '$&'],
  ...NAMES,
  ...Object.keys(UNWRITABLE),
];

/** The JSON text of `value` after one to three changes to its tree. */
export function mutateJson(random: Random, value: unknown): string {
  const root: Holder = { value: JSON.parse(JSON.stringify(value)) };
  const places = placesIn(root);
  let grown = false;
  for (let left = random(1, 3); left > 0; left--) {
    const [holder, key] = pick(random, places);
    const old = holder[key];
    const [otherHolder, otherKey] = pick(random, places);
    const kind = random(0, 9);
    if (kind === 0) Reflect.deleteProperty(holder, key);
    else if (kind === 1) put(holder, Array.isArray(holder) ? key : pick(random, NAMES), pick(random, VALUES));
    else if (kind === 2) put(holder, key, typeof old === 'boolean' ? !old : [old]);
    else if (kind === 3) put(holder, key, otherHolder[otherKey]);
    else if (kind === 4 && Array.isArray(holder) && !grown) {
      grown = true;
      const copies = Math.min(pick(random, [1, 2, 50, 499, 2001]), 500_000 / JSON.stringify(old ?? null).length);
      holder.push(...Array.from({ length: copies }, () => old));
    } else put(holder, key, pick(random, VALUES));
  }
  const text = JSON.stringify(root.value) ?? 'null';
  return Object.entries(UNWRITABLE).reduce((result, [name, json]) => result.replace(`"${name}"`, json), text);
}

/** Unlike an assignment, this makes `__proto__` an ordinary key. */
function put(holder: Holder, key: string, value: unknown): void {
  const copy: unknown = JSON.parse(JSON.stringify(value ?? null));
  Object.defineProperty(holder, key, { value: copy, enumerable: true, writable: true, configurable: true });
}

function placesIn(holder: Holder): [Holder, string][] {
  return Object.entries(holder).flatMap(([key, value]): [Holder, string][] => [
    [holder, key],
    ...(typeof value === 'object' && value ? placesIn(value as Holder) : []),
  ]);
}
