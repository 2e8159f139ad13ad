import { type LabelOption, optionLabel } from '@/lib/catalog/option-label';
import type { DraftView } from '@/lib/draft/view';
import { type Party, SIDES } from '@/lib/preset/preset';
import { type Entry, outcomeOf } from './outcome';
import { captainNames, statusOf, type Words } from './words';

export const DISCORD_LIMIT = 2000;

const MAX_NAME = 60;

/** Anybody's text as Discord will show it: on one line, with no formatting, mention, emoji code or link. */
export function plainInDiscord(text: string): string {
  const characters = [
    ...text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/\p{Bidi_Control}/gu, '')
      .trim(),
  ];
  return (
    (characters.length > MAX_NAME ? `${characters.slice(0, MAX_NAME - 1).join('')}…` : characters.join(''))
      .replace(/[\\*_~`|<>[\]#:]|^[-+]|(?<=^\d+)\.(?= )/g, '\\$&')
      // A backslash does not stop a mention or an invitation, but a zero-width space does.
      .replace(/@|\.(?=\p{Letter}+\/)/gu, '$&\u200b')
  );
}

/** The result as a chat message. When it would be too long, every list is cut to the same length and says so. */
export function discordSummary(view: DraftView, url: string, t: Words, label: LabelOption = optionLabel): string {
  const names = captainNames(view, t, plainInDiscord);

  function describe({ option, lostTo }: Entry): string[] {
    if (option === 'to-come') return [];
    if (option === 'hidden') return [t('hidden')];
    const name = plainInDiscord(label(option));
    return [lostTo ? t(lostTo === 'snipe' ? 'lostToSnipe' : 'lostToSteal', { option: `~~${name}~~` }) : name];
  }

  function section(party: Party): { heading: string[]; lists: [key: Parameters<Words>[0], items: string[]][] } {
    const { picks, bans } = outcomeOf(view, party);
    const neutral = party === 'none';
    return {
      heading: neutral ? [] : [`**${names[party]}**`],
      lists: [
        [neutral ? 'decidersList' : 'picksList', picks.flatMap(describe)],
        [neutral ? 'neutralBansList' : 'bansList', bans.flatMap(describe)],
      ],
    };
  }

  const sections = [...SIDES, 'none' as const].map(section);
  const opening = [`**${t('versus', names)}**`, plainInDiscord(view.preset.name)];
  if (view.phase !== 'finished') opening.push(statusOf(view, t));

  function write(most: number): string {
    const paragraphs = sections.map(({ heading, lists }) => [
      ...heading,
      ...lists.flatMap(([key, items]) => {
        const shown =
          items.length > most ? [...items.slice(0, most), t('more', { count: items.length - most })] : items;
        return items.length > 0 ? t(key, { count: items.length, options: shown.join(t('separator')) }) : [];
      }),
    ]);
    return [opening, ...paragraphs, [url]]
      .map((lines) => lines.filter(Boolean).join('\n'))
      .filter(Boolean)
      .join('\n\n');
  }

  let most = view.events.length;
  while (most > 0 && write(most).length > DISCORD_LIMIT) most--;
  return write(most);
}
