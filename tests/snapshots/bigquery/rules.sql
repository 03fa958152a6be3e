CREATE SCHEMA `project`.`dq`;

CREATE TABLE `project`.`dq`.`dq_store` (`format_version` INT64);

CREATE TABLE `project`.`dq`.`dq_store_migrations` (`format_version` INT64, `name` STRING, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_store_objects` (`kind` STRING, `object_schema` STRING, `object_name` STRING, `schema_name` STRING, `table_name` STRING, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_history_zones` (`schema_name` STRING, `table_name` STRING, `load_number` INT64, `day_zone` STRING, `clock_zone` STRING);

CREATE TABLE `project`.`dq`.`dq_task_claim_log` (`schema_name` STRING, `table_name` STRING, `task` STRING, `claim` STRING, `logged_at` DATETIME);

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'register the per-table objects', DATETIME '2024-01-03 12:00:00'),
(2, 'give the tables a replica identity', DATETIME '2024-01-03 12:00:00'),
(2, 'record the zones of history targets', DATETIME '2024-01-03 12:00:00'),
(2, 'record what started each history load', DATETIME '2024-01-03 12:00:00'),
(2, 'add owners and tags to the results of rules', DATETIME '2024-01-03 12:00:00'),
(2, 'add sources and late rows to the results of rules', DATETIME '2024-01-03 12:00:00'),
(2, 'tie cleanings to their previews, and explain skipped cells', DATETIME '2024-01-03 12:00:00'),
(2, 'show only the last try\'s results', DATETIME '2024-01-03 12:00:00'),
(2, 'name the task and the rule of each error', DATETIME '2024-01-03 12:00:00'),
(2, 'record the columns that users added to dq_rules', DATETIME '2024-01-03 12:00:00'),
(2, 'add the fields of table rules to dq_rules', DATETIME '2024-01-03 12:00:00'),
(2, 'add owners and tags to dq_rules', DATETIME '2024-01-03 12:00:00'),
(2, 'add groups to holds and revokers to waivers', DATETIME '2024-01-03 12:00:00'),
(2, 'count the rows that a NULL expression changes', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store` (`format_version`) VALUES
(2);

CREATE TABLE `project`.`dq`.`dq_rules` (`id` STRING, `table` STRING, `column` STRING, `description` STRING, `code` STRING, `severity` STRING, `active` BOOL, `where` STRING, `violated_when` STRING, `check` STRING, `negate` BOOL, `op` STRING, `value` STRING, `other_column` STRING, `query` STRING, `min` STRING, `max` STRING, `pattern` STRING, `ignore_case` BOOL, `values` STRING, `format` STRING, `library` STRING, `columns` STRING, `sql` STRING, `max_age` STRING, `group_by` STRING, `equals_query` STRING, `equals_conn_id` STRING, `tolerance` STRING, `anomaly` STRING, `sensitivity` STRING, `ref_table` STRING, `ref_columns` STRING, `max_failed_rate` STRING, `max_failed_rows` STRING, `owner` STRING, `tags` STRING);

CREATE TABLE `project`.`dq`.`dq_rule_result_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `rule_id` STRING, `column_name` STRING, `code` STRING, `severity` STRING, `description` STRING, `rule_text` STRING, `rows_checked` INT64, `rows_passed` INT64, `rows_failed` INT64, `rows_waived` INT64, `logged_at` DATETIME, `owner` STRING, `tags` STRING, `rule_source` STRING, `rows_late_failed` INT64);

CREATE TABLE `project`.`dq`.`dq_run_log` (`dq_run_id` STRING, `job` STRING, `schema_name` STRING, `table_name` STRING, `dag_id` STRING, `task_id` STRING, `run_id` STRING, `map_index` INT64, `try_number` INT64, `logical_date` DATETIME, `window_start` DATETIME, `window_end` DATETIME, `started_at` DATETIME, `duration_seconds` FLOAT64, `outcome` STRING, `message` STRING, `result` STRING, `logged_at` DATETIME);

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

CREATE TABLE `project`.`dq`.`dq_measurement_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `rule_id` STRING, `group_value` STRING, `window_start` DATETIME, `window_end` DATETIME, `observed` FLOAT64, `expected_min` FLOAT64, `expected_max` FLOAT64, `outcome` STRING, `severity` STRING, `series` STRING, `reason` STRING, `description` STRING, `rule_text` STRING, `logged_at` DATETIME, `owner` STRING, `tags` STRING, `rule_source` STRING);

CREATE VIEW `project`.`dq`.`dq_measurements` AS
SELECT `dq_latest`.`dq_run_id`, `dq_latest`.`schema_name`, `dq_latest`.`table_name`, `dq_latest`.`rule_id`, `dq_latest`.`group_value`, `dq_latest`.`window_start`, `dq_latest`.`window_end`, `dq_latest`.`observed`, `dq_latest`.`expected_min`, `dq_latest`.`expected_max`, `dq_latest`.`outcome`, `dq_latest`.`severity`, `dq_latest`.`series`, `dq_latest`.`reason`, `dq_latest`.`description`, `dq_latest`.`rule_text`, `dq_latest`.`logged_at`, `dq_latest`.`owner`, `dq_latest`.`tags`, `dq_latest`.`rule_source`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`rule_id` AS `rule_id`, `dq_ranked`.`group_value` AS `group_value`, `dq_ranked`.`window_start` AS `window_start`, `dq_ranked`.`window_end` AS `window_end`, `dq_ranked`.`observed` AS `observed`, `dq_ranked`.`expected_min` AS `expected_min`, `dq_ranked`.`expected_max` AS `expected_max`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`severity` AS `severity`, `dq_ranked`.`series` AS `series`, `dq_ranked`.`reason` AS `reason`, `dq_ranked`.`description` AS `description`, `dq_ranked`.`rule_text` AS `rule_text`, `dq_ranked`.`logged_at` AS `logged_at`, `dq_ranked`.`owner` AS `owner`, `dq_ranked`.`tags` AS `tags`, `dq_ranked`.`rule_source` AS `rule_source`
FROM (SELECT `dq_measurement_log`.`dq_run_id` AS `dq_run_id`, `dq_measurement_log`.`schema_name` AS `schema_name`, `dq_measurement_log`.`table_name` AS `table_name`, `dq_measurement_log`.`rule_id` AS `rule_id`, `dq_measurement_log`.`group_value` AS `group_value`, `dq_measurement_log`.`window_start` AS `window_start`, `dq_measurement_log`.`window_end` AS `window_end`, `dq_measurement_log`.`observed` AS `observed`, `dq_measurement_log`.`expected_min` AS `expected_min`, `dq_measurement_log`.`expected_max` AS `expected_max`, `dq_measurement_log`.`outcome` AS `outcome`, `dq_measurement_log`.`severity` AS `severity`, `dq_measurement_log`.`series` AS `series`, `dq_measurement_log`.`reason` AS `reason`, `dq_measurement_log`.`description` AS `description`, `dq_measurement_log`.`rule_text` AS `rule_text`, `dq_measurement_log`.`logged_at` AS `logged_at`, `dq_measurement_log`.`owner` AS `owner`, `dq_measurement_log`.`tags` AS `tags`, `dq_measurement_log`.`rule_source` AS `rule_source`, rank() OVER (PARTITION BY `dq_measurement_log`.`dq_run_id` ORDER BY `dq_measurement_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_measurement_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_latest` LEFT OUTER JOIN (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, max(`dq_run_log`.`started_at`) AS `dq_started`
FROM `project`.`dq`.`dq_run_log` GROUP BY `dq_run_log`.`dq_run_id`) AS `dq_tries` ON `dq_latest`.`dq_run_id` = `dq_tries`.`dq_run_id`
WHERE `dq_tries`.`dq_started` IS NULL OR `dq_tries`.`dq_started` <= `dq_latest`.`logged_at`;

CREATE TABLE `project`.`dq`.`dq_rule_sample_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `rule_id` STRING, `sample_number` INT64, `sample_value` STRING, `logged_at` DATETIME);

CREATE VIEW `project`.`dq`.`dq_rule_samples` AS
SELECT `dq_latest`.`dq_run_id`, `dq_latest`.`schema_name`, `dq_latest`.`table_name`, `dq_latest`.`rule_id`, `dq_latest`.`sample_number`, `dq_latest`.`sample_value`, `dq_latest`.`logged_at`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`rule_id` AS `rule_id`, `dq_ranked`.`sample_number` AS `sample_number`, `dq_ranked`.`sample_value` AS `sample_value`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_rule_sample_log`.`dq_run_id` AS `dq_run_id`, `dq_rule_sample_log`.`schema_name` AS `schema_name`, `dq_rule_sample_log`.`table_name` AS `table_name`, `dq_rule_sample_log`.`rule_id` AS `rule_id`, `dq_rule_sample_log`.`sample_number` AS `sample_number`, `dq_rule_sample_log`.`sample_value` AS `sample_value`, `dq_rule_sample_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_rule_sample_log`.`dq_run_id` ORDER BY `dq_rule_sample_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_rule_sample_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_latest` LEFT OUTER JOIN (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, max(`dq_run_log`.`started_at`) AS `dq_started`
FROM `project`.`dq`.`dq_run_log` GROUP BY `dq_run_log`.`dq_run_id`) AS `dq_tries` ON `dq_latest`.`dq_run_id` = `dq_tries`.`dq_run_id`
WHERE `dq_tries`.`dq_started` IS NULL OR `dq_tries`.`dq_started` <= `dq_latest`.`logged_at`;

CREATE VIEW `project`.`dq`.`dq_runs` AS
SELECT `dq_ranked`.`dq_run_id`, `dq_ranked`.`job`, `dq_ranked`.`schema_name`, `dq_ranked`.`table_name`, `dq_ranked`.`dag_id`, `dq_ranked`.`task_id`, `dq_ranked`.`run_id`, `dq_ranked`.`map_index`, `dq_ranked`.`try_number`, `dq_ranked`.`logical_date`, `dq_ranked`.`window_start`, `dq_ranked`.`window_end`, `dq_ranked`.`started_at`, `dq_ranked`.`duration_seconds`, `dq_ranked`.`outcome`, `dq_ranked`.`message`, `dq_ranked`.`result`, `dq_ranked`.`logged_at`
FROM (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, `dq_run_log`.`job` AS `job`, `dq_run_log`.`schema_name` AS `schema_name`, `dq_run_log`.`table_name` AS `table_name`, `dq_run_log`.`dag_id` AS `dag_id`, `dq_run_log`.`task_id` AS `task_id`, `dq_run_log`.`run_id` AS `run_id`, `dq_run_log`.`map_index` AS `map_index`, `dq_run_log`.`try_number` AS `try_number`, `dq_run_log`.`logical_date` AS `logical_date`, `dq_run_log`.`window_start` AS `window_start`, `dq_run_log`.`window_end` AS `window_end`, `dq_run_log`.`started_at` AS `started_at`, `dq_run_log`.`duration_seconds` AS `duration_seconds`, `dq_run_log`.`outcome` AS `outcome`, `dq_run_log`.`message` AS `message`, `dq_run_log`.`result` AS `result`, `dq_run_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_run_log`.`dq_run_id` ORDER BY `dq_run_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_run_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'rules', 'sales', 'feed', 'quality', 'check', NULL, NULL, NULL, NULL, DATETIME '2024-01-02 00:00:00', DATETIME '2024-01-03 00:00:00', DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`sales`.`feed`
WHERE 1 = 0 AND ((amount < 0) OR coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0);

SELECT `dq_checked_table_log`.`schema_name`, `dq_checked_table_log`.`table_name`, `dq_checked_table_log`.`error_table`, `dq_checked_table_log`.`held_view`, `dq_checked_table_log`.`passed_view`, `dq_checked_table_log`.`passed_status`, `dq_checked_table_log`.`error_status`, `dq_checked_table_log`.`held_status`, `dq_checked_table_log`.`name_suffix`, `dq_checked_table_log`.`settings`, `dq_checked_table_log`.`logged_at`
FROM `project`.`dq`.`dq_checked_table_log`;

SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, `dq_task_claim_log`.`claim`, `dq_task_claim_log`.`logged_at`
FROM `project`.`dq`.`dq_task_claim_log` JOIN (SELECT `dq_task_claim_log`.`task` AS `task`, max(`dq_task_claim_log`.`logged_at`) AS `dq_last`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`schema_name` = 'sales' AND `dq_task_claim_log`.`table_name` = 'feed' GROUP BY `dq_task_claim_log`.`task`) AS `dq_tasks` ON `dq_task_claim_log`.`task` = `dq_tasks`.`task` AND `dq_task_claim_log`.`logged_at` = `dq_tasks`.`dq_last`
WHERE `dq_task_claim_log`.`schema_name` = 'sales' AND `dq_task_claim_log`.`table_name` = 'feed';

INSERT INTO `project`.`dq`.`dq_checked_table_log` (`schema_name`, `table_name`, `error_table`, `held_view`, `passed_view`, `passed_status`, `error_status`, `held_status`, `name_suffix`, `settings`, `logged_at`) VALUES
('sales', 'feed', 'dq.dq_errors_sales_feed', 'dq.dq_held_sales_feed', NULL, 1, 6, 7, 'sales_feed', '{"table": "sales.feed", "key": ["id"], "time_column": "entered", "status_column": "status", "passed_status": 1, "error_status": 6, "held_status": 7, "hold_by": ["customer"], "order_by": [], "passed_view": null, "store_values": true}', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('errors', NULL, 'dq_errors_sales_feed', 'sales', 'feed', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_errors_sales_feed` (`id` INT64, `dq_rule_id` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_value` STRING, `dq_run_id` STRING, `dq_found_at` DATETIME, `dq_resolved_at` DATETIME, `dq_resolution` STRING, `dq_resolved_by` STRING, `dq_waiver_reason` STRING, `dq_waiver_ended_at` DATETIME, `dq_fingerprint` STRING, `dq_task` STRING, `dq_definition` STRING, `dq_waiver_expires_at` DATETIME, `dq_waiver_revoked_by` STRING);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('holds', NULL, 'dq_holds_sales_feed', 'sales', 'feed', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_holds_sales_feed` (`dq_k0` INT64, `dq_b0` INT64, `dq_hold_by` STRING);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('event log', NULL, 'dq_trail_sales_feed', 'sales', 'feed', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_trail_sales_feed` (`dq_k0` INT64, `dq_run_id` STRING, `dq_event` STRING, `dq_rows` INT64);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('held view', NULL, 'dq_held_sales_feed', 'sales', 'feed', DATETIME '2024-01-03 12:00:00');

CREATE VIEW `project`.`dq`.`dq_held_sales_feed` AS
SELECT `dq_holds_sales_feed`.`dq_k0` AS `id`, `dq_holds_sales_feed`.`dq_b0` AS `dq_blocker_id`, `dq_errors_sales_feed`.`dq_rule_id`, `dq_errors_sales_feed`.`dq_column`, `dq_errors_sales_feed`.`dq_code`, `dq_errors_sales_feed`.`dq_value`, `dq_errors_sales_feed`.`dq_found_at`
FROM `project`.`dq`.`dq_holds_sales_feed` JOIN `project`.`dq`.`dq_errors_sales_feed` ON `dq_holds_sales_feed`.`dq_b0` = `dq_errors_sales_feed`.`id`
WHERE `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`dq_severity` = 'error' UNION ALL SELECT `dq_holds_sales_feed`.`dq_k0` AS `id`, `dq_holds_sales_feed`.`dq_b0` AS `dq_blocker_id`, `dq_errors_sales_feed`.`dq_rule_id`, `dq_errors_sales_feed`.`dq_column`, `dq_errors_sales_feed`.`dq_code`, `dq_errors_sales_feed`.`dq_value`, `dq_errors_sales_feed`.`dq_found_at`
FROM `project`.`dq`.`dq_holds_sales_feed` JOIN `project`.`dq`.`dq_errors_sales_feed` ON (TO_JSON_STRING(`dq_holds_sales_feed`.`dq_b0`) = TO_JSON_STRING(`dq_errors_sales_feed`.`id`))
WHERE `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`dq_severity` = 'error' AND `dq_holds_sales_feed`.`dq_b0` IS NULL AND `dq_errors_sales_feed`.`id` IS NULL;

INSERT INTO `project`.`dq`.`dq_task_claim_log` (`schema_name`, `table_name`, `task`, `claim`, `logged_at`) VALUES
('sales', 'feed', 'quality.check', '{"task": "quality.check", "layout": ["status", 6, 7, ["customer"], ["entered"], null], "definitions": {"positive": "8c165e9b5f3ac010", "named": "897df580e36c5b37"}, "rules": [{"id": "positive", "table": "sales.feed", "column": "amount", "violated_when": "amount < 0"}, {"id": "named", "table": "sales.feed", "column": "customer", "check": "not_empty"}], "where": null, "source": null, "since": ["run-1", "2024-01-03 12:00:00"], "names_error_table": false, "suffix": "sales_feed", "former_names": [], "is_changing": false}', DATETIME '2024-01-03 12:00:00');

DECLARE dq_var_null_keys BOOL;
DECLARE dq_var_stopped BOOL;
DECLARE dq_var_since DATETIME;
DECLARE dq_var_days_to_scan ARRAY<DATE>;
DECLARE dq_var_days_to_recheck ARRAY<DATE>;
DECLARE dq_var_counts ARRAY<STRUCT<`dq_measure` STRING, `dq_rule_id` STRING, `dq_count` INT64>>;
DECLARE dq_var_days_to_update ARRAY<DATE>;
DECLARE dq_var_is_due_0 BOOL;
DECLARE dq_var_is_due_1 BOOL;
DECLARE dq_var_is_due_2 BOOL;
DECLARE dq_var_is_due_3 BOOL;
DECLARE dq_var_is_due_4 BOOL;
DECLARE dq_var_is_due_5 BOOL;
DECLARE dq_var_is_due_6 BOOL;
DECLARE dq_var_is_due_7 BOOL;
DECLARE dq_var_is_due_8 BOOL;

BEGIN TRANSACTION;

CREATE TEMP TABLE `dq_work_times_etc` AS WITH
-- Look for a NULL key
`dq_work_null_keys` AS (SELECT 1 AS `dq_one`
FROM (SELECT 1 AS `dq_one`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NULL UNION ALL SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`id` IS NULL) AS `dq_nulls`
 LIMIT 1),
-- List the rules
`dq_work_rules` AS (SELECT dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_definition` AS `dq_definition`, dq_row.`dq_role` AS `dq_role`, dq_row.`dq_column` AS `dq_column`, dq_row.`dq_code` AS `dq_code`, dq_row.`dq_severity` AS `dq_severity`, dq_row.`dq_task` AS `dq_task`, dq_row.`dq_shows_value` AS `dq_shows_value`, dq_row.`dq_number` AS `dq_number`, dq_row.`dq_word` AS `dq_word`, dq_row.`dq_bit` AS `dq_bit` FROM UNNEST(ARRAY<STRUCT<`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64>>[STRUCT('positive', '8c165e9b5f3ac010', 'selected', 'amount', NULL, 'error', 'quality.check', 1, 0, 0, 1),
STRUCT('named', '897df580e36c5b37', 'selected', 'customer', NULL, 'error', 'quality.check', 1, 1, 0, 2)]) AS dq_row),
-- Read the open and waived errors
`dq_work_known` AS (SELECT `dq_errors_sales_feed`.`id` AS `dq_k0`, `dq_errors_sales_feed`.`dq_rule_id`, `dq_errors_sales_feed`.`dq_column`, `dq_errors_sales_feed`.`dq_code`, `dq_errors_sales_feed`.`dq_severity`, `dq_errors_sales_feed`.`dq_value`, `dq_errors_sales_feed`.`dq_fingerprint`, `dq_errors_sales_feed`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_sales_feed`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_sales_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_sales_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_sales_feed`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_sales_feed`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_sales_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_sales_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_sales_feed`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_errors_sales_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_errors_sales_feed`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `project`.`dq`.`dq_errors_sales_feed` LEFT OUTER JOIN `dq_work_rules` ON `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_errors_sales_feed`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_errors_sales_feed`.`dq_task` IS NULL OR `dq_errors_sales_feed`.`dq_task` LIKE 'dq check %' OR `dq_errors_sales_feed`.`dq_task` IN ('quality.check'))
WHERE `dq_errors_sales_feed`.`dq_resolved_at` IS NULL OR `dq_errors_sales_feed`.`dq_resolution` = 'waived' AND `dq_errors_sales_feed`.`dq_waiver_ended_at` IS NULL),
-- List the window's rows and the late rows
`dq_work_counted` AS ((SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`, CASE WHEN (`feed`.`entered` < DATETIME '2024-01-02 00:00:00') THEN 1 ELSE 0 END AS `dq_arrival`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`entered` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`entered` < DATETIME '2024-01-03 00:00:00' OR `feed`.`entered` IS NULL OR `feed`.`entered` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL)))
UNION ALL
(SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, 2 AS `dq_arrival`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`, row_number() OVER (PARTITION BY `feed`.`id` ORDER BY `feed`.`status`) AS `dq_copy`, `dq_late`.`dq_rows` AS `dq_rows`
FROM `project`.`sales`.`feed` JOIN (SELECT `dq_trail_sales_feed`.`dq_k0` AS `dq_k0`, sum(`dq_trail_sales_feed`.`dq_rows`) AS `dq_rows`
FROM `project`.`dq`.`dq_trail_sales_feed`
WHERE `dq_trail_sales_feed`.`dq_run_id` = 'run-1' AND `dq_trail_sales_feed`.`dq_event` = 'late' GROUP BY `dq_trail_sales_feed`.`dq_k0`) AS `dq_late` ON `feed`.`id` = `dq_late`.`dq_k0`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`entered` < DATETIME '2024-01-02 00:00:00' AND `feed`.`status` != 0) AS `dq_rows`
WHERE `dq_rows`.`dq_copy` <= `dq_rows`.`dq_rows`)),
-- List the keys to check outside the window
`dq_work_outliers` AS (SELECT `dq_work_counted`.`dq_k0`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` >= 2 UNION DISTINCT SELECT `feed`.`id` AS `dq_k0`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_k0` = `feed`.`id`)) AND `feed`.`status` = 6 UNION DISTINCT SELECT `feed`.`id` AS `dq_k0`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_k0` = `feed`.`id`)) AND (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`id` AND (`dq_work_known`.`dq_expired` = 1 OR `dq_work_known`.`dq_waived` = 0))) UNION DISTINCT SELECT `dq_inside`.`dq_k0`
FROM `project`.`sales`.`feed` JOIN (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `dq_work_counted` GROUP BY `dq_work_counted`.`dq_k0`) AS `dq_inside` ON `feed`.`id` = `dq_inside`.`dq_k0`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL GROUP BY `dq_inside`.`dq_k0`, `dq_inside`.`dq_rows`
HAVING CAST(count(*) AS INT64) > `dq_inside`.`dq_rows`),
-- Count the rows to check
`dq_work_tally` AS (SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM `dq_work_counted`),
-- Find the rows of the errors on record
`dq_work_present` AS (SELECT `feed`.`id` AS `dq_k0`, max(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`sales`.`feed`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`id`) GROUP BY `feed`.`id`),
-- Prepare for releases
`dq_work_rechecked` AS (SELECT dq_row.`dq_k0` AS `dq_k0` FROM UNNEST(ARRAY<STRUCT<`dq_k0` INT64>>[]) AS dq_row),
-- Look for a row that could be released
`dq_work_stopped` AS (SELECT 1 AS `dq_one`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`status` IN (6, 7)
 LIMIT 1),
-- Find the times of the rows to work on
`dq_work_times` AS (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, CASE WHEN (NOT (`feed`.`entered` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`entered` < DATETIME '2024-01-03 00:00:00' OR `feed`.`entered` IS NULL)) THEN 1 ELSE 0 END AS `dq_outside`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM `dq_work_outliers`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`id`))) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside` UNION ALL SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_outside`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`status` IN (6, 7)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside` UNION ALL SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_outside`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`id` AND `dq_work_known`.`dq_severity` = 'error' AND `dq_work_known`.`dq_waived` = 0))) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`)
SELECT 0 AS dq_part, `dq_one` AS p0_0, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p1_5, NULL AS p1_6, NULL AS p1_7, NULL AS p1_8, NULL AS p1_9, NULL AS p1_10, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p2_3, NULL AS p2_4, NULL AS p2_5, NULL AS p2_6, NULL AS p2_7, NULL AS p2_8, NULL AS p2_9, NULL AS p2_10, NULL AS p2_11, NULL AS p3_0, NULL AS p3_1, NULL AS p3_2, NULL AS p3_3, NULL AS p3_4, NULL AS p4_0, NULL AS p5_0, NULL AS p5_1, NULL AS p5_2, NULL AS p6_0, NULL AS p6_1, NULL AS p7_0, NULL AS p8_0, NULL AS p9_0, NULL AS p9_1 FROM `dq_work_null_keys`
UNION ALL SELECT 1, NULL, `dq_rule_id`, `dq_definition`, `dq_role`, `dq_column`, `dq_code`, `dq_severity`, `dq_task`, `dq_shows_value`, `dq_number`, `dq_word`, `dq_bit`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_rules`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_own_rule`, `dq_obsolete`, `dq_waived`, `dq_expired`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_known`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_h0`, `dq_o0`, `dq_status`, `dq_arrival`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_counted`
UNION ALL SELECT 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_outliers`
UNION ALL SELECT 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_rows`, `dq_nulls`, `dq_stopped`, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_tally`
UNION ALL SELECT 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_managed`, NULL, NULL, NULL, NULL FROM `dq_work_present`
UNION ALL SELECT 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, NULL, NULL, NULL FROM `dq_work_rechecked`
UNION ALL SELECT 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_one`, NULL, NULL FROM `dq_work_stopped`
UNION ALL SELECT 9, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_time`, `dq_outside` FROM `dq_work_times`;

SET (dq_var_null_keys, dq_var_stopped, dq_var_since, dq_var_days_to_scan) = (
EXISTS (SELECT `dq_work_null_keys`.`dq_one`
FROM (SELECT p0_0 AS `dq_one` FROM `dq_work_times_etc` WHERE dq_part = 0) AS `dq_work_null_keys`),
EXISTS (SELECT `dq_work_stopped`.`dq_one`
FROM (SELECT p8_0 AS `dq_one` FROM `dq_work_times_etc` WHERE dq_part = 8) AS `dq_work_stopped`),
(SELECT min(`dq_work_times`.`dq_time`) AS `min_1`
FROM (SELECT p9_0 AS `dq_time`, p9_1 AS `dq_outside` FROM `dq_work_times_etc` WHERE dq_part = 9) AS `dq_work_times`),
ARRAY(SELECT DISTINCT CAST(`dq_times`.`dq_time` AS DATE) AS `dq_day`
FROM (SELECT `dq_work_times`.`dq_time` AS `dq_time`, `dq_work_times`.`dq_outside` AS `dq_outside`
FROM (SELECT p9_0 AS `dq_time`, p9_1 AS `dq_outside` FROM `dq_work_times_etc` WHERE dq_part = 9) AS `dq_work_times`
WHERE `dq_work_times`.`dq_outside` = 1) AS `dq_times`));

IF dq_var_null_keys THEN

RAISE USING MESSAGE = 'The plan must allow for NULL keys.';

END IF;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
SELECT `dq_bad`.`dq_k0`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c1` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`amount` AS `dq_c0`, `feed`.`customer` AS `dq_c1`, CAST(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0) THEN 2 ELSE 0 END ELSE 0 END AS INT64) AS `dq_m0`
FROM `project`.`sales`.`feed` JOIN (SELECT `dq_checked`.`dq_k0` AS `dq_k0`, CAST(count(*) AS INT64) AS `dq_listed`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM (SELECT p4_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers`) AS `dq_checked` GROUP BY `dq_checked`.`dq_k0`) AS `dq_keys` ON `feed`.`id` = `dq_keys`.`dq_k0`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`entered` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`entered` < DATETIME '2024-01-03 00:00:00' OR `feed`.`entered` IS NULL OR (CAST(`feed`.`entered` AS DATE) IN UNNEST(dq_var_days_to_scan)) OR `feed`.`entered` IS NULL) AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL)) AS `dq_bad` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0
WHERE `dq_bad`.`dq_m0` > 0;

CREATE TEMP TABLE `dq_work_leaving_etc` AS WITH
-- Compare the findings with the errors on record
`dq_work_errors` AS (SELECT `dq_found`.`dq_k0`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_rule_id`, p2_2 AS `dq_column`, p2_3 AS `dq_code`, p2_4 AS `dq_severity`, p2_5 AS `dq_value`, p2_6 AS `dq_fingerprint`, p2_7 AS `dq_definition`, p2_8 AS `dq_own_rule`, p2_9 AS `dq_obsolete`, p2_10 AS `dq_waived`, p2_11 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known` ON `dq_work_known`.`dq_k0` = `dq_found`.`dq_k0` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_rule_id`, p2_2 AS `dq_column`, p2_3 AS `dq_code`, p2_4 AS `dq_severity`, p2_5 AS `dq_value`, p2_6 AS `dq_fingerprint`, p2_7 AS `dq_definition`, p2_8 AS `dq_own_rule`, p2_9 AS `dq_obsolete`, p2_10 AS `dq_waived`, p2_11 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known` LEFT OUTER JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_managed` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_present` ON `dq_work_present`.`dq_k0` = `dq_work_known`.`dq_k0` LEFT OUTER JOIN (SELECT DISTINCT `dq_checked`.`dq_k0` AS `dq_k0`, 1 AS `dq_seen`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM (SELECT p4_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_rule_id`, p2_2 AS `dq_column`, p2_3 AS `dq_code`, p2_4 AS `dq_severity`, p2_5 AS `dq_value`, p2_6 AS `dq_fingerprint`, p2_7 AS `dq_definition`, p2_8 AS `dq_own_rule`, p2_9 AS `dq_obsolete`, p2_10 AS `dq_waived`, p2_11 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `dq_checked`.`dq_k0`)) AS `dq_seen` ON `dq_seen`.`dq_k0` = `dq_work_known`.`dq_k0`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_findings`
WHERE `dq_work_findings`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`))),
-- List the rows that have errors
`dq_work_flagged` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0`),
-- Find each group's first failed row
`dq_work_blockers` AS (SELECT `dq_ranked`.`dq_k0`, `dq_ranked`.`dq_h0`, `dq_ranked`.`dq_o0`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, `dq_work_flagged`.`dq_h0` AS `dq_h0`, `dq_work_flagged`.`dq_o0` AS `dq_o0`, `dq_work_flagged`.`dq_status` AS `dq_status`, `dq_work_flagged`.`dq_fails` AS `dq_fails`, row_number() OVER (PARTITION BY `dq_work_flagged`.`dq_h0` ORDER BY `dq_work_flagged`.`dq_o0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k0` ASC NULLS FIRST) AS `dq_place`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND `dq_work_flagged`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1),
-- List the rows behind them
`dq_work_held` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, CAST(SUBSTR(CAST(`dq_work_blockers`.`dq_h0` AS STRING), 1, 300) AS STRING) AS `dq_hold_by`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL)) AS `dq_rows` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1))),
-- List the rows that are no longer failed or held
`dq_work_leaving` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7)))
SELECT 0 AS dq_part, `dq_k0` AS p0_0, `dq_rule_id` AS p0_1, `dq_column` AS p0_2, `dq_code` AS p0_3, `dq_severity` AS p0_4, `dq_value` AS p0_5, `dq_fingerprint` AS p0_6, `dq_definition` AS p0_7, `dq_fate` AS p0_8, `dq_was` AS p0_9, `dq_task` AS p0_10, `dq_own` AS p0_11, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p3_0, NULL AS p3_1, NULL AS p3_2, NULL AS p3_3, NULL AS p4_0, NULL AS p4_1, NULL AS p4_2, NULL AS p4_3 FROM `dq_work_errors`
UNION ALL SELECT 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_h0`, `dq_o0`, `dq_status`, `dq_fails`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_flagged`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_h0`, `dq_o0`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_blockers`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_status`, `dq_b0`, `dq_hold_by`, NULL, NULL, NULL, NULL FROM `dq_work_held`
UNION ALL SELECT 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_h0`, `dq_o0`, `dq_status` FROM `dq_work_leaving`;

IF dq_var_stopped THEN

IF EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_h0`, p4_2 AS `dq_o0`, p4_3 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
 LIMIT 1) THEN

-- List the keys to check before a release
INSERT INTO `dq_work_times_etc` (dq_part, p7_0)
SELECT 7, * FROM (SELECT `dq_candidates`.`dq_k0`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_h0`, p4_2 AS `dq_o0`, p4_3 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving` UNION DISTINCT SELECT `dq_rows`.`dq_k0` AS `dq_k0`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `dq_ranked`.`dq_k0` AS `dq_k0`, `dq_ranked`.`dq_h0` AS `dq_h0`, `dq_ranked`.`dq_o0` AS `dq_o0`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, `dq_work_leaving`.`dq_h0` AS `dq_h0`, `dq_work_leaving`.`dq_o0` AS `dq_o0`, `dq_work_leaving`.`dq_status` AS `dq_status`, row_number() OVER (PARTITION BY `dq_work_leaving`.`dq_h0` ORDER BY `dq_work_leaving`.`dq_o0` DESC NULLS FIRST, `dq_work_leaving`.`dq_k0` DESC NULLS FIRST) AS `dq_place`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_h0`, p4_2 AS `dq_o0`, p4_3 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1) AS `dq_last` ON `dq_last`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_rows`.`dq_o0` <= `dq_last`.`dq_o0` OR `dq_rows`.`dq_o0` IS NULL OR `dq_last`.`dq_o0` IS NULL)
WHERE coalesce(`dq_rows`.`dq_status`, 0) = 0 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_candidates`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM (SELECT p4_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `dq_candidates`.`dq_k0`)));

SET (dq_var_since, dq_var_days_to_recheck) = (
(SELECT least(coalesce(min(`dq_times`.`dq_time`), dq_var_since), dq_var_since) AS `least_1`
FROM (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside` AS `dq_outside`
FROM (SELECT coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_outside`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`
WHERE `dq_work_rechecked`.`dq_k0` = `feed`.`id`))) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`) AS `dq_times`),
ARRAY(SELECT DISTINCT CAST(`dq_times`.`dq_time` AS DATE) AS `dq_day`
FROM (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside` AS `dq_outside`
FROM (SELECT coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_outside`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`
WHERE `dq_work_rechecked`.`dq_k0` = `feed`.`id`))) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`) AS `dq_times`));

IF EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`
 LIMIT 1) THEN

-- Evaluate all rules before a release
INSERT INTO `dq_work_findings` (`dq_k0`, `dq_number`, `dq_text`) SELECT `dq_bad`.`dq_k0`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c1` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`amount` AS `dq_c0`, `feed`.`customer` AS `dq_c1`, CAST(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0) THEN 2 ELSE 0 END ELSE 0 END AS INT64) AS `dq_m0`
FROM `project`.`sales`.`feed` JOIN (SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, CAST(count(*) AS INT64) AS `dq_listed`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked` GROUP BY `dq_work_rechecked`.`dq_k0`) AS `dq_keys` ON `feed`.`id` = `dq_keys`.`dq_k0`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((CAST(`feed`.`entered` AS DATE) IN UNNEST(dq_var_days_to_recheck)) OR `feed`.`entered` IS NULL)) AS `dq_bad` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0
WHERE `dq_bad`.`dq_m0` > 0;

-- Compare the findings with the errors on record, again: clear
DELETE FROM `dq_work_leaving_etc` WHERE dq_part = 0;

-- Compare the findings with the errors on record, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p0_0, p0_1, p0_2, p0_3, p0_4, p0_5, p0_6, p0_7, p0_8, p0_9, p0_10, p0_11)
SELECT 0, * FROM (SELECT `dq_found`.`dq_k0`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_rule_id`, p2_2 AS `dq_column`, p2_3 AS `dq_code`, p2_4 AS `dq_severity`, p2_5 AS `dq_value`, p2_6 AS `dq_fingerprint`, p2_7 AS `dq_definition`, p2_8 AS `dq_own_rule`, p2_9 AS `dq_obsolete`, p2_10 AS `dq_waived`, p2_11 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known` ON `dq_work_known`.`dq_k0` = `dq_found`.`dq_k0` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_rule_id`, p2_2 AS `dq_column`, p2_3 AS `dq_code`, p2_4 AS `dq_severity`, p2_5 AS `dq_value`, p2_6 AS `dq_fingerprint`, p2_7 AS `dq_definition`, p2_8 AS `dq_own_rule`, p2_9 AS `dq_obsolete`, p2_10 AS `dq_waived`, p2_11 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known` LEFT OUTER JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_managed` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_present` ON `dq_work_present`.`dq_k0` = `dq_work_known`.`dq_k0` LEFT OUTER JOIN (SELECT DISTINCT `dq_checked`.`dq_k0` AS `dq_k0`, 1 AS `dq_seen`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM (SELECT p4_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_rule_id`, p2_2 AS `dq_column`, p2_3 AS `dq_code`, p2_4 AS `dq_severity`, p2_5 AS `dq_value`, p2_6 AS `dq_fingerprint`, p2_7 AS `dq_definition`, p2_8 AS `dq_own_rule`, p2_9 AS `dq_obsolete`, p2_10 AS `dq_waived`, p2_11 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `dq_checked`.`dq_k0`)) AS `dq_seen` ON `dq_seen`.`dq_k0` = `dq_work_known`.`dq_k0`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_findings`
WHERE `dq_work_findings`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`)));

-- List the rows that have errors, again: clear
DELETE FROM `dq_work_leaving_etc` WHERE dq_part = 1;

-- List the rows that have errors, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p1_0, p1_1, p1_2, p1_3, p1_4)
SELECT 1, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0`);

-- Find each group's first failed row, again: clear
DELETE FROM `dq_work_leaving_etc` WHERE dq_part = 2;

-- Find each group's first failed row, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p2_0, p2_1, p2_2)
SELECT 2, * FROM (SELECT `dq_ranked`.`dq_k0`, `dq_ranked`.`dq_h0`, `dq_ranked`.`dq_o0`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, `dq_work_flagged`.`dq_h0` AS `dq_h0`, `dq_work_flagged`.`dq_o0` AS `dq_o0`, `dq_work_flagged`.`dq_status` AS `dq_status`, `dq_work_flagged`.`dq_fails` AS `dq_fails`, row_number() OVER (PARTITION BY `dq_work_flagged`.`dq_h0` ORDER BY `dq_work_flagged`.`dq_o0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k0` ASC NULLS FIRST) AS `dq_place`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND `dq_work_flagged`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1);

-- List the rows behind them, again: clear
DELETE FROM `dq_work_leaving_etc` WHERE dq_part = 3;

-- List the rows behind them, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p3_0, p3_1, p3_2, p3_3)
SELECT 3, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, CAST(SUBSTR(CAST(`dq_work_blockers`.`dq_h0` AS STRING), 1, 300) AS STRING) AS `dq_hold_by`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL)) AS `dq_rows` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)));

-- List the rows that are no longer failed or held, again: clear
DELETE FROM `dq_work_leaving_etc` WHERE dq_part = 4;

-- List the rows that are no longer failed or held, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p4_0, p4_1, p4_2, p4_3)
SELECT 4, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7)));

END IF;

END IF;

END IF;

SET (dq_var_counts, dq_var_days_to_update, dq_var_is_due_0, dq_var_is_due_1, dq_var_is_due_2, dq_var_is_due_3, dq_var_is_due_4, dq_var_is_due_5, dq_var_is_due_6, dq_var_is_due_7, dq_var_is_due_8) = (
ARRAY(SELECT AS STRUCT `dq_measure`, `dq_rule_id`, `dq_count` FROM (SELECT CAST('rows_checked' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(`dq_work_tally`.`dq_rows` AS INT64) AS `dq_count`
FROM (SELECT p5_0 AS `dq_rows`, p5_1 AS `dq_nulls`, p5_2 AS `dq_stopped` FROM `dq_work_times_etc` WHERE dq_part = 5) AS `dq_work_tally` UNION ALL SELECT CAST('rows_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1) UNION ALL SELECT CAST('rows_late' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` IN (1, 2) UNION ALL SELECT CAST('rows_late_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` IN (1, 2) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT CAST('rows_held' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_status` AS `dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_work_counted`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_work_counted`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_work_counted`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_held` UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_h0`, p4_2 AS `dq_o0`, p4_3 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_trail_sales_feed`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_trail_sales_feed`
WHERE `dq_trail_sales_feed`.`dq_run_id` = 'run-1' AND `dq_trail_sales_feed`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_k0` = `dq_work_errors`.`dq_k0`)) GROUP BY `dq_work_errors`.`dq_severity` UNION ALL SELECT CAST('failed' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` ON `dq_work_errors`.`dq_k0` = `dq_work_counted`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('waived' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` ON `dq_work_errors`.`dq_k0` = `dq_work_counted`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` = 'waived' AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('failed late' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` ON `dq_work_errors`.`dq_k0` = `dq_work_counted`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_counted`.`dq_arrival` IN (1, 2) AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('absent' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 0 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_resolved_by` = 'run-1')),
ARRAY(SELECT DISTINCT CAST(`dq_due`.`dq_time` AS DATE) AS `dq_day`
FROM (SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`customer` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`entered` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`entered` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`customer` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`entered` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`entered` IS NULL))) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM (SELECT p4_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`id`))) AS `dq_due`),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('changed')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT DISTINCT `dq_work_held`.`dq_k0` AS `dq_k0`, `dq_work_held`.`dq_b0` AS `dq_b0`, `dq_work_held`.`dq_hold_by` AS `dq_hold_by`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_status`, p3_2 AS `dq_b0`, p3_3 AS `dq_hold_by` FROM `dq_work_leaving_etc` WHERE dq_part = 3) AS `dq_work_held` UNION ALL SELECT `dq_holds_sales_feed`.`dq_k0` AS `dq_k0`, `dq_holds_sales_feed`.`dq_b0` AS `dq_b0`, `dq_holds_sales_feed`.`dq_hold_by` AS `dq_hold_by`
FROM `project`.`dq`.`dq_holds_sales_feed`) AS `dq_either`
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_h0`, p4_2 AS `dq_o0`, p4_3 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 1
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`customer` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`entered` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`entered` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`customer` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`entered` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`entered` IS NULL))) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM (SELECT p4_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`id`))) AS `dq_due`
 LIMIT 1));

IF dq_var_is_due_0 THEN

-- Resolve errors
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`=`dq_work_errors`.`dq_fate`, `dq_resolved_by`='run-1' FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE `dq_errors_sales_feed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired');

END IF;

IF dq_var_is_due_1 THEN

-- Refresh open errors
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_column`=`dq_work_errors`.`dq_column`, `dq_code`=`dq_work_errors`.`dq_code`, `dq_severity`=`dq_work_errors`.`dq_severity`, `dq_value`=`dq_work_errors`.`dq_value`, `dq_fingerprint`=`dq_work_errors`.`dq_fingerprint`, `dq_definition`=`dq_work_errors`.`dq_definition` FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE `dq_errors_sales_feed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('changed');

END IF;

IF dq_var_is_due_2 THEN

-- End waivers
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_waiver_ended_at`=DATETIME '2024-01-03 12:00:00' FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE `dq_errors_sales_feed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_feed`.`dq_resolution` = 'waived' AND `dq_errors_sales_feed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened');

END IF;

IF dq_var_is_due_3 THEN

-- Keep edited rules' waivers
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_definition`=`dq_work_errors`.`dq_definition` FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE `dq_errors_sales_feed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_feed`.`dq_resolution` = 'waived' AND `dq_errors_sales_feed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '');

END IF;

IF dq_var_is_due_4 THEN

-- Record new errors
INSERT INTO `project`.`dq`.`dq_errors_sales_feed` (`id`, `dq_rule_id`, `dq_task`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_run_id`, `dq_found_at`) SELECT `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_rule_id`, `dq_work_errors`.`dq_task`, `dq_work_errors`.`dq_column`, `dq_work_errors`.`dq_code`, `dq_work_errors`.`dq_severity`, `dq_work_errors`.`dq_value`, `dq_work_errors`.`dq_fingerprint`, `dq_work_errors`.`dq_definition`, 'run-1' AS `dq_run_id`, DATETIME '2024-01-03 12:00:00' AS `dq_found_at`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened');

END IF;

IF dq_var_is_due_5 THEN

-- Replace the holds
MERGE INTO `project`.`dq`.`dq_holds_sales_feed` USING (SELECT DISTINCT `dq_work_held`.`dq_k0` AS `dq_k0`, `dq_work_held`.`dq_b0` AS `dq_b0`, `dq_work_held`.`dq_hold_by` AS `dq_hold_by`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_status`, p3_2 AS `dq_b0`, p3_3 AS `dq_hold_by` FROM `dq_work_leaving_etc` WHERE dq_part = 3) AS `dq_work_held`) AS `dq_new`
ON FALSE
WHEN NOT MATCHED BY SOURCE THEN DELETE
WHEN NOT MATCHED THEN INSERT (`dq_k0`, `dq_b0`, `dq_hold_by`) VALUES (`dq_new`.`dq_k0`, `dq_new`.`dq_b0`, `dq_new`.`dq_hold_by`);

END IF;

IF dq_var_is_due_6 THEN

-- Record the released rows
INSERT INTO `project`.`dq`.`dq_trail_sales_feed` (`dq_k0`, `dq_run_id`, `dq_event`, `dq_rows`) SELECT `dq_work_leaving`.`dq_k0`, 'run-1' AS `dq_run_id`, 'released' AS `dq_event`, CAST(count(*) AS INT64) AS `dq_rows`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_h0`, p4_2 AS `dq_o0`, p4_3 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 GROUP BY `dq_work_leaving`.`dq_k0`;

END IF;

IF dq_var_is_due_7 THEN

-- Record the late rows
INSERT INTO `project`.`dq`.`dq_trail_sales_feed` (`dq_k0`, `dq_run_id`, `dq_event`, `dq_rows`) SELECT `dq_work_counted`.`dq_k0`, 'run-1' AS `dq_run_id`, 'late' AS `dq_event`, CAST(count(*) AS INT64) AS `dq_rows`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 1 GROUP BY `dq_work_counted`.`dq_k0`;

END IF;

IF dq_var_is_due_8 THEN

-- Write the statuses
UPDATE `project`.`sales`.`feed` SET `status`=`dq_changes`.`dq_code` FROM (SELECT `dq_due`.`dq_k0` AS `dq_k0`, `dq_due`.`dq_k1` AS `dq_k1`, `dq_due`.`dq_k2` AS `dq_k2`, `dq_due`.`dq_k3` AS `dq_k3`, CASE min(`dq_due`.`dq_rank`) WHEN 0 THEN 6 WHEN 1 THEN 7 WHEN 2 THEN 1 WHEN 3 THEN 1 END AS `dq_code`
FROM (SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`customer` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`entered` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`entered` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_h0`, p1_2 AS `dq_o0`, p1_3 AS `dq_status`, p1_4 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_h0`, p2_2 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`customer` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`entered` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`entered` IS NULL))) UNION ALL SELECT TO_JSON_STRING(`feed`.`id`) AS `dq_k0`, TO_JSON_STRING(`feed`.`customer`) AS `dq_k1`, TO_JSON_STRING(`feed`.`entered`) AS `dq_k2`, TO_JSON_STRING(`feed`.`status`) AS `dq_k3`, coalesce(`feed`.`entered`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_h0`, p3_2 AS `dq_o0`, p3_3 AS `dq_status`, p3_4 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM (SELECT p4_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`
FROM (SELECT p7_0 AS `dq_k0` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`id`))) AS `dq_due` GROUP BY `dq_due`.`dq_k0`, `dq_due`.`dq_k1`, `dq_due`.`dq_k2`, `dq_due`.`dq_k3`) AS `dq_changes` WHERE TO_JSON_STRING(`feed`.`id`) = `dq_changes`.`dq_k0` AND TO_JSON_STRING(`feed`.`customer`) = `dq_changes`.`dq_k1` AND TO_JSON_STRING(`feed`.`entered`) = `dq_changes`.`dq_k2` AND TO_JSON_STRING(`feed`.`status`) = `dq_changes`.`dq_k3` AND ((CAST(`feed`.`entered` AS DATE) IN UNNEST(dq_var_days_to_update)) OR `feed`.`entered` IS NULL) AND ((`feed`.`entered` >= dq_var_since) OR `feed`.`entered` IS NULL);

END IF;

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_b50eed2f5c01b3b4` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT dq_row.`dq_measure` AS `dq_measure`, dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_count` AS `dq_count` FROM UNNEST(dq_var_counts) AS dq_row;

BEGIN TRANSACTION;

-- Log
INSERT INTO `project`.`dq`.`dq_rule_result_log` (`dq_run_id`, `schema_name`, `table_name`, `rule_id`, `column_name`, `code`, `severity`, `description`, `rule_text`, `rows_checked`, `rows_passed`, `rows_failed`, `rows_waived`, `logged_at`, `owner`, `tags`, `rule_source`, `rows_late_failed`) VALUES
('run-1', 'sales', 'feed', 'positive', 'amount', NULL, 'error', NULL, 'violated when amount < 0', 3, 2, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 1', 0),
('run-1', 'sales', 'feed', 'named', 'customer', NULL, 'error', NULL, 'customer not_empty', 3, 3, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 2', 0);

-- Log
INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'rules', 'sales', 'feed', 'quality', 'check', NULL, NULL, NULL, NULL, DATETIME '2024-01-02 00:00:00', DATETIME '2024-01-03 00:00:00', DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "error_table": "dq.dq_errors_sales_feed", "rows_checked": 3, "rows_failed": 1, "rows_held": 1, "rows_released": 0, "errors": 1, "warnings": 0, "rows_waiting": 0, "new_errors": 1, "resolved_errors": 0, "rules_failed": [], "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

COMMIT TRANSACTION;
