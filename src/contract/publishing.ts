import { z } from 'zod';

export interface ExportFormat {
  /** As `as` takes it. */
  id: string;
  name: string;
  /** The first is the usual one. */
  extensions: string[];
  /** Whether it holds every statement. */
  lossless: boolean;
}

export interface VocabularyExport {
  /** Such as "Turtle". */
  format: string;
  /** Deprecated ones are among them. */
  concepts: number;
  /** Of the graph that was written, which a format that is not lossless holds only part of. */
  triples: number;
  lossless: boolean;
  warnings: string[];
}

export const displayId = z.enum(['alphabetical', 'hierarchical', 'permuted']);
export type DisplayId = z.infer<typeof displayId>;

/** One line of a printed display. */
export interface DisplayLine {
  kind: 'preferred' | 'reference' | 'note' | 'keyword';
  /** 0 starts an entry. */
  depth: number;
  text: string;
  /** Set only where it is not the display's language. */
  language?: string;
  /** Such as BT. */
  indicator?: string;
  notation?: string;
  remark?: string;
  /** Where the keyword is in the text. */
  keyword?: [start: number, end: number];
}

export interface DisplayExport {
  /** Preferred terms, and the terms that lead to them. */
  terms: number;
  references: number;
  lines: number;
  warnings: string[];
}

/** Laying out a PDF takes about 2 GB of memory for each 100,000 lines. */
export const MOST_PDF_LINES = 120_000;

/** example.org and its like are reserved for examples, so nothing can be published there. */
export const isExampleUri = (uri: string): boolean =>
  /^https?:\/\/([^/]+\.)?example\.(org|com|net)([/#]|$)/i.test(uri);

const chosen = z.object({
  vocabulary: z.int(),
  /** For a display, or a format that holds one language. By default, the vocabulary's main language. */
  language: z.string().trim().toLowerCase().optional(),
  withCandidates: z.boolean().default(true),
});
const path = z.string().min(1);

export const displayRequest = chosen.extend({ display: displayId });

export const publishingInputs = {
  'vocabulary.formats': z.object({}),
  'vocabulary.export': chosen
    .extend({
      path,
      /** A format's id. By default, the path's extension tells it. */
      as: z.string().optional(),
      /** State everything that Skosmos reads, rather than write the graph as it is. */
      publish: z.boolean().default(false),
    })
    .refine(
      ({ publish, withCandidates }) => publish || withCandidates,
      'Candidates can be left out only of a publish export or a display.',
    ),
  'display.export': displayRequest.extend({
    path,
    /** Refuse a display that is too long to become a PDF. */
    forPdf: z.boolean().default(false),
  }),
  'display.preview': displayRequest,
};

export interface PublishingOutputs {
  'vocabulary.formats': ExportFormat[];
  /** A path that ends in `.gz` is compressed. */
  'vocabulary.export': VocabularyExport;
  /** One HTML file that needs no other. */
  'display.export': DisplayExport;
  /** The first lines: of the whole display, or of one made from part of a large vocabulary. */
  'display.preview': { lines: DisplayLine[]; isPartial: boolean };
}
