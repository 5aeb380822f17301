import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read, SEEDED } from '../support';
import { readOne, zipOf } from './support';

describe('HTML', () => {
  it('keeps the article, and takes its metadata', async () => {
    const page = `<!doctype html><html lang="fr-FR"><head><title>Les tourbières | Le Site</title>
      <meta property="article:modified_time" content="2024-01-01"><meta name="keywords" content="tourbe, eau">
      <meta property="article:published_time" content="2019-03-07T10:00:00Z"><style>p{}</style></head>
      <body><header>Le Site</header><nav><a href="/">Accueil</a></nav><div class="navbar">Menu</div>
      <article><header><h1>Les tourbières</h1></header><script>document.write("<p>x")</script>
      <p>La <b>sphai</b>gne &amp; l&rsquo;eau
      &lt;script&gt;<p hidden>Caché<h2>Mesures</h2><table><tr><td>pH<td>acide</table><svg><title>Icône</title></svg></article>
      <footer>Contact</footer>`;
    expect(await readOne('a.html', page)).toMatchObject({
      title: 'Les tourbières',
      text: 'La sphaigne & l’eau <script>\n\nMesures\n\npH\n\nacide',
      date: '2019-03-07',
      language: 'fr-FR',
      keywords: ['tourbe', 'eau'],
      origin: { format: 'HTML', dateSource: 'the page’s metadata (article:published_time)' },
    });
  });

  it('reads only the main element, where there is one', async () => {
    expect((await readOne('a.htm', '<div>Sign in</div><main><p>Peat<br>bogs</main><p>More')).text).toBe(
      'Peat\nbogs',
    );
  });

  it('follows a declared encoding, and asks where there is none', async () => {
    const latin = (head: string) => Buffer.from(`${head}<p>Forêts`, 'latin1');
    const declared = latin('<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1">');
    expect((await readOne('a.html', declared)).text).toBe('Forêts');
    expect((await read('a.html', latin(''))).errors).toMatchObject([{ remedy: 'encoding' }]);
    expect((await readOne('a.html', latin('<meta charset=utf-8>'), { encoding: 'latin1' })).text).toBe(
      'Forêts',
    );
  });

  it('names a page with no text, and one nested past the limit', async () => {
    expect((await read('a.html', '<script>app()</script>')).errors).toMatchObject([{ cause: 'no-text' }]);
    expect((await read('a.html', '<div>'.repeat(1e6))).errors[0].message).toContain('limit');
  });

  it('loses no word of the text, however it is marked up', async () => {
    const tag = fc.constantFrom(
      '<p>',
      '</p>',
      '<div>',
      '</div>',
      '<li>',
      '<td>',
      '<br>',
      ' <b>',
      '</b> ',
      '<h1>',
      '<pre>',
    );
    const property = fc.asyncProperty(fc.array(tag, { minLength: 1, maxLength: 20 }), async (tags) => {
      const html = tags.map((tag, i) => ` ${tag}w${i}`).join('');
      expect((await readOne('a.html', `<title>T</title>${html}`)).text.split(/\s+/)).toEqual(
        tags.map((_, i) => `w${i}`),
      );
    });
    await fc.assert(property, { ...SEEDED, numRuns: 50 });
  });
});

describe('Markdown', () => {
  it('removes markup, and reads front matter', async () => {
    const text = `---\r\nTitle: "Peat: a survey"\r\ndate: 2019-03-07\r\ntags: [bog, fen]\r\nshelf: 007\r\n---\r\n
## The *raised* bog\n\nSee [the map](http://example.org/map) ![photo](a.png) of \`plot_1\`.\n\n- moss\n- sedge\n\n<script>x()</script>`;
    expect(await readOne('a.md', text)).toMatchObject({
      title: 'Peat: a survey',
      text: 'The raised bog\n\nSee the map of plot_1.\n\nmoss\n\nsedge',
      date: '2019-03-07',
      fields: { shelf: '007' },
    });
  });

  it('keeps as text what only looks like front matter, and says so', async () => {
    expect(await read('a.md', '---\nPeat bogs.\n\n---\nFens.')).toMatchObject({
      records: [{ text: 'Peat bogs.\n\nFens.' }],
      problems: [{ severity: 'warning' }],
    });
  });
});

describe('Word', () => {
  const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const paragraph = (text: string, style = 'Normal') =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const styles = Object.entries({ Titel: 'Title', H: 'heading 1', T: 'toc 1' }).map(
    ([id, name]) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`,
  );
  const docx = (...body: string[]) =>
    zipOf({
      'word/document.xml': `<w:document ${W}><w:body>${body.join('')}</w:body></w:document>`,
      'word/styles.xml': `<w:styles ${W}>${styles.join('')}</w:styles>`,
      'word/footnotes.xml': `<w:footnotes ${W}><w:footnote w:id="2">${paragraph('A note.')}</w:footnote></w:footnotes>`,
    });

  it('reads the title, cells and notes, but not the table of contents', async () => {
    const cells = ['pH', 'acid'].map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join('');
    const file = docx(
      paragraph('Peat &amp; fen', 'Titel'),
      paragraph('Methods 3', 'T'),
      paragraph('Methods', 'H'),
      '<w:p><w:r><w:t>We dug &lt;b&gt;.</w:t><w:footnoteReference w:id="2"/></w:r></w:p>',
      `<w:tbl><w:tr>${cells}</w:tr></w:tbl>`,
    );
    expect(await readOne('a.docx', file)).toMatchObject({
      title: 'Peat & fen',
      text: 'Methods\n\nWe dug <b>.\n\npH\n\nacid\n\nA note.',
      date: null,
    });
  });

  it('does not take the first of several headings for the title', async () => {
    expect((await readOne('a.docx', docx(paragraph('Aims', 'H'), paragraph('Methods', 'H')))).title).toBe('');
  });

  it('names a password, and damage', async () => {
    const locked = Buffer.concat([
      Buffer.from('d0cf11e0', 'hex'),
      Buffer.from('EncryptedPackage', 'utf16le'),
    ]);
    expect((await read('a.docx', locked)).errors).toMatchObject([{ cause: 'password' }]);
    expect((await read('a.docx', docx(paragraph('x')).subarray(0, 90))).errors[0].message).toContain(
      'damaged',
    );
  });
});

describe('without references', () => {
  const BODY = 'The bog was drained in 1952, as the references below show. '.repeat(8).trim();
  const LIST = 'Aho, B. (2001). Fens of the north.\nBoreal Press.\n\n[2] Cole, D. Bogs. 1999.';
  const without = async (text: string, name = 'a.txt') =>
    (await readOne(name, text, { withoutReferences: true })).text;

  it.each([
    'References',
    '7. REFERENCES',
    'Works cited:',
    'Bibliographie',
    'Literaturverzeichnis',
    'Lähteet',
    '参考文献',
    'Список литературы',
  ])('leaves out the list under “%s”', async (heading) =>
    expect(await without(`${BODY}\n\n${heading}\n\n${LIST}`)).toBe(BODY),
  );

  it.each(['Appendix B: Depths', 'A Proofs', 'Anhang', 'Annexe 1', 'Chapter 2'])(
    'keeps “%s” after it',
    async (heading) => {
      const rest = `${heading}\n\nMeasured in 2003.`;
      expect(await without(`${BODY}\n\nReferences\n${LIST}\n\n${rest}`)).toBe(`${BODY}\n\n${rest}`);
    },
  );

  it('keeps prose that follows with no known heading', async () => {
    const rest = 'Depths were measured with a rod. '.repeat(30).trim();
    const text = await without(`${BODY}\n\nReferences\n${LIST}\n\n${rest}`);
    expect(text.split(/\n+/)).toEqual([BODY, rest]);
  });

  it.each([`Contents\nReferences\n\n${BODY}`, `${BODY}\n\nReferences\n\nA pointer refers to a value.`])(
    'leaves alone a heading with no list under it',
    async (text) => expect(await without(text)).toBe(text),
  );

  it('works in marked-up texts, and only when asked', async () => {
    const markdown = `${BODY}\n\n## References\n\n${LIST}`;
    expect(await without(markdown, 'a.md')).toBe(BODY);
    expect((await readOne('a.md', markdown)).text).toContain('Aho');
  });
});
