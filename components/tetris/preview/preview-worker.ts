import type { Reply, Request } from '@/lib/tetris/preview/protocol';
import { PreviewSession } from '@/lib/tetris/preview/session';

let session: PreviewSession | undefined;

function answer(request: Request): Reply | undefined {
  if (request.kind === 'load') {
    session = new PreviewSession(request.settings);
    return { kind: 'loaded', bytes: session.bytes, scene: session.scene, frame: session.demonstrate() };
  }
  if (!session) throw new Error('No scenario is loaded.');
  if (request.kind === 'press') return void session.press(request.action);
  return { kind: 'frame', frame: request.kind === 'start' ? session.start(request.seed) : session.tick() };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  try {
    const reply = answer(data);
    if (reply) postMessage(reply);
  } catch (error) {
    postMessage({ kind: 'failed', message: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
