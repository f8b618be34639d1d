import { choicesOnOffer, listOf } from '../../engine/machine/choices.ts';
import { Machine } from '../../engine/machine/machine.ts';
import type { Observer, StepKind } from '../../engine/machine/observer.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { Address } from '../../format/kinds.ts';
import { addressKey } from '../../format/kinds.ts';
import { choiceKey } from '../../format/schemas/choices.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { QuestState } from '../../program/layout.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import { exactSliceOf, wholeWorld } from '../model/slice.ts';
import type { NeverReached, Reason } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import { Reasons, reasonFromSearch } from '../relaxation/reasons.ts';
import { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { BreadthFirst } from '../search/breadth-first.ts';
import { Space } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';
import type { Findings } from './findings.ts';

/** Each reason is a walk through the relaxed world, so only so many get one of their own. */
const MOST_REASONS = 40;
const MOST_TURNS = 150_000;
const NEVER = {
  room: 'no way leads there',
  quest: 'it can never be completed',
  trigger: 'it can never fire',
  choice: 'it is never on offer',
};

type Reachable = Pick<NeverReached, 'kind' | 'id'> & { address: Address };

function entriesOf({ world, program }: Subject): Reachable[] {
  return [
    ...(['room', 'quest', 'trigger'] as const).flatMap((kind) =>
      world[`${kind}s`].map(({ id }) => ({ kind, id, address: { kind, id, path: [] } })),
    ),
    ...(program.scenes?.choices ?? []).map(({ id, address }) => ({
      kind: 'choice' as const,
      id: choiceKey(address.id, id),
      address,
    })),
  ];
}

/** What the relaxed world rules out from before turn 0 on, or from a game under way: endings, a win, and rooms, quests, triggers and choices. */
export function ruleOutByRelaxing(playable: PlayableWorld, subject: Subject, findings: Findings, game?: Machine): void {
  const { layout } = subject.compiled;
  const machine = game ?? new Machine(subject.compiled, subject.players);
  const relaxed = new RelaxedWorld(subject.compiled, wholeWorld(subject));
  const { graph, rules } = relaxed;
  if (!game) for (const fact of [rules.arrival(machine.roomOf(0)), graph.fact('begin')]) graph.feed(graph.always, fact);
  relaxed.evaluate(machine);
  const factOf = ({ kind, id, address }: Reachable): number | undefined =>
    kind === 'choice'
      ? graph.find(`offered ${addressKey(address)}`)
      : kind === 'trigger'
        ? graph.find(`fires ${id}`)
        : kind === 'room'
          ? rules.inRoom(layout.indexOf(kind, id))
          : rules.is(layout.quest(id), QuestState.completed);
  const reasons = new Reasons(playable, relaxed, machine);
  let given = 0;
  const why = (node: number | undefined, of: Omit<Address, 'path'>): Reason | undefined =>
    node === undefined || given++ >= MOST_REASONS ? undefined : reasons.why(node, of);

  for (const goal of findings.goals) {
    if (!graph.isReached(graph.find(`goal ${goal.id}`)))
      findings.ruleOut(goal.id, why(graph.find(`goal ${goal.id}`), goal.entry) ?? reasonFromSearch(playable, goal, []));
  }
  if (!graph.isReached(graph.find('win'))) findings.canBeWon ??= false;
  for (const { kind, id, address } of game ? [] : entriesOf(subject)) {
    const fact = factOf({ kind, id, address });
    if (graph.isReached(fact)) continue;
    findings.neverReached.set(`${kind}:${id}`, {
      kind,
      id,
      ...(why(fact, address) ?? { reason: NEVER[kind], address }),
    });
  }
  for (const { id, entry } of findings.goals.filter((goal) => findings.isOpen(goal.id))) {
    const spoilers = relaxed.spoilersOf(id);
    if (spoilers.length === 0) continue;
    relaxed.evaluate(
      machine,
      -1,
      spoilers.flatMap(({ steps }) => steps),
    );
    if (graph.isReached(graph.find(`goal ${id}`))) continue;
    const asked = spoilers.map(
      ({ written: { rule } }) => `"${describeRule('condition', rule, { nameOf: playable.nameOf })}"`,
    );
    findings.ruleOut(id, {
      reason: `every way to its other conditions spoils ${listInWords(asked, 'or')} for good`,
      address: { ...entry, path: ['when'] },
    });
  }
}

/** Searches a small world once more with all its quests and triggers, for those that no state ever gets to. */
export function* searchForNeverReached(subject: Subject, findings: Findings, memory: Memory): Generator<void> {
  const entries = entriesOf(subject);
  const { layout } = subject.program;
  const wanted = [...layout.ofKind('quest'), ...layout.ofKind('fired')];
  const space = new Space(subject, exactSliceOf(subject, wanted));
  const { machine, world } = space;
  const seen = new Set<string>();
  const observer: Observer = {
    turn() {},
    step(kind: StepKind, address: Address | null, seat: number) {
      if (seat >= 0 && ((kind === 'arrival' && layout.hasRooms) || kind === 'trigger'))
        seen.add(`${address!.kind}:${address!.id}`);
    },
  };
  machine.observer = observer;
  space.onTurn = () => {
    for (const { id, stateSlot } of world.quests)
      if (machine.values[stateSlot] === QuestState.completed) seen.add(`quest:${id}`);
    for (const seat of machine.players.keys())
      for (const { id } of choicesOnOffer(machine, seat))
        seen.add(`choice:${choiceKey(listOf(machine, seat)!.scene, id)}`);
  };
  const search = new BreadthFirst(space, memory, false);
  try {
    while (!search.done && seen.size + findings.neverReached.size < entries.length && space.work < MOST_TURNS)
      yield search.run(2000);
    for (const { kind, id, address } of search.complete ? entries : []) {
      const key = `${kind}:${id}`;
      if (!seen.has(key) && !findings.neverReached.has(key))
        findings.neverReached.set(key, { kind, id, reason: NEVER[kind], address });
    }
  } finally {
    search.free();
  }
}
