import { CST } from 'yaml';
import type { Fault, Range } from '../../format/problems.ts';

const CLOSERS = new Map([
  ['[', ']'],
  ['{', '}'],
]);

/** Finds the first bracket that is not closed. The parser misses that only further on, where it blames something else. */
export class Brackets {
  private readonly open: { opener: string; start: number }[] = [];
  private found: (Fault & Range) | undefined;
  /** The end of the last lexeme that is no space, comma or comment. */
  private end = 0;

  constructor(private readonly source: string) {}

  /** @param isText The lexeme is a plain scalar's text. */
  read(lexeme: string, start: number, isText: boolean): void {
    if (!isText && CLOSERS.has(lexeme)) this.open.push({ opener: lexeme, start });
    if (this.open.length === 0) return;
    if (!isText && lexeme === CLOSERS.get(this.open.at(-1)!.opener)) this.open.pop();
    else if (!isText && [']', '}', CST.FLOW_END].includes(lexeme)) this.breakOff(lexeme);
    if (isText || (!/^[\s,#]/.test(lexeme) && lexeme !== CST.SCALAR)) this.end = start + lexeme.length;
  }

  get unclosed(): (Fault & Range) | undefined {
    if (this.open.length > 0) this.breakOff(CST.FLOW_END);
    return this.found;
  }

  private breakOff(met: string): void {
    const { opener, start } = this.open.pop()!;
    const closer = CLOSERS.get(opener)!;
    // A closer that no bracket around it waits for was typed in place of the right one.
    const isMistyped = met !== CST.FLOW_END && !this.open.some((each) => CLOSERS.get(each.opener) === met);
    this.open.length = 0;
    this.found ??= {
      code: 'yaml-syntax',
      message: `This "${opener}" is not closed: it needs a "${closer}"${isMistyped ? `, and has a "${met}"` : ''}.`,
      start,
      end: this.end,
      ...(!isMistyped && { replacement: this.source.slice(start, this.end) + closer, fix: 'Close the bracket' }),
    };
  }
}
