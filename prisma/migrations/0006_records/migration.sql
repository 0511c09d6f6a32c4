CREATE TABLE "Import" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "fileName" TEXT NOT NULL,
  "time" REAL NOT NULL,
  "sum" TEXT NOT NULL,
  "visible" BOOLEAN NOT NULL DEFAULT false,
  "games" INTEGER NOT NULL,
  "bowlers" INTEGER NOT NULL,
  "league" INTEGER,
  "firstGame" INTEGER NOT NULL,
  "firstBowler" INTEGER NOT NULL,
  "newBowlers" INTEGER NOT NULL,
  "filed" BOOLEAN NOT NULL DEFAULT false
);

CREATE TABLE "ImportedGame" (
  "id" INTEGER NOT NULL PRIMARY KEY,
  "importId" INTEGER NOT NULL,
  "bowler" INTEGER NOT NULL,
  "date" TEXT,
  "lane" INTEGER,
  "game" INTEGER NOT NULL,
  "kind" TEXT NOT NULL,
  "total" INTEGER NOT NULL,
  "balls" TEXT,
  "label" TEXT
);
CREATE INDEX "ImportedGame_bowler_date_idx" ON "ImportedGame" ("bowler", "date");
CREATE INDEX "ImportedGame_date_idx" ON "ImportedGame" ("date");
CREATE INDEX "ImportedGame_lane_date_idx" ON "ImportedGame" ("lane", "date");
