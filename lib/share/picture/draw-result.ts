import { letter } from '@/lib/art/lettering';
import { svgDocument, tag } from '@/lib/art/svg';
import type { Phase } from '@/lib/draft/phase';
import type { DraftView } from '@/lib/draft/view';
import { type Option, type Party, SIDES } from '@/lib/preset/preset';
import { outcomeOf, type PartyOutcome } from '../outcome';
import { RESULT_PICTURE_SIZE } from '../paths';
import { captainNames, statusOf } from '../words';
import { BAN_ROW, banColumns, drawBans, drawPicks, MAX_BAN_ROWS, MAX_PICKS } from './draw-entries';
import { type Box, COLOURS, type Studio } from './studio';

const { width: WIDTH, height: HEIGHT } = RESULT_PICTURE_SIZE;
const MARGIN = 28;
const GAP = 14;
const PADDING = 14;
const BOARD = { y: 132, height: 444 };
const CAPTION = 30;
const PARTIES = ['host', 'none', 'guest'] as const;

const STATUS_COLOURS: Record<Phase, string> = {
  waiting: COLOURS.muted,
  running: COLOURS.pick,
  paused: COLOURS.muted,
  finished: COLOURS.gold,
  aborted: COLOURS.ban,
};

interface Panel extends PartyOutcome {
  party: Party;
  box: Box;
}

/** Every option whose picture may be shown. */
export function picturedOptions(view: DraftView): Option[] {
  return PARTIES.flatMap((party) => {
    const { picks, bans } = outcomeOf(view, party);
    return [...picks.slice(0, MAX_PICKS), ...bans.slice(0, banColumns(WIDTH) * MAX_BAN_ROWS)];
  }).flatMap(({ option }) => (typeof option === 'string' ? [] : option));
}

/** Whatever belongs to neither side stands between the two, or alone if that is all there is. */
function panelsOf(view: DraftView): Panel[] {
  const outcomes = PARTIES.map((party) => ({ party, ...outcomeOf(view, party) }));
  const count = (party: Party): number =>
    outcomes.flatMap((one) => (one.party === party ? [...one.picks, ...one.bans] : [])).length;
  const whole = WIDTH - 2 * MARGIN;
  const alone = count('none') > 0 && count('host') + count('guest') === 0;
  const middle = alone ? whole : count('none') === 0 ? 0 : count('none') <= 3 ? 184 : 290;
  const side = alone ? 0 : (whole - middle - (middle ? 2 : 1) * GAP) / 2;
  const lefts = { host: MARGIN, none: (WIDTH - middle) / 2, guest: WIDTH - MARGIN - side };
  return outcomes
    .map((outcome) => ({
      ...outcome,
      box: { ...BOARD, x: lefts[outcome.party], width: outcome.party === 'none' ? middle : side },
    }))
    .filter(({ box }) => box.width > 0);
}

/** `peers` are the panels whose rows and sizes this one shares. */
function drawPanel({ party, box, picks, bans }: Panel, peers: Panel[], studio: Studio): string[] {
  const { t, typesetter } = studio;
  const neutral = party === 'none';
  const colour = neutral ? COLOURS.gold : COLOURS[party];
  const inner = { x: box.x + PADDING, width: box.width - 2 * PADDING };
  const caption = (text: string, y: number, fill: string): string =>
    letter(typesetter, text.toUpperCase(), {
      x: inner.x,
      y: y + 22,
      size: 14,
      minSize: 10,
      maxWidth: inner.width,
      fill,
    });

  const mostPicks = Math.max(...peers.map((peer) => peer.picks.length));
  const mostBans = Math.max(...peers.map((peer) => peer.bans.length));
  const parts = [
    tag('rect', { ...box, rx: 6, fill: COLOURS.panel, 'fill-opacity': 0.85, stroke: COLOURS.line }),
    tag('rect', { ...box, height: 4, rx: 2, fill: colour }),
  ];
  const bansCaption = t(neutral ? 'neutralBans' : 'bans');
  if (picks.length + bans.length === 0) {
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2, anchor: 'middle' } as const;
    return [
      ...parts,
      letter(typesetter, t('noChoices'), { ...centre, size: 22, maxWidth: inner.width, fill: COLOURS.muted }),
    ];
  }
  const below = (height: number): Box => ({ ...inner, y: box.y + CAPTION, height: box.height - CAPTION - height - 6 });
  // With nothing else to show, the bans take the picks' place.
  if (mostPicks === 0)
    return [...parts, caption(bansCaption, box.y + 4, COLOURS.ban), ...drawPicks(bans, below(0), mostBans, studio)];

  const banRows = Math.min(MAX_BAN_ROWS, Math.ceil(mostBans / banColumns(inner.width)));
  const bansHeight = banRows === 0 ? 0 : CAPTION + banRows * BAN_ROW + 6;
  const bansTop = box.y + box.height - bansHeight;
  if (picks.length > 0) {
    parts.push(caption(neutral ? t('deciders', { count: picks.length }) : t('picks'), box.y + 4, colour));
    parts.push(...drawPicks(picks, below(bansHeight), mostPicks, studio));
  }
  if (bans.length > 0) {
    parts.push(
      tag('rect', { ...inner, y: bansTop, height: 1, fill: COLOURS.line }),
      caption(bansCaption, bansTop, COLOURS.ban),
    );
    parts.push(...drawBans(bans, { ...inner, y: bansTop + CAPTION, height: banRows * BAN_ROW }, studio));
  }
  return parts;
}

function drawHeading(view: DraftView, { t, typesetter }: Studio): string[] {
  const names = captainNames(view, t, typesetter.printable);
  const centre = WIDTH / 2;
  const centred = { x: centre, anchor: 'middle', fill: COLOURS.gold } as const;
  const title = [view.occasion?.label ?? '', view.preset.name].map(typesetter.printable).filter(Boolean).join(' · ');
  return [
    letter(typesetter, title, { ...centred, y: 48, size: 24, minSize: 19, maxWidth: WIDTH - 4 * MARGIN }),
    letter(typesetter, t('vs'), { ...centred, y: 105, size: 30, minSize: 16, maxWidth: 64, face: 'display' }),
    ...SIDES.map((side) =>
      letter(typesetter, names[side], {
        x: side === 'host' ? centre - 48 : centre + 48,
        y: 110,
        anchor: side === 'host' ? 'end' : 'start',
        face: 'display',
        size: 54,
        minSize: 30,
        maxWidth: centre - 48 - MARGIN,
        fill: COLOURS[side],
      }),
    ),
  ];
}

function drawFooting(view: DraftView, { t, typesetter }: Studio): string[] {
  const y = HEIGHT - 20;
  const fill = STATUS_COLOURS[view.phase];
  return [
    tag('path', { d: `M${MARGIN + 2} ${y - 8}l8-8 8 8-8 8z`, fill }),
    letter(typesetter, statusOf(view, t), { x: MARGIN + 28, y, size: 22, maxWidth: 700, fill }),
    letter(typesetter, t('site'), {
      x: WIDTH - MARGIN - 2,
      y,
      size: 24,
      face: 'display',
      anchor: 'end',
      fill: COLOURS.gold,
    }),
  ];
}

/** Each side's colour glows from its corner. */
function drawGround(): string[] {
  const glows = SIDES.flatMap((side) => [
    tag(
      'radialGradient',
      { id: side, cx: side === 'host' ? 0 : 1, cy: 0, r: 0.7 },
      tag('stop', { 'stop-color': COLOURS[side], 'stop-opacity': 0.2 }),
      tag('stop', { offset: 1, 'stop-color': COLOURS[side], 'stop-opacity': 0 }),
    ),
    tag('rect', { ...RESULT_PICTURE_SIZE, fill: `url(#${side})` }),
  ]);
  return [
    tag('rect', { ...RESULT_PICTURE_SIZE, fill: COLOURS.page }),
    ...glows,
    tag('rect', { width: WIDTH, height: 5, fill: COLOURS.gold }),
  ];
}

/** A draft in any phase as an SVG document. */
export function drawResult(view: DraftView, studio: Studio): string {
  const panels = panelsOf(view);
  const sides = panels.filter(({ party }) => party !== 'none');
  return svgDocument(
    RESULT_PICTURE_SIZE,
    ...drawGround(),
    ...drawHeading(view, studio),
    ...panels.flatMap((panel) => drawPanel(panel, panel.party === 'none' ? [panel] : sides, studio)),
    ...drawFooting(view, studio),
  );
}
