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

CREATE MULTISET TABLE "dq"."dq_run_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "job" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dag_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "task_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "map_index" BIGINT, "try_number" BIGINT, "logical_date" TIMESTAMP(6), "window_start" TIMESTAMP(6), "window_end" TIMESTAMP(6), "started_at" TIMESTAMP(6), "duration_seconds" FLOAT, "outcome" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "message" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "result" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("dq_run_id");

CREATE VIEW "dq"."dq_runs" AS
SELECT "dq"."dq_run_log"."dq_run_id", "dq"."dq_run_log"."job", "dq"."dq_run_log"."schema_name", "dq"."dq_run_log"."table_name", "dq"."dq_run_log"."dag_id", "dq"."dq_run_log"."task_id", "dq"."dq_run_log"."run_id", "dq"."dq_run_log"."map_index", "dq"."dq_run_log"."try_number", "dq"."dq_run_log"."logical_date", "dq"."dq_run_log"."window_start", "dq"."dq_run_log"."window_end", "dq"."dq_run_log"."started_at", "dq"."dq_run_log"."duration_seconds", "dq"."dq_run_log"."outcome", "dq"."dq_run_log"."message", "dq"."dq_run_log"."result", "dq"."dq_run_log"."logged_at"
FROM "dq"."dq_run_log" JOIN (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_run_log"."logged_at") AS "logged_at"
FROM "dq"."dq_run_log" GROUP BY "dq"."dq_run_log"."dq_run_id") AS "dq_newest" ON "dq"."dq_run_log"."dq_run_id" = "dq_newest"."dq_run_id" AND "dq"."dq_run_log"."logged_at" = "dq_newest"."logged_at";

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'rules', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'sales' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'feed' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'feed' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

CREATE MULTISET TABLE "dq"."dq_rules" ("id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "description" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "active" BYTEINT, "where" CLOB CHARACTER SET UNICODE, "violated_when" CLOB CHARACTER SET UNICODE, "check" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "negate" BYTEINT, "op" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "value" CLOB CHARACTER SET UNICODE, "other_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "query" CLOB CHARACTER SET UNICODE, "min" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "max" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "pattern" CLOB CHARACTER SET UNICODE, "ignore_case" BYTEINT, "values" CLOB CHARACTER SET UNICODE, "format" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "library" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "columns" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "sql" CLOB CHARACTER SET UNICODE, "max_age" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "group_by" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "equals_query" CLOB CHARACTER SET UNICODE, "equals_conn_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "tolerance" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "anomaly" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "sensitivity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "ref_table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "ref_columns" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "max_failed_rate" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "max_failed_rows" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "owner" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "tags" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("id");

CREATE MULTISET TABLE "dq"."dq_rule_result_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "column_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "description" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rule_text" CLOB CHARACTER SET UNICODE, "rows_checked" BIGINT, "rows_passed" BIGINT, "rows_failed" BIGINT, "rows_waived" BIGINT, "logged_at" TIMESTAMP(6), "owner" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "tags" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rule_source" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rows_late_failed" BIGINT) PRIMARY INDEX ("dq_run_id");

CREATE VIEW "dq"."dq_rule_results" AS
SELECT "dq_latest"."dq_run_id", "dq_latest"."schema_name", "dq_latest"."table_name", "dq_latest"."rule_id", "dq_latest"."column_name", "dq_latest"."code", "dq_latest"."severity", "dq_latest"."description", "dq_latest"."rule_text", "dq_latest"."rows_checked", "dq_latest"."rows_passed", "dq_latest"."rows_failed", "dq_latest"."rows_waived", "dq_latest"."logged_at", "dq_latest"."owner", "dq_latest"."tags", "dq_latest"."rule_source", "dq_latest"."rows_late_failed"
FROM (SELECT "dq"."dq_rule_result_log"."dq_run_id" AS "dq_run_id", "dq"."dq_rule_result_log"."schema_name" AS "schema_name", "dq"."dq_rule_result_log"."table_name" AS "table_name", "dq"."dq_rule_result_log"."rule_id" AS "rule_id", "dq"."dq_rule_result_log"."column_name" AS "column_name", "dq"."dq_rule_result_log"."code" AS "code", "dq"."dq_rule_result_log"."severity" AS "severity", "dq"."dq_rule_result_log"."description" AS "description", "dq"."dq_rule_result_log"."rule_text" AS "rule_text", "dq"."dq_rule_result_log"."rows_checked" AS "rows_checked", "dq"."dq_rule_result_log"."rows_passed" AS "rows_passed", "dq"."dq_rule_result_log"."rows_failed" AS "rows_failed", "dq"."dq_rule_result_log"."rows_waived" AS "rows_waived", "dq"."dq_rule_result_log"."logged_at" AS "logged_at", "dq"."dq_rule_result_log"."owner" AS "owner", "dq"."dq_rule_result_log"."tags" AS "tags", "dq"."dq_rule_result_log"."rule_source" AS "rule_source", "dq"."dq_rule_result_log"."rows_late_failed" AS "rows_late_failed"
FROM "dq"."dq_rule_result_log" JOIN (SELECT "dq"."dq_rule_result_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_rule_result_log"."logged_at") AS "logged_at"
FROM "dq"."dq_rule_result_log" GROUP BY "dq"."dq_rule_result_log"."dq_run_id") AS "dq_newest" ON "dq"."dq_rule_result_log"."dq_run_id" = "dq_newest"."dq_run_id" AND "dq"."dq_rule_result_log"."logged_at" = "dq_newest"."logged_at") AS "dq_latest" LEFT OUTER JOIN (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_run_log"."started_at") AS "dq_started"
FROM "dq"."dq_run_log" GROUP BY "dq"."dq_run_log"."dq_run_id") AS "dq_tries" ON "dq_latest"."dq_run_id" = "dq_tries"."dq_run_id"
WHERE "dq_tries"."dq_started" IS NULL OR "dq_tries"."dq_started" <= "dq_latest"."logged_at";

CREATE MULTISET TABLE "dq"."dq_checked_table_log" ("schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "error_table" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "held_view" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "passed_view" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "passed_status" BIGINT, "error_status" BIGINT, "held_status" BIGINT, "name_suffix" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "settings" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("table_name");

CREATE VIEW "dq"."dq_checked_tables" AS
SELECT "dq"."dq_checked_table_log"."schema_name", "dq"."dq_checked_table_log"."table_name", "dq"."dq_checked_table_log"."error_table", "dq"."dq_checked_table_log"."held_view", "dq"."dq_checked_table_log"."passed_view", "dq"."dq_checked_table_log"."passed_status", "dq"."dq_checked_table_log"."error_status", "dq"."dq_checked_table_log"."held_status", "dq"."dq_checked_table_log"."name_suffix", "dq"."dq_checked_table_log"."settings", "dq"."dq_checked_table_log"."logged_at"
FROM "dq"."dq_checked_table_log" JOIN (SELECT "dq"."dq_checked_table_log"."name_suffix" AS "name_suffix", max("dq"."dq_checked_table_log"."logged_at") AS "logged_at"
FROM "dq"."dq_checked_table_log" GROUP BY "dq"."dq_checked_table_log"."name_suffix") AS "dq_newest" ON "dq"."dq_checked_table_log"."name_suffix" = "dq_newest"."name_suffix" AND "dq"."dq_checked_table_log"."logged_at" = "dq_newest"."logged_at";

CREATE VIEW "dq"."dq_status_codes" AS
SELECT CAST(0 AS BIGINT) AS "status_code", ((('pending') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "meaning", "dq"."dq_checked_tables"."schema_name", "dq"."dq_checked_tables"."table_name"
FROM "dq"."dq_checked_tables" UNION ALL SELECT CAST("dq"."dq_checked_tables"."passed_status" AS BIGINT) AS "status_code", ((('passed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "meaning", "dq"."dq_checked_tables"."schema_name", "dq"."dq_checked_tables"."table_name"
FROM "dq"."dq_checked_tables" UNION ALL SELECT CAST("dq"."dq_checked_tables"."error_status" AS BIGINT) AS "status_code", ((('data quality error') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "meaning", "dq"."dq_checked_tables"."schema_name", "dq"."dq_checked_tables"."table_name"
FROM "dq"."dq_checked_tables" UNION ALL SELECT CAST("dq"."dq_checked_tables"."held_status" AS BIGINT) AS "status_code", ((('held') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "meaning", "dq"."dq_checked_tables"."schema_name", "dq"."dq_checked_tables"."table_name"
FROM "dq"."dq_checked_tables";

CREATE MULTISET TABLE "dq"."dq_measurement_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "group_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "window_start" TIMESTAMP(6), "window_end" TIMESTAMP(6), "observed" FLOAT, "expected_min" FLOAT, "expected_max" FLOAT, "outcome" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "series" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "reason" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "description" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rule_text" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6), "owner" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "tags" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rule_source" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("dq_run_id");

CREATE VIEW "dq"."dq_measurements" AS
SELECT "dq_latest"."dq_run_id", "dq_latest"."schema_name", "dq_latest"."table_name", "dq_latest"."rule_id", "dq_latest"."group_value", "dq_latest"."window_start", "dq_latest"."window_end", "dq_latest"."observed", "dq_latest"."expected_min", "dq_latest"."expected_max", "dq_latest"."outcome", "dq_latest"."severity", "dq_latest"."series", "dq_latest"."reason", "dq_latest"."description", "dq_latest"."rule_text", "dq_latest"."logged_at", "dq_latest"."owner", "dq_latest"."tags", "dq_latest"."rule_source"
FROM (SELECT "dq"."dq_measurement_log"."dq_run_id" AS "dq_run_id", "dq"."dq_measurement_log"."schema_name" AS "schema_name", "dq"."dq_measurement_log"."table_name" AS "table_name", "dq"."dq_measurement_log"."rule_id" AS "rule_id", "dq"."dq_measurement_log"."group_value" AS "group_value", "dq"."dq_measurement_log"."window_start" AS "window_start", "dq"."dq_measurement_log"."window_end" AS "window_end", "dq"."dq_measurement_log"."observed" AS "observed", "dq"."dq_measurement_log"."expected_min" AS "expected_min", "dq"."dq_measurement_log"."expected_max" AS "expected_max", "dq"."dq_measurement_log"."outcome" AS "outcome", "dq"."dq_measurement_log"."severity" AS "severity", "dq"."dq_measurement_log"."series" AS "series", "dq"."dq_measurement_log"."reason" AS "reason", "dq"."dq_measurement_log"."description" AS "description", "dq"."dq_measurement_log"."rule_text" AS "rule_text", "dq"."dq_measurement_log"."logged_at" AS "logged_at", "dq"."dq_measurement_log"."owner" AS "owner", "dq"."dq_measurement_log"."tags" AS "tags", "dq"."dq_measurement_log"."rule_source" AS "rule_source"
FROM "dq"."dq_measurement_log" JOIN (SELECT "dq"."dq_measurement_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_measurement_log"."logged_at") AS "logged_at"
FROM "dq"."dq_measurement_log" GROUP BY "dq"."dq_measurement_log"."dq_run_id") AS "dq_newest" ON "dq"."dq_measurement_log"."dq_run_id" = "dq_newest"."dq_run_id" AND "dq"."dq_measurement_log"."logged_at" = "dq_newest"."logged_at") AS "dq_latest" LEFT OUTER JOIN (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_run_log"."started_at") AS "dq_started"
FROM "dq"."dq_run_log" GROUP BY "dq"."dq_run_log"."dq_run_id") AS "dq_tries" ON "dq_latest"."dq_run_id" = "dq_tries"."dq_run_id"
WHERE "dq_tries"."dq_started" IS NULL OR "dq_tries"."dq_started" <= "dq_latest"."logged_at";

CREATE MULTISET TABLE "dq"."dq_rule_sample_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "sample_number" BIGINT, "sample_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("dq_run_id");

CREATE VIEW "dq"."dq_rule_samples" AS
SELECT "dq_latest"."dq_run_id", "dq_latest"."schema_name", "dq_latest"."table_name", "dq_latest"."rule_id", "dq_latest"."sample_number", "dq_latest"."sample_value", "dq_latest"."logged_at"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."rule_id" AS "rule_id", "dq_ranked"."sample_number" AS "sample_number", "dq_ranked"."sample_value" AS "sample_value", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_rule_sample_log"."dq_run_id" AS "dq_run_id", "dq"."dq_rule_sample_log"."schema_name" AS "schema_name", "dq"."dq_rule_sample_log"."table_name" AS "table_name", "dq"."dq_rule_sample_log"."rule_id" AS "rule_id", "dq"."dq_rule_sample_log"."sample_number" AS "sample_number", "dq"."dq_rule_sample_log"."sample_value" AS "sample_value", "dq"."dq_rule_sample_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_rule_sample_log"."dq_run_id" ORDER BY "dq"."dq_rule_sample_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_rule_sample_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_latest" LEFT OUTER JOIN (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_run_log"."started_at") AS "dq_started"
FROM "dq"."dq_run_log" GROUP BY "dq"."dq_run_log"."dq_run_id") AS "dq_tries" ON "dq_latest"."dq_run_id" = "dq_tries"."dq_run_id"
WHERE "dq_tries"."dq_started" IS NULL OR "dq_tries"."dq_started" <= "dq_latest"."logged_at";

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'rules', 'sales', 'feed', 'quality', 'check', NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-02 00:00:00', TIMESTAMP '2024-01-03 00:00:00', TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "sales"."feed"
WHERE 1 = 0 AND ((amount < 0) OR coalesce(CHARACTER_LENGTH("sales"."feed"."customer"), 0) <= 0);

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'sales.feed';

SELECT "dq"."dq_checked_table_log"."schema_name", "dq"."dq_checked_table_log"."table_name", "dq"."dq_checked_table_log"."error_table", "dq"."dq_checked_table_log"."held_view", "dq"."dq_checked_table_log"."passed_view", "dq"."dq_checked_table_log"."passed_status", "dq"."dq_checked_table_log"."error_status", "dq"."dq_checked_table_log"."held_status", "dq"."dq_checked_table_log"."name_suffix", "dq"."dq_checked_table_log"."settings", "dq"."dq_checked_table_log"."logged_at"
FROM "dq"."dq_checked_table_log";

SELECT "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task", "dq"."dq_task_claim_log"."claim", "dq"."dq_task_claim_log"."logged_at"
FROM "dq"."dq_task_claim_log" JOIN (SELECT "dq"."dq_task_claim_log"."task" AS "task", max("dq"."dq_task_claim_log"."logged_at") AS "dq_last"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'sales' AND "dq"."dq_task_claim_log"."table_name" = 'feed' GROUP BY "dq"."dq_task_claim_log"."task") AS "dq_tasks" ON "dq"."dq_task_claim_log"."task" = "dq_tasks"."task" AND "dq"."dq_task_claim_log"."logged_at" = "dq_tasks"."dq_last"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'sales' AND "dq"."dq_task_claim_log"."table_name" = 'feed';

-- rollback

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dq.dq_checked_table_log';

INSERT INTO "dq"."dq_checked_table_log" ("schema_name", "table_name", "error_table", "held_view", "passed_view", "passed_status", "error_status", "held_status", "name_suffix", "settings", "logged_at") VALUES ('sales', 'feed', 'dq.dq_errors_sales_feed', 'dq.dq_held_sales_feed', NULL, 1, 6, 7, 'sales_feed', '{"table": "sales.feed", "key": ["id"], "time_column": "entered", "status_column": "status", "passed_status": 1, "error_status": 6, "held_status": 7, "hold_by": ["customer"], "order_by": [], "passed_view": null, "store_values": true}', TIMESTAMP '2024-01-03 12:00:00');

-- rollback

-- autocommit off

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('errors', NULL, 'dq_errors_sales_feed', 'sales', 'feed', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_errors_sales_feed" ("id" BIGINT, "dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_found_at" TIMESTAMP(6), "dq_resolved_at" TIMESTAMP(6), "dq_resolution" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_resolved_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_reason" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_ended_at" TIMESTAMP(6), "dq_fingerprint" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_expires_at" TIMESTAMP(6), "dq_waiver_revoked_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("id");

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('holds', NULL, 'dq_holds_sales_feed', 'sales', 'feed', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_holds_sales_feed" ("dq_k0" BIGINT, "dq_b0" BIGINT, "dq_hold_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("dq_k0");

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('event log', NULL, 'dq_trail_sales_feed', 'sales', 'feed', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_trail_sales_feed" ("dq_k0" BIGINT, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_event" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_rows" BIGINT) PRIMARY INDEX ("dq_k0");

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('held view', NULL, 'dq_held_sales_feed', 'sales', 'feed', TIMESTAMP '2024-01-03 12:00:00');

CREATE VIEW "dq"."dq_held_sales_feed" AS
SELECT "dq"."dq_holds_sales_feed"."dq_k0" AS "id", "dq"."dq_holds_sales_feed"."dq_b0" AS "dq_blocker_id", "dq"."dq_errors_sales_feed"."dq_rule_id", "dq"."dq_errors_sales_feed"."dq_column", "dq"."dq_errors_sales_feed"."dq_code", "dq"."dq_errors_sales_feed"."dq_value", "dq"."dq_errors_sales_feed"."dq_found_at"
FROM "dq"."dq_holds_sales_feed" JOIN "dq"."dq_errors_sales_feed" ON "dq"."dq_holds_sales_feed"."dq_b0" = "dq"."dq_errors_sales_feed"."id"
WHERE "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."dq_severity" = 'error' UNION ALL SELECT "dq"."dq_holds_sales_feed"."dq_k0" AS "id", "dq"."dq_holds_sales_feed"."dq_b0" AS "dq_blocker_id", "dq"."dq_errors_sales_feed"."dq_rule_id", "dq"."dq_errors_sales_feed"."dq_column", "dq"."dq_errors_sales_feed"."dq_code", "dq"."dq_errors_sales_feed"."dq_value", "dq"."dq_errors_sales_feed"."dq_found_at"
FROM "dq"."dq_holds_sales_feed" JOIN "dq"."dq_errors_sales_feed" ON (COALESCE("dq"."dq_holds_sales_feed"."dq_b0", 0) = COALESCE("dq"."dq_errors_sales_feed"."id", 0) AND CASE WHEN "dq"."dq_holds_sales_feed"."dq_b0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_errors_sales_feed"."id" IS NULL THEN 1 ELSE 0 END)
WHERE "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."dq_severity" = 'error' AND "dq"."dq_holds_sales_feed"."dq_b0" IS NULL AND "dq"."dq_errors_sales_feed"."id" IS NULL;

INSERT INTO "dq"."dq_task_claim_log" ("schema_name", "table_name", "task", "claim", "logged_at") VALUES ('sales', 'feed', 'quality.check', '{"task": "quality.check", "layout": ["status", 6, 7, ["customer"], ["entered"], null], "definitions": {"positive": "8c165e9b5f3ac010", "named": "897df580e36c5b37"}, "rules": [{"id": "positive", "table": "sales.feed", "column": "amount", "violated_when": "amount < 0"}, {"id": "named", "table": "sales.feed", "column": "customer", "check": "not_empty"}], "where": null, "source": null, "since": ["run-1", "2024-01-03 12:00:00"], "names_error_table": false, "suffix": "sales_feed", "former_names": [], "is_changing": false}', TIMESTAMP '2024-01-03 12:00:00');

SELECT TOP 1 1 AS "dq_one"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NULL;

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."id" IS NULL;

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

CREATE MULTISET TABLE "dq"."dq_work_rules" ("dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_role" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_shows_value" BIGINT, "dq_number" BIGINT, "dq_word" BIGINT, "dq_bit" BIGINT) PRIMARY INDEX ("dq_rule_id");

CREATE MULTISET TABLE "dq"."dq_work_known" ("dq_k0", "dq_rule_id" CASESPECIFIC, "dq_column" CASESPECIFIC, "dq_code" CASESPECIFIC, "dq_severity" CASESPECIFIC, "dq_value" CASESPECIFIC, "dq_fingerprint" CASESPECIFIC, "dq_definition" CASESPECIFIC, "dq_own_rule" CASESPECIFIC, "dq_obsolete", "dq_waived", "dq_expired") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_counted" ("dq_k0", "dq_h0" CASESPECIFIC, "dq_o0", "dq_status", "dq_arrival") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_outliers" ("dq_k0") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_tally" ("dq_rows", "dq_nulls", "dq_stopped") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_present" ("dq_k0", "dq_managed") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_rechecked" ("dq_k0" BIGINT) PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_findings" ("dq_k0", "dq_number", "dq_text" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_errors" ("dq_k0", "dq_rule_id" CASESPECIFIC, "dq_column" CASESPECIFIC, "dq_code" CASESPECIFIC, "dq_severity" CASESPECIFIC, "dq_value" CASESPECIFIC, "dq_fingerprint" CASESPECIFIC, "dq_definition" CASESPECIFIC, "dq_fate" CASESPECIFIC, "dq_was" CASESPECIFIC, "dq_task" CASESPECIFIC, "dq_own") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_flagged" ("dq_k0", "dq_h0" CASESPECIFIC, "dq_o0", "dq_status", "dq_fails") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_blockers" ("dq_k0", "dq_h0" CASESPECIFIC, "dq_o0", "dq_reordered") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_h0");

CREATE MULTISET TABLE "dq"."dq_work_held" ("dq_k0", "dq_status", "dq_b0", "dq_hold_by" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_leaving" ("dq_k0", "dq_h0" CASESPECIFIC, "dq_o0", "dq_status") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_counts" ("dq_measure" CASESPECIFIC, "dq_rule_id" CASESPECIFIC, "dq_count") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('positive', '8c165e9b5f3ac010', 'selected', 'amount', NULL, 'error', 'quality.check', 1, 0, 0, 1);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('named', '897df580e36c5b37', 'selected', 'customer', NULL, 'error', 'quality.check', 1, 1, 0, 2);

INSERT INTO "dq"."dq_work_known" ("dq_k0", "dq_rule_id", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_own_rule", "dq_obsolete", "dq_waived", "dq_expired") SELECT "dq"."dq_errors_sales_feed"."id" AS "dq_k0", "dq"."dq_errors_sales_feed"."dq_rule_id", "dq"."dq_errors_sales_feed"."dq_column", "dq"."dq_errors_sales_feed"."dq_code", "dq"."dq_errors_sales_feed"."dq_severity", "dq"."dq_errors_sales_feed"."dq_value", "dq"."dq_errors_sales_feed"."dq_fingerprint", "dq"."dq_errors_sales_feed"."dq_definition", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_rule_id" IS NOT NULL AND CAST(row_number() OVER (PARTITION BY "dq"."dq_errors_sales_feed"."id", "dq_work_rules"."dq_rule_id" ORDER BY CASE WHEN ("dq"."dq_errors_sales_feed"."dq_definition" = "dq_work_rules"."dq_definition") THEN 1 ELSE 0 END DESC, CASE WHEN ("dq"."dq_errors_sales_feed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END DESC, "dq"."dq_errors_sales_feed"."dq_found_at") AS BIGINT) > 1) THEN NULL ELSE "dq_work_rules"."dq_rule_id" END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_own_rule", CASE WHEN ("dq_work_rules"."dq_rule_id" IS NOT NULL AND CAST(row_number() OVER (PARTITION BY "dq"."dq_errors_sales_feed"."id", "dq_work_rules"."dq_rule_id" ORDER BY CASE WHEN ("dq"."dq_errors_sales_feed"."dq_definition" = "dq_work_rules"."dq_definition") THEN 1 ELSE 0 END DESC, CASE WHEN ("dq"."dq_errors_sales_feed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END DESC, "dq"."dq_errors_sales_feed"."dq_found_at") AS BIGINT) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS "dq_obsolete", CASE WHEN ("dq"."dq_errors_sales_feed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_waived", CASE WHEN ("dq"."dq_errors_sales_feed"."dq_waiver_expires_at" <= TIMESTAMP '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS "dq_expired"
FROM "dq"."dq_errors_sales_feed" LEFT OUTER JOIN "dq"."dq_work_rules" ON "dq"."dq_errors_sales_feed"."dq_rule_id" = "dq_work_rules"."dq_rule_id" AND ("dq"."dq_errors_sales_feed"."dq_definition" = "dq_work_rules"."dq_definition" OR "dq"."dq_errors_sales_feed"."dq_task" IS NULL OR "dq"."dq_errors_sales_feed"."dq_task" LIKE 'dq check %' OR "dq"."dq_errors_sales_feed"."dq_task" IN ('quality.check'))
WHERE "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL OR "dq"."dq_errors_sales_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_sales_feed"."dq_waiver_ended_at" IS NULL;

INSERT INTO "dq"."dq_work_counted" ("dq_k0", "dq_h0", "dq_o0", "dq_status", "dq_arrival") SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status", CASE WHEN ("sales"."feed"."entered" < TIMESTAMP '2024-01-02 00:00:00') THEN 1 ELSE 0 END AS "dq_arrival"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."entered" >= TIMESTAMP '2024-01-02 00:00:00' AND "sales"."feed"."entered" < TIMESTAMP '2024-01-03 00:00:00' OR "sales"."feed"."entered" IS NULL OR "sales"."feed"."entered" < TIMESTAMP '2024-01-02 00:00:00' AND ("sales"."feed"."status" = 0 OR "sales"."feed"."status" IS NULL));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_trail_sales_feed"
WHERE "dq"."dq_trail_sales_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_sales_feed"."dq_event" = 'late';

INSERT INTO "dq"."dq_work_counted" ("dq_k0", "dq_h0", "dq_o0", "dq_status", "dq_arrival") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_h0", "dq_rows"."dq_o0", "dq_rows"."dq_status", 2 AS "dq_arrival"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status", CAST(row_number() OVER (PARTITION BY "sales"."feed"."id" ORDER BY "sales"."feed"."status") AS BIGINT) AS "dq_copy", "dq_late"."dq_rows" AS "dq_rows"
FROM "sales"."feed" JOIN (SELECT "dq"."dq_trail_sales_feed"."dq_k0" AS "dq_k0", sum("dq"."dq_trail_sales_feed"."dq_rows") AS "dq_rows"
FROM "dq"."dq_trail_sales_feed"
WHERE "dq"."dq_trail_sales_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_sales_feed"."dq_event" = 'late' GROUP BY "dq"."dq_trail_sales_feed"."dq_k0") AS "dq_late" ON "sales"."feed"."id" = "dq_late"."dq_k0"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND "sales"."feed"."entered" < TIMESTAMP '2024-01-02 00:00:00' AND "sales"."feed"."status" <> 0) AS "dq_rows"
WHERE "dq_rows"."dq_copy" <= "dq_rows"."dq_rows";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_trail_sales_feed"
WHERE "dq"."dq_trail_sales_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_sales_feed"."dq_event" = 'moved';

INSERT INTO "dq"."dq_work_counted" ("dq_k0", "dq_h0", "dq_o0", "dq_status", "dq_arrival") SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status", 3 AS "dq_arrival"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_trail_sales_feed"
WHERE "dq"."dq_trail_sales_feed"."dq_k0" = "sales"."feed"."id" AND "dq"."dq_trail_sales_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_sales_feed"."dq_event" = 'moved')) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_k0" = "sales"."feed"."id"));

INSERT INTO "dq"."dq_work_outliers" ("dq_k0") SELECT "dq_work_counted"."dq_k0"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" >= 2 UNION SELECT "sales"."feed"."id" AS "dq_k0"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_k0" = "sales"."feed"."id")) AND "sales"."feed"."status" = 6 UNION SELECT "sales"."feed"."id" AS "dq_k0"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_k0" = "sales"."feed"."id")) AND (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_known"
WHERE "dq_work_known"."dq_k0" = "sales"."feed"."id" AND ("dq_work_known"."dq_expired" = 1 OR "dq_work_known"."dq_waived" = 0))) UNION SELECT "dq_inside"."dq_k0"
FROM "sales"."feed" JOIN (SELECT "dq_work_counted"."dq_k0" AS "dq_k0", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_counted" GROUP BY "dq_work_counted"."dq_k0") AS "dq_inside" ON "sales"."feed"."id" = "dq_inside"."dq_k0"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL GROUP BY "dq_inside"."dq_k0", "dq_inside"."dq_rows"
HAVING CAST(count(*) AS BIGINT) > "dq_inside"."dq_rows";

INSERT INTO "dq"."dq_work_tally" ("dq_rows", "dq_nulls", "dq_stopped") SELECT CAST(count(*) AS BIGINT) AS "dq_rows", CAST(coalesce(sum(CAST(CASE WHEN ("dq_work_counted"."dq_status" IS NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_nulls", CAST(coalesce(sum(CAST(CASE WHEN ("dq_work_counted"."dq_status" IN (6, 7)) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_stopped"
FROM "dq"."dq_work_counted";

INSERT INTO "dq"."dq_work_present" ("dq_k0", "dq_managed") SELECT "sales"."feed"."id" AS "dq_k0", max(CASE WHEN (("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL) THEN 1 ELSE 0 END) AS "dq_managed"
FROM "sales"."feed"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_known"
WHERE "dq_work_known"."dq_k0" = "sales"."feed"."id") GROUP BY "sales"."feed"."id";

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_number", "dq_text") SELECT "dq_bad"."dq_k0", "dq_work_rules"."dq_number", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_number" IN (0)) THEN REGEXP_REPLACE(TO_CHAR("dq_bad"."dq_c0"), '(?<![0-9])[.]', '0.', 1, 1, 'c') WHEN ("dq_work_rules"."dq_number" IN (1)) THEN "dq_bad"."dq_c1" END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."amount" AS "dq_c0", "sales"."feed"."customer" AS "dq_c1", CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(CHARACTER_LENGTH("sales"."feed"."customer"), 0) <= 0) THEN 2 ELSE 0 END) AS BIGINT) AS "dq_m0"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."entered" >= TIMESTAMP '2024-01-02 00:00:00' AND "sales"."feed"."entered" < TIMESTAMP '2024-01-03 00:00:00' OR "sales"."feed"."entered" IS NULL OR "sales"."feed"."entered" < TIMESTAMP '2024-01-02 00:00:00' AND ("sales"."feed"."status" = 0 OR "sales"."feed"."status" IS NULL)) AND CASE WHEN (("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."entered" >= TIMESTAMP '2024-01-02 00:00:00' AND "sales"."feed"."entered" < TIMESTAMP '2024-01-03 00:00:00' OR "sales"."feed"."entered" IS NULL OR "sales"."feed"."entered" < TIMESTAMP '2024-01-02 00:00:00' AND ("sales"."feed"."status" = 0 OR "sales"."feed"."status" IS NULL))) THEN CASE WHEN ((amount < 0) OR coalesce(CHARACTER_LENGTH("sales"."feed"."customer"), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "dq_bad" JOIN "dq"."dq_work_rules" ON BITAND(CASE "dq_work_rules"."dq_word" WHEN 0 THEN "dq_bad"."dq_m0" ELSE 0 END, "dq_work_rules"."dq_bit") <> 0;

SELECT "dq_probe0"."dq_count" AS "dq_probe0"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_outliers") AS "dq_probe") AS "dq_probe0";

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_number", "dq_text") SELECT "dq_bad"."dq_k0", "dq_work_rules"."dq_number", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_number" IN (0)) THEN REGEXP_REPLACE(TO_CHAR("dq_bad"."dq_c0"), '(?<![0-9])[.]', '0.', 1, 1, 'c') WHEN ("dq_work_rules"."dq_number" IN (1)) THEN "dq_bad"."dq_c1" END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."amount" AS "dq_c0", "sales"."feed"."customer" AS "dq_c1", CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(CHARACTER_LENGTH("sales"."feed"."customer"), 0) <= 0) THEN 2 ELSE 0 END) AS BIGINT) AS "dq_m0"
FROM "sales"."feed" JOIN (SELECT "dq_work_outliers"."dq_k0" AS "dq_k0", CAST(count(*) AS BIGINT) AS "dq_listed"
FROM "dq"."dq_work_outliers" GROUP BY "dq_work_outliers"."dq_k0") AS "dq_keys" ON "sales"."feed"."id" = "dq_keys"."dq_k0"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND CASE WHEN (("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND "dq_keys"."dq_listed" > 0) THEN CASE WHEN ((amount < 0) OR coalesce(CHARACTER_LENGTH("sales"."feed"."customer"), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "dq_bad" JOIN "dq"."dq_work_rules" ON BITAND(CASE "dq_work_rules"."dq_word" WHEN 0 THEN "dq_bad"."dq_m0" ELSE 0 END, "dq_work_rules"."dq_bit") <> 0;

INSERT INTO "dq"."dq_work_errors" ("dq_k0", "dq_rule_id", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_fate", "dq_was", "dq_task", "dq_own") SELECT "dq_found"."dq_k0", "dq_work_rules"."dq_rule_id", "dq_work_rules"."dq_column" AS "dq_column", "dq_work_rules"."dq_code" AS "dq_code", "dq_work_rules"."dq_severity" AS "dq_severity", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_value", (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fingerprint", "dq_work_rules"."dq_definition" AS "dq_definition", (((SUBSTR(CASE WHEN ("dq_work_known"."dq_rule_id" IS NULL) THEN 'new' WHEN ("dq_work_known"."dq_waived" = 1) THEN CASE WHEN ("dq_work_known"."dq_fingerprint" = "dq_found"."dq_digest" AND "dq_work_known"."dq_expired" = 0) THEN 'waived' ELSE 'reopened' END WHEN (("dq_work_known"."dq_column" = "dq_work_rules"."dq_column" OR "dq_work_known"."dq_column" IS NULL AND "dq_work_rules"."dq_column" IS NULL) AND ("dq_work_known"."dq_code" = "dq_work_rules"."dq_code" OR "dq_work_known"."dq_code" IS NULL AND "dq_work_rules"."dq_code" IS NULL) AND ("dq_work_known"."dq_severity" = "dq_work_rules"."dq_severity" OR "dq_work_known"."dq_severity" IS NULL AND "dq_work_rules"."dq_severity" IS NULL) AND ("dq_work_known"."dq_value" = (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) OR "dq_work_known"."dq_value" IS NULL AND (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) IS NULL) AND ("dq_work_known"."dq_fingerprint" = (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) OR "dq_work_known"."dq_fingerprint" IS NULL AND (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) IS NULL) AND ("dq_work_known"."dq_definition" = "dq_work_rules"."dq_definition" OR "dq_work_known"."dq_definition" IS NULL AND "dq_work_rules"."dq_definition" IS NULL)) THEN 'kept' ELSE 'changed' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fate", "dq_work_known"."dq_definition" AS "dq_was", "dq_work_rules"."dq_task", 1 AS "dq_own"
FROM (SELECT "dq_work_findings"."dq_k0" AS "dq_k0", "dq_work_findings"."dq_number" AS "dq_number", min("dq_work_findings"."dq_text") AS "dq_text", coalesce((TO_CHAR(CHARACTER_LENGTH((TO_CHAR(count(DISTINCT "dq_work_findings"."dq_text")) || ' ' || min("dq_work_findings"."dq_text") || ' ' || max("dq_work_findings"."dq_text")))) || ':' || CAST(FROM_BYTES(HASHROW(CHAR2HEXINT((TO_CHAR(count(DISTINCT "dq_work_findings"."dq_text")) || ' ' || min("dq_work_findings"."dq_text") || ' ' || max("dq_work_findings"."dq_text")))), 'base16') AS VARCHAR(9))), 'null') AS "dq_digest"
FROM "dq"."dq_work_findings" GROUP BY "dq_work_findings"."dq_k0", "dq_work_findings"."dq_number") AS "dq_found" JOIN "dq"."dq_work_rules" ON "dq_work_rules"."dq_number" = "dq_found"."dq_number" LEFT OUTER JOIN "dq"."dq_work_known" ON "dq_work_known"."dq_k0" = "dq_found"."dq_k0" AND "dq_work_known"."dq_own_rule" = "dq_work_rules"."dq_rule_id" UNION ALL SELECT "dq_work_known"."dq_k0", "dq_work_known"."dq_rule_id", "dq_work_known"."dq_column", "dq_work_known"."dq_code", "dq_work_known"."dq_severity", "dq_work_known"."dq_value", "dq_work_known"."dq_fingerprint", "dq_work_known"."dq_definition", (((SUBSTR(CASE WHEN ("dq_work_known"."dq_waived" = 1) THEN CASE WHEN ("dq_work_rules"."dq_role" = 'selected' AND "dq_work_present"."dq_managed" = 1 AND "dq_seen"."dq_seen" = 1 OR "dq_work_present"."dq_managed" IS NULL AND "dq_work_known"."dq_expired" = 1) THEN 'lapsed' ELSE 'waived' END WHEN ("dq_work_known"."dq_obsolete" = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN ("dq_work_rules"."dq_role" = 'retired') THEN 'retired' WHEN ("dq_work_present"."dq_managed" IS NULL) THEN CASE WHEN ("dq_work_known"."dq_rule_id" = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN ("dq_work_present"."dq_managed" = 0) THEN 'status changed' WHEN ("dq_work_rules"."dq_role" = 'selected' AND "dq_work_present"."dq_managed" = 1 AND "dq_seen"."dq_seen" = 1) THEN 'corrected' ELSE 'kept' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fate", "dq_work_known"."dq_definition" AS "dq_was", "dq_work_rules"."dq_task", CASE WHEN ("dq_work_known"."dq_own_rule" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_own"
FROM "dq"."dq_work_known" LEFT OUTER JOIN "dq"."dq_work_rules" ON "dq_work_rules"."dq_rule_id" = "dq_work_known"."dq_own_rule" LEFT OUTER JOIN "dq"."dq_work_present" ON "dq_work_present"."dq_k0" = "dq_work_known"."dq_k0" LEFT OUTER JOIN (SELECT DISTINCT "dq_checked"."dq_k0" AS "dq_k0", 1 AS "dq_seen"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_counted" UNION ALL SELECT "dq_work_outliers"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_outliers" UNION ALL SELECT "dq_work_rechecked"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_rechecked") AS "dq_checked"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_known"
WHERE "dq_work_known"."dq_k0" = "dq_checked"."dq_k0")) AS "dq_seen" ON "dq_seen"."dq_k0" = "dq_work_known"."dq_k0"
WHERE NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_findings"
WHERE "dq_work_findings"."dq_k0" = "dq_work_known"."dq_k0" AND "dq_work_findings"."dq_number" = "dq_work_rules"."dq_number"));

INSERT INTO "dq"."dq_work_flagged" ("dq_k0", "dq_h0", "dq_o0", "dq_status", "dq_fails") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_h0", "dq_rows"."dq_o0", "dq_rows"."dq_status", "dq_keys"."dq_fails"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL) AS "dq_rows" JOIN (SELECT "dq_work_errors"."dq_k0" AS "dq_k0", max(CASE WHEN ("dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_severity" = 'error') THEN 1 ELSE 0 END) AS "dq_fails"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY "dq_work_errors"."dq_k0") AS "dq_keys" ON "dq_rows"."dq_k0" = "dq_keys"."dq_k0";

INSERT INTO "dq"."dq_work_blockers" ("dq_k0", "dq_h0", "dq_o0", "dq_reordered") SELECT "dq_first"."dq_k0", "dq_first"."dq_h0", "dq_first"."dq_o0", coalesce("dq_moved"."dq_reordered", 0) AS "dq_reordered"
FROM (SELECT "dq_ranked"."dq_k0" AS "dq_k0", "dq_ranked"."dq_h0" AS "dq_h0", "dq_ranked"."dq_o0" AS "dq_o0"
FROM (SELECT "dq_work_flagged"."dq_k0" AS "dq_k0", "dq_work_flagged"."dq_h0" AS "dq_h0", "dq_work_flagged"."dq_o0" AS "dq_o0", "dq_work_flagged"."dq_status" AS "dq_status", "dq_work_flagged"."dq_fails" AS "dq_fails", CAST(row_number() OVER (PARTITION BY "dq_work_flagged"."dq_h0" ORDER BY "dq_work_flagged"."dq_o0" ASC NULLS FIRST, "dq_work_flagged"."dq_k0" ASC NULLS FIRST) AS BIGINT) AS "dq_place"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 AND "dq_work_flagged"."dq_h0" IS NOT NULL) AS "dq_ranked"
WHERE "dq_ranked"."dq_place" = 1) AS "dq_first" LEFT OUTER JOIN (SELECT DISTINCT "dq"."dq_trail_sales_feed"."dq_k0" AS "dq_k0", 1 AS "dq_reordered"
FROM "dq"."dq_trail_sales_feed"
WHERE "dq"."dq_trail_sales_feed"."dq_event" = 'reordered') AS "dq_moved" ON "dq_moved"."dq_k0" = "dq_first"."dq_k0";

INSERT INTO "dq"."dq_work_held" ("dq_k0", "dq_status", "dq_b0", "dq_hold_by") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_status", "dq_work_blockers"."dq_k0" AS "dq_b0", (((SUBSTR(SUBSTR("dq_work_blockers"."dq_h0", 1, 300), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_hold_by"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL) AS "dq_rows" JOIN "dq"."dq_work_blockers" ON "dq_work_blockers"."dq_h0" = "dq_rows"."dq_h0" AND ("dq_work_blockers"."dq_o0" <= "dq_rows"."dq_o0" OR "dq_work_blockers"."dq_o0" IS NULL OR "dq_rows"."dq_o0" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("dq_rows"."dq_status", 0) <> 1)
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq_rows"."dq_k0" AND "dq_work_flagged"."dq_fails" = 1));

INSERT INTO "dq"."dq_work_leaving" ("dq_k0", "dq_h0", "dq_o0", "dq_status") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_h0", "dq_rows"."dq_o0", "dq_rows"."dq_status"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL) AS "dq_rows"
WHERE "dq_rows"."dq_status" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq_rows"."dq_k0" AND "dq_work_flagged"."dq_fails" = 1)) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "dq_rows"."dq_h0" AND ("dq_work_blockers"."dq_o0" <= "dq_rows"."dq_o0" OR "dq_work_blockers"."dq_o0" IS NULL OR "dq_rows"."dq_o0" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("dq_rows"."dq_status", 0) <> 1) AND "dq_rows"."dq_status" = 7));

SELECT "dq_probe0"."dq_count" AS "dq_probe0", "dq_probe1"."dq_count" AS "dq_probe1", "dq_probe2"."dq_count" AS "dq_probe2"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_leaving") AS "dq_probe") AS "dq_probe0", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_rechecked") AS "dq_probe") AS "dq_probe1", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_rechecked") AS "dq_probe") AS "dq_probe2";

INSERT INTO "dq"."dq_work_rechecked" ("dq_k0") SELECT "dq_candidates"."dq_k0"
FROM (SELECT "dq_work_leaving"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_leaving" UNION SELECT "dq_rows"."dq_k0" AS "dq_k0"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL) AS "dq_rows" JOIN (SELECT "dq_ranked"."dq_k0" AS "dq_k0", "dq_ranked"."dq_h0" AS "dq_h0", "dq_ranked"."dq_o0" AS "dq_o0"
FROM (SELECT "dq_work_leaving"."dq_k0" AS "dq_k0", "dq_work_leaving"."dq_h0" AS "dq_h0", "dq_work_leaving"."dq_o0" AS "dq_o0", "dq_work_leaving"."dq_status" AS "dq_status", CAST(row_number() OVER (PARTITION BY "dq_work_leaving"."dq_h0" ORDER BY "dq_work_leaving"."dq_o0" DESC NULLS FIRST, "dq_work_leaving"."dq_k0" DESC NULLS FIRST) AS BIGINT) AS "dq_place"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_h0" IS NOT NULL) AS "dq_ranked"
WHERE "dq_ranked"."dq_place" = 1) AS "dq_last" ON "dq_last"."dq_h0" = "dq_rows"."dq_h0" AND ("dq_rows"."dq_o0" <= "dq_last"."dq_o0" OR "dq_rows"."dq_o0" IS NULL OR "dq_last"."dq_o0" IS NULL)
WHERE coalesce("dq_rows"."dq_status", 0) = 0 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq_rows"."dq_k0" AND "dq_work_flagged"."dq_fails" = 1))) AS "dq_candidates"
WHERE NOT (EXISTS (SELECT 1 AS "anon_2"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_counted" UNION ALL SELECT "dq_work_outliers"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_outliers") AS "dq_checked"
WHERE "dq_checked"."dq_k0" = "dq_candidates"."dq_k0"));

SELECT "dq_probe0"."dq_count" AS "dq_probe0", "dq_probe1"."dq_count" AS "dq_probe1"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_rechecked") AS "dq_probe") AS "dq_probe0", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_rechecked") AS "dq_probe") AS "dq_probe1";

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_number", "dq_text") SELECT "dq_bad"."dq_k0", "dq_work_rules"."dq_number", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_number" IN (0)) THEN REGEXP_REPLACE(TO_CHAR("dq_bad"."dq_c0"), '(?<![0-9])[.]', '0.', 1, 1, 'c') WHEN ("dq_work_rules"."dq_number" IN (1)) THEN "dq_bad"."dq_c1" END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."amount" AS "dq_c0", "sales"."feed"."customer" AS "dq_c1", CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(CHARACTER_LENGTH("sales"."feed"."customer"), 0) <= 0) THEN 2 ELSE 0 END) AS BIGINT) AS "dq_m0"
FROM "sales"."feed" JOIN (SELECT "dq_work_rechecked"."dq_k0" AS "dq_k0", CAST(count(*) AS BIGINT) AS "dq_listed"
FROM "dq"."dq_work_rechecked" GROUP BY "dq_work_rechecked"."dq_k0") AS "dq_keys" ON "sales"."feed"."id" = "dq_keys"."dq_k0"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND CASE WHEN (("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND "dq_keys"."dq_listed" > 0) THEN CASE WHEN ((amount < 0) OR coalesce(CHARACTER_LENGTH("sales"."feed"."customer"), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "dq_bad" JOIN "dq"."dq_work_rules" ON BITAND(CASE "dq_work_rules"."dq_word" WHEN 0 THEN "dq_bad"."dq_m0" ELSE 0 END, "dq_work_rules"."dq_bit") <> 0;

DELETE FROM "dq"."dq_work_errors";

DELETE FROM "dq"."dq_work_flagged";

DELETE FROM "dq"."dq_work_blockers";

DELETE FROM "dq"."dq_work_held";

DELETE FROM "dq"."dq_work_leaving";

INSERT INTO "dq"."dq_work_counts" ("dq_measure", "dq_rule_id", "dq_count") SELECT ((('rows_checked') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST("dq_work_tally"."dq_rows" AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_tally" UNION ALL SELECT ((('rows_failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_counted"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq_work_counted"."dq_k0" AND "dq_work_flagged"."dq_fails" = 1) UNION ALL SELECT ((('rows_late') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" IN (1, 2) UNION ALL SELECT ((('rows_late_failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" IN (1, 2) AND (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq_work_counted"."dq_k0" AND "dq_work_flagged"."dq_fails" = 1)) UNION ALL SELECT ((('rows_held') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0", "dq_work_counted"."dq_status" AS "dq_status", "dq_work_blockers"."dq_k0" AS "dq_b0"
FROM "dq"."dq_work_counted" JOIN "dq"."dq_work_blockers" ON "dq_work_blockers"."dq_h0" = "dq_work_counted"."dq_h0" AND ("dq_work_blockers"."dq_o0" <= "dq_work_counted"."dq_o0" OR "dq_work_blockers"."dq_o0" IS NULL OR "dq_work_counted"."dq_o0" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("dq_work_counted"."dq_status", 0) <> 1)
WHERE NOT (EXISTS (SELECT 1 AS "anon_3"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq_work_counted"."dq_k0" AND "dq_work_flagged"."dq_fails" = 1))) AS "dq_held" UNION ALL SELECT ((('rows_released') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7 UNION ALL SELECT ((('rows_released') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(coalesce(sum(CAST("dq"."dq_trail_sales_feed"."dq_rows" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_trail_sales_feed"
WHERE "dq"."dq_trail_sales_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_sales_feed"."dq_event" = 'released' UNION ALL SELECT (((SUBSTR("dq_work_errors"."dq_severity", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS "anon_4"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_k0" = "dq_work_errors"."dq_k0")) GROUP BY "dq_work_errors"."dq_severity" UNION ALL SELECT ((('failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors" JOIN "dq"."dq_work_counted" ON "dq_work_errors"."dq_k0" = "dq_work_counted"."dq_k0"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('waived') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors" JOIN "dq"."dq_work_counted" ON "dq_work_errors"."dq_k0" = "dq_work_counted"."dq_k0"
WHERE "dq_work_errors"."dq_fate" = 'waived' AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('failed late') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors" JOIN "dq"."dq_work_counted" ON "dq_work_errors"."dq_k0" = "dq_work_counted"."dq_k0"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_counted"."dq_arrival" IN (1, 2) AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('absent') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_own" = 0 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('new_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened') UNION ALL SELECT ((('resolved_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT ((('new_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."dq_run_id" = 'run-1' UNION ALL SELECT ((('resolved_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."dq_resolved_by" = 'run-1';

SELECT "dq_probe0"."dq_count" AS "dq_probe0", "dq_probe1"."dq_count" AS "dq_probe1", "dq_probe2"."dq_count" AS "dq_probe2", "dq_probe3"."dq_count" AS "dq_probe3", "dq_probe4"."dq_count" AS "dq_probe4", "dq_probe5"."dq_count" AS "dq_probe5", "dq_probe6"."dq_count" AS "dq_probe6", "dq_probe7"."dq_count" AS "dq_probe7", "dq_probe8"."dq_count" AS "dq_probe8", "dq_probe9"."dq_count" AS "dq_probe9"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired')) AS "dq_probe") AS "dq_probe0", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('changed')) AS "dq_probe") AS "dq_probe1", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('lapsed', 'reopened')) AS "dq_probe") AS "dq_probe2", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('waived') AND "dq_work_errors"."dq_definition" <> coalesce("dq_work_errors"."dq_was", '')) AS "dq_probe") AS "dq_probe3", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened')) AS "dq_probe") AS "dq_probe4", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7) AS "dq_probe") AS "dq_probe5", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" = 1) AS "dq_probe") AS "dq_probe6", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 AND ("dq_work_flagged"."dq_status" <> 6 OR "dq_work_flagged"."dq_status" IS NULL)) AS "dq_probe") AS "dq_probe7", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_held"
WHERE "dq_work_held"."dq_status" <> 7 OR "dq_work_held"."dq_status" IS NULL) AS "dq_probe") AS "dq_probe8", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_leaving") AS "dq_probe") AS "dq_probe9";

UPDATE "dq"."dq_errors_sales_feed" FROM "dq"."dq_work_errors" SET "dq_resolved_at"=TIMESTAMP '2024-01-03 12:00:00', "dq_resolution"="dq_work_errors"."dq_fate", "dq_resolved_by"='run-1' WHERE "dq"."dq_errors_sales_feed"."id" = "dq_work_errors"."dq_k0" AND "dq"."dq_errors_sales_feed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_sales_feed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired');

UPDATE "dq"."dq_errors_sales_feed" FROM "dq"."dq_work_errors" SET "dq_column"="dq_work_errors"."dq_column", "dq_code"="dq_work_errors"."dq_code", "dq_severity"="dq_work_errors"."dq_severity", "dq_value"="dq_work_errors"."dq_value", "dq_fingerprint"="dq_work_errors"."dq_fingerprint", "dq_definition"="dq_work_errors"."dq_definition" WHERE "dq"."dq_errors_sales_feed"."id" = "dq_work_errors"."dq_k0" AND "dq"."dq_errors_sales_feed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_sales_feed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('changed');

UPDATE "dq"."dq_errors_sales_feed" FROM "dq"."dq_work_errors" SET "dq_waiver_ended_at"=TIMESTAMP '2024-01-03 12:00:00' WHERE "dq"."dq_errors_sales_feed"."id" = "dq_work_errors"."dq_k0" AND "dq"."dq_errors_sales_feed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_sales_feed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_sales_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_sales_feed"."dq_waiver_ended_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('lapsed', 'reopened');

UPDATE "dq"."dq_errors_sales_feed" FROM "dq"."dq_work_errors" SET "dq_definition"="dq_work_errors"."dq_definition" WHERE "dq"."dq_errors_sales_feed"."id" = "dq_work_errors"."dq_k0" AND "dq"."dq_errors_sales_feed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_sales_feed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_sales_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_sales_feed"."dq_waiver_ended_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('waived') AND "dq_work_errors"."dq_definition" <> coalesce("dq_work_errors"."dq_was", '');

INSERT INTO "dq"."dq_errors_sales_feed" ("id", "dq_rule_id", "dq_task", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_run_id", "dq_found_at") SELECT "dq_work_errors"."dq_k0", "dq_work_errors"."dq_rule_id", "dq_work_errors"."dq_task", "dq_work_errors"."dq_column", "dq_work_errors"."dq_code", "dq_work_errors"."dq_severity", "dq_work_errors"."dq_value", "dq_work_errors"."dq_fingerprint", "dq_work_errors"."dq_definition", 'run-1' AS "dq_run_id", TIMESTAMP '2024-01-03 12:00:00' AS "dq_found_at"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened');

DELETE FROM "dq"."dq_holds_sales_feed" WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT DISTINCT "dq_work_held"."dq_k0" AS "dq_k0", "dq_work_held"."dq_b0" AS "dq_b0", "dq_work_held"."dq_hold_by" AS "dq_hold_by"
FROM "dq"."dq_work_held") AS "dq_pairs"
WHERE "dq"."dq_holds_sales_feed"."dq_k0" = "dq_pairs"."dq_k0" AND ("dq"."dq_holds_sales_feed"."dq_k0" = "dq_pairs"."dq_k0" OR "dq"."dq_holds_sales_feed"."dq_k0" IS NULL AND "dq_pairs"."dq_k0" IS NULL) AND ("dq"."dq_holds_sales_feed"."dq_b0" = "dq_pairs"."dq_b0" OR "dq"."dq_holds_sales_feed"."dq_b0" IS NULL AND "dq_pairs"."dq_b0" IS NULL) AND ((("dq"."dq_holds_sales_feed"."dq_hold_by" (CASESPECIFIC)) = ("dq_pairs"."dq_hold_by" (CASESPECIFIC)) OR ("dq"."dq_holds_sales_feed"."dq_hold_by" (CASESPECIFIC)) IS NULL AND ("dq_pairs"."dq_hold_by" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq"."dq_holds_sales_feed"."dq_hold_by") = CHARACTER_LENGTH("dq_pairs"."dq_hold_by") OR CHARACTER_LENGTH("dq"."dq_holds_sales_feed"."dq_hold_by") IS NULL AND CHARACTER_LENGTH("dq_pairs"."dq_hold_by") IS NULL))));

INSERT INTO "dq"."dq_holds_sales_feed" ("dq_k0", "dq_b0", "dq_hold_by") SELECT "dq_pairs"."dq_k0", "dq_pairs"."dq_b0", "dq_pairs"."dq_hold_by"
FROM (SELECT DISTINCT "dq_work_held"."dq_k0" AS "dq_k0", "dq_work_held"."dq_b0" AS "dq_b0", "dq_work_held"."dq_hold_by" AS "dq_hold_by"
FROM "dq"."dq_work_held") AS "dq_pairs"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_holds_sales_feed"
WHERE "dq"."dq_holds_sales_feed"."dq_k0" = "dq_pairs"."dq_k0" AND ("dq"."dq_holds_sales_feed"."dq_k0" = "dq_pairs"."dq_k0" OR "dq"."dq_holds_sales_feed"."dq_k0" IS NULL AND "dq_pairs"."dq_k0" IS NULL) AND ("dq"."dq_holds_sales_feed"."dq_b0" = "dq_pairs"."dq_b0" OR "dq"."dq_holds_sales_feed"."dq_b0" IS NULL AND "dq_pairs"."dq_b0" IS NULL) AND ((("dq"."dq_holds_sales_feed"."dq_hold_by" (CASESPECIFIC)) = ("dq_pairs"."dq_hold_by" (CASESPECIFIC)) OR ("dq"."dq_holds_sales_feed"."dq_hold_by" (CASESPECIFIC)) IS NULL AND ("dq_pairs"."dq_hold_by" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq"."dq_holds_sales_feed"."dq_hold_by") = CHARACTER_LENGTH("dq_pairs"."dq_hold_by") OR CHARACTER_LENGTH("dq"."dq_holds_sales_feed"."dq_hold_by") IS NULL AND CHARACTER_LENGTH("dq_pairs"."dq_hold_by") IS NULL))));

INSERT INTO "dq"."dq_trail_sales_feed" ("dq_k0", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_leaving"."dq_k0", 'run-1' AS "dq_run_id", 'released' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7 GROUP BY "dq_work_leaving"."dq_k0";

INSERT INTO "dq"."dq_trail_sales_feed" ("dq_k0", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_counted"."dq_k0", 'run-1' AS "dq_run_id", 'late' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" = 1 GROUP BY "dq_work_counted"."dq_k0";

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."status" <> 6 OR "sales"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "sales"."feed"."id" AND "dq_work_flagged"."dq_fails" = 1));

UPDATE "sales"."feed" SET "status"=6 WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."status" <> 6 OR "sales"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "sales"."feed"."id" AND "dq_work_flagged"."dq_fails" = 1));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."status" <> 7 OR "sales"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "sales"."feed"."customer" AND ("dq_work_blockers"."dq_o0" <= "sales"."feed"."entered" OR "dq_work_blockers"."dq_o0" IS NULL OR "sales"."feed"."entered" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("sales"."feed"."status", 0) <> 1))) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "sales"."feed"."id" AND "dq_work_flagged"."dq_fails" = 1));

UPDATE "sales"."feed" SET "status"=7 WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."status" <> 7 OR "sales"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "sales"."feed"."customer" AND ("dq_work_blockers"."dq_o0" <= "sales"."feed"."entered" OR "dq_work_blockers"."dq_o0" IS NULL OR "sales"."feed"."entered" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("sales"."feed"."status", 0) <> 1))) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "sales"."feed"."id" AND "dq_work_flagged"."dq_fails" = 1));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND "sales"."feed"."status" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "sales"."feed"."id" AND "dq_work_flagged"."dq_fails" = 1)) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "sales"."feed"."customer" AND ("dq_work_blockers"."dq_o0" <= "sales"."feed"."entered" OR "dq_work_blockers"."dq_o0" IS NULL OR "sales"."feed"."entered" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("sales"."feed"."status", 0) <> 1)));

UPDATE "sales"."feed" SET "status"=1 WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND "sales"."feed"."status" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "sales"."feed"."id" AND "dq_work_flagged"."dq_fails" = 1)) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "sales"."feed"."customer" AND ("dq_work_blockers"."dq_o0" <= "sales"."feed"."entered" OR "dq_work_blockers"."dq_o0" IS NULL OR "sales"."feed"."entered" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("sales"."feed"."status", 0) <> 1)));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."status" = 0 OR "sales"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_counted" UNION ALL SELECT "dq_work_outliers"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_outliers" UNION ALL SELECT "dq_work_rechecked"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_rechecked") AS "dq_checked"
WHERE "dq_checked"."dq_k0" = "sales"."feed"."id"));

UPDATE "sales"."feed" SET "status"=1 WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."status" = 0 OR "sales"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_counted" UNION ALL SELECT "dq_work_outliers"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_outliers" UNION ALL SELECT "dq_work_rechecked"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_rechecked") AS "dq_checked"
WHERE "dq_checked"."dq_k0" = "sales"."feed"."id"));

INSERT INTO "dq"."dq_trail_sales_feed" ("dq_k0", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_counted"."dq_k0", 'run-1' AS "dq_run_id", 'moved' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" < 2 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "sales"."feed"."id" AS "dq_k0"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND ("sales"."feed"."entered" >= TIMESTAMP '2024-01-02 00:00:00' AND "sales"."feed"."entered" < TIMESTAMP '2024-01-03 00:00:00' OR "sales"."feed"."entered" IS NULL OR "sales"."feed"."entered" < TIMESTAMP '2024-01-02 00:00:00')) AS "dq_inside"
WHERE "dq_inside"."dq_k0" = "dq_work_counted"."dq_k0")) GROUP BY "dq_work_counted"."dq_k0";

DELETE FROM "dq"."dq_trail_sales_feed" WHERE "dq"."dq_trail_sales_feed"."dq_event" = 'reordered' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq"."dq_trail_sales_feed"."dq_k0" AND "dq_work_flagged"."dq_fails" = 1));

INSERT INTO "dq"."dq_trail_sales_feed" ("dq_k0", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_flagged"."dq_k0", 'run-1' AS "dq_run_id", 'reordered' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL) AS "dq_rows"
WHERE "dq_rows"."dq_k0" = "dq_work_flagged"."dq_k0" AND ("dq_work_flagged"."dq_o0" = "dq_rows"."dq_o0" OR "dq_work_flagged"."dq_o0" IS NULL AND "dq_rows"."dq_o0" IS NULL))) GROUP BY "dq_work_flagged"."dq_k0";

SELECT "dq_work_counts"."dq_measure", "dq_work_counts"."dq_rule_id", "dq_work_counts"."dq_count"
FROM "dq"."dq_work_counts";

-- commit

DROP TABLE "dq"."dq_work_counts";

DROP TABLE "dq"."dq_work_leaving";

DROP TABLE "dq"."dq_work_held";

DROP TABLE "dq"."dq_work_blockers";

DROP TABLE "dq"."dq_work_flagged";

DROP TABLE "dq"."dq_work_errors";

DROP TABLE "dq"."dq_work_findings";

DROP TABLE "dq"."dq_work_rechecked";

DROP TABLE "dq"."dq_work_present";

DROP TABLE "dq"."dq_work_tally";

DROP TABLE "dq"."dq_work_outliers";

DROP TABLE "dq"."dq_work_counted";

DROP TABLE "dq"."dq_work_known";

DROP TABLE "dq"."dq_work_rules";

-- rollback

INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags", "rule_source", "rows_late_failed") VALUES ('run-1', 'sales', 'feed', 'positive', 'amount', NULL, 'error', NULL, 'violated when amount < 0', 3, 2, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 1', 0);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags", "rule_source", "rows_late_failed") VALUES ('run-1', 'sales', 'feed', 'named', 'customer', NULL, 'error', NULL, 'customer not_empty', 3, 3, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 2', 0);

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'rules', 'sales', 'feed', 'quality', 'check', NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-02 00:00:00', TIMESTAMP '2024-01-03 00:00:00', TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "error_table": "dq.dq_errors_sales_feed", "rows_checked": 3, "rows_failed": 1, "rows_held": 1, "rows_released": 0, "errors": 1, "warnings": 0, "rows_waiting": 0, "new_errors": 1, "resolved_errors": 0, "rules_failed": []}', TIMESTAMP '2024-01-03 12:00:00');
