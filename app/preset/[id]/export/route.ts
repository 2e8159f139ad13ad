import { writePreset } from '@/lib/captains-mode/write-preset';
import { versionCode } from '@/lib/library/version-code';
import { loadPreset } from '../../load-preset';
import type { PresetPageProps } from '../describe';

/** Unlike the open API, this knows who is asking, so an owner can export a private preset. */
export async function GET(_request: Request, { params }: PresetPageProps): Promise<Response> {
  const { id, version, preset } = await loadPreset((await params).id);
  return Response.json(writePreset(preset, id), {
    headers: {
      'Content-Disposition': `attachment; filename="preset-${versionCode(id, version)}.json"`,
      'Cache-Control': 'private, no-store',
    },
  });
}
