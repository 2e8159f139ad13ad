import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { categoriesIn } from '@/lib/preset/edit-options';
import type { Pool } from '@/lib/preset/preset';
import { useCategoryLabel } from '@/components/preset/use-turn-words';

/** A preset's options, under their pools and categories where there are several. */
export function OptionGallery({ pools }: { pools: Pool[] }): ReactNode {
  const optionLabel = useOptionLabel();
  const categoryLabel = useCategoryLabel();
  const groups = pools.flatMap((pool) =>
    categoriesIn(pool.options).map((category, _, all) => ({
      title: [pools.length > 1 && pool.name, all.length > 1 && categoryLabel(category)].filter(Boolean).join(' · '),
      options: pool.options.filter((option) => option.category === category),
    })),
  );
  return (
    <div className="space-y-6">
      {groups.map(({ title, options }, index) => (
        <div key={index}>
          {title && <h3 className="eyebrow mb-3">{title}</h3>}
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(4.75rem,1fr))] gap-x-1 gap-y-4">
            {options.map((option) => (
              <li key={option.id} className="min-w-0 text-center text-xs">
                <OptionArt option={option} className="mx-auto mb-1 size-12" />
                {optionLabel(option)}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
