import { createContext } from 'react';
import { OPTION_SETS } from '@/lib/catalog/option-sets';

/** The built-in sets, with what this site's administrators have added. */
export const OptionSetsContext = createContext(OPTION_SETS);
