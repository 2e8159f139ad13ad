import { expect, test } from 'vitest';
import { redact } from './redact';

test.each([
  ['postgres://me:pw@db/site', 'postgres://[hidden]@db/site'],
  ['GET /sign-in?code=abc failed', 'GET /sign-in?[hidden] failed'],
  ['Could not follow draft abcde:', 'Could not follow draft [hidden]:'],
  // About one random id in ninety reads like a name in code.
  ['Could not refresh the overlay of match KwqzPlmaRtyx:', 'Could not refresh the overlay of match [hidden]:'],
  ['GET /overlay/match/KwqzPlmaRtyx failed', 'GET /overlay/[hidden] failed'],
  ['GET /api/v1/matches/KwqzPlmaRtyx failed', 'GET /api/v1/matches/[hidden] failed'],
  ['GET /api/v1/tournaments/KwqzPlmaRtyx failed', 'GET /api/v1/tournaments/[hidden] failed'],
  ['token x7Kq_29dLmPw0ZrT-aB3 for hunter2', 'token [hidden] for [hidden]'],
  ['Invalid `prisma.user.create()` invocation:\n{ name: "Ann" }', 'Invalid `prisma.user.create()` invocation'],
  ['connect ECONNREFUSED, EHOSTUNREACH or EXKQZPLMARTY', 'connect ECONNREFUSED, EHOSTUNREACH or [hidden]'],
  ['JWT_SESSION_ERROR in getServerSession authentication', 'JWT_SESSION_ERROR in getServerSession authentication'],
])('%j is logged as %j', (text, logged) => {
  expect(redact(text, ['hunter2'])).toBe(logged);
});
