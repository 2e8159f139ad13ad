import { expect, test, vi } from 'vitest';
import { factionFieldOf } from './faction-field';

vi.mock('@/lib/catalog/civilisations', () => ({ CIVILISATION_IDS: ['Franks', 'Newcomers'] }));

test('a civilisation that is only in the catalogue gets a lettered shield', () => {
  expect(['Newcomers', 'aoe4.Rus', 'Franks', 'arabia'].filter(factionFieldOf)).toEqual(['Newcomers', 'aoe4.Rus']);
});
