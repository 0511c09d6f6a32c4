CREATE TABLE "Honour" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "confirmed" BOOLEAN NOT NULL
) WITHOUT ROWID;

CREATE INDEX "Bowler_name_idx" ON "Bowler" ("name" COLLATE NOCASE) WHERE NOT "onFile";
