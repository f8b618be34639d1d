import { Game, ifItStarts } from '../../engine/game.ts';
import { choicesOnOffer, listOf } from '../../engine/machine/choices.ts';
import { Machine } from '../../engine/machine/machine.ts';
import type { Observer, StepKind } from '../../engine/machine/observer.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { Address } from '../../format/kinds.ts';
import { addressKey } from '../../format/kinds.ts';
import { choiceKey } from '../../format/schemas/choices.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type { Written } from '../../program/nodes.ts';
import { QuestState } from '../../program/variable.ts';
import { exactSliceOf } from '../model/slice.ts';
import type { NeverReached } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import type { Cause } from '../reasons/causes.ts';
import { operatorAt } from '../reasons/facts.ts';
import { Reasons } from '../reasons/reasons.ts';
import { relaxedFromTheStart, SearchReasons } from '../reasons/search-reasons.ts';
import { Words } from '../reasons/words.ts';
import { UNREACHED } from '../relaxation/relaxed-graph.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { BreadthFirst } from '../search/breadth-first.ts';
import { Space } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';
import type { Findings } from './findings.ts';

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

function factOf(
  { graph, rules, world: { layout } }: RelaxedWorld,
  { kind, id, address }: Reachable,
): number | undefined {
  if (kind === 'choice') return graph.find(`offered ${addressKey(address)}`);
  if (kind === 'trigger') return graph.find(`fires ${id}`);
  return kind === 'room' ? rules.inRoom(layout.indexOf(kind, id)) : rules.is(layout.quest(id), QuestState.completed);
}

/** What the relaxed world rules out from before turn 0 on, or from a game under way: endings, a win, and rooms, quests, triggers and choices. */
export function ruleOutByRelaxing(playable: PlayableWorld, subject: Subject, findings: Findings, game?: Machine): void {
  const { relaxed, machine } = relaxedFromTheStart(subject, game);
  const { graph } = relaxed;
  const nodeOf = (goal: string): number => graph.find(`goal ${goal}`) ?? graph.never;
  const closed = findings.goals.filter(({ id }) => findings.isOpen(id) && !graph.isReached(nodeOf(id)));
  const wasPossible = game && closed.length > 0 ? possibleAtFirst(subject, relaxed, game) : undefined;
  const reasons = new Reasons(playable, relaxed, machine);
  const losses = new Reasons(playable, relaxed, machine, { wasPossible });
  const plain = new SearchReasons(playable, subject);

  for (const goal of closed) {
    const node = nodeOf(goal.id);
    findings.ruleOut(goal.id, (wasPossible?.(node) ? losses : reasons).why(node, goal.entry) ?? plain.plainly(goal));
  }
  if (!graph.isReached(graph.find('win'))) findings.canBeWon ??= false;
  for (const entry of game ? [] : entriesOf(subject)) {
    const { kind, id, address } = entry;
    const fact = factOf(relaxed, entry);
    if (graph.isReached(fact)) continue;
    const why = fact === undefined ? undefined : reasons.why(fact, address);
    findings.neverReached.set(`${kind}:${id}`, {
      kind,
      id,
      reason: why?.reason ?? NEVER[kind],
      address: why?.address ?? address,
    });
  }
  const words = new Words(playable, subject.program);
  for (const { id, entry } of findings.goals.filter((goal) => findings.isOpen(goal.id))) {
    const spoilers = relaxed.spoilersOf(id);
    if (spoilers.length === 0) continue;
    relaxed.evaluate(
      machine,
      -1,
      spoilers.flatMap(({ steps }) => steps),
    );
    if (graph.isReached(nodeOf(id))) continue;
    const bars = new Map(
      spoilers.flatMap(({ written, steps }) => steps.map((step) => [step, spoiling(words, relaxed, step, written)])),
    );
    const why = new Reasons(playable, relaxed, machine, { bars }).why(nodeOf(id), entry);
    const asked = spoilers.map(({ written }) => words.condition(written));
    findings.ruleOut(
      id,
      why ?? {
        reason: `every way to its other conditions spoils ${listInWords(asked, 'or')} for good`,
        address: { ...entry, path: ['when'] },
      },
    );
  }
}

function spoiling(words: Words, relaxed: RelaxedWorld, step: number, written: Written): Cause {
  const operator = operatorAt(relaxed, step);
  const address = relaxed.graph.notes.get(step)?.address ?? operator?.address;
  const rule = operator ? words.command(operator) : address ? words.rule(address) : 'that';
  return { words: `${rule} spoils ${words.condition(written)} for good`, address };
}

/** What the relaxed world gets to in a new game. It is left as evaluated for the one under way. */
function possibleAtFirst(
  subject: Subject,
  relaxed: RelaxedWorld,
  game: Machine,
): ((node: number) => boolean) | undefined {
  const machine = new Machine(subject.compiled, subject.players);
  if (!ifItStarts(() => new Game(subject.world, { machine, seed: 1 }))) return undefined;
  relaxed.evaluate(machine);
  const distances = relaxed.graph.distance.slice();
  relaxed.evaluate(game);
  return (node) => distances[node]! < UNREACHED;
}

/** Searches a small world once more with all its quests and triggers, for those that no state ever gets to. */
export function* searchForNeverReached(
  subject: Subject,
  findings: Findings,
  memory: Memory,
  reasons: SearchReasons,
): Generator<void> {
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
    for (const entry of search.complete ? entries : []) {
      const { kind, id, address } = entry;
      const key = `${kind}:${id}`;
      if (seen.has(key) || findings.neverReached.has(key)) continue;
      const why = reasons.ofNode((relaxed) => factOf(relaxed, entry), address);
      findings.neverReached.set(key, {
        kind,
        id,
        reason: why?.reason ?? NEVER[kind],
        address: why?.address ?? address,
      });
    }
  } finally {
    search.free();
  }
}
