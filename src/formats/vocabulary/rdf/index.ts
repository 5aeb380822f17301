import type { VocabularyReader, VocabularyWriter } from '../format';

export const RDF_READERS: VocabularyReader[] = [];
export const RDF_WRITERS: VocabularyWriter[] = [];
