CREATE SCHEMA `project`.`dq`;

CREATE TABLE `project`.`dq`.`dq_store` (`format_version` INT64);

CREATE TABLE `project`.`dq`.`dq_store_migrations` (`format_version` INT64, `name` STRING, `logged_at` DATETIME);

SELECT `dq_store_migrations`.`name`
FROM `project`.`dq`.`dq_store_migrations`;

CREATE TABLE `project`.`dq`.`dq_store_objects` (`kind` STRING, `object_schema` STRING, `object_name` STRING, `schema_name` STRING, `table_name` STRING, `logged_at` DATETIME);

SELECT `dq_store_objects`.`kind`, `dq_store_objects`.`object_schema`, `dq_store_objects`.`object_name`, `dq_store_objects`.`schema_name`, `dq_store_objects`.`table_name`, `dq_store_objects`.`logged_at`
FROM `project`.`dq`.`dq_store_objects`
WHERE `dq_store_objects`.`kind` IN ('errors', 'holds', 'held view', 'event log', 'statuses', 'change log', 'undo log');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'register the per-table objects', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'give the tables a replica identity', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_history_zones` (`schema_name` STRING, `table_name` STRING, `load_number` INT64, `day_zone` STRING, `clock_zone` STRING);

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'record the zones of history targets', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'add owners and tags to the results of rules', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'show only the last try\'s results', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_task_claim_log` (`schema_name` STRING, `table_name` STRING, `task` STRING, `claim` STRING, `logged_at` DATETIME);

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'name the task and the rule of each error', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'record the columns that users added to dq_rules', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'add the fields of table rules to dq_rules', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'add owners and tags to dq_rules', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store` (`format_version`) VALUES
(2);

CREATE TABLE `project`.`dq`.`dq_rules` (`id` STRING, `table` STRING, `column` STRING, `description` STRING, `code` STRING, `severity` STRING, `active` BOOL, `where` STRING, `violated_when` STRING, `check` STRING, `negate` BOOL, `op` STRING, `value` STRING, `other_column` STRING, `query` STRING, `min` STRING, `max` STRING, `pattern` STRING, `ignore_case` BOOL, `values` STRING, `format` STRING, `library` STRING, `columns` STRING, `sql` STRING, `max_age` STRING, `group_by` STRING, `equals_query` STRING, `equals_conn_id` STRING, `tolerance` STRING, `anomaly` STRING, `sensitivity` STRING, `ref_table` STRING, `ref_columns` STRING, `max_failed_rate` STRING, `max_failed_rows` STRING, `owner` STRING, `tags` STRING);

CREATE TABLE `project`.`dq`.`dq_rule_result_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `rule_id` STRING, `column_name` STRING, `code` STRING, `severity` STRING, `description` STRING, `rule_text` STRING, `rows_checked` INT64, `rows_passed` INT64, `rows_failed` INT64, `rows_waived` INT64, `logged_at` DATETIME, `owner` STRING, `tags` STRING);

CREATE TABLE `project`.`dq`.`dq_run_log` (`dq_run_id` STRING, `job` STRING, `schema_name` STRING, `table_name` STRING, `dag_id` STRING, `task_id` STRING, `run_id` STRING, `map_index` INT64, `try_number` INT64, `logical_date` DATETIME, `window_start` DATETIME, `window_end` DATETIME, `started_at` DATETIME, `duration_seconds` FLOAT64, `outcome` STRING, `message` STRING, `result` STRING, `logged_at` DATETIME);

CREATE VIEW `project`.`dq`.`dq_rule_results` AS
SELECT `dq_latest`.`dq_run_id`, `dq_latest`.`schema_name`, `dq_latest`.`table_name`, `dq_latest`.`rule_id`, `dq_latest`.`column_name`, `dq_latest`.`code`, `dq_latest`.`severity`, `dq_latest`.`description`, `dq_latest`.`rule_text`, `dq_latest`.`rows_checked`, `dq_latest`.`rows_passed`, `dq_latest`.`rows_failed`, `dq_latest`.`rows_waived`, `dq_latest`.`logged_at`, `dq_latest`.`owner`, `dq_latest`.`tags`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`rule_id` AS `rule_id`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`code` AS `code`, `dq_ranked`.`severity` AS `severity`, `dq_ranked`.`description` AS `description`, `dq_ranked`.`rule_text` AS `rule_text`, `dq_ranked`.`rows_checked` AS `rows_checked`, `dq_ranked`.`rows_passed` AS `rows_passed`, `dq_ranked`.`rows_failed` AS `rows_failed`, `dq_ranked`.`rows_waived` AS `rows_waived`, `dq_ranked`.`logged_at` AS `logged_at`, `dq_ranked`.`owner` AS `owner`, `dq_ranked`.`tags` AS `tags`
FROM (SELECT `dq_rule_result_log`.`dq_run_id` AS `dq_run_id`, `dq_rule_result_log`.`schema_name` AS `schema_name`, `dq_rule_result_log`.`table_name` AS `table_name`, `dq_rule_result_log`.`rule_id` AS `rule_id`, `dq_rule_result_log`.`column_name` AS `column_name`, `dq_rule_result_log`.`code` AS `code`, `dq_rule_result_log`.`severity` AS `severity`, `dq_rule_result_log`.`description` AS `description`, `dq_rule_result_log`.`rule_text` AS `rule_text`, `dq_rule_result_log`.`rows_checked` AS `rows_checked`, `dq_rule_result_log`.`rows_passed` AS `rows_passed`, `dq_rule_result_log`.`rows_failed` AS `rows_failed`, `dq_rule_result_log`.`rows_waived` AS `rows_waived`, `dq_rule_result_log`.`logged_at` AS `logged_at`, `dq_rule_result_log`.`owner` AS `owner`, `dq_rule_result_log`.`tags` AS `tags`, rank() OVER (PARTITION BY `dq_rule_result_log`.`dq_run_id` ORDER BY `dq_rule_result_log`.`logged_at` DESC) AS `dq_recency`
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

CREATE TABLE `project`.`dq`.`dq_measurement_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `rule_id` STRING, `group_value` STRING, `window_start` DATETIME, `window_end` DATETIME, `observed` FLOAT64, `expected_min` FLOAT64, `expected_max` FLOAT64, `outcome` STRING, `severity` STRING, `series` STRING, `reason` STRING, `description` STRING, `rule_text` STRING, `logged_at` DATETIME, `owner` STRING, `tags` STRING);

CREATE VIEW `project`.`dq`.`dq_measurements` AS
SELECT `dq_latest`.`dq_run_id`, `dq_latest`.`schema_name`, `dq_latest`.`table_name`, `dq_latest`.`rule_id`, `dq_latest`.`group_value`, `dq_latest`.`window_start`, `dq_latest`.`window_end`, `dq_latest`.`observed`, `dq_latest`.`expected_min`, `dq_latest`.`expected_max`, `dq_latest`.`outcome`, `dq_latest`.`severity`, `dq_latest`.`series`, `dq_latest`.`reason`, `dq_latest`.`description`, `dq_latest`.`rule_text`, `dq_latest`.`logged_at`, `dq_latest`.`owner`, `dq_latest`.`tags`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`rule_id` AS `rule_id`, `dq_ranked`.`group_value` AS `group_value`, `dq_ranked`.`window_start` AS `window_start`, `dq_ranked`.`window_end` AS `window_end`, `dq_ranked`.`observed` AS `observed`, `dq_ranked`.`expected_min` AS `expected_min`, `dq_ranked`.`expected_max` AS `expected_max`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`severity` AS `severity`, `dq_ranked`.`series` AS `series`, `dq_ranked`.`reason` AS `reason`, `dq_ranked`.`description` AS `description`, `dq_ranked`.`rule_text` AS `rule_text`, `dq_ranked`.`logged_at` AS `logged_at`, `dq_ranked`.`owner` AS `owner`, `dq_ranked`.`tags` AS `tags`
FROM (SELECT `dq_measurement_log`.`dq_run_id` AS `dq_run_id`, `dq_measurement_log`.`schema_name` AS `schema_name`, `dq_measurement_log`.`table_name` AS `table_name`, `dq_measurement_log`.`rule_id` AS `rule_id`, `dq_measurement_log`.`group_value` AS `group_value`, `dq_measurement_log`.`window_start` AS `window_start`, `dq_measurement_log`.`window_end` AS `window_end`, `dq_measurement_log`.`observed` AS `observed`, `dq_measurement_log`.`expected_min` AS `expected_min`, `dq_measurement_log`.`expected_max` AS `expected_max`, `dq_measurement_log`.`outcome` AS `outcome`, `dq_measurement_log`.`severity` AS `severity`, `dq_measurement_log`.`series` AS `series`, `dq_measurement_log`.`reason` AS `reason`, `dq_measurement_log`.`description` AS `description`, `dq_measurement_log`.`rule_text` AS `rule_text`, `dq_measurement_log`.`logged_at` AS `logged_at`, `dq_measurement_log`.`owner` AS `owner`, `dq_measurement_log`.`tags` AS `tags`, rank() OVER (PARTITION BY `dq_measurement_log`.`dq_run_id` ORDER BY `dq_measurement_log`.`logged_at` DESC) AS `dq_recency`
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

CREATE TABLE `project`.`dq`.`dq_errors_sales_feed` (`id` INT64, `dq_rule_id` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_value` STRING, `dq_run_id` STRING, `dq_found_at` DATETIME, `dq_resolved_at` DATETIME, `dq_resolution` STRING, `dq_resolved_by` STRING, `dq_waiver_reason` STRING, `dq_waiver_ended_at` DATETIME, `dq_fingerprint` STRING, `dq_task` STRING, `dq_definition` STRING, `dq_waiver_expires_at` DATETIME);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('holds', NULL, 'dq_holds_sales_feed', 'sales', 'feed', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_holds_sales_feed` (`dq_k0` INT64, `dq_b0` INT64);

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

SELECT 1 AS `dq_one`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NULL
 LIMIT 1;

SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_feed`.`id` IS NULL
 LIMIT 1;

BEGIN TRANSACTION;

-- List the rules
CREATE TEMP TABLE `dq_work_rules` (`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64);
INSERT INTO `dq_work_rules` (`dq_rule_id`, `dq_definition`, `dq_role`, `dq_column`, `dq_code`, `dq_severity`, `dq_task`, `dq_shows_value`, `dq_number`, `dq_word`, `dq_bit`) VALUES
('positive', '8c165e9b5f3ac010', 'selected', 'amount', NULL, 'error', 'quality.check', 1, 0, 0, 1),
('named', '897df580e36c5b37', 'selected', 'customer', NULL, 'error', 'quality.check', 1, 1, 0, 2);

-- Read the open and waived errors
CREATE TEMP TABLE `dq_work_known` AS
SELECT `dq_errors_sales_feed`.`id` AS `dq_k0`, `dq_errors_sales_feed`.`dq_rule_id`, `dq_errors_sales_feed`.`dq_column`, `dq_errors_sales_feed`.`dq_code`, `dq_errors_sales_feed`.`dq_severity`, `dq_errors_sales_feed`.`dq_value`, `dq_errors_sales_feed`.`dq_fingerprint`, `dq_errors_sales_feed`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_sales_feed`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_sales_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_sales_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_sales_feed`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_sales_feed`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_sales_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_sales_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_sales_feed`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_errors_sales_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_errors_sales_feed`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `project`.`dq`.`dq_errors_sales_feed` LEFT OUTER JOIN `dq_work_rules` ON `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_errors_sales_feed`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_errors_sales_feed`.`dq_task` IS NULL OR `dq_errors_sales_feed`.`dq_task` LIKE 'dq check %' OR `dq_errors_sales_feed`.`dq_task` IN ('quality.check'))
WHERE `dq_errors_sales_feed`.`dq_resolved_at` IS NULL OR `dq_errors_sales_feed`.`dq_resolution` = 'waived' AND `dq_errors_sales_feed`.`dq_waiver_ended_at` IS NULL;

-- List the window's rows and the late arrivals
CREATE TEMP TABLE `dq_work_counted` AS
SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`, CASE WHEN (`feed`.`entered` < DATETIME '2024-01-02 00:00:00') THEN 1 ELSE 0 END AS `dq_arrival`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`entered` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`entered` < DATETIME '2024-01-03 00:00:00' OR `feed`.`entered` IS NULL OR `feed`.`entered` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_trail_sales_feed`
WHERE `dq_trail_sales_feed`.`dq_run_id` = 'run-1' AND `dq_trail_sales_feed`.`dq_event` = 'late'
 LIMIT 1) THEN
-- Add the late arrivals of earlier tries
INSERT INTO `dq_work_counted` (`dq_k0`, `dq_h0`, `dq_o0`, `dq_status`, `dq_arrival`) SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, 2 AS `dq_arrival`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`, row_number() OVER (PARTITION BY `feed`.`id` ORDER BY `feed`.`status`) AS `dq_copy`, `dq_late`.`dq_rows` AS `dq_rows`
FROM `project`.`sales`.`feed` JOIN (SELECT `dq_trail_sales_feed`.`dq_k0` AS `dq_k0`, sum(`dq_trail_sales_feed`.`dq_rows`) AS `dq_rows`
FROM `project`.`dq`.`dq_trail_sales_feed`
WHERE `dq_trail_sales_feed`.`dq_run_id` = 'run-1' AND `dq_trail_sales_feed`.`dq_event` = 'late' GROUP BY `dq_trail_sales_feed`.`dq_k0`) AS `dq_late` ON `feed`.`id` = `dq_late`.`dq_k0`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`entered` < DATETIME '2024-01-02 00:00:00' AND `feed`.`status` != 0) AS `dq_rows`
WHERE `dq_rows`.`dq_copy` <= `dq_rows`.`dq_rows`;
END IF;

-- List the keys to check outside the window
CREATE TEMP TABLE `dq_work_outliers` AS
SELECT `dq_work_counted`.`dq_k0`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 2 UNION DISTINCT SELECT `feed`.`id` AS `dq_k0`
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
HAVING CAST(count(*) AS INT64) > `dq_inside`.`dq_rows`;

-- Count the rows to check
CREATE TEMP TABLE `dq_work_tally` AS
SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM `dq_work_counted`;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
SELECT `dq_bad`.`dq_k0`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c1` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`amount` AS `dq_c0`, `feed`.`customer` AS `dq_c1`, CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0) THEN 2 ELSE 0 END) AS INT64) AS `dq_m0`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`entered` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`entered` < DATETIME '2024-01-03 00:00:00' OR `feed`.`entered` IS NULL OR `feed`.`entered` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL)) AND CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`entered` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`entered` < DATETIME '2024-01-03 00:00:00' OR `feed`.`entered` IS NULL OR `feed`.`entered` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL))) THEN CASE WHEN ((amount < 0) OR coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS `dq_bad` JOIN `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_outliers`
 LIMIT 1) THEN
-- Evaluate the rules outside the window
INSERT INTO `dq_work_findings` (`dq_k0`, `dq_number`, `dq_text`) SELECT `dq_bad`.`dq_k0`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c1` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`amount` AS `dq_c0`, `feed`.`customer` AS `dq_c1`, CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0) THEN 2 ELSE 0 END) AS INT64) AS `dq_m0`
FROM `project`.`sales`.`feed` JOIN (SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, CAST(count(*) AS INT64) AS `dq_listed`
FROM `dq_work_outliers` GROUP BY `dq_work_outliers`.`dq_k0`) AS `dq_keys` ON `feed`.`id` = `dq_keys`.`dq_k0`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN ((amount < 0) OR coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS `dq_bad` JOIN `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0;
END IF;

-- Prepare for releases
CREATE TEMP TABLE `dq_work_rechecked` (`dq_k0` INT64);

-- Find the rows of the errors on record
CREATE TEMP TABLE `dq_work_present` AS
SELECT `feed`.`id` AS `dq_k0`, max(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`sales`.`feed`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`id`) GROUP BY `feed`.`id`;

-- Compare the findings with the errors on record
CREATE TEMP TABLE `dq_work_errors` AS
SELECT `dq_found`.`dq_k0`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN `dq_work_known` ON `dq_work_known`.`dq_k0` = `dq_found`.`dq_k0` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM `dq_work_known` LEFT OUTER JOIN `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN `dq_work_present` ON `dq_work_present`.`dq_k0` = `dq_work_known`.`dq_k0` LEFT OUTER JOIN (SELECT DISTINCT `dq_checked`.`dq_k0` AS `dq_k0`, 1 AS `dq_seen`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`
FROM `dq_work_rechecked`) AS `dq_checked`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `dq_checked`.`dq_k0`)) AS `dq_seen` ON `dq_seen`.`dq_k0` = `dq_work_known`.`dq_k0`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_findings`
WHERE `dq_work_findings`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`));

-- List the rows that have errors
CREATE TEMP TABLE `dq_work_flagged` AS
SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0`;

-- Find each group's first failed row
CREATE TEMP TABLE `dq_work_blockers` AS
SELECT `dq_ranked`.`dq_k0`, `dq_ranked`.`dq_h0`, `dq_ranked`.`dq_o0`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, `dq_work_flagged`.`dq_h0` AS `dq_h0`, `dq_work_flagged`.`dq_o0` AS `dq_o0`, `dq_work_flagged`.`dq_status` AS `dq_status`, `dq_work_flagged`.`dq_fails` AS `dq_fails`, row_number() OVER (PARTITION BY `dq_work_flagged`.`dq_h0` ORDER BY `dq_work_flagged`.`dq_o0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k0` ASC NULLS FIRST) AS `dq_place`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND `dq_work_flagged`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1;

-- List the rows behind them
CREATE TEMP TABLE `dq_work_held` AS
SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1));

-- List the rows that are no longer failed or held
CREATE TEMP TABLE `dq_work_leaving` AS
SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_leaving`
 LIMIT 1) THEN
-- List the keys to check before a release
INSERT INTO `dq_work_rechecked` (`dq_k0`) SELECT `dq_candidates`.`dq_k0`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`
FROM `dq_work_leaving` UNION DISTINCT SELECT `dq_rows`.`dq_k0` AS `dq_k0`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `dq_ranked`.`dq_k0` AS `dq_k0`, `dq_ranked`.`dq_h0` AS `dq_h0`, `dq_ranked`.`dq_o0` AS `dq_o0`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, `dq_work_leaving`.`dq_h0` AS `dq_h0`, `dq_work_leaving`.`dq_o0` AS `dq_o0`, `dq_work_leaving`.`dq_status` AS `dq_status`, row_number() OVER (PARTITION BY `dq_work_leaving`.`dq_h0` ORDER BY `dq_work_leaving`.`dq_o0` DESC NULLS FIRST, `dq_work_leaving`.`dq_k0` DESC NULLS FIRST) AS `dq_place`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1) AS `dq_last` ON `dq_last`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_rows`.`dq_o0` <= `dq_last`.`dq_o0` OR `dq_rows`.`dq_o0` IS NULL OR `dq_last`.`dq_o0` IS NULL)
WHERE coalesce(`dq_rows`.`dq_status`, 0) = 0 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_candidates`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM `dq_work_outliers`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `dq_candidates`.`dq_k0`));
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_rechecked`
 LIMIT 1) THEN
-- Evaluate all rules before a release
INSERT INTO `dq_work_findings` (`dq_k0`, `dq_number`, `dq_text`) SELECT `dq_bad`.`dq_k0`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c1` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`amount` AS `dq_c0`, `feed`.`customer` AS `dq_c1`, CAST((CASE WHEN (amount < 0) THEN 1 ELSE 0 END + CASE WHEN (coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0) THEN 2 ELSE 0 END) AS INT64) AS `dq_m0`
FROM `project`.`sales`.`feed` JOIN (SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, CAST(count(*) AS INT64) AS `dq_listed`
FROM `dq_work_rechecked` GROUP BY `dq_work_rechecked`.`dq_k0`) AS `dq_keys` ON `feed`.`id` = `dq_keys`.`dq_k0`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN ((amount < 0) OR coalesce(LENGTH(CAST(`feed`.`customer` AS STRING)), 0) <= 0) THEN 1 ELSE 0 END ELSE 0 END = 1) AS `dq_bad` JOIN `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0;

-- Compare the findings with the errors on record, again: clear
DELETE FROM `dq_work_errors` WHERE (1 = 1);

-- Compare the findings with the errors on record, again
INSERT INTO `dq_work_errors` (`dq_k0`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_fate`, `dq_was`, `dq_task`, `dq_own`) SELECT `dq_found`.`dq_k0`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN `dq_work_known` ON `dq_work_known`.`dq_k0` = `dq_found`.`dq_k0` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM `dq_work_known` LEFT OUTER JOIN `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN `dq_work_present` ON `dq_work_present`.`dq_k0` = `dq_work_known`.`dq_k0` LEFT OUTER JOIN (SELECT DISTINCT `dq_checked`.`dq_k0` AS `dq_k0`, 1 AS `dq_seen`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`
FROM `dq_work_rechecked`) AS `dq_checked`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `dq_checked`.`dq_k0`)) AS `dq_seen` ON `dq_seen`.`dq_k0` = `dq_work_known`.`dq_k0`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_findings`
WHERE `dq_work_findings`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`));

-- List the rows that have errors, again: clear
DELETE FROM `dq_work_flagged` WHERE (1 = 1);

-- List the rows that have errors, again
INSERT INTO `dq_work_flagged` (`dq_k0`, `dq_h0`, `dq_o0`, `dq_status`, `dq_fails`) SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0`;

-- Find each group's first failed row, again: clear
DELETE FROM `dq_work_blockers` WHERE (1 = 1);

-- Find each group's first failed row, again
INSERT INTO `dq_work_blockers` (`dq_k0`, `dq_h0`, `dq_o0`) SELECT `dq_ranked`.`dq_k0`, `dq_ranked`.`dq_h0`, `dq_ranked`.`dq_o0`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, `dq_work_flagged`.`dq_h0` AS `dq_h0`, `dq_work_flagged`.`dq_o0` AS `dq_o0`, `dq_work_flagged`.`dq_status` AS `dq_status`, `dq_work_flagged`.`dq_fails` AS `dq_fails`, row_number() OVER (PARTITION BY `dq_work_flagged`.`dq_h0` ORDER BY `dq_work_flagged`.`dq_o0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k0` ASC NULLS FIRST) AS `dq_place`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND `dq_work_flagged`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1;

-- List the rows behind them, again: clear
DELETE FROM `dq_work_held` WHERE (1 = 1);

-- List the rows behind them, again
INSERT INTO `dq_work_held` (`dq_k0`, `dq_status`, `dq_b0`) SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1));

-- List the rows that are no longer failed or held, again: clear
DELETE FROM `dq_work_leaving` WHERE (1 = 1);

-- List the rows that are no longer failed or held, again
INSERT INTO `dq_work_leaving` (`dq_k0`, `dq_h0`, `dq_o0`, `dq_status`) SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`id` AS `dq_k0`, `feed`.`customer` AS `dq_h0`, `feed`.`entered` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`sales`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7));
END IF;

-- Count the outcomes
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('rows_checked' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(`dq_work_tally`.`dq_rows` AS INT64) AS `dq_count`
FROM `dq_work_tally` UNION ALL SELECT CAST('rows_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_counted`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1) UNION ALL SELECT CAST('rows_held' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_status` AS `dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`
FROM `dq_work_counted` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_work_counted`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_work_counted`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_work_counted`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_held` UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_trail_sales_feed`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_trail_sales_feed`
WHERE `dq_trail_sales_feed`.`dq_run_id` = 'run-1' AND `dq_trail_sales_feed`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS `anon_3`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_k0` = `dq_work_errors`.`dq_k0`)) GROUP BY `dq_work_errors`.`dq_severity` UNION ALL SELECT CAST('failed' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors` JOIN `dq_work_counted` ON `dq_work_errors`.`dq_k0` = `dq_work_counted`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('waived' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors` JOIN `dq_work_counted` ON `dq_work_errors`.`dq_k0` = `dq_work_counted`.`dq_k0`
WHERE `dq_work_errors`.`dq_fate` = 'waived' AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('absent' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 0 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_sales_feed`
WHERE `dq_errors_sales_feed`.`dq_resolved_by` = 'run-1';

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired')
 LIMIT 1) THEN
-- Resolve errors
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`=`dq_work_errors`.`dq_fate`, `dq_resolved_by`='run-1' FROM `dq_work_errors` WHERE `dq_errors_sales_feed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired');
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('changed')
 LIMIT 1) THEN
-- Refresh open errors
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_column`=`dq_work_errors`.`dq_column`, `dq_code`=`dq_work_errors`.`dq_code`, `dq_severity`=`dq_work_errors`.`dq_severity`, `dq_value`=`dq_work_errors`.`dq_value`, `dq_fingerprint`=`dq_work_errors`.`dq_fingerprint`, `dq_definition`=`dq_work_errors`.`dq_definition` FROM `dq_work_errors` WHERE `dq_errors_sales_feed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_feed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('changed');
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened')
 LIMIT 1) THEN
-- End waivers
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_waiver_ended_at`=DATETIME '2024-01-03 12:00:00' FROM `dq_work_errors` WHERE `dq_errors_sales_feed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_feed`.`dq_resolution` = 'waived' AND `dq_errors_sales_feed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened');
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '')
 LIMIT 1) THEN
-- Keep edited rules' waivers
UPDATE `project`.`dq`.`dq_errors_sales_feed` SET `dq_definition`=`dq_work_errors`.`dq_definition` FROM `dq_work_errors` WHERE `dq_errors_sales_feed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_feed`.`dq_resolution` = 'waived' AND `dq_errors_sales_feed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '');
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened')
 LIMIT 1) THEN
-- Record new errors
INSERT INTO `project`.`dq`.`dq_errors_sales_feed` (`id`, `dq_rule_id`, `dq_task`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_run_id`, `dq_found_at`) SELECT `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_rule_id`, `dq_work_errors`.`dq_task`, `dq_work_errors`.`dq_column`, `dq_work_errors`.`dq_code`, `dq_work_errors`.`dq_severity`, `dq_work_errors`.`dq_value`, `dq_work_errors`.`dq_fingerprint`, `dq_work_errors`.`dq_definition`, 'run-1' AS `dq_run_id`, DATETIME '2024-01-03 12:00:00' AS `dq_found_at`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened');
END IF;

-- Forget the last run's holds
DELETE FROM `project`.`dq`.`dq_holds_sales_feed` WHERE (1 = 1);

-- Record the holds
INSERT INTO `project`.`dq`.`dq_holds_sales_feed` (`dq_k0`, `dq_b0`) SELECT DISTINCT `dq_work_held`.`dq_k0`, `dq_work_held`.`dq_b0`
FROM `dq_work_held`;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7
 LIMIT 1) THEN
-- Record the released rows
INSERT INTO `project`.`dq`.`dq_trail_sales_feed` (`dq_k0`, `dq_run_id`, `dq_event`, `dq_rows`) SELECT `dq_work_leaving`.`dq_k0`, 'run-1' AS `dq_run_id`, 'released' AS `dq_event`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 GROUP BY `dq_work_leaving`.`dq_k0`;
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 1
 LIMIT 1) THEN
-- Record the late rows
INSERT INTO `project`.`dq`.`dq_trail_sales_feed` (`dq_k0`, `dq_run_id`, `dq_event`, `dq_rows`) SELECT `dq_work_counted`.`dq_k0`, 'run-1' AS `dq_run_id`, 'late' AS `dq_event`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 1 GROUP BY `dq_work_counted`.`dq_k0`;
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND (`dq_work_flagged`.`dq_status` != 6 OR `dq_work_flagged`.`dq_status` IS NULL)
 LIMIT 1) THEN
-- Mark the failed rows
UPDATE `project`.`sales`.`feed` SET `status`=6 WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1));
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_held`
WHERE `dq_work_held`.`dq_status` != 7 OR `dq_work_held`.`dq_status` IS NULL
 LIMIT 1) THEN
-- Hold rows
UPDATE `project`.`sales`.`feed` SET `status`=7 WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`customer` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`entered` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`entered` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1));
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_leaving`
 LIMIT 1) THEN
-- Release rows
UPDATE `project`.`sales`.`feed` SET `status`=1 WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`id` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`customer` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`entered` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`entered` IS NULL)));
END IF;

-- Pass the checked rows
UPDATE `project`.`sales`.`feed` SET `status`=1 WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`id` IS NOT NULL AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`
FROM `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`
FROM `dq_work_rechecked`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`id`));

-- Make sure that it is still this run's turn
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_b50eed2f5c01b3b4` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_measure`, `dq_work_counts`.`dq_rule_id`, `dq_work_counts`.`dq_count`
FROM `dq_work_counts`;

BEGIN TRANSACTION;

-- Log
INSERT INTO `project`.`dq`.`dq_rule_result_log` (`dq_run_id`, `schema_name`, `table_name`, `rule_id`, `column_name`, `code`, `severity`, `description`, `rule_text`, `rows_checked`, `rows_passed`, `rows_failed`, `rows_waived`, `logged_at`, `owner`, `tags`) VALUES
('run-1', 'sales', 'feed', 'positive', 'amount', NULL, 'error', NULL, 'violated when amount < 0', 3, 2, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL),
('run-1', 'sales', 'feed', 'named', 'customer', NULL, 'error', NULL, 'customer not_empty', 3, 3, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL);

-- Log
INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'rules', 'sales', 'feed', 'quality', 'check', NULL, NULL, NULL, NULL, DATETIME '2024-01-02 00:00:00', DATETIME '2024-01-03 00:00:00', DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "error_table": "dq.dq_errors_sales_feed", "rows_checked": 3, "rows_failed": 1, "rows_held": 1, "rows_released": 0, "errors": 1, "warnings": 0, "rows_waiting": 0, "new_errors": 1, "resolved_errors": 0, "rules_failed": [], "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

COMMIT TRANSACTION;
