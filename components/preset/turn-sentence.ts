import type { useTranslations } from 'next-intl';
import { isChoiceAction, opponent, type Party, type Turn } from '@/lib/preset/preset';

/** What `useTranslations('rules')` and `getTranslations('rules')` give. */
type RulesText = ReturnType<typeof useTranslations<'rules'>>;

interface SentenceContext {
  /** The pool and categories that the turn chooses from, where they are worth saying. */
  source?: string;
}

/**
 * Turn `index` in plain words, without a full stop: "Host bans one option for both sides, hidden until revealed". It names
 * the sides, not the captains, since a verb cannot agree with a name that may be a team's.
 */
export function turnSentence(
  t: RulesText,
  turns: readonly Turn[],
  index: number,
  { source }: SentenceContext = {},
): string {
  const turn = turns[index];
  if (!turn) return '';
  const { action, owner, executor, exclusivity } = turn;
  if (!isChoiceAction(action)) return t(`turn.control.${action}`);
  const nameOf = (party: Party): string => t(`party.${party}`);

  let sentence =
    owner === 'none'
      ? t(action === 'ban' ? 'turn.nobody.ban' : 'turn.nobody.pick', { executor: nameOf(executor), exclusivity })
      : t(`turn.captain.${action}`, { owner: nameOf(owner), other: nameOf(opponent(owner)), exclusivity });
  if (source) sentence = t('turn.from', { sentence, source });
  if (executor === 'none') sentence = t('turn.drawn', { sentence });
  else if (owner !== 'none' && executor !== owner)
    sentence = t('turn.chosenBy', { sentence, executor: nameOf(executor) });

  const partner = turn.parallel ? turns[index + 1] : turns[index - 1]?.parallel && turns[index - 1];
  if (partner) {
    sentence = t('turn.paired', {
      sentence,
      partner: partner.executor === 'none' ? 'server' : 'captain',
      name: nameOf(partner.executor),
    });
  }
  return turn.hidden ? t('turn.hidden', { sentence }) : sentence;
}
