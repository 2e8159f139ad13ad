/** The id in a code or link as somebody pasted it, or null. */
export function presetCode(text: string): string | null {
  return (/\/preset\/(\w+)/.exec(text) ?? /^\s*(\w+)\s*$/.exec(text))?.[1] ?? null;
}
