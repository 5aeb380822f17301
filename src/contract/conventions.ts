export const PROJECT_EXTENSION = 'headword';

export const isProjectPath = (path: string): boolean => path.toLowerCase().endsWith(`.${PROJECT_EXTENSION}`);

/** The window starts with a screenful of keywords. */
export const STARTING_K = 30;
