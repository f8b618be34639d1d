import { causeOf, isMissing, Refusal } from '../failures.ts';
import { writeAtomically } from './atomic-write.ts';

/** Writes a file that the user named, whole or not at all. */
export async function writeOutputFile(path: string, content: Uint8Array | string): Promise<void> {
  await writeAtomically(path, content).catch((error) => {
    throw new Refusal(`Can't write ${path}: ${isMissing(error) ? 'its folder does not exist' : causeOf(error)}.`);
  });
}

/** A title, without what some system refuses in a name. */
export function asFileName(title: string): string {
  const name = title.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').slice(0, 60);
  return name.replace(/^[ .]+|[ .]+$/g, '') || 'World';
}
