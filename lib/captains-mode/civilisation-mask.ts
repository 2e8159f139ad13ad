import { CIVILISATION_IDS, CIVILISATIONS } from '@/lib/catalog/civilisations';
import type { Option } from '@/lib/preset/preset';

const BITS = new Map(CIVILISATION_IDS.map((id, bit) => [id, 1n << BigInt(bit)]));

/** Text that is not hexadecimal is the empty set, as on the old site. Null if a bit is beyond the known ones. */
export function decodeCivilisations(mask: string): Option[] | null {
  if (!/^[0-9a-f]+$/i.test(mask)) return [];
  const bits = BigInt(`0x${mask}`);
  if (bits >> BigInt(CIVILISATION_IDS.length)) return null;
  return CIVILISATIONS.filter(({ id }) => bits & (BITS.get(id) ?? 0n));
}

export function encodeCivilisations(options: readonly Option[]): string {
  return options.reduce((bits, { id }) => bits | (BITS.get(id) ?? 0n), 0n).toString(16);
}
