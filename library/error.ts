export class WorldwrightError extends Error {
  override readonly name = 'WorldwrightError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
