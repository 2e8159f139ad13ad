import { unstable_rethrow } from 'next/navigation';
import { type ComponentProps, type SubmitEvent, useActionState, useState, useTransition } from 'react';
import type { FormAction, FormState } from '@/lib/account/form-state';

interface AccountFormWiring {
  state: FormState;
  pending: boolean;
  formProps: Pick<ComponentProps<'form'>, 'action' | 'onSubmit'>;
}

/**
 * Until the scripts have loaded, the browser posts the form. After that it is sent from here, because React would empty
 * the fields on a refusal, and replace the whole page with the error page if the network failed.
 */
export function useAccountForm(action: FormAction): AccountFormWiring {
  const [posted, post] = useActionState(action, {});
  const [sent, setSent] = useState<FormState>();
  const [pending, startTransition] = useTransition();

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const form = event.currentTarget;
    startTransition(async () => {
      try {
        const state = await action({}, new FormData(form));
        if (state.done) form.reset();
        setSent(state);
      } catch (error) {
        // A redirect arrives as an error too.
        unstable_rethrow(error);
        setSent({ problem: 'unreachable' });
      }
    });
  }

  return { state: sent ?? posted, pending, formProps: { action: post, onSubmit } };
}
