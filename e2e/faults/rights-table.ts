// Who may use each call, socket event and topic. Lane 1, league 1 and its match 100001 are "theirs".
export const ROLES = [
  'guest',
  'expired',
  'revoked',
  'overhead',
  'scorekeeper',
  'otherScorekeeper',
  'secretary',
  'otherSecretary',
  'desk',
]

const ANYONE = ROLES
const DESK = ['desk']
const LANE = ['scorekeeper', 'desk']
const LEAGUE = ['secretary', 'desk']
const SIGNED_IN = ['secretary', 'otherSecretary', 'desk']
const SCREENS = ['overhead', 'scorekeeper', 'otherScorekeeper']

const command = { id: 'one', lane: 1, type: 'undo' }
const publish = { edits: [{ type: 'rename', name: 'Tuesday Doubles' }] }

const rows = (who, names, input = {}) =>
  names
    .trim()
    .split(/\s*[,\n]\s*/)
    .map((name) => ({ name, who, input }))

export const TABLE = [
  ...rows(
    ANYONE,
    `GET /healthz, GET /openapi.json, GET /alley, GET /me, GET /lanes, GET /lanes/:lane, GET /leagues
    POST /setup, POST /login, POST /leagues/:league/login
    POST /pair, POST /tickets, POST /tickets/claim, POST /asks
    GET /lanes/:lane/score-sheet, GET /score-sheets/:token, topic honours
    lane:watch, lane:unwatch, lane:unscore, topic:watch, topic:unwatch
    topic alley, topic notice, topic books, topic matchPoints`,
  ),
  ...rows(LANE, 'POST /lanes/:lane/commands, lane:command', command),
  ...rows(LANE, 'POST /lanes/:lane/call, DELETE /lanes/:lane/call'),
  ...rows(LANE, 'lane:score', 1),
  // These only wait for the desk's decision, and a console may have been pointed at another lane since.
  ...rows(['scorekeeper', 'otherScorekeeper', 'desk'], 'POST /stranded', {
    lane: 1,
    party: 1,
    openedAt: 0,
    commands: [command],
  }),
  ...rows(SCREENS, 'POST /pair/renew'),
  ...rows(['overhead'], 'topic identify'),
  ...rows(
    LEAGUE,
    `GET /leagues/:league, GET /leagues/:league/standings, GET /leagues/:league/weeks/:week, GET /leagues/:league/highs
    GET /leagues/:league/matches/:match, GET /leagues/:league/bowlers/:bowler, GET /leagues/:league/changes`,
  ),
  ...rows(LEAGUE, 'POST /leagues/:league/edits, POST /leagues/:league/preview', publish),
  ...rows(LEAGUE, 'GET /leagues/:league/exports/:file', { file: 'standings' }),
  ...rows(LEAGUE, 'POST /matches/:match/preview', { games: [{ bowler: 1, game: 1, pins: 100 }] }),
  ...rows(
    DESK,
    `PUT /password, PATCH /alley, DELETE /lost-addresses, topic lost-addresses
    GET /backups, POST /backups, GET /backups/:name, PUT /backups/second-folder, topic backups
    GET /lanes/:lane/events, POST /parties/:party/commands
    GET /floor, GET /floor/closed, GET /days/:day, POST /groups, topic floor
    POST /messages, DELETE /messages/:id, PUT /idle-message, PUT /lanes/:lane/outage, DELETE /lanes/:lane/outage
    POST /waiting, DELETE /waiting/:id, POST /holds, PUT /holds/:id, DELETE /holds/:id
    GET /screens, POST /screens, PATCH /screens/:id, DELETE /screens/:id, POST /screens/:id/identify, topic screens
    POST /pairings, GET /pairings/:id, DELETE /pairings/:id, POST /asks/:id, POST /sensors
    GET /stranded, POST /stranded/:id/enter, DELETE /stranded/:id, topic stranded
    GET /games, GET /parties/:party, GET /honours, PUT /honours/:id, GET /bowlers/:bowler, POST /bowlers/:bowler/forget
    GET /bowlers, POST /bowlers, PATCH /bowlers/:bowler, POST /bowlers/:bowler/merge, DELETE /bowlers/:bowler/merge
    POST /uploads, POST /uploads/:upload/preview, GET /imports, POST /imports, DELETE /imports/:id, topic importing
    GET /exports/games, GET /exports/averages, GET /exports/log
    GET /nights, GET /leagues/:league/night, POST /leagues/:league/night, topic nights
    POST /leagues/:league/night/start, POST /leagues/:league/night/close
    POST /leagues, PUT /leagues/:league/secretary, POST /leagues/:league/next-season, DELETE /leagues/:league`,
  ),
  // Last, since it ends the keys that it is tried with.
  ...rows(SIGNED_IN, 'POST /logout'),
]
