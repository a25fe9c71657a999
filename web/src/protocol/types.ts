// Generated from the server's messages by `make types`. Do not edit.

export type AboutServer = {
  name: string;
  contact: string;
  time_zone: string;
  invite_only: boolean;
  public: boolean;
  shared_database: boolean;
};

export type AccountChange = {
  name: string | null;
  avatar: number | null;
};

export type AccountNews = {
  prompts: SignInPrompt[];
  new_devices: NewDevice[];
};

export type AccountNudge = [tag: "account"];

export type AchievementView = {
  id: string;
  progress: number;
  goal: number;
  prize: Prize;
  collected: boolean;
  game: string | null;
  rare: boolean;
  replay: ReplayLink | null;
};

export type AddBot = [tag: "add_bot", level: "casual" | "expert" | "steady"];

export type Advise = [tag: "advise", prompt: number, language?: "en" | "zh"];

export type Advised = [tag: "advice", prompt: number, move: string, reason: string];

export type Career = {
  game: string;
  solo: boolean;
  hands: number;
  wins: number;
  self_draws: number;
  fed: number;
  points: number;
  best_hand: number;
  matches: number;
  firsts: number;
  trend: TrendPoint[];
};

export type CastVote = [tag: "vote", yes: boolean];

export type ChallengeView = {
  game: string;
  state: "finished" | "given_up" | "open" | "playing";
  room: string | null;
  match: string | null;
  points: number | null;
  rank: number | null;
  players: number;
};

export type Challenges = {
  day: string;
  day_ends_at: number;
  prize: Prize;
  games: ChallengeView[];
};

export type CheckIn = {
  done: boolean;
  streak: number;
  cycle: number[];
  position: number;
  floor: number;
};

export type Choosing = [tag: "choosing", seats: number[]];

export type Chose = [tag: "chose", seat: number, move: string | null];

export type CircleChange = {
  name: string | null;
  approval: boolean | null;
};

export type CircleInvitation = {
  name: string;
  standing: "applicant" | "member" | "outsider";
  id: string | null;
};

export type CircleMatch = {
  started_at: number;
  settings: Settings;
  sheet: Sheet;
  finished: boolean;
};

export type CircleMatches = {
  matches: CircleMatch[];
  after: string | null;
};

export type CircleMember = {
  id: string;
  profile: Profile;
  role?: "admin" | "member" | "owner";
  family_name?: string;
  nickname?: string;
  same_as?: string | null;
  owner_may_confirm?: boolean;
};

export type CirclePage = {
  id: string;
  name: string;
  code: string;
  link: string;
  approval: boolean;
  free: boolean;
  you: string;
  members: CircleMember[];
  applicants: CircleMember[];
  tables: CircleTable[];
  online: string[];
};

export type CircleSeat = {
  id: string | null;
  profile: Profile;
};

export type CircleTable = {
  id: string;
  name: string;
  settings: Settings;
  is_way: boolean;
  opened_by: string | null;
  code: string | null;
  phase: "between" | "closed" | "over" | "playing" | "waiting";
  hand_number: number;
  seats: (CircleSeat | null)[];
  free_seats: number;
};

export type CircleTotal = {
  id: string;
  profile: Profile;
  points: number;
  bot_points: number;
  hands: number;
  wins: number;
};

export type CircleTotals = {
  first: string;
  last: string;
  game: string | null;
  games: string[];
  rows: CircleTotal[];
};

export type ClientMessage = MakeMove | Start | AddBot | Remove | Leave | Ready | Rematch | Commit | Disclose | SetAuto | Propose | CastVote | Resume | Ping | Say | Advise | Locate;

export type Code = {
  code: string;
};

export type Commit = [tag: "commit", deals: number, commitment: string];

export type ConsoleBan = {
  banned: boolean;
  note: string;
};

export type ConsoleEvents = {
  rows: ScheduledEvent[];
  before: number | null;
};

export type ConsoleGrant = {
  amount: number;
  occasion: string;
  note: string;
};

export type ConsoleHealth = {
  checks: HealthCheck[];
};

export type ConsoleInvitation = {
  code: string;
  link: string;
  invite_only: boolean;
};

export type ConsoleLog = {
  rows: LoggedAction[];
  before: number | null;
};

export type ConsoleNewInvitation = {
  replaces: string | null;
};

export type ConsoleOverview = {
  open_rooms: number;
  players: number;
  servers: ConsoleServer[];
};

export type ConsolePaging = {
  before: number;
};

export type ConsolePlayerSearch = {
  search: string;
  among: "all" | "banned" | "seated";
  before: string;
};

export type ConsolePlayers = {
  rows: ListedPlayer[];
  before: string | null;
};

export type ConsoleServer = {
  id: string;
  tables: number;
  sockets: number;
  online: number;
};

export type ConsoleSession = {
  operator: string;
  now: number;
  time_zone: string;
  cards_enabled: boolean;
  looks: Look[];
};

export type ConsoleSignIn = {
  credential: string;
};

export type ConsoleTable = {
  id: number;
  code: string;
  touched_at: number;
  state: ConsoleTableState | null;
};

export type ConsoleTableSearch = {
  before: number;
  search: string;
};

export type ConsoleTableState = {
  settings: Settings;
  phase: "between" | "closed" | "over" | "playing" | "waiting";
  hand_number: number;
  seats: (Profile | null)[];
  totals: number[];
  presence: ("auto" | "away" | "online")[] | null;
};

export type ConsoleTables = {
  rows: ConsoleTable[];
  before: number | null;
};

export type CostlyDecision = {
  index: number;
  played: string;
  better: string;
  reason: string;
  played_reason: string;
  cost: number;
  as_good: string[];
};

export type Created = {
  id: string;
};

export type Declared = [tag: "declare", seat: number, tile: string | null];

export type Declined = [tag: "refused", code: string, message: string];

export type Device = {
  id: string;
  label: string;
  seen_at: number | null;
  is_this: boolean;
};

export type Dice = {
  first: [number, number];
  second_roller: number;
  second: [number, number];
};

export type Discarded = [tag: "discard", seat: number, tile: string];

export type Disclose = [tag: "disclose", value: string];

export type DownloadTicket = {
  ticket: string;
  expires_at: number;
};

export type Drew = [tag: "draw", seat: number, tile: string | null, draws_left: number, from_back?: boolean];

export type Ended = [tag: "end", result: Result];

export type EventPlan = {
  kind: "announcement" | "free_rooms" | "race" | "task";
  title: string;
  starts_at: number;
  ends_at: number;
  text: string;
  title_en: string;
  text_en: string;
  race: RaceTerms | null;
  task: TaskTerms | null;
};

export type EventView = {
  id: number;
  plan: EventPlan;
  state: "cancelled" | "coming" | "finished" | "running";
  task: Goal | null;
  paid: boolean;
  won_place: number | null;
};

export type Exchanged = [tag: "exchange", seat: number, to: number, gave: string[], got: string[]];

export type Exercise = {
  moves: Record<string, string[]>;
  answer: string;
  events: (Drew | Took | Discarded | Declared | OfferedKong | Melded | Revealed | Choosing | Chose | Exchanged | Marked | Won | SetAside | Paid | TurnedUp | Ended)[];
};

export type FeatProgress = [id: string, made: number, needed: number, held: number];

export type Gain = {
  prize: Prize;
  cards: number | null;
};

export type Game = {
  id: string;
  options: Option[];
  presets: Record<string, Record<string, boolean | number | string>>;
  lengths: LengthForm[];
  default_length: string;
  chows: boolean;
  declares: boolean;
  feats: string[];
  verbs: Verb[];
  lots: LotForm[];
  asks: ("after_givers_kong" | "last_tile" | "late" | "out" | "shown")[];
};

export type Goal = {
  id: string;
  progress: number;
  goal: number;
  prize: Prize;
  collected: boolean;
};

export type HandEvent = Drew | Took | Discarded | Declared | OfferedKong | Melded | Revealed | Choosing | Chose | Exchanged | Marked | Won | SetAside | Paid | TurnedUp | Ended;

export type HandQuery = {
  hand: number;
};

export type HealthCheck = {
  id: string;
  level: "note" | "ok" | "problem";
  title: [string, string];
  text: [string, string];
};

export type Hints = [tag: "hints", outlook: Outlook | null];

export type Invitation = {
  code: string;
  link: string;
  settings: Settings;
  phase: "between" | "closed" | "over" | "playing" | "waiting";
  seats: (Profile | null)[];
  seated: boolean;
  listed: boolean;
  free_seats: number[];
};

export type Joining = {
  position: Position | null;
  will_commit: boolean;
};

export type LanguageQuery = {
  language: "en" | "zh";
};

export type Leave = [tag: "leave", mid_match?: boolean];

export type LedgerLine = {
  id: number;
  at: number;
  amount: number;
  balance: number;
  reason: "achievement" | "challenge" | "check_in" | "event" | "grant" | "held" | "returned" | "spent" | "task" | "welcome";
  detail: string;
};

export type LedgerPage = {
  cards: number | null;
  held: number;
  lines: LedgerLine[];
  before: number | null;
};

export type LengthForm = {
  id: string;
  house: boolean;
  cards: number;
};

export type LinkHolder = {
  profile: Profile;
  is_you: boolean;
};

export type LinkOrder = {
  sign_out_others: boolean;
};

export type ListedMatch = {
  started_at: number;
  settings: Settings;
  sheet: Sheet;
  finished: boolean;
  seat: number;
  column: number;
};

export type ListedPlayer = {
  id: string;
  name: string;
  avatar: number;
  created_at: number;
  cards: number;
  banned: boolean;
  room: string | null;
  photo: string | null;
};

export type Locate = [tag: "locate", position: Position | null];

export type LoggedAction = {
  id: number;
  at: number;
  operator: string;
  action: "ban" | "cancel_event" | "change_event" | "close_table" | "create_event" | "download_backup" | "grant" | "issue" | "issue_link" | "link_used" | "remove_photo" | "remove_voice" | "replace_invitation" | "revoke" | "sign_in" | "sign_out_player" | "unban";
  subject: string;
  detail: string;
  player: string | null;
};

export type Look = {
  kind: "back" | "cloth" | "frame" | "title";
  id: string;
};

export type Looks = {
  title?: string;
  frame?: string;
  back?: string;
  cloth?: string;
};

export type LooksChange = {
  title?: string | null;
  frame?: string | null;
  back?: string | null;
  cloth?: string | null;
};

export type LotForm = {
  id: string;
  values: (number | string)[];
  option: string;
  value: boolean | number | string;
};

export type LotView = {
  id: string;
  values: (number | string)[];
  drawn: number | string | null;
};

export type MakeMove = [tag: "move", prompt: number, move: string];

export type Marked = [tag: "mark", seat: number, mark: string];

export type MatchPage = {
  matches: ListedMatch[];
  before: number | null;
};

export type MatchPuzzle = {
  hand: number;
  players: Profile[];
  puzzle: Puzzle;
};

export type MatchPuzzles = {
  rules: string;
  hands: number;
  puzzles: MatchPuzzle[];
};

export type Me = {
  name: string;
  avatar: number;
  has_recovery_code: boolean;
  room: string | null;
  cards: number | null;
  looks: Looks;
  banned: boolean;
  photo: string | null;
};

export type MeldView = {
  kind: "added_kong" | "chow" | "claimed_kong" | "concealed_kong" | "pung";
  tiles: string[];
  giver: number | null;
  claimed: string | null;
  face_down: boolean;
};

export type Melded = [tag: "meld", seat: number, place: number, meld: MeldView];

export type MemberChange = {
  role: "admin" | "member" | "owner" | null;
  family_name: string | null;
  same_as: string | null;
  owner_may_confirm: boolean | null;
};

export type NearbyTable = {
  within_km: number;
  invitation: Invitation;
};

export type NewCircleTable = {
  settings: Settings;
  name: string;
  is_way: boolean;
};

export type NewDevice = {
  id: string;
  at: number;
  label: string;
  way: "device" | "link" | "operator" | "owner";
  helper: string | null;
};

export type NewHand = [tag: "hand", hand: View | null, seat: number | null];

export type Offer = {
  seat: number;
  tile: string;
  kong: boolean;
};

export type OfferedKong = [tag: "offer_kong", seat: number, tile: string];

export type Opening = {
  dice: Dice;
  dealer_rolls: (([number, number] | null)[])[] | null;
  reseating: Reseating | null;
};

export type Option = {
  id: string;
  values: (boolean | number | string)[];
  house: boolean;
};

export type Outlook = {
  discards?: ReadyDiscard[];
  waits?: Wait[];
  refused?: Refused | null;
  feats?: FeatProgress[];
  kong_wins?: string[];
  self_draw_only?: string | null;
};

export type OwnCircle = {
  id: string;
  name: string;
  code: string;
  link: string;
  seated: number;
  owner_may_confirm: boolean;
};

export type PageQuery = {
  before: number;
};

export type Paid = [tag: "pay", payments: Payment[]];

export type Pair = [one: number, other: number, nearness: "far" | "near" | "unknown", within_km: number | null, network: "apart" | "same" | "subnet" | "unknown"];

export type Payment = {
  payer: number;
  payee: number;
  points: number;
  reason: string;
  base: number;
  times: number;
  tile: string | null;
};

export type Ping = [tag: "ping"];

export type Play = [tag: "play", events: (Drew | Took | Discarded | Declared | OfferedKong | Melded | Revealed | Choosing | Chose | Exchanged | Marked | Won | SetAside | Paid | TurnedUp | Ended)[], clock?: number | null, prompt?: Prompt | null];

export type Playback = {
  views: View[];
  steps: Step[];
  move_steps: number[];
  error: string | null;
};

export type PlayedLesson = {
  view: View;
  exercises: Exercise[];
};

export type PlayerProfile = {
  careers: Career[];
  listed: boolean;
  to_strangers: boolean | null;
};

export type Pong = [tag: "pong"];

export type Position = {
  latitude: number;
  longitude: number;
  accuracy: number;
};

export type PossiblePlayer = {
  id: string;
  profile: Profile;
  is_you: boolean;
};

export type Prize = {
  cards: number;
  looks: Look[];
};

export type Problem = {
  error: string;
  message: string;
};

export type Profile = {
  name: string;
  avatar: number;
  bot: "casual" | "expert" | "steady" | null;
  looks?: Looks | null;
  photo?: string | null;
};

export type Progress = {
  index: number;
  from_ready: number;
};

export type Prompt = [id: number, moves: Record<string, string[]>];

export type Proof = {
  secret_hash: string;
  secret: string;
  commitments: (string | null)[];
  values: (string | null)[];
};

export type Propose = [tag: "propose", motion: "dissolve" | "pause" | "replace", seat?: number | null];

export type Proximity = {
  pairs: Pair[];
  located: number[];
  home_network: boolean;
};

export type Puzzle = {
  view: View;
  moves: Record<string, string[]>;
  decision: CostlyDecision;
};

export type RaceTerms = {
  prizes: Prize[];
  game: string | null;
};

export type Ranking = {
  starts_at: number;
  ends_at: number;
  players: number;
  standings: Standing[];
  own: Standing | null;
  next_page: number | null;
};

export type RankingChoice = {
  listed: boolean;
  to_strangers?: boolean | null;
};

export type RankingQuery = {
  period: "current" | "previous";
  page: number;
};

export type Ready = [tag: "ready", deals: number];

export type ReadyDiscard = [tile: string, may_declare: boolean, waits: Wait[], self_draw_only: string | null];

export type RecoveryKit = {
  code: string;
  link: string;
  qr: string;
};

export type Refused = [tile: string, reason: string];

export type Rematch = [tag: "rematch", deals: number, max_cards?: number | null];

export type Remove = [tag: "remove", seat: number];

export type Replay = {
  rules: string;
  options: Record<string, boolean | number | string>;
  players: Profile[] | null;
  seat: number | null;
  number: number;
  hands: number;
  playback: Playback;
  record: Record<string, unknown>;
};

export type ReplayLink = {
  match: string;
  hand: number;
  at: number;
};

export type Reseating = {
  roller: number;
  rolls: [[number, number], [number, number]];
  east: number;
  first_to_draw: number;
  winds: number[];
};

export type Result = {
  status: "drawn" | "won";
  by: string;
  winner: number | null;
  giver: number | null;
  tile: string | null;
  patterns: string[];
  multiplier: number;
  payments: Payment[];
  deltas: number[];
  hands: string[][];
  wins: WinView[];
};

export type Resume = [tag: "resume"];

export type Revealed = [tag: "reveal", seat: number, place: number, meld: MeldView];

export type Review = {
  costly: CostlyDecision[];
  progress: Progress[];
};

export type ReviewRequest = {
  record: Record<string, unknown>;
  seat: number;
  language: "en" | "zh";
};

export type RewardsPage = {
  day: string;
  day_ends_at: number;
  check_in: CheckIn;
  tasks: Goal[];
  achievements: AchievementView[];
};

export type RoomChanged = [tag: "room", changes: Record<string, unknown>];

export type RoomView = {
  code: string;
  settings: Settings;
  phase: "between" | "closed" | "over" | "playing" | "waiting";
  host: number | null;
  payer: number | null;
  listed: boolean;
  seats: (Profile | null)[];
  dealt_to: Profile[] | null;
  presence: ("auto" | "away" | "online")[];
  voices: (string | null)[];
  ready: boolean[];
  free_seats: number[];
  successors: (Profile | null)[];
  absent: number[];
  overdue: number[];
  anyone_starts: boolean;
  match: string | null;
  deals: number;
  hand_number: number;
  round_number: number;
  totals: number[];
  opening: Opening | null;
  bell_at: number | null;
  next_hand_at: number | null;
  vote: VoteView | null;
  paused_until: number | null;
  asleep: boolean;
  sheet: Sheet | null;
  dealing: boolean;
  secret_hash: string;
  commitments: (string | null)[] | null;
  proof: Proof | null;
  proximity: Proximity;
};

export type Said = [tag: "said", seat: number, kind: "emoji" | "phrase" | "text", content: string];

export type Say = [tag: "say", kind: "emoji" | "phrase" | "text", content: string];

export type ScheduledEvent = {
  id: number;
  plan: EventPlan;
  state: "cancelled" | "coming" | "finished" | "running";
  paid: boolean;
};

export type SeatQuery = {
  old_seat: "give_up" | "keep" | null;
  max_cards: number | null;
};

export type SeatView = {
  held: number;
  melds: MeldView[];
  discards: (string | null)[];
  declared_at: number | null;
  marks: string[];
  aside: string[];
};

export type ServerMessage = State | RoomChanged | NewHand | Play | Hints | Advised | Said | Declined | Pong | AccountNudge;

export type SetAside = [tag: "aside", seat: number, tile: string];

export type SetAuto = [tag: "auto", on: boolean, seat?: number | null];

export type Settings = {
  rules: string;
  options: Record<string, boolean | number | string>;
  length: string;
  turn_seconds: 15 | 30 | 60 | null;
  hints: "advice" | "none" | "waits";
  watchable: boolean;
  practice: boolean;
  require_location: boolean;
  refuse_close: boolean;
  near_metres: 100 | 200 | 500;
  listed: boolean;
  challenge: string | null;
  circle: string | null;
  free: boolean;
  quick: boolean;
};

export type SetupView = {
  kinds: string[];
  lots: LotView[];
};

export type Shared = {
  code: string;
  link: string;
};

export type Sheet = {
  match: string;
  players: Profile[];
  lines: SheetLine[];
  totals: number[];
  dissolved: boolean;
  started_at: number;
  room: string | null;
  columns: SheetColumn[];
  auto: number[][];
};

export type SheetColumn = {
  player: Profile;
  seats: (number | null)[];
  total: number;
};

export type SheetLine = {
  dealer: number;
  winner: number | null;
  giver: number | null;
  patterns: string[];
  deltas: number[];
  later_wins?: WinView[];
};

export type SignInConfirmation = {
  number: string;
  player: string | null;
};

export type SignInLink = {
  code: string;
  link: string;
  expires_at: number;
};

export type SignInPrompt = {
  id: string;
  name: string;
  label: string;
  players: PossiblePlayer[];
};

export type SignInRequest = {
  name: string;
  code: string;
};

export type SignInSecret = {
  secret: string;
};

export type SignInTicket = {
  secret: string;
  number: string;
};

export type SignUp = {
  name: string;
  invitation: string;
};

export type Snapshot = {
  build: string;
  now: number;
  room: RoomView;
  seat: number | null;
  hand: View | null;
  clock: number | null;
  prompt: Prompt | null;
  next_seat: number | null;
};

export type SpanQuery = {
  period: "last_week" | "today" | "week";
  first: string | null;
  last: string | null;
  game: string | null;
  after: string | null;
};

export type Standing = {
  rank: number | null;
  player: Profile;
  points: number;
  hands: number;
  is_you: boolean;
};

export type Start = [tag: "start", level?: "casual" | "expert" | "steady", fill?: boolean, max_cards?: number | null];

export type State = [tag: "state", snapshot: Snapshot];

export type Step = [event: Drew | Took | Discarded | Declared | OfferedKong | Melded | Revealed | Choosing | Chose | Exchanged | Marked | Won | SetAside | Paid | TurnedUp | Ended, for_others?: Drew | Took | Discarded | Declared | OfferedKong | Melded | Revealed | Choosing | Chose | Exchanged | Marked | Won | SetAside | Paid | TurnedUp | Ended | null];

export type Tallied = {
  by: string;
  patterns: string[];
  multiplier: number;
  payments: Payment[];
  deltas: number[];
};

export type TaskTerms = {
  measure: "challenges" | "firsts" | "hands" | "kongs" | "matches" | "pungs" | "self_draws" | "wins";
  goal: number;
  prize: Prize;
  game: string | null;
  with_friends: boolean;
};

export type Today = {
  cards: number | null;
  checked_in: boolean;
  rewards_due: number;
  events_due: number;
  events: EventView[];
  free_until: number | null;
  now: number;
};

export type ToldHand = {
  rules: string;
  tiles: string[];
  options: Record<string, boolean | number | string>;
  melds: ToldMeld[];
  winner: number;
  dealer: number;
  giver: number | null;
  giver_declared: boolean;
  robbed: boolean;
  kongs_before: number;
  before_first_discard: boolean;
  feat: string | null;
  last_kong: string | null;
  lots: Record<string, number | string>;
  after_givers_kong: boolean;
  last_tile: boolean;
  out: number[];
  shown: string[];
};

export type ToldMeld = {
  seat: number;
  kind: "added_kong" | "chow" | "claimed_kong" | "concealed_kong" | "pung";
  tile: string;
  giver: number | null;
  giver_declared: boolean;
  late: boolean;
};

export type Took = [tag: "take", seat: number, tile: string, draws_left: number, face_up: string[]];

export type TrendPoint = {
  match: string;
  at: number;
  points: number;
  place: number;
};

export type TurnedUp = [tag: "show", tiles: string[], draws_left: number];

export type Verb = {
  id: string;
  input: "button" | "chooser" | "hand";
  tiles: number;
  discards: boolean;
};

export type View = {
  seat: number | null;
  dealer: number;
  tiles: string[];
  drawn: string | null;
  seats: SeatView[];
  draws_left: number;
  face_up: string[];
  turn: number | null;
  offer: Offer | null;
  last_discarder: number | null;
  legal: string[];
  result: Result | null;
  setup: SetupView;
  wild: string[];
  kongs_in_a_row: ("added_kong" | "chow" | "claimed_kong" | "concealed_kong" | "pung")[];
  payments: Payment[];
  wins: WinView[];
  shown: string[];
  choosing: number[];
  chosen: string | null;
};

export type VoteView = {
  motion: "dissolve" | "pause" | "replace";
  proposer: number;
  answers: (boolean | null)[];
  ends_at: number;
  subject: number | null;
};

export type Wait = [tile: string, unseen: number, by_discard: number | null, by_self_draw: number | null];

export type Wardrobe = {
  worn: Looks;
  items: WardrobeItem[];
};

export type WardrobeItem = {
  look: Look;
  owned: boolean;
  achievement: string;
};

export type WinView = {
  winner: number;
  by: string;
  giver: number | null;
  tile: string | null;
  patterns: string[];
  multiplier: number;
  after_kong: boolean;
  shared?: boolean;
};

export type Won = [tag: "win", win: WinView];
