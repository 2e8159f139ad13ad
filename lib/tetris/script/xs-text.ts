import { codeOf } from '../signals';

export function constants(values: Record<string, number | boolean>): string {
  return Object.entries(values)
    .map(([name, value]) => `const ${typeof value === 'boolean' ? 'bool' : 'int'} ${name} = ${value};`)
    .join('\n');
}

/** `codes('tetKey', ['left'])` declares `tetKeyLeft` as 1. */
export function codes(prefix: string, names: readonly string[]): string {
  const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
  return constants(Object.fromEntries(names.map((name) => [prefix + capitalised(name), codeOf(names, name)])));
}

/** One call for each row of arguments, laid out for a function's body. */
export function calls(name: string, rows: number[][]): string {
  return rows.map((args) => `${name}(${args.join(', ')});`).join('\n  ');
}
