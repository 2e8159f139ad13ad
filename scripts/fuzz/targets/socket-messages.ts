import type { Side } from '@/lib/preset/preset';

export type Message = [event: string, payload: unknown];

/** Valid messages of our own protocol. The first takes the seat, the second is `ready`. */
export function ownMessages(side: Side, option: string, turn: number): Message[] {
  return [
    ['claim', { side, name: 'Red', seatToken: side.repeat(8) }],
    ['ready', {}],
    ['choose', { turn, option, action: 'pick' }],
    ['choose', { turn, option }],
    ['rename', { name: 'Blue' }],
    ['invite', {}],
    ['sync', {}],
    ['referee', { type: 'pause' }],
    ['referee', { type: 'resume' }],
    ['referee', { type: 'add-time', seconds: 30 }],
    ['referee', { type: 'undo', keep: 0, of: turn, confirmed: true }],
    ['referee', { type: 'enter', turn, option }],
    ['referee', { type: 'reissue', side }],
    ['referee', { type: 'abort', reason: 'Rain' }],
  ];
}

/** The same for Captains Mode's. */
export function oldMessages(side: Side, chosenOptionId: string): Message[] {
  const role = side.toUpperCase();
  return [
    ['set_role', { role, name: 'Red', seatToken: side.repeat(8) }],
    ['ready', {}],
    ['set_name', { name: 'Blue' }],
    ['act', { player: role, executingPlayer: role, actionType: 'pick', chosenOptionId }],
    ['act', { player: role, executingPlayer: role, actionType: 'ban', chosenOptionId }],
    ['spectate_drafts', {}],
  ];
}
