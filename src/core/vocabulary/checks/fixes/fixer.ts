import { InputError } from '../../../errors';
import type { Progress } from '../../../progress';
import { Editor, type Minting } from '../../editor';
import type { Thesaurus } from '../../thesaurus';
import type { CheckId, Finding } from '../finding';
import { newFault, refuseNewFaults } from '../guard';
import { namerFor } from '../messages';
import { HIERARCHY_FIXES } from './hierarchy-fixes';
import { KIND_FIXES } from './kind-fixes';
import { LABEL_FIXES } from './label-fixes';
import { LINK_FIXES } from './link-fixes';
import type { Case, Fix, Remedies, Remedy } from './remedy';
import { TERM_FIXES } from './term-fixes';

const REMEDIES: Remedies = {
  ...KIND_FIXES,
  ...LABEL_FIXES,
  ...HIERARCHY_FIXES,
  ...LINK_FIXES,
  ...TERM_FIXES,
};

export interface Outcome {
  /** Holds the change. */
  editor: Editor;
  /** How many findings it mends. */
  fixed: number;
}

export interface Offer {
  title: string;
  /** Throws where every fix would break an integrity condition or make a cycle. */
  make: (progress: Progress) => Outcome;
}

/** Offers the fixes for a vocabulary's findings, the likeliest first. */
export class Fixer {
  private readonly thesaurus: Thesaurus;
  private readonly minting: Minting;
  private readonly languages: Case['languages'];

  constructor(thesaurus: Thesaurus, minting: Minting, languages: Case['languages']) {
    this.thesaurus = thesaurus;
    this.minting = minting;
    this.languages = languages;
  }

  canFix(finding: Finding): boolean {
    return remediesOf(finding.check).some((remedy) => this.fixesBy(remedy, finding).length > 0);
  }

  forOne(finding: Finding): Offer[] {
    const name = namerFor(finding, this.thesaurus, this.languages[1]);
    return remediesOf(finding.check)
      .flatMap((remedy) => this.fixesBy(remedy, finding, name))
      .map((fix) => ({ title: fix.title, make: (progress) => this.apply([fix], progress) }));
  }

  forAll(check: CheckId, findings: Finding[]): Offer[] {
    return remediesOf(check).flatMap((remedy) => {
      const { forAll } = remedy;
      const first = (finding: Finding): Fix[] => this.fixesBy(remedy, finding).slice(0, 1);
      if (!forAll || !findings.some((finding) => first(finding).length > 0)) return [];
      return {
        title: typeof forAll === 'string' ? forAll : forAll(this.languages),
        make: (progress) => this.apply(findings.flatMap(first), progress),
      };
    });
  }

  /** Names are looked up only where someone will read the titles. */
  private fixesBy(remedy: Remedy, finding: Finding, name: Case['name'] = String): Fix[] {
    const { thesaurus, languages } = this;
    return remedy.fixes({ detail: '', labels: [], terms: [], ...finding, thesaurus, languages, name });
  }

  private apply(fixes: Fix[], progress: Progress): Outcome {
    const { thesaurus, minting } = this;
    const together = new Editor(thesaurus.graph, minting);
    fixes.forEach((fix, i) => {
      progress(i / fixes.length);
      fix.apply(together);
    });
    const change = together.graph.change();
    if (!newFault(thesaurus, together, change)) return { editor: together, fixed: fixes.length };
    if (fixes.length === 1) refuseNewFaults(thesaurus, together, change, this.languages[1]);

    // One at a time is slower, and leaves out only the fixes that do harm.
    const editor = new Editor(thesaurus.graph, minting);
    const sound = fixes.filter((fix, i) => {
      progress(i / fixes.length);
      const trial = new Editor(editor.graph, minting);
      fix.apply(trial);
      const step = trial.graph.change();
      if (newFault(editor, trial, step)) return false;
      editor.graph.apply(step);
      return true;
    });
    if (sound.length === 0)
      throw new InputError('Each of these fixes would cause an error. Try them one at a time to see why.');
    return { editor, fixed: sound.length };
  }
}

const remediesOf = (check: CheckId): Remedy[] => REMEDIES[check] ?? [];
