/** A term as a line shows it. */
export interface Mention {
  text: string;
  /** Set only where it is not the display's language. */
  language?: string;
  /** The anchor of the line that it leads to. */
  link?: number;
}

export interface Line extends Mention {
  /** The letter that it files under, on the first line of each letter. */
  letter?: string;
  /** A term that is used, one that leads to another, a note, or the word that a permuted group shares. */
  kind: 'preferred' | 'reference' | 'note' | 'keyword';
  /** 0 starts an entry. */
  depth: number;
  /** Such as BT. */
  indicator?: string;
  anchor?: number;
  notation?: string;
  /** Such as "candidate". */
  remark?: string;
  /** Where the keyword is in the text. */
  keyword?: [start: number, end: number];
}
