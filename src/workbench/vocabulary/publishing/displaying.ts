import { MOST_PDF_LINES, type DisplayExport, type PublishingOutputs } from '../../../contract/publishing';
import { InputError } from '../../../core/errors';
import { languageName, languageTag } from '../../../core/text/language-tags';
import { leaveOut } from '../../../core/vocabulary/publishing/candidates';
import { DISPLAYS } from '../../../core/vocabulary/publishing/displays';
import type { Line } from '../../../core/vocabulary/publishing/displays/display';
import { Listing } from '../../../core/vocabulary/publishing/displays/listing';
import type { Term } from '../../../core/vocabulary/terms';
import { bestFor } from '../../../core/vocabulary/thesaurus';
import { displayToHtml } from '../../../formats/vocabulary/displays/html';
import { writePieces } from '../../../formats/vocabulary/write-vocabulary';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { counted, formatNumber } from '../../wording';
import { catalogueOf } from '../catalogues';
import { openVocabulary, type OpenVocabulary } from '../open-vocabulary';
import { editorFor } from '../plan';

const PREVIEW_LINES = 60;
/** A preview runs on the editor's thread, so it reads no more concepts than this. */
const MOST_PREVIEWED = 5_000;

export async function exportDisplay(
  input: Parsed<'display.export'>,
  task: TaskContext,
): Promise<DisplayExport> {
  const { vocabulary, display, path, forPdf } = input;
  const open = openVocabulary(task, vocabulary);
  const warnings: string[] = [];
  const listing = listingOf(task, open, open.thesaurus.concepts(), input, warnings);
  const { language, concepts, references } = listing;
  const inLanguage = languageName(languageTag(language) ?? 'und');
  const foreign = concepts.filter((concept) => concept.language).length;
  if (foreign > 0 && foreign === concepts.length)
    throw new InputError(`No concept has a preferred label in the language “${language}”. Choose another.`);
  if (foreign > 0)
    warnings.push(
      `${counted(foreign, 'concept')} with no name in ${inLanguage} took one from another language.`,
    );

  let lines = 0;
  function* countedLines(): Generator<Line> {
    for (const line of DISPLAYS[display](listing, task.stage('Writing the display'))) {
      if (++lines > MOST_PDF_LINES && forPdf)
        throw new InputError(
          `This display has more than ${formatNumber(MOST_PDF_LINES)} lines, which is the most that a PDF can have. Save it as a web page instead.`,
        );
      yield line;
    }
  }
  const counts = [inLanguage, counted(concepts.length, 'preferred term')];
  if (display !== 'hierarchical') counts.push(counted(references.length, 'entry term'));
  const page = { display, language, title: titleOf(open, language), summary: counts.join(' · ') };
  await writePieces(path, displayToHtml(page, countedLines()));
  return { terms: concepts.length, references: references.length, lines, warnings };
}

export function previewDisplay(
  input: Parsed<'display.preview'>,
  task: TaskContext,
): PublishingOutputs['display.preview'] {
  const open = openVocabulary(task, input.vocabulary);
  const concepts: Term[] = [];
  for (const [uri, { kind }] of catalogueOf(task, open).entries)
    if (kind === 'concept' && concepts.push(uri) > MOST_PREVIEWED) break;
  const lines = DISPLAYS[input.display](
    listingOf(task, open, concepts, input, []),
    task.stage('Writing the display'),
  );
  return { lines: [...lines.take(PREVIEW_LINES)], isPartial: concepts.length > MOST_PREVIEWED };
}

function listingOf(
  task: TaskContext,
  open: OpenVocabulary,
  concepts: Term[],
  { language, withCandidates }: Parsed<'display.preview'>,
  warnings: string[],
): Listing {
  const progress = task.stage('Sorting the terms');
  const gone = new Set(
    withCandidates ? [] : concepts.filter((uri) => open.thesaurus.status(uri) === 'candidate'),
  );
  const editor = editorFor(open);
  leaveOut(editor, gone, (message) => warnings.push(message), progress);
  const kept = concepts.filter((uri) => !gone.has(uri));
  return new Listing(
    gone.size > 0 ? editor : open.thesaurus,
    kept,
    language || open.settings.language,
    progress,
  );
}

/** The title of the vocabulary's one scheme, or else its name in the project. */
function titleOf({ thesaurus, settings }: OpenVocabulary, language: string): string {
  const schemes = thesaurus.schemes();
  const titles = schemes.length === 1 ? thesaurus.names(schemes[0]) : [];
  return bestFor(titles, language)?.text.trim() || settings.name;
}
