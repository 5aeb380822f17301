import { planSheet, reviewSheet, weighSheet } from './reviewing';
import { sendSheet } from './sending';

export const COMMITTEE_TASKS = { pool: { sendSheet }, editor: { planSheet, reviewSheet, weighSheet } };
