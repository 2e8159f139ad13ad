import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { sideOf, type Role } from '@/lib/draft/room-address';
import { SIDES } from '@/lib/preset/preset';
import { readKey, useBrowserValue } from '../browser-keys';
import type { DraftClient, RoomState } from '../draft-client';
import { later } from '../later';
// Not fetched later like the rest: its script would wait behind the pictures of a large pool.
import { SeatOffer } from './seat-offer';

const InvitePanel = later(async () => (await import('./invite-panel')).InvitePanel);

interface DoorwayProps {
  room: RoomState;
  client: DraftClient;
  role: Role | undefined;
  accountName: string | undefined;
  /** For a stream: shows nothing that the link did not ask for, least of all a secret. */
  quiet: boolean;
}

/** The ways into the draft that are open to this visitor, and the invitations that they have yet to send. */
export function Doorway({ room: { view, problem }, client, role, accountName, quiet }: DoorwayProps): ReactNode {
  const t = useTranslations('draft.join');
  const { id, seats, seating, occasion } = view;
  const asked = sideOf(role);
  const watching = view.viewer === 'spectator';
  const undecided = watching && !role && !quiet;
  const held = useBrowserValue(() => SIDES.find((side) => seats[side].claims > 0 && readKey('seat', id, side)));
  const unsent = useBrowserValue(() =>
    SIDES.find((side) => seats[side].claims === 0 && readKey('invitation', id, side)),
  );
  const refereeKey = useBrowserValue(() => readKey('referee', id, 'referee'));
  // The question stays once it has been put, so that a visitor who is too slow learns why they are only watching.
  const [hadRoom] = useState(seating === 'open' && SIDES.some((side) => !seats[side].present));
  const waitsForRival = seating === 'open' && !watching && SIDES.some((side) => seats[side].claims === 0);

  const way = (text: string, href: string, link: string): ReactNode => (
    <Notice className="py-2!">
      {text}{' '}
      <a href={href} className="link">
        {link}
      </a>
    </Notice>
  );

  if (watching && (asked || (undecided && !held && hadRoom)))
    return <SeatOffer view={view} client={client} asked={asked} accountName={accountName} told={problem !== null} />;
  if (undecided && held) return way(t('yours', { side: held }), `/draft/${id}?as=${held}`, t('return'));
  if (!quiet && role !== 'spectator' && (unsent || waitsForRival)) return <InvitePanel view={view} />;
  if (undecided && refereeKey && !view.bot) return way(t('refereeKey'), `/draft/${id}?as=referee`, t('toDesk'));
  if (undecided && seating === 'managed' && occasion && view.phase === 'waiting')
    return way(t('managed'), occasion.href, t('toMatch'));
  return null;
}
