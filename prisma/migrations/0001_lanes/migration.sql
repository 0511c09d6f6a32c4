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
  "block" INTEGER NOT NULL,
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
  PRIMARY KEY ("block", "time", "party", "n")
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

-- Balls and the games that they finish go in as one statement, which needs no transaction around it.
-- Each column takes a JSON list of rows.
CREATE VIEW "Append" AS SELECT NULL AS "events", NULL AS "games";
CREATE TRIGGER "Append_insert" INSTEAD OF INSERT ON "Append" BEGIN
  INSERT INTO "Event" (
    party, n, lane, seq, time, actor, commandId, commandSum, type, game, bowler, frame, pins, detail, block)
  SELECT
    value->>0, value->>1, value->>2, value->>3, value->>4, value->>5, value->>6, value->>7, value->>8, value->>9, value->>10,
    value->>11, value->>12, value->>13, value->>14
  FROM json_each(NEW."events");

  INSERT OR REPLACE INTO "Game" (
    line, party, game, lane, time, status, kind, style, noTap, bumpers, counts, total, pins, handicap,
    framesBowled, framesMissed, balls, format, matchId, teamId, position, bowler)
  SELECT
    value->>0, value->>1, value->>2, value->>3, value->>4, value->>5, value->>6, value->>7, value->>8, value->>9, value->>10,
    value->>11, value->>12, value->>13, value->>14, value->>15, value->>16, value->>17, value->>18, value->>19, value->>20,
    coalesce((SELECT mergedInto FROM "Bowler" WHERE "Bowler".id = value->>0), value->>0)
  FROM json_each(NEW."games");
END;
