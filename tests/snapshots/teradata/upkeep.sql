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

LOCKING ROW FOR ACCESS SELECT "dq"."dq_run_log"."dq_run_id", "dq"."dq_run_log"."job", "dq"."dq_run_log"."schema_name", "dq"."dq_run_log"."table_name", "dq"."dq_run_log"."dag_id", "dq"."dq_run_log"."task_id", "dq"."dq_run_log"."run_id", "dq"."dq_run_log"."map_index", "dq"."dq_run_log"."try_number", "dq"."dq_run_log"."logical_date", "dq"."dq_run_log"."window_start", "dq"."dq_run_log"."window_end", "dq"."dq_run_log"."started_at", "dq"."dq_run_log"."duration_seconds", "dq"."dq_run_log"."outcome", "dq"."dq_run_log"."message", "dq"."dq_run_log"."result", "dq"."dq_run_log"."logged_at", "dq_ranks"."conn_id"
FROM (SELECT "dq_located"."dq_run_id" AS "dq_run_id", "dq_located"."logged_at" AS "logged_at", "dq_located"."conn_id" AS "conn_id", CAST(row_number() OVER (PARTITION BY "dq_located"."job", "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."map_index", "dq_located"."outcome" ORDER BY "dq_located"."started_at" DESC) AS BIGINT) AS "dq_by_start", CAST(row_number() OVER (PARTITION BY "dq_located"."job", "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."map_index", CASE WHEN (SUBSTR("dq_located"."run_id", 1, 11) = 'scheduled__' OR SUBSTR("dq_located"."run_id", 1, 10) = 'backfill__' OR SUBSTR("dq_located"."run_id", 1, 17) = 'asset_triggered__') THEN 1 ELSE 0 END ORDER BY coalesce("dq_located"."logical_date", "dq_located"."window_start", "dq_located"."started_at") DESC, "dq_located"."started_at" DESC) AS BIGINT) AS "dq_by_date"
FROM (SELECT "dq_last"."dq_run_id" AS "dq_run_id", "dq_last"."job" AS "job", "dq_last"."schema_name" AS "schema_name", "dq_last"."table_name" AS "table_name", "dq_last"."dag_id" AS "dag_id", "dq_last"."task_id" AS "task_id", "dq_last"."run_id" AS "run_id", "dq_last"."map_index" AS "map_index", "dq_last"."try_number" AS "try_number", "dq_last"."logical_date" AS "logical_date", "dq_last"."window_start" AS "window_start", "dq_last"."window_end" AS "window_end", "dq_last"."started_at" AS "started_at", "dq_last"."outcome" AS "outcome", "dq_last"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."job" AS "job", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."dag_id" AS "dag_id", "dq_ranked"."task_id" AS "task_id", "dq_ranked"."run_id" AS "run_id", "dq_ranked"."map_index" AS "map_index", "dq_ranked"."try_number" AS "try_number", "dq_ranked"."logical_date" AS "logical_date", "dq_ranked"."window_start" AS "window_start", "dq_ranked"."window_end" AS "window_end", "dq_ranked"."started_at" AS "started_at", "dq_ranked"."outcome" AS "outcome", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq_entries"."dq_run_id" AS "dq_run_id", "dq_entries"."job" AS "job", "dq_entries"."schema_name" AS "schema_name", "dq_entries"."table_name" AS "table_name", "dq_entries"."dag_id" AS "dag_id", "dq_entries"."task_id" AS "task_id", "dq_entries"."run_id" AS "run_id", "dq_entries"."map_index" AS "map_index", "dq_entries"."try_number" AS "try_number", "dq_entries"."logical_date" AS "logical_date", "dq_entries"."window_start" AS "window_start", "dq_entries"."window_end" AS "window_end", "dq_entries"."started_at" AS "started_at", "dq_entries"."outcome" AS "outcome", "dq_entries"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq_entries"."dq_run_id" ORDER BY "dq_entries"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", "dq"."dq_run_log"."job" AS "job", "dq"."dq_run_log"."schema_name" AS "schema_name", "dq"."dq_run_log"."table_name" AS "table_name", "dq"."dq_run_log"."dag_id" AS "dag_id", "dq"."dq_run_log"."task_id" AS "task_id", "dq"."dq_run_log"."run_id" AS "run_id", "dq"."dq_run_log"."map_index" AS "map_index", "dq"."dq_run_log"."try_number" AS "try_number", "dq"."dq_run_log"."logical_date" AS "logical_date", "dq"."dq_run_log"."window_start" AS "window_start", "dq"."dq_run_log"."window_end" AS "window_end", "dq"."dq_run_log"."started_at" AS "started_at", "dq"."dq_run_log"."outcome" AS "outcome", "dq"."dq_run_log"."logged_at" AS "logged_at"
FROM "dq"."dq_run_log") AS "dq_entries") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_last") AS "dq_located") AS "dq_ranks" JOIN "dq"."dq_run_log" ON "dq"."dq_run_log"."dq_run_id" = "dq_ranks"."dq_run_id" AND "dq"."dq_run_log"."logged_at" = "dq_ranks"."logged_at"
WHERE "dq_ranks"."dq_by_start" <= 1 OR "dq_ranks"."dq_by_date" <= 2;

LOCKING ROW FOR ACCESS SELECT "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task", max("dq"."dq_task_claim_log"."logged_at") AS "at"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."claim" IS NULL GROUP BY "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task";

SELECT "dq"."dq_checked_tables"."schema_name", "dq"."dq_checked_tables"."table_name", "dq"."dq_checked_tables"."name_suffix", "dq"."dq_checked_tables"."error_table", "dq"."dq_checked_tables"."settings"
FROM "dq"."dq_checked_tables" ORDER BY "dq"."dq_checked_tables"."schema_name", "dq"."dq_checked_tables"."table_name";

LOCKING ROW FOR ACCESS SELECT "dq_rows"."dq_table", CAST(coalesce(sum(CAST(CASE WHEN ("dq_rows"."dq_resolved_at" IS NULL AND "dq_rows"."dq_severity" = 'error') THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_1", CAST(coalesce(sum(CAST(CASE WHEN ("dq_rows"."dq_resolved_at" IS NULL AND "dq_rows"."dq_severity" = 'warn') THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_2", CAST(coalesce(sum(CAST(CASE WHEN ("dq_rows"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_3", CAST(coalesce(sum(CAST(CASE WHEN ("dq_rows"."dq_expiry" <= TIMESTAMP '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_4", max("dq_rows"."dq_resolved_at") AS "max_1"
FROM (SELECT "dq_each"."dq_severity", "dq_each"."dq_resolved_at", "dq_each"."dq_waiver_expires_at" AS "dq_expiry", CAST(0 AS BIGINT) AS "dq_table"
FROM "dq"."dq_errors_site_small" AS "dq_each"
WHERE "dq_each"."dq_resolved_at" IS NULL OR "dq_each"."dq_resolution" = 'waived' AND "dq_each"."dq_waiver_ended_at" IS NULL) AS "dq_rows" GROUP BY "dq_rows"."dq_table";

SELECT DISTINCT "dq"."dq_measurement_log"."dq_run_id"
FROM "dq"."dq_measurement_log"
WHERE "dq"."dq_measurement_log"."outcome" = 'learning';

LOCKING ROW FOR ACCESS SELECT TableName, TableKind FROM DBC.TablesVX
WHERE DatabaseName = 'site' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O', 'V');

LOCKING ROW FOR ACCESS SELECT TableName, MAX(RowCount) FROM DBC.TableStatsV
WHERE DatabaseName = 'site' (NOT CASESPECIFIC) AND RowCount IS NOT NULL GROUP BY TableName;

SELECT DISTINCT "dq"."dq_rule_result_log"."dq_run_id", "dq"."dq_rule_result_log"."owner", "dq"."dq_rule_result_log"."tags"
FROM "dq"."dq_rule_result_log"
WHERE ("dq"."dq_rule_result_log"."owner" IS NOT NULL OR "dq"."dq_rule_result_log"."tags" IS NOT NULL) AND "dq"."dq_rule_result_log"."dq_run_id" IN ('check');

SELECT DISTINCT "dq"."dq_measurement_log"."dq_run_id", "dq"."dq_measurement_log"."owner", "dq"."dq_measurement_log"."tags"
FROM "dq"."dq_measurement_log"
WHERE ("dq"."dq_measurement_log"."owner" IS NOT NULL OR "dq"."dq_measurement_log"."tags" IS NOT NULL) AND "dq"."dq_measurement_log"."dq_run_id" IN ('check');

LOCKING ROW FOR ACCESS SELECT "dq_aged"."dq_run_id", "dq_aged"."schema_name", "dq_aged"."table_name", "dq_aged"."logical_date", "dq_aged"."row_filter", "dq_aged"."sample_percent", "dq_aged"."row_count", "dq_aged"."column_count", "dq_aged"."drift_count", "dq_aged"."previous_run_id", "dq_aged"."rows_digest", "dq_aged"."columns_digest", "dq_aged"."logged_at", "dq_aged"."read_at", "dq_aged"."dq_age"
FROM (SELECT "dq"."dq_profiled_tables"."dq_run_id" AS "dq_run_id", "dq"."dq_profiled_tables"."schema_name" AS "schema_name", "dq"."dq_profiled_tables"."table_name" AS "table_name", "dq"."dq_profiled_tables"."logical_date" AS "logical_date", "dq"."dq_profiled_tables"."row_filter" AS "row_filter", "dq"."dq_profiled_tables"."sample_percent" AS "sample_percent", "dq"."dq_profiled_tables"."row_count" AS "row_count", "dq"."dq_profiled_tables"."column_count" AS "column_count", "dq"."dq_profiled_tables"."drift_count" AS "drift_count", "dq"."dq_profiled_tables"."previous_run_id" AS "previous_run_id", "dq"."dq_profiled_tables"."rows_digest" AS "rows_digest", "dq"."dq_profiled_tables"."columns_digest" AS "columns_digest", "dq"."dq_profiled_tables"."logged_at" AS "logged_at", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_profiled_tables"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "read_at", CAST(row_number() OVER (PARTITION BY "dq"."dq_profiled_tables"."schema_name", "dq"."dq_profiled_tables"."table_name", "dq"."dq_profiled_tables"."rows_digest", "dq"."dq_profiled_tables"."columns_digest" ORDER BY "dq"."dq_profiled_tables"."logged_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_profiled_tables") AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 1 AND "dq_aged"."drift_count" > 0 ORDER BY "dq_aged"."dq_age" DESC;

LOCKING ROW FOR ACCESS SELECT "dq"."dq_catalog"."schema_name", CAST(count(*) AS BIGINT) AS "columns", CAST(coalesce(sum(CAST(CASE WHEN ("dq"."dq_date_latest_scans"."column_name" IS NOT NULL AND "dq"."dq_date_failures"."table_name" IS NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "scanned", CAST(coalesce(sum(CAST(CASE WHEN ("dq"."dq_date_failures"."table_name" IS NOT NULL OR "dq"."dq_catalog"."data_type" IS NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "unread", CAST(count(DISTINCT CASE WHEN ("dq"."dq_date_failures"."table_name" IS NOT NULL OR "dq"."dq_catalog"."data_type" IS NULL) THEN "dq"."dq_catalog"."table_name" END) AS BIGINT) AS "unread_tables", CAST(coalesce(sum(CAST(CASE WHEN ("dq"."dq_date_latest_scans"."extreme_rows" > 0) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "affected", CAST(coalesce(sum(CAST("dq"."dq_date_latest_scans"."extreme_values" AS BIGINT)), 0) AS BIGINT) AS "extreme_values", CAST(coalesce(sum(CAST("dq"."dq_date_latest_scans"."unlisted_values" AS BIGINT)), 0) AS BIGINT) AS "unlisted_values", CAST(coalesce(sum(CAST("dq"."dq_date_latest_scans"."unlisted_rows" AS BIGINT)), 0) AS BIGINT) AS "unlisted_rows", min("dq"."dq_date_latest_scans"."last_checked_at") AS "oldest_scan"
FROM "dq"."dq_catalog" LEFT OUTER JOIN "dq"."dq_date_latest_scans" ON "dq"."dq_catalog"."schema_name" = "dq"."dq_date_latest_scans"."schema_name" AND "dq"."dq_catalog"."table_name" = "dq"."dq_date_latest_scans"."table_name" AND "dq"."dq_catalog"."column_name" = "dq"."dq_date_latest_scans"."column_name" LEFT OUTER JOIN "dq"."dq_date_failures" ON "dq"."dq_catalog"."schema_name" = "dq"."dq_date_failures"."schema_name" AND "dq"."dq_catalog"."table_name" = "dq"."dq_date_failures"."table_name" LEFT OUTER JOIN (SELECT DISTINCT "dq"."dq_date_failures"."schema_name" AS "schema_name", "dq"."dq_date_failures"."table_name" AS "table_name", "dq"."dq_date_due_log"."column_name" AS "column_name"
FROM "dq"."dq_date_failures" JOIN "dq"."dq_date_due_log" ON "dq"."dq_date_failures"."plan_id" = "dq"."dq_date_due_log"."plan_id" AND "dq"."dq_date_failures"."table_name" = "dq"."dq_date_due_log"."table_name") AS "dq_missed" ON "dq"."dq_catalog"."schema_name" = "dq_missed"."schema_name" AND "dq"."dq_catalog"."table_name" = "dq_missed"."table_name" AND "dq"."dq_catalog"."column_name" = "dq_missed"."column_name"
WHERE "dq"."dq_catalog"."type_kind" IN ('date', 'timestamp', 'timestamptz') OR "dq"."dq_date_latest_scans"."column_name" IS NOT NULL OR "dq_missed"."column_name" IS NOT NULL OR "dq"."dq_catalog"."data_type" IS NULL GROUP BY "dq"."dq_catalog"."schema_name";

LOCKING ROW FOR ACCESS SELECT "dq"."dq_run_log"."dq_run_id", "dq"."dq_run_log"."job", "dq"."dq_run_log"."schema_name", "dq"."dq_run_log"."table_name", "dq"."dq_run_log"."dag_id", "dq"."dq_run_log"."task_id", "dq"."dq_run_log"."run_id", "dq"."dq_run_log"."map_index", "dq"."dq_run_log"."try_number", "dq"."dq_run_log"."logical_date", "dq"."dq_run_log"."window_start", "dq"."dq_run_log"."window_end", "dq"."dq_run_log"."started_at", "dq"."dq_run_log"."duration_seconds", "dq"."dq_run_log"."outcome", "dq"."dq_run_log"."message", "dq"."dq_run_log"."result", "dq"."dq_run_log"."logged_at", "dq_ranks"."conn_id"
FROM (SELECT "dq_located"."dq_run_id" AS "dq_run_id", "dq_located"."logged_at" AS "logged_at", "dq_located"."conn_id" AS "conn_id", CAST(dense_rank() OVER (PARTITION BY "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."map_index", CASE WHEN ("dq_located"."window_start" IS NOT NULL AND "dq_located"."window_end" IS NOT NULL) THEN 1 ELSE 0 END ORDER BY CASE WHEN ("dq_located"."window_start" IS NOT NULL AND "dq_located"."window_end" IS NOT NULL) THEN "dq_located"."window_start" ELSE CAST(CAST("dq_located"."started_at" AS DATE) AS TIMESTAMP(6)) END DESC) AS BIGINT) AS "dq_window", CAST(row_number() OVER (PARTITION BY "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."map_index", CASE WHEN ("dq_located"."window_start" IS NOT NULL AND "dq_located"."window_end" IS NOT NULL) THEN 1 ELSE 0 END, CASE WHEN ("dq_located"."window_start" IS NOT NULL AND "dq_located"."window_end" IS NOT NULL) THEN "dq_located"."window_start" ELSE CAST(CAST("dq_located"."started_at" AS DATE) AS TIMESTAMP(6)) END, "dq_located"."window_end" ORDER BY "dq_located"."started_at" DESC) AS BIGINT) AS "dq_age"
FROM (SELECT "dq_last"."dq_run_id" AS "dq_run_id", "dq_last"."job" AS "job", "dq_last"."schema_name" AS "schema_name", "dq_last"."table_name" AS "table_name", "dq_last"."dag_id" AS "dag_id", "dq_last"."task_id" AS "task_id", "dq_last"."run_id" AS "run_id", "dq_last"."map_index" AS "map_index", "dq_last"."try_number" AS "try_number", "dq_last"."logical_date" AS "logical_date", "dq_last"."window_start" AS "window_start", "dq_last"."window_end" AS "window_end", "dq_last"."started_at" AS "started_at", "dq_last"."outcome" AS "outcome", "dq_last"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."job" AS "job", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."dag_id" AS "dag_id", "dq_ranked"."task_id" AS "task_id", "dq_ranked"."run_id" AS "run_id", "dq_ranked"."map_index" AS "map_index", "dq_ranked"."try_number" AS "try_number", "dq_ranked"."logical_date" AS "logical_date", "dq_ranked"."window_start" AS "window_start", "dq_ranked"."window_end" AS "window_end", "dq_ranked"."started_at" AS "started_at", "dq_ranked"."outcome" AS "outcome", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq_entries"."dq_run_id" AS "dq_run_id", "dq_entries"."job" AS "job", "dq_entries"."schema_name" AS "schema_name", "dq_entries"."table_name" AS "table_name", "dq_entries"."dag_id" AS "dag_id", "dq_entries"."task_id" AS "task_id", "dq_entries"."run_id" AS "run_id", "dq_entries"."map_index" AS "map_index", "dq_entries"."try_number" AS "try_number", "dq_entries"."logical_date" AS "logical_date", "dq_entries"."window_start" AS "window_start", "dq_entries"."window_end" AS "window_end", "dq_entries"."started_at" AS "started_at", "dq_entries"."outcome" AS "outcome", "dq_entries"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq_entries"."dq_run_id" ORDER BY "dq_entries"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", "dq"."dq_run_log"."job" AS "job", "dq"."dq_run_log"."schema_name" AS "schema_name", "dq"."dq_run_log"."table_name" AS "table_name", "dq"."dq_run_log"."dag_id" AS "dag_id", "dq"."dq_run_log"."task_id" AS "task_id", "dq"."dq_run_log"."run_id" AS "run_id", "dq"."dq_run_log"."map_index" AS "map_index", "dq"."dq_run_log"."try_number" AS "try_number", "dq"."dq_run_log"."logical_date" AS "logical_date", "dq"."dq_run_log"."window_start" AS "window_start", "dq"."dq_run_log"."window_end" AS "window_end", "dq"."dq_run_log"."started_at" AS "started_at", "dq"."dq_run_log"."outcome" AS "outcome", "dq"."dq_run_log"."logged_at" AS "logged_at"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."dq_run_id" IN (SELECT "dq"."dq_run_log"."dq_run_id"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."job" = 'rules' AND "dq"."dq_run_log"."table_name" IN ('small'))) AS "dq_entries") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_last") AS "dq_located") AS "dq_ranks" JOIN "dq"."dq_run_log" ON "dq"."dq_run_log"."dq_run_id" = "dq_ranks"."dq_run_id" AND "dq"."dq_run_log"."logged_at" = "dq_ranks"."logged_at"
WHERE "dq_ranks"."dq_window" <= 30 AND "dq_ranks"."dq_age" <= 3;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_rules' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

SELECT "dq"."dq_rules"."id" AS "id", "dq"."dq_rules"."table" AS "table", "dq"."dq_rules"."column" AS "column", "dq"."dq_rules"."description" AS "description", "dq"."dq_rules"."code" AS "code", "dq"."dq_rules"."severity" AS "severity", "dq"."dq_rules"."active" AS "active", "dq"."dq_rules"."where" AS "where", "dq"."dq_rules"."violated_when" AS "violated_when", "dq"."dq_rules"."check" AS "check", "dq"."dq_rules"."negate" AS "negate", "dq"."dq_rules"."op" AS "op", "dq"."dq_rules"."value" AS "value", "dq"."dq_rules"."other_column" AS "other_column", "dq"."dq_rules"."query" AS "query", "dq"."dq_rules"."min" AS "min", "dq"."dq_rules"."max" AS "max", "dq"."dq_rules"."pattern" AS "pattern", "dq"."dq_rules"."ignore_case" AS "ignore_case", "dq"."dq_rules"."values" AS "values", "dq"."dq_rules"."format" AS "format", "dq"."dq_rules"."library" AS "library", "dq"."dq_rules"."columns" AS "columns", "dq"."dq_rules"."sql" AS "sql", "dq"."dq_rules"."max_age" AS "max_age", "dq"."dq_rules"."group_by" AS "group_by", "dq"."dq_rules"."equals_query" AS "equals_query", "dq"."dq_rules"."equals_conn_id" AS "equals_conn_id", "dq"."dq_rules"."tolerance" AS "tolerance", "dq"."dq_rules"."anomaly" AS "anomaly", "dq"."dq_rules"."sensitivity" AS "sensitivity", "dq"."dq_rules"."ref_table" AS "ref_table", "dq"."dq_rules"."ref_columns" AS "ref_columns", "dq"."dq_rules"."max_failed_rate" AS "max_failed_rate", "dq"."dq_rules"."max_failed_rows" AS "max_failed_rows", "dq"."dq_rules"."owner" AS "owner", "dq"."dq_rules"."tags" AS "tags"
FROM "dq"."dq_rules"
WHERE (1 = 1);

LOCKING ROW FOR ACCESS SELECT TOP 1 "dq"."dq_date_latest_scans"."dq_run_id", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_date_latest_scans"."last_checked_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "checked"
FROM "dq"."dq_date_latest_scans" ORDER BY "dq"."dq_date_latest_scans"."last_checked_at" DESC;

LOCKING ROW FOR ACCESS SELECT "dq_aged"."dq_run_id", "dq_aged"."schema_name", "dq_aged"."table_name", "dq_aged"."logical_date", "dq_aged"."row_filter", "dq_aged"."sample_percent", "dq_aged"."row_count", "dq_aged"."column_count", "dq_aged"."drift_count", "dq_aged"."previous_run_id", "dq_aged"."rows_digest", "dq_aged"."columns_digest", "dq_aged"."logged_at", "dq_aged"."read_at", "dq_aged"."dq_age"
FROM (SELECT "dq"."dq_profiled_tables"."dq_run_id" AS "dq_run_id", "dq"."dq_profiled_tables"."schema_name" AS "schema_name", "dq"."dq_profiled_tables"."table_name" AS "table_name", "dq"."dq_profiled_tables"."logical_date" AS "logical_date", "dq"."dq_profiled_tables"."row_filter" AS "row_filter", "dq"."dq_profiled_tables"."sample_percent" AS "sample_percent", "dq"."dq_profiled_tables"."row_count" AS "row_count", "dq"."dq_profiled_tables"."column_count" AS "column_count", "dq"."dq_profiled_tables"."drift_count" AS "drift_count", "dq"."dq_profiled_tables"."previous_run_id" AS "previous_run_id", "dq"."dq_profiled_tables"."rows_digest" AS "rows_digest", "dq"."dq_profiled_tables"."columns_digest" AS "columns_digest", "dq"."dq_profiled_tables"."logged_at" AS "logged_at", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_profiled_tables"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "read_at", CAST(row_number() OVER (PARTITION BY "dq"."dq_profiled_tables"."schema_name", "dq"."dq_profiled_tables"."table_name", "dq"."dq_profiled_tables"."rows_digest", "dq"."dq_profiled_tables"."columns_digest" ORDER BY "dq"."dq_profiled_tables"."logged_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_profiled_tables") AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 1 ORDER BY "dq_aged"."dq_age" DESC;

SELECT DISTINCT "dq"."dq_run_log"."dq_run_id", "dq"."dq_run_log"."dag_id", "dq"."dq_run_log"."run_id"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."dq_run_id" IN ('profile');

SELECT TOP 201 "dq"."dq_runs"."dq_run_id", "dq"."dq_runs"."job", "dq"."dq_runs"."schema_name", "dq"."dq_runs"."table_name", "dq"."dq_runs"."dag_id", "dq"."dq_runs"."task_id", "dq"."dq_runs"."run_id", "dq"."dq_runs"."map_index", "dq"."dq_runs"."try_number", "dq"."dq_runs"."logical_date", "dq"."dq_runs"."window_start", "dq"."dq_runs"."window_end", "dq"."dq_runs"."started_at", "dq"."dq_runs"."duration_seconds", "dq"."dq_runs"."outcome", "dq"."dq_runs"."message", "dq"."dq_runs"."result", "dq"."dq_runs"."logged_at", "dq"."dq_cleanings"."run_mode", "dq"."dq_cleanings"."undo_run_id", "dq"."dq_cleanings"."preview_run_id" AS "preview_run_id"
FROM "dq"."dq_runs" LEFT OUTER JOIN "dq"."dq_cleanings" ON "dq"."dq_runs"."dq_run_id" = "dq"."dq_cleanings"."dq_run_id"
WHERE "dq"."dq_runs"."job" = 'scrub' AND "dq"."dq_runs"."table_name" IS NOT NULL ORDER BY "dq"."dq_runs"."started_at" DESC;

SELECT "dq"."dq_runs"."dq_run_id", "dq"."dq_runs"."job", "dq"."dq_runs"."schema_name", "dq"."dq_runs"."table_name", "dq"."dq_runs"."dag_id", "dq"."dq_runs"."task_id", "dq"."dq_runs"."run_id", "dq"."dq_runs"."map_index", "dq"."dq_runs"."try_number", "dq"."dq_runs"."logical_date", "dq"."dq_runs"."window_start", "dq"."dq_runs"."window_end", "dq"."dq_runs"."started_at", "dq"."dq_runs"."duration_seconds", "dq"."dq_runs"."outcome", "dq"."dq_runs"."message", "dq"."dq_runs"."result", "dq"."dq_runs"."logged_at", "dq"."dq_cleanings"."run_mode", "dq"."dq_cleanings"."undo_run_id", "dq"."dq_cleanings"."preview_run_id" AS "preview_run_id"
FROM "dq"."dq_runs" LEFT OUTER JOIN "dq"."dq_cleanings" ON "dq"."dq_runs"."dq_run_id" = "dq"."dq_cleanings"."dq_run_id"
WHERE "dq"."dq_runs"."job" = 'scrub' AND "dq"."dq_cleanings"."undo_run_id" IN ('clean') AND "dq"."dq_cleanings"."run_mode" = 'undo' AND "dq"."dq_runs"."outcome" = 'success';

LOCKING ROW FOR ACCESS SELECT "dq_aged"."dq_run_id", "dq_aged"."schema_name", "dq_aged"."table_name", "dq_aged"."load_number", "dq_aged"."load_mode", "dq_aged"."target_form", "dq_aged"."as_of", "dq_aged"."restated_from", "dq_aged"."undo_table", "dq_aged"."rows_written", "dq_aged"."earlier_differences", "dq_aged"."target_rows", "dq_aged"."logged_at", "dq_aged"."by_hand", "dq_aged"."task", "dq_aged"."sources_digest", "dq_aged"."moment", "dq_aged"."restated", "dq_aged"."loaded", "dq_aged"."dq_age"
FROM (SELECT "dq"."dq_history_loads"."dq_run_id" AS "dq_run_id", "dq"."dq_history_loads"."schema_name" AS "schema_name", "dq"."dq_history_loads"."table_name" AS "table_name", "dq"."dq_history_loads"."load_number" AS "load_number", "dq"."dq_history_loads"."load_mode" AS "load_mode", "dq"."dq_history_loads"."target_form" AS "target_form", "dq"."dq_history_loads"."as_of" AS "as_of", "dq"."dq_history_loads"."restated_from" AS "restated_from", "dq"."dq_history_loads"."undo_table" AS "undo_table", "dq"."dq_history_loads"."rows_written" AS "rows_written", "dq"."dq_history_loads"."earlier_differences" AS "earlier_differences", "dq"."dq_history_loads"."target_rows" AS "target_rows", "dq"."dq_history_loads"."logged_at" AS "logged_at", "dq"."dq_history_loads"."by_hand" AS "by_hand", "dq"."dq_history_loads"."task" AS "task", "dq"."dq_history_loads"."sources_digest" AS "sources_digest", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."as_of", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "moment", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."restated_from", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "restated", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "loaded", CAST(row_number() OVER (PARTITION BY "dq"."dq_history_loads"."schema_name", "dq"."dq_history_loads"."table_name" ORDER BY "dq"."dq_history_loads"."load_number" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_history_loads") AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 1 ORDER BY "dq_aged"."dq_age" DESC;

LOCKING ROW FOR ACCESS SELECT "dq_aged"."dq_run_id", "dq_aged"."schema_name", "dq_aged"."table_name", "dq_aged"."dag_id", "dq_aged"."task_id", "dq_aged"."run_id", "dq_aged"."map_index", "dq_aged"."started_at", "dq_aged"."outcome", "dq_aged"."message", "dq_aged"."started", "dq_aged"."dq_age"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_runs"."started_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "started", CAST(row_number() OVER (PARTITION BY "dq"."dq_runs"."schema_name", "dq"."dq_runs"."table_name" ORDER BY "dq"."dq_runs"."started_at" DESC) AS BIGINT) AS "dq_age"
FROM "dq"."dq_runs"
WHERE "dq"."dq_runs"."job" = 'history' AND "dq"."dq_runs"."table_name" IS NOT NULL) AS "dq_aged"
WHERE "dq_aged"."dq_age" <= 1 AND "dq_aged"."outcome" <> 'success' ORDER BY "dq_aged"."dq_age" DESC;

SELECT DISTINCT "dq"."dq_run_log"."dq_run_id", "dq"."dq_run_log"."dag_id", "dq"."dq_run_log"."run_id"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."dq_run_id" IN ('run-1');

SELECT DISTINCT "dq"."dq_run_log"."task_id"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."table_name" = 'small' AND "dq"."dq_run_log"."task_id" IS NOT NULL;

LOCKING ROW FOR ACCESS SELECT "dq"."dq_run_log"."dq_run_id", "dq"."dq_run_log"."job", "dq"."dq_run_log"."schema_name", "dq"."dq_run_log"."table_name", "dq"."dq_run_log"."dag_id", "dq"."dq_run_log"."task_id", "dq"."dq_run_log"."run_id", "dq"."dq_run_log"."map_index", "dq"."dq_run_log"."try_number", "dq"."dq_run_log"."logical_date", "dq"."dq_run_log"."window_start", "dq"."dq_run_log"."window_end", "dq"."dq_run_log"."started_at", "dq"."dq_run_log"."duration_seconds", "dq"."dq_run_log"."outcome", "dq"."dq_run_log"."message", "dq"."dq_run_log"."result", "dq"."dq_run_log"."logged_at", "dq_ranks"."conn_id"
FROM (SELECT "dq_located"."dq_run_id" AS "dq_run_id", "dq_located"."logged_at" AS "logged_at", "dq_located"."conn_id" AS "conn_id", CAST(row_number() OVER (PARTITION BY "dq_located"."job", "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."map_index", "dq_located"."outcome" ORDER BY "dq_located"."started_at" DESC) AS BIGINT) AS "dq_by_start", CAST(row_number() OVER (PARTITION BY "dq_located"."job", "dq_located"."conn_id", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."map_index", CASE WHEN (SUBSTR("dq_located"."run_id", 1, 11) = 'scheduled__' OR SUBSTR("dq_located"."run_id", 1, 10) = 'backfill__' OR SUBSTR("dq_located"."run_id", 1, 17) = 'asset_triggered__') THEN 1 ELSE 0 END ORDER BY coalesce("dq_located"."logical_date", "dq_located"."window_start", "dq_located"."started_at") DESC, "dq_located"."started_at" DESC) AS BIGINT) AS "dq_by_date"
FROM (SELECT "dq_last"."dq_run_id" AS "dq_run_id", "dq_last"."job" AS "job", "dq_last"."schema_name" AS "schema_name", "dq_last"."table_name" AS "table_name", "dq_last"."dag_id" AS "dag_id", "dq_last"."task_id" AS "task_id", "dq_last"."run_id" AS "run_id", "dq_last"."map_index" AS "map_index", "dq_last"."try_number" AS "try_number", "dq_last"."logical_date" AS "logical_date", "dq_last"."window_start" AS "window_start", "dq_last"."window_end" AS "window_end", "dq_last"."started_at" AS "started_at", "dq_last"."outcome" AS "outcome", "dq_last"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."job" AS "job", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."dag_id" AS "dag_id", "dq_ranked"."task_id" AS "task_id", "dq_ranked"."run_id" AS "run_id", "dq_ranked"."map_index" AS "map_index", "dq_ranked"."try_number" AS "try_number", "dq_ranked"."logical_date" AS "logical_date", "dq_ranked"."window_start" AS "window_start", "dq_ranked"."window_end" AS "window_end", "dq_ranked"."started_at" AS "started_at", "dq_ranked"."outcome" AS "outcome", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq_entries"."dq_run_id" AS "dq_run_id", "dq_entries"."job" AS "job", "dq_entries"."schema_name" AS "schema_name", "dq_entries"."table_name" AS "table_name", "dq_entries"."dag_id" AS "dag_id", "dq_entries"."task_id" AS "task_id", "dq_entries"."run_id" AS "run_id", "dq_entries"."map_index" AS "map_index", "dq_entries"."try_number" AS "try_number", "dq_entries"."logical_date" AS "logical_date", "dq_entries"."window_start" AS "window_start", "dq_entries"."window_end" AS "window_end", "dq_entries"."started_at" AS "started_at", "dq_entries"."outcome" AS "outcome", "dq_entries"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq_entries"."dq_run_id" ORDER BY "dq_entries"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", "dq"."dq_run_log"."job" AS "job", "dq"."dq_run_log"."schema_name" AS "schema_name", "dq"."dq_run_log"."table_name" AS "table_name", "dq"."dq_run_log"."dag_id" AS "dag_id", "dq"."dq_run_log"."task_id" AS "task_id", "dq"."dq_run_log"."run_id" AS "run_id", "dq"."dq_run_log"."map_index" AS "map_index", "dq"."dq_run_log"."try_number" AS "try_number", "dq"."dq_run_log"."logical_date" AS "logical_date", "dq"."dq_run_log"."window_start" AS "window_start", "dq"."dq_run_log"."window_end" AS "window_end", "dq"."dq_run_log"."started_at" AS "started_at", "dq"."dq_run_log"."outcome" AS "outcome", "dq"."dq_run_log"."logged_at" AS "logged_at"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."dq_run_id" IN (SELECT "dq"."dq_run_log"."dq_run_id"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."table_name" = 'small' OR "dq"."dq_run_log"."task_id" IN ('check', 'clean', 'profile'))) AS "dq_entries") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_last") AS "dq_located") AS "dq_ranks" JOIN "dq"."dq_run_log" ON "dq"."dq_run_log"."dq_run_id" = "dq_ranks"."dq_run_id" AND "dq"."dq_run_log"."logged_at" = "dq_ranks"."logged_at"
WHERE "dq_ranks"."dq_by_start" <= 1 OR "dq_ranks"."dq_by_date" <= 2;

LOCKING ROW FOR ACCESS SELECT max("dq"."dq_run_log"."logged_at") AS "max_1"
FROM "dq"."dq_run_log"
WHERE "dq"."dq_run_log"."schema_name" = 'site' AND "dq"."dq_run_log"."table_name" = 'small';

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_errors_site_small' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT DISTINCT "dq"."dq_errors_site_small"."id" AS "id"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_severity" = 'error' AND "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL) AS "dq_keys";

LOCKING ROW FOR ACCESS SELECT "dq"."dq_errors_site_small"."dq_rule_id", CAST(count(*) AS BIGINT) AS "dq_1"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL GROUP BY "dq"."dq_errors_site_small"."dq_rule_id";

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1", CAST(coalesce(sum(CAST(CASE WHEN ("dq"."dq_errors_site_small"."dq_rule_id" <> 'dq_key' AND ("dq"."dq_errors_site_small"."dq_waiver_expires_at" IS NULL OR "dq"."dq_errors_site_small"."dq_waiver_expires_at" > TIMESTAMP '2024-01-03 12:00:00')) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_2"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_severity" = 'error' AND "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_holds_site_small' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_errors_site_small"
WHERE "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL AND "dq"."dq_errors_site_small"."id" IS NULL;

LOCKING ROW FOR ACCESS SELECT TOP 201 TO_CHAR("dq"."dq_errors_site_small"."id") AS "dq_k0_text", "dq"."dq_errors_site_small"."dq_rule_id" AS "rule_id", "dq"."dq_errors_site_small"."dq_column" AS "column", "dq"."dq_errors_site_small"."dq_code" AS "code", "dq"."dq_errors_site_small"."dq_severity" AS "severity", "dq"."dq_errors_site_small"."dq_value" AS "value", "dq"."dq_errors_site_small"."dq_run_id" AS "run_id", "dq"."dq_errors_site_small"."dq_found_at" AS "found_at", "dq"."dq_errors_site_small"."dq_resolved_at" AS "resolved_at", "dq"."dq_errors_site_small"."dq_resolution" AS "resolution", "dq"."dq_errors_site_small"."dq_resolved_by" AS "resolved_by", "dq"."dq_errors_site_small"."dq_waiver_reason" AS "waiver_reason", "dq"."dq_errors_site_small"."dq_waiver_ended_at" AS "waiver_ended_at", "dq"."dq_errors_site_small"."dq_fingerprint" AS "fingerprint", "dq"."dq_errors_site_small"."dq_task" AS "task", "dq"."dq_errors_site_small"."dq_definition" AS "definition", "dq"."dq_errors_site_small"."dq_waiver_expires_at" AS "waiver_expires_at", "dq"."dq_errors_site_small"."dq_waiver_revoked_by" AS "waiver_revoked_by", CASE WHEN ("dq"."dq_errors_site_small"."dq_rule_id" <> 'dq_key' AND ("dq"."dq_errors_site_small"."dq_waiver_expires_at" IS NULL OR "dq"."dq_errors_site_small"."dq_waiver_expires_at" > TIMESTAMP '2024-01-03 12:00:00')) THEN 1 ELSE 0 END AS "is_changeable", coalesce("dq_sizes"."dq_held", 0) AS "rows_held"
FROM "dq"."dq_errors_site_small" LEFT OUTER JOIN (SELECT "dq"."dq_holds_site_small"."dq_b0" AS "dq_b0", CAST(count(*) AS BIGINT) AS "dq_held"
FROM "dq"."dq_holds_site_small" GROUP BY "dq"."dq_holds_site_small"."dq_b0") AS "dq_sizes" ON "dq_sizes"."dq_b0" = "dq"."dq_errors_site_small"."id" AND "dq"."dq_errors_site_small"."dq_severity" = 'error'
WHERE "dq"."dq_errors_site_small"."dq_severity" = 'error' AND "dq"."dq_errors_site_small"."dq_resolved_at" IS NULL ORDER BY coalesce("dq_sizes"."dq_held", 0) DESC, coalesce("dq"."dq_errors_site_small"."dq_resolved_at", "dq"."dq_errors_site_small"."dq_found_at") DESC, "dq"."dq_errors_site_small"."id", "dq"."dq_errors_site_small"."dq_rule_id";

SELECT DISTINCT "dq"."dq_measurements"."dq_run_id", "dq"."dq_measurements"."rule_id"
FROM "dq"."dq_measurements"
WHERE "dq"."dq_measurements"."dq_run_id" IN ('check');

SELECT "dq"."dq_measurements"."dq_run_id", "dq"."dq_measurements"."schema_name", "dq"."dq_measurements"."table_name", "dq"."dq_measurements"."rule_id", "dq"."dq_measurements"."group_value", "dq"."dq_measurements"."window_start", "dq"."dq_measurements"."window_end", "dq"."dq_measurements"."observed", "dq"."dq_measurements"."expected_min", "dq"."dq_measurements"."expected_max", "dq"."dq_measurements"."outcome", "dq"."dq_measurements"."severity", "dq"."dq_measurements"."series", "dq"."dq_measurements"."reason", "dq"."dq_measurements"."description", "dq"."dq_measurements"."rule_text", "dq"."dq_measurements"."logged_at", "dq"."dq_measurements"."owner", "dq"."dq_measurements"."tags", "dq"."dq_measurements"."rule_source"
FROM "dq"."dq_measurements"
WHERE "dq"."dq_measurements"."dq_run_id" IN ('check');

SELECT DISTINCT "dq"."dq_measurements"."dq_run_id", "dq"."dq_measurements"."rule_id", "dq"."dq_measurements"."group_value", "dq"."dq_measurements"."observed", "dq"."dq_measurements"."expected_min", "dq"."dq_measurements"."expected_max", "dq"."dq_measurements"."outcome"
FROM "dq"."dq_measurements"
WHERE "dq"."dq_measurements"."dq_run_id" IN ('check') AND "dq"."dq_measurements"."rule_id" IN ('1');

SELECT "dq"."dq_measurements"."dq_run_id", "dq"."dq_measurements"."schema_name", "dq"."dq_measurements"."table_name", "dq"."dq_measurements"."rule_id", "dq"."dq_measurements"."group_value", "dq"."dq_measurements"."window_start", "dq"."dq_measurements"."window_end", "dq"."dq_measurements"."observed", "dq"."dq_measurements"."expected_min", "dq"."dq_measurements"."expected_max", "dq"."dq_measurements"."outcome", "dq"."dq_measurements"."severity", "dq"."dq_measurements"."series", "dq"."dq_measurements"."reason", "dq"."dq_measurements"."description", "dq"."dq_measurements"."rule_text", "dq"."dq_measurements"."logged_at", "dq"."dq_measurements"."owner", "dq"."dq_measurements"."tags", "dq"."dq_measurements"."rule_source"
FROM "dq"."dq_measurements"
WHERE "dq"."dq_measurements"."dq_run_id" IN ('check') AND "dq"."dq_measurements"."outcome" IN ('failed');

SELECT DISTINCT "dq"."dq_rule_results"."dq_run_id", "dq"."dq_rule_results"."rule_id", "dq"."dq_rule_results"."rows_checked", "dq"."dq_rule_results"."rows_failed", "dq"."dq_rule_results"."rows_late_failed"
FROM "dq"."dq_rule_results"
WHERE "dq"."dq_rule_results"."dq_run_id" IN ('check');

SELECT "dq"."dq_rule_results"."dq_run_id", "dq"."dq_rule_results"."schema_name", "dq"."dq_rule_results"."table_name", "dq"."dq_rule_results"."rule_id", "dq"."dq_rule_results"."column_name", "dq"."dq_rule_results"."code", "dq"."dq_rule_results"."severity", "dq"."dq_rule_results"."description", "dq"."dq_rule_results"."rule_text", "dq"."dq_rule_results"."rows_checked", "dq"."dq_rule_results"."rows_passed", "dq"."dq_rule_results"."rows_failed", "dq"."dq_rule_results"."rows_waived", "dq"."dq_rule_results"."logged_at", "dq"."dq_rule_results"."owner", "dq"."dq_rule_results"."tags", "dq"."dq_rule_results"."rule_source", "dq"."dq_rule_results"."rows_late_failed"
FROM "dq"."dq_rule_results"
WHERE "dq"."dq_rule_results"."dq_run_id" IN ('check') AND "dq"."dq_rule_results"."rule_id" IN ('0');

SELECT "dq"."dq_rule_samples"."dq_run_id", "dq"."dq_rule_samples"."schema_name", "dq"."dq_rule_samples"."table_name", "dq"."dq_rule_samples"."rule_id", "dq"."dq_rule_samples"."sample_number", "dq"."dq_rule_samples"."sample_value", "dq"."dq_rule_samples"."logged_at"
FROM "dq"."dq_rule_samples"
WHERE "dq"."dq_rule_samples"."dq_run_id" IN ('check');

LOCKING ROW FOR ACCESS SELECT TOP 1 "dq"."dq_profiled_tables"."dq_run_id", "dq"."dq_profiled_tables"."schema_name", "dq"."dq_profiled_tables"."table_name", "dq"."dq_profiled_tables"."logical_date", "dq"."dq_profiled_tables"."row_filter", "dq"."dq_profiled_tables"."sample_percent", "dq"."dq_profiled_tables"."row_count", "dq"."dq_profiled_tables"."column_count", "dq"."dq_profiled_tables"."drift_count", "dq"."dq_profiled_tables"."previous_run_id", "dq"."dq_profiled_tables"."rows_digest", "dq"."dq_profiled_tables"."columns_digest", "dq"."dq_profiled_tables"."logged_at", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_profiled_tables"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "read_at"
FROM "dq"."dq_profiled_tables"
WHERE "dq"."dq_profiled_tables"."dq_run_id" = 'profile' ORDER BY "dq"."dq_profiled_tables"."logged_at" DESC;

LOCKING ROW FOR ACCESS SELECT TOP 30 "dq"."dq_profiled_tables"."dq_run_id", "dq"."dq_profiled_tables"."schema_name", "dq"."dq_profiled_tables"."table_name", "dq"."dq_profiled_tables"."logical_date", "dq"."dq_profiled_tables"."row_filter", "dq"."dq_profiled_tables"."sample_percent", "dq"."dq_profiled_tables"."row_count", "dq"."dq_profiled_tables"."column_count", "dq"."dq_profiled_tables"."drift_count", "dq"."dq_profiled_tables"."previous_run_id", "dq"."dq_profiled_tables"."rows_digest", "dq"."dq_profiled_tables"."columns_digest", "dq"."dq_profiled_tables"."logged_at", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_profiled_tables"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "read_at"
FROM "dq"."dq_profiled_tables"
WHERE "dq"."dq_profiled_tables"."schema_name" = 'site' AND "dq"."dq_profiled_tables"."table_name" = 'small' AND "dq"."dq_profiled_tables"."rows_digest" = '00000000000000000000000000000000' AND "dq"."dq_profiled_tables"."columns_digest" IS NULL ORDER BY "dq"."dq_profiled_tables"."logged_at" DESC;

LOCKING ROW FOR ACCESS SELECT TOP 1 "dq_located"."dq_run_id", "dq_located"."job", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."run_id", "dq_located"."map_index", "dq_located"."try_number", "dq_located"."logical_date", "dq_located"."window_start", "dq_located"."window_end", "dq_located"."started_at", "dq_located"."duration_seconds", "dq_located"."outcome", "dq_located"."message", "dq_located"."result", "dq_located"."logged_at", "dq_located"."conn_id"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."dq_run_id" = 'profile' ORDER BY CASE WHEN ("dq_located"."outcome" = 'success') THEN 1 ELSE 0 END, "dq_located"."started_at", "dq_located"."dq_run_id";

SELECT TOP 201 "dq"."dq_profiles"."column_name", "dq"."dq_profiles"."data_type", "dq"."dq_profiles"."null_vals", "dq"."dq_profiles"."distinct_vals", "dq"."dq_profiles"."nan_vals", "dq"."dq_profiles"."infinite_vals", "dq"."dq_profiles"."empty_vals", "dq"."dq_profiles"."is_approximate", "dq"."dq_profiles"."problem", "dq"."dq_profiles"."suggested_type", "dq"."dq_profiles"."summary_of", "dq"."dq_profiles"."min_val", "dq"."dq_profiles"."first_quartile", "dq"."dq_profiles"."median", "dq"."dq_profiles"."mean_val", "dq"."dq_profiles"."third_quartile", "dq"."dq_profiles"."max_val", "dq"."dq_profiles"."histogram"
FROM "dq"."dq_profiles"
WHERE "dq"."dq_profiles"."dq_run_id" = 'profile' ORDER BY "dq"."dq_profiles"."ordinal_position";

LOCKING ROW FOR ACCESS SELECT TOP 201 "dq"."dq_profiled_tables"."dq_run_id", "dq"."dq_profiled_tables"."schema_name", "dq"."dq_profiled_tables"."table_name", "dq"."dq_profiled_tables"."logical_date", "dq"."dq_profiled_tables"."row_filter", "dq"."dq_profiled_tables"."sample_percent", "dq"."dq_profiled_tables"."row_count", "dq"."dq_profiled_tables"."column_count", "dq"."dq_profiled_tables"."drift_count", "dq"."dq_profiled_tables"."previous_run_id", "dq"."dq_profiled_tables"."rows_digest", "dq"."dq_profiled_tables"."columns_digest", "dq"."dq_profiled_tables"."logged_at", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_profiled_tables"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "read_at"
FROM "dq"."dq_profiled_tables"
WHERE "dq"."dq_profiled_tables"."schema_name" = 'site' AND "dq"."dq_profiled_tables"."table_name" = 'small' ORDER BY "dq"."dq_profiled_tables"."logged_at" DESC;

SELECT "dq"."dq_runs"."dq_run_id", "dq"."dq_runs"."job", "dq"."dq_runs"."schema_name", "dq"."dq_runs"."table_name", "dq"."dq_runs"."dag_id", "dq"."dq_runs"."task_id", "dq"."dq_runs"."run_id", "dq"."dq_runs"."map_index", "dq"."dq_runs"."try_number", "dq"."dq_runs"."logical_date", "dq"."dq_runs"."window_start", "dq"."dq_runs"."window_end", "dq"."dq_runs"."started_at", "dq"."dq_runs"."duration_seconds", "dq"."dq_runs"."outcome", "dq"."dq_runs"."message", "dq"."dq_runs"."result", "dq"."dq_runs"."logged_at", "dq"."dq_cleanings"."run_mode", "dq"."dq_cleanings"."undo_run_id", "dq"."dq_cleanings"."preview_run_id" AS "preview_run_id"
FROM "dq"."dq_runs" LEFT OUTER JOIN "dq"."dq_cleanings" ON "dq"."dq_runs"."dq_run_id" = "dq"."dq_cleanings"."dq_run_id"
WHERE "dq"."dq_runs"."job" = 'scrub' AND "dq"."dq_runs"."dq_run_id" = 'clean';

SELECT "dq"."dq_cleaning_log"."schema_name", "dq"."dq_cleaning_log"."table_name", "dq"."dq_cleaning_log"."run_mode", "dq"."dq_cleaning_log"."change_table", "dq"."dq_cleaning_log"."key_columns"
FROM "dq"."dq_cleaning_log"
WHERE "dq"."dq_cleaning_log"."dq_run_id" = 'clean' ORDER BY "dq"."dq_cleaning_log"."logged_at" DESC;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_changes_site_small_ae5b6898' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_changes_site_small_ae5b6898"
WHERE "dq"."dq_changes_site_small_ae5b6898"."dq_run_id" = 'clean' AND "dq"."dq_changes_site_small_ae5b6898"."dq_undone_by" IS NULL;

SELECT TOP 201 "dq"."dq_runs"."dq_run_id", "dq"."dq_runs"."job", "dq"."dq_runs"."schema_name", "dq"."dq_runs"."table_name", "dq"."dq_runs"."dag_id", "dq"."dq_runs"."task_id", "dq"."dq_runs"."run_id", "dq"."dq_runs"."map_index", "dq"."dq_runs"."try_number", "dq"."dq_runs"."logical_date", "dq"."dq_runs"."window_start", "dq"."dq_runs"."window_end", "dq"."dq_runs"."started_at", "dq"."dq_runs"."duration_seconds", "dq"."dq_runs"."outcome", "dq"."dq_runs"."message", "dq"."dq_runs"."result", "dq"."dq_runs"."logged_at", "dq"."dq_cleanings"."run_mode", "dq"."dq_cleanings"."undo_run_id", "dq"."dq_cleanings"."preview_run_id" AS "preview_run_id"
FROM "dq"."dq_runs" LEFT OUTER JOIN "dq"."dq_cleanings" ON "dq"."dq_runs"."dq_run_id" = "dq"."dq_cleanings"."dq_run_id"
WHERE "dq"."dq_runs"."job" = 'scrub' AND ("dq"."dq_cleanings"."undo_run_id" = 'clean' OR "dq"."dq_cleanings"."preview_run_id" = 'clean') AND "dq"."dq_runs"."dq_run_id" <> 'clean' ORDER BY "dq"."dq_runs"."started_at";

SELECT "dq"."dq_cleaning_results"."rule_id", "dq"."dq_cleaning_results"."column_name", "dq"."dq_cleaning_results"."description", "dq"."dq_cleaning_results"."rule_text", "dq"."dq_cleaning_results"."cells_changed"
FROM "dq"."dq_cleaning_results"
WHERE "dq"."dq_cleaning_results"."dq_run_id" = 'clean' ORDER BY "dq"."dq_cleaning_results"."cells_changed" DESC, "dq"."dq_cleaning_results"."rule_id";

SELECT "dq"."dq_cleaning_samples"."dq_run_id", "dq"."dq_cleaning_samples"."schema_name", "dq"."dq_cleaning_samples"."table_name", "dq"."dq_cleaning_samples"."row_key", "dq"."dq_cleaning_samples"."column_name", "dq"."dq_cleaning_samples"."old_value", "dq"."dq_cleaning_samples"."new_value", "dq"."dq_cleaning_samples"."rule_ids", "dq"."dq_cleaning_samples"."outcome", "dq"."dq_cleaning_samples"."logged_at", "dq"."dq_cleaning_samples"."present_value", "dq"."dq_cleaning_samples"."skip_reason"
FROM "dq"."dq_cleaning_samples"
WHERE "dq"."dq_cleaning_samples"."dq_run_id" = 'clean' ORDER BY "dq"."dq_cleaning_samples"."column_name", "dq"."dq_cleaning_samples"."row_key";

LOCKING ROW FOR ACCESS SELECT TOP 1 "dq_located"."dq_run_id", "dq_located"."job", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."run_id", "dq_located"."map_index", "dq_located"."try_number", "dq_located"."logical_date", "dq_located"."window_start", "dq_located"."window_end", "dq_located"."started_at", "dq_located"."duration_seconds", "dq_located"."outcome", "dq_located"."message", "dq_located"."result", "dq_located"."logged_at", "dq_located"."conn_id"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."dq_run_id" = 'clean' ORDER BY CASE WHEN ("dq_located"."outcome" = 'success') THEN 1 ELSE 0 END, "dq_located"."started_at", "dq_located"."dq_run_id";

LOCKING ROW FOR ACCESS SELECT TOP 30 "dq"."dq_history_loads"."dq_run_id", "dq"."dq_history_loads"."schema_name", "dq"."dq_history_loads"."table_name", "dq"."dq_history_loads"."load_number", "dq"."dq_history_loads"."load_mode", "dq"."dq_history_loads"."target_form", "dq"."dq_history_loads"."as_of", "dq"."dq_history_loads"."restated_from", "dq"."dq_history_loads"."undo_table", "dq"."dq_history_loads"."rows_written", "dq"."dq_history_loads"."earlier_differences", "dq"."dq_history_loads"."target_rows", "dq"."dq_history_loads"."logged_at", "dq"."dq_history_loads"."by_hand", "dq"."dq_history_loads"."task", "dq"."dq_history_loads"."sources_digest", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."as_of", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "moment", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."restated_from", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "restated", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "loaded"
FROM "dq"."dq_history_loads"
WHERE "dq"."dq_history_loads"."schema_name" = 'site' AND "dq"."dq_history_loads"."table_name" = 't' ORDER BY "dq"."dq_history_loads"."load_number" DESC;

LOCKING ROW FOR ACCESS SELECT TOP 1 "dq"."dq_runs"."dq_run_id", "dq"."dq_runs"."schema_name", "dq"."dq_runs"."table_name", "dq"."dq_runs"."dag_id", "dq"."dq_runs"."task_id", "dq"."dq_runs"."run_id", "dq"."dq_runs"."map_index", "dq"."dq_runs"."started_at", "dq"."dq_runs"."outcome", "dq"."dq_runs"."message", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_runs"."started_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "started"
FROM "dq"."dq_runs"
WHERE "dq"."dq_runs"."job" = 'history' AND "dq"."dq_runs"."table_name" IS NOT NULL AND "dq"."dq_runs"."schema_name" = 'site' AND "dq"."dq_runs"."table_name" = 't' ORDER BY "dq"."dq_runs"."started_at" DESC;

LOCKING ROW FOR ACCESS SELECT TOP 201 "dq"."dq_history_loads"."dq_run_id", "dq"."dq_history_loads"."schema_name", "dq"."dq_history_loads"."table_name", "dq"."dq_history_loads"."load_number", "dq"."dq_history_loads"."load_mode", "dq"."dq_history_loads"."target_form", "dq"."dq_history_loads"."as_of", "dq"."dq_history_loads"."restated_from", "dq"."dq_history_loads"."undo_table", "dq"."dq_history_loads"."rows_written", "dq"."dq_history_loads"."earlier_differences", "dq"."dq_history_loads"."target_rows", "dq"."dq_history_loads"."logged_at", "dq"."dq_history_loads"."by_hand", "dq"."dq_history_loads"."task", "dq"."dq_history_loads"."sources_digest", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."as_of", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "moment", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."restated_from", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "restated", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_history_loads"."logged_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "loaded"
FROM "dq"."dq_history_loads"
WHERE "dq"."dq_history_loads"."schema_name" = 'site' AND "dq"."dq_history_loads"."table_name" = 't' ORDER BY "dq"."dq_history_loads"."load_number" DESC;

LOCKING ROW FOR ACCESS SELECT "dq"."dq_runs"."dq_run_id", "dq"."dq_runs"."schema_name", "dq"."dq_runs"."table_name", "dq"."dq_runs"."dag_id", "dq"."dq_runs"."task_id", "dq"."dq_runs"."run_id", "dq"."dq_runs"."map_index", "dq"."dq_runs"."started_at", "dq"."dq_runs"."outcome", "dq"."dq_runs"."message", SUBSTR(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_runs"."started_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))), 1, 16) AS "started"
FROM "dq"."dq_runs"
WHERE "dq"."dq_runs"."job" = 'history' AND "dq"."dq_runs"."table_name" IS NOT NULL AND "dq"."dq_runs"."schema_name" = 'site' AND "dq"."dq_runs"."table_name" = 't' AND "dq"."dq_runs"."outcome" <> 'success' ORDER BY "dq"."dq_runs"."started_at" DESC;

LOCKING ROW FOR ACCESS SELECT TOP 1 "dq_located"."dq_run_id", "dq_located"."job", "dq_located"."schema_name", "dq_located"."table_name", "dq_located"."dag_id", "dq_located"."task_id", "dq_located"."run_id", "dq_located"."map_index", "dq_located"."try_number", "dq_located"."logical_date", "dq_located"."window_start", "dq_located"."window_end", "dq_located"."started_at", "dq_located"."duration_seconds", "dq_located"."outcome", "dq_located"."message", "dq_located"."result", "dq_located"."logged_at", "dq_located"."conn_id"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."dq_run_id" = 'run-1' ORDER BY CASE WHEN ("dq_located"."outcome" = 'success') THEN 1 ELSE 0 END, "dq_located"."started_at", "dq_located"."dq_run_id";

CREATE MULTISET TABLE "dq"."dq_rule_changes" ("rule_table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "change_type" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "changed_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "old_rule" CLOB CHARACTER SET UNICODE, "new_rule" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("rule_id");

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dq.dq_rules';

SELECT "dq"."dq_rules"."table", "dq"."dq_rules"."id"
FROM "dq"."dq_rules";

-- autocommit off

INSERT INTO "dq"."dq_rules" ("id", "table", "column", "description", "code", "severity", "active", "where", "violated_when", "check", "negate", "op", "value", "other_column", "query", "min", "max", "pattern", "ignore_case", "values", "format", "library", "columns", "sql", "max_age", "group_by", "equals_query", "equals_conn_id", "tolerance", "anomaly", "sensitivity", "ref_table", "ref_columns", "max_failed_rate", "max_failed_rows", "owner", "tags") VALUES ('new', 'site.small', NULL, NULL, NULL, 'error', 1, NULL, 'id < 0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO "dq"."dq_rule_changes" ("rule_table", "rule_id", "change_type", "changed_by", "old_rule", "new_rule", "logged_at") VALUES ('site.small', 'new', 'added', 'ann', NULL, '{"id": "new", "table": "site.small", "violated_when": "id < 0"}', TIMESTAMP '2024-01-03 12:00:00');

-- commit

-- rollback

-- autocommit off

SELECT "dq"."dq_rules"."id" AS "id", "dq"."dq_rules"."table" AS "table", "dq"."dq_rules"."column" AS "column", "dq"."dq_rules"."description" AS "description", "dq"."dq_rules"."code" AS "code", "dq"."dq_rules"."severity" AS "severity", "dq"."dq_rules"."active" AS "active", "dq"."dq_rules"."where" AS "where", "dq"."dq_rules"."violated_when" AS "violated_when", "dq"."dq_rules"."check" AS "check", "dq"."dq_rules"."negate" AS "negate", "dq"."dq_rules"."op" AS "op", "dq"."dq_rules"."value" AS "value", "dq"."dq_rules"."other_column" AS "other_column", "dq"."dq_rules"."query" AS "query", "dq"."dq_rules"."min" AS "min", "dq"."dq_rules"."max" AS "max", "dq"."dq_rules"."pattern" AS "pattern", "dq"."dq_rules"."ignore_case" AS "ignore_case", "dq"."dq_rules"."values" AS "values", "dq"."dq_rules"."format" AS "format", "dq"."dq_rules"."library" AS "library", "dq"."dq_rules"."columns" AS "columns", "dq"."dq_rules"."sql" AS "sql", "dq"."dq_rules"."max_age" AS "max_age", "dq"."dq_rules"."group_by" AS "group_by", "dq"."dq_rules"."equals_query" AS "equals_query", "dq"."dq_rules"."equals_conn_id" AS "equals_conn_id", "dq"."dq_rules"."tolerance" AS "tolerance", "dq"."dq_rules"."anomaly" AS "anomaly", "dq"."dq_rules"."sensitivity" AS "sensitivity", "dq"."dq_rules"."ref_table" AS "ref_table", "dq"."dq_rules"."ref_columns" AS "ref_columns", "dq"."dq_rules"."max_failed_rate" AS "max_failed_rate", "dq"."dq_rules"."max_failed_rows" AS "max_failed_rows", "dq"."dq_rules"."owner" AS "owner", "dq"."dq_rules"."tags" AS "tags"
FROM "dq"."dq_rules"
WHERE "dq"."dq_rules"."id" = 'new';

-- autocommit off

UPDATE "dq"."dq_rules" SET "active"=0 WHERE "dq"."dq_rules"."table" = 'site.small' AND "dq"."dq_rules"."id" = 'new';

INSERT INTO "dq"."dq_rule_changes" ("rule_table", "rule_id", "change_type", "changed_by", "old_rule", "new_rule", "logged_at") VALUES ('site.small', 'new', 'deactivated', 'ann', '{"id": "new", "table": "site.small", "violated_when": "id < 0"}', '{"id": "new", "table": "site.small", "active": "false", "violated_when": "id < 0"}', TIMESTAMP '2024-01-03 12:00:00');

-- commit

-- rollback

SELECT "dq"."dq_checked_table_log"."schema_name", "dq"."dq_checked_table_log"."table_name", "dq"."dq_checked_table_log"."error_table", "dq"."dq_checked_table_log"."held_view", "dq"."dq_checked_table_log"."passed_view", "dq"."dq_checked_table_log"."passed_status", "dq"."dq_checked_table_log"."error_status", "dq"."dq_checked_table_log"."held_status", "dq"."dq_checked_table_log"."name_suffix", "dq"."dq_checked_table_log"."settings", "dq"."dq_checked_table_log"."logged_at"
FROM "dq"."dq_checked_table_log";

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'site' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'small' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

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
WHERE "dq"."dq_store_objects"."kind" IN ('errors', 'holds', 'held view', 'event log', 'statuses', 'change log', 'preview log', 'row digests', 'undo log');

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
FROM (SELECT "dq_ranked"."conn_id" AS "conn_id", "dq_ranked"."job" AS "job", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."dag_id" AS "dag_id", "dq_ranked"."task_id" AS "task_id", "dq_ranked"."map_index" AS "map_index", "dq_ranked"."outcome" AS "outcome", "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq_narrow"."conn_id" AS "conn_id", "dq_narrow"."job" AS "job", "dq_narrow"."schema_name" AS "schema_name", "dq_narrow"."table_name" AS "table_name", "dq_narrow"."dag_id" AS "dag_id", "dq_narrow"."task_id" AS "task_id", "dq_narrow"."map_index" AS "map_index", "dq_narrow"."outcome" AS "outcome", "dq_narrow"."dq_run_id" AS "dq_run_id", "dq_narrow"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq_narrow"."conn_id", "dq_narrow"."job", "dq_narrow"."schema_name", "dq_narrow"."table_name", "dq_narrow"."dag_id", "dq_narrow"."task_id", "dq_narrow"."map_index", "dq_narrow"."outcome" ORDER BY "dq_narrow"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq_checks"."conn_id" AS "conn_id", "dq_checks"."job" AS "job", "dq_checks"."schema_name" AS "schema_name", "dq_checks"."table_name" AS "table_name", "dq_checks"."dag_id" AS "dag_id", "dq_checks"."task_id" AS "task_id", "dq_checks"."map_index" AS "map_index", "dq_checks"."outcome" AS "outcome", "dq_checks"."dq_run_id" AS "dq_run_id", "dq_checks"."logged_at" AS "logged_at"
FROM (SELECT "dq_located"."dq_run_id" AS "dq_run_id", "dq_located"."conn_id" AS "conn_id", "dq_located"."job" AS "job", "dq_located"."schema_name" AS "schema_name", "dq_located"."table_name" AS "table_name", "dq_located"."dag_id" AS "dag_id", "dq_located"."task_id" AS "task_id", "dq_located"."map_index" AS "map_index", "dq_located"."outcome" AS "outcome", "dq_located"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."job" = 'rules') AS "dq_checks") AS "dq_narrow") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_current" UNION SELECT "dq_current"."dq_run_id"
FROM (SELECT "dq_ranked"."conn_id" AS "conn_id", "dq_ranked"."job" AS "job", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."dag_id" AS "dag_id", "dq_ranked"."task_id" AS "task_id", "dq_ranked"."map_index" AS "map_index", "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq_narrow"."conn_id" AS "conn_id", "dq_narrow"."job" AS "job", "dq_narrow"."schema_name" AS "schema_name", "dq_narrow"."table_name" AS "table_name", "dq_narrow"."dag_id" AS "dag_id", "dq_narrow"."task_id" AS "task_id", "dq_narrow"."map_index" AS "map_index", "dq_narrow"."dq_run_id" AS "dq_run_id", "dq_narrow"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq_narrow"."conn_id", "dq_narrow"."job", "dq_narrow"."schema_name", "dq_narrow"."table_name", "dq_narrow"."dag_id", "dq_narrow"."task_id", "dq_narrow"."map_index" ORDER BY "dq_narrow"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq_checks"."conn_id" AS "conn_id", "dq_checks"."job" AS "job", "dq_checks"."schema_name" AS "schema_name", "dq_checks"."table_name" AS "table_name", "dq_checks"."dag_id" AS "dag_id", "dq_checks"."task_id" AS "task_id", "dq_checks"."map_index" AS "map_index", "dq_checks"."dq_run_id" AS "dq_run_id", "dq_checks"."logged_at" AS "logged_at"
FROM (SELECT "dq_located"."dq_run_id" AS "dq_run_id", "dq_located"."conn_id" AS "conn_id", "dq_located"."job" AS "job", "dq_located"."schema_name" AS "schema_name", "dq_located"."table_name" AS "table_name", "dq_located"."dag_id" AS "dag_id", "dq_located"."task_id" AS "task_id", "dq_located"."map_index" AS "map_index", coalesce("dq_located"."logical_date", "dq_located"."window_start", "dq_located"."started_at") AS "logged_at"
FROM (SELECT "dq"."dq_runs"."dq_run_id" AS "dq_run_id", "dq"."dq_runs"."job" AS "job", "dq"."dq_runs"."schema_name" AS "schema_name", "dq"."dq_runs"."table_name" AS "table_name", "dq"."dq_runs"."dag_id" AS "dag_id", "dq"."dq_runs"."task_id" AS "task_id", "dq"."dq_runs"."run_id" AS "run_id", "dq"."dq_runs"."map_index" AS "map_index", "dq"."dq_runs"."try_number" AS "try_number", "dq"."dq_runs"."logical_date" AS "logical_date", "dq"."dq_runs"."window_start" AS "window_start", "dq"."dq_runs"."window_end" AS "window_end", "dq"."dq_runs"."started_at" AS "started_at", "dq"."dq_runs"."duration_seconds" AS "duration_seconds", "dq"."dq_runs"."outcome" AS "outcome", "dq"."dq_runs"."message" AS "message", "dq"."dq_runs"."result" AS "result", "dq"."dq_runs"."logged_at" AS "logged_at", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "conn_id"
FROM "dq"."dq_runs") AS "dq_located"
WHERE "dq_located"."job" = 'rules') AS "dq_checks") AS "dq_narrow") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_current" UNION SELECT "dq_current"."dq_run_id"
FROM (SELECT "dq_ranked"."schema_spelling" AS "schema_spelling", "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq_narrow"."schema_spelling" AS "schema_spelling", "dq_narrow"."dq_run_id" AS "dq_run_id", "dq_narrow"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq_narrow"."schema_spelling" ORDER BY "dq_narrow"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq"."dq_catalog_scope_log"."schema_spelling" AS "schema_spelling", "dq"."dq_catalog_scope_log"."dq_run_id" AS "dq_run_id", "dq"."dq_catalog_scope_log"."logged_at" AS "logged_at"
FROM "dq"."dq_catalog_scope_log") AS "dq_narrow") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_current" UNION SELECT "dq_aged"."dq_run_id"
FROM (SELECT "dq"."dq_profiled_table_log"."dq_run_id" AS "dq_run_id", CAST(row_number() OVER (PARTITION BY "dq"."dq_profiled_table_log"."schema_name", "dq"."dq_profiled_table_log"."table_name", "dq"."dq_profiled_table_log"."columns_digest", CASE WHEN ("dq"."dq_profiled_table_log"."row_filter" IS NULL AND "dq"."dq_profiled_table_log"."sample_percent" IS NULL) THEN 1 ELSE 0 END ORDER BY "dq"."dq_profiled_table_log"."logged_at" DESC) AS BIGINT) AS "dq_age"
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

CREATE MULTISET TABLE "dq"."dq_work_counts" ("dq_table" CASESPECIFIC, "dq_rows") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_counts" ("dq_table", "dq_rows") SELECT ((('dq.dq_digests_site_small_ae5b6898') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_digests_site_small_ae5b6898"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_digests_site_small_ae5b6898"."dq_run_id"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_digests_site_small_ae5b6898"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_digests_site_small_ae5b6898"."dq_run_id"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_digests_site_small_ae5b6898"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_digests_site_small_ae5b6898"."dq_run_id"));

DELETE FROM "dq"."dq_digests_site_small_ae5b6898" WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_runs"
WHERE "dq_work_runs"."dq_run_id" = "dq"."dq_digests_site_small_ae5b6898"."dq_run_id"));

-- commit

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('prune', 'prune', NULL, NULL, 'quality', 'prune', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "prune", "rows_removed": 0}', TIMESTAMP '2024-01-03 12:00:00');
