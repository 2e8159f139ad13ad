import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const IMPORT = /(?:^(?:import|export)\s(?!type\s)[^;]*?\bfrom\s+|\bimport\()'((?:@\/|\.)[^']*)'/gm;
const NAMED_USE = /\buse(?:Translations\(\s*['`]|Messages\(\)\.)(\w+)(?=['`.;,)\s[])/g;
const ANY_USE = /\buse(?:Translations|Messages)\(/g;

/**
 * Works out from the imports which message namespaces can be needed in the browser: under its name for each folder
 * of `app` whose layout renders `<Messages>`, and under '' for all the rest. When in doubt it includes.
 * @param {string} root
 * @returns {Record<string, string[]>}
 */
export function clientMessages(root) {
  const app = join(root, 'app');
  const namespaces = readdirSync(join(root, 'messages/en'))
    .filter((name) => name.endsWith('.json'))
    .map((name) => name.slice(0, -5).replace(/-(\w)/g, (_, letter) => letter.toUpperCase()))
    .concat('optionNames');
  const pages = readdirSync(app, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.tsx'));

  /** @param {string} section */
  function neededIn(section) {
    const own = pages.filter((name) => (sections.find((folder) => name.startsWith(folder + sep)) ?? '') === section);
    const modules = reachedFrom(
      root,
      own.map((name) => join(app, name)),
    );
    const entries = [...modules].flatMap(([file, source]) => (/^'use client'/m.test(source) ? file : []));
    const browser = [...reachedFrom(root, entries).values()].join('\n');
    const named = [...browser.matchAll(NAMED_USE)].map(([, name]) => name);
    // A namespace that is computed, or left out, must still be spelt somewhere in the section.
    const spelt = named.length < [...browser.matchAll(ANY_USE)].length ? [...modules.values()].join('\n') : '';
    return namespaces.filter((name) => named.includes(name) || new RegExp(`['"\`.]${name}\\b`).test(spelt));
  }

  const sections = readdirSync(app).filter((name) => {
    const layout = join(app, name, 'layout.tsx');
    return existsSync(layout) && readFileSync(layout, 'utf8').includes(`<Messages section="${name}"`);
  });
  return Object.fromEntries(['', ...sections].map((section) => [section, neededIn(section)]));
}

/**
 * The project's modules that these files import, however indirectly, each with its source.
 * @param {string} root
 * @param {string[]} files
 */
function reachedFrom(root, files) {
  /** @type {Map<string, string>} */
  const sources = new Map();
  const queue = new Set(files);
  for (const file of queue) {
    const source = readFileSync(file, 'utf8');
    sources.set(file, source);
    for (const [, path = ''] of source.matchAll(IMPORT)) {
      const base = path.startsWith('@/') ? join(root, path.slice(2)) : join(dirname(file), path);
      const found = ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((end) => base + end).find(existsSync);
      if (found) queue.add(found);
    }
  }
  return sources;
}
