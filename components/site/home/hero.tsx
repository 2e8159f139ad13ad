import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { ButtonLink } from '@/components/ui/button';
import { SideMark } from '@/components/ui/side-mark';
import type { Side } from '@/lib/preset/preset';
import { TournamentGround } from './tournament-ground';

function Banner({ side, civilisation }: { side: Side; civilisation: string }): ReactNode {
  const t = useTranslations('common.side');
  const optionLabel = useOptionLabel();
  return (
    <div
      aria-hidden
      className={clsx(
        'absolute top-0 hidden h-76 w-36 flex-col items-center gap-2 pt-8 text-white lg:flex',
        side === 'host' ? 'left-[max(2rem,50%-38rem)]' : 'right-[max(2rem,50%-38rem)]',
      )}
    >
      <svg viewBox="0 0 144 304" className="absolute inset-0 -z-10 drop-shadow-xl">
        <path
          d={side === 'host' ? 'M0 0h144v252l-72 52-72-52z' : 'M0 0h144v304l-72-46-72 46z'}
          className={side === 'host' ? 'fill-[#1c4392]' : 'fill-[#9c3a0e]'}
        />
        <path
          d={side === 'host' ? 'M8 0v248l64 46 64-46V0' : 'M8 0v289l64-41 64 41V0'}
          className="fill-none stroke-gilt stroke-[1.5]"
        />
      </svg>
      <p className="mb-3 flex items-center gap-2 text-xs font-semibold tracking-[0.2em] uppercase">
        <SideMark side={side} className="fill-white!" />
        {t(side)}
      </p>
      <OptionArt option={{ id: civilisation, name: civilisation }} className="size-26 drop-shadow-lg" />
      <p className="font-display text-lg font-bold">{optionLabel({ name: civilisation })}</p>
    </div>
  );
}

function linkTo(href: string): (text: ReactNode) => ReactNode {
  return function TextLink(text) {
    return (
      <Link href={href} prefetch={false} className="font-semibold underline">
        {text}
      </Link>
    );
  };
}

export function Hero(): ReactNode {
  const t = useTranslations('home.hero');
  return (
    <div className="relative isolate bg-linear-to-b from-[#e3e9e8] via-[#f8eed6] to-[#f3cf8e] dark:from-[#0b1022] dark:via-[#1d2144] dark:to-[#a85538]">
      <Banner side="host" civilisation="Franks" />
      <Banner side="guest" civilisation="Mongols" />
      <div className="mx-auto max-w-2xl px-4 pt-10 text-center">
        <p className="eyebrow">{t('eyebrow')}</p>
        <h1 className="mt-2 font-display text-[2.625rem]/none font-bold sm:text-7xl">{t('title')}</h1>
        <p className="mt-4 text-lg text-balance">{t('lead')}</p>
        <div className="mt-6 flex flex-wrap justify-center gap-3">
          <ButtonLink href="/presets" variant="primary" size="lg">
            {t('draft')}
          </ButtonLink>
          <ButtonLink href="/mods/tetris" size="lg">
            {t('tetris')}
          </ButtonLink>
        </div>
        <p className="mt-4 text-sm text-balance">
          {t.rich('newcomer', { help: linkTo('/help'), practice: linkTo('/practice') })}
        </p>
      </div>
      <TournamentGround className="relative top-px mt-4 h-36 w-full sm:h-[max(15rem,11.6vw)]" />
    </div>
  );
}
