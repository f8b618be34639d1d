import { oneLine, shortened } from '../../../common/wording.ts';
import { wordsOf } from '../../../format/words.ts';
import { exitKey } from '../../../rules/verbs/main-verbs.ts';

/** Commands that an exit can't take over, or that a player would miss if it did. */
const KEPT_FOR_THE_PLAYER = new Set(
  'help,quests,undo,save,load,restart,quit,again,take all,drop all,look,inventory'.split(','),
);
const LONGEST_LABEL = 120;

export function keyOf(label: string): string {
  return exitKey(wordsOf(label));
}

/** A label that leads through its exit when a player types it, and why it differs from the wanted one, if it does. */
export function usableLabel(wanted: string, fallback: string): { label: string; key: string; why?: string } {
  let label = oneLine(wanted);
  let why: string | undefined;
  if (label === '') [label, why] = [oneLine(fallback), 'it has no words'];
  if (label.length > LONGEST_LABEL) [label, why] = [shortened(label, LONGEST_LABEL), 'it is too long to type'];
  if (label.includes(':') && /: |^player\d?:/i.test(label))
    [label, why] = [
      label.replace(/ ?: |(?<=^player\d?):/gi, ', '),
      "what stands before a colon may be a player's name",
    ];
  const key = keyOf(label);
  if (!KEPT_FOR_THE_PLAYER.has(key)) return { label, key, why };
  return { label: `choose ${label}`, key: keyOf(`choose ${label}`), why: 'it is a command of the game' };
}

export function numberedLabel(label: string, isTaken: (key: string) => boolean): string {
  for (let n = 2; ; n++) if (!isTaken(keyOf(`${label} ${n}`))) return `${label} ${n}`;
}
