import { ArrowDown, FileCode, Plus, Trash2 } from 'lucide-react';
import type { PlacedCard } from '../../../shared/chart/drawing/chart-layout.ts';
import { type Link, linksBetween, objectionTo } from '../../../shared/chart/editing/links.ts';
import { inQuotes, type Step } from '../../../shared/chart/model/chart.ts';
import type { Edit, Point } from '../../../shared/edits/edit.ts';
import { idFromName } from '../../../shared/edits/fresh-id.ts';
import { addressKey, entryKey } from '../../../shared/format/kinds.ts';
import { askForLine } from '../../ui/ask-for-line.tsx';
import { oneAtATime, showDialog } from '../../ui/dialog.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { type MenuItem, openMenu } from '../../ui/menu.tsx';
import { toast } from '../../ui/toast.tsx';
import { deleteEntries } from '../entries/delete-entries.tsx';
import { goToRule } from '../entries/rule-links.tsx';
import { edit } from '../graph/editing/editing.ts';
import type { Drawn } from '../session/puzzles/puzzles.ts';
import { session } from '../session/session.ts';
import { type MadeStep, NewStepDialog } from './new-step-dialog.tsx';

export const ORIGIN = 'puzzles';

const LINK_KINDS = { result: 'trigger', flag: 'flag', item: 'item', door: 'room' } as const;

export function chooseCard(card: PlacedCard | undefined): void {
  session.puzzles.set({ chosen: card?.id ?? null });
  if (card?.steps[0] && card.steps[0].kind !== 'state') session.selection.reveal(card.steps[0].address, ORIGIN);
}

export function chosenCard(): PlacedCard | undefined {
  const { drawn, chosen } = session.puzzles.state;
  return drawn?.drawing.cards.find(({ id }) => id === chosen);
}

/** Edits are worked out from the addresses of steps, so those must be of the world as it is now. */
async function currentChart(): Promise<Drawn | undefined> {
  const { puzzles, world, solver } = session;
  await solver.caughtUp();
  if (!world.state.playable || puzzles.state.fault !== null) {
    toast("The chart can't be edited while the world has errors. Mend those first.", { tone: 'warning' });
    return undefined;
  }
  while (!puzzles.state.isCurrent && puzzles.state.fault === null)
    await new Promise<void>((resolve) => {
      const stop = puzzles.subscribe(() => {
        stop();
        resolve();
      });
    });
  return puzzles.state.drawn ?? undefined;
}

function stepsOf({ drawing }: Drawn, card: PlacedCard): Step[] | undefined {
  return drawing.cards.find(({ id }) => id === card.id)?.steps;
}

/** The chart is of the way to a goal, so this one is a win. */
export async function addEnding(): Promise<void> {
  const title = await askForLine({
    title: 'A new ending',
    description: () => 'What does the end screen say when the player has won?',
    label: 'Its title',
    submitLabel: 'Add Ending',
    placeholder: 'The Mill Is Yours',
  });
  if (title !== null) await session.entries.add('ending', undefined, { title }, idFromName(title));
}

/** Before the chosen card, or else before the chart's one goal. */
export const addStepBefore = oneAtATime(async (card: PlacedCard | undefined = chosenCard()): Promise<void> => {
  const drawn = await currentChart();
  if (!drawn) return;
  const goals = drawn.chart.steps.filter(({ kind }) => kind === 'ending' || kind === 'quest');
  const steps = card ? stepsOf(drawn, card) : goals.length === 1 ? goals : undefined;
  if (!steps?.length || steps[0]!.kind === 'state') return toast('Choose the step or the ending that it comes before.');
  if (steps[0]!.kind === 'missing' && !steps[0]!.rules.remedy)
    return toast('No new step can mend this break. Press Enter to see its rule.');
  if (!session.graph.start?.startsWith('room:'))
    return toast('A new step needs a room. In a story of scenes, add a choice in the Scene view.');
  const made = await showDialog<MadeStep | null>((close) => (
    <NewStepDialog chart={drawn.chart} before={steps} close={close} />
  ));
  if (!made || !(await edit('Add a step', made.edits))) return;
  const key = addressKey(made.address);
  session.selection.reveal(made.address, ORIGIN);
  const after = await currentChart();
  const added = after?.drawing.cards.find((each) => each.steps.some(({ address }) => addressKey(address) === key));
  if (added) session.puzzles.set({ chosen: added.id });
});

async function makeLink(link: Extract<Link, { edits: unknown }>): Promise<void> {
  const name =
    link.kind === 'item'
      ? await askForLine({
          title: 'A New Item',
          description: () => 'What is it called?',
          label: 'Its name',
          submitLabel: 'Add Item',
          placeholder: 'brass token',
        })
      : '';
  const edits: Edit[] | null = name === null ? null : link.edits(name);
  if (edits) await edit('Make one step need another', edits);
}

/** Offers the ways to make one card need another. */
export async function drawArrow(from: PlacedCard, to: PlacedCard, at: Point): Promise<void> {
  const drawn = await currentChart();
  const [earlier, later] = drawn ? [stepsOf(drawn, from), stepsOf(drawn, to)] : [];
  if (!drawn || !earlier || !later) return;
  const objection =
    earlier.length && later.length ? objectionTo(drawn.chart, earlier, later) : 'An arrow joins two steps.';
  if (objection) return toast(objection, { tone: 'warning' });
  const items = linksBetween(session.graph, drawn.chart, earlier, later).map(
    (link): MenuItem => ({
      label: link.kind === 'item' ? `${link.words}…` : link.words,
      icon: <KindIcon kind={LINK_KINDS[link.kind]} />,
      ...('edits' in link ? { run: () => makeLink(link) } : { disabled: true, hint: link.obstacle }),
    }),
  );
  await openMenu(
    at,
    [{ heading: `${inQuotes(later[0]!.text)} needs ${inQuotes(earlier[0]!.text)}` }, ...items],
    'How one step needs the other',
  );
}

/** A step that is a whole entry. Deleting a thing is more than deleting what is done with it. */
function entriesOf({ steps }: PlacedCard): ReturnType<typeof entryKey>[] {
  return steps.flatMap(({ kind, address }) =>
    kind !== 'missing' &&
    kind !== 'state' &&
    address.path.length === 0 &&
    ['action', 'trigger', 'ending', 'quest'].includes(address.kind)
      ? entryKey(address.kind, address.id)
      : [],
  );
}

export async function deleteCard(card: PlacedCard): Promise<void> {
  const keys = entriesOf(card);
  if (keys.length > 0) await deleteEntries(keys);
  else toast('This step is a part of another entry. Press Enter to change it there.');
}

export function laterCardsMenu(from: PlacedCard, at: Point): MenuItem[] {
  const { chart, drawing } = session.puzzles.state.drawn!;
  return drawing.cards
    .filter(({ steps }) => steps.length > 0 && from.steps.length > 0 && !objectionTo(chart, from.steps, steps))
    .map((to) => ({ label: to.steps[0]!.text, hint: to.steps[0]!.place, run: () => drawArrow(from, to, at) }));
}

export function cardMenu(card: PlacedCard, at: Point): MenuItem[] {
  const later = laterCardsMenu(card, at);
  return [
    { label: 'Add a Step Before…', icon: Plus, hint: 'A', run: () => addStepBefore(card) },
    { label: 'Draw an Arrow To', icon: ArrowDown, disabled: later.length === 0, items: later },
    ...card.steps.map(({ text, address }) => ({
      label: card.steps.length > 1 ? `Go to the Rule of ${inQuotes(text)}` : 'Go to Its Rule',
      icon: FileCode,
      run: () => goToRule(address),
    })),
    'separator',
    {
      label: 'Delete',
      icon: Trash2,
      danger: true,
      disabled: entriesOf(card).length === 0,
      run: () => deleteCard(card),
    },
  ];
}
