import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CardsView } from '../../../shared/cards/output/view.ts';
import { Button } from '../../ui/button.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { bestMatches, type Pick, Picker } from '../../ui/picker.tsx';
import { session } from '../session/session.ts';

function cardPicks({ revealed, players, seat }: CardsView, search: string): Pick[] {
  const held = new Set((revealed?.players ?? players)[seat]!.zones[0]!.cards?.map(({ id }) => id));
  const cards = [...session.world.state.entries.values()]
    .filter(({ kind }) => kind === 'card')
    .sort((a, b) => Number(held.has(b.id)) - Number(held.has(a.id)));
  return bestMatches(cards, search, ({ id, name }) => [id, name]).map(({ id, key, name }) => ({
    label: name,
    hint: held.has(id) ? 'in hand' : undefined,
    icon: <KindIcon kind="card" />,
    run: () => session.selection.select([key], 'debugger'),
  }));
}

/** Selects a card. Those that the player in view holds come first. */
export function CardPicker({ view }: { view: CardsView }): ReactElement {
  return (
    <Picker label="Find a card" picksFor={(search) => cardPicks(view, search)}>
      <Button size="small" variant="ghost">
        Choose a card
        <ChevronDown size={12} />
      </Button>
    </Picker>
  );
}
