// Stories as data: how each story format writes them, and a plain player that runs them as Twine does.
import fc from 'fast-check';

const PASSAGES = 4;
const [number, truth, word] = [fc.constantFrom('n', 'm'), fc.constantFrom('a', 'b'), fc.constantFrom('s', 't')];
const colour = fc.constantFrom('red', 'Blue', 'grey');
const passage = fc.nat(PASSAGES - 1);

const tests = fc.oneof(
  fc.record({ name: number, sign: fc.constantFrom('>', '<=', 'is'), value: fc.nat(3) }),
  fc.record({ name: truth, sign: fc.constantFrom('is', 'is not'), value: fc.boolean() }),
  fc.record({ name: word, sign: fc.constantFrom('is', 'is not'), value: colour }),
  fc.record({ visited: passage }),
);

const steps = (depth) =>
  fc.array(
    fc.oneof(
      fc.record({ word: fc.nat(99), parted: fc.boolean() }),
      fc.record({ print: fc.oneof(number, word) }),
      fc.record({ name: number, value: fc.nat(3), adds: fc.boolean() }),
      fc.record({ name: truth, value: fc.boolean() }),
      fc.record({ name: word, value: colour }),
      fc.record({ name: word, copies: word }),
      fc.record({ link: fc.nat(99), to: passage }),
      ...(depth
        ? [
            fc.record({ test: tests, yes: steps(depth - 1), no: steps(depth - 1) }),
            fc.record({ test: tests, yes: steps(depth - 1), no: fc.constant([]) }),
            fc.record({ link: fc.nat(99), reveals: steps(depth - 1) }),
            fc.record({ test: tests, yes: fc.constant([{ jumps: true }]), no: fc.constant([]) }),
          ]
        : []),
    ),
    { maxLength: depth === 2 ? 9 : 3, size: 'max' },
  );

/** The numbers have values from the start. Every jump leads to the last passage, which has none. */
export const randomStories = fc
  .array(steps(2), { minLength: PASSAGES, maxLength: PASSAGES })
  .map(([first, ...others]) => [
    [{ name: 'n', value: 0 }, { name: 'm', value: 1 }, ...first],
    ...others,
    [{ word: 100 }, { link: 100, to: 1 }],
  ]);

const nameOf = (index) => (index ? `P${index}` : 'Start');

function writer(macros) {
  const test = ({ name, sign, value, visited }) =>
    name
      ? `$${name} ${sign === 'is not' ? macros.isNot : sign} ${JSON.stringify(value)}`
      : macros.visited(nameOf(visited));
  const one = (step) => {
    if ('word' in step) return ` W${step.word}.${step.parted ? '\n\n' : ' '}`;
    if (step.print) return ` W${macros.print(`$${step.print}`)}x. `;
    if (step.jumps) return macros.goto(nameOf(PASSAGES));
    if (step.test) return macros.if(test(step.test), all(step.yes), all(step.no));
    if (step.reveals) return macros.reveal(`L${step.link}`, `${all(step.reveals)} W0.`);
    if ('link' in step) return ` [[L${step.link}->${nameOf(step.to)}]] `;
    const value = step.copies ? `$${step.copies}` : JSON.stringify(step.value);
    return macros.set(`$${step.name} to ${step.adds ? `$${step.name} + ` : ''}${value}`);
  };
  const all = (some) => some.map(one).join('');
  return all;
}

export const asHarlowe = writer({
  isNot: 'is not',
  visited: (name) => `(visited: "${name}")`,
  print: (code) => `(print: ${code})`,
  goto: (name) => `(go-to: "${name}")`,
  if: (test, yes, no) => `(if: ${test})[ ${yes} ](else:)[ ${no} ]`,
  reveal: (label, body) => `(link: "${label}")[ ${body} ]`,
  set: (code) => `(set: ${code})`,
});

export const asSugarCube = writer({
  isNot: 'isnot',
  visited: (name) => `visited("${name}")`,
  print: (code) => `<<print ${code}>>`,
  goto: (name) => `<<goto "${name}">>`,
  if: (test, yes, no) => `<<if ${test}>>${yes}<<else>>${no}<</if>>`,
  reveal: (label, body) => `<<linkreplace "${label}">>${body}<</linkreplace>>`,
  set: (code) => `<<set ${code}>>`,
});

export class TwinePlayer {
  words = [];
  links = [];
  values = {};
  visited = new Set();

  constructor(passages, traits) {
    Object.assign(this, { passages, ...traits });
    this.show(0);
  }

  click(label) {
    const [{ step }] = this.links.splice(
      this.links.findIndex((link) => link.label === label),
      1,
    );
    if (step.reveals) this.reveal([...step.reveals, { word: 0 }]);
    else this.show(step.to);
  }

  show(index) {
    this.links = [];
    this.visited.add(index);
    this.reveal(this.passages[index]);
  }

  reveal(some) {
    [this.words, this.jumps] = [[], false];
    this.run(some);
    if (this.jumps) this.show(PASSAGES);
  }

  run(some) {
    const read = (name) => this.values[name] ?? this.unset;
    const holds = ({ name, sign, value, visited }) =>
      name
        ? {
            '>': read(name) > value,
            '<=': read(name) <= value,
            is: read(name) === value,
            'is not': read(name) !== value,
          }[sign]
        : this.visited.has(visited);
    for (const step of some) {
      if (this.jumps && this.stopsAtJump) return;
      if ('word' in step) this.words.push(`W${step.word}`);
      else if (step.print) this.words.push(`W${read(step.print) ?? ''}x`);
      else if (step.jumps) this.jumps = true;
      else if (step.test) this.run(holds(step.test) ? step.yes : step.no);
      else if ('link' in step) this.links.push({ label: `L${step.link}`, step });
      else
        this.values[step.name] = step.copies
          ? read(step.copies)
          : step.adds
            ? read(step.name) + step.value
            : step.value;
    }
  }
}
