import { strToU8 } from 'fflate';
import { faultError } from '@/lib/fault';
import { parseJsonFile } from '@/lib/text-file';
import { checkUploadSize, type Upload } from './upload';

const MAX_SECONDS = 3600;

/** One of the game's particle files, with twice its `Duration` and every other field as it was. */
export function doubleParticleDuration({ name, bytes }: Upload): Uint8Array {
  checkUploadSize(name, bytes.length);
  const particle = parseJsonFile(bytes, name);
  if (typeof particle !== 'object' || particle === null || !('Duration' in particle)) {
    throw faultError('particle.noDuration', { name });
  }
  const { Duration: written } = particle;
  const seconds = typeof written === 'string' ? Number(written) : written;
  if (typeof seconds !== 'number' || !(seconds > 0 && seconds <= MAX_SECONDS)) {
    throw faultError('particle.badDuration', { name });
  }
  return strToU8(`${JSON.stringify({ ...particle, Duration: 2 * seconds }, null, '\t')}\n`);
}
