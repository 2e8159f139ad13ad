import formatCompiled from 'use-intl/format-message/format-only';

type Format = typeof formatCompiled;

/** The compiled form of a message that has nothing but text and `{name}` placeholders. */
export function splitPlain(message: string): (string | [string])[] {
  return message
    .split(/\{(\w+)\}/)
    .flatMap((part, index): (string | [string])[] => (index % 2 ? [[part]] : part ? [part] : []));
}

/** A formatter for next-intl that takes a compiled message as it is, and has `read` compile any other. */
export function formatterWith(
  read: (message: string) => unknown,
): (...given: Parameters<Format>) => ReturnType<Format> {
  return (key, message, ...rest) =>
    formatCompiled(key, (typeof message === 'string' ? read(message) : message) as typeof message, ...rest);
}

/** A build puts this in the place of next-intl's own in the browser, whose ICU parser is 9 kB on every page. */
export default formatterWith((message) => (message.includes('{') ? splitPlain(message) : message));
