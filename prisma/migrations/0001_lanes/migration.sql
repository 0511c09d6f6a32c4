CREATE TABLE "Setting" (
  "name" TEXT NOT NULL PRIMARY KEY,
  "value" TEXT NOT NULL
);

CREATE TABLE "Key" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "hash" TEXT NOT NULL,
  "role" TEXT NOT NULL,
  "label" TEXT NOT NULL,
  "lanes" TEXT NOT NULL,
  "parties" TEXT NOT NULL,
  "league" INTEGER,
  "createdAt" REAL NOT NULL,
  "endsAt" REAL
);
CREATE UNIQUE INDEX "Key_hash_key" ON "Key" ("hash");
CREATE INDEX "Key_endsAt_idx" ON "Key" ("endsAt");

CREATE TABLE "Event" (
  "party" INTEGER NOT NULL,
  "n" INTEGER NOT NULL,
  "lane" INTEGER,
  "seq" INTEGER,
  "time" REAL NOT NULL,
  "actor" INTEGER NOT NULL,
  "commandId" TEXT NOT NULL,
  "commandSum" INTEGER NOT NULL,
  "type" TEXT NOT NULL,
  "game" INTEGER,
  "bowler" INTEGER,
  "frame" INTEGER,
  "pins" INTEGER,
  "detail" TEXT,
  PRIMARY KEY ("party", "n")
) WITHOUT ROWID;

CREATE TABLE "Stay" (
  "lane" INTEGER NOT NULL,
  "firstSeq" INTEGER NOT NULL,
  "party" INTEGER NOT NULL,
  PRIMARY KEY ("lane", "firstSeq")
) WITHOUT ROWID;

CREATE TABLE "Party" (
  "id" INTEGER NOT NULL PRIMARY KEY,
  "title" TEXT NOT NULL,
  "lane" INTEGER NOT NULL,
  "openedAt" REAL NOT NULL,
  "closedAt" REAL,
  "matchId" INTEGER
);
CREATE INDEX "Party_openedAt_idx" ON "Party" ("openedAt");
CREATE INDEX "Party_closedAt_idx" ON "Party" ("closedAt");
CREATE INDEX "Party_matchId_idx" ON "Party" ("matchId");

CREATE TABLE "Bowler" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "name" TEXT NOT NULL,
  "onFile" BOOLEAN NOT NULL DEFAULT false,
  "mergedInto" INTEGER,
  "forgotten" BOOLEAN NOT NULL DEFAULT false
);
CREATE INDEX "Bowler_onFile_name_idx" ON "Bowler" ("onFile", "name");
CREATE INDEX "Bowler_mergedInto_idx" ON "Bowler" ("mergedInto");

CREATE TABLE "Game" (
  "party" INTEGER NOT NULL,
  "game" INTEGER NOT NULL,
  "line" INTEGER NOT NULL,
  "bowler" INTEGER NOT NULL,
  "lane" INTEGER NOT NULL,
  "time" REAL NOT NULL,
  "status" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "style" TEXT NOT NULL,
  "noTap" INTEGER,
  "bumpers" BOOLEAN NOT NULL,
  "counts" BOOLEAN NOT NULL,
  "total" INTEGER NOT NULL,
  "pins" INTEGER NOT NULL,
  "handicap" INTEGER NOT NULL,
  "framesBowled" INTEGER NOT NULL,
  "framesMissed" INTEGER NOT NULL,
  "balls" TEXT NOT NULL,
  "format" TEXT,
  "matchId" INTEGER,
  "teamId" INTEGER,
  "position" INTEGER,
  PRIMARY KEY ("party", "game", "line")
) WITHOUT ROWID;
CREATE INDEX "Game_bowler_time_idx" ON "Game" ("bowler", "time");
CREATE INDEX "Game_time_idx" ON "Game" ("time");
CREATE INDEX "Game_lane_time_idx" ON "Game" ("lane", "time");
CREATE INDEX "Game_matchId_idx" ON "Game" ("matchId");
