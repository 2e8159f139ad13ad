import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import type { Typesetter } from '@/lib/art/lettering';
import { imagesOf } from '@/lib/catalog/listed-options';
import { MAPS } from '@/lib/catalog/maps';
import type { DraftView } from '@/lib/draft/view';
import { drawResult } from '@/lib/share/picture/draw-result';
import { LONG_FORMAT, played, times, words } from '@/lib/share/testing/drafts';
import { createPictureEncoder } from '../pictures/encode-picture';
import { savePicture } from '../pictures/pictures';
import { PROJECT_ROOT } from '../testing/site-process';
import { testDatabase } from '../testing/test-database';
import { createArt } from './art';
import { createTypesetter, loadSiteFonts } from './typesetter';

const fonts = await loadSiteFonts(PROJECT_ROOT);

/** The picture, and every line that is lettered in it, on a machine with every font or with none. */
function draw(view: DraftView, machineFonts = false) {
  const real = createTypesetter(fonts, () => machineFonts);
  const lines: string[] = [];
  const typesetter: Typesetter = { ...real, set: (...given) => (lines.push(given[0]), real.set(...given)) };
  return { svg: drawResult(view, { t: words, typesetter, pictures: new Map() }), lines };
}

test('with 12 picks a side, every pick and ban is named in full', () => {
  const view = played({ turns: LONG_FORMAT }).view('spectator');
  const { lines } = draw(view);
  const chosen = view.events.map((event) => (event.type === 'choice' ? event.option.replace('Incas', 'Inca') : ''));
  expect(lines).toEqual(expect.arrayContaining([...chosen, 'Ada', 'Bo', 'Final result']));
  expect(lines.filter((line) => line === 'SNIPED')).toHaveLength(4);
});

test('a decider is shown, and what does not fit is counted', () => {
  const { lines } = draw(
    played({ turns: ['none pick', ...times(30, 'host pick', 'guest ban')], options: MAPS }).view('spectator'),
  );
  expect(lines).toEqual(expect.arrayContaining(['DECIDER', 'Acclivity', '+15', '22 more']));
});

test('a live or aborted draft looks the same whatever was picked in secret', () => {
  const turns = ['host pick hidden', 'guest pick hidden', 'none reveal-all'];
  const tables = ['Franks', 'Huns'].map((civilisation) => played({ turns, taken: 0 }).play(`host ${civilisation}`));
  for (const status of ['Live · turn 2 of 3', 'Aborted']) {
    const [one, other] = tables.map((table) => draw(table.view('spectator')));
    expect(one!.lines).toEqual(expect.arrayContaining(['Hidden', status]));
    expect(one!.svg).toBe(other!.svg);
    for (const table of tables) table.referee({ type: 'abort' });
  }
});

test('a long name is cut, and a script without a font gives way to the side’s name', () => {
  const view = played({ turns: ['host pick'], host: '黑森林', guest: `𝓥ипер${'W'.repeat(90)}` }).view('spectator');
  expect(draw(view).lines).toEqual(expect.arrayContaining(['Host', expect.stringMatching(/^VиперW{5,20}…$/)]));
  expect(draw(view, true).svg).toContain('>黑森林</text>');
});

test('any names give a well-formed picture in which they stay text', async () => {
  const text = fc
    .tuple(fc.string({ unit: 'binary' }), fc.constantFrom('黑</text><script>', '&\0\ud800"'))
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(text, text, async (name, other) => {
      const options = [{ id: other, name, category: 'default' }];
      const { svg } = draw(
        played({ turns: ['host pick'], options, name, host: name, guest: other }).view('spectator'),
        true,
      );
      expect(svg).not.toContain('<script');
      expect(await sharp(Buffer.from(svg)).metadata()).toMatchObject({ width: 1200, height: 630 });
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('an uploaded picture is drawn in', async () => {
  const db = await testDatabase();
  await db.user.create({ data: { id: 'u', name: 'u', nameKey: 'u', passwordHash: '' } });
  const file = await sharp({ create: { width: 9, height: 9, channels: 3, background: '#0f0' } })
    .png()
    .toBuffer();
  const { url } = (await savePicture({ db, encodePicture: createPictureEncoder() }, { file, uploaderId: 'u' })) as {
    url: string;
  };
  const options = [{ id: 'a', name: 'a', category: 'default', images: imagesOf(url) }];
  const art = await createArt({ root: PROJECT_ROOT });
  const png = await art.resultPng(db, played({ turns: ['host pick'], options }).view('spectator'), words);
  const [red, green] = await sharp(png).extract({ left: 310, top: 340, width: 1, height: 1 }).raw().toBuffer();
  expect(green! - red!).toBeGreaterThan(240);
});
