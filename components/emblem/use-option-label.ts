import { useMessages } from 'next-intl';
import { useMemo } from 'react';
import { type LabelOption, labelsIn } from '@/lib/catalog/option-label';

/** What the reader calls an option. */
export function useOptionLabel(): LabelOption {
  const names = useMessages().optionNames;
  return useMemo(() => labelsIn(names), [names]);
}
