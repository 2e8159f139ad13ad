import { useTranslations } from 'next-intl';
import { type Fault, wordFault } from '@/lib/fault';

export function useFaultWords(): (fault: Fault) => string {
  const t = useTranslations('faults');
  return (fault) => wordFault(fault, t);
}
