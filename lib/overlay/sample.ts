import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { MAPS } from '@/lib/catalog/maps';
import { viewAfter } from '@/lib/draft/replay';
import type { DraftView } from '@/lib/draft/view';
import { newTurn } from '@/lib/preset/new-turn';
import { DEFAULT_POOL_ID, type ChoiceAction, type Option, type Party } from '@/lib/preset/preset';
import type { Game } from '@/lib/tournament/series';
import type { Pair, Slot } from '@/lib/tournament/slot';
import type { Frame } from './frame';

type Step = [owner: Party, action: ChoiceAction, ...names: string[]];

const MAP_DRAFT: Step[] = [
  ['host', 'ban', 'Islands', 'Black Forest'],
  ['guest', 'ban', 'Fortress', 'Gold Rush'],
  ['host', 'pick', 'Arena', 'Acropolis'],
  ['guest', 'pick', 'Nomad', 'Hideout'],
  ['none', 'pick', 'Arabia'],
];

const CIVILISATION_DRAFT: Step[] = [
  ['none', 'ban', 'Goths', 'Koreans', 'Slavs', 'Incas'],
  ['host', 'ban', 'Chinese', 'Malians', 'Huns'],
  ['guest', 'ban', 'Mongols', 'Khmer', 'Vikings'],
  ['host', 'pick', 'Franks', 'Turks', 'Britons', 'Japanese', 'Aztecs', 'Magyars'],
  ['guest', 'pick', 'Byzantines', 'Spanish', 'Persians', 'Celts', 'Tatars', 'Italians'],
  ['host', 'snipe', 'Persians'],
  ['guest', 'snipe', 'Aztecs'],
];

const choice = (name: string): { id: string; name: string } => ({
  id: [...MAPS, ...CIVILISATIONS].find((option) => option.name === name)?.id ?? name,
  name,
});

function finished(steps: Step[], options: readonly Option[]): DraftView {
  const moves = steps.flatMap(([owner, action, ...names]) =>
    names.map((name) => ({ turn: newTurn(owner, action), option: choice(name).id })),
  );
  const pool = { id: DEFAULT_POOL_ID, name: '', kind: 'list' as const, options: [...options] };
  const preset = { name: '', pools: [pool], turns: moves.map(({ turn }) => turn), limits: [] };
  return viewAfter(
    preset,
    moves.map(({ option }, turn) => ({ turn, option })),
    'spectator',
  );
}

function game(map: string, a: string, b: string, winner: Slot): Game {
  return { map: choice(map), civs: { a: [choice(a)], b: [choice(b)] }, winner };
}

/** A made-up match, to set colours and place the source by before there is a real one. */
export function sampleFrame(title: string, names: Pair<string>): Frame {
  return {
    title,
    champion: null,
    marks: {},
    boards: [
      { kind: 'map', view: finished(MAP_DRAFT, MAPS), host: 'a' },
      { kind: 'civ', view: finished(CIVILISATION_DRAFT, CIVILISATIONS), host: 'a' },
    ],
    match: {
      id: '',
      round: { key: 'upper-0', section: 'upper', name: 'final', number: 2 },
      status: 'playing',
      bestOf: 5,
      playAll: false,
      firstMap: null,
      names,
      score: { a: 2, b: 1 },
      outcome: null,
      games: [
        game('Arabia', 'Franks', 'Tatars', 'a'),
        game('Nomad', 'Japanese', 'Spanish', 'b'),
        game('Arena', 'Turks', 'Byzantines', 'a'),
      ],
    },
  };
}
