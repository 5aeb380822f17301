import type { VocabularyReader, VocabularyWriter } from '../format';

export const PLAIN_READERS: VocabularyReader[] = [];
export const PLAIN_WRITERS: VocabularyWriter[] = [];
