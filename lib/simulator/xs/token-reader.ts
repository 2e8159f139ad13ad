import { errorAt } from '../refusal';
import type { Machine } from './machine';
import type { Token } from './tokens';
import { VALUE_TYPES, type ValueType } from './values';

const MAX_NESTING = 200;

const RESERVED = new Set([
  ...VALUE_TYPES,
  ...`void true false const extern static mutable include if else while for switch case default break continue return
    rule active inactive group priority minInterval maxInterval highFrequency runImmediately then goto label dbg
    breakpoint class export infiniteLoopLimit infiniteRecursionLimit`.split(/\s+/),
]);

const NOT_MODELLED: [string[], string][] = [
  [['rule'], 'rules are not modelled, as their order among triggers is not documented'],
  [['include'], '"include" is not modelled; give the script as one file'],
  [['goto', 'label'], '"goto" is not modelled; a missing label crashes the game'],
  [['infiniteLoopLimit'], '"infiniteLoopLimit" is not modelled; the game runs one pass too many'],
  [['infiniteRecursionLimit'], '"infiniteRecursionLimit" is not modelled; reaching it silently stops all XS'],
];

export class TokenReader {
  private index = 0;
  private nesting = 0;

  constructor(
    private readonly tokens: Token[],
    readonly machine: Machine,
  ) {}

  get place(): string {
    return this.peek().place;
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.index + ahead, this.tokens.length - 1)] as Token;
  }

  next(): Token {
    const token = this.peek();
    this.index++;
    return token;
  }

  /** Takes the next token if it is one of these. */
  take<Text extends string>(...texts: readonly Text[]): Text | undefined {
    const found = texts.find((text) => text === this.peek().text);
    if (found) this.index++;
    return found;
  }

  expect<Text extends string>(...texts: readonly Text[]): Text {
    return this.take(...texts) ?? this.unexpected(texts.map((text) => `"${text}"`).join(' or '));
  }

  takeType(): ValueType | undefined {
    if (!this.take('Vector')) return this.take(...VALUE_TYPES);
    this.trap('the type is spelt "vector"');
    return 'vector';
  }

  name(): string {
    const { kind, text } = this.peek();
    if (kind !== 'word') this.unexpected('a name');
    if (RESERVED.has(text)) this.fail(`"${text}" is a reserved word`);
    return this.next().text;
  }

  /** Keeps a hostile script from overflowing our own stack. */
  nested<Result>(read: () => Result): Result {
    if (++this.nesting > MAX_NESTING) this.fail(`the code is nested more than ${MAX_NESTING} deep`);
    const result = read();
    this.nesting--;
    return result;
  }

  refuseUnmodelled(): void {
    const found = NOT_MODELLED.find(([words]) => words.includes(this.peek().text));
    if (found) this.fail(found[1]);
  }

  trap(cause: string): void {
    this.machine.trap(cause, this.place);
  }

  fail(cause: string): never {
    throw errorAt(this.place, cause);
  }

  unexpected(wanted: string): never {
    const { kind, text } = this.peek();
    this.fail(`expected ${wanted} but found ${kind === 'end' ? 'the end' : `"${text}"`}`);
  }
}
