SELECT max(`dq_store`.`format_version`) AS `dq_version`
FROM `project`.`dq`.`dq_store`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'catalog', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT table_id, row_count FROM `project`.`sales`.__TABLES__;

SELECT table_name, column_name, data_type, is_nullable FROM `project`.`sales`.INFORMATION_SCHEMA.COLUMNS
WHERE is_hidden = 'NO' AND is_system_defined = 'NO' ORDER BY table_name, ordinal_position;

SELECT table_name, field_path, data_type FROM `project`.`sales`.INFORMATION_SCHEMA.COLUMN_FIELD_PATHS
ORDER BY table_name, field_path;

SELECT `dq_stored`.`schema_name`, `dq_stored`.`table_name`, `dq_stored`.`column_name`, `dq_stored`.`ordinal_position`, `dq_stored`.`data_type`, `dq_stored`.`type_kind`, `dq_stored`.`numeric_scale`, `dq_stored`.`is_nullable`, `dq_stored`.`is_padded`, `dq_stored`.`is_nested`
FROM (SELECT `dq_columns`.`schema_name` AS `schema_name`, `dq_columns`.`table_name` AS `table_name`, `dq_columns`.`column_name` AS `column_name`, `dq_columns`.`ordinal_position` AS `ordinal_position`, `dq_columns`.`data_type` AS `data_type`, `dq_columns`.`type_kind` AS `type_kind`, `dq_columns`.`numeric_scale` AS `numeric_scale`, `dq_columns`.`is_nullable` AS `is_nullable`, `dq_columns`.`is_padded` AS `is_padded`, `dq_columns`.`is_nested` AS `is_nested`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`change_type` AS `change_type`, `dq_ranked`.`ordinal_position` AS `ordinal_position`, `dq_ranked`.`data_type` AS `data_type`, `dq_ranked`.`type_kind` AS `type_kind`, `dq_ranked`.`numeric_scale` AS `numeric_scale`, `dq_ranked`.`is_nullable` AS `is_nullable`, `dq_ranked`.`is_padded` AS `is_padded`, `dq_ranked`.`is_nested` AS `is_nested`, `dq_ranked`.`previous_type` AS `previous_type`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_catalog_column_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_column_log`.`schema_name` AS `schema_name`, `dq_catalog_column_log`.`table_name` AS `table_name`, `dq_catalog_column_log`.`column_name` AS `column_name`, `dq_catalog_column_log`.`change_type` AS `change_type`, `dq_catalog_column_log`.`ordinal_position` AS `ordinal_position`, `dq_catalog_column_log`.`data_type` AS `data_type`, `dq_catalog_column_log`.`type_kind` AS `type_kind`, `dq_catalog_column_log`.`numeric_scale` AS `numeric_scale`, `dq_catalog_column_log`.`is_nullable` AS `is_nullable`, `dq_catalog_column_log`.`is_padded` AS `is_padded`, `dq_catalog_column_log`.`is_nested` AS `is_nested`, `dq_catalog_column_log`.`previous_type` AS `previous_type`, `dq_catalog_column_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_catalog_column_log`.`schema_name`, `dq_catalog_column_log`.`table_name`, `dq_catalog_column_log`.`column_name` ORDER BY `dq_catalog_column_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_catalog_column_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_columns`
WHERE `dq_columns`.`change_type` != 'dropped') AS `dq_stored`
WHERE `dq_stored`.`schema_name` IN ('sales');

INSERT INTO `project`.`dq`.`dq_catalog_column_log` (`dq_run_id`, `schema_name`, `table_name`, `column_name`, `change_type`, `ordinal_position`, `data_type`, `type_kind`, `numeric_scale`, `is_nullable`, `is_padded`, `is_nested`, `previous_type`, `logged_at`) VALUES
('run-1', 'sales', 'contracts', 'ends', 'added', 1, 'DATE', 'date', NULL, TRUE, FALSE, FALSE, NULL, DATETIME '2024-01-03 12:00:00'),
('run-1', 'sales', 'contracts', 'seen', 'added', 2, 'DATETIME', 'timestamp', NULL, TRUE, FALSE, FALSE, NULL, DATETIME '2024-01-03 12:00:00'),
('run-1', 'sales', 'contracts', 'zoned', 'added', 3, 'TIMESTAMP', 'timestamptz', NULL, TRUE, FALSE, FALSE, NULL, DATETIME '2024-01-03 12:00:00'),
('run-1', 'sales', 'contracts', 'sap_dt', 'added', 4, 'STRING', 'text', NULL, TRUE, FALSE, FALSE, NULL, DATETIME '2024-01-03 12:00:00'),
('run-1', 'sales', 'contracts', 'int_dt', 'added', 5, 'INT64', 'integer', NULL, TRUE, FALSE, FALSE, NULL, DATETIME '2024-01-03 12:00:00'),
('run-1', 'sales', 'unreadable', 'ends', 'added', 1, 'DATE', 'date', NULL, TRUE, FALSE, FALSE, NULL, DATETIME '2024-01-03 12:00:00');

SELECT `dq_stored`.`schema_name`, `dq_stored`.`table_name`, `dq_stored`.`table_type`, `dq_stored`.`row_estimate`
FROM (SELECT `dq_tables`.`schema_name` AS `schema_name`, `dq_tables`.`table_name` AS `table_name`, `dq_tables`.`table_type` AS `table_type`, `dq_tables`.`row_estimate` AS `row_estimate`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`change_type` AS `change_type`, `dq_ranked`.`table_type` AS `table_type`, `dq_ranked`.`row_estimate` AS `row_estimate`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_catalog_table_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_table_log`.`schema_name` AS `schema_name`, `dq_catalog_table_log`.`table_name` AS `table_name`, `dq_catalog_table_log`.`change_type` AS `change_type`, `dq_catalog_table_log`.`table_type` AS `table_type`, `dq_catalog_table_log`.`row_estimate` AS `row_estimate`, `dq_catalog_table_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_catalog_table_log`.`schema_name`, `dq_catalog_table_log`.`table_name` ORDER BY `dq_catalog_table_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_catalog_table_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_tables`
WHERE `dq_tables`.`change_type` != 'dropped') AS `dq_stored`
WHERE `dq_stored`.`schema_name` IN ('sales');

INSERT INTO `project`.`dq`.`dq_catalog_table_log` (`dq_run_id`, `schema_name`, `table_name`, `change_type`, `table_type`, `row_estimate`, `logged_at`) VALUES
('run-1', 'sales', 'contracts', 'added', 'table', 1, DATETIME '2024-01-03 12:00:00'),
('run-1', 'sales', 'unreadable', 'added', 'table', 0, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_catalog_scope_log` (`dq_run_id`, `schema_spelling`, `globs`, `logged_at`) VALUES
('run-1', 'sales', '{"include":[],"exclude":[]}', DATETIME '2024-01-03 12:00:00');

SELECT `dq_catalog_changes`.`change_type`, CAST(count(*) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_catalog_changes`
WHERE `dq_catalog_changes`.`dq_run_id` = 'run-1' GROUP BY `dq_catalog_changes`.`change_type`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'catalog', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "tables": 2, "columns": 6, "added": 6, "dropped": 0, "retyped": 0, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

SELECT `dq_scopes`.`schema_spelling`, `dq_scopes`.`globs`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_spelling` AS `schema_spelling`, `dq_ranked`.`globs` AS `globs`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_catalog_scope_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_scope_log`.`schema_spelling` AS `schema_spelling`, `dq_catalog_scope_log`.`globs` AS `globs`, `dq_catalog_scope_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_catalog_scope_log`.`dq_run_id` ORDER BY `dq_catalog_scope_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_catalog_scope_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_scopes`
WHERE `dq_scopes`.`dq_run_id` = 'run-1';

CREATE TABLE `project`.`dq`.`dq_date_plan_log` (`plan_id` STRING, `dq_run_id` STRING, `thresholds` STRING, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_date_due_log` (`plan_id` STRING, `chunk_number` INT64, `queue_position` INT64, `schema_spelling` STRING, `table_name` STRING, `column_name` STRING, `data_type` STRING, `type_kind` STRING, `is_padded` BOOL, `is_nested` BOOL, `table_filter` STRING, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_date_value_log` (`scan_id` STRING, `column_name` STRING, `date_value` STRING, `presence_count` INT64, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_date_scan_log` (`schema_name` STRING, `table_name` STRING, `column_name` STRING, `dq_run_id` STRING, `plan_id` STRING, `scan_id` STRING, `settings_digest` STRING, `is_nested` BOOL, `extreme_values` INT64, `extreme_rows` INT64, `unlisted_values` INT64, `unlisted_rows` INT64, `null_expression` STRING, `table_filter` STRING, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_date_failure_log` (`schema_name` STRING, `table_name` STRING, `dq_run_id` STRING, `plan_id` STRING, `reason` STRING, `logged_at` DATETIME);

CREATE VIEW `project`.`dq`.`dq_date_latest_scans` AS
SELECT `dq_last`.`schema_name`, `dq_last`.`table_name`, `dq_last`.`column_name`, `dq_last`.`dq_run_id`, `dq_last`.`plan_id`, `dq_last`.`scan_id`, `dq_last`.`settings_digest`, `dq_last`.`is_nested`, `dq_last`.`extreme_values`, `dq_last`.`extreme_rows`, `dq_last`.`unlisted_values`, `dq_last`.`unlisted_rows`, `dq_last`.`logged_at` AS `last_checked_at`
FROM (SELECT `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`plan_id` AS `plan_id`, `dq_ranked`.`scan_id` AS `scan_id`, `dq_ranked`.`settings_digest` AS `settings_digest`, `dq_ranked`.`is_nested` AS `is_nested`, `dq_ranked`.`extreme_values` AS `extreme_values`, `dq_ranked`.`extreme_rows` AS `extreme_rows`, `dq_ranked`.`unlisted_values` AS `unlisted_values`, `dq_ranked`.`unlisted_rows` AS `unlisted_rows`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_events`.`schema_name` AS `schema_name`, `dq_events`.`table_name` AS `table_name`, `dq_events`.`column_name` AS `column_name`, `dq_events`.`dq_run_id` AS `dq_run_id`, `dq_events`.`plan_id` AS `plan_id`, `dq_events`.`scan_id` AS `scan_id`, `dq_events`.`settings_digest` AS `settings_digest`, `dq_events`.`is_nested` AS `is_nested`, `dq_events`.`extreme_values` AS `extreme_values`, `dq_events`.`extreme_rows` AS `extreme_rows`, `dq_events`.`unlisted_values` AS `unlisted_values`, `dq_events`.`unlisted_rows` AS `unlisted_rows`, `dq_events`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_events`.`schema_name`, `dq_events`.`table_name`, `dq_events`.`column_name` ORDER BY `dq_events`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_date_scan_log`.`schema_name` AS `schema_name`, `dq_date_scan_log`.`table_name` AS `table_name`, `dq_date_scan_log`.`column_name` AS `column_name`, `dq_date_scan_log`.`dq_run_id` AS `dq_run_id`, `dq_date_scan_log`.`plan_id` AS `plan_id`, `dq_date_scan_log`.`scan_id` AS `scan_id`, `dq_date_scan_log`.`settings_digest` AS `settings_digest`, `dq_date_scan_log`.`is_nested` AS `is_nested`, `dq_date_scan_log`.`extreme_values` AS `extreme_values`, `dq_date_scan_log`.`extreme_rows` AS `extreme_rows`, `dq_date_scan_log`.`unlisted_values` AS `unlisted_values`, `dq_date_scan_log`.`unlisted_rows` AS `unlisted_rows`, `dq_date_scan_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_date_scan_log` UNION ALL SELECT `dq_catalog_column_log`.`schema_name` AS `schema_name`, `dq_catalog_column_log`.`table_name` AS `table_name`, `dq_catalog_column_log`.`column_name` AS `column_name`, CAST(NULL AS STRING) AS `dq_run_id`, CAST(NULL AS STRING) AS `plan_id`, CAST(NULL AS STRING) AS `scan_id`, CAST(NULL AS STRING) AS `settings_digest`, CAST(NULL AS BOOL) AS `is_nested`, CAST(NULL AS INT64) AS `extreme_values`, CAST(NULL AS INT64) AS `extreme_rows`, CAST(NULL AS INT64) AS `unlisted_values`, CAST(NULL AS INT64) AS `unlisted_rows`, `dq_catalog_column_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_catalog_column_log`
WHERE `dq_catalog_column_log`.`change_type` IN ('dropped', 'retyped')) AS `dq_events`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_last`
WHERE `dq_last`.`dq_run_id` IS NOT NULL;

CREATE VIEW `project`.`dq`.`dq_date_columns` AS
SELECT `dq_date_latest_scans`.`schema_name`, `dq_date_latest_scans`.`table_name`, `dq_date_latest_scans`.`column_name`, `dq_date_latest_scans`.`dq_run_id`, `dq_date_latest_scans`.`plan_id`, `dq_date_latest_scans`.`scan_id`, `dq_date_latest_scans`.`settings_digest`, `dq_date_latest_scans`.`is_nested`, `dq_date_latest_scans`.`extreme_values`, `dq_date_latest_scans`.`extreme_rows`, `dq_date_latest_scans`.`unlisted_values`, `dq_date_latest_scans`.`unlisted_rows`, `dq_date_latest_scans`.`last_checked_at`, `dq_date_scan_log`.`null_expression`, `dq_date_scan_log`.`table_filter`
FROM `project`.`dq`.`dq_date_latest_scans` JOIN `project`.`dq`.`dq_date_scan_log` ON `dq_date_latest_scans`.`scan_id` = `dq_date_scan_log`.`scan_id` AND `dq_date_latest_scans`.`column_name` = `dq_date_scan_log`.`column_name`;

CREATE VIEW `project`.`dq`.`dq_date_failures` AS
SELECT `dq_last`.`schema_name`, `dq_last`.`table_name`, `dq_last`.`dq_run_id`, `dq_last`.`plan_id`, `dq_last`.`reason`, `dq_last`.`logged_at` AS `last_tried_at`
FROM (SELECT `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`plan_id` AS `plan_id`, `dq_ranked`.`reason` AS `reason`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_events`.`schema_name` AS `schema_name`, `dq_events`.`table_name` AS `table_name`, `dq_events`.`dq_run_id` AS `dq_run_id`, `dq_events`.`plan_id` AS `plan_id`, `dq_events`.`reason` AS `reason`, `dq_events`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_events`.`schema_name`, `dq_events`.`table_name` ORDER BY `dq_events`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_date_failure_log`.`schema_name` AS `schema_name`, `dq_date_failure_log`.`table_name` AS `table_name`, `dq_date_failure_log`.`dq_run_id` AS `dq_run_id`, `dq_date_failure_log`.`plan_id` AS `plan_id`, `dq_date_failure_log`.`reason` AS `reason`, `dq_date_failure_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_date_failure_log` UNION ALL SELECT `dq_date_scan_log`.`schema_name` AS `schema_name`, `dq_date_scan_log`.`table_name` AS `table_name`, CAST(NULL AS STRING) AS `dq_run_id`, CAST(NULL AS STRING) AS `plan_id`, CAST(NULL AS STRING) AS `reason`, `dq_date_scan_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_date_scan_log`
WHERE (1 = 1) UNION ALL SELECT `dq_catalog_table_log`.`schema_name` AS `schema_name`, `dq_catalog_table_log`.`table_name` AS `table_name`, CAST(NULL AS STRING) AS `dq_run_id`, CAST(NULL AS STRING) AS `plan_id`, CAST(NULL AS STRING) AS `reason`, `dq_catalog_table_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_catalog_table_log`
WHERE `dq_catalog_table_log`.`change_type` = 'dropped') AS `dq_events`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_last`
WHERE `dq_last`.`dq_run_id` IS NOT NULL;

CREATE VIEW `project`.`dq`.`dq_extreme_dates` AS
SELECT `dq_date_latest_scans`.`schema_name`, `dq_date_latest_scans`.`table_name`, `dq_date_latest_scans`.`column_name`, `dq_date_value_log`.`date_value`, `dq_date_value_log`.`presence_count`, `dq_date_latest_scans`.`last_checked_at`
FROM `project`.`dq`.`dq_date_latest_scans` JOIN `project`.`dq`.`dq_date_value_log` ON `dq_date_latest_scans`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_date_latest_scans`.`column_name` = `dq_date_value_log`.`column_name`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'date_plan', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT `dq_stored`.`schema_name`, `dq_stored`.`table_name`, `dq_stored`.`row_estimate`
FROM (SELECT `dq_catalog_tables`.`schema_name` AS `schema_name`, `dq_catalog_tables`.`table_name` AS `table_name`, `dq_catalog_tables`.`row_estimate` AS `row_estimate`
FROM `project`.`dq`.`dq_catalog_tables`) AS `dq_stored`
WHERE `dq_stored`.`schema_name` IN ('sales');

SELECT `dq_stored`.`schema_name`, `dq_stored`.`table_name`, `dq_stored`.`column_name`, `dq_stored`.`settings_digest`, `dq_stored`.`last_checked_at`
FROM (SELECT `dq_date_latest_scans`.`schema_name` AS `schema_name`, `dq_date_latest_scans`.`table_name` AS `table_name`, `dq_date_latest_scans`.`column_name` AS `column_name`, `dq_date_latest_scans`.`settings_digest` AS `settings_digest`, `dq_date_latest_scans`.`last_checked_at` AS `last_checked_at`
FROM `project`.`dq`.`dq_date_latest_scans`) AS `dq_stored`
WHERE `dq_stored`.`schema_name` IN ('sales');

SELECT `dq_stored`.`schema_name`, `dq_stored`.`table_name`, `dq_stored`.`last_tried_at`
FROM (SELECT `dq_date_failures`.`schema_name` AS `schema_name`, `dq_date_failures`.`table_name` AS `table_name`, `dq_date_failures`.`last_tried_at` AS `last_tried_at`
FROM `project`.`dq`.`dq_date_failures`) AS `dq_stored`
WHERE `dq_stored`.`schema_name` IN ('sales');

SELECT `dq_stored`.`schema_name`, `dq_stored`.`table_name`, `dq_stored`.`column_name`, `dq_stored`.`ordinal_position`, `dq_stored`.`data_type`, `dq_stored`.`type_kind`, `dq_stored`.`numeric_scale`, `dq_stored`.`is_nullable`, `dq_stored`.`is_padded`, `dq_stored`.`is_nested`
FROM (SELECT `dq_current`.`schema_name` AS `schema_name`, `dq_current`.`table_name` AS `table_name`, `dq_current`.`column_name` AS `column_name`, `dq_current`.`ordinal_position` AS `ordinal_position`, `dq_current`.`data_type` AS `data_type`, `dq_current`.`type_kind` AS `type_kind`, `dq_current`.`numeric_scale` AS `numeric_scale`, `dq_current`.`is_nullable` AS `is_nullable`, `dq_current`.`is_padded` AS `is_padded`, `dq_current`.`is_nested` AS `is_nested`
FROM (SELECT `dq_columns`.`schema_name` AS `schema_name`, `dq_columns`.`table_name` AS `table_name`, `dq_columns`.`column_name` AS `column_name`, `dq_columns`.`ordinal_position` AS `ordinal_position`, `dq_columns`.`data_type` AS `data_type`, `dq_columns`.`type_kind` AS `type_kind`, `dq_columns`.`numeric_scale` AS `numeric_scale`, `dq_columns`.`is_nullable` AS `is_nullable`, `dq_columns`.`is_padded` AS `is_padded`, `dq_columns`.`is_nested` AS `is_nested`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`change_type` AS `change_type`, `dq_ranked`.`ordinal_position` AS `ordinal_position`, `dq_ranked`.`data_type` AS `data_type`, `dq_ranked`.`type_kind` AS `type_kind`, `dq_ranked`.`numeric_scale` AS `numeric_scale`, `dq_ranked`.`is_nullable` AS `is_nullable`, `dq_ranked`.`is_padded` AS `is_padded`, `dq_ranked`.`is_nested` AS `is_nested`, `dq_ranked`.`previous_type` AS `previous_type`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_catalog_column_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_column_log`.`schema_name` AS `schema_name`, `dq_catalog_column_log`.`table_name` AS `table_name`, `dq_catalog_column_log`.`column_name` AS `column_name`, `dq_catalog_column_log`.`change_type` AS `change_type`, `dq_catalog_column_log`.`ordinal_position` AS `ordinal_position`, `dq_catalog_column_log`.`data_type` AS `data_type`, `dq_catalog_column_log`.`type_kind` AS `type_kind`, `dq_catalog_column_log`.`numeric_scale` AS `numeric_scale`, `dq_catalog_column_log`.`is_nullable` AS `is_nullable`, `dq_catalog_column_log`.`is_padded` AS `is_padded`, `dq_catalog_column_log`.`is_nested` AS `is_nested`, `dq_catalog_column_log`.`previous_type` AS `previous_type`, `dq_catalog_column_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_catalog_column_log`.`schema_name`, `dq_catalog_column_log`.`table_name`, `dq_catalog_column_log`.`column_name` ORDER BY `dq_catalog_column_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_catalog_column_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_columns`
WHERE `dq_columns`.`change_type` != 'dropped') AS `dq_current`
WHERE `dq_current`.`type_kind` IN ('date', 'integer', 'text', 'timestamp', 'timestamptz') OR `dq_current`.`type_kind` = 'decimal' AND `dq_current`.`numeric_scale` = 0) AS `dq_stored`
WHERE `dq_stored`.`schema_name` IN ('sales');

INSERT INTO `project`.`dq`.`dq_date_due_log` (`plan_id`, `chunk_number`, `queue_position`, `schema_spelling`, `table_name`, `column_name`, `data_type`, `type_kind`, `is_padded`, `is_nested`, `table_filter`, `logged_at`) VALUES
('00000000000000000000000000000000', 0, 0, 'sales', 'contracts', 'ends', 'DATE', 'date', FALSE, FALSE, '1 = 1', DATETIME '2024-01-03 12:00:00'),
('00000000000000000000000000000000', 0, 0, 'sales', 'contracts', 'int_dt', 'INT64', 'integer', FALSE, FALSE, '1 = 1', DATETIME '2024-01-03 12:00:00'),
('00000000000000000000000000000000', 0, 0, 'sales', 'contracts', 'sap_dt', 'STRING', 'text', FALSE, FALSE, '1 = 1', DATETIME '2024-01-03 12:00:00'),
('00000000000000000000000000000000', 0, 0, 'sales', 'contracts', 'seen', 'DATETIME', 'timestamp', FALSE, FALSE, '1 = 1', DATETIME '2024-01-03 12:00:00'),
('00000000000000000000000000000000', 0, 0, 'sales', 'contracts', 'zoned', 'TIMESTAMP', 'timestamptz', FALSE, FALSE, '1 = 1', DATETIME '2024-01-03 12:00:00'),
('00000000000000000000000000000000', 0, 1, 'sales', 'unreadable', 'ends', 'DATE', 'date', FALSE, FALSE, NULL, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_date_plan_log` (`plan_id`, `dq_run_id`, `thresholds`, `logged_at`) VALUES
('00000000000000000000000000000000', 'run-1', '{"years_ahead":150,"earliest":"1901-01-01","accepted":["9999-12-31"],"suspects":["1970-01-01"],"this_year":2024}', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'date_plan', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "tables_due": 2, "tables": 2, "columns": 6, "chunks": 1, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

SELECT `dq_date_due_log`.`plan_id`, `dq_date_due_log`.`chunk_number`, `dq_date_due_log`.`queue_position`, `dq_date_due_log`.`schema_spelling`, `dq_date_due_log`.`table_name`, `dq_date_due_log`.`column_name`, `dq_date_due_log`.`data_type`, `dq_date_due_log`.`type_kind`, `dq_date_due_log`.`is_padded`, `dq_date_due_log`.`is_nested`, `dq_date_due_log`.`table_filter`, `dq_date_due_log`.`logged_at`
FROM `project`.`dq`.`dq_date_due_log`
WHERE `dq_date_due_log`.`plan_id` = '00000000000000000000000000000000' AND `dq_date_due_log`.`chunk_number` = 0;

SELECT `dq_date_plan_log`.`thresholds`
FROM `project`.`dq`.`dq_date_plan_log`
WHERE `dq_date_plan_log`.`plan_id` = '00000000000000000000000000000000';

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'date_scan', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT `dq_date_scan_log`.`schema_name`, `dq_date_scan_log`.`table_name`, `dq_date_scan_log`.`column_name`, `dq_date_scan_log`.`dq_run_id`
FROM `project`.`dq`.`dq_date_scan_log`
WHERE `dq_date_scan_log`.`plan_id` = '00000000000000000000000000000000';

SELECT `dq_ranked`.`dq_number`, `dq_ranked`.`dq_value`, `dq_ranked`.`dq_count`, `dq_ranked`.`dq_all_values`, `dq_ranked`.`dq_all_rows`, `dq_ranked`.`dq_rank`
FROM (SELECT `dq_counts`.`dq_number` AS `dq_number`, `dq_counts`.`dq_value` AS `dq_value`, `dq_counts`.`dq_total` AS `dq_count`, CAST(sum(CAST(1 AS INT64)) OVER (PARTITION BY `dq_counts`.`dq_number` ORDER BY `dq_counts`.`dq_total` DESC, `dq_counts`.`dq_value` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS INT64) AS `dq_all_values`, CAST(sum(`dq_counts`.`dq_total`) OVER (PARTITION BY `dq_counts`.`dq_number` ORDER BY `dq_counts`.`dq_total` DESC, `dq_counts`.`dq_value` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS INT64) AS `dq_all_rows`, row_number() OVER (PARTITION BY `dq_counts`.`dq_number` ORDER BY `dq_counts`.`dq_total` DESC, `dq_counts`.`dq_value`) AS `dq_rank`
FROM (SELECT `dq_cells`.`dq_number` AS `dq_number`, `dq_cells`.`dq_value` AS `dq_value`, CAST(coalesce(sum(CAST(`dq_cells`.`dq_count` AS INT64)), 0) AS INT64) AS `dq_total`
FROM (SELECT `dq_numbers`.`dq_number` AS `dq_number`, CASE `dq_numbers`.`dq_number` WHEN 1 THEN COLLATE(CAST(CAST(`dq_combinations`.`dq_c1` AS STRING) AS STRING), '') WHEN 2 THEN `dq_combinations`.`dq_c2` WHEN 3 THEN `dq_combinations`.`dq_c3` WHEN 4 THEN COLLATE(CAST(CAST(`dq_combinations`.`dq_c4` AS STRING) AS STRING), '') WHEN 5 THEN COLLATE(CAST(CAST(`dq_combinations`.`dq_c5` AS STRING) AS STRING), '') END AS `dq_value`, `dq_combinations`.`dq_count` AS `dq_count`
FROM (SELECT `dq_masked`.`dq_c1` AS `dq_c1`, `dq_masked`.`dq_c2` AS `dq_c2`, `dq_masked`.`dq_c3` AS `dq_c3`, `dq_masked`.`dq_c4` AS `dq_c4`, `dq_masked`.`dq_c5` AS `dq_c5`, CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT CASE WHEN ((`contracts`.`ends` < DATE '1901-01-01' OR `contracts`.`ends` >= DATE '2175-01-01' OR `contracts`.`ends` IN (DATE '1970-01-01')) AND (`contracts`.`ends` NOT IN (DATE '9999-12-31'))) THEN `contracts`.`ends` END AS `dq_c1`, CASE WHEN (SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8) < '19010101' OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8) >= '21750101' OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8) IN ('19700101') OR NOT REGEXP_CONTAINS(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '(?s)^(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)|(?:0[1357-8]|1[02])31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)0229|(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[1357-8]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[ T][0-9][0-9]:[0-9][0-9].*)?)$')) THEN COLLATE(CAST(CAST(CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '(?s)^(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)|(?:0[1357-8]|1[02])31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)0229|(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[1357-8]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[ T][0-9][0-9]:[0-9][0-9].*)?)$') THEN (SUBSTR(SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8), 1, 4) || '-' || SUBSTR(SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8), 5, 2) || '-' || SUBSTR(SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8), 7, 2)) ELSE SUBSTR(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), 1, 100) END AS STRING) AS STRING), '') END AS `dq_c2`, CASE WHEN (SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8) < '19010101' OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8) >= '21750101' OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8) IN ('19700101') OR NOT REGEXP_CONTAINS(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '(?s)^(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)|(?:0[1357-8]|1[02])31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)0229|(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[1357-8]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[ T][0-9][0-9]:[0-9][0-9].*)?)$')) THEN COLLATE(CAST(CAST(CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '(?s)^(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)|(?:0[1357-8]|1[02])31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)0229|(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[1357-8]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[ T][0-9][0-9]:[0-9][0-9].*)?)$') THEN (SUBSTR(SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8), 1, 4) || '-' || SUBSTR(SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8), 5, 2) || '-' || SUBSTR(SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8), 7, 2)) ELSE SUBSTR(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), 1, 100) END AS STRING) AS STRING), '') END AS `dq_c3`, CASE WHEN ((`contracts`.`seen` < DATETIME '1901-01-01 00:00:00' OR `contracts`.`seen` >= DATETIME '2175-01-01 00:00:00' OR CAST(`contracts`.`seen` AS DATE) IN (DATE '1970-01-01')) AND (CAST(`contracts`.`seen` AS DATE) NOT IN (DATE '9999-12-31'))) THEN CAST(`contracts`.`seen` AS DATE) END AS `dq_c4`, CASE WHEN ((`contracts`.`zoned` < TIMESTAMP '1901-01-01 00:00:00+00:00' OR `contracts`.`zoned` >= TIMESTAMP '2175-01-01 00:00:00+00:00' OR DATE(`contracts`.`zoned`) IN (DATE '1970-01-01')) AND (DATE(`contracts`.`zoned`) NOT IN (DATE '9999-12-31'))) THEN DATE(`contracts`.`zoned`) END AS `dq_c5`
FROM `project`.`sales`.`contracts`
WHERE (1 = 1) AND ((`contracts`.`ends` < DATE '1901-01-01' OR `contracts`.`ends` >= DATE '2175-01-01' OR `contracts`.`ends` IN (DATE '1970-01-01')) AND (`contracts`.`ends` NOT IN (DATE '9999-12-31')) OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8) < '19010101' OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8) >= '21750101' OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '-', ''), 1, 8) IN ('19700101') OR NOT REGEXP_CONTAINS(COLLATE(CAST(`contracts`.`int_dt` AS STRING), ''), '(?s)^(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)|(?:0[1357-8]|1[02])31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)0229|(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[1357-8]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[ T][0-9][0-9]:[0-9][0-9].*)?)$') OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8) < '19010101' OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8) >= '21750101' OR SUBSTR(REPLACE(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '-', ''), 1, 8) IN ('19700101') OR NOT REGEXP_CONTAINS(COLLATE(CAST(`contracts`.`sap_dt` AS STRING), ''), '(?s)^(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)|(?:0[1357-8]|1[02])31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)0229|(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[1357-8]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[ T][0-9][0-9]:[0-9][0-9].*)?)$') OR (`contracts`.`seen` < DATETIME '1901-01-01 00:00:00' OR `contracts`.`seen` >= DATETIME '2175-01-01 00:00:00' OR CAST(`contracts`.`seen` AS DATE) IN (DATE '1970-01-01')) AND (CAST(`contracts`.`seen` AS DATE) NOT IN (DATE '9999-12-31')) OR (`contracts`.`zoned` < TIMESTAMP '1901-01-01 00:00:00+00:00' OR `contracts`.`zoned` >= TIMESTAMP '2175-01-01 00:00:00+00:00' OR DATE(`contracts`.`zoned`) IN (DATE '1970-01-01')) AND (DATE(`contracts`.`zoned`) NOT IN (DATE '9999-12-31')))) AS `dq_masked` GROUP BY `dq_masked`.`dq_c1`, `dq_masked`.`dq_c2`, `dq_masked`.`dq_c3`, `dq_masked`.`dq_c4`, `dq_masked`.`dq_c5`) AS `dq_combinations`, (SELECT `dq_number` FROM UNNEST(GENERATE_ARRAY(1, 5)) AS `dq_number`) AS `dq_numbers`) AS `dq_cells`
WHERE `dq_cells`.`dq_value` IS NOT NULL AND (`dq_cells`.`dq_value` NOT IN ('9999-12-31', '99991231')) GROUP BY `dq_cells`.`dq_number`, `dq_cells`.`dq_value`) AS `dq_counts`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_rank` <= 1000 ORDER BY `dq_ranked`.`dq_number`, `dq_ranked`.`dq_rank`;

INSERT INTO `project`.`dq`.`dq_date_value_log` (`scan_id`, `column_name`, `date_value`, `presence_count`, `logged_at`) VALUES
('00000000000000000000000000000000', 'ends', '9999-01-01', 1, DATETIME '2024-01-03 12:00:00'),
('00000000000000000000000000000000', 'sap_dt', '00000000', 1, DATETIME '2024-01-03 12:00:00'),
('00000000000000000000000000000000', 'zoned', '0001-01-01', 1, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_date_scan_log` (`schema_name`, `table_name`, `column_name`, `dq_run_id`, `plan_id`, `scan_id`, `settings_digest`, `is_nested`, `extreme_values`, `extreme_rows`, `unlisted_values`, `unlisted_rows`, `null_expression`, `table_filter`, `logged_at`) VALUES
('sales', 'contracts', 'ends', 'run-1', '00000000000000000000000000000000', '00000000000000000000000000000000', '6b3546cba1c5f4d9', FALSE, 1, 1, 0, 0, 'CASE WHEN (`ends` < DATE \'1901-01-01\' OR `ends` >= DATE \'2175-01-01\' OR `ends` IN (DATE \'1970-01-01\')) THEN NULL ELSE `ends` END', '1 = 1', DATETIME '2024-01-03 12:00:00'),
('sales', 'contracts', 'int_dt', 'run-1', '00000000000000000000000000000000', '00000000000000000000000000000000', '6b3546cba1c5f4d9', FALSE, 0, 0, 0, 0, 'CASE WHEN (SUBSTR(REPLACE(COLLATE(CAST(`int_dt` AS STRING), \'\'), \'-\', \'\'), 1, 8) < \'19010101\' OR SUBSTR(REPLACE(COLLATE(CAST(`int_dt` AS STRING), \'\'), \'-\', \'\'), 1, 8) >= \'21750101\' OR SUBSTR(REPLACE(COLLATE(CAST(`int_dt` AS STRING), \'\'), \'-\', \'\'), 1, 8) IN (\'19700101\') OR NOT REGEXP_CONTAINS(COLLATE(CAST(`int_dt` AS STRING), \'\'), \'(?s)^(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)|(?:0[1357-8]|1[02])31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)0229|(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[1357-8]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[ T][0-9][0-9]:[0-9][0-9].*)?)$\')) THEN NULL ELSE `int_dt` END', '1 = 1', DATETIME '2024-01-03 12:00:00'),
('sales', 'contracts', 'sap_dt', 'run-1', '00000000000000000000000000000000', '00000000000000000000000000000000', '6b3546cba1c5f4d9', FALSE, 1, 1, 0, 0, 'CASE WHEN (SUBSTR(REPLACE(COLLATE(CAST(`sap_dt` AS STRING), \'\'), \'-\', \'\'), 1, 8) < \'19010101\' OR SUBSTR(REPLACE(COLLATE(CAST(`sap_dt` AS STRING), \'\'), \'-\', \'\'), 1, 8) >= \'21750101\' OR SUBSTR(REPLACE(COLLATE(CAST(`sap_dt` AS STRING), \'\'), \'-\', \'\'), 1, 8) IN (\'19700101\') OR NOT REGEXP_CONTAINS(COLLATE(CAST(`sap_dt` AS STRING), \'\'), \'(?s)^(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)|(?:0[1357-8]|1[02])31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)0229|(?:(?:[1-9][0-9]{3}|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[1357-8]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:0[48]|[2468][048]|[13579][26])00)-02-29)(?:[ T][0-9][0-9]:[0-9][0-9].*)?)$\')) THEN NULL ELSE `sap_dt` END', '1 = 1', DATETIME '2024-01-03 12:00:00'),
('sales', 'contracts', 'seen', 'run-1', '00000000000000000000000000000000', '00000000000000000000000000000000', '6b3546cba1c5f4d9', FALSE, 0, 0, 0, 0, 'CASE WHEN (`seen` < DATETIME \'1901-01-01 00:00:00\' OR `seen` >= DATETIME \'2175-01-01 00:00:00\' OR CAST(`seen` AS DATE) IN (DATE \'1970-01-01\')) THEN NULL ELSE `seen` END', '1 = 1', DATETIME '2024-01-03 12:00:00'),
('sales', 'contracts', 'zoned', 'run-1', '00000000000000000000000000000000', '00000000000000000000000000000000', '6b3546cba1c5f4d9', FALSE, 1, 1, 0, 0, 'CASE WHEN (`zoned` < TIMESTAMP \'1901-01-01 00:00:00+00:00\' OR `zoned` >= TIMESTAMP \'2175-01-01 00:00:00+00:00\' OR DATE(`zoned`) IN (DATE \'1970-01-01\')) THEN NULL ELSE `zoned` END', '1 = 1', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_date_failure_log` (`schema_name`, `table_name`, `dq_run_id`, `plan_id`, `reason`, `logged_at`) VALUES
('sales', 'unreadable', 'run-1', '00000000000000000000000000000000', 'No SELECT access.', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'date_scan', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "columns_scanned": 5, "tables_failed": 1, "tables_left": 0, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'date_summary', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM (SELECT `dq_seen`.`schema_name` AS `schema_name`, `dq_seen`.`table_name` AS `table_name`, `dq_seen`.`column_name` AS `column_name`, `dq_seen`.`date_value` AS `date_value`, `dq_seen`.`presence_count` AS `presence_count`
FROM (SELECT `dq_date_scan_log`.`schema_name` AS `schema_name`, `dq_date_scan_log`.`table_name` AS `table_name`, `dq_date_scan_log`.`column_name` AS `column_name`, `dq_date_value_log`.`date_value` AS `date_value`, `dq_date_value_log`.`presence_count` AS `presence_count`, `dq_date_scan_log`.`dq_run_id` AS `dq_run_id`, row_number() OVER (PARTITION BY `dq_date_scan_log`.`schema_name`, `dq_date_scan_log`.`table_name`, `dq_date_scan_log`.`column_name`, `dq_date_value_log`.`date_value` ORDER BY `dq_date_scan_log`.`logged_at`, `dq_date_scan_log`.`scan_id`) AS `dq_sighting`
FROM `project`.`dq`.`dq_date_scan_log` JOIN `project`.`dq`.`dq_date_value_log` ON `dq_date_scan_log`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_date_scan_log`.`column_name` = `dq_date_value_log`.`column_name`) AS `dq_seen`
WHERE `dq_seen`.`dq_sighting` = 1 AND `dq_seen`.`dq_run_id` IN ('run-1')) AS `dq_new`;

SELECT `dq_seen`.`schema_name`, `dq_seen`.`table_name`, `dq_seen`.`column_name`, `dq_seen`.`date_value`, `dq_seen`.`presence_count`
FROM (SELECT `dq_date_scan_log`.`schema_name` AS `schema_name`, `dq_date_scan_log`.`table_name` AS `table_name`, `dq_date_scan_log`.`column_name` AS `column_name`, `dq_date_value_log`.`date_value` AS `date_value`, `dq_date_value_log`.`presence_count` AS `presence_count`, `dq_date_scan_log`.`dq_run_id` AS `dq_run_id`, row_number() OVER (PARTITION BY `dq_date_scan_log`.`schema_name`, `dq_date_scan_log`.`table_name`, `dq_date_scan_log`.`column_name`, `dq_date_value_log`.`date_value` ORDER BY `dq_date_scan_log`.`logged_at`, `dq_date_scan_log`.`scan_id`) AS `dq_sighting`
FROM `project`.`dq`.`dq_date_scan_log` JOIN `project`.`dq`.`dq_date_value_log` ON `dq_date_scan_log`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_date_scan_log`.`column_name` = `dq_date_value_log`.`column_name`) AS `dq_seen`
WHERE `dq_seen`.`dq_sighting` = 1 AND `dq_seen`.`dq_run_id` IN ('run-1') ORDER BY `dq_seen`.`presence_count` DESC, `dq_seen`.`schema_name`, `dq_seen`.`table_name`, `dq_seen`.`column_name`, `dq_seen`.`date_value`
 LIMIT 20;

SELECT `dq_failures`.`schema_name`, `dq_failures`.`table_name`, `dq_failures`.`reason`
FROM (SELECT `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`plan_id` AS `plan_id`, `dq_ranked`.`reason` AS `reason`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_date_failure_log`.`schema_name` AS `schema_name`, `dq_date_failure_log`.`table_name` AS `table_name`, `dq_date_failure_log`.`dq_run_id` AS `dq_run_id`, `dq_date_failure_log`.`plan_id` AS `plan_id`, `dq_date_failure_log`.`reason` AS `reason`, `dq_date_failure_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_date_failure_log`.`dq_run_id`, `dq_date_failure_log`.`schema_name`, `dq_date_failure_log`.`table_name` ORDER BY `dq_date_failure_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_date_failure_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_failures`
WHERE `dq_failures`.`dq_run_id` IN ('run-1') AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `project`.`dq`.`dq_date_scan_log`
WHERE `dq_date_scan_log`.`dq_run_id` = `dq_failures`.`dq_run_id` AND `dq_date_scan_log`.`schema_name` = `dq_failures`.`schema_name` AND `dq_date_scan_log`.`table_name` = `dq_failures`.`table_name` AND `dq_date_scan_log`.`plan_id` = `dq_failures`.`plan_id`)) ORDER BY `dq_failures`.`schema_name`, `dq_failures`.`table_name`;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`dq`.`dq_extreme_dates`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'date_summary', NULL, NULL, 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "columns_scanned": 5, "tables_failed": 1, "tables_left": 0, "findings": 3, "new_findings": 3, "failed_tables": ["sales.unreadable"], "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

SELECT `dq_extreme_dates`.`schema_name`, `dq_extreme_dates`.`table_name`, `dq_extreme_dates`.`column_name`, `dq_extreme_dates`.`date_value`, `dq_extreme_dates`.`presence_count`, `dq_extreme_dates`.`last_checked_at`
FROM `project`.`dq`.`dq_extreme_dates` ORDER BY `dq_extreme_dates`.`schema_name`, `dq_extreme_dates`.`table_name`, `dq_extreme_dates`.`column_name`, `dq_extreme_dates`.`presence_count` DESC, `dq_extreme_dates`.`date_value`;

SELECT `dq_date_columns`.`schema_name`, `dq_date_columns`.`table_name`, `dq_date_columns`.`column_name`, `dq_date_columns`.`is_nested`, `dq_date_columns`.`extreme_values`, `dq_date_columns`.`extreme_rows`, `dq_date_columns`.`unlisted_values`, `dq_date_columns`.`unlisted_rows`, `dq_date_columns`.`null_expression`
FROM `project`.`dq`.`dq_date_columns` ORDER BY `dq_date_columns`.`schema_name`, `dq_date_columns`.`table_name`, `dq_date_columns`.`column_name`;
