import { ADDED_CIVILISATION } from '@/lib/catalog/added-options';
import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { OPTION_SETS } from '@/lib/catalog/option-sets';
import { STYLE_FOLDERS } from './icon-style';
import { OLD_IMAGES_PATH, type Pictured } from './picture-source';

const STYLED_FILE = /^(?:(?:civs|civemblems)\/(.+)\.png|units-animated\/(.+)-(?:left|right)\.apng)$/s;

const LISTED = new Map(
  OPTION_SETS.flatMap(({ options }) => options).flatMap((option) =>
    option.images ? [[option.images.unit.slice(OLD_IMAGES_PATH.length), option] as const] : [],
  ),
);

const folderOf = (file: string): string => file.slice(0, file.lastIndexOf('/') + 1);
const LISTED_FOLDERS = new Set([...LISTED.keys()].map(folderOf));

/** The lower-cased id in the name of a file that comes in the three icon styles. */
function styledId(file: string): string | undefined {
  const [, still, animated] = STYLED_FILE.exec(file) ?? [];
  return still ?? animated;
}

/** The files to look for, best first: a pack that lacks one style of a civilisation may have another. */
export function filesLike(file: string): string[] {
  const id = styledId(file);
  if (!id) return [file];
  return [...new Set([file, `${STYLE_FOLDERS.units}/${id}.png`, `${STYLE_FOLDERS.emblems}/${id}.png`])];
}

export function isListedMap(file: string, { id, name }: Pictured): boolean {
  const listed = LISTED.get(file);
  return folderOf(file).endsWith('maps/') && listed?.id === id && listed.name === name;
}

export function civilisationAt(file: string): Pictured | undefined {
  const id = styledId(file);
  return CIVILISATIONS.find((civilisation) => civilisation.id.toLowerCase() === id);
}

function nameOfAdded(id: string): string {
  return id.slice(ADDED_CIVILISATION.length).replace(/^./u, (initial) => initial.toUpperCase());
}

/**
 * The option that a path under Captains Mode's `/images/` shows. Any name will do in a known folder, because a preset's
 * JSON gives such a path to every custom option.
 */
export function optionAt(file: string): Pictured | undefined {
  const known = LISTED.get(file) ?? civilisationAt(file);
  if (known) return known;
  const folder = folderOf(file);
  const id = LISTED_FOLDERS.has(folder) ? /^(.+)\.png$/s.exec(file.slice(folder.length))?.[1] : styledId(file);
  return id ? { id, name: id.startsWith(ADDED_CIVILISATION) ? nameOfAdded(id) : id } : undefined;
}
