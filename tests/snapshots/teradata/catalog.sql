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

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'catalog', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_catalog_scope_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_spelling" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "globs" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("dq_run_id");

CREATE MULTISET TABLE "dq"."dq_catalog_table_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "change_type" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_type" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "row_estimate" BIGINT, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("schema_name", "table_name");

CREATE MULTISET TABLE "dq"."dq_catalog_column_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "column_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "change_type" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "ordinal_position" BIGINT, "data_type" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "type_kind" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "numeric_scale" BIGINT, "is_nullable" BYTEINT, "is_padded" BYTEINT, "is_nested" BYTEINT, "previous_type" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("schema_name", "table_name");

CREATE VIEW "dq"."dq_catalog_tables" AS
SELECT "dq_tables"."schema_name", "dq_tables"."table_name", "dq_tables"."table_type", "dq_tables"."row_estimate"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."change_type" AS "change_type", "dq_ranked"."table_type" AS "table_type", "dq_ranked"."row_estimate" AS "row_estimate", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_catalog_table_log"."dq_run_id" AS "dq_run_id", "dq"."dq_catalog_table_log"."schema_name" AS "schema_name", "dq"."dq_catalog_table_log"."table_name" AS "table_name", "dq"."dq_catalog_table_log"."change_type" AS "change_type", "dq"."dq_catalog_table_log"."table_type" AS "table_type", "dq"."dq_catalog_table_log"."row_estimate" AS "row_estimate", "dq"."dq_catalog_table_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_catalog_table_log"."schema_name", "dq"."dq_catalog_table_log"."table_name" ORDER BY "dq"."dq_catalog_table_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_catalog_table_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_tables"
WHERE "dq_tables"."change_type" <> 'dropped';

CREATE VIEW "dq"."dq_catalog" AS
SELECT "dq_current"."schema_name", "dq_current"."table_name", "dq_current"."column_name", "dq_current"."ordinal_position", "dq_current"."data_type", "dq_current"."type_kind", "dq_current"."numeric_scale", "dq_current"."is_nullable", "dq_current"."is_padded", "dq_current"."is_nested", "dq"."dq_catalog_tables"."table_type", "dq"."dq_catalog_tables"."row_estimate"
FROM (SELECT "dq_columns"."schema_name" AS "schema_name", "dq_columns"."table_name" AS "table_name", "dq_columns"."column_name" AS "column_name", "dq_columns"."ordinal_position" AS "ordinal_position", "dq_columns"."data_type" AS "data_type", "dq_columns"."type_kind" AS "type_kind", "dq_columns"."numeric_scale" AS "numeric_scale", "dq_columns"."is_nullable" AS "is_nullable", "dq_columns"."is_padded" AS "is_padded", "dq_columns"."is_nested" AS "is_nested"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."column_name" AS "column_name", "dq_ranked"."change_type" AS "change_type", "dq_ranked"."ordinal_position" AS "ordinal_position", "dq_ranked"."data_type" AS "data_type", "dq_ranked"."type_kind" AS "type_kind", "dq_ranked"."numeric_scale" AS "numeric_scale", "dq_ranked"."is_nullable" AS "is_nullable", "dq_ranked"."is_padded" AS "is_padded", "dq_ranked"."is_nested" AS "is_nested", "dq_ranked"."previous_type" AS "previous_type", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_catalog_column_log"."dq_run_id" AS "dq_run_id", "dq"."dq_catalog_column_log"."schema_name" AS "schema_name", "dq"."dq_catalog_column_log"."table_name" AS "table_name", "dq"."dq_catalog_column_log"."column_name" AS "column_name", "dq"."dq_catalog_column_log"."change_type" AS "change_type", "dq"."dq_catalog_column_log"."ordinal_position" AS "ordinal_position", "dq"."dq_catalog_column_log"."data_type" AS "data_type", "dq"."dq_catalog_column_log"."type_kind" AS "type_kind", "dq"."dq_catalog_column_log"."numeric_scale" AS "numeric_scale", "dq"."dq_catalog_column_log"."is_nullable" AS "is_nullable", "dq"."dq_catalog_column_log"."is_padded" AS "is_padded", "dq"."dq_catalog_column_log"."is_nested" AS "is_nested", "dq"."dq_catalog_column_log"."previous_type" AS "previous_type", "dq"."dq_catalog_column_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_catalog_column_log"."schema_name", "dq"."dq_catalog_column_log"."table_name", "dq"."dq_catalog_column_log"."column_name" ORDER BY "dq"."dq_catalog_column_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_catalog_column_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_columns"
WHERE "dq_columns"."change_type" <> 'dropped') AS "dq_current" JOIN "dq"."dq_catalog_tables" ON "dq_current"."schema_name" = "dq"."dq_catalog_tables"."schema_name" AND "dq_current"."table_name" = "dq"."dq_catalog_tables"."table_name";

CREATE VIEW "dq"."dq_catalog_changes" AS
SELECT "dq"."dq_catalog_column_log"."dq_run_id", "dq"."dq_catalog_column_log"."schema_name", "dq"."dq_catalog_column_log"."table_name", "dq"."dq_catalog_column_log"."column_name", "dq"."dq_catalog_column_log"."change_type", "dq"."dq_catalog_column_log"."data_type", "dq"."dq_catalog_column_log"."previous_type", "dq"."dq_catalog_column_log"."logged_at" AS "noticed_at"
FROM "dq"."dq_catalog_column_log"
WHERE "dq"."dq_catalog_column_log"."change_type" <> 'updated';

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'dq.dq_catalog_column_log';

LOCKING ROW FOR ACCESS SELECT TableName, TableKind FROM DBC.TablesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O', 'V');

LOCKING ROW FOR ACCESS SELECT TableName, MAX(RowCount) FROM DBC.TableStatsV
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND RowCount IS NOT NULL GROUP BY TableName;

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'sales' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V')
ORDER BY c.TableName, c.ColumnId;

SELECT "dq_stored"."schema_name", "dq_stored"."table_name", "dq_stored"."column_name", "dq_stored"."ordinal_position", "dq_stored"."data_type", "dq_stored"."type_kind", "dq_stored"."numeric_scale", "dq_stored"."is_nullable", "dq_stored"."is_padded", "dq_stored"."is_nested"
FROM (SELECT "dq_columns"."schema_name" AS "schema_name", "dq_columns"."table_name" AS "table_name", "dq_columns"."column_name" AS "column_name", "dq_columns"."ordinal_position" AS "ordinal_position", "dq_columns"."data_type" AS "data_type", "dq_columns"."type_kind" AS "type_kind", "dq_columns"."numeric_scale" AS "numeric_scale", "dq_columns"."is_nullable" AS "is_nullable", "dq_columns"."is_padded" AS "is_padded", "dq_columns"."is_nested" AS "is_nested"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."column_name" AS "column_name", "dq_ranked"."change_type" AS "change_type", "dq_ranked"."ordinal_position" AS "ordinal_position", "dq_ranked"."data_type" AS "data_type", "dq_ranked"."type_kind" AS "type_kind", "dq_ranked"."numeric_scale" AS "numeric_scale", "dq_ranked"."is_nullable" AS "is_nullable", "dq_ranked"."is_padded" AS "is_padded", "dq_ranked"."is_nested" AS "is_nested", "dq_ranked"."previous_type" AS "previous_type", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_catalog_column_log"."dq_run_id" AS "dq_run_id", "dq"."dq_catalog_column_log"."schema_name" AS "schema_name", "dq"."dq_catalog_column_log"."table_name" AS "table_name", "dq"."dq_catalog_column_log"."column_name" AS "column_name", "dq"."dq_catalog_column_log"."change_type" AS "change_type", "dq"."dq_catalog_column_log"."ordinal_position" AS "ordinal_position", "dq"."dq_catalog_column_log"."data_type" AS "data_type", "dq"."dq_catalog_column_log"."type_kind" AS "type_kind", "dq"."dq_catalog_column_log"."numeric_scale" AS "numeric_scale", "dq"."dq_catalog_column_log"."is_nullable" AS "is_nullable", "dq"."dq_catalog_column_log"."is_padded" AS "is_padded", "dq"."dq_catalog_column_log"."is_nested" AS "is_nested", "dq"."dq_catalog_column_log"."previous_type" AS "previous_type", "dq"."dq_catalog_column_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_catalog_column_log"."schema_name", "dq"."dq_catalog_column_log"."table_name", "dq"."dq_catalog_column_log"."column_name" ORDER BY "dq"."dq_catalog_column_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_catalog_column_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_columns"
WHERE "dq_columns"."change_type" <> 'dropped') AS "dq_stored"
WHERE "dq_stored"."schema_name" IN ('sales');

INSERT INTO "dq"."dq_catalog_column_log" ("dq_run_id", "schema_name", "table_name", "column_name", "change_type", "ordinal_position", "data_type", "type_kind", "numeric_scale", "is_nullable", "is_padded", "is_nested", "previous_type", "logged_at") VALUES ('run-1', 'sales', 'orders', 'id', 'added', 1, 'BIGINT', 'integer', NULL, 1, 0, 0, NULL, TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_catalog_column_log" ("dq_run_id", "schema_name", "table_name", "column_name", "change_type", "ordinal_position", "data_type", "type_kind", "numeric_scale", "is_nullable", "is_padded", "is_nested", "previous_type", "logged_at") VALUES ('run-1', 'sales', 'orders', 'placed', 'added', 2, 'DATE', 'date', NULL, 1, 0, 0, NULL, TIMESTAMP '2024-01-03 12:00:00');

SELECT "dq_stored"."schema_name", "dq_stored"."table_name", "dq_stored"."table_type", "dq_stored"."row_estimate"
FROM (SELECT "dq_tables"."schema_name" AS "schema_name", "dq_tables"."table_name" AS "table_name", "dq_tables"."table_type" AS "table_type", "dq_tables"."row_estimate" AS "row_estimate"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."change_type" AS "change_type", "dq_ranked"."table_type" AS "table_type", "dq_ranked"."row_estimate" AS "row_estimate", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_catalog_table_log"."dq_run_id" AS "dq_run_id", "dq"."dq_catalog_table_log"."schema_name" AS "schema_name", "dq"."dq_catalog_table_log"."table_name" AS "table_name", "dq"."dq_catalog_table_log"."change_type" AS "change_type", "dq"."dq_catalog_table_log"."table_type" AS "table_type", "dq"."dq_catalog_table_log"."row_estimate" AS "row_estimate", "dq"."dq_catalog_table_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_catalog_table_log"."schema_name", "dq"."dq_catalog_table_log"."table_name" ORDER BY "dq"."dq_catalog_table_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_catalog_table_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_tables"
WHERE "dq_tables"."change_type" <> 'dropped') AS "dq_stored"
WHERE "dq_stored"."schema_name" IN ('sales');

INSERT INTO "dq"."dq_catalog_table_log" ("dq_run_id", "schema_name", "table_name", "change_type", "table_type", "row_estimate", "logged_at") VALUES ('run-1', 'sales', 'orders', 'added', 'table', 0, TIMESTAMP '2024-01-03 12:00:00');

-- rollback

INSERT INTO "dq"."dq_catalog_scope_log" ("dq_run_id", "schema_spelling", "globs", "logged_at") VALUES ('run-1', 'sales', '{"include":[],"exclude":[]}', TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT "dq"."dq_catalog_changes"."change_type", CAST(count(*) AS BIGINT) AS "dq_count"
FROM "dq"."dq_catalog_changes"
WHERE "dq"."dq_catalog_changes"."dq_run_id" = 'run-1' GROUP BY "dq"."dq_catalog_changes"."change_type";

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'catalog', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "tables": 1, "columns": 2, "added": 2, "dropped": 0, "retyped": 0}', TIMESTAMP '2024-01-03 12:00:00');

SELECT TOP 20 "dq"."dq_catalog_changes"."schema_name", "dq"."dq_catalog_changes"."table_name", "dq"."dq_catalog_changes"."column_name", "dq"."dq_catalog_changes"."change_type", "dq"."dq_catalog_changes"."data_type", "dq"."dq_catalog_changes"."previous_type"
FROM "dq"."dq_catalog_changes"
WHERE "dq"."dq_catalog_changes"."dq_run_id" = 'run-1' ORDER BY CASE WHEN ("dq"."dq_catalog_changes"."change_type" = 'added') THEN 1 ELSE 0 END, "dq"."dq_catalog_changes"."schema_name", "dq"."dq_catalog_changes"."table_name", "dq"."dq_catalog_changes"."column_name";
