import { PREVIOUS_SCENE } from '../format/nouns.ts';
import { choiceKey, choicesIn } from '../format/schemas/choices.ts';
import type { Layout } from './layout.ts';
import type { Variable } from './variable.ts';
import { INT32 } from './variable.ts';

/** The value of a variable that holds no list, or no scene. Both are numbered from 1. */
export const NO_SCENE = 0;

/** Where each player stands in a world's scenes. A scene has a list of choices, and so has each choice with follow-ups. */
export class SceneSlots {
  /** The list that the player is offered. */
  readonly list: Variable;
  /** The top list of the scene that `talk` began. While it is the same as `list`, the player may do other things. */
  readonly talk: Variable;
  /** The scene that starts once the effects in hand have run. Between turns there is none. */
  readonly pending: Variable;
  /** The latest scene and the one before it, in a world that has a use for them. */
  readonly history: { latest: Variable; previous: Variable } | undefined;
  /** For each scene its top list, and then one more. Its other lists lie between that and the next scene's. */
  readonly topLists = [1];

  constructor(private readonly layout: Layout) {
    const { scenes } = layout.world;
    let goesBack = false;
    for (const scene of scenes) {
      let lists = 1;
      layout.declare('starts', scene.id, { min: 0, max: INT32.max, perSeat: true });
      goesBack ||= scene.goto === PREVIOUS_SCENE;
      for (const { choice } of choicesIn(scene)) {
        layout.declare('chose', choiceKey(scene.id, choice.id), { min: 0, max: 1, perSeat: true });
        if (choice.choices?.length) lists++;
        goesBack ||= choice.goto === PREVIOUS_SCENE;
      }
      this.topLists.push(this.topLists.at(-1)! + lists);
    }
    const declare = (id: string, max: number): Variable => layout.declare('scene', id, { min: 0, max, perSeat: true });
    this.list = declare('list', this.topLists.at(-1)! - 1);
    this.talk = declare('talk', this.list.max);
    this.pending = declare('pending', scenes.length);
    this.history = goesBack
      ? { latest: declare('latest', scenes.length), previous: declare('previous', scenes.length) }
      : undefined;
  }

  numberOf(scene: string): number {
    return this.layout.indexOf('scene', scene) + 1;
  }

  topListOf(scene: string): number {
    return this.topLists[this.layout.indexOf('scene', scene)]!;
  }

  starts(scene: string): Variable {
    return this.layout.find('starts', scene)!;
  }

  chose(scene: string, choice: string): Variable {
    return this.layout.find('chose', choiceKey(scene, choice))!;
  }
}
