import { strToU8 } from 'fflate';
import { AppError } from '@/lib/app-error';
import { parseJsonFile } from '@/lib/text-file';
import { checkUploadSize, type Upload } from './upload';

const MAX_SECONDS = 3600;

/** One of the game's particle files, with twice its `Duration` and every other field as it was. */
export function doubleParticleDuration({ name, bytes }: Upload): Uint8Array {
  checkUploadSize(name, bytes.length);
  const particle = parseJsonFile(bytes, name);
  if (typeof particle !== 'object' || particle === null || !('Duration' in particle)) {
    throw new AppError('bad-input', `${name} is not a particle file: it has no "Duration".`);
  }
  const { Duration: written } = particle;
  const seconds = typeof written === 'string' ? Number(written) : written;
  if (typeof seconds !== 'number' || !(seconds > 0 && seconds <= MAX_SECONDS)) {
    throw new AppError('bad-input', `"Duration" in ${name} must be a number of seconds, such as 1.5.`);
  }
  return strToU8(`${JSON.stringify({ ...particle, Duration: 2 * seconds }, null, '\t')}\n`);
}
