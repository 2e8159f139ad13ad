import { expect, test } from 'vitest';
import { supervise } from './supervise';
import { TARGETS } from './target';

test.each(TARGETS)(
  '%s: generated bad input meets only clean refusals',
  async (target) => {
    const { findings, cases, accepted } = await supervise({ target, seed: 'suite', seconds: 3 });
    expect(findings).toEqual([]);
    // Cases that all fail at the first byte, or all pass, would prove little.
    expect(accepted).toBeGreaterThan(0);
    expect(accepted).toBeLessThan(cases);
  },
  180_000,
);
