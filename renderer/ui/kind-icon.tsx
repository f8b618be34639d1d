import {
  Activity,
  DoorOpen,
  Flag,
  Globe,
  Hash,
  Layers,
  type LucideIcon,
  MessagesSquare,
  Package,
  RectangleVertical,
  ScrollText,
  Skull,
  Sparkles,
  SquareDashed,
  Star,
  Swords,
  Terminal,
  UserRound,
  Zap,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { EntryKind } from '../../shared/format/kinds.ts';

export const KIND_ICONS: Record<EntryKind, LucideIcon> = {
  game: Globe,
  room: DoorOpen,
  item: Package,
  npc: UserRound,
  scene: MessagesSquare,
  action: Terminal,
  quest: ScrollText,
  trigger: Zap,
  ending: Star,
  monster: Skull,
  ability: Sparkles,
  status: Activity,
  encounter: Swords,
  card: RectangleVertical,
  deck: Layers,
  zone: SquareDashed,
  flag: Flag,
  counter: Hash,
};

export function kindColour(kind: EntryKind): string {
  return `var(--kind-${kind})`;
}

export function KindIcon({
  kind,
  size = 14,
  className,
}: {
  kind: EntryKind;
  size?: number;
  className?: string;
}): ReactElement {
  const Icon = KIND_ICONS[kind];
  return <Icon aria-hidden size={size} className={className} style={{ color: kindColour(kind) }} />;
}
