export interface Position {
  line: number;
  column: number;
}

/** Turns offsets into lines and columns, both from 1. */
export class Lines {
  private readonly starts: number[] = [0];

  constructor(text: string) {
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(text)) this.starts.push(lineEnd.lastIndex);
  }

  positionAt(offset: number): Position {
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - this.starts[low]! + 1 };
  }

  offsetAt({ line, column }: Position): number {
    return this.starts[Math.min(line, this.starts.length) - 1]! + column - 1;
  }
}
