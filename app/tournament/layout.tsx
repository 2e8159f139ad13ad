import type { ReactNode } from 'react';
import { ActionsProvider } from '@/components/tournament/actions-context';
import { createMatch, createTournament, enterDraft, findPresets, inMatch, inTournament, readLink } from './actions';

export default function WithActions({ children }: { children: ReactNode }): ReactNode {
  const actions = { createMatch, createTournament, enterDraft, findPresets, inMatch, inTournament, readLink };
  return <ActionsProvider actions={actions}>{children}</ActionsProvider>;
}
