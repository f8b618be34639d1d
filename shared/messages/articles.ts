import type { Language } from './language.ts';

/** What an item or an NPC says of its own name. */
export interface Naming {
  article?: string;
  plural?: boolean;
}

function spelled(words: string[]): string[] {
  return words.map((word) => word.replaceAll('’', "'").replaceAll('_', ' '));
}

function withSpace(article: string): string {
  return /['’]$/.test(article) ? article : `${article} `;
}

/** Gives names their articles. Where nouns have a gender, a thing's indefinite article is what tells it. */
export class Articles {
  private readonly determiners: string[];
  private readonly indefinite: string[];
  private readonly vowels: string[];
  private readonly notVowels: string[];

  constructor(private readonly language: Language) {
    this.determiners = spelled(language.choices('words.determiners')).map(withSpace);
    this.indefinite = language.choices('words.indefinite');
    this.vowels = spelled(language.choices('words.vowels'));
    this.notVowels = spelled(language.choices('words.notVowels'));
  }

  before(name: string, { article, plural = false }: Naming, isDefinite: boolean): string {
    const { language } = this;
    if (article === undefined ? this.needsNone(name) : article === 'none' || article.trim() === '') return name;
    if (article !== undefined && !(isDefinite && this.indefinite.includes(article)))
      return withSpace(article) === article ? article + name : language.word('name.withArticle', { article, name });
    const args = { name, plural, article: article?.replace(' ', '_') ?? 'none', vowel: this.beginsWithVowel(name) };
    return language.word(isDefinite ? 'name.definite' : plural ? 'name.several' : 'name.indefinite', args);
  }

  /** A translator writes "une clé", which is the name "clé" with the article "une". */
  parted(translation: string): Naming & { name: string } {
    const plural = this.language.choices('words.plural').includes(translation.split(/\s/)[0]!.toLowerCase());
    const article = this.indefinite.find((each) => translation.replace("'", '’').startsWith(withSpace(each)));
    return article
      ? { name: translation.slice(article.length).trim(), article, plural }
      : { name: translation, plural };
  }

  private needsNone(name: string): boolean {
    const written = name.includes('’') ? name.replace('’', "'") : name;
    return /^\p{Lu}/u.test(name) || this.determiners.some((word) => written.startsWith(word));
  }

  private beginsWithVowel(name: string): boolean {
    const written = `${this.language.isEnglish ? name : name.toLowerCase()} `;
    const begins = (start: string): boolean => written.startsWith(start);
    return this.vowels.some(begins) && !this.notVowels.some(begins);
  }
}

const known = new WeakMap<Language, Articles>();

export function articlesOf(language: Language): Articles {
  if (!known.has(language)) known.set(language, new Articles(language));
  return known.get(language)!;
}
