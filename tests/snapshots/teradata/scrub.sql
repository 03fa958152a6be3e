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

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'scrub', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'crm' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'contact' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

CREATE MULTISET TABLE "dq"."dq_cleaning_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "run_mode" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "undo_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "change_table" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "key_columns" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "sql_text" CLOB CHARACTER SET UNICODE, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("dq_run_id");

CREATE MULTISET TABLE "dq"."dq_cleaning_result_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "column_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "description" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rule_text" CLOB CHARACTER SET UNICODE, "cells_changed" BIGINT, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("dq_run_id");

CREATE MULTISET TABLE "dq"."dq_cleaning_sample_log" ("dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "schema_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "table_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "row_key" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "column_name" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "old_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "new_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "rule_ids" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "outcome" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "logged_at" TIMESTAMP(6)) PRIMARY INDEX ("dq_run_id");

CREATE VIEW "dq"."dq_cleanings" AS
SELECT "dq"."dq_cleaning_log"."dq_run_id", "dq"."dq_cleaning_log"."schema_name", "dq"."dq_cleaning_log"."table_name", "dq"."dq_cleaning_log"."run_mode", "dq"."dq_cleaning_log"."undo_run_id", "dq"."dq_cleaning_log"."change_table", "dq"."dq_cleaning_log"."key_columns", "dq"."dq_cleaning_log"."sql_text", "dq"."dq_cleaning_log"."logged_at"
FROM "dq"."dq_cleaning_log" JOIN (SELECT "dq"."dq_cleaning_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_cleaning_log"."logged_at") AS "logged_at"
FROM "dq"."dq_cleaning_log" GROUP BY "dq"."dq_cleaning_log"."dq_run_id") AS "dq_newest" ON "dq"."dq_cleaning_log"."dq_run_id" = "dq_newest"."dq_run_id" AND "dq"."dq_cleaning_log"."logged_at" = "dq_newest"."logged_at";

CREATE VIEW "dq"."dq_cleaning_results" AS
SELECT "dq_latest"."dq_run_id", "dq_latest"."schema_name", "dq_latest"."table_name", "dq_latest"."rule_id", "dq_latest"."column_name", "dq_latest"."description", "dq_latest"."rule_text", "dq_latest"."cells_changed", "dq_latest"."logged_at"
FROM (SELECT "dq"."dq_cleaning_result_log"."dq_run_id" AS "dq_run_id", "dq"."dq_cleaning_result_log"."schema_name" AS "schema_name", "dq"."dq_cleaning_result_log"."table_name" AS "table_name", "dq"."dq_cleaning_result_log"."rule_id" AS "rule_id", "dq"."dq_cleaning_result_log"."column_name" AS "column_name", "dq"."dq_cleaning_result_log"."description" AS "description", "dq"."dq_cleaning_result_log"."rule_text" AS "rule_text", "dq"."dq_cleaning_result_log"."cells_changed" AS "cells_changed", "dq"."dq_cleaning_result_log"."logged_at" AS "logged_at"
FROM "dq"."dq_cleaning_result_log" JOIN (SELECT "dq"."dq_cleaning_result_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_cleaning_result_log"."logged_at") AS "logged_at"
FROM "dq"."dq_cleaning_result_log" GROUP BY "dq"."dq_cleaning_result_log"."dq_run_id") AS "dq_newest" ON "dq"."dq_cleaning_result_log"."dq_run_id" = "dq_newest"."dq_run_id" AND "dq"."dq_cleaning_result_log"."logged_at" = "dq_newest"."logged_at") AS "dq_latest" LEFT OUTER JOIN (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_run_log"."started_at") AS "dq_started"
FROM "dq"."dq_run_log" GROUP BY "dq"."dq_run_log"."dq_run_id") AS "dq_tries" ON "dq_latest"."dq_run_id" = "dq_tries"."dq_run_id"
WHERE "dq_tries"."dq_started" IS NULL OR "dq_tries"."dq_started" <= "dq_latest"."logged_at";

CREATE VIEW "dq"."dq_cleaning_samples" AS
SELECT "dq_samples"."dq_run_id", "dq_samples"."schema_name", "dq_samples"."table_name", "dq_samples"."row_key", "dq_samples"."column_name", "dq_samples"."old_value", "dq_samples"."new_value", "dq_samples"."rule_ids", "dq_samples"."outcome", "dq_samples"."logged_at"
FROM (SELECT "dq_latest"."dq_run_id" AS "dq_run_id", "dq_latest"."schema_name" AS "schema_name", "dq_latest"."table_name" AS "table_name", "dq_latest"."row_key" AS "row_key", "dq_latest"."column_name" AS "column_name", "dq_latest"."old_value" AS "old_value", "dq_latest"."new_value" AS "new_value", "dq_latest"."rule_ids" AS "rule_ids", "dq_latest"."outcome" AS "outcome", "dq_latest"."logged_at" AS "logged_at"
FROM (SELECT "dq_ranked"."dq_run_id" AS "dq_run_id", "dq_ranked"."schema_name" AS "schema_name", "dq_ranked"."table_name" AS "table_name", "dq_ranked"."row_key" AS "row_key", "dq_ranked"."column_name" AS "column_name", "dq_ranked"."old_value" AS "old_value", "dq_ranked"."new_value" AS "new_value", "dq_ranked"."rule_ids" AS "rule_ids", "dq_ranked"."outcome" AS "outcome", "dq_ranked"."logged_at" AS "logged_at"
FROM (SELECT "dq"."dq_cleaning_sample_log"."dq_run_id" AS "dq_run_id", "dq"."dq_cleaning_sample_log"."schema_name" AS "schema_name", "dq"."dq_cleaning_sample_log"."table_name" AS "table_name", "dq"."dq_cleaning_sample_log"."row_key" AS "row_key", "dq"."dq_cleaning_sample_log"."column_name" AS "column_name", "dq"."dq_cleaning_sample_log"."old_value" AS "old_value", "dq"."dq_cleaning_sample_log"."new_value" AS "new_value", "dq"."dq_cleaning_sample_log"."rule_ids" AS "rule_ids", "dq"."dq_cleaning_sample_log"."outcome" AS "outcome", "dq"."dq_cleaning_sample_log"."logged_at" AS "logged_at", CAST(rank() OVER (PARTITION BY "dq"."dq_cleaning_sample_log"."dq_run_id" ORDER BY "dq"."dq_cleaning_sample_log"."logged_at" DESC) AS BIGINT) AS "dq_recency"
FROM "dq"."dq_cleaning_sample_log") AS "dq_ranked"
WHERE "dq_ranked"."dq_recency" <= 1) AS "dq_latest" LEFT OUTER JOIN (SELECT "dq"."dq_run_log"."dq_run_id" AS "dq_run_id", max("dq"."dq_run_log"."started_at") AS "dq_started"
FROM "dq"."dq_run_log" GROUP BY "dq"."dq_run_log"."dq_run_id") AS "dq_tries" ON "dq_latest"."dq_run_id" = "dq_tries"."dq_run_id"
WHERE "dq_tries"."dq_started" IS NULL OR "dq_tries"."dq_started" <= "dq_latest"."logged_at") AS "dq_samples" JOIN "dq"."dq_cleanings" ON "dq_samples"."dq_run_id" = "dq"."dq_cleanings"."dq_run_id" AND "dq_samples"."logged_at" >= "dq"."dq_cleanings"."logged_at";

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

{fn teradata_rpo(S)}{fn teradata_fake_result_sets}SELECT word FROM crm.junk;

HELP COLUMN "dq_query".* FROM (SELECT * FROM (SELECT word FROM crm.junk) AS "dq_named" ("dq_c0")) AS "dq_query";

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'crm' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'junk' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "crm"."contact"
WHERE 1 = 0 AND ((CASE WHEN CHARACTER_LENGTH(("crm"."contact"."phone" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("crm"."contact"."phone" (CASESPECIFIC)), ' +', 1, 1, 0, 'c') END > 0) OR (CASE WHEN CHARACTER_LENGTH(("crm"."contact"."phone" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("crm"."contact"."phone" (CASESPECIFIC)), '([0-9]{3})-', 1, 1, 0, 'c') END > 0) OR (id > 0) AND "crm"."contact"."born" < DATE '1901-01-01');

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "crm"."contact"
WHERE 1 = 0 AND (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT * FROM (SELECT word FROM crm.junk) AS "dq_named" ("dq_c0")) AS "dq_query"
WHERE ((((SUBSTR(("dq_query"."dq_c0" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (("crm"."contact"."phone" (CASESPECIFIC)) || U&'#0001' UESCAPE '#')));

LOCKING ROW FOR ACCESS SELECT CASE WHEN (CASE WHEN CHARACTER_LENGTH((((('') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR((((('') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), ' +', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_0", CASE WHEN (CASE WHEN CHARACTER_LENGTH((((('  ') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR((((('  ') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), ' +', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_1", CASE WHEN CHARACTER_LENGTH((((('  ') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN '' ELSE COALESCE(REGEXP_REPLACE((((('  ') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), ' +', '', 1, 0, 'c'), '') END AS "dq_2", CASE WHEN (CASE WHEN CHARACTER_LENGTH((((('   ~   ') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR((((('   ~   ') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), ' +', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_3", CASE WHEN CHARACTER_LENGTH((((('   ~   ') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN '' ELSE COALESCE(REGEXP_REPLACE((((('   ~   ') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), ' +', '', 1, 0, 'c'), '') END AS "dq_4", CASE WHEN (CASE WHEN CHARACTER_LENGTH((((('~  ~') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR((((('~  ~') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), ' +', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_5", CASE WHEN CHARACTER_LENGTH((((('~  ~') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN '' ELSE COALESCE(REGEXP_REPLACE((((('~  ~') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), ' +', '', 1, 0, 'c'), '') END AS "dq_6", CASE WHEN (CASE WHEN CHARACTER_LENGTH((((('') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR((((('') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), '([0-9]{3})-', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_7", CASE WHEN (CASE WHEN CHARACTER_LENGTH((((('048-') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR((((('048-') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), '([0-9]{3})-', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_8", CASE WHEN CHARACTER_LENGTH((((('048-') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN '' ELSE COALESCE(REGEXP_REPLACE((((('048-') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), '([0-9]{3})-', '(\1) ', 1, 1, 'c'), '') END AS "dq_9", CASE WHEN (CASE WHEN CHARACTER_LENGTH((((('048- ~ 759-') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR((((('048- ~ 759-') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), '([0-9]{3})-', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_10", CASE WHEN CHARACTER_LENGTH((((('048- ~ 759-') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN '' ELSE COALESCE(REGEXP_REPLACE((((('048- ~ 759-') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), '([0-9]{3})-', '(\1) ', 1, 1, 'c'), '') END AS "dq_11", CASE WHEN (CASE WHEN CHARACTER_LENGTH((((('~759-~') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR((((('~759-~') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), '([0-9]{3})-', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_12", CASE WHEN CHARACTER_LENGTH((((('~759-~') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC))) = 0 THEN '' ELSE COALESCE(REGEXP_REPLACE((((('~759-~') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)), '([0-9]{3})-', '(\1) ', 1, 1, 'c'), '') END AS "dq_13", CASE WHEN (CAST(DATE '1970-01-01' AS DATE) = DATE '1970-01-01') THEN 1 ELSE 0 END AS "dq_14"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_none"
FROM "crm"."contact"
WHERE 1 = 0) AS "dq_one";

INSERT INTO "dq"."dq_store_objects" ("kind", "object_schema", "object_name", "schema_name", "table_name", "logged_at") VALUES ('change log', NULL, 'dq_changes_crm_contact_93699011', 'crm', 'contact', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_changes_crm_contact_93699011" ("id" BIGINT, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_old" CLOB CHARACTER SET UNICODE, "dq_new" CLOB CHARACTER SET UNICODE, "dq_rules" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_changed_at" TIMESTAMP(6), "dq_undone_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) PRIMARY INDEX ("id");

-- autocommit off

LOCKING ROW FOR WRITE NOWAIT SELECT "lock_name" FROM "dq"."dq_locks" WHERE "lock_name" = 'crm.contact';

SELECT "dq"."dq_cleaning_log"."schema_name", "dq"."dq_cleaning_log"."table_name", "dq"."dq_cleaning_log"."run_mode", "dq"."dq_cleaning_log"."change_table", "dq"."dq_cleaning_log"."key_columns"
FROM "dq"."dq_cleaning_log"
WHERE "dq"."dq_cleaning_log"."dq_run_id" = 'run-1' ORDER BY "dq"."dq_cleaning_log"."logged_at" DESC;

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'crm' (NOT CASESPECIFIC) AND TableName = 'contact' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

INSERT INTO "dq"."dq_cleaning_log" ("dq_run_id", "schema_name", "table_name", "run_mode", "undo_run_id", "change_table", "key_columns", "sql_text", "logged_at") VALUES ('run-1', 'crm', 'contact', 'apply', NULL, 'dq_changes_crm_contact_93699011', '["id"]', 'the statements below', TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT TableName FROM DBC.TablesVX WHERE DatabaseName = 'dq' (NOT CASESPECIFIC) AND TableKind IN ('T', 'O')
AND CreateTimeStamp < CURRENT_TIMESTAMP(0) - INTERVAL '7' DAY;

CREATE MULTISET TABLE "dq"."dq_work_logged" ("id", "dq_column" CASESPECIFIC, "dq_old", "dq_new", "dq_rules" CASESPECIFIC, "dq_run_id" CASESPECIFIC, "dq_changed_at", "dq_undone_by" CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_earlier" ("id" BIGINT, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_old" CLOB CHARACTER SET UNICODE, "dq_new" CLOB CHARACTER SET UNICODE, "dq_rules" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_changed_at" TIMESTAMP(6), "dq_undone_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_rows0" ("id", "phone" CASESPECIFIC, "born", "dq_value0", "dq_rules0" CASESPECIFIC, "dq_ended0", "dq_value1", "dq_rules1" CASESPECIFIC, "dq_ended1", "dq_row") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_rows1" ("id", "phone" CASESPECIFIC, "born", "dq_value0", "dq_rules0" CASESPECIFIC, "dq_ended0", "dq_value1", "dq_rules1" CASESPECIFIC, "dq_ended1", "dq_row") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_found1" ("dq_found") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_rows2" ("id", "phone" CASESPECIFIC, "born", "dq_value0", "dq_rules0" CASESPECIFIC, "dq_ended0", "dq_value1", "dq_rules1" CASESPECIFIC, "dq_ended1", "dq_row") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_cells" ("id", "dq_column" CASESPECIFIC, "dq_old", "dq_new", "dq_rules" CASESPECIFIC, "dq_flaw" CASESPECIFIC, "dq_is_new") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_refusals" ("dq_kind" CASESPECIFIC, "dq_count_found", "dq_key_found" CASESPECIFIC, "dq_column_found" CASESPECIFIC, "dq_old_found" CASESPECIFIC, "dq_new_found" CASESPECIFIC, "dq_rules_found" CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_rules" ("dq_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_like" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_logged" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq"."dq_changes_crm_contact_93699011"."id", "dq"."dq_changes_crm_contact_93699011"."dq_column", "dq"."dq_changes_crm_contact_93699011"."dq_old", "dq"."dq_changes_crm_contact_93699011"."dq_new", "dq"."dq_changes_crm_contact_93699011"."dq_rules", "dq"."dq_changes_crm_contact_93699011"."dq_run_id", "dq"."dq_changes_crm_contact_93699011"."dq_changed_at", "dq"."dq_changes_crm_contact_93699011"."dq_undone_by"
FROM "dq"."dq_changes_crm_contact_93699011"
WHERE "dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL;

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_logged";

INSERT INTO "dq"."dq_work_earlier" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_work_logged"."id", "dq_work_logged"."dq_column", "dq_work_logged"."dq_old", "dq_work_logged"."dq_new", "dq_work_logged"."dq_rules", "dq_work_logged"."dq_run_id", "dq_work_logged"."dq_changed_at", "dq_work_logged"."dq_undone_by"
FROM "dq"."dq_work_logged" JOIN (SELECT "dq"."dq_changes_crm_contact_93699011"."id" AS "id", "dq"."dq_changes_crm_contact_93699011"."dq_column" AS "dq_column", max("dq"."dq_changes_crm_contact_93699011"."dq_changed_at") AS "dq_changed_at"
FROM "dq"."dq_changes_crm_contact_93699011" JOIN "crm"."contact" ON "dq"."dq_changes_crm_contact_93699011"."id" = "crm"."contact"."id"
WHERE "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'phone' AND ((("crm"."contact"."phone" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (((((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') OR (("crm"."contact"."phone" (CASESPECIFIC)) || U&'#0001' UESCAPE '#') IS NULL AND (((((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') IS NULL) OR "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born' AND (((TO_CHAR("crm"."contact"."born", 'YYYY-MM-DD') (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (((((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') OR ((TO_CHAR("crm"."contact"."born", 'YYYY-MM-DD') (CASESPECIFIC)) || U&'#0001' UESCAPE '#') IS NULL AND (((((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') IS NULL) GROUP BY "dq"."dq_changes_crm_contact_93699011"."id", "dq"."dq_changes_crm_contact_93699011"."dq_column") AS "dq_written" ON "dq_work_logged"."id" = "dq_written"."id" AND "dq_work_logged"."dq_column" = "dq_written"."dq_column" AND "dq_written"."dq_changed_at" >= "dq_work_logged"."dq_changed_at"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_logged" AS "dq_later"
WHERE "dq_later"."id" = "dq_work_logged"."id" AND "dq_later"."dq_column" = "dq_work_logged"."dq_column" AND "dq_later"."dq_changed_at" > "dq_work_logged"."dq_changed_at"));

INSERT INTO "dq"."dq_work_rows0" ("id", "phone", "born", "dq_value0", "dq_rules0", "dq_ended0", "dq_value1", "dq_rules1", "dq_ended1", "dq_row") SELECT "crm"."contact"."id", "crm"."contact"."phone", "crm"."contact"."born", "crm"."contact"."phone" AS "dq_value0", ((('') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules0", coalesce("dq_done"."dq_done0", 0) AS "dq_ended0", "crm"."contact"."born" AS "dq_value1", ((('') (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules1", coalesce("dq_done"."dq_done1", 0) AS "dq_ended1", CAST(CAST(row_number() OVER (ORDER BY "crm"."contact"."id") AS BIGINT) AS BIGINT) AS "dq_row"
FROM "crm"."contact" LEFT OUTER JOIN (SELECT "dq_work_earlier"."id" AS "dq_key0", max(CASE WHEN ("dq_work_earlier"."dq_column" IN ('phone')) THEN 1 ELSE 0 END) AS "dq_done0", max(CASE WHEN ("dq_work_earlier"."dq_column" IN ('born', 'id')) THEN 1 ELSE 0 END) AS "dq_done1"
FROM "dq"."dq_work_earlier" GROUP BY "dq_work_earlier"."id") AS "dq_done" ON "crm"."contact"."id" = "dq_done"."dq_key0"
WHERE (1 = 1) AND (CASE WHEN (CASE WHEN CHARACTER_LENGTH(("crm"."contact"."phone" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("crm"."contact"."phone" (CASESPECIFIC)), ' +|(?:[0-9]{3})-', 1, 1, 0, 'c') END > 0) THEN 1 WHEN (1 = 1) THEN 1 ELSE 0 END = 1 OR CASE WHEN ((id > 0) AND "crm"."contact"."born" < DATE '1901-01-01') THEN 1 ELSE 0 END = 1);

INSERT INTO "dq"."dq_work_rows1" ("id", "phone", "born", "dq_value0", "dq_rules0", "dq_ended0", "dq_value1", "dq_rules1", "dq_ended1", "dq_row") SELECT "dq_judged"."id", "dq_judged"."phone", "dq_judged"."born", CASE "dq_judged"."dq_hit0" WHEN 1 THEN CASE WHEN CHARACTER_LENGTH(("dq_judged"."dq_value0" (CASESPECIFIC))) = 0 THEN '' ELSE COALESCE(REGEXP_REPLACE(("dq_judged"."dq_value0" (CASESPECIFIC)), '([0-9]{3})-', '(\1) ', 1, 1, 'c'), '') END ELSE "dq_judged"."dq_value0" END AS "dq_value0", (((SUBSTR(("dq_judged"."dq_rules0" || CASE "dq_judged"."dq_hit0" WHEN 1 THEN ',area' ELSE '' END), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules0", CASE WHEN ("dq_judged"."dq_hit0" BETWEEN 1 AND 1) THEN 1 ELSE "dq_judged"."dq_ended0" END AS "dq_ended0", "dq_judged"."dq_value1", "dq_judged"."dq_rules1", "dq_judged"."dq_ended1", "dq_judged"."dq_row"
FROM (SELECT "contact"."id" AS "id", "contact"."phone" AS "phone", "contact"."born" AS "born", "contact"."dq_value0" AS "dq_value0", "contact"."dq_rules0" AS "dq_rules0", "contact"."dq_ended0" AS "dq_ended0", "contact"."dq_value1" AS "dq_value1", "contact"."dq_rules1" AS "dq_rules1", "contact"."dq_ended1" AS "dq_ended1", "contact"."dq_row" AS "dq_row", CASE WHEN ("contact"."dq_ended0" = 1) THEN 0 WHEN (CASE WHEN CHARACTER_LENGTH(("contact"."dq_value0" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("contact"."dq_value0" (CASESPECIFIC)), '([0-9]{3})-', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_hit0"
FROM (SELECT "dq_judged"."id" AS "id", "dq_judged"."phone" AS "phone", "dq_judged"."born" AS "born", CASE "dq_judged"."dq_hit0" WHEN 1 THEN CASE WHEN CHARACTER_LENGTH(("dq_judged"."dq_value0" (CASESPECIFIC))) = 0 THEN '' ELSE COALESCE(REGEXP_REPLACE(("dq_judged"."dq_value0" (CASESPECIFIC)), ' +', '', 1, 0, 'c'), '') END ELSE "dq_judged"."dq_value0" END AS "dq_value0", (((SUBSTR(("dq_judged"."dq_rules0" || CASE "dq_judged"."dq_hit0" WHEN 1 THEN ',blanks' ELSE '' END), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules0", "dq_judged"."dq_ended0" AS "dq_ended0", CASE "dq_judged"."dq_hit1" WHEN 1 THEN CAST(DATE '1970-01-01' AS DATE) ELSE "dq_judged"."dq_value1" END AS "dq_value1", (((SUBSTR(("dq_judged"."dq_rules1" || CASE "dq_judged"."dq_hit1" WHEN 1 THEN ',unknown' ELSE '' END), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules1", CASE WHEN ("dq_judged"."dq_hit1" BETWEEN 1 AND 1) THEN 1 ELSE "dq_judged"."dq_ended1" END AS "dq_ended1", "dq_judged"."dq_row" AS "dq_row"
FROM (SELECT "contact"."id" AS "id", "contact"."phone" AS "phone", "contact"."born" AS "born", "contact"."dq_value0" AS "dq_value0", "contact"."dq_rules0" AS "dq_rules0", "contact"."dq_ended0" AS "dq_ended0", "contact"."dq_value1" AS "dq_value1", "contact"."dq_rules1" AS "dq_rules1", "contact"."dq_ended1" AS "dq_ended1", "contact"."dq_row" AS "dq_row", CASE WHEN ("contact"."dq_ended0" = 1) THEN 0 WHEN (CASE WHEN CHARACTER_LENGTH(("contact"."dq_value0" (CASESPECIFIC))) = 0 THEN 0 ELSE REGEXP_INSTR(("contact"."dq_value0" (CASESPECIFIC)), ' +', 1, 1, 0, 'c') END > 0) THEN 1 ELSE 0 END AS "dq_hit0", CASE WHEN ("contact"."dq_ended1" = 1) THEN 0 WHEN ((id > 0) AND "contact"."dq_value1" < DATE '1901-01-01') THEN 1 ELSE 0 END AS "dq_hit1"
FROM (SELECT "dq_work_rows0"."id" AS "id", "dq_work_rows0"."phone" AS "phone", "dq_work_rows0"."born" AS "born", "dq_work_rows0"."dq_value0" AS "dq_value0", "dq_work_rows0"."dq_rules0" AS "dq_rules0", "dq_work_rows0"."dq_ended0" AS "dq_ended0", "dq_work_rows0"."dq_value1" AS "dq_value1", "dq_work_rows0"."dq_rules1" AS "dq_rules1", "dq_work_rows0"."dq_ended1" AS "dq_ended1", "dq_work_rows0"."dq_row" AS "dq_row"
FROM "dq"."dq_work_rows0") AS "contact") AS "dq_judged") AS "contact") AS "dq_judged";

INSERT INTO "dq"."dq_work_found1" ("dq_found") SELECT "contact"."dq_row" AS "dq_found"
FROM (SELECT "dq_work_rows1"."id" AS "id", "dq_work_rows1"."phone" AS "phone", "dq_work_rows1"."born" AS "born", "dq_work_rows1"."dq_value0" AS "dq_value0", "dq_work_rows1"."dq_rules0" AS "dq_rules0", "dq_work_rows1"."dq_ended0" AS "dq_ended0", "dq_work_rows1"."dq_value1" AS "dq_value1", "dq_work_rows1"."dq_rules1" AS "dq_rules1", "dq_work_rows1"."dq_ended1" AS "dq_ended1", "dq_work_rows1"."dq_row" AS "dq_row"
FROM "dq"."dq_work_rows1") AS "contact"
WHERE "contact"."dq_ended0" = 0 AND (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT * FROM (SELECT word FROM crm.junk) AS "dq_named" ("dq_c0")) AS "dq_query"
WHERE ((((SUBSTR(("dq_query"."dq_c0" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = (("contact"."dq_value0" (CASESPECIFIC)) || U&'#0001' UESCAPE '#')));

INSERT INTO "dq"."dq_work_rows2" ("id", "phone", "born", "dq_value0", "dq_rules0", "dq_ended0", "dq_value1", "dq_rules1", "dq_ended1", "dq_row") SELECT "dq_judged"."id", "dq_judged"."phone", "dq_judged"."born", CASE "dq_judged"."dq_hit0" WHEN 1 THEN NULL ELSE "dq_judged"."dq_value0" END AS "dq_value0", (((SUBSTR(("dq_judged"."dq_rules0" || CASE "dq_judged"."dq_hit0" WHEN 1 THEN ',junk' ELSE '' END), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules0", CASE WHEN ("dq_judged"."dq_hit0" BETWEEN 1 AND 1) THEN 1 ELSE "dq_judged"."dq_ended0" END AS "dq_ended0", "dq_judged"."dq_value1", "dq_judged"."dq_rules1", "dq_judged"."dq_ended1", "dq_judged"."dq_row"
FROM (SELECT "contact"."id" AS "id", "contact"."phone" AS "phone", "contact"."born" AS "born", "contact"."dq_value0" AS "dq_value0", "contact"."dq_rules0" AS "dq_rules0", "contact"."dq_ended0" AS "dq_ended0", "contact"."dq_value1" AS "dq_value1", "contact"."dq_rules1" AS "dq_rules1", "contact"."dq_ended1" AS "dq_ended1", "contact"."dq_row" AS "dq_row", CASE WHEN ("dq_work_found1"."dq_found" IS NULL) THEN 0 ELSE 1 END AS "dq_hit0"
FROM (SELECT "dq_work_rows1"."id" AS "id", "dq_work_rows1"."phone" AS "phone", "dq_work_rows1"."born" AS "born", "dq_work_rows1"."dq_value0" AS "dq_value0", "dq_work_rows1"."dq_rules0" AS "dq_rules0", "dq_work_rows1"."dq_ended0" AS "dq_ended0", "dq_work_rows1"."dq_value1" AS "dq_value1", "dq_work_rows1"."dq_rules1" AS "dq_rules1", "dq_work_rows1"."dq_ended1" AS "dq_ended1", "dq_work_rows1"."dq_row" AS "dq_row"
FROM "dq"."dq_work_rows1") AS "contact" LEFT OUTER JOIN "dq"."dq_work_found1" ON "dq_work_found1"."dq_found" = "contact"."dq_row") AS "dq_judged";

INSERT INTO "dq"."dq_work_cells" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_flaw", "dq_is_new") SELECT "dq_work_rows2"."id", ((('phone') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column", CAST("dq_work_rows2"."phone" AS CLOB CHARACTER SET UNICODE) AS "dq_old", CAST("dq_work_rows2"."dq_value0" AS CLOB CHARACTER SET UNICODE) AS "dq_new", (((SUBSTR(SUBSTR("dq_work_rows2"."dq_rules0", 2), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules", (((SUBSTR(CASE WHEN ("dq_work_rows2"."id" IS NULL) THEN 'null key' WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_value0") > 20) THEN 'too long' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_flaw", 1 AS "dq_is_new"
FROM "dq"."dq_work_rows2"
WHERE CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules0") = 0) THEN 1 WHEN ((("dq_work_rows2"."phone" (CASESPECIFIC)) = ("dq_work_rows2"."dq_value0" (CASESPECIFIC)) OR ("dq_work_rows2"."phone" (CASESPECIFIC)) IS NULL AND ("dq_work_rows2"."dq_value0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows2"."phone") = CHARACTER_LENGTH("dq_work_rows2"."dq_value0") OR CHARACTER_LENGTH("dq_work_rows2"."phone") IS NULL AND CHARACTER_LENGTH("dq_work_rows2"."dq_value0") IS NULL)) THEN 1 ELSE 0 END = 0 UNION ALL SELECT "dq_work_rows2"."id", ((('born') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column", CAST(TO_CHAR("dq_work_rows2"."born", 'YYYY-MM-DD') AS CLOB CHARACTER SET UNICODE) AS "dq_old", CAST(TO_CHAR("dq_work_rows2"."dq_value1", 'YYYY-MM-DD') AS CLOB CHARACTER SET UNICODE) AS "dq_new", (((SUBSTR(SUBSTR("dq_work_rows2"."dq_rules1", 2), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules", (((SUBSTR(CASE WHEN ("dq_work_rows2"."id" IS NULL) THEN 'null key' WHEN (CASE WHEN ("dq_work_rows2"."born" = CAST(TO_CHAR("dq_work_rows2"."born", 'YYYY-MM-DD') AS DATE FORMAT 'YYYY-MM-DD') OR "dq_work_rows2"."born" IS NULL AND CAST(TO_CHAR("dq_work_rows2"."born", 'YYYY-MM-DD') AS DATE FORMAT 'YYYY-MM-DD') IS NULL) THEN 1 ELSE 0 END = 0) THEN 'not restorable' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_flaw", 1 AS "dq_is_new"
FROM "dq"."dq_work_rows2"
WHERE CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows2"."born" = "dq_work_rows2"."dq_value1" OR "dq_work_rows2"."born" IS NULL AND "dq_work_rows2"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0 UNION ALL SELECT "dq_work_earlier"."id", "dq_work_earlier"."dq_column", "dq_work_earlier"."dq_old", "dq_work_earlier"."dq_new", "dq_work_earlier"."dq_rules", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_flaw", 0 AS "dq_is_new"
FROM "dq"."dq_work_earlier";

INSERT INTO "dq"."dq_work_refusals" ("dq_kind", "dq_count_found", "dq_key_found", "dq_column_found", "dq_old_found", "dq_new_found", "dq_rules_found") SELECT (((SUBSTR("dq_work_cells"."dq_flaw", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", (((SUBSTR(min(('id=' || coalesce((((SUBSTR(TO_CHAR("dq_work_cells"."id"), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL'))), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key_found", (((SUBSTR("dq_work_cells"."dq_column", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", (((SUBSTR("dq_work_cells"."dq_rules", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules_found"
FROM "dq"."dq_work_cells"
WHERE "dq_work_cells"."dq_flaw" IS NOT NULL GROUP BY "dq_work_cells"."dq_flaw", "dq_work_cells"."dq_column", "dq_work_cells"."dq_rules" UNION ALL SELECT ((('shared key') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST("dq_summary"."dq_keys" AS BIGINT) AS "dq_count_found", (((SUBSTR("dq_summary"."dq_key", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rules_found"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_keys", min(('id=' || coalesce((((SUBSTR(TO_CHAR("dq_shared"."id"), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL'))) AS "dq_key"
FROM (SELECT "crm"."contact"."id" AS "id"
FROM "crm"."contact"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_cells"
WHERE "dq_work_cells"."id" = "crm"."contact"."id" AND "dq_work_cells"."dq_is_new" = 1) GROUP BY "crm"."contact"."id"
HAVING CAST(count(*) AS BIGINT) > 1) AS "dq_shared") AS "dq_summary"
WHERE "dq_summary"."dq_keys" > 0 UNION ALL SELECT ((('too many rows') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST("dq_seen"."dq_rows" AS BIGINT) AS "dq_count_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rules_found"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_rows2"
WHERE CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules0") = 0) THEN 1 WHEN ((("dq_work_rows2"."phone" (CASESPECIFIC)) = ("dq_work_rows2"."dq_value0" (CASESPECIFIC)) OR ("dq_work_rows2"."phone" (CASESPECIFIC)) IS NULL AND ("dq_work_rows2"."dq_value0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows2"."phone") = CHARACTER_LENGTH("dq_work_rows2"."dq_value0") OR CHARACTER_LENGTH("dq_work_rows2"."phone") IS NULL AND CHARACTER_LENGTH("dq_work_rows2"."dq_value0") IS NULL)) THEN 1 ELSE 0 END = 0 OR CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows2"."born" = "dq_work_rows2"."dq_value1" OR "dq_work_rows2"."born" IS NULL AND "dq_work_rows2"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) AS "dq_changed" JOIN (SELECT CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "crm"."contact"
WHERE (1 = 1)) AS "dq_seen" ON (1 = 1)
WHERE (CAST("dq_changed"."dq_rows" AS FLOAT) / nullif("dq_seen"."dq_rows", 0)) > CAST(1.0 AS FLOAT);

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq_work_rows2"."id" AS "id", "dq_work_rows2"."dq_value0" AS "dq_value0", CASE WHEN (CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows2"."born" = "dq_work_rows2"."dq_value1" OR "dq_work_rows2"."born" IS NULL AND "dq_work_rows2"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) THEN "dq_work_rows2"."dq_value1" ELSE "dq_work_rows2"."born" END AS "dq_value1"
FROM "dq"."dq_work_rows2"
WHERE (CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules0") = 0) THEN 1 WHEN ((("dq_work_rows2"."phone" (CASESPECIFIC)) = ("dq_work_rows2"."dq_value0" (CASESPECIFIC)) OR ("dq_work_rows2"."phone" (CASESPECIFIC)) IS NULL AND ("dq_work_rows2"."dq_value0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows2"."phone") = CHARACTER_LENGTH("dq_work_rows2"."dq_value0") OR CHARACTER_LENGTH("dq_work_rows2"."phone") IS NULL AND CHARACTER_LENGTH("dq_work_rows2"."dq_value0") IS NULL)) THEN 1 ELSE 0 END = 0 OR CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows2"."born" = "dq_work_rows2"."dq_value1" OR "dq_work_rows2"."born" IS NULL AND "dq_work_rows2"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_refusals"))) AS "dq_changed";

UPDATE "crm"."contact" FROM (SELECT "dq_work_rows2"."id" AS "id", "dq_work_rows2"."dq_value0" AS "dq_value0", CASE WHEN (CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows2"."born" = "dq_work_rows2"."dq_value1" OR "dq_work_rows2"."born" IS NULL AND "dq_work_rows2"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) THEN "dq_work_rows2"."dq_value1" ELSE "dq_work_rows2"."born" END AS "dq_value1"
FROM "dq"."dq_work_rows2"
WHERE (CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules0") = 0) THEN 1 WHEN ((("dq_work_rows2"."phone" (CASESPECIFIC)) = ("dq_work_rows2"."dq_value0" (CASESPECIFIC)) OR ("dq_work_rows2"."phone" (CASESPECIFIC)) IS NULL AND ("dq_work_rows2"."dq_value0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows2"."phone") = CHARACTER_LENGTH("dq_work_rows2"."dq_value0") OR CHARACTER_LENGTH("dq_work_rows2"."phone") IS NULL AND CHARACTER_LENGTH("dq_work_rows2"."dq_value0") IS NULL)) THEN 1 ELSE 0 END = 0 OR CASE WHEN (CHARACTER_LENGTH("dq_work_rows2"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows2"."born" = "dq_work_rows2"."dq_value1" OR "dq_work_rows2"."born" IS NULL AND "dq_work_rows2"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_refusals"))) AS "dq_changed" SET "phone"="dq_changed"."dq_value0", "born"="dq_changed"."dq_value1" WHERE "crm"."contact"."id" = "dq_changed"."id";

INSERT INTO "dq"."dq_changes_crm_contact_93699011" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_written"."id", "dq_written"."dq_column", "dq_written"."dq_old", "dq_written"."dq_new", "dq_written"."dq_rules", 'run-1' AS "dq_run_id", TIMESTAMP '2024-01-03 12:00:00' AS "dq_changed_at", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_undone_by"
FROM (SELECT "dq_work_cells"."id" AS "id", "dq_work_cells"."dq_column" AS "dq_column", "dq_work_cells"."dq_old" AS "dq_old", "dq_work_cells"."dq_new" AS "dq_new", "dq_work_cells"."dq_rules" AS "dq_rules", "dq_work_cells"."dq_flaw" AS "dq_flaw", "dq_work_cells"."dq_is_new" AS "dq_is_new"
FROM "dq"."dq_work_cells"
WHERE "dq_work_cells"."dq_is_new" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_refusals"))) AS "dq_written";

INSERT INTO "dq"."dq_work_rules" ("dq_id", "dq_like") VALUES ('blanks', '%,blanks,%');
INSERT INTO "dq"."dq_work_rules" ("dq_id", "dq_like") VALUES ('area', '%,area,%');
INSERT INTO "dq"."dq_work_rules" ("dq_id", "dq_like") VALUES ('junk', '%,junk,%');
INSERT INTO "dq"."dq_work_rules" ("dq_id", "dq_like") VALUES ('unknown', '%,unknown,%');

SELECT "dq_work_refusals"."dq_kind", "dq_work_refusals"."dq_count_found", "dq_work_refusals"."dq_key_found", "dq_work_refusals"."dq_column_found", "dq_work_refusals"."dq_old_found", "dq_work_refusals"."dq_new_found", "dq_work_refusals"."dq_rules_found"
FROM "dq"."dq_work_refusals" UNION ALL SELECT ((('rows') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rules_found"
FROM (SELECT DISTINCT "dq_work_cells"."id" AS "id"
FROM "dq"."dq_work_cells") AS "dq_keys" UNION ALL SELECT ((('cells') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rules_found"
FROM "dq"."dq_work_cells" UNION ALL SELECT ((('rule') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST(CAST(coalesce(sum(CAST("dq_sets"."dq_cells" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", (((SUBSTR("dq_work_rules"."dq_id", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules_found"
FROM "dq"."dq_work_rules" JOIN (SELECT ("dq_work_cells"."dq_rules" (CASESPECIFIC)) AS "dq_rules", CAST(count(*) AS BIGINT) AS "dq_cells"
FROM "dq"."dq_work_cells" GROUP BY ("dq_work_cells"."dq_rules" (CASESPECIFIC))) AS "dq_sets" ON (((',' || "dq_sets"."dq_rules" || ',') (CASESPECIFIC)) LIKE "dq_work_rules"."dq_like" ESCAPE '\') GROUP BY "dq_work_rules"."dq_id" UNION ALL SELECT ((('changed sample') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST("dq_first"."dq_place" AS BIGINT) AS "dq_count_found", (((SUBSTR(('id=' || coalesce((((SUBSTR(TO_CHAR("dq_first"."id"), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL')), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key_found", (((SUBSTR("dq_first"."dq_column", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column_found", (((SUBSTR("dq_first"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_old_found", (((SUBSTR("dq_first"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_new_found", (((SUBSTR("dq_first"."dq_rules", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules_found"
FROM (SELECT "dq_ranked"."id" AS "id", "dq_ranked"."dq_column" AS "dq_column", "dq_ranked"."dq_rules" AS "dq_rules", "dq_ranked"."dq_old" AS "dq_old", "dq_ranked"."dq_new" AS "dq_new", "dq_ranked"."dq_nth" AS "dq_nth", CAST(row_number() OVER (ORDER BY "dq_ranked"."dq_nth", "dq_ranked"."dq_column", "dq_ranked"."dq_rules") AS BIGINT) AS "dq_place"
FROM (SELECT "dq_work_cells"."id" AS "id", "dq_work_cells"."dq_column" AS "dq_column", "dq_work_cells"."dq_rules" AS "dq_rules", (((SUBSTR(SUBSTR("dq_work_cells"."dq_old", 1, 2000), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_old", (((SUBSTR(SUBSTR("dq_work_cells"."dq_new", 1, 2000), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_new", CAST(row_number() OVER (PARTITION BY "dq_work_cells"."dq_column", "dq_work_cells"."dq_rules" ORDER BY "dq_work_cells"."id") AS BIGINT) AS "dq_nth"
FROM "dq"."dq_work_cells") AS "dq_ranked"
WHERE "dq_ranked"."dq_nth" <= 1) AS "dq_first"
WHERE "dq_first"."dq_place" <= 1;

-- commit

DROP TABLE "dq"."dq_work_rules";

DROP TABLE "dq"."dq_work_refusals";

DROP TABLE "dq"."dq_work_cells";

DROP TABLE "dq"."dq_work_rows2";

DROP TABLE "dq"."dq_work_found1";

DROP TABLE "dq"."dq_work_rows1";

DROP TABLE "dq"."dq_work_rows0";

DROP TABLE "dq"."dq_work_earlier";

DROP TABLE "dq"."dq_work_logged";

-- rollback

INSERT INTO "dq"."dq_cleaning_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "description", "rule_text", "cells_changed", "logged_at") VALUES ('run-1', 'crm', 'contact', 'blanks', 'phone', NULL, 'contains pattern= +: remove, and go on', 1, TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_cleaning_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "description", "rule_text", "cells_changed", "logged_at") VALUES ('run-1', 'crm', 'contact', 'area', 'phone', NULL, 'contains pattern=(\d{3})-: replace_first ''(\1) ''', 1, TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_cleaning_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "description", "rule_text", "cells_changed", "logged_at") VALUES ('run-1', 'crm', 'contact', 'junk', 'phone', NULL, 'in_query query=SELECT word FROM crm.junk: set_null', 1, TIMESTAMP '2024-01-03 12:00:00');
INSERT INTO "dq"."dq_cleaning_result_log" ("dq_run_id", "schema_name", "table_name", "rule_id", "column_name", "description", "rule_text", "cells_changed", "logged_at") VALUES ('run-1', 'crm', 'contact', 'unknown', 'born', NULL, 'compare op=< value=1901-01-01 where id > 0: set ''1970-01-01''', 1, TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_cleaning_sample_log" ("dq_run_id", "schema_name", "table_name", "row_key", "column_name", "old_value", "new_value", "rule_ids", "outcome", "logged_at") VALUES ('run-1', 'crm', 'contact', 'id=1', 'born', '1900-01-01', '1970-01-01', 'unknown', 'changed', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-1', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "rows_changed": 2, "cells_changed": 3, "applied": true}', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-2', 'scrub', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-2', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, TIMESTAMP '2024-01-03 12:00:00');

LOCKING ROW FOR ACCESS SELECT c.TableName, c.ColumnName, c.Nullable, c.ColumnType, c.ColumnLength,
c.DecimalTotalDigits, c.DecimalFractionalDigits, c.CharType, c.UpperCaseFlag
FROM DBC.ColumnsVX AS c
JOIN DBC.TablesVX AS t ON t.DatabaseName = c.DatabaseName AND t.TableName = c.TableName
WHERE c.DatabaseName = 'dq' (NOT CASESPECIFIC) AND t.TableKind IN ('T', 'O', 'V') AND c.TableName = 'dq_changes_crm_contact_93699011' (NOT CASESPECIFIC)
ORDER BY c.TableName, c.ColumnId;

SELECT DISTINCT "dq"."dq_changes_crm_contact_93699011"."dq_column"
FROM "dq"."dq_changes_crm_contact_93699011"
WHERE "dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1';

LOCKING ROW FOR ACCESS SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_changes_crm_contact_93699011"
WHERE "dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born' AND (CASE WHEN (((((SUBSTR((CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = ((((SUBSTR((TO_CHAR(CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS DATE FORMAT 'YYYY-MM-DD'), 'YYYY-MM-DD') (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') OR ((((SUBSTR((CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') IS NULL AND ((((SUBSTR((TO_CHAR(CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS DATE FORMAT 'YYYY-MM-DD'), 'YYYY-MM-DD') (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') IS NULL) THEN 0 WHEN (CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS TIMESTAMP(6) WITH TIME ZONE FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)Z') = CAST(CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS DATE FORMAT 'YYYY-MM-DD') AS TIMESTAMP(6) WITH TIME ZONE) OR CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS TIMESTAMP(6) WITH TIME ZONE FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)Z') IS NULL AND CAST(CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS DATE FORMAT 'YYYY-MM-DD') AS TIMESTAMP(6) WITH TIME ZONE) IS NULL) THEN 0 ELSE 1 END = 1 OR CASE WHEN (((((SUBSTR((CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = ((((SUBSTR((TO_CHAR(CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS DATE FORMAT 'YYYY-MM-DD'), 'YYYY-MM-DD') (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') OR ((((SUBSTR((CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') IS NULL AND ((((SUBSTR((TO_CHAR(CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS DATE FORMAT 'YYYY-MM-DD'), 'YYYY-MM-DD') (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') IS NULL) THEN 0 WHEN (CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS TIMESTAMP(6) WITH TIME ZONE FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)Z') = CAST(CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS DATE FORMAT 'YYYY-MM-DD') AS TIMESTAMP(6) WITH TIME ZONE) OR CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS TIMESTAMP(6) WITH TIME ZONE FORMAT 'YYYY-MM-DDBHH:MI:SS.S(6)Z') IS NULL AND CAST(CAST(CASE WHEN ("dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = 'born') THEN (((SUBSTR("dq"."dq_changes_crm_contact_93699011"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END AS DATE FORMAT 'YYYY-MM-DD') AS TIMESTAMP(6) WITH TIME ZONE) IS NULL) THEN 0 ELSE 1 END = 1);

-- autocommit off

INSERT INTO "dq"."dq_cleaning_log" ("dq_run_id", "schema_name", "table_name", "run_mode", "undo_run_id", "change_table", "key_columns", "sql_text", "logged_at") VALUES ('run-2', 'crm', 'contact', 'undo', 'run-1', 'dq_changes_crm_contact_93699011', '["id"]', 'the statements below', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_work_standing" ("id", "dq_column" CASESPECIFIC, "dq_old", "dq_new", "dq_rules" CASESPECIFIC, "dq_run_id" CASESPECIFIC, "dq_changed_at", "dq_undone_by" CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_earlier" ("id", "dq_column" CASESPECIFIC, "dq_old", "dq_new", "dq_rules" CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_rows" ("id", "phone" CASESPECIFIC, "born", "dq_value0", "dq_rules0", "dq_value1", "dq_rules1") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_cells" ("id", "dq_column" CASESPECIFIC, "dq_old", "dq_new", "dq_rules" CASESPECIFIC, "dq_flaw" CASESPECIFIC, "dq_is_new") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_skipped" ("id", "dq_column" CASESPECIFIC, "dq_old", "dq_new", "dq_rules" CASESPECIFIC, "dq_run_id" CASESPECIFIC, "dq_changed_at", "dq_undone_by" CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_refusals" ("dq_kind" CASESPECIFIC, "dq_count_found", "dq_key_found" CASESPECIFIC, "dq_column_found" CASESPECIFIC, "dq_old_found" CASESPECIFIC, "dq_new_found" CASESPECIFIC, "dq_rules_found" CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

-- autocommit off

INSERT INTO "dq"."dq_work_standing" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_work_logged"."id", "dq_work_logged"."dq_column", "dq_work_logged"."dq_old", "dq_work_logged"."dq_new", "dq_work_logged"."dq_rules", "dq_work_logged"."dq_run_id", "dq_work_logged"."dq_changed_at", "dq_work_logged"."dq_undone_by"
FROM "dq"."dq_work_logged"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_logged" AS "dq_later"
WHERE "dq_later"."id" = "dq_work_logged"."id" AND "dq_later"."dq_column" = "dq_work_logged"."dq_column" AND "dq_later"."dq_changed_at" > "dq_work_logged"."dq_changed_at"));

INSERT INTO "dq"."dq_work_earlier" ("id", "dq_column", "dq_old", "dq_new", "dq_rules") SELECT "dq"."dq_changes_crm_contact_93699011"."id", "dq"."dq_changes_crm_contact_93699011"."dq_column", "dq"."dq_changes_crm_contact_93699011"."dq_new" AS "dq_old", "dq"."dq_changes_crm_contact_93699011"."dq_old" AS "dq_new", "dq"."dq_changes_crm_contact_93699011"."dq_rules"
FROM "dq"."dq_changes_crm_contact_93699011"
WHERE "dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" = 'run-2';

INSERT INTO "dq"."dq_work_rows" ("id", "phone", "born", "dq_value0", "dq_rules0", "dq_value1", "dq_rules1") SELECT "crm"."contact"."id", "crm"."contact"."phone", "crm"."contact"."born", CASE WHEN ("dq_logged"."dq_rules0" IS NOT NULL AND ((("crm"."contact"."phone" (CASESPECIFIC)) = ("dq_logged"."dq_new0" (CASESPECIFIC)) OR ("crm"."contact"."phone" (CASESPECIFIC)) IS NULL AND ("dq_logged"."dq_new0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("crm"."contact"."phone") = CHARACTER_LENGTH("dq_logged"."dq_new0") OR CHARACTER_LENGTH("crm"."contact"."phone") IS NULL AND CHARACTER_LENGTH("dq_logged"."dq_new0") IS NULL))) THEN "dq_logged"."dq_old0" ELSE "crm"."contact"."phone" END AS "dq_value0", CASE WHEN ("dq_logged"."dq_rules0" IS NOT NULL AND ((("crm"."contact"."phone" (CASESPECIFIC)) = ("dq_logged"."dq_new0" (CASESPECIFIC)) OR ("crm"."contact"."phone" (CASESPECIFIC)) IS NULL AND ("dq_logged"."dq_new0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("crm"."contact"."phone") = CHARACTER_LENGTH("dq_logged"."dq_new0") OR CHARACTER_LENGTH("crm"."contact"."phone") IS NULL AND CHARACTER_LENGTH("dq_logged"."dq_new0") IS NULL))) THEN (',' || "dq_logged"."dq_rules0") ELSE '' END AS "dq_rules0", CASE WHEN ("dq_logged"."dq_rules1" IS NOT NULL AND ("crm"."contact"."born" = CAST("dq_logged"."dq_new1" AS DATE FORMAT 'YYYY-MM-DD') OR "crm"."contact"."born" IS NULL AND CAST("dq_logged"."dq_new1" AS DATE FORMAT 'YYYY-MM-DD') IS NULL)) THEN CAST("dq_logged"."dq_old1" AS DATE FORMAT 'YYYY-MM-DD') ELSE "crm"."contact"."born" END AS "dq_value1", CASE WHEN ("dq_logged"."dq_rules1" IS NOT NULL AND ("crm"."contact"."born" = CAST("dq_logged"."dq_new1" AS DATE FORMAT 'YYYY-MM-DD') OR "crm"."contact"."born" IS NULL AND CAST("dq_logged"."dq_new1" AS DATE FORMAT 'YYYY-MM-DD') IS NULL)) THEN (',' || "dq_logged"."dq_rules1") ELSE '' END AS "dq_rules1"
FROM "crm"."contact" JOIN (SELECT "dq_work_standing"."id" AS "id", max(CASE WHEN ("dq_work_standing"."dq_column" = 'phone') THEN (((SUBSTR("dq_work_standing"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END) AS "dq_old0", max(CASE WHEN ("dq_work_standing"."dq_column" = 'phone') THEN (((SUBSTR("dq_work_standing"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END) AS "dq_new0", max(CASE WHEN ("dq_work_standing"."dq_column" = 'phone') THEN (((SUBSTR("dq_work_standing"."dq_rules", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END) AS "dq_rules0", max(CASE WHEN ("dq_work_standing"."dq_column" = 'born') THEN (((SUBSTR("dq_work_standing"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END) AS "dq_old1", max(CASE WHEN ("dq_work_standing"."dq_column" = 'born') THEN (((SUBSTR("dq_work_standing"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END) AS "dq_new1", max(CASE WHEN ("dq_work_standing"."dq_column" = 'born') THEN (((SUBSTR("dq_work_standing"."dq_rules", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) END) AS "dq_rules1"
FROM "dq"."dq_work_standing" GROUP BY "dq_work_standing"."id") AS "dq_logged" ON "crm"."contact"."id" = "dq_logged"."id"
WHERE (1 = 1);

INSERT INTO "dq"."dq_work_cells" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_flaw", "dq_is_new") SELECT "dq_work_rows"."id", ((('phone') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column", CAST("dq_work_rows"."phone" AS CLOB CHARACTER SET UNICODE) AS "dq_old", CAST("dq_work_rows"."dq_value0" AS CLOB CHARACTER SET UNICODE) AS "dq_new", (((SUBSTR(SUBSTR("dq_work_rows"."dq_rules0", 2), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules", (((SUBSTR(CASE WHEN ("dq_work_rows"."id" IS NULL) THEN 'null key' WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_value0") > 20) THEN 'too long' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_flaw", 1 AS "dq_is_new"
FROM "dq"."dq_work_rows"
WHERE CASE WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_rules0") = 0) THEN 1 WHEN ((("dq_work_rows"."phone" (CASESPECIFIC)) = ("dq_work_rows"."dq_value0" (CASESPECIFIC)) OR ("dq_work_rows"."phone" (CASESPECIFIC)) IS NULL AND ("dq_work_rows"."dq_value0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows"."phone") = CHARACTER_LENGTH("dq_work_rows"."dq_value0") OR CHARACTER_LENGTH("dq_work_rows"."phone") IS NULL AND CHARACTER_LENGTH("dq_work_rows"."dq_value0") IS NULL)) THEN 1 ELSE 0 END = 0 UNION ALL SELECT "dq_work_rows"."id", ((('born') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column", CAST(TO_CHAR("dq_work_rows"."born", 'YYYY-MM-DD') AS CLOB CHARACTER SET UNICODE) AS "dq_old", CAST(TO_CHAR("dq_work_rows"."dq_value1", 'YYYY-MM-DD') AS CLOB CHARACTER SET UNICODE) AS "dq_new", (((SUBSTR(SUBSTR("dq_work_rows"."dq_rules1", 2), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules", (((SUBSTR(CASE WHEN ("dq_work_rows"."id" IS NULL) THEN 'null key' WHEN (CASE WHEN ("dq_work_rows"."born" = CAST(TO_CHAR("dq_work_rows"."born", 'YYYY-MM-DD') AS DATE FORMAT 'YYYY-MM-DD') OR "dq_work_rows"."born" IS NULL AND CAST(TO_CHAR("dq_work_rows"."born", 'YYYY-MM-DD') AS DATE FORMAT 'YYYY-MM-DD') IS NULL) THEN 1 ELSE 0 END = 0) THEN 'not restorable' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_flaw", 1 AS "dq_is_new"
FROM "dq"."dq_work_rows"
WHERE CASE WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows"."born" = "dq_work_rows"."dq_value1" OR "dq_work_rows"."born" IS NULL AND "dq_work_rows"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0 UNION ALL SELECT "dq_work_earlier"."id", "dq_work_earlier"."dq_column", "dq_work_earlier"."dq_old", "dq_work_earlier"."dq_new", "dq_work_earlier"."dq_rules", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_flaw", 0 AS "dq_is_new"
FROM "dq"."dq_work_earlier";

INSERT INTO "dq"."dq_work_skipped" ("id", "dq_column", "dq_old", "dq_new", "dq_rules", "dq_run_id", "dq_changed_at", "dq_undone_by") SELECT "dq_work_standing"."id", "dq_work_standing"."dq_column", "dq_work_standing"."dq_old", "dq_work_standing"."dq_new", "dq_work_standing"."dq_rules", "dq_work_standing"."dq_run_id", "dq_work_standing"."dq_changed_at", "dq_work_standing"."dq_undone_by"
FROM "dq"."dq_work_standing"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_cells"
WHERE "dq_work_cells"."id" = "dq_work_standing"."id" AND "dq_work_cells"."dq_column" = "dq_work_standing"."dq_column" AND "dq_work_cells"."dq_is_new" = 1));

INSERT INTO "dq"."dq_work_refusals" ("dq_kind", "dq_count_found", "dq_key_found", "dq_column_found", "dq_old_found", "dq_new_found", "dq_rules_found") SELECT (((SUBSTR("dq_work_cells"."dq_flaw", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", (((SUBSTR(min(('id=' || coalesce((((SUBSTR(TO_CHAR("dq_work_cells"."id"), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL'))), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key_found", (((SUBSTR("dq_work_cells"."dq_column", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", (((SUBSTR("dq_work_cells"."dq_rules", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules_found"
FROM "dq"."dq_work_cells"
WHERE "dq_work_cells"."dq_flaw" IS NOT NULL GROUP BY "dq_work_cells"."dq_flaw", "dq_work_cells"."dq_column", "dq_work_cells"."dq_rules" UNION ALL SELECT ((('shared key') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST("dq_summary"."dq_keys" AS BIGINT) AS "dq_count_found", (((SUBSTR("dq_summary"."dq_key", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rules_found"
FROM (SELECT CAST(count(*) AS BIGINT) AS "dq_keys", min(('id=' || coalesce((((SUBSTR(TO_CHAR("dq_shared"."id"), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL'))) AS "dq_key"
FROM (SELECT "crm"."contact"."id" AS "id"
FROM "crm"."contact"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_cells"
WHERE "dq_work_cells"."id" = "crm"."contact"."id" AND "dq_work_cells"."dq_is_new" = 1) GROUP BY "crm"."contact"."id"
HAVING CAST(count(*) AS BIGINT) > 1) AS "dq_shared") AS "dq_summary"
WHERE "dq_summary"."dq_keys" > 0;

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM (SELECT "dq_work_rows"."id" AS "id", "dq_work_rows"."dq_value0" AS "dq_value0", CASE WHEN (CASE WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows"."born" = "dq_work_rows"."dq_value1" OR "dq_work_rows"."born" IS NULL AND "dq_work_rows"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) THEN "dq_work_rows"."dq_value1" ELSE "dq_work_rows"."born" END AS "dq_value1"
FROM "dq"."dq_work_rows"
WHERE (CASE WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_rules0") = 0) THEN 1 WHEN ((("dq_work_rows"."phone" (CASESPECIFIC)) = ("dq_work_rows"."dq_value0" (CASESPECIFIC)) OR ("dq_work_rows"."phone" (CASESPECIFIC)) IS NULL AND ("dq_work_rows"."dq_value0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows"."phone") = CHARACTER_LENGTH("dq_work_rows"."dq_value0") OR CHARACTER_LENGTH("dq_work_rows"."phone") IS NULL AND CHARACTER_LENGTH("dq_work_rows"."dq_value0") IS NULL)) THEN 1 ELSE 0 END = 0 OR CASE WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows"."born" = "dq_work_rows"."dq_value1" OR "dq_work_rows"."born" IS NULL AND "dq_work_rows"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_refusals"))) AS "dq_changed";

UPDATE "crm"."contact" FROM (SELECT "dq_work_rows"."id" AS "id", "dq_work_rows"."dq_value0" AS "dq_value0", CASE WHEN (CASE WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows"."born" = "dq_work_rows"."dq_value1" OR "dq_work_rows"."born" IS NULL AND "dq_work_rows"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) THEN "dq_work_rows"."dq_value1" ELSE "dq_work_rows"."born" END AS "dq_value1"
FROM "dq"."dq_work_rows"
WHERE (CASE WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_rules0") = 0) THEN 1 WHEN ((("dq_work_rows"."phone" (CASESPECIFIC)) = ("dq_work_rows"."dq_value0" (CASESPECIFIC)) OR ("dq_work_rows"."phone" (CASESPECIFIC)) IS NULL AND ("dq_work_rows"."dq_value0" (CASESPECIFIC)) IS NULL) AND (CHARACTER_LENGTH("dq_work_rows"."phone") = CHARACTER_LENGTH("dq_work_rows"."dq_value0") OR CHARACTER_LENGTH("dq_work_rows"."phone") IS NULL AND CHARACTER_LENGTH("dq_work_rows"."dq_value0") IS NULL)) THEN 1 ELSE 0 END = 0 OR CASE WHEN (CHARACTER_LENGTH("dq_work_rows"."dq_rules1") = 0) THEN 1 WHEN ("dq_work_rows"."born" = "dq_work_rows"."dq_value1" OR "dq_work_rows"."born" IS NULL AND "dq_work_rows"."dq_value1" IS NULL) THEN 1 ELSE 0 END = 0) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_refusals"))) AS "dq_changed" SET "phone"="dq_changed"."dq_value0", "born"="dq_changed"."dq_value1" WHERE "crm"."contact"."id" = "dq_changed"."id";

UPDATE "dq"."dq_changes_crm_contact_93699011" FROM (SELECT "dq_work_cells"."id" AS "id", "dq_work_cells"."dq_column" AS "dq_column", "dq_work_cells"."dq_old" AS "dq_old", "dq_work_cells"."dq_new" AS "dq_new", "dq_work_cells"."dq_rules" AS "dq_rules", "dq_work_cells"."dq_flaw" AS "dq_flaw", "dq_work_cells"."dq_is_new" AS "dq_is_new"
FROM "dq"."dq_work_cells"
WHERE "dq_work_cells"."dq_is_new" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_refusals"))) AS "dq_written" SET "dq_undone_by"='run-2' WHERE "dq"."dq_changes_crm_contact_93699011"."id" = "dq_written"."id" AND "dq"."dq_changes_crm_contact_93699011"."dq_column" = "dq_written"."dq_column" AND "dq"."dq_changes_crm_contact_93699011"."dq_run_id" = 'run-1' AND "dq"."dq_changes_crm_contact_93699011"."dq_undone_by" IS NULL;

SELECT "dq_work_refusals"."dq_kind", "dq_work_refusals"."dq_count_found", "dq_work_refusals"."dq_key_found", "dq_work_refusals"."dq_column_found", "dq_work_refusals"."dq_old_found", "dq_work_refusals"."dq_new_found", "dq_work_refusals"."dq_rules_found"
FROM "dq"."dq_work_refusals" UNION ALL SELECT ((('rows') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rules_found"
FROM (SELECT DISTINCT "dq_work_cells"."id" AS "id"
FROM "dq"."dq_work_cells") AS "dq_keys" UNION ALL SELECT ((('cells') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rules_found"
FROM "dq"."dq_work_cells" UNION ALL SELECT ((('skipped') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_key_found", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_column_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_old_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_new_found", CAST(NULL AS VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rules_found"
FROM "dq"."dq_work_skipped" UNION ALL SELECT ((('changed sample') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST("dq_first"."dq_place" AS BIGINT) AS "dq_count_found", (((SUBSTR(('id=' || coalesce((((SUBSTR(TO_CHAR("dq_first"."id"), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL')), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key_found", (((SUBSTR("dq_first"."dq_column", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column_found", (((SUBSTR("dq_first"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_old_found", (((SUBSTR("dq_first"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_new_found", (((SUBSTR("dq_first"."dq_rules", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules_found"
FROM (SELECT "dq_ranked"."id" AS "id", "dq_ranked"."dq_column" AS "dq_column", "dq_ranked"."dq_rules" AS "dq_rules", "dq_ranked"."dq_old" AS "dq_old", "dq_ranked"."dq_new" AS "dq_new", "dq_ranked"."dq_nth" AS "dq_nth", CAST(row_number() OVER (ORDER BY "dq_ranked"."dq_nth", "dq_ranked"."dq_column", "dq_ranked"."dq_rules") AS BIGINT) AS "dq_place"
FROM (SELECT "dq_work_cells"."id" AS "id", "dq_work_cells"."dq_column" AS "dq_column", "dq_work_cells"."dq_rules" AS "dq_rules", (((SUBSTR(SUBSTR("dq_work_cells"."dq_old", 1, 2000), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_old", (((SUBSTR(SUBSTR("dq_work_cells"."dq_new", 1, 2000), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_new", CAST(row_number() OVER (PARTITION BY "dq_work_cells"."dq_column", "dq_work_cells"."dq_rules" ORDER BY "dq_work_cells"."id") AS BIGINT) AS "dq_nth"
FROM "dq"."dq_work_cells") AS "dq_ranked"
WHERE "dq_ranked"."dq_nth" <= 1) AS "dq_first"
WHERE "dq_first"."dq_place" <= 1 UNION ALL SELECT ((('skipped sample') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_kind", CAST("dq_first"."dq_place" AS BIGINT) AS "dq_count_found", (((SUBSTR(('id=' || coalesce((((SUBSTR(TO_CHAR("dq_first"."id"), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)), 'NULL')), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_key_found", (((SUBSTR("dq_first"."dq_column", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_column_found", (((SUBSTR("dq_first"."dq_old", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_old_found", (((SUBSTR("dq_first"."dq_new", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_new_found", (((SUBSTR("dq_first"."dq_rules", 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rules_found"
FROM (SELECT "dq_ranked"."id" AS "id", "dq_ranked"."dq_column" AS "dq_column", "dq_ranked"."dq_rules" AS "dq_rules", "dq_ranked"."dq_old" AS "dq_old", "dq_ranked"."dq_new" AS "dq_new", "dq_ranked"."dq_nth" AS "dq_nth", CAST(row_number() OVER (ORDER BY "dq_ranked"."dq_nth", "dq_ranked"."dq_column", "dq_ranked"."dq_rules") AS BIGINT) AS "dq_place"
FROM (SELECT "dq_work_skipped"."id" AS "id", "dq_work_skipped"."dq_column" AS "dq_column", "dq_work_skipped"."dq_rules" AS "dq_rules", (((SUBSTR(SUBSTR("dq_work_skipped"."dq_old", 1, 2000), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_old", (((SUBSTR(SUBSTR("dq_work_skipped"."dq_new", 1, 2000), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_new", CAST(row_number() OVER (PARTITION BY "dq_work_skipped"."dq_column", "dq_work_skipped"."dq_rules" ORDER BY "dq_work_skipped"."id") AS BIGINT) AS "dq_nth"
FROM "dq"."dq_work_skipped") AS "dq_ranked"
WHERE "dq_ranked"."dq_nth" <= 1) AS "dq_first"
WHERE "dq_first"."dq_place" <= 1;

-- commit

DROP TABLE "dq"."dq_work_skipped";

DROP TABLE "dq"."dq_work_rows";

DROP TABLE "dq"."dq_work_standing";

-- rollback

INSERT INTO "dq"."dq_cleaning_sample_log" ("dq_run_id", "schema_name", "table_name", "row_key", "column_name", "old_value", "new_value", "rule_ids", "outcome", "logged_at") VALUES ('run-2', 'crm', 'contact', 'id=1', 'born', '1970-01-01', '1900-01-01', 'unknown', 'changed', TIMESTAMP '2024-01-03 12:00:00');

INSERT INTO "dq"."dq_run_log" ("dq_run_id", "job", "schema_name", "table_name", "dag_id", "task_id", "run_id", "map_index", "try_number", "logical_date", "window_start", "window_end", "started_at", "duration_seconds", "outcome", "message", "result", "logged_at") VALUES ('run-2', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, TIMESTAMP '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-2", "rows_changed": 2, "cells_changed": 3, "applied": true, "cells_skipped": 0}', TIMESTAMP '2024-01-03 12:00:00');
