/**
 * The permanent code of one version, which stands wherever a preset's id can. It begins with the id, so a tool that
 * takes the letters after `/preset/` still finds the preset.
 */
export function versionCode(id: string, version: number): string {
  return `${id}_v${version}`;
}

/** A bare id has no version: it means the newest. */
export function readVersionCode(code: string): { id: string; version?: number } {
  const [, id, version] = /^(\w+)_v([1-9]\d{0,8})$/.exec(code) ?? [];
  return id ? { id, version: Number(version) } : { id: code };
}
