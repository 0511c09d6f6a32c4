CREATE TABLE "League" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "name" TEXT NOT NULL,
  "season" TEXT NOT NULL,
  "lineage" INTEGER NOT NULL,
  "previous" INTEGER,
  "closed" BOOLEAN NOT NULL DEFAULT false,
  "published" BOOLEAN NOT NULL DEFAULT false,
  "hidden" BOOLEAN NOT NULL DEFAULT false,
  "revision" INTEGER NOT NULL DEFAULT 1,
  "secretary" TEXT,
  "teamCount" INTEGER NOT NULL,
  "weekCount" INTEGER NOT NULL,
  "firstDate" TEXT,
  "lastDate" TEXT,
  "facts" TEXT NOT NULL
);

CREATE TABLE "LeagueMember" (
  "league" INTEGER NOT NULL,
  "place" INTEGER NOT NULL,
  "bowler" INTEGER NOT NULL,
  "facts" TEXT NOT NULL,
  PRIMARY KEY ("league", "place")
) WITHOUT ROWID;
CREATE INDEX "LeagueMember_bowler_idx" ON "LeagueMember" ("bowler");

CREATE TABLE "LeagueMatch" (
  "id" INTEGER NOT NULL PRIMARY KEY,
  "league" INTEGER NOT NULL,
  "week" INTEGER NOT NULL,
  "lane" INTEGER,
  "firstTeam" INTEGER,
  "otherTeam" INTEGER,
  "postponed" BOOLEAN NOT NULL
);
CREATE INDEX "LeagueMatch_league_idx" ON "LeagueMatch" ("league");

CREATE TABLE "LeagueScore" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "league" INTEGER NOT NULL,
  "week" INTEGER NOT NULL,
  "team" INTEGER,
  "game" INTEGER NOT NULL,
  "position" INTEGER NOT NULL,
  "bowler" INTEGER,
  "kind" TEXT NOT NULL,
  "pins" INTEGER,
  "framesMissed" INTEGER,
  "bowledOn" TEXT,
  "date" TEXT,
  "unfinished" BOOLEAN NOT NULL,
  "balls" TEXT
);
CREATE INDEX "LeagueScore_league_week_team_idx" ON "LeagueScore" ("league", "week", "team");
CREATE INDEX "LeagueScore_bowler_date_idx" ON "LeagueScore" ("bowler", "date");
CREATE INDEX "LeagueScore_date_idx" ON "LeagueScore" ("date");

CREATE TABLE "LeagueChange" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "league" INTEGER NOT NULL,
  "time" REAL NOT NULL,
  "by" TEXT NOT NULL,
  "reason" TEXT NOT NULL,
  "outcome" TEXT NOT NULL
);
CREATE INDEX "LeagueChange_league_idx" ON "LeagueChange" ("league");
