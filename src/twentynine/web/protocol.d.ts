// The server's messages, as docs/protocol.md describes them.

export type Seat = "N" | "E" | "S" | "W";
export type Side = "NS" | "EW";
export type Suit = "S" | "H" | "D" | "C";
export type Pace = "slow" | "normal" | "fast" | "instant";
export type OptionValue = string | number | boolean | string[];

export interface Settings {
  preset: string;
  options: Record<string, OptionValue>;
  level: string;
  pace: Pace;
  clock: number | null;
  hints: boolean;
}

export interface Named { name: string; title: string; line: string }

export interface Option {
  name: string;
  title: string;
  kind: "switch" | "choice" | "number" | "many";
  values: { value: string | number | boolean; line: string }[];
}

export interface Choices {
  presets: (Named & { options: Record<string, OptionValue> })[];
  options: Option[];
  levels: Named[];
  reactions: string[];
  defaults: Settings;
}

export interface Listed {
  code: string;
  match: number;
  solo: boolean;
  status: string;
  seat: Seat | null;
  names: Record<Seat, string | null>;
  score: number[];
  winner: Side | null;
  updated: number;
}

export interface Play { seat: Seat; card: string }
export interface Trick { seats: Seat[]; cards: string[]; winner: Seat }

export interface View {
  rules: { max_stake: number; single_hand: number };
  seat: Seat | null;
  dealer: Seat;
  phase: "auction" | "trump" | "stake" | "single" | "play" | "over";
  turn: Seat | null;
  legal_actions: string[];
  history: { seat: Seat; action: string | null }[];
  hand: string[];
  dealt: Partial<Record<Seat, string[]>>;
  hand_sizes: Record<Seat, number>;
  bidder: Seat | null;
  bid: number | null;
  target: number | null;
  stake: number;
  soloist: Seat | null;
  call: string | null;
  trump: Suit | null;
  seventh_card: string | null;
  reveal: { seat: Seat } | null;
  pair: Seat | null;
  trick: Play[];
  tricks: Trick[];
  card_points: number[];
  result: { annulled: string | null; game_points: number[] } | null;
  score: number[];
}

export interface Notes {
  why_not: Record<string, string>;
  hold: string | null;
  calls: Partial<Record<Seat, { action: string; hold: boolean }>>;
  needs: number[] | null;
  settled: boolean;
  trump: string | null;
  news: { move: number; sentences: string[] }[];
  outcome: string[];
}

export interface Sitter {
  name: string | null;
  bot: boolean;
  host: boolean;
  present: boolean;
  covered: boolean;
  autoplay: boolean;
  ready: boolean;
  waiting: string | null;
}

export interface ChatLine {
  number: number;
  seat: Seat | null;
  name: string;
  text: string | null;
  reaction: string | null;
}

export interface State {
  move: number;
  now: number;
  table: {
    code: string;
    solo: boolean;
    status: "lobby" | "playing" | "between" | "finished";
    match: number;
    deal: number;
    settings: Settings;
    seats: Record<Seat, Sitter>;
    spectators: number;
    tally: number[];
    winner: Side | null;
    deadline: number | null;
  };
  you: {
    seat: Seat | null;
    name: string;
    host: boolean;
    can_undo: boolean;
    can_hint: boolean;
    can_sit: Seat[];
    waiting_for: Seat | null;
  };
  view: View | null;
  notes: Notes | null;
  chat: ChatLine[];
}

/** A state outside the lobby. */
export interface Dealt extends State { view: View; notes: Notes }

export interface Command { type: string; [field: string]: unknown }
export interface Refusal { code: string; message: string }

export interface Hint {
  action: string;
  advice: string;
  reason: string;
  measure: string;
  options: { action: string; label: string; chance: number }[];
}

export interface FinishedDeal { deal: number; line: string }

export interface Position
  extends Pick<View, "phase" | "turn" | "bidder" | "bid" | "target" | "stake" | "soloist">,
    Pick<View, "card_points" | "trick" | "call" | "trump" | "seventh_card"> {
  hands: Record<Seat, string[]>;
  last_trick: Trick | null;
  revealed: boolean;
  chance: number | null;
}

export interface Move {
  seat: Seat;
  action: string;
  sentences: string[];
  grade: { verdict: string; title: string; reason: string; loss: number; best: string } | null;
  hindsight: string | null;
}

export interface Report {
  declarer: Seat | null;
  chart_title: string | null;
  trump: string | null;
  outcome: string[];
  moments: { move: number; title: string; what: string; why: string }[];
  positions: Position[];
  moves: Move[];
}

export interface Review {
  url: string;
  status: "working" | "done" | "failed";
  done: number;
  total: number;
  deal: number;
  names: Record<Seat, string | null>;
  deals: FinishedDeal[];
  report: Report | null;
}

export interface Step {
  state: Dealt;
  text: string | null;
  spotlight: { area: string; cards?: string[] } | null;
  action: string | null;
  otherwise: string | null;
}
