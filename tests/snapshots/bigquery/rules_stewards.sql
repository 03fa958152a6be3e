SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`sales`.`feed`
WHERE 1 = 0 AND (amount < 0);

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`sales`.`feed`
WHERE 1 = 0 AND coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0;

SELECT `dq_store_migrations`.`name`
FROM `project`.`dq`.`dq_store_migrations`;

CREATE TABLE `project`.`dq`.`dq_rules` (`id` STRING, `table` STRING, `column` STRING, `description` STRING, `code` STRING, `severity` STRING, `active` BOOL, `where` STRING, `violated_when` STRING, `check` STRING, `negate` BOOL, `op` STRING, `value` STRING, `other_column` STRING, `query` STRING, `min` STRING, `max` STRING, `pattern` STRING, `ignore_case` BOOL, `values` STRING, `format` STRING, `library` STRING, `columns` STRING, `sql` STRING, `max_age` STRING, `group_by` STRING, `equals_query` STRING, `equals_conn_id` STRING, `tolerance` STRING, `anomaly` STRING, `sensitivity` STRING, `ref_table` STRING, `ref_columns` STRING, `max_failed_rate` STRING, `max_failed_rows` STRING, `owner` STRING, `tags` STRING);

CREATE TABLE `project`.`dq`.`dq_rule_result_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `rule_id` STRING, `column_name` STRING, `code` STRING, `severity` STRING, `description` STRING, `rule_text` STRING, `rows_checked` INT64, `rows_passed` INT64, `rows_failed` INT64, `rows_waived` INT64, `logged_at` DATETIME, `owner` STRING, `tags` STRING, `rule_source` STRING, `rows_late_failed` INT64);

CREATE VIEW `project`.`dq`.`dq_rule_results` AS
SELECT `dq_latest`.`dq_run_id`, `dq_latest`.`schema_name`, `dq_latest`.`table_name`, `dq_latest`.`rule_id`, `dq_latest`.`column_name`, `dq_latest`.`code`, `dq_latest`.`severity`, `dq_latest`.`description`, `dq_latest`.`rule_text`, `dq_latest`.`rows_checked`, `dq_latest`.`rows_passed`, `dq_latest`.`rows_failed`, `dq_latest`.`rows_waived`, `dq_latest`.`logged_at`, `dq_latest`.`owner`, `dq_latest`.`tags`, `dq_latest`.`rule_source`, `dq_latest`.`rows_late_failed`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`rule_id` AS `rule_id`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`code` AS `code`, `dq_ranked`.`severity` AS `severity`, `dq_ranked`.`description` AS `description`, `dq_ranked`.`rule_text` AS `rule_text`, `dq_ranked`.`rows_checked` AS `rows_checked`, `dq_ranked`.`rows_passed` AS `rows_passed`, `dq_ranked`.`rows_failed` AS `rows_failed`, `dq_ranked`.`rows_waived` AS `rows_waived`, `dq_ranked`.`logged_at` AS `logged_at`, `dq_ranked`.`owner` AS `owner`, `dq_ranked`.`tags` AS `tags`, `dq_ranked`.`rule_source` AS `rule_source`, `dq_ranked`.`rows_late_failed` AS `rows_late_failed`
FROM (SELECT `dq_rule_result_log`.`dq_run_id` AS `dq_run_id`, `dq_rule_result_log`.`schema_name` AS `schema_name`, `dq_rule_result_log`.`table_name` AS `table_name`, `dq_rule_result_log`.`rule_id` AS `rule_id`, `dq_rule_result_log`.`column_name` AS `column_name`, `dq_rule_result_log`.`code` AS `code`, `dq_rule_result_log`.`severity` AS `severity`, `dq_rule_result_log`.`description` AS `description`, `dq_rule_result_log`.`rule_text` AS `rule_text`, `dq_rule_result_log`.`rows_checked` AS `rows_checked`, `dq_rule_result_log`.`rows_passed` AS `rows_passed`, `dq_rule_result_log`.`rows_failed` AS `rows_failed`, `dq_rule_result_log`.`rows_waived` AS `rows_waived`, `dq_rule_result_log`.`logged_at` AS `logged_at`, `dq_rule_result_log`.`owner` AS `owner`, `dq_rule_result_log`.`tags` AS `tags`, `dq_rule_result_log`.`rule_source` AS `rule_source`, `dq_rule_result_log`.`rows_late_failed` AS `rows_late_failed`, rank() OVER (PARTITION BY `dq_rule_result_log`.`dq_run_id` ORDER BY `dq_rule_result_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_rule_result_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_latest` LEFT OUTER JOIN (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, max(`dq_run_log`.`started_at`) AS `dq_started`
FROM `project`.`dq`.`dq_run_log` GROUP BY `dq_run_log`.`dq_run_id`) AS `dq_tries` ON `dq_latest`.`dq_run_id` = `dq_tries`.`dq_run_id`
WHERE `dq_tries`.`dq_started` IS NULL OR `dq_tries`.`dq_started` <= `dq_latest`.`logged_at`;

CREATE TABLE `project`.`dq`.`dq_checked_table_log` (`schema_name` STRING, `table_name` STRING, `error_table` STRING, `held_view` STRING, `passed_view` STRING, `passed_status` INT64, `error_status` INT64, `held_status` INT64, `name_suffix` STRING, `settings` STRING, `logged_at` DATETIME);

CREATE VIEW `project`.`dq`.`dq_checked_tables` AS
SELECT `dq_ranked`.`schema_name`, `dq_ranked`.`table_name`, `dq_ranked`.`error_table`, `dq_ranked`.`held_view`, `dq_ranked`.`passed_view`, `dq_ranked`.`passed_status`, `dq_ranked`.`error_status`, `dq_ranked`.`held_status`, `dq_ranked`.`name_suffix`, `dq_ranked`.`settings`, `dq_ranked`.`logged_at`
FROM (SELECT `dq_checked_table_log`.`schema_name` AS `schema_name`, `dq_checked_table_log`.`table_name` AS `table_name`, `dq_checked_table_log`.`error_table` AS `error_table`, `dq_checked_table_log`.`held_view` AS `held_view`, `dq_checked_table_log`.`passed_view` AS `passed_view`, `dq_checked_table_log`.`passed_status` AS `passed_status`, `dq_checked_table_log`.`error_status` AS `error_status`, `dq_checked_table_log`.`held_status` AS `held_status`, `dq_checked_table_log`.`name_suffix` AS `name_suffix`, `dq_checked_table_log`.`settings` AS `settings`, `dq_checked_table_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_checked_table_log`.`name_suffix` ORDER BY `dq_checked_table_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_checked_table_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

CREATE VIEW `project`.`dq`.`dq_status_codes` AS
SELECT CAST(0 AS INT64) AS `status_code`, CAST('pending' AS STRING) AS `meaning`, `dq_checked_tables`.`schema_name`, `dq_checked_tables`.`table_name`
FROM `project`.`dq`.`dq_checked_tables` UNION ALL SELECT CAST(`dq_checked_tables`.`passed_status` AS INT64) AS `status_code`, CAST('passed' AS STRING) AS `meaning`, `dq_checked_tables`.`schema_name`, `dq_checked_tables`.`table_name`
FROM `project`.`dq`.`dq_checked_tables` UNION ALL SELECT CAST(`dq_checked_tables`.`error_status` AS INT64) AS `status_code`, CAST('data quality error' AS STRING) AS `meaning`, `dq_checked_tables`.`schema_name`, `dq_checked_tables`.`table_name`
FROM `project`.`dq`.`dq_checked_tables` UNION ALL SELECT CAST(`dq_checked_tables`.`held_status` AS INT64) AS `status_code`, CAST('held' AS STRING) AS `meaning`, `dq_checked_tables`.`schema_name`, `dq_checked_tables`.`table_name`
FROM `project`.`dq`.`dq_checked_tables`;

SELECT `dq_rules`.`table`, `dq_rules`.`id`, `dq_rules`.`active`
FROM `project`.`dq`.`dq_rules`;

BEGIN TRANSACTION;

-- Add the rules
INSERT INTO `project`.`dq`.`dq_rules` (`id`, `table`, `column`, `description`, `code`, `severity`, `active`, `where`, `violated_when`, `check`, `negate`, `op`, `value`, `other_column`, `query`, `min`, `max`, `pattern`, `ignore_case`, `values`, `format`, `library`, `columns`, `sql`, `max_age`, `group_by`, `equals_query`, `equals_conn_id`, `tolerance`, `anomaly`, `sensitivity`, `ref_table`, `ref_columns`, `max_failed_rate`, `max_failed_rows`, `owner`, `tags`) VALUES
('positive', 'sales.feed', 'amount', NULL, NULL, 'error', TRUE, NULL, 'amount < 0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
('named', 'sales.feed', 'customer', NULL, NULL, 'error', TRUE, NULL, NULL, 'not_empty', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_17bc2bd4bf1ce020` LIMIT 0;

COMMIT TRANSACTION;

SELECT DISTINCT `dq_rules`.`table`
FROM `project`.`dq`.`dq_rules`
WHERE (1 = 1);

SELECT `dq_rules`.`id`, `dq_rules`.`table`, `dq_rules`.`column`, `dq_rules`.`description`, `dq_rules`.`code`, `dq_rules`.`severity`, `dq_rules`.`active`, `dq_rules`.`where`, `dq_rules`.`violated_when`, `dq_rules`.`check`, `dq_rules`.`negate`, `dq_rules`.`op`, `dq_rules`.`value`, `dq_rules`.`other_column`, `dq_rules`.`query`, `dq_rules`.`min`, `dq_rules`.`max`, `dq_rules`.`pattern`, `dq_rules`.`ignore_case`, `dq_rules`.`values`, `dq_rules`.`format`, `dq_rules`.`library`, `dq_rules`.`columns`, `dq_rules`.`sql`, `dq_rules`.`max_age`, `dq_rules`.`group_by`, `dq_rules`.`equals_query`, `dq_rules`.`equals_conn_id`, `dq_rules`.`tolerance`, `dq_rules`.`anomaly`, `dq_rules`.`sensitivity`, `dq_rules`.`ref_table`, `dq_rules`.`ref_columns`, `dq_rules`.`max_failed_rate`, `dq_rules`.`max_failed_rows`, `dq_rules`.`owner`, `dq_rules`.`tags`
FROM `project`.`dq`.`dq_rules`
WHERE `dq_rules`.`table` IN ('sales.feed');

SELECT `dq_checked_table_log`.`schema_name`, `dq_checked_table_log`.`table_name`, `dq_checked_table_log`.`error_table`, `dq_checked_table_log`.`held_view`, `dq_checked_table_log`.`passed_view`, `dq_checked_table_log`.`passed_status`, `dq_checked_table_log`.`error_status`, `dq_checked_table_log`.`held_status`, `dq_checked_table_log`.`name_suffix`, `dq_checked_table_log`.`settings`, `dq_checked_table_log`.`logged_at`
FROM `project`.`dq`.`dq_checked_table_log`;

SELECT DISTINCT coalesce(`feed`.`status`, 0) AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE `feed`.`id` = 2;

SELECT `dq_errors_sales_feed`.`dq_rule_id` AS `rule_id`, `dq_errors_sales_feed`.`dq_column` AS `column`, `dq_errors_sales_feed`.`dq_code` AS `code`, `dq_errors_sales_feed`.`dq_severity` AS `severity`, `dq_errors_sales_feed`.`dq_value` AS `value`, `dq_errors_sales_feed`.`dq_resolution` AS `resolution`, `dq_errors_sales_feed`.`dq_resolved_by` AS `resolved_by`, `dq_errors_sales_feed`.`dq_waiver_reason` AS `waiver_reason`, `dq_errors_sales_feed`.`dq_task` AS `task`, `dq_errors_sales_feed`.`dq_definition` AS `definition`, CAST(`dq_errors_sales_feed`.`dq_found_at` AS STRING) AS `found_at`, CAST(`dq_errors_sales_feed`.`dq_resolved_at` AS STRING) AS `resolved_at`, CAST(`dq_errors_sales_feed`.`dq_waiver_expires_at` AS STRING) AS `waiver_expires_at`, CASE WHEN (`dq_errors_sales_feed`.`dq_resolution` = 'waived' AND `dq_errors_sales_feed`.`dq_waiver_ended_at` IS NULL) THEN 1 ELSE 0 END AS `dq_waived`, `dq_errors_sales_feed`.`dq_run_id`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`id` = 2 ORDER BY `dq_errors_sales_feed`.`dq_found_at`, `dq_errors_sales_feed`.`dq_rule_id`;

SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`id` IS NULL
 LIMIT 1;

SELECT CAST(`dq_ahead`.`dq_k0` AS STRING) AS `dq_text0`
FROM (SELECT DISTINCT `dq_rows`.`dq_k0` AS `dq_k0`, `dq_rows`.`dq_o0` AS `dq_o0`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`id` = 2) AS `dq_own` ON `dq_rows`.`dq_h0` = `dq_own`.`dq_h0` AND (`dq_rows`.`dq_o0` <= `dq_own`.`dq_o0` OR `dq_rows`.`dq_o0` IS NULL OR `dq_own`.`dq_o0` IS NULL)
WHERE CASE WHEN (`dq_rows`.`dq_k0` = 2) THEN 1 ELSE 0 END = 0 AND (EXISTS (SELECT 1 AS `anon_1`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`id` = `dq_rows`.`dq_k0` AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`dq_severity` = 'error'))) AS `dq_ahead` ORDER BY `dq_ahead`.`dq_o0`, `dq_ahead`.`dq_k0`
 LIMIT 5;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM (SELECT DISTINCT `dq_rows`.`dq_k0` AS `dq_k0`, `dq_rows`.`dq_o0` AS `dq_o0`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`id` = 2) AS `dq_own` ON `dq_rows`.`dq_h0` = `dq_own`.`dq_h0` AND (`dq_rows`.`dq_o0` <= `dq_own`.`dq_o0` OR `dq_rows`.`dq_o0` IS NULL OR `dq_own`.`dq_o0` IS NULL)
WHERE CASE WHEN (`dq_rows`.`dq_k0` = 2) THEN 1 ELSE 0 END = 0 AND (EXISTS (SELECT 1 AS `anon_1`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`id` = `dq_rows`.`dq_k0` AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`dq_severity` = 'error'))) AS `dq_ahead`;

SELECT `dq_errors_sales_feed`.`dq_rule_id` AS `rule_id`, `dq_errors_sales_feed`.`dq_column` AS `column`, `dq_errors_sales_feed`.`dq_code` AS `code`, `dq_errors_sales_feed`.`dq_severity` AS `severity`, `dq_errors_sales_feed`.`dq_value` AS `value`, `dq_errors_sales_feed`.`dq_resolution` AS `resolution`, `dq_errors_sales_feed`.`dq_resolved_by` AS `resolved_by`, `dq_errors_sales_feed`.`dq_waiver_reason` AS `waiver_reason`, `dq_errors_sales_feed`.`dq_task` AS `task`, `dq_errors_sales_feed`.`dq_definition` AS `definition`, CAST(`dq_errors_sales_feed`.`dq_found_at` AS STRING) AS `found_at`, CAST(`dq_errors_sales_feed`.`dq_resolved_at` AS STRING) AS `resolved_at`, CAST(`dq_errors_sales_feed`.`dq_waiver_expires_at` AS STRING) AS `waiver_expires_at`, CASE WHEN (`dq_errors_sales_feed`.`dq_resolution` = 'waived' AND `dq_errors_sales_feed`.`dq_waiver_ended_at` IS NULL) THEN 1 ELSE 0 END AS `dq_waived`, `dq_errors_sales_feed`.`dq_run_id`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`id` = 1 ORDER BY `dq_errors_sales_feed`.`dq_found_at`, `dq_errors_sales_feed`.`dq_rule_id`;

SELECT `dq_rule_result_log`.`description`, `dq_rule_result_log`.`rule_text`, `dq_rule_result_log`.`severity`
FROM `project`.`dq`.`dq_rule_result_log`
WHERE `dq_rule_result_log`.`schema_name` = 'sales' AND `dq_rule_result_log`.`table_name` = 'feed' AND `dq_rule_result_log`.`rule_id` = 'positive' ORDER BY `dq_rule_result_log`.`logged_at` DESC
 LIMIT 1;

SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, `dq_task_claim_log`.`claim`, `dq_task_claim_log`.`logged_at`
FROM `project`.`dq`.`dq_task_claim_log` JOIN (SELECT `dq_task_claim_log`.`task` AS `task`, max(`dq_task_claim_log`.`logged_at`) AS `dq_last`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`schema_name` = 'sales' AND `dq_task_claim_log`.`table_name` = 'feed' GROUP BY `dq_task_claim_log`.`task`) AS `dq_tasks` ON `dq_task_claim_log`.`task` = `dq_tasks`.`task` AND `dq_task_claim_log`.`logged_at` = `dq_tasks`.`dq_last`
WHERE `dq_task_claim_log`.`schema_name` = 'sales' AND `dq_task_claim_log`.`table_name` = 'feed';

SELECT `dq_run_log`.`result`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`schema_name` = 'sales' AND `dq_run_log`.`table_name` = 'feed' AND `dq_run_log`.`job` = 'rules' AND `dq_run_log`.`result` IS NOT NULL ORDER BY `dq_run_log`.`logged_at` DESC
 LIMIT 1;

SELECT CAST(`dq_errors_sales_feed`.`id` AS STRING) AS `dq_k0_text`, `dq_errors_sales_feed`.`dq_rule_id` AS `rule_id`, `dq_errors_sales_feed`.`dq_column` AS `column`, `dq_errors_sales_feed`.`dq_code` AS `code`, `dq_errors_sales_feed`.`dq_severity` AS `severity`, `dq_errors_sales_feed`.`dq_value` AS `value`, `dq_errors_sales_feed`.`dq_run_id` AS `run_id`, `dq_errors_sales_feed`.`dq_found_at` AS `found_at`, `dq_errors_sales_feed`.`dq_resolved_at` AS `resolved_at`, `dq_errors_sales_feed`.`dq_resolution` AS `resolution`, `dq_errors_sales_feed`.`dq_resolved_by` AS `resolved_by`, `dq_errors_sales_feed`.`dq_waiver_reason` AS `waiver_reason`, `dq_errors_sales_feed`.`dq_waiver_ended_at` AS `waiver_ended_at`, `dq_errors_sales_feed`.`dq_fingerprint` AS `fingerprint`, `dq_errors_sales_feed`.`dq_task` AS `task`, `dq_errors_sales_feed`.`dq_definition` AS `definition`, `dq_errors_sales_feed`.`dq_waiver_expires_at` AS `waiver_expires_at`, `dq_errors_sales_feed`.`dq_waiver_revoked_by` AS `waiver_revoked_by`, CASE WHEN (`dq_errors_sales_feed`.`dq_rule_id` != 'dq_key' AND (`dq_errors_sales_feed`.`dq_waiver_expires_at` IS NULL OR `dq_errors_sales_feed`.`dq_waiver_expires_at` > DATETIME '2024-01-03 12:00:00')) THEN 1 ELSE 0 END AS `is_changeable`, coalesce(`dq_sizes`.`dq_held`, 0) AS `rows_held`
FROM `project`.`dq`.`dq_errors_sales_feed` LEFT OUTER JOIN (SELECT `dq_holds_sales_feed`.`dq_b0` AS `dq_b0`, CAST(count(*) AS INT64) AS `dq_held`
FROM `project`.`dq`.`dq_holds_sales_feed` GROUP BY `dq_holds_sales_feed`.`dq_b0`) AS `dq_sizes` ON `dq_sizes`.`dq_b0` = `dq_errors_sales_feed`.`id` AND `dq_errors_sales_feed`.`dq_severity` = 'error'
WHERE `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`id` = 1 ORDER BY coalesce(`dq_sizes`.`dq_held`, 0) DESC, coalesce(`dq_errors_sales_feed`.`dq_resolved_at`, `dq_errors_sales_feed`.`dq_found_at`) DESC, `dq_errors_sales_feed`.`id`, `dq_errors_sales_feed`.`dq_rule_id`
 LIMIT 200;

SELECT CAST(count(*) AS INT64) AS `dq_1`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_errors_sales_feed`.`dq_rule_id` != 'dq_key' AND (`dq_errors_sales_feed`.`dq_waiver_expires_at` IS NULL OR `dq_errors_sales_feed`.`dq_waiver_expires_at` > DATETIME '2024-01-03 12:00:00')) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_2`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_rule_id` = 'positive' AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`id` = 1;

SELECT `dq_errors_sales_feed`.`dq_rule_id`, CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_rule_id` = 'positive' AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`id` = 1 GROUP BY `dq_errors_sales_feed`.`dq_rule_id`;

SELECT CAST(`dq_errors_sales_feed`.`id` AS STRING) AS `dq_k0_text`, `dq_errors_sales_feed`.`dq_rule_id` AS `rule_id`, `dq_errors_sales_feed`.`dq_column` AS `column`, `dq_errors_sales_feed`.`dq_code` AS `code`, `dq_errors_sales_feed`.`dq_severity` AS `severity`, `dq_errors_sales_feed`.`dq_value` AS `value`, `dq_errors_sales_feed`.`dq_run_id` AS `run_id`, `dq_errors_sales_feed`.`dq_found_at` AS `found_at`, `dq_errors_sales_feed`.`dq_resolved_at` AS `resolved_at`, `dq_errors_sales_feed`.`dq_resolution` AS `resolution`, `dq_errors_sales_feed`.`dq_resolved_by` AS `resolved_by`, `dq_errors_sales_feed`.`dq_waiver_reason` AS `waiver_reason`, `dq_errors_sales_feed`.`dq_waiver_ended_at` AS `waiver_ended_at`, `dq_errors_sales_feed`.`dq_fingerprint` AS `fingerprint`, `dq_errors_sales_feed`.`dq_task` AS `task`, `dq_errors_sales_feed`.`dq_definition` AS `definition`, `dq_errors_sales_feed`.`dq_waiver_expires_at` AS `waiver_expires_at`, `dq_errors_sales_feed`.`dq_waiver_revoked_by` AS `waiver_revoked_by`, CASE WHEN (`dq_errors_sales_feed`.`dq_rule_id` != 'dq_key' AND (`dq_errors_sales_feed`.`dq_waiver_expires_at` IS NULL OR `dq_errors_sales_feed`.`dq_waiver_expires_at` > DATETIME '2024-01-03 12:00:00')) THEN 1 ELSE 0 END AS `is_changeable`, coalesce(`dq_sizes`.`dq_held`, 0) AS `rows_held`
FROM `project`.`dq`.`dq_errors_sales_feed` LEFT OUTER JOIN (SELECT `dq_holds_sales_feed`.`dq_b0` AS `dq_b0`, CAST(count(*) AS INT64) AS `dq_held`
FROM `project`.`dq`.`dq_holds_sales_feed` GROUP BY `dq_holds_sales_feed`.`dq_b0`) AS `dq_sizes` ON `dq_sizes`.`dq_b0` = `dq_errors_sales_feed`.`id` AND `dq_errors_sales_feed`.`dq_severity` = 'error'
WHERE `dq_errors_sales_feed`.`dq_rule_id` = 'positive' AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`id` = 1 ORDER BY coalesce(`dq_sizes`.`dq_held`, 0) DESC, coalesce(`dq_errors_sales_feed`.`dq_resolved_at`, `dq_errors_sales_feed`.`dq_found_at`) DESC, `dq_errors_sales_feed`.`id`, `dq_errors_sales_feed`.`dq_rule_id`
 LIMIT 1;

BEGIN TRANSACTION;

-- Waive the errors
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`='waived', `dq_resolved_by`='ann', `dq_waiver_reason`='A refund', `dq_waiver_expires_at`=NULL WHERE `dq_errors_sales_feed`.`dq_rule_id` = 'positive' AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`id` = 1 AND `dq_errors_sales_feed`.`dq_rule_id` != 'dq_key' AND (`dq_errors_sales_feed`.`dq_waiver_expires_at` IS NULL OR `dq_errors_sales_feed`.`dq_waiver_expires_at` > DATETIME '2024-01-03 12:00:00');

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_b50eed2f5c01b3b4` LIMIT 0;

COMMIT TRANSACTION;

SELECT DISTINCT CAST(`dq_rule_result_log`.`rule_text` AS STRING) AS `rule_text`
FROM `project`.`dq`.`dq_rule_result_log`
WHERE `dq_rule_result_log`.`schema_name` = 'sales' AND `dq_rule_result_log`.`table_name` = 'feed' AND `dq_rule_result_log`.`rule_id` IN ('positive');
