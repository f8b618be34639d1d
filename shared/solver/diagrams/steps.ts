// Every turn that can be taken, as a relation.
import { all, inReach } from '../../program/build.ts';
import { type Command, detailIn, isAction } from '../../program/command.ts';
import type { Condition, Finish } from '../../program/nodes.ts';
import type { Operator, Program, Replacement } from '../../program/program.ts';
import { covers, operatorOf } from '../../rules/operators.ts';
import type { TrapName, TrapNames } from '../model/trap-names.ts';
import type { Space } from '../state-space/space.ts';
import type { Branch } from './branches.ts';
import type { Digits } from './digits.ts';
import { EMPTY, END } from './node-store.ts';
import type { Questions } from './questions.ts';
import type { Relation, Relations } from './relations.ts';
import { Statements } from './statements.ts';
import { Turns } from './turns.ts';
import { Typable } from './typable.ts';

export interface Step {
  seat: number;
  move: Command;
  /** What it is called, if it turns out to be a trap. */
  name: TrapName;
  relation: Relation;
  finished: readonly Finish[];
  won: boolean;
  isOver: boolean;
}

interface Part {
  branches: Branch[];
  overflows: Relation;
}

/** What an operator needs, phrase by phrase. "One of these things is here" would be a large diagram, where each alone is small. */
function waysToGive({ actions }: Program, { command, needs, given }: Operator): Condition[] {
  if (!isAction(command) || given === needs) return [needs];
  const things = new Map(actions[command.subject]!.phrases.map((phrase) => [phrase.things.join(), phrase.things]));
  return [...things.values()].map((some) => all([...some.map(inReach), given]));
}

/** The steps, and the states from which a turn takes a counter beyond its digit. */
export function stepsOf(
  space: Space,
  digits: Digits,
  relations: Relations,
  names: TrapNames,
): { steps: Step[]; overflowing: Relation } {
  const { slice, moves, subject } = space;
  const { program } = slice;
  const { layout, rooms, scenes } = program;
  const statements = new Statements(slice, digits, relations, names);
  const turns = new Turns(space, digits, relations, statements);
  const typable = new Typable(space, digits, relations);
  const withInstead = [...rooms.keys()].filter((room) => rooms[room]!.instead.length > 0);
  const steps: Step[] = [];

  const overflowing: Relation[] = [];
  const conclusions = new Map<string, Part>();

  /** Runs a part of a turn from all states. What comes before it is put in front afterwards, which is far less work. */
  function part(branch: Branch, run: (branches: Branch[]) => Branch[], from = END): Part {
    const branches = run([{ ...branch, relation: from }]);
    return { branches, overflows: relations.unionOf(statements.overflows.splice(0)) };
  }

  function after(before: Relation, { branches, overflows }: Part): Branch[] {
    overflowing.push(relations.sources(relations.compose(before, overflows)));
    return branches.flatMap((branch) => {
      const relation = relations.compose(before, branch.relation);
      return relation === EMPTY ? [] : { ...branch, relation };
    });
  }

  /** @param given The turns in which the command is given, up to there. */
  function addSteps(
    seat: number,
    move: Command,
    room: number,
    given: Relation,
    done: Part,
    isIdle: (branch: Branch) => boolean,
  ): void {
    const ended = done.branches.flatMap((branch) => {
      const [idle, bare] = [isIdle(branch), { ...branch, rule: undefined, hasActed: true }];
      const key = `${seat} ${idle} ${statements.joiner.keyOf(bare)}`;
      [statements.namesAnswers, turns.namesTriggers] = [!idle, idle];
      if (!conclusions.has(key))
        conclusions.set(
          key,
          part(bare, (branches) => turns.conclude(branches, seat)),
        );
      statements.namesAnswers = true;
      const { branches, overflows } = conclusions.get(key)!;
      overflowing.push(
        relations.sources([overflows, branch.relation, given].reduce((rest, first) => relations.compose(first, rest))),
      );
      const whole = after(branch.relation, { branches, overflows: EMPTY }).map((own) => ({
        ...own,
        rule: branch.rule ?? own.rule,
      }));
      // `hasActed` now tells the idle turns apart.
      return whole.map((own) => ({ ...own, hasActed: !idle }));
    });
    for (const { relation, rule, event, finished, won, playing, hasActed } of after(given, {
      ...done,
      branches: statements.joiner.joined(ended),
    }))
      steps.push({
        seat,
        move,
        name: names.nameOf(move, room, !hasActed, rule, event),
        relation,
        finished,
        won,
        isOver: playing === 0,
      });
  }

  function take(
    seat: number,
    move: Command,
    room: number,
    opened: Branch[],
    elsewhere: (ask: Questions) => Relation,
  ): void {
    const operator = operatorOf(program, move, room);
    const isPass = move === moves.pass;
    const isGiven = (ask: Questions, needs: Condition): Relation => {
      const may = ask.all([
        room < 0 ? END : ask.inRoom(room),
        scenes ? ask.holds(scenes.isAtLiberty) : END,
        ask.holds(needs),
        ask.not(ask.holds(operator.free)),
        detailIn(move.words) ? ask.not(ask.isDark()) : END,
        move.receiver < 0 ? END : ask.company(move.receiver),
      ]);
      if (may === EMPTY || !subject.ambiguities.any || !moves.isContested(move)) return may;
      // Some line always lets a turn go by.
      const sure = isPass ? ask.all([may, elsewhere(ask)]) : EMPTY;
      const unsure = relations.without(may, sure);
      return relations.union(sure, unsure && typable.among(unsure, seat, move, ask));
    };
    const given = waysToGive(program, operator).flatMap(
      (needs) => statements.split(opened, seat, (ask) => isGiven(ask, needs))[0],
    );
    const replacements = (room < 0 ? withInstead : [room]).flatMap((each) =>
      rooms[each]!.instead.flatMap((rule): [number, Replacement][] =>
        covers(rule, program, move) ? [[each, rule]] : [],
      ),
    );
    const carryOut = (branches: Branch[]): Branch[] => {
      let rest = scenes
        ? statements.routine(branches, scenes.leaving, seat).map((branch) => ({ ...branch, hasActed: false }))
        : branches;
      const done = replacements.flatMap(([each, rule]) => {
        const [replaced, others] = statements.split(rest, seat, (ask) =>
          ask.all([ask.inRoom(each), ask.holds(rule.when)]),
        );
        rest = others;
        return statements.routine(replaced, rule, seat);
      });
      done.push(...statements.routine(rest, operator, seat));
      // A refusal only lets a turn go by, as the pass does.
      const isMoot = (branch: Branch): boolean => !branch.hasActed && !isPass && moves.passIsSure;
      return [
        ...done.filter((branch) => !isMoot(branch)),
        ...statements.split(done.filter(isMoot), seat, elsewhere)[1],
      ];
    };
    for (const branch of given) {
      const here = room < 0 ? END : statements.ask(seat, branch.playing).inRoom(room);
      addSteps(
        seat,
        move,
        room,
        branch.relation,
        part(branch, carryOut, here),
        ({ rule }) => !rule && names.isIdle(move, room),
      );
    }
  }

  for (let seat = 0; seat < layout.seats; seat++) {
    const before = turns.before(seat);
    const opened = turns.open(before);
    const elsewhere = (ask: Questions): Relation =>
      ask.where(layout.room.slot + seat, (room) => rooms[room]!.instead.length === 0);
    for (const { move, room } of moves.everyMove()) {
      if (move.verb !== 'choice') take(seat, move, room, opened, elsewhere);
      else {
        const operator = operatorOf(program, move, room);
        const [offered] = statements.split(before, seat, (ask) => ask.holds(operator.needs));
        for (const branch of turns.open(offered))
          addSteps(
            seat,
            move,
            room,
            branch.relation,
            part(branch, (all) => statements.routine(all, operator, seat)),
            () => false,
          );
      }
    }
  }
  return { steps, overflowing: relations.unionOf(overflowing) };
}
