// What the page and the engine say to each other. src/page/messages.hpp has the same shapes, and says what they mean.

export interface Setting {
  game: string;
  rules: string;
  house: string[];
}

export interface Offer {
  word: string;
  about: string;
  lead: string;
}

export interface Offers {
  typed: string;
  offers: Offer[];
}

export interface Due {
  command: string;
  compulsory: boolean;
  usual: boolean;
}

export type Block =
  { heading: string } | { paragraph: string } | { table: string[][] } | { card: string; rows: string[][] };

export interface Page {
  title: string;
  blocks: Block[];
}

export interface Look {
  title: string;
  ruleSets: Offer[];
  verbs: Offer[];
  brief: string;
  due: Due[];
  units: Offer[];
  status: Page | null;
  clock: string;
  alarms: string[];
}

export interface Face {
  text: string;
  scores: boolean;
  dropped: boolean;
}

export interface Step {
  label: string;
  how: string;
  faces: Face[];
  reading: string;
  heads: boolean;
}

export interface Result {
  heading: string;
  verdict: string;
  hint: string;
  remarks: string[];
  steps: Step[];
}

export interface Asked {
  prompt: string;
  wantsName: boolean;
  dice: number;
  faces: string[];
  thrown: Step[];
}

export interface Outcome {
  results: Result[];
  documents: Page[];
  text: string;
  said: string;
  asked: Asked | null;
  ownDice: boolean;
}

/** What each kind of request is answered with. */
export interface Answers {
  look: Look;
  offers: Offers;
  odds: Result | null;
  run: Outcome;
}

export interface Request<Kind extends keyof Answers = keyof Answers> {
  kind: Kind;
  setting: Setting;
  line?: string;
  answers?: string[];
  ownDice?: boolean;
  reread?: boolean;
  /** The stamp of the game as the player last saw it. If the game has moved on, the request is refused. */
  seen?: string | undefined;
}

export interface Reply<Kind extends keyof Answers = keyof Answers> {
  setting: Setting;
  answer?: Answers[Kind];
  refusal?: string;
  /** The stamp of the game after the request. */
  stamp?: string | undefined;
  /** The engine cannot go on, and needs a new worker. */
  broken?: boolean;
}
