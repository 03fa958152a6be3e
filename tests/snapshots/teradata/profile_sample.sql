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

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'profile', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'sales' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'amounts' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'profile', 'sales', 'amounts', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

CREATE MULTISET TABLE "dq"."dq_work_frequencies" ("dq_column", "dq_count", "dq_state", "dq_label" CASESPECIFIC, "dq_n0", "dq_position") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_summary" ("dq_column", "dq_state", "dq_rows", "dq_distinct", "dq_low0", "dq_high0", "dq_sum0", "dq_zeros") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_scales" ("dq_column", "dq_start", "dq_width") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_slices" ("dq_column", "dq_slice", "dq_count", "dq_first", "dq_last") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_wanted" ("dq_column", "dq_slice", "dq_count", "dq_first", "dq_last", "dq_before", "dq_all") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_frequencies" ("dq_column", "dq_count", "dq_state", "dq_label", "dq_n0", "dq_position") SELECT "dq_counts"."dq_column", "dq_counts"."dq_count", "dq_counts"."dq_state", "dq_counts"."dq_label", "dq_counts"."dq_n0", CAST("dq_counts"."dq_n0" AS FLOAT) AS "dq_position"
FROM (SELECT "dq_converted"."dq_column" AS "dq_column", "dq_converted"."dq_count" AS "dq_count", "dq_converted"."dq_state" AS "dq_state", "dq_converted"."dq_label" AS "dq_label", "dq_converted"."dq_n0" AS "dq_n0"
FROM (SELECT "dq_grouped"."dq_column" AS "dq_column", "dq_grouped"."dq_count" AS "dq_count", CASE WHEN ("dq_grouped"."dq_r0" IS NULL) THEN 1 ELSE 0 END AS "dq_state", CAST(NULL AS VARCHAR(102) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_label", CAST("dq_grouped"."dq_r0" AS BIGINT) AS "dq_n0"
FROM (SELECT CAST(CASE WHEN (grouping("dq_source"."dq_c0_0") = 0) THEN 0 END AS BIGINT) AS "dq_column", CAST(count(*) AS BIGINT) AS "dq_count", "dq_source"."dq_c0_0" AS "dq_r0"
FROM (SELECT "amounts"."amount" AS "dq_c0_0"
FROM (SELECT * FROM "sales"."amounts" SAMPLE 0.125) AS "amounts"
WHERE (amount > 0)) AS "dq_source" GROUP BY GROUPING SETS(("dq_source"."dq_c0_0"))) AS "dq_grouped") AS "dq_converted") AS "dq_counts";

INSERT INTO "dq"."dq_work_summary" ("dq_column", "dq_state", "dq_rows", "dq_distinct", "dq_low0", "dq_high0", "dq_sum0", "dq_zeros") SELECT "dq_work_frequencies"."dq_column", "dq_work_frequencies"."dq_state", CAST(coalesce(sum(CAST("dq_work_frequencies"."dq_count" AS BIGINT)), 0) AS BIGINT) AS "dq_rows", CAST(count(*) AS BIGINT) AS "dq_distinct", min("dq_work_frequencies"."dq_n0") AS "dq_low0", max("dq_work_frequencies"."dq_n0") AS "dq_high0", SUM(CAST("dq_work_frequencies"."dq_n0" AS NUMBER(38, 0)) * "dq_work_frequencies"."dq_count") AS "dq_sum0", CAST(coalesce(sum(CAST(CASE WHEN ("dq_work_frequencies"."dq_n0" = 0) THEN "dq_work_frequencies"."dq_count" END AS BIGINT)), 0) AS BIGINT) AS "dq_zeros"
FROM "dq"."dq_work_frequencies" GROUP BY "dq_work_frequencies"."dq_column", "dq_work_frequencies"."dq_state";

INSERT INTO "dq"."dq_work_scales" ("dq_column", "dq_start", "dq_width") SELECT "dq_ends"."dq_column", "dq_ends"."dq_start", (CASE WHEN ("dq_ends"."dq_whole" = 1) THEN floor((("dq_ends"."dq_end" - "dq_ends"."dq_start") / 20)) + 1 WHEN ((("dq_ends"."dq_end" - "dq_ends"."dq_start") / 20) > 0) THEN (("dq_ends"."dq_end" - "dq_ends"."dq_start") / 20) ELSE 1 END / 16) AS "dq_width"
FROM (SELECT "dq_work_summary"."dq_column" AS "dq_column", CAST("dq_work_summary"."dq_low0" AS FLOAT) AS "dq_start", CAST("dq_work_summary"."dq_high0" AS FLOAT) AS "dq_end", CASE WHEN ("dq_work_summary"."dq_low0" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_whole"
FROM "dq"."dq_work_summary") AS "dq_ends"
WHERE "dq_ends"."dq_start" IS NOT NULL;

INSERT INTO "dq"."dq_work_slices" ("dq_column", "dq_slice", "dq_count", "dq_first", "dq_last") SELECT "dq_sliced"."dq_column", "dq_sliced"."dq_slice", CAST(coalesce(sum(CAST("dq_sliced"."dq_count" AS BIGINT)), 0) AS BIGINT) AS "dq_count", min("dq_sliced"."dq_position") AS "dq_first", max("dq_sliced"."dq_position") AS "dq_last"
FROM (SELECT "dq_work_frequencies"."dq_column" AS "dq_column", "dq_work_frequencies"."dq_count" AS "dq_count", "dq_work_frequencies"."dq_position" AS "dq_position", CAST(floor((("dq_work_frequencies"."dq_position" - "dq_work_scales"."dq_start") / "dq_work_scales"."dq_width")) AS BIGINT) AS "dq_slice"
FROM "dq"."dq_work_frequencies" JOIN "dq"."dq_work_scales" ON "dq_work_scales"."dq_column" = "dq_work_frequencies"."dq_column"
WHERE "dq_work_frequencies"."dq_position" IS NOT NULL) AS "dq_sliced" GROUP BY "dq_sliced"."dq_column", "dq_sliced"."dq_slice";

INSERT INTO "dq"."dq_work_wanted" ("dq_column", "dq_slice", "dq_count", "dq_first", "dq_last", "dq_before", "dq_all") SELECT "dq_ranked"."dq_column", "dq_ranked"."dq_slice", "dq_ranked"."dq_count", "dq_ranked"."dq_first", "dq_ranked"."dq_last", "dq_ranked"."dq_before", "dq_ranked"."dq_all"
FROM (SELECT "dq_work_slices"."dq_column" AS "dq_column", "dq_work_slices"."dq_slice" AS "dq_slice", "dq_work_slices"."dq_count" AS "dq_count", "dq_work_slices"."dq_first" AS "dq_first", "dq_work_slices"."dq_last" AS "dq_last", CAST(sum("dq_work_slices"."dq_count") OVER (PARTITION BY "dq_work_slices"."dq_column" ORDER BY "dq_work_slices"."dq_slice" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) - "dq_work_slices"."dq_count" AS "dq_before", CAST(sum("dq_work_slices"."dq_count") OVER (PARTITION BY "dq_work_slices"."dq_column" ORDER BY "dq_work_slices"."dq_slice" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS BIGINT) AS "dq_all"
FROM "dq"."dq_work_slices") AS "dq_ranked"
WHERE ("dq_ranked"."dq_all" - 1) * 1 > ("dq_ranked"."dq_before" - 1) * 4 AND ("dq_ranked"."dq_all" - 1) * 1 < ("dq_ranked"."dq_before" + "dq_ranked"."dq_count") * 4 OR ("dq_ranked"."dq_all" - 1) * 2 > ("dq_ranked"."dq_before" - 1) * 4 AND ("dq_ranked"."dq_all" - 1) * 2 < ("dq_ranked"."dq_before" + "dq_ranked"."dq_count") * 4 OR ("dq_ranked"."dq_all" - 1) * 3 > ("dq_ranked"."dq_before" - 1) * 4 AND ("dq_ranked"."dq_all" - 1) * 3 < ("dq_ranked"."dq_before" + "dq_ranked"."dq_count") * 4;

SELECT "dq_work_summary"."dq_column", "dq_work_summary"."dq_state", "dq_work_summary"."dq_rows", "dq_work_summary"."dq_distinct", "dq_work_summary"."dq_low0", "dq_work_summary"."dq_high0", "dq_work_summary"."dq_sum0", "dq_work_summary"."dq_zeros", "dq_details"."dq_detail", "dq_details"."dq_count", "dq_details"."dq_place", "dq_details"."dq_label", "dq_details"."dq_n0"
FROM "dq"."dq_work_summary" LEFT OUTER JOIN (SELECT CAST(1 AS BIGINT) AS "dq_detail", "dq_ranked"."dq_column" AS "dq_column", CAST("dq_ranked"."dq_count" AS BIGINT) AS "dq_count", CAST("dq_ranked"."dq_rank" AS BIGINT) AS "dq_place", "dq_ranked"."dq_label" AS "dq_label", "dq_ranked"."dq_n0" AS "dq_n0"
FROM (SELECT "dq_work_frequencies"."dq_column" AS "dq_column", "dq_work_frequencies"."dq_count" AS "dq_count", "dq_work_frequencies"."dq_state" AS "dq_state", "dq_work_frequencies"."dq_label" AS "dq_label", "dq_work_frequencies"."dq_n0" AS "dq_n0", CAST(row_number() OVER (PARTITION BY "dq_work_frequencies"."dq_column" ORDER BY "dq_work_frequencies"."dq_count" DESC, "dq_work_frequencies"."dq_label", "dq_work_frequencies"."dq_n0") AS BIGINT) AS "dq_rank"
FROM "dq"."dq_work_frequencies" JOIN "dq"."dq_work_summary" ON "dq_work_summary"."dq_column" = "dq_work_frequencies"."dq_column"
WHERE "dq_work_frequencies"."dq_state" = 0 AND "dq_work_summary"."dq_state" = 0 AND ("dq_work_frequencies"."dq_count" > 1 OR "dq_work_summary"."dq_distinct" <= 10)) AS "dq_ranked"
WHERE "dq_ranked"."dq_rank" <= 10 UNION ALL SELECT CAST(2 AS BIGINT) AS "dq_detail", "dq_ordered"."dq_column" AS "dq_column", CAST("dq_ordered"."dq_count" AS BIGINT) AS "dq_count", CAST("dq_ordered"."dq_through" AS BIGINT) AS "dq_place", CAST(NULL AS VARCHAR(102) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_label", "dq_ordered"."dq_n0" AS "dq_n0"
FROM (SELECT "dq_near"."dq_column" AS "dq_column", "dq_near"."dq_before" AS "dq_before", "dq_near"."dq_all" AS "dq_all", "dq_near"."dq_n0" AS "dq_n0", "dq_near"."dq_count" AS "dq_count", "dq_near"."dq_before" + CAST(sum("dq_near"."dq_count") OVER (PARTITION BY "dq_near"."dq_column", "dq_near"."dq_before" ORDER BY "dq_near"."dq_n0" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS "dq_through"
FROM (SELECT "dq_work_frequencies"."dq_column" AS "dq_column", "dq_work_wanted"."dq_before" AS "dq_before", "dq_work_wanted"."dq_all" AS "dq_all", "dq_work_frequencies"."dq_n0" AS "dq_n0", CAST(coalesce(sum(CAST("dq_work_frequencies"."dq_count" AS BIGINT)), 0) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_frequencies" JOIN "dq"."dq_work_wanted" ON "dq_work_wanted"."dq_column" = "dq_work_frequencies"."dq_column" AND "dq_work_frequencies"."dq_position" BETWEEN "dq_work_wanted"."dq_first" AND "dq_work_wanted"."dq_last" GROUP BY "dq_work_frequencies"."dq_column", "dq_work_wanted"."dq_before", "dq_work_wanted"."dq_all", "dq_work_frequencies"."dq_n0") AS "dq_near") AS "dq_ordered"
WHERE ("dq_ordered"."dq_all" - 1) * 1 > (("dq_ordered"."dq_through" - "dq_ordered"."dq_count") - 1) * 4 AND ("dq_ordered"."dq_all" - 1) * 1 < "dq_ordered"."dq_through" * 4 OR ("dq_ordered"."dq_all" - 1) * 2 > (("dq_ordered"."dq_through" - "dq_ordered"."dq_count") - 1) * 4 AND ("dq_ordered"."dq_all" - 1) * 2 < "dq_ordered"."dq_through" * 4 OR ("dq_ordered"."dq_all" - 1) * 3 > (("dq_ordered"."dq_through" - "dq_ordered"."dq_count") - 1) * 4 AND ("dq_ordered"."dq_all" - 1) * 3 < "dq_ordered"."dq_through" * 4 UNION ALL SELECT CAST(3 AS BIGINT) AS "dq_detail", "dq_binned"."dq_column" AS "dq_column", CAST(CAST(coalesce(sum(CAST("dq_binned"."dq_count" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count", CAST("dq_binned"."dq_bin" AS BIGINT) AS "dq_place", CAST(NULL AS VARCHAR(102) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_label", CAST(NULL AS BIGINT) AS "dq_n0"
FROM (SELECT "dq_work_slices"."dq_column" AS "dq_column", "dq_work_slices"."dq_count" AS "dq_count", floor(("dq_work_slices"."dq_slice" / 16)) AS "dq_bin"
FROM "dq"."dq_work_slices") AS "dq_binned" GROUP BY "dq_binned"."dq_column", "dq_binned"."dq_bin") AS "dq_details" ON "dq_details"."dq_column" = "dq_work_summary"."dq_column" AND "dq_work_summary"."dq_state" = 0;

-- commit

DROP TABLE "dq"."dq_work_wanted";

DROP TABLE "dq"."dq_work_slices";

DROP TABLE "dq"."dq_work_scales";

DROP TABLE "dq"."dq_work_summary";

DROP TABLE "dq"."dq_work_frequencies";

LOCKING ROW FOR ACCESS SELECT IndexType, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'amounts' (NOT CASESPECIFIC) AND UniqueFlag = 'Y'
AND IndexType IN ('K', 'P', 'Q') ORDER BY ColumnPosition;

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'amounts' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

LOCKING ROW FOR ACCESS SELECT IndexID, ChildKeyColumn, ParentDB, ParentTable, ParentKeyColumn FROM DBC.All_RI_ChildrenVX
WHERE ChildDB = 'sales' (NOT CASESPECIFIC) AND ChildTable = 'amounts' (NOT CASESPECIFIC) ORDER BY IndexID, ChildKeyColumn;

SELECT "dq"."dq_profile_log"."dq_run_id", "dq"."dq_profile_log"."column_name", "dq"."dq_profile_log"."ordinal_position", "dq"."dq_profile_log"."data_type", "dq"."dq_profile_log"."min_val", "dq"."dq_profile_log"."first_quartile", "dq"."dq_profile_log"."median", "dq"."dq_profile_log"."mean_val", "dq"."dq_profile_log"."third_quartile", "dq"."dq_profile_log"."max_val", "dq"."dq_profile_log"."distinct_vals", "dq"."dq_profile_log"."null_vals", "dq"."dq_profile_log"."total_count", "dq"."dq_profile_log"."suggested_type", "dq"."dq_profile_log"."summary_of", "dq"."dq_profile_log"."is_approximate", "dq"."dq_profile_log"."nan_vals", "dq"."dq_profile_log"."infinite_vals", "dq"."dq_profile_log"."empty_vals", "dq"."dq_profile_log"."null_share", "dq"."dq_profile_log"."min_number", "dq"."dq_profile_log"."max_number", "dq"."dq_profile_log"."top_values", "dq"."dq_profile_log"."histogram", "dq"."dq_profile_log"."suggested_rules", "dq"."dq_profile_log"."problem"
FROM "dq"."dq_profile_log" JOIN (SELECT "dq_headings"."dq_run_id" AS "dq_run_id", "dq_headings"."schema_name" AS "schema_name", "dq_headings"."table_name" AS "table_name", "dq_headings"."logged_at" AS "logged_at", CAST(row_number() OVER (ORDER BY "dq_headings"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."logical_date" AS "logical_date", "dq_ranked"."row_filter" AS "row_filter", "dq_ranked"."sample_percent" AS "sample_percent", "dq_ranked"."row_count" AS "row_count", "dq_ranked"."column_count" AS "column_count", "dq_ranked"."drift_count" AS "drift_count", "dq_ranked"."previous_run_id" AS "previous_run_id", "dq_ranked"."rows_digest" AS "rows_digest", "dq_ranked"."columns_digest" AS "columns_digest", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_profiled_table_log"."dq_run_id" AS "dq_run_id", "dq"."dq_profiled_table_log"."schema_name" AS "schema_name", "dq"."dq_profiled_table_log"."table_name" AS "table_name", "dq"."dq_profiled_table_log"."logical_date" AS "logical_date", "dq"."dq_profiled_table_log"."row_filter" AS "row_filter", "dq"."dq_profiled_table_log"."sample_percent" AS "sample_percent", "dq"."dq_profiled_table_log"."row_count" AS "row_count", "dq"."dq_profiled_table_log"."column_count" AS "column_count", "dq"."dq_profiled_table_log"."drift_count" AS "drift_count", "dq"."dq_profiled_table_log"."previous_run_id" AS "previous_run_id", "dq"."dq_profiled_table_log"."rows_digest" AS "rows_digest", "dq"."dq_profiled_table_log"."columns_digest" AS "columns_digest", "dq"."dq_profiled_table_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_profiled_table_log"."dq_run_id", "dq"."dq_profiled_table_log"."schema_name", "dq"."dq_profiled_table_log"."table_name" ORDER BY "dq"."dq_profiled_table_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_profiled_table_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_headings"
WHERE "dq_headings"."rows_digest" = '00000000000000000000000000000000' AND "dq_headings"."columns_digest" IS NULL AND "dq_headings"."dq_run_id" <> 'run-1') AS "dq_ranked" ON "dq"."dq_profile_log"."dq_run_id" = "dq_ranked"."dq_run_id" AND "dq"."dq_profile_log"."schema_name" = "dq_ranked"."schema_name" AND "dq"."dq_profile_log"."table_name" = "dq_ranked"."table_name" AND "dq"."dq_profile_log"."logged_at" = "dq_ranked"."logged_at"
WHERE "dq_ranked"."dq_recency" = 1 ORDER BY "dq"."dq_profile_log"."ordinal_position";

INSERT INTO "dq"."dq_profile_log" ("dq_run_id", "schema_name", "table_name", "column_name", "ordinal_position", "data_type", "min_val", "first_quartile", "median", "mean_val", "third_quartile", "max_val", "distinct_vals", "null_vals", "total_count", "suggested_type", "summary_of", "is_approximate", "nan_vals", "infinite_vals", "empty_vals", "null_share", "min_number", "max_number", "top_values", "histogram", "suggested_rules", "problem", "logged_at") VALUES ('run-1', 'sales', 'amounts', 'amount', 1, 'BIGINT', NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 'BIGINT', 'value', 1, 0, 0, 0, NULL, NULL, NULL, '[]', NULL, '[]', NULL, TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_profiled_table_log" ("dq_run_id", "schema_name", "table_name", "logical_date", "row_filter", "sample_percent", "row_count", "column_count", "drift_count", "previous_run_id", "rows_digest", "columns_digest", "logged_at") VALUES ('run-1', 'sales', 'amounts', TIMESTAMP '2024-01-03 00:00:00', 'amount > 0', 12.5, 0, 1, 0, NULL, '00000000000000000000000000000000', NULL, TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'profile', 'sales', 'amounts', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "columns": 1, "rows": 0, "drift": 0}', TIMESTAMP '2024-01-03 12:00:00');
