import { turnOn } from '../../../shared/edits/operations/turn-on-parts.ts';
import { listInWords } from '../../../shared/engine/text/narration.ts';
import { kindPlural } from '../../../shared/format/kinds.ts';
import { PART_KINDS, type PartName } from '../../../shared/format/parts.ts';
import { toast } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';

export async function turnOnPart(part: PartName): Promise<void> {
  const { title, edits } = turnOn(part);
  if ('refusal' in (await session.document.applyEdits(title, edits))) return;
  toast(`You can now add ${listInWords(PART_KINDS[part].map(kindPlural))}.`);
}
