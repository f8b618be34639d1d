import { addressUnder } from '../../format/kinds.ts';
import { PREVIOUS_SCENE } from '../../format/nouns.ts';
import { linesIn, sequelsOf } from '../../format/schemas/choices.ts';
import type { Scene, SceneChoice, SceneLine } from '../../format/schemas/scene.ts';
import {
  ALWAYS,
  add,
  all,
  any,
  at,
  block,
  branch,
  compare,
  first,
  is,
  NEVER,
  not,
  set,
  show,
} from '../../program/build.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Choice, ChoiceList, Program, Routine, Scenes } from '../../program/program.ts';
import { NO_SCENE, type SceneSlots } from '../../program/scene-slots.ts';
import type { Lowering } from './lowering.ts';

export function startScene({ scenes }: Layout, scene: string): Statement {
  return set(scenes!.pending, scenes!.numberOf(scene));
}

/** Starts a scene whose top list the player may walk away from. */
export function startConversation(layout: Layout, scene: string): Statement[] {
  return [set(layout.scenes!.talk, layout.scenes!.topListOf(scene)), startScene(layout, scene)];
}

/** Holds while a player is beside an NPC, and has begun their conversation or is in a scene in which they speak. */
export function isInSceneWith(layout: Layout, { id, scene: own }: { id: string; scene?: string }): Condition {
  const { scenes, world } = layout;
  if (!scenes) return NEVER;
  const { list, talk, topLists } = scenes;
  const speaking = world.scenes.flatMap((scene, i) =>
    linesIn(scene).some(({ line }) => line.speaker === id)
      ? all([compare(list, '>=', topLists[i]!), compare(list, '<=', topLists[i + 1]! - 1)])
      : [],
  );
  const ways = [...(own === undefined ? [] : [is(talk, scenes.topListOf(own))]), ...speaking];
  return ways.length ? { op: 'anyone', of: all([at(layout.thing(id, 'npc'), 'here'), any(ways)]) } : NEVER;
}

class SceneLowering {
  readonly lists: ChoiceList[] = [];
  readonly choices: Choice[] = [];
  readonly leave: Statement[];

  constructor(
    private readonly l: Lowering,
    private readonly slots: SceneSlots,
  ) {
    this.leave = [set(slots.list, NO_SCENE), set(slots.talk, NO_SCENE)];
  }

  /** Lowers all of a scene, and gives its start. */
  scene(scene: Scene): Routine {
    const { l, slots } = this;
    const { id } = scene;
    const { pending, history } = slots;
    l.enter('scene', id);
    const { address } = l;
    const number = slots.numberOf(id);
    const remember = history
      ? branch(not(is(history.latest, number)), [
          set(history.previous, { op: 'variable', variable: history.latest }),
          set(history.latest, number),
        ])
      : [];
    const body = [
      set(pending, NO_SCENE),
      ...remember,
      add(slots.starts(id), 1),
      set(slots.list, slots.topListOf(id)),
      ...this.lines(scene, id),
    ];
    this.list(id, scene, scene.goto === undefined ? this.leave : this.goto(scene.goto));
    return {
      address,
      guards: [{ holds: is(pending, number), refusal: [], because: 'only as that scene starts' }],
      body: [block({ as: 'response', address }, body)],
    };
  }

  private goto(scene: string): Statement[] {
    if (scene !== PREVIOUS_SCENE) return [startScene(this.l.layout, scene)];
    const { previous } = this.slots.history!;
    return branch(is(previous, NO_SCENE), this.leave, [
      set(this.slots.pending, { op: 'variable', variable: previous }),
    ]);
  }

  /** @param owner What the ids of the lines begin with, where they have none of their own. */
  private lines({ lines }: { lines?: SceneLine[] }, owner: string): Statement[] {
    const { l } = this;
    let count = 0;
    return l
      .each('lines', lines, (line) => {
        const { address } = l;
        const { speaker, tags } = line;
        count++;
        const facts = {
          id: line.id === undefined ? `${owner}/${count}` : `${address.id}/${line.id}`,
          speaker: speaker !== undefined && l.layout.find('npc', speaker) ? l.layout.thing(speaker, 'npc') : speaker,
          tags,
        };
        const said = show({
          shows: 'text',
          text: l.prose(line, 'text'),
          toAll: false,
          otherwise: undefined,
          line: facts,
        });
        const body = [block({ as: 'response', address }, [said, ...l.effects(line, 'effects')])];
        return line.when?.length ? first([{ when: l.when(line, 'when'), body, address }]) : body;
      })
      .flat();
  }

  /**
   * Lowers a list and those beneath it, and gives its number.
   * @param upward What takes the player to the list above.
   */
  private list(scene: string, { choices: written }: Pick<Scene, 'choices'>, upward: Statement[]): number {
    const { l, slots, lists, choices } = this;
    const address = written?.length ? addressUnder(l.address, 'choices') : l.address;
    const fallback: Routine = {
      address,
      guards: [],
      body: [block({ as: 'response', address: addressUnder(l.address, 'choices') }, upward)],
    };
    const own: ChoiceList = { scene, choices: [], fallback };
    const number = lists.push(own);
    l.each('choices', written, (choice) => {
      const lowered = this.choice(scene, choice, number);
      own.choices.push(choices.push(lowered) - 1);
      const [sequel] = sequelsOf(choice);
      const inner = choice.choices?.length ? this.list(scene, choice, [set(slots.list, number)]) : NO_SCENE;
      if (sequel === 'goto') lowered.body.push(...this.goto(choice.goto!));
      else if (sequel === 'choices') lowered.body.push(set(slots.list, inner));
      else if (sequel) lowered.body.push(...(sequel === 'end' ? this.leave : upward));
    });
    const because = `only once scene ${scene} has no choice on offer`;
    const conditions = [is(slots.list, number), not(any(own.choices.map((i) => choices[i]!.isOffered)))];
    fallback.guards = conditions.map((holds) => ({ holds, refusal: [], because }));
    return number;
  }

  private choice(scene: string, choice: SceneChoice, list: number): Choice {
    const { l } = this;
    const { address } = l;
    const { id, once } = choice;
    const chose = this.slots.chose(scene, id);
    const [when, isFresh] = [l.when(choice, 'when'), once ? is(chose, 0) : ALWAYS];
    const body = [set(chose, 1), ...this.lines(choice, `${scene}/${id}`), ...l.effects(choice, 'effects')];
    return {
      id,
      address,
      guards: [],
      body: [block({ as: 'response', address }, body)],
      prompt: l.prose(choice, 'prompt'),
      list,
      isOffered: all([isFresh, when].filter((each) => each !== ALWAYS)),
      when,
      isFresh,
    };
  }
}

export function lowerScenes(l: Lowering): Scenes | undefined {
  const { scenes: slots, world } = l.layout;
  if (!slots) return undefined;
  const lowering = new SceneLowering(l, slots);
  const starts = world.scenes.map((scene) => lowering.scene(scene));
  const first = world.game.startScene;
  l.enter('game', 'game');
  return {
    starts,
    lists: lowering.lists,
    choices: lowering.choices,
    opening: {
      address: addressUnder(l.address, 'startScene'),
      guards: [],
      body: first === undefined ? [] : [startScene(l.layout, first)],
    },
    leaving: { address: l.address, guards: [], body: lowering.leave },
    isAtLiberty: is(slots.list, { op: 'variable', variable: slots.talk }),
  };
}

/** What plays a scene from its start or from one of its choices, without the first lines. */
export function playingFrom(
  { scenes, layout }: Program,
  scene: string,
  choice: string | undefined,
  skip: number,
): Statement[] {
  const from = scenes!.choices.find(({ id, address }) => address.id === scene && id === choice);
  const { address, body } = from ?? scenes!.starts[layout.indexOf('scene', scene)]!;
  const isSkipped = (statement: Statement): boolean => {
    const own =
      statement.op === 'first'
        ? statement.cases[0]!.address
        : statement.op === 'block' && 'address' in statement.framing && statement.framing.address;
    const [key, line] = own ? own.path.slice(address.path.length) : [];
    return key === 'lines' && Number(line) < skip;
  };
  return [
    ...scenes!.leaving.body,
    ...(from ? [set(layout.scenes!.list, from.list)] : []),
    ...body.flatMap((statement) =>
      statement.op === 'block' ? statement.body.filter((inner) => !isSkipped(inner)) : statement,
    ),
  ];
}
