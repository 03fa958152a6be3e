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

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'history', NULL, NULL, 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'history', 'dwh', 't', 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 00:00:00', TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_history_load_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "load_number" BIGINT, "load_mode" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "target_form" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "as_of" TIMESTAMP(6), "restated_from" TIMESTAMP(6), "undo_table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rows_written" BIGINT, "earlier_differences" BIGINT, "target_rows" BIGINT, "logged_at" TIMESTAMP(6), "by_hand" BIGINT, "task" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "sources_digest" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("table_name");

CREATE VIEW "dq"."dq_history_loads" AS
SELECT "dq_ranked"."dq_run_id", "dq_ranked"."schema_name", "dq_ranked"."table_name", "dq_ranked"."load_number", "dq_ranked"."load_mode", "dq_ranked"."target_form", "dq_ranked"."as_of", "dq_ranked"."restated_from", "dq_ranked"."undo_table", "dq_ranked"."rows_written", "dq_ranked"."earlier_differences", "dq_ranked"."target_rows", "dq_ranked"."logged_at", "dq_ranked"."by_hand", "dq_ranked"."task", "dq_ranked"."sources_digest"
FROM (SELECT "dq"."dq_history_load_log"."dq_run_id" AS "dq_run_id", "dq"."dq_history_load_log"."schema_name" AS "schema_name", "dq"."dq_history_load_log"."table_name" AS "table_name", "dq"."dq_history_load_log"."load_number" AS "load_number", "dq"."dq_history_load_log"."load_mode" AS "load_mode", "dq"."dq_history_load_log"."target_form" AS "target_form", "dq"."dq_history_load_log"."as_of" AS "as_of", "dq"."dq_history_load_log"."restated_from" AS "restated_from", "dq"."dq_history_load_log"."undo_table" AS "undo_table", "dq"."dq_history_load_log"."rows_written" AS "rows_written", "dq"."dq_history_load_log"."earlier_differences" AS "earlier_differences", "dq"."dq_history_load_log"."target_rows" AS "target_rows", "dq"."dq_history_load_log"."logged_at" AS "logged_at", "dq"."dq_history_load_log"."by_hand" AS "by_hand", "dq"."dq_history_load_log"."task" AS "task", "dq"."dq_history_load_log"."sources_digest" AS "sources_digest", CAST(rank() OVER (PARTITION BY "dq"."dq_history_load_log"."dq_run_id" ORDER BY "dq"."dq_history_load_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_history_load_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1;

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dwh.t';

SELECT TOP 1 "dq"."dq_history_zones"."schema_name", "dq"."dq_history_zones"."table_name", "dq"."dq_history_zones"."load_number", "dq"."dq_history_zones"."day_zone", "dq"."dq_history_zones"."clock_zone"
FROM "dq"."dq_history_zones"
WHERE "dq"."dq_history_zones"."schema_name" = 'dwh' AND "dq"."dq_history_zones"."table_name" = 't' ORDER BY "dq"."dq_history_zones"."load_number" DESC;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dwh' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'address' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dwh' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'rating' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dwh' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'contract' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

SELECT TOP 1 "dq"."dq_history_load_log"."dq_run_id", "dq"."dq_history_load_log"."schema_name", "dq"."dq_history_load_log"."table_name", "dq"."dq_history_load_log"."load_number", "dq"."dq_history_load_log"."load_mode", "dq"."dq_history_load_log"."target_form", "dq"."dq_history_load_log"."as_of", "dq"."dq_history_load_log"."restated_from", "dq"."dq_history_load_log"."undo_table", "dq"."dq_history_load_log"."rows_written", "dq"."dq_history_load_log"."earlier_differences", "dq"."dq_history_load_log"."target_rows", "dq"."dq_history_load_log"."logged_at", "dq"."dq_history_load_log"."by_hand", "dq"."dq_history_load_log"."task", "dq"."dq_history_load_log"."sources_digest"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."schema_name" = 'dwh' AND "dq"."dq_history_load_log"."table_name" = 't' ORDER BY "dq"."dq_history_load_log"."load_number" DESC;

CREATE MULTISET TABLE "dwh"."t" ("id" BIGINT, "rsd" DATE, "red" DATE, "vsd" TIMESTAMP(6), "ved" TIMESTAMP(6), "city" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC, "rating" BIGINT, "plan" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("id");

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

CREATE MULTISET TABLE "dq"."dq_work_rows1" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_fault", "dq_next") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_days2" ("dq_load", "dq_from", "dq_to") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_from");

CREATE MULTISET TABLE "dq"."dq_work_rows2" ("dq_k0", "dq_from", "dq_to", "dq_a1", "dq_fault", "dq_next") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_rows3" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a2", "dq_fault") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_stretches" ("dq_k0", "dq_since", "dq_until", "dq_number", "dq_stretches") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_levels" ("dq_k0", "dq_number", "dq_stretches") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_versions3" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_number", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_faults" ("dq_table", "dq_fault", "dq_key" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_edges8" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_number", "dq_differs", "dq_ends_row", "dq_starts_row", "dq_a1") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_edges9" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_number", "dq_differs", "dq_ends_row", "dq_starts_row", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_changes10" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_number") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_placed11" ("dq_k0", "dq_node", "dq_from", "dq_kind", "dq_number", "dq_since", "dq_position") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_runs12" ("dq_k0", "dq_node", "dq_number", "dq_since", "dq_before", "dq_length") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_steps" ("dq_length", "dq_step") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_length");

CREATE MULTISET TABLE "dq"."dq_work_periods14" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_number", "dq_differs", "dq_ends_row", "dq_starts_row") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_points15" ("dq_k0", "dq_from", "dq_since") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_corners16" ("dq_k0", "dq_from", "dq_since", "dq_row0", "dq_row1", "dq_row2", "dq_until", "dq_number", "dq_is_edge", "dq_starts_row") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_beside17" ("dq_k0", "dq_number", "dq_left", "dq_right", "dq_since", "dq_is_edge") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_spans18" ("dq_k0", "dq_number", "dq_since", "dq_right", "dq_until") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_joined19" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a1", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_attached20" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a1", "dq_a2", "dq_a0") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_believed21" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_to", "dq_a0", "dq_a1", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_counts" ("rows_written", "earlier_differences") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_rows1" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_fault", "dq_next") SELECT "dq_read"."dq_k0", "dq_read"."dq_from", "dq_read"."dq_to", "dq_read"."dq_a0", "dq_read"."dq_fault", lead("dq_read"."dq_from") OVER (PARTITION BY "dq_read"."dq_k0" ORDER BY "dq_read"."dq_from") AS "dq_next"
FROM (SELECT "dq_judged"."dq_k0" AS "dq_k0", "dq_judged"."dq_from" AS "dq_from", "dq_judged"."dq_to" AS "dq_to", "dq_judged"."dq_a0" AS "dq_a0", "dq_judged"."dq_fault" AS "dq_fault"
FROM (SELECT "dq_raw"."dq_k0" AS "dq_k0", "dq_raw"."dq_from" AS "dq_from", "dq_raw"."dq_to" AS "dq_to", "dq_raw"."dq_a0" AS "dq_a0", CASE WHEN ("dq_raw"."dq_k0" IS NULL) THEN 1 WHEN ("dq_raw"."dq_from" IS NULL) THEN 2 WHEN ("dq_raw"."dq_from" >= CAST(DATE '9999-12-31' AS DATE) OR "dq_raw"."dq_to" > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS "dq_fault"
FROM (SELECT "dwh"."address"."id" AS "dq_k0", CAST(DATE '2024-01-03' AS DATE) AS "dq_from", CAST(NULL AS DATE) AS "dq_to", "dwh"."address"."city" AS "dq_a0"
FROM "dwh"."address"
WHERE (1 = 1)) AS "dq_raw") AS "dq_judged"
WHERE "dq_judged"."dq_to" IS NULL OR "dq_judged"."dq_to" > "dq_judged"."dq_from" OR "dq_judged"."dq_fault" IS NOT NULL) AS "dq_read"
WHERE (1 = 1);

INSERT INTO "dq"."dq_work_days2" ("dq_load", "dq_from", "dq_to") SELECT "dq_days"."dq_load", "dq_days"."dq_from", lead("dq_days"."dq_from") OVER (ORDER BY "dq_days"."dq_load") AS "dq_to"
FROM (SELECT DISTINCT "dwh"."rating"."cdd" AS "dq_load", "dwh"."rating"."cdd" AS "dq_from"
FROM "dwh"."rating"
WHERE "dwh"."rating"."cdd" IS NOT NULL) AS "dq_days";

INSERT INTO "dq"."dq_work_rows2" ("dq_k0", "dq_from", "dq_to", "dq_a1", "dq_fault", "dq_next") SELECT "dq_read"."dq_k0", "dq_read"."dq_from", "dq_read"."dq_to", "dq_read"."dq_a1", "dq_read"."dq_fault", lead("dq_read"."dq_from") OVER (PARTITION BY "dq_read"."dq_k0" ORDER BY "dq_read"."dq_from") AS "dq_next"
FROM (SELECT "dq_judged"."dq_k0" AS "dq_k0", "dq_judged"."dq_from" AS "dq_from", "dq_judged"."dq_to" AS "dq_to", "dq_judged"."dq_a1" AS "dq_a1", "dq_judged"."dq_fault" AS "dq_fault"
FROM (SELECT "dq_raw"."dq_k0" AS "dq_k0", "dq_raw"."dq_from" AS "dq_from", "dq_raw"."dq_to" AS "dq_to", "dq_raw"."dq_a1" AS "dq_a1", CASE WHEN ("dq_raw"."dq_k0" IS NULL) THEN 1 WHEN ("dq_raw"."dq_from" IS NULL) THEN 2 WHEN ("dq_raw"."dq_from" >= CAST(DATE '9999-12-31' AS DATE) OR "dq_raw"."dq_to" > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS "dq_fault"
FROM (SELECT "dwh"."rating"."id" AS "dq_k0", "dwh"."rating"."cdd" AS "dq_from", "dq_work_days2"."dq_to" AS "dq_to", "dwh"."rating"."rating" AS "dq_a1"
FROM "dwh"."rating" LEFT OUTER JOIN "dq"."dq_work_days2" ON "dq_work_days2"."dq_load" = "dwh"."rating"."cdd"
WHERE (1 = 1)) AS "dq_raw") AS "dq_judged"
WHERE "dq_judged"."dq_to" IS NULL OR "dq_judged"."dq_to" > "dq_judged"."dq_from" OR "dq_judged"."dq_fault" IS NOT NULL) AS "dq_read"
WHERE (1 = 1);

INSERT INTO "dq"."dq_work_rows3" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a2", "dq_fault") SELECT "dq_read"."dq_k0", "dq_read"."dq_from", "dq_read"."dq_to", "dq_read"."dq_since", "dq_read"."dq_until", "dq_read"."dq_a2", "dq_read"."dq_fault"
FROM (SELECT "dq_judged"."dq_k0" AS "dq_k0", "dq_judged"."dq_from" AS "dq_from", "dq_judged"."dq_to" AS "dq_to", "dq_judged"."dq_since" AS "dq_since", "dq_judged"."dq_until" AS "dq_until", "dq_judged"."dq_a2" AS "dq_a2", "dq_judged"."dq_fault" AS "dq_fault"
FROM (SELECT "dq_raw"."dq_k0" AS "dq_k0", "dq_raw"."dq_from" AS "dq_from", "dq_raw"."dq_to" AS "dq_to", "dq_raw"."dq_since" AS "dq_since", "dq_raw"."dq_until" AS "dq_until", "dq_raw"."dq_backwards" AS "dq_backwards", "dq_raw"."dq_a2" AS "dq_a2", CASE WHEN ("dq_raw"."dq_k0" IS NULL) THEN 1 WHEN ("dq_raw"."dq_from" IS NULL OR "dq_raw"."dq_since" IS NULL) THEN 2 WHEN ("dq_raw"."dq_backwards" = 1) THEN 3 WHEN ("dq_raw"."dq_from" >= CAST(DATE '9999-12-31' AS DATE) OR "dq_raw"."dq_to" > CAST(DATE '9999-12-31' AS DATE)) THEN 4 WHEN ("dq_raw"."dq_since" >= CAST(TIMESTAMP '9999-12-31 00:00:00' AS TIMESTAMP(6)) OR "dq_raw"."dq_until" > CAST(TIMESTAMP '9999-12-31 00:00:00' AS TIMESTAMP(6))) THEN 4 END AS "dq_fault"
FROM (SELECT "dwh"."contract"."id" AS "dq_k0", "dwh"."contract"."rsd" AS "dq_from", (CASE WHEN ("dwh"."contract"."red" < DATE '3000-12-31') THEN "dwh"."contract"."red" END + 1) AS "dq_to", CAST(CAST(TO_CHAR(CAST(TO_CHAR(("dwh"."contract"."vsd" AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE), 'YYYY-MM-DD HH24:MI:SS.FF6') AS TIMESTAMP(6) FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)'), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AS "dq_since", (CAST(CAST(TO_CHAR(CAST(TO_CHAR((CASE WHEN ("dwh"."contract"."ved" < TIMESTAMP '3000-12-31 00:00:00+00:00') THEN "dwh"."contract"."ved" END AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE), 'YYYY-MM-DD HH24:MI:SS.FF6') AS TIMESTAMP(6) FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)'), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) + INTERVAL '1' SECOND) AS "dq_until", CASE WHEN ((CASE WHEN ("dwh"."contract"."red" < DATE '3000-12-31') THEN "dwh"."contract"."red" END + 1) <= "dwh"."contract"."rsd" OR (CAST(CAST(TO_CHAR(CAST(TO_CHAR((CASE WHEN ("dwh"."contract"."ved" < TIMESTAMP '3000-12-31 00:00:00+00:00') THEN "dwh"."contract"."ved" END AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE), 'YYYY-MM-DD HH24:MI:SS.FF6') AS TIMESTAMP(6) FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)'), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) + INTERVAL '1' SECOND) <= CAST(CAST(TO_CHAR(CAST(TO_CHAR(("dwh"."contract"."vsd" AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE), 'YYYY-MM-DD HH24:MI:SS.FF6') AS TIMESTAMP(6) FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)'), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6))) THEN 1 ELSE 0 END AS "dq_backwards", "dwh"."contract"."plan" AS "dq_a2"
FROM "dwh"."contract"
WHERE (1 = 1)) AS "dq_raw") AS "dq_judged"
WHERE ("dq_judged"."dq_to" IS NULL OR "dq_judged"."dq_to" > "dq_judged"."dq_from") AND ("dq_judged"."dq_until" IS NULL OR "dq_judged"."dq_until" > "dq_judged"."dq_since") OR "dq_judged"."dq_fault" IS NOT NULL) AS "dq_read";

INSERT INTO "dq"."dq_work_stretches" ("dq_k0", "dq_since", "dq_until", "dq_number", "dq_stretches") SELECT "dq_cuts"."dq_k0", "dq_cuts"."dq_since", lead("dq_cuts"."dq_since") OVER (PARTITION BY "dq_cuts"."dq_k0" ORDER BY "dq_cuts"."dq_since") AS "dq_until", CAST(CAST(row_number() OVER (PARTITION BY "dq_cuts"."dq_k0" ORDER BY "dq_cuts"."dq_since") AS BIGINT) AS BIGINT) AS "dq_number", CAST(count(*) OVER (PARTITION BY "dq_cuts"."dq_k0") AS BIGINT) AS "dq_stretches"
FROM (SELECT DISTINCT "dq_instants"."dq_k0" AS "dq_k0", "dq_instants"."dq_since" AS "dq_since"
FROM (SELECT "dq_work_rows1"."dq_k0" AS "dq_k0", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_since"
FROM "dq"."dq_work_rows1"
WHERE CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) IS NOT NULL UNION ALL SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_since"
FROM "dq"."dq_work_rows2"
WHERE CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) IS NOT NULL UNION ALL SELECT "dq_work_rows3"."dq_k0" AS "dq_k0", "dq_work_rows3"."dq_since" AS "dq_since"
FROM "dq"."dq_work_rows3"
WHERE "dq_work_rows3"."dq_since" IS NOT NULL UNION ALL SELECT "dq_work_rows3"."dq_k0" AS "dq_k0", "dq_work_rows3"."dq_until" AS "dq_since"
FROM "dq"."dq_work_rows3"
WHERE "dq_work_rows3"."dq_until" IS NOT NULL) AS "dq_instants") AS "dq_cuts";

INSERT INTO "dq"."dq_work_levels" ("dq_k0", "dq_number", "dq_stretches") SELECT "dq_work_stretches"."dq_k0", "dq_work_stretches"."dq_number", "dq_work_stretches"."dq_stretches"
FROM "dq"."dq_work_stretches"
WHERE BITAND("dq_work_stretches"."dq_number", ("dq_work_stretches"."dq_number" - 1)) = 0;

INSERT INTO "dq"."dq_work_versions3" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_number", "dq_a2") SELECT "dq_work_rows3"."dq_k0", "dq_work_rows3"."dq_from", "dq_work_rows3"."dq_to", "dq_first"."dq_number" AS "dq_since", "dq_after"."dq_number" AS "dq_until", CAST(CAST(row_number() OVER (PARTITION BY "dq_work_rows3"."dq_k0" ORDER BY "dq_work_rows3"."dq_from") AS BIGINT) AS BIGINT) AS "dq_number", "dq_work_rows3"."dq_a2"
FROM "dq"."dq_work_rows3" JOIN (SELECT "dq_work_stretches"."dq_k0" AS "dq_k0", "dq_work_stretches"."dq_since" AS "dq_since", "dq_work_stretches"."dq_until" AS "dq_until", "dq_work_stretches"."dq_number" AS "dq_number", "dq_work_stretches"."dq_stretches" AS "dq_stretches"
FROM "dq"."dq_work_stretches") AS "dq_first" ON "dq_work_rows3"."dq_k0" = "dq_first"."dq_k0" AND "dq_first"."dq_since" = "dq_work_rows3"."dq_since" LEFT OUTER JOIN (SELECT "dq_work_stretches"."dq_k0" AS "dq_k0", "dq_work_stretches"."dq_since" AS "dq_since", "dq_work_stretches"."dq_until" AS "dq_until", "dq_work_stretches"."dq_number" AS "dq_number", "dq_work_stretches"."dq_stretches" AS "dq_stretches"
FROM "dq"."dq_work_stretches") AS "dq_after" ON "dq_work_rows3"."dq_k0" = "dq_after"."dq_k0" AND "dq_after"."dq_since" = "dq_work_rows3"."dq_until"
WHERE "dq_work_rows3"."dq_fault" IS NULL;

INSERT INTO "dq"."dq_work_faults" ("dq_table", "dq_fault", "dq_key") SELECT CAST(0 AS BIGINT) AS "dq_table", CAST("dq_work_rows1"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows1"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows1"
WHERE "dq_work_rows1"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(0 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_work_rows1"."dq_next" = "dq_work_rows1"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows1"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows1"
WHERE "dq_work_rows1"."dq_fault" IS NULL AND "dq_work_rows1"."dq_next" IS NOT NULL AND ("dq_work_rows1"."dq_to" IS NULL OR "dq_work_rows1"."dq_to" > "dq_work_rows1"."dq_next") UNION ALL SELECT CAST(1 AS BIGINT) AS "dq_table", CAST("dq_work_rows2"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows2"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows2"
WHERE "dq_work_rows2"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(1 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_work_rows2"."dq_next" = "dq_work_rows2"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows2"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows2"
WHERE "dq_work_rows2"."dq_fault" IS NULL AND "dq_work_rows2"."dq_next" IS NOT NULL AND ("dq_work_rows2"."dq_to" IS NULL OR "dq_work_rows2"."dq_to" > "dq_work_rows2"."dq_next") UNION ALL SELECT CAST(2 AS BIGINT) AS "dq_table", CAST("dq_work_rows3"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows3"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows3"
WHERE "dq_work_rows3"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(2 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_pairs"."dq_next" = "dq_pairs"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_pairs"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", CASE WHEN ("dq_earlier"."dq_from" IS NOT NULL AND ("dq_earlier"."dq_to" IS NULL OR "dq_earlier"."dq_to" > "dq_work_versions3"."dq_from")) THEN "dq_earlier"."dq_from" ELSE "dq_work_versions3"."dq_from" END AS "dq_from", CASE WHEN ("dq_earlier"."dq_from" IS NOT NULL AND ("dq_earlier"."dq_to" IS NULL OR "dq_earlier"."dq_to" > "dq_work_versions3"."dq_from")) THEN "dq_earlier"."dq_to" ELSE "dq_work_versions3"."dq_to" END AS "dq_to", CASE WHEN ("dq_earlier"."dq_from" IS NOT NULL AND ("dq_earlier"."dq_to" IS NULL OR "dq_earlier"."dq_to" > "dq_work_versions3"."dq_from")) THEN "dq_work_versions3"."dq_from" ELSE "dq_later"."dq_from" END AS "dq_next", CAST(NULL AS BIGINT) AS "dq_fault"
FROM "dq"."dq_work_versions3" JOIN (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_number" AS "dq_number", max("dq_swept"."dq_left") AS "dq_left", min("dq_swept"."dq_right") AS "dq_right"
FROM (SELECT "dq_entries"."dq_k0" AS "dq_k0", "dq_entries"."dq_number" AS "dq_number", "dq_entries"."dq_kind" AS "dq_kind", max(CASE WHEN ("dq_entries"."dq_kind" = 1) THEN "dq_entries"."dq_number" END) OVER (PARTITION BY "dq_entries"."dq_k0", "dq_entries"."dq_node" ORDER BY "dq_entries"."dq_number", "dq_entries"."dq_kind" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_left", min(CASE WHEN ("dq_entries"."dq_kind" = 1) THEN "dq_entries"."dq_number" END) OVER (PARTITION BY "dq_entries"."dq_k0", "dq_entries"."dq_node" ORDER BY "dq_entries"."dq_number" DESC, "dq_entries"."dq_kind" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_right"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", 2 * ((("dq_work_versions3"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_versions3"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_versions3"."dq_number" AS "dq_number", CAST(1 AS BIGINT) AS "dq_kind"
FROM "dq"."dq_work_versions3" JOIN "dq"."dq_work_levels" ON "dq_work_versions3"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(((("dq_work_versions3"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_versions3"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND (((("dq_work_versions3"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_versions3"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" <= "dq_work_versions3"."dq_until" OR "dq_work_versions3"."dq_until" IS NULL AND (("dq_work_versions3"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_versions3"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1)) <= "dq_work_levels"."dq_stretches") UNION ALL SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", 2 * ("dq_work_versions3"."dq_until" - BITAND("dq_work_versions3"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" AS "dq_node", "dq_work_versions3"."dq_number" AS "dq_number", CAST(1 AS BIGINT) AS "dq_kind"
FROM "dq"."dq_work_versions3" JOIN "dq"."dq_work_levels" ON "dq_work_versions3"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(("dq_work_versions3"."dq_until" - BITAND("dq_work_versions3"."dq_until", ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND ("dq_work_versions3"."dq_until" - BITAND("dq_work_versions3"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" >= "dq_work_versions3"."dq_since" UNION ALL SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", 2 * ("dq_work_versions3"."dq_since" - BITAND("dq_work_versions3"."dq_since", ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_versions3"."dq_number" AS "dq_number", CAST(0 AS BIGINT) AS "dq_kind"
FROM "dq"."dq_work_versions3" JOIN "dq"."dq_work_levels" ON "dq_work_versions3"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE "dq_work_levels"."dq_number" <= "dq_work_versions3"."dq_since") AS "dq_entries") AS "dq_swept"
WHERE "dq_swept"."dq_kind" = 0 GROUP BY "dq_swept"."dq_k0", "dq_swept"."dq_number") AS "dq_neighbours" ON "dq_work_versions3"."dq_k0" = "dq_neighbours"."dq_k0" AND "dq_work_versions3"."dq_number" = "dq_neighbours"."dq_number" LEFT OUTER JOIN (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_from" AS "dq_from", "dq_work_versions3"."dq_to" AS "dq_to", "dq_work_versions3"."dq_since" AS "dq_since", "dq_work_versions3"."dq_until" AS "dq_until", "dq_work_versions3"."dq_number" AS "dq_number", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3") AS "dq_earlier" ON "dq_earlier"."dq_k0" = "dq_neighbours"."dq_k0" AND "dq_earlier"."dq_number" = "dq_neighbours"."dq_left" LEFT OUTER JOIN (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_from" AS "dq_from", "dq_work_versions3"."dq_to" AS "dq_to", "dq_work_versions3"."dq_since" AS "dq_since", "dq_work_versions3"."dq_until" AS "dq_until", "dq_work_versions3"."dq_number" AS "dq_number", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3") AS "dq_later" ON "dq_later"."dq_k0" = "dq_neighbours"."dq_k0" AND "dq_later"."dq_number" = "dq_neighbours"."dq_right") AS "dq_pairs"
WHERE "dq_pairs"."dq_fault" IS NULL AND "dq_pairs"."dq_next" IS NOT NULL AND ("dq_pairs"."dq_to" IS NULL OR "dq_pairs"."dq_to" > "dq_pairs"."dq_next") UNION ALL SELECT CAST(3 AS BIGINT) AS "dq_table", CAST(10 AS BIGINT) AS "dq_fault", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq"."dq_history_load_log"."load_number" AS "load_number"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."schema_name" = 'dwh' AND "dq"."dq_history_load_log"."table_name" = 't' AND "dq"."dq_history_load_log"."load_number" >= 1) AS "dq_counted") AS "dq_tally"
WHERE "dq_tally"."dq_count" > 0;

INSERT INTO "dq"."dq_work_edges8" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_number", "dq_differs", "dq_ends_row", "dq_starts_row", "dq_a1") SELECT "dq_pieces"."dq_k0", "dq_pieces"."dq_line" AS "dq_from", "dq_pieces"."dq_from" AS "dq_since", "dq_pieces"."dq_to" AS "dq_until", CAST(CAST(row_number() OVER (PARTITION BY "dq_pieces"."dq_k0" ORDER BY "dq_pieces"."dq_line") AS BIGINT) AS BIGINT) AS "dq_number", 1 - CASE WHEN ("dq_ending"."dq_a1" = "dq_starting"."dq_a1" OR "dq_ending"."dq_a1" IS NULL AND "dq_starting"."dq_a1" IS NULL) THEN 1 ELSE 0 END AS "dq_differs", CASE WHEN ("dq_ending"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_ends_row", CASE WHEN ("dq_starting"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_starts_row", "dq_starting"."dq_a1"
FROM (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_line" AS "dq_line", "dq_swept"."dq_from" AS "dq_from", "dq_swept"."dq_to" AS "dq_to", "dq_swept"."dq_latest0" AS "dq_latest0", "dq_swept"."dq_latest1" AS "dq_latest1"
FROM (SELECT "dq_events"."dq_k0" AS "dq_k0", "dq_events"."dq_line" AS "dq_line", "dq_events"."dq_from" AS "dq_from", lead("dq_events"."dq_from") OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table") AS "dq_to", max(CASE WHEN ("dq_events"."dq_table" = 0) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest0", max(CASE WHEN ("dq_events"."dq_table" = 1) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest1"
FROM (SELECT "dq_ending"."dq_k0" AS "dq_k0", "dq_ending"."dq_line" AS "dq_line", "dq_ending"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_always"."dq_k0" AS "dq_k0", "dq_always"."dq_to" AS "dq_line", "dq_always"."dq_since" AS "dq_from", "dq_always"."dq_until" AS "dq_to", "dq_always"."dq_a1" AS "dq_a1"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", "dq_work_rows2"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_since", CAST(NULL AS BIGINT) AS "dq_until", "dq_work_rows2"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_rows2") AS "dq_always"
WHERE "dq_always"."dq_to" IS NOT NULL) AS "dq_ending" UNION ALL SELECT "dq_ending"."dq_k0" AS "dq_k0", "dq_ending"."dq_line" AS "dq_line", "dq_ending"."dq_to" AS "dq_to", CAST(0 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_always"."dq_k0" AS "dq_k0", "dq_always"."dq_to" AS "dq_line", "dq_always"."dq_since" AS "dq_from", "dq_always"."dq_until" AS "dq_to", "dq_always"."dq_a1" AS "dq_a1"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", "dq_work_rows2"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_since", CAST(NULL AS BIGINT) AS "dq_until", "dq_work_rows2"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_rows2") AS "dq_always"
WHERE "dq_always"."dq_to" IS NOT NULL) AS "dq_ending"
WHERE "dq_ending"."dq_to" IS NOT NULL UNION ALL SELECT "dq_starting"."dq_k0" AS "dq_k0", "dq_starting"."dq_line" AS "dq_line", "dq_starting"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_always"."dq_k0" AS "dq_k0", "dq_always"."dq_from" AS "dq_line", "dq_always"."dq_since" AS "dq_from", "dq_always"."dq_until" AS "dq_to", "dq_always"."dq_a1" AS "dq_a1"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", "dq_work_rows2"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_since", CAST(NULL AS BIGINT) AS "dq_until", "dq_work_rows2"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_rows2") AS "dq_always"
WHERE "dq_always"."dq_from" IS NOT NULL) AS "dq_starting" UNION ALL SELECT "dq_starting"."dq_k0" AS "dq_k0", "dq_starting"."dq_line" AS "dq_line", "dq_starting"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_always"."dq_k0" AS "dq_k0", "dq_always"."dq_from" AS "dq_line", "dq_always"."dq_since" AS "dq_from", "dq_always"."dq_until" AS "dq_to", "dq_always"."dq_a1" AS "dq_a1"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", "dq_work_rows2"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_since", CAST(NULL AS BIGINT) AS "dq_until", "dq_work_rows2"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_rows2") AS "dq_always"
WHERE "dq_always"."dq_from" IS NOT NULL) AS "dq_starting"
WHERE "dq_starting"."dq_to" IS NOT NULL) AS "dq_events") AS "dq_swept"
WHERE ("dq_swept"."dq_to" IS NULL OR "dq_swept"."dq_to" > "dq_swept"."dq_from") AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"))) AS "dq_pieces" LEFT OUTER JOIN (SELECT "dq_always"."dq_k0" AS "dq_k0", "dq_always"."dq_to" AS "dq_line", "dq_always"."dq_since" AS "dq_from", "dq_always"."dq_until" AS "dq_to", "dq_always"."dq_a1" AS "dq_a1"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", "dq_work_rows2"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_since", CAST(NULL AS BIGINT) AS "dq_until", "dq_work_rows2"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_rows2") AS "dq_always"
WHERE "dq_always"."dq_to" IS NOT NULL) AS "dq_ending" ON "dq_pieces"."dq_k0" = "dq_ending"."dq_k0" AND "dq_pieces"."dq_line" = "dq_ending"."dq_line" AND "dq_ending"."dq_from" = "dq_pieces"."dq_latest0" LEFT OUTER JOIN (SELECT "dq_always"."dq_k0" AS "dq_k0", "dq_always"."dq_from" AS "dq_line", "dq_always"."dq_since" AS "dq_from", "dq_always"."dq_until" AS "dq_to", "dq_always"."dq_a1" AS "dq_a1"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", "dq_work_rows2"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_since", CAST(NULL AS BIGINT) AS "dq_until", "dq_work_rows2"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_rows2") AS "dq_always"
WHERE "dq_always"."dq_from" IS NOT NULL) AS "dq_starting" ON "dq_pieces"."dq_k0" = "dq_starting"."dq_k0" AND "dq_pieces"."dq_line" = "dq_starting"."dq_line" AND "dq_starting"."dq_from" = "dq_pieces"."dq_latest1"
WHERE CASE WHEN ("dq_ending"."dq_a1" = "dq_starting"."dq_a1" OR "dq_ending"."dq_a1" IS NULL AND "dq_starting"."dq_a1" IS NULL) THEN 1 ELSE 0 END = 0 OR CASE WHEN ("dq_ending"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END <> CASE WHEN ("dq_starting"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END;

INSERT INTO "dq"."dq_work_edges9" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_number", "dq_differs", "dq_ends_row", "dq_starts_row", "dq_a2") SELECT "dq_pieces"."dq_k0", "dq_pieces"."dq_line" AS "dq_from", "dq_pieces"."dq_from" AS "dq_since", "dq_pieces"."dq_to" AS "dq_until", CAST(CAST(row_number() OVER (PARTITION BY "dq_pieces"."dq_k0" ORDER BY "dq_pieces"."dq_line") AS BIGINT) AS BIGINT) AS "dq_number", 1 - CASE WHEN ((("dq_ending"."dq_a2" (CASESPECIFIC)) = ("dq_starting"."dq_a2" (CASESPECIFIC)) OR ("dq_ending"."dq_a2" (CASESPECIFIC)) IS NULL AND ("dq_starting"."dq_a2" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_ending"."dq_a2") = CHARACTER_LENGTH("dq_starting"."dq_a2") OR CHARACTER_LENGTH("dq_ending"."dq_a2") IS NULL AND CHARACTER_LENGTH("dq_starting"."dq_a2") IS NULL)) THEN 1 ELSE 0 END AS "dq_differs", CASE WHEN ("dq_ending"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_ends_row", CASE WHEN ("dq_starting"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_starts_row", "dq_starting"."dq_a2"
FROM (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_line" AS "dq_line", "dq_swept"."dq_from" AS "dq_from", "dq_swept"."dq_to" AS "dq_to", "dq_swept"."dq_latest0" AS "dq_latest0", "dq_swept"."dq_latest1" AS "dq_latest1"
FROM (SELECT "dq_events"."dq_k0" AS "dq_k0", "dq_events"."dq_line" AS "dq_line", "dq_events"."dq_from" AS "dq_from", lead("dq_events"."dq_from") OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table") AS "dq_to", max(CASE WHEN ("dq_events"."dq_table" = 0) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest0", max(CASE WHEN ("dq_events"."dq_table" = 1) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest1"
FROM (SELECT "dq_ending"."dq_k0" AS "dq_k0", "dq_ending"."dq_line" AS "dq_line", "dq_ending"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_to" AS "dq_line", "dq_work_versions3"."dq_since" AS "dq_from", "dq_work_versions3"."dq_until" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_to" IS NOT NULL) AS "dq_ending" UNION ALL SELECT "dq_ending"."dq_k0" AS "dq_k0", "dq_ending"."dq_line" AS "dq_line", "dq_ending"."dq_to" AS "dq_to", CAST(0 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_to" AS "dq_line", "dq_work_versions3"."dq_since" AS "dq_from", "dq_work_versions3"."dq_until" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_to" IS NOT NULL) AS "dq_ending"
WHERE "dq_ending"."dq_to" IS NOT NULL UNION ALL SELECT "dq_starting"."dq_k0" AS "dq_k0", "dq_starting"."dq_line" AS "dq_line", "dq_starting"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_from" AS "dq_line", "dq_work_versions3"."dq_since" AS "dq_from", "dq_work_versions3"."dq_until" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_from" IS NOT NULL) AS "dq_starting" UNION ALL SELECT "dq_starting"."dq_k0" AS "dq_k0", "dq_starting"."dq_line" AS "dq_line", "dq_starting"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_from" AS "dq_line", "dq_work_versions3"."dq_since" AS "dq_from", "dq_work_versions3"."dq_until" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_from" IS NOT NULL) AS "dq_starting"
WHERE "dq_starting"."dq_to" IS NOT NULL) AS "dq_events") AS "dq_swept"
WHERE ("dq_swept"."dq_to" IS NULL OR "dq_swept"."dq_to" > "dq_swept"."dq_from") AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"))) AS "dq_pieces" LEFT OUTER JOIN (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_to" AS "dq_line", "dq_work_versions3"."dq_since" AS "dq_from", "dq_work_versions3"."dq_until" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_to" IS NOT NULL) AS "dq_ending" ON "dq_pieces"."dq_k0" = "dq_ending"."dq_k0" AND "dq_pieces"."dq_line" = "dq_ending"."dq_line" AND "dq_ending"."dq_from" = "dq_pieces"."dq_latest0" LEFT OUTER JOIN (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_from" AS "dq_line", "dq_work_versions3"."dq_since" AS "dq_from", "dq_work_versions3"."dq_until" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_from" IS NOT NULL) AS "dq_starting" ON "dq_pieces"."dq_k0" = "dq_starting"."dq_k0" AND "dq_pieces"."dq_line" = "dq_starting"."dq_line" AND "dq_starting"."dq_from" = "dq_pieces"."dq_latest1"
WHERE CASE WHEN ((("dq_ending"."dq_a2" (CASESPECIFIC)) = ("dq_starting"."dq_a2" (CASESPECIFIC)) OR ("dq_ending"."dq_a2" (CASESPECIFIC)) IS NULL AND ("dq_starting"."dq_a2" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_ending"."dq_a2") = CHARACTER_LENGTH("dq_starting"."dq_a2") OR CHARACTER_LENGTH("dq_ending"."dq_a2") IS NULL AND CHARACTER_LENGTH("dq_starting"."dq_a2") IS NULL)) THEN 1 ELSE 0 END = 0 OR CASE WHEN ("dq_ending"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END <> CASE WHEN ("dq_starting"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END;

INSERT INTO "dq"."dq_work_changes10" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_number") SELECT "dq_changes"."dq_k0", "dq_changes"."dq_from", "dq_changes"."dq_to", "dq_changes"."dq_since", CAST(CAST(row_number() OVER (PARTITION BY "dq_changes"."dq_k0" ORDER BY "dq_changes"."dq_from") AS BIGINT) AS BIGINT) AS "dq_number"
FROM (SELECT "dq_pieces"."dq_k0" AS "dq_k0", "dq_pieces"."dq_from" AS "dq_from", "dq_pieces"."dq_to" AS "dq_to", "dq_pieces"."dq_line" AS "dq_since"
FROM (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_line" AS "dq_line", "dq_swept"."dq_from" AS "dq_from", "dq_swept"."dq_to" AS "dq_to", "dq_swept"."dq_latest0" AS "dq_latest0", "dq_swept"."dq_latest1" AS "dq_latest1"
FROM (SELECT "dq_events"."dq_k0" AS "dq_k0", "dq_events"."dq_line" AS "dq_line", "dq_events"."dq_from" AS "dq_from", lead("dq_events"."dq_from") OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table") AS "dq_to", max(CASE WHEN ("dq_events"."dq_table" = 0) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest0", max(CASE WHEN ("dq_events"."dq_table" = 1) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_line" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest1"
FROM (SELECT "dq_ending"."dq_k0" AS "dq_k0", "dq_ending"."dq_line" AS "dq_line", "dq_ending"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_until" AS "dq_line", "dq_work_versions3"."dq_from" AS "dq_from", "dq_work_versions3"."dq_to" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_until" IS NOT NULL) AS "dq_ending" UNION ALL SELECT "dq_ending"."dq_k0" AS "dq_k0", "dq_ending"."dq_line" AS "dq_line", "dq_ending"."dq_to" AS "dq_to", CAST(0 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_until" AS "dq_line", "dq_work_versions3"."dq_from" AS "dq_from", "dq_work_versions3"."dq_to" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_until" IS NOT NULL) AS "dq_ending"
WHERE "dq_ending"."dq_to" IS NOT NULL UNION ALL SELECT "dq_starting"."dq_k0" AS "dq_k0", "dq_starting"."dq_line" AS "dq_line", "dq_starting"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_since" AS "dq_line", "dq_work_versions3"."dq_from" AS "dq_from", "dq_work_versions3"."dq_to" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_since" IS NOT NULL) AS "dq_starting" UNION ALL SELECT "dq_starting"."dq_k0" AS "dq_k0", "dq_starting"."dq_line" AS "dq_line", "dq_starting"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_table"
FROM (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_since" AS "dq_line", "dq_work_versions3"."dq_from" AS "dq_from", "dq_work_versions3"."dq_to" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_since" IS NOT NULL) AS "dq_starting"
WHERE "dq_starting"."dq_to" IS NOT NULL) AS "dq_events") AS "dq_swept"
WHERE ("dq_swept"."dq_to" IS NULL OR "dq_swept"."dq_to" > "dq_swept"."dq_from") AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"))) AS "dq_pieces" LEFT OUTER JOIN (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_until" AS "dq_line", "dq_work_versions3"."dq_from" AS "dq_from", "dq_work_versions3"."dq_to" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_until" IS NOT NULL) AS "dq_ending" ON "dq_pieces"."dq_k0" = "dq_ending"."dq_k0" AND "dq_pieces"."dq_line" = "dq_ending"."dq_line" AND "dq_ending"."dq_from" = "dq_pieces"."dq_latest0" LEFT OUTER JOIN (SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_since" AS "dq_line", "dq_work_versions3"."dq_from" AS "dq_from", "dq_work_versions3"."dq_to" AS "dq_to", "dq_work_versions3"."dq_a2" AS "dq_a2"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_since" IS NOT NULL) AS "dq_starting" ON "dq_pieces"."dq_k0" = "dq_starting"."dq_k0" AND "dq_pieces"."dq_line" = "dq_starting"."dq_line" AND "dq_starting"."dq_from" = "dq_pieces"."dq_latest1"
WHERE CASE WHEN ((("dq_ending"."dq_a2" (CASESPECIFIC)) = ("dq_starting"."dq_a2" (CASESPECIFIC)) OR ("dq_ending"."dq_a2" (CASESPECIFIC)) IS NULL AND ("dq_starting"."dq_a2" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_ending"."dq_a2") = CHARACTER_LENGTH("dq_starting"."dq_a2") OR CHARACTER_LENGTH("dq_ending"."dq_a2") IS NULL AND CHARACTER_LENGTH("dq_starting"."dq_a2") IS NULL)) THEN 1 ELSE 0 END = 0 OR CASE WHEN ("dq_ending"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END <> CASE WHEN ("dq_starting"."dq_from" IS NOT NULL) THEN 1 ELSE 0 END) AS "dq_changes";

INSERT INTO "dq"."dq_work_placed11" ("dq_k0", "dq_node", "dq_from", "dq_kind", "dq_number", "dq_since", "dq_position") SELECT "dq_entries"."dq_k0", "dq_entries"."dq_node", "dq_entries"."dq_from", "dq_entries"."dq_kind", "dq_entries"."dq_number", "dq_entries"."dq_since", CAST(sum(CASE WHEN ("dq_entries"."dq_kind" = 1) THEN 1 ELSE 0 END) OVER (PARTITION BY "dq_entries"."dq_k0", "dq_entries"."dq_node" ORDER BY CASE WHEN ("dq_entries"."dq_kind" = 3) THEN 1 ELSE 0 END, "dq_entries"."dq_from", "dq_entries"."dq_kind" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS BIGINT) AS "dq_position"
FROM (SELECT "dq_work_changes10"."dq_k0" AS "dq_k0", 2 * ("dq_work_changes10"."dq_since" - BITAND("dq_work_changes10"."dq_since", ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_changes10"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_kind", "dq_work_changes10"."dq_number" AS "dq_number", "dq_work_changes10"."dq_since" AS "dq_since"
FROM "dq"."dq_work_changes10" JOIN "dq"."dq_work_levels" ON "dq_work_changes10"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE "dq_work_levels"."dq_number" <= "dq_work_changes10"."dq_since" UNION ALL SELECT "dq_work_edges8"."dq_k0" AS "dq_k0", 2 * ((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_edges8"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_kind", CAST(NULL AS BIGINT) AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_edges8" JOIN "dq"."dq_work_levels" ON "dq_work_edges8"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND (((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" <= "dq_work_edges8"."dq_until" OR "dq_work_edges8"."dq_until" IS NULL AND (("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1)) <= "dq_work_levels"."dq_stretches") UNION ALL SELECT "dq_work_edges8"."dq_k0" AS "dq_k0", 2 * ("dq_work_edges8"."dq_until" - BITAND("dq_work_edges8"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" AS "dq_node", "dq_work_edges8"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_kind", CAST(NULL AS BIGINT) AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_edges8" JOIN "dq"."dq_work_levels" ON "dq_work_edges8"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(("dq_work_edges8"."dq_until" - BITAND("dq_work_edges8"."dq_until", ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND ("dq_work_edges8"."dq_until" - BITAND("dq_work_edges8"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" >= "dq_work_edges8"."dq_since" UNION ALL SELECT "dq_work_edges9"."dq_k0" AS "dq_k0", 2 * ((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_edges9"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_kind", CAST(NULL AS BIGINT) AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_edges9" JOIN "dq"."dq_work_levels" ON "dq_work_edges9"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND (((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" <= "dq_work_edges9"."dq_until" OR "dq_work_edges9"."dq_until" IS NULL AND (("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1)) <= "dq_work_levels"."dq_stretches") UNION ALL SELECT "dq_work_edges9"."dq_k0" AS "dq_k0", 2 * ("dq_work_edges9"."dq_until" - BITAND("dq_work_edges9"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" AS "dq_node", "dq_work_edges9"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_kind", CAST(NULL AS BIGINT) AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_edges9" JOIN "dq"."dq_work_levels" ON "dq_work_edges9"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(("dq_work_edges9"."dq_until" - BITAND("dq_work_edges9"."dq_until", ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND ("dq_work_edges9"."dq_until" - BITAND("dq_work_edges9"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" >= "dq_work_edges9"."dq_since" UNION ALL SELECT "dq_work_changes10"."dq_k0" AS "dq_k0", 2 * ("dq_work_changes10"."dq_since" - BITAND("dq_work_changes10"."dq_since", ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", coalesce("dq_work_changes10"."dq_to", "dq_work_changes10"."dq_from") AS "dq_from", CAST((2 + CASE WHEN ("dq_work_changes10"."dq_to" IS NULL) THEN 1 ELSE 0 END) AS BIGINT) AS "dq_kind", "dq_work_changes10"."dq_number" AS "dq_number", "dq_work_changes10"."dq_since" AS "dq_since"
FROM "dq"."dq_work_changes10" JOIN "dq"."dq_work_levels" ON "dq_work_changes10"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE "dq_work_levels"."dq_number" <= "dq_work_changes10"."dq_since") AS "dq_entries";

INSERT INTO "dq"."dq_work_runs12" ("dq_k0", "dq_node", "dq_number", "dq_since", "dq_before", "dq_length") SELECT "dq_work_placed11"."dq_k0", "dq_work_placed11"."dq_node", "dq_work_placed11"."dq_number", "dq_work_placed11"."dq_since", min("dq_work_placed11"."dq_position") AS "dq_before", max("dq_work_placed11"."dq_position") - min("dq_work_placed11"."dq_position") AS "dq_length"
FROM "dq"."dq_work_placed11"
WHERE "dq_work_placed11"."dq_kind" <> 1 GROUP BY "dq_work_placed11"."dq_k0", "dq_work_placed11"."dq_node", "dq_work_placed11"."dq_number", "dq_work_placed11"."dq_since"
HAVING max("dq_work_placed11"."dq_position") - min("dq_work_placed11"."dq_position") > 0;

INSERT INTO "dq"."dq_work_steps" ("dq_length", "dq_step") SELECT "dq_lengths"."dq_length", "dq_numbers"."dq_step"
FROM (SELECT DISTINCT "dq_work_runs12"."dq_length" AS "dq_length"
FROM "dq"."dq_work_runs12") AS "dq_lengths" JOIN (SELECT DISTINCT "dq_work_placed11"."dq_position" AS "dq_step"
FROM "dq"."dq_work_placed11"
WHERE "dq_work_placed11"."dq_position" BETWEEN 1 AND (SELECT max("dq_work_runs12"."dq_length") AS "max_1"
FROM "dq"."dq_work_runs12")) AS "dq_numbers" ON "dq_numbers"."dq_step" <= "dq_lengths"."dq_length";

INSERT INTO "dq"."dq_work_periods14" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_number", "dq_differs", "dq_ends_row", "dq_starts_row") SELECT "dq_work_stretches"."dq_k0", CAST(DATE '2024-01-03' AS DATE) AS "dq_from", "dq_work_stretches"."dq_number" AS "dq_since", CASE WHEN ("dq_work_stretches"."dq_number" < "dq_work_stretches"."dq_stretches") THEN "dq_work_stretches"."dq_number" + 1 END AS "dq_until", "dq_work_stretches"."dq_number" AS "dq_number", "dq_needs"."dq_differs" AS "dq_differs", CAST(1 AS BIGINT) - 1 AS "dq_ends_row", CAST(1 AS BIGINT) AS "dq_starts_row"
FROM "dq"."dq_work_stretches" JOIN (SELECT "dq_undated"."dq_k0" AS "dq_k0", max("dq_undated"."dq_current") AS "dq_current", max("dq_undated"."dq_differs") AS "dq_differs"
FROM (SELECT "dq_work_rows1"."dq_k0" AS "dq_k0", CAST(0 AS BIGINT) AS "dq_current", CAST(0 AS BIGINT) AS "dq_differs"
FROM "dq"."dq_work_rows1") AS "dq_undated" GROUP BY "dq_undated"."dq_k0") AS "dq_needs" ON "dq_work_stretches"."dq_k0" = "dq_needs"."dq_k0" JOIN (SELECT "dq_steps"."dq_k0" AS "dq_k0", "dq_steps"."dq_number" AS "dq_number", sum(sum("dq_steps"."dq_any")) OVER (PARTITION BY "dq_steps"."dq_k0" ORDER BY "dq_steps"."dq_number" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_any", sum(sum("dq_steps"."dq_lasting")) OVER (PARTITION BY "dq_steps"."dq_k0" ORDER BY "dq_steps"."dq_number" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_lasting"
FROM (SELECT "dq_work_stretches"."dq_k0" AS "dq_k0", "dq_work_stretches"."dq_number" AS "dq_number", CAST(0 AS BIGINT) AS "dq_any", CAST(0 AS BIGINT) AS "dq_lasting"
FROM "dq"."dq_work_stretches"
WHERE "dq_work_stretches"."dq_number" IS NOT NULL UNION ALL SELECT "dq_always"."dq_k0" AS "dq_k0", "dq_always"."dq_since" AS "dq_number", CAST(1 AS BIGINT) AS "dq_any", CAST((CASE WHEN ("dq_always"."dq_to" IS NULL OR "dq_always"."dq_to" > CAST(DATE '2024-01-03' AS DATE)) THEN 1 ELSE 0 END * 1) AS BIGINT) AS "dq_lasting"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", "dq_work_rows2"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_since", CAST(NULL AS BIGINT) AS "dq_until", "dq_work_rows2"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_rows2") AS "dq_always"
WHERE "dq_always"."dq_since" IS NOT NULL UNION ALL SELECT "dq_always"."dq_k0" AS "dq_k0", "dq_always"."dq_until" AS "dq_number", CAST(-1 AS BIGINT) AS "dq_any", CAST((CASE WHEN ("dq_always"."dq_to" IS NULL OR "dq_always"."dq_to" > CAST(DATE '2024-01-03' AS DATE)) THEN 1 ELSE 0 END * -1) AS BIGINT) AS "dq_lasting"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", "dq_work_rows2"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_since", CAST(NULL AS BIGINT) AS "dq_until", "dq_work_rows2"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_rows2") AS "dq_always"
WHERE "dq_always"."dq_until" IS NOT NULL UNION ALL SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_since" AS "dq_number", CAST(1 AS BIGINT) AS "dq_any", CAST((CASE WHEN ("dq_work_versions3"."dq_to" IS NULL OR "dq_work_versions3"."dq_to" > CAST(DATE '2024-01-03' AS DATE)) THEN 1 ELSE 0 END * 1) AS BIGINT) AS "dq_lasting"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_since" IS NOT NULL UNION ALL SELECT "dq_work_versions3"."dq_k0" AS "dq_k0", "dq_work_versions3"."dq_until" AS "dq_number", CAST(-1 AS BIGINT) AS "dq_any", CAST((CASE WHEN ("dq_work_versions3"."dq_to" IS NULL OR "dq_work_versions3"."dq_to" > CAST(DATE '2024-01-03' AS DATE)) THEN 1 ELSE 0 END * -1) AS BIGINT) AS "dq_lasting"
FROM "dq"."dq_work_versions3"
WHERE "dq_work_versions3"."dq_until" IS NOT NULL) AS "dq_steps" GROUP BY "dq_steps"."dq_k0", "dq_steps"."dq_number") AS "dq_counts" ON "dq_counts"."dq_k0" = "dq_work_stretches"."dq_k0" AND "dq_counts"."dq_number" = "dq_work_stretches"."dq_number"
WHERE "dq_work_stretches"."dq_since" >= CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AND CASE WHEN ("dq_needs"."dq_current" = 1) THEN "dq_counts"."dq_lasting" ELSE "dq_counts"."dq_any" END = 0 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

INSERT INTO "dq"."dq_work_points15" ("dq_k0", "dq_from", "dq_since") SELECT DISTINCT "dq_points"."dq_k0", "dq_points"."dq_from", "dq_points"."dq_since"
FROM (SELECT "dq_work_placed11"."dq_k0" AS "dq_k0", "dq_work_placed11"."dq_from" AS "dq_from", "dq_wanted"."dq_since" AS "dq_since"
FROM (SELECT "dq_work_runs12"."dq_k0" AS "dq_k0", "dq_work_runs12"."dq_node" AS "dq_node", "dq_work_runs12"."dq_since" AS "dq_since", "dq_work_runs12"."dq_before" + "dq_work_steps"."dq_step" AS "dq_position"
FROM "dq"."dq_work_runs12" JOIN "dq"."dq_work_steps" ON "dq_work_steps"."dq_length" = "dq_work_runs12"."dq_length") AS "dq_wanted" JOIN "dq"."dq_work_placed11" ON "dq_wanted"."dq_k0" = "dq_work_placed11"."dq_k0" AND "dq_wanted"."dq_node" = "dq_work_placed11"."dq_node" AND "dq_wanted"."dq_position" = "dq_work_placed11"."dq_position"
WHERE "dq_work_placed11"."dq_kind" = 1 UNION ALL SELECT "dq_work_edges8"."dq_k0" AS "dq_k0", "dq_work_edges8"."dq_from" AS "dq_from", "dq_work_edges8"."dq_since" AS "dq_since"
FROM "dq"."dq_work_edges8"
WHERE "dq_work_edges8"."dq_since" IS NOT NULL UNION ALL SELECT "dq_work_edges8"."dq_k0" AS "dq_k0", "dq_work_edges8"."dq_from" AS "dq_from", "dq_work_edges8"."dq_until" AS "dq_since"
FROM "dq"."dq_work_edges8"
WHERE "dq_work_edges8"."dq_until" IS NOT NULL UNION ALL SELECT "dq_work_edges9"."dq_k0" AS "dq_k0", "dq_work_edges9"."dq_from" AS "dq_from", "dq_work_edges9"."dq_since" AS "dq_since"
FROM "dq"."dq_work_edges9"
WHERE "dq_work_edges9"."dq_since" IS NOT NULL UNION ALL SELECT "dq_work_edges9"."dq_k0" AS "dq_k0", "dq_work_edges9"."dq_from" AS "dq_from", "dq_work_edges9"."dq_until" AS "dq_since"
FROM "dq"."dq_work_edges9"
WHERE "dq_work_edges9"."dq_until" IS NOT NULL UNION ALL SELECT "dq_work_periods14"."dq_k0" AS "dq_k0", "dq_work_periods14"."dq_from" AS "dq_from", "dq_work_periods14"."dq_since" AS "dq_since"
FROM "dq"."dq_work_periods14"
WHERE "dq_work_periods14"."dq_since" IS NOT NULL UNION ALL SELECT "dq_work_periods14"."dq_k0" AS "dq_k0", "dq_work_periods14"."dq_from" AS "dq_from", "dq_work_periods14"."dq_until" AS "dq_since"
FROM "dq"."dq_work_periods14"
WHERE "dq_work_periods14"."dq_until" IS NOT NULL) AS "dq_points";

INSERT INTO "dq"."dq_work_corners16" ("dq_k0", "dq_from", "dq_since", "dq_row0", "dq_row1", "dq_row2", "dq_until", "dq_number", "dq_is_edge", "dq_starts_row") SELECT "dq_at"."dq_k0", "dq_at"."dq_from", "dq_at"."dq_since", "dq_at"."dq_row0", "dq_at"."dq_row1", "dq_at"."dq_row2", lead("dq_at"."dq_since") OVER (PARTITION BY "dq_at"."dq_k0", "dq_at"."dq_from" ORDER BY "dq_at"."dq_since") AS "dq_until", CAST(CAST(row_number() OVER (PARTITION BY "dq_at"."dq_k0" ORDER BY "dq_at"."dq_from", "dq_at"."dq_since") AS BIGINT) AS BIGINT) AS "dq_number", CASE WHEN ("dq_work_edges8"."dq_from" = "dq_at"."dq_from" AND "dq_work_edges8"."dq_differs" = 1 OR "dq_work_edges9"."dq_from" = "dq_at"."dq_from" AND "dq_work_edges9"."dq_differs" = 1 OR "dq_work_periods14"."dq_from" = "dq_at"."dq_from" AND "dq_work_periods14"."dq_differs" = 1 OR CASE WHEN (CASE WHEN ("dq_work_edges8"."dq_from" = "dq_at"."dq_from") THEN "dq_work_edges8"."dq_ends_row" ELSE "dq_work_edges8"."dq_starts_row" END = 1 OR CASE WHEN ("dq_work_edges9"."dq_from" = "dq_at"."dq_from") THEN "dq_work_edges9"."dq_ends_row" ELSE "dq_work_edges9"."dq_starts_row" END = 1 OR CASE WHEN ("dq_work_periods14"."dq_from" = "dq_at"."dq_from") THEN "dq_work_periods14"."dq_ends_row" ELSE "dq_work_periods14"."dq_starts_row" END = 1) THEN 1 ELSE 0 END <> CASE WHEN ("dq_work_edges8"."dq_starts_row" = 1 OR "dq_work_edges9"."dq_starts_row" = 1 OR "dq_work_periods14"."dq_starts_row" = 1) THEN 1 ELSE 0 END) THEN 1 ELSE 0 END AS "dq_is_edge", CASE WHEN ("dq_work_edges8"."dq_starts_row" = 1 OR "dq_work_edges9"."dq_starts_row" = 1 OR "dq_work_periods14"."dq_starts_row" = 1) THEN 1 ELSE 0 END AS "dq_starts_row"
FROM (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_from" AS "dq_from", "dq_swept"."dq_since" AS "dq_since", max("dq_swept"."dq_row0") AS "dq_row0", max("dq_swept"."dq_row1") AS "dq_row1", max("dq_swept"."dq_row2") AS "dq_row2"
FROM (SELECT "dq_entries"."dq_k0" AS "dq_k0", "dq_entries"."dq_from" AS "dq_from", "dq_entries"."dq_since" AS "dq_since", max(CASE WHEN ("dq_entries"."dq_kind" = 0) THEN "dq_entries"."dq_number" END) OVER (PARTITION BY "dq_entries"."dq_k0", "dq_entries"."dq_node" ORDER BY "dq_entries"."dq_from", "dq_entries"."dq_kind" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_row0", max(CASE WHEN ("dq_entries"."dq_kind" = 1) THEN "dq_entries"."dq_number" END) OVER (PARTITION BY "dq_entries"."dq_k0", "dq_entries"."dq_node" ORDER BY "dq_entries"."dq_from", "dq_entries"."dq_kind" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_row1", max(CASE WHEN ("dq_entries"."dq_kind" = 2) THEN "dq_entries"."dq_number" END) OVER (PARTITION BY "dq_entries"."dq_k0", "dq_entries"."dq_node" ORDER BY "dq_entries"."dq_from", "dq_entries"."dq_kind" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_row2"
FROM (SELECT "dq_work_edges8"."dq_k0" AS "dq_k0", 2 * ((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_edges8"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_kind", "dq_work_edges8"."dq_number" AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_edges8" JOIN "dq"."dq_work_levels" ON "dq_work_edges8"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND (((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" <= "dq_work_edges8"."dq_until" OR "dq_work_edges8"."dq_until" IS NULL AND (("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges8"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1)) <= "dq_work_levels"."dq_stretches") UNION ALL SELECT "dq_work_edges8"."dq_k0" AS "dq_k0", 2 * ("dq_work_edges8"."dq_until" - BITAND("dq_work_edges8"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" AS "dq_node", "dq_work_edges8"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_kind", "dq_work_edges8"."dq_number" AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_edges8" JOIN "dq"."dq_work_levels" ON "dq_work_edges8"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(("dq_work_edges8"."dq_until" - BITAND("dq_work_edges8"."dq_until", ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND ("dq_work_edges8"."dq_until" - BITAND("dq_work_edges8"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" >= "dq_work_edges8"."dq_since" UNION ALL SELECT "dq_work_edges9"."dq_k0" AS "dq_k0", 2 * ((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_edges9"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_kind", "dq_work_edges9"."dq_number" AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_edges9" JOIN "dq"."dq_work_levels" ON "dq_work_edges9"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND (((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" <= "dq_work_edges9"."dq_until" OR "dq_work_edges9"."dq_until" IS NULL AND (("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_edges9"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1)) <= "dq_work_levels"."dq_stretches") UNION ALL SELECT "dq_work_edges9"."dq_k0" AS "dq_k0", 2 * ("dq_work_edges9"."dq_until" - BITAND("dq_work_edges9"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" AS "dq_node", "dq_work_edges9"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_kind", "dq_work_edges9"."dq_number" AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_edges9" JOIN "dq"."dq_work_levels" ON "dq_work_edges9"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(("dq_work_edges9"."dq_until" - BITAND("dq_work_edges9"."dq_until", ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND ("dq_work_edges9"."dq_until" - BITAND("dq_work_edges9"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" >= "dq_work_edges9"."dq_since" UNION ALL SELECT "dq_work_periods14"."dq_k0" AS "dq_k0", 2 * ((("dq_work_periods14"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_periods14"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_periods14"."dq_from" AS "dq_from", CAST(2 AS BIGINT) AS "dq_kind", "dq_work_periods14"."dq_number" AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_periods14" JOIN "dq"."dq_work_levels" ON "dq_work_periods14"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(((("dq_work_periods14"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_periods14"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND (((("dq_work_periods14"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_periods14"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" <= "dq_work_periods14"."dq_until" OR "dq_work_periods14"."dq_until" IS NULL AND (("dq_work_periods14"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_periods14"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1)) <= "dq_work_levels"."dq_stretches") UNION ALL SELECT "dq_work_periods14"."dq_k0" AS "dq_k0", 2 * ("dq_work_periods14"."dq_until" - BITAND("dq_work_periods14"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" AS "dq_node", "dq_work_periods14"."dq_from" AS "dq_from", CAST(2 AS BIGINT) AS "dq_kind", "dq_work_periods14"."dq_number" AS "dq_number", CAST(NULL AS BIGINT) AS "dq_since"
FROM "dq"."dq_work_periods14" JOIN "dq"."dq_work_levels" ON "dq_work_periods14"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(("dq_work_periods14"."dq_until" - BITAND("dq_work_periods14"."dq_until", ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND ("dq_work_periods14"."dq_until" - BITAND("dq_work_periods14"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" >= "dq_work_periods14"."dq_since" UNION ALL SELECT "dq_work_points15"."dq_k0" AS "dq_k0", 2 * ("dq_work_points15"."dq_since" - BITAND("dq_work_points15"."dq_since", ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_points15"."dq_from" AS "dq_from", CAST(3 AS BIGINT) AS "dq_kind", CAST(NULL AS BIGINT) AS "dq_number", "dq_work_points15"."dq_since" AS "dq_since"
FROM "dq"."dq_work_points15" JOIN "dq"."dq_work_levels" ON "dq_work_points15"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE "dq_work_levels"."dq_number" <= "dq_work_points15"."dq_since") AS "dq_entries") AS "dq_swept"
WHERE "dq_swept"."dq_since" IS NOT NULL GROUP BY "dq_swept"."dq_k0", "dq_swept"."dq_from", "dq_swept"."dq_since") AS "dq_at" LEFT OUTER JOIN "dq"."dq_work_edges8" ON "dq_work_edges8"."dq_k0" = "dq_at"."dq_k0" AND "dq_work_edges8"."dq_number" = "dq_at"."dq_row0" LEFT OUTER JOIN "dq"."dq_work_edges9" ON "dq_work_edges9"."dq_k0" = "dq_at"."dq_k0" AND "dq_work_edges9"."dq_number" = "dq_at"."dq_row1" LEFT OUTER JOIN "dq"."dq_work_periods14" ON "dq_work_periods14"."dq_k0" = "dq_at"."dq_k0" AND "dq_work_periods14"."dq_number" = "dq_at"."dq_row2";

INSERT INTO "dq"."dq_work_beside17" ("dq_k0", "dq_number", "dq_left", "dq_right", "dq_since", "dq_is_edge") SELECT "dq_neighbours"."dq_k0", "dq_neighbours"."dq_number", "dq_neighbours"."dq_left", "dq_neighbours"."dq_right", "dq_work_corners16"."dq_since", "dq_work_corners16"."dq_is_edge"
FROM (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_number" AS "dq_number", max("dq_swept"."dq_left") AS "dq_left", min("dq_swept"."dq_right") AS "dq_right"
FROM (SELECT "dq_entries"."dq_k0" AS "dq_k0", "dq_entries"."dq_number" AS "dq_number", "dq_entries"."dq_kind" AS "dq_kind", max(CASE WHEN ("dq_entries"."dq_kind" = 1) THEN "dq_entries"."dq_number" END) OVER (PARTITION BY "dq_entries"."dq_k0", "dq_entries"."dq_node" ORDER BY "dq_entries"."dq_number", "dq_entries"."dq_kind" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_left", min(CASE WHEN ("dq_entries"."dq_kind" = 1) THEN "dq_entries"."dq_number" END) OVER (PARTITION BY "dq_entries"."dq_k0", "dq_entries"."dq_node" ORDER BY "dq_entries"."dq_number" DESC, "dq_entries"."dq_kind" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_right"
FROM (SELECT "dq_work_corners16"."dq_k0" AS "dq_k0", 2 * ((("dq_work_corners16"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_corners16"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_corners16"."dq_number" AS "dq_number", CAST(1 AS BIGINT) AS "dq_kind"
FROM "dq"."dq_work_corners16" JOIN "dq"."dq_work_levels" ON "dq_work_corners16"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(((("dq_work_corners16"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_corners16"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND (((("dq_work_corners16"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_corners16"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" <= "dq_work_corners16"."dq_until" OR "dq_work_corners16"."dq_until" IS NULL AND (("dq_work_corners16"."dq_since" + "dq_work_levels"."dq_number") - 1) - BITAND((("dq_work_corners16"."dq_since" + "dq_work_levels"."dq_number") - 1), ("dq_work_levels"."dq_number" - 1)) <= "dq_work_levels"."dq_stretches") AND "dq_work_corners16"."dq_is_edge" = 1 UNION ALL SELECT "dq_work_corners16"."dq_k0" AS "dq_k0", 2 * ("dq_work_corners16"."dq_until" - BITAND("dq_work_corners16"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" AS "dq_node", "dq_work_corners16"."dq_number" AS "dq_number", CAST(1 AS BIGINT) AS "dq_kind"
FROM "dq"."dq_work_corners16" JOIN "dq"."dq_work_levels" ON "dq_work_corners16"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE BITAND(("dq_work_corners16"."dq_until" - BITAND("dq_work_corners16"."dq_until", ("dq_work_levels"."dq_number" - 1))), "dq_work_levels"."dq_number") > 0 AND ("dq_work_corners16"."dq_until" - BITAND("dq_work_corners16"."dq_until", ("dq_work_levels"."dq_number" - 1))) - "dq_work_levels"."dq_number" >= "dq_work_corners16"."dq_since" AND "dq_work_corners16"."dq_is_edge" = 1 UNION ALL SELECT "dq_work_corners16"."dq_k0" AS "dq_k0", 2 * ("dq_work_corners16"."dq_since" - BITAND("dq_work_corners16"."dq_since", ("dq_work_levels"."dq_number" - 1))) + "dq_work_levels"."dq_number" AS "dq_node", "dq_work_corners16"."dq_number" AS "dq_number", CAST(0 AS BIGINT) AS "dq_kind"
FROM "dq"."dq_work_corners16" JOIN "dq"."dq_work_levels" ON "dq_work_corners16"."dq_k0" = "dq_work_levels"."dq_k0"
WHERE "dq_work_levels"."dq_number" <= "dq_work_corners16"."dq_since") AS "dq_entries") AS "dq_swept"
WHERE "dq_swept"."dq_kind" = 0 GROUP BY "dq_swept"."dq_k0", "dq_swept"."dq_number") AS "dq_neighbours" JOIN "dq"."dq_work_corners16" ON "dq_work_corners16"."dq_k0" = "dq_neighbours"."dq_k0" AND "dq_work_corners16"."dq_number" = "dq_neighbours"."dq_number";

INSERT INTO "dq"."dq_work_spans18" ("dq_k0", "dq_number", "dq_since", "dq_right", "dq_until") SELECT "dq_pairs"."dq_k0", "dq_pairs"."dq_number", "dq_pairs"."dq_since", "dq_pairs"."dq_right", lead("dq_pairs"."dq_since") OVER (PARTITION BY "dq_pairs"."dq_k0", "dq_pairs"."dq_number" ORDER BY "dq_pairs"."dq_since") AS "dq_until"
FROM (SELECT DISTINCT "dq_all"."dq_k0" AS "dq_k0", "dq_all"."dq_number" AS "dq_number", "dq_all"."dq_since" AS "dq_since", "dq_all"."dq_right" AS "dq_right"
FROM (SELECT "dq_work_beside17"."dq_k0" AS "dq_k0", "dq_work_beside17"."dq_number" AS "dq_number", "dq_work_beside17"."dq_since" AS "dq_since", "dq_work_beside17"."dq_right" AS "dq_right"
FROM "dq"."dq_work_beside17"
WHERE "dq_work_beside17"."dq_is_edge" = 1 UNION ALL SELECT "dq_work_beside17"."dq_k0" AS "dq_k0", "dq_work_beside17"."dq_left" AS "dq_left", "dq_work_beside17"."dq_since" AS "dq_since", CASE WHEN ("dq_work_beside17"."dq_is_edge" = 1) THEN "dq_work_beside17"."dq_number" ELSE "dq_work_beside17"."dq_right" END AS "anon_1"
FROM "dq"."dq_work_beside17"
WHERE "dq_work_beside17"."dq_left" IS NOT NULL) AS "dq_all") AS "dq_pairs";

INSERT INTO "dq"."dq_work_joined19" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a1", "dq_a2") SELECT "dq_work_spans18"."dq_k0", "dq_work_corners16"."dq_from" AS "dq_from", "dq_next"."dq_from" AS "dq_to", "dq_first"."dq_since" AS "dq_since", "dq_after"."dq_since" AS "dq_until", "dq_work_edges8"."dq_a1", "dq_work_edges9"."dq_a2"
FROM "dq"."dq_work_spans18" JOIN "dq"."dq_work_corners16" ON "dq_work_corners16"."dq_k0" = "dq_work_spans18"."dq_k0" AND "dq_work_corners16"."dq_number" = "dq_work_spans18"."dq_number" LEFT OUTER JOIN (SELECT "dq_work_corners16"."dq_k0" AS "dq_k0", "dq_work_corners16"."dq_from" AS "dq_from", "dq_work_corners16"."dq_since" AS "dq_since", "dq_work_corners16"."dq_row0" AS "dq_row0", "dq_work_corners16"."dq_row1" AS "dq_row1", "dq_work_corners16"."dq_row2" AS "dq_row2", "dq_work_corners16"."dq_until" AS "dq_until", "dq_work_corners16"."dq_number" AS "dq_number", "dq_work_corners16"."dq_is_edge" AS "dq_is_edge", "dq_work_corners16"."dq_starts_row" AS "dq_starts_row"
FROM "dq"."dq_work_corners16") AS "dq_next" ON "dq_next"."dq_k0" = "dq_work_spans18"."dq_k0" AND "dq_next"."dq_number" = "dq_work_spans18"."dq_right" JOIN (SELECT "dq_work_stretches"."dq_k0" AS "dq_k0", "dq_work_stretches"."dq_since" AS "dq_since", "dq_work_stretches"."dq_until" AS "dq_until", "dq_work_stretches"."dq_number" AS "dq_number", "dq_work_stretches"."dq_stretches" AS "dq_stretches"
FROM "dq"."dq_work_stretches") AS "dq_first" ON "dq_first"."dq_k0" = "dq_work_spans18"."dq_k0" AND "dq_first"."dq_number" = "dq_work_spans18"."dq_since" LEFT OUTER JOIN (SELECT "dq_work_stretches"."dq_k0" AS "dq_k0", "dq_work_stretches"."dq_since" AS "dq_since", "dq_work_stretches"."dq_until" AS "dq_until", "dq_work_stretches"."dq_number" AS "dq_number", "dq_work_stretches"."dq_stretches" AS "dq_stretches"
FROM "dq"."dq_work_stretches") AS "dq_after" ON "dq_after"."dq_k0" = "dq_work_spans18"."dq_k0" AND "dq_after"."dq_number" = coalesce("dq_work_spans18"."dq_until", "dq_work_corners16"."dq_until") LEFT OUTER JOIN "dq"."dq_work_edges8" ON "dq_work_edges8"."dq_k0" = "dq_work_corners16"."dq_k0" AND "dq_work_edges8"."dq_number" = "dq_work_corners16"."dq_row0" LEFT OUTER JOIN "dq"."dq_work_edges9" ON "dq_work_edges9"."dq_k0" = "dq_work_corners16"."dq_k0" AND "dq_work_edges9"."dq_number" = "dq_work_corners16"."dq_row1"
WHERE "dq_work_corners16"."dq_starts_row" = 1;

INSERT INTO "dq"."dq_work_attached20" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a1", "dq_a2", "dq_a0") SELECT "dq_work_joined19"."dq_k0", "dq_work_joined19"."dq_from", "dq_work_joined19"."dq_to", "dq_work_joined19"."dq_since", "dq_work_joined19"."dq_until", "dq_work_joined19"."dq_a1", "dq_work_joined19"."dq_a2", "dq_work_rows1"."dq_a0"
FROM "dq"."dq_work_joined19" LEFT OUTER JOIN "dq"."dq_work_rows1" ON "dq_work_joined19"."dq_k0" = "dq_work_rows1"."dq_k0";

INSERT INTO "dq"."dq_work_believed21" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_to", "dq_a0", "dq_a1", "dq_a2") SELECT "dq_seen"."dq_k0", "dq_seen"."dq_from", coalesce(lag("dq_seen"."dq_since_after") OVER (PARTITION BY "dq_seen"."dq_k0", "dq_seen"."dq_from" ORDER BY "dq_seen"."dq_since"), "dq_seen"."dq_first") AS "dq_since", "dq_seen"."dq_until", "dq_seen"."dq_to", "dq_seen"."dq_a0", "dq_seen"."dq_a1", "dq_seen"."dq_a2"
FROM (SELECT "dq_work_attached20"."dq_k0" AS "dq_k0", "dq_work_attached20"."dq_from" AS "dq_from", "dq_work_attached20"."dq_until" AS "dq_until", "dq_work_attached20"."dq_to" AS "dq_to", "dq_work_attached20"."dq_a0" AS "dq_a0", "dq_work_attached20"."dq_a1" AS "dq_a1", "dq_work_attached20"."dq_a2" AS "dq_a2", lead("dq_work_attached20"."dq_since") OVER (PARTITION BY "dq_work_attached20"."dq_k0", "dq_work_attached20"."dq_from" ORDER BY "dq_work_attached20"."dq_since") AS "dq_since_after", lead("dq_work_attached20"."dq_to") OVER (PARTITION BY "dq_work_attached20"."dq_k0", "dq_work_attached20"."dq_from" ORDER BY "dq_work_attached20"."dq_since") AS "dq_to_after", lead("dq_work_attached20"."dq_a0") OVER (PARTITION BY "dq_work_attached20"."dq_k0", "dq_work_attached20"."dq_from" ORDER BY "dq_work_attached20"."dq_since") AS "dq_a0_after", lead("dq_work_attached20"."dq_a1") OVER (PARTITION BY "dq_work_attached20"."dq_k0", "dq_work_attached20"."dq_from" ORDER BY "dq_work_attached20"."dq_since") AS "dq_a1_after", lead("dq_work_attached20"."dq_a2") OVER (PARTITION BY "dq_work_attached20"."dq_k0", "dq_work_attached20"."dq_from" ORDER BY "dq_work_attached20"."dq_since") AS "dq_a2_after", min("dq_work_attached20"."dq_since") OVER (PARTITION BY "dq_work_attached20"."dq_k0", "dq_work_attached20"."dq_from" ORDER BY "dq_work_attached20"."dq_since" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_first", "dq_work_attached20"."dq_since" AS "dq_since"
FROM "dq"."dq_work_attached20") AS "dq_seen"
WHERE CASE WHEN ("dq_seen"."dq_since_after" = "dq_seen"."dq_until" AND ("dq_seen"."dq_to" = "dq_seen"."dq_to_after" OR "dq_seen"."dq_to" IS NULL AND "dq_seen"."dq_to_after" IS NULL) AND ((("dq_seen"."dq_a0" (CASESPECIFIC)) = ("dq_seen"."dq_a0_after" (CASESPECIFIC)) OR ("dq_seen"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_seen"."dq_a0_after" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_seen"."dq_a0") = CHARACTER_LENGTH("dq_seen"."dq_a0_after") OR CHARACTER_LENGTH("dq_seen"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_seen"."dq_a0_after") IS NULL)) AND ("dq_seen"."dq_a1" = "dq_seen"."dq_a1_after" OR "dq_seen"."dq_a1" IS NULL AND "dq_seen"."dq_a1_after" IS NULL) AND ((("dq_seen"."dq_a2" (CASESPECIFIC)) = ("dq_seen"."dq_a2_after" (CASESPECIFIC)) OR ("dq_seen"."dq_a2" (CASESPECIFIC)) IS NULL AND ("dq_seen"."dq_a2_after" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_seen"."dq_a2") = CHARACTER_LENGTH("dq_seen"."dq_a2_after") OR CHARACTER_LENGTH("dq_seen"."dq_a2") IS NULL AND CHARACTER_LENGTH("dq_seen"."dq_a2_after") IS NULL))) THEN 1 ELSE 0 END = 0;

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dwh"."t"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

DELETE FROM "dwh"."t" WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_believed21";

INSERT INTO "dwh"."t" ("id", "rsd", "vsd", "red", "ved", "city", "rating", "plan") SELECT "dq_work_believed21"."dq_k0" AS "dq_c0", "dq_work_believed21"."dq_from" AS "dq_c1", CAST(TO_CHAR("dq_work_believed21"."dq_since", 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS "dq_c2", coalesce(("dq_work_believed21"."dq_to" - 1), DATE '9999-12-31') AS "dq_c3", coalesce(CAST(TO_CHAR(("dq_work_believed21"."dq_until" - INTERVAL '1' SECOND), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS'), TIMESTAMP '9999-12-31 23:59:59') AS "dq_c4", "dq_work_believed21"."dq_a0" AS "dq_c5", "dq_work_believed21"."dq_a1" AS "dq_c6", "dq_work_believed21"."dq_a2" AS "dq_c7"
FROM "dq"."dq_work_believed21";

INSERT INTO "dq"."dq_work_counts" ("rows_written", "earlier_differences") SELECT "dq_tally"."dq_count" AS "rows_written", CAST(0 AS BIGINT) AS "earlier_differences"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq_work_believed21"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_believed21") AS "dq_counted") AS "dq_tally";

INSERT INTO "dq"."dq_history_load_log" ("dq_run_id", "schema_name", "table_name", "load_number", "load_mode", "target_form", "as_of", "restated_from", "undo_table", "rows_written", "earlier_differences", "target_rows", "logged_at", "by_hand", "task", "sources_digest") SELECT ((('run-1') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_dq_run_id", ((('dwh') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_schema_name", ((('t') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table_name", CAST(1 AS BIGINT) AS "dq_load_number", ((('create') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_load_mode", ((('a system period and inclusive ends') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_target_form", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_as_of", CAST(NULL AS TIMESTAMP(6)) AS "dq_restated_from", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_undo_table", CAST("dq_work_counts"."rows_written" AS BIGINT) AS "dq_rows_written", CAST("dq_work_counts"."earlier_differences" AS BIGINT) AS "dq_earlier_differences", CAST("dq_tally"."dq_count" AS BIGINT) AS "dq_target_rows", CAST(TIMESTAMP '2024-01-03 12:00:00' AS TIMESTAMP(6)) AS "dq_logged_at", CAST(0 AS BIGINT) AS "dq_by_hand", ((('quality.merge') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_task", ((('36d2eb3fe1ea53d2') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_sources_digest"
FROM "dq"."dq_work_counts", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dwh"."t"."id" AS "id"
FROM "dwh"."t"
WHERE (1 = 1)) AS "dq_counted") AS "dq_tally"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

INSERT INTO "dq"."dq_history_zones" ("schema_name", "table_name", "load_number", "day_zone", "clock_zone") SELECT "dq"."dq_history_load_log"."schema_name", "dq"."dq_history_load_log"."table_name", "dq"."dq_history_load_log"."load_number", ((('UTC') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_day_zone", ((('UTC') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_clock_zone"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."schema_name" = 'dwh' AND "dq"."dq_history_load_log"."table_name" = 't' AND "dq"."dq_history_load_log"."load_number" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

SELECT "dq_ranked"."dq_table", "dq_ranked"."dq_fault", "dq_ranked"."dq_key", "dq_ranked"."dq_count"
FROM (SELECT "dq_keys"."dq_table" AS "dq_table", "dq_keys"."dq_fault" AS "dq_fault", "dq_keys"."dq_key" AS "dq_key", CAST(count(*) OVER (PARTITION BY "dq_keys"."dq_table", "dq_keys"."dq_fault") AS BIGINT) AS "dq_count", CAST(row_number() OVER (PARTITION BY "dq_keys"."dq_table", "dq_keys"."dq_fault" ORDER BY "dq_keys"."dq_key") AS BIGINT) AS "dq_rank"
FROM (SELECT DISTINCT "dq_work_faults"."dq_table" AS "dq_table", "dq_work_faults"."dq_fault" AS "dq_fault", "dq_work_faults"."dq_key" AS "dq_key"
FROM "dq"."dq_work_faults") AS "dq_keys") AS "dq_ranked"
WHERE "dq_ranked"."dq_rank" <= 5 UNION ALL SELECT CAST(NULL AS BIGINT) AS "a", CAST(NULL AS BIGINT) AS "b", ((('rows_written') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_1", "dq_work_counts"."rows_written"
FROM "dq"."dq_work_counts" UNION ALL SELECT CAST(NULL AS BIGINT) AS "a", CAST(NULL AS BIGINT) AS "b", ((('earlier_differences') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_2", "dq_work_counts"."earlier_differences"
FROM "dq"."dq_work_counts";

-- commit

DROP TABLE "dq"."dq_work_counts";

DROP TABLE "dq"."dq_work_believed21";

DROP TABLE "dq"."dq_work_attached20";

DROP TABLE "dq"."dq_work_joined19";

DROP TABLE "dq"."dq_work_spans18";

DROP TABLE "dq"."dq_work_beside17";

DROP TABLE "dq"."dq_work_corners16";

DROP TABLE "dq"."dq_work_points15";

DROP TABLE "dq"."dq_work_periods14";

DROP TABLE "dq"."dq_work_steps";

DROP TABLE "dq"."dq_work_runs12";

DROP TABLE "dq"."dq_work_placed11";

DROP TABLE "dq"."dq_work_changes10";

DROP TABLE "dq"."dq_work_edges9";

DROP TABLE "dq"."dq_work_edges8";

DROP TABLE "dq"."dq_work_faults";

DROP TABLE "dq"."dq_work_versions3";

DROP TABLE "dq"."dq_work_levels";

DROP TABLE "dq"."dq_work_stretches";

DROP TABLE "dq"."dq_work_rows3";

DROP TABLE "dq"."dq_work_rows2";

DROP TABLE "dq"."dq_work_days2";

DROP TABLE "dq"."dq_work_rows1";

-- rollback

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'history', 'dwh', 't', 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 00:00:00', TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "rows_written": 3}', TIMESTAMP '2024-01-03 12:00:00');
