import sentences from '@/messages/en/faults.json' with { type: 'json' };
import { AppError, type ErrorCode } from './app-error';

type Sentences = typeof sentences;
export type FaultKey = { [Group in keyof Sentences]: `${Group}.${keyof Sentences[Group] & string}` }[keyof Sentences];

/** What is wrong with some input, in no language yet. A value may be a phrase that needs translating too. */
export interface Fault {
  key: FaultKey;
  values?: Record<string, string | number | Fault>;
}

/** `say` gives the sentence of a key, with these values in it. */
export function wordFault(
  { key, values = {} }: Fault,
  say: (key: FaultKey, values: Record<string, string>) => string,
): string {
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? wordFault(value, say) : String(value),
  ]);
  return say(key, Object.fromEntries(worded));
}

/** For the command line and the API. These sentences have plain placeholders only, so they need no ICU formatter. */
export function inEnglish(fault: Fault): string {
  return wordFault(fault, (key, values) => {
    const sentence = key.split('.').reduce<unknown>((group, name) => Reflect.get(group as object, name), sentences);
    return String(sentence).replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? '');
  });
}

/** An error with an English message, which a page can put in its reader's language. */
export function faultError(key: FaultKey, values?: Fault['values'], code: ErrorCode = 'bad-input'): AppError {
  return new AppError(code, inEnglish({ key, values }), { key, values });
}
