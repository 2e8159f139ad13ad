import { useRouter } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';
import { writeKey } from '@/components/draft/browser-keys';
import { useRequest } from '@/components/tournament/use-request';
import { Button } from '@/components/ui/button';

type Props = Omit<ComponentProps<typeof Button>, 'onClick'> & { matchId: string; as: 'captain' | 'referee' };

export function EnterDraftButton({ matchId, as: role, ...button }: Props): ReactNode {
  const router = useRouter();
  const { busy, problem, send } = useRequest();
  const enter = (): void =>
    send(
      (actions) => actions.enterDraft(matchId, role),
      ({ draftId, as, token }) => {
        writeKey(as === 'referee' ? 'referee' : 'seat', draftId, as, token);
        router.push(`/draft/${draftId}?as=${as}`);
      },
    );
  return (
    <>
      <Button {...button} disabled={busy} onClick={enter} />
      {problem}
    </>
  );
}
