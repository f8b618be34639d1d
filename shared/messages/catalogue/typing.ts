/**
 * The small words that players type, and how names take their articles. `|` parts the choices.
 * The ways to type each verb are `typed.take` and so on: the table of verbs has their English.
 */
export const TYPING_MESSAGES = {
  /** Left out of what is typed. */
  'words.articles': 'a|an|the',
  /** They may stand before a name, or after it, and tell nothing. */
  'words.fillers': 'my|some|this|that|these|those|his|her|their|your|one|ones|please',
  /** Typed words that stand for others, as in `l’=le|au=à`. */
  'words.shortened': '',
  /** How a tool is added to the `LINE` of a verb that has none of its own. */
  'words.tool': 'LINE with|using SECOND',
  /** From nought upwards. */
  'words.numbers':
    'zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty',
  /** A name that begins with one of these gets no other article. */
  'words.determiners': 'a|an|the|some|my|your|his|her|their|our',
  /** The articles that `name.definite` takes the place of. It is given the one in hand as `article`. */
  'words.indefinite': 'a|an|some',
  /** A translated name that begins with one of these is plural. */
  'words.plural': '',
  /** A name that begins with one of the first, and none of the second, is given as `vowel`. */
  'words.vowels': 'a|e|i|o|u|à|á|â|ä|è|é|ê|ë|ì|í|î|ï|ò|ó|ô|ö|ù|ú|û|ü|hour|honest|heir',
  'words.notVowels': 'uni|use|eu|one_|one-',
  /** A reply's word and a name's article that run together, as in `à le=au`. */
  'words.contractions': '',
  /** Pronouns that may stand before their verb, as in "l’ouvrir", or be joined to its end, as in "ábrelo". */
  'words.pronounsBefore': '',
  'words.pronounsAfter': '',
  /** How a compass word is shown after a verb, as in `nord=au nord`. */
  'words.ways': '',

  // The first of each is the one that players are shown.
  'word.north': 'north|n',
  'word.south': 'south|s',
  'word.east': 'east|e',
  'word.west': 'west|w',
  'word.northeast': 'northeast|ne',
  'word.northwest': 'northwest|nw',
  'word.southeast': 'southeast|se',
  'word.southwest': 'southwest|sw',
  'word.up': 'up|u',
  'word.down': 'down|d',
  'word.in': 'in',
  'word.out': 'out',
  'word.and': 'and',
  'word.then': 'then',
  'word.all': 'all',
  'word.but': 'but',
  'word.it': 'it',
  'word.him': 'him',
  'word.them': 'them',
  'word.me': 'me',
  'word.first': 'first',
  'word.second': 'second',
  'word.third': 'third',
  'word.last': 'last',
  'word.oops': 'oops',
  'word.again': 'again',
  'word.help': 'help',
  'word.quests': 'quests',
  'word.score': 'score',
  'word.exits': 'exits',
  'word.undo': 'undo',
  'word.save': 'save',
  'word.load': 'load',
  'word.restart': 'restart',
  'word.quit': 'quit',
} as const;
