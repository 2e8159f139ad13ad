import AxeBuilder from '@axe-core/playwright';
import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { writePreset } from '@/lib/captains-mode/write-preset';
import type { DraftOrder } from '@/lib/draft/order';
import { preset } from '@/lib/draft/testing/table';
import type { Preset } from '@/lib/preset/preset';
import { readyUp, status, type Visitor } from './draft';

export const PHONE = { width: 390, height: 844 };

export type Visit = (url: string, viewport?: typeof PHONE) => Promise<Visitor>;
export type Links = Record<'host' | 'guest' | 'referee' | 'audience', string>;

export const maps = (...turns: string[]) => preset(turns, 'Acropolis Arabia Arena Islands Nomad Oasis');

/** A reserved draft between Lions and Eagles, without a clock unless the order gives one. */
export async function orderDraft(request: APIRequestContext, rules: Preset, order: Partial<DraftOrder> = {}) {
  const { presetId } = await (await request.post('/api/preset/new', { data: { preset: writePreset(rules) } })).json();
  const data = { presetId, hostName: 'Lions', guestName: 'Eagles', clock: { turnSeconds: null }, ...order };
  const { links } = await (await request.post('/api/v1/drafts', { data })).json();
  const paths = Object.entries<string>(links).map(([role, link]) => [role, link.slice(new URL(link).origin.length)]);
  return Object.fromEntries(paths) as Links;
}

/** A draft as Captains Mode's API makes it. Gives its id. */
export async function openDraft(request: APIRequestContext, rules: Preset): Promise<string> {
  return (await (await request.post('/api/draft/new', { data: { preset: writePreset(rules) } })).json()).draftId;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export async function sit(visit: Visit, link: string, viewport?: typeof PHONE) {
  const { page } = await visit(link, viewport);
  await button(page, /^Take the/).click();
  await expect(button(page, 'I am ready')).toBeVisible();
  return page;
}

export async function start(visit: Visit, links: Links, viewport?: typeof PHONE) {
  const [host, guest] = await Promise.all([sit(visit, links.host, viewport), sit(visit, links.guest, viewport)]);
  await readyUp(host, guest);
  await expect(status(host)).not.toContainText('Waiting');
  return { host, guest };
}

export async function expectAccessible(...pages: Page[]) {
  for (const page of pages) {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
}
