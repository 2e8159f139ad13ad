export const ICON_STYLES = ['units', 'emblems', 'units-animated'] as const;
export type IconStyle = (typeof ICON_STYLES)[number];

/** Which way an animated unit looks. */
export type Facing = 'left' | 'right';

/** A cookie, so that the first HTML already names the right pictures. */
export const ICON_STYLE_COOKIE = 'icon-style';

/** Where a pack keeps each style. */
export const STYLE_FOLDERS: Record<IconStyle, string> = {
  units: 'civs',
  emblems: 'civemblems',
  'units-animated': 'units-animated',
};

export function parseIconStyle(value: string | null | undefined): IconStyle | undefined {
  return ICON_STYLES.find((style) => style === value);
}
