import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { MAPS } from '@/lib/catalog/maps';
import type { Choice, DraftKind, Rules } from './rules';
import type { Game, Series } from './series';
import { pairOf, type Pair } from './slot';

export interface Menu {
  /** An option is listed once for each copy that is left. */
  choices: Choice[];
  /** Drawn from a draft: it must be named, and each copy is played once. */
  drafted: boolean;
}

/** What the form for a game offers. */
export interface Offer {
  map: Menu;
  civs: Pair<Menu>;
}

const bare = ({ id, name }: Choice): Choice => ({ id, name });
const CATALOGUE: Record<DraftKind, Choice[]> = { map: MAPS.map(bare), civ: CIVILISATIONS.map(bare) };

type Drafted = Pick<Series, 'drafts'> & { games: Game[] };

/** What the drafts left for the next game and is still unused. Without a draft, or once it has run dry, anything goes. */
export function offerOf({ drafts, games }: Drafted, rules: Rules): Offer {
  const [maps, civs] = [drafts.map?.left, drafts.civ?.left];
  const opensOnFixedMap = rules.firstMap !== null && games[0]?.map?.id === rules.firstMap.id;
  const playedMaps = games.slice(opensOnFixedMap ? 1 : 0).flatMap((game) => game.map ?? []);
  const mapPool = maps ? [...maps.kept.a, ...maps.kept.b, ...maps.shared, ...maps.spare.a] : [];
  return {
    map:
      rules.firstMap && games.length === 0
        ? { choices: [rules.firstMap], drafted: true }
        : menu('map', without(mapPool, playedMaps), 1),
    civs: pairOf((slot) => {
      const pool = civs ? [...civs.kept[slot], ...civs.shared, ...civs.spare[slot]] : [];
      const played = games.flatMap((game) => game.civs[slot]);
      return menu('civ', without(pool, played), rules.teamSize);
    }),
  };
}

/** Staff record what was really played, even if that broke the draft. */
export function staffOfferOf({ drafts, games }: Drafted): Offer {
  const anything = (kind: DraftKind, played: Choice[]): Menu => {
    const left = drafts[kind]?.left;
    const drafted = left ? [...left.kept.a, ...left.kept.b, ...left.shared, ...left.spare.a, ...left.spare.b] : [];
    return { choices: distinct([...drafted, ...played, ...CATALOGUE[kind]]), drafted: false };
  };
  const playedMaps = games.flatMap((game) => game.map ?? []);
  const playedCivs = games.flatMap(({ civs }) => [...civs.a, ...civs.b]);
  return { map: anything('map', playedMaps), civs: pairOf(() => anything('civ', playedCivs)) };
}

export function catalogueMap(id: string | null): Choice | null {
  return CATALOGUE.map.find((map) => map.id === id) ?? null;
}

export function distinct(choices: Choice[]): Choice[] {
  return [...new Map(choices.map((choice) => [choice.id, choice])).values()];
}

/** Takes one copy away for each that was used. */
export function without(pool: Choice[], used: Pick<Choice, 'id'>[]): Choice[] {
  return used.reduce<Choice[]>((left, { id }) => {
    const copy = left.findIndex((choice) => choice.id === id);
    return left.filter((_, index) => index !== copy);
  }, pool);
}

function menu(kind: DraftKind, left: Choice[], needed: number): Menu {
  return left.length >= needed ? { choices: left, drafted: true } : { choices: CATALOGUE[kind], drafted: false };
}
