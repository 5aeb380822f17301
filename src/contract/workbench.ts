import { z } from 'zod';
import { backupInputs, type BackupOutputs } from './backups';
import { browsingInputs, type BrowsingOutputs } from './browsing';
import { checkInputs, type CheckOutputs } from './checks';
import { committeeInputs, type CommitteeOutputs } from './committee';
import { comparingInputs, type ComparingOutputs } from './comparing';
import { usageInputs, type UsageOutputs } from './concept-usage';
import { page } from './conventions';
import { curationInputs, type CurationOutputs } from './curation';
import {
  corpusName,
  documentOrder,
  documentSet,
  searchText,
  type CorpusSummary,
  type DocumentContent,
  type DocumentPage,
  type FieldSummary,
  type Highlight,
} from './documents';
import { evaluationInputs, type EvaluationOutputs } from './evaluation';
import { growthInputs, type GrowthOutputs } from './growth';
import { importInputs, type ImportOutputs } from './importing';
import { extractionInputs, type ExtractionOutputs } from './extraction';
import { indexingInputs, type IndexingOutputs } from './indexing';
import { keyphraseInputs, type KeyphraseOutputs } from './keyphrases';
import { modelInputs, type ModelOutputs } from './models';
import { neuralInputs, type NeuralOutputs } from './neural';
import { publishingInputs, type PublishingOutputs } from './publishing';
import { reportInputs, type ReportOutputs } from './report';
import { resultInputs, type ResultOutputs } from './results';
import { reviewInputs, type ReviewOutputs } from './review';
import {
  listKind,
  representativenessInput,
  selectionSettings,
  selectionSource,
  type CandidateVocabulary,
  type ListSummary,
  type MethodSummary,
  type PassagePage,
  type Representativeness,
  type Run,
  type RunSummary,
  type Selection,
  type SelectionSettings,
  type TermEvidence,
  type TermRates,
} from './selection';
import { subjectExportInputs, type SubjectExportOutputs } from './subject-export';
import { trendInputs, type TrendOutputs } from './trends';
import { vocabularyInputs, type VocabularyOutputs } from './vocabulary-calls';

const nothing = z.object({});
const term = { source: selectionSource, key: z.string() };

/** The input of every call that an open project answers. */
export const workbenchInputs = {
  'corpora.list': nothing,
  'corpora.fields': z.object({ corpus: corpusName }),
  'documents.page': z.object({ set: documentSet, order: documentOrder.optional(), ...page }),
  'documents.read': z.object({ number: z.int(), search: searchText.optional() }),
  'lists.list': nothing,
  'lists.vocabularies': nothing,
  'lists.import': z.object({ path: z.string().min(1), kind: listKind }),
  'selection.methods': nothing,
  'selection.run': selectionSettings,
  'selection.representativeness': representativenessInput,
  'selection.term': z.object(term),
  'selection.passages': z.object({ ...term, ...page }),
  'selection.highlights': z.object({ ...term, document: z.int() }),
  'selection.scatter': z.object({ source: selectionSource }),
  'selection.export': z.object({ source: selectionSource, path: z.string().min(1) }),
  'draft.read': nothing,
  'draft.write': selectionSettings,
  'runs.list': nothing,
  'runs.save': z.object({
    name: z.string().trim().min(1, 'A run needs a name.'),
    settings: selectionSettings,
  }),
  'runs.open': z.object({ id: z.int() }),
  'runs.delete': z.object({ id: z.int() }),
  ...backupInputs,
  ...browsingInputs,
  ...importInputs,
  ...curationInputs,
  ...resultInputs,
  ...reportInputs,
  ...reviewInputs,
  ...keyphraseInputs,
  ...comparingInputs,
  ...trendInputs,
  ...vocabularyInputs,
  ...checkInputs,
  ...usageInputs,
  ...evaluationInputs,
  ...growthInputs,
  ...publishingInputs,
  ...subjectExportInputs,
  ...committeeInputs,
  ...indexingInputs,
  ...extractionInputs,
  ...modelInputs,
  ...neuralInputs,
};

export interface WorkbenchOutputs
  extends
    BackupOutputs,
    BrowsingOutputs,
    ImportOutputs,
    IndexingOutputs,
    ExtractionOutputs,
    ModelOutputs,
    NeuralOutputs,
    CurationOutputs,
    ResultOutputs,
    ReportOutputs,
    ReviewOutputs,
    KeyphraseOutputs,
    ComparingOutputs,
    TrendOutputs,
    VocabularyOutputs,
    CheckOutputs,
    UsageOutputs,
    EvaluationOutputs,
    GrowthOutputs,
    PublishingOutputs,
    SubjectExportOutputs,
    CommitteeOutputs {
  'corpora.list': CorpusSummary[];
  'corpora.fields': FieldSummary[];
  /** A filter that matches nothing gives an empty page here, and an error in a selection. */
  'documents.page': DocumentPage;
  'documents.read': DocumentContent;
  'lists.list': ListSummary[];
  'lists.vocabularies': CandidateVocabulary[];
  'lists.import': ListSummary;
  'selection.methods': MethodSummary[];
  /** Counts are cached, so a call that changes only the method, k, λ or the pins is quick. */
  'selection.run': Selection;
  /** Null where no embedding model is installed for the corpus's language. */
  'selection.representativeness': Representativeness | null;
  'selection.term': TermEvidence;
  'selection.passages': PassagePage;
  /** Every counted occurrence of a term in one target document. */
  'selection.highlights': Highlight[];
  /** The target's 400 commonest candidates, as a backdrop for the selected ones. */
  'selection.scatter': TermRates[];
  /** Takes its format from the path, as `table.export` does. */
  'selection.export': null;
  /** The Keywords screen's latest settings, kept so that pins and blocks outlast the window. */
  'draft.read': SelectionSettings | null;
  'draft.write': null;
  'runs.list': RunSummary[];
  'runs.save': RunSummary;
  'runs.open': Run;
  'runs.delete': null;
}

export type WorkbenchCall = keyof typeof workbenchInputs;
export type WorkbenchInput<Name extends WorkbenchCall> = z.input<(typeof workbenchInputs)[Name]>;

/** A call that writes a file has a name that ends in `.export`, and takes the file as `path`. */
export type ExportCall = Extract<WorkbenchCall, `${string}.export`>;
export const EXPORT_CALLS = Object.keys(workbenchInputs).filter((name) =>
  name.endsWith('.export'),
) as ExportCall[];
