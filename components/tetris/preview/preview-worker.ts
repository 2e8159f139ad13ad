import type { Reply, Request } from '@/lib/tetris/preview/protocol';
import { PreviewSession } from '@/lib/tetris/preview/session';

let session: PreviewSession | undefined;

function answer(request: Request): Reply | undefined {
  if (request.kind === 'load') {
    session = new PreviewSession(request.settings);
    return { kind: 'loaded', bytes: session.bytes, scene: session.scene, frame: session.demonstrate() };
  }
  if (request.kind === 'start') session?.start(request.seed);
  if (request.kind === 'press') session?.press(request.action);
  return request.kind === 'tick' && session ? { kind: 'frame', frame: session.tick() } : undefined;
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  try {
    const reply = answer(data);
    if (reply) postMessage(reply);
  } catch (error) {
    postMessage({ kind: 'failed', message: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
