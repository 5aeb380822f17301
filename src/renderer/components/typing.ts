/** Whether the focus is in a text box with typing that is not yet saved, which has its own undo. */
export const isTyping = (): boolean =>
  Boolean(document.activeElement?.matches(':read-write:not([data-saved])'));

/** For the Edit menu. Chromium would otherwise go back to whichever box was last typed in. */
export function replayTyping(direction: 'undo' | 'redo'): void {
  // Later, so that the command's other listeners find the box as it was.
  if (isTyping()) setTimeout(() => document.execCommand(direction));
}
