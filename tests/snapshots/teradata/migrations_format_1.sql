SET SESSION COLLATION ASCII;

SET SESSION CHARACTER SET UNICODE PASS THROUGH ON;

SET QUERY_BAND = 'dag=quality;task=check;' FOR SESSION;

LOCKING ROW FOR ACCESS SELECT DatabaseName FROM DBC.DatabasesV;

LOCKING ROW FOR ACCESS SELECT TableName, TableKind FROM DBC.TablesVX
WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O', 'V');

LOCKING ROW FOR ACCESS SELECT TableName, MAX(RowCount) FROM DBC.TableStatsV
WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND RowCount IS NOT NULL GROUP BY TableName;

SELECT "dq"."dq_store"."format_version"
FROM "dq"."dq_store";

SELECT EXTRACT(TIMEZONE_HOUR FROM CURRENT_TIMESTAMP), EXTRACT(TIMEZONE_MINUTE FROM CURRENT_TIMESTAMP);

SET TIME ZONE INTERVAL '00:00' HOUR TO MINUTE;

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dq.dq_store';

CREATE MULTISET TABLE "dq"."dq_store_migrations" ("format_version" BIGINT, "name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "logged_at" TIMESTAMP(6)) NO PRIMARY INDEX;

SELECT "dq"."dq_store_migrations"."name"
FROM "dq"."dq_store_migrations";

CREATE MULTISET TABLE "dq"."dq_store_objects" ("kind" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "object_schema" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "object_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("object_name");

SELECT "dq"."dq_store_objects"."kind", "dq"."dq_store_objects"."object_schema", "dq"."dq_store_objects"."object_name", "dq"."dq_store_objects"."schema_name", "dq"."dq_store_objects"."table_name", "dq"."dq_store_objects"."logged_at"
FROM "dq"."dq_store_objects"
WHERE "dq"."dq_store_objects"."kind" IN ('errors', 'holds', 'held view', 'event log', 'statuses', 'change log', 'preview log', 'row digests', 'undo log');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'register the per-table objects', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'give the tables a replica identity', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_history_zones" ("schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "load_number" BIGINT, "day_zone" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "clock_zone" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("table_name");

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'record the zones of history targets', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'record what started each history load', TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_rule_result_log' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

ALTER TABLE "dq"."dq_rule_result_log" ADD "owner" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rule_result_log" ADD "tags" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rule_result_log" ADD "rule_source" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rule_result_log" ADD "rows_late_failed" BIGINT;

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add owners and tags to the results of rules', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add sources and late rows to the results of rules', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'tie cleanings to their previews, and explain skipped cells', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'show only the last try''s results', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_task_claim_log" ("schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "claim" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("table_name");

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'name the task and the rule of each error', TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_rules' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'record the columns that users added to dq_rules', TIMESTAMP '2024-01-03 12:00:00');

ALTER TABLE "dq"."dq_rules" ADD "sql" CLOB CHARACTER SET UNICODE;

ALTER TABLE "dq"."dq_rules" ADD "max_age" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "group_by" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "equals_query" CLOB CHARACTER SET UNICODE;

ALTER TABLE "dq"."dq_rules" ADD "equals_conn_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "tolerance" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "anomaly" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "sensitivity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "ref_table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "ref_columns" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "max_failed_rate" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "max_failed_rows" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "owner" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "dq"."dq_rules" ADD "tags" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC;

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add the fields of table rules to dq_rules', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add owners and tags to dq_rules', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'add groups to holds and revokers to waivers', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store_migrations" ("format_version", "name", "logged_at") VALUES (2, 'count the rows that a NULL expression changes', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_store" ("format_version") VALUES (2);

-- rollback

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'site' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'errors' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

ALTER TABLE "site"."errors" ADD "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC;

ALTER TABLE "site"."errors" ADD "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;

SELECT "dq_found"."dq_run_id", "dq_found"."dq_rule_id", "dq"."dq_run_log"."dag_id", "dq"."dq_run_log"."task_id", "dq"."dq_run_log"."map_index", "dq"."dq_rule_result_log"."rule_text", "dq"."dq_rule_result_log"."severity"
FROM (SELECT DISTINCT "site"."errors"."dq_run_id" AS "dq_run_id", "site"."errors"."dq_rule_id" AS "dq_rule_id"
FROM "site"."errors"
WHERE "site"."errors"."dq_resolved_at" IS NULL OR "site"."errors"."dq_resolution" = 'waived' AND "site"."errors"."dq_waiver_ended_at" IS NULL) AS "dq_found" JOIN "dq"."dq_run_log" ON "dq"."dq_run_log"."dq_run_id" = "dq_found"."dq_run_id" LEFT OUTER JOIN "dq"."dq_rule_result_log" ON "dq"."dq_rule_result_log"."dq_run_id" = "dq_found"."dq_run_id" AND "dq"."dq_rule_result_log"."rule_id" = "dq_found"."dq_rule_id" ORDER BY "dq"."dq_rule_result_log"."logged_at";

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

CREATE MULTISET TABLE "dq"."dq_work_finders" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_finders" ("dq_run_id", "dq_rule_id", "dq_task", "dq_definition") VALUES ('r', '0', 'quality.check', NULL);

UPDATE "site"."errors" FROM "dq"."dq_work_finders" SET "dq_task"="dq_work_finders"."dq_task", "dq_definition"="dq_work_finders"."dq_definition" WHERE "site"."errors"."dq_run_id" = "dq_work_finders"."dq_run_id" AND "site"."errors"."dq_rule_id" = "dq_work_finders"."dq_rule_id";

-- commit

DROP TABLE "dq"."dq_work_finders";

ALTER TABLE "site"."errors" ADD "dq_waiver_expires_at" TIMESTAMP(6);

ALTER TABLE "site"."errors" ADD "dq_waiver_revoked_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC;
