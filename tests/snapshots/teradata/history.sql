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

CREATE MULTISET TABLE "dq"."dq_history_load_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "load_number" BIGINT, "load_mode" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "target_form" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "as_of" TIMESTAMP(6), "restated_from" TIMESTAMP(6), "undo_table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rows_written" BIGINT, "earlier_differences" BIGINT, "target_rows" BIGINT, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("table_name");

CREATE VIEW "dq"."dq_history_loads" AS
SELECT "dq_ranked"."dq_run_id", "dq_ranked"."schema_name", "dq_ranked"."table_name", "dq_ranked"."load_number", "dq_ranked"."load_mode", "dq_ranked"."target_form", "dq_ranked"."as_of", "dq_ranked"."restated_from", "dq_ranked"."undo_table", "dq_ranked"."rows_written", "dq_ranked"."earlier_differences", "dq_ranked"."target_rows", "dq_ranked"."logged_at"
FROM (SELECT "dq"."dq_history_load_log"."dq_run_id" AS "dq_run_id", "dq"."dq_history_load_log"."schema_name" AS "schema_name", "dq"."dq_history_load_log"."table_name" AS "table_name", "dq"."dq_history_load_log"."load_number" AS "load_number", "dq"."dq_history_load_log"."load_mode" AS "load_mode", "dq"."dq_history_load_log"."target_form" AS "target_form", "dq"."dq_history_load_log"."as_of" AS "as_of", "dq"."dq_history_load_log"."restated_from" AS "restated_from", "dq"."dq_history_load_log"."undo_table" AS "undo_table", "dq"."dq_history_load_log"."rows_written" AS "rows_written", "dq"."dq_history_load_log"."earlier_differences" AS "earlier_differences", "dq"."dq_history_load_log"."target_rows" AS "target_rows", "dq"."dq_history_load_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_history_load_log"."dq_run_id" ORDER BY "dq"."dq_history_load_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_history_load_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1;

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dwh.t';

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

SELECT TOP 1 "dq"."dq_history_zones"."schema_name", "dq"."dq_history_zones"."table_name", "dq"."dq_history_zones"."load_number", "dq"."dq_history_zones"."day_zone", "dq"."dq_history_zones"."clock_zone"
FROM "dq"."dq_history_zones"
WHERE "dq"."dq_history_zones"."schema_name" = 'dwh' AND "dq"."dq_history_zones"."table_name" = 't' ORDER BY "dq"."dq_history_zones"."load_number" DESC;

SELECT TOP 1 "dq"."dq_history_load_log"."dq_run_id", "dq"."dq_history_load_log"."schema_name", "dq"."dq_history_load_log"."table_name", "dq"."dq_history_load_log"."load_number", "dq"."dq_history_load_log"."load_mode", "dq"."dq_history_load_log"."target_form", "dq"."dq_history_load_log"."as_of", "dq"."dq_history_load_log"."restated_from", "dq"."dq_history_load_log"."undo_table", "dq"."dq_history_load_log"."rows_written", "dq"."dq_history_load_log"."earlier_differences", "dq"."dq_history_load_log"."target_rows", "dq"."dq_history_load_log"."logged_at"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."schema_name" = 'dwh' AND "dq"."dq_history_load_log"."table_name" = 't' ORDER BY "dq"."dq_history_load_log"."load_number" DESC;

CREATE MULTISET TABLE "dwh"."t" ("id" BIGINT, "rsd" DATE, "red" DATE, "vsd" TIMESTAMP(6), "ved" TIMESTAMP(6), "city" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC, "rating" BIGINT, "plan" VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("id");

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

CREATE MULTISET TABLE "dq"."dq_work_all1" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_fault") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_days2" ("dq_load", "dq_from", "dq_to") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_from");

CREATE MULTISET TABLE "dq"."dq_work_all2" ("dq_k0", "dq_from", "dq_to", "dq_a1", "dq_fault") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_all3" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a2", "dq_fault") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_stretches" ("dq_k0", "dq_since", "dq_until") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_rows1" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_fault", "dq_since", "dq_next") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_rows2" ("dq_k0", "dq_from", "dq_to", "dq_a1", "dq_fault", "dq_since", "dq_next") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_rows3" ("dq_k0", "dq_from", "dq_to", "dq_a2", "dq_fault", "dq_since", "dq_next") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_faults" ("dq_table", "dq_fault", "dq_key" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_joined9" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a1", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_packed10" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a1", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_periods11" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a1", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_attached12" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a1", "dq_a2", "dq_a0") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_packed13" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a0", "dq_a1", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_believed14" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_to", "dq_a0", "dq_a1", "dq_a2") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0");

CREATE MULTISET TABLE "dq"."dq_work_counts" ("rows_written", "earlier_differences") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_all1" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_fault") SELECT "dq_read"."dq_k0", "dq_read"."dq_from", "dq_read"."dq_to", "dq_read"."dq_a0", "dq_read"."dq_fault"
FROM (SELECT "dq_judged"."dq_k0" AS "dq_k0", "dq_judged"."dq_from" AS "dq_from", "dq_judged"."dq_to" AS "dq_to", "dq_judged"."dq_a0" AS "dq_a0", "dq_judged"."dq_fault" AS "dq_fault"
FROM (SELECT "dq_raw"."dq_k0" AS "dq_k0", "dq_raw"."dq_from" AS "dq_from", "dq_raw"."dq_to" AS "dq_to", "dq_raw"."dq_a0" AS "dq_a0", CASE WHEN ("dq_raw"."dq_k0" IS NULL) THEN 1 WHEN ("dq_raw"."dq_from" IS NULL) THEN 2 WHEN ("dq_raw"."dq_from" >= CAST(DATE '9999-12-31' AS DATE) OR "dq_raw"."dq_to" > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS "dq_fault"
FROM (SELECT "dwh"."address"."id" AS "dq_k0", CAST(DATE '2024-01-03' AS DATE) AS "dq_from", CAST(NULL AS DATE) AS "dq_to", "dwh"."address"."city" AS "dq_a0"
FROM "dwh"."address"
WHERE (1 = 1)) AS "dq_raw") AS "dq_judged"
WHERE "dq_judged"."dq_to" IS NULL OR "dq_judged"."dq_to" > "dq_judged"."dq_from" OR "dq_judged"."dq_fault" IS NOT NULL) AS "dq_read";

INSERT INTO "dq"."dq_work_days2" ("dq_load", "dq_from", "dq_to") SELECT "dq_days"."dq_load", "dq_days"."dq_from", lead("dq_days"."dq_from") OVER (ORDER BY "dq_days"."dq_load") AS "dq_to"
FROM (SELECT DISTINCT "dwh"."rating"."cdd" AS "dq_load", "dwh"."rating"."cdd" AS "dq_from"
FROM "dwh"."rating"
WHERE "dwh"."rating"."cdd" IS NOT NULL) AS "dq_days";

INSERT INTO "dq"."dq_work_all2" ("dq_k0", "dq_from", "dq_to", "dq_a1", "dq_fault") SELECT "dq_read"."dq_k0", "dq_read"."dq_from", "dq_read"."dq_to", "dq_read"."dq_a1", "dq_read"."dq_fault"
FROM (SELECT "dq_judged"."dq_k0" AS "dq_k0", "dq_judged"."dq_from" AS "dq_from", "dq_judged"."dq_to" AS "dq_to", "dq_judged"."dq_a1" AS "dq_a1", "dq_judged"."dq_fault" AS "dq_fault"
FROM (SELECT "dq_raw"."dq_k0" AS "dq_k0", "dq_raw"."dq_from" AS "dq_from", "dq_raw"."dq_to" AS "dq_to", "dq_raw"."dq_a1" AS "dq_a1", CASE WHEN ("dq_raw"."dq_k0" IS NULL) THEN 1 WHEN ("dq_raw"."dq_from" IS NULL) THEN 2 WHEN ("dq_raw"."dq_from" >= CAST(DATE '9999-12-31' AS DATE) OR "dq_raw"."dq_to" > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS "dq_fault"
FROM (SELECT "dwh"."rating"."id" AS "dq_k0", "dwh"."rating"."cdd" AS "dq_from", "dq_work_days2"."dq_to" AS "dq_to", "dwh"."rating"."rating" AS "dq_a1"
FROM "dwh"."rating" LEFT OUTER JOIN "dq"."dq_work_days2" ON "dq_work_days2"."dq_load" = "dwh"."rating"."cdd"
WHERE (1 = 1)) AS "dq_raw") AS "dq_judged"
WHERE "dq_judged"."dq_to" IS NULL OR "dq_judged"."dq_to" > "dq_judged"."dq_from" OR "dq_judged"."dq_fault" IS NOT NULL) AS "dq_read";

INSERT INTO "dq"."dq_work_all3" ("dq_k0", "dq_from", "dq_to", "dq_since", "dq_until", "dq_a2", "dq_fault") SELECT "dq_read"."dq_k0", "dq_read"."dq_from", "dq_read"."dq_to", "dq_read"."dq_since", "dq_read"."dq_until", "dq_read"."dq_a2", "dq_read"."dq_fault"
FROM (SELECT "dq_judged"."dq_k0" AS "dq_k0", "dq_judged"."dq_from" AS "dq_from", "dq_judged"."dq_to" AS "dq_to", "dq_judged"."dq_since" AS "dq_since", "dq_judged"."dq_until" AS "dq_until", "dq_judged"."dq_a2" AS "dq_a2", "dq_judged"."dq_fault" AS "dq_fault"
FROM (SELECT "dq_raw"."dq_k0" AS "dq_k0", "dq_raw"."dq_from" AS "dq_from", "dq_raw"."dq_to" AS "dq_to", "dq_raw"."dq_since" AS "dq_since", "dq_raw"."dq_until" AS "dq_until", "dq_raw"."dq_backwards" AS "dq_backwards", "dq_raw"."dq_a2" AS "dq_a2", CASE WHEN ("dq_raw"."dq_k0" IS NULL) THEN 1 WHEN ("dq_raw"."dq_from" IS NULL OR "dq_raw"."dq_since" IS NULL) THEN 2 WHEN ("dq_raw"."dq_backwards" = 1) THEN 3 WHEN ("dq_raw"."dq_from" >= CAST(DATE '9999-12-31' AS DATE) OR "dq_raw"."dq_to" > CAST(DATE '9999-12-31' AS DATE)) THEN 4 WHEN ("dq_raw"."dq_since" >= CAST(TIMESTAMP '9999-12-31 00:00:00' AS TIMESTAMP(6)) OR "dq_raw"."dq_until" > CAST(TIMESTAMP '9999-12-31 00:00:00' AS TIMESTAMP(6))) THEN 4 END AS "dq_fault"
FROM (SELECT "dwh"."contract"."id" AS "dq_k0", "dwh"."contract"."rsd" AS "dq_from", (CASE WHEN ("dwh"."contract"."red" < DATE '3000-12-31') THEN "dwh"."contract"."red" END + 1) AS "dq_to", CAST(CAST(TO_CHAR(CAST(TO_CHAR(("dwh"."contract"."vsd" AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE), 'YYYY-MM-DD HH24:MI:SS.FF6') AS TIMESTAMP(6) FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)'), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) AS "dq_since", (CAST(CAST(TO_CHAR(CAST(TO_CHAR((CASE WHEN ("dwh"."contract"."ved" < TIMESTAMP '3000-12-31 00:00:00+00:00') THEN "dwh"."contract"."ved" END AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE), 'YYYY-MM-DD HH24:MI:SS.FF6') AS TIMESTAMP(6) FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)'), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) + INTERVAL '1' SECOND) AS "dq_until", CASE WHEN ((CASE WHEN ("dwh"."contract"."red" < DATE '3000-12-31') THEN "dwh"."contract"."red" END + 1) <= "dwh"."contract"."rsd" OR (CAST(CAST(TO_CHAR(CAST(TO_CHAR((CASE WHEN ("dwh"."contract"."ved" < TIMESTAMP '3000-12-31 00:00:00+00:00') THEN "dwh"."contract"."ved" END AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE), 'YYYY-MM-DD HH24:MI:SS.FF6') AS TIMESTAMP(6) FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)'), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6)) + INTERVAL '1' SECOND) <= CAST(CAST(TO_CHAR(CAST(TO_CHAR(("dwh"."contract"."vsd" AT TIME ZONE INTERVAL '00:00' HOUR TO MINUTE), 'YYYY-MM-DD HH24:MI:SS.FF6') AS TIMESTAMP(6) FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)'), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS TIMESTAMP(6))) THEN 1 ELSE 0 END AS "dq_backwards", "dwh"."contract"."plan" AS "dq_a2"
FROM "dwh"."contract"
WHERE (1 = 1)) AS "dq_raw") AS "dq_judged"
WHERE ("dq_judged"."dq_to" IS NULL OR "dq_judged"."dq_to" > "dq_judged"."dq_from") AND ("dq_judged"."dq_until" IS NULL OR "dq_judged"."dq_until" > "dq_judged"."dq_since") OR "dq_judged"."dq_fault" IS NOT NULL) AS "dq_read";

INSERT INTO "dq"."dq_work_stretches" ("dq_k0", "dq_since", "dq_until") SELECT "dq_cuts"."dq_k0", "dq_cuts"."dq_since", lead("dq_cuts"."dq_since") OVER (PARTITION BY "dq_cuts"."dq_k0" ORDER BY "dq_cuts"."dq_since") AS "dq_until"
FROM (SELECT DISTINCT "dq_instants"."dq_k0" AS "dq_k0", "dq_instants"."dq_since" AS "dq_since"
FROM (SELECT "dq_work_all1"."dq_k0" AS "dq_k0", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_since"
FROM "dq"."dq_work_all1"
WHERE CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) IS NOT NULL UNION ALL SELECT "dq_work_all2"."dq_k0" AS "dq_k0", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_since"
FROM "dq"."dq_work_all2"
WHERE CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) IS NOT NULL UNION ALL SELECT "dq_work_all3"."dq_k0" AS "dq_k0", "dq_work_all3"."dq_since" AS "dq_since"
FROM "dq"."dq_work_all3"
WHERE "dq_work_all3"."dq_since" IS NOT NULL UNION ALL SELECT "dq_work_all3"."dq_k0" AS "dq_k0", "dq_work_all3"."dq_until" AS "dq_since"
FROM "dq"."dq_work_all3"
WHERE "dq_work_all3"."dq_until" IS NOT NULL) AS "dq_instants") AS "dq_cuts";

INSERT INTO "dq"."dq_work_rows1" ("dq_k0", "dq_from", "dq_to", "dq_a0", "dq_fault", "dq_since", "dq_next") SELECT "dq_work_all1"."dq_k0", "dq_work_all1"."dq_from", "dq_work_all1"."dq_to", "dq_work_all1"."dq_a0", "dq_work_all1"."dq_fault", "dq_work_stretches"."dq_since", lead("dq_work_all1"."dq_from") OVER (PARTITION BY "dq_work_all1"."dq_k0", "dq_work_stretches"."dq_since" ORDER BY "dq_work_all1"."dq_from") AS "dq_next"
FROM "dq"."dq_work_all1" JOIN "dq"."dq_work_stretches" ON "dq_work_all1"."dq_k0" = "dq_work_stretches"."dq_k0";

INSERT INTO "dq"."dq_work_rows2" ("dq_k0", "dq_from", "dq_to", "dq_a1", "dq_fault", "dq_since", "dq_next") SELECT "dq_work_all2"."dq_k0", "dq_work_all2"."dq_from", "dq_work_all2"."dq_to", "dq_work_all2"."dq_a1", "dq_work_all2"."dq_fault", "dq_work_stretches"."dq_since", lead("dq_work_all2"."dq_from") OVER (PARTITION BY "dq_work_all2"."dq_k0", "dq_work_stretches"."dq_since" ORDER BY "dq_work_all2"."dq_from") AS "dq_next"
FROM "dq"."dq_work_all2" JOIN "dq"."dq_work_stretches" ON "dq_work_all2"."dq_k0" = "dq_work_stretches"."dq_k0";

INSERT INTO "dq"."dq_work_rows3" ("dq_k0", "dq_from", "dq_to", "dq_a2", "dq_fault", "dq_since", "dq_next") SELECT "dq_work_all3"."dq_k0", "dq_work_all3"."dq_from", "dq_work_all3"."dq_to", "dq_work_all3"."dq_a2", "dq_work_all3"."dq_fault", "dq_work_stretches"."dq_since", lead("dq_work_all3"."dq_from") OVER (PARTITION BY "dq_work_all3"."dq_k0", "dq_work_stretches"."dq_since" ORDER BY "dq_work_all3"."dq_from") AS "dq_next"
FROM "dq"."dq_work_all3" JOIN "dq"."dq_work_stretches" ON "dq_work_all3"."dq_k0" = "dq_work_stretches"."dq_k0" AND "dq_work_all3"."dq_since" <= "dq_work_stretches"."dq_since" AND ("dq_work_all3"."dq_until" IS NULL OR "dq_work_all3"."dq_until" > "dq_work_stretches"."dq_since");

INSERT INTO "dq"."dq_work_faults" ("dq_table", "dq_fault", "dq_key") SELECT CAST(0 AS BIGINT) AS "dq_table", CAST("dq_work_all1"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_all1"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_all1"
WHERE "dq_work_all1"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(0 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_work_rows1"."dq_next" = "dq_work_rows1"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows1"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows1"
WHERE "dq_work_rows1"."dq_fault" IS NULL AND "dq_work_rows1"."dq_next" IS NOT NULL AND ("dq_work_rows1"."dq_to" IS NULL OR "dq_work_rows1"."dq_to" > "dq_work_rows1"."dq_next") UNION ALL SELECT CAST(1 AS BIGINT) AS "dq_table", CAST("dq_work_all2"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_all2"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_all2"
WHERE "dq_work_all2"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(1 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_work_rows2"."dq_next" = "dq_work_rows2"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows2"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows2"
WHERE "dq_work_rows2"."dq_fault" IS NULL AND "dq_work_rows2"."dq_next" IS NOT NULL AND ("dq_work_rows2"."dq_to" IS NULL OR "dq_work_rows2"."dq_to" > "dq_work_rows2"."dq_next") UNION ALL SELECT CAST(2 AS BIGINT) AS "dq_table", CAST("dq_work_all3"."dq_fault" AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_all3"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_all3"
WHERE "dq_work_all3"."dq_fault" IS NOT NULL UNION ALL SELECT CAST(2 AS BIGINT) AS "dq_table", CAST(CASE WHEN ("dq_work_rows3"."dq_next" = "dq_work_rows3"."dq_from") THEN 7 ELSE 8 END AS BIGINT) AS "dq_fault", (((SUBSTR(('(' || coalesce((((SUBSTR(SUBSTR(TO_CHAR("dq_work_rows3"."dq_k0"), 1, 100), 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL') || ')'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key"
FROM "dq"."dq_work_rows3"
WHERE "dq_work_rows3"."dq_fault" IS NULL AND "dq_work_rows3"."dq_next" IS NOT NULL AND ("dq_work_rows3"."dq_to" IS NULL OR "dq_work_rows3"."dq_to" > "dq_work_rows3"."dq_next") UNION ALL SELECT CAST(3 AS BIGINT) AS "dq_table", CAST(10 AS BIGINT) AS "dq_fault", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq"."dq_history_load_log"."load_number" AS "load_number"
FROM "dq"."dq_history_load_log"
WHERE "dq"."dq_history_load_log"."schema_name" = 'dwh' AND "dq"."dq_history_load_log"."table_name" = 't' AND "dq"."dq_history_load_log"."load_number" >= 1) AS "dq_counted") AS "dq_tally"
WHERE "dq_tally"."dq_count" > 0;

INSERT INTO "dq"."dq_work_joined9" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a1", "dq_a2") SELECT "dq_pieces"."dq_k0", "dq_pieces"."dq_since", "dq_pieces"."dq_from", "dq_pieces"."dq_to", "dq_work_rows2"."dq_a1", "dq_work_rows3"."dq_a2"
FROM (SELECT "dq_swept"."dq_k0" AS "dq_k0", "dq_swept"."dq_since" AS "dq_since", "dq_swept"."dq_from" AS "dq_from", "dq_swept"."dq_to" AS "dq_to", "dq_swept"."dq_latest0" AS "dq_latest0", "dq_swept"."dq_latest1" AS "dq_latest1"
FROM (SELECT "dq_events"."dq_k0" AS "dq_k0", "dq_events"."dq_since" AS "dq_since", "dq_events"."dq_from" AS "dq_from", lead("dq_events"."dq_from") OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_since" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table") AS "dq_to", max(CASE WHEN ("dq_events"."dq_table" = 0) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_since" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest0", max(CASE WHEN ("dq_events"."dq_table" = 1) THEN "dq_events"."dq_from" END) OVER (PARTITION BY "dq_events"."dq_k0", "dq_events"."dq_since" ORDER BY "dq_events"."dq_from", "dq_events"."dq_table" ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS "dq_latest1"
FROM (SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_since" AS "dq_since", "dq_work_rows2"."dq_from" AS "dq_from", CAST(0 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_rows2" UNION ALL SELECT "dq_work_rows2"."dq_k0" AS "dq_k0", "dq_work_rows2"."dq_since" AS "dq_since", "dq_work_rows2"."dq_to" AS "dq_to", CAST(0 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_rows2"
WHERE "dq_work_rows2"."dq_to" IS NOT NULL AND ("dq_work_rows2"."dq_next" IS NULL OR "dq_work_rows2"."dq_next" > "dq_work_rows2"."dq_to") UNION ALL SELECT "dq_work_rows3"."dq_k0" AS "dq_k0", "dq_work_rows3"."dq_since" AS "dq_since", "dq_work_rows3"."dq_from" AS "dq_from", CAST(1 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_rows3" UNION ALL SELECT "dq_work_rows3"."dq_k0" AS "dq_k0", "dq_work_rows3"."dq_since" AS "dq_since", "dq_work_rows3"."dq_to" AS "dq_to", CAST(1 AS BIGINT) AS "dq_table"
FROM "dq"."dq_work_rows3"
WHERE "dq_work_rows3"."dq_to" IS NOT NULL AND ("dq_work_rows3"."dq_next" IS NULL OR "dq_work_rows3"."dq_next" > "dq_work_rows3"."dq_to")) AS "dq_events") AS "dq_swept"
WHERE ("dq_swept"."dq_to" IS NULL OR "dq_swept"."dq_to" > "dq_swept"."dq_from") AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"))) AS "dq_pieces" LEFT OUTER JOIN "dq"."dq_work_rows2" ON "dq_pieces"."dq_k0" = "dq_work_rows2"."dq_k0" AND "dq_pieces"."dq_since" = "dq_work_rows2"."dq_since" AND "dq_work_rows2"."dq_from" = "dq_pieces"."dq_latest0" LEFT OUTER JOIN "dq"."dq_work_rows3" ON "dq_pieces"."dq_k0" = "dq_work_rows3"."dq_k0" AND "dq_pieces"."dq_since" = "dq_work_rows3"."dq_since" AND "dq_work_rows3"."dq_from" = "dq_pieces"."dq_latest1"
WHERE "dq_work_rows2"."dq_from" IS NOT NULL OR "dq_work_rows3"."dq_from" IS NOT NULL;

INSERT INTO "dq"."dq_work_packed10" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a1", "dq_a2") SELECT "dq_seen"."dq_k0", "dq_seen"."dq_since", "dq_seen"."dq_from", coalesce(lead("dq_seen"."dq_to_before") OVER (PARTITION BY "dq_seen"."dq_k0", "dq_seen"."dq_since" ORDER BY "dq_seen"."dq_from"), "dq_seen"."dq_last") AS "dq_to", "dq_seen"."dq_a1", "dq_seen"."dq_a2"
FROM (SELECT "dq_work_joined9"."dq_k0" AS "dq_k0", "dq_work_joined9"."dq_since" AS "dq_since", "dq_work_joined9"."dq_from" AS "dq_from", "dq_work_joined9"."dq_a1" AS "dq_a1", "dq_work_joined9"."dq_a2" AS "dq_a2", lag("dq_work_joined9"."dq_to") OVER (PARTITION BY "dq_work_joined9"."dq_k0", "dq_work_joined9"."dq_since" ORDER BY "dq_work_joined9"."dq_from") AS "dq_to_before", lag("dq_work_joined9"."dq_a1") OVER (PARTITION BY "dq_work_joined9"."dq_k0", "dq_work_joined9"."dq_since" ORDER BY "dq_work_joined9"."dq_from") AS "dq_a1_before", lag("dq_work_joined9"."dq_a2") OVER (PARTITION BY "dq_work_joined9"."dq_k0", "dq_work_joined9"."dq_since" ORDER BY "dq_work_joined9"."dq_from") AS "dq_a2_before", CASE WHEN (max("dq_work_joined9"."dq_to") OVER (PARTITION BY "dq_work_joined9"."dq_k0", "dq_work_joined9"."dq_since" ORDER BY "dq_work_joined9"."dq_from" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) > max("dq_work_joined9"."dq_from") OVER (PARTITION BY "dq_work_joined9"."dq_k0", "dq_work_joined9"."dq_since" ORDER BY "dq_work_joined9"."dq_from" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)) THEN max("dq_work_joined9"."dq_to") OVER (PARTITION BY "dq_work_joined9"."dq_k0", "dq_work_joined9"."dq_since" ORDER BY "dq_work_joined9"."dq_from" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) END AS "dq_last"
FROM "dq"."dq_work_joined9") AS "dq_seen"
WHERE CASE WHEN ("dq_seen"."dq_to_before" = "dq_seen"."dq_from" AND ("dq_seen"."dq_a1" = "dq_seen"."dq_a1_before" OR "dq_seen"."dq_a1" IS NULL AND "dq_seen"."dq_a1_before" IS NULL) AND ((("dq_seen"."dq_a2" (CASESPECIFIC)) = ("dq_seen"."dq_a2_before" (CASESPECIFIC)) OR ("dq_seen"."dq_a2" (CASESPECIFIC)) IS NULL AND ("dq_seen"."dq_a2_before" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_seen"."dq_a2") = CHARACTER_LENGTH("dq_seen"."dq_a2_before") OR CHARACTER_LENGTH("dq_seen"."dq_a2") IS NULL AND CHARACTER_LENGTH("dq_seen"."dq_a2_before") IS NULL))) THEN 1 ELSE 0 END = 0;

INSERT INTO "dq"."dq_work_periods11" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a1", "dq_a2") SELECT "dq_work_packed10"."dq_k0", "dq_work_packed10"."dq_since", "dq_work_packed10"."dq_from", "dq_work_packed10"."dq_to", "dq_work_packed10"."dq_a1", "dq_work_packed10"."dq_a2"
FROM "dq"."dq_work_packed10" UNION ALL SELECT "dq_added"."dq_k0", "dq_added"."dq_since", "dq_added"."dq_from", "dq_added"."dq_to", CAST(NULL AS BIGINT) AS "dq_a1", CAST(NULL AS VARCHAR(200) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_a2"
FROM (SELECT DISTINCT "dq_homeless"."dq_k0" AS "dq_k0", "dq_homeless"."dq_since" AS "dq_since", "dq_homeless"."dq_from" AS "dq_from", "dq_homeless"."dq_to" AS "dq_to"
FROM (SELECT "dq_work_rows1"."dq_k0" AS "dq_k0", "dq_work_rows1"."dq_since" AS "dq_since", "dq_work_rows1"."dq_from" AS "dq_from", "dq_work_rows1"."dq_to" AS "dq_to"
FROM "dq"."dq_work_rows1"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults")) AND "dq_work_rows1"."dq_since" >= CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_packed10"
WHERE "dq_work_packed10"."dq_k0" = "dq_work_rows1"."dq_k0" AND "dq_work_packed10"."dq_since" = "dq_work_rows1"."dq_since"))) AS "dq_homeless") AS "dq_added";

INSERT INTO "dq"."dq_work_attached12" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a1", "dq_a2", "dq_a0") SELECT "dq_work_periods11"."dq_k0", "dq_work_periods11"."dq_since", "dq_work_periods11"."dq_from", "dq_work_periods11"."dq_to", "dq_work_periods11"."dq_a1", "dq_work_periods11"."dq_a2", "dq_work_rows1"."dq_a0"
FROM "dq"."dq_work_periods11" LEFT OUTER JOIN "dq"."dq_work_rows1" ON "dq_work_periods11"."dq_k0" = "dq_work_rows1"."dq_k0" AND "dq_work_periods11"."dq_since" = "dq_work_rows1"."dq_since";

INSERT INTO "dq"."dq_work_packed13" ("dq_k0", "dq_since", "dq_from", "dq_to", "dq_a0", "dq_a1", "dq_a2") SELECT "dq_seen"."dq_k0", "dq_seen"."dq_since", "dq_seen"."dq_from", coalesce(lead("dq_seen"."dq_to_before") OVER (PARTITION BY "dq_seen"."dq_k0", "dq_seen"."dq_since" ORDER BY "dq_seen"."dq_from"), "dq_seen"."dq_last") AS "dq_to", "dq_seen"."dq_a0", "dq_seen"."dq_a1", "dq_seen"."dq_a2"
FROM (SELECT "dq_work_attached12"."dq_k0" AS "dq_k0", "dq_work_attached12"."dq_since" AS "dq_since", "dq_work_attached12"."dq_from" AS "dq_from", "dq_work_attached12"."dq_a0" AS "dq_a0", "dq_work_attached12"."dq_a1" AS "dq_a1", "dq_work_attached12"."dq_a2" AS "dq_a2", lag("dq_work_attached12"."dq_to") OVER (PARTITION BY "dq_work_attached12"."dq_k0", "dq_work_attached12"."dq_since" ORDER BY "dq_work_attached12"."dq_from") AS "dq_to_before", lag("dq_work_attached12"."dq_a0") OVER (PARTITION BY "dq_work_attached12"."dq_k0", "dq_work_attached12"."dq_since" ORDER BY "dq_work_attached12"."dq_from") AS "dq_a0_before", lag("dq_work_attached12"."dq_a1") OVER (PARTITION BY "dq_work_attached12"."dq_k0", "dq_work_attached12"."dq_since" ORDER BY "dq_work_attached12"."dq_from") AS "dq_a1_before", lag("dq_work_attached12"."dq_a2") OVER (PARTITION BY "dq_work_attached12"."dq_k0", "dq_work_attached12"."dq_since" ORDER BY "dq_work_attached12"."dq_from") AS "dq_a2_before", CASE WHEN (max("dq_work_attached12"."dq_to") OVER (PARTITION BY "dq_work_attached12"."dq_k0", "dq_work_attached12"."dq_since" ORDER BY "dq_work_attached12"."dq_from" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) > max("dq_work_attached12"."dq_from") OVER (PARTITION BY "dq_work_attached12"."dq_k0", "dq_work_attached12"."dq_since" ORDER BY "dq_work_attached12"."dq_from" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)) THEN max("dq_work_attached12"."dq_to") OVER (PARTITION BY "dq_work_attached12"."dq_k0", "dq_work_attached12"."dq_since" ORDER BY "dq_work_attached12"."dq_from" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) END AS "dq_last"
FROM "dq"."dq_work_attached12") AS "dq_seen"
WHERE CASE WHEN ("dq_seen"."dq_to_before" = "dq_seen"."dq_from" AND ((("dq_seen"."dq_a0" (CASESPECIFIC)) = ("dq_seen"."dq_a0_before" (CASESPECIFIC)) OR ("dq_seen"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_seen"."dq_a0_before" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_seen"."dq_a0") = CHARACTER_LENGTH("dq_seen"."dq_a0_before") OR CHARACTER_LENGTH("dq_seen"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_seen"."dq_a0_before") IS NULL)) AND ("dq_seen"."dq_a1" = "dq_seen"."dq_a1_before" OR "dq_seen"."dq_a1" IS NULL AND "dq_seen"."dq_a1_before" IS NULL) AND ((("dq_seen"."dq_a2" (CASESPECIFIC)) = ("dq_seen"."dq_a2_before" (CASESPECIFIC)) OR ("dq_seen"."dq_a2" (CASESPECIFIC)) IS NULL AND ("dq_seen"."dq_a2_before" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_seen"."dq_a2") = CHARACTER_LENGTH("dq_seen"."dq_a2_before") OR CHARACTER_LENGTH("dq_seen"."dq_a2") IS NULL AND CHARACTER_LENGTH("dq_seen"."dq_a2_before") IS NULL))) THEN 1 ELSE 0 END = 0;

INSERT INTO "dq"."dq_work_believed14" ("dq_k0", "dq_from", "dq_since", "dq_until", "dq_to", "dq_a0", "dq_a1", "dq_a2") SELECT "dq_seen"."dq_k0", "dq_seen"."dq_from", "dq_seen"."dq_since", coalesce(lead("dq_seen"."dq_until_before") OVER (PARTITION BY "dq_seen"."dq_k0", "dq_seen"."dq_from" ORDER BY "dq_seen"."dq_since"), "dq_seen"."dq_last") AS "dq_until", "dq_seen"."dq_to", "dq_seen"."dq_a0", "dq_seen"."dq_a1", "dq_seen"."dq_a2"
FROM (SELECT "dq_beliefs"."dq_k0" AS "dq_k0", "dq_beliefs"."dq_from" AS "dq_from", "dq_beliefs"."dq_since" AS "dq_since", "dq_beliefs"."dq_to" AS "dq_to", "dq_beliefs"."dq_a0" AS "dq_a0", "dq_beliefs"."dq_a1" AS "dq_a1", "dq_beliefs"."dq_a2" AS "dq_a2", lag("dq_beliefs"."dq_until") OVER (PARTITION BY "dq_beliefs"."dq_k0", "dq_beliefs"."dq_from" ORDER BY "dq_beliefs"."dq_since") AS "dq_until_before", lag("dq_beliefs"."dq_to") OVER (PARTITION BY "dq_beliefs"."dq_k0", "dq_beliefs"."dq_from" ORDER BY "dq_beliefs"."dq_since") AS "dq_to_before", lag("dq_beliefs"."dq_a0") OVER (PARTITION BY "dq_beliefs"."dq_k0", "dq_beliefs"."dq_from" ORDER BY "dq_beliefs"."dq_since") AS "dq_a0_before", lag("dq_beliefs"."dq_a1") OVER (PARTITION BY "dq_beliefs"."dq_k0", "dq_beliefs"."dq_from" ORDER BY "dq_beliefs"."dq_since") AS "dq_a1_before", lag("dq_beliefs"."dq_a2") OVER (PARTITION BY "dq_beliefs"."dq_k0", "dq_beliefs"."dq_from" ORDER BY "dq_beliefs"."dq_since") AS "dq_a2_before", CASE WHEN (max("dq_beliefs"."dq_until") OVER (PARTITION BY "dq_beliefs"."dq_k0", "dq_beliefs"."dq_from" ORDER BY "dq_beliefs"."dq_since" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) > max("dq_beliefs"."dq_since") OVER (PARTITION BY "dq_beliefs"."dq_k0", "dq_beliefs"."dq_from" ORDER BY "dq_beliefs"."dq_since" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)) THEN max("dq_beliefs"."dq_until") OVER (PARTITION BY "dq_beliefs"."dq_k0", "dq_beliefs"."dq_from" ORDER BY "dq_beliefs"."dq_since" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) END AS "dq_last"
FROM (SELECT "dq_work_packed13"."dq_k0" AS "dq_k0", "dq_work_packed13"."dq_since" AS "dq_since", "dq_work_packed13"."dq_from" AS "dq_from", "dq_work_packed13"."dq_to" AS "dq_to", "dq_work_packed13"."dq_a0" AS "dq_a0", "dq_work_packed13"."dq_a1" AS "dq_a1", "dq_work_packed13"."dq_a2" AS "dq_a2", "dq_work_stretches"."dq_until" AS "dq_until"
FROM "dq"."dq_work_packed13" JOIN "dq"."dq_work_stretches" ON "dq_work_packed13"."dq_k0" = "dq_work_stretches"."dq_k0" AND "dq_work_packed13"."dq_since" = "dq_work_stretches"."dq_since") AS "dq_beliefs") AS "dq_seen"
WHERE CASE WHEN ("dq_seen"."dq_until_before" = "dq_seen"."dq_since" AND ("dq_seen"."dq_to" = "dq_seen"."dq_to_before" OR "dq_seen"."dq_to" IS NULL AND "dq_seen"."dq_to_before" IS NULL) AND ((("dq_seen"."dq_a0" (CASESPECIFIC)) = ("dq_seen"."dq_a0_before" (CASESPECIFIC)) OR ("dq_seen"."dq_a0" (CASESPECIFIC)) IS NULL AND ("dq_seen"."dq_a0_before" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_seen"."dq_a0") = CHARACTER_LENGTH("dq_seen"."dq_a0_before") OR CHARACTER_LENGTH("dq_seen"."dq_a0") IS NULL AND CHARACTER_LENGTH("dq_seen"."dq_a0_before") IS NULL)) AND ("dq_seen"."dq_a1" = "dq_seen"."dq_a1_before" OR "dq_seen"."dq_a1" IS NULL AND "dq_seen"."dq_a1_before" IS NULL) AND ((("dq_seen"."dq_a2" (CASESPECIFIC)) = ("dq_seen"."dq_a2_before" (CASESPECIFIC)) OR ("dq_seen"."dq_a2" (CASESPECIFIC)) IS NULL AND ("dq_seen"."dq_a2_before" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_seen"."dq_a2") = CHARACTER_LENGTH("dq_seen"."dq_a2_before") OR CHARACTER_LENGTH("dq_seen"."dq_a2") IS NULL AND CHARACTER_LENGTH("dq_seen"."dq_a2_before") IS NULL))) THEN 1 ELSE 0 END = 0;

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dwh"."t"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

DELETE FROM "dwh"."t" WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_faults"));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_believed14";

INSERT INTO "dwh"."t" ("id", "rsd", "red", "vsd", "ved", "city", "rating", "plan") SELECT "dq_work_believed14"."dq_k0" AS "dq_c0", "dq_work_believed14"."dq_from" AS "dq_c1", coalesce(("dq_work_believed14"."dq_to" - 1), DATE '9999-12-31') AS "dq_c2", CAST(TO_CHAR("dq_work_believed14"."dq_since", 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS') AS "dq_c3", coalesce(CAST(TO_CHAR(("dq_work_believed14"."dq_until" - INTERVAL '1' SECOND), 'YYYY-MM-DD HH24:MI:SS') AS TIMESTAMP(0) FORMAT 'YYYY-MM-DDBHH:MI:SS'), TIMESTAMP '9999-12-31 23:59:59') AS "dq_c4", "dq_work_believed14"."dq_a0" AS "dq_c5", "dq_work_believed14"."dq_a1" AS "dq_c6", "dq_work_believed14"."dq_a2" AS "dq_c7"
FROM "dq"."dq_work_believed14";

INSERT INTO "dq"."dq_work_counts" ("rows_written", "earlier_differences") SELECT "dq_tally"."dq_count" AS "rows_written", CAST(0 AS BIGINT) AS "earlier_differences"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq_work_believed14"."dq_k0" AS "dq_k0"
FROM "dq"."dq_work_believed14") AS "dq_counted") AS "dq_tally";

INSERT INTO "dq"."dq_history_load_log" ("dq_run_id", "schema_name", "table_name", "load_number", "load_mode", "target_form", "as_of", "restated_from", "undo_table", "rows_written", "earlier_differences", "target_rows", "logged_at") SELECT ((('run-1') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_dq_run_id", ((('dwh') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_schema_name", ((('t') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_table_name", CAST(1 AS BIGINT) AS "dq_load_number", ((('create') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_load_mode", ((('a system period and inclusive ends') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_target_form", CAST(TIMESTAMP '2024-01-03 00:00:00' AS TIMESTAMP(6)) AS "dq_as_of", CAST(NULL AS TIMESTAMP(6)) AS "dq_restated_from", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_undo_table", CAST("dq_work_counts"."rows_written" AS BIGINT) AS "dq_rows_written", CAST("dq_work_counts"."earlier_differences" AS BIGINT) AS "dq_earlier_differences", CAST("dq_tally"."dq_count" AS BIGINT) AS "dq_target_rows", CAST(TIMESTAMP '2024-01-03 12:00:00' AS TIMESTAMP(6)) AS "dq_logged_at"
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

DROP TABLE "dq"."dq_work_believed14";

DROP TABLE "dq"."dq_work_packed13";

DROP TABLE "dq"."dq_work_attached12";

DROP TABLE "dq"."dq_work_periods11";

DROP TABLE "dq"."dq_work_packed10";

DROP TABLE "dq"."dq_work_joined9";

DROP TABLE "dq"."dq_work_faults";

DROP TABLE "dq"."dq_work_rows3";

DROP TABLE "dq"."dq_work_rows2";

DROP TABLE "dq"."dq_work_rows1";

DROP TABLE "dq"."dq_work_stretches";

DROP TABLE "dq"."dq_work_all3";

DROP TABLE "dq"."dq_work_all2";

DROP TABLE "dq"."dq_work_days2";

DROP TABLE "dq"."dq_work_all1";

-- rollback

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'history', 'dwh', 't', 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 00:00:00', TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "rows_written": 3}', TIMESTAMP '2024-01-03 12:00:00');
