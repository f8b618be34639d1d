/** An id made from any words: "The Old Mill" gives `the_old_mill`. Empty if they hold no letter or digit. */
export function idFromWords(words: string): string {
  return words
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '_')
    .replace(/^[_.-]+|[_.-]+$/g, '');
}

/** The wanted id if it is free, else the first free one of `id_2`, `id_3` and so on. */
export function freshId(wanted: string, isTaken: (id: string) => boolean): string {
  if (!isTaken(wanted)) return wanted;
  const [, stem = wanted, number = '1'] = /^(.+)_([1-9]\d{0,8})$/.exec(wanted) ?? [];
  for (let n = Number(number) + 1; ; n++) if (!isTaken(`${stem}_${n}`)) return `${stem}_${n}`;
}
