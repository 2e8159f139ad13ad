import { GAIA } from '@/lib/scenario/scenario';
import { type Condition, ConditionType } from '@/lib/scenario/trigger-parts';
import { gameText } from '../game-text';
import type { TetrisSettings } from '../settings';
import { CLEARS, codeOf, type Cue, NEWS } from '../signals';
import { gate, type Plan, variableIs } from './wiring';

const NEVER: Condition = { type: ConditionType.playerDefeated, player: GAIA, inverted: 0 };

/** The panel lists the highest first. */
const TOP_ORDER = 100;

export type Panel = {
  objectives: Plan[];
  /** The triggers that keep the announcement up to date. */
  announcer: Plan[];
  /** What each cue shows and hides. */
  changes: Partial<Record<Cue, Plan>>;
};

export function buildPanel(settings: TetrisSettings): Panel {
  const text = gameText(settings);
  const objectives: Plan[] = [];
  // An objective is ticked off when its trigger fires, so it waits for something that never happens.
  const add = (name: string, words: string, enabled: boolean): Plan => {
    const objective = { panelText: words, dialogText: words, order: TOP_ORDER - objectives.length };
    const plan = { name, enabled, objective, conditions: [NEVER] };
    objectives.push(plan);
    return plan;
  };
  const announce = (name: string, words: string, condition: Condition): Plan & { activates: Plan[] } => ({
    name: `Announce: ${name}`,
    conditions: [condition],
    activates: [add(`Announcement: ${name}`, words, false)],
  });

  add('Title', text.title, true);
  add('Figures', text.figures, true);
  const lines = [
    announce('back-to-back', text.backToBack, variableIs('BackToBack', 1)),
    ...CLEARS.map((clear) => announce(clear, text.clears[clear], variableIs('Clear', codeOf(CLEARS, clear)))),
    announce('combo', text.combo, variableIs('Combo', 1, 'atLeast')),
    announce('perfect clear', text.perfect, variableIs('Perfect', 1)),
  ];
  const gameOver = add('Game over', text.gameOver, false);
  const finished = add('Finished', text.finished, false);
  const welcome = add('Welcome', text.welcome, true);

  return {
    objectives,
    announcer: [
      {
        name: 'End the announcement',
        looping: true,
        conditions: [variableIs('News', 0, 'greater')],
        deactivates: lines.flatMap((line) => line.activates),
      },
      ...gate(
        { name: 'Announce', looping: true, conditions: [variableIs('News', codeOf(NEWS, 'made'))] },
        lines.map((line) => [line]),
      ),
    ],
    changes: {
      start: { deactivates: [welcome, gameOver, finished] },
      gameOver: { activates: [gameOver] },
      finished: { activates: [finished] },
    },
  };
}
