import type { PartName } from './parts.ts';

/** What one folder needs from each optional part. The parts lie above it, so `../parts.ts` hands that down. */
export class ExtensionPoint<Hooks> {
  private hooks?: Record<PartName, Hooks>;

  /** @param installer The function of `../parts.ts` that fills it. */
  constructor(private readonly installer: string) {}

  fill(hooks: Record<PartName, Hooks>): void {
    this.hooks = hooks;
  }

  get byPart(): Record<PartName, Hooks> {
    if (!this.hooks) throw new Error(`The program must first call ${this.installer}() of shared/parts.ts.`);
    return this.hooks;
  }

  /** Those of the parts that a world has turned on. */
  of(parts: readonly PartName[]): Hooks[] {
    return parts.map((part) => this.byPart[part]);
  }

  get all(): Hooks[] {
    return Object.values(this.byPart);
  }
}
