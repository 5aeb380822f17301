import { describe, expect, it } from 'vitest';
import { selectionSettings } from '../../../src/contract/selection';
import { SAMPLE } from '../../support/scratch';
import { growthProject } from './growth/support';

const project = growthProject();
const { call } = project;
const [from, to] = ['http://example.org/land/', 'https://id.library.test/land$&/'];
const concept = (label: string, start = from) =>
  `<${start}${label.replaceAll(' ', '')}> a skos:Concept ; skos:prefLabel "${label}"@en .\n`;

describe('giving real URIs', () => {
  it('moves the graph with its warrant and decisions, as one step to undo', async () => {
    const target = await project.corpus(SAMPLE);
    const note = `<${from}Bogs> skos:note "${from}Bogs" ; skos:closeMatch <http://example.org/other> .`;
    const { vocabulary, shown, warrant, triples, undo } = await project.vocabulary(concept('Bogs'), note);
    const source = { settings: selectionSettings.parse({ target, k: 40 }) };
    const { terms } = await call('growth.terms', { of: vocabulary, source });
    const term = terms.find(({ term }) => term === 'blanket bog')!;
    await call('growth.decide', {
      ...shown,
      source,
      term,
      verdict: { type: 'concept', broader: { uri: `${from}Bogs` } },
    });
    await call('growth.gather', { ...shown, set: target });
    const standing = async () => (await call('growth.standings', { ...shown, terms: [term] }))[0];
    const { uri } = (await standing()).concept!;
    const before = { triples: triples(), made: await warrant(uri), gathered: await warrant(`${from}Bogs`) };
    expect(JSON.stringify(before.gathered)).toMatch(/bog/);

    await call('vocabulary.giveRealUris', { vocabulary, from, to });
    const moved = to + uri.slice(from.length);
    expect(await standing()).toMatchObject({ state: 'concept', concept: { uri: moved }, parent: 'Bogs' });
    expect(await warrant(moved)).toEqual(before.made);
    expect(await warrant(`${to}Bogs`)).toEqual(before.gathered);
    // Only the note's text and the other vocabulary's URI are left.
    expect(JSON.stringify(triples()).match(/example\.org/g)).toHaveLength(2);
    expect((await call('vocabulary.list', {})).find(({ id }) => id === vocabulary)!.namespace).toBe(to);

    await undo();
    expect({ triples: triples(), made: await warrant(uri), gathered: await warrant(`${from}Bogs`) }).toEqual(
      before,
    );
  });

  it('refuses to change real URIs, to join two concepts, or to strand indexing', async () => {
    const { vocabulary, triples } = await project.vocabulary(
      concept('Bogs'),
      concept('Fens'),
      concept('Fens', to),
    );
    const before = triples();
    const give = (from: string, to: string) => call('vocabulary.giveRealUris', { vocabulary, from, to });
    await expect(give(to, 'https://other.test/')).rejects.toThrow('may be in use elsewhere');
    await expect(give(from, 'https://example.com/')).rejects.toThrow('for examples too');
    await expect(give(from, 'https://other.test/land')).rejects.toThrow('must end with / or #');
    await expect(give(from, to)).rejects.toThrow('Fens is in the vocabulary already');

    const set = await project.corpus(['The bogs are wet, and the bogs are wide.']);
    const plan = { name: 'Batch', set, vocabularies: [{ vocabulary, model: null }] };
    await call('batches.suggest', { batch: (await call('batches.create', plan)).id });
    await expect(give(from, 'https://other.test/')).rejects.toThrow('have been indexed');
    expect(triples()).toEqual(before);
  });
});
