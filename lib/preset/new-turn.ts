import { DEFAULT_CATEGORY, DEFAULT_POOL_ID, type Action, type ChoiceAction, type Party, type Turn } from './preset';

/** An open, global turn that its owner carries out, with any settings replaced. */
export function newTurn(owner: Party, action: Action, settings: Partial<Turn> = {}): Turn {
  return {
    owner,
    executor: owner,
    action,
    exclusivity: 'global',
    hidden: false,
    parallel: false,
    categories: [DEFAULT_CATEGORY],
    poolId: DEFAULT_POOL_ID,
    ...settings,
  };
}

/** A turn for each letter of `order`: A is the host, and B the guest. */
export function inOrder(action: ChoiceAction, order: string, settings: Partial<Turn> = {}): Turn[] {
  return [...order].map((letter) => newTurn(letter === 'A' ? 'host' : 'guest', action, settings));
}

/** Both captains choose at once, and neither sees the other's choice. */
export function blindPair(action: Action, settings: Partial<Turn> = {}): Turn[] {
  return [
    newTurn('host', action, { ...settings, hidden: true, parallel: true }),
    newTurn('guest', action, { ...settings, hidden: true }),
  ];
}
