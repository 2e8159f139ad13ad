import { getSystemErrorMap, stripVTControlCharacters } from 'node:util';

const HIDDEN = '[hidden]';
const MAX_LENGTH = 2000;

/** Such as ECONNREFUSED, which would pass for a token. */
const SYSTEM_ERRORS = new Set([...getSystemErrorMap().values()].map(([name]) => name));

const PATTERNS: [RegExp, string][] = [
  // Prisma goes on to quote the call's arguments.
  [/(Invalid `[^`]*` invocation)[^]*/, '$1'],
  // So does JSON.parse its input.
  [/Unexpected token [^]* is not valid JSON/, 'Not valid JSON'],
  [/:\/\/[^\s/]*@/g, `://${HIDDEN}@`],
  [/[?#][\w%.-]+=\S*/g, `?${HIDDEN}`],
  [/\/(draft|drafts|spectate|overlay|preset|presets|match|matches|tournament|tournaments)\/[\w%/-]+/g, `/$1/${HIDDEN}`],
  [/\b(draft|match|tournament) [\w-]+:/g, `$1 ${HIDDEN}:`],
];

/** Tokens, hashes, cookies and private ids. A word of English or a name in code has no such mix of cases or digits. */
const TOKEN = /(?<![\w-])(?![A-Z]?[a-z]{2,}(?:[A-Z-][a-z]{2,})*(?![\w-])|[A-Z]+(?:_[A-Z]+)+(?![\w-]))[\w-]{12,}/g;

export interface LoggedError {
  type: string;
  message: string;
  code?: string;
  /** Next shows this number to the browser in place of the message. */
  digest?: string;
  stack: string[];
  cause?: LoggedError;
}

export function redact(text: string, secrets: string[]): string {
  const plain = secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), stripVTControlCharacters(text));
  const masked = PATTERNS.reduce((rest, [pattern, by]) => rest.replace(pattern, by), plain.slice(0, MAX_LENGTH));
  return masked.replace(TOKEN, (word) => (SYSTEM_ERRORS.has(word) ? word : HIDDEN));
}

/** Only these fields: libraries hang requests, rows and connection settings on their errors. */
export function describeError(error: Error, secrets: string[], depth = 0): LoggedError {
  const { name, message, stack = '', cause, code, digest } = error as Error & { code?: unknown; digest?: unknown };
  return {
    type: name,
    message: redact(String(message), secrets),
    code: typeof code === 'string' ? redact(code, secrets) : undefined,
    digest: typeof digest === 'string' ? redact(digest, secrets) : undefined,
    stack: stack.replace(message, '').match(/(?<=^ +at ).*/gm) ?? [],
    cause: cause instanceof Error && depth < 3 ? describeError(cause, secrets, depth + 1) : undefined,
  };
}
