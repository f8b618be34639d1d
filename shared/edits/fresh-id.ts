import { BUILT_IN_COUNTERS, ID_PATTERN, type Kind, kindWord } from '../format/kinds.ts';
import { quoted } from '../format/problems.ts';

/** Why a new id won't do, if it won't. */
export function idFault(kind: Kind, id: string, isTaken: (id: string) => boolean): string | undefined {
  if (id === '') return 'An id needs at least one letter or digit.';
  if (!ID_PATTERN.test(id))
    return `${quoted(id)} is not a valid id. Use letters, digits, "_", "-" and ".", with no spaces.`;
  if (kind === 'counter' && BUILT_IN_COUNTERS.includes(id))
    return `${quoted(id)} is a built-in counter. Choose another id.`;
  return isTaken(id) ? `Another ${kindWord(kind)} has the id ${quoted(id)}.` : undefined;
}

/** An id made from any words: "The Old Mill" gives `the_old_mill`. Empty if they hold no letter or digit. */
export function idFromWords(words: string): string {
  return words
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '_')
    .replace(/^[_.-]+|[_.-]+$/g, '');
}

/** The id for a name. Players leave out its article, and so does this: "the old mill" gives `old_mill`. */
export function idFromName(name: string): string {
  return idFromWords(name.replace(/^\s*(?:a|an|the)\s+(?=[\p{L}\p{N}])/iu, ''));
}

/** Whether the id is still the one that the editor made up for a new entry, or for a new room's door or key. */
export function isMadeUp(kind: string, id: string): boolean {
  const stem = id.replace(/_\d+$/, '');
  return stem === `new_${kind}` || (kind === 'item' && /^new_room(_\d+)?_(door|key)$/.test(stem));
}

/** The wanted id if it is free, else the first free one of `id_2`, `id_3` and so on. */
export function freshId(wanted: string, isTaken: (id: string) => boolean): string {
  if (!isTaken(wanted)) return wanted;
  const [, stem = wanted, number = '1'] = /^(.+)_([1-9]\d{0,8})$/.exec(wanted) ?? [];
  for (let n = Number(number) + 1; ; n++) if (!isTaken(`${stem}_${n}`)) return `${stem}_${n}`;
}

/** The id that an entry takes from its first name, while it has only the id that the editor made up for it. */
export function idForName(kind: Kind, id: string, name: string, isTaken: (id: string) => boolean): string | undefined {
  const wanted = idFromName(name);
  return isMadeUp(kind, id) && wanted && wanted !== id ? freshId(wanted, isTaken) : undefined;
}
