// What the pages are sent. tools/make_page_types.py writes this from the Structs.

export type Board = {
  leaders: Standing[];
  people: number;
};

export type Captions = {
  heading: string;
  text: string;
  aside: string;
  answer: string;
  verdict: string;
  tone: "" | "right" | "wrong";
  buzz: [string, string] | null;
  plates: (Nameplate | null)[];
  ranking: Ranking | null;
  at_zero: string;
  question: PosedQuestion | null;
};

export type Choice = {
  label: string;
  move: Move | null;
  key: string;
  confirm: boolean;
  shown_as: string;
  detail: string;
  colour: "" | "blue" | "green" | "red" | "yellow";
  lit: number[];
  points: number;
  chosen: boolean;
  secret_label: string;
  letter: string;
};

export type ClockFace = {
  length: number;
  left: number;
  ends: number | null;
};

export type DeskView = {
  on_air: OverlayView;
  heading: string;
  revealing: boolean;
  next_move: string;
  running_order: [string, string][];
  health: Status[];
  volume: number;
  muted: boolean;
  sounds: string[];
  bed: string;
  phones: number;
  leaders_up: boolean;
  names: NameRequest[];
  people: PersonView[];
  tables: TableView[];
  switches: Choice[];
  paper: Form[];
};

export type Field = {
  label: string;
  kind: "decimal" | "number" | "text";
  least: number;
  most: number;
  step: number;
  shown_as: string;
  currency: string;
  all_in: boolean;
  capped: boolean;
  any_will_do: boolean;
  longest: number;
  default: string;
  is_new_name: boolean;
  point: string;
};

export type FieldView = {
  field: Field;
  about: string;
  secret: boolean;
  begun: boolean;
};

export type FirstRowsOf = {
  name: string;
  rows: number[];
  columns: SheetColumn[];
};

export type Form = {
  choices: Choice[];
  to: number | "host" | "room";
  label: string;
  fields: Field[];
  move: Move | null;
  about: string;
  heading: string;
  text: string;
  note: string;
  secret: boolean;
  final: boolean;
  on_keypad: boolean;
  number: number;
  answered: boolean;
  question: PosedQuestion | null;
};

export type Forms = {
  files: Record<string, Setting>;
  games: GameChoice[];
  new_items: [string, any][];
  patterns: Pattern[];
  palettes: Palette[];
  columns: [string, string][];
  endings: Record<string, string[]>;
  can_practise: boolean;
};

export type GameChoice = {
  name: string;
  title: string;
  traits: string[];
};

export type HostView = {
  step: number;
  title: string;
  rehearsal: boolean;
  running_order: [string, string][];
  heading: string;
  in_menu: boolean;
  confirm: string;
  picked: string;
  say: string;
  question: PosedQuestion | null;
  picture: string;
  answer: string;
  accept: string[];
  fact: string;
  why_hidden: string;
  notes: string[];
  sketch: Tile[][];
  standings: [string, string][];
  entry: string | null;
  link: string;
  message: string;
  warnings: string[];
  keys: KeyHint[];
  podiums: Seat[];
  lamps: LampState[];
  clock: ClockFace | null;
  recent: string[];
  health: Status[];
};

export type ItemEstimate = {
  time: string;
  minutes: string;
  needs: string;
  is_short: boolean;
};

export type KeyHint = {
  key: string;
  label: string;
};

export type LampState = {
  label: string;
  lit: boolean;
};

export type ListedQuestion = {
  id: string;
  about: string;
  text: string;
  choices: string[];
  answer: string;
  accept: string[];
  fact: string;
  picture: string;
  answer_picture: string;
  has_clip: boolean;
  is_used: boolean;
};

export type ListedTable = {
  name: string;
  state: "free" | "paper" | "removed" | "taken";
};

export type Mine = {
  name: string;
  answers: Record<string, number | string>;
  named?: boolean;
  waiting?: string;
  refused?: boolean;
  removed?: boolean;
  displaced?: boolean;
  in_line?: boolean;
  podium?: string;
  prize?: string;
  choosing?: boolean;
  code?: string;
  on_paper?: boolean;
  going_up?: string;
};

export type Move = [string, (string | number)[]];

export type NameRequest = {
  browser: string;
  name: string;
  made_up: string;
  order: number;
};

export type Nameplate = {
  name: string;
  score: string;
  detail: string;
  tag: string;
  lit: boolean;
};

export type OverlayView = {
  title: string;
  logo: boolean;
  rehearsal: string;
  holding: string;
  round: string;
  captions: Captions;
  picture: string;
  clock: ClockFace | null;
  units: [string, string];
};

export type Own = {
  points: number;
  place: number | null;
  earned: number;
};

export type PackSummary = {
  place: number;
  name: string;
  about: string;
  count: number;
  categories: string[];
  is_starter: boolean;
  has_columns: boolean;
  needs_columns: boolean;
};

export type Palette = {
  name: string;
  colours: Record<string, string>;
};

export type Parcel = {
  token: string;
  name: string;
  kind: string;
  size: number;
};

export type Pattern = {
  name: string;
  title: string;
  about: string;
  items: string[];
};

export type PersonView = {
  browser: string;
  name: string;
  named: boolean;
  points: number;
};

export type PhonePage = {
  heading: string;
  say: string;
  note: string;
  answer: string;
  tone: "" | "gold" | "right" | "wrong";
  sketch: Tile[][];
  rows: Row[];
  forms: Form[];
  question: PosedQuestion | null;
};

export type PodiumView = {
  step: number;
  who: number;
  title: string;
  name: string;
  score: string;
  figures: string;
  place: string;
  page: PhonePage;
  plates: Nameplate[];
  buzzer: "" | "closed" | "open" | "test";
  lockout: number;
  is_buzzer: boolean;
  race: string;
  clock: ClockFace | null;
  picture: string;
};

export type PosedQuestion = {
  id: string;
  text: string;
  kind: "choice" | "nearest" | "true-or-false" | "typed";
  choices: string[];
  exact: boolean;
  in_tiles: boolean;
  has_picture: boolean;
  has_clip: boolean;
  answer: string;
  right: number | null;
};

export type PrepareView = {
  edition: number;
  folder: string;
  begun: boolean;
  files: Record<string, any>;
  undo: string;
  redo: string;
  review: Review;
};

export type PublicView = {
  title: string;
  questions: RoomQuestionView[];
  on_stage: string;
  clock: ClockFace | null;
  question: PosedQuestion | null;
  picture: string;
  paused: boolean;
  over: boolean;
  own: Own;
};

export type QuestionList = {
  questions: ListedQuestion[];
  start: number;
  total: number;
  page_size: number;
};

export type Ranking = {
  title: string;
  rows: Row[];
  more: string;
};

export type Remark = {
  is_error: boolean;
  at: (string | number)[];
  field: string;
  where: string;
  text: string;
};

export type Reply = {
  outcome: "done" | "refused" | "stale";
  reason: string;
  phrase: string;
};

export type Result = {
  serial: number;
  value: any;
  refusal: string;
  overtaken: boolean;
};

export type Review = {
  edition: number;
  is_estimating: boolean;
  remarks: Remark[];
  packs: PackSummary[];
  categories: Record<string, string[]>;
  cost: string;
  papers: string[];
  items: ItemEstimate[];
  ending: string;
  supplies: string[];
};

export type RoomQuestionView = {
  form: Form;
  open: boolean;
  waiting: boolean;
  timed: boolean;
  answered: number;
  split: number[];
  right: number | null;
  told: boolean;
  answer: string;
  thrown_out: boolean;
};

export type Row = {
  place: string;
  name: string;
  figure: string;
};

export type Seat = {
  name: string;
  figures: string;
  score: string;
  turn: string;
  buzzed: boolean;
};

export type Setting = {
  key: string;
  label: string;
  control: string;
  hint: string;
  default: string;
  choices: [string, string][];
  parts: Setting[];
  is_rare: boolean;
  is_labelled: boolean;
  is_required: boolean;
  is_kind: boolean;
  only_for: string;
  short_for: string;
  on_one_line: boolean;
};

export type SheetColumn = {
  letter: string;
  word: string;
  holds: string;
  cells: string[];
};

export type Standing = {
  place: number | null;
  name: string;
  amount: number;
  played: boolean;
};

export type Status = {
  device: string;
  ok: boolean;
  text: string;
};

export type TableList = {
  tables: ListedTable[];
};

export type TableView = {
  name: string;
  phones: number;
  on_paper: boolean;
  removed: boolean;
  answered: boolean;
};

export type TabletView = {
  host: HostView;
  since: number;
  numbered: KeyHint[];
  filling: FieldView | null;
  open_forms: string[];
  private: boolean;
  paused: boolean;
  clock_can_be_set: boolean;
  closed: boolean;
  code: string[];
};

export type Tile = {
  text: string;
  colour: string;
  face_up: boolean;
  key: string;
  shown_as: string;
};
