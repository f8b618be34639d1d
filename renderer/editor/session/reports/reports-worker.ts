import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { type LoadedWorld, loadWorld } from '../../../../shared/load/load-world.ts';
import { installForTools } from '../../../../shared/parts.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import type { Findings } from '../../../../shared/reports/findings.ts';
import type { NamedReport } from '../../../../shared/reports/read-report.ts';
import { studyReports } from '../../../../shared/reports/study.ts';
import { serve } from '../../workers/serve.ts';

installForTools();

export class ReportsWorker {
  private loaded: LoadedWorld | undefined;

  study(files: readonly SourceFile[], reports: readonly NamedReport[]): Findings {
    this.loaded = loadWorld(files, this.loaded);
    if (!this.loaded.playable) throw new Error('The world has errors. The reports are replayed once they are mended.');
    return studyReports(new PlayableWorld(this.loaded), reports);
  }
}

serve(new ReportsWorker());
