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

SELECT "dq"."dq_store_migrations"."name"
FROM "dq"."dq_store_migrations";

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'rules', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'sales' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'typed' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'typed' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

CREATE MULTISET TABLE "dq"."dq_rules" ("id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "description" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "active" BYTEINT, "where" CLOB CHARACTER SET UNICODE, "violated_when" CLOB CHARACTER SET UNICODE, "check" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "negate" BYTEINT, "op" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "value" CLOB CHARACTER SET UNICODE, "other_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "query" CLOB CHARACTER SET UNICODE, "min" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "max" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "pattern" CLOB CHARACTER SET UNICODE, "ignore_case" BYTEINT, "values" CLOB CHARACTER SET UNICODE, "format" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "library" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "columns" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "sql" CLOB CHARACTER SET UNICODE, "max_age" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "group_by" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "equals_query" CLOB CHARACTER SET UNICODE, "equals_conn_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "tolerance" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "anomaly" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "sensitivity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "ref_table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "ref_columns" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "max_failed_rate" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "max_failed_rows" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "owner" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "tags" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("id");

CREATE MULTISET TABLE "dq"."dq_rule_result_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "column_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "description" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rule_text" CLOB CHARACTER SET UNICODE, "rows_checked" BIGINT, "rows_passed" BIGINT, "rows_failed" BIGINT, "rows_waived" BIGINT, "logged_at" TIMESTAMP(6), "owner" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "tags" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("dq_run_id");

CREATE VIEW "dq"."dq_rule_results" AS
SELECT "dq_latest"."dq_run_id", "dq_latest"."schema_name", "dq_latest"."table_name", "dq_latest"."rule_id", "dq_latest"."column_name", "dq_latest"."code", "dq_latest"."severity", "dq_latest"."description", "dq_latest"."rule_text", "dq_latest"."rows_checked", "dq_latest"."rows_passed", "dq_latest"."rows_failed", "dq_latest"."rows_waived", "dq_latest"."logged_at", "dq_latest"."owner", "dq_latest"."tags"
FROM (SELECT "dq"."dq_rule_result_log"."dq_run_id" AS "dq_run_id", "dq"."dq_rule_result_log"."schema_name" AS "schema_name", "dq"."dq_rule_result_log"."table_name" AS "table_name", "dq"."dq_rule_result_log"."rule_id" AS "rule_id", "dq"."dq_rule_result_log"."column_name" AS "column_name", "dq"."dq_rule_result_log"."code" AS "code", "dq"."dq_rule_result_log"."severity" AS "severity", "dq"."dq_rule_result_log"."description" AS "description", "dq"."dq_rule_result_log"."rule_text" AS "rule_text", "dq"."dq_rule_result_log"."rows_checked" AS "rows_checked", "dq"."dq_rule_result_log"."rows_passed" AS "rows_passed", "dq"."dq_rule_result_log"."rows_failed" AS "rows_failed", "dq"."dq_rule_result_log"."rows_waived" AS "rows_waived", "dq"."dq_rule_result_log"."logged_at" AS "logged_at", "dq"."dq_rule_result_log"."owner" AS "owner", "dq"."dq_rule_result_log"."tags" AS "tags"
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

CREATE MULTISET TABLE "dq"."dq_measurement_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "group_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "window_start" TIMESTAMP(6), "window_end" TIMESTAMP(6), "observed" FLOAT, "expected_min" FLOAT, "expected_max" FLOAT, "outcome" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "series" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "reason" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "description" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rule_text" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6), "owner" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "tags" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("dq_run_id");

CREATE VIEW "dq"."dq_measurements" AS
SELECT "dq_latest"."dq_run_id", "dq_latest"."schema_name", "dq_latest"."table_name", "dq_latest"."rule_id", "dq_latest"."group_value", "dq_latest"."window_start", "dq_latest"."window_end", "dq_latest"."observed", "dq_latest"."expected_min", "dq_latest"."expected_max", "dq_latest"."outcome", "dq_latest"."severity", "dq_latest"."series", "dq_latest"."reason", "dq_latest"."description", "dq_latest"."rule_text", "dq_latest"."logged_at", "dq_latest"."owner", "dq_latest"."tags"
FROM (SELECT "dq"."dq_measurement_log"."dq_run_id" AS "dq_run_id", "dq"."dq_measurement_log"."schema_name" AS "schema_name", "dq"."dq_measurement_log"."table_name" AS "table_name", "dq"."dq_measurement_log"."rule_id" AS "rule_id", "dq"."dq_measurement_log"."group_value" AS "group_value", "dq"."dq_measurement_log"."window_start" AS "window_start", "dq"."dq_measurement_log"."window_end" AS "window_end", "dq"."dq_measurement_log"."observed" AS "observed", "dq"."dq_measurement_log"."expected_min" AS "expected_min", "dq"."dq_measurement_log"."expected_max" AS "expected_max", "dq"."dq_measurement_log"."outcome" AS "outcome", "dq"."dq_measurement_log"."severity" AS "severity", "dq"."dq_measurement_log"."series" AS "series", "dq"."dq_measurement_log"."reason" AS "reason", "dq"."dq_measurement_log"."description" AS "description", "dq"."dq_measurement_log"."rule_text" AS "rule_text", "dq"."dq_measurement_log"."logged_at" AS "logged_at", "dq"."dq_measurement_log"."owner" AS "owner", "dq"."dq_measurement_log"."tags" AS "tags"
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

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'rules', 'sales', 'typed', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

{fn teradata_rpo(S)}{fn teradata_fake_result_sets}SELECT code FROM sales.codes;

HELP COLUMN "dq_query".* FROM (SELECT * FROM (SELECT code FROM sales.codes) AS "dq_named" ("dq_c0")) AS "dq_query";

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "sales"."typed"
WHERE 1 = 0 AND (CASE WHEN (n <> 0) THEN CASE WHEN ("sales"."typed"."name" IS NULL) THEN 1 ELSE 0 END ELSE 0 END = 1 OR CHARACTER_LENGTH("sales"."typed"."name") = 0 OR NOT (("sales"."typed"."name" (CASESPECIFIC)) LIKE 'X\_%' ESCAPE '\') OR (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (("sales"."typed"."other" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "sales"."typed"."name" IS NOT NULL AND "sales"."typed"."other" IS NOT NULL OR NOT (CHARACTER_LENGTH("sales"."typed"."name") >= 1 AND CHARACTER_LENGTH("sales"."typed"."name") <= 5) OR NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '^(?:[0-9]{3})\z', 1, 1, 0, 'c') END > 0) OR NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 1 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '[Aa]*\z', 1, 1, 0, 'c') END > 0) OR ((("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'A#0001' UESCAPE '#', U&'O''Neil#0001' UESCAPE '#')) OR (((((SUBSTR((LOWER(OREPLACE(("sales"."typed"."name" (CASESPECIFIC)), 'Ë', 'ë')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'zoë#0001' UESCAPE '#')) OR NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '^(?:[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})\z', 1, 1, 0, 'c') END > 0) OR (((((SUBSTR((("sales"."typed"."name" (CASESPECIFIC)) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'Monday#0001' UESCAPE '#', U&'Tuesday#0001' UESCAPE '#', U&'Wednesday#0001' UESCAPE '#', U&'Thursday#0001' UESCAPE '#', U&'Friday#0001' UESCAPE '#', U&'Saturday#0001' UESCAPE '#', U&'Sunday#0001' UESCAPE '#')) OR NOT ("sales"."typed"."price" >= 0 AND "sales"."typed"."price" <= 9.5) OR "sales"."typed"."ratio" < CAST(0.1 AS FLOAT) OR "sales"."typed"."ok" <> 1 OR "sales"."typed"."day" > DATE '9999-12-31' OR "sales"."typed"."clock" > TIME '18:00:00' OR "sales"."typed"."seen" < TIMESTAMP '2024-01-01 10:00:00.250000' OR "sales"."typed"."zoned" < TIMESTAMP '2024-01-01 00:00:00+00:00');

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "sales"."typed"
WHERE 1 = 0 AND "sales"."typed"."name" IS NOT NULL AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT * FROM (SELECT code FROM sales.codes) AS "dq_named" ("dq_c0")) AS "dq_query"
WHERE ((((SUBSTR(("dq_query"."dq_c0" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#')));

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "sales"."typed"
WHERE 1 = 0 AND (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(((SELECT * FROM (SELECT TOP 1 "dq_query"."dq_c0"
FROM (SELECT * FROM (SELECT code FROM sales.codes) AS "dq_named" ("dq_c0")) AS "dq_query") AS "dq_top") (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "sales"."typed"."name" IS NOT NULL AND (SELECT * FROM (SELECT TOP 1 "dq_query"."dq_c0"
FROM (SELECT * FROM (SELECT code FROM sales.codes) AS "dq_named" ("dq_c0")) AS "dq_query") AS "dq_top") IS NOT NULL;

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "sales"."typed"
WHERE 1 = 0 AND (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AS "dq_u0", "sales"."typed"."n" AS "dq_u1"
FROM "sales"."typed"
WHERE (1 = 1) GROUP BY (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#'), "sales"."typed"."n"
HAVING count(*) > 1) AS "dq_repeated"
WHERE "dq_repeated"."dq_u0" = (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "dq_repeated"."dq_u1" = "sales"."typed"."n"));

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'sales.typed';

SELECT "dq"."dq_checked_table_log"."schema_name", "dq"."dq_checked_table_log"."table_name", "dq"."dq_checked_table_log"."error_table", "dq"."dq_checked_table_log"."held_view", "dq"."dq_checked_table_log"."passed_view", "dq"."dq_checked_table_log"."passed_status", "dq"."dq_checked_table_log"."error_status", "dq"."dq_checked_table_log"."held_status", "dq"."dq_checked_table_log"."name_suffix", "dq"."dq_checked_table_log"."settings", "dq"."dq_checked_table_log"."logged_at"
FROM "dq"."dq_checked_table_log";

SELECT "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task", "dq"."dq_task_claim_log"."claim", "dq"."dq_task_claim_log"."logged_at"
FROM "dq"."dq_task_claim_log" JOIN (SELECT "dq"."dq_task_claim_log"."task" AS "task", max("dq"."dq_task_claim_log"."logged_at") AS "dq_last"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'sales' AND "dq"."dq_task_claim_log"."table_name" = 'typed' GROUP BY "dq"."dq_task_claim_log"."task") AS "dq_tasks" ON "dq"."dq_task_claim_log"."task" = "dq_tasks"."task" AND "dq"."dq_task_claim_log"."logged_at" = "dq_tasks"."dq_last"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'sales' AND "dq"."dq_task_claim_log"."table_name" = 'typed';

-- rollback

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dq.dq_checked_table_log';

INSERT INTO "dq"."dq_checked_table_log" ("schema_name", "table_name", "error_table", "held_view", "passed_view", "passed_status", "error_status", "held_status", "name_suffix", "settings", "logged_at") VALUES ('sales', 'typed', 'dq.dq_errors_sales_typed', 'dq.dq_held_sales_typed', 'dq.passed', 0, 6, 7, 'sales_typed', '{"table": "sales.typed", "key": ["id"], "time_column": null, "status_column": null, "passed_status": 0, "error_status": 6, "held_status": 7, "hold_by": [], "order_by": [], "passed_view": "passed", "store_values": true}', TIMESTAMP '2024-01-03 12:00:00');

-- rollback

-- autocommit off

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('errors', NULL, 'dq_errors_sales_typed', 'sales', 'typed', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_errors_sales_typed" ("id" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC, "dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_found_at" TIMESTAMP(6), "dq_resolved_at" TIMESTAMP(6), "dq_resolution" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_resolved_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_reason" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_ended_at" TIMESTAMP(6), "dq_fingerprint" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_expires_at" TIMESTAMP(6)) PRIMARY INDEX ("id");

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('holds', NULL, 'dq_holds_sales_typed', 'sales', 'typed', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_holds_sales_typed" ("dq_k0" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC, "dq_b0" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("dq_k0");

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('event log', NULL, 'dq_trail_sales_typed', 'sales', 'typed', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_trail_sales_typed" ("dq_k0" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_event" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_rows" BIGINT) PRIMARY INDEX ("dq_k0");

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('statuses', NULL, 'dq_states_sales_typed', 'sales', 'typed', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_states_sales_typed" ("dq_k0" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC, "dq_status" BIGINT, "dq_rows" BIGINT) PRIMARY INDEX ("dq_k0");

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('held view', NULL, 'dq_held_sales_typed', 'sales', 'typed', TIMESTAMP '2024-01-03 12:00:00');

CREATE VIEW "dq"."dq_held_sales_typed" AS
SELECT "dq"."dq_holds_sales_typed"."dq_k0" AS "id", "dq"."dq_holds_sales_typed"."dq_b0" AS "dq_blocker_id", "dq"."dq_errors_sales_typed"."dq_rule_id", "dq"."dq_errors_sales_typed"."dq_column", "dq"."dq_errors_sales_typed"."dq_code", "dq"."dq_errors_sales_typed"."dq_value", "dq"."dq_errors_sales_typed"."dq_found_at"
FROM "dq"."dq_holds_sales_typed" JOIN "dq"."dq_errors_sales_typed" ON "dq"."dq_holds_sales_typed"."dq_b0" = "dq"."dq_errors_sales_typed"."id"
WHERE "dq"."dq_errors_sales_typed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_typed"."dq_severity" = 'error' UNION ALL SELECT "dq"."dq_holds_sales_typed"."dq_k0" AS "id", "dq"."dq_holds_sales_typed"."dq_b0" AS "dq_blocker_id", "dq"."dq_errors_sales_typed"."dq_rule_id", "dq"."dq_errors_sales_typed"."dq_column", "dq"."dq_errors_sales_typed"."dq_code", "dq"."dq_errors_sales_typed"."dq_value", "dq"."dq_errors_sales_typed"."dq_found_at"
FROM "dq"."dq_holds_sales_typed" JOIN "dq"."dq_errors_sales_typed" ON ((COALESCE("dq"."dq_holds_sales_typed"."dq_b0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_errors_sales_typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_holds_sales_typed"."dq_b0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_errors_sales_typed"."id" IS NULL THEN 1 ELSE 0 END)
WHERE "dq"."dq_errors_sales_typed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_typed"."dq_severity" = 'error' AND "dq"."dq_holds_sales_typed"."dq_b0" IS NULL AND "dq"."dq_errors_sales_typed"."id" IS NULL;

INSERT INTO "dq"."dq_task_claim_log" ("schema_name", "table_name", "task", "claim", "logged_at") VALUES ('sales', 'typed', 'quality.check', '{"task": "quality.check", "layout": [null, 6, 7, [], [], "passed"], "definitions": {"0": "707a68d964ce199d", "1": "848bcb889f53af72", "2": "7d24f91c42618350", "3": "a22af50794d6d5a3", "4": "970094536c0fa436", "5": "eb96e510441f2530", "6": "99bee0400a71e73b", "7": "0078d331b120fd70", "8": "4f370342c80f0b16", "9": "3c1764932c17b74b", "10": "e22e103f4e996a2f", "11": "b5341f2dd5889860", "12": "212fcecff01e0cfd", "13": "0f282acf8ae9f7ca", "14": "264efce246487d5e", "15": "45d2ec2e24930122", "16": "95495cfd056ae3e6", "17": "ff2917e71457d468", "18": "c94f373487cc189b", "19": "fb3fa7529cdf997a", "20": "ae6031f51d39d61c"}, "rules": [{"id": "0", "column": "name", "check": "not_null", "where": "n <> 0"}, {"id": "1", "column": "name", "check": "is_empty", "negate": true}, {"id": "2", "column": "name", "check": "compare", "op": "like", "value": "X\\_%"}, {"id": "3", "column": "name", "check": "compare", "op": "<>", "other_column": "other"}, {"id": "4", "column": "name", "check": "length", "min": 1, "max": 5}, {"id": "5", "column": "name", "check": "matches", "pattern": "[0-9]{3}"}, {"id": "6", "column": "name", "check": "contains", "pattern": "a*$", "ignore_case": true}, {"id": "7", "column": "name", "check": "in_list", "values": ["A", null, "O''Neil"]}, {"id": "8", "column": "name", "check": "in_list", "ignore_case": true, "values": ["Zo\u00eb"]}, {"id": "9", "column": "name", "check": "format", "format": "uuid"}, {"id": "10", "column": "name", "check": "library", "library": "weekday_name"}, {"id": "11", "column": "name", "check": "in_query", "query": "SELECT code FROM sales.codes"}, {"id": "12", "column": "name", "check": "compare", "op": "=", "query": "SELECT code FROM sales.codes"}, {"id": "13", "column": "name", "check": "unique", "columns": ["name", "n"]}, {"id": "14", "column": "price", "check": "range", "min": 0, "max": 9.5}, {"id": "15", "column": "ratio", "check": "range", "min": 0.1}, {"id": "16", "column": "ok", "check": "compare", "op": "=", "value": true}, {"id": "17", "column": "day", "check": "range", "max": "9999-12-31"}, {"id": "18", "column": "clock", "check": "range", "max": "18:00"}, {"id": "19", "column": "seen", "check": "range", "min": "2024-01-01 10:00:00.25"}, {"id": "20", "column": "zoned", "check": "range", "min": "2024-01-01T09:00+09:00"}], "where": null, "source": null, "since": ["run-1", "2024-01-03 12:00:00"], "names_error_table": false, "suffix": "sales_typed", "former_names": [], "is_changing": false}', TIMESTAMP '2024-01-03 12:00:00');

REPLACE VIEW "dq"."passed" AS
SELECT "sales"."typed"."id", "sales"."typed"."name", "sales"."typed"."other", "sales"."typed"."n", "sales"."typed"."price", "sales"."typed"."ratio", "sales"."typed"."ok", "sales"."typed"."day", "sales"."typed"."clock", "sales"."typed"."seen", "sales"."typed"."zoned"
FROM "sales"."typed" JOIN (SELECT "sales"."typed"."id" AS "dq_k0", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "sales"."typed"
WHERE (1 = 1) GROUP BY "sales"."typed"."id") AS "dq_copies" ON "dq_copies"."dq_k0" = "sales"."typed"."id"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_states_sales_typed"
WHERE "dq"."dq_states_sales_typed"."dq_k0" = "sales"."typed"."id" AND "dq"."dq_states_sales_typed"."dq_status" = 1 AND "dq"."dq_states_sales_typed"."dq_rows" >= "dq_copies"."dq_rows");

SELECT TOP 1 1 AS "dq_one"
FROM "sales"."typed"
WHERE (1 = 1) AND "sales"."typed"."id" IS NULL;

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

CREATE MULTISET TABLE "dq"."dq_work_rules" ("dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_role" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_shows_value" BIGINT, "dq_number" BIGINT, "dq_word" BIGINT, "dq_bit" BIGINT) PRIMARY INDEX ("dq_rule_id");

CREATE MULTISET TABLE "dq"."dq_work_known" ("dq_k0" CASESPECIFIC, "dq_rule_id" CASESPECIFIC, "dq_column" CASESPECIFIC, "dq_code" CASESPECIFIC, "dq_severity" CASESPECIFIC, "dq_value" CASESPECIFIC, "dq_fingerprint" CASESPECIFIC, "dq_definition" CASESPECIFIC, "dq_own_rule" CASESPECIFIC, "dq_obsolete", "dq_waived", "dq_expired") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_tally" ("dq_rows", "dq_nulls", "dq_stopped") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_present" ("dq_k0" CASESPECIFIC, "dq_managed") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_findings" ("dq_k0" CASESPECIFIC, "dq_number", "dq_text" CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_errors" ("dq_k0" CASESPECIFIC, "dq_rule_id" CASESPECIFIC, "dq_column" CASESPECIFIC, "dq_code" CASESPECIFIC, "dq_severity" CASESPECIFIC, "dq_value" CASESPECIFIC, "dq_fingerprint" CASESPECIFIC, "dq_definition" CASESPECIFIC, "dq_fate" CASESPECIFIC, "dq_was" CASESPECIFIC, "dq_task" CASESPECIFIC, "dq_own") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_flagged" ("dq_k0" CASESPECIFIC, "dq_status", "dq_fails") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_leaving" ("dq_k0" CASESPECIFIC, "dq_status") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_counts" ("dq_measure" CASESPECIFIC, "dq_rule_id" CASESPECIFIC, "dq_count") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_states" ("dq_k0" CASESPECIFIC, "dq_status", "dq_rows") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0");

-- autocommit off

INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('dq_key', '7aee422ab5442704', 'selected', NULL, NULL, 'error', 'quality.check', 0, 0, 0, 1);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('0', '707a68d964ce199d', 'selected', 'name', NULL, 'error', 'quality.check', 1, 1, 0, 2);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('1', '848bcb889f53af72', 'selected', 'name', NULL, 'error', 'quality.check', 1, 2, 0, 4);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('2', '7d24f91c42618350', 'selected', 'name', NULL, 'error', 'quality.check', 1, 3, 0, 8);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('3', 'a22af50794d6d5a3', 'selected', 'name', NULL, 'error', 'quality.check', 1, 4, 0, 16);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('4', '970094536c0fa436', 'selected', 'name', NULL, 'error', 'quality.check', 1, 5, 0, 32);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('5', 'eb96e510441f2530', 'selected', 'name', NULL, 'error', 'quality.check', 1, 6, 0, 64);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('6', '99bee0400a71e73b', 'selected', 'name', NULL, 'error', 'quality.check', 1, 7, 0, 128);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('7', '0078d331b120fd70', 'selected', 'name', NULL, 'error', 'quality.check', 1, 8, 0, 256);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('8', '4f370342c80f0b16', 'selected', 'name', NULL, 'error', 'quality.check', 1, 9, 0, 512);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('9', '3c1764932c17b74b', 'selected', 'name', NULL, 'error', 'quality.check', 1, 10, 0, 1024);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('10', 'e22e103f4e996a2f', 'selected', 'name', NULL, 'error', 'quality.check', 1, 11, 0, 2048);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('11', 'b5341f2dd5889860', 'selected', 'name', NULL, 'error', 'quality.check', 1, 12, 0, 4096);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('12', '212fcecff01e0cfd', 'selected', 'name', NULL, 'error', 'quality.check', 1, 13, 0, 8192);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('13', '0f282acf8ae9f7ca', 'selected', 'name', NULL, 'error', 'quality.check', 1, 14, 0, 16384);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('14', '264efce246487d5e', 'selected', 'price', NULL, 'error', 'quality.check', 1, 15, 0, 32768);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('15', '45d2ec2e24930122', 'selected', 'ratio', NULL, 'error', 'quality.check', 1, 16, 0, 65536);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('16', '95495cfd056ae3e6', 'selected', 'ok', NULL, 'error', 'quality.check', 1, 17, 0, 131072);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('17', 'ff2917e71457d468', 'selected', 'day', NULL, 'error', 'quality.check', 1, 18, 0, 262144);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('18', 'c94f373487cc189b', 'selected', 'clock', NULL, 'error', 'quality.check', 1, 19, 0, 524288);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('19', 'fb3fa7529cdf997a', 'selected', 'seen', NULL, 'error', 'quality.check', 1, 20, 0, 1048576);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('20', 'ae6031f51d39d61c', 'selected', 'zoned', NULL, 'error', 'quality.check', 1, 21, 0, 2097152);

INSERT INTO "dq"."dq_work_known" ("dq_k0", "dq_rule_id", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_own_rule", "dq_obsolete", "dq_waived", "dq_expired") SELECT "dq"."dq_errors_sales_typed"."id" AS "dq_k0", "dq"."dq_errors_sales_typed"."dq_rule_id", "dq"."dq_errors_sales_typed"."dq_column", "dq"."dq_errors_sales_typed"."dq_code", "dq"."dq_errors_sales_typed"."dq_severity", "dq"."dq_errors_sales_typed"."dq_value", "dq"."dq_errors_sales_typed"."dq_fingerprint", "dq"."dq_errors_sales_typed"."dq_definition", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_rule_id" IS NOT NULL AND CAST(row_number() OVER (PARTITION BY "dq"."dq_errors_sales_typed"."id", "dq_work_rules"."dq_rule_id" ORDER BY CASE WHEN ("dq"."dq_errors_sales_typed"."dq_definition" = "dq_work_rules"."dq_definition") THEN 1 ELSE 0 END DESC, CASE WHEN ("dq"."dq_errors_sales_typed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END DESC, "dq"."dq_errors_sales_typed"."dq_found_at") AS BIGINT) > 1) THEN NULL ELSE "dq_work_rules"."dq_rule_id" END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_own_rule", CASE WHEN ("dq_work_rules"."dq_rule_id" IS NOT NULL AND CAST(row_number() OVER (PARTITION BY "dq"."dq_errors_sales_typed"."id", "dq_work_rules"."dq_rule_id" ORDER BY CASE WHEN ("dq"."dq_errors_sales_typed"."dq_definition" = "dq_work_rules"."dq_definition") THEN 1 ELSE 0 END DESC, CASE WHEN ("dq"."dq_errors_sales_typed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END DESC, "dq"."dq_errors_sales_typed"."dq_found_at") AS BIGINT) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS "dq_obsolete", CASE WHEN ("dq"."dq_errors_sales_typed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_waived", CASE WHEN ("dq"."dq_errors_sales_typed"."dq_waiver_expires_at" <= TIMESTAMP '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS "dq_expired"
FROM "dq"."dq_errors_sales_typed" LEFT OUTER JOIN "dq"."dq_work_rules" ON "dq"."dq_errors_sales_typed"."dq_rule_id" = "dq_work_rules"."dq_rule_id" AND ("dq"."dq_errors_sales_typed"."dq_definition" = "dq_work_rules"."dq_definition" OR "dq"."dq_errors_sales_typed"."dq_task" IS NULL OR "dq"."dq_errors_sales_typed"."dq_task" LIKE 'dq check %' OR "dq"."dq_errors_sales_typed"."dq_task" IN ('quality.check'))
WHERE "dq"."dq_errors_sales_typed"."dq_resolved_at" IS NULL OR "dq"."dq_errors_sales_typed"."dq_resolution" = 'waived' AND "dq"."dq_errors_sales_typed"."dq_waiver_ended_at" IS NULL;

INSERT INTO "dq"."dq_work_tally" ("dq_rows", "dq_nulls", "dq_stopped") SELECT CAST(count(*) AS BIGINT) AS "dq_rows", CAST(coalesce(sum(CAST(CASE WHEN ("dq_rows"."dq_status" IS NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_nulls", CAST(coalesce(sum(CAST(CASE WHEN ("dq_rows"."dq_status" IN (6, 7)) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_stopped"
FROM (SELECT "sales"."typed"."id" AS "dq_k0", "dq"."dq_states_sales_typed"."dq_status" AS "dq_status"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1)) AS "dq_rows";

INSERT INTO "dq"."dq_work_present" ("dq_k0", "dq_managed") SELECT "sales"."typed"."id" AS "dq_k0", max(CASE WHEN (1 = 1) THEN 1 ELSE 0 END) AS "dq_managed"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_known"
WHERE ((COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END)) GROUP BY "sales"."typed"."id";

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_number", "dq_text") SELECT "dq_bad"."dq_k0", "dq_work_rules"."dq_number", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_number" IN (0)) THEN CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) WHEN ("dq_work_rules"."dq_number" IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)) THEN "dq_bad"."dq_c0" WHEN ("dq_work_rules"."dq_number" IN (15)) THEN REGEXP_REPLACE(TO_CHAR("dq_bad"."dq_c1"), '(?<![0-9])[.]', '0.', 1, 1, 'c') WHEN ("dq_work_rules"."dq_number" IN (16)) THEN REGEXP_REPLACE(TO_CHAR("dq_bad"."dq_c2"), '(?<![0-9])[.]', '0.', 1, 1, 'c') WHEN ("dq_work_rules"."dq_number" IN (17)) THEN CASE "dq_bad"."dq_c3" WHEN 1 THEN 'true' WHEN 0 THEN 'false' END WHEN ("dq_work_rules"."dq_number" IN (18)) THEN TO_CHAR("dq_bad"."dq_c4", 'YYYY-MM-DD') WHEN ("dq_work_rules"."dq_number" IN (19)) THEN TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_bad"."dq_c5", 'HH24:MI:SS.FF6'))) WHEN ("dq_work_rules"."dq_number" IN (20)) THEN TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_bad"."dq_c6", 'YYYY-MM-DD HH24:MI:SS.FF6'))) WHEN ("dq_work_rules"."dq_number" IN (21)) THEN (TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_bad"."dq_c7" AT TIME ZONE 0, 'YYYY-MM-DD HH24:MI:SS.FF6'))) || '+00') END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM (SELECT "sales"."typed"."id" AS "dq_k0", "sales"."typed"."name" AS "dq_c0", "sales"."typed"."price" AS "dq_c1", "sales"."typed"."ratio" AS "dq_c2", "sales"."typed"."ok" AS "dq_c3", "sales"."typed"."day" AS "dq_c4", "sales"."typed"."clock" AS "dq_c5", "sales"."typed"."seen" AS "dq_c6", "sales"."typed"."zoned" AS "dq_c7", CAST((CASE WHEN ("sales"."typed"."id" IS NULL) THEN 1 ELSE 0 END + CASE WHEN (CASE WHEN (n <> 0) THEN CASE WHEN ("sales"."typed"."name" IS NULL) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN 2 ELSE 0 END + CASE WHEN (CHARACTER_LENGTH("sales"."typed"."name") = 0) THEN 4 ELSE 0 END + CASE WHEN (NOT (("sales"."typed"."name" (CASESPECIFIC)) LIKE 'X\_%' ESCAPE '\')) THEN 8 ELSE 0 END + CASE WHEN ((("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (("sales"."typed"."other" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "sales"."typed"."name" IS NOT NULL AND "sales"."typed"."other" IS NOT NULL) THEN 16 ELSE 0 END + CASE WHEN (NOT (CHARACTER_LENGTH("sales"."typed"."name") >= 1 AND CHARACTER_LENGTH("sales"."typed"."name") <= 5)) THEN 32 ELSE 0 END + CASE WHEN (NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '^(?:[0-9]{3})\z', 1, 1, 0, 'c') END > 0)) THEN 64 ELSE 0 END + CASE WHEN (NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 1 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '[Aa]*\z', 1, 1, 0, 'c') END > 0)) THEN 128 ELSE 0 END + CASE WHEN (((("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'A#0001' UESCAPE '#', U&'O''Neil#0001' UESCAPE '#'))) THEN 256 ELSE 0 END + CASE WHEN ((((((SUBSTR((LOWER(OREPLACE(("sales"."typed"."name" (CASESPECIFIC)), 'Ë', 'ë')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'zoë#0001' UESCAPE '#'))) THEN 512 ELSE 0 END + CASE WHEN (NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '^(?:[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})\z', 1, 1, 0, 'c') END > 0)) THEN 1024 ELSE 0 END + CASE WHEN ((((((SUBSTR((("sales"."typed"."name" (CASESPECIFIC)) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'Monday#0001' UESCAPE '#', U&'Tuesday#0001' UESCAPE '#', U&'Wednesday#0001' UESCAPE '#', U&'Thursday#0001' UESCAPE '#', U&'Friday#0001' UESCAPE '#', U&'Saturday#0001' UESCAPE '#', U&'Sunday#0001' UESCAPE '#'))) THEN 2048 ELSE 0 END + CASE WHEN (NOT ("sales"."typed"."price" >= 0 AND "sales"."typed"."price" <= 9.5)) THEN 32768 ELSE 0 END + CASE WHEN ("sales"."typed"."ratio" < CAST(0.1 AS FLOAT)) THEN 65536 ELSE 0 END + CASE WHEN ("sales"."typed"."ok" <> 1) THEN 131072 ELSE 0 END + CASE WHEN ("sales"."typed"."day" > DATE '9999-12-31') THEN 262144 ELSE 0 END + CASE WHEN ("sales"."typed"."clock" > TIME '18:00:00') THEN 524288 ELSE 0 END + CASE WHEN ("sales"."typed"."seen" < TIMESTAMP '2024-01-01 10:00:00.250000') THEN 1048576 ELSE 0 END + CASE WHEN ("sales"."typed"."zoned" < TIMESTAMP '2024-01-01 00:00:00+00:00') THEN 2097152 ELSE 0 END) AS BIGINT) AS "dq_m0"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1) AND (1 = 1) AND CASE WHEN ((1 = 1) AND (1 = 1)) THEN CASE WHEN ("sales"."typed"."id" IS NULL OR CASE WHEN (n <> 0) THEN CASE WHEN ("sales"."typed"."name" IS NULL) THEN 1 ELSE 0 END ELSE 0 END = 1 OR CHARACTER_LENGTH("sales"."typed"."name") = 0 OR NOT (("sales"."typed"."name" (CASESPECIFIC)) LIKE 'X\_%' ESCAPE '\') OR (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (("sales"."typed"."other" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "sales"."typed"."name" IS NOT NULL AND "sales"."typed"."other" IS NOT NULL OR NOT (CHARACTER_LENGTH("sales"."typed"."name") >= 1 AND CHARACTER_LENGTH("sales"."typed"."name") <= 5) OR NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '^(?:[0-9]{3})\z', 1, 1, 0, 'c') END > 0) OR NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 1 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '[Aa]*\z', 1, 1, 0, 'c') END > 0) OR ((("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'A#0001' UESCAPE '#', U&'O''Neil#0001' UESCAPE '#')) OR (((((SUBSTR((LOWER(OREPLACE(("sales"."typed"."name" (CASESPECIFIC)), 'Ë', 'ë')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'zoë#0001' UESCAPE '#')) OR NOT (CASE WHEN CHARACTER_LENGTH(("sales"."typed"."name" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("sales"."typed"."name" (CASESPECIFIC)), '^(?:[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})\z', 1, 1, 0, 'c') END > 0) OR (((((SUBSTR((("sales"."typed"."name" (CASESPECIFIC)) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'Monday#0001' UESCAPE '#', U&'Tuesday#0001' UESCAPE '#', U&'Wednesday#0001' UESCAPE '#', U&'Thursday#0001' UESCAPE '#', U&'Friday#0001' UESCAPE '#', U&'Saturday#0001' UESCAPE '#', U&'Sunday#0001' UESCAPE '#')) OR NOT ("sales"."typed"."price" >= 0 AND "sales"."typed"."price" <= 9.5) OR "sales"."typed"."ratio" < CAST(0.1 AS FLOAT) OR "sales"."typed"."ok" <> 1 OR "sales"."typed"."day" > DATE '9999-12-31' OR "sales"."typed"."clock" > TIME '18:00:00' OR "sales"."typed"."seen" < TIMESTAMP '2024-01-01 10:00:00.250000' OR "sales"."typed"."zoned" < TIMESTAMP '2024-01-01 00:00:00+00:00') THEN 1 ELSE 0 END ELSE 0 END = 1) AS "dq_bad" JOIN "dq"."dq_work_rules" ON BITAND(CASE "dq_work_rules"."dq_word" WHEN 0 THEN "dq_bad"."dq_m0" ELSE 0 END, "dq_work_rules"."dq_bit") <> 0;

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_number", "dq_text") SELECT "sales"."typed"."id" AS "dq_k0", CAST(12 AS BIGINT) AS "dq_number", (((SUBSTR("sales"."typed"."name", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1) AND (1 = 1) AND "sales"."typed"."name" IS NOT NULL AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT * FROM (SELECT code FROM sales.codes) AS "dq_named" ("dq_c0")) AS "dq_query"
WHERE ((((SUBSTR(("dq_query"."dq_c0" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#')));

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_number", "dq_text") SELECT "sales"."typed"."id" AS "dq_k0", CAST(13 AS BIGINT) AS "dq_number", (((SUBSTR("sales"."typed"."name", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1) AND (1 = 1) AND (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(((SELECT * FROM (SELECT TOP 1 "dq_query"."dq_c0"
FROM (SELECT * FROM (SELECT code FROM sales.codes) AS "dq_named" ("dq_c0")) AS "dq_query") AS "dq_top") (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "sales"."typed"."name" IS NOT NULL AND (SELECT * FROM (SELECT TOP 1 "dq_query"."dq_c0"
FROM (SELECT * FROM (SELECT code FROM sales.codes) AS "dq_named" ("dq_c0")) AS "dq_query") AS "dq_top") IS NOT NULL;

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_number", "dq_text") SELECT "sales"."typed"."id" AS "dq_k0", CAST(14 AS BIGINT) AS "dq_number", (((SUBSTR((coalesce((((SUBSTR("sales"."typed"."name", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ', ' || coalesce((((SUBSTR(TO_CHAR("sales"."typed"."n"), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL')), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1) AND (1 = 1) AND (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AS "dq_u0", "sales"."typed"."n" AS "dq_u1"
FROM "sales"."typed"
WHERE (1 = 1) GROUP BY (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#'), "sales"."typed"."n"
HAVING count(*) > 1) AS "dq_repeated"
WHERE "dq_repeated"."dq_u0" = (("sales"."typed"."name" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "dq_repeated"."dq_u1" = "sales"."typed"."n"));

INSERT INTO "dq"."dq_work_errors" ("dq_k0", "dq_rule_id", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_fate", "dq_was", "dq_task", "dq_own") SELECT "dq_found"."dq_k0", "dq_work_rules"."dq_rule_id", "dq_work_rules"."dq_column" AS "dq_column", "dq_work_rules"."dq_code" AS "dq_code", "dq_work_rules"."dq_severity" AS "dq_severity", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_value", (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fingerprint", "dq_work_rules"."dq_definition" AS "dq_definition", (((SUBSTR(CASE WHEN ("dq_work_known"."dq_rule_id" IS NULL) THEN 'new' WHEN ("dq_work_known"."dq_waived" = 1) THEN CASE WHEN ("dq_work_known"."dq_fingerprint" = "dq_found"."dq_digest" AND "dq_work_known"."dq_expired" = 0) THEN 'waived' ELSE 'reopened' END WHEN (("dq_work_known"."dq_column" = "dq_work_rules"."dq_column" OR "dq_work_known"."dq_column" IS NULL AND "dq_work_rules"."dq_column" IS NULL) AND ("dq_work_known"."dq_code" = "dq_work_rules"."dq_code" OR "dq_work_known"."dq_code" IS NULL AND "dq_work_rules"."dq_code" IS NULL) AND ("dq_work_known"."dq_severity" = "dq_work_rules"."dq_severity" OR "dq_work_known"."dq_severity" IS NULL AND "dq_work_rules"."dq_severity" IS NULL) AND ("dq_work_known"."dq_value" = (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) OR "dq_work_known"."dq_value" IS NULL AND (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) IS NULL) AND ("dq_work_known"."dq_fingerprint" = (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) OR "dq_work_known"."dq_fingerprint" IS NULL AND (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) IS NULL) AND ("dq_work_known"."dq_definition" = "dq_work_rules"."dq_definition" OR "dq_work_known"."dq_definition" IS NULL AND "dq_work_rules"."dq_definition" IS NULL)) THEN 'kept' ELSE 'changed' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fate", "dq_work_known"."dq_definition" AS "dq_was", "dq_work_rules"."dq_task", 1 AS "dq_own"
FROM (SELECT "dq_work_findings"."dq_k0" AS "dq_k0", "dq_work_findings"."dq_number" AS "dq_number", min("dq_work_findings"."dq_text") AS "dq_text", coalesce((TO_CHAR(CHARACTER_LENGTH((TO_CHAR(count(DISTINCT "dq_work_findings"."dq_text")) || ' ' || min("dq_work_findings"."dq_text") || ' ' || max("dq_work_findings"."dq_text")))) || ':' || CAST(FROM_BYTES(HASHROW(CHAR2HEXINT((TO_CHAR(count(DISTINCT "dq_work_findings"."dq_text")) || ' ' || min("dq_work_findings"."dq_text") || ' ' || max("dq_work_findings"."dq_text")))), 'base16') AS VARCHAR(9))), 'null') AS "dq_digest"
FROM "dq"."dq_work_findings" GROUP BY "dq_work_findings"."dq_k0", "dq_work_findings"."dq_number") AS "dq_found" JOIN "dq"."dq_work_rules" ON "dq_work_rules"."dq_number" = "dq_found"."dq_number" LEFT OUTER JOIN "dq"."dq_work_known" ON ((COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_found"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_found"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_known"."dq_own_rule" = "dq_work_rules"."dq_rule_id" UNION ALL SELECT "dq_work_known"."dq_k0", "dq_work_known"."dq_rule_id", "dq_work_known"."dq_column", "dq_work_known"."dq_code", "dq_work_known"."dq_severity", "dq_work_known"."dq_value", "dq_work_known"."dq_fingerprint", "dq_work_known"."dq_definition", (((SUBSTR(CASE WHEN ("dq_work_known"."dq_waived" = 1) THEN CASE WHEN ("dq_work_rules"."dq_role" = 'selected' AND "dq_work_present"."dq_managed" = 1 OR "dq_work_present"."dq_managed" IS NULL AND "dq_work_known"."dq_expired" = 1) THEN 'lapsed' ELSE 'waived' END WHEN ("dq_work_known"."dq_obsolete" = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN ("dq_work_rules"."dq_role" = 'retired') THEN 'retired' WHEN ("dq_work_present"."dq_managed" IS NULL) THEN CASE WHEN ("dq_work_known"."dq_rule_id" = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN ("dq_work_present"."dq_managed" = 0) THEN 'status changed' WHEN ("dq_work_rules"."dq_role" = 'selected' AND "dq_work_present"."dq_managed" = 1) THEN 'corrected' ELSE 'kept' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fate", "dq_work_known"."dq_definition" AS "dq_was", "dq_work_rules"."dq_task", CASE WHEN ("dq_work_known"."dq_own_rule" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_own"
FROM "dq"."dq_work_known" LEFT OUTER JOIN "dq"."dq_work_rules" ON "dq_work_rules"."dq_rule_id" = "dq_work_known"."dq_own_rule" LEFT OUTER JOIN "dq"."dq_work_present" ON ((COALESCE("dq_work_present"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_present"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_findings"
WHERE ((COALESCE("dq_work_findings"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_findings"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_findings"."dq_number" = "dq_work_rules"."dq_number"));

INSERT INTO "dq"."dq_work_flagged" ("dq_k0", "dq_status", "dq_fails") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_status", "dq_keys"."dq_fails"
FROM (SELECT "sales"."typed"."id" AS "dq_k0", "dq"."dq_states_sales_typed"."dq_status" AS "dq_status"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1)) AS "dq_rows" JOIN (SELECT "dq_work_errors"."dq_k0" AS "dq_k0", max(CASE WHEN ("dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_severity" = 'error') THEN 1 ELSE 0 END) AS "dq_fails"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY "dq_work_errors"."dq_k0") AS "dq_keys" ON ((COALESCE("dq_rows"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_keys"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_rows"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_keys"."dq_k0" IS NULL THEN 1 ELSE 0 END);

INSERT INTO "dq"."dq_work_leaving" ("dq_k0", "dq_status") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_status"
FROM (SELECT "sales"."typed"."id" AS "dq_k0", "dq"."dq_states_sales_typed"."dq_status" AS "dq_status"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1)) AS "dq_rows"
WHERE "dq_rows"."dq_status" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_rows"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_rows"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_fails" = 1)) AND (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_tally"
WHERE "dq_work_tally"."dq_stopped" > 0));

INSERT INTO "dq"."dq_work_counts" ("dq_measure", "dq_rule_id", "dq_count") SELECT ((('rows_checked') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST("dq_work_tally"."dq_rows" AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_tally" UNION ALL SELECT ((('rows_failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 UNION ALL SELECT ((('rows_released') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7 UNION ALL SELECT ((('rows_released') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(coalesce(sum(CAST("dq"."dq_trail_sales_typed"."dq_rows" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_trail_sales_typed"
WHERE "dq"."dq_trail_sales_typed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_sales_typed"."dq_event" = 'released' UNION ALL SELECT (((SUBSTR("dq_work_errors"."dq_severity", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END))) GROUP BY "dq_work_errors"."dq_severity" UNION ALL SELECT ((('failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors" JOIN "dq"."dq_work_flagged" ON ((COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('waived') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors" JOIN "dq"."dq_work_flagged" ON ((COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE "dq_work_errors"."dq_fate" = 'waived' AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('absent') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_own" = 0 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('new_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened') UNION ALL SELECT ((('resolved_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT ((('new_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_errors_sales_typed"
WHERE "dq"."dq_errors_sales_typed"."dq_run_id" = 'run-1' UNION ALL SELECT ((('resolved_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_errors_sales_typed"
WHERE "dq"."dq_errors_sales_typed"."dq_resolved_by" = 'run-1';

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired');

UPDATE "dq"."dq_errors_sales_typed" FROM "dq"."dq_work_errors" SET "dq_resolved_at"=TIMESTAMP '2024-01-03 12:00:00', "dq_resolution"="dq_work_errors"."dq_fate", "dq_resolved_by"='run-1' WHERE ((COALESCE("dq"."dq_errors_sales_typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_errors_sales_typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_errors_sales_typed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_sales_typed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_sales_typed"."dq_resolved_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired');

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('changed');

UPDATE "dq"."dq_errors_sales_typed" FROM "dq"."dq_work_errors" SET "dq_column"="dq_work_errors"."dq_column", "dq_code"="dq_work_errors"."dq_code", "dq_severity"="dq_work_errors"."dq_severity", "dq_value"="dq_work_errors"."dq_value", "dq_fingerprint"="dq_work_errors"."dq_fingerprint", "dq_definition"="dq_work_errors"."dq_definition" WHERE ((COALESCE("dq"."dq_errors_sales_typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_errors_sales_typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_errors_sales_typed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_sales_typed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_sales_typed"."dq_resolved_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('changed');

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('lapsed', 'reopened');

UPDATE "dq"."dq_errors_sales_typed" FROM "dq"."dq_work_errors" SET "dq_waiver_ended_at"=TIMESTAMP '2024-01-03 12:00:00' WHERE ((COALESCE("dq"."dq_errors_sales_typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_errors_sales_typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_errors_sales_typed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_sales_typed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_sales_typed"."dq_resolution" = 'waived' AND "dq"."dq_errors_sales_typed"."dq_waiver_ended_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('lapsed', 'reopened');

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('waived') AND "dq_work_errors"."dq_definition" <> coalesce("dq_work_errors"."dq_was", '');

UPDATE "dq"."dq_errors_sales_typed" FROM "dq"."dq_work_errors" SET "dq_definition"="dq_work_errors"."dq_definition" WHERE ((COALESCE("dq"."dq_errors_sales_typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_errors_sales_typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_errors_sales_typed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_sales_typed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_sales_typed"."dq_resolution" = 'waived' AND "dq"."dq_errors_sales_typed"."dq_waiver_ended_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('waived') AND "dq_work_errors"."dq_definition" <> coalesce("dq_work_errors"."dq_was", '');

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened');

INSERT INTO "dq"."dq_errors_sales_typed" ("id", "dq_rule_id", "dq_task", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_run_id", "dq_found_at") SELECT "dq_work_errors"."dq_k0", "dq_work_errors"."dq_rule_id", "dq_work_errors"."dq_task", "dq_work_errors"."dq_column", "dq_work_errors"."dq_code", "dq_work_errors"."dq_severity", "dq_work_errors"."dq_value", "dq_work_errors"."dq_fingerprint", "dq_work_errors"."dq_definition", 'run-1' AS "dq_run_id", TIMESTAMP '2024-01-03 12:00:00' AS "dq_found_at"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened');

DELETE FROM "dq"."dq_holds_sales_typed";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7;

INSERT INTO "dq"."dq_trail_sales_typed" ("dq_k0", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_leaving"."dq_k0", 'run-1' AS "dq_run_id", 'released' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7 GROUP BY "dq_work_leaving"."dq_k0";

INSERT INTO "dq"."dq_work_states" ("dq_k0", "dq_status", "dq_rows") SELECT "dq_worst"."dq_k0", "dq_worst"."dq_status", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "sales"."typed" JOIN (SELECT "dq_claims"."dq_k0" AS "dq_k0", CASE min("dq_claims"."dq_rank") WHEN 0 THEN 6 WHEN 1 THEN 7 ELSE 1 END AS "dq_status"
FROM (SELECT "dq_work_flagged"."dq_k0" AS "dq_k0", 0 AS "dq_rank"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 UNION ALL SELECT "dq_work_leaving"."dq_k0" AS "dq_k0", 2 AS "dq_rank"
FROM "dq"."dq_work_leaving" UNION ALL SELECT "dq_rows"."dq_k0" AS "dq_k0", 2 AS "dq_rank"
FROM (SELECT "sales"."typed"."id" AS "dq_k0", "dq"."dq_states_sales_typed"."dq_status" AS "dq_status"
FROM "sales"."typed" LEFT OUTER JOIN "dq"."dq_states_sales_typed" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1)) AS "dq_rows"
WHERE (1 = 1)) AS "dq_claims" GROUP BY "dq_claims"."dq_k0") AS "dq_worst" ON ((COALESCE("sales"."typed"."id", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_worst"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "sales"."typed"."id" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_worst"."dq_k0" IS NULL THEN 1 ELSE 0 END)
WHERE (1 = 1) GROUP BY "dq_worst"."dq_k0", "dq_worst"."dq_status";

DELETE FROM "dq"."dq_states_sales_typed" WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_states"
WHERE ((COALESCE("dq_work_states"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_states"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END));

DELETE FROM "dq"."dq_states_sales_typed" WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "sales"."typed"."id" AS "dq_k0"
FROM "sales"."typed"
WHERE (1 = 1)) AS "dq_present"
WHERE ((COALESCE("dq_present"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_states_sales_typed"."dq_k0", ((('') (VARCHAR(200), CHARACTER SET UNICODE)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_present"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_states_sales_typed"."dq_k0" IS NULL THEN 1 ELSE 0 END)));

INSERT INTO "dq"."dq_states_sales_typed" ("dq_k0", "dq_status", "dq_rows") SELECT "dq_work_states"."dq_k0", "dq_work_states"."dq_status", "dq_work_states"."dq_rows"
FROM "dq"."dq_work_states"
WHERE (1 = 1);

SELECT "dq_work_counts"."dq_measure", "dq_work_counts"."dq_rule_id", "dq_work_counts"."dq_count"
FROM "dq"."dq_work_counts";

-- commit

DROP TABLE "dq"."dq_work_states";

DROP TABLE "dq"."dq_work_counts";

DROP TABLE "dq"."dq_work_leaving";

DROP TABLE "dq"."dq_work_flagged";

DROP TABLE "dq"."dq_work_errors";

DROP TABLE "dq"."dq_work_findings";

DROP TABLE "dq"."dq_work_present";

DROP TABLE "dq"."dq_work_tally";

DROP TABLE "dq"."dq_work_known";

DROP TABLE "dq"."dq_work_rules";

-- rollback

INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', 'dq_key', NULL, NULL, 'error', 'The key has no NULL', 'violated when id IS NULL', 1, 0, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '0', 'name', NULL, 'error', NULL, 'name not_null where n <> 0', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '1', 'name', NULL, 'error', NULL, 'name is_empty negate=true', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '2', 'name', NULL, 'error', NULL, 'name compare op=like value=X\_%', 1, 0, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '3', 'name', NULL, 'error', NULL, 'name compare op=<> other_column=other', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '4', 'name', NULL, 'error', NULL, 'name length min=1 max=5', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '5', 'name', NULL, 'error', NULL, 'name matches pattern=[0-9]{3}', 1, 0, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '6', 'name', NULL, 'error', NULL, 'name contains pattern=a*$ ignore_case=true', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '7', 'name', NULL, 'error', NULL, 'name in_list values=[''A'', None, "O''Neil"]', 1, 0, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '8', 'name', NULL, 'error', NULL, 'name in_list ignore_case=true values=[''Zoë'']', 1, 0, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '9', 'name', NULL, 'error', NULL, 'name format format=uuid', 1, 0, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '10', 'name', NULL, 'error', NULL, 'name library library=weekday_name', 1, 0, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '11', 'name', NULL, 'error', NULL, 'name in_query query=SELECT code FROM sales.codes', 1, 0, 1, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '12', 'name', NULL, 'error', NULL, 'name compare op== query=SELECT code FROM sales.codes', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '13', 'name', NULL, 'error', NULL, 'name unique columns=[''name'', ''n'']', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '14', 'price', NULL, 'error', NULL, 'price range min=0 max=9.5', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '15', 'ratio', NULL, 'error', NULL, 'ratio range min=0.1', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '16', 'ok', NULL, 'error', NULL, 'ok compare op== value=true', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '17', 'day', NULL, 'error', NULL, 'day range max=9999-12-31', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '18', 'clock', NULL, 'error', NULL, 'clock range max=18:00', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '19', 'seen', NULL, 'error', NULL, 'seen range min=2024-01-01 10:00:00.25', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);
INSERT INTO "dq"."dq_rule_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "code", "severity", "description", "rule_text", "rows_checked", "rows_passed", "rows_failed", "rows_waived", "logged_at", "owner", "tags") VALUES ('run-1', 'sales', 'typed', '20', 'zoned', NULL, 'error', NULL, 'zoned range min=2024-01-01T09:00+09:00', 1, 1, 0, 0, TIMESTAMP '2024-01-03 12:00:00', NULL, NULL);

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'rules', 'sales', 'typed', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "error_table": "dq.dq_errors_sales_typed", "rows_checked": 1, "rows_failed": 1, "rows_held": 0, "rows_released": 0, "errors": 8, "warnings": 0, "rows_waiting": 0, "new_errors": 8, "resolved_errors": 0, "rules_failed": []}', TIMESTAMP '2024-01-03 12:00:00');
