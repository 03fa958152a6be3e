CREATE VIEW `project`.`site`.`recent` AS
SELECT `feed`.`code`, `feed`.`branch`, `feed`.`name`, `feed`.`widest`, `feed`.`widest_latin`, `feed`.`body`, `feed`.`doc`, `feed`.`place`, `feed`.`sizes`, `feed`.`seen`, `feed`.`zoned`, `feed`.`day`, `feed`.`fine`, `feed`.`status`
FROM `project`.`site`.`feed`
WHERE (1 = 1);

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`site`.`feed`
WHERE 1 = 0 AND (REGEXP_CONTAINS(COLLATE(CAST(CAST(`feed`.`name` AS STRING) AS STRING), ''), ' ') OR REGEXP_CONTAINS(COLLATE(CAST(CAST(`feed`.`widest_latin` AS STRING) AS STRING), ''), ' +$') OR `feed`.`seen` > DATETIME '2024-01-02 10:30:00') AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

SELECT CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('' AS STRING) AS STRING), ''), ' ') THEN 1 ELSE 0 END AS `dq_0`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST(' ' AS STRING) AS STRING), ''), ' ') THEN 1 ELSE 0 END AS `dq_1`, REGEXP_REPLACE(COLLATE(CAST(CAST(' ' AS STRING) AS STRING), ''), ' ', 'é') AS `dq_2`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('  ~  ' AS STRING) AS STRING), ''), ' ') THEN 1 ELSE 0 END AS `dq_3`, REGEXP_REPLACE(COLLATE(CAST(CAST('  ~  ' AS STRING) AS STRING), ''), ' ', 'é') AS `dq_4`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('~ ~' AS STRING) AS STRING), ''), ' ') THEN 1 ELSE 0 END AS `dq_5`, REGEXP_REPLACE(COLLATE(CAST(CAST('~ ~' AS STRING) AS STRING), ''), ' ', 'é') AS `dq_6`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('' AS STRING) AS STRING), ''), ' +$') THEN 1 ELSE 0 END AS `dq_7`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('  ' AS STRING) AS STRING), ''), ' +$') THEN 1 ELSE 0 END AS `dq_8`, REGEXP_REPLACE(COLLATE(CAST(CAST('  ' AS STRING) AS STRING), ''), ' +$', '') AS `dq_9`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('   ~   ' AS STRING) AS STRING), ''), ' +$') THEN 1 ELSE 0 END AS `dq_10`, REGEXP_REPLACE(COLLATE(CAST(CAST('   ~   ' AS STRING) AS STRING), ''), ' +$', '') AS `dq_11`, CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(CAST('~  ~' AS STRING) AS STRING), ''), ' +$') THEN 1 ELSE 0 END AS `dq_12`, CASE WHEN (CAST(DATETIME '2024-01-02 10:30:00' AS DATETIME) = DATETIME '2024-01-02 10:30:00') THEN 1 ELSE 0 END AS `dq_13`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_none`
FROM `project`.`site`.`feed`
WHERE 1 = 0 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_one`;

SELECT `feed`.`code`, `feed`.`branch`, `feed`.`name`, `feed`.`widest`, `feed`.`widest_latin`, `feed`.`day`, `feed`.`status`, `feed`.`seen`, `feed`.`fine`, `feed`.`zoned`
FROM `project`.`site`.`feed`
WHERE 1 = 0 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

CREATE TABLE `project`.`dq`.`dq_changes_site_feed_12e84798` (`code` STRING(20), `dq_column` STRING, `dq_old` STRING, `dq_new` STRING, `dq_rules` STRING, `dq_run_id` STRING, `dq_changed_at` DATETIME, `dq_undone_by` STRING);

CREATE TABLE `project`.`dq`.`dq_digests_site_feed_12e84798` (`code` STRING(20), `dq_digests` STRING, `dq_run_id` STRING, `dq_changed_at` DATETIME);


-- List what the run has changed so far
CREATE TEMP TABLE `dq_work_logged` AS
SELECT `dq_changes_site_feed_12e84798`.`code`, `dq_changes_site_feed_12e84798`.`dq_column`, `dq_changes_site_feed_12e84798`.`dq_old`, `dq_changes_site_feed_12e84798`.`dq_new`, `dq_changes_site_feed_12e84798`.`dq_rules`, `dq_changes_site_feed_12e84798`.`dq_run_id`, `dq_changes_site_feed_12e84798`.`dq_changed_at`, `dq_changes_site_feed_12e84798`.`dq_undone_by`
FROM `project`.`dq`.`dq_changes_site_feed_12e84798`
WHERE `dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL;

-- Make room for the cells that are cleaned already
CREATE TEMP TABLE `dq_work_earlier` (`code` STRING(20), `dq_column` STRING, `dq_old` STRING, `dq_new` STRING, `dq_rules` STRING, `dq_run_id` STRING, `dq_changed_at` DATETIME, `dq_undone_by` STRING);

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_logged`
 LIMIT 1) THEN

-- On a retry, list the cells that are cleaned already
INSERT INTO `dq_work_earlier` (`code`, `dq_column`, `dq_old`, `dq_new`, `dq_rules`, `dq_run_id`, `dq_changed_at`, `dq_undone_by`) SELECT `dq_work_logged`.`code`, `dq_work_logged`.`dq_column`, `dq_work_logged`.`dq_old`, `dq_work_logged`.`dq_new`, `dq_work_logged`.`dq_rules`, `dq_work_logged`.`dq_run_id`, `dq_work_logged`.`dq_changed_at`, `dq_work_logged`.`dq_undone_by`
FROM `dq_work_logged` JOIN (SELECT `dq_changes_site_feed_12e84798`.`code` AS `code`, `dq_changes_site_feed_12e84798`.`dq_column` AS `dq_column`, max(`dq_changes_site_feed_12e84798`.`dq_changed_at`) AS `dq_changed_at`
FROM `project`.`dq`.`dq_changes_site_feed_12e84798` JOIN `project`.`site`.`feed` ON `dq_changes_site_feed_12e84798`.`code` = `feed`.`code`
WHERE (`dq_changes_site_feed_12e84798`.`dq_column` = 'name' AND (TO_JSON_STRING(COLLATE(CAST(CAST(`feed`.`name` AS STRING) AS STRING), '')) = TO_JSON_STRING(COLLATE(CAST(CAST(`dq_changes_site_feed_12e84798`.`dq_new` AS STRING) AS STRING), ''))) OR `dq_changes_site_feed_12e84798`.`dq_column` = 'widest_latin' AND (TO_JSON_STRING(COLLATE(CAST(CAST(`feed`.`widest_latin` AS STRING) AS STRING), '')) = TO_JSON_STRING(COLLATE(CAST(CAST(`dq_changes_site_feed_12e84798`.`dq_new` AS STRING) AS STRING), ''))) OR `dq_changes_site_feed_12e84798`.`dq_column` = 'seen' AND (TO_JSON_STRING(COLLATE(CAST(CAST(`feed`.`seen` AS STRING) AS STRING), '')) = TO_JSON_STRING(COLLATE(CAST(CAST(`dq_changes_site_feed_12e84798`.`dq_new` AS STRING) AS STRING), '')))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `dq_changes_site_feed_12e84798`.`code`, `dq_changes_site_feed_12e84798`.`dq_column`) AS `dq_written` ON `dq_work_logged`.`code` = `dq_written`.`code` AND `dq_work_logged`.`dq_column` = `dq_written`.`dq_column` AND `dq_written`.`dq_changed_at` >= `dq_work_logged`.`dq_changed_at`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_logged` AS `dq_later`
WHERE `dq_later`.`code` = `dq_work_logged`.`code` AND `dq_later`.`dq_column` = `dq_work_logged`.`dq_column` AND `dq_later`.`dq_changed_at` > `dq_work_logged`.`dq_changed_at`));

-- Find the rows that a rule may change
CREATE TEMP TABLE `dq_work_rows0` AS
SELECT `feed`.`code`, `feed`.`name`, `feed`.`widest_latin`, `feed`.`seen`, CAST(`feed`.`name` AS STRING) AS `dq_value0`, CAST('' AS STRING) AS `dq_rules0`, coalesce(`dq_done`.`dq_done0`, 0) AS `dq_ended0`, CAST(`feed`.`widest_latin` AS STRING) AS `dq_value1`, CAST('' AS STRING) AS `dq_rules1`, coalesce(`dq_done`.`dq_done1`, 0) AS `dq_ended1`, `feed`.`seen` AS `dq_value2`, CAST('' AS STRING) AS `dq_rules2`, coalesce(`dq_done`.`dq_done2`, 0) AS `dq_ended2`
FROM `project`.`site`.`feed` LEFT OUTER JOIN (SELECT `dq_work_earlier`.`code` AS `dq_key0`, max(CASE WHEN (`dq_work_earlier`.`dq_column` IN ('name')) THEN 1 ELSE 0 END) AS `dq_done0`, max(CASE WHEN (`dq_work_earlier`.`dq_column` IN ('widest_latin')) THEN 1 ELSE 0 END) AS `dq_done1`, max(CASE WHEN (`dq_work_earlier`.`dq_column` IN ('seen')) THEN 1 ELSE 0 END) AS `dq_done2`
FROM `dq_work_earlier` GROUP BY `dq_work_earlier`.`code`) AS `dq_done` ON `feed`.`code` = `dq_done`.`dq_key0`
WHERE (1 = 1) AND (CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(`feed`.`name` AS STRING), ''), ' ') THEN 1 ELSE 0 END = 1 OR CASE WHEN REGEXP_CONTAINS(COLLATE(CAST(`feed`.`widest_latin` AS STRING), ''), ' +$') THEN 1 ELSE 0 END = 1 OR CASE WHEN (`feed`.`seen` > DATETIME '2024-01-02 10:30:00') THEN 1 ELSE 0 END = 1) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

-- Run the rules blanks, wide, late
CREATE TEMP TABLE `dq_work_rows1` AS
SELECT `dq_judged`.`code`, `dq_judged`.`name`, `dq_judged`.`widest_latin`, `dq_judged`.`seen`, CASE `dq_judged`.`dq_hit0` WHEN 1 THEN REGEXP_REPLACE(COLLATE(CAST(`dq_judged`.`dq_value0` AS STRING), ''), ' ', 'é') ELSE `dq_judged`.`dq_value0` END AS `dq_value0`, CAST((`dq_judged`.`dq_rules0` || CASE `dq_judged`.`dq_hit0` WHEN 1 THEN ',blanks' ELSE '' END) AS STRING) AS `dq_rules0`, CASE WHEN (`dq_judged`.`dq_hit0` BETWEEN 1 AND 1) THEN 1 ELSE `dq_judged`.`dq_ended0` END AS `dq_ended0`, CASE `dq_judged`.`dq_hit1` WHEN 1 THEN REGEXP_REPLACE(COLLATE(CAST(`dq_judged`.`dq_value1` AS STRING), ''), ' +$', '') ELSE `dq_judged`.`dq_value1` END AS `dq_value1`, CAST((`dq_judged`.`dq_rules1` || CASE `dq_judged`.`dq_hit1` WHEN 1 THEN ',wide' ELSE '' END) AS STRING) AS `dq_rules1`, CASE WHEN (`dq_judged`.`dq_hit1` BETWEEN 1 AND 1) THEN 1 ELSE `dq_judged`.`dq_ended1` END AS `dq_ended1`, CASE `dq_judged`.`dq_hit2` WHEN 1 THEN CAST(DATETIME '2024-01-02 10:30:00' AS DATETIME) ELSE `dq_judged`.`dq_value2` END AS `dq_value2`, CAST((`dq_judged`.`dq_rules2` || CASE `dq_judged`.`dq_hit2` WHEN 1 THEN ',late' ELSE '' END) AS STRING) AS `dq_rules2`, CASE WHEN (`dq_judged`.`dq_hit2` BETWEEN 1 AND 1) THEN 1 ELSE `dq_judged`.`dq_ended2` END AS `dq_ended2`
FROM (SELECT `feed`.`code` AS `code`, `feed`.`name` AS `name`, `feed`.`widest_latin` AS `widest_latin`, `feed`.`seen` AS `seen`, `feed`.`dq_value0` AS `dq_value0`, `feed`.`dq_rules0` AS `dq_rules0`, `feed`.`dq_ended0` AS `dq_ended0`, `feed`.`dq_value1` AS `dq_value1`, `feed`.`dq_rules1` AS `dq_rules1`, `feed`.`dq_ended1` AS `dq_ended1`, `feed`.`dq_value2` AS `dq_value2`, `feed`.`dq_rules2` AS `dq_rules2`, `feed`.`dq_ended2` AS `dq_ended2`, CASE WHEN (`feed`.`dq_ended0` = 1) THEN 0 WHEN REGEXP_CONTAINS(COLLATE(CAST(`feed`.`dq_value0` AS STRING), ''), ' ') THEN 1 ELSE 0 END AS `dq_hit0`, CASE WHEN (`feed`.`dq_ended1` = 1) THEN 0 WHEN REGEXP_CONTAINS(COLLATE(CAST(`feed`.`dq_value1` AS STRING), ''), ' +$') THEN 1 ELSE 0 END AS `dq_hit1`, CASE WHEN (`feed`.`dq_ended2` = 1) THEN 0 WHEN (`feed`.`dq_value2` > DATETIME '2024-01-02 10:30:00') THEN 1 ELSE 0 END AS `dq_hit2`
FROM (SELECT `dq_work_rows0`.`code` AS `code`, `dq_work_rows0`.`name` AS `name`, `dq_work_rows0`.`widest_latin` AS `widest_latin`, `dq_work_rows0`.`seen` AS `seen`, `dq_work_rows0`.`dq_value0` AS `dq_value0`, `dq_work_rows0`.`dq_rules0` AS `dq_rules0`, `dq_work_rows0`.`dq_ended0` AS `dq_ended0`, `dq_work_rows0`.`dq_value1` AS `dq_value1`, `dq_work_rows0`.`dq_rules1` AS `dq_rules1`, `dq_work_rows0`.`dq_ended1` AS `dq_ended1`, `dq_work_rows0`.`dq_value2` AS `dq_value2`, `dq_work_rows0`.`dq_rules2` AS `dq_rules2`, `dq_work_rows0`.`dq_ended2` AS `dq_ended2`
FROM `dq_work_rows0`) AS `feed`) AS `dq_judged`;

-- List the cells that change
CREATE TEMP TABLE `dq_work_cells` AS
SELECT `dq_work_rows1`.`code`, CAST('name' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows1`.`name` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows1`.`dq_value0` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows1`.`dq_rules0`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows1`.`code` IS NULL) THEN 'null key' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows1`
WHERE CASE WHEN (LENGTH(`dq_work_rows1`.`dq_rules0`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows1`.`name` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows1`.`dq_value0` AS STRING), '')) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_rows1`.`code`, CAST('widest_latin' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows1`.`widest_latin` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows1`.`dq_value1` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows1`.`dq_rules1`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows1`.`code` IS NULL) THEN 'null key' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows1`
WHERE CASE WHEN (LENGTH(`dq_work_rows1`.`dq_rules1`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows1`.`widest_latin` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows1`.`dq_value1` AS STRING), '')) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_rows1`.`code`, CAST('seen' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows1`.`seen` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows1`.`dq_value2` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows1`.`dq_rules2`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows1`.`code` IS NULL) THEN 'null key' WHEN (CASE WHEN (`dq_work_rows1`.`seen` = CAST(CAST(`dq_work_rows1`.`seen` AS STRING) AS DATETIME) OR `dq_work_rows1`.`seen` IS NULL AND CAST(CAST(`dq_work_rows1`.`seen` AS STRING) AS DATETIME) IS NULL) THEN 1 ELSE 0 END = 0) THEN 'not restorable' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows1`
WHERE CASE WHEN (LENGTH(`dq_work_rows1`.`dq_rules2`) = 0) THEN 1 WHEN (`dq_work_rows1`.`seen` = `dq_work_rows1`.`dq_value2` OR `dq_work_rows1`.`seen` IS NULL AND `dq_work_rows1`.`dq_value2` IS NULL) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_earlier`.`code`, `dq_work_earlier`.`dq_column`, `dq_work_earlier`.`dq_old`, `dq_work_earlier`.`dq_new`, `dq_work_earlier`.`dq_rules`, CAST(NULL AS STRING) AS `dq_flaw`, 0 AS `dq_is_new`
FROM `dq_work_earlier`;

-- Look for reasons to refuse the run
CREATE TEMP TABLE `dq_work_refusals` AS
SELECT CAST(`dq_work_cells`.`dq_flaw` AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(min(('code=' || coalesce(CAST(CAST(`dq_work_cells`.`code` AS STRING) AS STRING), 'NULL'))) AS STRING) AS `dq_key_found`, CAST(`dq_work_cells`.`dq_column` AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(`dq_work_cells`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_flaw` IS NOT NULL GROUP BY `dq_work_cells`.`dq_flaw`, `dq_work_cells`.`dq_column`, `dq_work_cells`.`dq_rules` UNION ALL SELECT CAST('shared key' AS STRING) AS `dq_kind`, CAST(`dq_summary`.`dq_keys` AS INT64) AS `dq_count_found`, CAST(`dq_summary`.`dq_key` AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_keys`, min(('code=' || coalesce(CAST(CAST(`dq_shared`.`code` AS STRING) AS STRING), 'NULL'))) AS `dq_key`
FROM (SELECT `feed`.`code` AS `code`
FROM `project`.`site`.`feed`
WHERE (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`code` = `feed`.`code` AND `dq_work_cells`.`dq_is_new` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `feed`.`code`
HAVING CAST(count(*) AS INT64) > 1) AS `dq_shared`) AS `dq_summary`
WHERE `dq_summary`.`dq_keys` > 0 UNION ALL SELECT CAST('too many rows' AS STRING) AS `dq_kind`, CAST(`dq_seen`.`dq_rows` AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_rows`
FROM (SELECT DISTINCT `dq_work_cells`.`code` AS `code`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1) AS `dq_keys`) AS `dq_changed` JOIN (SELECT CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`site`.`feed`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) AS `dq_seen` ON (1 = 1)
WHERE (CAST(`dq_changed`.`dq_rows` AS FLOAT64) / nullif(`dq_seen`.`dq_rows`, 0)) > CAST(1.0 AS FLOAT64);

-- List the rules
CREATE TEMP TABLE `dq_work_rules` (`dq_id` STRING, `dq_like` STRING);
INSERT INTO `dq_work_rules` (`dq_id`, `dq_like`) VALUES
('blanks', '%,blanks,%'),
('wide', '%,wide,%'),
('late', '%,late,%');

-- Write the changed rows
UPDATE `project`.`site`.`feed` SET `name`=`dq_changed`.`dq_value0`, `widest_latin`=`dq_changed`.`dq_value1`, `seen`=`dq_changed`.`dq_value2` FROM (SELECT `dq_work_rows1`.`code` AS `code`, `dq_work_rows1`.`dq_value0` AS `dq_value0`, `dq_work_rows1`.`dq_value1` AS `dq_value1`, CASE WHEN (CASE WHEN (LENGTH(`dq_work_rows1`.`dq_rules2`) = 0) THEN 1 WHEN (`dq_work_rows1`.`seen` = `dq_work_rows1`.`dq_value2` OR `dq_work_rows1`.`seen` IS NULL AND `dq_work_rows1`.`dq_value2` IS NULL) THEN 1 ELSE 0 END = 0) THEN `dq_work_rows1`.`dq_value2` ELSE `dq_work_rows1`.`seen` END AS `dq_value2`
FROM `dq_work_rows1`
WHERE (CASE WHEN (LENGTH(`dq_work_rows1`.`dq_rules0`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows1`.`name` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows1`.`dq_value0` AS STRING), '')) THEN 1 ELSE 0 END = 0 OR CASE WHEN (LENGTH(`dq_work_rows1`.`dq_rules1`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows1`.`widest_latin` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows1`.`dq_value1` AS STRING), '')) THEN 1 ELSE 0 END = 0 OR CASE WHEN (LENGTH(`dq_work_rows1`.`dq_rules2`) = 0) THEN 1 WHEN (`dq_work_rows1`.`seen` = `dq_work_rows1`.`dq_value2` OR `dq_work_rows1`.`seen` IS NULL AND `dq_work_rows1`.`dq_value2` IS NULL) THEN 1 ELSE 0 END = 0) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_changed` WHERE `feed`.`code` = `dq_changed`.`code` AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

-- Log each changed cell
INSERT INTO `project`.`dq`.`dq_changes_site_feed_12e84798` (`code`, `dq_column`, `dq_old`, `dq_new`, `dq_rules`, `dq_run_id`, `dq_changed_at`, `dq_undone_by`) SELECT `dq_written`.`code`, `dq_written`.`dq_column`, `dq_written`.`dq_old`, `dq_written`.`dq_new`, `dq_written`.`dq_rules`, 'run-1' AS `dq_run_id`, DATETIME '2024-01-03 12:00:00' AS `dq_changed_at`, CAST(NULL AS STRING) AS `dq_undone_by`
FROM (SELECT `dq_work_cells`.`code` AS `code`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_old` AS `dq_old`, `dq_work_cells`.`dq_new` AS `dq_new`, `dq_work_cells`.`dq_rules` AS `dq_rules`, `dq_work_cells`.`dq_flaw` AS `dq_flaw`, `dq_work_cells`.`dq_is_new` AS `dq_is_new`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_written`;

IF EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT `dq_work_cells`.`code` AS `code`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_old` AS `dq_old`, `dq_work_cells`.`dq_new` AS `dq_new`, `dq_work_cells`.`dq_rules` AS `dq_rules`, `dq_work_cells`.`dq_flaw` AS `dq_flaw`, `dq_work_cells`.`dq_is_new` AS `dq_is_new`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_written`
 LIMIT 1) THEN

-- Record digests of the rows, to recognise them later
INSERT INTO `project`.`dq`.`dq_digests_site_feed_12e84798` (`code`, `dq_digests`, `dq_run_id`, `dq_changed_at`) SELECT `feed`.`code`, max(CAST(('3d7a92' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`feed`.`branch` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || 'a2738c' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`feed`.`name` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || '8a15f9' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`feed`.`widest` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || '24d26f' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`feed`.`widest_latin` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || '8f495f' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`feed`.`day` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || '17f5c3' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`feed`.`status` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || 'aa6521' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`feed`.`seen` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || 'da1930' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(CAST(`feed`.`fine` AS STRING), 1, 300) AS STRING))), '------------') || '------------'), 1, 12) || 'dff43b' || SUBSTR((coalesce(TO_HEX(MD5(CAST(SUBSTR(STRING(`feed`.`zoned`, 'UTC'), 1, 300) AS STRING))), '------------') || '------------'), 1, 12)) AS STRING)) AS `dq_digests`, 'run-1' AS `dq_run_id`, DATETIME '2024-01-03 12:00:00' AS `dq_changed_at`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_written`.`code` AS `code`
FROM (SELECT `dq_work_cells`.`code` AS `code`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_old` AS `dq_old`, `dq_work_cells`.`dq_new` AS `dq_new`, `dq_work_cells`.`dq_rules` AS `dq_rules`, `dq_work_cells`.`dq_flaw` AS `dq_flaw`, `dq_work_cells`.`dq_is_new` AS `dq_is_new`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_written` UNION DISTINCT SELECT `dq_last`.`code` AS `code`
FROM (SELECT `feed`.`code` AS `code`
FROM `project`.`site`.`feed`
WHERE `feed`.`code` IS NOT NULL AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) ORDER BY `feed`.`code` DESC
 LIMIT 200) AS `dq_last`) AS `dq_keys` ON `feed`.`code` = `dq_keys`.`code`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL GROUP BY `feed`.`code`
HAVING CAST(count(*) AS INT64) = 1;

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_f8a8ccd49ac351b3` LIMIT 0;

-- Result
SELECT `dq_work_refusals`.`dq_kind`, `dq_work_refusals`.`dq_count_found`, `dq_work_refusals`.`dq_key_found`, `dq_work_refusals`.`dq_column_found`, `dq_work_refusals`.`dq_old_found`, `dq_work_refusals`.`dq_new_found`, `dq_work_refusals`.`dq_rules_found`, `dq_work_refusals`.`dq_present_found`, `dq_work_refusals`.`dq_about_found`
FROM `dq_work_refusals` UNION ALL SELECT CAST('rows' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT DISTINCT `dq_work_cells`.`code` AS `code`
FROM `dq_work_cells`) AS `dq_keys` UNION ALL SELECT CAST('cells' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_cells` UNION ALL SELECT CAST('rule' AS STRING) AS `dq_kind`, CAST(CAST(coalesce(sum(CAST(`dq_sets`.`dq_cells` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(`dq_work_rules`.`dq_id` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_rules` JOIN (SELECT COLLATE(CAST(`dq_work_cells`.`dq_rules` AS STRING), '') AS `dq_rules`, CAST(count(*) AS INT64) AS `dq_cells`
FROM `dq_work_cells` GROUP BY COLLATE(CAST(`dq_work_cells`.`dq_rules` AS STRING), '')) AS `dq_sets` ON (COLLATE(CAST((',' || `dq_sets`.`dq_rules` || ',') AS STRING), '') LIKE `dq_work_rules`.`dq_like`) GROUP BY `dq_work_rules`.`dq_id` UNION ALL SELECT CAST('changed sample' AS STRING) AS `dq_kind`, CAST(`dq_first`.`dq_place` AS INT64) AS `dq_count_found`, CAST(('code=' || coalesce(CAST(CAST(`dq_first`.`code` AS STRING) AS STRING), 'NULL')) AS STRING) AS `dq_key_found`, CAST(`dq_first`.`dq_column` AS STRING) AS `dq_column_found`, CAST(`dq_first`.`dq_old` AS STRING) AS `dq_old_found`, CAST(`dq_first`.`dq_new` AS STRING) AS `dq_new_found`, CAST(`dq_first`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT `dq_ranked`.`code` AS `code`, `dq_ranked`.`dq_column` AS `dq_column`, `dq_ranked`.`dq_rules` AS `dq_rules`, `dq_ranked`.`dq_old` AS `dq_old`, `dq_ranked`.`dq_new` AS `dq_new`, `dq_ranked`.`dq_nth` AS `dq_nth`, row_number() OVER (ORDER BY `dq_ranked`.`dq_nth`, `dq_ranked`.`dq_column`, `dq_ranked`.`dq_rules`) AS `dq_place`
FROM (SELECT `dq_work_cells`.`code` AS `code`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_rules` AS `dq_rules`, CAST(SUBSTR(`dq_work_cells`.`dq_old`, 1, 2000) AS STRING) AS `dq_old`, CAST(SUBSTR(`dq_work_cells`.`dq_new`, 1, 2000) AS STRING) AS `dq_new`, row_number() OVER (PARTITION BY `dq_work_cells`.`dq_column`, `dq_work_cells`.`dq_rules` ORDER BY `dq_work_cells`.`code`) AS `dq_nth`
FROM `dq_work_cells`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_nth` <= 1) AS `dq_first`
WHERE `dq_first`.`dq_place` <= 1;

SELECT DISTINCT `dq_changes_site_feed_12e84798`.`dq_column`
FROM `project`.`dq`.`dq_changes_site_feed_12e84798`
WHERE `dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL;

SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_changes_site_feed_12e84798`
WHERE `dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND (`dq_changes_site_feed_12e84798`.`dq_column` = 'seen' AND CASE WHEN (COLLATE(CAST(CAST(CASE WHEN (`dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND `dq_changes_site_feed_12e84798`.`dq_column` = 'seen') THEN CAST(`dq_changes_site_feed_12e84798`.`dq_old` AS STRING) END AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(CAST(CAST(CASE WHEN (`dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND `dq_changes_site_feed_12e84798`.`dq_column` = 'seen') THEN CAST(`dq_changes_site_feed_12e84798`.`dq_old` AS STRING) END AS DATETIME) AS STRING) AS STRING), '')) THEN 0 WHEN (CAST(CASE WHEN (`dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND `dq_changes_site_feed_12e84798`.`dq_column` = 'seen') THEN CAST(`dq_changes_site_feed_12e84798`.`dq_old` AS STRING) END AS TIMESTAMP) IS NOT DISTINCT FROM CAST(CAST(CASE WHEN (`dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND `dq_changes_site_feed_12e84798`.`dq_column` = 'seen') THEN CAST(`dq_changes_site_feed_12e84798`.`dq_old` AS STRING) END AS DATETIME) AS TIMESTAMP)) THEN 0 ELSE 1 END = 1 OR `dq_changes_site_feed_12e84798`.`dq_column` = 'seen' AND CASE WHEN (COLLATE(CAST(CAST(CASE WHEN (`dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND `dq_changes_site_feed_12e84798`.`dq_column` = 'seen') THEN CAST(`dq_changes_site_feed_12e84798`.`dq_new` AS STRING) END AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(CAST(CAST(CASE WHEN (`dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND `dq_changes_site_feed_12e84798`.`dq_column` = 'seen') THEN CAST(`dq_changes_site_feed_12e84798`.`dq_new` AS STRING) END AS DATETIME) AS STRING) AS STRING), '')) THEN 0 WHEN (CAST(CASE WHEN (`dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND `dq_changes_site_feed_12e84798`.`dq_column` = 'seen') THEN CAST(`dq_changes_site_feed_12e84798`.`dq_new` AS STRING) END AS TIMESTAMP) IS NOT DISTINCT FROM CAST(CAST(CASE WHEN (`dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL AND `dq_changes_site_feed_12e84798`.`dq_column` = 'seen') THEN CAST(`dq_changes_site_feed_12e84798`.`dq_new` AS STRING) END AS DATETIME) AS TIMESTAMP)) THEN 0 ELSE 1 END = 1)
 LIMIT 1;

SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_changes_site_feed_12e84798`
WHERE `dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL
 LIMIT 1;


-- List what the run has changed so far
CREATE TEMP TABLE `dq_work_logged` AS
S <as above>;

-- Keep the latest change of each cell
CREATE TEMP TABLE `dq_work_standing` AS
SELECT `dq_work_logged`.`code`, `dq_work_logged`.`dq_column`, `dq_work_logged`.`dq_old`, `dq_work_logged`.`dq_new`, `dq_work_logged`.`dq_rules`, `dq_work_logged`.`dq_run_id`, `dq_work_logged`.`dq_changed_at`, `dq_work_logged`.`dq_undone_by`
FROM `dq_work_logged`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_logged` AS `dq_later`
WHERE `dq_later`.`code` = `dq_work_logged`.`code` AND `dq_later`.`dq_column` = `dq_work_logged`.`dq_column` AND `dq_later`.`dq_changed_at` > `dq_work_logged`.`dq_changed_at`));

-- List what earlier tries of this run restored
CREATE TEMP TABLE `dq_work_earlier` AS
SELECT `dq_changes_site_feed_12e84798`.`code`, `dq_changes_site_feed_12e84798`.`dq_column`, `dq_changes_site_feed_12e84798`.`dq_new` AS `dq_old`, `dq_changes_site_feed_12e84798`.`dq_old` AS `dq_new`, `dq_changes_site_feed_12e84798`.`dq_rules`
FROM `project`.`dq`.`dq_changes_site_feed_12e84798`
WHERE `dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` = 'run-2';

-- Find the cells that still hold the logged value
CREATE TEMP TABLE `dq_work_rows` AS
SELECT `feed`.`code`, `feed`.`name`, `feed`.`widest_latin`, `feed`.`seen`, CASE WHEN (`dq_logged`.`dq_rules0` IS NOT NULL AND (COLLATE(CAST(CAST(`feed`.`name` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_logged`.`dq_new0` AS STRING), ''))) THEN `dq_logged`.`dq_old0` ELSE CAST(`feed`.`name` AS STRING) END AS `dq_value0`, CASE WHEN (`dq_logged`.`dq_rules0` IS NOT NULL AND (COLLATE(CAST(CAST(`feed`.`name` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_logged`.`dq_new0` AS STRING), ''))) THEN (',' || `dq_logged`.`dq_rules0`) ELSE '' END AS `dq_rules0`, CASE WHEN (`dq_logged`.`dq_rules1` IS NOT NULL AND (COLLATE(CAST(CAST(`feed`.`widest_latin` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_logged`.`dq_new1` AS STRING), ''))) THEN `dq_logged`.`dq_old1` ELSE CAST(`feed`.`widest_latin` AS STRING) END AS `dq_value1`, CASE WHEN (`dq_logged`.`dq_rules1` IS NOT NULL AND (COLLATE(CAST(CAST(`feed`.`widest_latin` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_logged`.`dq_new1` AS STRING), ''))) THEN (',' || `dq_logged`.`dq_rules1`) ELSE '' END AS `dq_rules1`, CASE WHEN (`dq_logged`.`dq_rules2` IS NOT NULL AND (`feed`.`seen` = CAST(`dq_logged`.`dq_new2` AS DATETIME) OR `feed`.`seen` IS NULL AND CAST(`dq_logged`.`dq_new2` AS DATETIME) IS NULL)) THEN CAST(`dq_logged`.`dq_old2` AS DATETIME) ELSE `feed`.`seen` END AS `dq_value2`, CASE WHEN (`dq_logged`.`dq_rules2` IS NOT NULL AND (`feed`.`seen` = CAST(`dq_logged`.`dq_new2` AS DATETIME) OR `feed`.`seen` IS NULL AND CAST(`dq_logged`.`dq_new2` AS DATETIME) IS NULL)) THEN (',' || `dq_logged`.`dq_rules2`) ELSE '' END AS `dq_rules2`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_work_standing`.`code` AS `code`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'name') THEN CAST(`dq_work_standing`.`dq_old` AS STRING) END) AS `dq_old0`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'name') THEN CAST(`dq_work_standing`.`dq_new` AS STRING) END) AS `dq_new0`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'name') THEN CAST(`dq_work_standing`.`dq_rules` AS STRING) END) AS `dq_rules0`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'widest_latin') THEN CAST(`dq_work_standing`.`dq_old` AS STRING) END) AS `dq_old1`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'widest_latin') THEN CAST(`dq_work_standing`.`dq_new` AS STRING) END) AS `dq_new1`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'widest_latin') THEN CAST(`dq_work_standing`.`dq_rules` AS STRING) END) AS `dq_rules1`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'seen') THEN CAST(`dq_work_standing`.`dq_old` AS STRING) END) AS `dq_old2`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'seen') THEN CAST(`dq_work_standing`.`dq_new` AS STRING) END) AS `dq_new2`, max(CASE WHEN (`dq_work_standing`.`dq_column` = 'seen') THEN CAST(`dq_work_standing`.`dq_rules` AS STRING) END) AS `dq_rules2`
FROM `dq_work_standing`
WHERE `dq_work_standing`.`dq_column` IN ('name', 'widest_latin', 'seen') GROUP BY `dq_work_standing`.`code`) AS `dq_logged` ON `feed`.`code` = `dq_logged`.`code`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL;

-- List the cells that change
CREATE TEMP TABLE `dq_work_cells` AS
SELECT `dq_work_rows`.`code`, CAST('name' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows`.`name` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows`.`dq_value0` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows`.`dq_rules0`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows`.`code` IS NULL) THEN 'null key' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows`
WHERE CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules0`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows`.`name` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows`.`dq_value0` AS STRING), '')) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_rows`.`code`, CAST('widest_latin' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows`.`widest_latin` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows`.`dq_value1` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows`.`dq_rules1`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows`.`code` IS NULL) THEN 'null key' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows`
WHERE CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules1`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows`.`widest_latin` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows`.`dq_value1` AS STRING), '')) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_rows`.`code`, CAST('seen' AS STRING) AS `dq_column`, CAST(CAST(`dq_work_rows`.`seen` AS STRING) AS STRING) AS `dq_old`, CAST(CAST(`dq_work_rows`.`dq_value2` AS STRING) AS STRING) AS `dq_new`, CAST(SUBSTR(`dq_work_rows`.`dq_rules2`, 2) AS STRING) AS `dq_rules`, CAST(CASE WHEN (`dq_work_rows`.`code` IS NULL) THEN 'null key' WHEN (CASE WHEN (`dq_work_rows`.`seen` = CAST(CAST(`dq_work_rows`.`seen` AS STRING) AS DATETIME) OR `dq_work_rows`.`seen` IS NULL AND CAST(CAST(`dq_work_rows`.`seen` AS STRING) AS DATETIME) IS NULL) THEN 1 ELSE 0 END = 0) THEN 'not restorable' END AS STRING) AS `dq_flaw`, 1 AS `dq_is_new`
FROM `dq_work_rows`
WHERE CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules2`) = 0) THEN 1 WHEN (`dq_work_rows`.`seen` = `dq_work_rows`.`dq_value2` OR `dq_work_rows`.`seen` IS NULL AND `dq_work_rows`.`dq_value2` IS NULL) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_earlier`.`code`, `dq_work_earlier`.`dq_column`, `dq_work_earlier`.`dq_old`, `dq_work_earlier`.`dq_new`, `dq_work_earlier`.`dq_rules`, CAST(NULL AS STRING) AS `dq_flaw`, 0 AS `dq_is_new`
FROM `dq_work_earlier`;

-- List the cells that stay as they are
CREATE TEMP TABLE `dq_work_left` AS
SELECT `dq_work_standing`.`code`, `dq_work_standing`.`dq_column`, `dq_work_standing`.`dq_old`, `dq_work_standing`.`dq_new`, `dq_work_standing`.`dq_rules`, `dq_work_standing`.`dq_run_id`, `dq_work_standing`.`dq_changed_at`, `dq_work_standing`.`dq_undone_by`
FROM `dq_work_standing`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`code` = `dq_work_standing`.`code` AND `dq_work_cells`.`dq_column` = `dq_work_standing`.`dq_column` AND `dq_work_cells`.`dq_is_new` = 1));

-- Look up what they hold
CREATE TEMP TABLE `dq_work_skipped` AS
SELECT `dq_work_left`.`code`, `dq_work_left`.`dq_column`, `dq_work_left`.`dq_old`, `dq_work_left`.`dq_new`, `dq_work_left`.`dq_rules`, `dq_work_left`.`dq_run_id`, `dq_work_left`.`dq_changed_at`, `dq_work_left`.`dq_undone_by`, `dq_now`.`dq_present`, CAST(CASE WHEN (`dq_now`.`dq_column` IS NULL) THEN 'gone' ELSE 'changed since' END AS STRING) AS `dq_about`
FROM `dq_work_left` LEFT OUTER JOIN (SELECT `dq_work_left`.`code` AS `code`, `dq_work_left`.`dq_column` AS `dq_column`, max(CASE `dq_work_left`.`dq_column` WHEN 'name' THEN CAST(SUBSTR(CAST(`feed`.`name` AS STRING), 1, 2000) AS STRING) WHEN 'widest_latin' THEN CAST(SUBSTR(CAST(`feed`.`widest_latin` AS STRING), 1, 2000) AS STRING) WHEN 'seen' THEN CAST(SUBSTR(CAST(`feed`.`seen` AS STRING), 1, 2000) AS STRING) END) AS `dq_present`
FROM `dq_work_left` JOIN `project`.`site`.`feed` ON `dq_work_left`.`code` = `feed`.`code`
WHERE `dq_work_left`.`dq_column` IN ('name', 'widest_latin', 'seen') AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `dq_work_left`.`code`, `dq_work_left`.`dq_column`) AS `dq_now` ON `dq_work_left`.`code` = `dq_now`.`code` AND `dq_work_left`.`dq_column` = `dq_now`.`dq_column`;

-- Look for reasons to refuse the run
CREATE TEMP TABLE `dq_work_refusals` AS
SELECT CAST(`dq_work_cells`.`dq_flaw` AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(min(('code=' || coalesce(CAST(CAST(`dq_work_cells`.`code` AS STRING) AS STRING), 'NULL'))) AS STRING) AS `dq_key_found`, CAST(`dq_work_cells`.`dq_column` AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(`dq_work_cells`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_flaw` IS NOT NULL GROUP BY `dq_work_cells`.`dq_flaw`, `dq_work_cells`.`dq_column`, `dq_work_cells`.`dq_rules` UNION ALL SELECT CAST('shared key' AS STRING) AS `dq_kind`, CAST(`dq_summary`.`dq_keys` AS INT64) AS `dq_count_found`, CAST(`dq_summary`.`dq_key` AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_keys`, min(('code=' || coalesce(CAST(CAST(`dq_shared`.`code` AS STRING) AS STRING), 'NULL'))) AS `dq_key`
FROM (SELECT `feed`.`code` AS `code`
FROM `project`.`site`.`feed`
WHERE (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`code` = `feed`.`code` AND `dq_work_cells`.`dq_is_new` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `feed`.`code`
HAVING CAST(count(*) AS INT64) > 1) AS `dq_shared`) AS `dq_summary`
WHERE `dq_summary`.`dq_keys` > 0;

-- Write the changed rows
UPDATE `project`.`site`.`feed` SET `name`=`dq_changed`.`dq_value0`, `widest_latin`=`dq_changed`.`dq_value1`, `seen`=`dq_changed`.`dq_value2` FROM (SELECT `dq_work_rows`.`code` AS `code`, `dq_work_rows`.`dq_value0` AS `dq_value0`, `dq_work_rows`.`dq_value1` AS `dq_value1`, CASE WHEN (CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules2`) = 0) THEN 1 WHEN (`dq_work_rows`.`seen` = `dq_work_rows`.`dq_value2` OR `dq_work_rows`.`seen` IS NULL AND `dq_work_rows`.`dq_value2` IS NULL) THEN 1 ELSE 0 END = 0) THEN `dq_work_rows`.`dq_value2` ELSE `dq_work_rows`.`seen` END AS `dq_value2`
FROM `dq_work_rows`
WHERE (CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules0`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows`.`name` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows`.`dq_value0` AS STRING), '')) THEN 1 ELSE 0 END = 0 OR CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules1`) = 0) THEN 1 WHEN (COLLATE(CAST(CAST(`dq_work_rows`.`widest_latin` AS STRING) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_rows`.`dq_value1` AS STRING), '')) THEN 1 ELSE 0 END = 0 OR CASE WHEN (LENGTH(`dq_work_rows`.`dq_rules2`) = 0) THEN 1 WHEN (`dq_work_rows`.`seen` = `dq_work_rows`.`dq_value2` OR `dq_work_rows`.`seen` IS NULL AND `dq_work_rows`.`dq_value2` IS NULL) THEN 1 ELSE 0 END = 0) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_changed` WHERE `feed`.`code` = `dq_changed`.`code` AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

-- Mark the changes as undone
UPDATE `project`.`dq`.`dq_changes_site_feed_12e84798` SET `dq_undone_by`='run-2' FROM (SELECT `dq_work_cells`.`code` AS `code`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_old` AS `dq_old`, `dq_work_cells`.`dq_new` AS `dq_new`, `dq_work_cells`.`dq_rules` AS `dq_rules`, `dq_work_cells`.`dq_flaw` AS `dq_flaw`, `dq_work_cells`.`dq_is_new` AS `dq_is_new`
FROM `dq_work_cells`
WHERE `dq_work_cells`.`dq_is_new` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_refusals`))) AS `dq_written` WHERE `dq_changes_site_feed_12e84798`.`code` = `dq_written`.`code` AND `dq_changes_site_feed_12e84798`.`dq_column` = `dq_written`.`dq_column` AND `dq_changes_site_feed_12e84798`.`dq_run_id` = 'run-1' AND `dq_changes_site_feed_12e84798`.`dq_undone_by` IS NULL;

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_f8a8ccd49ac351b3` LIMIT 0;

-- Result
SELECT `dq_work_refusals`.`dq_kind`, `dq_work_refusals`.`dq_count_found`, `dq_work_refusals`.`dq_key_found`, `dq_work_refusals`.`dq_column_found`, `dq_work_refusals`.`dq_old_found`, `dq_work_refusals`.`dq_new_found`, `dq_work_refusals`.`dq_rules_found`, `dq_work_refusals`.`dq_present_found`, `dq_work_refusals`.`dq_about_found`
FROM `dq_work_refusals` UNION ALL SELECT CAST('rows' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT DISTINCT `dq_work_cells`.`code` AS `code`
FROM `dq_work_cells`) AS `dq_keys` UNION ALL SELECT CAST('cells' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM `dq_work_cells` UNION ALL SELECT CAST('changed sample' AS STRING) AS `dq_kind`, CAST(`dq_first`.`dq_place` AS INT64) AS `dq_count_found`, CAST(('code=' || coalesce(CAST(CAST(`dq_first`.`code` AS STRING) AS STRING), 'NULL')) AS STRING) AS `dq_key_found`, CAST(`dq_first`.`dq_column` AS STRING) AS `dq_column_found`, CAST(`dq_first`.`dq_old` AS STRING) AS `dq_old_found`, CAST(`dq_first`.`dq_new` AS STRING) AS `dq_new_found`, CAST(`dq_first`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(NULL AS STRING) AS `dq_about_found`
FROM (SELECT `dq_ranked`.`code` AS `code`, `dq_ranked`.`dq_column` AS `dq_column`, `dq_ranked`.`dq_rules` AS `dq_rules`, `dq_ranked`.`dq_old` AS `dq_old`, `dq_ranked`.`dq_new` AS `dq_new`, `dq_ranked`.`dq_nth` AS `dq_nth`, row_number() OVER (ORDER BY `dq_ranked`.`dq_nth`, `dq_ranked`.`dq_column`, `dq_ranked`.`dq_rules`) AS `dq_place`
FROM (SELECT `dq_work_cells`.`code` AS `code`, `dq_work_cells`.`dq_column` AS `dq_column`, `dq_work_cells`.`dq_rules` AS `dq_rules`, CAST(SUBSTR(`dq_work_cells`.`dq_old`, 1, 2000) AS STRING) AS `dq_old`, CAST(SUBSTR(`dq_work_cells`.`dq_new`, 1, 2000) AS STRING) AS `dq_new`, row_number() OVER (PARTITION BY `dq_work_cells`.`dq_column`, `dq_work_cells`.`dq_rules` ORDER BY `dq_work_cells`.`code`) AS `dq_nth`
FROM `dq_work_cells`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_nth` <= 1) AS `dq_first`
WHERE `dq_first`.`dq_place` <= 1 UNION ALL SELECT CAST('skipped' AS STRING) AS `dq_kind`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count_found`, CAST(NULL AS STRING) AS `dq_key_found`, CAST(NULL AS STRING) AS `dq_column_found`, CAST(NULL AS STRING) AS `dq_old_found`, CAST(NULL AS STRING) AS `dq_new_found`, CAST(NULL AS STRING) AS `dq_rules_found`, CAST(NULL AS STRING) AS `dq_present_found`, CAST(`dq_work_skipped`.`dq_about` AS STRING) AS `dq_about_found`
FROM `dq_work_skipped` GROUP BY `dq_work_skipped`.`dq_about` UNION ALL SELECT CAST('skipped sample' AS STRING) AS `dq_kind`, CAST(`dq_first`.`dq_place` AS INT64) AS `dq_count_found`, CAST(('code=' || coalesce(CAST(CAST(`dq_first`.`code` AS STRING) AS STRING), 'NULL')) AS STRING) AS `dq_key_found`, CAST(`dq_first`.`dq_column` AS STRING) AS `dq_column_found`, CAST(`dq_first`.`dq_old` AS STRING) AS `dq_old_found`, CAST(`dq_first`.`dq_new` AS STRING) AS `dq_new_found`, CAST(`dq_first`.`dq_rules` AS STRING) AS `dq_rules_found`, CAST(`dq_first`.`dq_present` AS STRING) AS `dq_present_found`, CAST(`dq_first`.`dq_about` AS STRING) AS `dq_about_found`
FROM (SELECT `dq_ranked`.`code` AS `code`, `dq_ranked`.`dq_column` AS `dq_column`, `dq_ranked`.`dq_rules` AS `dq_rules`, `dq_ranked`.`dq_about` AS `dq_about`, `dq_ranked`.`dq_old` AS `dq_old`, `dq_ranked`.`dq_new` AS `dq_new`, `dq_ranked`.`dq_present` AS `dq_present`, `dq_ranked`.`dq_nth` AS `dq_nth`, row_number() OVER (ORDER BY `dq_ranked`.`dq_nth`, `dq_ranked`.`dq_column`, `dq_ranked`.`dq_rules`, `dq_ranked`.`dq_about`) AS `dq_place`
FROM (SELECT `dq_work_skipped`.`code` AS `code`, `dq_work_skipped`.`dq_column` AS `dq_column`, `dq_work_skipped`.`dq_rules` AS `dq_rules`, `dq_work_skipped`.`dq_about` AS `dq_about`, CAST(SUBSTR(`dq_work_skipped`.`dq_old`, 1, 2000) AS STRING) AS `dq_old`, CAST(SUBSTR(`dq_work_skipped`.`dq_new`, 1, 2000) AS STRING) AS `dq_new`, `dq_work_skipped`.`dq_present` AS `dq_present`, row_number() OVER (PARTITION BY `dq_work_skipped`.`dq_column`, `dq_work_skipped`.`dq_rules`, `dq_work_skipped`.`dq_about` ORDER BY `dq_work_skipped`.`code`) AS `dq_nth`
FROM `dq_work_skipped`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_nth` <= 1) AS `dq_first`
WHERE `dq_first`.`dq_place` <= 1;
