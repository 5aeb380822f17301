import {
  ClipboardCheck,
  Download,
  Fingerprint,
  Gauge,
  Highlighter,
  Library,
  Network,
  Tags,
  TrendingUp,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { ScreenId } from '../../../contract/shell';
import { CompareScreen } from '../compare/CompareScreen';
import { CorporaScreen } from '../corpora/CorporaScreen';
import { DownloadsScreen } from '../downloads/DownloadsScreen';
import { EvaluationScreen } from '../evaluation/EvaluationScreen';
import { IndexingScreen } from '../indexing/IndexingScreen';
import { KeyphrasesScreen } from '../keyphrases/KeyphrasesScreen';
import { KeywordsScreen } from '../keywords/KeywordsScreen';
import { TrendsScreen } from '../trends/TrendsScreen';
import { VocabulariesScreen } from '../vocabularies/VocabulariesScreen';

/** A new screen needs a line here, and one in SCREENS, which orders the sidebar and the View menu. */
export const SCREEN_VIEWS: Record<ScreenId, { icon: LucideIcon; View: ComponentType }> = {
  corpora: { icon: Library, View: CorporaScreen },
  keywords: { icon: Tags, View: KeywordsScreen },
  trends: { icon: TrendingUp, View: TrendsScreen },
  keyphrases: { icon: Highlighter, View: KeyphrasesScreen },
  compare: { icon: Fingerprint, View: CompareScreen },
  vocabularies: { icon: Network, View: VocabulariesScreen },
  indexing: { icon: ClipboardCheck, View: IndexingScreen },
  evaluation: { icon: Gauge, View: EvaluationScreen },
  downloads: { icon: Download, View: DownloadsScreen },
};
