import type { useTranslations } from 'next-intl';
import { isChoiceAction, opponent, type Party, type Side, type Turn } from '@/lib/preset/preset';

/** What `useTranslations('rules')` and `getTranslations('rules')` give. */
type RulesText = ReturnType<typeof useTranslations<'rules'>>;

interface SentenceContext {
  /** The captains' names, in place of Host and Guest. */
  names?: Partial<Record<Side, string>>;
  /** The pool and categories that the turn chooses from, where they are worth saying. */
  source?: string;
}

/** Turn `index` in plain words, without a full stop: "Host bans one option for both sides, hidden until revealed". */
export function turnSentence(
  t: RulesText,
  turns: readonly Turn[],
  index: number,
  { names, source }: SentenceContext = {},
): string {
  const turn = turns[index];
  if (!turn) return '';
  const { action, owner, executor, exclusivity } = turn;
  if (!isChoiceAction(action)) return t(`turn.control.${action}`);
  const nameOf = (party: Party): string => (party !== 'none' && names?.[party]) || t(`party.${party}`);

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
