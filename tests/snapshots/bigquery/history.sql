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

CREATE TABLE `project`.`dwh`.`t` (`id` INT64, `rsd` DATE, `red` DATE, `vsd` DATETIME, `ved` DATETIME, `city` STRING, `rating` INT64, `plan` STRING);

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

-- Normalise: source 3 as half-open periods
CREATE TEMP TABLE `dq_work_rows3` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_since`, `dq_read`.`dq_until`, `dq_read`.`dq_a2`, `dq_read`.`dq_fault`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_since` AS `dq_since`, `dq_judged`.`dq_until` AS `dq_until`, `dq_judged`.`dq_a2` AS `dq_a2`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_since` AS `dq_since`, `dq_raw`.`dq_until` AS `dq_until`, `dq_raw`.`dq_backwards` AS `dq_backwards`, `dq_raw`.`dq_a2` AS `dq_a2`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL OR `dq_raw`.`dq_since` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_backwards` = 1) THEN 3 WHEN (`dq_raw`.`dq_from` >= CAST(DATE '9999-12-31' AS DATE) OR `dq_raw`.`dq_to` > CAST(DATE '9999-12-31' AS DATE)) THEN 4 WHEN (`dq_raw`.`dq_since` >= CAST(DATETIME '9999-12-31 00:00:00' AS DATETIME) OR `dq_raw`.`dq_until` > CAST(DATETIME '9999-12-31 00:00:00' AS DATETIME)) THEN 4 END AS `dq_fault`
FROM (SELECT `contract`.`id` AS `dq_k0`, `contract`.`rsd` AS `dq_from`, DATE_ADD(CASE WHEN (`contract`.`red` < DATE '3000-12-31') THEN `contract`.`red` END, INTERVAL 1 DAY) AS `dq_to`, CAST(DATETIME_TRUNC(DATETIME(`contract`.`vsd`, 'UTC'), SECOND) AS DATETIME) AS `dq_since`, DATETIME_ADD(CAST(DATETIME_TRUNC(DATETIME(CASE WHEN (`contract`.`ved` < TIMESTAMP '3000-12-31 00:00:00+00:00') THEN `contract`.`ved` END, 'UTC'), SECOND) AS DATETIME), INTERVAL 1 SECOND) AS `dq_until`, CASE WHEN (DATE_ADD(CASE WHEN (`contract`.`red` < DATE '3000-12-31') THEN `contract`.`red` END, INTERVAL 1 DAY) <= `contract`.`rsd` OR DATETIME_ADD(CAST(DATETIME_TRUNC(DATETIME(CASE WHEN (`contract`.`ved` < TIMESTAMP '3000-12-31 00:00:00+00:00') THEN `contract`.`ved` END, 'UTC'), SECOND) AS DATETIME), INTERVAL 1 SECOND) <= CAST(DATETIME_TRUNC(DATETIME(`contract`.`vsd`, 'UTC'), SECOND) AS DATETIME)) THEN 1 ELSE 0 END AS `dq_backwards`, `contract`.`plan` AS `dq_a2`
FROM `project`.`dwh`.`contract`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE (`dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from`) AND (`dq_judged`.`dq_until` IS NULL OR `dq_judged`.`dq_until` > `dq_judged`.`dq_since`) OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`;

-- Cut system time wherever a belief starts or ends
CREATE TEMP TABLE `dq_work_stretches` AS
SELECT `dq_cuts`.`dq_k0`, `dq_cuts`.`dq_since`, lead(`dq_cuts`.`dq_since`) OVER (PARTITION BY `dq_cuts`.`dq_k0` ORDER BY `dq_cuts`.`dq_since`) AS `dq_until`, CAST(row_number() OVER (PARTITION BY `dq_cuts`.`dq_k0` ORDER BY `dq_cuts`.`dq_since`) AS INT64) AS `dq_number`, CAST(count(*) OVER (PARTITION BY `dq_cuts`.`dq_k0`) AS INT64) AS `dq_stretches`
FROM (SELECT DISTINCT `dq_instants`.`dq_k0` AS `dq_k0`, `dq_instants`.`dq_since` AS `dq_since`
FROM (SELECT `dq_work_rows1`.`dq_k0` AS `dq_k0`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_since`
FROM `dq_work_rows1`
WHERE CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) IS NOT NULL UNION ALL SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_since`
FROM `dq_work_rows2`
WHERE CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) IS NOT NULL UNION ALL SELECT `dq_work_rows3`.`dq_k0` AS `dq_k0`, `dq_work_rows3`.`dq_since` AS `dq_since`
FROM `dq_work_rows3`
WHERE `dq_work_rows3`.`dq_since` IS NOT NULL UNION ALL SELECT `dq_work_rows3`.`dq_k0` AS `dq_k0`, `dq_work_rows3`.`dq_until` AS `dq_since`
FROM `dq_work_rows3`
WHERE `dq_work_rows3`.`dq_until` IS NOT NULL) AS `dq_instants`) AS `dq_cuts`;

-- List the levels of each key's tree of stretches
CREATE TEMP TABLE `dq_work_levels` AS
SELECT `dq_work_stretches`.`dq_k0`, `dq_work_stretches`.`dq_number`, `dq_work_stretches`.`dq_stretches`
FROM `dq_work_stretches`
WHERE (`dq_work_stretches`.`dq_number` & (`dq_work_stretches`.`dq_number` - 1)) = 0;

-- Normalise: source 3 by stretches
CREATE TEMP TABLE `dq_work_versions3` AS
SELECT `dq_work_rows3`.`dq_k0`, `dq_work_rows3`.`dq_from`, `dq_work_rows3`.`dq_to`, `dq_first`.`dq_number` AS `dq_since`, `dq_after`.`dq_number` AS `dq_until`, CAST(row_number() OVER (PARTITION BY `dq_work_rows3`.`dq_k0` ORDER BY `dq_work_rows3`.`dq_from`) AS INT64) AS `dq_number`, `dq_work_rows3`.`dq_a2`
FROM `dq_work_rows3` JOIN (SELECT `dq_work_stretches`.`dq_k0` AS `dq_k0`, `dq_work_stretches`.`dq_since` AS `dq_since`, `dq_work_stretches`.`dq_until` AS `dq_until`, `dq_work_stretches`.`dq_number` AS `dq_number`, `dq_work_stretches`.`dq_stretches` AS `dq_stretches`
FROM `dq_work_stretches`) AS `dq_first` ON `dq_work_rows3`.`dq_k0` = `dq_first`.`dq_k0` AND `dq_first`.`dq_since` = `dq_work_rows3`.`dq_since` LEFT OUTER JOIN (SELECT `dq_work_stretches`.`dq_k0` AS `dq_k0`, `dq_work_stretches`.`dq_since` AS `dq_since`, `dq_work_stretches`.`dq_until` AS `dq_until`, `dq_work_stretches`.`dq_number` AS `dq_number`, `dq_work_stretches`.`dq_stretches` AS `dq_stretches`
FROM `dq_work_stretches`) AS `dq_after` ON `dq_work_rows3`.`dq_k0` = `dq_after`.`dq_k0` AND `dq_after`.`dq_since` = `dq_work_rows3`.`dq_until`
WHERE `dq_work_rows3`.`dq_fault` IS NULL;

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
WHERE `dq_work_rows2`.`dq_fault` IS NULL AND `dq_work_rows2`.`dq_next` IS NOT NULL AND (`dq_work_rows2`.`dq_to` IS NULL OR `dq_work_rows2`.`dq_to` > `dq_work_rows2`.`dq_next`) UNION ALL SELECT CAST(2 AS INT64) AS `dq_table`, CAST(`dq_work_rows3`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows3`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows3`
WHERE `dq_work_rows3`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(2 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_pairs`.`dq_next` = `dq_pairs`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_pairs`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, CASE WHEN (`dq_earlier`.`dq_from` IS NOT NULL AND (`dq_earlier`.`dq_to` IS NULL OR `dq_earlier`.`dq_to` > `dq_work_versions3`.`dq_from`)) THEN `dq_earlier`.`dq_from` ELSE `dq_work_versions3`.`dq_from` END AS `dq_from`, CASE WHEN (`dq_earlier`.`dq_from` IS NOT NULL AND (`dq_earlier`.`dq_to` IS NULL OR `dq_earlier`.`dq_to` > `dq_work_versions3`.`dq_from`)) THEN `dq_earlier`.`dq_to` ELSE `dq_work_versions3`.`dq_to` END AS `dq_to`, CASE WHEN (`dq_earlier`.`dq_from` IS NOT NULL AND (`dq_earlier`.`dq_to` IS NULL OR `dq_earlier`.`dq_to` > `dq_work_versions3`.`dq_from`)) THEN `dq_work_versions3`.`dq_from` ELSE `dq_later`.`dq_from` END AS `dq_next`, CAST(NULL AS INT64) AS `dq_fault`
FROM `dq_work_versions3` JOIN (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_number` AS `dq_number`, max(`dq_swept`.`dq_left`) AS `dq_left`, min(`dq_swept`.`dq_right`) AS `dq_right`
FROM (SELECT `dq_entries`.`dq_k0` AS `dq_k0`, `dq_entries`.`dq_number` AS `dq_number`, `dq_entries`.`dq_kind` AS `dq_kind`, max(CASE WHEN (`dq_entries`.`dq_kind` = 1) THEN `dq_entries`.`dq_number` END) OVER (PARTITION BY `dq_entries`.`dq_k0`, `dq_entries`.`dq_node` ORDER BY `dq_entries`.`dq_number`, `dq_entries`.`dq_kind` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_left`, min(CASE WHEN (`dq_entries`.`dq_kind` = 1) THEN `dq_entries`.`dq_number` END) OVER (PARTITION BY `dq_entries`.`dq_k0`, `dq_entries`.`dq_node` ORDER BY `dq_entries`.`dq_number` DESC, `dq_entries`.`dq_kind` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_right`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, 2 * (((`dq_work_versions3`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_versions3`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_versions3`.`dq_number` AS `dq_number`, CAST(1 AS INT64) AS `dq_kind`
FROM `dq_work_versions3` JOIN `dq_work_levels` ON `dq_work_versions3`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((((`dq_work_versions3`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_versions3`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND ((((`dq_work_versions3`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_versions3`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` <= `dq_work_versions3`.`dq_until` OR `dq_work_versions3`.`dq_until` IS NULL AND ((`dq_work_versions3`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_versions3`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1)) <= `dq_work_levels`.`dq_stretches`) UNION ALL SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_versions3`.`dq_until` - (`dq_work_versions3`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_versions3`.`dq_number` AS `dq_number`, CAST(1 AS INT64) AS `dq_kind`
FROM `dq_work_versions3` JOIN `dq_work_levels` ON `dq_work_versions3`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((`dq_work_versions3`.`dq_until` - (`dq_work_versions3`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND (`dq_work_versions3`.`dq_until` - (`dq_work_versions3`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` >= `dq_work_versions3`.`dq_since` UNION ALL SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_versions3`.`dq_since` - (`dq_work_versions3`.`dq_since` & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_versions3`.`dq_number` AS `dq_number`, CAST(0 AS INT64) AS `dq_kind`
FROM `dq_work_versions3` JOIN `dq_work_levels` ON `dq_work_versions3`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE `dq_work_levels`.`dq_number` <= `dq_work_versions3`.`dq_since`) AS `dq_entries`) AS `dq_swept`
WHERE `dq_swept`.`dq_kind` = 0 GROUP BY `dq_swept`.`dq_k0`, `dq_swept`.`dq_number`) AS `dq_neighbours` ON `dq_work_versions3`.`dq_k0` = `dq_neighbours`.`dq_k0` AND `dq_work_versions3`.`dq_number` = `dq_neighbours`.`dq_number` LEFT OUTER JOIN (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_from` AS `dq_from`, `dq_work_versions3`.`dq_to` AS `dq_to`, `dq_work_versions3`.`dq_since` AS `dq_since`, `dq_work_versions3`.`dq_until` AS `dq_until`, `dq_work_versions3`.`dq_number` AS `dq_number`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`) AS `dq_earlier` ON `dq_earlier`.`dq_k0` = `dq_neighbours`.`dq_k0` AND `dq_earlier`.`dq_number` = `dq_neighbours`.`dq_left` LEFT OUTER JOIN (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_from` AS `dq_from`, `dq_work_versions3`.`dq_to` AS `dq_to`, `dq_work_versions3`.`dq_since` AS `dq_since`, `dq_work_versions3`.`dq_until` AS `dq_until`, `dq_work_versions3`.`dq_number` AS `dq_number`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`) AS `dq_later` ON `dq_later`.`dq_k0` = `dq_neighbours`.`dq_k0` AND `dq_later`.`dq_number` = `dq_neighbours`.`dq_right`) AS `dq_pairs`
WHERE `dq_pairs`.`dq_fault` IS NULL AND `dq_pairs`.`dq_next` IS NOT NULL AND (`dq_pairs`.`dq_to` IS NULL OR `dq_pairs`.`dq_to` > `dq_pairs`.`dq_next`) UNION ALL SELECT CAST(3 AS INT64) AS `dq_table`, CAST(10 AS INT64) AS `dq_fault`, CAST(NULL AS STRING) AS `dq_key`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_history_load_log`.`load_number` AS `load_number`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'dwh' AND `dq_history_load_log`.`table_name` = 't' AND `dq_history_load_log`.`load_number` >= 1) AS `dq_counted`) AS `dq_tally`
WHERE `dq_tally`.`dq_count` > 0;

-- Find a source's edges
CREATE TEMP TABLE `dq_work_edges8` AS
SELECT `dq_pieces`.`dq_k0`, `dq_pieces`.`dq_line` AS `dq_from`, `dq_pieces`.`dq_from` AS `dq_since`, `dq_pieces`.`dq_to` AS `dq_until`, CAST(row_number() OVER (PARTITION BY `dq_pieces`.`dq_k0` ORDER BY `dq_pieces`.`dq_line`) AS INT64) AS `dq_number`, 1 - CASE WHEN (`dq_ending`.`dq_a1` IS NOT DISTINCT FROM `dq_starting`.`dq_a1`) THEN 1 ELSE 0 END AS `dq_differs`, CASE WHEN (`dq_ending`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_ends_row`, CASE WHEN (`dq_starting`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_starts_row`, `dq_starting`.`dq_a1`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_line` AS `dq_line`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`, `dq_swept`.`dq_latest1` AS `dq_latest1`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_line` AS `dq_line`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`, max(CASE WHEN (`dq_events`.`dq_table` = 1) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest1`
FROM (SELECT `dq_ending`.`dq_k0` AS `dq_k0`, `dq_ending`.`dq_line` AS `dq_line`, `dq_ending`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM (SELECT `dq_always`.`dq_k0` AS `dq_k0`, `dq_always`.`dq_to` AS `dq_line`, `dq_always`.`dq_since` AS `dq_from`, `dq_always`.`dq_until` AS `dq_to`, `dq_always`.`dq_a1` AS `dq_a1`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_since`, CAST(NULL AS INT64) AS `dq_until`, `dq_work_rows2`.`dq_a1` AS `dq_a1`
FROM `dq_work_rows2`) AS `dq_always`
WHERE `dq_always`.`dq_to` IS NOT NULL) AS `dq_ending` UNION ALL SELECT `dq_ending`.`dq_k0` AS `dq_k0`, `dq_ending`.`dq_line` AS `dq_line`, `dq_ending`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM (SELECT `dq_always`.`dq_k0` AS `dq_k0`, `dq_always`.`dq_to` AS `dq_line`, `dq_always`.`dq_since` AS `dq_from`, `dq_always`.`dq_until` AS `dq_to`, `dq_always`.`dq_a1` AS `dq_a1`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_since`, CAST(NULL AS INT64) AS `dq_until`, `dq_work_rows2`.`dq_a1` AS `dq_a1`
FROM `dq_work_rows2`) AS `dq_always`
WHERE `dq_always`.`dq_to` IS NOT NULL) AS `dq_ending`
WHERE `dq_ending`.`dq_to` IS NOT NULL UNION ALL SELECT `dq_starting`.`dq_k0` AS `dq_k0`, `dq_starting`.`dq_line` AS `dq_line`, `dq_starting`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_table`
FROM (SELECT `dq_always`.`dq_k0` AS `dq_k0`, `dq_always`.`dq_from` AS `dq_line`, `dq_always`.`dq_since` AS `dq_from`, `dq_always`.`dq_until` AS `dq_to`, `dq_always`.`dq_a1` AS `dq_a1`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_since`, CAST(NULL AS INT64) AS `dq_until`, `dq_work_rows2`.`dq_a1` AS `dq_a1`
FROM `dq_work_rows2`) AS `dq_always`
WHERE `dq_always`.`dq_from` IS NOT NULL) AS `dq_starting` UNION ALL SELECT `dq_starting`.`dq_k0` AS `dq_k0`, `dq_starting`.`dq_line` AS `dq_line`, `dq_starting`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_table`
FROM (SELECT `dq_always`.`dq_k0` AS `dq_k0`, `dq_always`.`dq_from` AS `dq_line`, `dq_always`.`dq_since` AS `dq_from`, `dq_always`.`dq_until` AS `dq_to`, `dq_always`.`dq_a1` AS `dq_a1`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_since`, CAST(NULL AS INT64) AS `dq_until`, `dq_work_rows2`.`dq_a1` AS `dq_a1`
FROM `dq_work_rows2`) AS `dq_always`
WHERE `dq_always`.`dq_from` IS NOT NULL) AS `dq_starting`
WHERE `dq_starting`.`dq_to` IS NOT NULL) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN (SELECT `dq_always`.`dq_k0` AS `dq_k0`, `dq_always`.`dq_to` AS `dq_line`, `dq_always`.`dq_since` AS `dq_from`, `dq_always`.`dq_until` AS `dq_to`, `dq_always`.`dq_a1` AS `dq_a1`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_since`, CAST(NULL AS INT64) AS `dq_until`, `dq_work_rows2`.`dq_a1` AS `dq_a1`
FROM `dq_work_rows2`) AS `dq_always`
WHERE `dq_always`.`dq_to` IS NOT NULL) AS `dq_ending` ON `dq_pieces`.`dq_k0` = `dq_ending`.`dq_k0` AND `dq_pieces`.`dq_line` = `dq_ending`.`dq_line` AND `dq_ending`.`dq_from` = `dq_pieces`.`dq_latest0` LEFT OUTER JOIN (SELECT `dq_always`.`dq_k0` AS `dq_k0`, `dq_always`.`dq_from` AS `dq_line`, `dq_always`.`dq_since` AS `dq_from`, `dq_always`.`dq_until` AS `dq_to`, `dq_always`.`dq_a1` AS `dq_a1`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_since`, CAST(NULL AS INT64) AS `dq_until`, `dq_work_rows2`.`dq_a1` AS `dq_a1`
FROM `dq_work_rows2`) AS `dq_always`
WHERE `dq_always`.`dq_from` IS NOT NULL) AS `dq_starting` ON `dq_pieces`.`dq_k0` = `dq_starting`.`dq_k0` AND `dq_pieces`.`dq_line` = `dq_starting`.`dq_line` AND `dq_starting`.`dq_from` = `dq_pieces`.`dq_latest1`
WHERE CASE WHEN (`dq_ending`.`dq_a1` IS NOT DISTINCT FROM `dq_starting`.`dq_a1`) THEN 1 ELSE 0 END = 0 OR CASE WHEN (`dq_ending`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END != CASE WHEN (`dq_starting`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END;

-- Find a source's edges
CREATE TEMP TABLE `dq_work_edges9` AS
SELECT `dq_pieces`.`dq_k0`, `dq_pieces`.`dq_line` AS `dq_from`, `dq_pieces`.`dq_from` AS `dq_since`, `dq_pieces`.`dq_to` AS `dq_until`, CAST(row_number() OVER (PARTITION BY `dq_pieces`.`dq_k0` ORDER BY `dq_pieces`.`dq_line`) AS INT64) AS `dq_number`, 1 - CASE WHEN (COLLATE(CAST(`dq_ending`.`dq_a2` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_starting`.`dq_a2` AS STRING), '')) THEN 1 ELSE 0 END AS `dq_differs`, CASE WHEN (`dq_ending`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_ends_row`, CASE WHEN (`dq_starting`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_starts_row`, `dq_starting`.`dq_a2`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_line` AS `dq_line`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`, `dq_swept`.`dq_latest1` AS `dq_latest1`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_line` AS `dq_line`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`, max(CASE WHEN (`dq_events`.`dq_table` = 1) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest1`
FROM (SELECT `dq_ending`.`dq_k0` AS `dq_k0`, `dq_ending`.`dq_line` AS `dq_line`, `dq_ending`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_to` AS `dq_line`, `dq_work_versions3`.`dq_since` AS `dq_from`, `dq_work_versions3`.`dq_until` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_to` IS NOT NULL) AS `dq_ending` UNION ALL SELECT `dq_ending`.`dq_k0` AS `dq_k0`, `dq_ending`.`dq_line` AS `dq_line`, `dq_ending`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_to` AS `dq_line`, `dq_work_versions3`.`dq_since` AS `dq_from`, `dq_work_versions3`.`dq_until` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_to` IS NOT NULL) AS `dq_ending`
WHERE `dq_ending`.`dq_to` IS NOT NULL UNION ALL SELECT `dq_starting`.`dq_k0` AS `dq_k0`, `dq_starting`.`dq_line` AS `dq_line`, `dq_starting`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_table`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_from` AS `dq_line`, `dq_work_versions3`.`dq_since` AS `dq_from`, `dq_work_versions3`.`dq_until` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_from` IS NOT NULL) AS `dq_starting` UNION ALL SELECT `dq_starting`.`dq_k0` AS `dq_k0`, `dq_starting`.`dq_line` AS `dq_line`, `dq_starting`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_table`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_from` AS `dq_line`, `dq_work_versions3`.`dq_since` AS `dq_from`, `dq_work_versions3`.`dq_until` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_from` IS NOT NULL) AS `dq_starting`
WHERE `dq_starting`.`dq_to` IS NOT NULL) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_to` AS `dq_line`, `dq_work_versions3`.`dq_since` AS `dq_from`, `dq_work_versions3`.`dq_until` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_to` IS NOT NULL) AS `dq_ending` ON `dq_pieces`.`dq_k0` = `dq_ending`.`dq_k0` AND `dq_pieces`.`dq_line` = `dq_ending`.`dq_line` AND `dq_ending`.`dq_from` = `dq_pieces`.`dq_latest0` LEFT OUTER JOIN (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_from` AS `dq_line`, `dq_work_versions3`.`dq_since` AS `dq_from`, `dq_work_versions3`.`dq_until` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_from` IS NOT NULL) AS `dq_starting` ON `dq_pieces`.`dq_k0` = `dq_starting`.`dq_k0` AND `dq_pieces`.`dq_line` = `dq_starting`.`dq_line` AND `dq_starting`.`dq_from` = `dq_pieces`.`dq_latest1`
WHERE CASE WHEN (COLLATE(CAST(`dq_ending`.`dq_a2` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_starting`.`dq_a2` AS STRING), '')) THEN 1 ELSE 0 END = 0 OR CASE WHEN (`dq_ending`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END != CASE WHEN (`dq_starting`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END;

-- Find the periods about which a source changed its belief
CREATE TEMP TABLE `dq_work_changes10` AS
SELECT `dq_changes`.`dq_k0`, `dq_changes`.`dq_from`, `dq_changes`.`dq_to`, `dq_changes`.`dq_since`, CAST(row_number() OVER (PARTITION BY `dq_changes`.`dq_k0` ORDER BY `dq_changes`.`dq_from`) AS INT64) AS `dq_number`
FROM (SELECT `dq_pieces`.`dq_k0` AS `dq_k0`, `dq_pieces`.`dq_from` AS `dq_from`, `dq_pieces`.`dq_to` AS `dq_to`, `dq_pieces`.`dq_line` AS `dq_since`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_line` AS `dq_line`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`, `dq_swept`.`dq_latest1` AS `dq_latest1`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_line` AS `dq_line`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`, max(CASE WHEN (`dq_events`.`dq_table` = 1) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0`, `dq_events`.`dq_line` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest1`
FROM (SELECT `dq_ending`.`dq_k0` AS `dq_k0`, `dq_ending`.`dq_line` AS `dq_line`, `dq_ending`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_until` AS `dq_line`, `dq_work_versions3`.`dq_from` AS `dq_from`, `dq_work_versions3`.`dq_to` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_until` IS NOT NULL) AS `dq_ending` UNION ALL SELECT `dq_ending`.`dq_k0` AS `dq_k0`, `dq_ending`.`dq_line` AS `dq_line`, `dq_ending`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_until` AS `dq_line`, `dq_work_versions3`.`dq_from` AS `dq_from`, `dq_work_versions3`.`dq_to` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_until` IS NOT NULL) AS `dq_ending`
WHERE `dq_ending`.`dq_to` IS NOT NULL UNION ALL SELECT `dq_starting`.`dq_k0` AS `dq_k0`, `dq_starting`.`dq_line` AS `dq_line`, `dq_starting`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_table`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_since` AS `dq_line`, `dq_work_versions3`.`dq_from` AS `dq_from`, `dq_work_versions3`.`dq_to` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_since` IS NOT NULL) AS `dq_starting` UNION ALL SELECT `dq_starting`.`dq_k0` AS `dq_k0`, `dq_starting`.`dq_line` AS `dq_line`, `dq_starting`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_table`
FROM (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_since` AS `dq_line`, `dq_work_versions3`.`dq_from` AS `dq_from`, `dq_work_versions3`.`dq_to` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_since` IS NOT NULL) AS `dq_starting`
WHERE `dq_starting`.`dq_to` IS NOT NULL) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_until` AS `dq_line`, `dq_work_versions3`.`dq_from` AS `dq_from`, `dq_work_versions3`.`dq_to` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_until` IS NOT NULL) AS `dq_ending` ON `dq_pieces`.`dq_k0` = `dq_ending`.`dq_k0` AND `dq_pieces`.`dq_line` = `dq_ending`.`dq_line` AND `dq_ending`.`dq_from` = `dq_pieces`.`dq_latest0` LEFT OUTER JOIN (SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_since` AS `dq_line`, `dq_work_versions3`.`dq_from` AS `dq_from`, `dq_work_versions3`.`dq_to` AS `dq_to`, `dq_work_versions3`.`dq_a2` AS `dq_a2`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_since` IS NOT NULL) AS `dq_starting` ON `dq_pieces`.`dq_k0` = `dq_starting`.`dq_k0` AND `dq_pieces`.`dq_line` = `dq_starting`.`dq_line` AND `dq_starting`.`dq_from` = `dq_pieces`.`dq_latest1`
WHERE CASE WHEN (COLLATE(CAST(`dq_ending`.`dq_a2` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_starting`.`dq_a2` AS STRING), '')) THEN 1 ELSE 0 END = 0 OR CASE WHEN (`dq_ending`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END != CASE WHEN (`dq_starting`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END) AS `dq_changes`;

-- Sort the edges and the changes of each node
CREATE TEMP TABLE `dq_work_placed11` AS
SELECT `dq_entries`.`dq_k0`, `dq_entries`.`dq_node`, `dq_entries`.`dq_from`, `dq_entries`.`dq_kind`, `dq_entries`.`dq_number`, `dq_entries`.`dq_since`, CAST(sum(CASE WHEN (`dq_entries`.`dq_kind` = 1) THEN 1 ELSE 0 END) OVER (PARTITION BY `dq_entries`.`dq_k0`, `dq_entries`.`dq_node` ORDER BY CASE WHEN (`dq_entries`.`dq_kind` = 3) THEN 1 ELSE 0 END, `dq_entries`.`dq_from`, `dq_entries`.`dq_kind` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS INT64) AS `dq_position`
FROM (SELECT `dq_work_changes10`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_changes10`.`dq_since` - (`dq_work_changes10`.`dq_since` & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_changes10`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_kind`, `dq_work_changes10`.`dq_number` AS `dq_number`, `dq_work_changes10`.`dq_since` AS `dq_since`
FROM `dq_work_changes10` JOIN `dq_work_levels` ON `dq_work_changes10`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE `dq_work_levels`.`dq_number` <= `dq_work_changes10`.`dq_since` UNION ALL SELECT `dq_work_edges8`.`dq_k0` AS `dq_k0`, 2 * (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_edges8`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_kind`, CAST(NULL AS INT64) AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_edges8` JOIN `dq_work_levels` ON `dq_work_edges8`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND ((((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` <= `dq_work_edges8`.`dq_until` OR `dq_work_edges8`.`dq_until` IS NULL AND ((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1)) <= `dq_work_levels`.`dq_stretches`) UNION ALL SELECT `dq_work_edges8`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_edges8`.`dq_until` - (`dq_work_edges8`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_edges8`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_kind`, CAST(NULL AS INT64) AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_edges8` JOIN `dq_work_levels` ON `dq_work_edges8`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((`dq_work_edges8`.`dq_until` - (`dq_work_edges8`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND (`dq_work_edges8`.`dq_until` - (`dq_work_edges8`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` >= `dq_work_edges8`.`dq_since` UNION ALL SELECT `dq_work_edges9`.`dq_k0` AS `dq_k0`, 2 * (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_edges9`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_kind`, CAST(NULL AS INT64) AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_edges9` JOIN `dq_work_levels` ON `dq_work_edges9`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND ((((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` <= `dq_work_edges9`.`dq_until` OR `dq_work_edges9`.`dq_until` IS NULL AND ((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1)) <= `dq_work_levels`.`dq_stretches`) UNION ALL SELECT `dq_work_edges9`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_edges9`.`dq_until` - (`dq_work_edges9`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_edges9`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_kind`, CAST(NULL AS INT64) AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_edges9` JOIN `dq_work_levels` ON `dq_work_edges9`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((`dq_work_edges9`.`dq_until` - (`dq_work_edges9`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND (`dq_work_edges9`.`dq_until` - (`dq_work_edges9`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` >= `dq_work_edges9`.`dq_since` UNION ALL SELECT `dq_work_changes10`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_changes10`.`dq_since` - (`dq_work_changes10`.`dq_since` & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, coalesce(`dq_work_changes10`.`dq_to`, `dq_work_changes10`.`dq_from`) AS `dq_from`, CAST((2 + CASE WHEN (`dq_work_changes10`.`dq_to` IS NULL) THEN 1 ELSE 0 END) AS INT64) AS `dq_kind`, `dq_work_changes10`.`dq_number` AS `dq_number`, `dq_work_changes10`.`dq_since` AS `dq_since`
FROM `dq_work_changes10` JOIN `dq_work_levels` ON `dq_work_changes10`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE `dq_work_levels`.`dq_number` <= `dq_work_changes10`.`dq_since`) AS `dq_entries`;

-- Find the run of edges that each change crosses
CREATE TEMP TABLE `dq_work_runs12` AS
SELECT `dq_work_placed11`.`dq_k0`, `dq_work_placed11`.`dq_node`, `dq_work_placed11`.`dq_number`, `dq_work_placed11`.`dq_since`, min(`dq_work_placed11`.`dq_position`) AS `dq_before`, max(`dq_work_placed11`.`dq_position`) - min(`dq_work_placed11`.`dq_position`) AS `dq_length`
FROM `dq_work_placed11`
WHERE `dq_work_placed11`.`dq_kind` != 1 GROUP BY `dq_work_placed11`.`dq_k0`, `dq_work_placed11`.`dq_node`, `dq_work_placed11`.`dq_number`, `dq_work_placed11`.`dq_since`
HAVING max(`dq_work_placed11`.`dq_position`) - min(`dq_work_placed11`.`dq_position`) > 0;

-- Count through each length of run
CREATE TEMP TABLE `dq_work_steps` AS
SELECT `dq_lengths`.`dq_length`, `dq_numbers`.`dq_step`
FROM (SELECT DISTINCT `dq_work_runs12`.`dq_length` AS `dq_length`
FROM `dq_work_runs12`) AS `dq_lengths` JOIN (SELECT DISTINCT `dq_work_placed11`.`dq_position` AS `dq_step`
FROM `dq_work_placed11`
WHERE `dq_work_placed11`.`dq_position` BETWEEN 1 AND (SELECT max(`dq_work_runs12`.`dq_length`) AS `max_1`
FROM `dq_work_runs12`)) AS `dq_numbers` ON `dq_numbers`.`dq_step` <= `dq_lengths`.`dq_length`;

-- Add a period for each level-0 row that finds none
CREATE TEMP TABLE `dq_work_periods14` AS
SELECT `dq_work_stretches`.`dq_k0`, CAST(DATE '2024-01-03' AS DATE) AS `dq_from`, `dq_work_stretches`.`dq_number` AS `dq_since`, CASE WHEN (`dq_work_stretches`.`dq_number` < `dq_work_stretches`.`dq_stretches`) THEN `dq_work_stretches`.`dq_number` + 1 END AS `dq_until`, `dq_work_stretches`.`dq_number` AS `dq_number`, `dq_needs`.`dq_differs` AS `dq_differs`, CAST(1 AS INT64) - 1 AS `dq_ends_row`, CAST(1 AS INT64) AS `dq_starts_row`
FROM `dq_work_stretches` JOIN (SELECT `dq_undated`.`dq_k0` AS `dq_k0`, max(`dq_undated`.`dq_current`) AS `dq_current`, max(`dq_undated`.`dq_differs`) AS `dq_differs`
FROM (SELECT `dq_work_rows1`.`dq_k0` AS `dq_k0`, CAST(0 AS INT64) AS `dq_current`, CAST(0 AS INT64) AS `dq_differs`
FROM `dq_work_rows1`) AS `dq_undated` GROUP BY `dq_undated`.`dq_k0`) AS `dq_needs` ON `dq_work_stretches`.`dq_k0` = `dq_needs`.`dq_k0` JOIN (SELECT `dq_steps`.`dq_k0` AS `dq_k0`, `dq_steps`.`dq_number` AS `dq_number`, sum(sum(`dq_steps`.`dq_any`)) OVER (PARTITION BY `dq_steps`.`dq_k0` ORDER BY `dq_steps`.`dq_number` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_any`, sum(sum(`dq_steps`.`dq_lasting`)) OVER (PARTITION BY `dq_steps`.`dq_k0` ORDER BY `dq_steps`.`dq_number` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_lasting`
FROM (SELECT `dq_work_stretches`.`dq_k0` AS `dq_k0`, `dq_work_stretches`.`dq_number` AS `dq_number`, CAST(0 AS INT64) AS `dq_any`, CAST(0 AS INT64) AS `dq_lasting`
FROM `dq_work_stretches`
WHERE `dq_work_stretches`.`dq_number` IS NOT NULL UNION ALL SELECT `dq_always`.`dq_k0` AS `dq_k0`, `dq_always`.`dq_since` AS `dq_number`, CAST(1 AS INT64) AS `dq_any`, CAST((CASE WHEN (`dq_always`.`dq_to` IS NULL OR `dq_always`.`dq_to` > CAST(DATE '2024-01-03' AS DATE)) THEN 1 ELSE 0 END * 1) AS INT64) AS `dq_lasting`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_since`, CAST(NULL AS INT64) AS `dq_until`, `dq_work_rows2`.`dq_a1` AS `dq_a1`
FROM `dq_work_rows2`) AS `dq_always`
WHERE `dq_always`.`dq_since` IS NOT NULL UNION ALL SELECT `dq_always`.`dq_k0` AS `dq_k0`, `dq_always`.`dq_until` AS `dq_number`, CAST(-1 AS INT64) AS `dq_any`, CAST((CASE WHEN (`dq_always`.`dq_to` IS NULL OR `dq_always`.`dq_to` > CAST(DATE '2024-01-03' AS DATE)) THEN 1 ELSE 0 END * -1) AS INT64) AS `dq_lasting`
FROM (SELECT `dq_work_rows2`.`dq_k0` AS `dq_k0`, `dq_work_rows2`.`dq_from` AS `dq_from`, `dq_work_rows2`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_since`, CAST(NULL AS INT64) AS `dq_until`, `dq_work_rows2`.`dq_a1` AS `dq_a1`
FROM `dq_work_rows2`) AS `dq_always`
WHERE `dq_always`.`dq_until` IS NOT NULL UNION ALL SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_since` AS `dq_number`, CAST(1 AS INT64) AS `dq_any`, CAST((CASE WHEN (`dq_work_versions3`.`dq_to` IS NULL OR `dq_work_versions3`.`dq_to` > CAST(DATE '2024-01-03' AS DATE)) THEN 1 ELSE 0 END * 1) AS INT64) AS `dq_lasting`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_since` IS NOT NULL UNION ALL SELECT `dq_work_versions3`.`dq_k0` AS `dq_k0`, `dq_work_versions3`.`dq_until` AS `dq_number`, CAST(-1 AS INT64) AS `dq_any`, CAST((CASE WHEN (`dq_work_versions3`.`dq_to` IS NULL OR `dq_work_versions3`.`dq_to` > CAST(DATE '2024-01-03' AS DATE)) THEN 1 ELSE 0 END * -1) AS INT64) AS `dq_lasting`
FROM `dq_work_versions3`
WHERE `dq_work_versions3`.`dq_until` IS NOT NULL) AS `dq_steps` GROUP BY `dq_steps`.`dq_k0`, `dq_steps`.`dq_number`) AS `dq_counts` ON `dq_counts`.`dq_k0` = `dq_work_stretches`.`dq_k0` AND `dq_counts`.`dq_number` = `dq_work_stretches`.`dq_number`
WHERE `dq_work_stretches`.`dq_since` >= CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AND CASE WHEN (`dq_needs`.`dq_current` = 1) THEN `dq_counts`.`dq_lasting` ELSE `dq_counts`.`dq_any` END = 0 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- List the points at which an edge starts, ends or is crossed
CREATE TEMP TABLE `dq_work_points15` AS
SELECT DISTINCT `dq_points`.`dq_k0`, `dq_points`.`dq_from`, `dq_points`.`dq_since`
FROM (SELECT `dq_work_placed11`.`dq_k0` AS `dq_k0`, `dq_work_placed11`.`dq_from` AS `dq_from`, `dq_wanted`.`dq_since` AS `dq_since`
FROM (SELECT `dq_work_runs12`.`dq_k0` AS `dq_k0`, `dq_work_runs12`.`dq_node` AS `dq_node`, `dq_work_runs12`.`dq_since` AS `dq_since`, `dq_work_runs12`.`dq_before` + `dq_work_steps`.`dq_step` AS `dq_position`
FROM `dq_work_runs12` JOIN `dq_work_steps` ON `dq_work_steps`.`dq_length` = `dq_work_runs12`.`dq_length`) AS `dq_wanted` JOIN `dq_work_placed11` ON `dq_wanted`.`dq_k0` = `dq_work_placed11`.`dq_k0` AND `dq_wanted`.`dq_node` = `dq_work_placed11`.`dq_node` AND `dq_wanted`.`dq_position` = `dq_work_placed11`.`dq_position`
WHERE `dq_work_placed11`.`dq_kind` = 1 UNION ALL SELECT `dq_work_edges8`.`dq_k0` AS `dq_k0`, `dq_work_edges8`.`dq_from` AS `dq_from`, `dq_work_edges8`.`dq_since` AS `dq_since`
FROM `dq_work_edges8`
WHERE `dq_work_edges8`.`dq_since` IS NOT NULL UNION ALL SELECT `dq_work_edges8`.`dq_k0` AS `dq_k0`, `dq_work_edges8`.`dq_from` AS `dq_from`, `dq_work_edges8`.`dq_until` AS `dq_since`
FROM `dq_work_edges8`
WHERE `dq_work_edges8`.`dq_until` IS NOT NULL UNION ALL SELECT `dq_work_edges9`.`dq_k0` AS `dq_k0`, `dq_work_edges9`.`dq_from` AS `dq_from`, `dq_work_edges9`.`dq_since` AS `dq_since`
FROM `dq_work_edges9`
WHERE `dq_work_edges9`.`dq_since` IS NOT NULL UNION ALL SELECT `dq_work_edges9`.`dq_k0` AS `dq_k0`, `dq_work_edges9`.`dq_from` AS `dq_from`, `dq_work_edges9`.`dq_until` AS `dq_since`
FROM `dq_work_edges9`
WHERE `dq_work_edges9`.`dq_until` IS NOT NULL UNION ALL SELECT `dq_work_periods14`.`dq_k0` AS `dq_k0`, `dq_work_periods14`.`dq_from` AS `dq_from`, `dq_work_periods14`.`dq_since` AS `dq_since`
FROM `dq_work_periods14`
WHERE `dq_work_periods14`.`dq_since` IS NOT NULL UNION ALL SELECT `dq_work_periods14`.`dq_k0` AS `dq_k0`, `dq_work_periods14`.`dq_from` AS `dq_from`, `dq_work_periods14`.`dq_until` AS `dq_since`
FROM `dq_work_periods14`
WHERE `dq_work_periods14`.`dq_until` IS NOT NULL) AS `dq_points`;

-- Look up each source at each point
CREATE TEMP TABLE `dq_work_corners16` AS
SELECT `dq_at`.`dq_k0`, `dq_at`.`dq_from`, `dq_at`.`dq_since`, `dq_at`.`dq_row0`, `dq_at`.`dq_row1`, `dq_at`.`dq_row2`, lead(`dq_at`.`dq_since`) OVER (PARTITION BY `dq_at`.`dq_k0`, `dq_at`.`dq_from` ORDER BY `dq_at`.`dq_since`) AS `dq_until`, CAST(row_number() OVER (PARTITION BY `dq_at`.`dq_k0` ORDER BY `dq_at`.`dq_from`, `dq_at`.`dq_since`) AS INT64) AS `dq_number`, CASE WHEN (`dq_work_edges8`.`dq_from` = `dq_at`.`dq_from` AND `dq_work_edges8`.`dq_differs` = 1 OR `dq_work_edges9`.`dq_from` = `dq_at`.`dq_from` AND `dq_work_edges9`.`dq_differs` = 1 OR `dq_work_periods14`.`dq_from` = `dq_at`.`dq_from` AND `dq_work_periods14`.`dq_differs` = 1 OR CASE WHEN (CASE WHEN (`dq_work_edges8`.`dq_from` = `dq_at`.`dq_from`) THEN `dq_work_edges8`.`dq_ends_row` ELSE `dq_work_edges8`.`dq_starts_row` END = 1 OR CASE WHEN (`dq_work_edges9`.`dq_from` = `dq_at`.`dq_from`) THEN `dq_work_edges9`.`dq_ends_row` ELSE `dq_work_edges9`.`dq_starts_row` END = 1 OR CASE WHEN (`dq_work_periods14`.`dq_from` = `dq_at`.`dq_from`) THEN `dq_work_periods14`.`dq_ends_row` ELSE `dq_work_periods14`.`dq_starts_row` END = 1) THEN 1 ELSE 0 END != CASE WHEN (`dq_work_edges8`.`dq_starts_row` = 1 OR `dq_work_edges9`.`dq_starts_row` = 1 OR `dq_work_periods14`.`dq_starts_row` = 1) THEN 1 ELSE 0 END) THEN 1 ELSE 0 END AS `dq_is_edge`, CASE WHEN (`dq_work_edges8`.`dq_starts_row` = 1 OR `dq_work_edges9`.`dq_starts_row` = 1 OR `dq_work_periods14`.`dq_starts_row` = 1) THEN 1 ELSE 0 END AS `dq_starts_row`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_since` AS `dq_since`, max(`dq_swept`.`dq_row0`) AS `dq_row0`, max(`dq_swept`.`dq_row1`) AS `dq_row1`, max(`dq_swept`.`dq_row2`) AS `dq_row2`
FROM (SELECT `dq_entries`.`dq_k0` AS `dq_k0`, `dq_entries`.`dq_from` AS `dq_from`, `dq_entries`.`dq_since` AS `dq_since`, max(CASE WHEN (`dq_entries`.`dq_kind` = 0) THEN `dq_entries`.`dq_number` END) OVER (PARTITION BY `dq_entries`.`dq_k0`, `dq_entries`.`dq_node` ORDER BY `dq_entries`.`dq_from`, `dq_entries`.`dq_kind` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_row0`, max(CASE WHEN (`dq_entries`.`dq_kind` = 1) THEN `dq_entries`.`dq_number` END) OVER (PARTITION BY `dq_entries`.`dq_k0`, `dq_entries`.`dq_node` ORDER BY `dq_entries`.`dq_from`, `dq_entries`.`dq_kind` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_row1`, max(CASE WHEN (`dq_entries`.`dq_kind` = 2) THEN `dq_entries`.`dq_number` END) OVER (PARTITION BY `dq_entries`.`dq_k0`, `dq_entries`.`dq_node` ORDER BY `dq_entries`.`dq_from`, `dq_entries`.`dq_kind` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_row2`
FROM (SELECT `dq_work_edges8`.`dq_k0` AS `dq_k0`, 2 * (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_edges8`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_kind`, `dq_work_edges8`.`dq_number` AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_edges8` JOIN `dq_work_levels` ON `dq_work_edges8`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND ((((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` <= `dq_work_edges8`.`dq_until` OR `dq_work_edges8`.`dq_until` IS NULL AND ((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges8`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1)) <= `dq_work_levels`.`dq_stretches`) UNION ALL SELECT `dq_work_edges8`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_edges8`.`dq_until` - (`dq_work_edges8`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_edges8`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_kind`, `dq_work_edges8`.`dq_number` AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_edges8` JOIN `dq_work_levels` ON `dq_work_edges8`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((`dq_work_edges8`.`dq_until` - (`dq_work_edges8`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND (`dq_work_edges8`.`dq_until` - (`dq_work_edges8`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` >= `dq_work_edges8`.`dq_since` UNION ALL SELECT `dq_work_edges9`.`dq_k0` AS `dq_k0`, 2 * (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_edges9`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_kind`, `dq_work_edges9`.`dq_number` AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_edges9` JOIN `dq_work_levels` ON `dq_work_edges9`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND ((((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` <= `dq_work_edges9`.`dq_until` OR `dq_work_edges9`.`dq_until` IS NULL AND ((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_edges9`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1)) <= `dq_work_levels`.`dq_stretches`) UNION ALL SELECT `dq_work_edges9`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_edges9`.`dq_until` - (`dq_work_edges9`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_edges9`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_kind`, `dq_work_edges9`.`dq_number` AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_edges9` JOIN `dq_work_levels` ON `dq_work_edges9`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((`dq_work_edges9`.`dq_until` - (`dq_work_edges9`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND (`dq_work_edges9`.`dq_until` - (`dq_work_edges9`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` >= `dq_work_edges9`.`dq_since` UNION ALL SELECT `dq_work_periods14`.`dq_k0` AS `dq_k0`, 2 * (((`dq_work_periods14`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_periods14`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_periods14`.`dq_from` AS `dq_from`, CAST(2 AS INT64) AS `dq_kind`, `dq_work_periods14`.`dq_number` AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_periods14` JOIN `dq_work_levels` ON `dq_work_periods14`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((((`dq_work_periods14`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_periods14`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND ((((`dq_work_periods14`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_periods14`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` <= `dq_work_periods14`.`dq_until` OR `dq_work_periods14`.`dq_until` IS NULL AND ((`dq_work_periods14`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_periods14`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1)) <= `dq_work_levels`.`dq_stretches`) UNION ALL SELECT `dq_work_periods14`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_periods14`.`dq_until` - (`dq_work_periods14`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_periods14`.`dq_from` AS `dq_from`, CAST(2 AS INT64) AS `dq_kind`, `dq_work_periods14`.`dq_number` AS `dq_number`, CAST(NULL AS INT64) AS `dq_since`
FROM `dq_work_periods14` JOIN `dq_work_levels` ON `dq_work_periods14`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((`dq_work_periods14`.`dq_until` - (`dq_work_periods14`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND (`dq_work_periods14`.`dq_until` - (`dq_work_periods14`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` >= `dq_work_periods14`.`dq_since` UNION ALL SELECT `dq_work_points15`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_points15`.`dq_since` - (`dq_work_points15`.`dq_since` & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_points15`.`dq_from` AS `dq_from`, CAST(3 AS INT64) AS `dq_kind`, CAST(NULL AS INT64) AS `dq_number`, `dq_work_points15`.`dq_since` AS `dq_since`
FROM `dq_work_points15` JOIN `dq_work_levels` ON `dq_work_points15`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE `dq_work_levels`.`dq_number` <= `dq_work_points15`.`dq_since`) AS `dq_entries`) AS `dq_swept`
WHERE `dq_swept`.`dq_since` IS NOT NULL GROUP BY `dq_swept`.`dq_k0`, `dq_swept`.`dq_from`, `dq_swept`.`dq_since`) AS `dq_at` LEFT OUTER JOIN `dq_work_edges8` ON `dq_work_edges8`.`dq_k0` = `dq_at`.`dq_k0` AND `dq_work_edges8`.`dq_number` = `dq_at`.`dq_row0` LEFT OUTER JOIN `dq_work_edges9` ON `dq_work_edges9`.`dq_k0` = `dq_at`.`dq_k0` AND `dq_work_edges9`.`dq_number` = `dq_at`.`dq_row1` LEFT OUTER JOIN `dq_work_periods14` ON `dq_work_periods14`.`dq_k0` = `dq_at`.`dq_k0` AND `dq_work_periods14`.`dq_number` = `dq_at`.`dq_row2`;

-- Find the edges on either side of each point
CREATE TEMP TABLE `dq_work_beside17` AS
SELECT `dq_neighbours`.`dq_k0`, `dq_neighbours`.`dq_number`, `dq_neighbours`.`dq_left`, `dq_neighbours`.`dq_right`, `dq_work_corners16`.`dq_since`, `dq_work_corners16`.`dq_is_edge`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_number` AS `dq_number`, max(`dq_swept`.`dq_left`) AS `dq_left`, min(`dq_swept`.`dq_right`) AS `dq_right`
FROM (SELECT `dq_entries`.`dq_k0` AS `dq_k0`, `dq_entries`.`dq_number` AS `dq_number`, `dq_entries`.`dq_kind` AS `dq_kind`, max(CASE WHEN (`dq_entries`.`dq_kind` = 1) THEN `dq_entries`.`dq_number` END) OVER (PARTITION BY `dq_entries`.`dq_k0`, `dq_entries`.`dq_node` ORDER BY `dq_entries`.`dq_number`, `dq_entries`.`dq_kind` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_left`, min(CASE WHEN (`dq_entries`.`dq_kind` = 1) THEN `dq_entries`.`dq_number` END) OVER (PARTITION BY `dq_entries`.`dq_k0`, `dq_entries`.`dq_node` ORDER BY `dq_entries`.`dq_number` DESC, `dq_entries`.`dq_kind` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_right`
FROM (SELECT `dq_work_corners16`.`dq_k0` AS `dq_k0`, 2 * (((`dq_work_corners16`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_corners16`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_corners16`.`dq_number` AS `dq_number`, CAST(1 AS INT64) AS `dq_kind`
FROM `dq_work_corners16` JOIN `dq_work_levels` ON `dq_work_corners16`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((((`dq_work_corners16`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_corners16`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND ((((`dq_work_corners16`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_corners16`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` <= `dq_work_corners16`.`dq_until` OR `dq_work_corners16`.`dq_until` IS NULL AND ((`dq_work_corners16`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) - (((`dq_work_corners16`.`dq_since` + `dq_work_levels`.`dq_number`) - 1) & (`dq_work_levels`.`dq_number` - 1)) <= `dq_work_levels`.`dq_stretches`) AND `dq_work_corners16`.`dq_is_edge` = 1 UNION ALL SELECT `dq_work_corners16`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_corners16`.`dq_until` - (`dq_work_corners16`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_corners16`.`dq_number` AS `dq_number`, CAST(1 AS INT64) AS `dq_kind`
FROM `dq_work_corners16` JOIN `dq_work_levels` ON `dq_work_corners16`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE ((`dq_work_corners16`.`dq_until` - (`dq_work_corners16`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) & `dq_work_levels`.`dq_number`) > 0 AND (`dq_work_corners16`.`dq_until` - (`dq_work_corners16`.`dq_until` & (`dq_work_levels`.`dq_number` - 1))) - `dq_work_levels`.`dq_number` >= `dq_work_corners16`.`dq_since` AND `dq_work_corners16`.`dq_is_edge` = 1 UNION ALL SELECT `dq_work_corners16`.`dq_k0` AS `dq_k0`, 2 * (`dq_work_corners16`.`dq_since` - (`dq_work_corners16`.`dq_since` & (`dq_work_levels`.`dq_number` - 1))) + `dq_work_levels`.`dq_number` AS `dq_node`, `dq_work_corners16`.`dq_number` AS `dq_number`, CAST(0 AS INT64) AS `dq_kind`
FROM `dq_work_corners16` JOIN `dq_work_levels` ON `dq_work_corners16`.`dq_k0` = `dq_work_levels`.`dq_k0`
WHERE `dq_work_levels`.`dq_number` <= `dq_work_corners16`.`dq_since`) AS `dq_entries`) AS `dq_swept`
WHERE `dq_swept`.`dq_kind` = 0 GROUP BY `dq_swept`.`dq_k0`, `dq_swept`.`dq_number`) AS `dq_neighbours` JOIN `dq_work_corners16` ON `dq_work_corners16`.`dq_k0` = `dq_neighbours`.`dq_k0` AND `dq_work_corners16`.`dq_number` = `dq_neighbours`.`dq_number`;

-- Pair each edge with the next
CREATE TEMP TABLE `dq_work_spans18` AS
SELECT `dq_pairs`.`dq_k0`, `dq_pairs`.`dq_number`, `dq_pairs`.`dq_since`, `dq_pairs`.`dq_right`, lead(`dq_pairs`.`dq_since`) OVER (PARTITION BY `dq_pairs`.`dq_k0`, `dq_pairs`.`dq_number` ORDER BY `dq_pairs`.`dq_since`) AS `dq_until`
FROM (SELECT DISTINCT `dq_all`.`dq_k0` AS `dq_k0`, `dq_all`.`dq_number` AS `dq_number`, `dq_all`.`dq_since` AS `dq_since`, `dq_all`.`dq_right` AS `dq_right`
FROM (SELECT `dq_work_beside17`.`dq_k0` AS `dq_k0`, `dq_work_beside17`.`dq_number` AS `dq_number`, `dq_work_beside17`.`dq_since` AS `dq_since`, `dq_work_beside17`.`dq_right` AS `dq_right`
FROM `dq_work_beside17`
WHERE `dq_work_beside17`.`dq_is_edge` = 1 UNION ALL SELECT `dq_work_beside17`.`dq_k0` AS `dq_k0`, `dq_work_beside17`.`dq_left` AS `dq_left`, `dq_work_beside17`.`dq_since` AS `dq_since`, CASE WHEN (`dq_work_beside17`.`dq_is_edge` = 1) THEN `dq_work_beside17`.`dq_number` ELSE `dq_work_beside17`.`dq_right` END AS `anon_1`
FROM `dq_work_beside17`
WHERE `dq_work_beside17`.`dq_left` IS NOT NULL) AS `dq_all`) AS `dq_pairs`;

-- Join the sources between each edge and the next
CREATE TEMP TABLE `dq_work_joined19` AS
SELECT `dq_work_spans18`.`dq_k0`, `dq_work_corners16`.`dq_from` AS `dq_from`, `dq_next`.`dq_from` AS `dq_to`, `dq_first`.`dq_since` AS `dq_since`, `dq_after`.`dq_since` AS `dq_until`, `dq_work_edges8`.`dq_a1`, `dq_work_edges9`.`dq_a2`
FROM `dq_work_spans18` JOIN `dq_work_corners16` ON `dq_work_corners16`.`dq_k0` = `dq_work_spans18`.`dq_k0` AND `dq_work_corners16`.`dq_number` = `dq_work_spans18`.`dq_number` LEFT OUTER JOIN (SELECT `dq_work_corners16`.`dq_k0` AS `dq_k0`, `dq_work_corners16`.`dq_from` AS `dq_from`, `dq_work_corners16`.`dq_since` AS `dq_since`, `dq_work_corners16`.`dq_row0` AS `dq_row0`, `dq_work_corners16`.`dq_row1` AS `dq_row1`, `dq_work_corners16`.`dq_row2` AS `dq_row2`, `dq_work_corners16`.`dq_until` AS `dq_until`, `dq_work_corners16`.`dq_number` AS `dq_number`, `dq_work_corners16`.`dq_is_edge` AS `dq_is_edge`, `dq_work_corners16`.`dq_starts_row` AS `dq_starts_row`
FROM `dq_work_corners16`) AS `dq_next` ON `dq_next`.`dq_k0` = `dq_work_spans18`.`dq_k0` AND `dq_next`.`dq_number` = `dq_work_spans18`.`dq_right` JOIN (SELECT `dq_work_stretches`.`dq_k0` AS `dq_k0`, `dq_work_stretches`.`dq_since` AS `dq_since`, `dq_work_stretches`.`dq_until` AS `dq_until`, `dq_work_stretches`.`dq_number` AS `dq_number`, `dq_work_stretches`.`dq_stretches` AS `dq_stretches`
FROM `dq_work_stretches`) AS `dq_first` ON `dq_first`.`dq_k0` = `dq_work_spans18`.`dq_k0` AND `dq_first`.`dq_number` = `dq_work_spans18`.`dq_since` LEFT OUTER JOIN (SELECT `dq_work_stretches`.`dq_k0` AS `dq_k0`, `dq_work_stretches`.`dq_since` AS `dq_since`, `dq_work_stretches`.`dq_until` AS `dq_until`, `dq_work_stretches`.`dq_number` AS `dq_number`, `dq_work_stretches`.`dq_stretches` AS `dq_stretches`
FROM `dq_work_stretches`) AS `dq_after` ON `dq_after`.`dq_k0` = `dq_work_spans18`.`dq_k0` AND `dq_after`.`dq_number` = coalesce(`dq_work_spans18`.`dq_until`, `dq_work_corners16`.`dq_until`) LEFT OUTER JOIN `dq_work_edges8` ON `dq_work_edges8`.`dq_k0` = `dq_work_corners16`.`dq_k0` AND `dq_work_edges8`.`dq_number` = `dq_work_corners16`.`dq_row0` LEFT OUTER JOIN `dq_work_edges9` ON `dq_work_edges9`.`dq_k0` = `dq_work_corners16`.`dq_k0` AND `dq_work_edges9`.`dq_number` = `dq_work_corners16`.`dq_row1`
WHERE `dq_work_corners16`.`dq_starts_row` = 1;

-- Join the level-0 rows to the periods
CREATE TEMP TABLE `dq_work_attached20` AS
SELECT `dq_work_joined19`.`dq_k0`, `dq_work_joined19`.`dq_from`, `dq_work_joined19`.`dq_to`, `dq_work_joined19`.`dq_since`, `dq_work_joined19`.`dq_until`, `dq_work_joined19`.`dq_a1`, `dq_work_joined19`.`dq_a2`, `dq_work_rows1`.`dq_a0`
FROM `dq_work_joined19` LEFT OUTER JOIN `dq_work_rows1` ON `dq_work_joined19`.`dq_k0` = `dq_work_rows1`.`dq_k0`;

-- Coalesce rows that stayed the same from one stretch to the next
CREATE TEMP TABLE `dq_work_believed21` AS
SELECT `dq_seen`.`dq_k0`, `dq_seen`.`dq_from`, coalesce(lag(`dq_seen`.`dq_since_after`) OVER (PARTITION BY `dq_seen`.`dq_k0`, `dq_seen`.`dq_from` ORDER BY `dq_seen`.`dq_since`), `dq_seen`.`dq_first`) AS `dq_since`, `dq_seen`.`dq_until`, `dq_seen`.`dq_to`, `dq_seen`.`dq_a0`, `dq_seen`.`dq_a1`, `dq_seen`.`dq_a2`
FROM (SELECT `dq_work_attached20`.`dq_k0` AS `dq_k0`, `dq_work_attached20`.`dq_from` AS `dq_from`, `dq_work_attached20`.`dq_until` AS `dq_until`, `dq_work_attached20`.`dq_to` AS `dq_to`, `dq_work_attached20`.`dq_a0` AS `dq_a0`, `dq_work_attached20`.`dq_a1` AS `dq_a1`, `dq_work_attached20`.`dq_a2` AS `dq_a2`, lead(`dq_work_attached20`.`dq_since`) OVER (PARTITION BY `dq_work_attached20`.`dq_k0`, `dq_work_attached20`.`dq_from` ORDER BY `dq_work_attached20`.`dq_since`) AS `dq_since_after`, lead(`dq_work_attached20`.`dq_to`) OVER (PARTITION BY `dq_work_attached20`.`dq_k0`, `dq_work_attached20`.`dq_from` ORDER BY `dq_work_attached20`.`dq_since`) AS `dq_to_after`, lead(`dq_work_attached20`.`dq_a0`) OVER (PARTITION BY `dq_work_attached20`.`dq_k0`, `dq_work_attached20`.`dq_from` ORDER BY `dq_work_attached20`.`dq_since`) AS `dq_a0_after`, lead(`dq_work_attached20`.`dq_a1`) OVER (PARTITION BY `dq_work_attached20`.`dq_k0`, `dq_work_attached20`.`dq_from` ORDER BY `dq_work_attached20`.`dq_since`) AS `dq_a1_after`, lead(`dq_work_attached20`.`dq_a2`) OVER (PARTITION BY `dq_work_attached20`.`dq_k0`, `dq_work_attached20`.`dq_from` ORDER BY `dq_work_attached20`.`dq_since`) AS `dq_a2_after`, min(`dq_work_attached20`.`dq_since`) OVER (PARTITION BY `dq_work_attached20`.`dq_k0`, `dq_work_attached20`.`dq_from` ORDER BY `dq_work_attached20`.`dq_since` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_first`, `dq_work_attached20`.`dq_since` AS `dq_since`
FROM `dq_work_attached20`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_since_after` = `dq_seen`.`dq_until` AND (`dq_seen`.`dq_to` IS NOT DISTINCT FROM `dq_seen`.`dq_to_after`) AND (COLLATE(CAST(`dq_seen`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a0_after` AS STRING), '')) AND (`dq_seen`.`dq_a1` IS NOT DISTINCT FROM `dq_seen`.`dq_a1_after`) AND (COLLATE(CAST(`dq_seen`.`dq_a2` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a2_after` AS STRING), ''))) THEN 1 ELSE 0 END = 0;

-- Write: remove the rows that no longer hold
DELETE FROM `project`.`dwh`.`t` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Write: add the rows
INSERT INTO `project`.`dwh`.`t` (`id`, `rsd`, `vsd`, `red`, `ved`, `city`, `rating`, `plan`) SELECT `dq_work_believed21`.`dq_k0` AS `dq_c0`, `dq_work_believed21`.`dq_from` AS `dq_c1`, DATETIME_TRUNC(`dq_work_believed21`.`dq_since`, SECOND) AS `dq_c2`, coalesce(DATE_SUB(`dq_work_believed21`.`dq_to`, INTERVAL 1 DAY), DATE '9999-12-31') AS `dq_c3`, coalesce(DATETIME_TRUNC(DATETIME_SUB(`dq_work_believed21`.`dq_until`, INTERVAL 1 SECOND), SECOND), DATETIME '9999-12-31 23:59:59') AS `dq_c4`, `dq_work_believed21`.`dq_a0` AS `dq_c5`, `dq_work_believed21`.`dq_a1` AS `dq_c6`, `dq_work_believed21`.`dq_a2` AS `dq_c7`
FROM `dq_work_believed21`;

-- Count
CREATE TEMP TABLE `dq_work_counts` AS
SELECT `dq_tally`.`dq_count` AS `rows_written`, CAST(0 AS INT64) AS `earlier_differences`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_work_believed21`.`dq_k0` AS `dq_k0`
FROM `dq_work_believed21`) AS `dq_counted`) AS `dq_tally`;

-- Record the load
INSERT INTO `project`.`dq`.`dq_history_load_log` (`dq_run_id`, `schema_name`, `table_name`, `load_number`, `load_mode`, `target_form`, `as_of`, `restated_from`, `undo_table`, `rows_written`, `earlier_differences`, `target_rows`, `logged_at`, `by_hand`, `task`, `sources_digest`) SELECT CAST('run-1' AS STRING) AS `dq_dq_run_id`, CAST('dwh' AS STRING) AS `dq_schema_name`, CAST('t' AS STRING) AS `dq_table_name`, CAST(1 AS INT64) AS `dq_load_number`, CAST('create' AS STRING) AS `dq_load_mode`, CAST('a system period and inclusive ends' AS STRING) AS `dq_target_form`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_as_of`, CAST(NULL AS DATETIME) AS `dq_restated_from`, CAST(NULL AS STRING) AS `dq_undo_table`, CAST(`dq_work_counts`.`rows_written` AS INT64) AS `dq_rows_written`, CAST(`dq_work_counts`.`earlier_differences` AS INT64) AS `dq_earlier_differences`, CAST(`dq_tally`.`dq_count` AS INT64) AS `dq_target_rows`, CAST(DATETIME '2024-01-03 12:00:00' AS DATETIME) AS `dq_logged_at`, CAST(0 AS INT64) AS `dq_by_hand`, CAST('quality.merge' AS STRING) AS `dq_task`, CAST('36d2eb3fe1ea53d2' AS STRING) AS `dq_sources_digest`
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
