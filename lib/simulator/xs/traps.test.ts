import { describe, expect, test } from 'vitest';
import { runXs } from '../testing/scenarios';

const array = 'int a = xsArrayCreateInt(2, 5, "a");';
const factorial = 'int f(int n = 0) { if (n == 0) return (1); return (f(n - 1) * n); }';
const loud = 'bool loud() { say("ran"); return (true); }';
const doubling = Array.from({ length: 60 }, (_, n) => `void f${n + 1}() { f${n}(); f${n}(); }`).join(' ');
const thirteen = Array.from({ length: 13 }, (_, index) => `int p${index} = 0`).join();

/** Name, definitions, body, what a strict run says, and what a lenient run prints. */
const TRAPS = [
  ['int-first arithmetic', '', 'say("" + 9 * 5.5);', 'put the float first', '49'],
  ['an int for a float parameter', 'void f(float x = 0.0) { say("" + x); }', 'f(1);', 'must be float', '1.000000'],
  ['an int for a built-in', '', 'say("" + xsVectorGetX(xsVectorSet(1, 0.0, 0.0)));', 'must be float', '1.000000'],
  ['a float result from an int function', 'int f() { return (1.5); }', 'say("" + f());', 'must be int', '1'],
  ['a float to start an int', '', 'int n = -2.7; say("" + n);', 'must be int', '-2'],
  ['% on floats', '', 'say("" + 5.5 % 2.0);', 'loses the fraction', '1.000000'],
  ['% in a condition', '', 'if (4 % 2 == 0) say("y");', '"%" in a condition', 'y'],
  ['arithmetic in a while condition', '', 'while (1 + 1 == 3) { } say("y");', 'error 0308', 'y'],
  ['arithmetic in an && operand', '', 'bool b = true && 1 + 1 == 2; say("" + b);', 'error 0308', 'true'],
  ['arithmetic in a call in a condition', '', 'if (bitNot(1 + 1) < 0) say("y");', 'error 0308', 'y'],
  ['four && terms', '', 'if (true && true && true && true) say("y");', 'four "&&"', 'y'],
  ['four || terms', '', 'if (false || false || false || true) say("y");', 'four "||"', 'y'],
  ['effects right of &&', loud, 'if (false && loud()) { } say("y");', 'may or may not run', 'y'],
  ['a guard left of &&', '', `${array} if (false && xsArrayGetInt(a, 2) == 0) { } say("y");`, 'index 2', 'y'],
  ['return without parentheses', 'int f() { return 1; }', 'say("" + f());', 'needs parentheses', '1'],
  ['return partly in parentheses', 'int f() { return (1) + 1; }', 'say("" + f());', 'needs parentheses', '2'],
  ['no return', 'int f() { }', 'say("" + f());', 'without returning', '0'],
  ['a global string', 'string s = "y";', 'say(s);', 'garbage', 'y'],
  ['a global static', 'static int n = 1;', 'say("" + n);', 'global static', '1'],
  ['a computed global', 'int n = 1 + 1;', 'say("" + n);', 'literal or a constant', '2'],
  ['a parameter without a default', 'void f(int n) { say("" + n); }', 'f(2);', 'needs a starting value', '2'],
  ['a trailing comma', 'void f(int n = 2,) { say("" + n); }', 'f();', 'ends in a comma', '2'],
  ['Vector with a capital', '', 'Vector v = Vector(1, 2, 3); say("y");', 'spelt "vector"', 'y'],
  ['recursion', factorial, 'say("" + f(5));', 'calls itself', '120'],
  [
    'recursion through a mutable function',
    'mutable void f(int n = 0) { } void g(int n = 0) { f(n - 1); } void f(int n = 0) { if (n > 0) g(n); say("" + n); }',
    'f(1);',
    'calls itself',
    '0 1',
  ],
  [
    'recursion in an argument',
    'int add(int a = 0, int b = 0) { return (a + b); } int f(int n = 0) { if (n == 0) return (0); return (add(n, f(n - 1))); }',
    'say("" + f(4));',
    'calls itself',
    '10',
  ],
  ['non-ASCII text', '', 'say("é");', 'ASCII', 'é'],
  ['one name in two branches', '', 'if (true) { int n = 1; } else { int n = 2; } say("" + n);', 'twice', '1'],
  ['one loop variable twice', '', 'for (i = 0; < 1) { } for (i = 0; < 2) { } say("" + i);', 'twice', '2'],
  ['a local named as a global', 'int n = 1;', 'int n = 2; say("" + n);', 'already defined', '2'],
  ['a short built-in name', '', 'int round = 1; say("y");', 'taken by the game', 'y'],
  ["a name like a game constant's", '', 'int cRed = 1; say("y");', 'taken by the game', 'y'],
  [
    'a value left from an earlier call',
    'void f(bool b = true) { if (b) { int n = 1; } say("" + n); }',
    'f(); f(false);',
    'has not run',
    '1 0',
  ],
  ['a bound that changes', '', 'int n = 3; for (i = 0; < n) n--; say("" + i);', 'bound of this loop changed', '2'],
  ['a bound with effects', '', 'for (i = 0; < xsGetRandomNumberMax(1)) { } say("y");', 'has effects', 'y'],
  ['break in a switch', '', 'switch (1) { case 1 : { break; } } say("y");', 'inside a switch', 'y'],
  ['overflow by +', '', 'say("" + (999999999 * 2 + 999999999));', 'overflows', '-1294967299'],
  ['overflow by -', '', 'say("" + (-999999999 * 2 - 999999999));', 'overflows', '1294967299'],
  ['overflow by *', '', 'say("" + 65536 * 65536);', 'overflows', '0'],
  ['/ on a negative int', '', 'say("" + -7 / 2);', 'negative ints', '-3'],
  ['% on a negative int', '', 'say("" + -7 % 2);', 'negative ints', '-1'],
  ['reading past an array', '', `${array} say("" + xsArrayGetInt(a, 2));`, 'outside an array', '0'],
  ['writing before an array', '', `${array} say("" + xsArraySetInt(a, -1, 1));`, 'outside an array', 'false'],
  ['an array of another type', '', `${array} say("" + xsArrayGetBool(a, 0));`, 'holds int', 'false'],
  ['no such array', '', 'say("" + xsArrayGetSize(3));', 'no array 3', '0'],
  ['an element never set', '', `${array} xsArrayResizeInt(a, 3); say("" + xsArrayGetInt(a, 2));`, 'never set', '0'],
  ['two arrays with one name', '', `${array} xsArrayCreateInt(1, 0, "a"); say("y");`, 'second array', 'y'],
  ['% in chat', '', 'say("5%");', 'crashes the game', '5%'],
  ['a large %d', '', 'xsChatData(">%d", 999999999 + 1);', 'crashes the game', '1000000000'],
  ['chat that begins with 1', '', 'xsChatData("1up");', 'loses that digit', 'up'],
  [
    'a unit off the map',
    '',
    'xsCreateUnit(4, 1, vector(20, 1, 0), false, false, false); say("y");',
    'off the map',
    'y',
  ],
  ['a collision check', '', 'xsCreateUnit(4, 1, vector(1, 1, 0)); say("y");', 'collisions', 'y'],
  ['a player not in the game', '', 'say("" + xsGetWorldPlayerId(5));', 'player 5', '5'],
  ['a unit that is gone', '', 'say("" + xsRemoveUnit(8));', 'no unit 8', 'false'],
];

/** Name, definitions, body, and what any run says. */
const FAULTS = [
  ['a long literal', '', 'int n = 1000000000;', 'above 999999999'],
  ['a cast', '', 'int n = (int) 1.5;', 'casts'],
  ['vector() of variables', '', 'float x = 1.0; vector v = vector(x, 0, 0);', 'use xsVectorSet'],
  ['13 parameters', `void f(${thirteen}) { }`, '', 'at most 12'],
  ['a const parameter', 'void f(const int n = 0) { }', '', 'cannot be const'],
  ['< on bools', '', 'bool b = true < false;', 'stops all XS'],
  ['> on vectors', '', 'bool b = vector(1, 1, 1) > vector(0, 0, 0);', 'stops all XS'],
  ['a bool as a case', '', 'switch (1) { case true : { } }', 'stops all XS'],
  ['infiniteLoopLimit', '', 'infiniteLoopLimit = 3;', 'one pass too many'],
  ['infiniteRecursionLimit', '', 'infiniteRecursionLimit = 3;', 'stops all XS'],
  ['goto', '', 'goto nowhere;', 'not modelled'],
  ['a rule', 'rule r active highFrequency { }', '', 'rules are not modelled'],
  ['include', 'include "other.xs";', '', 'not modelled'],
  ['single quotes', '', "say('a');", 'single quotes'],
  ['!', '', 'bool b = !true;', 'no "!"'],
  ['unary minus', '', 'int n = 1; n = -n;', 'unary minus'],
  ['+=', '', 'int n = 1; n += 1;', 'no "+="'],
  ['prefix ++', '', 'int n = 1; ++n;', 'no prefix'],
  ['bit operators', '', 'int n = 1 << 2;', 'bit operators'],
  ['?:', '', 'int n = true ? 1 : 2;', 'no "?:"'],
  ['indexing', '', 'int n = a[0];', 'indexing'],
  ['a bare block', '', '{ }', 'bare block'],
  ['two declarations in one statement', '', 'int a = 1, b = 2;', 'expected ";"'],
  ['a reserved word', '', 'int group = 1;', 'reserved word'],
  ['an open comment', '', '/* ', 'never ends'],
  ['an open string', '', 'say("a);', 'never ends'],
  ['an array made at the top level', 'int a = xsArrayCreateInt(1);', '', 'literal or a constant'],
  ['use before definition', 'void f() { g(); } void g() { }', '', 'g is neither defined'],
  ['an unknown built-in, even if never run', '', 'if (false) xsMakeTea();', 'xsMakeTea is neither'],
  ['too many arguments', '', 'say("a", "b");', 'takes 0 to 1 arguments, not 2'],
  ['too few arguments', '', 'xsArrayGetInt(0);', 'takes 2 arguments, not 1'],
  ['an int as a condition', '', 'if (1) { }', 'must be bool'],
  ['changing a constant', 'const int K = 1;', 'K++;', 'is a constant'],
  ['break outside a loop', '', 'break;', 'outside a loop'],
  ['int division by zero', '', 'int n = 1 / 0;', 'division by zero'],
  ['float division by zero', '', 'float x = 1.0 / 0.0;', 'division by zero'],
  ['no such trigger variable', '', 'xsSetTriggerVariable(256, 1);', 'no trigger variable 256'],
  ['an endless while', '', 'while (true) { }', 'endless loop'],
  ['an endless for', '', 'for (i = 0; < 2) i = 0;', 'endless loop'],
  ['endless recursion', 'void f() { f(); }', 'f();', 'calls itself'],
  ['calls that double without a loop', `void f0() { } ${doubling}`, 'f60();', 'endless loop'],
  ['endless memory', '', 'xsArrayCreateInt(999999999);', 'never freed'],
  ['an endless string', '', 'string s = "a"; while (true) s = s + s;', 'characters'],
  ['endless nesting', '', `int n = ${'('.repeat(50_000)}`, 'nested'],
  ['an endless sum', '', `int n = 1${' + 1'.repeat(50_000)};`, 'nested'],
];

describe('a trap is refused by strict runs and passed by lenient ones', () => {
  test.each(TRAPS)('%s', (_, top, body, cause, said) => {
    expect(() => runXs(body, top)).toThrow(cause);
    expect(() => runXs(body, top)).toThrow(/^test\.xs, line 1\b/);
    expect(runXs(body, top, { lenient: true }).said).toBe(said);
  });
});

describe('a fault is refused by every run', () => {
  test.each(FAULTS)('%s', (_, top, body, cause) => {
    expect(() => runXs(body, top)).toThrow(cause);
    expect(() => runXs(body, top, { lenient: true })).toThrow(cause);
  });
});
