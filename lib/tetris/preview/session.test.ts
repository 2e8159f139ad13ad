import { describe, expect, test } from 'vitest';
import { buildTetrisScenario } from '../build-tetris-scenario';
import type { Action } from '../layout';
import { parseSettings } from '../settings';
import { STARTING_POINTS } from '../starting-points';
import type { Figure } from './scene';
import { PreviewSession } from './session';

/** Seed 15 deals an I and then an O. */
function started(settings: object) {
  const session = new PreviewSession(parseSettings({ seed: 15, previews: 0, ...settings }));
  session.start(1);
  return session;
}

function press(session: PreviewSession, action: Action) {
  session.press(action);
  return session.tick();
}

const ofKind = (figures: Figure[], kind: string) => figures.filter((figure) => figure.kind === kind);
const places = (figures: Figure[]) =>
  figures.map(({ row, column }) => `${Math.abs(Math.round(row))},${Math.abs(Math.round(column))}`).sort();

describe.each(['standard', 'classic'])('the %s display', (display) => {
  test('shows the piece in its owner’s colour, its ghost and the garbage, and nothing else', () => {
    const pieces = { I: { colour: 'grey', soldier: 'champion' } };
    const { figures } = press(started({ display, pieces, mode: 'dig', garbageRows: 2 }), 'left');
    expect(places(ofKind(figures, 'soldier'))).toEqual(['1,2', '1,3', '1,4', '1,5']);
    expect(ofKind(figures, 'soldier')[0]).toMatchObject({ type: 567, colour: 'grey', facing: 'front' });
    expect(places(ofKind(figures, 'ghost'))).toEqual(['17,2', '17,3', '17,4', '17,5']);
    expect(ofKind(figures, 'garbage').map(({ colour }) => colour)).toEqual(Array(18).fill('cyan'));
    expect(figures).toHaveLength(26);
  });

  test.each([
    ['explode', 'deaths', 'blast'],
    ['fall', 'deaths', 'soldier'],
    ['burn', 'figures', 'flame'],
  ] as const)('shows a row %s', (rowClear, list, kind) => {
    const session = started({ display, rowClear, boardWidth: 4 });
    expect(press(session, 'hardDrop').objectives).toContain('Perfect clear');
    expect(ofKind(session.tick()[list], kind)).toHaveLength(4);
  });
});

test('classic soldiers turn with their piece', () => {
  const session = started({ display: 'classic' });
  const facings = [1, 2, 3, 4].map(() => ofKind(press(session, 'clockwise').figures, 'soldier')[0].facing);
  expect(facings).toEqual(['left', 'back', 'right', 'front']);
});

test.each([
  ...Object.values(STARTING_POINTS),
  { boardWidth: 4, boardHeight: 8, previews: 5 },
  { boardWidth: 16, boardHeight: 24, hold: false },
])('the still for %j is of the real file, with every soldier in view', (input) => {
  const settings = parseSettings(input);
  const session = new PreviewSession(settings);
  expect(Buffer.from(session.bytes).equals(buildTetrisScenario(settings))).toBe(true);
  const { view } = session.scene;
  const { figures } = session.demonstrate();
  expect(figures.length).toBeGreaterThanOrEqual(8 + 4 * settings.previews);
  for (const { row, column } of figures) {
    expect(Math.min(row - view.row, column - view.column)).toBeGreaterThan(0);
    expect(Math.min(view.row + view.rows - row, view.column + view.columns - column)).toBeGreaterThan(1);
  }
});
