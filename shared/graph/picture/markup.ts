export const FONT = 'Inter, system-ui, Helvetica, Arial, sans-serif';
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML can't hold most control characters, even escaped. */
export function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[&<>"\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (char) => ENTITIES[char] ?? '\uFFFD');
}

/** Attributes are escaped here. `inner` is markup already. */
export function element(name: string, attributes: Record<string, string | number | undefined>, inner = ''): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? +value.toFixed(2) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}${inner ? `>${inner}</${name}>` : '/>'}`;
}
