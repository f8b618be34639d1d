import { UserRound, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import type { RefInfo } from '../../../shared/format/fields.ts';
import { linesIn } from '../../../shared/format/schemas/choices.ts';
import type { Scene } from '../../../shared/format/schemas/scene.ts';
import { kindColour } from '../../ui/kind-icon.tsx';
import { type Pick, Picker } from '../../ui/picker.tsx';
import type { EntryView } from '../document/reader/entry-views.ts';
import { idPicks } from '../inspector/form/id-picks.tsx';
import { session } from '../session/session.ts';
import styles from './scene.module.css';

const COLOURS = ['npc', 'room', 'quest', 'trigger', 'ending', 'flag', 'item', 'action'] as const;
const SPEAKER: RefInfo = { kind: 'npc', use: 'names', orText: true };

const NAME = /^\p{Lu}[\p{L}'’.-]*(?: \p{Lu}[\p{L}'’.-]*){0,2}$/u;

function npcs(): EntryView[] {
  return [...session.world.state.entries.values()].filter(({ kind }) => kind === 'npc');
}

/** NPCs take the colours in turn, so that a small cast has none twice. */
export function colourOf(speaker: string | undefined): string {
  if (speaker === undefined) return 'var(--border-strong)';
  const position = npcs().findIndex(({ id }) => id === speaker);
  const number = position >= 0 ? position : [...speaker].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0);
  return kindColour(COLOURS[number % COLOURS.length]!);
}

/** "Ann: Well?" names its speaker, if that is an NPC, speaks in this scene already, or is written as a name is. */
export function spokenLine(typed: string, scene: Scene): { speaker: string; words: string } | undefined {
  const [, name, words = ''] = /^([^:\n{]{1,40}): (.*)$/s.exec(typed) ?? [];
  const wanted = name?.trim().toLowerCase();
  if (!wanted) return undefined;
  const speaker =
    npcs().find((npc) => [npc.id, npc.name, ...npc.name.split(' ')].some((each) => each.toLowerCase() === wanted))
      ?.id ?? linesIn(scene).find(({ line }) => line.speaker?.toLowerCase() === wanted)?.line.speaker;
  if (speaker !== undefined) return { speaker, words };
  return NAME.test(name!) ? { speaker: name!, words } : undefined;
}

export function SpeakerButton({
  speaker,
  onChoose,
}: {
  speaker: string | undefined;
  onChoose(speaker: string | undefined, also: Edit[]): void;
}): ReactElement {
  const name = session.world.use(({ entries }) => entries.get(`npc:${speaker}`)?.name ?? speaker);
  const picksFor = (search: string): Pick[] => [
    ...idPicks(SPEAKER, {}, search, onChoose),
    ...(speaker !== undefined && !search ? [{ label: 'Nobody', icon: X, run: () => onChoose(undefined, []) }] : []),
  ];
  return (
    <Picker label="Find or name a speaker" picksFor={picksFor}>
      <button
        type="button"
        className={styles.speaker}
        tabIndex={-1}
        aria-label={`Speaker: ${name ?? 'nobody'}`}
        data-empty={name === undefined}
      >
        {name ?? <UserRound size={13} />}
      </button>
    </Picker>
  );
}
