import {
  ArrowUpDown,
  Backpack,
  Eye,
  FlaskRound,
  HeartPulse,
  Hourglass,
  type LucideIcon,
  Rabbit,
  Shield,
  Shirt,
  Sparkles,
  Sword,
  Swords,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { word } from '../../../shared/messages/word.ts';
import type { PartProps } from '../player-part.ts';
import { type Move, movesOf } from './moves.ts';
import styles from './panels.module.css';

const ICONS: Record<Move['kind'], LucideIcon> = {
  attack: Sword,
  defend: Shield,
  spell: Sparkles,
  skill: Swords,
  healing: HeartPulse,
  item: FlaskRound,
  row: ArrowUpDown,
  flee: Rabbit,
  wait: Hourglass,
  equip: Shirt,
  take: Backpack,
};

export function Moves({ scene, picked, play, Chip }: PartProps): ReactElement {
  return (
    <>
      {movesOf(scene, picked).map(({ kind, label, line, note, about }, i) => (
        // Not `disabled`: the focus stays on an ability that has just been used, and its reason can be read.
        <Chip
          key={`${kind}:${i}`}
          className={styles.move}
          icon={ICONS[kind]}
          isMain={kind === 'attack' && line !== null}
          aria-disabled={line === null}
          title={about}
          onClick={() => line && play?.(line)}
        >
          {label}
          {note && <small>{` ${note}`}</small>}
        </Chip>
      ))}
    </>
  );
}

export function Peek({ exit, play, Chip }: PartProps): ReactElement {
  const label = word('combat.move.peek', { exit: exit! });
  return (
    <Chip className={styles.peek} icon={Eye} aria-label={label} title={label} onClick={() => play?.(`peek ${exit}`)} />
  );
}
