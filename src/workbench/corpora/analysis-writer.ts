import type { JobOptions } from '../../contract/jobs';
import { ANALYSER_VERSION, fullText, remapWords } from '../../core/text/analysis';
import { Lexicon } from '../../core/text/lexicon';
import type { Project } from '../../project/project';
import type { Pool } from '../pool';
import type { AnalysedBatch, AnalysedDocument, TextToAnalyse } from './analyse-batch';
import { BATCH_CHARACTERS, BATCH_DOCUMENTS } from './batch-size';

/** Keeps the project's cache of analysed text. */
export class AnalysisWriter {
  private readonly project: Project;
  private readonly pool: Pool;
  private lexicon = new Lexicon();

  constructor(project: Project, pool: Pool) {
    this.project = project;
    this.pool = pool;
  }

  /**
   * Stores a batch in one transaction. `place` gives each document's number, or undefined to skip it.
   * Batches come in the order of their documents, so words get the same ids on any number of threads.
   */
  store(
    batch: AnalysedBatch,
    place: (document: AnalysedDocument, index: number) => number | undefined,
  ): void {
    const { analyses } = this.project;
    try {
      this.project.transaction(() => {
        analyses.updateLexicon(this.lexicon);
        const firstNew = this.lexicon.size;
        const ids = this.lexicon.merge(batch.lexicon);
        analyses.addWords(firstNew, this.lexicon.pageFrom(firstNew));
        batch.documents.forEach((document, index) => {
          const number = place(document, index);
          if (number === undefined) return;
          remapWords(document.analysis, ids);
          analyses.add(number, document.analysis, document.offsets);
        });
      });
    } catch (error) {
      // It now holds words that the file does not.
      this.lexicon = new Lexicon();
      throw error;
    }
  }

  /** Analyses everything again if another version of the analyser made the cache. It can be cancelled and resumed. */
  async bringUpToDate(job: JobOptions): Promise<void> {
    const { project } = this;
    const { settings } = project;
    const isStale = (): boolean => settings.get('analyser') !== ANALYSER_VERSION;
    if (isStale()) {
      project.transaction(() => {
        if (!isStale()) return;
        project.analyses.clear();
        settings.set('analyser', ANALYSER_VERSION);
        settings.set('analysis-incomplete', true);
      });
      this.lexicon = new Lexicon();
    }
    if (!settings.get('analysis-incomplete')) return;

    const waiting = project.analyses.unanalysed();
    for (let done = 0; done < waiting.length;) {
      job.onProgress?.({
        stage: 'Analysing documents for this version of Headword',
        done: done / waiting.length,
      });
      const numbers: number[] = [];
      const texts: TextToAnalyse[] = [];
      for (
        let size = 0;
        done < waiting.length && size < BATCH_CHARACTERS && texts.length < BATCH_DOCUMENTS;
        done++
      ) {
        const document = project.documents.read(waiting[done]);
        if (!document) continue;
        numbers.push(document.number);
        texts.push({ text: fullText(document.title, document.text), language: document.language });
        size += document.text.length;
      }
      const batch = await this.pool.run(
        'analyseBatch',
        { texts, mainLanguage: 'en' },
        { signal: job.signal },
      );
      this.store(batch, ({ words }, index) => {
        project.documents.setWords(numbers[index], words);
        return numbers[index];
      });
    }
    settings.set('analysis-incomplete', false);
  }
}
