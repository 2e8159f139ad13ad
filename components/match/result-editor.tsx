import { Plus, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { RequestForm } from '@/components/tournament/request-form';
import { Button } from '@/components/ui/button';
import { SelectField, TextField } from '@/components/ui/fields';
import type { Preview } from '@/lib/tournament/consequences';
import { finalScores } from '@/lib/tournament/decide';
import { MAX_NOTE_LENGTH } from '@/lib/tournament/limits';
import { staffOfferOf } from '@/lib/tournament/offer';
import type { Ruling } from '@/lib/tournament/series';
import { otherSlot } from '@/lib/tournament/slot';
import type { MatchView } from '@/lib/tournament/views';
import { CorrectionPreview } from './correction-preview';
import { BLANK_GAME, GameFields, gameForm, gameInput } from './game-fields';
import { useMatchRequest } from './use-match-request';
import { useSideNames } from './use-side-names';

const FORFEITS = (['a', 'b', 'both'] as const).map((by) => ({ kind: 'forfeit' as const, by }));

/** Staff's form for a whole match: its games, or just how it ended. */
export function ResultEditor({ view }: { view: MatchView }): ReactNode {
  const t = useTranslations('match.result');
  const names = useSideNames(view);
  const { busy, problem, run } = useMatchRequest(view.id);
  const [games, setGames] = useState(view.games.map(gameForm));
  const [ruling, setRuling] = useState(view.ruling);
  const [note, setNote] = useState('');
  const [preview, setPreview] = useState<Preview>();
  const { rules, revision } = view;
  const offer = staffOfferOf(view);
  const rulings: Ruling[] = [...finalScores(rules).map((score) => ({ kind: 'score' as const, score })), ...FORFEITS];

  function describe(option: Ruling): string {
    if (option.kind === 'forfeit')
      return option.by === 'both' ? t('bothForfeit') : t('forfeit', { name: names[option.by] });
    const winner = option.score.a > option.score.b ? 'a' : 'b';
    return t('score', { name: names[winner], won: option.score[winner], lost: option.score[otherSlot(winner)] });
  }
  const save = (consent?: string): void =>
    run({ type: 'rule', revision, games: games.map(gameInput), ruling, note, consent }, (reply) =>
      setPreview(reply.preview),
    );

  if (preview) {
    return (
      <CorrectionPreview preview={preview}>
        <Button variant="danger" disabled={busy} onClick={(event) => event.detail < 2 && save(preview.consent)}>
          {t('apply')}
        </Button>
        <Button onClick={() => setPreview(undefined)}>{t('back')}</Button>
        {problem}
      </CorrectionPreview>
    );
  }
  return (
    <RequestForm busy={busy} onSubmit={() => save()}>
      {games.map((game, index) => (
        <fieldset key={index} className="relative min-w-0 rounded-sm border p-4 pt-2">
          <legend className="eyebrow px-1">{t('game', { number: index + 1 })}</legend>
          <Button
            size="icon"
            variant="ghost"
            className="absolute -top-2 right-1"
            aria-label={t('removeGame', { number: index + 1 })}
            onClick={() => setGames(games.toSpliced(index, 1))}
          >
            <X aria-hidden />
          </Button>
          <GameFields
            offer={offer}
            names={names}
            teamSize={rules.teamSize}
            value={game}
            onChange={(changed) => setGames(games.with(index, changed))}
          />
        </fieldset>
      ))}
      {games.length < rules.bestOf && (
        <Button size="sm" className="justify-self-start" onClick={() => setGames([...games, BLANK_GAME])}>
          <Plus aria-hidden />
          {t('addGame')}
        </Button>
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField
          label={t('outcome')}
          value={JSON.stringify(ruling)}
          onChange={({ target }) => setRuling(JSON.parse(target.value))}
        >
          <option value="null">{t('byGames')}</option>
          {rulings.map((option) => (
            <option key={JSON.stringify(option)} value={JSON.stringify(option)}>
              {describe(option)}
            </option>
          ))}
        </SelectField>
        <TextField
          label={t('note')}
          maxLength={MAX_NOTE_LENGTH}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </div>
      {problem}
      <Button type="submit" variant="primary" className="justify-self-start">
        {t(view.outcome && !view.tournament.standalone ? 'review' : 'save')}
      </Button>
    </RequestForm>
  );
}
