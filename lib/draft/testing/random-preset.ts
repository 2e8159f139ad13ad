import fc from 'fast-check';
import { checkPreset } from '@/lib/preset/check-preset';
import { EXCLUSIVITIES, type Preset } from '@/lib/preset/preset';
import { pool, turn } from './table';

const side = fc.constantFrom('host', 'guest');
const action = fc.constantFrom('pick', 'pick', 'pick', 'ban', 'ban', 'snipe', 'steal');
const offer = fc.constantFrom('in:x', 'in:y', 'in:x in:y', 'in:x in:y', 'in:x pool:second');
const rules = fc.tuple(fc.constantFrom(...EXCLUSIVITIES), offer).map((words) => words.join(' '));
const captainTurn = fc.tuple(side, action, rules, fc.constantFrom('', 'hidden')).map((words) => words.join(' '));
const control = fc.constantFrom('reveal-all', 'reveal-picks', 'reveal-bans', 'reveal-snipes', 'pause', 'reset-limits');

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(captainTurn, fc.constantFrom('', '', 'by:host', 'by:guest', 'by:none'))
      .map((words) => [words.join(' ')]),
  },
  {
    weight: 3,
    arbitrary: fc
      .tuple(captainTurn, captainTurn, fc.shuffledSubarray(['host', 'guest', 'none'], { minLength: 2 }))
      .map(([first, second, by]) => [`${first} parallel by:${by[0]}`, `${second} by:${by[1]}`]),
  },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom('pick', 'ban'), rules).map((words) => [`none ${words.join(' ')}`]) },
  { weight: 2, arbitrary: control.map((name) => [`none ${name} in:x`]) },
);

const limit = fc.record({
  action: fc.constantFrom('pick', 'ban'),
  category: fc.constantFrom('x', 'y'),
  max: fc.nat(3),
});

/** Valid presets that use every rule, with so few options that turns often run out of them. */
export const randomPreset: fc.Arbitrary<Preset> = fc
  .record({
    steps: fc.array(step, { minLength: 2, maxLength: 14, size: 'max' }),
    options: fc.constantFrom('a:x b:y', 'a:x b:x c:y d:y', 'a:x b:x c:x d:x e:y f:y g:y'),
    limits: fc.uniqueArray(limit, { maxLength: 2, selector: ({ action, category }) => action + category }),
  })
  .map(({ steps, options, limits }) =>
    checkPreset({
      name: 'Random',
      pools: [pool(options), pool('m:x n:x', 'second')],
      turns: [...steps.flat(), 'none reveal-all in:x'].map(turn),
      limits,
    }),
  )
  .filter((checked) => checked.ok)
  .map((checked) => checked.preset);
