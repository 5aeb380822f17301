import { FileDown } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useNotices } from './Notices';

/** Makes the whole window take dropped files and folders. */
export function DropArea({ hint, onDrop }: { hint: string; onDrop: (paths: string[]) => void }): ReactNode {
  const [isOver, setOver] = useState(false);
  const { tell } = useNotices();

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const leftWindow = event.type === 'dragleave' && event.relatedTarget === null;
    setOver(event.type !== 'drop' && !leftWindow);
    if (event.type !== 'drop') return;
    const paths = [...event.dataTransfer.files].map((file) => window.headword.pathOf(file)).filter(Boolean);
    if (paths.length > 0) onDrop(paths);
    else tell('That is not a file on this computer. Save it first, then drop the saved file.');
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className="drop-area">
        <FileDown aria-hidden />
        {hint}
      </div>
    )
  );
}
