CREATE VIEW `project`.`site`.`recent` AS
SELECT `feed`.`code`, `feed`.`branch`, `feed`.`name`, `feed`.`widest`, `feed`.`widest_latin`, `feed`.`body`, `feed`.`doc`, `feed`.`place`, `feed`.`sizes`, `feed`.`seen`, `feed`.`zoned`, `feed`.`day`, `feed`.`fine`, `feed`.`status`
FROM `project`.`site`.`feed`
WHERE (1 = 1);

SELECT CAST(count(*) AS INT64) AS `dq_1`
FROM `project`.`site`.`feed`
WHERE 1 = 0 AND ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω')) OR `feed`.`body` IS NULL OR `feed`.`doc` IS NULL OR `feed`.`place` IS NULL OR COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL);

INSERT INTO `project`.`dq`.`dq_checked_table_log` (`schema_name`, `table_name`, `error_table`, `held_view`, `passed_view`, `passed_status`, `error_status`, `held_status`, `name_suffix`, `settings`, `logged_at`) VALUES
('site', 'feed', 'dq.dq_errors_site_feed', 'dq.dq_held_site_feed', NULL, 1, 6, 7, 'site_feed', '{"table": "site.feed", "key": ["code", "branch"], "time_column": "seen", "status_column": "status", "passed_status": 1, "error_status": 6, "held_status": 7, "hold_by": ["branch"], "order_by": [], "passed_view": null, "store_values": true}', DATETIME '2024-01-03 12:00:00');


CREATE TEMP TABLE `dq_work_times_etc` AS WITH
-- Look for a NULL key
`dq_work_null_keys` AS (SELECT 1 AS `dq_one`
FROM (SELECT 1 AS `dq_one`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NULL AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_errors_site_feed`
WHERE `dq_errors_site_feed`.`dq_resolved_at` IS NULL AND (`dq_errors_site_feed`.`code` IS NULL OR `dq_errors_site_feed`.`branch` IS NULL)) AS `dq_nulls`
 LIMIT 1),
-- List the rules
`dq_work_rules` AS (SELECT dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_definition` AS `dq_definition`, dq_row.`dq_role` AS `dq_role`, dq_row.`dq_column` AS `dq_column`, dq_row.`dq_code` AS `dq_code`, dq_row.`dq_severity` AS `dq_severity`, dq_row.`dq_task` AS `dq_task`, dq_row.`dq_shows_value` AS `dq_shows_value`, dq_row.`dq_number` AS `dq_number`, dq_row.`dq_word` AS `dq_word`, dq_row.`dq_bit` AS `dq_bit` FROM UNNEST(ARRAY<STRUCT<`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64>>[STRUCT('0', '0147ee28308205f4', 'selected', 'name', NULL, 'error', 'quality.check', 1, 0, 0, 1),
STRUCT('1', 'f54bd1326bdbfb5b', 'selected', 'body', NULL, 'warn', 'quality.check', 1, 1, 0, 2),
STRUCT('2', '0fba9539d3571f4f', 'selected', 'doc', NULL, 'warn', 'quality.check', 1, 2, 0, 4),
STRUCT('3', 'b102cffc8a8dc86f', 'selected', 'place', NULL, 'warn', 'quality.check', 1, 3, 0, 8),
STRUCT('4', 'e45d55d2ecb801db', 'selected', 'widest_latin', NULL, 'error', 'quality.check', 1, 4, 0, 16)]) AS dq_row),
-- Read the open and waived errors
`dq_work_known` AS (SELECT `dq_errors_site_feed`.`code` AS `dq_k0`, `dq_errors_site_feed`.`branch` AS `dq_k1`, `dq_errors_site_feed`.`dq_rule_id`, `dq_errors_site_feed`.`dq_column`, `dq_errors_site_feed`.`dq_code`, `dq_errors_site_feed`.`dq_severity`, `dq_errors_site_feed`.`dq_value`, `dq_errors_site_feed`.`dq_fingerprint`, `dq_errors_site_feed`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_site_feed`.`code`, `dq_errors_site_feed`.`branch`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_site_feed`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_site_feed`.`code`, `dq_errors_site_feed`.`branch`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_site_feed`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_errors_site_feed`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `project`.`dq`.`dq_errors_site_feed` LEFT OUTER JOIN `dq_work_rules` ON `dq_errors_site_feed`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_errors_site_feed`.`dq_task` IS NULL OR `dq_errors_site_feed`.`dq_task` LIKE 'dq check %' OR `dq_errors_site_feed`.`dq_task` IN ('quality.check'))
WHERE `dq_errors_site_feed`.`dq_resolved_at` IS NULL OR `dq_errors_site_feed`.`dq_resolution` = 'waived' AND `dq_errors_site_feed`.`dq_waiver_ended_at` IS NULL),
-- List the window's rows and the late rows
`dq_work_counted` AS ((SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`, CASE WHEN (`feed`.`seen` < DATETIME '2024-01-02 00:00:00') THEN 1 ELSE 0 END AS `dq_arrival`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL OR `feed`.`seen` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL))
UNION ALL
(SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, 2 AS `dq_arrival`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`, row_number() OVER (PARTITION BY `feed`.`code`, `feed`.`branch` ORDER BY `feed`.`status`) AS `dq_copy`, `dq_late`.`dq_rows` AS `dq_rows`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_trail_site_feed`.`dq_k0` AS `dq_k0`, `dq_trail_site_feed`.`dq_k1` AS `dq_k1`, sum(`dq_trail_site_feed`.`dq_rows`) AS `dq_rows`
FROM `project`.`dq`.`dq_trail_site_feed`
WHERE `dq_trail_site_feed`.`dq_run_id` = 'run-1' AND `dq_trail_site_feed`.`dq_event` = 'late' GROUP BY `dq_trail_site_feed`.`dq_k0`, `dq_trail_site_feed`.`dq_k1`) AS `dq_late` ON `feed`.`code` = `dq_late`.`dq_k0` AND `feed`.`branch` = `dq_late`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND `feed`.`seen` < DATETIME '2024-01-02 00:00:00' AND `feed`.`status` != 0 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_copy` <= `dq_rows`.`dq_rows`)),
-- List the keys to check outside the window
`dq_work_outliers` AS (SELECT `dq_work_counted`.`dq_k0`, `dq_work_counted`.`dq_k1`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` >= 2 UNION DISTINCT SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_k0` = `feed`.`code` AND `dq_work_counted`.`dq_k1` = `feed`.`branch`)) AND `feed`.`status` = 6 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION DISTINCT SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_k0` = `feed`.`code` AND `dq_work_counted`.`dq_k1` = `feed`.`branch`)) AND (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`code` AND `dq_work_known`.`dq_k1` = `feed`.`branch` AND (`dq_work_known`.`dq_expired` = 1 OR `dq_work_known`.`dq_waived` = 0))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION DISTINCT SELECT `dq_inside`.`dq_k0`, `dq_inside`.`dq_k1`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `dq_work_counted` GROUP BY `dq_work_counted`.`dq_k0`, `dq_work_counted`.`dq_k1`) AS `dq_inside` ON `feed`.`code` = `dq_inside`.`dq_k0` AND `feed`.`branch` = `dq_inside`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `dq_inside`.`dq_k0`, `dq_inside`.`dq_k1`, `dq_inside`.`dq_rows`
HAVING CAST(count(*) AS INT64) > `dq_inside`.`dq_rows`),
-- Count the rows to check
`dq_work_tally` AS (SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM `dq_work_counted`),
-- Find the rows of the errors on record
`dq_work_present` AS (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, max(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`site`.`feed`
WHERE (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`code` AND `dq_work_known`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `feed`.`code`, `feed`.`branch`),
-- Prepare for releases
`dq_work_rechecked` AS (SELECT dq_row.`dq_k0` AS `dq_k0`, dq_row.`dq_k1` AS `dq_k1` FROM UNNEST(ARRAY<STRUCT<`dq_k0` STRING, `dq_k1` STRING>>[]) AS dq_row),
-- Look for a row that could be released
`dq_work_stopped` AS (SELECT 1 AS `dq_one`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND `feed`.`status` IN (6, 7) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)
 LIMIT 1),
-- Find the times of the rows to work on
`dq_work_times` AS (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, CASE WHEN (NOT (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL)) THEN 1 ELSE 0 END AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM `dq_work_outliers`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`code` AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside` UNION ALL SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND `feed`.`status` IN (6, 7) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside` UNION ALL SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `feed`.`code` AND `dq_work_known`.`dq_k1` = `feed`.`branch` AND `dq_work_known`.`dq_severity` = 'error' AND `dq_work_known`.`dq_waived` = 0)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`)
SELECT 0 AS dq_part, `dq_one` AS p0_0, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p1_5, NULL AS p1_6, NULL AS p1_7, NULL AS p1_8, NULL AS p1_9, NULL AS p1_10, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p2_3, NULL AS p2_4, NULL AS p2_5, NULL AS p2_6, NULL AS p2_7, NULL AS p2_8, NULL AS p2_9, NULL AS p2_10, NULL AS p2_11, NULL AS p2_12, NULL AS p3_0, NULL AS p3_1, NULL AS p3_2, NULL AS p3_3, NULL AS p3_4, NULL AS p3_5, NULL AS p4_0, NULL AS p4_1, NULL AS p5_0, NULL AS p5_1, NULL AS p5_2, NULL AS p6_0, NULL AS p6_1, NULL AS p6_2, NULL AS p7_0, NULL AS p7_1, NULL AS p8_0, NULL AS p9_0, NULL AS p9_1 FROM `dq_work_null_keys`
UNION ALL SELECT 1, NULL, `dq_rule_id`, `dq_definition`, `dq_role`, `dq_column`, `dq_code`, `dq_severity`, `dq_task`, `dq_shows_value`, `dq_number`, `dq_word`, `dq_bit`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_rules`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_own_rule`, `dq_obsolete`, `dq_waived`, `dq_expired`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_known`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status`, `dq_arrival`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_counted`
UNION ALL SELECT 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_outliers`
UNION ALL SELECT 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_rows`, `dq_nulls`, `dq_stopped`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_tally`
UNION ALL SELECT 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_managed`, NULL, NULL, NULL, NULL, NULL FROM `dq_work_present`
UNION ALL SELECT 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, NULL, NULL, NULL FROM `dq_work_rechecked`
UNION ALL SELECT 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_one`, NULL, NULL FROM `dq_work_stopped`
UNION ALL SELECT 9, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_time`, `dq_outside` FROM `dq_work_times`;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
SELECT `dq_bad`.`dq_k0`, `dq_bad`.`dq_k1`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN IF(`dq_bad`.`dq_c1` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c1`)) WHEN (`dq_work_rules`.`dq_number` IN (2)) THEN IF(`dq_bad`.`dq_c2` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c2`)) WHEN (`dq_work_rules`.`dq_number` IN (3)) THEN IF(`dq_bad`.`dq_c3` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c3`)) WHEN (`dq_work_rules`.`dq_number` IN (4)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`name` AS `dq_c0`, `feed`.`body` AS `dq_c1`, `feed`.`doc` AS `dq_c2`, `feed`.`place` AS `dq_c3`, `feed`.`widest_latin` AS `dq_c4`, CAST(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω'))) THEN 1 ELSE 0 END + CASE WHEN (`feed`.`body` IS NULL) THEN 2 ELSE 0 END + CASE WHEN (`feed`.`doc` IS NULL) THEN 4 ELSE 0 END + CASE WHEN (`feed`.`place` IS NULL) THEN 8 ELSE 0 END + CASE WHEN (COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 16 ELSE 0 END ELSE 0 END AS INT64) AS `dq_m0`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_checked`.`dq_k0` AS `dq_k0`, `dq_checked`.`dq_k1` AS `dq_k1`, CAST(count(*) AS INT64) AS `dq_listed`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers`) AS `dq_checked` GROUP BY `dq_checked`.`dq_k0`, `dq_checked`.`dq_k1`) AS `dq_keys` ON `feed`.`code` = `dq_keys`.`dq_k0` AND `feed`.`branch` = `dq_keys`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL OR (CAST(`feed`.`seen` AS DATE) IN UNNEST(dq_var_days_to_scan)) OR `feed`.`seen` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_bad` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0
WHERE `dq_bad`.`dq_m0` > 0;

CREATE TEMP TABLE `dq_work_leaving_etc` AS WITH
-- Compare the findings with the errors on record
`dq_work_errors` AS (SELECT `dq_found`.`dq_k0`, `dq_found`.`dq_k1`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_k1` AS `dq_k1`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_k1`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_rule_id`, p2_3 AS `dq_column`, p2_4 AS `dq_code`, p2_5 AS `dq_severity`, p2_6 AS `dq_value`, p2_7 AS `dq_fingerprint`, p2_8 AS `dq_definition`, p2_9 AS `dq_own_rule`, p2_10 AS `dq_obsolete`, p2_11 AS `dq_waived`, p2_12 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known` ON `dq_work_known`.`dq_k0` = `dq_found`.`dq_k0` AND `dq_work_known`.`dq_k1` = `dq_found`.`dq_k1` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_k1`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_rule_id`, p2_3 AS `dq_column`, p2_4 AS `dq_code`, p2_5 AS `dq_severity`, p2_6 AS `dq_value`, p2_7 AS `dq_fingerprint`, p2_8 AS `dq_definition`, p2_9 AS `dq_own_rule`, p2_10 AS `dq_obsolete`, p2_11 AS `dq_waived`, p2_12 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known` LEFT OUTER JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1`, p6_2 AS `dq_managed` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_present` ON `dq_work_present`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_present`.`dq_k1` = `dq_work_known`.`dq_k1` LEFT OUTER JOIN (SELECT DISTINCT `dq_checked`.`dq_k0` AS `dq_k0`, `dq_checked`.`dq_k1` AS `dq_k1`, 1 AS `dq_seen`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_rule_id`, p2_3 AS `dq_column`, p2_4 AS `dq_code`, p2_5 AS `dq_severity`, p2_6 AS `dq_value`, p2_7 AS `dq_fingerprint`, p2_8 AS `dq_definition`, p2_9 AS `dq_own_rule`, p2_10 AS `dq_obsolete`, p2_11 AS `dq_waived`, p2_12 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_known`
WHERE `dq_work_known`.`dq_k0` = `dq_checked`.`dq_k0` AND `dq_work_known`.`dq_k1` = `dq_checked`.`dq_k1`)) AS `dq_seen` ON `dq_seen`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_seen`.`dq_k1` = `dq_work_known`.`dq_k1`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_findings`
WHERE `dq_work_findings`.`dq_k0` = `dq_work_known`.`dq_k0` AND `dq_work_findings`.`dq_k1` = `dq_work_known`.`dq_k1` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`))),
-- List the rows that have errors
`dq_work_flagged` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, `dq_work_errors`.`dq_k1` AS `dq_k1`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_k1`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0` AND `dq_rows`.`dq_k1` = `dq_keys`.`dq_k1`),
-- Find each group's first failed row
`dq_work_blockers` AS (SELECT `dq_ranked`.`dq_k0`, `dq_ranked`.`dq_k1`, `dq_ranked`.`dq_h0`, `dq_ranked`.`dq_o0`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, `dq_work_flagged`.`dq_k1` AS `dq_k1`, `dq_work_flagged`.`dq_h0` AS `dq_h0`, `dq_work_flagged`.`dq_o0` AS `dq_o0`, `dq_work_flagged`.`dq_status` AS `dq_status`, `dq_work_flagged`.`dq_fails` AS `dq_fails`, row_number() OVER (PARTITION BY `dq_work_flagged`.`dq_h0` ORDER BY `dq_work_flagged`.`dq_o0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k1` ASC NULLS FIRST) AS `dq_place`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND `dq_work_flagged`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1),
-- List the rows behind them
`dq_work_held` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`, CAST(SUBSTR(CAST(`dq_work_blockers`.`dq_h0` AS STRING), 1, 300) AS STRING) AS `dq_hold_by`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1))),
-- List the rows that are no longer failed or held
`dq_work_leaving` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7)))
SELECT 0 AS dq_part, `dq_k0` AS p0_0, `dq_k1` AS p0_1, `dq_rule_id` AS p0_2, `dq_column` AS p0_3, `dq_code` AS p0_4, `dq_severity` AS p0_5, `dq_value` AS p0_6, `dq_fingerprint` AS p0_7, `dq_definition` AS p0_8, `dq_fate` AS p0_9, `dq_was` AS p0_10, `dq_task` AS p0_11, `dq_own` AS p0_12, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p1_5, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p2_3, NULL AS p3_0, NULL AS p3_1, NULL AS p3_2, NULL AS p3_3, NULL AS p3_4, NULL AS p3_5, NULL AS p4_0, NULL AS p4_1, NULL AS p4_2, NULL AS p4_3, NULL AS p4_4 FROM `dq_work_errors`
UNION ALL SELECT 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status`, `dq_fails`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_flagged`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_blockers`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_status`, `dq_b0`, `dq_b1`, `dq_hold_by`, NULL, NULL, NULL, NULL, NULL FROM `dq_work_held`
UNION ALL SELECT 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status` FROM `dq_work_leaving`;

IF dq_var_stopped THEN

IF EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
 LIMIT 1) THEN

-- List the keys to check before a release
INSERT INTO `dq_work_times_etc` (dq_part, p7_0, p7_1)
SELECT 7, * FROM (SELECT `dq_candidates`.`dq_k0`, `dq_candidates`.`dq_k1`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, `dq_work_leaving`.`dq_k1` AS `dq_k1`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving` UNION DISTINCT SELECT `dq_rows`.`dq_k0` AS `dq_k0`, `dq_rows`.`dq_k1` AS `dq_k1`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_ranked`.`dq_k0` AS `dq_k0`, `dq_ranked`.`dq_k1` AS `dq_k1`, `dq_ranked`.`dq_h0` AS `dq_h0`, `dq_ranked`.`dq_o0` AS `dq_o0`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, `dq_work_leaving`.`dq_k1` AS `dq_k1`, `dq_work_leaving`.`dq_h0` AS `dq_h0`, `dq_work_leaving`.`dq_o0` AS `dq_o0`, `dq_work_leaving`.`dq_status` AS `dq_status`, row_number() OVER (PARTITION BY `dq_work_leaving`.`dq_h0` ORDER BY `dq_work_leaving`.`dq_o0` DESC NULLS FIRST, `dq_work_leaving`.`dq_k0` DESC NULLS FIRST, `dq_work_leaving`.`dq_k1` DESC NULLS FIRST) AS `dq_place`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1) AS `dq_last` ON `dq_last`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_rows`.`dq_o0` <= `dq_last`.`dq_o0` OR `dq_rows`.`dq_o0` IS NULL OR `dq_last`.`dq_o0` IS NULL)
WHERE coalesce(`dq_rows`.`dq_status`, 0) = 0 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_candidates`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `dq_candidates`.`dq_k0` AND `dq_checked`.`dq_k1` = `dq_candidates`.`dq_k1`)));

SET (dq_var_since, dq_var_days_to_recheck) = (
(SELECT least(coalesce(min(`dq_times`.`dq_time`), dq_var_since), dq_var_since) AS `least_1`
FROM (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside` AS `dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`
WHERE `dq_work_rechecked`.`dq_k0` = `feed`.`code` AND `dq_work_rechecked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`) AS `dq_times`),
ARRAY(SELECT DISTINCT CAST(`dq_times`.`dq_time` AS DATE) AS `dq_day`
FROM (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside` AS `dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`
WHERE `dq_work_rechecked`.`dq_k0` = `feed`.`code` AND `dq_work_rechecked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`) AS `dq_times`));

IF EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`
 LIMIT 1) THEN

-- Evaluate all rules before a release
INSERT INTO `dq_work_findings` (`dq_k0`, `dq_k1`, `dq_number`, `dq_text`) SELECT `dq_bad`.`dq_k0`, `dq_bad`.`dq_k1`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN IF(`dq_bad`.`dq_c1` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c1`)) WHEN (`dq_work_rules`.`dq_number` IN (2)) THEN IF(`dq_bad`.`dq_c2` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c2`)) WHEN (`dq_work_rules`.`dq_number` IN (3)) THEN IF(`dq_bad`.`dq_c3` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c3`)) WHEN (`dq_work_rules`.`dq_number` IN (4)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`name` AS `dq_c0`, `feed`.`body` AS `dq_c1`, `feed`.`doc` AS `dq_c2`, `feed`.`place` AS `dq_c3`, `feed`.`widest_latin` AS `dq_c4`, CAST(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω'))) THEN 1 ELSE 0 END + CASE WHEN (`feed`.`body` IS NULL) THEN 2 ELSE 0 END + CASE WHEN (`feed`.`doc` IS NULL) THEN 4 ELSE 0 END + CASE WHEN (`feed`.`place` IS NULL) THEN 8 ELSE 0 END + CASE WHEN (COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 16 ELSE 0 END ELSE 0 END AS INT64) AS `dq_m0`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`, CAST(count(*) AS INT64) AS `dq_listed`
FROM (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked` GROUP BY `dq_work_rechecked`.`dq_k0`, `dq_work_rechecked`.`dq_k1`) AS `dq_keys` ON `feed`.`code` = `dq_keys`.`dq_k0` AND `feed`.`branch` = `dq_keys`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((CAST(`feed`.`seen` AS DATE) IN UNNEST(dq_var_days_to_recheck)) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_bad` JOIN (SELECT p1_0 AS `dq_rule_id`, p1_1 AS `dq_definition`, p1_2 AS `dq_role`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_task`, p1_7 AS `dq_shows_value`, p1_8 AS `dq_number`, p1_9 AS `dq_word`, p1_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0
WHERE `dq_bad`.`dq_m0` > 0;

-- List the rows that have errors, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p1_0, p1_1, p1_2, p1_3, p1_4, p1_5)
SELECT 1, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, `dq_work_errors`.`dq_k1` AS `dq_k1`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_k1`) AS `dq_keys` ON `dq_rows`.`dq_k0` = `dq_keys`.`dq_k0` AND `dq_rows`.`dq_k1` = `dq_keys`.`dq_k1`);

-- List the rows behind them, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p3_0, p3_1, p3_2, p3_3, p3_4, p3_5)
SELECT 3, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`, CAST(SUBSTR(CAST(`dq_work_blockers`.`dq_h0` AS STRING), 1, 300) AS STRING) AS `dq_hold_by`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)));

-- List the rows that are no longer failed or held, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p4_0, p4_1, p4_2, p4_3, p4_4)
SELECT 4, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_rows`.`dq_k0` AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7)));

SET (dq_var_counts, dq_var_days_to_update, dq_var_is_due_0, dq_var_is_due_1, dq_var_is_due_2, dq_var_is_due_3, dq_var_is_due_4, dq_var_is_due_5, dq_var_is_due_6, dq_var_is_due_7, dq_var_is_due_8) = (
ARRAY(SELECT AS STRUCT `dq_measure`, `dq_rule_id`, `dq_count` FROM (SELECT CAST('rows_checked' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(`dq_work_tally`.`dq_rows` AS INT64) AS `dq_count`
FROM (SELECT p5_0 AS `dq_rows`, p5_1 AS `dq_nulls`, p5_2 AS `dq_stopped` FROM `dq_work_times_etc` WHERE dq_part = 5) AS `dq_work_tally` UNION ALL SELECT CAST('rows_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_flagged`.`dq_k1` = `dq_work_counted`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1) UNION ALL SELECT CAST('rows_late' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` IN (1, 2) UNION ALL SELECT CAST('rows_late_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` IN (1, 2) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_flagged`.`dq_k1` = `dq_work_counted`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT CAST('rows_held' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`, `dq_work_counted`.`dq_status` AS `dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_work_counted`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_work_counted`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_work_counted`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_flagged`.`dq_k1` = `dq_work_counted`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_held` UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_trail_site_feed`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_trail_site_feed`
WHERE `dq_trail_site_feed`.`dq_run_id` = 'run-1' AND `dq_trail_site_feed`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_k0` = `dq_work_errors`.`dq_k0` AND `dq_work_counted`.`dq_k1` = `dq_work_errors`.`dq_k1`)) GROUP BY `dq_work_errors`.`dq_severity` UNION ALL SELECT CAST('failed' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` ON `dq_work_errors`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_errors`.`dq_k1` = `dq_work_counted`.`dq_k1`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('waived' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` ON `dq_work_errors`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_errors`.`dq_k1` = `dq_work_counted`.`dq_k1`
WHERE `dq_work_errors`.`dq_fate` = 'waived' AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('failed late' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` ON `dq_work_errors`.`dq_k0` = `dq_work_counted`.`dq_k0` AND `dq_work_errors`.`dq_k1` = `dq_work_counted`.`dq_k1`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_counted`.`dq_arrival` IN (1, 2) AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('absent' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 0 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_site_feed`
WHERE `dq_errors_site_feed`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_site_feed`
WHERE `dq_errors_site_feed`.`dq_resolved_by` = 'run-1')),
ARRAY(SELECT DISTINCT CAST(`dq_due`.`dq_time` AS DATE) AS `dq_day`
FROM (SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`code` AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_due`),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('changed')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT DISTINCT `dq_work_held`.`dq_k0` AS `dq_k0`, `dq_work_held`.`dq_k1` AS `dq_k1`, `dq_work_held`.`dq_b0` AS `dq_b0`, `dq_work_held`.`dq_b1` AS `dq_b1`, `dq_work_held`.`dq_hold_by` AS `dq_hold_by`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_status`, p3_3 AS `dq_b0`, p3_4 AS `dq_b1`, p3_5 AS `dq_hold_by` FROM `dq_work_leaving_etc` WHERE dq_part = 3) AS `dq_work_held` UNION ALL SELECT `dq_holds_site_feed`.`dq_k0` AS `dq_k0`, `dq_holds_site_feed`.`dq_k1` AS `dq_k1`, `dq_holds_site_feed`.`dq_b0` AS `dq_b0`, `dq_holds_site_feed`.`dq_b1` AS `dq_b1`, `dq_holds_site_feed`.`dq_hold_by` AS `dq_hold_by`
FROM `project`.`dq`.`dq_holds_site_feed`) AS `dq_either`
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 1
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`code` AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_due`
 LIMIT 1));

IF dq_var_is_due_8 THEN

-- Write the statuses
UPDATE `project`.`site`.`feed` SET `status`=`dq_changes`.`dq_code` FROM (SELECT `dq_due`.`dq_k0` AS `dq_k0`, `dq_due`.`dq_k1` AS `dq_k1`, `dq_due`.`dq_k2` AS `dq_k2`, `dq_due`.`dq_k3` AS `dq_k3`, `dq_due`.`dq_k4` AS `dq_k4`, CASE min(`dq_due`.`dq_rank`) WHEN 0 THEN 6 WHEN 1 THEN 7 WHEN 2 THEN 1 WHEN 3 THEN 1 END AS `dq_code`
FROM (SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_k0` = `feed`.`code` AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`code` IS NOT NULL AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_h0`, p3_3 AS `dq_o0`, p3_4 AS `dq_status`, p3_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM (SELECT p7_0 AS `dq_k0`, p7_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 7) AS `dq_work_rechecked`) AS `dq_checked`
WHERE `dq_checked`.`dq_k0` = `feed`.`code` AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_due` GROUP BY `dq_due`.`dq_k0`, `dq_due`.`dq_k1`, `dq_due`.`dq_k2`, `dq_due`.`dq_k3`, `dq_due`.`dq_k4`) AS `dq_changes` WHERE TO_JSON_STRING(`feed`.`code`) = `dq_changes`.`dq_k0` AND TO_JSON_STRING(`feed`.`branch`) = `dq_changes`.`dq_k1` AND TO_JSON_STRING(`feed`.`branch`) = `dq_changes`.`dq_k2` AND TO_JSON_STRING(`feed`.`seen`) = `dq_changes`.`dq_k3` AND TO_JSON_STRING(`feed`.`status`) = `dq_changes`.`dq_k4` AND ((CAST(`feed`.`seen` AS DATE) IN UNNEST(dq_var_days_to_update)) OR `feed`.`seen` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)


CREATE TEMP TABLE `dq_work_times_etc` AS WITH
-- List the rules
`dq_work_rules` AS (SELECT dq_row.`dq_rule_id` AS `dq_rule_id`, dq_row.`dq_definition` AS `dq_definition`, dq_row.`dq_role` AS `dq_role`, dq_row.`dq_column` AS `dq_column`, dq_row.`dq_code` AS `dq_code`, dq_row.`dq_severity` AS `dq_severity`, dq_row.`dq_task` AS `dq_task`, dq_row.`dq_shows_value` AS `dq_shows_value`, dq_row.`dq_number` AS `dq_number`, dq_row.`dq_word` AS `dq_word`, dq_row.`dq_bit` AS `dq_bit` FROM UNNEST(ARRAY<STRUCT<`dq_rule_id` STRING, `dq_definition` STRING, `dq_role` STRING, `dq_column` STRING, `dq_code` STRING, `dq_severity` STRING, `dq_task` STRING, `dq_shows_value` INT64, `dq_number` INT64, `dq_word` INT64, `dq_bit` INT64>>[STRUCT('dq_key', '0b5a6968beecb1b8', 'selected', NULL, NULL, 'error', 'quality.check', 0, 0, 0, 1),
STRUCT('0', '0147ee28308205f4', 'selected', 'name', NULL, 'error', 'quality.check', 1, 1, 0, 2),
STRUCT('1', 'f54bd1326bdbfb5b', 'selected', 'body', NULL, 'warn', 'quality.check', 1, 2, 0, 4),
STRUCT('2', '0fba9539d3571f4f', 'selected', 'doc', NULL, 'warn', 'quality.check', 1, 3, 0, 8),
STRUCT('3', 'b102cffc8a8dc86f', 'selected', 'place', NULL, 'warn', 'quality.check', 1, 4, 0, 16),
STRUCT('4', 'e45d55d2ecb801db', 'selected', 'widest_latin', NULL, 'error', 'quality.check', 1, 5, 0, 32)]) AS dq_row),
-- Read the open and waived errors
`dq_work_known` AS (SELECT `dq_errors_site_feed`.`code` AS `dq_k0`, `dq_errors_site_feed`.`branch` AS `dq_k1`, `dq_errors_site_feed`.`dq_rule_id`, `dq_errors_site_feed`.`dq_column`, `dq_errors_site_feed`.`dq_code`, `dq_errors_site_feed`.`dq_severity`, `dq_errors_site_feed`.`dq_value`, `dq_errors_site_feed`.`dq_fingerprint`, `dq_errors_site_feed`.`dq_definition`, CAST(CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_site_feed`.`code`, `dq_errors_site_feed`.`branch`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_site_feed`.`dq_found_at`) > 1) THEN NULL ELSE `dq_work_rules`.`dq_rule_id` END AS STRING) AS `dq_own_rule`, CASE WHEN (`dq_work_rules`.`dq_rule_id` IS NOT NULL AND row_number() OVER (PARTITION BY `dq_errors_site_feed`.`code`, `dq_errors_site_feed`.`branch`, `dq_work_rules`.`dq_rule_id` ORDER BY CASE WHEN (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition`) THEN 1 ELSE 0 END DESC, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END DESC, `dq_errors_site_feed`.`dq_found_at`) > 1 OR (1 = 0)) THEN 1 ELSE 0 END AS `dq_obsolete`, CASE WHEN (`dq_errors_site_feed`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_waived`, CASE WHEN (`dq_errors_site_feed`.`dq_waiver_expires_at` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS `dq_expired`
FROM `project`.`dq`.`dq_errors_site_feed` LEFT OUTER JOIN `dq_work_rules` ON `dq_errors_site_feed`.`dq_rule_id` = `dq_work_rules`.`dq_rule_id` AND (`dq_errors_site_feed`.`dq_definition` = `dq_work_rules`.`dq_definition` OR `dq_errors_site_feed`.`dq_task` IS NULL OR `dq_errors_site_feed`.`dq_task` LIKE 'dq check %' OR `dq_errors_site_feed`.`dq_task` IN ('quality.check'))
WHERE `dq_errors_site_feed`.`dq_resolved_at` IS NULL OR `dq_errors_site_feed`.`dq_resolution` = 'waived' AND `dq_errors_site_feed`.`dq_waiver_ended_at` IS NULL),
-- List the window's rows and the late rows
`dq_work_counted` AS ((SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`, CASE WHEN (`feed`.`seen` < DATETIME '2024-01-02 00:00:00') THEN 1 ELSE 0 END AS `dq_arrival`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL OR `feed`.`seen` < DATETIME '2024-01-02 00:00:00' AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL))
UNION ALL
(SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, 2 AS `dq_arrival`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`, row_number() OVER (PARTITION BY `feed`.`code`, `feed`.`branch` ORDER BY `feed`.`status`) AS `dq_copy`, `dq_late`.`dq_rows` AS `dq_rows`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_trail_site_feed`.`dq_k0` AS `dq_k0`, `dq_trail_site_feed`.`dq_k1` AS `dq_k1`, sum(`dq_trail_site_feed`.`dq_rows`) AS `dq_rows`
FROM `project`.`dq`.`dq_trail_site_feed`
WHERE `dq_trail_site_feed`.`dq_run_id` = 'run-1' AND `dq_trail_site_feed`.`dq_event` = 'late' GROUP BY `dq_trail_site_feed`.`dq_k0`, `dq_trail_site_feed`.`dq_k1`) AS `dq_late` ON (TO_JSON_STRING(`feed`.`code`) = TO_JSON_STRING(`dq_late`.`dq_k0`)) AND `feed`.`branch` = `dq_late`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`seen` < DATETIME '2024-01-02 00:00:00' AND `feed`.`status` != 0 AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_copy` <= `dq_rows`.`dq_rows`)),
-- List the keys to check outside the window
`dq_work_outliers` AS (SELECT `dq_work_counted`.`dq_k0`, `dq_work_counted`.`dq_k1`
FROM `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` >= 2 UNION DISTINCT SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`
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
HAVING CAST(count(*) AS INT64) > `dq_inside`.`dq_rows`),
-- Count the rows to check
`dq_work_tally` AS (SELECT CAST(count(*) AS INT64) AS `dq_rows`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_nulls`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_counted`.`dq_status` IN (6, 7)) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_stopped`
FROM `dq_work_counted`),
-- Find the rows of the errors on record
`dq_work_present` AS (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, max(CASE WHEN (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) THEN 1 ELSE 0 END) AS `dq_managed`
FROM `project`.`site`.`feed`
WHERE (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_known`
WHERE (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_known`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) GROUP BY `feed`.`code`, `feed`.`branch`),
-- Prepare for releases
`dq_work_rechecked` AS (SELECT dq_row.`dq_k0` AS `dq_k0`, dq_row.`dq_k1` AS `dq_k1` FROM UNNEST(ARRAY<STRUCT<`dq_k0` STRING, `dq_k1` STRING>>[]) AS dq_row),
-- Look for a row that could be released
`dq_work_stopped` AS (SELECT 1 AS `dq_one`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`status` IN (6, 7) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)
 LIMIT 1),
-- Find the times of the rows to work on
`dq_work_times` AS (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, CASE WHEN (NOT (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL)) THEN 1 ELSE 0 END AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM `dq_work_outliers`) AS `dq_checked`
WHERE (TO_JSON_STRING(`dq_checked`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside` UNION ALL SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`status` IN (6, 7) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside` UNION ALL SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_known`
WHERE (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_known`.`dq_k1` = `feed`.`branch` AND `dq_work_known`.`dq_severity` = 'error' AND `dq_work_known`.`dq_waived` = 0)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`)
SELECT 0 AS dq_part, `dq_rule_id` AS p0_0, `dq_definition` AS p0_1, `dq_role` AS p0_2, `dq_column` AS p0_3, `dq_code` AS p0_4, `dq_severity` AS p0_5, `dq_task` AS p0_6, `dq_shows_value` AS p0_7, `dq_number` AS p0_8, `dq_word` AS p0_9, `dq_bit` AS p0_10, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p1_5, NULL AS p1_6, NULL AS p1_7, NULL AS p1_8, NULL AS p1_9, NULL AS p1_10, NULL AS p1_11, NULL AS p1_12, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p2_3, NULL AS p2_4, NULL AS p2_5, NULL AS p3_0, NULL AS p3_1, NULL AS p4_0, NULL AS p4_1, NULL AS p4_2, NULL AS p5_0, NULL AS p5_1, NULL AS p5_2, NULL AS p6_0, NULL AS p6_1, NULL AS p7_0, NULL AS p8_0, NULL AS p8_1 FROM `dq_work_rules`
UNION ALL SELECT 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_rule_id`, `dq_column`, `dq_code`, `dq_severity`, `dq_value`, `dq_fingerprint`, `dq_definition`, `dq_own_rule`, `dq_obsolete`, `dq_waived`, `dq_expired`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_known`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status`, `dq_arrival`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_counted`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_outliers`
UNION ALL SELECT 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_rows`, `dq_nulls`, `dq_stopped`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_tally`
UNION ALL SELECT 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_managed`, NULL, NULL, NULL, NULL, NULL FROM `dq_work_present`
UNION ALL SELECT 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, NULL, NULL, NULL FROM `dq_work_rechecked`
UNION ALL SELECT 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_one`, NULL, NULL FROM `dq_work_stopped`
UNION ALL SELECT 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_time`, `dq_outside` FROM `dq_work_times`;

-- Evaluate the rules
CREATE TEMP TABLE `dq_work_findings` AS
SELECT `dq_bad`.`dq_k0`, `dq_bad`.`dq_k1`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(NULL AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (2)) THEN IF(`dq_bad`.`dq_c1` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c1`)) WHEN (`dq_work_rules`.`dq_number` IN (3)) THEN IF(`dq_bad`.`dq_c2` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c2`)) WHEN (`dq_work_rules`.`dq_number` IN (4)) THEN IF(`dq_bad`.`dq_c3` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c3`)) WHEN (`dq_work_rules`.`dq_number` IN (5)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`name` AS `dq_c0`, `feed`.`body` AS `dq_c1`, `feed`.`doc` AS `dq_c2`, `feed`.`place` AS `dq_c3`, `feed`.`widest_latin` AS `dq_c4`, CAST(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN (`feed`.`code` IS NULL OR `feed`.`branch` IS NULL) THEN 1 ELSE 0 END + CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω'))) THEN 2 ELSE 0 END + CASE WHEN (`feed`.`body` IS NULL) THEN 4 ELSE 0 END + CASE WHEN (`feed`.`doc` IS NULL) THEN 8 ELSE 0 END + CASE WHEN (`feed`.`place` IS NULL) THEN 16 ELSE 0 END + CASE WHEN (COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 32 ELSE 0 END ELSE 0 END AS INT64) AS `dq_m0`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_checked`.`dq_k0` AS `dq_k0`, `dq_checked`.`dq_k1` AS `dq_k1`, CAST(count(*) AS INT64) AS `dq_listed`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_outliers`) AS `dq_checked` GROUP BY `dq_checked`.`dq_k0`, `dq_checked`.`dq_k1`) AS `dq_keys` ON (TO_JSON_STRING(`feed`.`code`) = TO_JSON_STRING(`dq_keys`.`dq_k0`)) AND `feed`.`branch` = `dq_keys`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`seen` >= DATETIME '2024-01-02 00:00:00' AND `feed`.`seen` < DATETIME '2024-01-03 00:00:00' OR `feed`.`seen` IS NULL OR (CAST(`feed`.`seen` AS DATE) IN UNNEST(dq_var_days_to_scan)) OR `feed`.`seen` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_bad` JOIN (SELECT p0_0 AS `dq_rule_id`, p0_1 AS `dq_definition`, p0_2 AS `dq_role`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_task`, p0_7 AS `dq_shows_value`, p0_8 AS `dq_number`, p0_9 AS `dq_word`, p0_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 0) AS `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0
WHERE `dq_bad`.`dq_m0` > 0;

CREATE TEMP TABLE `dq_work_leaving_etc` AS WITH
-- Compare the findings with the errors on record
`dq_work_errors` AS (SELECT `dq_found`.`dq_k0`, `dq_found`.`dq_k1`, `dq_work_rules`.`dq_rule_id`, `dq_work_rules`.`dq_column` AS `dq_column`, `dq_work_rules`.`dq_code` AS `dq_code`, `dq_work_rules`.`dq_severity` AS `dq_severity`, CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING) AS `dq_value`, CAST(`dq_found`.`dq_digest` AS STRING) AS `dq_fingerprint`, `dq_work_rules`.`dq_definition` AS `dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_rule_id` IS NULL) THEN 'new' WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_known`.`dq_fingerprint` = `dq_found`.`dq_digest` AND `dq_work_known`.`dq_expired` = 0) THEN 'waived' ELSE 'reopened' END WHEN ((TO_JSON_STRING(`dq_work_known`.`dq_column`) = TO_JSON_STRING(`dq_work_rules`.`dq_column`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_code`) = TO_JSON_STRING(`dq_work_rules`.`dq_code`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_severity`) = TO_JSON_STRING(`dq_work_rules`.`dq_severity`)) AND (TO_JSON_STRING(`dq_work_known`.`dq_value`) = TO_JSON_STRING(CAST(CASE WHEN (`dq_work_rules`.`dq_shows_value` = 1) THEN SUBSTR(`dq_found`.`dq_text`, 1, 2000) END AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_fingerprint`) = TO_JSON_STRING(CAST(`dq_found`.`dq_digest` AS STRING))) AND (TO_JSON_STRING(`dq_work_known`.`dq_definition`) = TO_JSON_STRING(`dq_work_rules`.`dq_definition`))) THEN 'kept' ELSE 'changed' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, 1 AS `dq_own`
FROM (SELECT `dq_work_findings`.`dq_k0` AS `dq_k0`, `dq_work_findings`.`dq_k1` AS `dq_k1`, `dq_work_findings`.`dq_number` AS `dq_number`, min(`dq_work_findings`.`dq_text`) AS `dq_text`, coalesce(TO_HEX(MD5((CAST(count(DISTINCT `dq_work_findings`.`dq_text`) AS STRING) || ' ' || min(`dq_work_findings`.`dq_text`) || ' ' || max(`dq_work_findings`.`dq_text`)))), 'null') AS `dq_digest`
FROM `dq_work_findings` GROUP BY `dq_work_findings`.`dq_k0`, `dq_work_findings`.`dq_k1`, `dq_work_findings`.`dq_number`) AS `dq_found` JOIN (SELECT p0_0 AS `dq_rule_id`, p0_1 AS `dq_definition`, p0_2 AS `dq_role`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_task`, p0_7 AS `dq_shows_value`, p0_8 AS `dq_number`, p0_9 AS `dq_word`, p0_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 0) AS `dq_work_rules` ON `dq_work_rules`.`dq_number` = `dq_found`.`dq_number` LEFT OUTER JOIN (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_rule_id`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_value`, p1_7 AS `dq_fingerprint`, p1_8 AS `dq_definition`, p1_9 AS `dq_own_rule`, p1_10 AS `dq_obsolete`, p1_11 AS `dq_waived`, p1_12 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_known` ON (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`dq_found`.`dq_k0`)) AND `dq_work_known`.`dq_k1` = `dq_found`.`dq_k1` AND `dq_work_known`.`dq_own_rule` = `dq_work_rules`.`dq_rule_id` UNION ALL SELECT `dq_work_known`.`dq_k0`, `dq_work_known`.`dq_k1`, `dq_work_known`.`dq_rule_id`, `dq_work_known`.`dq_column`, `dq_work_known`.`dq_code`, `dq_work_known`.`dq_severity`, `dq_work_known`.`dq_value`, `dq_work_known`.`dq_fingerprint`, `dq_work_known`.`dq_definition`, CAST(CASE WHEN (`dq_work_known`.`dq_waived` = 1) THEN CASE WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1 OR `dq_work_present`.`dq_managed` IS NULL AND `dq_work_known`.`dq_expired` = 1) THEN 'lapsed' ELSE 'waived' END WHEN (`dq_work_known`.`dq_obsolete` = 1) THEN 'retired' WHEN (1 = 0) THEN 'kept' WHEN (`dq_work_rules`.`dq_role` = 'retired') THEN 'retired' WHEN (`dq_work_present`.`dq_managed` IS NULL) THEN CASE WHEN (`dq_work_known`.`dq_rule_id` = 'dq_key') THEN 'corrected' ELSE 'deleted' END WHEN (`dq_work_present`.`dq_managed` = 0) THEN 'status changed' WHEN (`dq_work_rules`.`dq_role` = 'selected' AND `dq_work_present`.`dq_managed` = 1 AND `dq_seen`.`dq_seen` = 1) THEN 'corrected' ELSE 'kept' END AS STRING) AS `dq_fate`, `dq_work_known`.`dq_definition` AS `dq_was`, `dq_work_rules`.`dq_task`, CASE WHEN (`dq_work_known`.`dq_own_rule` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_own`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_rule_id`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_value`, p1_7 AS `dq_fingerprint`, p1_8 AS `dq_definition`, p1_9 AS `dq_own_rule`, p1_10 AS `dq_obsolete`, p1_11 AS `dq_waived`, p1_12 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_known` LEFT OUTER JOIN (SELECT p0_0 AS `dq_rule_id`, p0_1 AS `dq_definition`, p0_2 AS `dq_role`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_task`, p0_7 AS `dq_shows_value`, p0_8 AS `dq_number`, p0_9 AS `dq_word`, p0_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 0) AS `dq_work_rules` ON `dq_work_rules`.`dq_rule_id` = `dq_work_known`.`dq_own_rule` LEFT OUTER JOIN (SELECT p5_0 AS `dq_k0`, p5_1 AS `dq_k1`, p5_2 AS `dq_managed` FROM `dq_work_times_etc` WHERE dq_part = 5) AS `dq_work_present` ON (TO_JSON_STRING(`dq_work_present`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_work_present`.`dq_k1` = `dq_work_known`.`dq_k1` LEFT OUTER JOIN (SELECT DISTINCT `dq_checked`.`dq_k0` AS `dq_k0`, `dq_checked`.`dq_k1` AS `dq_k1`, 1 AS `dq_seen`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_rechecked`) AS `dq_checked`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_rule_id`, p1_3 AS `dq_column`, p1_4 AS `dq_code`, p1_5 AS `dq_severity`, p1_6 AS `dq_value`, p1_7 AS `dq_fingerprint`, p1_8 AS `dq_definition`, p1_9 AS `dq_own_rule`, p1_10 AS `dq_obsolete`, p1_11 AS `dq_waived`, p1_12 AS `dq_expired` FROM `dq_work_times_etc` WHERE dq_part = 1) AS `dq_work_known`
WHERE (TO_JSON_STRING(`dq_work_known`.`dq_k0`) = TO_JSON_STRING(`dq_checked`.`dq_k0`)) AND `dq_work_known`.`dq_k1` = `dq_checked`.`dq_k1`)) AS `dq_seen` ON (TO_JSON_STRING(`dq_seen`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_seen`.`dq_k1` = `dq_work_known`.`dq_k1`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_findings`
WHERE (TO_JSON_STRING(`dq_work_findings`.`dq_k0`) = TO_JSON_STRING(`dq_work_known`.`dq_k0`)) AND `dq_work_findings`.`dq_k1` = `dq_work_known`.`dq_k1` AND `dq_work_findings`.`dq_number` = `dq_work_rules`.`dq_number`))),
-- List the rows that have errors
`dq_work_flagged` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, `dq_work_errors`.`dq_k1` AS `dq_k1`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_k1`) AS `dq_keys` ON (TO_JSON_STRING(`dq_rows`.`dq_k0`) = TO_JSON_STRING(`dq_keys`.`dq_k0`)) AND `dq_rows`.`dq_k1` = `dq_keys`.`dq_k1`),
-- Find each group's first failed row
`dq_work_blockers` AS (SELECT `dq_ranked`.`dq_k0`, `dq_ranked`.`dq_k1`, `dq_ranked`.`dq_h0`, `dq_ranked`.`dq_o0`
FROM (SELECT `dq_work_flagged`.`dq_k0` AS `dq_k0`, `dq_work_flagged`.`dq_k1` AS `dq_k1`, `dq_work_flagged`.`dq_h0` AS `dq_h0`, `dq_work_flagged`.`dq_o0` AS `dq_o0`, `dq_work_flagged`.`dq_status` AS `dq_status`, `dq_work_flagged`.`dq_fails` AS `dq_fails`, row_number() OVER (PARTITION BY `dq_work_flagged`.`dq_h0` ORDER BY `dq_work_flagged`.`dq_o0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k0` ASC NULLS FIRST, `dq_work_flagged`.`dq_k1` ASC NULLS FIRST) AS `dq_place`
FROM `dq_work_flagged`
WHERE `dq_work_flagged`.`dq_fails` = 1 AND `dq_work_flagged`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1),
-- List the rows behind them
`dq_work_held` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`, CAST(SUBSTR(CAST(`dq_work_blockers`.`dq_h0` AS STRING), 1, 300) AS STRING) AS `dq_hold_by`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1))),
-- List the rows that are no longer failed or held
`dq_work_leaving` AS (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7)))
SELECT 0 AS dq_part, `dq_k0` AS p0_0, `dq_k1` AS p0_1, `dq_rule_id` AS p0_2, `dq_column` AS p0_3, `dq_code` AS p0_4, `dq_severity` AS p0_5, `dq_value` AS p0_6, `dq_fingerprint` AS p0_7, `dq_definition` AS p0_8, `dq_fate` AS p0_9, `dq_was` AS p0_10, `dq_task` AS p0_11, `dq_own` AS p0_12, NULL AS p1_0, NULL AS p1_1, NULL AS p1_2, NULL AS p1_3, NULL AS p1_4, NULL AS p1_5, NULL AS p2_0, NULL AS p2_1, NULL AS p2_2, NULL AS p2_3, NULL AS p3_0, NULL AS p3_1, NULL AS p3_2, NULL AS p3_3, NULL AS p3_4, NULL AS p3_5, NULL AS p4_0, NULL AS p4_1, NULL AS p4_2, NULL AS p4_3, NULL AS p4_4 FROM `dq_work_errors`
UNION ALL SELECT 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status`, `dq_fails`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_flagged`
UNION ALL SELECT 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM `dq_work_blockers`
UNION ALL SELECT 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_status`, `dq_b0`, `dq_b1`, `dq_hold_by`, NULL, NULL, NULL, NULL, NULL FROM `dq_work_held`
UNION ALL SELECT 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, `dq_k0`, `dq_k1`, `dq_h0`, `dq_o0`, `dq_status` FROM `dq_work_leaving`;

IF dq_var_stopped THEN

IF EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
 LIMIT 1) THEN

-- List the keys to check before a release
INSERT INTO `dq_work_times_etc` (dq_part, p6_0, p6_1)
SELECT 6, * FROM (SELECT `dq_candidates`.`dq_k0`, `dq_candidates`.`dq_k1`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, `dq_work_leaving`.`dq_k1` AS `dq_k1`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving` UNION DISTINCT SELECT `dq_rows`.`dq_k0` AS `dq_k0`, `dq_rows`.`dq_k1` AS `dq_k1`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_ranked`.`dq_k0` AS `dq_k0`, `dq_ranked`.`dq_k1` AS `dq_k1`, `dq_ranked`.`dq_h0` AS `dq_h0`, `dq_ranked`.`dq_o0` AS `dq_o0`
FROM (SELECT `dq_work_leaving`.`dq_k0` AS `dq_k0`, `dq_work_leaving`.`dq_k1` AS `dq_k1`, `dq_work_leaving`.`dq_h0` AS `dq_h0`, `dq_work_leaving`.`dq_o0` AS `dq_o0`, `dq_work_leaving`.`dq_status` AS `dq_status`, row_number() OVER (PARTITION BY `dq_work_leaving`.`dq_h0` ORDER BY `dq_work_leaving`.`dq_o0` DESC NULLS FIRST, `dq_work_leaving`.`dq_k0` DESC NULLS FIRST, `dq_work_leaving`.`dq_k1` DESC NULLS FIRST) AS `dq_place`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_h0` IS NOT NULL) AS `dq_ranked`
WHERE `dq_ranked`.`dq_place` = 1) AS `dq_last` ON `dq_last`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_rows`.`dq_o0` <= `dq_last`.`dq_o0` OR `dq_rows`.`dq_o0` IS NULL OR `dq_last`.`dq_o0` IS NULL)
WHERE coalesce(`dq_rows`.`dq_status`, 0) = 0 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_candidates`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_outliers`) AS `dq_checked`
WHERE (TO_JSON_STRING(`dq_checked`.`dq_k0`) = TO_JSON_STRING(`dq_candidates`.`dq_k0`)) AND `dq_checked`.`dq_k1` = `dq_candidates`.`dq_k1`)));

SET (dq_var_since, dq_var_days_to_recheck) = (
(SELECT least(coalesce(min(`dq_times`.`dq_time`), dq_var_since), dq_var_since) AS `least_1`
FROM (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside` AS `dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_rechecked`
WHERE (TO_JSON_STRING(`dq_work_rechecked`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_rechecked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`) AS `dq_times`),
ARRAY(SELECT DISTINCT CAST(`dq_times`.`dq_time` AS DATE) AS `dq_day`
FROM (SELECT min(`dq_timed`.`dq_time`) AS `dq_time`, `dq_timed`.`dq_outside` AS `dq_outside`
FROM (SELECT coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_outside`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_rechecked`
WHERE (TO_JSON_STRING(`dq_work_rechecked`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_rechecked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_timed` GROUP BY CAST(`dq_timed`.`dq_time` AS DATE), `dq_timed`.`dq_outside`) AS `dq_times`));

IF EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_rechecked`
 LIMIT 1) THEN

-- Evaluate all rules before a release
INSERT INTO `dq_work_findings` (`dq_k0`, `dq_k1`, `dq_number`, `dq_text`) SELECT `dq_bad`.`dq_k0`, `dq_bad`.`dq_k1`, `dq_work_rules`.`dq_number`, CAST(CASE WHEN (`dq_work_rules`.`dq_number` IN (0)) THEN CAST(NULL AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (1)) THEN CAST(`dq_bad`.`dq_c0` AS STRING) WHEN (`dq_work_rules`.`dq_number` IN (2)) THEN IF(`dq_bad`.`dq_c1` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c1`)) WHEN (`dq_work_rules`.`dq_number` IN (3)) THEN IF(`dq_bad`.`dq_c2` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c2`)) WHEN (`dq_work_rules`.`dq_number` IN (4)) THEN IF(`dq_bad`.`dq_c3` IS NULL, NULL, TO_JSON_STRING(`dq_bad`.`dq_c3`)) WHEN (`dq_work_rules`.`dq_number` IN (5)) THEN CAST(`dq_bad`.`dq_c4` AS STRING) END AS STRING) AS `dq_text`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`name` AS `dq_c0`, `feed`.`body` AS `dq_c1`, `feed`.`doc` AS `dq_c2`, `feed`.`place` AS `dq_c3`, `feed`.`widest_latin` AS `dq_c4`, CAST(CASE WHEN ((`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `dq_keys`.`dq_listed` > 0) THEN CASE WHEN (`feed`.`code` IS NULL OR `feed`.`branch` IS NULL) THEN 1 ELSE 0 END + CASE WHEN ((COLLATE(CAST(LOWER(REPLACE(COLLATE(CAST(`feed`.`name` AS STRING), ''), 'Ω', 'ω')) AS STRING), '') NOT IN ('20240102', 'y', 'ω'))) THEN 2 ELSE 0 END + CASE WHEN (`feed`.`body` IS NULL) THEN 4 ELSE 0 END + CASE WHEN (`feed`.`doc` IS NULL) THEN 8 ELSE 0 END + CASE WHEN (`feed`.`place` IS NULL) THEN 16 ELSE 0 END + CASE WHEN (COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') != COLLATE(CAST(`feed`.`widest` AS STRING), '') AND `feed`.`widest_latin` IS NOT NULL AND `feed`.`widest` IS NOT NULL) THEN 32 ELSE 0 END ELSE 0 END AS INT64) AS `dq_m0`
FROM `project`.`site`.`feed` JOIN (SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`, CAST(count(*) AS INT64) AS `dq_listed`
FROM (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_rechecked` GROUP BY `dq_work_rechecked`.`dq_k0`, `dq_work_rechecked`.`dq_k1`) AS `dq_keys` ON (TO_JSON_STRING(`feed`.`code`) = TO_JSON_STRING(`dq_keys`.`dq_k0`)) AND `feed`.`branch` = `dq_keys`.`dq_k1`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((CAST(`feed`.`seen` AS DATE) IN UNNEST(dq_var_days_to_recheck)) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_bad` JOIN (SELECT p0_0 AS `dq_rule_id`, p0_1 AS `dq_definition`, p0_2 AS `dq_role`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_task`, p0_7 AS `dq_shows_value`, p0_8 AS `dq_number`, p0_9 AS `dq_word`, p0_10 AS `dq_bit` FROM `dq_work_times_etc` WHERE dq_part = 0) AS `dq_work_rules` ON (CASE `dq_work_rules`.`dq_word` WHEN 0 THEN `dq_bad`.`dq_m0` ELSE 0 END & `dq_work_rules`.`dq_bit`) != 0
WHERE `dq_bad`.`dq_m0` > 0;

-- List the rows that have errors, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p1_0, p1_1, p1_2, p1_3, p1_4, p1_5)
SELECT 1, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`, `dq_keys`.`dq_fails`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT `dq_work_errors`.`dq_k0` AS `dq_k0`, `dq_work_errors`.`dq_k1` AS `dq_k1`, max(CASE WHEN (`dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_severity` = 'error') THEN 1 ELSE 0 END) AS `dq_fails`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened', 'waived') GROUP BY `dq_work_errors`.`dq_k0`, `dq_work_errors`.`dq_k1`) AS `dq_keys` ON (TO_JSON_STRING(`dq_rows`.`dq_k0`) = TO_JSON_STRING(`dq_keys`.`dq_k0`)) AND `dq_rows`.`dq_k1` = `dq_keys`.`dq_k1`);

-- List the rows behind them, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p3_0, p3_1, p3_2, p3_3, p3_4, p3_5)
SELECT 3, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`, CAST(SUBSTR(CAST(`dq_work_blockers`.`dq_h0` AS STRING), 1, 300) AS STRING) AS `dq_hold_by`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)));

-- List the rows that are no longer failed or held, again
INSERT INTO `dq_work_leaving_etc` (dq_part, p4_0, p4_1, p4_2, p4_3, p4_4)
SELECT 4, * FROM (SELECT `dq_rows`.`dq_k0`, `dq_rows`.`dq_k1`, `dq_rows`.`dq_h0`, `dq_rows`.`dq_o0`, `dq_rows`.`dq_status`
FROM (SELECT `feed`.`code` AS `dq_k0`, `feed`.`branch` AS `dq_k1`, `feed`.`branch` AS `dq_h0`, `feed`.`seen` AS `dq_o0`, `feed`.`status` AS `dq_status`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_rows`
WHERE `dq_rows`.`dq_status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_rows`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_rows`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `dq_rows`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_rows`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_rows`.`dq_o0` IS NULL) AND `dq_rows`.`dq_status` = 7)));

SET (dq_var_counts, dq_var_days_to_update, dq_var_is_due_0, dq_var_is_due_1, dq_var_is_due_2, dq_var_is_due_3, dq_var_is_due_4, dq_var_is_due_5, dq_var_is_due_6, dq_var_is_due_7, dq_var_is_due_8) = (
ARRAY(SELECT AS STRUCT `dq_measure`, `dq_rule_id`, `dq_count` FROM (SELECT CAST('rows_checked' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(`dq_work_tally`.`dq_rows` AS INT64) AS `dq_count`
FROM (SELECT p4_0 AS `dq_rows`, p4_1 AS `dq_nulls`, p4_2 AS `dq_stopped` FROM `dq_work_times_etc` WHERE dq_part = 4) AS `dq_work_tally` UNION ALL SELECT CAST('rows_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_work_counted`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1) UNION ALL SELECT CAST('rows_late' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` IN (1, 2) UNION ALL SELECT CAST('rows_late_failed' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` IN (1, 2) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_work_counted`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1)) UNION ALL SELECT CAST('rows_held' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`, `dq_work_counted`.`dq_status` AS `dq_status`, `dq_work_blockers`.`dq_k0` AS `dq_b0`, `dq_work_blockers`.`dq_k1` AS `dq_b1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers` ON `dq_work_blockers`.`dq_h0` = `dq_work_counted`.`dq_h0` AND (`dq_work_blockers`.`dq_o0` <= `dq_work_counted`.`dq_o0` OR `dq_work_blockers`.`dq_o0` IS NULL OR `dq_work_counted`.`dq_o0` IS NULL)
WHERE NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_flagged`.`dq_k1` = `dq_work_counted`.`dq_k1` AND `dq_work_flagged`.`dq_fails` = 1))) AS `dq_held` UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7 UNION ALL SELECT CAST('rows_released' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(coalesce(sum(CAST(`dq_trail_site_feed`.`dq_rows` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_trail_site_feed`
WHERE `dq_trail_site_feed`.`dq_run_id` = 'run-1' AND `dq_trail_site_feed`.`dq_event` = 'released' UNION ALL SELECT CAST(`dq_work_errors`.`dq_severity` AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted`
WHERE (TO_JSON_STRING(`dq_work_counted`.`dq_k0`) = TO_JSON_STRING(`dq_work_errors`.`dq_k0`)) AND `dq_work_counted`.`dq_k1` = `dq_work_errors`.`dq_k1`)) GROUP BY `dq_work_errors`.`dq_severity` UNION ALL SELECT CAST('failed' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` ON (TO_JSON_STRING(`dq_work_errors`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_errors`.`dq_k1` = `dq_work_counted`.`dq_k1`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('waived' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` ON (TO_JSON_STRING(`dq_work_errors`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_errors`.`dq_k1` = `dq_work_counted`.`dq_k1`
WHERE `dq_work_errors`.`dq_fate` = 'waived' AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('failed late' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors` JOIN (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` ON (TO_JSON_STRING(`dq_work_errors`.`dq_k0`) = TO_JSON_STRING(`dq_work_counted`.`dq_k0`)) AND `dq_work_errors`.`dq_k1` = `dq_work_counted`.`dq_k1`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_counted`.`dq_arrival` IN (1, 2) AND `dq_work_errors`.`dq_own` = 1 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('absent' AS STRING) AS `dq_measure`, CAST(`dq_work_errors`.`dq_rule_id` AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'kept', 'changed', 'reopened') AND `dq_work_errors`.`dq_own` = 0 GROUP BY `dq_work_errors`.`dq_rule_id` UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened') UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired') UNION ALL SELECT CAST('new_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_site_feed`
WHERE `dq_errors_site_feed`.`dq_run_id` = 'run-1' UNION ALL SELECT CAST('resolved_errors' AS STRING) AS `dq_measure`, CAST(NULL AS STRING) AS `dq_rule_id`, CAST(CAST(count(*) AS INT64) AS INT64) AS `dq_count`
FROM `project`.`dq`.`dq_errors_site_feed`
WHERE `dq_errors_site_feed`.`dq_resolved_by` = 'run-1')),
ARRAY(SELECT DISTINCT CAST(`dq_due`.`dq_time` AS DATE) AS `dq_day`
FROM (SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_rechecked`) AS `dq_checked`
WHERE (TO_JSON_STRING(`dq_checked`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_due`),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('corrected', 'deleted', 'status changed', 'retired')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('changed')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('lapsed', 'reopened')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('waived') AND `dq_work_errors`.`dq_definition` != coalesce(`dq_work_errors`.`dq_was`, '')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p0_0 AS `dq_k0`, p0_1 AS `dq_k1`, p0_2 AS `dq_rule_id`, p0_3 AS `dq_column`, p0_4 AS `dq_code`, p0_5 AS `dq_severity`, p0_6 AS `dq_value`, p0_7 AS `dq_fingerprint`, p0_8 AS `dq_definition`, p0_9 AS `dq_fate`, p0_10 AS `dq_was`, p0_11 AS `dq_task`, p0_12 AS `dq_own` FROM `dq_work_leaving_etc` WHERE dq_part = 0) AS `dq_work_errors`
WHERE `dq_work_errors`.`dq_fate` IN ('new', 'reopened')
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT DISTINCT `dq_work_held`.`dq_k0` AS `dq_k0`, `dq_work_held`.`dq_k1` AS `dq_k1`, `dq_work_held`.`dq_b0` AS `dq_b0`, `dq_work_held`.`dq_b1` AS `dq_b1`, `dq_work_held`.`dq_hold_by` AS `dq_hold_by`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1`, p3_2 AS `dq_status`, p3_3 AS `dq_b0`, p3_4 AS `dq_b1`, p3_5 AS `dq_hold_by` FROM `dq_work_leaving_etc` WHERE dq_part = 3) AS `dq_work_held` UNION ALL SELECT `dq_holds_site_feed`.`dq_k0` AS `dq_k0`, `dq_holds_site_feed`.`dq_k1` AS `dq_k1`, `dq_holds_site_feed`.`dq_b0` AS `dq_b0`, `dq_holds_site_feed`.`dq_b1` AS `dq_b1`, `dq_holds_site_feed`.`dq_hold_by` AS `dq_hold_by`
FROM `project`.`dq`.`dq_holds_site_feed`) AS `dq_either`
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p4_0 AS `dq_k0`, p4_1 AS `dq_k1`, p4_2 AS `dq_h0`, p4_3 AS `dq_o0`, p4_4 AS `dq_status` FROM `dq_work_leaving_etc` WHERE dq_part = 4) AS `dq_work_leaving`
WHERE `dq_work_leaving`.`dq_status` = 7
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted`
WHERE `dq_work_counted`.`dq_arrival` = 1
 LIMIT 1),
EXISTS (SELECT 1 AS `dq_one`
FROM (SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_rechecked`) AS `dq_checked`
WHERE (TO_JSON_STRING(`dq_checked`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_due`
 LIMIT 1));

IF dq_var_is_due_8 THEN

-- Write the statuses
UPDATE `project`.`site`.`feed` SET `status`=`dq_changes`.`dq_code` FROM (SELECT `dq_due`.`dq_k0` AS `dq_k0`, `dq_due`.`dq_k1` AS `dq_k1`, `dq_due`.`dq_k2` AS `dq_k2`, `dq_due`.`dq_k3` AS `dq_k3`, `dq_due`.`dq_k4` AS `dq_k4`, CASE min(`dq_due`.`dq_rank`) WHEN 0 THEN 6 WHEN 1 THEN 7 WHEN 2 THEN 1 WHEN 3 THEN 1 END AS `dq_code`
FROM (SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 0 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` != 6 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 1 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` != 7 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_2`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 2 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND `feed`.`status` IN (6, 7) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM (SELECT p1_0 AS `dq_k0`, p1_1 AS `dq_k1`, p1_2 AS `dq_h0`, p1_3 AS `dq_o0`, p1_4 AS `dq_status`, p1_5 AS `dq_fails` FROM `dq_work_leaving_etc` WHERE dq_part = 1) AS `dq_work_flagged`
WHERE (TO_JSON_STRING(`dq_work_flagged`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_work_flagged`.`dq_k1` = `feed`.`branch` AND `dq_work_flagged`.`dq_fails` = 1)) AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0` FROM `dq_work_leaving_etc` WHERE dq_part = 2) AS `dq_work_blockers`
WHERE `dq_work_blockers`.`dq_h0` = `feed`.`branch` AND (`dq_work_blockers`.`dq_o0` <= `feed`.`seen` OR `dq_work_blockers`.`dq_o0` IS NULL OR `feed`.`seen` IS NULL))) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) UNION ALL SELECT TO_JSON_STRING(`feed`.`code`) AS `dq_k0`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k1`, TO_JSON_STRING(`feed`.`branch`) AS `dq_k2`, TO_JSON_STRING(`feed`.`seen`) AS `dq_k3`, TO_JSON_STRING(`feed`.`status`) AS `dq_k4`, coalesce(`feed`.`seen`, DATETIME '0001-01-01 00:00:00') AS `dq_time`, 3 AS `dq_rank`
FROM `project`.`site`.`feed`
WHERE (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`status` IN (0, 1, 6, 7) OR `feed`.`status` IS NULL) AND (`feed`.`status` = 0 OR `feed`.`status` IS NULL) AND (EXISTS (SELECT 1 AS `anon_5`
FROM (SELECT `dq_work_counted`.`dq_k0` AS `dq_k0`, `dq_work_counted`.`dq_k1` AS `dq_k1`
FROM (SELECT p2_0 AS `dq_k0`, p2_1 AS `dq_k1`, p2_2 AS `dq_h0`, p2_3 AS `dq_o0`, p2_4 AS `dq_status`, p2_5 AS `dq_arrival` FROM `dq_work_times_etc` WHERE dq_part = 2) AS `dq_work_counted` UNION ALL SELECT `dq_work_outliers`.`dq_k0` AS `dq_k0`, `dq_work_outliers`.`dq_k1` AS `dq_k1`
FROM (SELECT p3_0 AS `dq_k0`, p3_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 3) AS `dq_work_outliers` UNION ALL SELECT `dq_work_rechecked`.`dq_k0` AS `dq_k0`, `dq_work_rechecked`.`dq_k1` AS `dq_k1`
FROM (SELECT p6_0 AS `dq_k0`, p6_1 AS `dq_k1` FROM `dq_work_times_etc` WHERE dq_part = 6) AS `dq_work_rechecked`) AS `dq_checked`
WHERE (TO_JSON_STRING(`dq_checked`.`dq_k0`) = TO_JSON_STRING(`feed`.`code`)) AND `dq_checked`.`dq_k1` = `feed`.`branch`)) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_due` GROUP BY `dq_due`.`dq_k0`, `dq_due`.`dq_k1`, `dq_due`.`dq_k2`, `dq_due`.`dq_k3`, `dq_due`.`dq_k4`) AS `dq_changes` WHERE TO_JSON_STRING(`feed`.`code`) = `dq_changes`.`dq_k0` AND TO_JSON_STRING(`feed`.`branch`) = `dq_changes`.`dq_k1` AND TO_JSON_STRING(`feed`.`branch`) = `dq_changes`.`dq_k2` AND TO_JSON_STRING(`feed`.`seen`) = `dq_changes`.`dq_k3` AND TO_JSON_STRING(`feed`.`status`) = `dq_changes`.`dq_k4` AND ((CAST(`feed`.`seen` AS DATE) IN UNNEST(dq_var_days_to_update)) OR `feed`.`seen` IS NULL) AND ((`feed`.`seen` >= dq_var_since) OR `feed`.`seen` IS NULL) AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)
