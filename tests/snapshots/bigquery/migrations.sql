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

CREATE TABLE `project`.`dq`.`dq_note_log` (`dq_run_id` STRING, `logged_at` DATETIME);

CREATE VIEW `project`.`dq`.`dq_notes` AS
SELECT `dq_ranked`.`dq_run_id`, `dq_ranked`.`logged_at`
FROM (SELECT `dq_note_log`.`dq_run_id` AS `dq_run_id`, `dq_note_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_note_log`.`dq_run_id` ORDER BY `dq_note_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_note_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

INSERT INTO `project`.`dq`.`dq_note_log` (`dq_run_id`, `logged_at`) VALUES
('first', DATETIME '2024-01-03 12:00:00');

SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT `dq_store_migrations`.`name`
FROM `project`.`dq`.`dq_store_migrations`;

ALTER TABLE `project`.`dq`.`dq_note_log` ADD COLUMN `author` STRING;

ALTER TABLE `project`.`dq`.`dq_note_log` ADD COLUMN `words` INT64;

CREATE OR REPLACE VIEW `project`.`dq`.`dq_notes` AS
SELECT `dq_view`.`dq_run_id`, `dq_view`.`logged_at`, `dq_view`.`author`, `dq_view`.`words`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`author` AS `author`, `dq_ranked`.`words` AS `words`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_note_log`.`dq_run_id` AS `dq_run_id`, `dq_note_log`.`author` AS `author`, `dq_note_log`.`words` AS `words`, `dq_note_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_note_log`.`dq_run_id` ORDER BY `dq_note_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_note_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_view`;

UPDATE `project`.`dq`.`dq_note_log` SET `words`=7 WHERE `dq_note_log`.`words` IS NULL;

INSERT INTO `project`.`dq`.`dq_store_migrations` (`format_version`, `name`, `logged_at`) VALUES
(3, 'count the words', DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_store` (`format_version`) VALUES
(3);
