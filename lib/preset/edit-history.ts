const MAX_STEPS = 200;

export interface History<State> {
  past: State[];
  present: State;
  future: State[];
  /** The field that the last step typed into. */
  field?: string;
}

export function startHistory<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

/** Changes in a row to the same `field` are one step, so that a name is not undone letter by letter. */
export function record<State>(history: History<State>, next: State, field?: string): History<State> {
  const { past, present } = history;
  if (JSON.stringify(next) === JSON.stringify(present)) return history;
  const merged = field !== undefined && field === history.field;
  return { past: merged ? past : [...past, present].slice(-MAX_STEPS), present: next, future: [], field };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
}

export function redo<State>(history: History<State>): History<State> {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}
