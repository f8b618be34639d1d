import { Hexagon } from 'lucide-react';
import { lazy } from 'react';
import { exitLabelsOf } from '../../../shared/format/exit-labels.ts';
import { Button } from '../../ui/button.tsx';
import type { EditorPart } from '../editor-part.ts';
import { isAmount } from '../inspector/form/field-layout.ts';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import { AmountControl } from './amount.tsx';
import { CardPicker } from './card-picker.tsx';
import { PlaytestClock } from './clock.ts';
import { WinsChart } from './wins-chart.tsx';

const TablePane = lazy(async () => ({ default: (await import('./table-pane.tsx')).TablePane }));

const PICKER_HINT =
  "Select a card to see why it can or can't be played now, or a room, trigger or action for its conditions.";

export function cardsPart(): EditorPart {
  const clock = new PlaytestClock(session.playtest, session.played);
  return {
    name: 'cards',
    view: { pane: 'table', label: 'Table', Pane: ({ tabs }) => <TablePane tabs={tabs} clock={clock} /> },
    Chips: ({ scene }) =>
      scene.cards && (
        <Button size="small" icon={Hexagon} onClick={() => focusPane('table')}>
          Show Table
        </Button>
      ),
    entryPicker: ({ cards }) => cards && { picker: <CardPicker view={cards} />, hint: PICKER_HINT },
    controlFor: (shape) => (isAmount(shape) ? AmountControl : undefined),
    suggesters: { along: exitLabelsOf },
    Chart: WinsChart,
  };
}
