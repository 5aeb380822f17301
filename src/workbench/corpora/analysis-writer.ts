import { isDeepStrictEqual } from 'node:util';
import type { JobOptions } from '../../contract/jobs';
import { InputError } from '../../core/errors';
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
        if (this.project.settings.get('analyser') !== ANALYSER_VERSION)
          throw new InputError('Another version of Headword is using this project. Close it, and try again.');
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

  /**
   * Analyses the documents that an edit left without an analysis, and all of them if another version of the
   * analyser made the cache. It can be cancelled and resumed.
   */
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
    // An edit made meanwhile may leave more.
    while (settings.get('analysis-incomplete')) {
      const waiting = project.analyses.unanalysed();
      if (waiting.length === 0) settings.set('analysis-incomplete', false);
      else await this.analyse(waiting, job);
    }
  }

  private async analyse(waiting: number[], { signal, onProgress }: JobOptions): Promise<void> {
    for (let done = 0; done < waiting.length;) {
      onProgress?.({ stage: 'Analysing documents again', done: done / waiting.length });
      const numbers: number[] = [];
      const texts: TextToAnalyse[] = [];
      for (
        let size = 0;
        done < waiting.length && size < BATCH_CHARACTERS && texts.length < BATCH_DOCUMENTS;
        done++
      ) {
        const text = this.textOf(waiting[done]);
        if (!text) continue;
        numbers.push(waiting[done]);
        texts.push(text);
        size += text.text.length;
      }
      const batch = await this.pool.run('analyseBatch', { texts, mainLanguage: 'en' }, { signal });
      this.store(batch, ({ words }, index) => {
        if (!isDeepStrictEqual(this.textOf(numbers[index]), texts[index])) return undefined;
        this.project.documents.setWords(numbers[index], words);
        return numbers[index];
      });
    }
  }

  private textOf(number: number): TextToAnalyse | undefined {
    const document = this.project.documents.read(number);
    return document && { text: fullText(document.title, document.text), language: document.language };
  }
}
