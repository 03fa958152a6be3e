SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT TIMESTAMP '2024-01-01' = TIMESTAMP '2024-01-01 00:00:00+00' AND TIMESTAMP '2024-07-01' = TIMESTAMP '2024-07-01 00:00:00+00';

CREATE TABLE `project`.`dq`.`dq_store_migrations` (`format_version` INT64, `name` STRING, `logged_at` DATETIME);

SELECT `dq_store_migrations`.`name`
FROM `project`.`dq`.`dq_store_migrations`;

CREATE TABLE `project`.`dq`.`dq_store_objects` (`kind` STRING, `object_schema` STRING, `object_name` STRING, `schema_name` STRING, `table_name` STRING, `logged_at` DATETIME);

SELECT `dq_store_objects`.`kind`, `dq_store_objects`.`object_schema`, `dq_store_objects`.`object_name`, `dq_store_objects`.`schema_name`, `dq_store_objects`.`table_name`, `dq_store_objects`.`logged_at`
FROM `project`.`dq`.`dq_store_objects`
WHERE `dq_store_objects`.`kind` IN ('errors', 'holds', 'held view', 'event log', 'statuses', 'change log', 'preview log', 'row digests', 'undo log');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'register the per-table objects', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'give the tables a replica identity', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_history_zones` (`schema_name` STRING, `table_name` STRING, `load_number` INT64, `day_zone` STRING, `clock_zone` STRING);

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'record the zones of history targets', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'record what started each history load', DATETIME '2024-01-03 12:00:00');

ALTER TABLE `project`.`dq`.`dq_rule_result_log` ADD COLUMN `owner` STRING;

ALTER TABLE `project`.`dq`.`dq_rule_result_log` ADD COLUMN `tags` STRING;

ALTER TABLE `project`.`dq`.`dq_rule_result_log` ADD COLUMN `rule_source` STRING;

ALTER TABLE `project`.`dq`.`dq_rule_result_log` ADD COLUMN `rows_late_failed` INT64;

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'add owners and tags to the results of rules', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'add sources and late rows to the results of rules', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'tie cleanings to their previews, and explain skipped cells', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'show only the last try\'s results', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_task_claim_log` (`schema_name` STRING, `table_name` STRING, `task` STRING, `claim` STRING, `logged_at` DATETIME);

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'name the task and the rule of each error', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'record the columns that users added to dq_rules', DATETIME '2024-01-03 12:00:00');

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `sql` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `max_age` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `group_by` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `equals_query` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `equals_conn_id` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `tolerance` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `anomaly` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `sensitivity` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `ref_table` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `ref_columns` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `max_failed_rate` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `max_failed_rows` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `owner` STRING;

ALTER TABLE `project`.`dq`.`dq_rules` ADD COLUMN `tags` STRING;

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'add the fields of table rules to dq_rules', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'add owners and tags to dq_rules', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'add groups to holds and revokers to waivers', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(2, 'count the rows that a NULL expression changes', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store` (`format_version`) VALUES
(2);

ALTER TABLE `project`.`site`.`errors` ADD COLUMN `dq_task` STRING;

ALTER TABLE `project`.`site`.`errors` ADD COLUMN `dq_definition` STRING;

SELECT `dq_found`.`dq_run_id`, `dq_found`.`dq_rule_id`, `dq_run_log`.`dag_id`, `dq_run_log`.`task_id`, `dq_run_log`.`map_index`, `dq_rule_result_log`.`rule_text`, `dq_rule_result_log`.`severity`
FROM (SELECT DISTINCT `errors`.`dq_run_id` AS `dq_run_id`, `errors`.`dq_rule_id` AS `dq_rule_id`
FROM `project`.`site`.`errors`
WHERE `errors`.`dq_resolved_at` IS NULL OR `errors`.`dq_resolution` = 'waived' AND `errors`.`dq_waiver_ended_at` IS NULL) AS `dq_found` JOIN `project`.`dq`.`dq_run_log` ON `dq_run_log`.`dq_run_id` = `dq_found`.`dq_run_id` LEFT OUTER JOIN `project`.`dq`.`dq_rule_result_log` ON `dq_rule_result_log`.`dq_run_id` = `dq_found`.`dq_run_id` AND `dq_rule_result_log`.`rule_id` = `dq_found`.`dq_rule_id` ORDER BY `dq_rule_result_log`.`logged_at`;

BEGIN TRANSACTION;

-- List the runs that found errors
CREATE TEMP TABLE `dq_work_finders` (`dq_run_id` STRING, `dq_rule_id` STRING, `dq_task` STRING, `dq_definition` STRING);
INSERT INTO `dq_work_finders` (`dq_run_id`, `dq_rule_id`, `dq_task`, `dq_definition`) VALUES
('r', '0', 'quality.check', NULL);

-- Name each error's task and rule
UPDATE `project`.`site`.`errors` SET `dq_task`=`dq_work_finders`.`dq_task`, `dq_definition`=`dq_work_finders`.`dq_definition` FROM `dq_work_finders` WHERE `errors`.`dq_run_id` = `dq_work_finders`.`dq_run_id` AND `errors`.`dq_rule_id` = `dq_work_finders`.`dq_rule_id`;

COMMIT TRANSACTION;

ALTER TABLE `project`.`site`.`errors` ADD COLUMN `dq_waiver_expires_at` DATETIME;

ALTER TABLE `project`.`site`.`errors` ADD COLUMN `dq_waiver_revoked_by` STRING;
