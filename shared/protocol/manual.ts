/** A heading, and the plain text from there to the next. */
export interface ManualSection {
  anchor: string;
  heading: string;
  level: number;
  text: string;
}

export interface ManualPage {
  /** Its file's name in docs/, without `.md`. */
  name: string;
  title: string;
  /** A heading has `data-anchor`. A link has `data-page` and `data-to`, its anchor; none leads out of the manual. */
  html: string;
  sections: ManualSection[];
}

/** docs/ as the build hands it to the editor. */
export interface Manual {
  pages: ManualPage[];
  /** The index page's headings, each with the pages that it lists. */
  contents: { heading: string; pages: { name: string; label: string }[] }[];
}

export const INDEX_PAGE = 'README';
