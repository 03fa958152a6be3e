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

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'sales' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'feed' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "sales"."feed"
WHERE 1 = 0 AND (amount < 0);

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "sales"."feed"
WHERE 1 = 0 AND coalesce(CHARACTER_LENGTH("sales"."feed"."customer"), 0) <= 0;

SELECT "dq"."dq_store_migrations"."name"
FROM "dq"."dq_store_migrations";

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

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dq.dq_rules';

SELECT "dq"."dq_rules"."table", "dq"."dq_rules"."id", "dq"."dq_rules"."active"
FROM "dq"."dq_rules";

-- autocommit off

INSERT INTO "dq"."dq_rules" ("id", "table", "column", "description", "code", "severity", "active", "where", "violated_when", "check", "negate", "op", "value", "other_column", "query", "min", "max", "pattern", "ignore_case", "values", "format", "library", "columns", "sql", "max_age", "group_by", "equals_query", "equals_conn_id", "tolerance", "anomaly", "sensitivity", "ref_table", "ref_columns", "max_failed_rate", "max_failed_rows", "owner", "tags") VALUES ('positive', 'sales.feed', 'amount', NULL, NULL, 'error', 1, NULL, 'amount < 0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO "dq"."dq_rules" ("id", "table", "column", "description", "code", "severity", "active", "where", "violated_when", "check", "negate", "op", "value", "other_column", "query", "min", "max", "pattern", "ignore_case", "values", "format", "library", "columns", "sql", "max_age", "group_by", "equals_query", "equals_conn_id", "tolerance", "anomaly", "sensitivity", "ref_table", "ref_columns", "max_failed_rate", "max_failed_rows", "owner", "tags") VALUES ('named', 'sales.feed', 'customer', NULL, NULL, 'error', 1, NULL, NULL, 'not_empty', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

-- commit

-- rollback

SELECT DISTINCT "dq"."dq_rules"."table"
FROM "dq"."dq_rules"
WHERE (1 = 1);

SELECT "dq"."dq_rules"."id", "dq"."dq_rules"."table", "dq"."dq_rules"."column", "dq"."dq_rules"."description", "dq"."dq_rules"."code", "dq"."dq_rules"."severity", "dq"."dq_rules"."active", "dq"."dq_rules"."where", "dq"."dq_rules"."violated_when", "dq"."dq_rules"."check", "dq"."dq_rules"."negate", "dq"."dq_rules"."op", "dq"."dq_rules"."value", "dq"."dq_rules"."other_column", "dq"."dq_rules"."query", "dq"."dq_rules"."min", "dq"."dq_rules"."max", "dq"."dq_rules"."pattern", "dq"."dq_rules"."ignore_case", "dq"."dq_rules"."values", "dq"."dq_rules"."format", "dq"."dq_rules"."library", "dq"."dq_rules"."columns", "dq"."dq_rules"."sql", "dq"."dq_rules"."max_age", "dq"."dq_rules"."group_by", "dq"."dq_rules"."equals_query", "dq"."dq_rules"."equals_conn_id", "dq"."dq_rules"."tolerance", "dq"."dq_rules"."anomaly", "dq"."dq_rules"."sensitivity", "dq"."dq_rules"."ref_table", "dq"."dq_rules"."ref_columns", "dq"."dq_rules"."max_failed_rate", "dq"."dq_rules"."max_failed_rows", "dq"."dq_rules"."owner", "dq"."dq_rules"."tags"
FROM "dq"."dq_rules"
WHERE "dq"."dq_rules"."table" IN ('sales.feed');

SELECT "dq"."dq_checked_table_log"."schema_name", "dq"."dq_checked_table_log"."table_name", "dq"."dq_checked_table_log"."error_table", "dq"."dq_checked_table_log"."held_view", "dq"."dq_checked_table_log"."passed_view", "dq"."dq_checked_table_log"."passed_status", "dq"."dq_checked_table_log"."error_status", "dq"."dq_checked_table_log"."held_status", "dq"."dq_checked_table_log"."name_suffix", "dq"."dq_checked_table_log"."settings", "dq"."dq_checked_table_log"."logged_at"
FROM "dq"."dq_checked_table_log";

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_errors_sales_feed' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'feed' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

LOCKING ROW FOR ACCESS SELECT DISTINCT coalesce("sales"."feed"."status", 0) AS "dq_status"
FROM "sales"."feed"
WHERE "sales"."feed"."id" = 2;

LOCKING ROW FOR ACCESS SELECT "dq"."dq_errors_sales_feed"."dq_rule_id" AS "rule_id", "dq"."dq_errors_sales_feed"."dq_column" AS "column", "dq"."dq_errors_sales_feed"."dq_code" AS "code", "dq"."dq_errors_sales_feed"."dq_severity" AS "severity", "dq"."dq_errors_sales_feed"."dq_value" AS "value", "dq"."dq_errors_sales_feed"."dq_resolution" AS "resolution", "dq"."dq_errors_sales_feed"."dq_resolved_by" AS "resolved_by", "dq"."dq_errors_sales_feed"."dq_waiver_reason" AS "waiver_reason", "dq"."dq_errors_sales_feed"."dq_task" AS "task", "dq"."dq_errors_sales_feed"."dq_definition" AS "definition", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_sales_feed"."dq_found_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "found_at", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_sales_feed"."dq_resolved_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "resolved_at", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_sales_feed"."dq_waiver_expires_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "waiver_expires_at", CASE WHEN ("dq"."dq_errors_sales_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_sales_feed"."dq_waiver_ended_at" IS NULL) THEN 1 ELSE 0 END AS "dq_waived", "dq"."dq_errors_sales_feed"."dq_run_id"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."id" = 2 ORDER BY "dq"."dq_errors_sales_feed"."dq_found_at", "dq"."dq_errors_sales_feed"."dq_rule_id";

LOCKING ROW FOR ACCESS SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."id" IS NULL;

LOCKING ROW FOR ACCESS SELECT TOP 5 TO_CHAR("dq_ahead"."dq_k0") AS "dq_text0"
FROM (SELECT DISTINCT "dq_rows"."dq_k0" AS "dq_k0", "dq_rows"."dq_o0" AS "dq_o0"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL) AS "dq_rows" JOIN (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND "sales"."feed"."id" = 2) AS "dq_own" ON "dq_rows"."dq_h0" = "dq_own"."dq_h0" AND ("dq_rows"."dq_o0" <= "dq_own"."dq_o0" OR "dq_rows"."dq_o0" IS NULL OR "dq_own"."dq_o0" IS NULL)
WHERE CASE WHEN ("dq_rows"."dq_k0" = 2) THEN 1 ELSE 0 END = 0 AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."id" = "dq_rows"."dq_k0" AND "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."dq_severity" = 'error'))) AS "dq_ahead" ORDER BY "dq_ahead"."dq_o0", "dq_ahead"."dq_k0";

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM (SELECT DISTINCT "dq_rows"."dq_k0" AS "dq_k0", "dq_rows"."dq_o0" AS "dq_o0"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL) AS "dq_rows" JOIN (SELECT "sales"."feed"."id" AS "dq_k0", "sales"."feed"."customer" AS "dq_h0", "sales"."feed"."entered" AS "dq_o0", "sales"."feed"."status" AS "dq_status"
FROM "sales"."feed"
WHERE ("sales"."feed"."status" IN (0, 1, 6, 7) OR "sales"."feed"."status" IS NULL) AND "sales"."feed"."id" IS NOT NULL AND "sales"."feed"."id" = 2) AS "dq_own" ON "dq_rows"."dq_h0" = "dq_own"."dq_h0" AND ("dq_rows"."dq_o0" <= "dq_own"."dq_o0" OR "dq_rows"."dq_o0" IS NULL OR "dq_own"."dq_o0" IS NULL)
WHERE CASE WHEN ("dq_rows"."dq_k0" = 2) THEN 1 ELSE 0 END = 0 AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."id" = "dq_rows"."dq_k0" AND "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."dq_severity" = 'error'))) AS "dq_ahead";

LOCKING ROW FOR ACCESS SELECT "dq"."dq_errors_sales_feed"."dq_rule_id" AS "rule_id", "dq"."dq_errors_sales_feed"."dq_column" AS "column", "dq"."dq_errors_sales_feed"."dq_code" AS "code", "dq"."dq_errors_sales_feed"."dq_severity" AS "severity", "dq"."dq_errors_sales_feed"."dq_value" AS "value", "dq"."dq_errors_sales_feed"."dq_resolution" AS "resolution", "dq"."dq_errors_sales_feed"."dq_resolved_by" AS "resolved_by", "dq"."dq_errors_sales_feed"."dq_waiver_reason" AS "waiver_reason", "dq"."dq_errors_sales_feed"."dq_task" AS "task", "dq"."dq_errors_sales_feed"."dq_definition" AS "definition", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_sales_feed"."dq_found_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "found_at", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_sales_feed"."dq_resolved_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "resolved_at", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_sales_feed"."dq_waiver_expires_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "waiver_expires_at", CASE WHEN ("dq"."dq_errors_sales_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_sales_feed"."dq_waiver_ended_at" IS NULL) THEN 1 ELSE 0 END AS "dq_waived", "dq"."dq_errors_sales_feed"."dq_run_id"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."id" = 1 ORDER BY "dq"."dq_errors_sales_feed"."dq_found_at", "dq"."dq_errors_sales_feed"."dq_rule_id";

SELECT TOP 1 "dq"."dq_rule_result_log"."description", "dq"."dq_rule_result_log"."rule_text", "dq"."dq_rule_result_log"."severity"
FROM "dq"."dq_rule_result_log"
WHERE "dq"."dq_rule_result_log"."schema_name" = 'sales' AND "dq"."dq_rule_result_log"."table_name" = 'feed' AND "dq"."dq_rule_result_log"."rule_id" = 'positive' ORDER BY "dq"."dq_rule_result_log"."logged_at" DESC;

SELECT "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task", "dq"."dq_task_claim_log"."claim", "dq"."dq_task_claim_log"."logged_at"
FROM "dq"."dq_task_claim_log" JOIN (SELECT "dq"."dq_task_claim_log"."task" AS "task", max("dq"."dq_task_claim_log"."logged_at") AS "dq_last"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'sales' AND "dq"."dq_task_claim_log"."table_name" = 'feed' GROUP BY "dq"."dq_task_claim_log"."task") AS "dq_tasks" ON "dq"."dq_task_claim_log"."task" = "dq_tasks"."task" AND "dq"."dq_task_claim_log"."logged_at" = "dq_tasks"."dq_last"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'sales' AND "dq"."dq_task_claim_log"."table_name" = 'feed';

SELECT TOP 1 "dq"."dq_run_log"."result"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."schema_name" = 'sales' AND "dq"."dq_run_log"."table_name" = 'feed' AND "dq"."dq_run_log"."job" = 'rules' AND "dq"."dq_run_log"."result" IS NOT NULL ORDER BY "dq"."dq_run_log"."logged_at" DESC;

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'sales.feed';

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_holds_sales_feed' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."id" IS NULL;

SELECT TOP 200 TO_CHAR("dq"."dq_errors_sales_feed"."id") AS "dq_k0_text", "dq"."dq_errors_sales_feed"."dq_rule_id" AS "rule_id", "dq"."dq_errors_sales_feed"."dq_column" AS "column", "dq"."dq_errors_sales_feed"."dq_code" AS "code", "dq"."dq_errors_sales_feed"."dq_severity" AS "severity", "dq"."dq_errors_sales_feed"."dq_value" AS "value", "dq"."dq_errors_sales_feed"."dq_run_id" AS "run_id", "dq"."dq_errors_sales_feed"."dq_found_at" AS "found_at", "dq"."dq_errors_sales_feed"."dq_resolved_at" AS "resolved_at", "dq"."dq_errors_sales_feed"."dq_resolution" AS "resolution", "dq"."dq_errors_sales_feed"."dq_resolved_by" AS "resolved_by", "dq"."dq_errors_sales_feed"."dq_waiver_reason" AS "waiver_reason", "dq"."dq_errors_sales_feed"."dq_waiver_ended_at" AS "waiver_ended_at", "dq"."dq_errors_sales_feed"."dq_fingerprint" AS "fingerprint", "dq"."dq_errors_sales_feed"."dq_task" AS "task", "dq"."dq_errors_sales_feed"."dq_definition" AS "definition", "dq"."dq_errors_sales_feed"."dq_waiver_expires_at" AS "waiver_expires_at", "dq"."dq_errors_sales_feed"."dq_waiver_revoked_by" AS "waiver_revoked_by", CASE WHEN ("dq"."dq_errors_sales_feed"."dq_rule_id" <> 'dq_key' AND ("dq"."dq_errors_sales_feed"."dq_waiver_expires_at" IS NULL OR "dq"."dq_errors_sales_feed"."dq_waiver_expires_at" > TIMESTAMP '2024-01-03 12:00:00')) THEN 1 ELSE 0 END AS "is_changeable", coalesce("dq_sizes"."dq_held", 0) AS "rows_held"
FROM "dq"."dq_errors_sales_feed" LEFT OUTER JOIN (SELECT "dq"."dq_holds_sales_feed"."dq_b0" AS "dq_b0", CAST(count(*) AS BIGINT) AS "dq_held"
FROM "dq"."dq_holds_sales_feed" GROUP BY "dq"."dq_holds_sales_feed"."dq_b0") AS "dq_sizes" ON "dq_sizes"."dq_b0" = "dq"."dq_errors_sales_feed"."id" AND "dq"."dq_errors_sales_feed"."dq_severity" = 'error'
WHERE "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."id" = 1 ORDER BY coalesce("dq_sizes"."dq_held", 0) DESC, coalesce("dq"."dq_errors_sales_feed"."dq_resolved_at", "dq"."dq_errors_sales_feed"."dq_found_at") DESC, "dq"."dq_errors_sales_feed"."id", "dq"."dq_errors_sales_feed"."dq_rule_id";

SELECT CAST(count(*) AS BIGINT) AS "dq_1", CAST(coalesce(sum(CAST(CASE WHEN ("dq"."dq_errors_sales_feed"."dq_rule_id" <> 'dq_key' AND ("dq"."dq_errors_sales_feed"."dq_waiver_expires_at" IS NULL OR "dq"."dq_errors_sales_feed"."dq_waiver_expires_at" > TIMESTAMP '2024-01-03 12:00:00')) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_2"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."dq_rule_id" = 'positive' AND "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."id" = 1;

SELECT "dq"."dq_errors_sales_feed"."dq_rule_id", CAST(count(*) AS BIGINT) AS "dq_1"
FROM "dq"."dq_errors_sales_feed"
WHERE "dq"."dq_errors_sales_feed"."dq_rule_id" = 'positive' AND "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."id" = 1 GROUP BY "dq"."dq_errors_sales_feed"."dq_rule_id";

SELECT TOP 1 TO_CHAR("dq"."dq_errors_sales_feed"."id") AS "dq_k0_text", "dq"."dq_errors_sales_feed"."dq_rule_id" AS "rule_id", "dq"."dq_errors_sales_feed"."dq_column" AS "column", "dq"."dq_errors_sales_feed"."dq_code" AS "code", "dq"."dq_errors_sales_feed"."dq_severity" AS "severity", "dq"."dq_errors_sales_feed"."dq_value" AS "value", "dq"."dq_errors_sales_feed"."dq_run_id" AS "run_id", "dq"."dq_errors_sales_feed"."dq_found_at" AS "found_at", "dq"."dq_errors_sales_feed"."dq_resolved_at" AS "resolved_at", "dq"."dq_errors_sales_feed"."dq_resolution" AS "resolution", "dq"."dq_errors_sales_feed"."dq_resolved_by" AS "resolved_by", "dq"."dq_errors_sales_feed"."dq_waiver_reason" AS "waiver_reason", "dq"."dq_errors_sales_feed"."dq_waiver_ended_at" AS "waiver_ended_at", "dq"."dq_errors_sales_feed"."dq_fingerprint" AS "fingerprint", "dq"."dq_errors_sales_feed"."dq_task" AS "task", "dq"."dq_errors_sales_feed"."dq_definition" AS "definition", "dq"."dq_errors_sales_feed"."dq_waiver_expires_at" AS "waiver_expires_at", "dq"."dq_errors_sales_feed"."dq_waiver_revoked_by" AS "waiver_revoked_by", CASE WHEN ("dq"."dq_errors_sales_feed"."dq_rule_id" <> 'dq_key' AND ("dq"."dq_errors_sales_feed"."dq_waiver_expires_at" IS NULL OR "dq"."dq_errors_sales_feed"."dq_waiver_expires_at" > TIMESTAMP '2024-01-03 12:00:00')) THEN 1 ELSE 0 END AS "is_changeable", coalesce("dq_sizes"."dq_held", 0) AS "rows_held"
FROM "dq"."dq_errors_sales_feed" LEFT OUTER JOIN (SELECT "dq"."dq_holds_sales_feed"."dq_b0" AS "dq_b0", CAST(count(*) AS BIGINT) AS "dq_held"
FROM "dq"."dq_holds_sales_feed" GROUP BY "dq"."dq_holds_sales_feed"."dq_b0") AS "dq_sizes" ON "dq_sizes"."dq_b0" = "dq"."dq_errors_sales_feed"."id" AND "dq"."dq_errors_sales_feed"."dq_severity" = 'error'
WHERE "dq"."dq_errors_sales_feed"."dq_rule_id" = 'positive' AND "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."id" = 1 ORDER BY coalesce("dq_sizes"."dq_held", 0) DESC, coalesce("dq"."dq_errors_sales_feed"."dq_resolved_at", "dq"."dq_errors_sales_feed"."dq_found_at") DESC, "dq"."dq_errors_sales_feed"."id", "dq"."dq_errors_sales_feed"."dq_rule_id";

-- autocommit off

UPDATE "dq"."dq_errors_sales_feed" SET "dq_resolved_at"=TIMESTAMP '2024-01-03 12:00:00', "dq_resolution"='waived', "dq_resolved_by"='ann', "dq_waiver_reason"='A refund', "dq_waiver_expires_at"=NULL WHERE "dq"."dq_errors_sales_feed"."dq_rule_id" = 'positive' AND "dq"."dq_errors_sales_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_sales_feed"."id" = 1 AND "dq"."dq_errors_sales_feed"."dq_rule_id" <> 'dq_key' AND ("dq"."dq_errors_sales_feed"."dq_waiver_expires_at" IS NULL OR "dq"."dq_errors_sales_feed"."dq_waiver_expires_at" > TIMESTAMP '2024-01-03 12:00:00');

-- commit

-- rollback

LOCKING ROW FOR ACCESS SELECT DISTINCT (((SUBSTR("dq"."dq_rule_result_log"."rule_text", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "rule_text"
FROM "dq"."dq_rule_result_log"
WHERE "dq"."dq_rule_result_log"."schema_name" = 'sales' AND "dq"."dq_rule_result_log"."table_name" = 'feed' AND "dq"."dq_rule_result_log"."rule_id" IN ('positive');
