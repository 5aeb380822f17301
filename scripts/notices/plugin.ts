import fs from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { type Notice, noticesAsText, noticesOf } from './notices.ts';
import { dependenciesOf, findPackage, manifestOf, packageOfModule } from './packages.ts';

const ROOT = process.cwd();

/** Packages whose work reaches the output as WebAssembly, which the bundler cannot trace. */
const COMPILED_IN = ['assemblyscript', 'onnxruntime-web'];

/** The builds of one program run in turn. Each gets `collect`, and the last gets `emit`. */
export function thirdPartyNotices(): { collect: Plugin; emit: Plugin } {
  const bundled = new Set<string>();
  const collect: Plugin = {
    name: 'collect-notices',
    renderChunk(_code, { moduleIds }) {
      for (const folder of moduleIds.map(packageOfModule)) if (folder) bundled.add(folder);
    },
  };
  const emit: Plugin = {
    name: 'emit-notices',
    generateBundle: {
      // After Vite has written the pages.
      order: 'post',
      handler(_options, bundle) {
        const compiledIn = COMPILED_IN.flatMap((name) => findPackage(name, ROOT) ?? []);
        const notices = noticesOf([...bundled, ...compiledIn, ...dependenciesOf(ROOT)]);
        this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source: noticesAsText(notices) });
        const about = bundle['about.html'];
        if (about?.type === 'asset') about.source = fillAboutPage(String(about.source), notices);
      },
    },
  };
  return { collect, emit };
}

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function fillAboutPage(page: string, notices: Notice[]): string {
  const parts: Record<string, string> = {
    version: manifestOf(ROOT).version,
    licence: escape(fs.readFileSync(path.join(ROOT, 'LICENSE'), 'utf8')),
    notices: notices
      .map(
        ({ title, licence, text }) =>
          `<details><summary>${escape(title)} <small>${licence}</small></summary><pre>${escape(text)}</pre></details>`,
      )
      .join('\n'),
  };
  return page.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name]);
}
