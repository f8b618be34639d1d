import { listInWords } from '../../engine/text/narration.ts';
import type { Address } from '../../format/kinds.ts';
import type { Explainer, Verdict } from '../../playtest/debugger/explain.ts';
import type { Gate } from '../../playtest/debugger/gates.ts';
import { Fight } from '../play/fight.ts';
import { Order } from '../play/round.ts';
import { planOf } from '../play/tactics.ts';
import { actingMonster, type MonsterFighter, monstersIn } from '../state/fighter.ts';
import { NONE } from '../state/slots.ts';
import { combatOf } from '../state/templates.ts';
import { isTried } from './whereabouts.ts';

type OwnGate = Pick<Gate, 'title' | 'notes' | 'verdicts'>;

/** How a tactic would fare at this monster's go: the one under way, or else the next. */
function standing(fight: Fight, monster: MonsterFighter, index: number): string {
  const { machine, slots } = fight;
  const mark = machine.journal.length;
  if (fight.players.some((player) => player.get(slots.order) === Order.none)) fight.set(slots.round, fight.round + 1);
  const plans = monster.template.tactics.slice(0, index + 1).map((tactic) => planOf(fight, monster, tactic));
  const [why, first] = [plans[index]!.why?.(), plans.findIndex(({ act }) => act)];
  machine.rollBack(mark);
  if (why) return `${monster.name} would pass it over: ${why}.`;
  if (first < index) return `${monster.name} could follow it, but tactic ${first + 1} comes first.`;
  return `${monster.name} would follow it${monster.stunned ? ', but is stunned' : ' now'}.`;
}

function tacticGate(explainer: Explainer, id: string, index: number, seat: number, explain: () => Verdict[]): OwnGate {
  const { machine, playable } = explainer;
  const kind = machine.layout.indexOf('monster', id);
  const tactic = machine.world.source.monsters[kind]!.tactics![index]!;
  const deed = tactic.use
    ? `use ${listInWords(
        tactic.use.map((ability) => playable.nameOf('ability', ability)),
        'or',
      )}`
    : (tactic.do ?? 'attack');
  const title = `tactic ${index + 1}: ${deed}`;
  const room = machine.roomOf(seat);
  const fight = Fight.in(machine, room);
  const alike = fight?.monsters.filter((monster) => monster.kind === kind) ?? [];
  const monster = alike.find(({ spot }) => spot === actingMonster(machine)?.spot) ?? alike[0];
  if (!fight || !monster || fight.players.length === 0)
    return {
      title,
      verdicts: explain(),
      notes: [`Not tested now: no ${playable.nameOf('monster', id)} is in a fight here.`],
    };

  const { slot } = fight.slots.acting;
  const acting = machine.values[slot]!;
  // Past the journal, since trying a remedy rolls all of that back.
  const poseAs = ({ spot }: MonsterFighter): void => {
    machine.values[slot] = monstersIn(machine, room).some((each) => each.spot === spot) ? spot : NONE;
  };
  try {
    const notes = [monster, ...alike.filter((other) => other !== monster)].map((each) => {
      poseAs(each);
      return standing(fight, each, index);
    });
    explainer.pose = () => poseAs(monster);
    explainer.pose();
    return { title, verdicts: explain(), notes };
  } finally {
    explainer.pose = undefined;
    machine.values[slot] = acting;
  }
}

function encounterGate(explainer: Explainer, id: string, line: number, explain: () => Verdict[]): OwnGate {
  const { machine, playable } = explainer;
  const room = machine.layout.indexOf('room', id);
  const { lairs, encounters } = combatOf(machine);
  const { encounter, chance } = lairs[room]!.encounters[line]!;
  const title = `encounter ${playable.nameOf('encounter', encounters[encounter]!.id)}`;
  if (!isTried(machine, room, line)) {
    const odds = chance < 100 ? `, with a chance of ${chance}%` : '';
    return {
      title,
      verdicts: explain(),
      notes: [`It is tried when a player next arrives or peeks in while this holds${odds}.`],
    };
  }
  const tried = explainer.since(() => String(isTried(machine, room, line)));
  // The step that tells how it went follows the draw.
  const step = explainer.recording.lines[tried?.line ?? 0]!.steps.find(
    ({ address, seat }) =>
      seat >= 0 && address?.id === id && address.path[0] === 'encounters' && address.path[1] === line,
  );
  return {
    title,
    verdicts: explain(),
    notes: [`It is tried only once${step ? `, and was on turn ${step.turn}: ${step.words}` : ', and has been'}.`],
  };
}

export function combatGate(
  explainer: Explainer,
  { kind, id, path }: Address,
  seat: number,
  explain: () => Verdict[],
): OwnGate | undefined {
  if (path.length !== 2) return undefined;
  if (kind === 'monster' && path[0] === 'tactics') return tacticGate(explainer, id, Number(path[1]), seat, explain);
  return kind === 'room' && path[0] === 'encounters'
    ? encounterGate(explainer, id, Number(path[1]), explain)
    : undefined;
}
