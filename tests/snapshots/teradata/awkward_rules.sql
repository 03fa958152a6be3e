CREATE VIEW "site"."recent" AS
SELECT "site"."feed"."code", "site"."feed"."branch", "site"."feed"."name", "site"."feed"."widest", "site"."feed"."widest_latin", "site"."feed"."body", "site"."feed"."doc", "site"."feed"."place", "site"."feed"."sizes", "site"."feed"."seen", "site"."feed"."zoned", "site"."feed"."day", "site"."feed"."fine", "site"."feed"."status"
FROM "site"."feed"
WHERE (1 = 1);

LOCKING ROW FOR ACCESS SELECT CAST(count(*) AS BIGINT) AS "dq_1"
FROM "site"."feed"
WHERE 1 = 0 AND ((((((SUBSTR((LOWER(OREPLACE((TRANSLATE("site"."feed"."name" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 'Ω', 'ω')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'20240102#0001' UESCAPE '#', U&'y#0001' UESCAPE '#', U&'ω#0001' UESCAPE '#')) OR "site"."feed"."body" IS NULL OR "site"."feed"."doc" IS NULL OR "site"."feed"."place" IS NULL OR ((((SUBSTR((TRANSLATE(CAST(SUBSTR("site"."feed"."widest_latin", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(("site"."feed"."widest" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "site"."feed"."widest_latin" IS NOT NULL AND "site"."feed"."widest" IS NOT NULL);

INSERT INTO "dq"."dq_checked_table_log" ("schema_name", "table_name", "error_table", "held_view", "passed_view", "passed_status", "error_status", "held_status", "name_suffix", "settings", "logged_at") VALUES ('site', 'feed', 'dq.dq_errors_site_feed', 'dq.dq_held_site_feed', NULL, 1, 6, 7, 'site_feed', '{"table": "site.feed", "key": ["code", "branch"], "time_column": "seen", "status_column": "status", "passed_status": 1, "error_status": 6, "held_status": 7, "hold_by": ["branch"], "order_by": [], "passed_view": null, "store_values": true}', TIMESTAMP '2024-01-03 12:00:00');

CREATE MULTISET TABLE "dq"."dq_errors_site_feed" ("code" VARCHAR(20) CHARACTER SET LATIN CASESPECIFIC, "branch" CHAR(4) CHARACTER SET LATIN NOT CASESPECIFIC, "dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_value" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_found_at" TIMESTAMP(6), "dq_resolved_at" TIMESTAMP(6), "dq_resolution" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_resolved_by" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_reason" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_ended_at" TIMESTAMP(6), "dq_fingerprint" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_waiver_expires_at" TIMESTAMP(6)) PRIMARY INDEX ("code", "branch");

CREATE MULTISET TABLE "dq"."dq_holds_site_feed" ("dq_k0" VARCHAR(20) CHARACTER SET LATIN CASESPECIFIC, "dq_k1" CHAR(4) CHARACTER SET LATIN NOT CASESPECIFIC, "dq_b0" VARCHAR(20) CHARACTER SET LATIN CASESPECIFIC, "dq_b1" CHAR(4) CHARACTER SET LATIN NOT CASESPECIFIC) PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_trail_site_feed" ("dq_k0" VARCHAR(20) CHARACTER SET LATIN CASESPECIFIC, "dq_k1" CHAR(4) CHARACTER SET LATIN NOT CASESPECIFIC, "dq_run_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_event" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_rows" BIGINT) PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE VIEW "dq"."dq_held_site_feed" AS
SELECT "dq"."dq_holds_site_feed"."dq_k0" AS "code", "dq"."dq_holds_site_feed"."dq_k1" AS "branch", "dq"."dq_holds_site_feed"."dq_b0" AS "dq_blocker_code", "dq"."dq_holds_site_feed"."dq_b1" AS "dq_blocker_branch", "dq"."dq_errors_site_feed"."dq_rule_id", "dq"."dq_errors_site_feed"."dq_column", "dq"."dq_errors_site_feed"."dq_code", "dq"."dq_errors_site_feed"."dq_value", "dq"."dq_errors_site_feed"."dq_found_at"
FROM "dq"."dq_holds_site_feed" JOIN "dq"."dq_errors_site_feed" ON "dq"."dq_holds_site_feed"."dq_b0" = "dq"."dq_errors_site_feed"."code" AND "dq"."dq_holds_site_feed"."dq_b1" = "dq"."dq_errors_site_feed"."branch"
WHERE "dq"."dq_errors_site_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_site_feed"."dq_severity" = 'error' UNION ALL SELECT "dq"."dq_holds_site_feed"."dq_k0" AS "code", "dq"."dq_holds_site_feed"."dq_k1" AS "branch", "dq"."dq_holds_site_feed"."dq_b0" AS "dq_blocker_code", "dq"."dq_holds_site_feed"."dq_b1" AS "dq_blocker_branch", "dq"."dq_errors_site_feed"."dq_rule_id", "dq"."dq_errors_site_feed"."dq_column", "dq"."dq_errors_site_feed"."dq_code", "dq"."dq_errors_site_feed"."dq_value", "dq"."dq_errors_site_feed"."dq_found_at"
FROM "dq"."dq_holds_site_feed" JOIN "dq"."dq_errors_site_feed" ON ((COALESCE("dq"."dq_holds_site_feed"."dq_b0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_errors_site_feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_holds_site_feed"."dq_b0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_errors_site_feed"."code" IS NULL THEN 1 ELSE 0 END) AND ((COALESCE("dq"."dq_holds_site_feed"."dq_b1", ((('') (CHAR(4), CHARACTER SET LATIN)) (NOT CASESPECIFIC))) (NOT CASESPECIFIC)) = (COALESCE("dq"."dq_errors_site_feed"."branch", ((('') (CHAR(4), CHARACTER SET LATIN)) (NOT CASESPECIFIC))) (NOT CASESPECIFIC)) AND CASE WHEN "dq"."dq_holds_site_feed"."dq_b1" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_errors_site_feed"."branch" IS NULL THEN 1 ELSE 0 END)
WHERE "dq"."dq_errors_site_feed"."dq_resolved_at" IS NULL AND "dq"."dq_errors_site_feed"."dq_severity" = 'error' AND ("dq"."dq_holds_site_feed"."dq_b0" IS NULL OR "dq"."dq_holds_site_feed"."dq_b1" IS NULL) AND ("dq"."dq_errors_site_feed"."code" IS NULL OR "dq"."dq_errors_site_feed"."branch" IS NULL);

SELECT TOP 1 1 AS "dq_one"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND "site"."feed"."code" IS NULL;

CREATE MULTISET TABLE "dq"."dq_work_rules" ("dq_rule_id" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_definition" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_role" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_column" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_code" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_severity" VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC, "dq_task" VARCHAR(2000) CHARACTER SET UNICODE CASESPECIFIC, "dq_shows_value" BIGINT, "dq_number" BIGINT, "dq_word" BIGINT, "dq_bit" BIGINT) PRIMARY INDEX ("dq_rule_id");

CREATE MULTISET TABLE "dq"."dq_work_known" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_rule_id" CASESPECIFIC, "dq_column" CASESPECIFIC, "dq_code" CASESPECIFIC, "dq_severity" CASESPECIFIC, "dq_value" CASESPECIFIC, "dq_fingerprint" CASESPECIFIC, "dq_definition" CASESPECIFIC, "dq_own_rule" CASESPECIFIC, "dq_obsolete", "dq_waived", "dq_expired") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_counted" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_h0" NOT CASESPECIFIC, "dq_o0", "dq_status", "dq_arrival") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_outliers" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_tally" ("dq_rows", "dq_nulls", "dq_stopped") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

CREATE MULTISET TABLE "dq"."dq_work_present" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_managed") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_rechecked" ("dq_k0" VARCHAR(20) CHARACTER SET LATIN CASESPECIFIC, "dq_k1" CHAR(4) CHARACTER SET LATIN NOT CASESPECIFIC) PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_findings" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_number", "dq_text" CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_errors" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_rule_id" CASESPECIFIC, "dq_column" CASESPECIFIC, "dq_code" CASESPECIFIC, "dq_severity" CASESPECIFIC, "dq_value" CASESPECIFIC, "dq_fingerprint" CASESPECIFIC, "dq_definition" CASESPECIFIC, "dq_fate" CASESPECIFIC, "dq_was" CASESPECIFIC, "dq_task" CASESPECIFIC, "dq_own") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_flagged" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_h0" NOT CASESPECIFIC, "dq_o0", "dq_status", "dq_fails") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_blockers" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_h0" NOT CASESPECIFIC, "dq_o0", "dq_reordered") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_h0");

CREATE MULTISET TABLE "dq"."dq_work_held" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_status", "dq_b0" CASESPECIFIC, "dq_b1" NOT CASESPECIFIC) AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_leaving" ("dq_k0" CASESPECIFIC, "dq_k1" NOT CASESPECIFIC, "dq_h0" NOT CASESPECIFIC, "dq_o0", "dq_status") AS (
<the query of its INSERT>
) WITH NO DATA PRIMARY INDEX ("dq_k0", "dq_k1");

CREATE MULTISET TABLE "dq"."dq_work_counts" ("dq_measure" CASESPECIFIC, "dq_rule_id" CASESPECIFIC, "dq_count") AS (
<the query of its INSERT>
) WITH NO DATA NO PRIMARY INDEX;

INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('dq_key', '0b5a6968beecb1b8', 'selected', NULL, NULL, 'error', 'quality.check', 0, 0, 0, 1);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('0', '0147ee28308205f4', 'selected', 'name', NULL, 'error', 'quality.check', 1, 1, 0, 2);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('1', 'f54bd1326bdbfb5b', 'selected', 'body', NULL, 'warn', 'quality.check', 1, 2, 0, 4);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('2', '0fba9539d3571f4f', 'selected', 'doc', NULL, 'warn', 'quality.check', 1, 3, 0, 8);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('3', 'b102cffc8a8dc86f', 'selected', 'place', NULL, 'warn', 'quality.check', 1, 4, 0, 16);
INSERT INTO "dq"."dq_work_rules" ("dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity", "dq_task", "dq_shows_value", "dq_number", "dq_word", "dq_bit") VALUES ('4', 'e45d55d2ecb801db', 'selected', 'widest_latin', NULL, 'error', 'quality.check', 1, 5, 0, 32);

INSERT INTO "dq"."dq_work_known" ("dq_k0", "dq_k1", "dq_rule_id", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_own_rule", "dq_obsolete", "dq_waived", "dq_expired") SELECT "dq"."dq_errors_site_feed"."code" AS "dq_k0", "dq"."dq_errors_site_feed"."branch" AS "dq_k1", "dq"."dq_errors_site_feed"."dq_rule_id", "dq"."dq_errors_site_feed"."dq_column", "dq"."dq_errors_site_feed"."dq_code", "dq"."dq_errors_site_feed"."dq_severity", "dq"."dq_errors_site_feed"."dq_value", "dq"."dq_errors_site_feed"."dq_fingerprint", "dq"."dq_errors_site_feed"."dq_definition", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_rule_id" IS NOT NULL AND CAST(row_number() OVER (PARTITION BY "dq"."dq_errors_site_feed"."code", "dq"."dq_errors_site_feed"."branch", "dq_work_rules"."dq_rule_id" ORDER BY CASE WHEN ("dq"."dq_errors_site_feed"."dq_definition" = "dq_work_rules"."dq_definition") THEN 1 ELSE 0 END DESC, CASE WHEN ("dq"."dq_errors_site_feed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END DESC, "dq"."dq_errors_site_feed"."dq_found_at") AS BIGINT) > 1) THEN NULL ELSE "dq_work_rules"."dq_rule_id" END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_own_rule", CASE WHEN ("dq_work_rules"."dq_rule_id" IS NOT NULL AND CAST(row_number() OVER (PARTITION BY "dq"."dq_errors_site_feed"."code", "dq"."dq_errors_site_feed"."branch", "dq_work_rules"."dq_rule_id" ORDER BY CASE WHEN ("dq"."dq_errors_site_feed"."dq_definition" = "dq_work_rules"."dq_definition") THEN 1 ELSE 0 END DESC, CASE WHEN ("dq"."dq_errors_site_feed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END DESC, "dq"."dq_errors_site_feed"."dq_found_at") AS BIGINT) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS "dq_obsolete", CASE WHEN ("dq"."dq_errors_site_feed"."dq_resolved_at" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_waived", CASE WHEN ("dq"."dq_errors_site_feed"."dq_waiver_expires_at" <= TIMESTAMP '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS "dq_expired"
FROM "dq"."dq_errors_site_feed" LEFT OUTER JOIN "dq"."dq_work_rules" ON "dq"."dq_errors_site_feed"."dq_rule_id" = "dq_work_rules"."dq_rule_id" AND ("dq"."dq_errors_site_feed"."dq_definition" = "dq_work_rules"."dq_definition" OR "dq"."dq_errors_site_feed"."dq_task" IS NULL OR "dq"."dq_errors_site_feed"."dq_task" LIKE 'dq check %' OR "dq"."dq_errors_site_feed"."dq_task" IN ('quality.check'))
WHERE "dq"."dq_errors_site_feed"."dq_resolved_at" IS NULL OR "dq"."dq_errors_site_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_site_feed"."dq_waiver_ended_at" IS NULL;

INSERT INTO "dq"."dq_work_counted" ("dq_k0", "dq_k1", "dq_h0", "dq_o0", "dq_status", "dq_arrival") SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."branch" AS "dq_h0", "site"."feed"."seen" AS "dq_o0", "site"."feed"."status" AS "dq_status", CASE WHEN ("site"."feed"."seen" < TIMESTAMP '2024-01-02 00:00:00') THEN 1 ELSE 0 END AS "dq_arrival"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."seen" >= TIMESTAMP '2024-01-02 00:00:00' AND "site"."feed"."seen" < TIMESTAMP '2024-01-03 00:00:00' OR "site"."feed"."seen" IS NULL OR "site"."feed"."seen" < TIMESTAMP '2024-01-02 00:00:00' AND ("site"."feed"."status" = 0 OR "site"."feed"."status" IS NULL));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_trail_site_feed"
WHERE "dq"."dq_trail_site_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_site_feed"."dq_event" = 'late';

INSERT INTO "dq"."dq_work_counted" ("dq_k0", "dq_k1", "dq_h0", "dq_o0", "dq_status", "dq_arrival") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_k1", "dq_rows"."dq_h0", "dq_rows"."dq_o0", "dq_rows"."dq_status", 2 AS "dq_arrival"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."branch" AS "dq_h0", "site"."feed"."seen" AS "dq_o0", "site"."feed"."status" AS "dq_status", CAST(row_number() OVER (PARTITION BY "site"."feed"."code", "site"."feed"."branch" ORDER BY "site"."feed"."status") AS BIGINT) AS "dq_copy", "dq_late"."dq_rows" AS "dq_rows"
FROM "site"."feed" JOIN (SELECT "dq"."dq_trail_site_feed"."dq_k0" AS "dq_k0", "dq"."dq_trail_site_feed"."dq_k1" AS "dq_k1", sum("dq"."dq_trail_site_feed"."dq_rows") AS "dq_rows"
FROM "dq"."dq_trail_site_feed"
WHERE "dq"."dq_trail_site_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_site_feed"."dq_event" = 'late' GROUP BY "dq"."dq_trail_site_feed"."dq_k0", "dq"."dq_trail_site_feed"."dq_k1") AS "dq_late" ON ((COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_late"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_late"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "site"."feed"."branch" = "dq_late"."dq_k1"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND "site"."feed"."seen" < TIMESTAMP '2024-01-02 00:00:00' AND "site"."feed"."status" <> 0) AS "dq_rows"
WHERE "dq_rows"."dq_copy" <= "dq_rows"."dq_rows";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_trail_site_feed"
WHERE "dq"."dq_trail_site_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_site_feed"."dq_event" = 'moved';

INSERT INTO "dq"."dq_work_counted" ("dq_k0", "dq_k1", "dq_h0", "dq_o0", "dq_status", "dq_arrival") SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."branch" AS "dq_h0", "site"."feed"."seen" AS "dq_o0", "site"."feed"."status" AS "dq_status", 2 AS "dq_arrival"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_trail_site_feed"
WHERE ((COALESCE("dq"."dq_trail_site_feed"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_trail_site_feed"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_trail_site_feed"."dq_k1" = "site"."feed"."branch" AND "dq"."dq_trail_site_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_site_feed"."dq_event" = 'moved')) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_counted"
WHERE ((COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_counted"."dq_k1" = "site"."feed"."branch"));

INSERT INTO "dq"."dq_work_outliers" ("dq_k0", "dq_k1") SELECT "dq_work_counted"."dq_k0", "dq_work_counted"."dq_k1"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" = 2 UNION SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_counted"
WHERE ((COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_counted"."dq_k1" = "site"."feed"."branch")) AND "site"."feed"."status" = 6 UNION SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_counted"
WHERE ((COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_counted"."dq_k1" = "site"."feed"."branch")) AND (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_known"
WHERE ((COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_known"."dq_k1" = "site"."feed"."branch" AND ("dq_work_known"."dq_expired" = 1 OR "dq_work_known"."dq_waived" = 0))) UNION SELECT "dq_inside"."dq_k0", "dq_inside"."dq_k1"
FROM "site"."feed" JOIN (SELECT "dq_work_counted"."dq_k0" AS "dq_k0", "dq_work_counted"."dq_k1" AS "dq_k1", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_counted" GROUP BY "dq_work_counted"."dq_k0", "dq_work_counted"."dq_k1") AS "dq_inside" ON ((COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_inside"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_inside"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "site"."feed"."branch" = "dq_inside"."dq_k1"
WHERE "site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL GROUP BY "dq_inside"."dq_k0", "dq_inside"."dq_k1", "dq_inside"."dq_rows"
HAVING CAST(count(*) AS BIGINT) > "dq_inside"."dq_rows";

INSERT INTO "dq"."dq_work_tally" ("dq_rows", "dq_nulls", "dq_stopped") SELECT CAST(count(*) AS BIGINT) AS "dq_rows", CAST(coalesce(sum(CAST(CASE WHEN ("dq_work_counted"."dq_status" IS NULL) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_nulls", CAST(coalesce(sum(CAST(CASE WHEN ("dq_work_counted"."dq_status" IN (6, 7)) THEN 1 ELSE 0 END AS BIGINT)), 0) AS BIGINT) AS "dq_stopped"
FROM "dq"."dq_work_counted";

INSERT INTO "dq"."dq_work_present" ("dq_k0", "dq_k1", "dq_managed") SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", max(CASE WHEN ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) THEN 1 ELSE 0 END) AS "dq_managed"
FROM "site"."feed"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_known"
WHERE ((COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_known"."dq_k1" = "site"."feed"."branch") GROUP BY "site"."feed"."code", "site"."feed"."branch";

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_k1", "dq_number", "dq_text") SELECT "dq_bad"."dq_k0", "dq_bad"."dq_k1", "dq_work_rules"."dq_number", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_number" IN (0)) THEN CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) WHEN ("dq_work_rules"."dq_number" IN (1)) THEN TRANSLATE("dq_bad"."dq_c0" USING LATIN_TO_UNICODE WITH ERROR) WHEN ("dq_work_rules"."dq_number" IN (2)) THEN TRIM(TRANSLATE(CAST(SUBSTR("dq_bad"."dq_c1", 1, 2000) AS VARCHAR(2000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR)) WHEN ("dq_work_rules"."dq_number" IN (3)) THEN TRIM(CAST(SUBSTR(CAST(CAST("dq_bad"."dq_c2" AS JSON CHARACTER SET UNICODE) AS CLOB CHARACTER SET UNICODE), 1, 2000) AS VARCHAR(2000) CHARACTER SET UNICODE)) WHEN ("dq_work_rules"."dq_number" IN (4)) THEN CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) WHEN ("dq_work_rules"."dq_number" IN (5)) THEN TRANSLATE(CAST(SUBSTR("dq_bad"."dq_c4", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."name" AS "dq_c0", "site"."feed"."body" AS "dq_c1", "site"."feed"."doc" AS "dq_c2", "site"."feed"."place" AS "dq_c3", "site"."feed"."widest_latin" AS "dq_c4", CAST((CASE WHEN ("site"."feed"."code" IS NULL OR "site"."feed"."branch" IS NULL) THEN 1 ELSE 0 END + CASE WHEN ((((((SUBSTR((LOWER(OREPLACE((TRANSLATE("site"."feed"."name" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 'Ω', 'ω')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'20240102#0001' UESCAPE '#', U&'y#0001' UESCAPE '#', U&'ω#0001' UESCAPE '#'))) THEN 2 ELSE 0 END + CASE WHEN ("site"."feed"."body" IS NULL) THEN 4 ELSE 0 END + CASE WHEN ("site"."feed"."doc" IS NULL) THEN 8 ELSE 0 END + CASE WHEN ("site"."feed"."place" IS NULL) THEN 16 ELSE 0 END + CASE WHEN (((((SUBSTR((TRANSLATE(CAST(SUBSTR("site"."feed"."widest_latin", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(("site"."feed"."widest" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "site"."feed"."widest_latin" IS NOT NULL AND "site"."feed"."widest" IS NOT NULL) THEN 32 ELSE 0 END) AS BIGINT) AS "dq_m0"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."seen" >= TIMESTAMP '2024-01-02 00:00:00' AND "site"."feed"."seen" < TIMESTAMP '2024-01-03 00:00:00' OR "site"."feed"."seen" IS NULL OR "site"."feed"."seen" < TIMESTAMP '2024-01-02 00:00:00' AND ("site"."feed"."status" = 0 OR "site"."feed"."status" IS NULL)) AND CASE WHEN (("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."seen" >= TIMESTAMP '2024-01-02 00:00:00' AND "site"."feed"."seen" < TIMESTAMP '2024-01-03 00:00:00' OR "site"."feed"."seen" IS NULL OR "site"."feed"."seen" < TIMESTAMP '2024-01-02 00:00:00' AND ("site"."feed"."status" = 0 OR "site"."feed"."status" IS NULL))) THEN CASE WHEN ("site"."feed"."code" IS NULL OR "site"."feed"."branch" IS NULL OR (((((SUBSTR((LOWER(OREPLACE((TRANSLATE("site"."feed"."name" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 'Ω', 'ω')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'20240102#0001' UESCAPE '#', U&'y#0001' UESCAPE '#', U&'ω#0001' UESCAPE '#')) OR "site"."feed"."body" IS NULL OR "site"."feed"."doc" IS NULL OR "site"."feed"."place" IS NULL OR ((((SUBSTR((TRANSLATE(CAST(SUBSTR("site"."feed"."widest_latin", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(("site"."feed"."widest" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "site"."feed"."widest_latin" IS NOT NULL AND "site"."feed"."widest" IS NOT NULL) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "dq_bad" JOIN "dq"."dq_work_rules" ON BITAND(CASE "dq_work_rules"."dq_word" WHEN 0 THEN "dq_bad"."dq_m0" ELSE 0 END, "dq_work_rules"."dq_bit") <> 0;

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_outliers";

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_k1", "dq_number", "dq_text") SELECT "dq_bad"."dq_k0", "dq_bad"."dq_k1", "dq_work_rules"."dq_number", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_number" IN (0)) THEN CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) WHEN ("dq_work_rules"."dq_number" IN (1)) THEN TRANSLATE("dq_bad"."dq_c0" USING LATIN_TO_UNICODE WITH ERROR) WHEN ("dq_work_rules"."dq_number" IN (2)) THEN TRIM(TRANSLATE(CAST(SUBSTR("dq_bad"."dq_c1", 1, 2000) AS VARCHAR(2000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR)) WHEN ("dq_work_rules"."dq_number" IN (3)) THEN TRIM(CAST(SUBSTR(CAST(CAST("dq_bad"."dq_c2" AS JSON CHARACTER SET UNICODE) AS CLOB CHARACTER SET UNICODE), 1, 2000) AS VARCHAR(2000) CHARACTER SET UNICODE)) WHEN ("dq_work_rules"."dq_number" IN (4)) THEN CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) WHEN ("dq_work_rules"."dq_number" IN (5)) THEN TRANSLATE(CAST(SUBSTR("dq_bad"."dq_c4", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."name" AS "dq_c0", "site"."feed"."body" AS "dq_c1", "site"."feed"."doc" AS "dq_c2", "site"."feed"."place" AS "dq_c3", "site"."feed"."widest_latin" AS "dq_c4", CAST((CASE WHEN ("site"."feed"."code" IS NULL OR "site"."feed"."branch" IS NULL) THEN 1 ELSE 0 END + CASE WHEN ((((((SUBSTR((LOWER(OREPLACE((TRANSLATE("site"."feed"."name" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 'Ω', 'ω')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'20240102#0001' UESCAPE '#', U&'y#0001' UESCAPE '#', U&'ω#0001' UESCAPE '#'))) THEN 2 ELSE 0 END + CASE WHEN ("site"."feed"."body" IS NULL) THEN 4 ELSE 0 END + CASE WHEN ("site"."feed"."doc" IS NULL) THEN 8 ELSE 0 END + CASE WHEN ("site"."feed"."place" IS NULL) THEN 16 ELSE 0 END + CASE WHEN (((((SUBSTR((TRANSLATE(CAST(SUBSTR("site"."feed"."widest_latin", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(("site"."feed"."widest" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "site"."feed"."widest_latin" IS NOT NULL AND "site"."feed"."widest" IS NOT NULL) THEN 32 ELSE 0 END) AS BIGINT) AS "dq_m0"
FROM "site"."feed" JOIN (SELECT "dq_work_outliers"."dq_k0" AS "dq_k0", "dq_work_outliers"."dq_k1" AS "dq_k1", CAST(count(*) AS BIGINT) AS "dq_listed"
FROM "dq"."dq_work_outliers" GROUP BY "dq_work_outliers"."dq_k0", "dq_work_outliers"."dq_k1") AS "dq_keys" ON ((COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_keys"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_keys"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "site"."feed"."branch" = "dq_keys"."dq_k1"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND CASE WHEN (("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND "dq_keys"."dq_listed" > 0) THEN CASE WHEN ("site"."feed"."code" IS NULL OR "site"."feed"."branch" IS NULL OR (((((SUBSTR((LOWER(OREPLACE((TRANSLATE("site"."feed"."name" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 'Ω', 'ω')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'20240102#0001' UESCAPE '#', U&'y#0001' UESCAPE '#', U&'ω#0001' UESCAPE '#')) OR "site"."feed"."body" IS NULL OR "site"."feed"."doc" IS NULL OR "site"."feed"."place" IS NULL OR ((((SUBSTR((TRANSLATE(CAST(SUBSTR("site"."feed"."widest_latin", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(("site"."feed"."widest" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "site"."feed"."widest_latin" IS NOT NULL AND "site"."feed"."widest" IS NOT NULL) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "dq_bad" JOIN "dq"."dq_work_rules" ON BITAND(CASE "dq_work_rules"."dq_word" WHEN 0 THEN "dq_bad"."dq_m0" ELSE 0 END, "dq_work_rules"."dq_bit") <> 0;

INSERT INTO "dq"."dq_work_errors" ("dq_k0", "dq_k1", "dq_rule_id", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_fate", "dq_was", "dq_task", "dq_own") SELECT "dq_found"."dq_k0", "dq_found"."dq_k1", "dq_work_rules"."dq_rule_id", "dq_work_rules"."dq_column" AS "dq_column", "dq_work_rules"."dq_code" AS "dq_code", "dq_work_rules"."dq_severity" AS "dq_severity", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_value", (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fingerprint", "dq_work_rules"."dq_definition" AS "dq_definition", (((SUBSTR(CASE WHEN ("dq_work_known"."dq_rule_id" IS NULL) THEN 'new' WHEN ("dq_work_known"."dq_waived" = 1) THEN CASE WHEN ("dq_work_known"."dq_fingerprint" = "dq_found"."dq_digest" AND "dq_work_known"."dq_expired" = 0) THEN 'waived' ELSE 'reopened' END WHEN (("dq_work_known"."dq_column" = "dq_work_rules"."dq_column" OR "dq_work_known"."dq_column" IS NULL AND "dq_work_rules"."dq_column" IS NULL) AND ("dq_work_known"."dq_code" = "dq_work_rules"."dq_code" OR "dq_work_known"."dq_code" IS NULL AND "dq_work_rules"."dq_code" IS NULL) AND ("dq_work_known"."dq_severity" = "dq_work_rules"."dq_severity" OR "dq_work_known"."dq_severity" IS NULL AND "dq_work_rules"."dq_severity" IS NULL) AND ("dq_work_known"."dq_value" = (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) OR "dq_work_known"."dq_value" IS NULL AND (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_shows_value" = 1) THEN SUBSTR("dq_found"."dq_text", 1, 2000) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) IS NULL) AND ("dq_work_known"."dq_fingerprint" = (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) OR "dq_work_known"."dq_fingerprint" IS NULL AND (((SUBSTR("dq_found"."dq_digest", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) IS NULL) AND ("dq_work_known"."dq_definition" = "dq_work_rules"."dq_definition" OR "dq_work_known"."dq_definition" IS NULL AND "dq_work_rules"."dq_definition" IS NULL)) THEN 'kept' ELSE 'changed' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fate", "dq_work_known"."dq_definition" AS "dq_was", "dq_work_rules"."dq_task", 1 AS "dq_own"
FROM (SELECT "dq_work_findings"."dq_k0" AS "dq_k0", "dq_work_findings"."dq_k1" AS "dq_k1", "dq_work_findings"."dq_number" AS "dq_number", min("dq_work_findings"."dq_text") AS "dq_text", coalesce((TO_CHAR(CHARACTER_LENGTH((TO_CHAR(count(DISTINCT "dq_work_findings"."dq_text")) || ' ' || min("dq_work_findings"."dq_text") || ' ' || max("dq_work_findings"."dq_text")))) || ':' || CAST(FROM_BYTES(HASHROW(CHAR2HEXINT((TO_CHAR(count(DISTINCT "dq_work_findings"."dq_text")) || ' ' || min("dq_work_findings"."dq_text") || ' ' || max("dq_work_findings"."dq_text")))), 'base16') AS VARCHAR(9))), 'null') AS "dq_digest"
FROM "dq"."dq_work_findings" GROUP BY "dq_work_findings"."dq_k0", "dq_work_findings"."dq_k1", "dq_work_findings"."dq_number") AS "dq_found" JOIN "dq"."dq_work_rules" ON "dq_work_rules"."dq_number" = "dq_found"."dq_number" LEFT OUTER JOIN "dq"."dq_work_known" ON ((COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_found"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_found"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_known"."dq_k1" = "dq_found"."dq_k1" AND "dq_work_known"."dq_own_rule" = "dq_work_rules"."dq_rule_id" UNION ALL SELECT "dq_work_known"."dq_k0", "dq_work_known"."dq_k1", "dq_work_known"."dq_rule_id", "dq_work_known"."dq_column", "dq_work_known"."dq_code", "dq_work_known"."dq_severity", "dq_work_known"."dq_value", "dq_work_known"."dq_fingerprint", "dq_work_known"."dq_definition", (((SUBSTR(CASE WHEN ("dq_work_known"."dq_waived" = 1) THEN CASE WHEN ("dq_work_rules"."dq_role" = 'selected' AND "dq_work_present"."dq_managed" = 1 AND "dq_seen"."dq_seen" = 1 OR "dq_work_present"."dq_managed" IS NULL AND "dq_work_known"."dq_expired" = 1) THEN 'lapsed' ELSE 'waived' END WHEN ("dq_work_known"."dq_obsolete" = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN ("dq_work_rules"."dq_role" = 'retired') THEN 'retired' WHEN ("dq_work_present"."dq_managed" IS NULL) THEN CASE WHEN ("dq_work_known"."dq_rule_id" = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN ("dq_work_present"."dq_managed" = 0) THEN 'status changed' WHEN ("dq_work_rules"."dq_role" = 'selected' AND "dq_work_present"."dq_managed" = 1 AND "dq_seen"."dq_seen" = 1) THEN 'corrected' ELSE 'kept' END, 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_fate", "dq_work_known"."dq_definition" AS "dq_was", "dq_work_rules"."dq_task", CASE WHEN ("dq_work_known"."dq_own_rule" IS NOT NULL) THEN 1 ELSE 0 END AS "dq_own"
FROM "dq"."dq_work_known" LEFT OUTER JOIN "dq"."dq_work_rules" ON "dq_work_rules"."dq_rule_id" = "dq_work_known"."dq_own_rule" LEFT OUTER JOIN "dq"."dq_work_present" ON ((COALESCE("dq_work_present"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_present"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_present"."dq_k1" = "dq_work_known"."dq_k1" LEFT OUTER JOIN (SELECT DISTINCT "dq_checked"."dq_k0" AS "dq_k0", "dq_checked"."dq_k1" AS "dq_k1", 1 AS "dq_seen"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0", "dq_work_counted"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_counted" UNION ALL SELECT "dq_work_outliers"."dq_k0" AS "dq_k0", "dq_work_outliers"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_outliers" UNION ALL SELECT "dq_work_rechecked"."dq_k0" AS "dq_k0", "dq_work_rechecked"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_rechecked") AS "dq_checked"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_known"
WHERE ((COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_checked"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_checked"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_known"."dq_k1" = "dq_checked"."dq_k1")) AS "dq_seen" ON ((COALESCE("dq_seen"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_seen"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_seen"."dq_k1" = "dq_work_known"."dq_k1"
WHERE NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_findings"
WHERE ((COALESCE("dq_work_findings"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_known"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_findings"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_known"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_findings"."dq_k1" = "dq_work_known"."dq_k1" AND "dq_work_findings"."dq_number" = "dq_work_rules"."dq_number"));

INSERT INTO "dq"."dq_work_flagged" ("dq_k0", "dq_k1", "dq_h0", "dq_o0", "dq_status", "dq_fails") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_k1", "dq_rows"."dq_h0", "dq_rows"."dq_o0", "dq_rows"."dq_status", "dq_keys"."dq_fails"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."branch" AS "dq_h0", "site"."feed"."seen" AS "dq_o0", "site"."feed"."status" AS "dq_status"
FROM "site"."feed"
WHERE "site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AS "dq_rows" JOIN (SELECT "dq_work_errors"."dq_k0" AS "dq_k0", "dq_work_errors"."dq_k1" AS "dq_k1", max(CASE WHEN ("dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_severity" = 'error') THEN 1 ELSE 0 END) AS "dq_fails"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY "dq_work_errors"."dq_k0", "dq_work_errors"."dq_k1") AS "dq_keys" ON ((COALESCE("dq_rows"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_keys"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_rows"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_keys"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_rows"."dq_k1" = "dq_keys"."dq_k1";

INSERT INTO "dq"."dq_work_blockers" ("dq_k0", "dq_k1", "dq_h0", "dq_o0", "dq_reordered") SELECT "dq_first"."dq_k0", "dq_first"."dq_k1", "dq_first"."dq_h0", "dq_first"."dq_o0", coalesce("dq_moved"."dq_reordered", 0) AS "dq_reordered"
FROM (SELECT "dq_ranked"."dq_k0" AS "dq_k0", "dq_ranked"."dq_k1" AS "dq_k1", "dq_ranked"."dq_h0" AS "dq_h0", "dq_ranked"."dq_o0" AS "dq_o0"
FROM (SELECT "dq_work_flagged"."dq_k0" AS "dq_k0", "dq_work_flagged"."dq_k1" AS "dq_k1", "dq_work_flagged"."dq_h0" AS "dq_h0", "dq_work_flagged"."dq_o0" AS "dq_o0", "dq_work_flagged"."dq_status" AS "dq_status", "dq_work_flagged"."dq_fails" AS "dq_fails", CAST(row_number() OVER (PARTITION BY "dq_work_flagged"."dq_h0" ORDER BY "dq_work_flagged"."dq_o0" ASC NULLS FIRST, "dq_work_flagged"."dq_k0" ASC NULLS FIRST, "dq_work_flagged"."dq_k1" ASC NULLS FIRST) AS BIGINT) AS "dq_place"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 AND "dq_work_flagged"."dq_h0" IS NOT NULL) AS "dq_ranked"
WHERE "dq_ranked"."dq_place" = 1) AS "dq_first" LEFT OUTER JOIN (SELECT DISTINCT "dq"."dq_trail_site_feed"."dq_k0" AS "dq_k0", "dq"."dq_trail_site_feed"."dq_k1" AS "dq_k1", 1 AS "dq_reordered"
FROM "dq"."dq_trail_site_feed"
WHERE "dq"."dq_trail_site_feed"."dq_event" = 'reordered') AS "dq_moved" ON ((COALESCE("dq_moved"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_first"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_moved"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_first"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_moved"."dq_k1" = "dq_first"."dq_k1";

INSERT INTO "dq"."dq_work_held" ("dq_k0", "dq_k1", "dq_status", "dq_b0", "dq_b1") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_k1", "dq_rows"."dq_status", "dq_work_blockers"."dq_k0" AS "dq_b0", "dq_work_blockers"."dq_k1" AS "dq_b1"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."branch" AS "dq_h0", "site"."feed"."seen" AS "dq_o0", "site"."feed"."status" AS "dq_status"
FROM "site"."feed"
WHERE "site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AS "dq_rows" JOIN "dq"."dq_work_blockers" ON "dq_work_blockers"."dq_h0" = "dq_rows"."dq_h0" AND ("dq_work_blockers"."dq_o0" <= "dq_rows"."dq_o0" OR "dq_work_blockers"."dq_o0" IS NULL OR "dq_rows"."dq_o0" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("dq_rows"."dq_status", 0) <> 1)
WHERE NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_rows"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_rows"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "dq_rows"."dq_k1" AND "dq_work_flagged"."dq_fails" = 1));

INSERT INTO "dq"."dq_work_leaving" ("dq_k0", "dq_k1", "dq_h0", "dq_o0", "dq_status") SELECT "dq_rows"."dq_k0", "dq_rows"."dq_k1", "dq_rows"."dq_h0", "dq_rows"."dq_o0", "dq_rows"."dq_status"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."branch" AS "dq_h0", "site"."feed"."seen" AS "dq_o0", "site"."feed"."status" AS "dq_status"
FROM "site"."feed"
WHERE "site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AS "dq_rows"
WHERE "dq_rows"."dq_status" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_rows"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_rows"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "dq_rows"."dq_k1" AND "dq_work_flagged"."dq_fails" = 1)) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "dq_rows"."dq_h0" AND ("dq_work_blockers"."dq_o0" <= "dq_rows"."dq_o0" OR "dq_work_blockers"."dq_o0" IS NULL OR "dq_rows"."dq_o0" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("dq_rows"."dq_status", 0) <> 1) AND "dq_rows"."dq_status" = 7));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_leaving";

INSERT INTO "dq"."dq_work_rechecked" ("dq_k0", "dq_k1") SELECT "dq_candidates"."dq_k0", "dq_candidates"."dq_k1"
FROM (SELECT "dq_work_leaving"."dq_k0" AS "dq_k0", "dq_work_leaving"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_leaving" UNION SELECT "dq_rows"."dq_k0" AS "dq_k0", "dq_rows"."dq_k1" AS "dq_k1"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."branch" AS "dq_h0", "site"."feed"."seen" AS "dq_o0", "site"."feed"."status" AS "dq_status"
FROM "site"."feed"
WHERE "site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AS "dq_rows" JOIN (SELECT "dq_ranked"."dq_k0" AS "dq_k0", "dq_ranked"."dq_k1" AS "dq_k1", "dq_ranked"."dq_h0" AS "dq_h0", "dq_ranked"."dq_o0" AS "dq_o0"
FROM (SELECT "dq_work_leaving"."dq_k0" AS "dq_k0", "dq_work_leaving"."dq_k1" AS "dq_k1", "dq_work_leaving"."dq_h0" AS "dq_h0", "dq_work_leaving"."dq_o0" AS "dq_o0", "dq_work_leaving"."dq_status" AS "dq_status", CAST(row_number() OVER (PARTITION BY "dq_work_leaving"."dq_h0" ORDER BY "dq_work_leaving"."dq_o0" DESC NULLS FIRST, "dq_work_leaving"."dq_k0" DESC NULLS FIRST, "dq_work_leaving"."dq_k1" DESC NULLS FIRST) AS BIGINT) AS "dq_place"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_h0" IS NOT NULL) AS "dq_ranked"
WHERE "dq_ranked"."dq_place" = 1) AS "dq_last" ON "dq_last"."dq_h0" = "dq_rows"."dq_h0" AND ("dq_rows"."dq_o0" <= "dq_last"."dq_o0" OR "dq_rows"."dq_o0" IS NULL OR "dq_last"."dq_o0" IS NULL)
WHERE coalesce("dq_rows"."dq_status", 0) = 0 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_rows"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_rows"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "dq_rows"."dq_k1" AND "dq_work_flagged"."dq_fails" = 1))) AS "dq_candidates"
WHERE NOT (EXISTS (SELECT 1 AS "anon_2"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0", "dq_work_counted"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_counted" UNION ALL SELECT "dq_work_outliers"."dq_k0" AS "dq_k0", "dq_work_outliers"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_outliers") AS "dq_checked"
WHERE ((COALESCE("dq_checked"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_candidates"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_checked"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_candidates"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_checked"."dq_k1" = "dq_candidates"."dq_k1"));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_rechecked";

INSERT INTO "dq"."dq_work_findings" ("dq_k0", "dq_k1", "dq_number", "dq_text") SELECT "dq_bad"."dq_k0", "dq_bad"."dq_k1", "dq_work_rules"."dq_number", (((SUBSTR(CASE WHEN ("dq_work_rules"."dq_number" IN (0)) THEN CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) WHEN ("dq_work_rules"."dq_number" IN (1)) THEN TRANSLATE("dq_bad"."dq_c0" USING LATIN_TO_UNICODE WITH ERROR) WHEN ("dq_work_rules"."dq_number" IN (2)) THEN TRIM(TRANSLATE(CAST(SUBSTR("dq_bad"."dq_c1", 1, 2000) AS VARCHAR(2000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR)) WHEN ("dq_work_rules"."dq_number" IN (3)) THEN TRIM(CAST(SUBSTR(CAST(CAST("dq_bad"."dq_c2" AS JSON CHARACTER SET UNICODE) AS CLOB CHARACTER SET UNICODE), 1, 2000) AS VARCHAR(2000) CHARACTER SET UNICODE)) WHEN ("dq_work_rules"."dq_number" IN (4)) THEN CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) WHEN ("dq_work_rules"."dq_number" IN (5)) THEN TRANSLATE(CAST(SUBSTR("dq_bad"."dq_c4", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) END, 1, 2000)) (VARCHAR(2000), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_text"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."name" AS "dq_c0", "site"."feed"."body" AS "dq_c1", "site"."feed"."doc" AS "dq_c2", "site"."feed"."place" AS "dq_c3", "site"."feed"."widest_latin" AS "dq_c4", CAST((CASE WHEN ("site"."feed"."code" IS NULL OR "site"."feed"."branch" IS NULL) THEN 1 ELSE 0 END + CASE WHEN ((((((SUBSTR((LOWER(OREPLACE((TRANSLATE("site"."feed"."name" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 'Ω', 'ω')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'20240102#0001' UESCAPE '#', U&'y#0001' UESCAPE '#', U&'ω#0001' UESCAPE '#'))) THEN 2 ELSE 0 END + CASE WHEN ("site"."feed"."body" IS NULL) THEN 4 ELSE 0 END + CASE WHEN ("site"."feed"."doc" IS NULL) THEN 8 ELSE 0 END + CASE WHEN ("site"."feed"."place" IS NULL) THEN 16 ELSE 0 END + CASE WHEN (((((SUBSTR((TRANSLATE(CAST(SUBSTR("site"."feed"."widest_latin", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(("site"."feed"."widest" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "site"."feed"."widest_latin" IS NOT NULL AND "site"."feed"."widest" IS NOT NULL) THEN 32 ELSE 0 END) AS BIGINT) AS "dq_m0"
FROM "site"."feed" JOIN (SELECT "dq_work_rechecked"."dq_k0" AS "dq_k0", "dq_work_rechecked"."dq_k1" AS "dq_k1", CAST(count(*) AS BIGINT) AS "dq_listed"
FROM "dq"."dq_work_rechecked" GROUP BY "dq_work_rechecked"."dq_k0", "dq_work_rechecked"."dq_k1") AS "dq_keys" ON ((COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_keys"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_keys"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "site"."feed"."branch" = "dq_keys"."dq_k1"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND CASE WHEN (("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND "dq_keys"."dq_listed" > 0) THEN CASE WHEN ("site"."feed"."code" IS NULL OR "site"."feed"."branch" IS NULL OR (((((SUBSTR((LOWER(OREPLACE((TRANSLATE("site"."feed"."name" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 'Ω', 'ω')) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') NOT IN (U&'20240102#0001' UESCAPE '#', U&'y#0001' UESCAPE '#', U&'ω#0001' UESCAPE '#')) OR "site"."feed"."body" IS NULL OR "site"."feed"."doc" IS NULL OR "site"."feed"."place" IS NULL OR ((((SUBSTR((TRANSLATE(CAST(SUBSTR("site"."feed"."widest_latin", 1, 32000) AS VARCHAR(32000) CHARACTER SET LATIN) USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') <> ((((SUBSTR(("site"."feed"."widest" (CASESPECIFIC)), 1, 31999)) (VARCHAR(31999), CHARACTER SET UNICODE)) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') AND "site"."feed"."widest_latin" IS NOT NULL AND "site"."feed"."widest" IS NOT NULL) THEN 1 ELSE 0 END ELSE 0 END = 1) AS "dq_bad" JOIN "dq"."dq_work_rules" ON BITAND(CASE "dq_work_rules"."dq_word" WHEN 0 THEN "dq_bad"."dq_m0" ELSE 0 END, "dq_work_rules"."dq_bit") <> 0;

DELETE FROM "dq"."dq_work_errors";

DELETE FROM "dq"."dq_work_flagged";

DELETE FROM "dq"."dq_work_blockers";

DELETE FROM "dq"."dq_work_held";

DELETE FROM "dq"."dq_work_leaving";

INSERT INTO "dq"."dq_work_counts" ("dq_measure", "dq_rule_id", "dq_count") SELECT ((('rows_checked') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST("dq_work_tally"."dq_rows" AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_tally" UNION ALL SELECT ((('rows_failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_counted"
WHERE EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "dq_work_counted"."dq_k1" AND "dq_work_flagged"."dq_fails" = 1) UNION ALL SELECT ((('rows_held') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0", "dq_work_counted"."dq_k1" AS "dq_k1", "dq_work_counted"."dq_status" AS "dq_status", "dq_work_blockers"."dq_k0" AS "dq_b0", "dq_work_blockers"."dq_k1" AS "dq_b1"
FROM "dq"."dq_work_counted" JOIN "dq"."dq_work_blockers" ON "dq_work_blockers"."dq_h0" = "dq_work_counted"."dq_h0" AND ("dq_work_blockers"."dq_o0" <= "dq_work_counted"."dq_o0" OR "dq_work_blockers"."dq_o0" IS NULL OR "dq_work_counted"."dq_o0" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("dq_work_counted"."dq_status", 0) <> 1)
WHERE NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "dq_work_counted"."dq_k1" AND "dq_work_flagged"."dq_fails" = 1))) AS "dq_held" UNION ALL SELECT ((('rows_released') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7 UNION ALL SELECT ((('rows_released') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(coalesce(sum(CAST("dq"."dq_trail_site_feed"."dq_rows" AS BIGINT)), 0) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_trail_site_feed"
WHERE "dq"."dq_trail_site_feed"."dq_run_id" = 'run-1' AND "dq"."dq_trail_site_feed"."dq_event" = 'released' UNION ALL SELECT (((SUBSTR("dq_work_errors"."dq_severity", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS "anon_3"
FROM "dq"."dq_work_counted"
WHERE ((COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_counted"."dq_k1" = "dq_work_errors"."dq_k1")) GROUP BY "dq_work_errors"."dq_severity" UNION ALL SELECT ((('failed') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors" JOIN "dq"."dq_work_counted" ON ((COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_errors"."dq_k1" = "dq_work_counted"."dq_k1"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('waived') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors" JOIN "dq"."dq_work_counted" ON ((COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_errors"."dq_k1" = "dq_work_counted"."dq_k1"
WHERE "dq_work_errors"."dq_fate" = 'waived' AND "dq_work_errors"."dq_own" = 1 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('absent') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", (((SUBSTR("dq_work_errors"."dq_rule_id", 1, 300)) (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'kept', 'changed', 'reopened') AND "dq_work_errors"."dq_own" = 0 GROUP BY "dq_work_errors"."dq_rule_id" UNION ALL SELECT ((('new_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened') UNION ALL SELECT ((('resolved_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT ((('new_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_errors_site_feed"
WHERE "dq"."dq_errors_site_feed"."dq_run_id" = 'run-1' UNION ALL SELECT ((('resolved_errors') (VARCHAR(300), CHARACTER SET UNICODE)) (CASESPECIFIC)) AS "dq_measure", CAST(NULL AS VARCHAR(300) CHARACTER SET UNICODE CASESPECIFIC) AS "dq_rule_id", CAST(CAST(count(*) AS BIGINT) AS BIGINT) AS "dq_count"
FROM "dq"."dq_errors_site_feed"
WHERE "dq"."dq_errors_site_feed"."dq_resolved_by" = 'run-1';

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired');

UPDATE "dq"."dq_errors_site_feed" FROM "dq"."dq_work_errors" SET "dq_resolved_at"=TIMESTAMP '2024-01-03 12:00:00', "dq_resolution"="dq_work_errors"."dq_fate", "dq_resolved_by"='run-1' WHERE ((COALESCE("dq"."dq_errors_site_feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_errors_site_feed"."code" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_errors_site_feed"."branch" = "dq_work_errors"."dq_k1" AND "dq"."dq_errors_site_feed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_site_feed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_site_feed"."dq_resolved_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('corrected', 'deleted', 'status changed', 'retired');

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('changed');

UPDATE "dq"."dq_errors_site_feed" FROM "dq"."dq_work_errors" SET "dq_column"="dq_work_errors"."dq_column", "dq_code"="dq_work_errors"."dq_code", "dq_severity"="dq_work_errors"."dq_severity", "dq_value"="dq_work_errors"."dq_value", "dq_fingerprint"="dq_work_errors"."dq_fingerprint", "dq_definition"="dq_work_errors"."dq_definition" WHERE ((COALESCE("dq"."dq_errors_site_feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_errors_site_feed"."code" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_errors_site_feed"."branch" = "dq_work_errors"."dq_k1" AND "dq"."dq_errors_site_feed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_site_feed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_site_feed"."dq_resolved_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('changed');

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('lapsed', 'reopened');

UPDATE "dq"."dq_errors_site_feed" FROM "dq"."dq_work_errors" SET "dq_waiver_ended_at"=TIMESTAMP '2024-01-03 12:00:00' WHERE ((COALESCE("dq"."dq_errors_site_feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_errors_site_feed"."code" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_errors_site_feed"."branch" = "dq_work_errors"."dq_k1" AND "dq"."dq_errors_site_feed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_site_feed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_site_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_site_feed"."dq_waiver_ended_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('lapsed', 'reopened');

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('waived') AND "dq_work_errors"."dq_definition" <> coalesce("dq_work_errors"."dq_was", '');

UPDATE "dq"."dq_errors_site_feed" FROM "dq"."dq_work_errors" SET "dq_definition"="dq_work_errors"."dq_definition" WHERE ((COALESCE("dq"."dq_errors_site_feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_errors"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq"."dq_errors_site_feed"."code" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_errors"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq"."dq_errors_site_feed"."branch" = "dq_work_errors"."dq_k1" AND "dq"."dq_errors_site_feed"."dq_rule_id" = "dq_work_errors"."dq_rule_id" AND coalesce("dq"."dq_errors_site_feed"."dq_definition", '') = coalesce("dq_work_errors"."dq_was", '') AND "dq"."dq_errors_site_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_site_feed"."dq_waiver_ended_at" IS NULL AND "dq_work_errors"."dq_fate" IN ('waived') AND "dq_work_errors"."dq_definition" <> coalesce("dq_work_errors"."dq_was", '');

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened');

INSERT INTO "dq"."dq_errors_site_feed" ("code", "branch", "dq_rule_id", "dq_task", "dq_column", "dq_code", "dq_severity", "dq_value", "dq_fingerprint", "dq_definition", "dq_run_id", "dq_found_at") SELECT "dq_work_errors"."dq_k0", "dq_work_errors"."dq_k1", "dq_work_errors"."dq_rule_id", "dq_work_errors"."dq_task", "dq_work_errors"."dq_column", "dq_work_errors"."dq_code", "dq_work_errors"."dq_severity", "dq_work_errors"."dq_value", "dq_work_errors"."dq_fingerprint", "dq_work_errors"."dq_definition", 'run-1' AS "dq_run_id", TIMESTAMP '2024-01-03 12:00:00' AS "dq_found_at"
FROM "dq"."dq_work_errors"
WHERE "dq_work_errors"."dq_fate" IN ('new', 'reopened');

DELETE FROM "dq"."dq_holds_site_feed";

INSERT INTO "dq"."dq_holds_site_feed" ("dq_k0", "dq_k1", "dq_b0", "dq_b1") SELECT DISTINCT "dq_work_held"."dq_k0", "dq_work_held"."dq_k1", "dq_work_held"."dq_b0", "dq_work_held"."dq_b1"
FROM "dq"."dq_work_held";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7;

INSERT INTO "dq"."dq_trail_site_feed" ("dq_k0", "dq_k1", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_leaving"."dq_k0", "dq_work_leaving"."dq_k1", 'run-1' AS "dq_run_id", 'released' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_leaving"
WHERE "dq_work_leaving"."dq_status" = 7 GROUP BY "dq_work_leaving"."dq_k0", "dq_work_leaving"."dq_k1";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" = 1;

INSERT INTO "dq"."dq_trail_site_feed" ("dq_k0", "dq_k1", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_counted"."dq_k0", "dq_work_counted"."dq_k1", 'run-1' AS "dq_run_id", 'late' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" = 1 GROUP BY "dq_work_counted"."dq_k0", "dq_work_counted"."dq_k1";

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 AND ("dq_work_flagged"."dq_status" <> 6 OR "dq_work_flagged"."dq_status" IS NULL);

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."status" <> 6 OR "site"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "site"."feed"."branch" AND "dq_work_flagged"."dq_fails" = 1));

UPDATE "site"."feed" SET "status"=6 WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."status" <> 6 OR "site"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "site"."feed"."branch" AND "dq_work_flagged"."dq_fails" = 1));

SELECT TOP 1 1 AS "dq_one"
FROM "dq"."dq_work_held"
WHERE "dq_work_held"."dq_status" <> 7 OR "dq_work_held"."dq_status" IS NULL;

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."status" <> 7 OR "site"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "site"."feed"."branch" AND ("dq_work_blockers"."dq_o0" <= "site"."feed"."seen" OR "dq_work_blockers"."dq_o0" IS NULL OR "site"."feed"."seen" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("site"."feed"."status", 0) <> 1))) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "site"."feed"."branch" AND "dq_work_flagged"."dq_fails" = 1));

UPDATE "site"."feed" SET "status"=7 WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."status" <> 7 OR "site"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "site"."feed"."branch" AND ("dq_work_blockers"."dq_o0" <= "site"."feed"."seen" OR "dq_work_blockers"."dq_o0" IS NULL OR "site"."feed"."seen" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("site"."feed"."status", 0) <> 1))) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "site"."feed"."branch" AND "dq_work_flagged"."dq_fails" = 1));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND "site"."feed"."status" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "site"."feed"."branch" AND "dq_work_flagged"."dq_fails" = 1)) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "site"."feed"."branch" AND ("dq_work_blockers"."dq_o0" <= "site"."feed"."seen" OR "dq_work_blockers"."dq_o0" IS NULL OR "site"."feed"."seen" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("site"."feed"."status", 0) <> 1)));

UPDATE "site"."feed" SET "status"=1 WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND "site"."feed"."status" IN (6, 7) AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "site"."feed"."branch" AND "dq_work_flagged"."dq_fails" = 1)) AND NOT (EXISTS (SELECT 1 AS "anon_2"
FROM "dq"."dq_work_blockers"
WHERE "dq_work_blockers"."dq_h0" = "site"."feed"."branch" AND ("dq_work_blockers"."dq_o0" <= "site"."feed"."seen" OR "dq_work_blockers"."dq_o0" IS NULL OR "site"."feed"."seen" IS NULL) AND ("dq_work_blockers"."dq_reordered" = 0 OR coalesce("site"."feed"."status", 0) <> 1)));

SELECT CAST(count(*) AS BIGINT) AS "dq_count"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."status" = 0 OR "site"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0", "dq_work_counted"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_counted" UNION ALL SELECT "dq_work_outliers"."dq_k0" AS "dq_k0", "dq_work_outliers"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_outliers" UNION ALL SELECT "dq_work_rechecked"."dq_k0" AS "dq_k0", "dq_work_rechecked"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_rechecked") AS "dq_checked"
WHERE ((COALESCE("dq_checked"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_checked"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_checked"."dq_k1" = "site"."feed"."branch"));

UPDATE "site"."feed" SET "status"=1 WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."status" = 0 OR "site"."feed"."status" IS NULL) AND (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "dq_work_counted"."dq_k0" AS "dq_k0", "dq_work_counted"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_counted" UNION ALL SELECT "dq_work_outliers"."dq_k0" AS "dq_k0", "dq_work_outliers"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_outliers" UNION ALL SELECT "dq_work_rechecked"."dq_k0" AS "dq_k0", "dq_work_rechecked"."dq_k1" AS "dq_k1"
FROM "dq"."dq_work_rechecked") AS "dq_checked"
WHERE ((COALESCE("dq_checked"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("site"."feed"."code", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_checked"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "site"."feed"."code" IS NULL THEN 1 ELSE 0 END) AND "dq_checked"."dq_k1" = "site"."feed"."branch"));

INSERT INTO "dq"."dq_trail_site_feed" ("dq_k0", "dq_k1", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_counted"."dq_k0", "dq_work_counted"."dq_k1", 'run-1' AS "dq_run_id", 'moved' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_counted"
WHERE "dq_work_counted"."dq_arrival" <> 2 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1"
FROM "site"."feed"
WHERE ("site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AND ("site"."feed"."seen" >= TIMESTAMP '2024-01-02 00:00:00' AND "site"."feed"."seen" < TIMESTAMP '2024-01-03 00:00:00' OR "site"."feed"."seen" IS NULL OR "site"."feed"."seen" < TIMESTAMP '2024-01-02 00:00:00')) AS "dq_inside"
WHERE ((COALESCE("dq_inside"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_counted"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_inside"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_counted"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_inside"."dq_k1" = "dq_work_counted"."dq_k1")) GROUP BY "dq_work_counted"."dq_k0", "dq_work_counted"."dq_k1";

DELETE FROM "dq"."dq_trail_site_feed" WHERE "dq"."dq_trail_site_feed"."dq_event" = 'reordered' AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM "dq"."dq_work_flagged"
WHERE ((COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq"."dq_trail_site_feed"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq"."dq_trail_site_feed"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_work_flagged"."dq_k1" = "dq"."dq_trail_site_feed"."dq_k1" AND "dq_work_flagged"."dq_fails" = 1));

INSERT INTO "dq"."dq_trail_site_feed" ("dq_k0", "dq_k1", "dq_run_id", "dq_event", "dq_rows") SELECT "dq_work_flagged"."dq_k0", "dq_work_flagged"."dq_k1", 'run-1' AS "dq_run_id", 'reordered' AS "dq_event", CAST(count(*) AS BIGINT) AS "dq_rows"
FROM "dq"."dq_work_flagged"
WHERE "dq_work_flagged"."dq_fails" = 1 AND NOT (EXISTS (SELECT 1 AS "anon_1"
FROM (SELECT "site"."feed"."code" AS "dq_k0", "site"."feed"."branch" AS "dq_k1", "site"."feed"."branch" AS "dq_h0", "site"."feed"."seen" AS "dq_o0", "site"."feed"."status" AS "dq_status"
FROM "site"."feed"
WHERE "site"."feed"."status" IN (0, 1, 6, 7) OR "site"."feed"."status" IS NULL) AS "dq_rows"
WHERE ((COALESCE("dq_rows"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) = (COALESCE("dq_work_flagged"."dq_k0", ((('') (VARCHAR(20), CHARACTER SET LATIN)) (CASESPECIFIC))) (CASESPECIFIC)) AND CASE WHEN "dq_rows"."dq_k0" IS NULL THEN 1 ELSE 0 END = CASE WHEN "dq_work_flagged"."dq_k0" IS NULL THEN 1 ELSE 0 END) AND "dq_rows"."dq_k1" = "dq_work_flagged"."dq_k1" AND ("dq_work_flagged"."dq_o0" = "dq_rows"."dq_o0" OR "dq_work_flagged"."dq_o0" IS NULL AND "dq_rows"."dq_o0" IS NULL))) GROUP BY "dq_work_flagged"."dq_k0", "dq_work_flagged"."dq_k1";

SELECT "dq_work_counts"."dq_measure", "dq_work_counts"."dq_rule_id", "dq_work_counts"."dq_count"
FROM "dq"."dq_work_counts";

SELECT "dq"."dq_errors_site_feed"."dq_rule_id" AS "rule_id", "dq"."dq_errors_site_feed"."dq_column" AS "column", "dq"."dq_errors_site_feed"."dq_code" AS "code", "dq"."dq_errors_site_feed"."dq_severity" AS "severity", "dq"."dq_errors_site_feed"."dq_value" AS "value", "dq"."dq_errors_site_feed"."dq_resolution" AS "resolution", "dq"."dq_errors_site_feed"."dq_resolved_by" AS "resolved_by", "dq"."dq_errors_site_feed"."dq_waiver_reason" AS "waiver_reason", "dq"."dq_errors_site_feed"."dq_task" AS "task", "dq"."dq_errors_site_feed"."dq_definition" AS "definition", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_site_feed"."dq_found_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "found_at", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_site_feed"."dq_resolved_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "resolved_at", TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM TO_CHAR("dq"."dq_errors_site_feed"."dq_waiver_expires_at", 'YYYY-MM-DD HH24:MI:SS.FF6'))) AS "waiver_expires_at", CASE WHEN ("dq"."dq_errors_site_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_site_feed"."dq_waiver_ended_at" IS NULL) THEN 1 ELSE 0 END AS "dq_waived", "dq"."dq_errors_site_feed"."dq_run_id"
FROM "dq"."dq_errors_site_feed"
WHERE ((TRANSLATE("dq"."dq_errors_site_feed"."code" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = U&'ab#0001' UESCAPE '#' AND ((TRANSLATE(TRIM(TRAILING ' ' FROM "dq"."dq_errors_site_feed"."branch") USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = U&'N#0001' UESCAPE '#' ORDER BY "dq"."dq_errors_site_feed"."dq_found_at", "dq"."dq_errors_site_feed"."dq_rule_id";

UPDATE "dq"."dq_errors_site_feed" SET "dq_resolved_at"=TIMESTAMP '2024-01-03 12:00:00', "dq_resolution"='waived', "dq_resolved_by"='ann', "dq_waiver_reason"='Known', "dq_waiver_expires_at"=NULL WHERE ((TRANSLATE("dq"."dq_errors_site_feed"."code" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = U&'ab#0001' UESCAPE '#' AND ((TRANSLATE(TRIM(TRAILING ' ' FROM "dq"."dq_errors_site_feed"."branch") USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = U&'N#0001' UESCAPE '#' AND "dq"."dq_errors_site_feed"."dq_rule_id" = '0' AND "dq"."dq_errors_site_feed"."dq_task" = 'quality.check' AND ("dq"."dq_errors_site_feed"."dq_resolved_at" IS NULL OR "dq"."dq_errors_site_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_site_feed"."dq_waiver_ended_at" IS NULL) AND "dq"."dq_errors_site_feed"."dq_resolved_at" IS NULL;

UPDATE "dq"."dq_errors_site_feed" SET "dq_waiver_expires_at"=TIMESTAMP '2024-01-03 12:00:00' WHERE ((TRANSLATE("dq"."dq_errors_site_feed"."code" USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = U&'ab#0001' UESCAPE '#' AND ((TRANSLATE(TRIM(TRAILING ' ' FROM "dq"."dq_errors_site_feed"."branch") USING LATIN_TO_UNICODE WITH ERROR) (CASESPECIFIC)) || U&'#0001' UESCAPE '#') = U&'N#0001' UESCAPE '#' AND "dq"."dq_errors_site_feed"."dq_rule_id" = '0' AND "dq"."dq_errors_site_feed"."dq_task" = 'quality.check' AND ("dq"."dq_errors_site_feed"."dq_resolved_at" IS NULL OR "dq"."dq_errors_site_feed"."dq_resolution" = 'waived' AND "dq"."dq_errors_site_feed"."dq_waiver_ended_at" IS NULL) AND "dq"."dq_errors_site_feed"."dq_resolved_at" IS NOT NULL;
