/** A longer text is represented by this many stretches, so that no text costs more than they do. */
export const MOST_CHUNKS = 8;
/** A little under what a token covers in English, so that a stretch seldom overflows its chunk. */
const CHARACTERS_A_TOKEN = 4;

/** Up to `MOST_CHUNKS` of `count` places, evenly spread from the first. */
const spread = (count: number): number[] => {
  const taken = Math.min(count, MOST_CHUNKS);
  return Array.from({ length: taken }, (_, i) => Math.floor((i * count) / taken));
};

/** Cuts a text into runs of at most `room` tokens: all of it in equal parts or, if it is long, stretches from all over it. */
export function chunksOf<Token>(text: string, room: number, tokenise: (text: string) => Token[]): Token[][] {
  const stretch = room * CHARACTERS_A_TOKEN;
  if (text.length > MOST_CHUNKS * stretch) {
    return spread(Math.floor(text.length / stretch))
      .map((place) => {
        const excerpt = text.slice(place * stretch, (place + 1) * stretch);
        return tokenise(place === 0 ? excerpt : excerpt.replace(/^\S{1,30}\s/, '')).slice(0, room);
      })
      .filter((tokens) => tokens.length > 0);
  }
  const tokens = tokenise(text);
  const parts = Math.ceil(tokens.length / room);
  const start = (part: number): number => Math.floor((part * tokens.length) / parts);
  return spread(parts).map((part) => tokens.slice(start(part), start(part + 1)));
}
