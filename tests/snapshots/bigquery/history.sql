SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT `dq_store_migrations`.`name`
FROM `project`.`dq`.`dq_store_migrations`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'history', 'dwh', 't', 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 00:00:00', DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_history_load_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `load_number` INT64, `load_mode` STRING, `target_form` STRING, `as_of` DATETIME, `restated_from` DATETIME, `undo_table` STRING, `rows_written` INT64, `earlier_differences` INT64, `target_rows` INT64, `logged_at` DATETIME);

CREATE VIEW `project`.`dq`.`dq_history_loads` AS
SELECT `dq_ranked`.`dq_run_id`, `dq_ranked`.`schema_name`, `dq_ranked`.`table_name`, `dq_ranked`.`load_number`, `dq_ranked`.`load_mode`, `dq_ranked`.`target_form`, `dq_ranked`.`as_of`, `dq_ranked`.`restated_from`, `dq_ranked`.`undo_table`, `dq_ranked`.`rows_written`, `dq_ranked`.`earlier_differences`, `dq_ranked`.`target_rows`, `dq_ranked`.`logged_at`
FROM (SELECT `dq_history_load_log`.`dq_run_id` AS `dq_run_id`, `dq_history_load_log`.`schema_name` AS `schema_name`, `dq_history_load_log`.`table_name` AS `table_name`, `dq_history_load_log`.`load_number` AS `load_number`, `dq_history_load_log`.`load_mode` AS `load_mode`, `dq_history_load_log`.`target_form` AS `target_form`, `dq_history_load_log`.`as_of` AS `as_of`, `dq_history_load_log`.`restated_from` AS `restated_from`, `dq_history_load_log`.`undo_table` AS `undo_table`, `dq_history_load_log`.`rows_written` AS `rows_written`, `dq_history_load_log`.`earlier_differences` AS `earlier_differences`, `dq_history_load_log`.`target_rows` AS `target_rows`, `dq_history_load_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_history_load_log`.`dq_run_id` ORDER BY `dq_history_load_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_history_load_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

SELECT `dq_history_zones`.`schema_name`, `dq_history_zones`.`table_name`, `dq_history_zones`.`load_number`, `dq_history_zones`.`day_zone`, `dq_history_zones`.`clock_zone`
FROM `project`.`dq`.`dq_history_zones`
WHERE `dq_history_zones`.`schema_name` = 'dwh' AND `dq_history_zones`.`table_name` = 't' ORDER BY `dq_history_zones`.`load_number` DESC
 LIMIT 1;

SELECT `dq_history_load_log`.`dq_run_id`, `dq_history_load_log`.`schema_name`, `dq_history_load_log`.`table_name`, `dq_history_load_log`.`load_number`, `dq_history_load_log`.`load_mode`, `dq_history_load_log`.`target_form`, `dq_history_load_log`.`as_of`, `dq_history_load_log`.`restated_from`, `dq_history_load_log`.`undo_table`, `dq_history_load_log`.`rows_written`, `dq_history_load_log`.`earlier_differences`, `dq_history_load_log`.`target_rows`, `dq_history_load_log`.`logged_at`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'dwh' AND `dq_history_load_log`.`table_name` = 't' ORDER BY `dq_history_load_log`.`load_number` DESC
 LIMIT 1;

CREATE TABLE `project`.`dwh`.`t` (`id` INT64, `rsd` DATE, `red` DATE, `vsd` DATETIME, `ved` DATETIME, `city` STRING, `rating` INT64, `plan` STRING);

BEGIN TRANSACTION;

-- Normalise: source 1 as half-open periods
CREATE TEMP TABLE `dq_work_all1` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_a0`, `dq_read`.`dq_fault`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_a0` AS `dq_a0`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_a0` AS `dq_a0`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_from` >= CAST(DATE '9999-12-31' AS DATE) OR `dq_raw`.`dq_to` > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS `dq_fault`
FROM (SELECT `address`.`id` AS `dq_k0`, CAST(DATE '2024-01-03' AS DATE) AS `dq_from`, CAST(NULL AS DATE) AS `dq_to`, `address`.`city` AS `dq_a0`
FROM `project`.`dwh`.`address`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE `dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from` OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`;

-- Normalise: source 2 has these load days
CREATE TEMP TABLE `dq_work_days2` AS
SELECT `dq_days`.`dq_load`, `dq_days`.`dq_from`, lead(`dq_days`.`dq_from`) OVER (ORDER BY `dq_days`.`dq_load`) AS `dq_to`
FROM (SELECT DISTINCT `rating`.`cdd` AS `dq_load`, `rating`.`cdd` AS `dq_from`
FROM `project`.`dwh`.`rating`
WHERE `rating`.`cdd` IS NOT NULL) AS `dq_days`;

-- Normalise: source 2 as half-open periods
CREATE TEMP TABLE `dq_work_all2` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_a1`, `dq_read`.`dq_fault`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_a1` AS `dq_a1`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_a1` AS `dq_a1`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_from` >= CAST(DATE '9999-12-31' AS DATE) OR `dq_raw`.`dq_to` > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS `dq_fault`
FROM (SELECT `rating`.`id` AS `dq_k0`, `rating`.`cdd` AS `dq_from`, `dq_work_days2`.`dq_to` AS `dq_to`, `rating`.`rating` AS `dq_a1`
FROM `project`.`dwh`.`rating` LEFT OUTER JOIN `dq_work_days2` ON `dq_work_days2`.`dq_load` = `rating`.`cdd`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE `dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from` OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`;

-- Normalise: source 3 as half-open periods
CREATE TEMP TABLE `dq_work_all3` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_since`, `dq_read`.`dq_until`, `dq_read`.`dq_a2`, `dq_read`.`dq_fault`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_since` AS `dq_since`, `dq_judged`.`dq_until` AS `dq_until`, `dq_judged`.`dq_a2` AS `dq_a2`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_since` AS `dq_since`, `dq_raw`.`dq_until` AS `dq_until`, `dq_raw`.`dq_backwards` AS `dq_backwards`, `dq_raw`.`dq_a2` AS `dq_a2`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL OR `dq_raw`.`dq_since` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_backwards` = 1) THEN 3 WHEN (`dq_raw`.`dq_from` >= CAST(DATE '9999-12-31' AS DATE) OR `dq_raw`.`dq_to` > CAST(DATE '9999-12-31' AS DATE)) THEN 4 WHEN (`dq_raw`.`dq_since` >= CAST(DATETIME '9999-12-31 00:00:00' AS DATETIME) OR `dq_raw`.`dq_until` > CAST(DATETIME '9999-12-31 00:00:00' AS DATETIME)) THEN 4 END AS `dq_fault`
FROM (SELECT `contract`.`id` AS `dq_k0`, `contract`.`rsd` AS `dq_from`, DATE_ADD(CASE WHEN (`contract`.`red` < DATE '3000-12-31') THEN `contract`.`red` END, INTERVAL 1 DAY) AS `dq_to`, CAST(DATETIME_TRUNC(DATETIME(`contract`.`vsd`, 'UTC'), SECOND) AS DATETIME) AS `dq_since`, DATETIME_ADD(CAST(DATETIME_TRUNC(DATETIME(CASE WHEN (`contract`.`ved` < TIMESTAMP '3000-12-31 00:00:00+00:00') THEN `contract`.`ved` END, 'UTC'), SECOND) AS DATETIME), INTERVAL 1 SECOND) AS `dq_until`, CASE WHEN (DATE_ADD(CASE WHEN (`contract`.`red` < DATE '3000-12-31') THEN `contract`.`red` END, INTERVAL 1 DAY) <= `contract`.`rsd` OR DATETIME_ADD(CAST(DATETIME_TRUNC(DATETIME(CASE WHEN (`contract`.`ved` < TIMESTAMP '3000-12-31 00:00:00+00:00') THEN `contract`.`ved` END, 'UTC'), SECOND) AS DATETIME), INTERVAL 1 SECOND) <= CAST(DATETIME_TRUNC(DATETIME(`contract`.`vsd`, 'UTC'), SECOND) AS DATETIME)) THEN 1 ELSE 0 END AS `dq_backwards`, `contract`.`plan` AS `dq_a2`
FROM `project`.`dwh`.`contract`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE (`dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from`) AND (`dq_judged`.`dq_until` IS NULL OR `dq_judged`.`dq_until` > `dq_judged`.`dq_since`) OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`;

-- Cut system time wherever a belief starts or ends
CREATE TEMP TABLE `dq_work_stretches` AS
SELECT `dq_cuts`.`dq_k0`, `dq_cuts`.`dq_since`, lead(`dq_cuts`.`dq_since`) OVER (PARTITION BY `dq_cuts`.`dq_k0` ORDER BY `dq_cuts`.`dq_since`) AS `dq_until`
FROM (SELECT DISTINCT `dq_instants`.`dq_k0` AS `dq_k0`, `dq_instants`.`dq_since` AS `dq_since`
FROM (SELECT `dq_work_all1`.`dq_k0` AS `dq_k0`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_since`
FROM `dq_work_all1`
WHERE CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) IS NOT NULL UNION ALL SELECT `dq_work_all2`.`dq_k0` AS `dq_k0`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_since`
FROM `dq_work_all2`
WHERE CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) IS NOT NULL UNION ALL SELECT `dq_work_all3`.`dq_k0` AS `dq_k0`, `dq_work_all3`.`dq_since` AS `dq_since`
FROM `dq_work_all3`
WHERE `dq_work_all3`.`dq_since` IS NOT NULL UNION ALL SELECT `dq_work_all3`.`dq_k0` AS `dq_k0`, `dq_work_all3`.`dq_until` AS `dq_since`
FROM `dq_work_all3`
WHERE `dq_work_all3`.`dq_until` IS NOT NULL) AS `dq_instants`) AS `dq_cuts`;

-- Normalise: source 1 as it was believed in each stretch
CREATE TEMP TABLE `dq_work_rows1` AS
SELECT `dq_work_all1`.`dq_k0`, `dq_work_all1`.`dq_from`, `dq_work_all1`.`dq_to`, `dq_work_all1`.`dq_a0`, `dq_work_all1`.`dq_fault`, `dq_work_stretches`.`dq_since`, lead(`dq_work_all1`.`dq_from`) OVER (PARTITION BY `dq_work_all1`.`dq_k0`, `dq_work_stretches`.`dq_since` ORDER BY `dq_work_all1`.`dq_from`) AS `dq_next`
FROM `dq_work_all1` JOIN `dq_work_stretches` ON `dq_work_all1`.`dq_k0` = `dq_work_stretches`.`dq_k0`;

-- Normalise: source 2 as it was believed in each stretch
CREATE TEMP TABLE `dq_work_rows2` AS
SELECT `dq_work_all2`.`dq_k0`, `dq_work_all2`.`dq_from`, `dq_work_all2`.`dq_to`, `dq_work_all2`.`dq_a1`, `dq_work_all2`.`dq_fault`, `dq_work_stretches`.`dq_since`, lead(`dq_work_all2`.`dq_from`) OVER (PARTITION BY `dq_work_all2`.`dq_k0`, `dq_work_stretches`.`dq_since` ORDER BY `dq_work_all2`.`dq_from`) AS `dq_next`
FROM `dq_work_all2` JOIN `dq_work_stretches` ON `dq_work_all2`.`dq_k0` = `dq_work_stretches`.`dq_k0`;

-- Normalise: source 3 as it was believed in each stretch
CREATE TEMP TABLE `dq_work_rows3` AS
SELECT `dq_work_all3`.`dq_k0`, `dq_work_all3`.`dq_from`, `dq_work_all3`.`dq_to`, `dq_work_all3`.`dq_a2`, `dq_work_all3`.`dq_fault`, `dq_work_stretches`.`dq_since`, lead(`dq_work_all3`.`dq_from`) OVER (PARTITION BY `dq_work_all3`.`dq_k0`, `dq_work_stretches`.`dq_since` ORDER BY `dq_work_all3`.`dq_from`) AS `dq_next`
FROM `dq_work_all3` JOIN `dq_work_stretches` ON `dq_work_all3`.`dq_k0` = `dq_work_stretches`.`dq_k0` AND `dq_work_all3`.`dq_since` <= `dq_work_stretches`.`dq_since` AND (`dq_work_all3`.`dq_until` IS NULL OR `dq_work_all3`.`dq_until` > `dq_work_stretches`.`dq_since`);

-- Check: look for faults. If there is one, nothing is merged or written
CREATE TEMP TABLE `dq_work_faults` AS
SELECT CAST(0 AS INT64) AS `dq_table`, CAST(`dq_work_all1`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_all1`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_all1`
WHERE `dq_work_all1`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(0 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows1`.`dq_next` = `dq_work_rows1`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows1`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_fault` IS NULL AND `dq_work_rows1`.`dq_next` IS NOT NULL AND (`dq_work_rows1`.`dq_to` IS NULL OR `dq_work_rows1`.`dq_to` > `dq_work_rows1`.`dq_next`) UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(`dq_work_all2`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_all2`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_all2`
WHERE `dq_work_all2`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows2`.`dq_next` = `dq_work_rows2`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows2`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows2`
WHERE `dq_work_rows2`.`dq_fault` IS NULL AND `dq_work_rows2`.`dq_next` IS NOT NULL AND (`dq_work_rows2`.`dq_to` IS NULL OR `dq_work_rows2`.`dq_to` > `dq_work_rows2`.`dq_next`) UNION ALL SELECT CAST(2 AS INT64) AS `dq_table`, CAST(`dq_work_all3`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_all3`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_all3`
WHERE `dq_work_all3`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(2 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows3`.`dq_next` = `dq_work_rows3`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows3`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows3`
WHERE `dq_work_rows3`.`dq_fault` IS NULL AND `dq_work_rows3`.`dq_next` IS NOT NULL AND (`dq_work_rows3`.`dq_to` IS NULL OR `dq_work_rows3`.`dq_to` > `dq_work_rows3`.`dq_next`) UNION ALL SELECT CAST(3 AS INT64) AS `dq_table`, CAST(10 AS INT64) AS `dq_fault`, CAST(NULL AS STRING) AS `dq_key`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_history_load_log`.`load_number` AS `load_number`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'dwh' AND `dq_history_load_log`.`table_name` = 't' AND `dq_history_load_log`.`load_number` >= 1) AS `dq_counted`) AS `dq_tally`
WHERE `dq_tally`.`dq_count` > 0;

-- Cut at every start and end, and join the sources
CREATE TEMP TABLE `dq_work_joined9` AS
SELECT `dq_pieces`.`dq_k0`, `dq_pieces`.`dq_since`, `dq_pieces`.`dq_from`, `dq_pieces`.`dq_to`, `dq_work_rows2`.`dq_a1`, `dq_work_rows3`.`dq_a2`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_since` AS `dq_since`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`, `dq_swept`.`dq_latest1` AS `dq_latest1`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_since` AS `dq_since`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_since` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_since` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`, max(CASE WHEN (`dq_events`.`dq_table` = 1) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_since` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest1`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_since` AS `dq_since`, `dq_work_rows2`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_rows2` UNION ALL SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_since` AS `dq_since`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_rows2`
WHERE `dq_work_rows2`.`dq_to` IS NOT NULL AND (`dq_work_rows2`.`dq_next` IS NULL OR `dq_work_rows2`.`dq_next` > `dq_work_rows2`.`dq_to`) UNION ALL SELECT `dq_work_rows3`.`dq_k0` AS `dq_k0`, `dq_work_rows3`.`dq_since` AS `dq_since`, `dq_work_rows3`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_table`
FROM `dq_work_rows3` UNION ALL SELECT `dq_work_rows3`.`dq_k0` AS `dq_k0`, `dq_work_rows3`.`dq_since` AS `dq_since`, `dq_work_rows3`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_table`
FROM `dq_work_rows3`
WHERE `dq_work_rows3`.`dq_to` IS NOT NULL AND (`dq_work_rows3`.`dq_next` IS NULL OR `dq_work_rows3`.`dq_next` > `dq_work_rows3`.`dq_to`)) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN `dq_work_rows2` ON `dq_pieces`.`dq_k0` = `dq_work_rows2`.`dq_k0` AND `dq_pieces`.`dq_since` = `dq_work_rows2`.`dq_since` AND `dq_work_rows2`.`dq_from` = `dq_pieces`.`dq_latest0` LEFT OUTER JOIN `dq_work_rows3` ON `dq_pieces`.`dq_k0` = `dq_work_rows3`.`dq_k0` AND `dq_pieces`.`dq_since` = `dq_work_rows3`.`dq_since` AND `dq_work_rows3`.`dq_from` = `dq_pieces`.`dq_latest1`
WHERE `dq_work_rows2`.`dq_from` IS NOT NULL OR `dq_work_rows3`.`dq_from` IS NOT NULL;

-- Pack equal neighbours
CREATE TEMP TABLE `dq_work_packed10` AS
SELECT `dq_seen`.`dq_k0`, `dq_seen`.`dq_since`, `dq_seen`.`dq_from`, coalesce(lead(`dq_seen`.`dq_to_before`) OVER (PARTITION BY `dq_seen`.`dq_k0`, `dq_seen`.`dq_since` ORDER BY `dq_seen`.`dq_from`), `dq_seen`.`dq_last`) AS `dq_to`, `dq_seen`.`dq_a1`, `dq_seen`.`dq_a2`
FROM (SELECT `dq_work_joined9`.`dq_k0` AS `dq_k0`, `dq_work_joined9`.`dq_since` AS `dq_since`, `dq_work_joined9`.`dq_from` AS `dq_from`, `dq_work_joined9`.`dq_a1` AS `dq_a1`, `dq_work_joined9`.`dq_a2` AS `dq_a2`, lag(`dq_work_joined9`.`dq_to`) OVER (PARTITION BY `dq_work_joined9`.`dq_k0`, `dq_work_joined9`.`dq_since` ORDER BY `dq_work_joined9`.`dq_from`) AS `dq_to_before`, lag(`dq_work_joined9`.`dq_a1`) OVER (PARTITION BY `dq_work_joined9`.`dq_k0`, `dq_work_joined9`.`dq_since` ORDER BY `dq_work_joined9`.`dq_from`) AS `dq_a1_before`, lag(`dq_work_joined9`.`dq_a2`) OVER (PARTITION BY `dq_work_joined9`.`dq_k0`, `dq_work_joined9`.`dq_since` ORDER BY `dq_work_joined9`.`dq_from`) AS `dq_a2_before`, CASE WHEN (max(`dq_work_joined9`.`dq_to`) OVER (PARTITION BY `dq_work_joined9`.`dq_k0`, `dq_work_joined9`.`dq_since` ORDER BY `dq_work_joined9`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) > max(`dq_work_joined9`.`dq_from`) OVER (PARTITION BY `dq_work_joined9`.`dq_k0`, `dq_work_joined9`.`dq_since` ORDER BY `dq_work_joined9`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)) THEN max(`dq_work_joined9`.`dq_to`) OVER (PARTITION BY `dq_work_joined9`.`dq_k0`, `dq_work_joined9`.`dq_since` ORDER BY `dq_work_joined9`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) END AS `dq_last`
FROM `dq_work_joined9`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_to_before` = `dq_seen`.`dq_from` AND (`dq_seen`.`dq_a1` IS NOT DISTINCT FROM `dq_seen`.`dq_a1_before`) AND (COLLATE(CAST(`dq_seen`.`dq_a2` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a2_before` AS STRING), ''))) THEN 1 ELSE 0 END = 0;

-- Add a period for each level-0 row that finds none
CREATE TEMP TABLE `dq_work_periods11` AS
SELECT `dq_work_packed10`.`dq_k0`, `dq_work_packed10`.`dq_since`, `dq_work_packed10`.`dq_from`, `dq_work_packed10`.`dq_to`, `dq_work_packed10`.`dq_a1`, `dq_work_packed10`.`dq_a2`
FROM `dq_work_packed10` UNION ALL SELECT `dq_added`.`dq_k0`, `dq_added`.`dq_since`, `dq_added`.`dq_from`, `dq_added`.`dq_to`, CAST(NULL AS INT64) AS `dq_a1`, CAST(NULL AS STRING) AS `dq_a2`
FROM (SELECT DISTINCT `dq_homeless`.`dq_k0` AS `dq_k0`, `dq_homeless`.`dq_since` AS `dq_since`, `dq_homeless`.`dq_from` AS `dq_from`, `dq_homeless`.`dq_to` AS `dq_to`
FROM (SELECT `dq_work_rows1`.`dq_k0` AS `dq_k0`, `dq_work_rows1`.`dq_since` AS `dq_since`, `dq_work_rows1`.`dq_from` AS `dq_from`, `dq_work_rows1`.`dq_to` AS `dq_to`
FROM `dq_work_rows1`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`)) AND `dq_work_rows1`.`dq_since` >= CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_packed10`
WHERE `dq_work_packed10`.`dq_k0` = `dq_work_rows1`.`dq_k0` AND `dq_work_packed10`.`dq_since` = `dq_work_rows1`.`dq_since`))) AS `dq_homeless`) AS `dq_added`;

-- Join the level-0 rows to the periods
CREATE TEMP TABLE `dq_work_attached12` AS
SELECT `dq_work_periods11`.`dq_k0`, `dq_work_periods11`.`dq_since`, `dq_work_periods11`.`dq_from`, `dq_work_periods11`.`dq_to`, `dq_work_periods11`.`dq_a1`, `dq_work_periods11`.`dq_a2`, `dq_work_rows1`.`dq_a0`
FROM `dq_work_periods11` LEFT OUTER JOIN `dq_work_rows1` ON `dq_work_periods11`.`dq_k0` = `dq_work_rows1`.`dq_k0` AND `dq_work_periods11`.`dq_since` = `dq_work_rows1`.`dq_since`;

-- Pack equal neighbours
CREATE TEMP TABLE `dq_work_packed13` AS
SELECT `dq_seen`.`dq_k0`, `dq_seen`.`dq_since`, `dq_seen`.`dq_from`, coalesce(lead(`dq_seen`.`dq_to_before`) OVER (PARTITION BY `dq_seen`.`dq_k0`, `dq_seen`.`dq_since` ORDER BY `dq_seen`.`dq_from`), `dq_seen`.`dq_last`) AS `dq_to`, `dq_seen`.`dq_a0`, `dq_seen`.`dq_a1`, `dq_seen`.`dq_a2`
FROM (SELECT `dq_work_attached12`.`dq_k0` AS `dq_k0`, `dq_work_attached12`.`dq_since` AS `dq_since`, `dq_work_attached12`.`dq_from` AS `dq_from`, `dq_work_attached12`.`dq_a0` AS `dq_a0`, `dq_work_attached12`.`dq_a1` AS `dq_a1`, `dq_work_attached12`.`dq_a2` AS `dq_a2`, lag(`dq_work_attached12`.`dq_to`) OVER (PARTITION BY `dq_work_attached12`.`dq_k0`, `dq_work_attached12`.`dq_since` ORDER BY `dq_work_attached12`.`dq_from`) AS `dq_to_before`, lag(`dq_work_attached12`.`dq_a0`) OVER (PARTITION BY `dq_work_attached12`.`dq_k0`, `dq_work_attached12`.`dq_since` ORDER BY `dq_work_attached12`.`dq_from`) AS `dq_a0_before`, lag(`dq_work_attached12`.`dq_a1`) OVER (PARTITION BY `dq_work_attached12`.`dq_k0`, `dq_work_attached12`.`dq_since` ORDER BY `dq_work_attached12`.`dq_from`) AS `dq_a1_before`, lag(`dq_work_attached12`.`dq_a2`) OVER (PARTITION BY `dq_work_attached12`.`dq_k0`, `dq_work_attached12`.`dq_since` ORDER BY `dq_work_attached12`.`dq_from`) AS `dq_a2_before`, CASE WHEN (max(`dq_work_attached12`.`dq_to`) OVER (PARTITION BY `dq_work_attached12`.`dq_k0`, `dq_work_attached12`.`dq_since` ORDER BY `dq_work_attached12`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) > max(`dq_work_attached12`.`dq_from`) OVER (PARTITION BY `dq_work_attached12`.`dq_k0`, `dq_work_attached12`.`dq_since` ORDER BY `dq_work_attached12`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)) THEN max(`dq_work_attached12`.`dq_to`) OVER (PARTITION BY `dq_work_attached12`.`dq_k0`, `dq_work_attached12`.`dq_since` ORDER BY `dq_work_attached12`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) END AS `dq_last`
FROM `dq_work_attached12`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_to_before` = `dq_seen`.`dq_from` AND (COLLATE(CAST(`dq_seen`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a0_before` AS STRING), '')) AND (`dq_seen`.`dq_a1` IS NOT DISTINCT FROM `dq_seen`.`dq_a1_before`) AND (COLLATE(CAST(`dq_seen`.`dq_a2` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a2_before` AS STRING), ''))) THEN 1 ELSE 0 END = 0;

-- Pack rows that stayed the same from one stretch to the next
CREATE TEMP TABLE `dq_work_believed14` AS
SELECT `dq_seen`.`dq_k0`, `dq_seen`.`dq_from`, `dq_seen`.`dq_since`, coalesce(lead(`dq_seen`.`dq_until_before`) OVER (PARTITION BY `dq_seen`.`dq_k0`, `dq_seen`.`dq_from` ORDER BY `dq_seen`.`dq_since`), `dq_seen`.`dq_last`) AS `dq_until`, `dq_seen`.`dq_to`, `dq_seen`.`dq_a0`, `dq_seen`.`dq_a1`, `dq_seen`.`dq_a2`
FROM (SELECT `dq_beliefs`.`dq_k0` AS `dq_k0`, `dq_beliefs`.`dq_from` AS `dq_from`, `dq_beliefs`.`dq_since` AS `dq_since`, `dq_beliefs`.`dq_to` AS `dq_to`, `dq_beliefs`.`dq_a0` AS `dq_a0`, `dq_beliefs`.`dq_a1` AS `dq_a1`, `dq_beliefs`.`dq_a2` AS `dq_a2`, lag(`dq_beliefs`.`dq_until`) OVER (PARTITION BY `dq_beliefs`.`dq_k0`, `dq_beliefs`.`dq_from` ORDER BY `dq_beliefs`.`dq_since`) AS `dq_until_before`, lag(`dq_beliefs`.`dq_to`) OVER (PARTITION BY `dq_beliefs`.`dq_k0`, `dq_beliefs`.`dq_from` ORDER BY `dq_beliefs`.`dq_since`) AS `dq_to_before`, lag(`dq_beliefs`.`dq_a0`) OVER (PARTITION BY `dq_beliefs`.`dq_k0`, `dq_beliefs`.`dq_from` ORDER BY `dq_beliefs`.`dq_since`) AS `dq_a0_before`, lag(`dq_beliefs`.`dq_a1`) OVER (PARTITION BY `dq_beliefs`.`dq_k0`, `dq_beliefs`.`dq_from` ORDER BY `dq_beliefs`.`dq_since`) AS `dq_a1_before`, lag(`dq_beliefs`.`dq_a2`) OVER (PARTITION BY `dq_beliefs`.`dq_k0`, `dq_beliefs`.`dq_from` ORDER BY `dq_beliefs`.`dq_since`) AS `dq_a2_before`, CASE WHEN (max(`dq_beliefs`.`dq_until`) OVER (PARTITION BY `dq_beliefs`.`dq_k0`, `dq_beliefs`.`dq_from` ORDER BY `dq_beliefs`.`dq_since` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) > max(`dq_beliefs`.`dq_since`) OVER (PARTITION BY `dq_beliefs`.`dq_k0`, `dq_beliefs`.`dq_from` ORDER BY `dq_beliefs`.`dq_since` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)) THEN max(`dq_beliefs`.`dq_until`) OVER (PARTITION BY `dq_beliefs`.`dq_k0`, `dq_beliefs`.`dq_from` ORDER BY `dq_beliefs`.`dq_since` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) END AS `dq_last`
FROM (SELECT `dq_work_packed13`.`dq_k0` AS `dq_k0`, `dq_work_packed13`.`dq_since` AS `dq_since`, `dq_work_packed13`.`dq_from` AS `dq_from`, `dq_work_packed13`.`dq_to` AS `dq_to`, `dq_work_packed13`.`dq_a0` AS `dq_a0`, `dq_work_packed13`.`dq_a1` AS `dq_a1`, `dq_work_packed13`.`dq_a2` AS `dq_a2`, `dq_work_stretches`.`dq_until` AS `dq_until`
FROM `dq_work_packed13` JOIN `dq_work_stretches` ON `dq_work_packed13`.`dq_k0` = `dq_work_stretches`.`dq_k0` AND `dq_work_packed13`.`dq_since` = `dq_work_stretches`.`dq_since`) AS `dq_beliefs`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_until_before` = `dq_seen`.`dq_since` AND (`dq_seen`.`dq_to` IS NOT DISTINCT FROM `dq_seen`.`dq_to_before`) AND (COLLATE(CAST(`dq_seen`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a0_before` AS STRING), '')) AND (`dq_seen`.`dq_a1` IS NOT DISTINCT FROM `dq_seen`.`dq_a1_before`) AND (COLLATE(CAST(`dq_seen`.`dq_a2` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a2_before` AS STRING), ''))) THEN 1 ELSE 0 END = 0;

-- Write: remove the target's rows
DELETE FROM `project`.`dwh`.`t` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Write: add the rows
INSERT INTO `project`.`dwh`.`t` (`id`, `rsd`, `red`, `vsd`, `ved`, `city`, `rating`, `plan`) SELECT `dq_work_believed14`.`dq_k0` AS `dq_c0`, `dq_work_believed14`.`dq_from` AS `dq_c1`, coalesce(DATE_SUB(`dq_work_believed14`.`dq_to`, INTERVAL 1 DAY), DATE '9999-12-31') AS `dq_c2`, DATETIME_TRUNC(`dq_work_believed14`.`dq_since`, SECOND) AS `dq_c3`, coalesce(DATETIME_TRUNC(DATETIME_SUB(`dq_work_believed14`.`dq_until`, INTERVAL 1 SECOND), SECOND), DATETIME '9999-12-31 23:59:59') AS `dq_c4`, `dq_work_believed14`.`dq_a0` AS `dq_c5`, `dq_work_believed14`.`dq_a1` AS `dq_c6`, `dq_work_believed14`.`dq_a2` AS `dq_c7`
FROM `dq_work_believed14`;

-- Count
CREATE TEMP TABLE `dq_work_counts` AS
SELECT `dq_tally`.`dq_count` AS `rows_written`, CAST(0 AS INT64) AS `earlier_differences`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_work_believed14`.`dq_k0` AS `dq_k0`
FROM `dq_work_believed14`) AS `dq_counted`) AS `dq_tally`;

-- Record the load
INSERT INTO `project`.`dq`.`dq_history_load_log` (`dq_run_id`, `schema_name`, `table_name`, `load_number`, `load_mode`, `target_form`, `as_of`, `restated_from`, `undo_table`, `rows_written`, `earlier_differences`, `target_rows`, `logged_at`) SELECT CAST('run-1' AS STRING) AS `dq_dq_run_id`, CAST('dwh' AS STRING) AS `dq_schema_name`, CAST('t' AS STRING) AS `dq_table_name`, CAST(1 AS INT64) AS `dq_load_number`, CAST('create' AS STRING) AS `dq_load_mode`, CAST('a system period and inclusive ends' AS STRING) AS `dq_target_form`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_as_of`, CAST(NULL AS DATETIME) AS `dq_restated_from`, CAST(NULL AS STRING) AS `dq_undo_table`, CAST(`dq_work_counts`.`rows_written` AS INT64) AS `dq_rows_written`, CAST(`dq_work_counts`.`earlier_differences` AS INT64) AS `dq_earlier_differences`, CAST(`dq_tally`.`dq_count` AS INT64) AS `dq_target_rows`, CAST(DATETIME '2024-01-03 12:00:00' AS DATETIME) AS `dq_logged_at`
FROM `dq_work_counts`, (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `t`.`id` AS `id`
FROM `project`.`dwh`.`t`
WHERE (1 = 1)) AS `dq_counted`) AS `dq_tally`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Record the time zones
INSERT INTO `project`.`dq`.`dq_history_zones` (`schema_name`, `table_name`, `load_number`, `day_zone`, `clock_zone`) SELECT `dq_history_load_log`.`schema_name`, `dq_history_load_log`.`table_name`, `dq_history_load_log`.`load_number`, CAST('UTC' AS STRING) AS `dq_day_zone`, CAST('UTC' AS STRING) AS `dq_clock_zone`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'dwh' AND `dq_history_load_log`.`table_name` = 't' AND `dq_history_load_log`.`load_number` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_2e5b8cb05e230ab7` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT `dq_ranked`.`dq_table`, `dq_ranked`.`dq_fault`, `dq_ranked`.`dq_key`, `dq_ranked`.`dq_count`
FROM (SELECT `dq_keys`.`dq_table` AS `dq_table`, `dq_keys`.`dq_fault` AS `dq_fault`, `dq_keys`.`dq_key` AS `dq_key`, CAST(count(*) OVER (PARTITION BY `dq_keys`.`dq_table`, `dq_keys`.`dq_fault`) AS INT64) AS `dq_count`, row_number() OVER (PARTITION BY `dq_keys`.`dq_table`, `dq_keys`.`dq_fault` ORDER BY `dq_keys`.`dq_key`) AS `dq_rank`
FROM (SELECT DISTINCT `dq_work_faults`.`dq_table` AS `dq_table`, `dq_work_faults`.`dq_fault` AS `dq_fault`, `dq_work_faults`.`dq_key` AS `dq_key`
FROM `dq_work_faults`) AS `dq_keys`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_rank` <= 5 UNION ALL SELECT CAST(NULL AS INT64) AS `a`, CAST(NULL AS INT64) AS `b`, CAST('rows_written' AS STRING) AS `dq_1`, `dq_work_counts`.`rows_written`
FROM `dq_work_counts` UNION ALL SELECT CAST(NULL AS INT64) AS `a`, CAST(NULL AS INT64) AS `b`, CAST('earlier_differences' AS STRING) AS `dq_2`, `dq_work_counts`.`earlier_differences`
FROM `dq_work_counts`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'history', 'dwh', 't', 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 00:00:00', DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "rows_written": 3, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');
