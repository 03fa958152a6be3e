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

LOCKING ROW FOR ACCESS SELECT "dq_located"."dq_run_id", "dq_located"."job", "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."map_index", "dq_located"."outcome", "dq_located"."message", "dq_located"."result", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_located"."started_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "started"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located" JOIN (SELECT "dq_aged"."dq_run_id" AS "dq_run_id", "dq_aged"."dq_age" AS "dq_age"
FROM (SELECT "dq_located"."dq_run_id" AS "dq_run_id", CAST(row_number() OVER (PARTITION BY "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name" ORDER BY coalesce("dq_located"."window_start", "dq_located"."logical_date", "dq_located"."started_at") DESC, "dq_located"."started_at" DESC) AS BIGINT) AS "dq_age"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."job" = 'rules' AND "dq_located"."outcome" <> 'running') AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 30) AS "dq_ids" ON "dq_located"."dq_run_id" = "dq_ids"."dq_run_id" ORDER BY "dq_ids"."dq_age" DESC;

SELECT "dq"."dq_checked_tables"."schema_name", "dq"."dq_checked_tables"."table_name", "dq"."dq_checked_tables"."name_suffix", "dq"."dq_checked_tables"."error_table", "dq"."dq_checked_tables"."held_view", "dq"."dq_checked_tables"."settings"
FROM "dq"."dq_checked_tables" ORDER BY "dq"."dq_checked_tables"."schema_name", "dq"."dq_checked_tables"."table_name";

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_errors_site_small' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_held_site_small' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT "dq"."dq_errors_site_small"."dq_rule_id" AS "rule_id", "dq"."dq_errors_site_small"."dq_severity" AS "severity", CAST(count(*) AS BIGINT) AS "errors"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL GROUP BY "dq"."dq_errors_site_small"."dq_rule_id", "dq"."dq_errors_site_small"."dq_severity";

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM (SELECT DISTINCT "dq"."dq_held_site_small"."id" AS "id"
FROM "dq"."dq_held_site_small"
WHERE (1 = 1)) AS "dq_keys";

LOCKING ROW FOR ACCESS SELECT DISTINCT "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."dq_run_id" IN (SELECT "dq"."dq_rule_result_log"."dq_run_id"
FROM "dq"."dq_rule_result_log") AND "dq_located"."table_name" IS NOT NULL;

LOCKING ROW FOR ACCESS SELECT DISTINCT "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."dq_run_id" IN (SELECT "dq"."dq_measurement_log"."dq_run_id"
FROM "dq"."dq_measurement_log") AND "dq_located"."table_name" IS NOT NULL;

LOCKING ROW FOR ACCESS SELECT "dq_located"."dq_run_id", "dq_located"."job", "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."map_index", "dq_located"."outcome", "dq_located"."message", "dq_located"."result", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_located"."started_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "started"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located" JOIN (SELECT "dq_aged"."dq_run_id" AS "dq_run_id", "dq_aged"."dq_age" AS "dq_age"
FROM (SELECT "dq_located"."dq_run_id" AS "dq_run_id", CAST(row_number() OVER (PARTITION BY "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name" ORDER BY "dq_located"."started_at" DESC) AS BIGINT) AS "dq_age"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."dag_id" IS NOT NULL) AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 1) AS "dq_ids" ON "dq_located"."dq_run_id" = "dq_ids"."dq_run_id"
WHERE "dq_located"."outcome" = 'failed' ORDER BY "dq_ids"."dq_age" DESC;

LOCKING ROW FOR ACCESS SELECT "dq_aged"."dq_run_id", "dq_aged"."schema_name", "dq_aged"."table_name", "dq_aged"."row_filter", "dq_aged"."row_count", "dq_aged"."column_count", "dq_aged"."drift_count", "dq_aged"."day", "dq_aged"."dq_age"
FROM (SELECT "dq"."dq_profiled_tables"."dq_run_id" AS "dq_run_id", "dq"."dq_profiled_tables"."schema_name" AS "schema_name", "dq"."dq_profiled_tables"."table_name" AS "table_name", "dq"."dq_profiled_tables"."row_filter" AS "row_filter", "dq"."dq_profiled_tables"."row_count" AS "row_count", "dq"."dq_profiled_tables"."column_count" AS "column_count", "dq"."dq_profiled_tables"."drift_count" AS "drift_count", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_profiled_tables"."logical_date", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "day", CAST(row_number() OVER (PARTITION BY "dq"."dq_profiled_tables"."schema_name", "dq"."dq_profiled_tables"."table_name" ORDER BY "dq"."dq_profiled_tables"."logical_date" DESC, "dq"."dq_profiled_tables"."logged_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_profiled_tables") AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 1 ORDER BY "dq_aged"."dq_age" DESC;

LOCKING ROW FOR ACCESS SELECT TOP 500 "dq"."dq_date_failures"."schema_name", "dq"."dq_date_failures"."table_name", "dq"."dq_date_failures"."reason", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_date_failures"."last_tried_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "tried"
FROM "dq"."dq_date_failures" ORDER BY "dq"."dq_date_failures"."schema_name", "dq"."dq_date_failures"."table_name";

LOCKING ROW FOR ACCESS SELECT "dq"."dq_catalog"."schema_name", CAST(count(*) AS BIGINT) AS "columns", CAST(coalesce(sum(CAST(CASE WHEN ("dq"."dq_date_columns"."column_name" IS NOT NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "scanned", CAST(coalesce(sum(CAST(CASE WHEN ("dq"."dq_date_columns"."extreme_rows" > 0) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "affected", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR(min("dq"."dq_date_columns"."last_checked_at"), 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "oldest"
FROM "dq"."dq_catalog" LEFT OUTER JOIN "dq"."dq_date_columns" ON "dq"."dq_catalog"."schema_name" = "dq"."dq_date_columns"."schema_name" AND "dq"."dq_catalog"."table_name" = "dq"."dq_date_columns"."table_name" AND "dq"."dq_catalog"."column_name" = "dq"."dq_date_columns"."column_name"
WHERE "dq"."dq_catalog"."type_kind" IN ('date', 'timestamp', 'timestamptz') OR "dq"."dq_date_columns"."column_name" IS NOT NULL GROUP BY "dq"."dq_catalog"."schema_name" ORDER BY "dq"."dq_catalog"."schema_name";

LOCKING ROW FOR ACCESS SELECT TOP 500 "dq"."dq_extreme_dates"."schema_name", "dq"."dq_extreme_dates"."table_name", "dq"."dq_extreme_dates"."column_name", "dq"."dq_extreme_dates"."date_value", "dq"."dq_extreme_dates"."presence_count", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_extreme_dates"."last_checked_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "checked"
FROM "dq"."dq_extreme_dates" ORDER BY "dq"."dq_extreme_dates"."presence_count" DESC, "dq"."dq_extreme_dates"."schema_name", "dq"."dq_extreme_dates"."table_name", "dq"."dq_extreme_dates"."column_name", "dq"."dq_extreme_dates"."date_value";

SELECT TOP 500 "dq"."dq_date_columns"."schema_name", "dq"."dq_date_columns"."table_name", "dq"."dq_date_columns"."column_name", "dq"."dq_date_columns"."null_expression"
FROM "dq"."dq_date_columns"
WHERE "dq"."dq_date_columns"."extreme_rows" > 0 ORDER BY "dq"."dq_date_columns"."extreme_rows" DESC, "dq"."dq_date_columns"."schema_name", "dq"."dq_date_columns"."table_name", "dq"."dq_date_columns"."column_name";

LOCKING ROW FOR ACCESS SELECT TOP 200 "dq"."dq_cleanings"."dq_run_id", "dq"."dq_cleanings"."schema_name", "dq"."dq_cleanings"."table_name", "dq"."dq_cleanings"."run_mode", "dq"."dq_runs"."outcome", "dq"."dq_runs"."result", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_runs"."started_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "started"
FROM "dq"."dq_cleanings" JOIN "dq"."dq_runs" ON "dq"."dq_cleanings"."dq_run_id" = "dq"."dq_runs"."dq_run_id" ORDER BY "dq"."dq_runs"."started_at" DESC;

LOCKING ROW FOR ACCESS SELECT "dq_aged"."rule_id", "dq_aged"."severity", "dq_aged"."description", "dq_aged"."rows_checked", "dq_aged"."rows_failed", "dq_aged"."rule_text", "dq_aged"."owner", "dq_aged"."tags", "dq_aged"."checked_at", "dq_aged"."dq_age"
FROM (SELECT "dq"."dq_rule_results"."rule_id" AS "rule_id", "dq"."dq_rule_results"."severity" AS "severity", "dq"."dq_rule_results"."description" AS "description", "dq"."dq_rule_results"."rows_checked" AS "rows_checked", "dq"."dq_rule_results"."rows_failed" AS "rows_failed", (((SUBSTR("dq"."dq_rule_results"."rule_text", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "rule_text", "dq"."dq_rule_results"."owner" AS "owner", "dq"."dq_rule_results"."tags" AS "tags", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_rule_results"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "checked_at", CAST(row_number() OVER (PARTITION BY "dq"."dq_rule_results"."rule_id" ORDER BY coalesce("dq_located"."window_start", "dq_located"."logical_date", "dq_located"."started_at") DESC, "dq_located"."started_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_rule_results" JOIN (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located" ON "dq"."dq_rule_results"."dq_run_id" = "dq_located"."dq_run_id"
WHERE "dq_located"."conn_id" IS NULL AND "dq_located"."schema_name" = 'site' AND "dq_located"."table_name" = 'small') AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 30 ORDER BY "dq_aged"."dq_age" DESC;

LOCKING ROW FOR ACCESS SELECT TOP 201 "dq_rows"."rule_id", "dq_rows"."description", "dq_rows"."rule_text", "dq_rows"."severity", "dq_rows"."outcome", "dq_rows"."group_value", "dq_rows"."reason", "dq_rows"."observed", "dq_rows"."expected_min", "dq_rows"."expected_max", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_rows"."window_start", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "since", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_rows"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "checked_at", "dq_rows"."owner", "dq_rows"."tags"
FROM (SELECT "dq"."dq_measurements"."dq_run_id" AS "dq_run_id", "dq"."dq_measurements"."schema_name" AS "schema_name", "dq"."dq_measurements"."table_name" AS "table_name", "dq"."dq_measurements"."rule_id" AS "rule_id", "dq"."dq_measurements"."group_value" AS "group_value", "dq"."dq_measurements"."window_start" AS "window_start", "dq"."dq_measurements"."window_end" AS "window_end", "dq"."dq_measurements"."observed" AS "observed", "dq"."dq_measurements"."expected_min" AS "expected_min", "dq"."dq_measurements"."expected_max" AS "expected_max", "dq"."dq_measurements"."outcome" AS "outcome", "dq"."dq_measurements"."severity" AS "severity", "dq"."dq_measurements"."series" AS "series", "dq"."dq_measurements"."reason" AS "reason", "dq"."dq_measurements"."description" AS "description", (((SUBSTR("dq"."dq_measurements"."rule_text", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "rule_text", "dq"."dq_measurements"."logged_at" AS "logged_at", "dq"."dq_measurements"."owner" AS "owner", "dq"."dq_measurements"."tags" AS "tags", CAST(dense_rank() OVER (PARTITION BY "dq"."dq_measurements"."rule_id" ORDER BY "dq"."dq_measurements"."logged_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_measurements" JOIN (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located" ON "dq"."dq_measurements"."dq_run_id" = "dq_located"."dq_run_id"
WHERE "dq_located"."conn_id" IS NULL AND "dq_located"."schema_name" = 'site' AND "dq_located"."table_name" = 'small') AS "dq_rows"
WHERE "dq_rows"."dq_age" = 1 ORDER BY CASE WHEN ("dq_rows"."outcome" = 'failed') THEN 0 ELSE 1 END, "dq_rows"."rule_id", "dq_rows"."group_value";

LOCKING ROW FOR ACCESS SELECT TOP 201 "dq_rows"."rule_id", "dq_rows"."description", "dq_rows"."rule_text", "dq_rows"."severity", "dq_rows"."outcome", "dq_rows"."group_value", "dq_rows"."reason", "dq_rows"."observed", "dq_rows"."expected_min", "dq_rows"."expected_max", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_rows"."window_start", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "since", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq_rows"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "checked_at", "dq_rows"."owner", "dq_rows"."tags"
FROM (SELECT "dq"."dq_measurements"."dq_run_id" AS "dq_run_id", "dq"."dq_measurements"."schema_name" AS "schema_name", "dq"."dq_measurements"."table_name" AS "table_name", "dq"."dq_measurements"."rule_id" AS "rule_id", "dq"."dq_measurements"."group_value" AS "group_value", "dq"."dq_measurements"."window_start" AS "window_start", "dq"."dq_measurements"."window_end" AS "window_end", "dq"."dq_measurements"."observed" AS "observed", "dq"."dq_measurements"."expected_min" AS "expected_min", "dq"."dq_measurements"."expected_max" AS "expected_max", "dq"."dq_measurements"."outcome" AS "outcome", "dq"."dq_measurements"."severity" AS "severity", "dq"."dq_measurements"."series" AS "series", "dq"."dq_measurements"."reason" AS "reason", "dq"."dq_measurements"."description" AS "description", (((SUBSTR("dq"."dq_measurements"."rule_text", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "rule_text", "dq"."dq_measurements"."logged_at" AS "logged_at", "dq"."dq_measurements"."owner" AS "owner", "dq"."dq_measurements"."tags" AS "tags", CAST(dense_rank() OVER (PARTITION BY "dq"."dq_measurements"."rule_id" ORDER BY "dq"."dq_measurements"."logged_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_measurements" JOIN (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located" ON "dq"."dq_measurements"."dq_run_id" = "dq_located"."dq_run_id"
WHERE "dq_located"."conn_id" IS NULL AND "dq_located"."schema_name" = 'site' AND "dq_located"."table_name" = 'small') AS "dq_rows"
WHERE "dq_rows"."dq_age" > 1 AND "dq_rows"."outcome" = 'failed' ORDER BY "dq_rows"."logged_at" DESC, "dq_rows"."rule_id";

SELECT TOP 800 "dq"."dq_rule_samples"."rule_id", "dq_rows"."rows_failed", "dq"."dq_rule_samples"."sample_value"
FROM "dq"."dq_rule_samples" JOIN (SELECT "dq"."dq_rule_results"."dq_run_id" AS "dq_run_id", "dq"."dq_rule_results"."schema_name" AS "schema_name", "dq"."dq_rule_results"."table_name" AS "table_name", "dq"."dq_rule_results"."rule_id" AS "rule_id", "dq"."dq_rule_results"."column_name" AS "column_name", "dq"."dq_rule_results"."code" AS "code", "dq"."dq_rule_results"."severity" AS "severity", "dq"."dq_rule_results"."description" AS "description", (((SUBSTR("dq"."dq_rule_results"."rule_text", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "rule_text", "dq"."dq_rule_results"."rows_checked" AS "rows_checked", "dq"."dq_rule_results"."rows_passed" AS "rows_passed", "dq"."dq_rule_results"."rows_failed" AS "rows_failed", "dq"."dq_rule_results"."rows_waived" AS "rows_waived", "dq"."dq_rule_results"."logged_at" AS "logged_at", "dq"."dq_rule_results"."owner" AS "owner", "dq"."dq_rule_results"."tags" AS "tags", CAST(dense_rank() OVER (PARTITION BY "dq"."dq_rule_results"."rule_id" ORDER BY "dq"."dq_rule_results"."logged_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_rule_results" JOIN (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located" ON "dq"."dq_rule_results"."dq_run_id" = "dq_located"."dq_run_id"
WHERE "dq_located"."conn_id" IS NULL AND "dq_located"."schema_name" = 'site' AND "dq_located"."table_name" = 'small') AS "dq_rows" ON "dq"."dq_rule_samples"."dq_run_id" = "dq_rows"."dq_run_id" AND "dq"."dq_rule_samples"."rule_id" = "dq_rows"."rule_id"
WHERE "dq_rows"."dq_age" = 1 ORDER BY "dq"."dq_rule_samples"."rule_id", "dq"."dq_rule_samples"."sample_number";

LOCKING ROW FOR ACCESS SELECT TOP 201 TO_CHAR("dq"."dq_errors_site_small"."id") AS "dq_0", "dq"."dq_errors_site_small"."dq_rule_id" AS "dq_1", "dq"."dq_errors_site_small"."dq_column" AS "dq_2", "dq"."dq_errors_site_small"."dq_severity" AS "dq_3", "dq"."dq_errors_site_small"."dq_value" AS "dq_4", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_site_small"."dq_found_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 19) AS "dq_5"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL ORDER BY "dq"."dq_errors_site_small"."dq_found_at" DESC, "dq"."dq_errors_site_small"."id", "dq"."dq_errors_site_small"."dq_rule_id";

LOCKING ROW FOR ACCESS SELECT TOP 201 TO_CHAR("dq"."dq_held_site_small"."id") AS "dq_0", TO_CHAR("dq"."dq_held_site_small"."dq_blocker_id") AS "dq_1", "dq"."dq_held_site_small"."dq_rule_id" AS "dq_2", "dq"."dq_held_site_small"."dq_value" AS "dq_3"
FROM "dq"."dq_held_site_small"
WHERE (1 = 1) ORDER BY "dq"."dq_held_site_small"."id", "dq"."dq_held_site_small"."dq_blocker_id", "dq"."dq_held_site_small"."dq_rule_id";

LOCKING ROW FOR ACCESS SELECT "dq_aged"."dq_run_id", "dq_aged"."schema_name", "dq_aged"."table_name", "dq_aged"."row_filter", "dq_aged"."row_count", "dq_aged"."column_count", "dq_aged"."drift_count", "dq_aged"."day", "dq_aged"."dq_age"
FROM (SELECT "dq"."dq_profiled_tables"."dq_run_id" AS "dq_run_id", "dq"."dq_profiled_tables"."schema_name" AS "schema_name", "dq"."dq_profiled_tables"."table_name" AS "table_name", "dq"."dq_profiled_tables"."row_filter" AS "row_filter", "dq"."dq_profiled_tables"."row_count" AS "row_count", "dq"."dq_profiled_tables"."column_count" AS "column_count", "dq"."dq_profiled_tables"."drift_count" AS "drift_count", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_profiled_tables"."logical_date", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "day", CAST(row_number() OVER (PARTITION BY "dq"."dq_profiled_tables"."schema_name", "dq"."dq_profiled_tables"."table_name" ORDER BY "dq"."dq_profiled_tables"."logical_date" DESC, "dq"."dq_profiled_tables"."logged_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_profiled_tables"
WHERE "dq"."dq_profiled_tables"."dq_run_id" = 'profile') AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 1 ORDER BY "dq_aged"."dq_age" DESC;

SELECT "dq"."dq_profiles"."column_name", "dq"."dq_profiles"."data_type", "dq"."dq_profiles"."null_vals", "dq"."dq_profiles"."distinct_vals", "dq"."dq_profiles"."suggested_type", "dq"."dq_profiles"."summary_of", "dq"."dq_profiles"."is_approximate", "dq"."dq_profiles"."min_val", "dq"."dq_profiles"."first_quartile", "dq"."dq_profiles"."median", "dq"."dq_profiles"."mean_val", "dq"."dq_profiles"."third_quartile", "dq"."dq_profiles"."max_val", "dq"."dq_profiles"."histogram"
FROM "dq"."dq_profiles"
WHERE "dq"."dq_profiles"."dq_run_id" = 'profile' ORDER BY "dq"."dq_profiles"."ordinal_position";

SELECT "dq"."dq_profile_drift"."column_name", "dq"."dq_profile_drift"."kind", "dq"."dq_profile_drift"."previous_val", "dq"."dq_profile_drift"."current_val"
FROM "dq"."dq_profile_drift"
WHERE "dq"."dq_profile_drift"."dq_run_id" = 'profile' ORDER BY "dq"."dq_profile_drift"."column_name", "dq"."dq_profile_drift"."kind";

LOCKING ROW FOR ACCESS SELECT TOP 200 "dq"."dq_cleanings"."dq_run_id", "dq"."dq_cleanings"."schema_name", "dq"."dq_cleanings"."table_name", "dq"."dq_cleanings"."run_mode", "dq"."dq_runs"."outcome", "dq"."dq_runs"."result", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_runs"."started_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "started"
FROM "dq"."dq_cleanings" JOIN "dq"."dq_runs" ON "dq"."dq_cleanings"."dq_run_id" = "dq"."dq_runs"."dq_run_id"
WHERE "dq"."dq_runs"."dq_run_id" = 'clean' ORDER BY "dq"."dq_runs"."started_at" DESC;

SELECT TOP 50 "dq"."dq_cleaning_results"."rule_id", "dq"."dq_cleaning_results"."column_name", "dq"."dq_cleaning_results"."description", "dq"."dq_cleaning_results"."rule_text", "dq"."dq_cleaning_results"."cells_changed"
FROM "dq"."dq_cleaning_results"
WHERE "dq"."dq_cleaning_results"."dq_run_id" = 'clean' ORDER BY "dq"."dq_cleaning_results"."cells_changed" DESC, "dq"."dq_cleaning_results"."rule_id";

SELECT "dq"."dq_cleaning_samples"."row_key", "dq"."dq_cleaning_samples"."column_name", "dq"."dq_cleaning_samples"."old_value", "dq"."dq_cleaning_samples"."new_value", "dq"."dq_cleaning_samples"."rule_ids", "dq"."dq_cleaning_samples"."outcome"
FROM "dq"."dq_cleaning_samples"
WHERE "dq"."dq_cleaning_samples"."dq_run_id" = 'clean' ORDER BY "dq"."dq_cleaning_samples"."column_name", "dq"."dq_cleaning_samples"."row_key";

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'site' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'small' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

SELECT "dq"."dq_checked_table_log"."schema_name", "dq"."dq_checked_table_log"."table_name", "dq"."dq_checked_table_log"."error_table", "dq"."dq_checked_table_log"."held_view", "dq"."dq_checked_table_log"."passed_view", "dq"."dq_checked_table_log"."passed_status", "dq"."dq_checked_table_log"."error_status", "dq"."dq_checked_table_log"."held_status", "dq"."dq_checked_table_log"."name_suffix", "dq"."dq_checked_table_log"."settings", "dq"."dq_checked_table_log"."logged_at"
FROM "dq"."dq_checked_table_log";

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'site' (NOT CASESPECIFIC) AND TableName = 'small' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'site.small';

SELECT "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task", "dq"."dq_task_claim_log"."claim", "dq"."dq_task_claim_log"."logged_at"
FROM "dq"."dq_task_claim_log" JOIN (SELECT "dq"."dq_task_claim_log"."task" AS "task", max("dq"."dq_task_claim_log"."logged_at") AS "dq_last"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'site' AND "dq"."dq_task_claim_log"."table_name" = 'small' GROUP BY "dq"."dq_task_claim_log"."task") AS "dq_tasks" ON "dq"."dq_task_claim_log"."task" = "dq_tasks"."task" AND "dq"."dq_task_claim_log"."logged_at" = "dq_tasks"."dq_last"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'site' AND "dq"."dq_task_claim_log"."table_name" = 'small';

SELECT "dq"."dq_errors_site_small"."dq_rule_id", "dq"."dq_errors_site_small"."dq_task", "dq"."dq_errors_site_small"."dq_definition", CAST(count(*) AS BIGINT) AS "dq_errors"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL AND "dq"."dq_errors_site_small"."dq_task" IN ('quality.check') GROUP BY "dq"."dq_errors_site_small"."dq_rule_id", "dq"."dq_errors_site_small"."dq_task", "dq"."dq_errors_site_small"."dq_definition";

-- autocommit off

UPDATE "dq"."dq_errors_site_small" SET "dq_resolved_at"=TIMESTAMP '2024-01-03 12:00:00', "dq_resolution"='retired', "dq_resolved_by"='ann' WHERE "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL AND "dq"."dq_errors_site_small"."dq_rule_id" = '0' AND "dq"."dq_errors_site_small"."dq_task" = 'quality.check' AND "dq"."dq_errors_site_small"."dq_definition" = '6fc2cbc9c8f03e14';

-- commit

INSERT INTO "dq"."dq_task_claim_log" ("schema_name", "table_name", "task", "claim", "logged_at") VALUES ('site', 'small', 'quality.check', NULL, TIMESTAMP '2024-01-03 12:00:00');

-- rollback

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('prune', 'prune', NULL, NULL, 'quality', 'prune', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

SELECT "dq"."dq_store_objects"."kind", "dq"."dq_store_objects"."object_schema", "dq"."dq_store_objects"."object_name", "dq"."dq_store_objects"."schema_name", "dq"."dq_store_objects"."table_name", "dq"."dq_store_objects"."logged_at"
FROM "dq"."dq_store_objects"
WHERE "dq"."dq_store_objects"."kind" IN ('errors', 'holds', 'held view', 'event log', 'statuses', 'change log', 'undo log');

SELECT DISTINCT "dq"."dq_errors_site_small"."dq_run_id"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL OR "dq"."dq_errors_site_small"."dq_resolution" = 'waived' AND "dq"."dq_errors_site_small"."dq_waiver_ended_at" IS NULL;

LOCKING ROW FOR ACCESS SELECT "dq"."dq_measurement_log"."schema_name", "dq"."dq_measurement_log"."table_name", "dq"."dq_measurement_log"."series", max(coalesce("dq"."dq_measurement_log"."window_start", "dq"."dq_measurement_log"."logged_at")) AS "dq_end"
FROM "dq"."dq_measurement_log"
WHERE "dq"."dq_measurement_log"."series" IS NOT NULL GROUP BY "dq"."dq_measurement_log"."schema_name", "dq"."dq_measurement_log"."table_name", "dq"."dq_measurement_log"."series"
HAVING max("dq"."dq_measurement_log"."logged_at") >= TIMESTAMP '2022-11-29 00:00:00';

CREATE MULTISET TABLE "dq"."dq_work_runs" ("dq_run_id" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_run_id");

CREATE MULTISET TABLE "dq"."dq_work_finders" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_needed" ("dq_run_id" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_run_id");

CREATE MULTISET TABLE "dq"."dq_work_series" ("schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "series" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_start" TIMESTAMP(6)) NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_measured" ("dq_run_id" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_run_id");

CREATE MULTISET TABLE "dq"."dq_work_claims" ("schema_name" CASESPECIFIC, "table_name" CASESPECIFIC, "task" CASESPECIFIC, "logged_at") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("schema_name");

CREATE MULTISET TABLE "dq"."dq_work_tables" ("table_name" CASESPECIFIC, "schema_name" CASESPECIFIC, "logged_at") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("table_name");

CREATE MULTISET TABLE "dq"."dq_work_columns" ("column_name" CASESPECIFIC, "table_name" CASESPECIFIC, "schema_name" CASESPECIFIC, "logged_at") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("column_name");

CREATE MULTISET TABLE "dq"."dq_work_scans" ("scan_id" CASESPECIFIC, "column_name" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("scan_id");

CREATE MULTISET TABLE "dq"."dq_work_failures" ("table_name" CASESPECIFIC, "schema_name" CASESPECIFIC, "plan_id" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("table_name");

CREATE MULTISET TABLE "dq"."dq_work_loads" ("table_name" CASESPECIFIC, "schema_name" CASESPECIFIC, "load_number") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("table_name");

CREATE MULTISET TABLE "dq"."dq_work_counts" ("dq_table" CASESPECIFIC, "dq_rows") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_runs" ("dq_run_id") SELECT DISTINCT "dq"."dq_run_log"."dq_run_id"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."logged_at" >= TIMESTAMP '2024-01-01 00:00:00';

INSERT INTO "dq"."dq_work_needed" ("dq_run_id") SELECT "dq_work_runs"."dq_run_id"
FROM "dq"."dq_work_runs" UNION SELECT "dq_current"."dq_run_id"
FROM (SELECT "dq_ranked"."job" AS "job", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."outcome" AS "outcome", "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq_narrow"."job" AS "job", "dq_narrow"."schema_name" AS "schema_name", "dq_narrow"."table_name" AS "table_name", "dq_narrow"."outcome" AS "outcome", "dq_narrow"."dq_run_id" AS "dq_run_id", "dq_narrow"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq_narrow"."job", "dq_narrow"."schema_name", "dq_narrow"."table_name", "dq_narrow"."outcome" ORDER BY "dq_narrow"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq"."dq_run_log"."job" AS "job", "dq"."dq_run_log"."schema_name" AS "schema_name", "dq"."dq_run_log"."table_name" AS "table_name", "dq"."dq_run_log"."outcome" AS "outcome", "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", "dq"."dq_run_log"."logged_at" AS "logged_at"
FROM "dq"."dq_run_log") AS "dq_narrow") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_current" UNION SELECT "dq_work_finders"."dq_run_id"
FROM "dq"."dq_work_finders" UNION SELECT "dq_current"."dq_run_id"
FROM (SELECT "dq_ranked"."schema_spelling" AS "schema_spelling", "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq_narrow"."schema_spelling" AS "schema_spelling", "dq_narrow"."dq_run_id" AS "dq_run_id", "dq_narrow"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq_narrow"."schema_spelling" ORDER BY "dq_narrow"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq"."dq_catalog_scope_log"."schema_spelling" AS "schema_spelling", "dq"."dq_catalog_scope_log"."dq_run_id" AS "dq_run_id", "dq"."dq_catalog_scope_log"."logged_at" AS "logged_at"
FROM "dq"."dq_catalog_scope_log") AS "dq_narrow") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_current" UNION SELECT "dq_aged"."dq_run_id"
FROM (SELECT "dq"."dq_profiled_table_log"."dq_run_id" AS "dq_run_id", CAST(row_number() OVER (PARTITION BY "dq"."dq_profiled_table_log"."schema_name", "dq"."dq_profiled_table_log"."table_name", "dq"."dq_profiled_table_log"."columns_digest", CASE WHEN ("dq"."dq_profiled_table_log"."row_filter" IS NULL) THEN 1 ELSE 0 END ORDER BY "dq"."dq_profiled_table_log"."logical_date" DESC, "dq"."dq_profiled_table_log"."logged_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_profiled_table_log") AS "dq_aged"
WHERE "dq_aged"."dq_age" = 1;

INSERT INTO "dq"."dq_work_measured" ("dq_run_id") SELECT "dq_work_needed"."dq_run_id"
FROM "dq"."dq_work_needed" UNION SELECT "dq"."dq_measurement_log"."dq_run_id"
FROM "dq"."dq_measurement_log"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_series"
WHERE "dq_work_series"."schema_name" = "dq"."dq_measurement_log"."schema_name" AND "dq_work_series"."table_name" = "dq"."dq_measurement_log"."table_name" AND "dq_work_series"."series" = "dq"."dq_measurement_log"."series" AND coalesce("dq"."dq_measurement_log"."window_start", "dq"."dq_measurement_log"."logged_at") >= "dq_work_series"."dq_start");

INSERT INTO "dq"."dq_work_claims" ("schema_name", "table_name", "task", "logged_at") SELECT "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task", max("dq"."dq_task_claim_log"."logged_at") AS "logged_at"
FROM "dq"."dq_task_claim_log" GROUP BY "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task";

INSERT INTO "dq"."dq_work_tables" ("table_name", "schema_name", "logged_at") SELECT "dq_current"."table_name", "dq_current"."schema_name", "dq_current"."logged_at"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."change_type" AS "change_type", "dq_ranked"."table_type" AS "table_type", "dq_ranked"."row_estimate" AS "row_estimate", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_catalog_table_log"."dq_run_id" AS "dq_run_id", "dq"."dq_catalog_table_log"."schema_name" AS "schema_name", "dq"."dq_catalog_table_log"."table_name" AS "table_name", "dq"."dq_catalog_table_log"."change_type" AS "change_type", "dq"."dq_catalog_table_log"."table_type" AS "table_type", "dq"."dq_catalog_table_log"."row_estimate" AS "row_estimate", "dq"."dq_catalog_table_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_catalog_table_log"."schema_name", "dq"."dq_catalog_table_log"."table_name" ORDER BY "dq"."dq_catalog_table_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_catalog_table_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_current"
WHERE "dq_current"."change_type" <> 'dropped';

INSERT INTO "dq"."dq_work_columns" ("column_name", "table_name", "schema_name", "logged_at") SELECT "dq_current"."column_name", "dq_current"."table_name", "dq_current"."schema_name", "dq_current"."logged_at"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."column_name" AS "column_name", "dq_ranked"."change_type" AS "change_type", "dq_ranked"."ordinal_position" AS "ordinal_position", "dq_ranked"."data_type" AS "data_type", "dq_ranked"."type_kind" AS "type_kind", "dq_ranked"."numeric_scale" AS "numeric_scale", "dq_ranked"."is_nullable" AS "is_nullable", "dq_ranked"."is_padded" AS "is_padded", "dq_ranked"."is_nested" AS "is_nested", "dq_ranked"."previous_type" AS "previous_type", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_catalog_column_log"."dq_run_id" AS "dq_run_id", "dq"."dq_catalog_column_log"."schema_name" AS "schema_name", "dq"."dq_catalog_column_log"."table_name" AS "table_name", "dq"."dq_catalog_column_log"."column_name" AS "column_name", "dq"."dq_catalog_column_log"."change_type" AS "change_type", "dq"."dq_catalog_column_log"."ordinal_position" AS "ordinal_position", "dq"."dq_catalog_column_log"."data_type" AS "data_type", "dq"."dq_catalog_column_log"."type_kind" AS "type_kind", "dq"."dq_catalog_column_log"."numeric_scale" AS "numeric_scale", "dq"."dq_catalog_column_log"."is_nullable" AS "is_nullable", "dq"."dq_catalog_column_log"."is_padded" AS "is_padded", "dq"."dq_catalog_column_log"."is_nested" AS "is_nested", "dq"."dq_catalog_column_log"."previous_type" AS "previous_type", "dq"."dq_catalog_column_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_catalog_column_log"."schema_name", "dq"."dq_catalog_column_log"."table_name", "dq"."dq_catalog_column_log"."column_name" ORDER BY "dq"."dq_catalog_column_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_catalog_column_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_current"
WHERE "dq_current"."change_type" <> 'dropped';

INSERT INTO "dq"."dq_work_scans" ("scan_id", "column_name") SELECT "dq"."dq_date_latest_scans"."scan_id", "dq"."dq_date_latest_scans"."column_name"
FROM "dq"."dq_date_latest_scans";

INSERT INTO "dq"."dq_work_failures" ("table_name", "schema_name", "plan_id") SELECT "dq"."dq_date_failures"."table_name", "dq"."dq_date_failures"."schema_name", "dq"."dq_date_failures"."plan_id"
FROM "dq"."dq_date_failures";

INSERT INTO "dq"."dq_work_loads" ("table_name", "schema_name", "load_number") SELECT "dq"."dq_history_load_log"."table_name", "dq"."dq_history_load_log"."schema_name", max("dq"."dq_history_load_log"."load_number") AS "load_number"
FROM "dq"."dq_history_load_log" GROUP BY "dq"."dq_history_load_log"."table_name", "dq"."dq_history_load_log"."schema_name";

INSERT INTO "dq"."dq_work_counts" ("dq_table", "dq_rows") SELECT ((('dq.dq_run_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_run_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_rule_result_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_rule_result_log"
WHERE "dq"."dq_rule_result_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_rule_result_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_rule_sample_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_rule_sample_log"
WHERE "dq"."dq_rule_sample_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_3"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_rule_sample_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_measurement_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_measurement_log"
WHERE "dq"."dq_measurement_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_4"
FROM "dq"."dq_work_measured"
WHERE "dq_work_measured"."dq_run_id" = "dq"."dq_measurement_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_task_claim_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_5"
FROM "dq"."dq_work_claims"
WHERE "dq_work_claims"."schema_name" = "dq"."dq_task_claim_log"."schema_name" AND "dq_work_claims"."table_name" = "dq"."dq_task_claim_log"."table_name" AND "dq_work_claims"."task" = "dq"."dq_task_claim_log"."task" AND "dq_work_claims"."logged_at" = "dq"."dq_task_claim_log"."logged_at")) UNION ALL SELECT ((('dq.dq_catalog_scope_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_catalog_scope_log"
WHERE "dq"."dq_catalog_scope_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_6"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_catalog_scope_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_catalog_table_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_catalog_table_log"
WHERE "dq"."dq_catalog_table_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_7"
FROM "dq"."dq_work_tables"
WHERE "dq_work_tables"."table_name" = "dq"."dq_catalog_table_log"."table_name" AND "dq_work_tables"."schema_name" = "dq"."dq_catalog_table_log"."schema_name" AND "dq_work_tables"."logged_at" = "dq"."dq_catalog_table_log"."logged_at")) UNION ALL SELECT ((('dq.dq_catalog_column_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_catalog_column_log"
WHERE "dq"."dq_catalog_column_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_8"
FROM "dq"."dq_work_columns"
WHERE "dq_work_columns"."column_name" = "dq"."dq_catalog_column_log"."column_name" AND "dq_work_columns"."table_name" = "dq"."dq_catalog_column_log"."table_name" AND "dq_work_columns"."schema_name" = "dq"."dq_catalog_column_log"."schema_name" AND "dq_work_columns"."logged_at" = "dq"."dq_catalog_column_log"."logged_at")) UNION ALL SELECT ((('dq.dq_date_scan_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_date_scan_log"
WHERE "dq"."dq_date_scan_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_9"
FROM "dq"."dq_work_scans"
WHERE "dq_work_scans"."scan_id" = "dq"."dq_date_scan_log"."scan_id" AND "dq_work_scans"."column_name" = "dq"."dq_date_scan_log"."column_name")) UNION ALL SELECT ((('dq.dq_date_value_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_date_value_log"
WHERE "dq"."dq_date_value_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_10"
FROM "dq"."dq_work_scans"
WHERE "dq_work_scans"."scan_id" = "dq"."dq_date_value_log"."scan_id" AND "dq_work_scans"."column_name" = "dq"."dq_date_value_log"."column_name")) UNION ALL SELECT ((('dq.dq_date_failure_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_date_failure_log"
WHERE "dq"."dq_date_failure_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_11"
FROM "dq"."dq_work_failures"
WHERE "dq_work_failures"."table_name" = "dq"."dq_date_failure_log"."table_name" AND "dq_work_failures"."schema_name" = "dq"."dq_date_failure_log"."schema_name" AND "dq_work_failures"."plan_id" = "dq"."dq_date_failure_log"."plan_id")) UNION ALL SELECT ((('dq.dq_date_plan_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_date_plan_log"
WHERE "dq"."dq_date_plan_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' UNION ALL SELECT ((('dq.dq_date_due_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_date_due_log"
WHERE "dq"."dq_date_due_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' UNION ALL SELECT ((('dq.dq_profiled_table_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_profiled_table_log"
WHERE "dq"."dq_profiled_table_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_12"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profiled_table_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_profile_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_profile_log"
WHERE "dq"."dq_profile_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_13"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profile_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_profile_drift_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_profile_drift_log"
WHERE "dq"."dq_profile_drift_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_14"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profile_drift_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_cleaning_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_cleaning_log"
WHERE "dq"."dq_cleaning_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_15"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_cleaning_result_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_cleaning_result_log"
WHERE "dq"."dq_cleaning_result_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_16"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_result_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_cleaning_sample_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_cleaning_sample_log"
WHERE "dq"."dq_cleaning_sample_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_17"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_sample_log"."dq_run_id")) UNION ALL SELECT ((('dq.dq_history_load_log') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_18"
FROM "dq"."dq_work_loads"
WHERE "dq_work_loads"."table_name" = "dq"."dq_history_load_log"."table_name" AND "dq_work_loads"."schema_name" = "dq"."dq_history_load_log"."schema_name" AND "dq_work_loads"."load_number" = "dq"."dq_history_load_log"."load_number"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_run_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_run_log"."dq_run_id"));

DELETE FROM "dq"."dq_run_log" WHERE "dq"."dq_run_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_run_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_rule_result_log"
WHERE "dq"."dq_rule_result_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_rule_result_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_rule_result_log"
WHERE "dq"."dq_rule_result_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_rule_result_log"."dq_run_id"));

DELETE FROM "dq"."dq_rule_result_log" WHERE "dq"."dq_rule_result_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_rule_result_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_rule_sample_log"
WHERE "dq"."dq_rule_sample_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_rule_sample_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_rule_sample_log"
WHERE "dq"."dq_rule_sample_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_rule_sample_log"."dq_run_id"));

DELETE FROM "dq"."dq_rule_sample_log" WHERE "dq"."dq_rule_sample_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_rule_sample_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_measurement_log"
WHERE "dq"."dq_measurement_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_measured"
WHERE "dq_work_measured"."dq_run_id" = "dq"."dq_measurement_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_measurement_log"
WHERE "dq"."dq_measurement_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_measured"
WHERE "dq_work_measured"."dq_run_id" = "dq"."dq_measurement_log"."dq_run_id"));

DELETE FROM "dq"."dq_measurement_log" WHERE "dq"."dq_measurement_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_measured"
WHERE "dq_work_measured"."dq_run_id" = "dq"."dq_measurement_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_claims"
WHERE "dq_work_claims"."schema_name" = "dq"."dq_task_claim_log"."schema_name" AND "dq_work_claims"."table_name" = "dq"."dq_task_claim_log"."table_name" AND "dq_work_claims"."task" = "dq"."dq_task_claim_log"."task" AND "dq_work_claims"."logged_at" = "dq"."dq_task_claim_log"."logged_at"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_claims"
WHERE "dq_work_claims"."schema_name" = "dq"."dq_task_claim_log"."schema_name" AND "dq_work_claims"."table_name" = "dq"."dq_task_claim_log"."table_name" AND "dq_work_claims"."task" = "dq"."dq_task_claim_log"."task" AND "dq_work_claims"."logged_at" = "dq"."dq_task_claim_log"."logged_at"));

DELETE FROM "dq"."dq_task_claim_log" WHERE "dq"."dq_task_claim_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_claims"
WHERE "dq_work_claims"."schema_name" = "dq"."dq_task_claim_log"."schema_name" AND "dq_work_claims"."table_name" = "dq"."dq_task_claim_log"."table_name" AND "dq_work_claims"."task" = "dq"."dq_task_claim_log"."task" AND "dq_work_claims"."logged_at" = "dq"."dq_task_claim_log"."logged_at"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_catalog_scope_log"
WHERE "dq"."dq_catalog_scope_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_catalog_scope_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_catalog_scope_log"
WHERE "dq"."dq_catalog_scope_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_catalog_scope_log"."dq_run_id"));

DELETE FROM "dq"."dq_catalog_scope_log" WHERE "dq"."dq_catalog_scope_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_catalog_scope_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_catalog_table_log"
WHERE "dq"."dq_catalog_table_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_tables"
WHERE "dq_work_tables"."table_name" = "dq"."dq_catalog_table_log"."table_name" AND "dq_work_tables"."schema_name" = "dq"."dq_catalog_table_log"."schema_name" AND "dq_work_tables"."logged_at" = "dq"."dq_catalog_table_log"."logged_at"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_catalog_table_log"
WHERE "dq"."dq_catalog_table_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_tables"
WHERE "dq_work_tables"."table_name" = "dq"."dq_catalog_table_log"."table_name" AND "dq_work_tables"."schema_name" = "dq"."dq_catalog_table_log"."schema_name" AND "dq_work_tables"."logged_at" = "dq"."dq_catalog_table_log"."logged_at"));

DELETE FROM "dq"."dq_catalog_table_log" WHERE "dq"."dq_catalog_table_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_tables"
WHERE "dq_work_tables"."table_name" = "dq"."dq_catalog_table_log"."table_name" AND "dq_work_tables"."schema_name" = "dq"."dq_catalog_table_log"."schema_name" AND "dq_work_tables"."logged_at" = "dq"."dq_catalog_table_log"."logged_at"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_catalog_column_log"
WHERE "dq"."dq_catalog_column_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_columns"
WHERE "dq_work_columns"."column_name" = "dq"."dq_catalog_column_log"."column_name" AND "dq_work_columns"."table_name" = "dq"."dq_catalog_column_log"."table_name" AND "dq_work_columns"."schema_name" = "dq"."dq_catalog_column_log"."schema_name" AND "dq_work_columns"."logged_at" = "dq"."dq_catalog_column_log"."logged_at"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_catalog_column_log"
WHERE "dq"."dq_catalog_column_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_columns"
WHERE "dq_work_columns"."column_name" = "dq"."dq_catalog_column_log"."column_name" AND "dq_work_columns"."table_name" = "dq"."dq_catalog_column_log"."table_name" AND "dq_work_columns"."schema_name" = "dq"."dq_catalog_column_log"."schema_name" AND "dq_work_columns"."logged_at" = "dq"."dq_catalog_column_log"."logged_at"));

DELETE FROM "dq"."dq_catalog_column_log" WHERE "dq"."dq_catalog_column_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_columns"
WHERE "dq_work_columns"."column_name" = "dq"."dq_catalog_column_log"."column_name" AND "dq_work_columns"."table_name" = "dq"."dq_catalog_column_log"."table_name" AND "dq_work_columns"."schema_name" = "dq"."dq_catalog_column_log"."schema_name" AND "dq_work_columns"."logged_at" = "dq"."dq_catalog_column_log"."logged_at"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_date_scan_log"
WHERE "dq"."dq_date_scan_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_scans"
WHERE "dq_work_scans"."scan_id" = "dq"."dq_date_scan_log"."scan_id" AND "dq_work_scans"."column_name" = "dq"."dq_date_scan_log"."column_name"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_date_scan_log"
WHERE "dq"."dq_date_scan_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_scans"
WHERE "dq_work_scans"."scan_id" = "dq"."dq_date_scan_log"."scan_id" AND "dq_work_scans"."column_name" = "dq"."dq_date_scan_log"."column_name"));

DELETE FROM "dq"."dq_date_scan_log" WHERE "dq"."dq_date_scan_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_scans"
WHERE "dq_work_scans"."scan_id" = "dq"."dq_date_scan_log"."scan_id" AND "dq_work_scans"."column_name" = "dq"."dq_date_scan_log"."column_name"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_date_value_log"
WHERE "dq"."dq_date_value_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_scans"
WHERE "dq_work_scans"."scan_id" = "dq"."dq_date_value_log"."scan_id" AND "dq_work_scans"."column_name" = "dq"."dq_date_value_log"."column_name"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_date_value_log"
WHERE "dq"."dq_date_value_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_scans"
WHERE "dq_work_scans"."scan_id" = "dq"."dq_date_value_log"."scan_id" AND "dq_work_scans"."column_name" = "dq"."dq_date_value_log"."column_name"));

DELETE FROM "dq"."dq_date_value_log" WHERE "dq"."dq_date_value_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_scans"
WHERE "dq_work_scans"."scan_id" = "dq"."dq_date_value_log"."scan_id" AND "dq_work_scans"."column_name" = "dq"."dq_date_value_log"."column_name"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_date_failure_log"
WHERE "dq"."dq_date_failure_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_failures"
WHERE "dq_work_failures"."table_name" = "dq"."dq_date_failure_log"."table_name" AND "dq_work_failures"."schema_name" = "dq"."dq_date_failure_log"."schema_name" AND "dq_work_failures"."plan_id" = "dq"."dq_date_failure_log"."plan_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_date_failure_log"
WHERE "dq"."dq_date_failure_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_failures"
WHERE "dq_work_failures"."table_name" = "dq"."dq_date_failure_log"."table_name" AND "dq_work_failures"."schema_name" = "dq"."dq_date_failure_log"."schema_name" AND "dq_work_failures"."plan_id" = "dq"."dq_date_failure_log"."plan_id"));

DELETE FROM "dq"."dq_date_failure_log" WHERE "dq"."dq_date_failure_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_failures"
WHERE "dq_work_failures"."table_name" = "dq"."dq_date_failure_log"."table_name" AND "dq_work_failures"."schema_name" = "dq"."dq_date_failure_log"."schema_name" AND "dq_work_failures"."plan_id" = "dq"."dq_date_failure_log"."plan_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_date_plan_log"
WHERE "dq"."dq_date_plan_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00';

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_date_plan_log"
WHERE "dq"."dq_date_plan_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00';

DELETE FROM "dq"."dq_date_plan_log" WHERE "dq"."dq_date_plan_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00';

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_date_due_log"
WHERE "dq"."dq_date_due_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00';

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_date_due_log"
WHERE "dq"."dq_date_due_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00';

DELETE FROM "dq"."dq_date_due_log" WHERE "dq"."dq_date_due_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00';

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_profiled_table_log"
WHERE "dq"."dq_profiled_table_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profiled_table_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_profiled_table_log"
WHERE "dq"."dq_profiled_table_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profiled_table_log"."dq_run_id"));

DELETE FROM "dq"."dq_profiled_table_log" WHERE "dq"."dq_profiled_table_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profiled_table_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_profile_log"
WHERE "dq"."dq_profile_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profile_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_profile_log"
WHERE "dq"."dq_profile_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profile_log"."dq_run_id"));

DELETE FROM "dq"."dq_profile_log" WHERE "dq"."dq_profile_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profile_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_profile_drift_log"
WHERE "dq"."dq_profile_drift_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profile_drift_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_profile_drift_log"
WHERE "dq"."dq_profile_drift_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profile_drift_log"."dq_run_id"));

DELETE FROM "dq"."dq_profile_drift_log" WHERE "dq"."dq_profile_drift_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_needed"
WHERE "dq_work_needed"."dq_run_id" = "dq"."dq_profile_drift_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_cleaning_log"
WHERE "dq"."dq_cleaning_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_cleaning_log"
WHERE "dq"."dq_cleaning_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_log"."dq_run_id"));

DELETE FROM "dq"."dq_cleaning_log" WHERE "dq"."dq_cleaning_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_cleaning_result_log"
WHERE "dq"."dq_cleaning_result_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_result_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_cleaning_result_log"
WHERE "dq"."dq_cleaning_result_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_result_log"."dq_run_id"));

DELETE FROM "dq"."dq_cleaning_result_log" WHERE "dq"."dq_cleaning_result_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_result_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_cleaning_sample_log"
WHERE "dq"."dq_cleaning_sample_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_sample_log"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_cleaning_sample_log"
WHERE "dq"."dq_cleaning_sample_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_sample_log"."dq_run_id"));

DELETE FROM "dq"."dq_cleaning_sample_log" WHERE "dq"."dq_cleaning_sample_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_cleaning_sample_log"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_loads"
WHERE "dq_work_loads"."table_name" = "dq"."dq_history_load_log"."table_name" AND "dq_work_loads"."schema_name" = "dq"."dq_history_load_log"."schema_name" AND "dq_work_loads"."load_number" = "dq"."dq_history_load_log"."load_number"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_loads"
WHERE "dq_work_loads"."table_name" = "dq"."dq_history_load_log"."table_name" AND "dq_work_loads"."schema_name" = "dq"."dq_history_load_log"."schema_name" AND "dq_work_loads"."load_number" = "dq"."dq_history_load_log"."load_number"));

DELETE FROM "dq"."dq_history_load_log" WHERE "dq"."dq_history_load_log"."logged_at" < TIMESTAMP '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_loads"
WHERE "dq_work_loads"."table_name" = "dq"."dq_history_load_log"."table_name" AND "dq_work_loads"."schema_name" = "dq"."dq_history_load_log"."schema_name" AND "dq_work_loads"."load_number" = "dq"."dq_history_load_log"."load_number"));

SELECT "dq_work_counts"."dq_table", "dq_work_counts"."dq_rows"
FROM "dq"."dq_work_counts";

-- commit

DROP TABLE "dq"."dq_work_counts";

DROP TABLE "dq"."dq_work_loads";

DROP TABLE "dq"."dq_work_failures";

DROP TABLE "dq"."dq_work_scans";

DROP TABLE "dq"."dq_work_columns";

DROP TABLE "dq"."dq_work_tables";

DROP TABLE "dq"."dq_work_claims";

DROP TABLE "dq"."dq_work_measured";

DROP TABLE "dq"."dq_work_series";

DROP TABLE "dq"."dq_work_needed";

DROP TABLE "dq"."dq_work_finders";

DROP TABLE "dq"."dq_work_runs";

CREATE MULTISET TABLE "dq"."dq_work_counts" ("dq_table" CASESPECIFIC, "dq_rows") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_counts" ("dq_table", "dq_rows") SELECT ((('dq.dq_errors_site_small') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" < TIMESTAMP '2024-01-01 00:00:00' AND "dq"."dq_errors_site_small"."dq_resolution" <> 'waived';

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" < TIMESTAMP '2024-01-01 00:00:00' AND "dq"."dq_errors_site_small"."dq_resolution" <> 'waived';

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" < TIMESTAMP '2024-01-01 00:00:00' AND "dq"."dq_errors_site_small"."dq_resolution" <> 'waived';

DELETE FROM "dq"."dq_errors_site_small" WHERE "dq"."dq_errors_site_small"."dq_resolved_at" < TIMESTAMP '2024-01-01 00:00:00' AND "dq"."dq_errors_site_small"."dq_resolution" <> 'waived';

-- commit

CREATE MULTISET TABLE "dq"."dq_work_counts" ("dq_table" CASESPECIFIC, "dq_rows") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_counts" ("dq_table", "dq_rows") SELECT ((('dq.dq_trail_site_small') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_trail_site_small"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_trail_site_small"."dq_run_id")) AND "dq_event" <> 'reordered';

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_trail_site_small"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_trail_site_small"."dq_run_id")) AND "dq_event" <> 'reordered';

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_trail_site_small"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_trail_site_small"."dq_run_id")) AND "dq_event" <> 'reordered';

DELETE FROM "dq"."dq_trail_site_small" WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_trail_site_small"."dq_run_id")) AND "dq_event" <> 'reordered';

-- commit

CREATE MULTISET TABLE "dq"."dq_work_counts" ("dq_table" CASESPECIFIC, "dq_rows") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_counts" ("dq_table", "dq_rows") SELECT ((('dq.dq_changes_site_small_ae5b6898') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_changes_site_small_ae5b6898"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_changes_site_small_ae5b6898"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_changes_site_small_ae5b6898"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_changes_site_small_ae5b6898"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_changes_site_small_ae5b6898"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_changes_site_small_ae5b6898"."dq_run_id"));

DELETE FROM "dq"."dq_changes_site_small_ae5b6898" WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_changes_site_small_ae5b6898"."dq_run_id"));

-- commit

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('prune', 'prune', NULL, NULL, 'quality', 'prune', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "prune", "rows_removed": 0}', TIMESTAMP '2024-01-03 12:00:00');
