import { deflateRawSync } from 'node:zlib';
import { checkScenario } from '@/lib/scenario/check-scenario';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { encodeScenario } from '@/lib/scenario/encode-scenario';
import { MAX_SCENARIO_BYTES, unpack } from '@/lib/scenario/format/container';
import { ConditionType } from '@/lib/scenario/trigger-parts';
import { scenario, scriptCall, trigger, unit } from '@/lib/simulator/testing/scenarios';
import { buildSelfTestScenario } from '@/lib/tetris/self-test/build-self-test-scenario';
import { DEFAULT_SETTINGS } from '@/lib/tetris/settings';
import { mutateBytes } from '../mutate-bytes';
import { accepts, pick, type Target } from '../target';

export function open(): Target {
  const triggers = [
    trigger({ conditions: [{ type: ConditionType.timer }], effects: [scriptCall('f();')] }),
    trigger({}),
  ];
  const small = scenario(triggers, { units: [unit(1), unit(2, { owner: 0 })] });
  const valid = (['1.57', '1.58'] as const).map((version) => unpack(encodeScenario(small, version)));
  const large = unpack(buildSelfTestScenario(DEFAULT_SETTINGS));
  return {
    attempt(random) {
      let { header, body } = random(0, 30) ? pick(random, valid) : large;
      const layer = random(0, 9);
      if (layer === 0) header = mutateBytes(random, header);
      if (layer > 1) body = mutateBytes(random, body);
      // A small file that inflates to about the limit, and so has the bytes for whatever its counts promise.
      if (random(0, 500) === 0) body = Buffer.concat([body], MAX_SCENARIO_BYTES + random(-1, 1));
      const stream = deflateRawSync(body, { level: 1 });
      const file = new Uint8Array(Buffer.concat([header, layer === 1 ? mutateBytes(random, stream) : stream]));
      return accepts(() => (random(0, 3) ? decodeScenario(file) : checkScenario(file)));
    },
  };
}
