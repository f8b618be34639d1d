import { WorldGraph } from '../../../shared/graph/world-graph.ts';
import type { Host, OpenWorld } from '../../../shared/protocol/host.ts';
import { Assets } from '../document/assets.ts';
import { DiskSync } from '../document/disk-sync.ts';
import { WorldDocument } from '../document/document.ts';
import { EntryEdits } from '../document/entry-edits.ts';
import { Selection } from '../document/selection.ts';
import { CheckedWorld } from '../document/world.ts';
import type { SearchQuery } from '../text-jobs/find-matches.ts';
import { Store } from '../window/store.ts';
import { Simulation } from './bots/simulation.ts';
import { AroundTrail } from './graph/around-trail.ts';
import { Camera } from './graph/camera.ts';
import { GraphLayout } from './graph/graph-layout.ts';
import { GraphView } from './graph/graph-view.ts';
import { NO_OVERLAY } from './graph/overlay.ts';
import { TableHosting } from './hosted-table.ts';
import { NO_MARKS } from './live-marks.ts';
import { Outbox } from './outbox.ts';
import { Debugger } from './playtest/debugger.ts';
import { EngineSync } from './playtest/engine-sync.ts';
import { followRename } from './playtest/follow-renames.ts';
import { Narrations } from './playtest/narrations.ts';
import { NOTHING_PLAYED } from './playtest/played.ts';
import { Playtest } from './playtest/playtest.ts';
import { PlaytestResults } from './playtest/playtest-results.ts';
import { Puzzles } from './puzzles/puzzles.ts';
import { TesterReports } from './reports/tester-reports.ts';
import { Outlook } from './solver/outlook.ts';
import { Solver } from './solver/solver.ts';
import { SourceView } from './source-view.ts';
import { WorldMemory } from './world-memory.ts';

const NO_SEARCH: SearchQuery = { text: '', replacement: '', matchCase: false, wholeWord: false, regex: false };

/** All the state of one open world. Each piece is handed the others that it needs, and knows nothing of the rest. */
export class EditorSession {
  readonly memory: WorldMemory;
  readonly world: CheckedWorld;
  readonly selection: Selection;
  readonly document: WorldDocument;
  readonly assets: Assets;
  readonly entries: EntryEdits;
  readonly outbox: Outbox;
  readonly sourceView: SourceView;
  readonly liveMarks = new Store(NO_MARKS);
  readonly search = new Store(NO_SEARCH);

  readonly played = new Store(NOTHING_PLAYED);
  readonly playtest = new Playtest(this.played);
  readonly savedPlaytests = new PlaytestResults();
  readonly debugger: Debugger;
  readonly engine: EngineSync;
  readonly narrations: Narrations;

  readonly graph = new WorldGraph();
  readonly graphView = new GraphView(this.graph);
  readonly camera = new Camera(this.graphView);
  readonly overlay = new Store(NO_OVERLAY);
  readonly around: AroundTrail;
  readonly layout: GraphLayout;

  readonly solver: Solver;
  readonly outlook: Outlook;
  readonly puzzles: Puzzles;
  readonly simulation: Simulation;
  readonly hosting: TableHosting;
  readonly reports: TesterReports;

  constructor(
    private readonly host: Host,
    startWorldWorker: () => Worker,
  ) {
    const { played, playtest, savedPlaytests } = this;
    this.memory = new WorldMemory(host);
    const world = new CheckedWorld(startWorldWorker);
    const selection = new Selection(world);
    const document = new WorldDocument(world, selection);
    [this.world, this.selection, this.document] = [world, selection, document];
    this.assets = new Assets(host, world);
    this.entries = new EntryEdits(world, selection, document);
    this.outbox = new Outbox(world, document, this.entries);
    this.sourceView = new SourceView(document);
    this.debugger = new Debugger(selection, playtest);
    document.renaming.listen((rename) => void followRename(rename, world, playtest, this.debugger).catch(() => {}));
    this.engine = new EngineSync(host, world, document, played, playtest, this.debugger, savedPlaytests);
    this.narrations = new Narrations(host, played, playtest, this.engine);
    this.around = new AroundTrail(this.graphView, selection);
    this.layout = new GraphLayout(world, selection, this.graph, this.graphView, this.camera, this.around);
    this.solver = new Solver(document, world, playtest);
    this.outlook = new Outlook(document, world, played, playtest, this.solver);
    this.puzzles = new Puzzles(document, world, this.solver, played);
    this.simulation = new Simulation(document, this.overlay);
    this.hosting = new TableHosting(host, world, document);
    this.reports = new TesterReports(host, document);
  }

  /** Takes up the world's files, once. Until then it is the welcome page's, and empty. */
  open({ files, draft, remembered }: OpenWorld): DiskSync {
    const disk = new DiskSync(this.document.open(files), this.host, draft);
    this.document.subscribe(() => disk.textsChanged());
    this.memory.open(remembered);
    void this.assets.refresh();
    this.hosting.start();
    return disk;
  }
}
