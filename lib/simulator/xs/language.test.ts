import { describe, expect, test } from 'vitest';
import { runXs } from '../testing/scenarios';

describe('expressions', () => {
  test.each([
    ['2 + 3 * 4', '14'],
    ['(2 + 3) * 4', '20'],
    ['10 - 4 - 3', '3'],
    ['10 -4', '6'],
    ['2 * -3', '-6'],
    ['0 * -3', '0'],
    ['17 / 5', '3'],
    ['17 % 5', '2'],
    ['999999999 * 2', '1999999998'],
    ['5.5 * 9', '49.500000'],
    ['7.0 / 2', '3.500000'],
    ['16777216.0 + 1.0', '16777216.000000'],
    ['1 < 2 == true', 'true'],
    ['true || false && false', 'true'],
    ['false || 2 >= 3', 'false'],
    ['2 <= 2 && 3 > 2 && 1 != 2', 'true'],
    ['"a" == "a"', 'true'],
    ['vector(1, -2.5, 0)', '(1.000000, -2.500000, 0.000000)'],
    ['xsVectorSet(1.0, 2.0, 3.0) == vector(1, 2, 3)', 'true'],
    ['xsVectorGetX(vector(1, 2, 3)) + xsVectorGetY(vector(1, 2, 3)) * xsVectorGetZ(vector(1, 2, 3))', '7.000000'],
    ['bitOr(bitAnd(12, 10), bitXor(3, bitNot(-2)))', '10'],
  ])('%s is %s', (expression, value) => {
    expect(runXs(`say("" + (${expression}));`).said).toBe(value);
  });
});

describe('statements', () => {
  test.each([
    ['for counts up', 'for (i = 0; < 3) { say("" + i); }', '0 1 2'],
    ['for includes the bound of <=', 'for (i = 1; <= 1 + 1) say("" + i);', '1 2'],
    ['for counts down', 'for (i = 2; > 0) say("" + i); for (j = 1; >= 0) say("" + j);', '2 1 1 0'],
    ['a loop variable outlives its loop', 'for (i = 0; < 3) { } say("" + i);', '3'],
    ['break and continue', 'for (i = 0; < 9) { if (i == 1) continue; if (i == 3) break; say("" + i); }', '0 2'],
    ['while', 'int n = 3; while (n > 0) { n--; if (n == 1) break; say("" + n); }', '2'],
    ['else belongs to the nearest if', 'if (true) if (false) say("a"); else say("b");', 'b'],
    ['a declaration in a loop runs again', 'for (i = 0; < 2) { int n = 5; n++; say("" + n); }', '6 6'],
    ['scope is the whole function', 'if (true) { int n = 4; } say("" + n);', '4'],
    ['return leaves loops', 'while (true) { for (i = 0; < 3) { say("in"); return; } }', 'in'],
    [
      'switch runs the first match only',
      'for (i = 1; < 4) { switch (i) { case 1 : { say("a"); } case 2 : { say("b"); } case 1 : { say("x"); } default : { say("c"); } } }',
      'a b c',
    ],
    ['comments in a file', '/* say("a"); */ say("b"); // say("c");\n', 'b'],
  ])('%s', (_, body, said) => {
    expect(runXs(body).said).toBe(said);
  });
});

describe('functions and globals', () => {
  const minus = 'int minus(int a = 10, int b = 1) { return (a - b); }';
  test.each([
    ['arguments may be left out', minus, 'say("" + minus() + minus(5) + minus(5, 3));', '942'],
    ['an argument may call the same function', minus, 'say("" + minus(9, minus(5, 3)));', '7'],
    ['globals start from constants', 'const int K = 4; extern int g = K;', 'g++; say("" + g);', '5'],
    [
      'a static local keeps its value',
      'int next() { static int n = 0; n++; return (n); }',
      'next(); say("" + next());',
      '2',
    ],
    ['main runs first', 'int g = 0; void main() { g = 7; }', 'say("" + g);', '7'],
    [
      'a mutable function is replaced for earlier callers too',
      'mutable int f() { return (1); } int g() { return (f()); } int f() { return (2); }',
      'say("" + g());',
      '2',
    ],
  ])('%s', (_, top, body, said) => {
    expect(runXs(body, top).said).toBe(said);
  });
});

test('arrays are filled, written, resized and counted', () => {
  const { said, work } = runXs(`
    int a = xsArrayCreateInt(2, 7, "a");
    int b = xsArrayCreateBool(1, true, "b");
    xsArrayResizeInt(a, 3);
    xsArraySetInt(a, 2, 9);
    say("" + xsArrayGetInt(a, 0) + xsArrayGetInt(a, 2) + xsArrayGetSize(a) + xsArrayGetBool(b, 0));`);
  expect(said).toBe('793true');
  expect(work.arrayAccesses).toBe(4);
});

test('errors give the line, whatever the line endings', () => {
  expect(() => runXs('\r\n/* two\r\nlines */\r\nint n = m;')).toThrow(
    'test.xs, line 4: "m" is not declared before this point.',
  );
  expect(() => runXs('int a = xsArrayCreateInt(2, 0, "a");\n\nxsArrayGetInt(a, 2);')).toThrow(
    'test.xs, line 3, xsArrayGetInt: index 2 is outside an array of 2.',
  );
});
