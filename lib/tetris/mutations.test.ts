import { expect, test } from 'vitest';
import { Disagreement, replaceOnce } from './testing/side-by-side';
import { ROUND, runTrial } from './testing/trials';

/** Each still compiles and runs, so only the comparison with the model can catch it. */
const MUTATIONS = [
  ['a biased shuffle', 'tetDraw() % choices', 'tetDraw() % tetBagSize'],
  ['a hard drop that scores a point a row', 'tetScoreDrop(2 * (row - tetRow));', 'tetScoreDrop(row - tetRow);'],
  ['a T-spin with two corners', 'corners < 3', 'corners < 2'],
  ['a fifth offset that leaves a mini a mini', '(tetLastKick == 4)', '(tetLastKick == 5)'],
  ['back-to-back that doubles', 'points * 3 / 2', 'points * 2'],
  ['a combo that never grows', 'tetClearsInARow++;', 'tetClearsInARow = 1;'],
  ['holding without limit', 'tetMayHold = false;', 'tetMayHold = true;'],
  ['a best score that follows the score down', 'tetScore > tetBest', 'tetScore != tetBest'],
  ['garbage holes above one another', '1 + tetDraw() % (tetColumns - 1)', 'tetDraw() % (tetColumns - 1)'],
  ['a sprint that wants a line more', 'tetLines >= tetGoalLines', 'tetLines > tetGoalLines'],
  ['an announcement that stays a tick longer', '= tetAnnouncementTicks;', '= tetAnnouncementTicks + 1;'],
  ['a ghost that does not drop', 'tetCover(tetLandingRow(),', 'tetCover(tetRow,'],
].map(([name, from, to]) => ({ name, from, to, display: 'standard' }));

MUTATIONS.push({
  name: 'classic soldiers who never turn',
  from: 'tetTurn * tetLooksPerTurn',
  to: '0',
  display: 'classic',
});

test.each(MUTATIONS)('the quick sample catches $name', ({ from, to, display }) => {
  expect(() => {
    for (let place = 0; place < ROUND; place++) runTrial(place, display, (script) => replaceOnce(script, from, to));
  }).toThrow(Disagreement);
});
