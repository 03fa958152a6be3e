SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT `dq_store_migrations`.`name`
FROM `project`.`dq`.`dq_store_migrations`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'history', 'dwh', 't', 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 00:00:00', DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_history_load_log` (`dq_run_id` STRING, `schema_name` STRING, `table_name` STRING, `load_number` INT64, `load_mode` STRING, `target_form` STRING, `as_of` DATETIME, `restated_from` DATETIME, `undo_table` STRING, `rows_written` INT64, `earlier_differences` INT64, `target_rows` INT64, `logged_at` DATETIME, `by_hand` INT64, `task` STRING, `sources_digest` STRING);

CREATE VIEW `project`.`dq`.`dq_history_loads` AS
SELECT `dq_ranked`.`dq_run_id`, `dq_ranked`.`schema_name`, `dq_ranked`.`table_name`, `dq_ranked`.`load_number`, `dq_ranked`.`load_mode`, `dq_ranked`.`target_form`, `dq_ranked`.`as_of`, `dq_ranked`.`restated_from`, `dq_ranked`.`undo_table`, `dq_ranked`.`rows_written`, `dq_ranked`.`earlier_differences`, `dq_ranked`.`target_rows`, `dq_ranked`.`logged_at`, `dq_ranked`.`by_hand`, `dq_ranked`.`task`, `dq_ranked`.`sources_digest`
FROM (SELECT `dq_history_load_log`.`dq_run_id` AS `dq_run_id`, `dq_history_load_log`.`schema_name` AS `schema_name`, `dq_history_load_log`.`table_name` AS `table_name`, `dq_history_load_log`.`load_number` AS `load_number`, `dq_history_load_log`.`load_mode` AS `load_mode`, `dq_history_load_log`.`target_form` AS `target_form`, `dq_history_load_log`.`as_of` AS `as_of`, `dq_history_load_log`.`restated_from` AS `restated_from`, `dq_history_load_log`.`undo_table` AS `undo_table`, `dq_history_load_log`.`rows_written` AS `rows_written`, `dq_history_load_log`.`earlier_differences` AS `earlier_differences`, `dq_history_load_log`.`target_rows` AS `target_rows`, `dq_history_load_log`.`logged_at` AS `logged_at`, `dq_history_load_log`.`by_hand` AS `by_hand`, `dq_history_load_log`.`task` AS `task`, `dq_history_load_log`.`sources_digest` AS `sources_digest`, rank() OVER (PARTITION BY `dq_history_load_log`.`dq_run_id` ORDER BY `dq_history_load_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_history_load_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1;

SELECT `dq_history_zones`.`schema_name`, `dq_history_zones`.`table_name`, `dq_history_zones`.`load_number`, `dq_history_zones`.`day_zone`, `dq_history_zones`.`clock_zone`
FROM `project`.`dq`.`dq_history_zones`
WHERE `dq_history_zones`.`schema_name` = 'dwh' AND `dq_history_zones`.`table_name` = 't' ORDER BY `dq_history_zones`.`load_number` DESC
 LIMIT 1;

SELECT `dq_history_load_log`.`dq_run_id`, `dq_history_load_log`.`schema_name`, `dq_history_load_log`.`table_name`, `dq_history_load_log`.`load_number`, `dq_history_load_log`.`load_mode`, `dq_history_load_log`.`target_form`, `dq_history_load_log`.`as_of`, `dq_history_load_log`.`restated_from`, `dq_history_load_log`.`undo_table`, `dq_history_load_log`.`rows_written`, `dq_history_load_log`.`earlier_differences`, `dq_history_load_log`.`target_rows`, `dq_history_load_log`.`logged_at`, `dq_history_load_log`.`by_hand`, `dq_history_load_log`.`task`, `dq_history_load_log`.`sources_digest`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'dwh' AND `dq_history_load_log`.`table_name` = 't' ORDER BY `dq_history_load_log`.`load_number` DESC
 LIMIT 1;

SELECT 1 AS `dq_one`
FROM `project`.`dwh`.`t`
WHERE (1 = 1)
 LIMIT 1;

SELECT 1 AS `dq_one`
FROM `project`.`dwh`.`t`
WHERE CAST(DATETIME_TRUNC(CAST(`t`.`vsd` AS DATETIME), SECOND) AS DATETIME) > CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME)
 LIMIT 1;

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('undo log', NULL, 'dq_history_undo_f2f287564d1aca8c', 'dwh', 't', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_history_undo_f2f287564d1aca8c` (`dq_k0` INT64, `dq_a0` STRING, `dq_a1` INT64, `dq_from` DATE, `dq_to` DATE, `dq_existed` INT64);

BEGIN TRANSACTION;

-- Normalise: source 1 as half-open periods
CREATE TEMP TABLE `dq_work_rows1` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_a0`, `dq_read`.`dq_fault`, lead(`dq_read`.`dq_from`) OVER (PARTITION BY `dq_read`.`dq_k0` ORDER BY `dq_read`.`dq_from`) AS `dq_next`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_a0` AS `dq_a0`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_a0` AS `dq_a0`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_from` >= CAST(DATE '9999-12-31' AS DATE) OR `dq_raw`.`dq_to` > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS `dq_fault`
FROM (SELECT `address`.`id` AS `dq_k0`, CAST(DATE '2024-01-03' AS DATE) AS `dq_from`, CAST(NULL AS DATE) AS `dq_to`, `address`.`city` AS `dq_a0`
FROM `project`.`dwh`.`address`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE `dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from` OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`
WHERE (1 = 1);

-- Normalise: source 2 has these load days
CREATE TEMP TABLE `dq_work_days2` AS
SELECT `dq_days`.`dq_load`, `dq_days`.`dq_from`, lead(`dq_days`.`dq_from`) OVER (ORDER BY `dq_days`.`dq_load`) AS `dq_to`
FROM (SELECT DISTINCT `rating`.`cdd` AS `dq_load`, `rating`.`cdd` AS `dq_from`
FROM `project`.`dwh`.`rating`
WHERE `rating`.`cdd` IS NOT NULL) AS `dq_days`;

-- Normalise: source 2 as half-open periods
CREATE TEMP TABLE `dq_work_rows2` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_a1`, `dq_read`.`dq_fault`, lead(`dq_read`.`dq_from`) OVER (PARTITION BY `dq_read`.`dq_k0` ORDER BY `dq_read`.`dq_from`) AS `dq_next`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_a1` AS `dq_a1`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_a1` AS `dq_a1`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_from` >= CAST(DATE '9999-12-31' AS DATE) OR `dq_raw`.`dq_to` > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS `dq_fault`
FROM (SELECT `rating`.`id` AS `dq_k0`, `rating`.`cdd` AS `dq_from`, `dq_work_days2`.`dq_to` AS `dq_to`, `rating`.`rating` AS `dq_a1`
FROM `project`.`dwh`.`rating` LEFT OUTER JOIN `dq_work_days2` ON `dq_work_days2`.`dq_load` = `rating`.`cdd`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE `dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from` OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`
WHERE (1 = 1);

-- Normalise: the target as half-open periods
CREATE TEMP TABLE `dq_work_rows0` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_since`, `dq_read`.`dq_until`, `dq_read`.`dq_a0`, `dq_read`.`dq_a1`, `dq_read`.`dq_fault`, lead(`dq_read`.`dq_from`) OVER (PARTITION BY `dq_read`.`dq_k0` ORDER BY `dq_read`.`dq_from`) AS `dq_next`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_since` AS `dq_since`, `dq_judged`.`dq_until` AS `dq_until`, `dq_judged`.`dq_a0` AS `dq_a0`, `dq_judged`.`dq_a1` AS `dq_a1`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_since` AS `dq_since`, `dq_raw`.`dq_until` AS `dq_until`, `dq_raw`.`dq_backwards` AS `dq_backwards`, `dq_raw`.`dq_a0` AS `dq_a0`, `dq_raw`.`dq_a1` AS `dq_a1`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL OR `dq_raw`.`dq_since` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_backwards` = 1) THEN 3 END AS `dq_fault`
FROM (SELECT `t`.`id` AS `dq_k0`, `t`.`rsd` AS `dq_from`, DATE_ADD(CASE WHEN (`t`.`red` < DATE '9999-12-31') THEN `t`.`red` END, INTERVAL 1 DAY) AS `dq_to`, CAST(DATETIME_TRUNC(CAST(`t`.`vsd` AS DATETIME), SECOND) AS DATETIME) AS `dq_since`, DATETIME_ADD(CAST(DATETIME_TRUNC(CAST(CASE WHEN (`t`.`ved` < DATETIME '9999-12-31 00:00:00') THEN `t`.`ved` END AS DATETIME), SECOND) AS DATETIME), INTERVAL 1 SECOND) AS `dq_until`, CASE WHEN (DATE_ADD(CASE WHEN (`t`.`red` < DATE '9999-12-31') THEN `t`.`red` END, INTERVAL 1 DAY) <= `t`.`rsd` OR DATETIME_ADD(CAST(DATETIME_TRUNC(CAST(CASE WHEN (`t`.`ved` < DATETIME '9999-12-31 00:00:00') THEN `t`.`ved` END AS DATETIME), SECOND) AS DATETIME), INTERVAL 1 SECOND) <= CAST(DATETIME_TRUNC(CAST(`t`.`vsd` AS DATETIME), SECOND) AS DATETIME)) THEN 1 ELSE 0 END AS `dq_backwards`, `t`.`city` AS `dq_a0`, `t`.`rating` AS `dq_a1`
FROM `project`.`dwh`.`t`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE (`dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from`) AND (`dq_judged`.`dq_until` IS NULL OR `dq_judged`.`dq_until` > `dq_judged`.`dq_since`) OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`
WHERE `dq_read`.`dq_since` <= CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AND (`dq_read`.`dq_until` IS NULL OR `dq_read`.`dq_until` > CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME)) OR `dq_read`.`dq_fault` IS NOT NULL;

-- Check: look for faults. If there is one, nothing is merged or written
CREATE TEMP TABLE `dq_work_faults` AS
SELECT CAST(0 AS INT64) AS `dq_table`, CAST(`dq_work_rows1`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows1`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(0 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows1`.`dq_next` = `dq_work_rows1`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows1`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_fault` IS NULL AND `dq_work_rows1`.`dq_next` IS NOT NULL AND (`dq_work_rows1`.`dq_to` IS NULL OR `dq_work_rows1`.`dq_to` > `dq_work_rows1`.`dq_next`) UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(`dq_work_rows2`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows2`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows2`
WHERE `dq_work_rows2`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows2`.`dq_next` = `dq_work_rows2`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows2`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows2`
WHERE `dq_work_rows2`.`dq_fault` IS NULL AND `dq_work_rows2`.`dq_next` IS NOT NULL AND (`dq_work_rows2`.`dq_to` IS NULL OR `dq_work_rows2`.`dq_to` > `dq_work_rows2`.`dq_next`) UNION ALL SELECT CAST(2 AS INT64) AS `dq_table`, CAST(`dq_work_rows0`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows0`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows0`
WHERE `dq_work_rows0`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(2 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows0`.`dq_next` = `dq_work_rows0`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows0`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows0`
WHERE `dq_work_rows0`.`dq_fault` IS NULL AND `dq_work_rows0`.`dq_next` IS NOT NULL AND (`dq_work_rows0`.`dq_to` IS NULL OR `dq_work_rows0`.`dq_to` > `dq_work_rows0`.`dq_next`) UNION ALL SELECT CAST(0 AS INT64) AS `dq_table`, CAST(9 AS INT64) AS `dq_fault`, CAST(NULL AS STRING) AS `dq_key`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT 1 AS `dq_one`
FROM `project`.`dwh`.`address`
WHERE (1 = 1)
 LIMIT 1) AS `dq_counted`) AS `dq_tally`
WHERE `dq_tally`.`dq_count` = 0 UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(9 AS INT64) AS `dq_fault`, CAST(NULL AS STRING) AS `dq_key`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT 1 AS `dq_one`
FROM `project`.`dwh`.`rating`
WHERE (1 = 1)
 LIMIT 1) AS `dq_counted`) AS `dq_tally`
WHERE `dq_tally`.`dq_count` = 0 UNION ALL SELECT CAST(2 AS INT64) AS `dq_table`, CAST(10 AS INT64) AS `dq_fault`, CAST(NULL AS STRING) AS `dq_key`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_history_load_log`.`load_number` AS `load_number`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'dwh' AND `dq_history_load_log`.`table_name` = 't' AND `dq_history_load_log`.`load_number` >= 1) AS `dq_counted`) AS `dq_tally`
WHERE `dq_tally`.`dq_count` > 0;

-- Cut at every start and end, and join the sources
CREATE TEMP TABLE `dq_work_joined5` AS
SELECT `dq_pieces`.`dq_k0`, `dq_pieces`.`dq_from`, `dq_pieces`.`dq_to`, `dq_work_rows2`.`dq_a1`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_rows2` UNION ALL SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_rows2`
WHERE `dq_work_rows2`.`dq_to` IS NOT NULL AND (`dq_work_rows2`.`dq_next` IS NULL OR `dq_work_rows2`.`dq_next` > `dq_work_rows2`.`dq_to`)) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN `dq_work_rows2` ON `dq_pieces`.`dq_k0` = `dq_work_rows2`.`dq_k0` AND `dq_work_rows2`.`dq_from` = `dq_pieces`.`dq_latest0`
WHERE `dq_work_rows2`.`dq_from` IS NOT NULL;

-- Coalesce equal neighbours
CREATE TEMP TABLE `dq_work_coalesced6` AS
SELECT `dq_seen`.`dq_k0`, coalesce(lag(`dq_seen`.`dq_from_after`) OVER (PARTITION BY `dq_seen`.`dq_k0` ORDER BY `dq_seen`.`dq_from`), `dq_seen`.`dq_first`) AS `dq_from`, `dq_seen`.`dq_to`, `dq_seen`.`dq_a1`
FROM (SELECT `dq_work_joined5`.`dq_k0` AS `dq_k0`, `dq_work_joined5`.`dq_to` AS `dq_to`, `dq_work_joined5`.`dq_a1` AS `dq_a1`, lead(`dq_work_joined5`.`dq_from`) OVER (PARTITION BY `dq_work_joined5`.`dq_k0` ORDER BY `dq_work_joined5`.`dq_from`) AS `dq_from_after`, lead(`dq_work_joined5`.`dq_a1`) OVER (PARTITION BY `dq_work_joined5`.`dq_k0` ORDER BY `dq_work_joined5`.`dq_from`) AS `dq_a1_after`, min(`dq_work_joined5`.`dq_from`) OVER (PARTITION BY `dq_work_joined5`.`dq_k0` ORDER BY `dq_work_joined5`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_first`, `dq_work_joined5`.`dq_from` AS `dq_from`
FROM `dq_work_joined5`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_from_after` = `dq_seen`.`dq_to` AND (`dq_seen`.`dq_a1` IS NOT DISTINCT FROM `dq_seen`.`dq_a1_after`)) THEN 1 ELSE 0 END = 0;

-- List the recorded keys, with each snapshot's first load day
CREATE TEMP TABLE `dq_work_firsts7` AS
SELECT `dq_keys`.`dq_k0`, `dq_first1_of`.`dq_from` AS `dq_first1`
FROM (SELECT DISTINCT `dq_all`.`dq_k0` AS `dq_k0`
FROM (SELECT `dq_work_rows0`.`dq_k0` AS `dq_k0`
FROM `dq_work_rows0`) AS `dq_all`) AS `dq_keys` JOIN (SELECT min(`dq_work_days2`.`dq_from`) AS `dq_from`
FROM `dq_work_days2`) AS `dq_first1_of` ON (1 = 1);

-- List the keys whose old loads were purged
CREATE TEMP TABLE `dq_work_purged8` AS
SELECT DISTINCT `dq_work_rows0`.`dq_k0`
FROM `dq_work_rows0` JOIN `dq_work_firsts7` ON `dq_work_rows0`.`dq_k0` = `dq_work_firsts7`.`dq_k0`
WHERE (`dq_work_firsts7`.`dq_first1` IS NULL OR `dq_work_firsts7`.`dq_first1` > `dq_work_rows0`.`dq_from`) AND (`dq_work_rows0`.`dq_a1` IS NOT NULL);

-- Add a period for each level-0 row that finds none
CREATE TEMP TABLE `dq_work_periods9` AS
SELECT `dq_work_coalesced6`.`dq_k0`, `dq_work_coalesced6`.`dq_from`, `dq_work_coalesced6`.`dq_to`, `dq_work_coalesced6`.`dq_a1`
FROM `dq_work_coalesced6` UNION ALL SELECT `dq_added`.`dq_k0`, `dq_added`.`dq_from`, `dq_added`.`dq_to`, CAST(NULL AS INT64) AS `dq_a1`
FROM (SELECT DISTINCT `dq_homeless`.`dq_k0` AS `dq_k0`, `dq_homeless`.`dq_from` AS `dq_from`, `dq_homeless`.`dq_to` AS `dq_to`
FROM (SELECT `dq_work_rows1`.`dq_k0` AS `dq_k0`, `dq_work_rows1`.`dq_from` AS `dq_from`, `dq_work_rows1`.`dq_to` AS `dq_to`
FROM `dq_work_rows1`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`)) AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_coalesced6`
WHERE `dq_work_coalesced6`.`dq_k0` = `dq_work_rows1`.`dq_k0`)) AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM `dq_work_purged8`
WHERE `dq_work_rows1`.`dq_k0` = `dq_work_purged8`.`dq_k0`))) AS `dq_homeless`) AS `dq_added`;

-- Cut again, and join what the target recorded to what is new
CREATE TEMP TABLE `dq_work_spliced10` AS
SELECT `dq_pieces`.`dq_k0`, `dq_pieces`.`dq_from`, `dq_pieces`.`dq_to`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATE '2024-01-03' AS DATE)) THEN `dq_work_rows0`.`dq_a0` ELSE `dq_work_rows1`.`dq_a0` END AS `dq_a0`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATE '2024-01-02' AS DATE) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts7`.`dq_first1` IS NULL OR `dq_work_firsts7`.`dq_first1` > `dq_pieces`.`dq_from`)) THEN `dq_work_rows0`.`dq_a1` ELSE `dq_work_periods9`.`dq_a1` END AS `dq_a1`, CASE WHEN (`dq_work_periods9`.`dq_from` IS NOT NULL AND `dq_pieces`.`dq_from` >= CAST(DATE '2024-01-02' AS DATE) OR `dq_pieces`.`dq_from` < CAST(DATE '2024-01-03' AS DATE) AND (`dq_work_rows0`.`dq_a0` IS NOT NULL) OR (`dq_pieces`.`dq_from` < CAST(DATE '2024-01-02' AS DATE) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts7`.`dq_first1` IS NULL OR `dq_work_firsts7`.`dq_first1` > `dq_pieces`.`dq_from`)) AND (`dq_work_rows0`.`dq_a1` IS NOT NULL) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND NOT (`dq_work_rows0`.`dq_a0` IS NOT NULL) AND NOT (`dq_work_rows0`.`dq_a1` IS NOT NULL) AND (`dq_pieces`.`dq_from` < CAST(DATE '2024-01-03' AS DATE) AND (`dq_work_rows1`.`dq_from` IS NOT NULL OR `dq_pieces`.`dq_latest0` IS NULL OR `dq_pieces`.`dq_latest0` <= `dq_work_rows0`.`dq_from`) OR `dq_pieces`.`dq_from` < CAST(DATE '2024-01-02' AS DATE) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts7`.`dq_first1` IS NULL OR `dq_work_firsts7`.`dq_first1` > `dq_pieces`.`dq_from`)) AND (`dq_pieces`.`dq_from` < CAST(DATE '2024-01-03' AS DATE) OR NOT (`dq_work_rows1`.`dq_a0` IS NOT NULL))) THEN 1 ELSE 0 END AS `dq_exists`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATE '2024-01-02' AS DATE) AND (`dq_work_periods9`.`dq_from` IS NOT NULL AND `dq_work_rows0`.`dq_from` IS NULL OR CASE WHEN (`dq_work_rows0`.`dq_a1` IS NOT DISTINCT FROM `dq_work_periods9`.`dq_a1`) THEN 1 ELSE 0 END = 0 AND NOT (`dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts7`.`dq_first1` IS NULL OR `dq_work_firsts7`.`dq_first1` > `dq_pieces`.`dq_from`)))) THEN 1 ELSE 0 END AS `dq_differs`, CASE WHEN (`dq_work_rows0`.`dq_from` = `dq_pieces`.`dq_from`) THEN CASE WHEN (`dq_before`.`dq_from` IS NOT NULL AND (COLLATE(CAST(`dq_work_rows0`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_before`.`dq_a0` AS STRING), '')) AND (`dq_work_rows0`.`dq_a1` IS NOT DISTINCT FROM `dq_before`.`dq_a1`)) THEN 1 ELSE 0 END ELSE 0 END AS `dq_apart`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`, `dq_swept`.`dq_latest1` AS `dq_latest1`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`, max(CASE WHEN (`dq_events`.`dq_table` = 1) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest1`
FROM (SELECT `dq_work_periods9`.`dq_k0` AS `dq_k0`, `dq_work_periods9`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_periods9` UNION ALL SELECT `dq_work_periods9`.`dq_k0` AS `dq_k0`, `dq_work_periods9`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_periods9`
WHERE `dq_work_periods9`.`dq_to` IS NOT NULL UNION ALL SELECT `dq_work_rows0`.`dq_k0` AS `dq_k0`, `dq_work_rows0`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_table`
FROM `dq_work_rows0` UNION ALL SELECT `dq_work_rows0`.`dq_k0` AS `dq_k0`, `dq_work_rows0`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_table`
FROM `dq_work_rows0`
WHERE `dq_work_rows0`.`dq_to` IS NOT NULL AND (`dq_work_rows0`.`dq_next` IS NULL OR `dq_work_rows0`.`dq_next` > `dq_work_rows0`.`dq_to`) UNION ALL SELECT `dq_keys`.`dq_k0` AS `dq_k0`, CAST(DATE '2024-01-02' AS DATE) AS `dq_from`, CAST(2 AS INT64) AS `dq_1`
FROM (SELECT DISTINCT `dq_all`.`dq_k0` AS `dq_k0`
FROM (SELECT `dq_work_periods9`.`dq_k0` AS `dq_k0`
FROM `dq_work_periods9` UNION ALL SELECT `dq_work_firsts7`.`dq_k0` AS `dq_k0`
FROM `dq_work_firsts7`) AS `dq_all`) AS `dq_keys` UNION ALL SELECT `dq_keys`.`dq_k0` AS `dq_k0`, CAST(DATE '2024-01-03' AS DATE) AS `dq_from`, CAST(2 AS INT64) AS `dq_2`
FROM (SELECT DISTINCT `dq_all`.`dq_k0` AS `dq_k0`
FROM (SELECT `dq_work_periods9`.`dq_k0` AS `dq_k0`
FROM `dq_work_periods9` UNION ALL SELECT `dq_work_firsts7`.`dq_k0` AS `dq_k0`
FROM `dq_work_firsts7`) AS `dq_all`) AS `dq_keys` UNION ALL SELECT `dq_work_firsts7`.`dq_k0` AS `dq_k0`, `dq_work_firsts7`.`dq_first1` AS `dq_first1`, CAST(2 AS INT64) AS `dq_3`
FROM `dq_work_firsts7`
WHERE `dq_work_firsts7`.`dq_first1` IS NOT NULL) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN `dq_work_periods9` ON `dq_pieces`.`dq_k0` = `dq_work_periods9`.`dq_k0` AND `dq_work_periods9`.`dq_from` = `dq_pieces`.`dq_latest0` LEFT OUTER JOIN `dq_work_rows0` ON `dq_pieces`.`dq_k0` = `dq_work_rows0`.`dq_k0` AND `dq_work_rows0`.`dq_from` = `dq_pieces`.`dq_latest1` LEFT OUTER JOIN `dq_work_firsts7` ON `dq_pieces`.`dq_k0` = `dq_work_firsts7`.`dq_k0` LEFT OUTER JOIN `dq_work_rows1` ON `dq_pieces`.`dq_k0` = `dq_work_rows1`.`dq_k0` LEFT OUTER JOIN (SELECT `dq_work_rows0`.`dq_k0` AS `dq_k0`, `dq_work_rows0`.`dq_from` AS `dq_from`, `dq_work_rows0`.`dq_to` AS `dq_to`, `dq_work_rows0`.`dq_since` AS `dq_since`, `dq_work_rows0`.`dq_until` AS `dq_until`, `dq_work_rows0`.`dq_a0` AS `dq_a0`, `dq_work_rows0`.`dq_a1` AS `dq_a1`, `dq_work_rows0`.`dq_fault` AS `dq_fault`, `dq_work_rows0`.`dq_next` AS `dq_next`
FROM `dq_work_rows0`) AS `dq_before` ON `dq_pieces`.`dq_k0` = `dq_before`.`dq_k0` AND `dq_before`.`dq_to` = `dq_pieces`.`dq_from`;

-- Coalesce equal neighbours
CREATE TEMP TABLE `dq_work_coalesced11` AS
SELECT `dq_seen`.`dq_k0`, coalesce(lag(`dq_seen`.`dq_from_after`) OVER (PARTITION BY `dq_seen`.`dq_k0` ORDER BY `dq_seen`.`dq_from`), `dq_seen`.`dq_first`) AS `dq_from`, `dq_seen`.`dq_to`, `dq_seen`.`dq_a0`, `dq_seen`.`dq_a1`
FROM (SELECT `dq_extended`.`dq_k0` AS `dq_k0`, `dq_extended`.`dq_to` AS `dq_to`, `dq_extended`.`dq_a0` AS `dq_a0`, `dq_extended`.`dq_a1` AS `dq_a1`, lead(`dq_extended`.`dq_from`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_from_after`, lead(`dq_extended`.`dq_apart`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_apart_after`, lead(`dq_extended`.`dq_a0`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_a0_after`, lead(`dq_extended`.`dq_a1`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_a1_after`, min(`dq_extended`.`dq_from`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_first`, `dq_extended`.`dq_from` AS `dq_from`
FROM (SELECT `dq_work_spliced10`.`dq_k0` AS `dq_k0`, `dq_work_spliced10`.`dq_from` AS `dq_from`, `dq_work_spliced10`.`dq_to` AS `dq_to`, `dq_work_spliced10`.`dq_a0` AS `dq_a0`, `dq_work_spliced10`.`dq_a1` AS `dq_a1`, `dq_work_spliced10`.`dq_apart` AS `dq_apart`
FROM `dq_work_spliced10`
WHERE `dq_work_spliced10`.`dq_exists` = 1) AS `dq_extended`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_from_after` = `dq_seen`.`dq_to` AND `dq_seen`.`dq_apart_after` = 0 AND (COLLATE(CAST(`dq_seen`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a0_after` AS STRING), '')) AND (`dq_seen`.`dq_a1` IS NOT DISTINCT FROM `dq_seen`.`dq_a1_after`)) THEN 1 ELSE 0 END = 0;

-- Compare the target with its new rows
CREATE TEMP TABLE `dq_work_fates12` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_since`, CASE WHEN (CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND (`dq_read`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_to`) AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced11`.`dq_a0` AS STRING), '')) AND (`dq_read`.`dq_a1` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_a1`)) THEN 1 ELSE 0 END = 0) THEN CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) END AS `dq_until`, CASE WHEN (`dq_read`.`dq_since` = CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AND CASE WHEN (`dq_read`.`dq_since` = CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME)) THEN CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND max(CASE WHEN (`dq_read`.`dq_until` = CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME)) THEN CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND (`dq_read`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_to`) AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced11`.`dq_a0` AS STRING), '')) AND (`dq_read`.`dq_a1` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_a1`)) THEN 1 ELSE 0 END ELSE 0 END) OVER (PARTITION BY `dq_read`.`dq_k0`, `dq_read`.`dq_from`) = 0) THEN 1 ELSE 0 END ELSE CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND (`dq_read`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_to`) AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced11`.`dq_a0` AS STRING), '')) AND (`dq_read`.`dq_a1` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_a1`)) THEN 1 ELSE 0 END END = 0) THEN 4 WHEN (`dq_read`.`dq_since` = CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AND CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND (`dq_read`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_to`) AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced11`.`dq_a0` AS STRING), '')) AND (`dq_read`.`dq_a1` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_a1`)) THEN 1 ELSE 0 END = 0) THEN 3 WHEN (CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND (`dq_read`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_to`) AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced11`.`dq_a0` AS STRING), '')) AND (`dq_read`.`dq_a1` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_a1`)) THEN 1 ELSE 0 END = CASE WHEN (`dq_read`.`dq_until` = CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME)) THEN 1 ELSE 0 END) THEN 2 ELSE 1 END AS `dq_fate`, CASE WHEN (`dq_read`.`dq_since` = CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME)) THEN CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND max(CASE WHEN (`dq_read`.`dq_until` = CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME)) THEN CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND (`dq_read`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_to`) AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced11`.`dq_a0` AS STRING), '')) AND (`dq_read`.`dq_a1` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_a1`)) THEN 1 ELSE 0 END ELSE 0 END) OVER (PARTITION BY `dq_read`.`dq_k0`, `dq_read`.`dq_from`) = 0) THEN 1 ELSE 0 END ELSE CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND (`dq_read`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_to`) AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced11`.`dq_a0` AS STRING), '')) AND (`dq_read`.`dq_a1` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_a1`)) THEN 1 ELSE 0 END END AS `dq_matches`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_since` AS `dq_since`, `dq_judged`.`dq_until` AS `dq_until`, `dq_judged`.`dq_a0` AS `dq_a0`, `dq_judged`.`dq_a1` AS `dq_a1`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_since` AS `dq_since`, `dq_raw`.`dq_until` AS `dq_until`, `dq_raw`.`dq_backwards` AS `dq_backwards`, `dq_raw`.`dq_a0` AS `dq_a0`, `dq_raw`.`dq_a1` AS `dq_a1`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL OR `dq_raw`.`dq_since` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_backwards` = 1) THEN 3 END AS `dq_fault`
FROM (SELECT `t`.`id` AS `dq_k0`, `t`.`rsd` AS `dq_from`, DATE_ADD(CASE WHEN (`t`.`red` < DATE '9999-12-31') THEN `t`.`red` END, INTERVAL 1 DAY) AS `dq_to`, CAST(DATETIME_TRUNC(CAST(`t`.`vsd` AS DATETIME), SECOND) AS DATETIME) AS `dq_since`, DATETIME_ADD(CAST(DATETIME_TRUNC(CAST(CASE WHEN (`t`.`ved` < DATETIME '9999-12-31 00:00:00') THEN `t`.`ved` END AS DATETIME), SECOND) AS DATETIME), INTERVAL 1 SECOND) AS `dq_until`, CASE WHEN (DATE_ADD(CASE WHEN (`t`.`red` < DATE '9999-12-31') THEN `t`.`red` END, INTERVAL 1 DAY) <= `t`.`rsd` OR DATETIME_ADD(CAST(DATETIME_TRUNC(CAST(CASE WHEN (`t`.`ved` < DATETIME '9999-12-31 00:00:00') THEN `t`.`ved` END AS DATETIME), SECOND) AS DATETIME), INTERVAL 1 SECOND) <= CAST(DATETIME_TRUNC(CAST(`t`.`vsd` AS DATETIME), SECOND) AS DATETIME)) THEN 1 ELSE 0 END AS `dq_backwards`, `t`.`city` AS `dq_a0`, `t`.`rating` AS `dq_a1`
FROM `project`.`dwh`.`t`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE (`dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from`) AND (`dq_judged`.`dq_until` IS NULL OR `dq_judged`.`dq_until` > `dq_judged`.`dq_since`) OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read` LEFT OUTER JOIN `dq_work_coalesced11` ON `dq_read`.`dq_k0` = `dq_work_coalesced11`.`dq_k0` AND `dq_read`.`dq_from` = `dq_work_coalesced11`.`dq_from`
WHERE (`dq_read`.`dq_until` IS NULL OR `dq_read`.`dq_until` >= CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME)) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- List the rows that the target lacks
CREATE TEMP TABLE `dq_work_missing13` AS
SELECT `dq_work_coalesced11`.`dq_k0`, `dq_work_coalesced11`.`dq_from`, `dq_work_coalesced11`.`dq_to`, `dq_work_coalesced11`.`dq_a0`, `dq_work_coalesced11`.`dq_a1`
FROM `dq_work_coalesced11`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_fates12`
WHERE `dq_work_coalesced11`.`dq_k0` = `dq_work_fates12`.`dq_k0` AND `dq_work_coalesced11`.`dq_from` = `dq_work_fates12`.`dq_from` AND `dq_work_fates12`.`dq_matches` = 1));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_fates12`
WHERE `dq_work_fates12`.`dq_fate` = 4
 LIMIT 1) THEN

-- Write: remove the rows that no longer hold
DELETE FROM `project`.`dwh`.`t` WHERE (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_fates12`
WHERE `dq_work_fates12`.`dq_k0` = `t`.`id` AND `dq_work_fates12`.`dq_from` = `t`.`rsd` AND `dq_work_fates12`.`dq_since` = CAST(DATETIME_TRUNC(CAST(`t`.`vsd` AS DATETIME), SECOND) AS DATETIME) AND `dq_work_fates12`.`dq_fate` = 4)) AND (1 = 1);

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_fates12`
WHERE `dq_work_fates12`.`dq_fate` = 2
 LIMIT 1) THEN

-- Write: move the ends that changed
UPDATE `project`.`dwh`.`t` SET `ved`=coalesce(DATETIME_TRUNC(DATETIME_SUB(`dq_changed`.`dq_until`, INTERVAL 1 SECOND), SECOND), DATETIME '9999-12-31 23:59:59') FROM (SELECT `dq_work_fates12`.`dq_k0` AS `dq_k0`, `dq_work_fates12`.`dq_from` AS `dq_from`, `dq_work_fates12`.`dq_since` AS `dq_since`, `dq_work_fates12`.`dq_until` AS `dq_until`, `dq_work_fates12`.`dq_fate` AS `dq_fate`, `dq_work_fates12`.`dq_matches` AS `dq_matches`
FROM `dq_work_fates12`
WHERE `dq_work_fates12`.`dq_fate` = 2) AS `dq_changed` WHERE `dq_changed`.`dq_k0` = `t`.`id` AND `dq_changed`.`dq_from` = `t`.`rsd` AND `dq_changed`.`dq_since` = CAST(DATETIME_TRUNC(CAST(`t`.`vsd` AS DATETIME), SECOND) AS DATETIME) AND (1 = 1);

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_fates12`
WHERE `dq_work_fates12`.`dq_fate` = 3
 LIMIT 1) THEN

-- Write: update the rows whose values changed
UPDATE `project`.`dwh`.`t` SET `red`=coalesce(DATE_SUB(`dq_changed`.`dq_to`, INTERVAL 1 DAY), DATE '9999-12-31'), `city`=`dq_changed`.`dq_a0`, `rating`=`dq_changed`.`dq_a1` FROM (SELECT `dq_work_fates12`.`dq_k0` AS `dq_k0`, `dq_work_fates12`.`dq_from` AS `dq_from`, `dq_work_fates12`.`dq_since` AS `dq_since`, `dq_work_coalesced11`.`dq_to` AS `dq_to`, `dq_work_coalesced11`.`dq_a0` AS `dq_a0`, `dq_work_coalesced11`.`dq_a1` AS `dq_a1`
FROM `dq_work_fates12` JOIN `dq_work_coalesced11` ON `dq_work_coalesced11`.`dq_k0` = `dq_work_fates12`.`dq_k0` AND `dq_work_coalesced11`.`dq_from` = `dq_work_fates12`.`dq_from`
WHERE `dq_work_fates12`.`dq_fate` = 3) AS `dq_changed` WHERE `dq_changed`.`dq_k0` = `t`.`id` AND `dq_changed`.`dq_from` = `t`.`rsd` AND `dq_changed`.`dq_since` = CAST(DATETIME_TRUNC(CAST(`t`.`vsd` AS DATETIME), SECOND) AS DATETIME) AND (1 = 1);

END IF;

-- Write: add the rows
INSERT INTO `project`.`dwh`.`t` (`id`, `rsd`, `vsd`, `red`, `ved`, `city`, `rating`) SELECT `dq_believed`.`dq_k0` AS `dq_c0`, `dq_believed`.`dq_from` AS `dq_c1`, DATETIME_TRUNC(`dq_believed`.`dq_since`, SECOND) AS `dq_c2`, coalesce(DATE_SUB(`dq_believed`.`dq_to`, INTERVAL 1 DAY), DATE '9999-12-31') AS `dq_c3`, coalesce(DATETIME_TRUNC(DATETIME_SUB(`dq_believed`.`dq_until`, INTERVAL 1 SECOND), SECOND), DATETIME '9999-12-31 23:59:59') AS `dq_c4`, `dq_believed`.`dq_a0` AS `dq_c5`, `dq_believed`.`dq_a1` AS `dq_c6`
FROM (SELECT `dq_work_missing13`.`dq_k0` AS `dq_k0`, `dq_work_missing13`.`dq_from` AS `dq_from`, `dq_work_missing13`.`dq_to` AS `dq_to`, `dq_work_missing13`.`dq_a0` AS `dq_a0`, `dq_work_missing13`.`dq_a1` AS `dq_a1`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_since`, CAST(NULL AS DATETIME) AS `dq_until`
FROM `dq_work_missing13`) AS `dq_believed`;

-- Forget what the last load changed
DELETE FROM `project`.`dq`.`dq_history_undo_f2f287564d1aca8c` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Remember what this load changes
INSERT INTO `project`.`dq`.`dq_history_undo_f2f287564d1aca8c` (`dq_k0`, `dq_a0`, `dq_a1`, `dq_from`, `dq_to`, `dq_existed`) SELECT `dq_work_rows0`.`dq_k0`, `dq_work_rows0`.`dq_a0`, `dq_work_rows0`.`dq_a1`, `dq_work_rows0`.`dq_from`, `dq_work_rows0`.`dq_to`, CAST(1 AS INT64) AS `dq_existed`
FROM `dq_work_rows0` LEFT OUTER JOIN `dq_work_coalesced11` ON `dq_work_rows0`.`dq_k0` = `dq_work_coalesced11`.`dq_k0` AND `dq_work_rows0`.`dq_from` = `dq_work_coalesced11`.`dq_from`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`)) AND CASE WHEN (`dq_work_coalesced11`.`dq_from` IS NOT NULL AND (`dq_work_rows0`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_to`) AND (COLLATE(CAST(`dq_work_rows0`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced11`.`dq_a0` AS STRING), '')) AND (`dq_work_rows0`.`dq_a1` IS NOT DISTINCT FROM `dq_work_coalesced11`.`dq_a1`)) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_coalesced11`.`dq_k0`, `dq_work_coalesced11`.`dq_a0`, `dq_work_coalesced11`.`dq_a1`, `dq_work_coalesced11`.`dq_from`, `dq_work_coalesced11`.`dq_to`, CAST(0 AS INT64) AS `dq_1`
FROM `dq_work_coalesced11`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_rows0`
WHERE `dq_work_rows0`.`dq_k0` = `dq_work_coalesced11`.`dq_k0` AND `dq_work_rows0`.`dq_from` = `dq_work_coalesced11`.`dq_from`));

-- Count
CREATE TEMP TABLE `dq_work_counts` AS
SELECT `dq_tally`.`dq_count` AS `rows_written`, `dq_earlier`.`dq_count` AS `earlier_differences`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_written`.`dq_k0` AS `dq_k0`
FROM (SELECT `dq_work_missing13`.`dq_k0` AS `dq_k0`
FROM `dq_work_missing13` UNION ALL SELECT `dq_work_fates12`.`dq_k0` AS `dq_k0`
FROM `dq_work_fates12`
WHERE `dq_work_fates12`.`dq_fate` = 2 OR `dq_work_fates12`.`dq_fate` = 3) AS `dq_written`) AS `dq_counted`) AS `dq_tally`, (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT DISTINCT `dq_work_spliced10`.`dq_k0` AS `dq_k0`
FROM `dq_work_spliced10`
WHERE `dq_work_spliced10`.`dq_differs` = 1) AS `dq_counted`) AS `dq_earlier`;

-- Record the load
INSERT INTO `project`.`dq`.`dq_history_load_log` (`dq_run_id`, `schema_name`, `table_name`, `load_number`, `load_mode`, `target_form`, `as_of`, `restated_from`, `undo_table`, `rows_written`, `earlier_differences`, `target_rows`, `logged_at`, `by_hand`, `task`, `sources_digest`) SELECT CAST('run-1' AS STRING) AS `dq_dq_run_id`, CAST('dwh' AS STRING) AS `dq_schema_name`, CAST('t' AS STRING) AS `dq_table_name`, CAST(1 AS INT64) AS `dq_load_number`, CAST('extend' AS STRING) AS `dq_load_mode`, CAST('a system period and inclusive ends' AS STRING) AS `dq_target_form`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_as_of`, CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) AS `dq_restated_from`, CAST('dq_history_undo_f2f287564d1aca8c' AS STRING) AS `dq_undo_table`, CAST(`dq_work_counts`.`rows_written` AS INT64) AS `dq_rows_written`, CAST(`dq_work_counts`.`earlier_differences` AS INT64) AS `dq_earlier_differences`, CAST(`dq_tally`.`dq_count` AS INT64) AS `dq_target_rows`, CAST(DATETIME '2024-01-03 12:00:00' AS DATETIME) AS `dq_logged_at`, CAST(0 AS INT64) AS `dq_by_hand`, CAST('quality.merge' AS STRING) AS `dq_task`, CAST('d6b979a1b4bee19c' AS STRING) AS `dq_sources_digest`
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
('run-1', 'history', 'dwh', 't', 'quality', 'merge', NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 00:00:00', DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "rows_written": 5, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');
