import { addressUnder } from '../../format/kinds.ts';
import type { DataOf } from '../../format/world/world.ts';
import { ALWAYS, any, block, branch, is, NEVER, set, show } from '../../program/build.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Guard, Quest, Routine, Trigger } from '../../program/program.ts';
import { QuestState } from '../../program/variable.ts';
import type { Lowering } from './lowering.ts';

function isOpen(layout: Layout, id: string): Condition {
  return any([is(layout.quest(id), QuestState.inactive), is(layout.quest(id), QuestState.active)]);
}

function becoming(layout: Layout, id: string, state: 'active' | 'completed' | 'failed'): Statement[] {
  return [
    set(layout.quest(id), QuestState[state]),
    show({ shows: 'quest', quest: layout.indexOf('quest', id), news: state === 'active' ? 'started' : state }),
  ];
}

export function startQuest(layout: Layout, id: string): Statement[] {
  return branch(is(layout.quest(id), QuestState.inactive), becoming(layout, id, 'active'));
}

export function failQuest(layout: Layout, id: string): Statement[] {
  return branch(isOpen(layout, id), becoming(layout, id, 'failed'));
}

/** A call, since the effects of one quest may complete another, and so round in a ring. */
export function completeQuest(layout: Layout, id: string): Statement[] {
  return [{ op: 'call', routine: layout.indexOf('quest', id) }];
}

export function lowerQuest(
  l: Lowering,
  written: DataOf<'quest'>,
): { quest: Quest; triggers: Trigger[]; completing: Routine } {
  const { layout } = l;
  const { id, stages = [] } = written;
  l.enter('quest', id, true);
  const { address } = l;
  const state = layout.quest(id);
  const stage = layout.declare('stage', id, { min: 0, max: stages.length, onlyRises: true });
  const isActive = is(state, QuestState.active);
  const [title, description] = [l.prose(written, 'title') ?? id, l.prose(written, 'description')];
  const triggers: Trigger[] = [];
  const addTrigger = (
    path: (string | number)[],
    guards: (Condition | Guard)[],
    when: Condition,
    body: Statement[],
  ): void =>
    void triggers.push({
      address: addressUnder(address, ...path),
      guards: guards.map((holds) => ('op' in holds ? { holds, refusal: [] } : holds)),
      body,
      when,
      eachPlayer: false,
      recurring: false,
    });

  if (written.autoStart !== false)
    addTrigger(
      ['startWhen'],
      [is(state, QuestState.inactive)],
      l.when(written, 'startWhen'),
      becoming(layout, id, 'active'),
    );
  if (written.failWhen)
    addTrigger(['failWhen'], [isActive], l.when(written, 'failWhen'), becoming(layout, id, 'failed'));
  const lowered = l.each('stages', stages, (each) => ({
    objective: l.prose(each, 'objective'),
    when: each.when && l.when(each, 'when'),
    effects: l.effects(each, 'effects'),
  }));
  const endless: Guard[] = [];
  for (const [i, { when, effects }] of lowered.entries()) {
    if (!when && endless.length === 0)
      endless.push({ holds: NEVER, refusal: [], because: `stage ${i + 1} has no "when", so it never finishes` });
    const next =
      i + 1 < stages.length
        ? show({ shows: 'quest', quest: layout.indexOf('quest', id), news: 'advanced' })
        : block({ as: 'quest', address }, completeQuest(layout, id));
    const body = [set(stage, i + 1), ...effects, ...branch(isActive, [next])];
    addTrigger(['stages', i], [isActive, is(stage, i), ...endless], when ?? ALWAYS, body);
  }
  return {
    quest: { id, title, description, state, stage, objectives: lowered.map(({ objective }) => objective) },
    triggers,
    completing: {
      address,
      guards: [{ holds: isOpen(layout, id), refusal: [] }],
      body: [...becoming(layout, id, 'completed'), ...l.effects(written, 'effects')],
    },
  };
}
