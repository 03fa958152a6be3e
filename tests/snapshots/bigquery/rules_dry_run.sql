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

SELECT 1 AS `dq_one`
FROM `project`.`sales`.`feed`
WHERE (1 = 1) AND `feed`.`id` IS NULL
 LIMIT 1;

BEGIN TRANSACTION;

-- Stand in for dq.dq_errors_sales_feed
CREATE TEMP TABLE `dq_work_no_errors` (`id` INT64, `dq_rule_id` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_value` STRING, `dq_run_id` STRING, `dq_found_at` DATETIME, `dq_resolved_at` DATETIME, `dq_resolution` STRING, `dq_resolved_by` STRING, `dq_waiver_reason` STRING, `dq_waiver_ended_at` DATETIME, `dq_fingerprint` STRING, `dq_task` STRING, `dq_definition` STRING, `dq_waiver_expires_at` DATETIME);

-- Stand in for dq.dq_states_sales_feed
CREATE TEMP TABLE `dq_work_no_states` (`dq_k0` INT64, `dq_status` INT64, `dq_rows` INT64);

-- Stand in for dq.dq_trail_sales_feed
CREATE TEMP TABLE `dq_work_no_trail` (`dq_k0` INT64, `dq_run_id` STRING, `dq_event` STRING, `dq_rows` INT64);

-- List the rules
CREATE TEMP TABLE `dq_work_rules` (`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64);
INSERT INTO `dq_work_rules` (`dq_rule_id`, `dq_definition`, `dq_role`, `dq_column`, `dq_code`, `dq_severity`, `dq_task`, `dq_shows_value`, `dq_number`, `dq_word`, `dq_bit`) VALUES
('positive', '8c165e9b5f3ac010', 'selected', 'amount', NULL, 'error', 'quality.check', 1, 0, 0, 1);

-- Read the open and waived errors
CREATE TEMP TABLE `dq_work_known` AS
SELECT `dq_work_no_errors`.`id` AS `dq_k0`, `dq_work_no_errors`.`dq_rule_id`, `dq_work_no_errors`.`dq_column`, `dq_work_no_errors`.`dq_code`, `dq_work_no_errors`.`dq_severity`, `dq_work_no_errors`.`dq_value`, `dq_work_no_errors`.`dq_fingerprint`, `dq_work_no_errors`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_work_no_errors`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_work_no_errors`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_work_no_errors`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_work_no_errors`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_work_no_errors`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_work_no_errors`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_work_no_errors`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_work_no_errors`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_work_no_errors`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_work_no_errors`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `dq_work_no_errors` LEFT OUTER JOIN `dq_work_rules` ON `dq_work_no_errors`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_work_no_errors`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_work_no_errors`.`dq_task` IS NULL OR `dq_work_no_errors`.`dq_task` LIKE 'dq check %' OR `dq_work_no_errors`.`dq_task` IN ('quality.check'))
WHERE `dq_work_no_errors`.`dq_resolved_at` IS NULL OR `dq_work_no_errors`.`dq_resolution` = 'waived' AND `dq_work_no_errors`.`dq_waiver_ended_at` IS NULL;

-- Count the rows to check
CREATE TEMP TABLE `dq_work_tally` AS
SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM (SELECT `feed`.`id` AS `dq_k0`, `dq_work_no_states`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE `feed`.`id` IS NOT NULL) AS `dq_rows`;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
SELECT `feed`.`id` AS `dq_k0`, CAST(0 AS INT64) AS `dq_number`, CAST(CAST(`feed`.`amount` AS STRING) AS STRING) AS `dq_text`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE `feed`.`id` IS NOT NULL AND (1 = 1) AND CASE WHEN (`feed`.`id` IS NOT NULL AND (1 = 1)) THEN CASE WHEN (amount < 0) THEN 1 ELSE 0 END ELSE 0 END = 1;

-- Find the rows of the errors on record
CREATE TEMP TABLE `dq_work_present` AS
SELECT `feed`.`id` AS `dq_k0`, max(CASE WHEN (`feed`.`id` IS NOT NULL) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`id`) GROUP BY `feed`.`id`;

-- Compare the findings with the errors on record
CREATE TEMP TABLE `dq_work_errors` AS
SELECT `dq_found`.`dq_k0`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN `dq_work_known` ON `dq_work_known`.`dq_k0` = `dq_found`.`dq_k0` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM `dq_work_known` LEFT OUTER JOIN `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN `dq_work_present` ON `dq_work_present`.`dq_k0` = `dq_work_known`.`dq_k0`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_findings`
WHERE `dq_work_findings`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`));

-- List the rows that have errors
CREATE TEMP TABLE `dq_work_flagged` AS
SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`id` AS `dq_k0`, `dq_work_no_states`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0`;

-- List the rows that are no longer failed or held
CREATE TEMP TABLE `dq_work_leaving` AS
SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`id` AS `dq_k0`, `dq_work_no_states`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`feed` LEFT OUTER JOIN `dq_work_no_states` ON `feed`.`id` = `dq_work_no_states`.`dq_k0`
WHERE `feed`.`id` IS NOT NULL) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)) AND (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_tally`
WHERE `dq_work_tally`.`dq_stopped` > 0));

-- Count the outcomes
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('rows_checked' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(`dq_work_tally`.`dq_rows` AS INT64) AS `dq_count`
FROM `dq_work_tally` UNION ALL SELECT CAST('rows_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_work_no_trail`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_no_trail`
WHERE `dq_work_no_trail`.`dq_run_id` = 'run-1' AND `dq_work_no_trail`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_errors`.`dq_k0`)) GROUP BY `dq_work_errors`.`dq_severity` UNION ALL SELECT CAST('failed' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors` JOIN `dq_work_flagged` ON `dq_work_errors`.`dq_k0` = `dq_work_flagged`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('waived' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors` JOIN `dq_work_flagged` ON `dq_work_errors`.`dq_k0` = `dq_work_flagged`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` = 'waived' AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('absent' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 0 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_no_errors`
WHERE `dq_work_no_errors`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_no_errors`
WHERE `dq_work_no_errors`.`dq_resolved_by` = 'run-1';

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_measure`, `dq_work_counts`.`dq_rule_id`, `dq_work_counts`.`dq_count`
FROM `dq_work_counts`;
