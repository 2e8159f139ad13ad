import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { ANCHORS, EM, type Face, type Typesetter } from '@/lib/art/lettering';
import { escapeXml, tag } from '@/lib/art/svg';
import type { Coverage } from './machine-fonts';

/** The site's two typefaces. Each comes as one file for each group of letters. */
export type SiteFonts = Record<Face, Font[]>;

export async function loadSiteFonts(root: string): Promise<SiteFonts> {
  const { resolve } = createRequire(join(root, 'package.json'));
  const load = (family: string, weight: number, subsets: string[]): Promise<Font[]> => {
    const files = subsets.map((subset) =>
      resolve(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`),
    );
    return Promise.all(files.map(async (file) => create(await readFile(file)) as Font));
  };
  return {
    display: await load('cinzel', 700, ['latin', 'latin-ext']),
    text: await load('inter', 600, ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek', 'vietnamese']),
  };
}

interface Glyph {
  advance: number;
  outline: string;
}

/** Keeps each glyph once it is read. The fonts hold a few thousand in all. */
function glyphsOf(fonts: Font[]): (codePoint: number) => Glyph | undefined {
  const read = new Map<number, Glyph>();
  return (codePoint) => {
    const font = read.has(codePoint) ? undefined : fonts.find((one) => one.hasGlyphForCodePoint(codePoint));
    if (font) {
      const { advanceWidth, path } = font.glyphForCodePoint(codePoint);
      const scale = EM / font.unitsPerEm;
      read.set(codePoint, { advance: advanceWidth * scale, outline: path.scale(scale, -scale).toSVG() });
    }
    return read.get(codePoint);
  };
}

const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

/** Whichever font draws them, these are about square. */
const SQUARE = /[\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff00-\uff60\p{Symbol}]/u;

/**
 * Latin, Cyrillic and Greek become outlines of the site's fonts, and so look the same everywhere. A line with any other
 * script stays text, for whatever draws the SVG to shape with its own fonts: `elsewhere` says what those have.
 */
export function createTypesetter(fonts: SiteFonts, elsewhere: Coverage): Typesetter {
  const glyphs = { display: glyphsOf(fonts.display), text: glyphsOf(fonts.text) };
  const glyphFor = (character: string, face: Face): Glyph | undefined => glyphs[face](codeOf(character));
  const faceFor = (text: string, wanted: Face): Face | undefined =>
    [wanted, 'text' as const].find((face) => [...text].every((character) => glyphFor(character, face)));
  const prints = (character: string): boolean => Boolean(glyphFor(character, 'text')) || elsewhere(codeOf(character));

  function advance(character: string, face: Face): number {
    const glyph = glyphFor(character, face);
    if (glyph) return glyph.advance;
    return /\p{Mark}/u.test(character) ? 0 : EM * (SQUARE.test(character) ? 0.9 : 0.65);
  }

  function width(text: string, wanted: Face): number {
    const face = faceFor(text, wanted);
    const sum = [...text].reduce((total, character) => total + advance(character, face ?? 'text'), 0);
    // An unknown font may run wider.
    return face ? sum : sum * 1.15;
  }

  function outlines(text: string, face: Face): string {
    let x = 0;
    const paths = [...text].map((character) => {
      const left = x;
      x += advance(character, face);
      return `<path transform="translate(${left.toFixed(1)})" d="${glyphFor(character, face)?.outline}"/>`;
    });
    return paths.join('');
  }

  return {
    width,
    printable: (text) =>
      [...text.normalize('NFC').replace(/\s/g, ' ')]
        // Ornamental letters, such as 𝓥, have plain twins.
        .flatMap((character) => (glyphFor(character, 'text') ? character : [...character.normalize('NFKC')]))
        .filter((character) => !/[\p{Other}\p{Variation_Selector}]/u.test(character) && prints(character))
        .join('')
        .replace(/(\p{Mark}{3})\p{Mark}+/gu, '$1')
        .replace(/ +/g, ' ')
        .trim(),
    set(text, wanted, anchor) {
      const face = faceFor(text, wanted);
      if (face) return outlines(text, face);
      const room = width(text, wanted);
      const font = { 'font-family': 'sans-serif', 'font-weight': 'bold', 'font-size': EM, 'text-anchor': anchor };
      // The inner picture cuts off whatever overruns the estimate.
      const box = { x: -0.2 * EM, y: -1.2 * EM, width: room + 0.4 * EM, height: 1.7 * EM };
      return tag('svg', box, tag('text', { x: ANCHORS[anchor] * room - box.x, y: -box.y, ...font }, escapeXml(text)));
    },
  };
}
