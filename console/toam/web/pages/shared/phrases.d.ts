// The server makes phrases.js from the show's look: see web/look_files.py.

export interface Words {
  language: string;
  direction: "ltr" | "rtl";
  phrases: Record<string, Record<string, string>>;
  in_english: string[]; // the keys that keep English grammar, since nobody has translated them
  amounts: { thousands: string; decimal: string; pattern: string };
}
export const SHOWS: Words;
export const CREWS: Words;
export const MARK: string; // of the look that these came with
