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

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dwh' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 't' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

SELECT TOP 1 "dq"."dq_history_zones"."schema_name", "dq"."dq_history_zones"."table_name", "dq"."dq_history_zones"."load_number", "dq"."dq_history_zones"."day_zone", "dq"."dq_history_zones"."clock_zone"
FROM "dq"."dq_history_zones"
WHERE "dq"."dq_history_zones"."schema_name" = 'dwh' AND "dq"."dq_history_zones"."table_name" = 't' ORDER BY "dq"."dq_history_zones"."load_number" DESC;

SELECT TOP 1 "dq"."dq_history_load_log"."dq_run_id", "dq"."dq_history_load_log"."schema_name", "dq"."dq_history_load_log"."table_name", "dq"."dq_history_load_log"."load_number", "dq"."dq_history_load_log"."load_mode", "dq"."dq_history_load_log"."target_form", "dq"."dq_history_load_log"."as_of", "dq"."dq_history_load_log"."restated_from", "dq"."dq_history_load_log"."undo_table", "dq"."dq_history_load_log"."rows_written", "dq"."dq_history_load_log"."earlier_differences", "dq"."dq_history_load_log"."target_rows", "dq"."dq_history_load_log"."logged_at", "dq"."dq_history_load_log"."by_hand", "dq"."dq_history_load_log"."task", "dq"."dq_history_load_log"."sources_digest"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."schema_name" = 'dwh' AND "dq"."dq_history_load_log"."table_name" = 't' ORDER BY "dq"."dq_history_load_log"."load_number" DESC;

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

SELECT TOP 1 1 AS "dq_one"
FROM "dwh"."t"
WHERE (1 = 1);

SELECT TOP 1 1 AS "dq_one"
FROM "dwh"."t"
WHERE CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) > CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6));

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('undo log', NULL, 'dq_history_undo_6c3e35d7b3ced91b', 'dwh', 't', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_history_undo_6c3e35d7b3ced91b" ("dq_k0" BIGINT, "dq_a0" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC, "dq_a1" BIGINT, "dq_from" DATE, "dq_to" DATE, "dq_existed" BIGINT) PRIMARY INDEX ("dq_k0");

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

CREATE MULTISET TABLE "dq"."dq_work_rows1" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_fault", "dq_next") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_days2" ("dq_load", "dq_from", "dq_to") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_from");

CREATE MULTISET TABLE "dq"."dq_work_rows2" ("dq_k0", "dq_from", "dq_to", "dq_a1", "dq_fault", "dq_next") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_rows0" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a0", "dq_a1", "dq_fault", "dq_next") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_faults" ("dq_table", "dq_fault", "dq_key" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_joined5" ("dq_k0", "dq_from", "dq_to", "dq_a1") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_coalesced6" ("dq_k0", "dq_from", "dq_to", "dq_a1") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_firsts7" ("dq_k0", "dq_first1") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_purged8" ("dq_k0") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_periods9" ("dq_k0", "dq_from", "dq_to", "dq_a1") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_spliced10" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_a1", "dq_exists", "dq_differs", "dq_apart") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_coalesced11" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_a1") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_fates12" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_fate", "dq_matches") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_missing13" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_a1") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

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

INSERT INTO "dq"."dq_work_rows0" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a0", "dq_a1", "dq_fault", "dq_next") SELECT "dq_read"."dq_k0", "dq_read"."dq_from", "dq_read"."dq_to", "dq_read"."dq_since", "dq_read"."dq_until", "dq_read"."dq_a0", "dq_read"."dq_a1", "dq_read"."dq_fault", lead("dq_read"."dq_from") OVER (PARTITION BY "dq_read"."dq_k0" ORDER BY "dq_read"."dq_from") AS "dq_next"
FROM (SELECT "dq_judged"."dq_k0" AS "dq_k0", "dq_judged"."dq_from" AS "dq_from", "dq_judged"."dq_to" AS "dq_to", "dq_judged"."dq_since" AS "dq_since", "dq_judged"."dq_until" AS "dq_until", "dq_judged"."dq_a0" AS "dq_a0", "dq_judged"."dq_a1" AS "dq_a1", "dq_judged"."dq_fault" AS "dq_fault"
FROM (SELECT "dq_raw"."dq_k0" AS "dq_k0", "dq_raw"."dq_from" AS "dq_from", "dq_raw"."dq_to" AS "dq_to", "dq_raw"."dq_since" AS "dq_since", "dq_raw"."dq_until" AS "dq_until", "dq_raw"."dq_backwards" AS "dq_backwards", "dq_raw"."dq_a0" AS "dq_a0", "dq_raw"."dq_a1" AS "dq_a1", CASE WHEN ("dq_raw"."dq_k0" IS NULL) THEN 1 WHEN ("dq_raw"."dq_from" IS NULL OR "dq_raw"."dq_since" IS NULL) THEN 2 WHEN ("dq_raw"."dq_backwards" = 1) THEN 3 END AS "dq_fault"
FROM (SELECT "dwh"."t"."id" AS "dq_k0", "dwh"."t"."rsd" AS "dq_from", (CASE WHEN ("dwh"."t"."red" < DATE '9999-12-31') THEN "dwh"."t"."red" END + 1) AS "dq_to", CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AS "dq_since", (CAST(CAST(TO_CHAR(CAST(CASE WHEN ("dwh"."t"."ved" < TIMESTAMP '9999-12-31 00:00:00') THEN "dwh"."t"."ved" END AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) + INTERVAL '1' SECOND) AS "dq_until", CASE WHEN ((CASE WHEN ("dwh"."t"."red" < DATE '9999-12-31') THEN "dwh"."t"."red" END + 1) <= "dwh"."t"."rsd" OR (CAST(CAST(TO_CHAR(CAST(CASE WHEN ("dwh"."t"."ved" < TIMESTAMP '9999-12-31 00:00:00') THEN "dwh"."t"."ved" END AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) + INTERVAL '1' SECOND) <= CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6))) THEN 1 ELSE 0 END AS "dq_backwards", "dwh"."t"."city" AS "dq_a0", "dwh"."t"."rating" AS "dq_a1"
FROM "dwh"."t"
WHERE (1 = 1)) AS "dq_raw") AS "dq_judged"
WHERE ("dq_judged"."dq_to" IS NULL OR "dq_judged"."dq_to" > "dq_judged"."dq_from") AND ("dq_judged"."dq_until" IS NULL OR "dq_judged"."dq_until" > "dq_judged"."dq_since") OR "dq_judged"."dq_fault" IS NOT NULL) AS "dq_read"
WHERE "dq_read"."dq_since" <= CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AND ("dq_read"."dq_until" IS NULL OR "dq_read"."dq_until" > CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6))) OR "dq_read"."dq_fault" IS NOT NULL;

INSERT INTO "dq"."dq_work_faults" ("dq_table", "dq_fault", "dq_key") SELECT CAST(0 AS BIGINT) AS "dq_table", CAST("dq_work_rows1"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows1"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows1"
WHERE "dq_work_rows1"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(0 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_work_rows1"."dq_next" = "dq_work_rows1"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows1"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows1"
WHERE "dq_work_rows1"."dq_fault" IS NULL AND "dq_work_rows1"."dq_next" IS NOT NULL AND ("dq_work_rows1"."dq_to" IS NULL OR "dq_work_rows1"."dq_to" > "dq_work_rows1"."dq_next") UNION ALL SELECT CAST(1 AS BIGINT) AS "dq_table", CAST("dq_work_rows2"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows2"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows2"
WHERE "dq_work_rows2"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(1 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_work_rows2"."dq_next" = "dq_work_rows2"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows2"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows2"
WHERE "dq_work_rows2"."dq_fault" IS NULL AND "dq_work_rows2"."dq_next" IS NOT NULL AND ("dq_work_rows2"."dq_to" IS NULL OR "dq_work_rows2"."dq_to" > "dq_work_rows2"."dq_next") UNION ALL SELECT CAST(2 AS BIGINT) AS "dq_table", CAST("dq_work_rows0"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows0"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows0"
WHERE "dq_work_rows0"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(2 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_work_rows0"."dq_next" = "dq_work_rows0"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows0"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows0"
WHERE "dq_work_rows0"."dq_fault" IS NULL AND "dq_work_rows0"."dq_next" IS NOT NULL AND ("dq_work_rows0"."dq_to" IS NULL OR "dq_work_rows0"."dq_to" > "dq_work_rows0"."dq_next") UNION ALL SELECT CAST(0 AS BIGINT) AS "dq_table", CAST(9 AS BIGINT) AS "dq_fault", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dwh"."address"
WHERE (1 = 1)) AS "dq_counted") AS "dq_tally"
WHERE "dq_tally"."dq_count" = 0 UNION ALL SELECT CAST(1 AS BIGINT) AS "dq_table", CAST(9 AS BIGINT) AS "dq_fault", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dwh"."rating"
WHERE (1 = 1)) AS "dq_counted") AS "dq_tally"
WHERE "dq_tally"."dq_count" = 0 UNION ALL SELECT CAST(2 AS BIGINT) AS "dq_table", CAST(10 AS BIGINT) AS "dq_fault", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq"."dq_history_load_log"."load_number" AS "load_number"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."schema_name" = 'dwh' AND "dq"."dq_history_load_log"."table_name" = 't' AND "dq"."dq_history_load_log"."load_number" >= 1) AS "dq_counted") AS "dq_tally"
WHERE "dq_tally"."dq_count" > 0;

INSERT INTO "dq"."dq_work_joined5" ("dq_k0", "dq_from", "dq_to", "dq_a1") SELECT "dq_pieces"."dq_k0", "dq_pieces"."dq_from", "dq_pieces"."dq_to", "dq_work_rows2"."dq_a1"
FROM (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_from" AS "dq_from", "dq_swept"."dq_to" AS "dq_to", "dq_swept"."dq_latest0" AS "dq_latest0"
FROM (SELECT "dq_events"."dq_k0" AS "dq_k0", "dq_events"."dq_from" AS "dq_from", lead("dq_events"."dq_from") OVER (PARTITION BY "dq_events"."dq_k0" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table") AS "dq_to", max(CASE WHEN ("dq_events"."dq_table" = 0) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest0"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_rows2" UNION ALL SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_to" AS "dq_to", CAST(0 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_rows2"
WHERE "dq_work_rows2"."dq_to" IS NOT NULL AND ("dq_work_rows2"."dq_next" IS NULL OR "dq_work_rows2"."dq_next" > "dq_work_rows2"."dq_to")) AS "dq_events") AS "dq_swept"
WHERE ("dq_swept"."dq_to" IS NULL OR "dq_swept"."dq_to" > "dq_swept"."dq_from") AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"))) AS "dq_pieces" LEFT OUTER JOIN "dq"."dq_work_rows2" ON "dq_pieces"."dq_k0" = "dq_work_rows2"."dq_k0" AND "dq_work_rows2"."dq_from" = "dq_pieces"."dq_latest0"
WHERE "dq_work_rows2"."dq_from" IS NOT NULL;

INSERT INTO "dq"."dq_work_coalesced6" ("dq_k0", "dq_from", "dq_to", "dq_a1") SELECT "dq_seen"."dq_k0", coalesce(lag("dq_seen"."dq_from_after") OVER (PARTITION BY "dq_seen"."dq_k0" ORDER BY "dq_seen"."dq_from"), "dq_seen"."dq_first") AS "dq_from", "dq_seen"."dq_to", "dq_seen"."dq_a1"
FROM (SELECT "dq_work_joined5"."dq_k0" AS "dq_k0", "dq_work_joined5"."dq_to" AS "dq_to", "dq_work_joined5"."dq_a1" AS "dq_a1", lead("dq_work_joined5"."dq_from") OVER (PARTITION BY "dq_work_joined5"."dq_k0" ORDER BY "dq_work_joined5"."dq_from") AS "dq_from_after", lead("dq_work_joined5"."dq_a1") OVER (PARTITION BY "dq_work_joined5"."dq_k0" ORDER BY "dq_work_joined5"."dq_from") AS "dq_a1_after", min("dq_work_joined5"."dq_from") OVER (PARTITION BY "dq_work_joined5"."dq_k0" ORDER BY "dq_work_joined5"."dq_from" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_first", "dq_work_joined5"."dq_from" AS "dq_from"
FROM "dq"."dq_work_joined5") AS "dq_seen"
WHERE CASE WHEN ("dq_seen"."dq_from_after" = "dq_seen"."dq_to" AND ("dq_seen"."dq_a1" = "dq_seen"."dq_a1_after" OR "dq_seen"."dq_a1" IS NULL AND "dq_seen"."dq_a1_after" IS NULL)) THEN 1 ELSE 0 END = 0;

INSERT INTO "dq"."dq_work_firsts7" ("dq_k0", "dq_first1") SELECT "dq_keys"."dq_k0", "dq_first1_of"."dq_from" AS "dq_first1"
FROM (SELECT DISTINCT "dq_all"."dq_k0" AS "dq_k0"
FROM (SELECT "dq_work_rows0"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_rows0") AS "dq_all") AS "dq_keys" JOIN (SELECT min("dq_work_days2"."dq_from") AS "dq_from"
FROM "dq"."dq_work_days2") AS "dq_first1_of" ON (1 = 1);

INSERT INTO "dq"."dq_work_purged8" ("dq_k0") SELECT DISTINCT "dq_work_rows0"."dq_k0"
FROM "dq"."dq_work_rows0" JOIN "dq"."dq_work_firsts7" ON "dq_work_rows0"."dq_k0" = "dq_work_firsts7"."dq_k0"
WHERE ("dq_work_firsts7"."dq_first1" IS NULL OR "dq_work_firsts7"."dq_first1" > "dq_work_rows0"."dq_from") AND ("dq_work_rows0"."dq_a1" IS NOT NULL);

INSERT INTO "dq"."dq_work_periods9" ("dq_k0", "dq_from", "dq_to", "dq_a1") SELECT "dq_work_coalesced6"."dq_k0", "dq_work_coalesced6"."dq_from", "dq_work_coalesced6"."dq_to", "dq_work_coalesced6"."dq_a1"
FROM "dq"."dq_work_coalesced6" UNION ALL SELECT "dq_added"."dq_k0", "dq_added"."dq_from", "dq_added"."dq_to", CAST(NULL AS BIGINT) AS "dq_a1"
FROM (SELECT DISTINCT "dq_homeless"."dq_k0" AS "dq_k0", "dq_homeless"."dq_from" AS "dq_from", "dq_homeless"."dq_to" AS "dq_to"
FROM (SELECT "dq_work_rows1"."dq_k0" AS "dq_k0", "dq_work_rows1"."dq_from" AS "dq_from", "dq_work_rows1"."dq_to" AS "dq_to"
FROM "dq"."dq_work_rows1"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults")) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_coalesced6"
WHERE "dq_work_coalesced6"."dq_k0" = "dq_work_rows1"."dq_k0")) AND NOT (EXISTS (SELECT 1 AS "anon_3"
FROM "dq"."dq_work_purged8"
WHERE "dq_work_rows1"."dq_k0" = "dq_work_purged8"."dq_k0"))) AS "dq_homeless") AS "dq_added";

INSERT INTO "dq"."dq_work_spliced10" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_a1", "dq_exists", "dq_differs", "dq_apart") SELECT "dq_pieces"."dq_k0", "dq_pieces"."dq_from", "dq_pieces"."dq_to", CASE WHEN ("dq_pieces"."dq_from" < CAST(DATE '2024-01-03' AS DATE)) THEN "dq_work_rows0"."dq_a0" ELSE "dq_work_rows1"."dq_a0" END AS "dq_a0", CASE WHEN ("dq_pieces"."dq_from" < CAST(DATE '2024-01-02' AS DATE) OR "dq_work_rows0"."dq_from" IS NOT NULL AND ("dq_work_firsts7"."dq_first1" IS NULL OR "dq_work_firsts7"."dq_first1" > "dq_pieces"."dq_from")) THEN "dq_work_rows0"."dq_a1" ELSE "dq_work_periods9"."dq_a1" END AS "dq_a1", CASE WHEN ("dq_work_periods9"."dq_from" IS NOT NULL AND "dq_pieces"."dq_from" >= CAST(DATE '2024-01-02' AS DATE) OR "dq_pieces"."dq_from" < CAST(DATE '2024-01-03' AS DATE) AND ("dq_work_rows0"."dq_a0" IS NOT NULL) OR ("dq_pieces"."dq_from" < CAST(DATE '2024-01-02' AS DATE) OR "dq_work_rows0"."dq_from" IS NOT NULL AND ("dq_work_firsts7"."dq_first1" IS NULL OR "dq_work_firsts7"."dq_first1" > "dq_pieces"."dq_from")) AND ("dq_work_rows0"."dq_a1" IS NOT NULL) OR "dq_work_rows0"."dq_from" IS NOT NULL AND NOT ("dq_work_rows0"."dq_a0" IS NOT NULL) AND NOT ("dq_work_rows0"."dq_a1" IS NOT NULL) AND ("dq_pieces"."dq_from" < CAST(DATE '2024-01-03' AS DATE) AND ("dq_work_rows1"."dq_from" IS NOT NULL OR "dq_pieces"."dq_latest0" IS NULL OR "dq_pieces"."dq_latest0" <= "dq_work_rows0"."dq_from") OR "dq_pieces"."dq_from" < CAST(DATE '2024-01-02' AS DATE) OR "dq_work_rows0"."dq_from" IS NOT NULL AND ("dq_work_firsts7"."dq_first1" IS NULL OR "dq_work_firsts7"."dq_first1" > "dq_pieces"."dq_from")) AND ("dq_pieces"."dq_from" < CAST(DATE '2024-01-03' AS DATE) OR NOT ("dq_work_rows1"."dq_a0" IS NOT NULL))) THEN 1 ELSE 0 END AS "dq_exists", CASE WHEN ("dq_pieces"."dq_from" < CAST(DATE '2024-01-02' AS DATE) AND ("dq_work_periods9"."dq_from" IS NOT NULL AND "dq_work_rows0"."dq_from" IS NULL OR CASE WHEN ("dq_work_rows0"."dq_a1" = "dq_work_periods9"."dq_a1" OR "dq_work_rows0"."dq_a1" IS NULL AND "dq_work_periods9"."dq_a1" IS NULL) THEN 1 ELSE 0 END = 0 AND NOT ("dq_work_rows0"."dq_from" IS NOT NULL AND ("dq_work_firsts7"."dq_first1" IS NULL OR "dq_work_firsts7"."dq_first1" > "dq_pieces"."dq_from")))) THEN 1 ELSE 0 END AS "dq_differs", CASE WHEN ("dq_work_rows0"."dq_from" = "dq_pieces"."dq_from") THEN CASE WHEN ("dq_before"."dq_from" IS NOT NULL AND ((("dq_work_rows0"."dq_a0" (CASESPECIFIC)) = ("dq_before"."dq_a0" (CASESPECIFIC)) OR ("dq_work_rows0"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_before"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows0"."dq_a0") = CHARACTER_LENGTH("dq_before"."dq_a0") OR CHARACTER_LENGTH("dq_work_rows0"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_before"."dq_a0") IS NULL)) AND ("dq_work_rows0"."dq_a1" = "dq_before"."dq_a1" OR "dq_work_rows0"."dq_a1" IS NULL AND "dq_before"."dq_a1" IS NULL)) THEN 1 ELSE 0 END ELSE 0 END AS "dq_apart"
FROM (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_from" AS "dq_from", "dq_swept"."dq_to" AS "dq_to", "dq_swept"."dq_latest0" AS "dq_latest0", "dq_swept"."dq_latest1" AS "dq_latest1"
FROM (SELECT "dq_events"."dq_k0" AS "dq_k0", "dq_events"."dq_from" AS "dq_from", lead("dq_events"."dq_from") OVER (PARTITION BY "dq_events"."dq_k0" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table") AS "dq_to", max(CASE WHEN ("dq_events"."dq_table" = 0) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest0", max(CASE WHEN ("dq_events"."dq_table" = 1) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest1"
FROM (SELECT "dq_work_periods9"."dq_k0" AS "dq_k0", "dq_work_periods9"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_periods9" UNION ALL SELECT "dq_work_periods9"."dq_k0" AS "dq_k0", "dq_work_periods9"."dq_to" AS "dq_to", CAST(0 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_periods9"
WHERE "dq_work_periods9"."dq_to" IS NOT NULL UNION ALL SELECT "dq_work_rows0"."dq_k0" AS "dq_k0", "dq_work_rows0"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_rows0" UNION ALL SELECT "dq_work_rows0"."dq_k0" AS "dq_k0", "dq_work_rows0"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_rows0"
WHERE "dq_work_rows0"."dq_to" IS NOT NULL AND ("dq_work_rows0"."dq_next" IS NULL OR "dq_work_rows0"."dq_next" > "dq_work_rows0"."dq_to") UNION ALL SELECT "dq_keys"."dq_k0" AS "dq_k0", CAST(DATE '2024-01-02' AS DATE) AS "dq_from", CAST(2 AS BIGINT) AS "dq_1"
FROM (SELECT DISTINCT "dq_all"."dq_k0" AS "dq_k0"
FROM (SELECT "dq_work_periods9"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_periods9" UNION ALL SELECT "dq_work_firsts7"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_firsts7") AS "dq_all") AS "dq_keys" UNION ALL SELECT "dq_keys"."dq_k0" AS "dq_k0", CAST(DATE '2024-01-03' AS DATE) AS "dq_from", CAST(2 AS BIGINT) AS "dq_2"
FROM (SELECT DISTINCT "dq_all"."dq_k0" AS "dq_k0"
FROM (SELECT "dq_work_periods9"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_periods9" UNION ALL SELECT "dq_work_firsts7"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_firsts7") AS "dq_all") AS "dq_keys" UNION ALL SELECT "dq_work_firsts7"."dq_k0" AS "dq_k0", "dq_work_firsts7"."dq_first1" AS "dq_first1", CAST(2 AS BIGINT) AS "dq_3"
FROM "dq"."dq_work_firsts7"
WHERE "dq_work_firsts7"."dq_first1" IS NOT NULL) AS "dq_events") AS "dq_swept"
WHERE ("dq_swept"."dq_to" IS NULL OR "dq_swept"."dq_to" > "dq_swept"."dq_from") AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"))) AS "dq_pieces" LEFT OUTER JOIN "dq"."dq_work_periods9" ON "dq_pieces"."dq_k0" = "dq_work_periods9"."dq_k0" AND "dq_work_periods9"."dq_from" = "dq_pieces"."dq_latest0" LEFT OUTER JOIN "dq"."dq_work_rows0" ON "dq_pieces"."dq_k0" = "dq_work_rows0"."dq_k0" AND "dq_work_rows0"."dq_from" = "dq_pieces"."dq_latest1" LEFT OUTER JOIN "dq"."dq_work_firsts7" ON "dq_pieces"."dq_k0" = "dq_work_firsts7"."dq_k0" LEFT OUTER JOIN "dq"."dq_work_rows1" ON "dq_pieces"."dq_k0" = "dq_work_rows1"."dq_k0" LEFT OUTER JOIN (SELECT "dq_work_rows0"."dq_k0" AS "dq_k0", "dq_work_rows0"."dq_from" AS "dq_from", "dq_work_rows0"."dq_to" AS "dq_to", "dq_work_rows0"."dq_since" AS "dq_since", "dq_work_rows0"."dq_until" AS "dq_until", "dq_work_rows0"."dq_a0" AS "dq_a0", "dq_work_rows0"."dq_a1" AS "dq_a1", "dq_work_rows0"."dq_fault" AS "dq_fault", "dq_work_rows0"."dq_next" AS "dq_next"
FROM "dq"."dq_work_rows0") AS "dq_before" ON "dq_pieces"."dq_k0" = "dq_before"."dq_k0" AND "dq_before"."dq_to" = "dq_pieces"."dq_from";

INSERT INTO "dq"."dq_work_coalesced11" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_a1") SELECT "dq_seen"."dq_k0", coalesce(lag("dq_seen"."dq_from_after") OVER (PARTITION BY "dq_seen"."dq_k0" ORDER BY "dq_seen"."dq_from"), "dq_seen"."dq_first") AS "dq_from", "dq_seen"."dq_to", "dq_seen"."dq_a0", "dq_seen"."dq_a1"
FROM (SELECT "dq_extended"."dq_k0" AS "dq_k0", "dq_extended"."dq_to" AS "dq_to", "dq_extended"."dq_a0" AS "dq_a0", "dq_extended"."dq_a1" AS "dq_a1", lead("dq_extended"."dq_from") OVER (PARTITION BY "dq_extended"."dq_k0" ORDER BY "dq_extended"."dq_from") AS "dq_from_after", lead("dq_extended"."dq_apart") OVER (PARTITION BY "dq_extended"."dq_k0" ORDER BY "dq_extended"."dq_from") AS "dq_apart_after", lead("dq_extended"."dq_a0") OVER (PARTITION BY "dq_extended"."dq_k0" ORDER BY "dq_extended"."dq_from") AS "dq_a0_after", lead("dq_extended"."dq_a1") OVER (PARTITION BY "dq_extended"."dq_k0" ORDER BY "dq_extended"."dq_from") AS "dq_a1_after", min("dq_extended"."dq_from") OVER (PARTITION BY "dq_extended"."dq_k0" ORDER BY "dq_extended"."dq_from" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_first", "dq_extended"."dq_from" AS "dq_from"
FROM (SELECT "dq_work_spliced10"."dq_k0" AS "dq_k0", "dq_work_spliced10"."dq_from" AS "dq_from", "dq_work_spliced10"."dq_to" AS "dq_to", "dq_work_spliced10"."dq_a0" AS "dq_a0", "dq_work_spliced10"."dq_a1" AS "dq_a1", "dq_work_spliced10"."dq_apart" AS "dq_apart"
FROM "dq"."dq_work_spliced10"
WHERE "dq_work_spliced10"."dq_exists" = 1) AS "dq_extended") AS "dq_seen"
WHERE CASE WHEN ("dq_seen"."dq_from_after" = "dq_seen"."dq_to" AND "dq_seen"."dq_apart_after" = 0 AND ((("dq_seen"."dq_a0" (CASESPECIFIC)) = ("dq_seen"."dq_a0_after" (CASESPECIFIC)) OR ("dq_seen"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_seen"."dq_a0_after" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_seen"."dq_a0") = CHARACTER_LENGTH("dq_seen"."dq_a0_after") OR CHARACTER_LENGTH("dq_seen"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_seen"."dq_a0_after") IS NULL)) AND ("dq_seen"."dq_a1" = "dq_seen"."dq_a1_after" OR "dq_seen"."dq_a1" IS NULL AND "dq_seen"."dq_a1_after" IS NULL)) THEN 1 ELSE 0 END = 0;

INSERT INTO "dq"."dq_work_fates12" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_fate", "dq_matches") SELECT "dq_read"."dq_k0", "dq_read"."dq_from", "dq_read"."dq_since", CASE WHEN (CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND ("dq_read"."dq_to" = "dq_work_coalesced11"."dq_to" OR "dq_read"."dq_to" IS NULL AND "dq_work_coalesced11"."dq_to" IS NULL) AND ((("dq_read"."dq_a0" (CASESPECIFIC)) = ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) OR ("dq_read"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_read"."dq_a0") = CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") OR CHARACTER_LENGTH("dq_read"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") IS NULL)) AND ("dq_read"."dq_a1" = "dq_work_coalesced11"."dq_a1" OR "dq_read"."dq_a1" IS NULL AND "dq_work_coalesced11"."dq_a1" IS NULL)) THEN 1 ELSE 0 END = 0) THEN CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) END AS "dq_until", CASE WHEN ("dq_read"."dq_since" = CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AND CASE WHEN ("dq_read"."dq_since" = CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6))) THEN CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND max(CASE WHEN ("dq_read"."dq_until" = CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6))) THEN CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND ("dq_read"."dq_to" = "dq_work_coalesced11"."dq_to" OR "dq_read"."dq_to" IS NULL AND "dq_work_coalesced11"."dq_to" IS NULL) AND ((("dq_read"."dq_a0" (CASESPECIFIC)) = ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) OR ("dq_read"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_read"."dq_a0") = CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") OR CHARACTER_LENGTH("dq_read"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") IS NULL)) AND ("dq_read"."dq_a1" = "dq_work_coalesced11"."dq_a1" OR "dq_read"."dq_a1" IS NULL AND "dq_work_coalesced11"."dq_a1" IS NULL)) THEN 1 ELSE 0 END ELSE 0 END) OVER (PARTITION BY "dq_read"."dq_k0", "dq_read"."dq_from") = 0) THEN 1 ELSE 0 END ELSE CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND ("dq_read"."dq_to" = "dq_work_coalesced11"."dq_to" OR "dq_read"."dq_to" IS NULL AND "dq_work_coalesced11"."dq_to" IS NULL) AND ((("dq_read"."dq_a0" (CASESPECIFIC)) = ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) OR ("dq_read"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_read"."dq_a0") = CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") OR CHARACTER_LENGTH("dq_read"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") IS NULL)) AND ("dq_read"."dq_a1" = "dq_work_coalesced11"."dq_a1" OR "dq_read"."dq_a1" IS NULL AND "dq_work_coalesced11"."dq_a1" IS NULL)) THEN 1 ELSE 0 END END = 0) THEN 4 WHEN ("dq_read"."dq_since" = CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AND CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND ("dq_read"."dq_to" = "dq_work_coalesced11"."dq_to" OR "dq_read"."dq_to" IS NULL AND "dq_work_coalesced11"."dq_to" IS NULL) AND ((("dq_read"."dq_a0" (CASESPECIFIC)) = ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) OR ("dq_read"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_read"."dq_a0") = CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") OR CHARACTER_LENGTH("dq_read"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") IS NULL)) AND ("dq_read"."dq_a1" = "dq_work_coalesced11"."dq_a1" OR "dq_read"."dq_a1" IS NULL AND "dq_work_coalesced11"."dq_a1" IS NULL)) THEN 1 ELSE 0 END = 0) THEN 3 WHEN (CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND ("dq_read"."dq_to" = "dq_work_coalesced11"."dq_to" OR "dq_read"."dq_to" IS NULL AND "dq_work_coalesced11"."dq_to" IS NULL) AND ((("dq_read"."dq_a0" (CASESPECIFIC)) = ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) OR ("dq_read"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_read"."dq_a0") = CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") OR CHARACTER_LENGTH("dq_read"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") IS NULL)) AND ("dq_read"."dq_a1" = "dq_work_coalesced11"."dq_a1" OR "dq_read"."dq_a1" IS NULL AND "dq_work_coalesced11"."dq_a1" IS NULL)) THEN 1 ELSE 0 END = CASE WHEN ("dq_read"."dq_until" = CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6))) THEN 1 ELSE 0 END) THEN 2 ELSE 1 END AS "dq_fate", CASE WHEN ("dq_read"."dq_since" = CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6))) THEN CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND max(CASE WHEN ("dq_read"."dq_until" = CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6))) THEN CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND ("dq_read"."dq_to" = "dq_work_coalesced11"."dq_to" OR "dq_read"."dq_to" IS NULL AND "dq_work_coalesced11"."dq_to" IS NULL) AND ((("dq_read"."dq_a0" (CASESPECIFIC)) = ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) OR ("dq_read"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_read"."dq_a0") = CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") OR CHARACTER_LENGTH("dq_read"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") IS NULL)) AND ("dq_read"."dq_a1" = "dq_work_coalesced11"."dq_a1" OR "dq_read"."dq_a1" IS NULL AND "dq_work_coalesced11"."dq_a1" IS NULL)) THEN 1 ELSE 0 END ELSE 0 END) OVER (PARTITION BY "dq_read"."dq_k0", "dq_read"."dq_from") = 0) THEN 1 ELSE 0 END ELSE CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND ("dq_read"."dq_to" = "dq_work_coalesced11"."dq_to" OR "dq_read"."dq_to" IS NULL AND "dq_work_coalesced11"."dq_to" IS NULL) AND ((("dq_read"."dq_a0" (CASESPECIFIC)) = ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) OR ("dq_read"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_read"."dq_a0") = CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") OR CHARACTER_LENGTH("dq_read"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") IS NULL)) AND ("dq_read"."dq_a1" = "dq_work_coalesced11"."dq_a1" OR "dq_read"."dq_a1" IS NULL AND "dq_work_coalesced11"."dq_a1" IS NULL)) THEN 1 ELSE 0 END END AS "dq_matches"
FROM (SELECT "dq_judged"."dq_k0" AS "dq_k0", "dq_judged"."dq_from" AS "dq_from", "dq_judged"."dq_to" AS "dq_to", "dq_judged"."dq_since" AS "dq_since", "dq_judged"."dq_until" AS "dq_until", "dq_judged"."dq_a0" AS "dq_a0", "dq_judged"."dq_a1" AS "dq_a1", "dq_judged"."dq_fault" AS "dq_fault"
FROM (SELECT "dq_raw"."dq_k0" AS "dq_k0", "dq_raw"."dq_from" AS "dq_from", "dq_raw"."dq_to" AS "dq_to", "dq_raw"."dq_since" AS "dq_since", "dq_raw"."dq_until" AS "dq_until", "dq_raw"."dq_backwards" AS "dq_backwards", "dq_raw"."dq_a0" AS "dq_a0", "dq_raw"."dq_a1" AS "dq_a1", CASE WHEN ("dq_raw"."dq_k0" IS NULL) THEN 1 WHEN ("dq_raw"."dq_from" IS NULL OR "dq_raw"."dq_since" IS NULL) THEN 2 WHEN ("dq_raw"."dq_backwards" = 1) THEN 3 END AS "dq_fault"
FROM (SELECT "dwh"."t"."id" AS "dq_k0", "dwh"."t"."rsd" AS "dq_from", (CASE WHEN ("dwh"."t"."red" < DATE '9999-12-31') THEN "dwh"."t"."red" END + 1) AS "dq_to", CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AS "dq_since", (CAST(CAST(TO_CHAR(CAST(CASE WHEN ("dwh"."t"."ved" < TIMESTAMP '9999-12-31 00:00:00') THEN "dwh"."t"."ved" END AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) + INTERVAL '1' SECOND) AS "dq_until", CASE WHEN ((CASE WHEN ("dwh"."t"."red" < DATE '9999-12-31') THEN "dwh"."t"."red" END + 1) <= "dwh"."t"."rsd" OR (CAST(CAST(TO_CHAR(CAST(CASE WHEN ("dwh"."t"."ved" < TIMESTAMP '9999-12-31 00:00:00') THEN "dwh"."t"."ved" END AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) + INTERVAL '1' SECOND) <= CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6))) THEN 1 ELSE 0 END AS "dq_backwards", "dwh"."t"."city" AS "dq_a0", "dwh"."t"."rating" AS "dq_a1"
FROM "dwh"."t"
WHERE (1 = 1)) AS "dq_raw") AS "dq_judged"
WHERE ("dq_judged"."dq_to" IS NULL OR "dq_judged"."dq_to" > "dq_judged"."dq_from") AND ("dq_judged"."dq_until" IS NULL OR "dq_judged"."dq_until" > "dq_judged"."dq_since") OR "dq_judged"."dq_fault" IS NOT NULL) AS "dq_read" LEFT OUTER JOIN "dq"."dq_work_coalesced11" ON "dq_read"."dq_k0" = "dq_work_coalesced11"."dq_k0" AND "dq_read"."dq_from" = "dq_work_coalesced11"."dq_from"
WHERE ("dq_read"."dq_until" IS NULL OR "dq_read"."dq_until" >= CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6))) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

INSERT INTO "dq"."dq_work_missing13" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_a1") SELECT "dq_work_coalesced11"."dq_k0", "dq_work_coalesced11"."dq_from", "dq_work_coalesced11"."dq_to", "dq_work_coalesced11"."dq_a0", "dq_work_coalesced11"."dq_a1"
FROM "dq"."dq_work_coalesced11"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_coalesced11"."dq_k0" = "dq_work_fates12"."dq_k0" AND "dq_work_coalesced11"."dq_from" = "dq_work_fates12"."dq_from" AND "dq_work_fates12"."dq_matches" = 1));

SELECT "dq_probe0"."dq_count" AS "dq_probe0", "dq_probe1"."dq_count" AS "dq_probe1", "dq_probe2"."dq_count" AS "dq_probe2"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_fates12"."dq_fate" = 4) AS "dq_probe") AS "dq_probe0", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_fates12"."dq_fate" = 2) AS "dq_probe") AS "dq_probe1", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_fates12"."dq_fate" = 3) AS "dq_probe") AS "dq_probe2";

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dwh"."t"
WHERE (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_fates12"."dq_k0" = "dwh"."t"."id" AND "dq_work_fates12"."dq_from" = "dwh"."t"."rsd" AND "dq_work_fates12"."dq_since" = CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AND "dq_work_fates12"."dq_fate" = 4)) AND (1 = 1);

DELETE FROM "dwh"."t" WHERE (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_fates12"."dq_k0" = "dwh"."t"."id" AND "dq_work_fates12"."dq_from" = "dwh"."t"."rsd" AND "dq_work_fates12"."dq_since" = CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AND "dq_work_fates12"."dq_fate" = 4)) AND (1 = 1);

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dwh"."t" JOIN (SELECT "dq_work_fates12"."dq_k0" AS "dq_k0", "dq_work_fates12"."dq_from" AS "dq_from", "dq_work_fates12"."dq_since" AS "dq_since", "dq_work_fates12"."dq_until" AS "dq_until", "dq_work_fates12"."dq_fate" AS "dq_fate", "dq_work_fates12"."dq_matches" AS "dq_matches"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_fates12"."dq_fate" = 2) AS "dq_changed" ON "dq_changed"."dq_k0" = "dwh"."t"."id" AND "dq_changed"."dq_from" = "dwh"."t"."rsd" AND "dq_changed"."dq_since" = CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AND (1 = 1)
WHERE (1 = 1);

UPDATE "dwh"."t" FROM (SELECT "dq_work_fates12"."dq_k0" AS "dq_k0", "dq_work_fates12"."dq_from" AS "dq_from", "dq_work_fates12"."dq_since" AS "dq_since", "dq_work_fates12"."dq_until" AS "dq_until", "dq_work_fates12"."dq_fate" AS "dq_fate", "dq_work_fates12"."dq_matches" AS "dq_matches"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_fates12"."dq_fate" = 2) AS "dq_changed" SET "ved"=coalesce(CAST(TO_CHAR(("dq_changed"."dq_until" - INTERVAL '1' SECOND), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS'), TIMESTAMP '9999-12-31 23:59:59') WHERE "dq_changed"."dq_k0" = "dwh"."t"."id" AND "dq_changed"."dq_from" = "dwh"."t"."rsd" AND "dq_changed"."dq_since" = CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AND (1 = 1);

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dwh"."t" JOIN (SELECT "dq_work_fates12"."dq_k0" AS "dq_k0", "dq_work_fates12"."dq_from" AS "dq_from", "dq_work_fates12"."dq_since" AS "dq_since", "dq_work_coalesced11"."dq_to" AS "dq_to", "dq_work_coalesced11"."dq_a0" AS "dq_a0", "dq_work_coalesced11"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_fates12" JOIN "dq"."dq_work_coalesced11" ON "dq_work_coalesced11"."dq_k0" = "dq_work_fates12"."dq_k0" AND "dq_work_coalesced11"."dq_from" = "dq_work_fates12"."dq_from"
WHERE "dq_work_fates12"."dq_fate" = 3) AS "dq_changed" ON "dq_changed"."dq_k0" = "dwh"."t"."id" AND "dq_changed"."dq_from" = "dwh"."t"."rsd" AND "dq_changed"."dq_since" = CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AND (1 = 1)
WHERE (1 = 1);

UPDATE "dwh"."t" FROM (SELECT "dq_work_fates12"."dq_k0" AS "dq_k0", "dq_work_fates12"."dq_from" AS "dq_from", "dq_work_fates12"."dq_since" AS "dq_since", "dq_work_coalesced11"."dq_to" AS "dq_to", "dq_work_coalesced11"."dq_a0" AS "dq_a0", "dq_work_coalesced11"."dq_a1" AS "dq_a1"
FROM "dq"."dq_work_fates12" JOIN "dq"."dq_work_coalesced11" ON "dq_work_coalesced11"."dq_k0" = "dq_work_fates12"."dq_k0" AND "dq_work_coalesced11"."dq_from" = "dq_work_fates12"."dq_from"
WHERE "dq_work_fates12"."dq_fate" = 3) AS "dq_changed" SET "red"=coalesce(("dq_changed"."dq_to" - 1), DATE '9999-12-31'), "city"="dq_changed"."dq_a0", "rating"="dq_changed"."dq_a1" WHERE "dq_changed"."dq_k0" = "dwh"."t"."id" AND "dq_changed"."dq_from" = "dwh"."t"."rsd" AND "dq_changed"."dq_since" = CAST(CAST(TO_CHAR(CAST("dwh"."t"."vsd" AS TIMESTAMP(6)), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AND (1 = 1);

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq_work_missing13"."dq_k0" AS "dq_k0", "dq_work_missing13"."dq_from" AS "dq_from", "dq_work_missing13"."dq_to" AS "dq_to", "dq_work_missing13"."dq_a0" AS "dq_a0", "dq_work_missing13"."dq_a1" AS "dq_a1", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_since", CAST(NULL AS TIMESTAMP(6)) AS "dq_until"
FROM "dq"."dq_work_missing13") AS "dq_believed";

INSERT INTO "dwh"."t" ("id", "rsd", "vsd", "red", "ved", "city", "rating") SELECT "dq_believed"."dq_k0" AS "dq_c0", "dq_believed"."dq_from" AS "dq_c1", CAST(TO_CHAR("dq_believed"."dq_since", 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS "dq_c2", coalesce(("dq_believed"."dq_to" - 1), DATE '9999-12-31') AS "dq_c3", coalesce(CAST(TO_CHAR(("dq_believed"."dq_until" - INTERVAL '1' SECOND), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS'), TIMESTAMP '9999-12-31 23:59:59') AS "dq_c4", "dq_believed"."dq_a0" AS "dq_c5", "dq_believed"."dq_a1" AS "dq_c6"
FROM (SELECT "dq_work_missing13"."dq_k0" AS "dq_k0", "dq_work_missing13"."dq_from" AS "dq_from", "dq_work_missing13"."dq_to" AS "dq_to", "dq_work_missing13"."dq_a0" AS "dq_a0", "dq_work_missing13"."dq_a1" AS "dq_a1", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_since", CAST(NULL AS TIMESTAMP(6)) AS "dq_until"
FROM "dq"."dq_work_missing13") AS "dq_believed";

DELETE FROM "dq"."dq_history_undo_6c3e35d7b3ced91b" WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

INSERT INTO "dq"."dq_history_undo_6c3e35d7b3ced91b" ("dq_k0", "dq_a0", "dq_a1", "dq_from", "dq_to", "dq_existed") SELECT "dq_work_rows0"."dq_k0", "dq_work_rows0"."dq_a0", "dq_work_rows0"."dq_a1", "dq_work_rows0"."dq_from", "dq_work_rows0"."dq_to", CAST(1 AS BIGINT) AS "dq_existed"
FROM "dq"."dq_work_rows0" LEFT OUTER JOIN "dq"."dq_work_coalesced11" ON "dq_work_rows0"."dq_k0" = "dq_work_coalesced11"."dq_k0" AND "dq_work_rows0"."dq_from" = "dq_work_coalesced11"."dq_from"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults")) AND CASE WHEN ("dq_work_coalesced11"."dq_from" IS NOT NULL AND ("dq_work_rows0"."dq_to" = "dq_work_coalesced11"."dq_to" OR "dq_work_rows0"."dq_to" IS NULL AND "dq_work_coalesced11"."dq_to" IS NULL) AND ((("dq_work_rows0"."dq_a0" (CASESPECIFIC)) = ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) OR ("dq_work_rows0"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_work_coalesced11"."dq_a0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows0"."dq_a0") = CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") OR CHARACTER_LENGTH("dq_work_rows0"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_work_coalesced11"."dq_a0") IS NULL)) AND ("dq_work_rows0"."dq_a1" = "dq_work_coalesced11"."dq_a1" OR "dq_work_rows0"."dq_a1" IS NULL AND "dq_work_coalesced11"."dq_a1" IS NULL)) THEN 1 ELSE 0 END = 0 UNION ALL SELECT "dq_work_coalesced11"."dq_k0", "dq_work_coalesced11"."dq_a0", "dq_work_coalesced11"."dq_a1", "dq_work_coalesced11"."dq_from", "dq_work_coalesced11"."dq_to", CAST(0 AS BIGINT) AS "dq_1"
FROM "dq"."dq_work_coalesced11"
WHERE NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_rows0"
WHERE "dq_work_rows0"."dq_k0" = "dq_work_coalesced11"."dq_k0" AND "dq_work_rows0"."dq_from" = "dq_work_coalesced11"."dq_from"));

INSERT INTO "dq"."dq_work_counts" ("rows_written", "earlier_differences") SELECT "dq_tally"."dq_count" AS "rows_written", "dq_earlier"."dq_count" AS "earlier_differences"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq_written"."dq_k0" AS "dq_k0"
FROM (SELECT "dq_work_missing13"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_missing13" UNION ALL SELECT "dq_work_fates12"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_fates12"
WHERE "dq_work_fates12"."dq_fate" = 2 OR "dq_work_fates12"."dq_fate" = 3) AS "dq_written") AS "dq_counted") AS "dq_tally", (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT DISTINCT "dq_work_spliced10"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_spliced10"
WHERE "dq_work_spliced10"."dq_differs" = 1) AS "dq_counted") AS "dq_earlier";

INSERT INTO "dq"."dq_history_load_log" ("dq_run_id", "schema_name", "table_name", "load_number", "load_mode", "target_form", "as_of", "restated_from", "undo_table", "rows_written", "earlier_differences", "target_rows", "logged_at", "by_hand", "task", "sources_digest") SELECT ((('run-1') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_dq_run_id", ((('dwh') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_schema_name", ((('t') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table_name", CAST(1 AS BIGINT) AS "dq_load_number", ((('extend') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_load_mode", ((('a system period and inclusive ends') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_target_form", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_as_of", CAST(TIMESTAMP '2024-01-02 00:00:00' AS TIMESTAMP(6)) AS "dq_restated_from", ((('dq_history_undo_6c3e35d7b3ced91b') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_undo_table", CAST("dq_work_counts"."rows_written" AS BIGINT) AS "dq_rows_written", CAST("dq_work_counts"."earlier_differences" AS BIGINT) AS "dq_earlier_differences", CAST("dq_tally"."dq_count" AS BIGINT) AS "dq_target_rows", CAST(TIMESTAMP '2024-01-03 12:00:00' AS TIMESTAMP(6)) AS "dq_logged_at", CAST(0 AS BIGINT) AS "dq_by_hand", ((('quality.merge') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_task", ((('d6b979a1b4bee19c') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_sources_digest"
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

DROP TABLE "dq"."dq_work_missing13";

DROP TABLE "dq"."dq_work_fates12";

DROP TABLE "dq"."dq_work_coalesced11";

DROP TABLE "dq"."dq_work_spliced10";

DROP TABLE "dq"."dq_work_periods9";

DROP TABLE "dq"."dq_work_purged8";

DROP TABLE "dq"."dq_work_firsts7";

DROP TABLE "dq"."dq_work_coalesced6";

DROP TABLE "dq"."dq_work_joined5";

DROP TABLE "dq"."dq_work_faults";

DROP TABLE "dq"."dq_work_rows0";

DROP TABLE "dq"."dq_work_rows2";

DROP TABLE "dq"."dq_work_days2";

DROP TABLE "dq"."dq_work_rows1";

-- rollback

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'history', 'dwh', 't', 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 00:00:00', TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "rows_written": 5}', TIMESTAMP '2024-01-03 12:00:00');
