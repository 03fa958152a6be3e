SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`sales`.`feed`
WHERE 1 = 0 AND (amount < 0);

SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, `dq_task_claim_log`.`claim`, `dq_task_claim_log`.`logged_at`
FROM `project`.`dq`.`dq_task_claim_log` JOIN (SELECT `dq_task_claim_log`.`task` AS `task`, max(`dq_task_claim_log`.`logged_at`) AS `dq_last`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`schema_name` = 'sales' AND `dq_task_claim_log`.`table_name` = 'feed' GROUP BY `dq_task_claim_log`.`task`) AS `dq_tasks` ON `dq_task_claim_log`.`task` = `dq_tasks`.`task` AND `dq_task_claim_log`.`logged_at` = `dq_tasks`.`dq_last`
WHERE `dq_task_claim_log`.`schema_name` = 'sales' AND `dq_task_claim_log`.`table_name` = 'feed';

DECLARE dq_var_null_keys BOOL;
DECLARE dq_var_counts ARRAY<STRUCT<`dq_measure` STRING, `dq_rule_id` STRING, `dq_count` INT64>>;

BEGIN TRANSACTION;

CREATE TEMP TABLE `dq_work_present_etc` AS WITH
-- Look for a NULL key
`dq_work_null_keys` AS (SELECT 1 AS `dq_one`
FROM (SELECT 1 AS `dq_one`
FROM `project`.`sales`.`feed`
WHERE (1 = 1) AND `feed`.`id` IS NULL) AS `dq_nulls`
 LIMIT 1),
-- Stand in for dq.dq_errors_sales_feed
`dq_work_no_errors` AS (SELECT dq_row.`id` AS `id`, dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_column` AS `dq_column`, dq_row.`dq_code` AS `dq_code`, dq_row.`dq_severity` AS `dq_severity`, dq_row.`dq_value` AS `dq_value`, dq_row.`dq_run_id` AS `dq_run_id`, dq_row.`dq_found_at` AS `dq_found_at`, dq_row.`dq_resolved_at` AS `dq_resolved_at`, dq_row.`dq_resolution` AS `dq_resolution`, dq_row.`dq_resolved_by` AS `dq_resolved_by`, dq_row.`dq_waiver_reason` AS `dq_waiver_reason`, dq_row.`dq_waiver_ended_at` AS `dq_waiver_ended_at`, dq_row.`dq_fingerprint` AS `dq_fingerprint`, dq_row.`dq_task` AS `dq_task`, dq_row.`dq_definition` AS `dq_definition`, dq_row.`dq_waiver_expires_at` AS `dq_waiver_expires_at`, dq_row.`dq_waiver_revoked_by` AS `dq_waiver_revoked_by` FROM UNNEST(ARRAY<STRUCT<`id` INT64, `dq_rule_id` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_value` STRING, `dq_run_id` STRING, `dq_found_at` DATETIME, `dq_resolved_at` DATETIME, `dq_resolution` STRING, `dq_resolved_by` STRING, `dq_waiver_reason` STRING, `dq_waiver_ended_at` DATETIME, `dq_fingerprint` STRING, `dq_task` STRING, `dq_definition` STRING, `dq_waiver_expires_at` DATETIME, `dq_waiver_revoked_by` STRING>>[]) AS dq_row),
-- Stand in for dq.dq_states_sales_feed
`dq_work_no_states` AS (SELECT dq_row.`dq_k0` AS `dq_k0`, dq_row.`dq_status` AS `dq_status`, dq_row.`dq_rows` AS `dq_rows` FROM UNNEST(ARRAY<STRUCT<`dq_k0` INT64, `dq_status` INT64, `dq_rows` INT64>>[]) AS dq_row),
-- Stand in for dq.dq_trail_sales_feed
`dq_work_no_trail` AS (SELECT dq_row.`dq_k0` AS `dq_k0`, dq_row.`dq_run_id` AS `dq_run_id`, dq_row.`dq_event` AS `dq_event`, dq_row.`dq_rows` AS `dq_rows` FROM UNNEST(ARRAY<STRUCT<`dq_k0` INT64, `dq_run_id` STRING, `dq_event` STRING, `dq_rows` INT64>>[]) AS dq_row),
-- List the rules
`dq_work_rules` AS (SELECT dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_definition` AS `dq_definition`, dq_row.`dq_role` AS `dq_role`, dq_row.`dq_column` AS `dq_column`, dq_row.`dq_code` AS `dq_code`, dq_row.`dq_severity` AS `dq_severity`, dq_row.`dq_task` AS `dq_task`, dq_row.`dq_shows_value` AS `dq_shows_value`, dq_row.`dq_number` AS `dq_number`, dq_row.`dq_word` AS `dq_word`, dq_row.`dq_bit` AS `dq_bit` FROM UNNEST(ARRAY<STRUCT<`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64>>[STRUCT('positive', '8c165e9b5f3ac010', 'selected', 'amount', NULL, 'error', 'quality.check', 1, 0, 0, 1)]) AS dq_row),
-- Read the open and waived errors
`dq_work_known` AS (SELECT `dq_work_no_errors`.`id` AS `dq_k0`, `dq_work_no_errors`.`dq_rule_id`, `dq_work_no_errors`.`dq_column`, `dq_work_no_errors`.`dq_code`, `dq_work_no_errors`.`dq_severity`, `dq_work_no_errors`.`dq_value`, `dq_work_no_errors`.`dq_fingerprint`, `dq_work_no_errors`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_work_no_errors`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_work_no_errors`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_work_no_errors`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_work_no_errors`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_work_no_errors`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_work_no_errors`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_work_no_errors`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_work_no_errors`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_work_no_errors`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_work_no_errors`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `dq_work_no_errors` LEFT OUTER JOIN `dq_work_rules` ON `dq_work_no_errors`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_work_no_errors`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_work_no_errors`.`dq_task` IS NULL OR `dq_work_no_errors`.`dq_task` LIKE 'dq check %' OR `dq_work_no_errors`.`dq_task` IN ('quality.check'))
WHERE `dq_work_no_errors`.`dq_resolved_at` IS NULL OR `dq_work_no_errors`.`dq_resolution` = 'waived' AND `dq_work_no_errors`.`dq_waiver_ended_at` IS NULL),
-- Count the rows to check
`dq_work_tally` AS (SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM (SELECT `feed`.`id` AS `dq_k0`, `dq_work_no_states`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE `feed`.`id` IS NOT NULL) AS `dq_rows`),
-- Find the rows of the errors on record
`dq_work_present` AS (SELECT `feed`.`id` AS `dq_k0`, max(CASE WHEN (`feed`.`id` IS NOT NULL) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`id`) GROUP BY `feed`.`id`)
SELECT 0 AS dq_part, `dq_one` AS p0_0, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p1_5, NULL AS p1_6, NULL AS p1_7, NULL AS p1_8, NULL AS p1_9, NULL AS p1_10, NULL AS p1_11, NULL AS p1_12, NULL AS p1_13, NULL AS p1_14, NULL AS p1_15, NULL AS p1_16, NULL AS p1_17, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p3_0, NULL AS p3_1, NULL AS p3_2, NULL AS p3_3, NULL AS p4_0, NULL AS p4_1, NULL AS p4_2, NULL AS p4_3, NULL AS p4_4, NULL AS p4_5, NULL AS p4_6, NULL AS p4_7, NULL AS p4_8, NULL AS p4_9, NULL AS p4_10, NULL AS p5_0, NULL AS p5_1, NULL AS p5_2, NULL AS p5_3, NULL AS p5_4, NULL AS p5_5, NULL AS p5_6, NULL AS p5_7, NULL AS p5_8, NULL AS p5_9, NULL AS p5_10, NULL AS p5_11, NULL AS p6_0, NULL AS p6_1, NULL AS p6_2, NULL AS p7_0, NULL AS p7_1 FROM `dq_work_null_keys`
UNION ALL SELECT 1, NULL, `id`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_run_id`, `dq_found_at`, `dq_resolved_at`, `dq_resolution`, `dq_resolved_by`, `dq_waiver_reason`, `dq_waiver_ended_at`, `dq_fingerprint`, `dq_task`, `dq_definition`, `dq_waiver_expires_at`, `dq_waiver_revoked_by`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_no_errors`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_status`, `dq_rows`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_no_states`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_run_id`, `dq_event`, `dq_rows`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_no_trail`
UNION ALL SELECT 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_rule_id`, `dq_definition`, `dq_role`, `dq_column`, `dq_code`, `dq_severity`, `dq_task`, `dq_shows_value`, `dq_number`, `dq_word`, `dq_bit`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_rules`
UNION ALL SELECT 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_own_rule`, `dq_obsolete`, `dq_waived`, `dq_expired`, NULL, NULL, NULL, NULL, NULL FROM `dq_work_known`
UNION ALL SELECT 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_rows`, `dq_nulls`, `dq_stopped`, NULL, NULL FROM `dq_work_tally`
UNION ALL SELECT 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_managed` FROM `dq_work_present`;

SET dq_var_null_keys = EXISTS (SELECT `dq_work_null_keys`.`dq_one`
FROM (SELECT p0_0 AS `dq_one` FROM `dq_work_present_etc` WHERE dq_part = 0) AS `dq_work_null_keys`);

IF dq_var_null_keys THEN

RAISE USING MESSAGE = 'The plan must allow for NULL keys.';

END IF;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
SELECT `feed`.`id` AS `dq_k0`, CAST(0 AS INT64) AS `dq_number`, CAST(CAST(`feed`.`amount` AS STRING) AS STRING) AS `dq_text`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status`, p2_2 AS `dq_rows` FROM `dq_work_present_etc` WHERE dq_part = 2) AS `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE `feed`.`id` IS NOT NULL AND (1 = 1) AND CASE WHEN (`feed`.`id` IS NOT NULL AND (1 = 1)) THEN CASE WHEN (amount < 0) THEN 1 ELSE 0 END ELSE 0 END = 1;

CREATE TEMP TABLE `dq_work_leaving_etc` AS WITH
-- Compare the findings with the errors on record
`dq_work_errors` AS (SELECT `dq_found`.`dq_k0`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN (SELECT p4_0 AS `dq_rule_id`, p4_1 AS `dq_definition`, p4_2 AS `dq_role`, p4_3 AS `dq_column`, p4_4 AS `dq_code`, p4_5 AS `dq_severity`, p4_6 AS `dq_task`, p4_7 AS `dq_shows_value`, p4_8 AS `dq_number`, p4_9 AS `dq_word`, p4_10 AS `dq_bit` FROM `dq_work_present_etc` WHERE dq_part = 4) AS `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN (SELECT p5_0 AS `dq_k0`, p5_1 AS `dq_rule_id`, p5_2 AS `dq_column`, p5_3 AS `dq_code`, p5_4 AS `dq_severity`, p5_5 AS `dq_value`, p5_6 AS `dq_fingerprint`, p5_7 AS `dq_definition`, p5_8 AS `dq_own_rule`, p5_9 AS `dq_obsolete`, p5_10 AS `dq_waived`, p5_11 AS `dq_expired` FROM `dq_work_present_etc` WHERE dq_part = 5) AS `dq_work_known` ON `dq_work_known`.`dq_k0` = `dq_found`.`dq_k0` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM (SELECT p5_0 AS `dq_k0`, p5_1 AS `dq_rule_id`, p5_2 AS `dq_column`, p5_3 AS `dq_code`, p5_4 AS `dq_severity`, p5_5 AS `dq_value`, p5_6 AS `dq_fingerprint`, p5_7 AS `dq_definition`, p5_8 AS `dq_own_rule`, p5_9 AS `dq_obsolete`, p5_10 AS `dq_waived`, p5_11 AS `dq_expired` FROM `dq_work_present_etc` WHERE dq_part = 5) AS `dq_work_known` LEFT OUTER JOIN (SELECT p4_0 AS `dq_rule_id`, p4_1 AS `dq_definition`, p4_2 AS `dq_role`, p4_3 AS `dq_column`, p4_4 AS `dq_code`, p4_5 AS `dq_severity`, p4_6 AS `dq_task`, p4_7 AS `dq_shows_value`, p4_8 AS `dq_number`, p4_9 AS `dq_word`, p4_10 AS `dq_bit` FROM `dq_work_present_etc` WHERE dq_part = 4) AS `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_managed` FROM `dq_work_present_etc` WHERE dq_part = 7) AS `dq_work_present` ON `dq_work_present`.`dq_k0` = `dq_work_known`.`dq_k0`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_findings`
WHERE `dq_work_findings`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`))),
-- List the rows that have errors
`dq_work_flagged` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`id` AS `dq_k0`, `dq_work_no_states`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status`, p2_2 AS `dq_rows` FROM `dq_work_present_etc` WHERE dq_part = 2) AS `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0`),
-- List the rows that are no longer failed or held
`dq_work_leaving` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`id` AS `dq_k0`, `dq_work_no_states`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status`, p2_2 AS `dq_rows` FROM `dq_work_present_etc` WHERE dq_part = 2) AS `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE `feed`.`id` IS NOT NULL) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p6_0 AS `dq_rows`, p6_1 AS `dq_nulls`, p6_2 AS `dq_stopped` FROM `dq_work_present_etc` WHERE dq_part = 6) AS `dq_work_tally`
WHERE `dq_work_tally`.`dq_stopped` > 0)))
SELECT 0 AS dq_part, `dq_k0` AS p0_0, `dq_rule_id` AS p0_1, `dq_column` AS p0_2, `dq_code` AS p0_3, `dq_severity` AS p0_4, `dq_value` AS p0_5, `dq_fingerprint` AS p0_6, `dq_definition` AS p0_7, `dq_fate` AS p0_8, `dq_was` AS p0_9, `dq_task` AS p0_10, `dq_own` AS p0_11, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p2_0, NULL AS p2_1 FROM `dq_work_errors`
UNION ALL SELECT 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_status`, `dq_fails`, NULL, NULL FROM `dq_work_flagged`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_status` FROM `dq_work_leaving`;

SET dq_var_counts = ARRAY(SELECT AS STRUCT `dq_measure`, `dq_rule_id`, `dq_count` FROM (SELECT CAST('rows_checked' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(`dq_work_tally`.`dq_rows` AS INT64) AS `dq_count`
FROM (SELECT p6_0 AS `dq_rows`, p6_1 AS `dq_nulls`, p6_2 AS `dq_stopped` FROM `dq_work_present_etc` WHERE dq_part = 6) AS `dq_work_tally` UNION ALL SELECT CAST('rows_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_work_no_trail`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_run_id`, p3_2 AS `dq_event`, p3_3 AS `dq_rows` FROM `dq_work_present_etc` WHERE dq_part = 3) AS `dq_work_no_trail`
WHERE `dq_work_no_trail`.`dq_run_id` = 'run-1' AND `dq_work_no_trail`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_errors`.`dq_k0`)) GROUP BY `dq_work_errors`.`dq_severity` UNION ALL SELECT CAST('failed' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged` ON `dq_work_errors`.`dq_k0` = `dq_work_flagged`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('waived' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged` ON `dq_work_errors`.`dq_k0` = `dq_work_flagged`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` = 'waived' AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('absent' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 0 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p1_0 AS `id`, p1_1 AS `dq_rule_id`, p1_2 AS `dq_column`, p1_3 AS `dq_code`, p1_4 AS `dq_severity`, p1_5 AS `dq_value`, p1_6 AS `dq_run_id`, p1_7 AS `dq_found_at`, p1_8 AS `dq_resolved_at`, p1_9 AS `dq_resolution`, p1_10 AS `dq_resolved_by`, p1_11 AS `dq_waiver_reason`, p1_12 AS `dq_waiver_ended_at`, p1_13 AS `dq_fingerprint`, p1_14 AS `dq_task`, p1_15 AS `dq_definition`, p1_16 AS `dq_waiver_expires_at`, p1_17 AS `dq_waiver_revoked_by` FROM `dq_work_present_etc` WHERE dq_part = 1) AS `dq_work_no_errors`
WHERE `dq_work_no_errors`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p1_0 AS `id`, p1_1 AS `dq_rule_id`, p1_2 AS `dq_column`, p1_3 AS `dq_code`, p1_4 AS `dq_severity`, p1_5 AS `dq_value`, p1_6 AS `dq_run_id`, p1_7 AS `dq_found_at`, p1_8 AS `dq_resolved_at`, p1_9 AS `dq_resolution`, p1_10 AS `dq_resolved_by`, p1_11 AS `dq_waiver_reason`, p1_12 AS `dq_waiver_ended_at`, p1_13 AS `dq_fingerprint`, p1_14 AS `dq_task`, p1_15 AS `dq_definition`, p1_16 AS `dq_waiver_expires_at`, p1_17 AS `dq_waiver_revoked_by` FROM `dq_work_present_etc` WHERE dq_part = 1) AS `dq_work_no_errors`
WHERE `dq_work_no_errors`.`dq_resolved_by` = 'run-1'));

COMMIT TRANSACTION;

-- Result
SELECT dq_row.`dq_measure` AS `dq_measure`, dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_count` AS `dq_count` FROM UNNEST(dq_var_counts) AS dq_row;
