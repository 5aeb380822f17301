import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useVocabulary, type VocabularyState } from '../vocabulary-context';
import type { OpenDialog } from './dialogs/OpenDialog';
import { Drafts } from './form/drafts';
import { Mover } from './list/mover';
import { Namer } from './list/namer';
import { Outline } from './list/outline';
import { Store } from './store';

/** All that the Concepts tab holds for one vocabulary. It lasts as long as the project is open. */
export interface Desk {
  outline: Outline;
  namer: Namer;
  mover: Mover;
  drafts: Drafts;
  frame: Store<{ dialog: OpenDialog | null; listWidth: number | null }>;
}

/** A project has one client. */
const desks = new WeakMap<QueryClient, Map<number, Desk>>();

function deskFor(client: QueryClient, host: VocabularyState): Desk {
  const ofProject = desks.get(client) ?? new Map<number, Desk>();
  desks.set(client, ofProject);
  let desk = ofProject.get(host.vocabulary.id);
  if (!desk) {
    const outline = new Outline(host);
    desk = {
      outline,
      namer: new Namer(outline),
      mover: new Mover(outline),
      drafts: new Drafts(),
      frame: new Store<Desk['frame']['state']>({ dialog: null, listWidth: null }),
    };
    ofProject.set(host.vocabulary.id, desk);
  }
  return desk;
}

export const useDesk = (): Desk => deskFor(useQueryClient(), useVocabulary());
