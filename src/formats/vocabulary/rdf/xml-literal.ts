import { attribute, escapeText } from './xml-text';

interface Name {
  name: string;
  prefix: string;
  uri: string;
}

export interface Element extends Name {
  attributes: Record<string, Name & { value: string }>;
}

/** The markup inside `rdf:parseType="Literal"`, as XML that stands alone. The parser would leave it unescaped. */
export class XmlLiteral {
  markup = '';
  readonly open: { name: string; declared: Map<string, string> }[] = [];

  start(element: Element): void {
    const attributes = Object.values(element.attributes).filter(({ name }) => !/^xmlns(:|$)/.test(name));
    const declared = new Map<string, string>();
    this.markup += `<${element.name}`;
    for (const { prefix, uri } of [
      element,
      ...attributes.filter(({ prefix }) => prefix && prefix !== 'xml'),
    ]) {
      const inScope =
        declared.get(prefix) ??
        this.open.findLast((outer) => outer.declared.has(prefix))?.declared.get(prefix);
      if (uri === (inScope ?? '')) continue;
      declared.set(prefix, uri);
      this.markup += attribute(prefix ? `xmlns:${prefix}` : 'xmlns', uri);
    }
    this.markup += `${attributes.map(({ name, value }) => attribute(name, value)).join('')}>`;
    this.open.push({ name: element.name, declared });
  }

  text(text: string): void {
    this.markup += escapeText(text);
  }

  end(): void {
    this.markup += `</${this.open.pop()?.name}>`;
  }
}
