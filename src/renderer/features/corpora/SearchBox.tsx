import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { call } from '../../bridge/call';
import { SEARCH_HINT } from '../../components/conditions';
import { useShortcuts } from '../../components/shortcuts';
import { useWindowKeys } from '../../components/useWindowKeys';

const PAUSE_MS = 120;
const OPEN_WORD = /[\p{L}\p{N}]{3}$/u;

interface Props {
  corpus: string;
  search: string;
  onChange: (search: string) => void;
}

/** A last word that finds nothing is probably half typed, so it is tried as a prefix. */
async function completed(corpus: string, text: string, signal: AbortSignal): Promise<string> {
  const finds = async (search: string): Promise<boolean> =>
    (await call('documents.count', { set: { corpus, search } }, { signal })) > 0;
  if (!OPEN_WORD.test(text) || (await finds(text))) return text.trim();
  return (await finds(`${text}*`)) ? `${text.trim()}*` : text.trim();
}

export function SearchBox({ corpus, search, onChange }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(search);
  // A search that this box did not send, such as a saved one, replaces what is typed.
  const [sent, setSent] = useState(search);
  if (search !== sent) {
    setSent(search);
    setText(search);
  }

  const send = useEffectEvent((next: string) => {
    setSent(next);
    onChange(next);
  });
  const isApplied = useEffectEvent(() => text.trim() === sent);
  useEffect(() => {
    if (isApplied()) return;
    const typing = new AbortController();
    const timer = setTimeout(async () => {
      // The list itself will say why a search fails.
      const next = await completed(corpus, text, typing.signal).catch(() => text.trim());
      if (!typing.signal.aborted) send(next);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      typing.abort();
    };
  }, [corpus, text]);

  useShortcuts([
    'Documents',
    [
      ['Search', ['Ctrl+F']],
      ['From the search to the list', ['↓']],
      ['Select a range', ['Shift+↓']],
      ['Select one more', ['Ctrl+↓', 'Space']],
      ['Select all', ['Ctrl+A']],
    ],
  ]);
  useWindowKeys(({ key, ctrlKey, metaKey }) => {
    if (key === 'f' && (ctrlKey || metaKey) && !document.querySelector('[role=dialog]'))
      input.current?.select();
  });

  return (
    <div className="document-search">
      <Search aria-hidden />
      <input
        ref={input}
        type="search"
        aria-label="Search titles and texts"
        placeholder="Search titles and texts"
        title={SEARCH_HINT}
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          document.querySelector<HTMLElement>('.document-list [role=grid]')?.focus();
        }}
      />
    </div>
  );
}
