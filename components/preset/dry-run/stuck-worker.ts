import type { Preset } from '@/lib/preset/preset';
import { checkStuck, STUCK_CHECK_MS } from '@/lib/preset/stuck/check-stuck';

addEventListener('message', ({ data }: MessageEvent<Preset>) => {
  const deadline = performance.now() + STUCK_CHECK_MS;
  postMessage(checkStuck(data, () => performance.now() > deadline));
});
