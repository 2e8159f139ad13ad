import { parseCall, parseExpression } from './parse-expression';
import type { Case, Declaration, Definition, Expression, FunctionDefinition, Statement } from './syntax';
import type { TokenReader } from './token-reader';
import { ZERO, type Type, type ValueType } from './values';

const MAX_PARAMETERS = 12;

export function parseDefinitions(reader: TokenReader): Definition[] {
  const definitions: Definition[] = [];
  while (reader.peek().kind !== 'end') {
    reader.refuseUnmodelled();
    const modifiers = parseModifiers(reader);
    const type = reader.take('void') ?? reader.takeType() ?? reader.unexpected('a variable or a function');
    if (type === 'void' || reader.peek(1).text === '(') {
      definitions.push(parseFunction(reader, type, modifiers.includes('mutable')));
    } else {
      definitions.push(parseDeclaration(reader, type, modifiers));
      reader.expect(';');
    }
  }
  return definitions;
}

function parseModifiers(reader: TokenReader): string[] {
  const modifiers: string[] = [];
  for (let word; (word = reader.take('const', 'extern', 'static', 'mutable'));) modifiers.push(word);
  return modifiers;
}

function parseDeclaration(reader: TokenReader, type: ValueType, modifiers: string[]): Declaration {
  const { place } = reader;
  const name = reader.name();
  const declaration = { kind: 'declare', place, modifiers, type, name } as const;
  if (reader.take('=')) return { ...declaration, value: parseExpression(reader) };
  reader.trap(`"${name}" needs a starting value`);
  return { ...declaration, value: { kind: 'literal', place, type, value: ZERO[type] } };
}

function parseFunction(reader: TokenReader, returns: Type, mutable: boolean): FunctionDefinition {
  const { place } = reader;
  const name = reader.name();
  const parameters: Declaration[] = [];
  reader.expect('(');
  while (!reader.take(')')) {
    if (parameters.length > 0) reader.expect(',');
    if (reader.peek().text === ')') {
      reader.trap('a parameter list ends in a comma');
      continue;
    }
    if (reader.peek().text === 'const') reader.fail('a parameter cannot be const');
    if (parameters.length === MAX_PARAMETERS) reader.fail(`a function takes at most ${MAX_PARAMETERS} parameters`);
    parameters.push(parseDeclaration(reader, reader.takeType() ?? reader.unexpected('a type'), []));
  }
  return { kind: 'function', place, mutable, returns, name, parameters, body: parseBlock(reader) };
}

function parseBlock(reader: TokenReader): Statement[] {
  const statements: Statement[] = [];
  reader.expect('{');
  while (!reader.take('}')) statements.push(parseStatement(reader));
  return statements;
}

function parseBody(reader: TokenReader): Statement[] {
  return reader.nested(() => (reader.peek().text === '{' ? parseBlock(reader) : [parseStatement(reader)]));
}

function parseBracketed(reader: TokenReader): Expression {
  reader.expect('(');
  const expression = parseExpression(reader);
  reader.expect(')');
  return expression;
}

function parseStatement(reader: TokenReader): Statement {
  const { place } = reader;
  switch (reader.take('if', 'while', 'for', 'switch')) {
    case 'if': {
      const condition = parseBracketed(reader);
      const body = parseBody(reader);
      return { kind: 'if', place, condition, body, otherwise: reader.take('else') ? parseBody(reader) : [] };
    }
    case 'while':
      return { kind: 'while', place, condition: parseBracketed(reader), body: parseBody(reader) };
    case 'for':
      return parseFor(reader, place);
    case 'switch':
      return parseSwitch(reader, place);
    default: {
      const statement = parseSimpleStatement(reader, place);
      reader.expect(';');
      return statement;
    }
  }
}

function parseSimpleStatement(reader: TokenReader, place: string): Statement {
  reader.refuseUnmodelled();
  const { kind, text } = reader.peek();
  if (text === '{') reader.fail('a bare block does not parse');
  if (text === '++' || text === '--') reader.fail(`XS has no prefix "${text}"`);
  if (kind !== 'word') reader.unexpected('a statement');

  const jump = reader.take('break', 'continue');
  if (jump) return { kind: jump, place };
  if (reader.take('return')) {
    const value = reader.peek().text === ';' ? undefined : parseExpression(reader);
    if (value && value.kind !== 'brackets') reader.trap('a returned value needs parentheses round all of it');
    return { kind: 'return', place, value };
  }

  const modifiers = parseModifiers(reader);
  const type = reader.takeType();
  if (type) return parseDeclaration(reader, type, modifiers);
  if (modifiers.length > 0) reader.unexpected('a type');
  if (reader.peek(1).text === '(') return parseCall(reader);

  const name = reader.name();
  const symbol = reader.expect('=', '++', '--');
  if (symbol === '=') return { kind: 'assign', place, name, value: parseExpression(reader) };
  const left: Expression = { kind: 'name', place, name };
  const right: Expression = { kind: 'literal', place, type: 'int', value: symbol === '++' ? 1 : -1 };
  return { kind: 'assign', place, name, value: { kind: 'binary', place, operator: '+', left, right } };
}

function parseFor(reader: TokenReader, place: string): Statement {
  reader.expect('(');
  const name = reader.name();
  reader.expect('=');
  const start = parseExpression(reader);
  reader.expect(';');
  const operator = reader.expect('<', '<=', '>', '>=');
  const bound = parseExpression(reader);
  reader.expect(')');
  return { kind: 'for', place, name, start, operator, bound, body: parseBody(reader) };
}

function parseSwitch(reader: TokenReader, place: string): Statement {
  const subject = parseBracketed(reader);
  const cases: Case[] = [];
  let otherwise: Statement[] | undefined;
  reader.expect('{');
  for (let word; (word = reader.expect('case', 'default', '}')) !== '}';) {
    if (word === 'default' && otherwise) reader.fail('this switch already has a default');
    const label = word === 'case' ? parseExpression(reader) : undefined;
    reader.expect(':');
    if (label) cases.push({ label, body: parseBody(reader) });
    else otherwise = parseBody(reader);
  }
  return { kind: 'switch', place, subject, cases, otherwise: otherwise ?? [] };
}
