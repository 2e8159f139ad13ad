/** A whole overlay in one file, which works from any origin and from a disk. Open it with `?draft=CODE`. */
export function overlayExample(origin: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Overlay</title>
<style>
  body { display: flex; justify-content: space-between; margin: 2rem; color: white; text-shadow: 0 0 6px black, 0 0 2px black; font: bold 2rem sans-serif; }
  ul { list-style: none; padding: 0; }
  .ban, .snipe { text-decoration: line-through; opacity: 0.7; }
</style>
<section id="host"><h2></h2><ul></ul></section>
<section id="guest"><h2></h2><ul></ul></section>
<script src="${origin}/socket.io/socket.io.min.js"></script>
<script>
  const draftId = new URLSearchParams(location.search).get('draft') ?? '';
  const socket = io('${origin}/v1/draft', { auth: { draftId } });
  let draft;

  socket.on('view', show);
  socket.on('update', ({ eventsFrom, events, ...changes }) => {
    if (changes.seq !== draft.seq + 1) return socket.emit('sync');
    show({ ...draft, ...changes, events: [...draft.events.slice(0, eventsFrom), ...events] });
  });
  socket.on('refused', ({ message }) => (document.body.textContent = message));

  function show(view) {
    draft = view;
    for (const side of ['host', 'guest']) {
      const choices = view.events.filter(({ turn }) => view.preset.turns[turn].owner === side);
      document.querySelector(\`#\${side} h2\`).textContent = view.seats[side].name ?? side;
      document.querySelector(\`#\${side} ul\`).replaceChildren(
        ...choices.map(({ turn, option }) =>
          Object.assign(document.createElement('li'), {
            className: view.preset.turns[turn].action,
            textContent: option ?? 'Hidden',
          }),
        ),
      );
    }
  }
</script>
</html>
`;
}
