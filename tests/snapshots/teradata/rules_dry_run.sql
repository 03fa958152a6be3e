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

LOCKING ROW FOR ACCESS SELECT IndexNumber, ColumnName FROM DBC.IndicesVX
WHERE DatabaseName = 'sales' (NOT CASESPECIFIC) AND TableName = 'feed' (NOT CASESPECIFIC) AND UniqueFlag = 'Y';

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "sales"."feed"
WHERE 1 = 0 AND (amount < 0);

SELECT "dq"."dq_task_claim_log"."schema_name", "dq"."dq_task_claim_log"."table_name", "dq"."dq_task_claim_log"."task", "dq"."dq_task_claim_log"."claim", "dq"."dq_task_claim_log"."logged_at"
FROM "dq"."dq_task_claim_log" JOIN (SELECT "dq"."dq_task_claim_log"."task" AS "task", max("dq"."dq_task_claim_log"."logged_at") AS "dq_last"
FROM "dq"."dq_task_claim_log"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'sales' AND "dq"."dq_task_claim_log"."table_name" = 'feed' GROUP BY "dq"."dq_task_claim_log"."task") AS "dq_tasks" ON "dq"."dq_task_claim_log"."task" = "dq_tasks"."task" AND "dq"."dq_task_claim_log"."logged_at" = "dq_tasks"."dq_last"
WHERE "dq"."dq_task_claim_log"."schema_name" = 'sales' AND "dq"."dq_task_claim_log"."table_name" = 'feed';

LOCKING ROW FOR ACCESS SELECT TOP 1 1 AS "dq_one"
FROM "sales"."feed"
WHERE (1 = 1) AND "sales"."feed"."id" IS NULL;

CREATE MULTISET VOLATILE TABLE "dq_work_no_errors" ("id" BIGINT, "dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_found_at" TIMESTAMP(6), "dq_resolved_at" TIMESTAMP(6), "dq_resolution" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_resolved_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_reason" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_ended_at" TIMESTAMP(6), "dq_fingerprint" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_expires_at" TIMESTAMP(6), "dq_waiver_revoked_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) NO PRIMARY INDEX ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_no_states" ("dq_k0" BIGINT, "dq_status" BIGINT, "dq_rows" BIGINT) NO PRIMARY INDEX ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_no_trail" ("dq_k0" BIGINT, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_event" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_rows" BIGINT) NO PRIMARY INDEX ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_rules" ("dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_role" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_shows_value" BIGINT, "dq_number" BIGINT, "dq_word" BIGINT, "dq_bit" BIGINT) PRIMARY INDEX ("dq_rule_id") ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_known" ("dq_k0", "dq_rule_id" CASESPECIFIC, "dq_column" CASESPECIFIC, "dq_code" CASESPECIFIC, "dq_severity" CASESPECIFIC, "dq_value" CASESPECIFIC, "dq_fingerprint" CASESPECIFIC, "dq_definition" CASESPECIFIC, "dq_own_rule" CASESPECIFIC, "dq_obsolete", "dq_waived", "dq_expired") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0") ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_tally" ("dq_rows", "dq_nulls", "dq_stopped") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_present" ("dq_k0", "dq_managed") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0") ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_findings" ("dq_k0", "dq_number", "dq_text" CASESPECIFIC) AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0") ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_errors" ("dq_k0", "dq_rule_id" CASESPECIFIC, "dq_column" CASESPECIFIC, "dq_code" CASESPECIFIC, "dq_severity" CASESPECIFIC, "dq_value" CASESPECIFIC, "dq_fingerprint" CASESPECIFIC, "dq_definition" CASESPECIFIC, "dq_fate" CASESPECIFIC, "dq_was" CASESPECIFIC, "dq_task" CASESPECIFIC, "dq_own") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0") ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_flagged" ("dq_k0", "dq_status", "dq_fails") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0") ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_leaving" ("dq_k0", "dq_status") AS (<the query of its INSERT>) WITH NO DATA PRIMARY INDEX ("dq_k0") ON COMMIT PRESERVE ROWS;

CREATE MULTISET VOLATILE TABLE "dq_work_counts" ("dq_measure" CASESPECIFIC, "dq_rule_id" CASESPECIFIC, "dq_count") AS (<the query of its INSERT>) WITH NO DATA NO PRIMARY INDEX ON COMMIT PRESERVE ROWS;

-- autocommit off

INSERT INTO "dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('positive', '8c165e9b5f3ac010', 'selected', 'amount', NULL, 'error', 'quality.check', 1, 0, 0, 1);

INSERT INTO "dq_work_known" ("dq_k0", "dq_rule_id", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_own_rule", "dq_obsolete", "dq_waived", "dq_expired") SELECT "dq_work_no_errors"."id" AS "dq_k0", "dq_work_no_errors"."dq_rule_id", "dq_work_no_errors"."dq_column", "dq_work_no_errors"."dq_code", "dq_work_no_errors"."dq_severity", "dq_work_no_errors"."dq_value", "dq_work_no_errors"."dq_fingerprint", "dq_work_no_errors"."dq_definition", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_rule_id" IS NOT NULL AND CAST(row_number() OVER (PARTITION BY "dq_work_no_errors"."id", "dq_work_rules"."dq_rule_id" ORDER BY CASE WHEN ("dq_work_no_errors"."dq_definition" = "dq_work_rules"."dq_definition") THEN 1 ELSE 0 END DESC, CASE WHEN ("dq_work_no_errors"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END DESC, "dq_work_no_errors"."dq_found_at") AS BIGINT) > 1) THEN NULL ELSE "dq_work_rules"."dq_rule_id" END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_own_rule", CASE WHEN ("dq_work_rules"."dq_rule_id" IS NOT NULL AND CAST(row_number() OVER (PARTITION BY "dq_work_no_errors"."id", "dq_work_rules"."dq_rule_id" ORDER BY CASE WHEN ("dq_work_no_errors"."dq_definition" = "dq_work_rules"."dq_definition") THEN 1 ELSE 0 END DESC, CASE WHEN ("dq_work_no_errors"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END DESC, "dq_work_no_errors"."dq_found_at") AS BIGINT) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS "dq_obsolete", CASE WHEN ("dq_work_no_errors"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_waived", CASE WHEN ("dq_work_no_errors"."dq_waiver_expires_at" <= TIMESTAMP '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS "dq_expired"
FROM "dq_work_no_errors" LEFT OUTER JOIN "dq_work_rules" ON "dq_work_no_errors"."dq_rule_id" = "dq_work_rules"."dq_rule_id" AND ("dq_work_no_errors"."dq_definition" = "dq_work_rules"."dq_definition" OR "dq_work_no_errors"."dq_task" IS NULL OR "dq_work_no_errors"."dq_task" LIKE 'dq check %' OR "dq_work_no_errors"."dq_task" IN ('quality.check'))
WHERE "dq_work_no_errors"."dq_resolved_at" IS NULL OR "dq_work_no_errors"."dq_resolution" = 'waived' AND "dq_work_no_errors"."dq_waiver_ended_at" IS NULL;

INSERT INTO "dq_work_tally" ("dq_rows", "dq_nulls", "dq_stopped") SELECT CAST(count(*) AS BIGINT) AS "dq_rows", CAST(coalesce(sum(CAST(CASE WHEN ("dq_rows"."dq_status" IS NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_nulls", CAST(coalesce(sum(CAST(CASE WHEN ("dq_rows"."dq_status" IN (6, 7)) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_stopped"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "dq_work_no_states"."dq_status" AS "dq_status"
FROM "sales"."feed" LEFT OUTER JOIN "dq_work_no_states" ON "sales"."feed"."id" = "dq_work_no_states"."dq_k0"
WHERE "sales"."feed"."id" IS NOT NULL) AS "dq_rows";

INSERT INTO "dq_work_present" ("dq_k0", "dq_managed") SELECT "sales"."feed"."id" AS "dq_k0", max(CASE WHEN ("sales"."feed"."id" IS NOT NULL) THEN 1 ELSE 0 END) AS "dq_managed"
FROM "sales"."feed" LEFT OUTER JOIN "dq_work_no_states" ON "sales"."feed"."id" = "dq_work_no_states"."dq_k0"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq_work_known"
WHERE "dq_work_known"."dq_k0" = "sales"."feed"."id") GROUP BY "sales"."feed"."id";

INSERT INTO "dq_work_findings" ("dq_k0", "dq_number", "dq_text") SELECT "sales"."feed"."id" AS "dq_k0", CAST(0 AS BIGINT) AS "dq_number", (((SUBSTR(REGEXP_REPLACE(TO_CHAR("sales"."feed"."amount"), '(?<![0-9])[.]', '0.', 1, 1, 'c'), 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM "sales"."feed" LEFT OUTER JOIN "dq_work_no_states" ON "sales"."feed"."id" = "dq_work_no_states"."dq_k0"
WHERE "sales"."feed"."id" IS NOT NULL AND (1 = 1) AND CASE WHEN ("sales"."feed"."id" IS NOT NULL AND (1 = 1)) THEN CASE WHEN (amount < 0) THEN 1 ELSE 0 END ELSE 0 END = 1;

INSERT INTO "dq_work_errors" ("dq_k0", "dq_rule_id", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_fate", "dq_was", "dq_task", "dq_own") SELECT "dq_found"."dq_k0", "dq_work_rules"."dq_rule_id", "dq_work_rules"."dq_column" AS "dq_column", "dq_work_rules"."dq_code" AS "dq_code", "dq_work_rules"."dq_severity" AS "dq_severity", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_value", (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fingerprint", "dq_work_rules"."dq_definition" AS "dq_definition", (((SUBSTR(CASE WHEN ("dq_work_known"."dq_rule_id" IS NULL) THEN 'new' WHEN ("dq_work_known"."dq_waived" = 1) THEN CASE WHEN ("dq_work_known"."dq_fingerprint" = "dq_found"."dq_digest" AND "dq_work_known"."dq_expired" = 0) THEN 'waived' ELSE 'reopened' END WHEN (("dq_work_known"."dq_column" = "dq_work_rules"."dq_column" OR "dq_work_known"."dq_column" IS NULL AND "dq_work_rules"."dq_column" IS NULL) AND ("dq_work_known"."dq_code" = "dq_work_rules"."dq_code" OR "dq_work_known"."dq_code" IS NULL AND "dq_work_rules"."dq_code" IS NULL) AND ("dq_work_known"."dq_severity" = "dq_work_rules"."dq_severity" OR "dq_work_known"."dq_severity" IS NULL AND "dq_work_rules"."dq_severity" IS NULL) AND ("dq_work_known"."dq_value" = (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) OR "dq_work_known"."dq_value" IS NULL AND (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) IS NULL) AND ("dq_work_known"."dq_fingerprint" = (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) OR "dq_work_known"."dq_fingerprint" IS NULL AND (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) IS NULL) AND ("dq_work_known"."dq_definition" = "dq_work_rules"."dq_definition" OR "dq_work_known"."dq_definition" IS NULL AND "dq_work_rules"."dq_definition" IS NULL)) THEN 'kept' ELSE 'changed' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fate", "dq_work_known"."dq_definition" AS "dq_was", "dq_work_rules"."dq_task", 1 AS "dq_own"
FROM (SELECT "dq_work_findings"."dq_k0" AS "dq_k0", "dq_work_findings"."dq_number" AS "dq_number", min("dq_work_findings"."dq_text") AS "dq_text", coalesce((TO_CHAR(CHARACTER_LENGTH((TO_CHAR(count(DISTINCT "dq_work_findings"."dq_text")) || ' ' || min("dq_work_findings"."dq_text") || ' ' || max("dq_work_findings"."dq_text")))) || ':' || CAST(FROM_BYTES(HASHROW(CHAR2HEXINT((TO_CHAR(count(DISTINCT "dq_work_findings"."dq_text")) || ' ' || min("dq_work_findings"."dq_text") || ' ' || max("dq_work_findings"."dq_text")))), 'base16') AS VARCHAR(9))), 'null') AS "dq_digest"
FROM "dq_work_findings" GROUP BY "dq_work_findings"."dq_k0", "dq_work_findings"."dq_number") AS "dq_found" JOIN "dq_work_rules" ON "dq_work_rules"."dq_number" = "dq_found"."dq_number" LEFT OUTER JOIN "dq_work_known" ON "dq_work_known"."dq_k0" = "dq_found"."dq_k0" AND "dq_work_known"."dq_own_rule" = "dq_work_rules"."dq_rule_id" UNION ALL SELECT "dq_work_known"."dq_k0", "dq_work_known"."dq_rule_id", "dq_work_known"."dq_column", "dq_work_known"."dq_code", "dq_work_known"."dq_severity", "dq_work_known"."dq_value", "dq_work_known"."dq_fingerprint", "dq_work_known"."dq_definition", (((SUBSTR(CASE WHEN ("dq_work_known"."dq_waived" = 1) THEN CASE WHEN ("dq_work_rules"."dq_role" = 'selected' AND "dq_work_present"."dq_managed" = 1 OR "dq_work_present"."dq_managed" IS NULL AND "dq_work_known"."dq_expired" = 1) THEN 'lapsed' ELSE 'waived' END WHEN ("dq_work_known"."dq_obsolete" = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN ("dq_work_rules"."dq_role" = 'retired') THEN 'retired' WHEN ("dq_work_present"."dq_managed" IS NULL) THEN CASE WHEN ("dq_work_known"."dq_rule_id" = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN ("dq_work_present"."dq_managed" = 0) THEN 'status changed' WHEN ("dq_work_rules"."dq_role" = 'selected' AND "dq_work_present"."dq_managed" = 1) THEN 'corrected' ELSE 'kept' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fate", "dq_work_known"."dq_definition" AS "dq_was", "dq_work_rules"."dq_task", CASE WHEN ("dq_work_known"."dq_own_rule" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_own"
FROM "dq_work_known" LEFT OUTER JOIN "dq_work_rules" ON "dq_work_rules"."dq_rule_id" = "dq_work_known"."dq_own_rule" LEFT OUTER JOIN "dq_work_present" ON "dq_work_present"."dq_k0" = "dq_work_known"."dq_k0"
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq_work_findings"
WHERE "dq_work_findings"."dq_k0" = "dq_work_known"."dq_k0" AND "dq_work_findings"."dq_number" = "dq_work_rules"."dq_number"));

INSERT INTO "dq_work_flagged" ("dq_k0", "dq_status", "dq_fails") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_status", "dq_keys"."dq_fails"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "dq_work_no_states"."dq_status" AS "dq_status"
FROM "sales"."feed" LEFT OUTER JOIN "dq_work_no_states" ON "sales"."feed"."id" = "dq_work_no_states"."dq_k0"
WHERE "sales"."feed"."id" IS NOT NULL) AS "dq_rows" JOIN (SELECT "dq_work_errors"."dq_k0" AS "dq_k0", max(CASE WHEN ("dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_severity" = 'error') THEN 1 ELSE 0 END) AS "dq_fails"
FROM "dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY "dq_work_errors"."dq_k0") AS "dq_keys" ON "dq_rows"."dq_k0" = "dq_keys"."dq_k0";

INSERT INTO "dq_work_leaving" ("dq_k0", "dq_status") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_status"
FROM (SELECT "sales"."feed"."id" AS "dq_k0", "dq_work_no_states"."dq_status" AS "dq_status"
FROM "sales"."feed" LEFT OUTER JOIN "dq_work_no_states" ON "sales"."feed"."id" = "dq_work_no_states"."dq_k0"
WHERE "sales"."feed"."id" IS NOT NULL) AS "dq_rows"
WHERE "dq_rows"."dq_status" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq_rows"."dq_k0" AND "dq_work_flagged"."dq_fails" = 1)) AND (EXISTS (SELECT 1 AS "anon_2"
FROM "dq_work_tally"
WHERE "dq_work_tally"."dq_stopped" > 0));

INSERT INTO "dq_work_counts" ("dq_measure", "dq_rule_id", "dq_count") SELECT ((('rows_checked') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST("dq_work_tally"."dq_rows" AS BIGINT) AS "dq_count"
FROM "dq_work_tally" UNION ALL SELECT ((('rows_failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 UNION ALL SELECT ((('rows_released') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7 UNION ALL SELECT ((('rows_released') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(coalesce(sum(CAST("dq_work_no_trail"."dq_rows" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_no_trail"
WHERE "dq_work_no_trail"."dq_run_id" = 'run-1' AND "dq_work_no_trail"."dq_event" = 'released' UNION ALL SELECT (((SUBSTR("dq_work_errors"."dq_severity", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq_work_flagged"
WHERE "dq_work_flagged"."dq_k0" = "dq_work_errors"."dq_k0")) GROUP BY "dq_work_errors"."dq_severity" UNION ALL SELECT ((('failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_errors" JOIN "dq_work_flagged" ON "dq_work_errors"."dq_k0" = "dq_work_flagged"."dq_k0"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('waived') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_errors" JOIN "dq_work_flagged" ON "dq_work_errors"."dq_k0" = "dq_work_flagged"."dq_k0"
WHERE "dq_work_errors"."dq_fate" = 'waived' AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('absent') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_own" = 0 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('new_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened') UNION ALL SELECT ((('resolved_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT ((('new_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_no_errors"
WHERE "dq_work_no_errors"."dq_run_id" = 'run-1' UNION ALL SELECT ((('resolved_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq_work_no_errors"
WHERE "dq_work_no_errors"."dq_resolved_by" = 'run-1';

SELECT "dq_work_counts"."dq_measure", "dq_work_counts"."dq_rule_id", "dq_work_counts"."dq_count"
FROM "dq_work_counts";

-- commit

DROP TABLE "dq_work_counts";

DROP TABLE "dq_work_leaving";

DROP TABLE "dq_work_flagged";

DROP TABLE "dq_work_errors";

DROP TABLE "dq_work_findings";

DROP TABLE "dq_work_present";

DROP TABLE "dq_work_tally";

DROP TABLE "dq_work_known";

DROP TABLE "dq_work_rules";

DROP TABLE "dq_work_no_trail";

DROP TABLE "dq_work_no_states";

DROP TABLE "dq_work_no_errors";
