/** What the game would have had to do. */
export interface Work {
  /** Enabled triggers visited, whether or not they fired. */
  triggers: number;
  conditions: number;
  effects: number;
  /** Elements of XS arrays read or written. */
  arrayAccesses: number;
  /** Units created, replaced, moved, killed or removed. */
  unitChanges: number;
}

export function noWork(): Work {
  return { triggers: 0, conditions: 0, effects: 0, arrayAccesses: 0, unitChanges: 0 };
}
