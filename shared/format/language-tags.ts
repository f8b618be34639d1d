import { type Fault, quoted } from './problems.ts';

/** As BCP 47 spells it: `pt-BR` for gettext's `pt_BR`. Undefined for what is no tag, such as `French`. */
export function canonicalTag(written: string): string | undefined {
  if (!/^[a-z]{2,3}(?:[-_]|$)/i.test(written)) return undefined;
  try {
    return Intl.getCanonicalLocales(written.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

export function notATag(written: string): string {
  return `${quoted(written)} is not a language tag. Write one such as fr, ja or pt-BR.`;
}

export function languageTagFault(written: string): Fault | undefined {
  const [code, tag] = ['invalid-value' as const, canonicalTag(written)];
  if (!tag) return { code, message: notATag(written) };
  return written.includes('_')
    ? { code, message: `A language tag has hyphens: "${tag}".`, replacement: tag }
    : undefined;
}

/** A language's name, in itself unless another is given: "Français". */
export function languageName(tag: string, shownIn = tag): string {
  const name = new Intl.DisplayNames([shownIn], { type: 'language' }).of(tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(shownIn));
}
