-- The OFFSET keeps SQLite from merging a subquery into its query, where a row's JSON would be written out for each cell.
DROP TRIGGER "Append_insert";
CREATE TRIGGER "Append_insert" INSTEAD OF INSERT ON "Append" BEGIN
  INSERT INTO "Event" (
    party, n, lane, seq, time, actor, commandId, commandSum, type, game, bowler, frame, pins, detail, block)
  SELECT
    value->>0, value->>1, value->>2, value->>3, value->>4, value->>5, value->>6, value->>7, value->>8, value->>9, value->>10,
    value->>11, value->>12, value->>13, value->>14
  FROM (SELECT value FROM json_each(NEW."events") LIMIT -1 OFFSET 0);

  INSERT OR REPLACE INTO "Game" (
    line, party, game, lane, time, status, kind, style, noTap, bumpers, counts, total, pins, handicap,
    framesBowled, framesMissed, balls, format, matchId, teamId, position, bowler)
  SELECT
    value->>0, value->>1, value->>2, value->>3, value->>4, value->>5, value->>6, value->>7, value->>8, value->>9, value->>10,
    value->>11, value->>12, value->>13, value->>14, value->>15, value->>16, value->>17, value->>18, value->>19, value->>20,
    coalesce((SELECT mergedInto FROM "Bowler" WHERE "Bowler".id = value->>0), value->>0)
  FROM (SELECT value FROM json_each(NEW."games") LIMIT -1 OFFSET 0);
END;
