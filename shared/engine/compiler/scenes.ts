import { asId } from '../../format/tokens.ts';
import { choosing } from '../../program/command.ts';
import type { Program } from '../../program/program.ts';
import type { CompiledChoice, CompiledList, CompiledScenes, Run } from '../machine/compiled.ts';
import type { Closures } from './closures.ts';

export function compileScenes({ scenes, layout }: Program, c: Closures): CompiledScenes | undefined {
  if (!scenes) return undefined;
  const starts: (Run | undefined)[] = scenes.starts.map(() => undefined);
  const lists: (CompiledList | undefined)[] = scenes.lists.map(() => undefined);
  const compileList = (index: number): CompiledList => {
    const { scene, choices: positions, fallback } = scenes.lists[index]!;
    const choices = positions.map((position): CompiledChoice => {
      const { id, prompt, isOffered } = scenes.choices[position]!;
      return {
        id,
        line: asId(id),
        command: choosing(position),
        prompt: c.text(prompt),
        isOffered: c.test(isOffered),
      };
    });
    return {
      scene,
      choices,
      hasChangingPrompts: choices.some(({ prompt }) => typeof prompt === 'function'),
      inWords: undefined,
      fallBack: c.routine({ ...fallback, guards: [] }),
    };
  };
  return {
    slots: layout.scenes!,
    open: c.routine(scenes.opening),
    leave: c.routine(scenes.leaving),
    isAtLiberty: c.test(scenes.isAtLiberty),
    start(scene) {
      starts[scene - 1] ??= c.routine(scenes.starts[scene - 1]!);
      return starts[scene - 1]!;
    },
    list(list) {
      lists[list - 1] ??= compileList(list - 1);
      return lists[list - 1]!;
    },
  };
}
