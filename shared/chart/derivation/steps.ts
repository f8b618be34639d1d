import { counted } from '../../common/wording.ts';
import { idFromWords } from '../../edits/fresh-id.ts';
import { type Address, addressKey, entryKey } from '../../format/kinds.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import type { Step } from '../model/chart.ts';
import { conditionFor, effectFor } from './as-rules.ts';
import { type Draft, Drafts } from './drafts.ts';
import type { PuzzleRules } from './puzzle-rules.ts';
import { withoutImpliedNeeds } from './reduction.ts';
import type { Way } from './ways.ts';
import type { WaysToGoals } from './ways-to-goals.ts';

type Face = Pick<Step, 'text' | 'address'> & Partial<Step>;

const GAME: Address = { kind: 'game', id: 'game', path: [] };

function goalFace({ endings, story, ways }: PuzzleRules, vertex: number): Face {
  const ending = endings.get(vertex);
  if (!ending) {
    const { id } = story.program.quests.find((quest) => story.questNode(quest.id) === vertex)!;
    return {
      id: entryKey('quest', id),
      text: ways.wording.name('quest', id),
      address: { kind: 'quest', id, path: [] },
    };
  }
  const address = { ...ending.entry, path: [] };
  const isOwn = address.kind === 'ending';
  const { nameOf } = story.playable;
  return {
    id: entryKey('ending', ending.id),
    text: isOwn ? ways.wording.name('ending', ending.id) : ending.title,
    address,
    outcome: ending.outcome,
    keeps: story.relaxed
      .spoilersOf(ending.id)
      .flatMap(({ written, steps }) => (steps.length ? describeRule('condition', written.rule, { nameOf }) : [])),
    rules: { gate: isOwn ? address : undefined, results: [] },
  };
}

function faceOf({ rules, gives }: WaysToGoals, draft: Draft, faces: Map<Draft, Face>): Face {
  const { story, marked, ways } = rules;
  const { kind, vertex, way, needs } = draft;
  if (kind === 'ending' || kind === 'quest') return goalFace(rules, vertex);
  if (way) {
    const milestones = gives.get(way.node)!.map((node) => marked.milestones.get(node)!);
    return {
      text: way.routine ? way.text : `get ${ways.wording.milestone(milestones[0]!)}`,
      address: way.address,
      rules: {
        ...ways.rulesOf(way),
        results: milestones.map((each) => conditionFor(story.program, each)).filter((rule) => !!rule),
      },
    };
  }
  if (kind === 'state') {
    const isTelling = (carries: string): boolean =>
      carries !== '' && needs.filter((need) => need.carries === carries).length === 1;
    const names = needs.map(({ carries, ways: [first] }) => (isTelling(carries) ? carries : faces.get(first!)!.text));
    return { text: names.join(' and '), address: faces.get(needs[0]!.ways[0]!)!.address };
  }
  const milestone = marked.milestones.get(vertex)!;
  const broken = story.breaks.get(vertex);
  const crowd = rules.crowdAt(vertex);
  if (crowd) {
    const { address } = ways.at(marked.graph.inputs[vertex]![0]!);
    return { text: `get ${ways.wording.milestone(milestone)}`, address, place: `any of ${counted(crowd, 'way')}` };
  }
  const address = broken?.address ?? (milestone.is === 'condition' ? milestone.written.address : GAME);
  return {
    text: ways.wording.milestone(milestone) || broken!.wanted,
    address,
    rules: { results: [], remedy: broken && effectFor(story.program, milestone) },
    fault: broken && { reason: broken.reason, isProved: true },
  };
}

/** Someone is met where they start, unless a step that must come first has sent them elsewhere. */
function roomOf({ rules: { story }, members }: WaysToGoals, draft: Draft, { room, someone }: Way): number {
  const moves = someone < 0 ? [] : story.relaxed.rules.moves.filter(({ thing }) => thing === someone);
  const before = new Set(moves.length ? [draft] : []);
  for (const each of before) {
    const { to } =
      (each !== draft && moves.find(({ from }) => members.get(each.vertex)?.some(({ node }) => node === from))) || {};
    const where = typeof to === 'number' && story.program.layout.describePlace(to);
    if (where) return where.index;
    for (const { ways } of each.needs) if (ways.length === 1) before.add(ways[0]!);
  }
  return room;
}

/** The steps of a chart, in order, each with what it was made of. An id comes from its words, so that it outlasts most edits. */
export function stepsOf(source: WaysToGoals): Map<Step, Draft> {
  const { rules } = source;
  const { rooms } = rules.story.program;
  const { wording } = rules.ways;
  const drafts = new Drafts(source).all;
  const faces = new Map<Draft, Face>();
  for (const draft of drafts) faces.set(draft, faceOf(source, draft, faces));

  const taken = new Map<string, number>();
  const ids = new Map<Draft, string>();
  const byAddress = (a: Draft, b: Draft): number =>
    addressKey(faces.get(a)!.address).localeCompare(addressKey(faces.get(b)!.address), 'en');
  for (const draft of drafts.toSorted(byAddress)) {
    const { id, text } = faces.get(draft)!;
    const stem = id ?? `step:${idFromWords(text) || draft.kind}`;
    taken.set(stem, (taken.get(stem) ?? 0) + 1);
    ids.set(draft, taken.get(stem) === 1 ? stem : `${stem}~${taken.get(stem)}`);
  }

  const steps = new Map<Step, Draft>();
  for (const draft of drafts) {
    const { kind, way, needs } = draft;
    const room = kind === 'event' || !way ? -1 : roomOf(source, draft, way);
    const isChoice = way?.operator?.command.verb === 'choice';
    const speaker =
      isChoice && way.someone >= 0
        ? wording.thing(way.someone)
        : isChoice && room < 0 && wording.name('scene', way.address.id);
    const step: Step = {
      kind,
      room: rooms[room]?.id ?? null,
      place: [speaker, room >= 0 && wording.room(room)].filter(Boolean).join(' · '),
      needs: needs.map((need) => ({ ...need, ways: need.ways.map((each) => ids.get(each)!) })),
      stage: 1,
      isBottleneck: false,
      traps: [],
      isLast: draft.isLast,
      rules: { results: [] },
      ...faces.get(draft)!,
      id: ids.get(draft)!,
    };
    steps.set(step, draft);
  }
  for (const [step, draft] of steps)
    if (draft.needs.some(({ ways }) => ways.length === 1 && faces.get(ways[0]!)!.text === step.text))
      step.text += ' again';
  // A need that loses a way in the first pass may then be implied.
  return new Map(withoutImpliedNeeds(withoutImpliedNeeds([...steps.keys()])).map((step) => [step, steps.get(step)!]));
}
