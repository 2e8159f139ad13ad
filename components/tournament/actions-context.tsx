'use client';

import { createContext, type ReactNode, useContext } from 'react';
import type { Actions } from '@/lib/tournament/actions';

const ActionsContext = createContext<Actions | null>(null);

export function ActionsProvider({ actions, children }: { actions: Actions; children: ReactNode }): ReactNode {
  return <ActionsContext value={actions}>{children}</ActionsContext>;
}

export function useActions(): Actions {
  const actions = useContext(ActionsContext);
  if (!actions) throw new Error('This page lacks the layout that provides the actions of tournaments.');
  return actions;
}
