// The floor of the benchmark: it sends the messages that a Captains Mode server does, but checks and stores nothing.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Server } from 'socket.io';

const drafts = new Map<string, { turnsLeft: number; ready: number; ticks?: NodeJS.Timeout }>();

const http = createServer((request, response) => {
  void json(request).then((body) => {
    const draftId = `draft${drafts.size}`;
    drafts.set(draftId, { turnsLeft: (body as { preset: { turns: unknown[] } }).preset.turns.length, ready: 0 });
    response.end(JSON.stringify({ status: 'ok', draftId }));
  });
});
const io = new Server(http);

io.on('connection', (socket) => {
  const draftId = String(socket.handshake.query.draftId);
  const draft = drafts.get(draftId);
  if (!draft) return void socket.disconnect();
  const room = io.to(draftId);
  void socket.join(draftId);
  socket.emit('draft_state', {});
  socket.on('set_role', ({ role }, ack) => ack({ yourPlayerType: role }));
  socket.on('ready', (_, ack) => {
    room.emit('player_ready', {});
    ack({});
    if (++draft.ready === 2)
      draft.ticks = setInterval(() => room.emit('countdown', { value: 30, display: true }), 1000);
  });
  socket.on('act', (event, ack) => {
    room.emit('playerEvent', event);
    ack({ status: 'ok', validationErrors: [] });
    room.emit('countdown', { value: 0, display: false });
    draft.ticks?.refresh();
    if (--draft.turnsLeft > 0) return;
    clearInterval(draft.ticks);
    room.disconnectSockets();
  });
});

http.listen(0, '127.0.0.1', () => process.send?.(http.address()));
