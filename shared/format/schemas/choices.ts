// Ways through a scene as it is written.

import { sampleOf } from '../composing.ts';
import { plainText } from '../fields.ts';
import type { Path } from '../kinds.ts';
import type { Scene, SceneChoice, SceneLine } from './scene.ts';

export interface PlacedChoice {
  choice: SceneChoice;
  path: Path;
}

/** At every depth, each before its follow-ups. */
export function choicesIn({ choices = [] }: Pick<Scene, 'choices'>, outer: Path = []): PlacedChoice[] {
  return choices.flatMap((choice, i) => {
    const path = [...outer, 'choices', i];
    return [{ choice, path }, ...choicesIn(choice, path)];
  });
}

/** The scene's own, then those of each choice. */
export function linesIn(scene: Scene): { line: SceneLine; path: Path }[] {
  return [{ choice: scene, path: [] }, ...choicesIn(scene)].flatMap(({ choice: { lines = [] }, path }) =>
    lines.map((line, i) => ({ line, path: [...path, 'lines', i] })),
  );
}

/** The innermost choice that a path of a scene lies in. */
export function choiceAround(scene: Pick<Scene, 'choices'>, path: Path): PlacedChoice | undefined {
  let found: PlacedChoice | undefined;
  for (let at = 0; path[at] === 'choices'; at += 2) {
    const choice = (found?.choice ?? scene).choices?.[path[at + 1] as number];
    if (!choice) break;
    found = { choice, path: path.slice(0, at + 2) };
  }
  return found;
}

/** Names a choice among those of all scenes. No id has a slash. */
export function choiceKey(scene: string, choice: string): string {
  return `${scene}/${choice}`;
}

/** As it reads where no game is running. */
export function promptOf(choice: Partial<SceneChoice> | undefined): string {
  return sampleOf(plainText(choice?.prompt) ?? '').text;
}

/** What may follow a choice. The first of these that it has counts. */
export const SEQUELS = ['goto', 'end', 'back', 'choices'] as const;
export type Sequel = (typeof SEQUELS)[number];

export function sequelsOf(choice: Partial<SceneChoice>): Sequel[] {
  return SEQUELS.filter((key) => (key === 'choices' ? choice.choices?.length : choice[key]));
}

/** The prompt of the choice that a `choiceKey` names, for a `NameOf` that is asked for it as a scene. Undefined for any other id. */
export function promptByKey(
  key: string,
  sceneOf: (id: string) => Pick<Scene, 'choices'> | undefined,
): string | undefined {
  const [scene, id] = key.split('/');
  if (id === undefined) return undefined;
  return promptOf(choicesIn(sceneOf(scene!) ?? {}).find(({ choice }) => choice.id === id)?.choice) || undefined;
}
