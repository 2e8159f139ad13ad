import { BLAZONS } from '@/lib/heraldry/blazons';
import type { Blazon } from '@/lib/heraldry/shield';

const ROLL = Object.values(BLAZONS);

function drawFromRoll(seed: string): Blazon {
  const index = [...seed].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return ROLL[index % ROLL.length] as Blazon;
}

/** An account's shield: one civilisation's colours, which are known to go together, with a second's division and a third's charge. */
export function personalArms(userId: string): Blazon {
  const [, field, secondField, , chargeTincture] = drawFromRoll(userId);
  const [division] = drawFromRoll(userId.slice(1));
  const [, , , charge] = drawFromRoll(userId.slice(2));
  return [division, field, secondField, charge, chargeTincture];
}
