import { useRef, type KeyboardEvent } from 'react';
import { call } from '../../../../bridge/call';
import { sendCommand } from '../../../../bridge/useCommands';
import { COMMANDS, keysOf, runCommand } from '../commands';
import { useDesk } from '../desk';
import { rowsInView } from './viewport';

/** A longer pause starts a new word. */
const TYPING_MS = 1000;

/** The keys of the list. `onSearch` must move the focus to the search box, where the letter then lands. */
export function useListKeys(onSearch: () => void): (event: KeyboardEvent) => void {
  const desk = useDesk();
  const { outline, mover } = desk;
  const typed = useRef({ text: '', at: -Infinity });

  function jump(key: string, at: number): void {
    const text = (at - typed.current.at < TYPING_MS ? typed.current.text : '') + key;
    typed.current = { text, at };
    const { vocabulary, language } = outline.host;
    const view = { ...outline.state.filter, language };
    outline.move(() => call('vocabulary.seek', { vocabulary: vocabulary.id, view, text }), 'only', true);
  }

  function escape(): void {
    if (mover.state.held) mover.set({ held: null });
    else if (outline.state.chosen.size > 1) outline.move((index) => index);
    else if (outline.state.search) outline.show({});
  }

  return (event) => {
    const { key, shiftKey, timeStamp } = event;
    const keys = keysOf(event);
    const isCtrl = event.ctrlKey || event.metaKey;
    const { layout, total, cursor, refusal } = outline.state;
    const page = Math.max(1, rowsInView(outline.state) - 3);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -total, End: total }[key];
    const command = COMMANDS.flat().find((other) => other.keys?.includes(keys));
    const isTyping = key.length === 1 && (!isCtrl || event.getModifierState('AltGraph'));
    if (refusal && (step || key === 'Escape')) outline.set({ refusal: null });

    if (step) outline.move((index) => index + step, shiftKey ? 'range' : isCtrl ? 'keep' : 'only');
    else if (keys === 'ArrowRight' || keys === 'ArrowLeft')
      outline.inTurn(
        () =>
          outline.state.cursor && outline.climb(outline.state.cursor, key === 'ArrowRight' ? 'in' : 'out'),
      );
    else if (keys === 'Enter' && layout === 'search') outline.inTurn(() => outline.show({}));
    else if (command) {
      if (!command.names || cursor || command.isFor([], desk)) runCommand(command, desk);
    } else if (keys === 'Ctrl+A') outline.chooseAll();
    else if (key === 'Escape') escape();
    else if (key === '?') sendCommand({ name: 'shortcuts' });
    else if (key === '/') onSearch();
    else if (key === ' ' && timeStamp - typed.current.at >= TYPING_MS)
      outline.move((index) => index, 'toggle');
    else if (isTyping && layout === 'alphabetical') jump(key, timeStamp);
    else return isTyping ? onSearch() : undefined;
    event.preventDefault();
  };
}
