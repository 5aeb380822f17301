export interface Answer {
  text: string;
  /** The natural logarithm of its chance, by the model. */
  logChance: number;
}

export interface Question {
  /** What is asked. It is never cut. */
  instruction: string;
  /** What it is asked about. The model reads as much of its opening as it can. */
  text: string;
  answers: number;
  /** For each answer. One that has not ended by then is dropped. */
  mostTokens: number;
}

/** A sequence-to-sequence model. The same question always gets the same answers. */
export interface Generator {
  /** Each answer opens with another token, the likeliest first, and goes on by the likeliest. */
  answer(question: Question): Promise<Answer[]>;
}
