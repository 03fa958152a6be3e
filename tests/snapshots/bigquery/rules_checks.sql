SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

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

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'rules', 'sales', 'typed', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT * FROM (SELECT code FROM sales.codes) AS `dq_query` WHERE 1 = 0;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`sales`.`typed`
WHERE 1 = 0 AND (CASE WHEN (n <> 0) THEN CASE WHEN (`typed`.`name` IS NULL) THEN 1 ELSE 0 END ELSE 0 END = 1 OR LENGTH(CAST(`typed`.`name` AS STRING)) = 0 OR NOT (COLLATE(CAST(`typed`.`name` AS STRING), '') LIKE 'X\\_%') OR COLLATE(CAST(`typed`.`name` AS STRING), '') = COLLATE(CAST(`typed`.`other` AS STRING), '') AND `typed`.`name` IS NOT NULL AND `typed`.`other` IS NOT NULL OR NOT (LENGTH(CAST(`typed`.`name` AS STRING)) >= 1 AND LENGTH(CAST(`typed`.`name` AS STRING)) <= 5) OR NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '^(?:[0-9]{3})$') OR NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '[Aa]*$') OR (COLLATE(CAST(`typed`.`name` AS STRING), '') NOT IN ('A', 'O\'Neil')) OR (COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`typed`.`name` AS STRING), ''), 'Ë', 'ë')) AS STRING), '') NOT IN ('zoë')) OR NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '^(?:[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})$') OR (COLLATE(CAST(COLLATE(CAST(`typed`.`name` AS STRING), '') AS STRING), '') NOT IN ('Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday')) OR NOT (`typed`.`price` >= 0 AND `typed`.`price` <= NUMERIC '9.5') OR `typed`.`ratio` < CAST(0.1 AS FLOAT64) OR `typed`.`ok` != TRUE OR `typed`.`day` > DATE '9999-12-31' OR `typed`.`clock` > TIME '18:00:00' OR `typed`.`seen` < DATETIME '2024-01-01 10:00:00.250000' OR `typed`.`zoned` < TIMESTAMP '2024-01-01 00:00:00+00:00');

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`sales`.`typed`
WHERE 1 = 0 AND `typed`.`name` IS NOT NULL AND NOT (COLLATE(CAST(`typed`.`name` AS STRING), '') IS NOT NULL AND COLLATE(CAST(`typed`.`name` AS STRING), '') IN (SELECT COLLATE(CAST(`dq_query`.`code` AS STRING), '') AS `dq_2`
FROM (SELECT code FROM sales.codes) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`code` AS STRING), '') IS NOT NULL));

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`sales`.`typed`
WHERE 1 = 0 AND COLLATE(CAST(`typed`.`name` AS STRING), '') != COLLATE(CAST((SELECT `dq_query`.`code`
FROM (SELECT code FROM sales.codes) AS `dq_query`
 LIMIT 1) AS STRING), '') AND `typed`.`name` IS NOT NULL AND (SELECT `dq_query`.`code`
FROM (SELECT code FROM sales.codes) AS `dq_query`
 LIMIT 1) IS NOT NULL;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`sales`.`typed`
WHERE 1 = 0 AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT COLLATE(CAST(`typed`.`name` AS STRING), '') AS `dq_u0`, `typed`.`n` AS `dq_u1`
FROM `project`.`sales`.`typed`
WHERE (1 = 1) GROUP BY COLLATE(CAST(`typed`.`name` AS STRING), ''), `typed`.`n`
HAVING count(*) > 1) AS `dq_repeated`
WHERE `dq_repeated`.`dq_u0` = COLLATE(CAST(`typed`.`name` AS STRING), '') AND `dq_repeated`.`dq_u1` = `typed`.`n`));

SELECT `dq_checked_table_log`.`schema_name`, `dq_checked_table_log`.`table_name`, `dq_checked_table_log`.`error_table`, `dq_checked_table_log`.`held_view`, `dq_checked_table_log`.`passed_view`, `dq_checked_table_log`.`passed_status`, `dq_checked_table_log`.`error_status`, `dq_checked_table_log`.`held_status`, `dq_checked_table_log`.`name_suffix`, `dq_checked_table_log`.`settings`, `dq_checked_table_log`.`logged_at`
FROM `project`.`dq`.`dq_checked_table_log`;

SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, `dq_task_claim_log`.`claim`, `dq_task_claim_log`.`logged_at`
FROM `project`.`dq`.`dq_task_claim_log` JOIN (SELECT `dq_task_claim_log`.`task` AS `task`, max(`dq_task_claim_log`.`logged_at`) AS `dq_last`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`schema_name` = 'sales' AND `dq_task_claim_log`.`table_name` = 'typed' GROUP BY `dq_task_claim_log`.`task`) AS `dq_tasks` ON `dq_task_claim_log`.`task` = `dq_tasks`.`task` AND `dq_task_claim_log`.`logged_at` = `dq_tasks`.`dq_last`
WHERE `dq_task_claim_log`.`schema_name` = 'sales' AND `dq_task_claim_log`.`table_name` = 'typed';

INSERT INTO `project`.`dq`.`dq_checked_table_log` (`schema_name`, `table_name`, `error_table`, `held_view`, `passed_view`, `passed_status`, `error_status`, `held_status`, `name_suffix`, `settings`, `logged_at`) VALUES
('sales', 'typed', 'dq.dq_errors_sales_typed', 'dq.dq_held_sales_typed', 'dq.passed', 0, 6, 7, 'sales_typed', '{"table": "sales.typed", "key": ["id"], "time_column": null, "status_column": null, "passed_status": 0, "error_status": 6, "held_status": 7, "hold_by": [], "order_by": [], "passed_view": "passed", "store_values": true}', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('errors', NULL, 'dq_errors_sales_typed', 'sales', 'typed', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_errors_sales_typed` (`id` STRING, `dq_rule_id` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_value` STRING, `dq_run_id` STRING, `dq_found_at` DATETIME, `dq_resolved_at` DATETIME, `dq_resolution` STRING, `dq_resolved_by` STRING, `dq_waiver_reason` STRING, `dq_waiver_ended_at` DATETIME, `dq_fingerprint` STRING, `dq_task` STRING, `dq_definition` STRING, `dq_waiver_expires_at` DATETIME, `dq_waiver_revoked_by` STRING);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('holds', NULL, 'dq_holds_sales_typed', 'sales', 'typed', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_holds_sales_typed` (`dq_k0` STRING, `dq_b0` STRING, `dq_hold_by` STRING);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('event log', NULL, 'dq_trail_sales_typed', 'sales', 'typed', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_trail_sales_typed` (`dq_k0` STRING, `dq_run_id` STRING, `dq_event` STRING, `dq_rows` INT64);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('statuses', NULL, 'dq_states_sales_typed', 'sales', 'typed', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_states_sales_typed` (`dq_k0` STRING, `dq_status` INT64, `dq_rows` INT64);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('held view', NULL, 'dq_held_sales_typed', 'sales', 'typed', DATETIME '2024-01-03 12:00:00');

CREATE VIEW `project`.`dq`.`dq_held_sales_typed` AS
SELECT `dq_holds_sales_typed`.`dq_k0` AS `id`, `dq_holds_sales_typed`.`dq_b0` AS `dq_blocker_id`, `dq_errors_sales_typed`.`dq_rule_id`, `dq_errors_sales_typed`.`dq_column`, `dq_errors_sales_typed`.`dq_code`, `dq_errors_sales_typed`.`dq_value`, `dq_errors_sales_typed`.`dq_found_at`
FROM `project`.`dq`.`dq_holds_sales_typed` JOIN `project`.`dq`.`dq_errors_sales_typed` ON `dq_holds_sales_typed`.`dq_b0` = `dq_errors_sales_typed`.`id`
WHERE `dq_errors_sales_typed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_typed`.`dq_severity` = 'error' UNION ALL SELECT `dq_holds_sales_typed`.`dq_k0` AS `id`, `dq_holds_sales_typed`.`dq_b0` AS `dq_blocker_id`, `dq_errors_sales_typed`.`dq_rule_id`, `dq_errors_sales_typed`.`dq_column`, `dq_errors_sales_typed`.`dq_code`, `dq_errors_sales_typed`.`dq_value`, `dq_errors_sales_typed`.`dq_found_at`
FROM `project`.`dq`.`dq_holds_sales_typed` JOIN `project`.`dq`.`dq_errors_sales_typed` ON (TO_JSON_STRING(`dq_holds_sales_typed`.`dq_b0`) = TO_JSON_STRING(`dq_errors_sales_typed`.`id`))
WHERE `dq_errors_sales_typed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_typed`.`dq_severity` = 'error' AND `dq_holds_sales_typed`.`dq_b0` IS NULL AND `dq_errors_sales_typed`.`id` IS NULL;

INSERT INTO `project`.`dq`.`dq_task_claim_log` (`schema_name`, `table_name`, `task`, `claim`, `logged_at`) VALUES
('sales', 'typed', 'quality.check', '{"task": "quality.check", "layout": [null, 6, 7, [], [], "passed"], "definitions": {"0": "707a68d964ce199d", "1": "848bcb889f53af72", "2": "7d24f91c42618350", "3": "a22af50794d6d5a3", "4": "970094536c0fa436", "5": "eb96e510441f2530", "6": "99bee0400a71e73b", "7": "0078d331b120fd70", "8": "4f370342c80f0b16", "9": "3c1764932c17b74b", "10": "e22e103f4e996a2f", "11": "b5341f2dd5889860", "12": "212fcecff01e0cfd", "13": "0f282acf8ae9f7ca", "14": "264efce246487d5e", "15": "45d2ec2e24930122", "16": "95495cfd056ae3e6", "17": "ff2917e71457d468", "18": "c94f373487cc189b", "19": "fb3fa7529cdf997a", "20": "ae6031f51d39d61c"}, "rules": [{"id": "0", "column": "name", "check": "not_null", "where": "n <> 0"}, {"id": "1", "column": "name", "check": "is_empty", "negate": true}, {"id": "2", "column": "name", "check": "compare", "op": "like", "value": "X\\\\_%"}, {"id": "3", "column": "name", "check": "compare", "op": "<>", "other_column": "other"}, {"id": "4", "column": "name", "check": "length", "min": 1, "max": 5}, {"id": "5", "column": "name", "check": "matches", "pattern": "[0-9]{3}"}, {"id": "6", "column": "name", "check": "contains", "pattern": "a*$", "ignore_case": true}, {"id": "7", "column": "name", "check": "in_list", "values": ["A", null, "O\'Neil"]}, {"id": "8", "column": "name", "check": "in_list", "ignore_case": true, "values": ["Zo\\u00eb"]}, {"id": "9", "column": "name", "check": "format", "format": "uuid"}, {"id": "10", "column": "name", "check": "library", "library": "weekday_name"}, {"id": "11", "column": "name", "check": "in_query", "query": "SELECT code FROM sales.codes"}, {"id": "12", "column": "name", "check": "compare", "op": "=", "query": "SELECT code FROM sales.codes"}, {"id": "13", "column": "name", "check": "unique", "columns": ["name", "n"]}, {"id": "14", "column": "price", "check": "range", "min": 0, "max": 9.5}, {"id": "15", "column": "ratio", "check": "range", "min": 0.1}, {"id": "16", "column": "ok", "check": "compare", "op": "=", "value": true}, {"id": "17", "column": "day", "check": "range", "max": "9999-12-31"}, {"id": "18", "column": "clock", "check": "range", "max": "18:00"}, {"id": "19", "column": "seen", "check": "range", "min": "2024-01-01 10:00:00.25"}, {"id": "20", "column": "zoned", "check": "range", "min": "2024-01-01T09:00+09:00"}], "where": null, "source": null, "since": ["run-1", "2024-01-03 12:00:00"], "names_error_table": false, "suffix": "sales_typed", "former_names": [], "is_changing": false}', DATETIME '2024-01-03 12:00:00');

CREATE OR REPLACE VIEW `project`.`dq`.`passed` AS
SELECT `typed`.`id`, `typed`.`name`, `typed`.`other`, `typed`.`n`, `typed`.`price`, `typed`.`ratio`, `typed`.`ok`, `typed`.`day`, `typed`.`clock`, `typed`.`seen`, `typed`.`zoned`
FROM `project`.`sales`.`typed` JOIN (SELECT `typed`.`id` AS `dq_k0`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`sales`.`typed`
WHERE (1 = 1) GROUP BY `typed`.`id`) AS `dq_copies` ON `dq_copies`.`dq_k0` = `typed`.`id`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `project`.`dq`.`dq_states_sales_typed`
WHERE `dq_states_sales_typed`.`dq_k0` = `typed`.`id` AND `dq_states_sales_typed`.`dq_status` = 1 AND `dq_states_sales_typed`.`dq_rows` >= `dq_copies`.`dq_rows`);

DECLARE dq_var_null_keys BOOL;
DECLARE dq_var_counts ARRAY<STRUCT<`dq_measure` STRING, `dq_rule_id` STRING, `dq_count` INT64>>;
DECLARE dq_var_is_due_0 BOOL;
DECLARE dq_var_is_due_1 BOOL;
DECLARE dq_var_is_due_2 BOOL;
DECLARE dq_var_is_due_3 BOOL;
DECLARE dq_var_is_due_4 BOOL;
DECLARE dq_var_is_due_5 BOOL;
DECLARE dq_var_is_due_6 BOOL;

BEGIN TRANSACTION;

CREATE TEMP TABLE `dq_work_present_etc` AS WITH
-- Look for a NULL key
`dq_work_null_keys` AS (SELECT 1 AS `dq_one`
FROM (SELECT 1 AS `dq_one`
FROM `project`.`sales`.`typed`
WHERE (1 = 1) AND `typed`.`id` IS NULL UNION ALL SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_errors_sales_typed`
WHERE `dq_errors_sales_typed`.`dq_resolved_at` IS NULL AND `dq_errors_sales_typed`.`id` IS NULL) AS `dq_nulls`
 LIMIT 1),
-- List the rules
`dq_work_rules` AS (SELECT dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_definition` AS `dq_definition`, dq_row.`dq_role` AS `dq_role`, dq_row.`dq_column` AS `dq_column`, dq_row.`dq_code` AS `dq_code`, dq_row.`dq_severity` AS `dq_severity`, dq_row.`dq_task` AS `dq_task`, dq_row.`dq_shows_value` AS `dq_shows_value`, dq_row.`dq_number` AS `dq_number`, dq_row.`dq_word` AS `dq_word`, dq_row.`dq_bit` AS `dq_bit` FROM UNNEST(ARRAY<STRUCT<`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64>>[STRUCT('0', '707a68d964ce199d', 'selected', 'name', NULL, 'error', 'quality.check', 1, 0, 0, 1),
STRUCT('1', '848bcb889f53af72', 'selected', 'name', NULL, 'error', 'quality.check', 1, 1, 0, 2),
STRUCT('2', '7d24f91c42618350', 'selected', 'name', NULL, 'error', 'quality.check', 1, 2, 0, 4),
STRUCT('3', 'a22af50794d6d5a3', 'selected', 'name', NULL, 'error', 'quality.check', 1, 3, 0, 8),
STRUCT('4', '970094536c0fa436', 'selected', 'name', NULL, 'error', 'quality.check', 1, 4, 0, 16),
STRUCT('5', 'eb96e510441f2530', 'selected', 'name', NULL, 'error', 'quality.check', 1, 5, 0, 32),
STRUCT('6', '99bee0400a71e73b', 'selected', 'name', NULL, 'error', 'quality.check', 1, 6, 0, 64),
STRUCT('7', '0078d331b120fd70', 'selected', 'name', NULL, 'error', 'quality.check', 1, 7, 0, 128),
STRUCT('8', '4f370342c80f0b16', 'selected', 'name', NULL, 'error', 'quality.check', 1, 8, 0, 256),
STRUCT('9', '3c1764932c17b74b', 'selected', 'name', NULL, 'error', 'quality.check', 1, 9, 0, 512),
STRUCT('10', 'e22e103f4e996a2f', 'selected', 'name', NULL, 'error', 'quality.check', 1, 10, 0, 1024),
STRUCT('11', 'b5341f2dd5889860', 'selected', 'name', NULL, 'error', 'quality.check', 1, 11, 0, 2048),
STRUCT('12', '212fcecff01e0cfd', 'selected', 'name', NULL, 'error', 'quality.check', 1, 12, 0, 4096),
STRUCT('13', '0f282acf8ae9f7ca', 'selected', 'name', NULL, 'error', 'quality.check', 1, 13, 0, 8192),
STRUCT('14', '264efce246487d5e', 'selected', 'price', NULL, 'error', 'quality.check', 1, 14, 0, 16384),
STRUCT('15', '45d2ec2e24930122', 'selected', 'ratio', NULL, 'error', 'quality.check', 1, 15, 0, 32768),
STRUCT('16', '95495cfd056ae3e6', 'selected', 'ok', NULL, 'error', 'quality.check', 1, 16, 0, 65536),
STRUCT('17', 'ff2917e71457d468', 'selected', 'day', NULL, 'error', 'quality.check', 1, 17, 0, 131072),
STRUCT('18', 'c94f373487cc189b', 'selected', 'clock', NULL, 'error', 'quality.check', 1, 18, 0, 262144),
STRUCT('19', 'fb3fa7529cdf997a', 'selected', 'seen', NULL, 'error', 'quality.check', 1, 19, 0, 524288),
STRUCT('20', 'ae6031f51d39d61c', 'selected', 'zoned', NULL, 'error', 'quality.check', 1, 20, 0, 1048576)]) AS dq_row),
-- Read the open and waived errors
`dq_work_known` AS (SELECT `dq_errors_sales_typed`.`id` AS `dq_k0`, `dq_errors_sales_typed`.`dq_rule_id`, `dq_errors_sales_typed`.`dq_column`, `dq_errors_sales_typed`.`dq_code`, `dq_errors_sales_typed`.`dq_severity`, `dq_errors_sales_typed`.`dq_value`, `dq_errors_sales_typed`.`dq_fingerprint`, `dq_errors_sales_typed`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_sales_typed`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_sales_typed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_sales_typed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_sales_typed`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_sales_typed`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_sales_typed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_sales_typed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_sales_typed`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_errors_sales_typed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_errors_sales_typed`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `project`.`dq`.`dq_errors_sales_typed` LEFT OUTER JOIN `dq_work_rules` ON `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_errors_sales_typed`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_errors_sales_typed`.`dq_task` IS NULL OR `dq_errors_sales_typed`.`dq_task` LIKE 'dq check %' OR `dq_errors_sales_typed`.`dq_task` IN ('quality.check'))
WHERE `dq_errors_sales_typed`.`dq_resolved_at` IS NULL OR `dq_errors_sales_typed`.`dq_resolution` = 'waived' AND `dq_errors_sales_typed`.`dq_waiver_ended_at` IS NULL),
-- Count the rows to check
`dq_work_tally` AS (SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL) AS `dq_rows`),
-- Find the rows of the errors on record
`dq_work_present` AS (SELECT `typed`.`id` AS `dq_k0`, max(CASE WHEN (`typed`.`id` IS NOT NULL) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `typed`.`id`) GROUP BY `typed`.`id`)
SELECT 0 AS dq_part, `dq_one` AS p0_0, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p1_5, NULL AS p1_6, NULL AS p1_7, NULL AS p1_8, NULL AS p1_9, NULL AS p1_10, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p2_3, NULL AS p2_4, NULL AS p2_5, NULL AS p2_6, NULL AS p2_7, NULL AS p2_8, NULL AS p2_9, NULL AS p2_10, NULL AS p2_11, NULL AS p3_0, NULL AS p3_1, NULL AS p3_2, NULL AS p4_0, NULL AS p4_1 FROM `dq_work_null_keys`
UNION ALL SELECT 1, NULL, `dq_rule_id`, `dq_definition`, `dq_role`, `dq_column`, `dq_code`, `dq_severity`, `dq_task`, `dq_shows_value`, `dq_number`, `dq_word`, `dq_bit`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_rules`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_own_rule`, `dq_obsolete`, `dq_waived`, `dq_expired`, NULL, NULL, NULL, NULL, NULL FROM `dq_work_known`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_rows`, `dq_nulls`, `dq_stopped`, NULL, NULL FROM `dq_work_tally`
UNION ALL SELECT 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_managed` FROM `dq_work_present`;

SET dq_var_null_keys = EXISTS (SELECT `dq_work_null_keys`.`dq_one`
FROM (SELECT p0_0 AS `dq_one` FROM `dq_work_present_etc` WHERE dq_part = 0) AS `dq_work_null_keys`);

IF dq_var_null_keys THEN

RAISE USING MESSAGE = 'The plan must allow for NULL keys.';

END IF;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
(SELECT `dq_bad`.`dq_k0`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (14)) THEN CAST(`dq_bad`.`dq_c1` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (15)) THEN CAST(`dq_bad`.`dq_c2` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (16)) THEN CAST(`dq_bad`.`dq_c3` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (17)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (18)) THEN CAST(`dq_bad`.`dq_c5` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (19)) THEN CAST(`dq_bad`.`dq_c6` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (20)) THEN STRING(`dq_bad`.`dq_c7`, 'UTC') END AS STRING) AS `dq_text`
FROM (SELECT `typed`.`id` AS `dq_k0`, `typed`.`name` AS `dq_c0`, `typed`.`price` AS `dq_c1`, `typed`.`ratio` AS `dq_c2`, `typed`.`ok` AS `dq_c3`, `typed`.`day` AS `dq_c4`, `typed`.`clock` AS `dq_c5`, `typed`.`seen` AS `dq_c6`, `typed`.`zoned` AS `dq_c7`, CAST(CASE WHEN (`typed`.`id` IS NOT NULL AND (1 = 1)) THEN CASE WHEN (CASE WHEN (n <> 0) THEN CASE WHEN (`typed`.`name` IS NULL) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN 1 ELSE 0 END + CASE WHEN (LENGTH(CAST(`typed`.`name` AS STRING)) = 0) THEN 2 ELSE 0 END + CASE WHEN (NOT (COLLATE(CAST(`typed`.`name` AS STRING), '') LIKE 'X\\_%')) THEN 4 ELSE 0 END + CASE WHEN (COLLATE(CAST(`typed`.`name` AS STRING), '') = COLLATE(CAST(`typed`.`other` AS STRING), '') AND `typed`.`name` IS NOT NULL AND `typed`.`other` IS NOT NULL) THEN 8 ELSE 0 END + CASE WHEN (NOT (LENGTH(CAST(`typed`.`name` AS STRING)) >= 1 AND LENGTH(CAST(`typed`.`name` AS STRING)) <= 5)) THEN 16 ELSE 0 END + CASE WHEN (NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '^(?:[0-9]{3})$')) THEN 32 ELSE 0 END + CASE WHEN (NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '[Aa]*$')) THEN 64 ELSE 0 END + CASE WHEN ((COLLATE(CAST(`typed`.`name` AS STRING), '') NOT IN ('A', 'O\'Neil'))) THEN 128 ELSE 0 END + CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`typed`.`name` AS STRING), ''), 'Ë', 'ë')) AS STRING), '') NOT IN ('zoë'))) THEN 256 ELSE 0 END + CASE WHEN (NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '^(?:[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})$')) THEN 512 ELSE 0 END + CASE WHEN ((COLLATE(CAST(COLLATE(CAST(`typed`.`name` AS STRING), '') AS STRING), '') NOT IN ('Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'))) THEN 1024 ELSE 0 END + CASE WHEN (NOT (`typed`.`price` >= 0 AND `typed`.`price` <= NUMERIC '9.5')) THEN 16384 ELSE 0 END + CASE WHEN (`typed`.`ratio` < CAST(0.1 AS FLOAT64)) THEN 32768 ELSE 0 END + CASE WHEN (`typed`.`ok` != TRUE) THEN 65536 ELSE 0 END + CASE WHEN (`typed`.`day` > DATE '9999-12-31') THEN 131072 ELSE 0 END + CASE WHEN (`typed`.`clock` > TIME '18:00:00') THEN 262144 ELSE 0 END + CASE WHEN (`typed`.`seen` < DATETIME '2024-01-01 10:00:00.250000') THEN 524288 ELSE 0 END + CASE WHEN (`typed`.`zoned` < TIMESTAMP '2024-01-01 00:00:00+00:00') THEN 1048576 ELSE 0 END ELSE 0 END AS INT64) AS `dq_m0`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL AND (1 = 1)) AS `dq_bad` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_present_etc` WHERE dq_part = 1) AS `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0
WHERE `dq_bad`.`dq_m0` > 0)
UNION ALL
(SELECT `typed`.`id` AS `dq_k0`, CAST(11 AS INT64) AS `dq_number`, CAST(CAST(`typed`.`name` AS STRING) AS STRING) AS `dq_text`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL AND (1 = 1) AND `typed`.`name` IS NOT NULL AND NOT (COLLATE(CAST(`typed`.`name` AS STRING), '') IS NOT NULL AND COLLATE(CAST(`typed`.`name` AS STRING), '') IN (SELECT COLLATE(CAST(`dq_query`.`code` AS STRING), '') AS `dq_1`
FROM (SELECT code FROM sales.codes) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`code` AS STRING), '') IS NOT NULL)))
UNION ALL
(SELECT `typed`.`id` AS `dq_k0`, CAST(12 AS INT64) AS `dq_number`, CAST(CAST(`typed`.`name` AS STRING) AS STRING) AS `dq_text`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL AND (1 = 1) AND COLLATE(CAST(`typed`.`name` AS STRING), '') != COLLATE(CAST((SELECT `dq_query`.`code`
FROM (SELECT code FROM sales.codes) AS `dq_query`
 LIMIT 1) AS STRING), '') AND `typed`.`name` IS NOT NULL AND (SELECT `dq_query`.`code`
FROM (SELECT code FROM sales.codes) AS `dq_query`
 LIMIT 1) IS NOT NULL)
UNION ALL
(SELECT `typed`.`id` AS `dq_k0`, CAST(13 AS INT64) AS `dq_number`, CAST((coalesce(CAST(CAST(`typed`.`name` AS STRING) AS STRING), 'NULL') || ', ' || coalesce(CAST(CAST(`typed`.`n` AS STRING) AS STRING), 'NULL')) AS STRING) AS `dq_text`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL AND (1 = 1) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT COLLATE(CAST(`typed`.`name` AS STRING), '') AS `dq_u0`, `typed`.`n` AS `dq_u1`
FROM `project`.`sales`.`typed`
WHERE (1 = 1) GROUP BY COLLATE(CAST(`typed`.`name` AS STRING), ''), `typed`.`n`
HAVING count(*) > 1) AS `dq_repeated`
WHERE `dq_repeated`.`dq_u0` = COLLATE(CAST(`typed`.`name` AS STRING), '') AND `dq_repeated`.`dq_u1` = `typed`.`n`)));

CREATE TEMP TABLE `dq_work_leaving_etc` AS WITH
-- Compare the findings with the errors on record
`dq_work_errors` AS (SELECT `dq_found`.`dq_k0`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_present_etc` WHERE dq_part = 1) AS `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_rule_id`, p2_2 AS `dq_column`, p2_3 AS `dq_code`, p2_4 AS `dq_severity`, p2_5 AS `dq_value`, p2_6 AS `dq_fingerprint`, p2_7 AS `dq_definition`, p2_8 AS `dq_own_rule`, p2_9 AS `dq_obsolete`, p2_10 AS `dq_waived`, p2_11 AS `dq_expired` FROM `dq_work_present_etc` WHERE dq_part = 2) AS `dq_work_known` ON `dq_work_known`.`dq_k0` = `dq_found`.`dq_k0` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_rule_id`, p2_2 AS `dq_column`, p2_3 AS `dq_code`, p2_4 AS `dq_severity`, p2_5 AS `dq_value`, p2_6 AS `dq_fingerprint`, p2_7 AS `dq_definition`, p2_8 AS `dq_own_rule`, p2_9 AS `dq_obsolete`, p2_10 AS `dq_waived`, p2_11 AS `dq_expired` FROM `dq_work_present_etc` WHERE dq_part = 2) AS `dq_work_known` LEFT OUTER JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_present_etc` WHERE dq_part = 1) AS `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_managed` FROM `dq_work_present_etc` WHERE dq_part = 4) AS `dq_work_present` ON `dq_work_present`.`dq_k0` = `dq_work_known`.`dq_k0`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_findings`
WHERE `dq_work_findings`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`))),
-- List the rows that have errors
`dq_work_flagged` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0`),
-- List the rows that are no longer failed or held
`dq_work_leaving` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_fails` = 1)) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p3_0 AS `dq_rows`, p3_1 AS `dq_nulls`, p3_2 AS `dq_stopped` FROM `dq_work_present_etc` WHERE dq_part = 3) AS `dq_work_tally`
WHERE `dq_work_tally`.`dq_stopped` > 0)))
SELECT 0 AS dq_part, `dq_k0` AS p0_0, `dq_rule_id` AS p0_1, `dq_column` AS p0_2, `dq_code` AS p0_3, `dq_severity` AS p0_4, `dq_value` AS p0_5, `dq_fingerprint` AS p0_6, `dq_definition` AS p0_7, `dq_fate` AS p0_8, `dq_was` AS p0_9, `dq_task` AS p0_10, `dq_own` AS p0_11, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p2_0, NULL AS p2_1 FROM `dq_work_errors`
UNION ALL SELECT 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_status`, `dq_fails`, NULL, NULL FROM `dq_work_flagged`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_status` FROM `dq_work_leaving`;

SET (dq_var_counts, dq_var_is_due_0, dq_var_is_due_1, dq_var_is_due_2, dq_var_is_due_3, dq_var_is_due_4, dq_var_is_due_5, dq_var_is_due_6) = (
ARRAY(SELECT AS STRUCT `dq_measure`, `dq_rule_id`, `dq_count` FROM (SELECT CAST('rows_checked' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(`dq_work_tally`.`dq_rows` AS INT64) AS `dq_count`
FROM (SELECT p3_0 AS `dq_rows`, p3_1 AS `dq_nulls`, p3_2 AS `dq_stopped` FROM `dq_work_present_etc` WHERE dq_part = 3) AS `dq_work_tally` UNION ALL SELECT CAST('rows_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_trail_sales_typed`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_trail_sales_typed`
WHERE `dq_trail_sales_typed`.`dq_run_id` = 'run-1' AND `dq_trail_sales_typed`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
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
FROM `project`.`dq`.`dq_errors_sales_typed`
WHERE `dq_errors_sales_typed`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_sales_typed`
WHERE `dq_errors_sales_typed`.`dq_resolved_by` = 'run-1')),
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
FROM `project`.`dq`.`dq_holds_sales_typed`
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7
 LIMIT 1));

IF dq_var_is_due_0 THEN

-- Resolve errors
UPDATE `project`.`dq`.`dq_errors_sales_typed` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`=`dq_work_errors`.`dq_fate`, `dq_resolved_by`='run-1' FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE `dq_errors_sales_typed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_typed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_typed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired');

END IF;

IF dq_var_is_due_1 THEN

-- Refresh open errors
UPDATE `project`.`dq`.`dq_errors_sales_typed` SET `dq_column`=`dq_work_errors`.`dq_column`, `dq_code`=`dq_work_errors`.`dq_code`, `dq_severity`=`dq_work_errors`.`dq_severity`, `dq_value`=`dq_work_errors`.`dq_value`, `dq_fingerprint`=`dq_work_errors`.`dq_fingerprint`, `dq_definition`=`dq_work_errors`.`dq_definition` FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE `dq_errors_sales_typed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_typed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_typed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('changed');

END IF;

IF dq_var_is_due_2 THEN

-- End waivers
UPDATE `project`.`dq`.`dq_errors_sales_typed` SET `dq_waiver_ended_at`=DATETIME '2024-01-03 12:00:00' FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE `dq_errors_sales_typed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_typed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_typed`.`dq_resolution` = 'waived' AND `dq_errors_sales_typed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened');

END IF;

IF dq_var_is_due_3 THEN

-- Keep edited rules' waivers
UPDATE `project`.`dq`.`dq_errors_sales_typed` SET `dq_definition`=`dq_work_errors`.`dq_definition` FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE `dq_errors_sales_typed`.`id` = `dq_work_errors`.`dq_k0` AND `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_typed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_typed`.`dq_resolution` = 'waived' AND `dq_errors_sales_typed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '');

END IF;

IF dq_var_is_due_4 THEN

-- Record new errors
INSERT INTO `project`.`dq`.`dq_errors_sales_typed` (`id`, `dq_rule_id`, `dq_task`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_run_id`, `dq_found_at`) SELECT `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_rule_id`, `dq_work_errors`.`dq_task`, `dq_work_errors`.`dq_column`, `dq_work_errors`.`dq_code`, `dq_work_errors`.`dq_severity`, `dq_work_errors`.`dq_value`, `dq_work_errors`.`dq_fingerprint`, `dq_work_errors`.`dq_definition`, 'run-1' AS `dq_run_id`, DATETIME '2024-01-03 12:00:00' AS `dq_found_at`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened');

END IF;

IF dq_var_is_due_5 THEN

-- Forget the last run's holds
DELETE FROM `project`.`dq`.`dq_holds_sales_typed` WHERE (1 = 1);

END IF;

IF dq_var_is_due_6 THEN

-- Record the released rows
INSERT INTO `project`.`dq`.`dq_trail_sales_typed` (`dq_k0`, `dq_run_id`, `dq_event`, `dq_rows`) SELECT `dq_work_leaving`.`dq_k0`, 'run-1' AS `dq_run_id`, 'released' AS `dq_event`, CAST(count(*) AS INT64) AS `dq_rows`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 GROUP BY `dq_work_leaving`.`dq_k0`;

END IF;

-- Record the statuses
MERGE INTO `project`.`dq`.`dq_states_sales_typed` USING (SELECT `dq_kept`.`dq_k0` AS `dq_k0`, `dq_kept`.`dq_status` AS `dq_status`, `dq_kept`.`dq_rows` AS `dq_rows`
FROM (SELECT `dq_states_sales_typed`.`dq_k0` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`, `dq_states_sales_typed`.`dq_rows` AS `dq_rows`
FROM `project`.`dq`.`dq_states_sales_typed`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `dq_worst`.`dq_k0` AS `dq_k0`, `dq_worst`.`dq_status` AS `dq_status`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`sales`.`typed` JOIN (SELECT `dq_claims`.`dq_k0` AS `dq_k0`, CASE min(`dq_claims`.`dq_rank`) WHEN 0 THEN 6 WHEN 1 THEN 7 ELSE 1 END AS `dq_status`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, 0 AS `dq_rank`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 UNION ALL SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, 2 AS `dq_rank`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving` UNION ALL SELECT `dq_rows`.`dq_k0` AS `dq_k0`, 2 AS `dq_rank`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL) AS `dq_rows`
WHERE (1 = 1)) AS `dq_claims` GROUP BY `dq_claims`.`dq_k0`) AS `dq_worst` ON `typed`.`id` = `dq_worst`.`dq_k0`
WHERE (1 = 1) GROUP BY `dq_worst`.`dq_k0`, `dq_worst`.`dq_status`) AS `dq_states`
WHERE `dq_states`.`dq_k0` = `dq_states_sales_typed`.`dq_k0`)) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT `typed`.`id` AS `dq_k0`
FROM `project`.`sales`.`typed`
WHERE (1 = 1)) AS `dq_present`
WHERE `dq_present`.`dq_k0` = `dq_states_sales_typed`.`dq_k0`)) UNION ALL SELECT `dq_states`.`dq_k0` AS `dq_k0`, `dq_states`.`dq_status` AS `dq_status`, `dq_states`.`dq_rows` AS `dq_rows`
FROM (SELECT `dq_worst`.`dq_k0` AS `dq_k0`, `dq_worst`.`dq_status` AS `dq_status`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`sales`.`typed` JOIN (SELECT `dq_claims`.`dq_k0` AS `dq_k0`, CASE min(`dq_claims`.`dq_rank`) WHEN 0 THEN 6 WHEN 1 THEN 7 ELSE 1 END AS `dq_status`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, 0 AS `dq_rank`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 UNION ALL SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, 2 AS `dq_rank`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving` UNION ALL SELECT `dq_rows`.`dq_k0` AS `dq_k0`, 2 AS `dq_rank`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON `typed`.`id` = `dq_states_sales_typed`.`dq_k0`
WHERE `typed`.`id` IS NOT NULL) AS `dq_rows`
WHERE (1 = 1)) AS `dq_claims` GROUP BY `dq_claims`.`dq_k0`) AS `dq_worst` ON `typed`.`id` = `dq_worst`.`dq_k0`
WHERE (1 = 1) GROUP BY `dq_worst`.`dq_k0`, `dq_worst`.`dq_status`) AS `dq_states`
WHERE (1 = 1)) AS `dq_kept`
WHERE (1 = 1)) AS `dq_new`
ON FALSE
WHEN NOT MATCHED BY SOURCE THEN DELETE
WHEN NOT MATCHED THEN INSERT (`dq_k0`, `dq_status`, `dq_rows`) VALUES (`dq_new`.`dq_k0`, `dq_new`.`dq_status`, `dq_new`.`dq_rows`);

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_237dd86324bfd0bb` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT dq_row.`dq_measure` AS `dq_measure`, dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_count` AS `dq_count` FROM UNNEST(dq_var_counts) AS dq_row;

DECLARE dq_var_counts ARRAY<STRUCT<`dq_measure` STRING, `dq_rule_id` STRING, `dq_count` INT64>>;
DECLARE dq_var_is_due_0 BOOL;
DECLARE dq_var_is_due_1 BOOL;
DECLARE dq_var_is_due_2 BOOL;
DECLARE dq_var_is_due_3 BOOL;
DECLARE dq_var_is_due_4 BOOL;
DECLARE dq_var_is_due_5 BOOL;
DECLARE dq_var_is_due_6 BOOL;

BEGIN TRANSACTION;

CREATE TEMP TABLE `dq_work_present_etc` AS WITH
-- List the rules
`dq_work_rules` AS (SELECT dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_definition` AS `dq_definition`, dq_row.`dq_role` AS `dq_role`, dq_row.`dq_column` AS `dq_column`, dq_row.`dq_code` AS `dq_code`, dq_row.`dq_severity` AS `dq_severity`, dq_row.`dq_task` AS `dq_task`, dq_row.`dq_shows_value` AS `dq_shows_value`, dq_row.`dq_number` AS `dq_number`, dq_row.`dq_word` AS `dq_word`, dq_row.`dq_bit` AS `dq_bit` FROM UNNEST(ARRAY<STRUCT<`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64>>[STRUCT('dq_key', '7aee422ab5442704', 'selected', NULL, NULL, 'error', 'quality.check', 0, 0, 0, 1),
STRUCT('0', '707a68d964ce199d', 'selected', 'name', NULL, 'error', 'quality.check', 1, 1, 0, 2),
STRUCT('1', '848bcb889f53af72', 'selected', 'name', NULL, 'error', 'quality.check', 1, 2, 0, 4),
STRUCT('2', '7d24f91c42618350', 'selected', 'name', NULL, 'error', 'quality.check', 1, 3, 0, 8),
STRUCT('3', 'a22af50794d6d5a3', 'selected', 'name', NULL, 'error', 'quality.check', 1, 4, 0, 16),
STRUCT('4', '970094536c0fa436', 'selected', 'name', NULL, 'error', 'quality.check', 1, 5, 0, 32),
STRUCT('5', 'eb96e510441f2530', 'selected', 'name', NULL, 'error', 'quality.check', 1, 6, 0, 64),
STRUCT('6', '99bee0400a71e73b', 'selected', 'name', NULL, 'error', 'quality.check', 1, 7, 0, 128),
STRUCT('7', '0078d331b120fd70', 'selected', 'name', NULL, 'error', 'quality.check', 1, 8, 0, 256),
STRUCT('8', '4f370342c80f0b16', 'selected', 'name', NULL, 'error', 'quality.check', 1, 9, 0, 512),
STRUCT('9', '3c1764932c17b74b', 'selected', 'name', NULL, 'error', 'quality.check', 1, 10, 0, 1024),
STRUCT('10', 'e22e103f4e996a2f', 'selected', 'name', NULL, 'error', 'quality.check', 1, 11, 0, 2048),
STRUCT('11', 'b5341f2dd5889860', 'selected', 'name', NULL, 'error', 'quality.check', 1, 12, 0, 4096),
STRUCT('12', '212fcecff01e0cfd', 'selected', 'name', NULL, 'error', 'quality.check', 1, 13, 0, 8192),
STRUCT('13', '0f282acf8ae9f7ca', 'selected', 'name', NULL, 'error', 'quality.check', 1, 14, 0, 16384),
STRUCT('14', '264efce246487d5e', 'selected', 'price', NULL, 'error', 'quality.check', 1, 15, 0, 32768),
STRUCT('15', '45d2ec2e24930122', 'selected', 'ratio', NULL, 'error', 'quality.check', 1, 16, 0, 65536),
STRUCT('16', '95495cfd056ae3e6', 'selected', 'ok', NULL, 'error', 'quality.check', 1, 17, 0, 131072),
STRUCT('17', 'ff2917e71457d468', 'selected', 'day', NULL, 'error', 'quality.check', 1, 18, 0, 262144),
STRUCT('18', 'c94f373487cc189b', 'selected', 'clock', NULL, 'error', 'quality.check', 1, 19, 0, 524288),
STRUCT('19', 'fb3fa7529cdf997a', 'selected', 'seen', NULL, 'error', 'quality.check', 1, 20, 0, 1048576),
STRUCT('20', 'ae6031f51d39d61c', 'selected', 'zoned', NULL, 'error', 'quality.check', 1, 21, 0, 2097152)]) AS dq_row),
-- Read the open and waived errors
`dq_work_known` AS (SELECT `dq_errors_sales_typed`.`id` AS `dq_k0`, `dq_errors_sales_typed`.`dq_rule_id`, `dq_errors_sales_typed`.`dq_column`, `dq_errors_sales_typed`.`dq_code`, `dq_errors_sales_typed`.`dq_severity`, `dq_errors_sales_typed`.`dq_value`, `dq_errors_sales_typed`.`dq_fingerprint`, `dq_errors_sales_typed`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_sales_typed`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_sales_typed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_sales_typed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_sales_typed`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_sales_typed`.`id`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_sales_typed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_sales_typed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_sales_typed`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_errors_sales_typed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_errors_sales_typed`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `project`.`dq`.`dq_errors_sales_typed` LEFT OUTER JOIN `dq_work_rules` ON `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_errors_sales_typed`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_errors_sales_typed`.`dq_task` IS NULL OR `dq_errors_sales_typed`.`dq_task` LIKE 'dq check %' OR `dq_errors_sales_typed`.`dq_task` IN ('quality.check'))
WHERE `dq_errors_sales_typed`.`dq_resolved_at` IS NULL OR `dq_errors_sales_typed`.`dq_resolution` = 'waived' AND `dq_errors_sales_typed`.`dq_waiver_ended_at` IS NULL),
-- Count the rows to check
`dq_work_tally` AS (SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1)) AS `dq_rows`),
-- Find the rows of the errors on record
`dq_work_present` AS (SELECT `typed`.`id` AS `dq_k0`, max(CASE WHEN (1 = 1) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`typed`.`id`))) GROUP BY `typed`.`id`)
SELECT 0 AS dq_part, `dq_rule_id` AS p0_0, `dq_definition` AS p0_1, `dq_role` AS p0_2, `dq_column` AS p0_3, `dq_code` AS p0_4, `dq_severity` AS p0_5, `dq_task` AS p0_6, `dq_shows_value` AS p0_7, `dq_number` AS p0_8, `dq_word` AS p0_9, `dq_bit` AS p0_10, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p1_5, NULL AS p1_6, NULL AS p1_7, NULL AS p1_8, NULL AS p1_9, NULL AS p1_10, NULL AS p1_11, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p3_0, NULL AS p3_1 FROM `dq_work_rules`
UNION ALL SELECT 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_own_rule`, `dq_obsolete`, `dq_waived`, `dq_expired`, NULL, NULL, NULL, NULL, NULL FROM `dq_work_known`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_rows`, `dq_nulls`, `dq_stopped`, NULL, NULL FROM `dq_work_tally`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_managed` FROM `dq_work_present`;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
(SELECT `dq_bad`.`dq_k0`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(NULL AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (15)) THEN CAST(`dq_bad`.`dq_c1` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (16)) THEN CAST(`dq_bad`.`dq_c2` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (17)) THEN CAST(`dq_bad`.`dq_c3` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (18)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (19)) THEN CAST(`dq_bad`.`dq_c5` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (20)) THEN CAST(`dq_bad`.`dq_c6` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (21)) THEN STRING(`dq_bad`.`dq_c7`, 'UTC') END AS STRING) AS `dq_text`
FROM (SELECT `typed`.`id` AS `dq_k0`, `typed`.`name` AS `dq_c0`, `typed`.`price` AS `dq_c1`, `typed`.`ratio` AS `dq_c2`, `typed`.`ok` AS `dq_c3`, `typed`.`day` AS `dq_c4`, `typed`.`clock` AS `dq_c5`, `typed`.`seen` AS `dq_c6`, `typed`.`zoned` AS `dq_c7`, CAST(CASE WHEN ((1 = 1) AND (1 = 1)) THEN CASE WHEN (`typed`.`id` IS NULL) THEN 1 ELSE 0 END + CASE WHEN (CASE WHEN (n <> 0) THEN CASE WHEN (`typed`.`name` IS NULL) THEN 1 ELSE 0 END ELSE 0 END = 1) THEN 2 ELSE 0 END + CASE WHEN (LENGTH(CAST(`typed`.`name` AS STRING)) = 0) THEN 4 ELSE 0 END + CASE WHEN (NOT (COLLATE(CAST(`typed`.`name` AS STRING), '') LIKE 'X\\_%')) THEN 8 ELSE 0 END + CASE WHEN (COLLATE(CAST(`typed`.`name` AS STRING), '') = COLLATE(CAST(`typed`.`other` AS STRING), '') AND `typed`.`name` IS NOT NULL AND `typed`.`other` IS NOT NULL) THEN 16 ELSE 0 END + CASE WHEN (NOT (LENGTH(CAST(`typed`.`name` AS STRING)) >= 1 AND LENGTH(CAST(`typed`.`name` AS STRING)) <= 5)) THEN 32 ELSE 0 END + CASE WHEN (NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '^(?:[0-9]{3})$')) THEN 64 ELSE 0 END + CASE WHEN (NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '[Aa]*$')) THEN 128 ELSE 0 END + CASE WHEN ((COLLATE(CAST(`typed`.`name` AS STRING), '') NOT IN ('A', 'O\'Neil'))) THEN 256 ELSE 0 END + CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`typed`.`name` AS STRING), ''), 'Ë', 'ë')) AS STRING), '') NOT IN ('zoë'))) THEN 512 ELSE 0 END + CASE WHEN (NOT REGEXP_CONTAINS(COLLATE(CAST(`typed`.`name` AS STRING), ''), '^(?:[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})$')) THEN 1024 ELSE 0 END + CASE WHEN ((COLLATE(CAST(COLLATE(CAST(`typed`.`name` AS STRING), '') AS STRING), '') NOT IN ('Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'))) THEN 2048 ELSE 0 END + CASE WHEN (NOT (`typed`.`price` >= 0 AND `typed`.`price` <= NUMERIC '9.5')) THEN 32768 ELSE 0 END + CASE WHEN (`typed`.`ratio` < CAST(0.1 AS FLOAT64)) THEN 65536 ELSE 0 END + CASE WHEN (`typed`.`ok` != TRUE) THEN 131072 ELSE 0 END + CASE WHEN (`typed`.`day` > DATE '9999-12-31') THEN 262144 ELSE 0 END + CASE WHEN (`typed`.`clock` > TIME '18:00:00') THEN 524288 ELSE 0 END + CASE WHEN (`typed`.`seen` < DATETIME '2024-01-01 10:00:00.250000') THEN 1048576 ELSE 0 END + CASE WHEN (`typed`.`zoned` < TIMESTAMP '2024-01-01 00:00:00+00:00') THEN 2097152 ELSE 0 END ELSE 0 END AS INT64) AS `dq_m0`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1) AND (1 = 1)) AS `dq_bad` JOIN (SELECT p0_0 AS `dq_rule_id`, p0_1 AS `dq_definition`, p0_2 AS `dq_role`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_task`, p0_7 AS `dq_shows_value`, p0_8 AS `dq_number`, p0_9 AS `dq_word`, p0_10 AS `dq_bit` FROM `dq_work_present_etc` WHERE dq_part = 0) AS `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0
WHERE `dq_bad`.`dq_m0` > 0)
UNION ALL
(SELECT `typed`.`id` AS `dq_k0`, CAST(12 AS INT64) AS `dq_number`, CAST(CAST(`typed`.`name` AS STRING) AS STRING) AS `dq_text`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1) AND (1 = 1) AND `typed`.`name` IS NOT NULL AND NOT (COLLATE(CAST(`typed`.`name` AS STRING), '') IS NOT NULL AND COLLATE(CAST(`typed`.`name` AS STRING), '') IN (SELECT COLLATE(CAST(`dq_query`.`code` AS STRING), '') AS `dq_1`
FROM (SELECT code FROM sales.codes) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`code` AS STRING), '') IS NOT NULL)))
UNION ALL
(SELECT `typed`.`id` AS `dq_k0`, CAST(13 AS INT64) AS `dq_number`, CAST(CAST(`typed`.`name` AS STRING) AS STRING) AS `dq_text`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1) AND (1 = 1) AND COLLATE(CAST(`typed`.`name` AS STRING), '') != COLLATE(CAST((SELECT `dq_query`.`code`
FROM (SELECT code FROM sales.codes) AS `dq_query`
 LIMIT 1) AS STRING), '') AND `typed`.`name` IS NOT NULL AND (SELECT `dq_query`.`code`
FROM (SELECT code FROM sales.codes) AS `dq_query`
 LIMIT 1) IS NOT NULL)
UNION ALL
(SELECT `typed`.`id` AS `dq_k0`, CAST(14 AS INT64) AS `dq_number`, CAST((coalesce(CAST(CAST(`typed`.`name` AS STRING) AS STRING), 'NULL') || ', ' || coalesce(CAST(CAST(`typed`.`n` AS STRING) AS STRING), 'NULL')) AS STRING) AS `dq_text`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1) AND (1 = 1) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT COLLATE(CAST(`typed`.`name` AS STRING), '') AS `dq_u0`, `typed`.`n` AS `dq_u1`
FROM `project`.`sales`.`typed`
WHERE (1 = 1) GROUP BY COLLATE(CAST(`typed`.`name` AS STRING), ''), `typed`.`n`
HAVING count(*) > 1) AS `dq_repeated`
WHERE `dq_repeated`.`dq_u0` = COLLATE(CAST(`typed`.`name` AS STRING), '') AND `dq_repeated`.`dq_u1` = `typed`.`n`)));

CREATE TEMP TABLE `dq_work_leaving_etc` AS WITH
-- Compare the findings with the errors on record
`dq_work_errors` AS (SELECT `dq_found`.`dq_k0`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN (SELECT p0_0 AS `dq_rule_id`, p0_1 AS `dq_definition`, p0_2 AS `dq_role`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_task`, p0_7 AS `dq_shows_value`, p0_8 AS `dq_number`, p0_9 AS `dq_word`, p0_10 AS `dq_bit` FROM `dq_work_present_etc` WHERE dq_part = 0) AS `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_rule_id`, p1_2 AS `dq_column`, p1_3 AS `dq_code`, p1_4 AS `dq_severity`, p1_5 AS `dq_value`, p1_6 AS `dq_fingerprint`, p1_7 AS `dq_definition`, p1_8 AS `dq_own_rule`, p1_9 AS `dq_obsolete`, p1_10 AS `dq_waived`, p1_11 AS `dq_expired` FROM `dq_work_present_etc` WHERE dq_part = 1) AS `dq_work_known` ON (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`dq_found`.`dq_k0`)) AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_rule_id`, p1_2 AS `dq_column`, p1_3 AS `dq_code`, p1_4 AS `dq_severity`, p1_5 AS `dq_value`, p1_6 AS `dq_fingerprint`, p1_7 AS `dq_definition`, p1_8 AS `dq_own_rule`, p1_9 AS `dq_obsolete`, p1_10 AS `dq_waived`, p1_11 AS `dq_expired` FROM `dq_work_present_etc` WHERE dq_part = 1) AS `dq_work_known` LEFT OUTER JOIN (SELECT p0_0 AS `dq_rule_id`, p0_1 AS `dq_definition`, p0_2 AS `dq_role`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_task`, p0_7 AS `dq_shows_value`, p0_8 AS `dq_number`, p0_9 AS `dq_word`, p0_10 AS `dq_bit` FROM `dq_work_present_etc` WHERE dq_part = 0) AS `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_managed` FROM `dq_work_present_etc` WHERE dq_part = 3) AS `dq_work_present` ON (TO_JSON_STRING(`dq_work_present`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`))
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_findings`
WHERE (TO_JSON_STRING(`dq_work_findings`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`))),
-- List the rows that have errors
`dq_work_flagged` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`) AS `dq_keys` ON (TO_JSON_STRING(`dq_rows`.`dq_k0`) = TO_JSON_STRING(`dq_keys`.`dq_k0`))),
-- List the rows that are no longer failed or held
`dq_work_leaving` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_status`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_fails` = 1)) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_rows`, p2_1 AS `dq_nulls`, p2_2 AS `dq_stopped` FROM `dq_work_present_etc` WHERE dq_part = 2) AS `dq_work_tally`
WHERE `dq_work_tally`.`dq_stopped` > 0)))
SELECT 0 AS dq_part, `dq_k0` AS p0_0, `dq_rule_id` AS p0_1, `dq_column` AS p0_2, `dq_code` AS p0_3, `dq_severity` AS p0_4, `dq_value` AS p0_5, `dq_fingerprint` AS p0_6, `dq_definition` AS p0_7, `dq_fate` AS p0_8, `dq_was` AS p0_9, `dq_task` AS p0_10, `dq_own` AS p0_11, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p2_0, NULL AS p2_1 FROM `dq_work_errors`
UNION ALL SELECT 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_status`, `dq_fails`, NULL, NULL FROM `dq_work_flagged`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_status` FROM `dq_work_leaving`;

SET (dq_var_counts, dq_var_is_due_0, dq_var_is_due_1, dq_var_is_due_2, dq_var_is_due_3, dq_var_is_due_4, dq_var_is_due_5, dq_var_is_due_6) = (
ARRAY(SELECT AS STRUCT `dq_measure`, `dq_rule_id`, `dq_count` FROM (SELECT CAST('rows_checked' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(`dq_work_tally`.`dq_rows` AS INT64) AS `dq_count`
FROM (SELECT p2_0 AS `dq_rows`, p2_1 AS `dq_nulls`, p2_2 AS `dq_stopped` FROM `dq_work_present_etc` WHERE dq_part = 2) AS `dq_work_tally` UNION ALL SELECT CAST('rows_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_trail_sales_typed`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_trail_sales_typed`
WHERE `dq_trail_sales_typed`.`dq_run_id` = 'run-1' AND `dq_trail_sales_typed`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)))) GROUP BY `dq_work_errors`.`dq_severity` UNION ALL SELECT CAST('failed' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged` ON (TO_JSON_STRING(`dq_work_errors`.`dq_k0`) = TO_JSON_STRING(`dq_work_flagged`.`dq_k0`))
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('waived' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged` ON (TO_JSON_STRING(`dq_work_errors`.`dq_k0`) = TO_JSON_STRING(`dq_work_flagged`.`dq_k0`))
WHERE `dq_work_errors`.`dq_fate` = 'waived' AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('absent' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 0 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_sales_typed`
WHERE `dq_errors_sales_typed`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_sales_typed`
WHERE `dq_errors_sales_typed`.`dq_resolved_by` = 'run-1')),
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
FROM `project`.`dq`.`dq_holds_sales_typed`
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7
 LIMIT 1));

IF dq_var_is_due_0 THEN

-- Resolve errors
UPDATE `project`.`dq`.`dq_errors_sales_typed` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`=`dq_work_errors`.`dq_fate`, `dq_resolved_by`='run-1' FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE (TO_JSON_STRING(`dq_errors_sales_typed`.`id`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_typed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_typed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired');

END IF;

IF dq_var_is_due_1 THEN

-- Refresh open errors
UPDATE `project`.`dq`.`dq_errors_sales_typed` SET `dq_column`=`dq_work_errors`.`dq_column`, `dq_code`=`dq_work_errors`.`dq_code`, `dq_severity`=`dq_work_errors`.`dq_severity`, `dq_value`=`dq_work_errors`.`dq_value`, `dq_fingerprint`=`dq_work_errors`.`dq_fingerprint`, `dq_definition`=`dq_work_errors`.`dq_definition` FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE (TO_JSON_STRING(`dq_errors_sales_typed`.`id`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_typed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_typed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('changed');

END IF;

IF dq_var_is_due_2 THEN

-- End waivers
UPDATE `project`.`dq`.`dq_errors_sales_typed` SET `dq_waiver_ended_at`=DATETIME '2024-01-03 12:00:00' FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE (TO_JSON_STRING(`dq_errors_sales_typed`.`id`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_typed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_typed`.`dq_resolution` = 'waived' AND `dq_errors_sales_typed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened');

END IF;

IF dq_var_is_due_3 THEN

-- Keep edited rules' waivers
UPDATE `project`.`dq`.`dq_errors_sales_typed` SET `dq_definition`=`dq_work_errors`.`dq_definition` FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_rule_id`, p0_2 AS `dq_column`, p0_3 AS `dq_code`, p0_4 AS `dq_severity`, p0_5 AS `dq_value`, p0_6 AS `dq_fingerprint`, p0_7 AS `dq_definition`, p0_8 AS `dq_fate`, p0_9 AS `dq_was`, p0_10 AS `dq_task`, p0_11 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` WHERE (TO_JSON_STRING(`dq_errors_sales_typed`.`id`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_errors_sales_typed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_sales_typed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_sales_typed`.`dq_resolution` = 'waived' AND `dq_errors_sales_typed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '');

END IF;

IF dq_var_is_due_4 THEN

-- Record new errors
INSERT INTO `project`.`dq`.`dq_er <as above>;

END IF;

IF dq_var_is_due_5 THEN

-- Forget the last run's holds
DELETE FROM `project`.`dq`.`dq_holds_sales_typed` WHERE (1 = 1);

END IF;

IF dq_var_is_due_6 THEN

-- Record the released rows
INSERT INTO `project`.`dq` <as above>;

END IF;

-- Record the statuses
MERGE INTO `project`.`dq`.`dq_states_sales_typed` USING (SELECT `dq_kept`.`dq_k0` AS `dq_k0`, `dq_kept`.`dq_status` AS `dq_status`, `dq_kept`.`dq_rows` AS `dq_rows`
FROM (SELECT `dq_states_sales_typed`.`dq_k0` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`, `dq_states_sales_typed`.`dq_rows` AS `dq_rows`
FROM `project`.`dq`.`dq_states_sales_typed`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `dq_worst`.`dq_k0` AS `dq_k0`, `dq_worst`.`dq_status` AS `dq_status`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`sales`.`typed` JOIN (SELECT `dq_claims`.`dq_k0` AS `dq_k0`, CASE min(`dq_claims`.`dq_rank`) WHEN 0 THEN 6 WHEN 1 THEN 7 ELSE 1 END AS `dq_status`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, 0 AS `dq_rank`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 UNION ALL SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, 2 AS `dq_rank`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving` UNION ALL SELECT `dq_rows`.`dq_k0` AS `dq_k0`, 2 AS `dq_rank`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1)) AS `dq_rows`
WHERE (1 = 1)) AS `dq_claims` GROUP BY `dq_claims`.`dq_k0`) AS `dq_worst` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_worst`.`dq_k0`))
WHERE (1 = 1) GROUP BY `dq_worst`.`dq_k0`, `dq_worst`.`dq_status`) AS `dq_states`
WHERE (TO_JSON_STRING(`dq_states`.`dq_k0`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`)))) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT `typed`.`id` AS `dq_k0`
FROM `project`.`sales`.`typed`
WHERE (1 = 1)) AS `dq_present`
WHERE (TO_JSON_STRING(`dq_present`.`dq_k0`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`)))) UNION ALL SELECT `dq_states`.`dq_k0` AS `dq_k0`, `dq_states`.`dq_status` AS `dq_status`, `dq_states`.`dq_rows` AS `dq_rows`
FROM (SELECT `dq_worst`.`dq_k0` AS `dq_k0`, `dq_worst`.`dq_status` AS `dq_status`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`sales`.`typed` JOIN (SELECT `dq_claims`.`dq_k0` AS `dq_k0`, CASE min(`dq_claims`.`dq_rank`) WHEN 0 THEN 6 WHEN 1 THEN 7 ELSE 1 END AS `dq_status`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, 0 AS `dq_rank`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_status`, p1_2 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 UNION ALL SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, 2 AS `dq_rank`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_leaving` UNION ALL SELECT `dq_rows`.`dq_k0` AS `dq_k0`, 2 AS `dq_rank`
FROM (SELECT `typed`.`id` AS `dq_k0`, `dq_states_sales_typed`.`dq_status` AS `dq_status`
FROM `project`.`sales`.`typed` LEFT OUTER JOIN `project`.`dq`.`dq_states_sales_typed` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_states_sales_typed`.`dq_k0`))
WHERE (1 = 1)) AS `dq_rows`
WHERE (1 = 1)) AS `dq_claims` GROUP BY `dq_claims`.`dq_k0`) AS `dq_worst` ON (TO_JSON_STRING(`typed`.`id`) = TO_JSON_STRING(`dq_worst`.`dq_k0`))
WHERE (1 = 1) GROUP BY `dq_worst`.`dq_k0`, `dq_worst`.`dq_status`) AS `dq_states`
WHERE (1 = 1)) AS `dq_kept`
WHERE (1 = 1)) AS `dq_new`
ON FALSE
WHEN NOT MATCHED BY SOURCE THEN DELETE
WHEN NOT MATCHED THEN INSERT (`dq_k0`, `dq_status`, `dq_rows`) VALUES (`dq_new`.`dq_k0`, `dq_new`.`dq_status`, `dq_new`.`dq_rows`);

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_237dd86324bfd0bb` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT dq_row.`dq_measure` AS `dq_measure`, dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_count` AS `dq_count` FROM UNNEST(dq_var_counts) AS dq_row;

BEGIN TRANSACTION;

-- Log
INSERT INTO `project`.`dq`.`dq_rule_result_log` (`dq_run_id`, `schema_name`, `table_name`, `rule_id`, `column_name`, `code`, `severity`, `description`, `rule_text`, `rows_checked`, `rows_passed`, `rows_failed`, `rows_waived`, `logged_at`, `owner`, `tags`, `rule_source`, `rows_late_failed`) VALUES
('run-1', 'sales', 'typed', 'dq_key', NULL, NULL, 'error', 'The key has no NULL', 'violated when id IS NULL', 1, 0, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, NULL, 0),
('run-1', 'sales', 'typed', '0', 'name', NULL, 'error', NULL, 'name not_null where n <> 0', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 1', 0),
('run-1', 'sales', 'typed', '1', 'name', NULL, 'error', NULL, 'name is_empty negate=true', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 2', 0),
('run-1', 'sales', 'typed', '2', 'name', NULL, 'error', NULL, 'name compare op=like value=X\\_%', 1, 0, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 3', 0),
('run-1', 'sales', 'typed', '3', 'name', NULL, 'error', NULL, 'name compare op=<> other_column=other', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 4', 0),
('run-1', 'sales', 'typed', '4', 'name', NULL, 'error', NULL, 'name length min=1 max=5', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 5', 0),
('run-1', 'sales', 'typed', '5', 'name', NULL, 'error', NULL, 'name matches pattern=[0-9]{3}', 1, 0, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 6', 0),
('run-1', 'sales', 'typed', '6', 'name', NULL, 'error', NULL, 'name contains pattern=a*$ ignore_case=true', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 7', 0),
('run-1', 'sales', 'typed', '7', 'name', NULL, 'error', NULL, 'name in_list values=[\'A\', None, "O\'Neil"]', 1, 0, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 8', 0),
('run-1', 'sales', 'typed', '8', 'name', NULL, 'error', NULL, 'name in_list ignore_case=true values=[\'Zoë\']', 1, 0, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 9', 0),
('run-1', 'sales', 'typed', '9', 'name', NULL, 'error', NULL, 'name format format=uuid', 1, 0, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 10', 0),
('run-1', 'sales', 'typed', '10', 'name', NULL, 'error', NULL, 'name library library=weekday_name', 1, 0, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 11', 0),
('run-1', 'sales', 'typed', '11', 'name', NULL, 'error', NULL, 'name in_query query=SELECT code FROM sales.codes', 1, 0, 1, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 12', 0),
('run-1', 'sales', 'typed', '12', 'name', NULL, 'error', NULL, 'name compare op== query=SELECT code FROM sales.codes', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 13', 0),
('run-1', 'sales', 'typed', '13', 'name', NULL, 'error', NULL, 'name unique columns=[\'name\', \'n\']', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 14', 0),
('run-1', 'sales', 'typed', '14', 'price', NULL, 'error', NULL, 'price range min=0 max=9.5', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 15', 0),
('run-1', 'sales', 'typed', '15', 'ratio', NULL, 'error', NULL, 'ratio range min=0.1', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 16', 0),
('run-1', 'sales', 'typed', '16', 'ok', NULL, 'error', NULL, 'ok compare op== value=true', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 17', 0),
('run-1', 'sales', 'typed', '17', 'day', NULL, 'error', NULL, 'day range max=9999-12-31', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 18', 0),
('run-1', 'sales', 'typed', '18', 'clock', NULL, 'error', NULL, 'clock range max=18:00', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 19', 0),
('run-1', 'sales', 'typed', '19', 'seen', NULL, 'error', NULL, 'seen range min=2024-01-01 10:00:00.25', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 20', 0),
('run-1', 'sales', 'typed', '20', 'zoned', NULL, 'error', NULL, 'zoned range min=2024-01-01T09:00+09:00', 1, 1, 0, 0, DATETIME '2024-01-03 12:00:00', NULL, NULL, '`rules`, entry 21', 0);

-- Log
INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'rules', 'sales', 'typed', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "error_table": "dq.dq_errors_sales_typed", "rows_checked": 1, "rows_failed": 1, "rows_held": 0, "rows_released": 0, "errors": 8, "warnings": 0, "rows_waiting": 0, "new_errors": 8, "resolved_errors": 0, "rules_failed": [], "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

COMMIT TRANSACTION;
