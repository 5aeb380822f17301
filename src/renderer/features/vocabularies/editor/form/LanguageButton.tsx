import { useState, type ReactNode } from 'react';
import { languageTag } from '../../../../../contract/vocabulary';
import { languageName } from '../../../../components/format';
import { Completer } from '../../Completer';
import { languageOptions } from '../../languages';
import { useVocabulary } from '../../vocabulary-context';

interface Props {
  value: string;
  isDisabled?: boolean;
  /** Null where the person chose nothing. Either way the focus needs somewhere to go. */
  onDone: (tag: string | null) => void;
}

const nameOf = (tag: string): string => (tag ? languageName(tag) : 'No language');

/** The vocabulary's own languages until something is typed; then any, by name or by tag. */
function tagsFor(typed: string, own: string[]): string[] {
  const start = typed.trim().toLowerCase();
  if (!start) return [...own, ''];
  const known = [...new Set([...own, ...languageOptions([]).map(([tag]) => tag), ''])];
  const named = known.filter((tag) => nameOf(tag).toLowerCase().startsWith(start));
  const isTag = languageTag.safeParse(start).success && /^[a-z]{1,3}(-|$)/.test(start);
  return [...new Set([...(known.includes(start) ? [start] : []), ...named, ...(isTag ? [start] : [])])];
}

export function LanguageButton({ value, isDisabled, onDone }: Props): ReactNode {
  const { overview, language } = useVocabulary();
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === null) {
    return (
      <button
        type="button"
        className="language-tag"
        aria-label={`Language: ${nameOf(value)}`}
        title={nameOf(value)}
        disabled={isDisabled}
        onClick={() => setTyped('')}
      >
        {value || '–'}
      </button>
    );
  }
  const finish = (tag: string | null): void => {
    onDone(tag);
    setTyped(null);
  };
  return (
    <Completer
      label="Language"
      placeholder="Name or tag"
      autoFocus
      isEager
      text={typed}
      onText={setTyped}
      whenEmpty="Type a language’s name, or a tag such as pt-BR."
      completions={tagsFor(typed, [...new Set([value || language, language, ...overview.languages])]).map(
        (tag) => ({
          id: tag,
          pick: () => finish(tag),
          content: (
            <>
              {nameOf(tag)} <small>{tag}</small>
            </>
          ),
        }),
      )}
      onLeave={() => (document.activeElement === document.body ? setTyped(null) : finish(null))}
    />
  );
}
