import { isReserved } from '@/lib/preset/reserved-ids';
import { addedId, type AddedKind, type AddedRefusal, MAX_ADDED_NAME } from './added-options';
import { CIVILISATIONS } from './civilisations';
import { optionFinder } from './find-option';
import { MAPS } from './maps';
import { optionLabel } from './option-label';

/** Both kinds, because a pasted list is matched against both. */
const findBuiltIn = optionFinder([...CIVILISATIONS, ...MAPS]);

export function tidyAddedName(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The label of the built-in option that this one could be taken for. */
export function builtInLike({ id, name }: { id: string; name: string }): string | undefined {
  const found = findBuiltIn(name) ?? findBuiltIn(id);
  return found && optionLabel(found);
}

export function checkAddedName(kind: AddedKind, name: string): AddedRefusal | undefined {
  if (!/[\p{L}\p{N}]/u.test(name)) return { refusal: 'no-name' };
  if (name.length > MAX_ADDED_NAME) return { refusal: 'long-name', limit: MAX_ADDED_NAME };
  if (isReserved(name)) return { refusal: 'reserved', name };
  const builtIn = builtInLike({ id: addedId(kind, name), name });
  return builtIn ? { refusal: 'taken', name: builtIn } : undefined;
}
