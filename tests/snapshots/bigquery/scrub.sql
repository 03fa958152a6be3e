SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT `dq_store_migrations`.`name`
FROM `project`.`dq`.`dq_store_migrations`;

CREATE TABLE `project`.`dq`.`dq_cleaning_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `run_mode` STRING, `undo_run_id` STRING, `change_table` STRING, `key_columns` STRING, `sql_text` STRING, `logged_at` DATETIME, `preview_run_id` STRING, `rules_digest` STRING, `where_digest` STRING, `table_storage` STRING);

CREATE TABLE `project`.`dq`.`dq_cleaning_result_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `rule_id` STRING, `column_name` STRING, `description` STRING, `rule_text` STRING, `cells_changed` INT64, `logged_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_cleaning_sample_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `row_key` STRING, `column_name` STRING, `old_value` STRING, `new_value` STRING, `rule_ids` STRING, `outcome` STRING, `logged_at` DATETIME, `present_value` STRING, `skip_reason` STRING);

CREATE VIEW `project`.`dq`.`dq_cleanings` AS
SELECT `dq_ranked`.`dq_run_id`, `dq_ranked`.`schema_name`, `dq_ranked`.`table_name`, `dq_ranked`.`run_mode`, `dq_ranked`.`undo_run_id`, `dq_ranked`.`change_table`, `dq_ranked`.`key_columns`, `dq_ranked`.`sql_text`, `dq_ranked`.`logged_at`, `dq_ranked`.`preview_run_id`, `dq_ranked`.`rules_digest`, `dq_ranked`.`where_digest`, `dq_ranked`.`table_storage`
FROM (SELECT `dq_cleaning_log`.`dq_run_id` AS `dq_run_id`, `dq_cleaning_log`.`schema_name` AS `schema_name`, `dq_cleaning_log`.`table_name` AS `table_name`, `dq_cleaning_log`.`run_mode` AS `run_mode`, `dq_cleaning_log`.`undo_run_id` AS `undo_run_id`, `dq_cleaning_log`.`change_table` AS `change_table`, `dq_cleaning_log`.`key_columns` AS `key_columns`, `dq_cleaning_log`.`sql_text` AS `sql_text`, `dq_cleaning_log`.`logged_at` AS `logged_at`, `dq_cleaning_log`.`preview_run_id` AS `preview_run_id`, `dq_cleaning_log`.`rules_digest` AS `rules_digest`, `dq_cleaning_log`.`where_digest` AS `where_digest`, `dq_cleaning_log`.`table_storage` AS `table_storage`, rank() OVER (PARTITION BY `dq_cleaning_log`.`dq_run_id` ORDER BY `dq_cleaning_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_cleaning_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

CREATE VIEW `project`.`dq`.`dq_cleaning_results` AS
SELECT `dq_latest`.`dq_run_id`, `dq_latest`.`schema_name`, `dq_latest`.`table_name`, `dq_latest`.`rule_id`, `dq_latest`.`column_name`, `dq_latest`.`description`, `dq_latest`.`rule_text`, `dq_latest`.`cells_changed`, `dq_latest`.`logged_at`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`rule_id` AS `rule_id`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`description` AS `description`, `dq_ranked`.`rule_text` AS `rule_text`, `dq_ranked`.`cells_changed` AS `cells_changed`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_cleaning_result_log`.`dq_run_id` AS `dq_run_id`, `dq_cleaning_result_log`.`schema_name` AS `schema_name`, `dq_cleaning_result_log`.`table_name` AS `table_name`, `dq_cleaning_result_log`.`rule_id` AS `rule_id`, `dq_cleaning_result_log`.`column_name` AS `column_name`, `dq_cleaning_result_log`.`description` AS `description`, `dq_cleaning_result_log`.`rule_text` AS `rule_text`, `dq_cleaning_result_log`.`cells_changed` AS `cells_changed`, `dq_cleaning_result_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_cleaning_result_log`.`dq_run_id` ORDER BY `dq_cleaning_result_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_cleaning_result_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_latest` LEFT OUTER JOIN (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, max(`dq_run_log`.`started_at`) AS `dq_started`
FROM `project`.`dq`.`dq_run_log` GROUP BY `dq_run_log`.`dq_run_id`) AS `dq_tries` ON `dq_latest`.`dq_run_id` = `dq_tries`.`dq_run_id`
WHERE `dq_tries`.`dq_started` IS NULL OR `dq_tries`.`dq_started` <= `dq_latest`.`logged_at`;

CREATE VIEW `project`.`dq`.`dq_cleaning_samples` AS
SELECT `dq_samples`.`dq_run_id`, `dq_samples`.`schema_name`, `dq_samples`.`table_name`, `dq_samples`.`row_key`, `dq_samples`.`column_name`, `dq_samples`.`old_value`, `dq_samples`.`new_value`, `dq_samples`.`rule_ids`, `dq_samples`.`outcome`, `dq_samples`.`logged_at`, `dq_samples`.`present_value`, `dq_samples`.`skip_reason`
FROM (SELECT `dq_latest`.`dq_run_id` AS `dq_run_id`, `dq_latest`.`schema_name` AS `schema_name`, `dq_latest`.`table_name` AS `table_name`, `dq_latest`.`row_key` AS `row_key`, `dq_latest`.`column_name` AS `column_name`, `dq_latest`.`old_value` AS `old_value`, `dq_latest`.`new_value` AS `new_value`, `dq_latest`.`rule_ids` AS `rule_ids`, `dq_latest`.`outcome` AS `outcome`, `dq_latest`.`logged_at` AS `logged_at`, `dq_latest`.`present_value` AS `present_value`, `dq_latest`.`skip_reason` AS `skip_reason`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`row_key` AS `row_key`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`old_value` AS `old_value`, `dq_ranked`.`new_value` AS `new_value`, `dq_ranked`.`rule_ids` AS `rule_ids`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`logged_at` AS `logged_at`, `dq_ranked`.`present_value` AS `present_value`, `dq_ranked`.`skip_reason` AS `skip_reason`
FROM (SELECT `dq_cleaning_sample_log`.`dq_run_id` AS `dq_run_id`, `dq_cleaning_sample_log`.`schema_name` AS `schema_name`, `dq_cleaning_sample_log`.`table_name` AS `table_name`, `dq_cleaning_sample_log`.`row_key` AS `row_key`, `dq_cleaning_sample_log`.`column_name` AS `column_name`, `dq_cleaning_sample_log`.`old_value` AS `old_value`, `dq_cleaning_sample_log`.`new_value` AS `new_value`, `dq_cleaning_sample_log`.`rule_ids` AS `rule_ids`, `dq_cleaning_sample_log`.`outcome` AS `outcome`, `dq_cleaning_sample_log`.`logged_at` AS `logged_at`, `dq_cleaning_sample_log`.`present_value` AS `present_value`, `dq_cleaning_sample_log`.`skip_reason` AS `skip_reason`, rank() OVER (PARTITION BY `dq_cleaning_sample_log`.`dq_run_id` ORDER BY `dq_cleaning_sample_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_cleaning_sample_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_latest` LEFT OUTER JOIN (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, max(`dq_run_log`.`started_at`) AS `dq_started`
FROM `project`.`dq`.`dq_run_log` GROUP BY `dq_run_log`.`dq_run_id`) AS `dq_tries` ON `dq_latest`.`dq_run_id` = `dq_tries`.`dq_run_id`
WHERE `dq_tries`.`dq_started` IS NULL OR `dq_tries`.`dq_started` <= `dq_latest`.`logged_at`) AS `dq_samples` JOIN `project`.`dq`.`dq_cleanings` ON `dq_samples`.`dq_run_id` = `dq_cleanings`.`dq_run_id` AND `dq_samples`.`logged_at` >= `dq_cleanings`.`logged_at`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT * FROM (SELECT word FROM crm.junk) AS `dq_query` WHERE 1 = 0;

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`crm`.`contact`
WHERE 1 = 0 AND (REGEXP_CONTAINS(COLLATE(CAST(CAST(`contact`.`phone` AS STRING) AS STRING), ''), ' +') OR REGEXP_CONTAINS(COLLATE(CAST(CAST(`contact`.`phone` AS STRING) AS STRING), ''), '([0-9]{3})-') OR (id > 0) AND `contact`.`born` < DATE '1901-01-01');

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`crm`.`contact`
WHERE 1 = 0 AND COLLATE(CAST(CAST(`contact`.`phone` AS STRING) AS STRING), '') IS NOT NULL AND COLLATE(CAST(CAST(`contact`.`phone` AS STRING) AS STRING), '') IN (SELECT COLLATE(CAST(`dq_query`.`word` AS STRING), '') AS `dq_2`
FROM (SELECT word FROM crm.junk) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`word` AS STRING), '') IS NOT NULL);

SELECT CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('' AS STRING) AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_0`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('  ' AS STRING) AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_1`, REGEXP_REPLACE(COLLATE(CAST(CAST('  ' AS STRING) AS STRING), ''), ' +', '') AS `dq_2`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('   ~   ' AS STRING) AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_3`, REGEXP_REPLACE(COLLATE(CAST(CAST('   ~   ' AS STRING) AS STRING), ''), ' +', '') AS `dq_4`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('~  ~' AS STRING) AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_5`, REGEXP_REPLACE(COLLATE(CAST(CAST('~  ~' AS STRING) AS STRING), ''), ' +', '') AS `dq_6`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('' AS STRING) AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_7`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('048-' AS STRING) AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_8`, REGEXP_REPLACE(COLLATE(CAST(CAST('048-' AS STRING) AS STRING), ''), '(?s)^(.*?)(?:([0-9]{3})-)', '\\1(\\2) ') AS `dq_9`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('048- ~ 759-' AS STRING) AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_10`, REGEXP_REPLACE(COLLATE(CAST(CAST('048- ~ 759-' AS STRING) AS STRING), ''), '(?s)^(.*?)(?:([0-9]{3})-)', '\\1(\\2) ') AS `dq_11`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('~759-~' AS STRING) AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_12`, REGEXP_REPLACE(COLLATE(CAST(CAST('~759-~' AS STRING) AS STRING), ''), '(?s)^(.*?)(?:([0-9]{3})-)', '\\1(\\2) ') AS `dq_13`, CASE WHEN (CAST(DATE '1970-01-01' AS DATE) = DATE '1970-01-01') THEN 1 ELSE 0 END AS `dq_14`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_none`
FROM `project`.`crm`.`contact`
WHERE 1 = 0) AS `dq_one`;

SELECT `contact`.`id`, `contact`.`phone`, `contact`.`born`
FROM `project`.`crm`.`contact`
WHERE 1 = 0;

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('change log', NULL, 'dq_changes_crm_contact_214adbf3', 'crm', 'contact', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_changes_crm_contact_214adbf3` (`id` INT64, `dq_column` STRING, `dq_old` STRING, `dq_new` STRING, `dq_rules` STRING, `dq_run_id` STRING, `dq_changed_at` DATETIME, `dq_undone_by` STRING);

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('row digests', NULL, 'dq_digests_crm_contact_214adbf3', 'crm', 'contact', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_digests_crm_contact_214adbf3` (`id` INT64, `dq_digests` STRING, `dq_run_id` STRING, `dq_changed_at` DATETIME);

SELECT `dq_cleaning_log`.`schema_name`, `dq_cleaning_log`.`table_name`, `dq_cleaning_log`.`run_mode`, `dq_cleaning_log`.`change_table`, `dq_cleaning_log`.`key_columns`
FROM `project`.`dq`.`dq_cleaning_log`
WHERE `dq_cleaning_log`.`dq_run_id` = 'run-1' ORDER BY `dq_cleaning_log`.`logged_at` DESC;

INSERT INTO `project`.`dq`.`dq_cleaning_log` (`dq_run_id`, `schema_name`, `table_name`, `run_mode`, `undo_run_id`, `change_table`, `key_columns`, `sql_text`, `logged_at`, `preview_run_id`, `rules_digest`, `where_digest`, `table_storage`) VALUES
('run-1', 'crm', 'contact', 'apply', NULL, 'dq_changes_crm_contact_214adbf3', '["id"]', 'the statements below', DATETIME '2024-01-03 12:00:00', NULL, '00000000000000000000000000000000', NULL, NULL);

BEGIN TRANSACTION;

-- List what the run has changed so far
CREATE TEMP TABLE `dq_work_logged` AS
SELECT `dq_changes_crm_contact_214adbf3`.`id`, `dq_changes_crm_contact_214adbf3`.`dq_column`, `dq_changes_crm_contact_214adbf3`.`dq_old`, `dq_changes_crm_contact_214adbf3`.`dq_new`, `dq_changes_crm_contact_214adbf3`.`dq_rules`, `dq_changes_crm_contact_214adbf3`.`dq_run_id`, `dq_changes_crm_contact_214adbf3`.`dq_changed_at`, `dq_changes_crm_contact_214adbf3`.`dq_undone_by`
FROM `project`.`dq`.`dq_changes_crm_contact_214adbf3`
WHERE `dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL;

-- Make room for the cells that are cleaned already
CREATE TEMP TABLE `dq_work_earlier` (`id` INT64, `dq_column` STRING, `dq_old` STRING, `dq_new` STRING, `dq_rules` STRING, `dq_run_id` STRING, `dq_changed_at` DATETIME, `dq_undone_by` STRING);

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_logged`
 LIMIT 1) THEN

-- On a retry, list the cells that are cleaned already
INSERT INTO `dq_work_earlier` (`id`, `dq_column`, `dq_old`, `dq_new`, `dq_rules`, `dq_run_id`, `dq_changed_at`, `dq_undone_by`) SELECT `dq_work_logged`.`id`, `dq_work_logged`.`dq_column`, `dq_work_logged`.`dq_old`, `dq_work_logged`.`dq_new`, `dq_work_logged`.`dq_rules`, `dq_work_logged`.`dq_run_id`, `dq_work_logged`.`dq_changed_at`, `dq_work_logged`.`dq_undone_by`
FROM `dq_work_logged` JOIN (SELECT `dq_changes_crm_contact_214adbf3`.`id` AS `id`, `dq_changes_crm_contact_214adbf3`.`dq_column` AS `dq_column`, max(`dq_changes_crm_contact_214adbf3`.`dq_changed_at`) AS `dq_changed_at`
FROM `project`.`dq`.`dq_changes_crm_contact_214adbf3` JOIN `project`.`crm`.`contact` ON `dq_changes_crm_contact_214adbf3`.`id` = `contact`.`id`
WHERE `dq_changes_crm_contact_214adbf3`.`dq_column` = 'phone' AND (TO_JSON_STRING(COLLATE(CAST(CAST(`contact`.`phone` AS STRING) AS STRING), '')) = TO_JSON_STRING(COLLATE(CAST(CAST(`dq_changes_crm_contact_214adbf3`.`dq_new` AS STRING) AS STRING), ''))) OR `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born' AND (TO_JSON_STRING(COLLATE(CAST(CAST(`contact`.`born` AS STRING) AS STRING), '')) = TO_JSON_STRING(COLLATE(CAST(CAST(`dq_changes_crm_contact_214adbf3`.`dq_new` AS STRING) AS STRING), ''))) GROUP BY `dq_changes_crm_contact_214adbf3`.`id`, `dq_changes_crm_contact_214adbf3`.`dq_column`) AS `dq_written` ON `dq_work_logged`.`id` = `dq_written`.`id` AND `dq_work_logged`.`dq_column` = `dq_written`.`dq_column` AND `dq_written`.`dq_changed_at` >= `dq_work_logged`.`dq_changed_at`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_logged` AS `dq_later`
WHERE `dq_later`.`id` = `dq_work_logged`.`id` AND `dq_later`.`dq_column` = `dq_work_logged`.`dq_column` AND `dq_later`.`dq_changed_at` > `dq_work_logged`.`dq_changed_at`));

END IF;

-- Find the rows that a rule may change
CREATE TEMP TABLE `dq_work_rows0` AS
SELECT `contact`.`id`, `contact`.`phone`, `contact`.`born`, CAST(`contact`.`phone` AS STRING) AS `dq_value0`, CAST('' AS STRING) AS `dq_rules0`, coalesce(`dq_done`.`dq_done0`, 0) AS `dq_ended0`, `contact`.`born` AS `dq_value1`, CAST('' AS STRING) AS `dq_rules1`, coalesce(`dq_done`.`dq_done1`, 0) AS `dq_ended1`, CAST(row_number() OVER (ORDER BY `contact`.`id`) AS INT64) AS `dq_row`
FROM `project`.`crm`.`contact` LEFT OUTER JOIN (SELECT `dq_work_earlier`.`id` AS `dq_key0`, max(CASE WHEN (`dq_work_earlier`.`dq_column` IN ('phone')) THEN 1 ELSE 0 END) AS `dq_done0`, max(CASE WHEN (`dq_work_earlier`.`dq_column` IN ('born', 'id')) THEN 1 ELSE 0 END) AS `dq_done1`
FROM `dq_work_earlier` GROUP BY `dq_work_earlier`.`id`) AS `dq_done` ON `contact`.`id` = `dq_done`.`dq_key0`
WHERE (1 = 1) AND (CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(`contact`.`phone` AS STRING), ''), ' +|(?:[0-9]{3})-') THEN 1 WHEN (1 = 1) THEN 1 ELSE 0 END = 1 OR CASE WHEN ((id > 0) AND `contact`.`born` < DATE '1901-01-01') THEN 1 ELSE 0 END = 1);

-- Run the rules blanks, unknown, area
CREATE TEMP TABLE `dq_work_rows1` AS
SELECT `dq_judged`.`id`, `dq_judged`.`phone`, `dq_judged`.`born`, CASE `dq_judged`.`dq_hit0` WHEN 1 THEN REGEXP_REPLACE(COLLATE(CAST(`dq_judged`.`dq_value0` AS STRING), ''), '(?s)^(.*?)(?:([0-9]{3})-)', '\\1(\\2) ') ELSE `dq_judged`.`dq_value0` END AS `dq_value0`, CAST((`dq_judged`.`dq_rules0` || CASE `dq_judged`.`dq_hit0` WHEN 1 THEN ',area' ELSE '' END) AS STRING) AS `dq_rules0`, CASE WHEN (`dq_judged`.`dq_hit0` BETWEEN 1 AND 1) THEN 1 ELSE `dq_judged`.`dq_ended0` END AS `dq_ended0`, `dq_judged`.`dq_value1`, `dq_judged`.`dq_rules1`, `dq_judged`.`dq_ended1`, `dq_judged`.`dq_row`
FROM (SELECT `contact`.`id` AS `id`, `contact`.`phone` AS `phone`, `contact`.`born` AS `born`, `contact`.`dq_value0` AS `dq_value0`, `contact`.`dq_rules0` AS `dq_rules0`, `contact`.`dq_ended0` AS `dq_ended0`, `contact`.`dq_value1` AS `dq_value1`, `contact`.`dq_rules1` AS `dq_rules1`, `contact`.`dq_ended1` AS `dq_ended1`, `contact`.`dq_row` AS `dq_row`, CASE WHEN (`contact`.`dq_ended0` = 1) THEN 0 WHEN REGEXP_CONTAINS(COLLATE(CAST(`contact`.`dq_value0` AS STRING), ''), '([0-9]{3})-') THEN 1 ELSE 0 END AS `dq_hit0`
FROM (SELECT `dq_judged`.`id` AS `id`, `dq_judged`.`phone` AS `phone`, `dq_judged`.`born` AS `born`, CASE `dq_judged`.`dq_hit0` WHEN 1 THEN REGEXP_REPLACE(COLLATE(CAST(`dq_judged`.`dq_value0` AS STRING), ''), ' +', '') ELSE `dq_judged`.`dq_value0` END AS `dq_value0`, CAST((`dq_judged`.`dq_rules0` || CASE `dq_judged`.`dq_hit0` WHEN 1 THEN ',blanks' ELSE '' END) AS STRING) AS `dq_rules0`, `dq_judged`.`dq_ended0` AS `dq_ended0`, CASE `dq_judged`.`dq_hit1` WHEN 1 THEN CAST(DATE '1970-01-01' AS DATE) ELSE `dq_judged`.`dq_value1` END AS `dq_value1`, CAST((`dq_judged`.`dq_rules1` || CASE `dq_judged`.`dq_hit1` WHEN 1 THEN ',unknown' ELSE '' END) AS STRING) AS `dq_rules1`, CASE WHEN (`dq_judged`.`dq_hit1` BETWEEN 1 AND 1) THEN 1 ELSE `dq_judged`.`dq_ended1` END AS `dq_ended1`, `dq_judged`.`dq_row` AS `dq_row`
FROM (SELECT `contact`.`id` AS `id`, `contact`.`phone` AS `phone`, `contact`.`born` AS `born`, `contact`.`dq_value0` AS `dq_value0`, `contact`.`dq_rules0` AS `dq_rules0`, `contact`.`dq_ended0` AS `dq_ended0`, `contact`.`dq_value1` AS `dq_value1`, `contact`.`dq_rules1` AS `dq_rules1`, `contact`.`dq_ended1` AS `dq_ended1`, `contact`.`dq_row` AS `dq_row`, CASE WHEN (`contact`.`dq_ended0` = 1) THEN 0 WHEN REGEXP_CONTAINS(COLLATE(CAST(`contact`.`dq_value0` AS STRING), ''), ' +') THEN 1 ELSE 0 END AS `dq_hit0`, CASE WHEN (`contact`.`dq_ended1` = 1) THEN 0 WHEN ((id > 0) AND `contact`.`dq_value1` < DATE '1901-01-01') THEN 1 ELSE 0 END AS `dq_hit1`
FROM (SELECT `dq_work_rows0`.`id` AS `id`, `dq_work_rows0`.`phone` AS `phone`, `dq_work_rows0`.`born` AS `born`, `dq_work_rows0`.`dq_value0` AS `dq_value0`, `dq_work_rows0`.`dq_rules0` AS `dq_rules0`, `dq_work_rows0`.`dq_ended0` AS `dq_ended0`, `dq_work_rows0`.`dq_value1` AS `dq_value1`, `dq_work_rows0`.`dq_rules1` AS `dq_rules1`, `dq_work_rows0`.`dq_ended1` AS `dq_ended1`, `dq_work_rows0`.`dq_row` AS `dq_row`
FROM `dq_work_rows0`) AS `contact`) AS `dq_judged`) AS `contact`) AS `dq_judged`;

-- Find the rows for the rule junk
CREATE TEMP TABLE `dq_work_found1` AS
SELECT `contact`.`dq_row` AS `dq_found`
FROM (SELECT `dq_work_rows1`.`id` AS `id`, `dq_work_rows1`.`phone` AS `phone`, `dq_work_rows1`.`born` AS `born`, `dq_work_rows1`.`dq_value0` AS `dq_value0`, `dq_work_rows1`.`dq_rules0` AS `dq_rules0`, `dq_work_rows1`.`dq_ended0` AS `dq_ended0`, `dq_work_rows1`.`dq_value1` AS `dq_value1`, `dq_work_rows1`.`dq_rules1` AS `dq_rules1`, `dq_work_rows1`.`dq_ended1` AS `dq_ended1`, `dq_work_rows1`.`dq_row` AS `dq_row`
FROM `dq_work_rows1`) AS `contact`
WHERE `contact`.`dq_ended0` = 0 AND COLLATE(CAST(`contact`.`dq_value0` AS STRING), '') IS NOT NULL AND COLLATE(CAST(`contact`.`dq_value0` AS STRING), '') IN (SELECT COLLATE(CAST(`dq_query`.`word` AS STRING), '') AS `dq_1`
FROM (SELECT word FROM crm.junk) AS `dq_query`
WHERE COLLATE(CAST(`dq_query`.`word` AS STRING), '') IS NOT NULL);

-- Run the rules junk
CREATE TEMP TABLE `dq_work_rows2` AS
SELECT `dq_judged`.`id`, `dq_judged`.`phone`, `dq_judged`.`born`, CASE `dq_judged`.`dq_hit0` WHEN 1 THEN NULL ELSE `dq_judged`.`dq_value0` END AS `dq_value0`, CAST((`dq_judged`.`dq_rules0` || CASE `dq_judged`.`dq_hit0` WHEN 1 THEN ',junk' ELSE '' END) AS STRING) AS `dq_rules0`, CASE WHEN (`dq_judged`.`dq_hit0` BETWEEN 1 AND 1) THEN 1 ELSE `dq_judged`.`dq_ended0` END AS `dq_ended0`, `dq_judged`.`dq_value1`, `dq_judged`.`dq_rules1`, `dq_judged`.`dq_ended1`, `dq_judged`.`dq_row`
FROM (SELECT `contact`.`id` AS `id`, `contact`.`phone` AS `phone`, `contact`.`born` AS `born`, `contact`.`dq_value0` AS `dq_value0`, `contact`.`dq_rules0` AS `dq_rules0`, `contact`.`dq_ended0` AS `dq_ended0`, `contact`.`dq_value1` AS `dq_value1`, `contact`.`dq_rules1` AS `dq_rules1`, `contact`.`dq_ended1` AS `dq_ended1`, `contact`.`dq_row` AS `dq_row`, CASE WHEN (`dq_work_found1`.`dq_found` IS NULL) THEN 0 ELSE 1 END AS `dq_hit0`
FROM (SELECT `dq_work_rows1`.`id` AS `id`, `dq_work_rows1`.`phone` AS `phone`, `dq_work_rows1`.`born` AS `born`, `dq_work_rows1`.`dq_value0` AS `dq_value0`, `dq_work_rows1`.`dq_rules0` AS `dq_rules0`, `dq_work_rows1`.`dq_ended0` AS `dq_ended0`, `dq_work_rows1`.`dq_value1` AS `dq_value1`, `dq_work_rows1`.`dq_rules1` AS `dq_rules1`, `dq_work_rows1`.`dq_ended1` AS `dq_ended1`, `dq_work_rows1`.`dq_row` AS `dq_row`
FROM `dq_work_rows1`) AS `contact` LEFT OUTER JOIN `dq_work_found1` ON `dq_work_found1`.`dq_found` = `contact`.`dq_row`) AS `dq_judged`;

-- List the cells that change
CREATE TEMP TABLE `dq_work_cells` AS
SELECT `dq_work_rows2`.`id`, CAST('phone' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows2`.`phone` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows2`.`dq_value0` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows2`.`dq_rules0`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows2`.`id` IS NULL) THEN 'null key' WHEN (LENGTH(`dq_work_rows2`.`dq_value0`) > 20) THEN 'too long' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows2`
WHERE CASE WHEN (LENGTH(`dq_work_rows2`.`dq_rules0`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows2`.`phone` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows2`.`dq_value0` AS STRING), '')) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_rows2`.`id`, CAST('born' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows2`.`born` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows2`.`dq_value1` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows2`.`dq_rules1`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows2`.`id` IS NULL) THEN 'null key' WHEN (CASE WHEN (`dq_work_rows2`.`born` = CAST(CAST(`dq_work_rows2`.`born` AS STRING) AS DATE) OR `dq_work_rows2`.`born` IS NULL AND CAST(CAST(`dq_work_rows2`.`born` AS STRING) AS DATE) IS NULL) THEN 1 ELSE 0 END = 0) THEN 'not restorable' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows2`
WHERE CASE WHEN (LENGTH(`dq_work_rows2`.`dq_rules1`) = 0) THEN 1 WHEN (`dq_work_rows2`.`born` = `dq_work_rows2`.`dq_value1` OR `dq_work_rows2`.`born` IS NULL AND `dq_work_rows2`.`dq_value1` IS NULL) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_earlier`.`id`, `dq_work_earlier`.`dq_column`, `dq_work_earlier`.`dq_old`, `dq_work_earlier`.`dq_new`, `dq_work_earlier`.`dq_rules`, CAST(NULL AS STRING) AS `dq_flaw`, 0 AS `dq_is_new`
FROM `dq_work_earlier`;

-- Look for reasons to refuse the run
CREATE TEMP TABLE `dq_work_refusals` AS
SELECT CAST(`dq_work_cells`.`dq_flaw` AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(min(('id=' || coalesce(CAST(CAST(`dq_work_cells`.`id` AS STRING) AS STRING), 'NULL'))) AS STRING) AS `dq_key_found`, CAST(`dq_work_cells`.`dq_column` AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(`dq_work_cells`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_flaw` IS NOT NULL GROUP BY `dq_work_cells`.`dq_flaw`, `dq_work_cells`.`dq_column`, `dq_work_cells`.`dq_rules` UNION ALL SELECT CAST('shared key' AS STRING) AS `dq_kind`, CAST(`dq_summary`.`dq_keys` AS INT64) AS `dq_count_found`, CAST(`dq_summary`.`dq_key` AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_keys`, min(('id=' || coalesce(CAST(CAST(`dq_shared`.`id` AS STRING) AS STRING), 'NULL'))) AS `dq_key`
FROM (SELECT `contact`.`id` AS `id`
FROM `project`.`crm`.`contact`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`id` = `contact`.`id` AND `dq_work_cells`.`dq_is_new` = 1) GROUP BY `contact`.`id`
HAVING CAST(count(*) AS INT64) > 1) AS `dq_shared`) AS `dq_summary`
WHERE `dq_summary`.`dq_keys` > 0 UNION ALL SELECT CAST('too many rows' AS STRING) AS `dq_kind`, CAST(`dq_seen`.`dq_rows` AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_rows`
FROM (SELECT DISTINCT `dq_work_cells`.`id` AS `id`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1) AS `dq_keys`) AS `dq_changed` JOIN (SELECT CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`crm`.`contact`
WHERE (1 = 1)) AS `dq_seen` ON (1 = 1)
WHERE (CAST(`dq_changed`.`dq_rows` AS FLOAT64) / nullif(`dq_seen`.`dq_rows`, 0)) > CAST(1.0 AS FLOAT64);

-- List the rules
CREATE TEMP TABLE `dq_work_rules` (`dq_id` STRING, `dq_like` STRING);
INSERT INTO `dq_work_rules` (`dq_id`, `dq_like`) VALUES
('blanks', '%,blanks,%'),
('area', '%,area,%'),
('junk', '%,junk,%'),
('unknown', '%,unknown,%');

-- Write the changed rows
UPDATE `project`.`crm`.`contact` SET `phone`=`dq_changed`.`dq_value0`, `born`=`dq_changed`.`dq_value1` FROM (SELECT `dq_work_rows2`.`id` AS `id`, `dq_work_rows2`.`dq_value0` AS `dq_value0`, CASE WHEN (CASE WHEN (LENGTH(`dq_work_rows2`.`dq_rules1`) = 0) THEN 1 WHEN (`dq_work_rows2`.`born` = `dq_work_rows2`.`dq_value1` OR `dq_work_rows2`.`born` IS NULL AND `dq_work_rows2`.`dq_value1` IS NULL) THEN 1 ELSE 0 END = 0) THEN `dq_work_rows2`.`dq_value1` ELSE `dq_work_rows2`.`born` END AS `dq_value1`
FROM `dq_work_rows2`
WHERE (CASE WHEN (LENGTH(`dq_work_rows2`.`dq_rules0`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows2`.`phone` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows2`.`dq_value0` AS STRING), '')) THEN 1 ELSE 0 END = 0 OR CASE WHEN (LENGTH(`dq_work_rows2`.`dq_rules1`) = 0) THEN 1 WHEN (`dq_work_rows2`.`born` = `dq_work_rows2`.`dq_value1` OR `dq_work_rows2`.`born` IS NULL AND `dq_work_rows2`.`dq_value1` IS NULL) THEN 1 ELSE 0 END = 0) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_changed` WHERE `contact`.`id` = `dq_changed`.`id`;

-- Log each changed cell
INSERT INTO `project`.`dq`.`dq_changes_crm_contact_214adbf3` (`id`, `dq_column`, `dq_old`, `dq_new`, `dq_rules`, `dq_run_id`, `dq_changed_at`, `dq_undone_by`) SELECT `dq_written`.`id`, `dq_written`.`dq_column`, `dq_written`.`dq_old`, `dq_written`.`dq_new`, `dq_written`.`dq_rules`, 'run-1' AS `dq_run_id`, DATETIME '2024-01-03 12:00:00' AS `dq_changed_at`, CAST(NULL AS STRING) AS `dq_undone_by`
FROM (SELECT `dq_work_cells`.`id` AS `id`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_old` AS `dq_old`, `dq_work_cells`.`dq_new` AS `dq_new`, `dq_work_cells`.`dq_rules` AS `dq_rules`, `dq_work_cells`.`dq_flaw` AS `dq_flaw`, `dq_work_cells`.`dq_is_new` AS `dq_is_new`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_written`;

IF EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT `dq_work_cells`.`id` AS `id`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_old` AS `dq_old`, `dq_work_cells`.`dq_new` AS `dq_new`, `dq_work_cells`.`dq_rules` AS `dq_rules`, `dq_work_cells`.`dq_flaw` AS `dq_flaw`, `dq_work_cells`.`dq_is_new` AS `dq_is_new`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_written`
 LIMIT 1) THEN

-- Record digests of the rows, to recognise them later
INSERT INTO `project`.`dq`.`dq_digests_crm_contact_214adbf3` (`id`, `dq_digests`, `dq_run_id`, `dq_changed_at`) SELECT `contact`.`id`, max(CAST(('ddd5ed' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`contact`.`phone` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || '320e9b' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`contact`.`born` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12)) AS STRING)) AS `dq_digests`, 'run-1' AS `dq_run_id`, DATETIME '2024-01-03 12:00:00' AS `dq_changed_at`
FROM `project`.`crm`.`contact` JOIN (SELECT `dq_written`.`id` AS `id`
FROM (SELECT `dq_work_cells`.`id` AS `id`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_old` AS `dq_old`, `dq_work_cells`.`dq_new` AS `dq_new`, `dq_work_cells`.`dq_rules` AS `dq_rules`, `dq_work_cells`.`dq_flaw` AS `dq_flaw`, `dq_work_cells`.`dq_is_new` AS `dq_is_new`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_written` UNION DISTINCT SELECT `dq_last`.`id` AS `id`
FROM (SELECT `contact`.`id` AS `id`
FROM `project`.`crm`.`contact`
WHERE `contact`.`id` IS NOT NULL ORDER BY `contact`.`id` DESC
 LIMIT 200) AS `dq_last`) AS `dq_keys` ON `contact`.`id` = `dq_keys`.`id`
WHERE (1 = 1) GROUP BY `contact`.`id`
HAVING CAST(count(*) AS INT64) = 1;

END IF;

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_ea54c071bfc08316` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_refusals`.`dq_kind`, `dq_work_refusals`.`dq_count_found`, `dq_work_refusals`.`dq_key_found`, `dq_work_refusals`.`dq_column_found`, `dq_work_refusals`.`dq_old_found`, `dq_work_refusals`.`dq_new_found`, `dq_work_refusals`.`dq_rules_found`, `dq_work_refusals`.`dq_present_found`, `dq_work_refusals`.`dq_about_found`
FROM `dq_work_refusals` UNION ALL SELECT CAST('rows' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT DISTINCT `dq_work_cells`.`id` AS `id`
FROM `dq_work_cells`) AS `dq_keys` UNION ALL SELECT CAST('cells' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_cells` UNION ALL SELECT CAST('rule' AS STRING) AS `dq_kind`, CAST(CAST(coalesce(sum(CAST(`dq_sets`.`dq_cells` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(`dq_work_rules`.`dq_id` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_rules` JOIN (SELECT COLLATE(CAST(`dq_work_cells`.`dq_rules` AS STRING), '') AS `dq_rules`, CAST(count(*) AS INT64) AS `dq_cells`
FROM `dq_work_cells` GROUP BY COLLATE(CAST(`dq_work_cells`.`dq_rules` AS STRING), '')) AS `dq_sets` ON (COLLATE(CAST((',' || `dq_sets`.`dq_rules` || ',') AS STRING), '') LIKE `dq_work_rules`.`dq_like`) GROUP BY `dq_work_rules`.`dq_id` UNION ALL SELECT CAST('changed sample' AS STRING) AS `dq_kind`, CAST(`dq_first`.`dq_place` AS INT64) AS `dq_count_found`, CAST(('id=' || coalesce(CAST(CAST(`dq_first`.`id` AS STRING) AS STRING), 'NULL')) AS STRING) AS `dq_key_found`, CAST(`dq_first`.`dq_column` AS STRING) AS `dq_column_found`, CAST(`dq_first`.`dq_old` AS STRING) AS `dq_old_found`, CAST(`dq_first`.`dq_new` AS STRING) AS `dq_new_found`, CAST(`dq_first`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT `dq_ranked`.`id` AS `id`, `dq_ranked`.`dq_column` AS `dq_column`, `dq_ranked`.`dq_rules` AS `dq_rules`, `dq_ranked`.`dq_old` AS `dq_old`, `dq_ranked`.`dq_new` AS `dq_new`, `dq_ranked`.`dq_nth` AS `dq_nth`, row_number() OVER (ORDER BY `dq_ranked`.`dq_nth`, `dq_ranked`.`dq_column`, `dq_ranked`.`dq_rules`) AS `dq_place`
FROM (SELECT `dq_work_cells`.`id` AS `id`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_rules` AS `dq_rules`, CAST(SUBSTR(`dq_work_cells`.`dq_old`, 1, 2000) AS STRING) AS `dq_old`, CAST(SUBSTR(`dq_work_cells`.`dq_new`, 1, 2000) AS STRING) AS `dq_new`, row_number() OVER (PARTITION BY `dq_work_cells`.`dq_column`, `dq_work_cells`.`dq_rules` ORDER BY `dq_work_cells`.`id`) AS `dq_nth`
FROM `dq_work_cells`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_nth` <= 1) AS `dq_first`
WHERE `dq_first`.`dq_place` <= 1;

INSERT INTO `project`.`dq`.`dq_cleaning_result_log` (`dq_run_id`, `schema_name`, `table_name`, `rule_id`, `column_name`, `description`, `rule_text`, `cells_changed`, `logged_at`) VALUES
('run-1', 'crm', 'contact', 'blanks', 'phone', NULL, 'contains pattern= +: remove, and go on', 1, DATETIME '2024-01-03 12:00:00'),
('run-1', 'crm', 'contact', 'area', 'phone', NULL, 'contains pattern=(\\d{3})-: replace_first \'(\\1) \'', 1, DATETIME '2024-01-03 12:00:00'),
('run-1', 'crm', 'contact', 'junk', 'phone', NULL, 'in_query query=SELECT word FROM crm.junk: set_null', 1, DATETIME '2024-01-03 12:00:00'),
('run-1', 'crm', 'contact', 'unknown', 'born', NULL, 'compare op=< value=1901-01-01 where id > 0: set \'1970-01-01\'', 1, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_cleaning_sample_log` (`dq_run_id`, `schema_name`, `table_name`, `row_key`, `column_name`, `old_value`, `new_value`, `rule_ids`, `outcome`, `logged_at`, `present_value`, `skip_reason`) VALUES
('run-1', 'crm', 'contact', 'id=1', 'born', '1900-01-01', '1970-01-01', 'unknown', 'changed', DATETIME '2024-01-03 12:00:00', NULL, NULL);

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "rows_changed": 2, "cells_changed": 3, "applied": true, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-2', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT DISTINCT `dq_changes_crm_contact_214adbf3`.`dq_column`
FROM `project`.`dq`.`dq_changes_crm_contact_214adbf3`
WHERE `dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL;

SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_changes_crm_contact_214adbf3`
WHERE `dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND (`dq_changes_crm_contact_214adbf3`.`dq_column` = 'born' AND CASE WHEN (COLLATE(CAST(CAST(CASE WHEN (`dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born') THEN CAST(`dq_changes_crm_contact_214adbf3`.`dq_old` AS STRING) END AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(CAST(CAST(CASE WHEN (`dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born') THEN CAST(`dq_changes_crm_contact_214adbf3`.`dq_old` AS STRING) END AS DATE) AS STRING) AS STRING), '')) THEN 0 WHEN (CAST(CASE WHEN (`dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born') THEN CAST(`dq_changes_crm_contact_214adbf3`.`dq_old` AS STRING) END AS TIMESTAMP) IS NOT DISTINCT FROM CAST(CAST(CASE WHEN (`dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born') THEN CAST(`dq_changes_crm_contact_214adbf3`.`dq_old` AS STRING) END AS DATE) AS TIMESTAMP)) THEN 0 ELSE 1 END = 1 OR `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born' AND CASE WHEN (COLLATE(CAST(CAST(CASE WHEN (`dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born') THEN CAST(`dq_changes_crm_contact_214adbf3`.`dq_new` AS STRING) END AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(CAST(CAST(CASE WHEN (`dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born') THEN CAST(`dq_changes_crm_contact_214adbf3`.`dq_new` AS STRING) END AS DATE) AS STRING) AS STRING), '')) THEN 0 WHEN (CAST(CASE WHEN (`dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born') THEN CAST(`dq_changes_crm_contact_214adbf3`.`dq_new` AS STRING) END AS TIMESTAMP) IS NOT DISTINCT FROM CAST(CAST(CASE WHEN (`dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL AND `dq_changes_crm_contact_214adbf3`.`dq_column` = 'born') THEN CAST(`dq_changes_crm_contact_214adbf3`.`dq_new` AS STRING) END AS DATE) AS TIMESTAMP)) THEN 0 ELSE 1 END = 1)
 LIMIT 1;

SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_changes_crm_contact_214adbf3`
WHERE `dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL
 LIMIT 1;

INSERT INTO `project`.`dq`.`dq_cleaning_log` (`dq_run_id`, `schema_name`, `table_name`, `run_mode`, `undo_run_id`, `change_table`, `key_columns`, `sql_text`, `logged_at`, `preview_run_id`, `rules_digest`, `where_digest`, `table_storage`) VALUES
('run-2', 'crm', 'contact', 'undo', 'run-1', 'dq_changes_crm_contact_214adbf3', '["id"]', 'the statements below', DATETIME '2024-01-03 12:00:00', NULL, NULL, NULL, NULL);

BEGIN TRANSACTION;

-- List what the run has changed so far
CREATE TEMP TABLE `dq_work_logged` AS
S <as above>;

-- Keep the latest change of each cell
CREATE TEMP TABLE `dq_work_standing` AS
SELECT `dq_work_logged`.`id`, `dq_work_logged`.`dq_column`, `dq_work_logged`.`dq_old`, `dq_work_logged`.`dq_new`, `dq_work_logged`.`dq_rules`, `dq_work_logged`.`dq_run_id`, `dq_work_logged`.`dq_changed_at`, `dq_work_logged`.`dq_undone_by`
FROM `dq_work_logged`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_logged` AS `dq_later`
WHERE `dq_later`.`id` = `dq_work_logged`.`id` AND `dq_later`.`dq_column` = `dq_work_logged`.`dq_column` AND `dq_later`.`dq_changed_at` > `dq_work_logged`.`dq_changed_at`));

-- List what earlier tries of this run restored
CREATE TEMP TABLE `dq_work_earlier` AS
SELECT `dq_changes_crm_contact_214adbf3`.`id`, `dq_changes_crm_contact_214adbf3`.`dq_column`, `dq_changes_crm_contact_214adbf3`.`dq_new` AS `dq_old`, `dq_changes_crm_contact_214adbf3`.`dq_old` AS `dq_new`, `dq_changes_crm_contact_214adbf3`.`dq_rules`
FROM `project`.`dq`.`dq_changes_crm_contact_214adbf3`
WHERE `dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` = 'run-2';

-- Find the cells that still hold the logged value
CREATE TEMP TABLE `dq_work_rows` AS
SELECT `contact`.`id`, `contact`.`phone`, `contact`.`born`, CASE WHEN (`dq_logged`.`dq_rules0` IS NOT NULL AND (COLLATE(CAST(CAST(`contact`.`phone` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_logged`.`dq_new0` AS STRING), ''))) THEN `dq_logged`.`dq_old0` ELSE CAST(`contact`.`phone` AS STRING) END AS `dq_value0`, CASE WHEN (`dq_logged`.`dq_rules0` IS NOT NULL AND (COLLATE(CAST(CAST(`contact`.`phone` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_logged`.`dq_new0` AS STRING), ''))) THEN (',' || `dq_logged`.`dq_rules0`) ELSE '' END AS `dq_rules0`, CASE WHEN (`dq_logged`.`dq_rules1` IS NOT NULL AND (`contact`.`born` = CAST(`dq_logged`.`dq_new1` AS DATE) OR `contact`.`born` IS NULL AND CAST(`dq_logged`.`dq_new1` AS DATE) IS NULL)) THEN CAST(`dq_logged`.`dq_old1` AS DATE) ELSE `contact`.`born` END AS `dq_value1`, CASE WHEN (`dq_logged`.`dq_rules1` IS NOT NULL AND (`contact`.`born` = CAST(`dq_logged`.`dq_new1` AS DATE) OR `contact`.`born` IS NULL AND CAST(`dq_logged`.`dq_new1` AS DATE) IS NULL)) THEN (',' || `dq_logged`.`dq_rules1`) ELSE '' END AS `dq_rules1`
FROM `project`.`crm`.`contact` JOIN (SELECT `dq_work_standing`.`id` AS `id`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'phone') THEN CAST(`dq_work_standing`.`dq_old` AS STRING) END) AS `dq_old0`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'phone') THEN CAST(`dq_work_standing`.`dq_new` AS STRING) END) AS `dq_new0`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'phone') THEN CAST(`dq_work_standing`.`dq_rules` AS STRING) END) AS `dq_rules0`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'born') THEN CAST(`dq_work_standing`.`dq_old` AS STRING) END) AS `dq_old1`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'born') THEN CAST(`dq_work_standing`.`dq_new` AS STRING) END) AS `dq_new1`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'born') THEN CAST(`dq_work_standing`.`dq_rules` AS STRING) END) AS `dq_rules1`
FROM `dq_work_standing`
WHERE `dq_work_standing`.`dq_column` IN ('phone', 'born') GROUP BY `dq_work_standing`.`id`) AS `dq_logged` ON `contact`.`id` = `dq_logged`.`id`
WHERE (1 = 1);

-- List the cells that change
CREATE TEMP TABLE `dq_work_cells` AS
SELECT `dq_work_rows`.`id`, CAST('phone' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows`.`phone` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows`.`dq_value0` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows`.`dq_rules0`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows`.`id` IS NULL) THEN 'null key' WHEN (LENGTH(`dq_work_rows`.`dq_value0`) > 20) THEN 'too long' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows`
WHERE CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules0`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows`.`phone` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows`.`dq_value0` AS STRING), '')) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_rows`.`id`, CAST('born' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows`.`born` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows`.`dq_value1` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows`.`dq_rules1`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows`.`id` IS NULL) THEN 'null key' WHEN (CASE WHEN (`dq_work_rows`.`born` = CAST(CAST(`dq_work_rows`.`born` AS STRING) AS DATE) OR `dq_work_rows`.`born` IS NULL AND CAST(CAST(`dq_work_rows`.`born` AS STRING) AS DATE) IS NULL) THEN 1 ELSE 0 END = 0) THEN 'not restorable' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows`
WHERE CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules1`) = 0) THEN 1 WHEN (`dq_work_rows`.`born` = `dq_work_rows`.`dq_value1` OR `dq_work_rows`.`born` IS NULL AND `dq_work_rows`.`dq_value1` IS NULL) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_earlier`.`id`, `dq_work_earlier`.`dq_column`, `dq_work_earlier`.`dq_old`, `dq_work_earlier`.`dq_new`, `dq_work_earlier`.`dq_rules`, CAST(NULL AS STRING) AS `dq_flaw`, 0 AS `dq_is_new`
FROM `dq_work_earlier`;

-- List the cells that stay as they are
CREATE TEMP TABLE `dq_work_left` AS
SELECT `dq_work_standing`.`id`, `dq_work_standing`.`dq_column`, `dq_work_standing`.`dq_old`, `dq_work_standing`.`dq_new`, `dq_work_standing`.`dq_rules`, `dq_work_standing`.`dq_run_id`, `dq_work_standing`.`dq_changed_at`, `dq_work_standing`.`dq_undone_by`
FROM `dq_work_standing`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`id` = `dq_work_standing`.`id` AND `dq_work_cells`.`dq_column` = `dq_work_standing`.`dq_column` AND `dq_work_cells`.`dq_is_new` = 1));

-- Look up what they hold
CREATE TEMP TABLE `dq_work_skipped` AS
SELECT `dq_work_left`.`id`, `dq_work_left`.`dq_column`, `dq_work_left`.`dq_old`, `dq_work_left`.`dq_new`, `dq_work_left`.`dq_rules`, `dq_work_left`.`dq_run_id`, `dq_work_left`.`dq_changed_at`, `dq_work_left`.`dq_undone_by`, `dq_now`.`dq_present`, CAST(CASE WHEN (`dq_now`.`dq_column` IS NULL) THEN 'gone' ELSE 'changed since' END AS STRING) AS `dq_about`
FROM `dq_work_left` LEFT OUTER JOIN (SELECT `dq_work_left`.`id` AS `id`, `dq_work_left`.`dq_column` AS `dq_column`, max(CASE `dq_work_left`.`dq_column` WHEN 'phone' THEN CAST(SUBSTR(CAST(`contact`.`phone` AS STRING), 1, 2000) AS STRING) WHEN 'born' THEN CAST(SUBSTR(CAST(`contact`.`born` AS STRING), 1, 2000) AS STRING) END) AS `dq_present`
FROM `dq_work_left` JOIN `project`.`crm`.`contact` ON `dq_work_left`.`id` = `contact`.`id`
WHERE `dq_work_left`.`dq_column` IN ('phone', 'born') GROUP BY `dq_work_left`.`id`, `dq_work_left`.`dq_column`) AS `dq_now` ON `dq_work_left`.`id` = `dq_now`.`id` AND `dq_work_left`.`dq_column` = `dq_now`.`dq_column`;

-- Look for reasons to refuse the run
CREATE TEMP TABLE `dq_work_refusals` AS
SELECT CAST(`dq_work_cells`.`dq_flaw` AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(min(('id=' || coalesce(CAST(CAST(`dq_work_cells`.`id` AS STRING) AS STRING), 'NULL'))) AS STRING) AS `dq_key_found`, CAST(`dq_work_cells`.`dq_column` AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(`dq_work_cells`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_flaw` IS NOT NULL GROUP BY `dq_work_cells`.`dq_flaw`, `dq_work_cells`.`dq_column`, `dq_work_cells`.`dq_rules` UNION ALL SELECT CAST('shared key' AS STRING) AS `dq_kind`, CAST(`dq_summary`.`dq_keys` AS INT64) AS `dq_count_found`, CAST(`dq_summary`.`dq_key` AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_keys`, min(('id=' || coalesce(CAST(CAST(`dq_shared`.`id` AS STRING) AS STRING), 'NULL'))) AS `dq_key`
FROM (SELECT `contact`.`id` AS `id`
FROM `project`.`crm`.`contact`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`id` = `contact`.`id` AND `dq_work_cells`.`dq_is_new` = 1) GROUP BY `contact`.`id`
HAVING CAST(count(*) AS INT64) > 1) AS `dq_shared`) AS `dq_summary`
WHERE `dq_summary`.`dq_keys` > 0;

-- Write the changed rows
UPDATE `project`.`crm`.`contact` SET `phone`=`dq_changed`.`dq_value0`, `born`=`dq_changed`.`dq_value1` FROM (SELECT `dq_work_rows`.`id` AS `id`, `dq_work_rows`.`dq_value0` AS `dq_value0`, CASE WHEN (CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules1`) = 0) THEN 1 WHEN (`dq_work_rows`.`born` = `dq_work_rows`.`dq_value1` OR `dq_work_rows`.`born` IS NULL AND `dq_work_rows`.`dq_value1` IS NULL) THEN 1 ELSE 0 END = 0) THEN `dq_work_rows`.`dq_value1` ELSE `dq_work_rows`.`born` END AS `dq_value1`
FROM `dq_work_rows`
WHERE (CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules0`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows`.`phone` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows`.`dq_value0` AS STRING), '')) THEN 1 ELSE 0 END = 0 OR CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules1`) = 0) THEN 1 WHEN (`dq_work_rows`.`born` = `dq_work_rows`.`dq_value1` OR `dq_work_rows`.`born` IS NULL AND `dq_work_rows`.`dq_value1` IS NULL) THEN 1 ELSE 0 END = 0) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_changed` WHERE `contact`.`id` = `dq_changed`.`id`;

-- Mark the changes as undone
UPDATE `project`.`dq`.`dq_changes_crm_contact_214adbf3` SET `dq_undone_by`='run-2' FROM (SELECT `dq_work_cells`.`id` AS `id`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_old` AS `dq_old`, `dq_work_cells`.`dq_new` AS `dq_new`, `dq_work_cells`.`dq_rules` AS `dq_rules`, `dq_work_cells`.`dq_flaw` AS `dq_flaw`, `dq_work_cells`.`dq_is_new` AS `dq_is_new`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_written` WHERE `dq_changes_crm_contact_214adbf3`.`id` = `dq_written`.`id` AND `dq_changes_crm_contact_214adbf3`.`dq_column` = `dq_written`.`dq_column` AND `dq_changes_crm_contact_214adbf3`.`dq_run_id` = 'run-1' AND `dq_changes_crm_contact_214adbf3`.`dq_undone_by` IS NULL;

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_ea54c071bfc08316` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_refusals`.`dq_kind`, `dq_work_refusals`.`dq_count_found`, `dq_work_refusals`.`dq_key_found`, `dq_work_refusals`.`dq_column_found`, `dq_work_refusals`.`dq_old_found`, `dq_work_refusals`.`dq_new_found`, `dq_work_refusals`.`dq_rules_found`, `dq_work_refusals`.`dq_present_found`, `dq_work_refusals`.`dq_about_found`
FROM `dq_work_refusals` UNION ALL SELECT CAST('rows' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT DISTINCT `dq_work_cells`.`id` AS `id`
FROM `dq_work_cells`) AS `dq_keys` UNION ALL SELECT CAST('cells' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_cells` UNION ALL SELECT CAST('changed sample' AS STRING) AS `dq_kind`, CAST(`dq_first`.`dq_place` AS INT64) AS `dq_count_found`, CAST(('id=' || coalesce(CAST(CAST(`dq_first`.`id` AS STRING) AS STRING), 'NULL')) AS STRING) AS `dq_key_found`, CAST(`dq_first`.`dq_column` AS STRING) AS `dq_column_found`, CAST(`dq_first`.`dq_old` AS STRING) AS `dq_old_found`, CAST(`dq_first`.`dq_new` AS STRING) AS `dq_new_found`, CAST(`dq_first`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT `dq_ranked`.`id` AS `id`, `dq_ranked`.`dq_column` AS `dq_column`, `dq_ranked`.`dq_rules` AS `dq_rules`, `dq_ranked`.`dq_old` AS `dq_old`, `dq_ranked`.`dq_new` AS `dq_new`, `dq_ranked`.`dq_nth` AS `dq_nth`, row_number() OVER (ORDER BY `dq_ranked`.`dq_nth`, `dq_ranked`.`dq_column`, `dq_ranked`.`dq_rules`) AS `dq_place`
FROM (SELECT `dq_work_cells`.`id` AS `id`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_rules` AS `dq_rules`, CAST(SUBSTR(`dq_work_cells`.`dq_old`, 1, 2000) AS STRING) AS `dq_old`, CAST(SUBSTR(`dq_work_cells`.`dq_new`, 1, 2000) AS STRING) AS `dq_new`, row_number() OVER (PARTITION BY `dq_work_cells`.`dq_column`, `dq_work_cells`.`dq_rules` ORDER BY `dq_work_cells`.`id`) AS `dq_nth`
FROM `dq_work_cells`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_nth` <= 1) AS `dq_first`
WHERE `dq_first`.`dq_place` <= 1 UNION ALL SELECT CAST('skipped' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(`dq_work_skipped`.`dq_about` AS STRING) AS `dq_about_found`
FROM `dq_work_skipped` GROUP BY `dq_work_skipped`.`dq_about` UNION ALL SELECT CAST('skipped sample' AS STRING) AS `dq_kind`, CAST(`dq_first`.`dq_place` AS INT64) AS `dq_count_found`, CAST(('id=' || coalesce(CAST(CAST(`dq_first`.`id` AS STRING) AS STRING), 'NULL')) AS STRING) AS `dq_key_found`, CAST(`dq_first`.`dq_column` AS STRING) AS `dq_column_found`, CAST(`dq_first`.`dq_old` AS STRING) AS `dq_old_found`, CAST(`dq_first`.`dq_new` AS STRING) AS `dq_new_found`, CAST(`dq_first`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(`dq_first`.`dq_present` AS STRING) AS `dq_present_found`, CAST(`dq_first`.`dq_about` AS STRING) AS `dq_about_found`
FROM (SELECT `dq_ranked`.`id` AS `id`, `dq_ranked`.`dq_column` AS `dq_column`, `dq_ranked`.`dq_rules` AS `dq_rules`, `dq_ranked`.`dq_about` AS `dq_about`, `dq_ranked`.`dq_old` AS `dq_old`, `dq_ranked`.`dq_new` AS `dq_new`, `dq_ranked`.`dq_present` AS `dq_present`, `dq_ranked`.`dq_nth` AS `dq_nth`, row_number() OVER (ORDER BY `dq_ranked`.`dq_nth`, `dq_ranked`.`dq_column`, `dq_ranked`.`dq_rules`, `dq_ranked`.`dq_about`) AS `dq_place`
FROM (SELECT `dq_work_skipped`.`id` AS `id`, `dq_work_skipped`.`dq_column` AS `dq_column`, `dq_work_skipped`.`dq_rules` AS `dq_rules`, `dq_work_skipped`.`dq_about` AS `dq_about`, CAST(SUBSTR(`dq_work_skipped`.`dq_old`, 1, 2000) AS STRING) AS `dq_old`, CAST(SUBSTR(`dq_work_skipped`.`dq_new`, 1, 2000) AS STRING) AS `dq_new`, `dq_work_skipped`.`dq_present` AS `dq_present`, row_number() OVER (PARTITION BY `dq_work_skipped`.`dq_column`, `dq_work_skipped`.`dq_rules`, `dq_work_skipped`.`dq_about` ORDER BY `dq_work_skipped`.`id`) AS `dq_nth`
FROM `dq_work_skipped`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_nth` <= 1) AS `dq_first`
WHERE `dq_first`.`dq_place` <= 1;

INSERT INTO `project`.`dq`.`dq_cleaning_sample_log` (`dq_run_id`, `schema_name`, `table_name`, `row_key`, `column_name`, `old_value`, `new_value`, `rule_ids`, `outcome`, `logged_at`, `present_value`, `skip_reason`) VALUES
('run-2', 'crm', 'contact', 'id=1', 'born', '1970-01-01', '1900-01-01', 'unknown', 'changed', DATETIME '2024-01-03 12:00:00', NULL, NULL);

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-2', 'scrub', 'crm', 'contact', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', 'That run recorded no digests of its rows, so cells are restored by key and value alone.', '{"dq_run_id": "run-2", "rows_changed": 2, "cells_changed": 3, "applied": true, "cells_skipped": 0, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');
