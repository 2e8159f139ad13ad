/** Settings, or a form's attempt at them, with each value under its dotted path, such as `keys.left`. */
export type FlatSettings = Record<string, string | number | boolean | null>;

export function flatten(settings: object, prefix = ''): FlatSettings {
  const entries = Object.entries(settings).flatMap(([name, value]) =>
    typeof value === 'object' && value ? Object.entries(flatten(value, `${prefix}${name}.`)) : [[prefix + name, value]],
  );
  return Object.fromEntries(entries);
}

export function nest(flat: FlatSettings): Record<string, unknown> {
  const root: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(flat)) {
    const names = path.split('.');
    const last = names.pop() ?? '';
    const parent = names.reduce((group, name) => (group[name] ??= {}) as Record<string, unknown>, root);
    parent[last] = value;
  }
  return root;
}
