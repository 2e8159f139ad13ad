import { errorAt } from '../refusal';
import type { Machine } from './machine';
import type { Compiled } from './scope';
import type { Arithmetic, Comparison } from './syntax';
import { isNumeric, type Value, type ValueType, type Vector } from './values';

type Run<Result> = () => Result;

/** The game converts nothing in calls and returns, so strict code must have the right type everywhere. */
export function convert(code: Compiled, type: ValueType, what: string, place: string, machine: Machine): Run<Value> {
  if (code.type === type) return code.run as Run<Value>;
  const cause = `${what} must be ${type}, not ${code.type}`;
  if (!isNumeric(type) || !isNumeric(code.type)) throw errorAt(place, cause);
  machine.trap(`${cause}; XS does not reliably convert`, place);
  const run = code.run as Run<number>;
  return type === 'int' ? () => run() | 0 : () => Math.fround(run());
}

export function arithmetic(
  operator: Arithmetic,
  left: Compiled,
  right: Compiled,
  place: string,
  machine: Machine,
): Run<Value> {
  if (operator === '+' && left.type === 'string' && right.type !== 'void') {
    return concatenate(left.run as Run<string>, right, place);
  }
  checkNumbers(operator, left, right, place, machine);
  const [a, b] = [left.run as Run<number>, right.run as Run<number>];
  if (left.type === 'int' && right.type === 'int') return intArithmetic(operator, a, b, place, machine);
  if (operator === '%') machine.trap('"%" on floats loses the fraction', place);
  const calculate = FLOAT_ARITHMETIC[operator];
  const run = (): number => {
    const result = Math.fround(calculate(Math.fround(a()), Math.fround(b())));
    if (!Number.isFinite(result)) throw errorAt(place, 'division by zero or float overflow is not documented');
    return result;
  };
  return left.type === 'int' ? () => run() | 0 : run;
}

export function comparison(
  operator: Comparison,
  left: Compiled,
  right: Compiled,
  place: string,
  machine: Machine,
): Run<boolean> {
  const equality = operator === '==' || operator === '!=';
  if (!equality && [left.type, right.type].some((type) => type === 'bool' || type === 'vector')) {
    throw errorAt(place, `"${operator}" on bools or vectors silently stops all XS`);
  }
  if (!equality || left.type !== right.type || left.type === 'void')
    checkNumbers(operator, left, right, place, machine);
  if (left.type === 'vector') {
    return () => sameVector(left.run() as Vector, right.run() as Vector) === (operator === '==');
  }
  const [a, b] = [left.run as Run<number>, right.run as Run<number>];
  const [x, y] = [left.variable as { value: number } | undefined, right.variable as { value: number } | undefined];
  switch (operator) {
    case '==':
      return x && y ? () => x.value === y.value : () => a() === b();
    case '!=':
      return x && y ? () => x.value !== y.value : () => a() !== b();
    case '<':
      return x && y ? () => x.value < y.value : () => a() < b();
    case '<=':
      return x && y ? () => x.value <= y.value : () => a() <= b();
    case '>':
      return x && y ? () => x.value > y.value : () => a() > b();
    case '>=':
      return x && y ? () => x.value >= y.value : () => a() >= b();
  }
}

const FLOAT_ARITHMETIC: Record<Arithmetic, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => Math.trunc(a % b),
};

function checkNumbers(operator: string, left: Compiled, right: Compiled, place: string, machine: Machine): void {
  if (!isNumeric(left.type) || !isNumeric(right.type)) {
    throw errorAt(place, `"${operator}" is not defined for ${left.type} and ${right.type}`);
  }
  if (left.type === 'int' && right.type === 'float') {
    machine.trap(`int "${operator}" float takes the type of the int; put the float first`, place);
  }
}

function intArithmetic(
  operator: Arithmetic,
  a: Run<number>,
  b: Run<number>,
  place: string,
  machine: Machine,
): Run<number> {
  const fit = (exact: number, wrapped: number): number => {
    if (exact !== wrapped) machine.trap(`${exact} overflows an int`, place);
    return wrapped;
  };
  const checkDivision = (x: number, y: number): void => {
    if (y === 0) throw errorAt(place, 'division by zero is not documented');
    machine.trap(`${x} ${operator} ${y}: "${operator}" on negative ints is not documented`, place);
  };
  switch (operator) {
    case '+':
      return () => {
        const sum = a() + b();
        return (sum | 0) === sum ? sum : fit(sum, sum | 0);
      };
    case '-':
      return () => {
        const difference = a() - b();
        return (difference | 0) === difference ? difference : fit(difference, difference | 0);
      };
    case '*':
      return () => {
        const x = a();
        const y = b();
        return fit(x * y, Math.imul(x, y));
      };
    case '/':
      return () => {
        const x = a();
        const y = b();
        if (x < 0 || y <= 0) checkDivision(x, y);
        return (x / y) | 0;
      };
    case '%':
      return () => {
        const x = a();
        const y = b();
        if (x < 0 || y <= 0) checkDivision(x, y);
        return (x % y) | 0;
      };
  }
}

const MAX_STRING_LENGTH = 100_000;

function concatenate(left: Run<string>, right: Compiled, place: string): Run<string> {
  const print = (value: unknown): string => {
    if (right.type === 'float') return (value as number).toFixed(6);
    if (right.type !== 'vector') return String(value);
    const { x, y, z } = value as Vector;
    return `(${[x, y, z].map((part) => part.toFixed(6)).join(', ')})`;
  };
  return () => {
    const text = left() + print(right.run());
    if (text.length > MAX_STRING_LENGTH) throw errorAt(place, `a string has over ${MAX_STRING_LENGTH} characters`);
    return text;
  };
}

function sameVector(a: Vector, b: Vector): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}
