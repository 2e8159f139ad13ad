import { chromium, type Page } from '@playwright/test';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { MAPS } from '@/lib/catalog/maps';
import { preset } from '@/lib/draft/testing/table';
import { startSite } from '@/lib/server/testing/site-process';
import { findChromium } from '../setup/browser.js';
import { median, type Figure } from './figure';

/** Each word is typed and then deleted, so the list shrinks from all 432 maps and grows back. */
const KEYS = ['nomad', 'black', 'arena'].flatMap((word) => [...word, ...[...word].map(() => 'Backspace')]);

/** From the key's event to the end of the frame that shows its effect. */
const TIME_KEYS = `addEventListener('keydown', ({ timeStamp }) => {
  window.painted = new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))));
})`;

async function openMapDraft(page: Page): Promise<void> {
  const pools = [{ id: 'default', name: 'Maps', kind: 'list' as const, options: [...MAPS] }];
  const rules = writePreset(preset(['host pick'], '', { pools }));
  const { presetId } = await (await page.request.post('/api/preset/new', { data: { preset: rules } })).json();
  const order = { presetId, practiceAs: 'host', clock: { turnSeconds: null } };
  const { links } = await (await page.request.post('/api/v1/drafts', { data: order })).json();
  await page.goto(links.host, { waitUntil: 'networkidle' });
  await page.locator('#civgrid :focus').waitFor();
}

export async function measureRoom(): Promise<Figure[]> {
  const site = await startSite();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(120_000);
    await openMapDraft(page);
    await page.evaluate(TIME_KEYS);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    async function busyMs(): Promise<number> {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
    }

    const [waits, costs]: [number[], number[]] = [[], []];
    for (const key of KEYS) {
      const before = await busyMs();
      await page.keyboard.press(key);
      waits.push(await page.evaluate<number>('window.painted'));
      costs.push((await busyMs()) - before);
    }
    return [
      { name: 'Filtering 432 maps, key to paint, median ms', value: median(waits), limit: 100 },
      { name: 'Filtering 432 maps, key to paint, worst ms', value: Math.max(...waits) },
      { name: 'Filtering 432 maps, main thread, median CPU ms', value: median(costs) },
      { name: 'Filtering 432 maps, main thread, worst CPU ms', value: Math.max(...costs) },
    ];
  } finally {
    await browser.close();
    await site.stop();
  }
}
