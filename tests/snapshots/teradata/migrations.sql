SET SESSION COLLATION ASCII;

SET SESSION CHARACTER SET UNICODE PASS THROUGH ON;

SET QUERY_BAND = 'dag=quality;task=check;' FOR SESSION;

LOCKING ROW FOR ACCESS SELECT DatabaseName FROM DBC.DatabasesV;

CREATE DATABASE "dq" AS PERMANENT = 1000000000;

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dq.dq_store';

LOCKING ROW FOR ACCESS SELECT TableName, TableKind FROM DBC.TablesVX
WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O', 'V');

LOCKING ROW FOR ACCESS SELECT TableName, MAX(RowCount) FROM DBC.TableStatsV
WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND RowCount IS NOT NULL GROUP BY TableName;

CREATE MULTISET TABLE "dq"."dq_store" ("format_version" BIGINT) NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_store_migrations" ("format_version" BIGINT, "name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "logged_at" TIMESTAMP(6)) NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_store_objects" ("kind" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "object_schema" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "object_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("object_name");

CREATE MULTISET TABLE "dq"."dq_history_zones" ("schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "load_number" BIGINT, "day_zone" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "clock_zone" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("table_name");

CREATE MULTISET TABLE "dq"."dq_task_claim_log" ("schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "claim" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("table_name");

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'register the per-table objects', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'give the tables a replica identity', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'record the zones of history targets', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'record what started each history load', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add owners and tags to the results of rules', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add sources and late rows to the results of rules', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'tie cleanings to their previews, and explain skipped cells', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'show only the last try''s results', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'name the task and the rule of each error', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'record the columns that users added to dq_rules', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add the fields of table rules to dq_rules', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add owners and tags to dq_rules', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add groups to holds and revokers to waivers', TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'count the rows that a NULL expression changes', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store" ("format_version") VALUES (2);

-- rollback

CREATE MULTISET TABLE "dq"."dq_note_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("dq_run_id");

CREATE VIEW "dq"."dq_notes" AS
SELECT "dq_ranked"."dq_run_id", "dq_ranked"."logged_at"
FROM (SELECT "dq"."dq_note_log"."dq_run_id" AS "dq_run_id", "dq"."dq_note_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_note_log"."dq_run_id" ORDER BY "dq"."dq_note_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_note_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1;

INSERT INTO "dq"."dq_note_log" ("dq_run_id", "logged_at") VALUES ('first', TIMESTAMP '2024-01-03 12:00:00');

SELECT "dq"."dq_store"."format_version"
FROM "dq"."dq_store";

SELECT "dq"."dq_store_migrations"."name"
FROM "dq"."dq_store_migrations";

-- autocommit off

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_note_log' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

ALTER TABLE "dq"."dq_note_log" ADD "author" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_note_log" ADD "words" BIGINT;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_notes' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

REPLACE VIEW "dq"."dq_notes" AS
SELECT "dq_view"."dq_run_id", "dq_view"."logged_at", "dq_view"."author", "dq_view"."words"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."author" AS "author", "dq_ranked"."words" AS "words", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_note_log"."dq_run_id" AS "dq_run_id", "dq"."dq_note_log"."author" AS "author", "dq"."dq_note_log"."words" AS "words", "dq"."dq_note_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_note_log"."dq_run_id" ORDER BY "dq"."dq_note_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_note_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_view";

UPDATE "dq"."dq_note_log" SET "words"=7 WHERE "dq"."dq_note_log"."words" IS NULL;

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (3, 'count the words', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store" ("format_version") VALUES (3);

-- rollback
