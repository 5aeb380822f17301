import { Store } from '../store';

export interface Text {
  text: string;
  language: string;
}

/** What has been typed into a field and is not yet in the vocabulary. */
export interface Draft extends Text {
  id: string;
  /** The resource that it is for, and its name. */
  uri: string;
  name: string;
  field: string;
  isSaving?: boolean;
  refusal?: string;
}

/** Drafts are kept apart from the form, so that one that is refused outlasts a change of selection. */
export class Drafts extends Store<{ all: Draft[] }> {
  constructor() {
    super({ all: [] });
  }

  get(id: string): Draft | undefined {
    return this.state.all.find((draft) => draft.id === id);
  }

  put(draft: Draft): void {
    const { all } = this.state;
    const at = all.findIndex(({ id }) => id === draft.id);
    this.set({ all: at < 0 ? [...all, draft] : all.with(at, draft) });
  }

  drop(id: string): void {
    if (this.get(id)) this.set({ all: this.state.all.filter((draft) => draft.id !== id) });
  }
}
