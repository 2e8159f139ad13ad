import type { ReactNode } from 'react';
import { useRequest } from '@/components/tournament/use-request';
import type { Preview } from '@/lib/tournament/consequences';
import type { MatchCommand } from '@/lib/tournament/match-commands';

interface MatchRequest {
  busy: boolean;
  problem: ReactNode;
  run: (command: MatchCommand, then?: (reply: { preview?: Preview }) => void) => void;
}

export function useMatchRequest(matchId: string): MatchRequest {
  const { busy, problem, send } = useRequest();
  return { busy, problem, run: (command, then) => send((actions) => actions.inMatch(matchId, command), then) };
}
