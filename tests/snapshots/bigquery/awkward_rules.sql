CREATE VIEW `project`.`site`.`recent` AS
SELECT `feed`.`code`, `feed`.`branch`, `feed`.`name`, `feed`.`widest`, `feed`.`widest_latin`, `feed`.`body`, `feed`.`doc`, `feed`.`place`, `feed`.`sizes`, `feed`.`seen`, `feed`.`zoned`, `feed`.`day`, `feed`.`fine`, `feed`.`status`
FROM `project`.`site`.`feed`
WHERE (1 = 1);

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`site`.`feed`
WHERE 1 = 0 AND ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω')) OR `feed`.`body` IS NULL OR `feed`.`doc` IS NULL OR `feed`.`place` IS NULL OR COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

INSERT INTO `project`.`dq`.`dq_checked_table_log` (`schema_name`, `table_name`, `error_table`, `held_view`, `passed_view`, `passed_status`, `error_status`, `held_status`, `name_suffix`, `settings`, `logged_at`) VALUES
('site', 'feed', 'dq.dq_errors_site_feed', 'dq.dq_held_site_feed', NULL, 1, 6, 7, 'site_feed', '{"table": "site.feed", "key": ["code", "branch"], "time_column": "seen", "status_column": "status", "passed_status": 1, "error_status": 6, "held_status": 7, "hold_by": ["branch"], "order_by": [], "passed_view": null, "store_values": true}', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_errors_site_feed` (`code` STRING(20), `branch` STRING, `dq_rule_id` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_value` STRING, `dq_run_id` STRING, `dq_found_at` DATETIME, `dq_resolved_at` DATETIME, `dq_resolution` STRING, `dq_resolved_by` STRING, `dq_waiver_reason` STRING, `dq_waiver_ended_at` DATETIME, `dq_fingerprint` STRING, `dq_task` STRING, `dq_definition` STRING, `dq_waiver_expires_at` DATETIME);

CREATE TABLE `project`.`dq`.`dq_holds_site_feed` (`dq_k0` STRING(20), `dq_k1` STRING, `dq_b0` STRING(20), `dq_b1` STRING);

CREATE TABLE `project`.`dq`.`dq_trail_site_feed` (`dq_k0` STRING(20), `dq_k1` STRING, `dq_run_id` STRING, `dq_event` STRING, `dq_rows` INT64);

CREATE VIEW `project`.`dq`.`dq_held_site_feed` AS
SELECT `dq_holds_site_feed`.`dq_k0` AS `code`, `dq_holds_site_feed`.`dq_k1` AS `branch`, `dq_holds_site_feed`.`dq_b0` AS `dq_blocker_code`, `dq_holds_site_feed`.`dq_b1` AS `dq_blocker_branch`, `dq_errors_site_feed`.`dq_rule_id`, `dq_errors_site_feed`.`dq_column`, `dq_errors_site_feed`.`dq_code`, `dq_errors_site_feed`.`dq_value`, `dq_errors_site_feed`.`dq_found_at`
FROM `project`.`dq`.`dq_holds_site_feed` JOIN `project`.`dq`.`dq_errors_site_feed` ON `dq_holds_site_feed`.`dq_b0` = `dq_errors_site_feed`.`code` AND `dq_holds_site_feed`.`dq_b1` = `dq_errors_site_feed`.`branch`
WHERE `dq_errors_site_feed`.`dq_resolved_at` IS NULL AND `dq_errors_site_feed`.`dq_severity` = 'error' UNION ALL SELECT `dq_holds_site_feed`.`dq_k0` AS `code`, `dq_holds_site_feed`.`dq_k1` AS `branch`, `dq_holds_site_feed`.`dq_b0` AS `dq_blocker_code`, `dq_holds_site_feed`.`dq_b1` AS `dq_blocker_branch`, `dq_errors_site_feed`.`dq_rule_id`, `dq_errors_site_feed`.`dq_column`, `dq_errors_site_feed`.`dq_code`, `dq_errors_site_feed`.`dq_value`, `dq_errors_site_feed`.`dq_found_at`
FROM `project`.`dq`.`dq_holds_site_feed` JOIN `project`.`dq`.`dq_errors_site_feed` ON (TO_JSON_STRING(`dq_holds_site_feed`.`dq_b0`) = TO_JSON_STRING(`dq_errors_site_feed`.`code`)) AND (TO_JSON_STRING(`dq_holds_site_feed`.`dq_b1`) = TO_JSON_STRING(`dq_errors_site_feed`.`branch`))
WHERE `dq_errors_site_feed`.`dq_resolved_at` IS NULL AND `dq_errors_site_feed`.`dq_severity` = 'error' AND (`dq_holds_site_feed`.`dq_b0` IS NULL OR `dq_holds_site_feed`.`dq_b1` IS NULL) AND (`dq_errors_site_feed`.`code` IS NULL OR `dq_errors_site_feed`.`branch` IS NULL);

SELECT 1 AS `dq_one`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NULL AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)
 LIMIT 1;

BEGIN TRANSACTION;

-- List the rules
CREATE TEMP TABLE `dq_work_rules` (`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64);
INSERT INTO `dq_work_rules` (`dq_rule_id`, `dq_definition`, `dq_role`, `dq_column`, `dq_code`, `dq_severity`, `dq_task`, `dq_shows_value`, `dq_number`, `dq_word`, `dq_bit`) VALUES
('dq_key', '0b5a6968beecb1b8', 'selected', NULL, NULL, 'error', 'quality.check', 0, 0, 0, 1),
('0', '0147ee28308205f4', 'selected', 'name', NULL, 'error', 'quality.check', 1, 1, 0, 2),
('1', 'f54bd1326bdbfb5b', 'selected', 'body', NULL, 'warn', 'quality.check', 1, 2, 0, 4),
('2', '0fba9539d3571f4f', 'selected', 'doc', NULL, 'warn', 'quality.check', 1, 3, 0, 8),
('3', 'b102cffc8a8dc86f', 'selected', 'place', NULL, 'warn', 'quality.check', 1, 4, 0, 16),
('4', 'e45d55d2ecb801db', 'selected', 'widest_latin', NULL, 'error', 'quality.check', 1, 5, 0, 32);

-- Read the open and waived errors
CREATE TEMP TABLE `dq_work_known` AS
SELECT `dq_errors_site_feed`.`code` AS `dq_k0`, `dq_errors_site_feed`.`branch` AS `dq_k1`, `dq_errors_site_feed`.`dq_rule_id`, `dq_errors_site_feed`.`dq_column`, `dq_errors_site_feed`.`dq_code`, `dq_errors_site_feed`.`dq_severity`, `dq_errors_site_feed`.`dq_value`, `dq_errors_site_feed`.`dq_fingerprint`, `dq_errors_site_feed`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_site_feed`.`code`, `dq_errors_site_feed`.`branch`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_site_feed`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_site_feed`.`code`, `dq_errors_site_feed`.`branch`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_site_feed`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_errors_site_feed`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `project`.`dq`.`dq_errors_site_feed` LEFT OUTER JOIN `dq_work_rules` ON `dq_errors_site_feed`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_errors_site_feed`.`dq_task` IS NULL OR `dq_errors_site_feed`.`dq_task` LIKE 'dq check %' OR `dq_errors_site_feed`.`dq_task` IN ('quality.check'))
WHERE `dq_errors_site_feed`.`dq_resolved_at` IS NULL OR `dq_errors_site_feed`.`dq_resolution` = 'waived' AND `dq_errors_site_feed`.`dq_waiver_ended_at` IS NULL;

-- List the window's rows and the late arrivals
CREATE TEMP TABLE `dq_work_counted` AS
SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`, CASE WHEN (`feed`.`seen` < DATETIME '2024-01-02 00:00:00') THEN 1 ELSE 0 END AS `dq_arrival`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL OR `feed`.`seen` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_trail_site_feed`
WHERE `dq_trail_site_feed`.`dq_run_id` = 'run-1' AND `dq_trail_site_feed`.`dq_event` = 'late'
 LIMIT 1) THEN
-- Add the late arrivals of earlier tries
INSERT INTO `dq_work_counted` (`dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status`, `dq_arrival`) SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, 2 AS `dq_arrival`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`, row_number() OVER (PARTITION BY `feed`.`code`, `feed`.`branch` ORDER BY `feed`.`status`) AS `dq_copy`, `dq_late`.`dq_rows` AS `dq_rows`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_trail_site_feed`.`dq_k0` AS `dq_k0`, `dq_trail_site_feed`.`dq_k1` AS `dq_k1`, sum(`dq_trail_site_feed`.`dq_rows`) AS `dq_rows`
FROM `project`.`dq`.`dq_trail_site_feed`
WHERE `dq_trail_site_feed`.`dq_run_id` = 'run-1' AND `dq_trail_site_feed`.`dq_event` = 'late' GROUP BY `dq_trail_site_feed`.`dq_k0`, `dq_trail_site_feed`.`dq_k1`) AS `dq_late` ON (TO_JSON_STRING(`feed`.`code`) = TO_JSON_STRING(`dq_late`.`dq_k0`)) AND `feed`.`branch` = `dq_late`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`seen` < DATETIME '2024-01-02 00:00:00' AND `feed`.`status` != 0 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_copy` <= `dq_rows`.`dq_rows`;
END IF;

-- List the keys to check outside the window
CREATE TEMP TABLE `dq_work_outliers` AS
SELECT `dq_work_counted`.`dq_k0`, `dq_work_counted`.`dq_k1`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 2 UNION DISTINCT SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_counted`
WHERE (TO_JSON_STRING(`dq_work_counted`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_counted`.`dq_k1` = `feed`.`branch`)) AND `feed`.`status` = 6 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION DISTINCT SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_counted`
WHERE (TO_JSON_STRING(`dq_work_counted`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_counted`.`dq_k1` = `feed`.`branch`)) AND (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_known`
WHERE (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_known`.`dq_k1` = `feed`.`branch` AND (`dq_work_known`.`dq_expired` = 1 OR `dq_work_known`.`dq_waived` = 0))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION DISTINCT SELECT `dq_inside`.`dq_k0`, `dq_inside`.`dq_k1`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `dq_work_counted` GROUP BY `dq_work_counted`.`dq_k0`, `dq_work_counted`.`dq_k1`) AS `dq_inside` ON (TO_JSON_STRING(`feed`.`code`) = TO_JSON_STRING(`dq_inside`.`dq_k0`)) AND `feed`.`branch` = `dq_inside`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `dq_inside`.`dq_k0`, `dq_inside`.`dq_k1`, `dq_inside`.`dq_rows`
HAVING CAST(count(*) AS INT64) > `dq_inside`.`dq_rows`;

-- Count the rows to check
CREATE TEMP TABLE `dq_work_tally` AS
SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM `dq_work_counted`;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
SELECT `dq_bad`.`dq_k0`, `dq_bad`.`dq_k1`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(NULL AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (2)) THEN IF(`dq_bad`.`dq_c1` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c1`)) WHEN (`dq_work_rules`.`dq_number` IN (3)) THEN IF(`dq_bad`.`dq_c2` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c2`)) WHEN (`dq_work_rules`.`dq_number` IN (4)) THEN IF(`dq_bad`.`dq_c3` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c3`)) WHEN (`dq_work_rules`.`dq_number` IN (5)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`name` AS `dq_c0`, `feed`.`body` AS `dq_c1`, `feed`.`doc` AS `dq_c2`, `feed`.`place` AS `dq_c3`, `feed`.`widest_latin` AS `dq_c4`, CAST((CASE WHEN (`feed`.`code` IS NULL OR `feed`.`branch` IS NULL) THEN 1 ELSE 0 END + CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω'))) THEN 2 ELSE 0 END + CASE WHEN (`feed`.`body` IS NULL) THEN 4 ELSE 0 END + CASE WHEN (`feed`.`doc` IS NULL) THEN 8 ELSE 0 END + CASE WHEN (`feed`.`place` IS NULL) THEN 16 ELSE 0 END + CASE WHEN (COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 32 ELSE 0 END) AS INT64) AS `dq_m0`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL OR `feed`.`seen` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL)) AND CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL OR `feed`.`seen` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL))) THEN CASE WHEN (`feed`.`code` IS NULL OR `feed`.`branch` IS NULL OR (COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω')) OR `feed`.`body` IS NULL OR `feed`.`doc` IS NULL OR `feed`.`place` IS NULL OR COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 1 ELSE 0 END ELSE 0 END = 1 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_bad` JOIN `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_outliers`
 LIMIT 1) THEN
-- Evaluate the rules outside the window
INSERT INTO `dq_work_findings` (`dq_k0`, `dq_k1`, `dq_number`, `dq_text`) SELECT `dq_bad`.`dq_k0`, `dq_bad`.`dq_k1`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(NULL AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (2)) THEN IF(`dq_bad`.`dq_c1` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c1`)) WHEN (`dq_work_rules`.`dq_number` IN (3)) THEN IF(`dq_bad`.`dq_c2` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c2`)) WHEN (`dq_work_rules`.`dq_number` IN (4)) THEN IF(`dq_bad`.`dq_c3` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c3`)) WHEN (`dq_work_rules`.`dq_number` IN (5)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`name` AS `dq_c0`, `feed`.`body` AS `dq_c1`, `feed`.`doc` AS `dq_c2`, `feed`.`place` AS `dq_c3`, `feed`.`widest_latin` AS `dq_c4`, CAST((CASE WHEN (`feed`.`code` IS NULL OR `feed`.`branch` IS NULL) THEN 1 ELSE 0 END + CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω'))) THEN 2 ELSE 0 END + CASE WHEN (`feed`.`body` IS NULL) THEN 4 ELSE 0 END + CASE WHEN (`feed`.`doc` IS NULL) THEN 8 ELSE 0 END + CASE WHEN (`feed`.`place` IS NULL) THEN 16 ELSE 0 END + CASE WHEN (COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 32 ELSE 0 END) AS INT64) AS `dq_m0`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`, CAST(count(*) AS INT64) AS `dq_listed`
FROM `dq_work_outliers` GROUP BY `dq_work_outliers`.`dq_k0`, `dq_work_outliers`.`dq_k1`) AS `dq_keys` ON (TO_JSON_STRING(`feed`.`code`) = TO_JSON_STRING(`dq_keys`.`dq_k0`)) AND `feed`.`branch` = `dq_keys`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN (`feed`.`code` IS NULL OR `feed`.`branch` IS NULL OR (COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω')) OR `feed`.`body` IS NULL OR `feed`.`doc` IS NULL OR `feed`.`place` IS NULL OR COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 1 ELSE 0 END ELSE 0 END = 1 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_bad` JOIN `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0;
END IF;

-- Prepare for releases
CREATE TEMP TABLE `dq_work_rechecked` (`dq_k0` STRING(20), `dq_k1` STRING);

-- Find the rows of the errors on record
CREATE TEMP TABLE `dq_work_present` AS
SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, max(CASE WHEN (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`site`.`feed`
WHERE (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_known`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `feed`.`code`, `feed`.`branch`;

-- Compare the findings with the errors on record
CREATE TEMP TABLE `dq_work_errors` AS
SELECT `dq_found`.`dq_k0`, `dq_found`.`dq_k1`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_k1` AS `dq_k1`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_k1`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN `dq_work_known` ON (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`dq_found`.`dq_k0`)) AND `dq_work_known`.`dq_k1` = `dq_found`.`dq_k1` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_k1`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM `dq_work_known` LEFT OUTER JOIN `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN `dq_work_present` ON (TO_JSON_STRING(`dq_work_present`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_work_present`.`dq_k1` = `dq_work_known`.`dq_k1` LEFT OUTER JOIN (SELECT DISTINCT `dq_checked`.`dq_k0` AS `dq_k0`, `dq_checked`.`dq_k1` AS `dq_k1`, 1 AS `dq_seen`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM `dq_work_rechecked`) AS `dq_checked`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`dq_checked`.`dq_k0`)) AND `dq_work_known`.`dq_k1` = `dq_checked`.`dq_k1`)) AS `dq_seen` ON (TO_JSON_STRING(`dq_seen`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_seen`.`dq_k1` = `dq_work_known`.`dq_k1`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_findings`
WHERE (TO_JSON_STRING(`dq_work_findings`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_work_findings`.`dq_k1` = `dq_work_known`.`dq_k1` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`));

-- List the rows that have errors
CREATE TEMP TABLE `dq_work_flagged` AS
SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, `dq_work_errors`.`dq_k1` AS `dq_k1`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_k1`) AS `dq_keys` ON (TO_JSON_STRING(`dq_rows`.`dq_k0`) = TO_JSON_STRING(`dq_keys`.`dq_k0`)) AND `dq_rows`.`dq_k1` = `dq_keys`.`dq_k1`;

-- Find each group's first failed row
CREATE TEMP TABLE `dq_work_blockers` AS
SELECT `dq_ranked`.`dq_k0`, `dq_ranked`.`dq_k1`, `dq_ranked`.`dq_h0`, `dq_ranked`.`dq_o0`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, `dq_work_flagged`.`dq_k1` AS `dq_k1`, `dq_work_flagged`.`dq_h0` AS `dq_h0`, `dq_work_flagged`.`dq_o0` AS `dq_o0`, `dq_work_flagged`.`dq_status` AS `dq_status`, `dq_work_flagged`.`dq_fails` AS `dq_fails`, row_number() OVER (PARTITION BY `dq_work_flagged`.`dq_h0` ORDER BY `dq_work_flagged`.`dq_o0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k1` ASC NULLS FIRST) AS `dq_place`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND `dq_work_flagged`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1;

-- List the rows behind them
CREATE TEMP TABLE `dq_work_held` AS
SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1));

-- List the rows that are no longer failed or held
CREATE TEMP TABLE `dq_work_leaving` AS
SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_leaving`
 LIMIT 1) THEN
-- List the keys to check before a release
INSERT INTO `dq_work_rechecked` (`dq_k0`, `dq_k1`) SELECT `dq_candidates`.`dq_k0`, `dq_candidates`.`dq_k1`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, `dq_work_leaving`.`dq_k1` AS `dq_k1`
FROM `dq_work_leaving` UNION DISTINCT SELECT `dq_rows`.`dq_k0` AS `dq_k0`, `dq_rows`.`dq_k1` AS `dq_k1`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_ranked`.`dq_k0` AS `dq_k0`, `dq_ranked`.`dq_k1` AS `dq_k1`, `dq_ranked`.`dq_h0` AS `dq_h0`, `dq_ranked`.`dq_o0` AS `dq_o0`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, `dq_work_leaving`.`dq_k1` AS `dq_k1`, `dq_work_leaving`.`dq_h0` AS `dq_h0`, `dq_work_leaving`.`dq_o0` AS `dq_o0`, `dq_work_leaving`.`dq_status` AS `dq_status`, row_number() OVER (PARTITION BY `dq_work_leaving`.`dq_h0` ORDER BY `dq_work_leaving`.`dq_o0` DESC NULLS FIRST, `dq_work_leaving`.`dq_k0` DESC NULLS FIRST, `dq_work_leaving`.`dq_k1` DESC NULLS FIRST) AS `dq_place`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1) AS `dq_last` ON `dq_last`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_rows`.`dq_o0` <= `dq_last`.`dq_o0` OR `dq_rows`.`dq_o0` IS NULL OR `dq_last`.`dq_o0` IS NULL)
WHERE coalesce(`dq_rows`.`dq_status`, 0) = 0 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_candidates`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM `dq_work_outliers`) AS `dq_checked`
WHERE (TO_JSON_STRING(`dq_checked`.`dq_k0`) = TO_JSON_STRING(`dq_candidates`.`dq_k0`)) AND `dq_checked`.`dq_k1` = `dq_candidates`.`dq_k1`));
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_rechecked`
 LIMIT 1) THEN
-- Evaluate all rules before a release
INSERT INTO `dq_work_findings` (`dq_k0`, `dq_k1`, `dq_number`, `dq_text`) SELECT `dq_bad`.`dq_k0`, `dq_bad`.`dq_k1`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(NULL AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (2)) THEN IF(`dq_bad`.`dq_c1` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c1`)) WHEN (`dq_work_rules`.`dq_number` IN (3)) THEN IF(`dq_bad`.`dq_c2` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c2`)) WHEN (`dq_work_rules`.`dq_number` IN (4)) THEN IF(`dq_bad`.`dq_c3` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c3`)) WHEN (`dq_work_rules`.`dq_number` IN (5)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`name` AS `dq_c0`, `feed`.`body` AS `dq_c1`, `feed`.`doc` AS `dq_c2`, `feed`.`place` AS `dq_c3`, `feed`.`widest_latin` AS `dq_c4`, CAST((CASE WHEN (`feed`.`code` IS NULL OR `feed`.`branch` IS NULL) THEN 1 ELSE 0 END + CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω'))) THEN 2 ELSE 0 END + CASE WHEN (`feed`.`body` IS NULL) THEN 4 ELSE 0 END + CASE WHEN (`feed`.`doc` IS NULL) THEN 8 ELSE 0 END + CASE WHEN (`feed`.`place` IS NULL) THEN 16 ELSE 0 END + CASE WHEN (COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 32 ELSE 0 END) AS INT64) AS `dq_m0`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`, CAST(count(*) AS INT64) AS `dq_listed`
FROM `dq_work_rechecked` GROUP BY `dq_work_rechecked`.`dq_k0`, `dq_work_rechecked`.`dq_k1`) AS `dq_keys` ON (TO_JSON_STRING(`feed`.`code`) = TO_JSON_STRING(`dq_keys`.`dq_k0`)) AND `feed`.`branch` = `dq_keys`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN (`feed`.`code` IS NULL OR `feed`.`branch` IS NULL OR (COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω')) OR `feed`.`body` IS NULL OR `feed`.`doc` IS NULL OR `feed`.`place` IS NULL OR COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 1 ELSE 0 END ELSE 0 END = 1 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_bad` JOIN `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0;

-- Compare the findings with the errors on record, again: clear
DELETE FROM `dq_work_errors` WHERE (1 = 1);

-- Compare the findings with the errors on record, again
INSERT INTO `dq_work_errors` (`dq_k0`, `dq_k1`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_fate`, `dq_was`, `dq_task`, `dq_own`) SELECT `dq_found`.`dq_k0`, `dq_found`.`dq_k1`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_k1` AS `dq_k1`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_k1`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN `dq_work_known` ON (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`dq_found`.`dq_k0`)) AND `dq_work_known`.`dq_k1` = `dq_found`.`dq_k1` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_k1`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM `dq_work_known` LEFT OUTER JOIN `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN `dq_work_present` ON (TO_JSON_STRING(`dq_work_present`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_work_present`.`dq_k1` = `dq_work_known`.`dq_k1` LEFT OUTER JOIN (SELECT DISTINCT `dq_checked`.`dq_k0` AS `dq_k0`, `dq_checked`.`dq_k1` AS `dq_k1`, 1 AS `dq_seen`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM `dq_work_rechecked`) AS `dq_checked`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`dq_checked`.`dq_k0`)) AND `dq_work_known`.`dq_k1` = `dq_checked`.`dq_k1`)) AS `dq_seen` ON (TO_JSON_STRING(`dq_seen`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_seen`.`dq_k1` = `dq_work_known`.`dq_k1`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_findings`
WHERE (TO_JSON_STRING(`dq_work_findings`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_work_findings`.`dq_k1` = `dq_work_known`.`dq_k1` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`));

-- List the rows that have errors, again: clear
DELETE FROM `dq_work_flagged` WHERE (1 = 1);

-- List the rows that have errors, again
INSERT INTO `dq_work_flagged` (`dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status`, `dq_fails`) SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, `dq_work_errors`.`dq_k1` AS `dq_k1`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_k1`) AS `dq_keys` ON (TO_JSON_STRING(`dq_rows`.`dq_k0`) = TO_JSON_STRING(`dq_keys`.`dq_k0`)) AND `dq_rows`.`dq_k1` = `dq_keys`.`dq_k1`;

-- Find each group's first failed row, again: clear
DELETE FROM `dq_work_blockers` WHERE (1 = 1);

-- Find each group's first failed row, again
INSERT INTO `dq_work_blockers` (`dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`) SELECT `dq_ranked`.`dq_k0`, `dq_ranked`.`dq_k1`, `dq_ranked`.`dq_h0`, `dq_ranked`.`dq_o0`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, `dq_work_flagged`.`dq_k1` AS `dq_k1`, `dq_work_flagged`.`dq_h0` AS `dq_h0`, `dq_work_flagged`.`dq_o0` AS `dq_o0`, `dq_work_flagged`.`dq_status` AS `dq_status`, `dq_work_flagged`.`dq_fails` AS `dq_fails`, row_number() OVER (PARTITION BY `dq_work_flagged`.`dq_h0` ORDER BY `dq_work_flagged`.`dq_o0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k1` ASC NULLS FIRST) AS `dq_place`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND `dq_work_flagged`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1;

-- List the rows behind them, again: clear
DELETE FROM `dq_work_held` WHERE (1 = 1);

-- List the rows behind them, again
INSERT INTO `dq_work_held` (`dq_k0`, `dq_k1`, `dq_status`, `dq_b0`, `dq_b1`) SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1));

-- List the rows that are no longer failed or held, again: clear
DELETE FROM `dq_work_leaving` WHERE (1 = 1);

-- List the rows that are no longer failed or held, again
INSERT INTO `dq_work_leaving` (`dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status`) SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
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
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_work_counted`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1) UNION ALL SELECT CAST('rows_held' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`, `dq_work_counted`.`dq_status` AS `dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`
FROM `dq_work_counted` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_work_counted`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_work_counted`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_work_counted`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_work_counted`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_held` UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_trail_site_feed`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_trail_site_feed`
WHERE `dq_trail_site_feed`.`dq_run_id` = 'run-1' AND `dq_trail_site_feed`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS `anon_3`
FROM `dq_work_counted`
WHERE (TO_JSON_STRING(`dq_work_counted`.`dq_k0`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_work_counted`.`dq_k1` = `dq_work_errors`.`dq_k1`)) GROUP BY `dq_work_errors`.`dq_severity` UNION ALL SELECT CAST('failed' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors` JOIN `dq_work_counted` ON (TO_JSON_STRING(`dq_work_errors`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_errors`.`dq_k1` = `dq_work_counted`.`dq_k1`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('waived' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors` JOIN `dq_work_counted` ON (TO_JSON_STRING(`dq_work_errors`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_errors`.`dq_k1` = `dq_work_counted`.`dq_k1`
WHERE `dq_work_errors`.`dq_fate` = 'waived' AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('absent' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 0 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_site_feed`
WHERE `dq_errors_site_feed`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_site_feed`
WHERE `dq_errors_site_feed`.`dq_resolved_by` = 'run-1';

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired')
 LIMIT 1) THEN
-- Resolve errors
UPDATE `project`.`dq`.`dq_errors_site_feed` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`=`dq_work_errors`.`dq_fate`, `dq_resolved_by`='run-1' FROM `dq_work_errors` WHERE (TO_JSON_STRING(`dq_errors_site_feed`.`code`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_errors_site_feed`.`branch` = `dq_work_errors`.`dq_k1` AND `dq_errors_site_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_site_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_site_feed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired');
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('changed')
 LIMIT 1) THEN
-- Refresh open errors
UPDATE `project`.`dq`.`dq_errors_site_feed` SET `dq_column`=`dq_work_errors`.`dq_column`, `dq_code`=`dq_work_errors`.`dq_code`, `dq_severity`=`dq_work_errors`.`dq_severity`, `dq_value`=`dq_work_errors`.`dq_value`, `dq_fingerprint`=`dq_work_errors`.`dq_fingerprint`, `dq_definition`=`dq_work_errors`.`dq_definition` FROM `dq_work_errors` WHERE (TO_JSON_STRING(`dq_errors_site_feed`.`code`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_errors_site_feed`.`branch` = `dq_work_errors`.`dq_k1` AND `dq_errors_site_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_site_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_site_feed`.`dq_resolved_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('changed');
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened')
 LIMIT 1) THEN
-- End waivers
UPDATE `project`.`dq`.`dq_errors_site_feed` SET `dq_waiver_ended_at`=DATETIME '2024-01-03 12:00:00' FROM `dq_work_errors` WHERE (TO_JSON_STRING(`dq_errors_site_feed`.`code`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_errors_site_feed`.`branch` = `dq_work_errors`.`dq_k1` AND `dq_errors_site_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_site_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_site_feed`.`dq_resolution` = 'waived' AND `dq_errors_site_feed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened');
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '')
 LIMIT 1) THEN
-- Keep edited rules' waivers
UPDATE `project`.`dq`.`dq_errors_site_feed` SET `dq_definition`=`dq_work_errors`.`dq_definition` FROM `dq_work_errors` WHERE (TO_JSON_STRING(`dq_errors_site_feed`.`code`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_errors_site_feed`.`branch` = `dq_work_errors`.`dq_k1` AND `dq_errors_site_feed`.`dq_rule_id` = `dq_work_errors`.`dq_rule_id` AND coalesce(`dq_errors_site_feed`.`dq_definition`, '') = coalesce(`dq_work_errors`.`dq_was`, '') AND `dq_errors_site_feed`.`dq_resolution` = 'waived' AND `dq_errors_site_feed`.`dq_waiver_ended_at` IS NULL AND `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '');
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened')
 LIMIT 1) THEN
-- Record new errors
INSERT INTO `project`.`dq`.`dq_errors_site_feed` (`code`, `branch`, `dq_rule_id`, `dq_task`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_run_id`, `dq_found_at`) SELECT `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_k1`, `dq_work_errors`.`dq_rule_id`, `dq_work_errors`.`dq_task`, `dq_work_errors`.`dq_column`, `dq_work_errors`.`dq_code`, `dq_work_errors`.`dq_severity`, `dq_work_errors`.`dq_value`, `dq_work_errors`.`dq_fingerprint`, `dq_work_errors`.`dq_definition`, 'run-1' AS `dq_run_id`, DATETIME '2024-01-03 12:00:00' AS `dq_found_at`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened');
END IF;

-- Forget the last run's holds
DELETE FROM `project`.`dq`.`dq_holds_site_feed` WHERE (1 = 1);

-- Record the holds
INSERT INTO `project`.`dq`.`dq_holds_site_feed` (`dq_k0`, `dq_k1`, `dq_b0`, `dq_b1`) SELECT DISTINCT `dq_work_held`.`dq_k0`, `dq_work_held`.`dq_k1`, `dq_work_held`.`dq_b0`, `dq_work_held`.`dq_b1`
FROM `dq_work_held`;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7
 LIMIT 1) THEN
-- Record the released rows
INSERT INTO `project`.`dq`.`dq_trail_site_feed` (`dq_k0`, `dq_k1`, `dq_run_id`, `dq_event`, `dq_rows`) SELECT `dq_work_leaving`.`dq_k0`, `dq_work_leaving`.`dq_k1`, 'run-1' AS `dq_run_id`, 'released' AS `dq_event`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 GROUP BY `dq_work_leaving`.`dq_k0`, `dq_work_leaving`.`dq_k1`;
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 1
 LIMIT 1) THEN
-- Record the late rows
INSERT INTO `project`.`dq`.`dq_trail_site_feed` (`dq_k0`, `dq_k1`, `dq_run_id`, `dq_event`, `dq_rows`) SELECT `dq_work_counted`.`dq_k0`, `dq_work_counted`.`dq_k1`, 'run-1' AS `dq_run_id`, 'late' AS `dq_event`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 1 GROUP BY `dq_work_counted`.`dq_k0`, `dq_work_counted`.`dq_k1`;
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND (`dq_work_flagged`.`dq_status` != 6 OR `dq_work_flagged`.`dq_status` IS NULL)
 LIMIT 1) THEN
-- Mark the failed rows
UPDATE `project`.`site`.`feed` SET `status`=6 WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_held`
WHERE `dq_work_held`.`dq_status` != 7 OR `dq_work_held`.`dq_status` IS NULL
 LIMIT 1) THEN
-- Hold rows
UPDATE `project`.`site`.`feed` SET `status`=7 WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);
END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_leaving`
 LIMIT 1) THEN
-- Release rows
UPDATE `project`.`site`.`feed` SET `status`=1 WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);
END IF;

-- Pass the checked rows
UPDATE `project`.`site`.`feed` SET `status`=1 WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM `dq_work_rechecked`) AS `dq_checked`
WHERE (TO_JSON_STRING(`dq_checked`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

-- Make sure that it is still this run's turn
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_f8a8ccd49ac351b3` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_measure`, `dq_work_counts`.`dq_rule_id`, `dq_work_counts`.`dq_count`
FROM `dq_work_counts`;

SELECT `dq_errors_site_feed`.`dq_rule_id` AS `rule_id`, `dq_errors_site_feed`.`dq_column` AS `column`, `dq_errors_site_feed`.`dq_code` AS `code`, `dq_errors_site_feed`.`dq_severity` AS `severity`, `dq_errors_site_feed`.`dq_value` AS `value`, `dq_errors_site_feed`.`dq_resolution` AS `resolution`, `dq_errors_site_feed`.`dq_resolved_by` AS `resolved_by`, `dq_errors_site_feed`.`dq_waiver_reason` AS `waiver_reason`, `dq_errors_site_feed`.`dq_task` AS `task`, `dq_errors_site_feed`.`dq_definition` AS `definition`, CAST(`dq_errors_site_feed`.`dq_found_at` AS STRING) AS `found_at`, CAST(`dq_errors_site_feed`.`dq_resolved_at` AS STRING) AS `resolved_at`, CAST(`dq_errors_site_feed`.`dq_waiver_expires_at` AS STRING) AS `waiver_expires_at`, CASE WHEN (`dq_errors_site_feed`.`dq_resolution` = 'waived' AND `dq_errors_site_feed`.`dq_waiver_ended_at` IS NULL) THEN 1 ELSE 0 END AS `dq_waived`, `dq_errors_site_feed`.`dq_run_id`
FROM `project`.`dq`.`dq_errors_site_feed`
WHERE COLLATE(CAST(`dq_errors_site_feed`.`code` AS STRING), '') = 'ab' AND COLLATE(CAST(`dq_errors_site_feed`.`branch` AS STRING), '') = 'N' ORDER BY `dq_errors_site_feed`.`dq_found_at`, `dq_errors_site_feed`.`dq_rule_id`;

BEGIN TRANSACTION;

-- Waive the error
UPDATE `project`.`dq`.`dq_errors_site_feed` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`='waived', `dq_resolved_by`='ann', `dq_waiver_reason`='Known', `dq_waiver_expires_at`=NULL WHERE COLLATE(CAST(`dq_errors_site_feed`.`code` AS STRING), '') = 'ab' AND COLLATE(CAST(`dq_errors_site_feed`.`branch` AS STRING), '') = 'N' AND `dq_errors_site_feed`.`dq_rule_id` = '0' AND `dq_errors_site_feed`.`dq_task` = 'quality.check' AND (`dq_errors_site_feed`.`dq_resolved_at` IS NULL OR `dq_errors_site_feed`.`dq_resolution` = 'waived' AND `dq_errors_site_feed`.`dq_waiver_ended_at` IS NULL) AND `dq_errors_site_feed`.`dq_resolved_at` IS NULL;

-- Make sure that it is still this run's turn
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_f8a8ccd49ac351b3` LIMIT 0;

COMMIT TRANSACTION;

BEGIN TRANSACTION;

-- Revoke the waiver
UPDATE `project`.`dq`.`dq_errors_site_feed` SET `dq_waiver_expires_at`=DATETIME '2024-01-03 12:00:00' WHERE COLLATE(CAST(`dq_errors_site_feed`.`code` AS STRING), '') = 'ab' AND COLLATE(CAST(`dq_errors_site_feed`.`branch` AS STRING), '') = 'N' AND `dq_errors_site_feed`.`dq_rule_id` = '0' AND `dq_errors_site_feed`.`dq_task` = 'quality.check' AND (`dq_errors_site_feed`.`dq_resolved_at` IS NULL OR `dq_errors_site_feed`.`dq_resolution` = 'waived' AND `dq_errors_site_feed`.`dq_waiver_ended_at` IS NULL) AND `dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL;

-- Make sure that it is still this run's turn
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_f8a8ccd49ac351b3` LIMIT 0;

COMMIT TRANSACTION;
