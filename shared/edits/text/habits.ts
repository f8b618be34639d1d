/** How a file is written, so that new text can look like the old. */
export interface Habits {
  eol: string;
  json: boolean;
  /** JSON that is indented with tabs. Indentation is then counted in tabs. */
  tabs: boolean;
  /** How much further in a mapping's keys stand than the key above them. */
  indent: number;
  /** The same for a list's dashes, which may be 0. */
  dashIndent: number;
  /** `{ a: b }`, not `{a: b}`. */
  paddedBraces: boolean;
  quote: '"' | "'";
  /** `when: [{ flag: a }]`, not a dash a condition. */
  flowRules: boolean;
  /** `items: [a, b]`, not a dash a word. */
  flowWords: boolean;
  /** Write each new value on one line: plain-looking, but right wherever it lands. */
  oneLine?: boolean;
  /** A text on one line stays there, however long it gets. */
  keepsPlain?: boolean;
}

const SAMPLE_LENGTH = 8000;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function stepBelowKey(sample: string, toDash: boolean): number | undefined {
  for (const [, lead, below, first] of sample.matchAll(/^( *(?:- +)?)[^\s#-][^\n:]*: *\n(?=( *)([^\s#]))/gm)) {
    const step = below!.length - lead!.length;
    if ((first === '-') === toDash && step >= (toDash ? 0 : 1)) return step;
  }
  return undefined;
}

/** @param fallback A text to take the line ends from, where this one has none. */
export function habitsOf(text: string, fallback = ''): Habits {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/\r\n?/g, '\n');
  const json = /^\s*(\[\s*)?\{\s*"/.test(sample);
  const indent = json ? /\n([ \t]+)/.exec(sample)?.[1]?.length : stepBelowKey(sample, false);
  const dashIndent = stepBelowKey(sample, true);
  return {
    eol: (/\r\n?|\n/.exec(text) ?? /\r\n?|\n/.exec(fallback))?.[0] ?? '\n',
    json,
    tabs: json && sample.includes('\n\t'),
    indent: indent ?? (dashIndent || 2),
    dashIndent: dashIndent ?? indent ?? 2,
    paddedBraces: count(sample, /\{ /g) >= count(sample, /\{"?\w+"?: /g),
    quote: count(sample, /[:-] '/g) > count(sample, /[:-] "/g) ? "'" : '"',
    flowRules: count(sample, /: \[ ?\{/g) > count(sample, /:\n *- (\{|\w+: )/g),
    flowWords: count(sample, /: \[ ?[^\s{\]]/g) >= count(sample, /:\n *- [^:\n{]+\n/g),
  };
}
