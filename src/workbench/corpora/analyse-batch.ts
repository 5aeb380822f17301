import { Analyser } from '../../core/text/analyse';
import { packAnalysis } from '../../core/text/analysis';
import { languageInCorpus } from '../../core/text/detect-language';
import { Lexicon, type LexiconPage } from '../../core/text/lexicon';
import { packOffsets } from '../../core/text/offsets';
import type { TaskContext } from '../task-context';

export interface TextToAnalyse {
  text: string;
  /** Undefined where it is to be detected. */
  language: string | undefined;
}

export interface AnalysedDocument {
  language: string;
  isDetected: boolean;
  words: number;
  /** Over the batch's own lexicon. */
  analysis: Uint32Array;
  offsets: Uint8Array;
}

export interface AnalysedBatch {
  lexicon: LexiconPage;
  documents: AnalysedDocument[];
}

export async function analyseBatch(
  { texts, mainLanguage }: { texts: TextToAnalyse[]; mainLanguage: string },
  context: TaskContext,
): Promise<AnalysedBatch> {
  const progress = context.stage('Analysing documents');
  const lexicon = new Lexicon();
  const analyser = new Analyser(lexicon);
  const documents: AnalysedDocument[] = [];
  for (const { text, language: stated } of texts) {
    progress(documents.length / texts.length);
    const detected = stated === undefined ? await languageInCorpus(text, mainLanguage) : undefined;
    const language = stated ?? detected ?? mainLanguage;
    const analysis = analyser.analyse(text, language);
    documents.push({
      language,
      isDetected: detected !== undefined,
      words: analysis.tokens.length,
      analysis: packAnalysis(analysis),
      offsets: packOffsets(analysis),
    });
  }
  return { lexicon: lexicon.pageFrom(0), documents };
}
