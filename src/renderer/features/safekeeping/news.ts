import type { QueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { ProjectNews } from '../../../contract/backups';
import { useNotices } from '../../components/Notices';

export function useNews(handler: (news: ProjectNews) => void): void {
  const onNews = useEffectEvent(handler);
  useEffect(() => window.headword.listen((event) => event.type === 'news' && onNews(event.news)), []);
}

/** Asks again for all that the window shows, once another program has changed the project. */
export function useOutsideChanges(client: QueryClient): void {
  const { tell } = useNotices();
  useNews(({ kind }) => {
    if (kind !== 'changed-elsewhere') return;
    void client.invalidateQueries();
    tell('Another program changed this project. The window now shows its changes.');
  });
}
