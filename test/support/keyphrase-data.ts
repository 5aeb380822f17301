const PHRASES = ['raised bog', 'cycle lane', 'honey yield', 'reading room', 'water table', 'brood nest'];

/** Each has three keywords: its two-word subject in the plural, a word of its text, and one that the text lacks. */
export const keywordRecords = (count: number, prefix = 'k') =>
  Array.from({ length: count }, (_, i) => {
    const [phrase, other] = [PHRASES[i % 6], PHRASES[(i + 1) % 6]];
    return {
      id: `${prefix}${i}`,
      title: `The ${phrase} in parish ${i}`,
      text: `We measured the ${phrase} in winter. The ${phrase} is older than the ${other}. A volunteer mapped the ${phrase} with a drone.`,
      language: 'en',
      keywords: [`${phrase}s`, 'drone', 'land management'],
    };
  });
