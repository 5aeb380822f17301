import { sigmoid } from '../../learning/logistic';
import type { SparseVector } from '../../learning/sparse';
import { countOpening, countStems } from '../classifying/term-vectors';
import { evidenceOf } from '../evidence';
import { labelLogit } from '../label-score';
import type { Meaning } from '../meaning/resemblance';
import type { Setting, SubjectDocument } from '../method';
import { textContextOf, textFeatures, type TextContext } from '../text-features';

/** All that the ranker takes from a document's words. None of it depends on training. */
export interface Reading {
  language: string;
  text: TextContext;
  counts: SparseVector;
  opening: SparseVector;
  /** The subjects found, each with its chance by its labels alone. */
  chances: SparseVector;
  meaning?: Meaning;
}

export function read(document: SubjectDocument, setting: Setting): Reading {
  const found = evidenceOf(document, setting);
  const text = textContextOf(found, setting.subjects, document.tokens.length);
  const chances = { indices: new Int32Array(found.size), values: new Float32Array(found.size) };
  let i = 0;
  for (const [subject, evidence] of found) {
    chances.indices[i] = subject;
    chances.values[i++] = sigmoid(labelLogit(textFeatures({ subject, evidence, fit: 1 }, text)));
  }
  return {
    language: document.language,
    text,
    counts: countStems(document, setting),
    opening: countOpening(document, setting),
    chances,
    meaning: document.meaning,
  };
}
