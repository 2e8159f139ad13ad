import { user } from '@/lib/api/preset-schemas';
import { DRAFT_ENDPOINTS } from './draft-endpoints';
import { endpoint, needsToken, type Endpoint } from './endpoint';
import { PRESET_ENDPOINTS } from './preset-endpoints';
import { TOURNAMENT_ENDPOINTS } from './tournament-endpoints';

const whoAmI = endpoint({
  name: 'getMe',
  group: 'Account',
  summary: 'Whose token this is.',
  method: 'GET',
  path: '/me',
  token: 'required',
  reply: user,
  handle: async (call) => call.user ?? needsToken(),
});

export const ENDPOINTS: readonly Endpoint[] = [
  ...DRAFT_ENDPOINTS,
  ...PRESET_ENDPOINTS,
  ...TOURNAMENT_ENDPOINTS,
  whoAmI,
];
