type Attributes = Record<string, string | number | undefined>;

/** Also drops what XML cannot hold at all. */
export function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '').replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The children are markup: pass text through `escapeXml`. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? Number(value.toFixed(3)) : escapeXml(value)}"`;
  });
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

export function svgDocument(attributes: Attributes, ...children: string[]): string {
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...attributes }, ...children);
}
