import compile from '@eloqnt/icu-minify/compile';
import { formatterWith, splitPlain } from './format-message';

type Tree = Record<string, unknown>;

const compiled = new WeakMap<Tree, Tree>();

/**
 * Readies messages for the browser, which has no ICU parser. Plain ones stay strings, so they can still be read
 * through `useMessages`.
 */
export function compileMessages(tree: Tree): Tree {
  let result = compiled.get(tree);
  if (!result) {
    const entries = Object.entries(tree).map(([key, value]) => [
      key,
      typeof value === 'string' ? compileUnlessPlain(value) : compileMessages(value as Tree),
    ]);
    result = Object.fromEntries(entries) as Tree;
    compiled.set(tree, result);
  }
  return result;
}

function compileUnlessPlain(message: string): unknown {
  try {
    // Through JSON, because React will not send the compiler's objects, which have no prototype.
    const parts = JSON.stringify([compile(message)].flat());
    return parts === JSON.stringify(splitPlain(message)) ? message : JSON.parse(parts);
  } catch {
    // Text that is not ICU is only ever read raw, and must not take its page down.
    return message;
  }
}

const parsed = new Map<string, unknown>();

/** A build's formatter on the server, which meets both sources and what was compiled for the browser. */
export default formatterWith((message) => {
  if (!parsed.has(message)) parsed.set(message, compile(message));
  return parsed.get(message);
});
