import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import type { Board, Hand, Owner } from '@/lib/overlay/boards';
import type { Look } from '@/lib/overlay/look';
import type { Pair, Slot } from '@/lib/tournament/slot';
import { Fit } from './fit';
import { Tiles } from './tile';

const PLACES = ['left', 'centre', 'right'] as const;
type Place = (typeof PLACES)[number];

/** In pixels: the room for one row of all three hands' cards, the gap after each, and their widths. */
const ROW = 1756;
const GAP = 8;
const CARDS = { full: { widest: 176, narrowest: 104 }, bottom: { widest: 104, narrowest: 58 } };

/** More cards than this take two columns at the side. */
const LONG_COLUMN = 6;

interface BoardsProps {
  boards: Board[];
  look: Look;
  names: Pair<string>;
  order: [left: Slot, right: Slot];
}

export function Boards({ boards, look: { layout, bans }, names, order: [left, right] }: BoardsProps): ReactNode {
  const t = useTranslations('overlay');
  const owners: Record<Place, Owner> = { left, centre: 'none', right };
  const shown = ({ hands }: Board, place: Place): Hand => ({
    picks: hands[owners[place]].picks,
    bans: bans ? hands[owners[place]].bans : [],
  });
  const has = (board: Board, place: Place): boolean => Object.values(shown(board, place)).flat().length > 0;

  function list(board: Board, place: Place, form: keyof Hand): ReactNode {
    const owner = owners[place];
    const shared = form === 'picks' ? 'list.sharedPicks' : 'list.sharedBans';
    const label = owner === 'none' ? t(shared) : t(`list.${form}`, { name: names[owner] });
    return <Tiles key={place} tiles={shown(board, place)[form]} {...{ form, place, label, left }} />;
  }
  const sharedBans = (board: Board): ReactNode =>
    shown(board, 'centre').bans.length > 0 && (
      <div className="tc-shared">
        <span aria-hidden>{t('list.sharedBans')}</span>
        {list(board, 'centre', 'bans')}
      </div>
    );
  const panel = (board: Board, card: number | null, children: ReactNode): ReactNode => (
    <section key={board.kind} className="tc-board" data-kind={board.kind} style={card ? cardStyle(card) : undefined}>
      {board.kind && <h2>{t(`kind.${board.kind}`)}</h2>}
      {children}
    </section>
  );

  if (layout === 'score') return null;
  if (layout === 'sides') {
    return PLACES.map((place) => (
      <Fit key={place} className={`tc-column tc-column-${place}`}>
        {boards
          .filter((board) => has(board, place))
          .map((board) =>
            panel(
              board,
              null,
              <div data-long={Math.max(...[left, right].map((slot) => board.hands[slot].picks.length)) > LONG_COLUMN}>
                {list(board, place, 'picks')}
                {place === 'centre' ? sharedBans(board) : list(board, place, 'bans')}
              </div>,
            ),
          )}
      </Fit>
    ));
  }
  return boards
    .filter((board) => PLACES.some((place) => has(board, place)))
    .map((board) =>
      panel(
        board,
        cardWidth(board, CARDS[layout]),
        <>
          <div className="tc-row">
            {PLACES.map((place) => (
              <div key={place} className="tc-hand" data-place={place}>
                {list(board, place, 'picks')}
                {place !== 'centre' && list(board, place, 'bans')}
              </div>
            ))}
          </div>
          {sharedBans(board)}
        </>,
      ),
    );
}

function cardStyle(width: number): CSSProperties {
  return { '--card': `${width}px` } as CSSProperties;
}

/** The widest cards with which the picks fill the fewest rows. */
function cardWidth({ hands }: Board, { widest, narrowest }: (typeof CARDS)['full']): number {
  const most = Math.max(hands.a.picks.length, hands.b.picks.length);
  for (let rows = 1; ; rows++) {
    const across = 2 * Math.ceil(most / rows) + Math.ceil(hands.none.picks.length / rows);
    const width = Math.floor(ROW / across) - GAP;
    if (width >= narrowest) return Math.min(width, rows > 1 ? narrowest * 1.25 : widest);
  }
}
