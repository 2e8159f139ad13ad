import { expect, test } from 'vitest';
import { redact } from './redact';

test.each([
  ['postgres://me:pw@db/site', 'postgres://[hidden]@db/site'],
  ['GET /sign-in?code=abc failed', 'GET /sign-in?[hidden] failed'],
  ['Could not follow draft abcde:', 'Could not follow draft [hidden]:'],
  ['token x7Kq_29dLmPw0ZrT-aB3 for hunter2', 'token [hidden] for [hidden]'],
  ['Invalid `prisma.user.create()` invocation:\n{ name: "Ann" }', 'Invalid `prisma.user.create()` invocation'],
  ['JWT_SESSION_ERROR in getServerSession authentication', 'JWT_SESSION_ERROR in getServerSession authentication'],
])('%j is logged as %j', (text, logged) => {
  expect(redact(text, ['hunter2'])).toBe(logged);
});
