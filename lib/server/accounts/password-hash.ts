import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  logN: number;
  r: number;
  p: number;
}

/** One of the equally strong scrypt settings that OWASP lists. It needs 32 MB, where N = 2^17 with p = 1 needs 128. */
const COST: Cost = { logN: 15, r: 8, p: 3 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;

/** The PHC string format. Each hash names its own cost, so raising `COST` leaves older hashes readable. */
const STORED = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([A-Za-z0-9+/]+)\$([A-Za-z0-9+/]{43})$/;

/** Runs on the thread pool, so that drafts and their clocks go on meanwhile. */
function derive(password: string, salt: Buffer, { logN, r, p }: Cost): Promise<Buffer> {
  const N = 2 ** logN;
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they spell an accented letter.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

function base64(bytes: Buffer): string {
  return bytes.toString('base64').replace(/=+$/, '');
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await derive(password, salt, COST);
  return `$scrypt$ln=${COST.logN},r=${COST.r},p=${COST.p}$${base64(salt)}$${base64(key)}`;
}

/** With no hash to compare, it does the same work and says no, so that timing does not tell which names exist. */
export async function verifyPassword(password: string, stored: string | undefined): Promise<boolean> {
  const [, logN, r, p, salt, key] = STORED.exec(stored ?? '') ?? [];
  if (!salt || !key) {
    await hashPassword(password);
    return false;
  }
  const cost = { logN: Number(logN), r: Number(r), p: Number(p) };
  return timingSafeEqual(await derive(password, Buffer.from(salt, 'base64'), cost), Buffer.from(key, 'base64'));
}
