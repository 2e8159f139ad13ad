import type { Expression, ExpressionOf, Operator } from './syntax';
import type { TokenReader } from './token-reader';
import { LARGEST_LITERAL, VALUE_TYPES } from './values';

const LOOSEST_FIRST: Operator[][] = [['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];

export function parseExpression(reader: TokenReader): Expression {
  return reader.nested(() => parseLevel(reader, 0));
}

export function parseCall(reader: TokenReader): ExpressionOf<'call'> {
  const { place } = reader;
  const name = reader.name();
  const args: Expression[] = [];
  reader.expect('(');
  if (!reader.take(')')) {
    do args.push(parseExpression(reader));
    while (reader.expect(',', ')') === ',');
  }
  return { kind: 'call', place, name, args };
}

function parseLevel(reader: TokenReader, level: number): Expression {
  const operators = LOOSEST_FIRST[level];
  if (!operators) return parseOperand(reader);
  const extend = (left: Expression, terms: number): Expression => {
    const { place } = reader;
    const operator = reader.take(...operators);
    if (!operator) return left;
    if (terms === 3 && (operator === '&&' || operator === '||')) {
      reader.trap(`four "${operator}" terms in a row give error 0308; bracket them in pairs`);
    }
    const right = parseLevel(reader, level + 1);
    return reader.nested(() => extend({ kind: 'binary', place, operator, left, right }, terms + 1));
  };
  return extend(parseLevel(reader, level + 1), 1);
}

function parseOperand(reader: TokenReader): Expression {
  const { kind, text, place } = reader.peek();
  if (kind === 'number' || text === '-') return { kind: 'literal', place, ...parseNumber(reader) };
  if (kind === 'string') return { kind: 'literal', place, type: 'string', value: unquote(reader.next().text) };
  if (reader.take('true', 'false')) return { kind: 'literal', place, type: 'bool', value: text === 'true' };
  if (/^[vV]ector$/.test(text) && reader.takeType()) return parseVector(reader);
  if (reader.take('(')) {
    if (reader.peek(1).text === ')' && reader.take(...VALUE_TYPES)) reader.fail('casts give 0 or do nothing in XS');
    const inner = parseExpression(reader);
    reader.expect(')');
    return { kind: 'brackets', place, inner };
  }
  if (kind !== 'word') reader.unexpected('a value');
  return reader.peek(1).text === '(' ? parseCall(reader) : { kind: 'name', place, name: reader.name() };
}

function parseNumber(reader: TokenReader): { type: 'int' | 'float'; value: number } {
  const { offset } = reader.peek();
  const sign = reader.take('-') ? -1 : 1;
  const digits = reader.peek();
  if (sign < 0 && (digits.kind !== 'number' || digits.offset !== offset + 1)) {
    reader.fail('XS has no unary minus, except directly before a number');
  }
  if (digits.kind !== 'number') reader.fail('"vector(...)" takes only numbers; use xsVectorSet');
  const size = Number(digits.text);
  const isFloat = digits.text.includes('.');
  if (!isFloat && size > LARGEST_LITERAL) reader.fail(`an integer above ${LARGEST_LITERAL} does not parse`);
  reader.next();
  return isFloat ? { type: 'float', value: Math.fround(sign * size) } : { type: 'int', value: (sign * size) | 0 };
}

function parseVector(reader: TokenReader): Expression {
  const { place } = reader;
  const after = (symbol: string): number => {
    reader.expect(symbol);
    return Math.fround(parseNumber(reader).value);
  };
  const value = { x: after('('), y: after(','), z: after(',') };
  reader.expect(')');
  return { kind: 'literal', place, type: 'vector', value };
}

function unquote(literal: string): string {
  return literal.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
}
