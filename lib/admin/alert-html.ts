import { micromark } from 'micromark';

/** By default micromark escapes HTML and drops any address that could run a script. */
export function alertHtml(markdown: string): string {
  return micromark(markdown);
}
