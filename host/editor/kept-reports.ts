import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { REPORT_ENDING } from '../../shared/reports/report.ts';
import { sha256, worldKey } from '../digest.ts';
import { causeOf, isMissing, Refusal } from '../failures.ts';
import { writeAtomically } from '../files/atomic-write.ts';

/** The testers' reports that were opened in one world. Each is a file of its own, in the reports' own format. */
export class KeptReports {
  private readonly folder: string;

  constructor(dataFolder: string, world: string) {
    this.folder = join(dataFolder, 'reports', worldKey(world));
  }

  async read(): Promise<{ path: string; text: string }[]> {
    try {
      const paths = (await readdir(this.folder))
        .filter((name) => name.endsWith(REPORT_ENDING))
        .map((name) => join(this.folder, name));
      return await Promise.all(paths.map(async (path) => ({ path, text: await readFile(path, 'utf8') })));
    } catch (error) {
      if (isMissing(error)) return [];
      throw new Refusal(`Can't read the reports in ${this.folder}: ${causeOf(error, 'reading')}.`);
    }
  }

  /** A null text forgets it. */
  async keep(id: string, text: string | null): Promise<void> {
    const path = join(this.folder, sha256(id).slice(0, 24) + REPORT_ENDING);
    try {
      if (text === null) return await rm(path, { force: true });
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeAtomically(path, text, 0o600);
    } catch (error) {
      throw new Refusal(`Can't write to ${this.folder}: ${causeOf(error)}.`);
    }
  }
}
