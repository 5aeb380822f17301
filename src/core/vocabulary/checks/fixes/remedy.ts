import type { Editor } from '../../editor';
import type { Term, Triple } from '../../terms';
import type { Thesaurus } from '../../thesaurus';
import type { CheckId, Finding } from '../finding';

export interface Fix {
  title: string;
  /** It may follow other fixes on the same editor, so it must bear with what they changed. */
  apply: (editor: Editor) => void;
}

/** A finding, with what its fixes need to know. */
export interface Case extends Required<Finding> {
  thesaurus: Thesaurus;
  name: (resource: Term) => string;
  /** The vocabulary's main language, and the one that it is shown in. They may be the same. */
  languages: [main: string, shown: string];
}

/** One way to mend a check's findings. */
export interface Remedy {
  /** Its title where it is applied to every finding, each by its first fix. None where that takes judgement. */
  forAll?: string | ((languages: Case['languages']) => string);
  /** Empty where it does not suit the finding. */
  fixes: (finding: Case) => Fix[];
}

export type Remedies = Partial<Record<CheckId, Remedy[]>>;

export const fix = (title: string, apply: Fix['apply']): Fix[] => [{ title, apply }];

export function removeAll({ graph }: Editor, triples: Triple[]): void {
  for (const triple of triples) graph.remove(...triple);
}
