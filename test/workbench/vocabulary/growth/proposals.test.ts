import { describe, expect, it } from 'vitest';
import type { Link, ProposalList } from '../../../../src/contract/growth';
import { lacksSharedData, sharedData } from '../../../support/shared-data';
import { concept, growthProject } from './support';

const project = growthProject();
const { call } = project;
const concepts = (...labels: string[]) => labels.map((label) => concept(label)).join('');
const lines = ({ proposals }: ProposalList) =>
  proposals.map(({ from, link, to }) => `${from} ${link.type} ${to}`);
const times = (count: number, text: string) =>
  Array.from({ length: count }, (_, i) => `Survey ${i}. ${text}`);
const OTHERS = times(40, 'Nothing was found.');

async function propose(turtle: string, texts: string[] = []) {
  const loaded = await project.vocabulary(turtle);
  const set = texts.length > 0 ? await project.corpus(texts) : null;
  const again = (withDismissed = false) => call('growth.relations', { ...loaded.held, set, withDismissed });
  return {
    ...loaded,
    ...(await again()),
    again,
    judge: (link: Link, verdict: 'accepted' | 'dismissed' | 'open') =>
      call('growth.judge', { ...loaded.shown, link, verdict }),
  };
}

describe('a broader concept', () => {
  it('is the longest head that the vocabulary has, but not for a denial, a pair or a name', async () => {
    const { broader } = await propose(
      concepts(
        'Bogs',
        'Raised bogs',
        'Lowland raised bogs',
        'Bogs of Ireland',
        'Non-bogs',
        'Fens and bogs',
        'Bog oak',
        'Maria',
        'Santa Maria',
      ),
    );
    expect(lines(broader).sort()).toEqual([
      'Bogs of Ireland broader Bogs',
      'Lowland raised bogs broader Raised bogs',
      'Raised bogs broader Bogs',
    ]);
  });

  it('has its head first in French, and is no other word with the same stem in German', async () => {
    const named = (tag: string, ...labels: string[]) =>
      labels.map((label, i) => `:c${i} skos:prefLabel "${label}"@${tag} .\n`).join('');
    expect(lines((await propose(named('fr', 'sol', 'sol acide', 'acide'))).broader)).toEqual([
      'sol acide broader sol',
    ]);
    expect(
      lines((await propose(named('de', 'Schüler', 'Private Schule', 'Moor', 'Hochmoor'))).broader),
    ).toEqual(['Hochmoor broader Moor']);
  });

  it('is not proposed on one word for a concept that was put in another branch', async () => {
    const { broader } = await propose(
      concepts('Economy', 'Nature') +
        concept('Climate', 'skos:broader :Nature') +
        concept('Investment climate', 'skos:broader :Economy') +
        concept('Polar climate', 'skos:broader :Nature'),
    );
    expect(lines(broader)).toEqual(['Polar climate broader Climate']);
  });

  it('is read from “such as” and “and other”, with the passage', async () => {
    const { broader } = await propose(concepts('Wetlands', 'Bogs', 'Fens', 'Marshes', 'Peat'), [
      'We mapped wetlands such as bogs and fens.',
      'Marshes and other wetlands were drained.',
      'It harms wetlands, including peat extraction sites.',
    ]);
    expect(lines(broader).sort()).toEqual([
      'Bogs broader Wetlands',
      'Fens broader Wetlands',
      'Marshes broader Wetlands',
    ]);
    const { reasons } = broader.proposals.find(({ from }) => from === 'Fens')!;
    expect(reasons[0].quotations[0].parts).toEqual([
      'We mapped ',
      'wetlands',
      ' such as bogs and ',
      'fens',
      '.',
    ]);
  });

  it('is not the nearest noun where the examples are of an earlier one, nor half a compound', async () => {
    const { broader } = await propose(concepts('Morphology', 'Finnish', 'Language pairs', 'Chinese'), [
      'We parse languages with rich morphology such as Finnish.',
      'We test language pairs such as Chinese-English.',
    ]);
    expect(lines(broader)).toEqual([]);
  });

  it('is the nearer of two', async () => {
    const texts = ['We like plants such as sphagnum.', 'We like mosses such as sphagnum.'];
    const { broader } = await propose(
      concepts('Plants', 'Sphagnum') + concept('Mosses', 'skos:broader :Plants'),
      texts.flatMap((text) => times(3, text)),
    );
    expect(lines(broader)).toEqual(['Sphagnum broader Mosses']);
  });

  it('may be one without which the other seldom occurs', async () => {
    const { broader } = await propose(concepts('Bogs', 'Sundews'), [
      ...times(8, 'The bog has sundews.'),
      ...times(10, 'The bog is wet.'),
      ...OTHERS,
    ]);
    expect(lines(broader)).toEqual(['Sundews broader Bogs']);
    expect(broader.proposals[0].reasons[0].detail).toMatch(/^8 of the 8 documents.*is in 18/);
  });
});

describe('a synonym', () => {
  it('is an acronym, a spelling or a stated name, but no plural and no slip of typesetting', async () => {
    const { synonyms } = await propose(
      concepts('Dissolved organic carbon', 'Water colour', 'Evaluation', 'Bog cotton'),
      [
        ...times(2, 'We measured dissolved organic carbon (DOC) in the stream.'),
        ...times(2, 'The water color was brown.'),
        'Two water colors were seen. Both evaluations agree with the eval-uation.',
        'Bog cotton, also known as cottongrass, is common.',
      ],
    );
    expect(lines(synonyms).sort()).toEqual([
      'Bog cotton altLabel Cottongrass',
      'Dissolved organic carbon altLabel DOC',
      'Water colour altLabel Water color',
    ]);
  });

  it('is a merge where both names are concepts, unless their parents tell them apart', async () => {
    const { synonyms, judge, read } = await propose(
      concepts('Dissolved organic carbon', 'DOC', 'Detecting', 'Detection', 'Languages', 'Peoples') +
        concept('Iranian', 'skos:broader :Languages') +
        concept('Iranians', 'skos:broader :Peoples'),
      times(2, 'We measured dissolved organic carbon (DOC) in the stream.'),
    );
    expect(lines(synonyms)).toEqual(['DOC merge Dissolved organic carbon', 'Detecting merge Detection']);
    await judge(synonyms.proposals[0].link, 'accepted');
    expect((await read('x:Dissolvedorganiccarbon')).labels).toContainEqual(
      expect.objectContaining({ role: 'altLabel', text: 'DOC' }),
    );
  });
});

describe('a related concept', () => {
  const TOGETHER = [
    ...times(8, 'Drainage caused fires.'),
    ...times(4, 'Drainage is cheap.'),
    ...times(4, 'Fires spread.'),
    ...OTHERS,
  ];

  it('shares documents more often than by chance', async () => {
    const { related } = await propose(concepts('Drainage', 'Fires', 'Surveys'), TOGETHER);
    expect(lines(related)).toEqual(['Drainage related Fires']);
    expect(related.proposals[0].reasons[0].detail).toMatch(/12 and 12 documents, and share 8: 3\.1 times/);
  });

  it.each([
    ['related already', concept('Drainage', 'skos:related :Fires') + concept('Fires')],
    [
      'a grandparent',
      concept('Drainage') +
        concept('Harm', 'skos:broader :Drainage') +
        concept('Fires', 'skos:broader :Harm'),
    ],
    [
      'a sibling',
      concept('Harm') + concept('Drainage', 'skos:broader :Harm') + concept('Fires', 'skos:broader :Harm'),
    ],
    ['deprecated', concept('Drainage') + concept('Fires', 'owl:deprecated true')],
  ])('is not one that is %s', async (_, turtle) => {
    expect(lines((await propose(turtle, TOGETHER)).related)).toEqual([]);
  });
});

describe('a proposal', () => {
  it('is not made where the guard would refuse it', async () => {
    const { broader } = await propose(
      concept('Bogs', 'skos:related :Domes') +
        concept('Raised bogs') +
        concept('Domes', 'skos:broader :Raisedbogs'),
    );
    expect(lines(broader)).toEqual([]);
  });

  it('replaces a further parent when accepted, and is undone', async () => {
    const { broader, judge, read, again, undo, triples } = await propose(
      concept('Wetlands') +
        concept('Bogs', 'skos:broader :Wetlands') +
        concept('Raised bogs', 'skos:broader :Wetlands'),
    );
    const before = triples();
    await judge(broader.proposals[0].link, 'accepted');
    expect((await read('x:Raisedbogs')).broader.rows).toMatchObject([{ label: 'Bogs' }]);
    expect(lines((await again()).broader)).toEqual([]);
    await expect(
      judge({ type: 'broader', concept: 'x:Raisedbogs', target: 'x:Wetlands' }, 'accepted'),
    ).rejects.toThrow(/hierarchy already/);
    await undo();
    expect(triples()).toEqual(before);
  });

  it('stays dismissed after a restart, until it is brought back', async () => {
    const { broader, judge, again, shown } = await propose(concepts('Bogs', 'Raised bogs'));
    const { link } = broader.proposals[0];
    await judge(link, 'dismissed');
    await project.restart();
    expect([lines((await again()).broader), lines((await again(true)).broader)]).toEqual([
      [],
      lines(broader),
    ]);
    expect(await call('growth.links', { ...shown, links: [link] })).toMatchObject([{ state: 'dismissed' }]);
    await judge(link, 'open');
    expect(lines((await again()).broader)).toEqual(lines(broader));
  });
});

describe('a mapping', () => {
  const THEIRS = `<y:1> skos:prefLabel "bogs"@en ; skos:scopeNote "Fed by rain."@en .
    <y:2> skos:prefLabel "Peatlands"@en ; skos:altLabel "Mires"@en .
    <y:3> skos:prefLabel "Banks"@en . <y:4> skos:prefLabel "Banks"@en . <y:5> skos:prefLabel "Pain"@fr .
    <y:6> skos:prefLabel "Fens"@en ; owl:deprecated true .`;

  it('is not clear where the names differ in number, whatever else agrees', async () => {
    const ours = await project.vocabulary(concept('Security', 'skos:altLabel "Securities"@en'));
    const { vocabulary: other } = await project.vocabulary('<y:1> skos:prefLabel "Securities"@en .');
    const list = await call('growth.mappings', { ...ours.held, other });
    expect([lines(list), list.sure]).toEqual([['Security exactMatch Securities'], 0]);
  });

  it('is exact for preferred labels and close for others, and only the clear ones are accepted together', async () => {
    const ours = await project.vocabulary(concepts('Bogs', 'Mires', 'Banks', 'Pain', 'Fens'));
    const { vocabulary: other, name } = await project.vocabulary(THEIRS);
    const list = await call('growth.mappings', { ...ours.held, other });
    expect(lines(list)).toEqual([
      'Bogs exactMatch bogs',
      'Mires closeMatch Peatlands',
      'Banks exactMatch Banks',
      'Banks exactMatch Banks',
    ]);
    expect(list.proposals[0].ends[1]).toMatchObject({ vocabulary: name, uri: 'y:1', note: 'Fed by rain.' });
    expect(list.proposals[2].reasons.map(({ summary }) => summary)).toContain('ambiguous');
    const before = ours.triples();
    expect(await call('growth.mapSure', { ...ours.shown, other })).toEqual({ mapped: 1 });
    expect(ours.triples().filter((triple) => !before.includes(triple))).toEqual([
      'x:Bogs http://www.w3.org/2004/02/skos/core#exactMatch y:1',
    ]);
    expect(lines(await call('growth.mappings', { ...ours.held, other }))).toEqual(lines(list).slice(1));
  });
});

describe.skipIf(lacksSharedData('vocabularies/unesco.ttl.gz'))('on the UNESCO thesaurus', () => {
  it('each proposal that is still open can be accepted', async () => {
    const path = sharedData('vocabularies/unesco.ttl.gz');
    const { id } = (await call('vocabulary.import', { name: 'UNESCO', path })).vocabulary;
    const shown = { vocabulary: id, language: 'en' };
    const { broader } = await call('growth.relations', { of: id, language: 'en', set: null });
    expect(broader.proposals.length).toBeGreaterThan(50);
    for (const { link } of broader.proposals.slice(0, 50)) {
      const stateOf = async () => (await call('growth.links', { ...shown, links: [link] }))[0].state;
      if ((await stateOf()) !== 'open') continue;
      await call('growth.judge', { ...shown, link, verdict: 'accepted' });
      expect(await stateOf()).toBe('accepted');
    }
  });
});
