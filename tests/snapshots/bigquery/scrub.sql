SELECT max(`dq_store`.`format_version`) AS `dq_version`
FROM `project`.`dq`.`dq_store`;

CREATE TABLE `project`.`dq`.`dq_cleaning_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `run_mode` STRING, `undo_run_id` STRING, `change_table` STRING, `key_columns` STRING, `sql_text` STRING, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_cleaning_result_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `rule_id` STRING, `column_name` STRING, `description` STRING, `rule_text` STRING, `cells_changed` INT64, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_cleaning_sample_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `row_key` STRING, `column_name` STRING, `old_value` STRING, `new_value` STRING, `rule_ids` STRING, `outcome` STRING, `logged_at` DATETIME);

CREATE VIEW `project`.`dq`.`dq_cleanings` AS
SELECT `dq_ranked`.`dq_run_id`, `dq_ranked`.`schema_name`, `dq_ranked`.`table_name`, `dq_ranked`.`run_mode`, `dq_ranked`.`undo_run_id`, `dq_ranked`.`change_table`, `dq_ranked`.`key_columns`, `dq_ranked`.`sql_text`, `dq_ranked`.`logged_at`
FROM (SELECT `dq_cleaning_log`.`dq_run_id` AS `dq_run_id`, `dq_cleaning_log`.`schema_name` AS `schema_name`, `dq_cleaning_log`.`table_name` AS `table_name`, `dq_cleaning_log`.`run_mode` AS `run_mode`, `dq_cleaning_log`.`undo_run_id` AS `undo_run_id`, `dq_cleaning_log`.`change_table` AS `change_table`, `dq_cleaning_log`.`key_columns` AS `key_columns`, `dq_cleaning_log`.`sql_text` AS `sql_text`, `dq_cleaning_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_cleaning_log`.`dq_run_id` ORDER BY `dq_cleaning_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_cleaning_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

CREATE VIEW `project`.`dq`.`dq_cleaning_results` AS
SELECT `dq_ranked`.`dq_run_id`, `dq_ranked`.`schema_name`, `dq_ranked`.`table_name`, `dq_ranked`.`rule_id`, `dq_ranked`.`column_name`, `dq_ranked`.`description`, `dq_ranked`.`rule_text`, `dq_ranked`.`cells_changed`, `dq_ranked`.`logged_at`
FROM (SELECT `dq_cleaning_result_log`.`dq_run_id` AS `dq_run_id`, `dq_cleaning_result_log`.`schema_name` AS `schema_name`, `dq_cleaning_result_log`.`table_name` AS `table_name`, `dq_cleaning_result_log`.`rule_id` AS `rule_id`, `dq_cleaning_result_log`.`column_name` AS `column_name`, `dq_cleaning_result_log`.`description` AS `description`, `dq_cleaning_result_log`.`rule_text` AS `rule_text`, `dq_cleaning_result_log`.`cells_changed` AS `cells_changed`, `dq_cleaning_result_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_cleaning_result_log`.`dq_run_id` ORDER BY `dq_cleaning_result_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_cleaning_result_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

CREATE VIEW `project`.`dq`.`dq_cleaning_samples` AS
SELECT `dq_ranked`.`dq_run_id`, `dq_ranked`.`schema_name`, `dq_ranked`.`table_name`, `dq_ranked`.`row_key`, `dq_ranked`.`column_name`, `dq_ranked`.`old_value`, `dq_ranked`.`new_value`, `dq_ranked`.`rule_ids`, `dq_ranked`.`outcome`, `dq_ranked`.`logged_at`
FROM (SELECT `dq_cleaning_sample_log`.`dq_run_id` AS `dq_run_id`, `dq_cleaning_sample_log`.`schema_name` AS `schema_name`, `dq_cleaning_sample_log`.`table_name` AS `table_name`, `dq_cleaning_sample_log`.`row_key` AS `row_key`, `dq_cleaning_sample_log`.`column_name` AS `column_name`, `dq_cleaning_sample_log`.`old_value` AS `old_value`, `dq_cleaning_sample_log`.`new_value` AS `new_value`, `dq_cleaning_sample_log`.`rule_ids` AS `rule_ids`, `dq_cleaning_sample_log`.`outcome` AS `outcome`, `dq_cleaning_sample_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_cleaning_sample_log`.`dq_run_id` ORDER BY `dq_cleaning_sample_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_cleaning_sample_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT * FROM (SELECT word FROM crm.junk) AS `dq_query` WHERE 1 = 0;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`crm`.`contact`
WHERE 1 = 0 AND (REGEXP_CONTAINS(COLLATE(CAST(`contact`.`phone` AS STRING), ''), ' +') OR REGEXP_CONTAINS(COLLATE(CAST(`contact`.`phone` AS STRING), ''), '([0-9]{3})-') OR (id > 0) AND `contact`.`born` < DATE '1901-01-01');

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`crm`.`contact`
WHERE 1 = 0 AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT word FROM crm.junk) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`word` AS STRING), '') = COLLATE(CAST(`contact`.`phone` AS STRING), '')));

SELECT CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('' AS STRING) AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_0`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('  ' AS STRING) AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_1`, REGEXP_REPLACE(COLLATE(CAST(CAST('  ' AS STRING) AS STRING), ''), ' +', '') AS `dq_2`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('   ~   ' AS STRING) AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_3`, REGEXP_REPLACE(COLLATE(CAST(CAST('   ~   ' AS STRING) AS STRING), ''), ' +', '') AS `dq_4`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('~  ~' AS STRING) AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_5`, REGEXP_REPLACE(COLLATE(CAST(CAST('~  ~' AS STRING) AS STRING), ''), ' +', '') AS `dq_6`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('' AS STRING) AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_7`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('048-' AS STRING) AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_8`, REGEXP_REPLACE(COLLATE(CAST(CAST('048-' AS STRING) AS STRING), ''), '(?s)^(.*?)(?:([0-9]{3})-)', '\\1(\\2) ') AS `dq_9`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('048- ~ 759-' AS STRING) AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_10`, REGEXP_REPLACE(COLLATE(CAST(CAST('048- ~ 759-' AS STRING) AS STRING), ''), '(?s)^(.*?)(?:([0-9]{3})-)', '\\1(\\2) ') AS `dq_11`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('~759-~' AS STRING) AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_12`, REGEXP_REPLACE(COLLATE(CAST(CAST('~759-~' AS STRING) AS STRING), ''), '(?s)^(.*?)(?:([0-9]{3})-)', '\\1(\\2) ') AS `dq_13`, CASE WHEN (CAST(DATE '1970-01-01' AS DATE) = DATE '1970-01-01') THEN 1 ELSE 0 END AS `dq_14`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_none`
FROM `project`.`crm`.`contact`
WHERE 1 = 0) AS `dq_one`;

CREATE TABLE `project`.`dq`.`dq_changes_crm_contact_214adbf3` (`id` INT64, `dq_column` STRING, `dq_old` STRING, `dq_new` STRING, `dq_rules` STRING, `dq_run_id` STRING, `dq_changed_at` DATETIME, `dq_undone_by` STRING);

INSERT INTO `project`.`dq`.`dq_cleaning_log` (`dq_run_id`, `schema_name`, `table_name`, `run_mode`, `undo_run_id`, `change_table`, `key_columns`, `sql_text`, `logged_at`) VALUES
('run-1', 'crm', 'contact', 'apply', NULL, 'dq_changes_crm_contact_214adbf3', '["id"]', 'the statements below', DATETIME '2024-01-03 12:00:00');

the statements below;

INSERT INTO `project`.`dq`.`dq_cleaning_result_log` (`dq_run_id`, `schema_name`, `table_name`, `rule_id`, `column_name`, `description`, `rule_text`, `cells_changed`, `logged_at`) VALUES
('run-1', 'crm', 'contact', 'blanks', 'phone', NULL, 'contains pattern= +: remove, and go on', 1, DATETIME '2024-01-03 12:00:00'),
('run-1', 'crm', 'contact', 'area', 'phone', NULL, 'contains pattern=(\\d{3})-: replace_first \'(\\1) \'', 1, DATETIME '2024-01-03 12:00:00'),
('run-1', 'crm', 'contact', 'junk', 'phone', NULL, 'in_query query=SELECT word FROM crm.junk: set_null', 1, DATETIME '2024-01-03 12:00:00'),
('run-1', 'crm', 'contact', 'unknown', 'born', NULL, 'compare op=< value=1901-01-01 where id > 0: set \'1970-01-01\'', 1, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_cleaning_sample_log` (`dq_run_id`, `schema_name`, `table_name`, `row_key`, `column_name`, `old_value`, `new_value`, `rule_ids`, `outcome`, `logged_at`) VALUES
('run-1', 'crm', 'contact', 'id=1', 'born', '1900-01-01', '1970-01-01', 'unknown', 'changed', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "rows_changed": 2, "cells_changed": 3, "applied": true, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-2', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT `dq_cleaning_log`.`schema_name`, `dq_cleaning_log`.`table_name`, `dq_cleaning_log`.`run_mode`, `dq_cleaning_log`.`change_table`, `dq_cleaning_log`.`key_columns`
FROM `project`.`dq`.`dq_cleaning_log`
WHERE `dq_cleaning_log`.`dq_run_id` = 'run-1' ORDER BY `dq_cleaning_log`.`logged_at`;

SELECT DISTINCT `dq_changes_crm_contact_214adbf3`.`dq_column`
FROM `project`.`dq`.`dq_changes_crm_contact_214adbf3`
WHERE `dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1';

INSERT INTO `project`.`dq`.`dq_cleaning_log` (`dq_run_id`, `schema_name`, `table_name`, `run_mode`, `undo_run_id`, `change_table`, `key_columns`, `sql_text`, `logged_at`) VALUES
('run-2', 'crm', 'contact', 'undo', 'run-1', 'dq_changes_crm_contact_214adbf3', '["id"]', 'the statements below', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_cleaning_sample_log` (`dq_run_id`, `schema_name`, `table_name`, `row_key`, `column_name`, `old_value`, `new_value`, `rule_ids`, `outcome`, `logged_at`) VALUES
('run-2', 'crm', 'contact', 'id=1', 'born', '1970-01-01', '1900-01-01', 'unknown', 'changed', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-2', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-2", "rows_changed": 2, "cells_changed": 3, "applied": true, "cells_skipped": 0, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');
