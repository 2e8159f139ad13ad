import { unstable_rethrow } from 'next/navigation';
import { type ComponentProps, type SubmitEvent, useActionState, useState, useTransition } from 'react';

/** The least that a form's answer must be able to say. */
interface Answer {
  done?: boolean;
  problem?: string;
}

interface AccountFormWiring<State> {
  state: State;
  pending: boolean;
  formProps: Pick<ComponentProps<'form'>, 'action' | 'onSubmit'>;
}

/**
 * Until the scripts have loaded, the browser posts the form. After that it is sent from here, because React would empty
 * the fields on a refusal, and replace the whole page with the error page if the network failed.
 */
export function useAccountForm<State extends Answer>(
  action: (previous: State, form: FormData) => Promise<State>,
): AccountFormWiring<State> {
  const blank = {} as Awaited<State>;
  const [posted, post] = useActionState<State, FormData>(action, blank);
  const [sent, setSent] = useState<State>();
  const [pending, startTransition] = useTransition();

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const form = event.currentTarget;
    startTransition(async () => {
      try {
        const state = await action(blank, new FormData(form));
        if (state.done) form.reset();
        setSent(state);
      } catch (error) {
        // A redirect arrives as an error too.
        unstable_rethrow(error);
        setSent({ ...blank, problem: 'unreachable' });
      }
    });
  }

  return { state: sent ?? posted, pending, formProps: { action: post, onSubmit } };
}
