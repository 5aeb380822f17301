import { z } from 'zod';
import {
  label,
  labelRole,
  languageTag,
  mappingType,
  metadataField,
  noteType,
  resource,
  webAddress,
} from './vocabulary';

const LONGEST_LABEL = 2_000;
const LONGEST_NOTE = 1_000_000;

/** Text as typed or pasted, on one line and without stray spaces. */
export const labelText = z
  .string()
  .transform((text) =>
    text
      .toWellFormed()
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  )
  .pipe(
    z
      .string()
      .min(1, 'A label needs some text.')
      .max(LONGEST_LABEL, 'A label can have 2,000 characters at most.'),
  );
const name = z.object({ text: labelText, language: languageTag });
const newLabel = name.extend({ role: labelRole });
const noteText = z
  .string()
  .transform((text) =>
    text
      .toWellFormed()
      .replace(/[^\P{Cc}\n\t]/gu, '')
      .trim(),
  )
  .pipe(z.string().max(LONGEST_NOTE));
const text = z.object({
  text: noteText.refine(Boolean, 'There is no text to add.'),
  language: languageTag.default(''),
});
const resources = z.array(resource).min(1);
/** Where documents go, as places among the concepts that can take them. A document that is sent nowhere stays. */
const shares = z.array(z.object({ document: z.int(), to: z.array(z.int().min(0)) })).default([]);
const relation = z.enum(['broader', 'narrower', 'related', 'inScheme', 'topConceptOf', 'memberOf']);

/** What a person can do to a vocabulary. Those that take several resources are the bulk edits. */
export const edit = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('create'),
    kind: z.enum(['concept', 'collection', 'ordered-collection', 'scheme']).default('concept'),
    name,
    /** A concept with no parent becomes a top concept. */
    broader: resource.nullable().default(null),
    /** Null takes the parent's schemes, or the vocabulary's largest. */
    scheme: resource.nullable().default(null),
    status: z.enum(['candidate', 'approved']).default('approved'),
  }),
  /** Its narrower concepts move up to its parents. */
  z.object({ type: z.literal('delete'), resources }),

  z.object({ type: z.literal('add-label'), resource, label: newLabel }),
  z.object({ type: z.literal('remove-label'), resource, label }),
  /** A label that becomes preferred changes places with the one that was. */
  z.object({ type: z.literal('change-label'), resource, from: label, to: newLabel }),
  z.object({
    type: z.literal('replace-in-labels'),
    resources,
    find: z.string().min(1, 'Say what to find.'),
    replacement: z.string(),
    /** Null is every language. */
    language: z.string().nullable().default(null),
  }),

  /** `from` is a value's `term`. Without it the value is added, and without `to` it is removed. */
  z.object({
    type: z.literal('set-value'),
    resources,
    field: z.union([noteType, metadataField, z.literal('notation')]),
    from: z.string().nullable().default(null),
    to: text.nullable().default(null),
  }),
  z.object({ type: z.literal('remove-statement'), resource, predicate: resource, term: z.string() }),

  /** Read as "each of `resources` has `target` as its broader concept". */
  z.object({ type: z.literal('link'), resources, relation, target: resource }),
  z.object({ type: z.literal('unlink'), resources, relation, target: resource }),
  z.object({ type: z.literal('add-mapping'), concept: resource, mapping: mappingType, uri: webAddress }),
  z.object({ type: z.literal('remove-mapping'), concept: resource, mapping: mappingType, term: z.string() }),
  z.object({ type: z.literal('set-ordered'), collection: resource, ordered: z.boolean() }),
  z.object({
    type: z.literal('order-member'),
    collection: resource,
    member: resource,
    position: z.int().min(0),
  }),

  /** Each leaves the parent `from`, or all its parents where that is null. `to: null` is the top. */
  z.object({
    type: z.literal('move'),
    concepts: z.array(z.object({ uri: resource, from: resource.nullable().default(null) })).min(1),
    to: resource.nullable(),
  }),
  /** Also brings a deprecated concept back. */
  z.object({ type: z.literal('set-status'), concepts: resources, status: z.enum(['candidate', 'approved']) }),
  /** Every candidate. */
  z.object({ type: z.literal('approve-all') }),
  /** Its narrower concepts move to its one successor or, failing that, up to its parents. */
  z.object({
    type: z.literal('deprecate'),
    concepts: resources,
    successors: z.array(resource).default([]),
    /** Kept as a history note. */
    reason: z.object({ text: noteText, language: languageTag }).nullable().default(null),
    /** Among several successors. A lone successor takes every document. */
    shares,
  }),
  /** Gives new subjects to documents that a deprecated concept still has. The graph does not change. */
  z.object({ type: z.literal('share-out'), concept: resource, successors: resources, shares }),
  /** `into` takes their labels, notes and links. They stay as deprecated concepts, so their URIs still lead to it. */
  z.object({ type: z.literal('merge'), concepts: resources, into: resource }),
  /** Each part is a new sibling that takes what is listed. Unless it is kept, the concept is deprecated in favour of them all. */
  z.object({
    type: z.literal('split'),
    concept: resource,
    keep: z.boolean(),
    parts: z
      .array(
        z.object({
          name,
          labels: z.array(label).default([]),
          narrower: z.array(resource).default([]),
          related: z.array(resource).default([]),
        }),
      )
      .min(1, 'Name at least one new concept.'),
    /** Among the parts and, after them, the concept if it is kept. */
    shares,
  }),
]);
export type Edit = z.output<typeof edit>;
export type EditInput = z.input<typeof edit>;
