import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { PROJECT_ROOT } from '@/lib/server/testing/machine';

export const VIEWPORTS = { phone: { width: 390, height: 844 }, desktop: { width: 1440, height: 900 } };
export const THEMES = ['light', 'dark'] as const;

/** Changes the window in place, and ends the transitions that this starts, whose colours are neither theme's. */
export async function show(page: Page, device: keyof typeof VIEWPORTS, colorScheme: (typeof THEMES)[number]) {
  await page.setViewportSize(VIEWPORTS[device]);
  await page.emulateMedia({ colorScheme });
  await page.evaluate(async () => {
    await document.fonts.ready;
    // Whatever lays itself out by script hears of the new size in one frame, and has answered by the next.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const running = () => document.getAnimations().filter(({ playState }) => playState === 'running');
    // An inherited colour starts its own transition once its parent's has ended.
    for (let found = running(); found.length > 0; found = running()) {
      for (const animation of found) {
        if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
        else animation.finish();
      }
    }
  });
}

/** Call it before the page loads. The list fills as the page runs. */
export function consoleFaults(page: Page) {
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(`console: ${message}`));
  page.on('console', (line) => {
    // The browser itself remarks on a page's own status, and on a preload that a busy machine is slow to use.
    const isOwnStatus = line.text().includes('status of 404') && line.location().url === page.url();
    if (isOwnStatus || line.text().includes('was preloaded using link preload')) return;
    if (['error', 'warning'].includes(line.type())) faults.push(`console: ${line.text()} ${line.location().url}`);
  });
  return faults;
}

type Watched = Window & { servedFields?: Element[] };

/**
 * A field whose value React holds loses what is entered before React takes over, so it must arrive disabled. Call this
 * before the page loads, and what it returns afterwards.
 */
export async function earlyFieldFaults(page: Page) {
  await page.addInitScript(() => {
    const served: Element[] = ((window as Watched).servedFields = []);
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        const isParsed = node instanceof Element && !Object.keys(node).some((key) => key.startsWith('__react'));
        if (isParsed && node.matches(':is(input, select, textarea):enabled:not(dialog *)')) served.push(node);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  return () =>
    page.evaluate(() =>
      (window as Watched)
        .servedFields!.filter((field) => {
          const props = Object.entries(field).find(([key]) => key.startsWith('__reactProps'))?.[1];
          return props?.onChange && ('value' in props || 'checked' in props || props.type === 'file');
        })
        .map((field) => `usable too early: ${field.outerHTML.slice(0, 160)}`),
    );
}

export async function axeFaults(page: Page) {
  // Next takes the title away for a moment when a live page refreshes, so this rule is checked with patience instead.
  await expect(page).toHaveTitle(/\S/);
  // The legacy mode spares a second page for each run, and differs only for frames from other sites.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'document-title': { enabled: false } } })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html.slice(0, 200)} ${any[0]?.message ?? ''}`));
}

export async function overflowFaults(page: Page) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return excess > 0 ? [`scrolls sideways: by ${excess} px`] : [];
}

const NAMESPACES = readdirSync(join(PROJECT_ROOT, 'messages/en'))
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.replace('.json', '').replace(/-(\w)/g, (_, letter) => letter.toUpperCase()));

/** A message that is missing or cannot be formatted shows as its key, or with its ICU syntax. */
const RAW_MESSAGE = new RegExp(
  `(?<![\\w/.-])(${NAMESPACES.join('|')})(\\.[a-z][\\w-]*)+|\\{\\w+, (plural|select|number)`,
  'g',
);

export async function messageFaults(page: Page) {
  const texts = await page.evaluate(() => {
    const body = document.body.cloneNode(true) as HTMLElement;
    for (const code of body.querySelectorAll('script, style, code, pre')) code.remove();
    const labels = ['aria-label', 'title', 'placeholder', 'alt'];
    return [
      document.title,
      ...[...body.querySelectorAll('*')].flatMap((element) => [
        ...labels.map((label) => element.getAttribute(label)),
        ...[...element.childNodes].map(({ nodeValue }) => nodeValue),
      ]),
    ];
  });
  return [...texts.join('\n').matchAll(RAW_MESSAGE)].map(([raw]) => `raw message: ${raw}`);
}
