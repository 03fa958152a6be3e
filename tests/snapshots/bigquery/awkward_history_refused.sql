BEGIN TRANSACTION;

-- Normalise: source 1 has these load days
CREATE TEMP TABLE `dq_work_days1` AS
SELECT `dq_days`.`dq_load`, `dq_days`.`dq_from`, lead(`dq_days`.`dq_from`) OVER (ORDER BY `dq_days`.`dq_load`) AS `dq_to`
FROM (SELECT DISTINCT `feed`.`day` AS `dq_load`, `feed`.`day` AS `dq_from`
FROM `project`.`site`.`feed`
WHERE `feed`.`day` IS NOT NULL AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_days`;

-- Normalise: source 1 as half-open periods
CREATE TEMP TABLE `dq_work_rows1` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_a0`, `dq_read`.`dq_a1`, `dq_read`.`dq_fault`, lead(`dq_read`.`dq_from`) OVER (PARTITION BY `dq_read`.`dq_k0` ORDER BY `dq_read`.`dq_from`) AS `dq_next`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_a0` AS `dq_a0`, `dq_judged`.`dq_a1` AS `dq_a1`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_a0` AS `dq_a0`, `dq_raw`.`dq_a1` AS `dq_a1`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_from` >= CAST(DATE '9999-12-31' AS DATE) OR `dq_raw`.`dq_to` > CAST(DATE '9999-12-31' AS DATE)) THEN 4 END AS `dq_fault`
FROM (SELECT COLLATE(CAST(CAST(`feed`.`code` AS STRING) AS STRING), '') AS `dq_k0`, `feed`.`day` AS `dq_from`, `dq_work_days1`.`dq_to` AS `dq_to`, `feed`.`doc` AS `dq_a0`, `feed`.`place` AS `dq_a1`
FROM `project`.`site`.`feed` LEFT OUTER JOIN `dq_work_days1` ON `dq_work_days1`.`dq_load` = `feed`.`day`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) AS `dq_raw`) AS `dq_judged`
WHERE `dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from` OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`
WHERE (1 = 1);

-- Check: look for faults. If there is one, nothing is merged or written
CREATE TEMP TABLE `dq_work_faults` AS
SELECT CAST(0 AS INT64) AS `dq_table`, CAST(`dq_work_rows1`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows1`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(0 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows1`.`dq_next` = `dq_work_rows1`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows1`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_fault` IS NULL AND `dq_work_rows1`.`dq_next` IS NOT NULL AND (`dq_work_rows1`.`dq_to` IS NULL OR `dq_work_rows1`.`dq_to` > `dq_work_rows1`.`dq_next`) UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(10 AS INT64) AS `dq_fault`, CAST(NULL AS STRING) AS `dq_key`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_history_load_log`.`load_number` AS `load_number`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'site' AND `dq_history_load_log`.`table_name` = 't' AND `dq_history_load_log`.`load_number` >= 1) AS `dq_counted`) AS `dq_tally`
WHERE `dq_tally`.`dq_count` > 0;

-- Cut at every start and end, and join the sources
CREATE TEMP TABLE `dq_work_joined3` AS
SELECT `dq_pieces`.`dq_k0`, `dq_pieces`.`dq_from`, `dq_pieces`.`dq_to`, `dq_work_rows1`.`dq_a0`, `dq_work_rows1`.`dq_a1`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`
FROM (SELECT `dq_work_rows1`.`dq_k0` AS `dq_k0`, `dq_work_rows1`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_rows1` UNION ALL SELECT `dq_work_rows1`.`dq_k0` AS `dq_k0`, `dq_work_rows1`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_to` IS NOT NULL AND (`dq_work_rows1`.`dq_next` IS NULL OR `dq_work_rows1`.`dq_next` > `dq_work_rows1`.`dq_to`)) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN `dq_work_rows1` ON `dq_pieces`.`dq_k0` = `dq_work_rows1`.`dq_k0` AND `dq_work_rows1`.`dq_from` = `dq_pieces`.`dq_latest0`
WHERE `dq_work_rows1`.`dq_from` IS NOT NULL;

-- Pack equal neighbours
CREATE TEMP TABLE `dq_work_packed4` AS
SELECT `dq_seen`.`dq_k0`, `dq_seen`.`dq_from`, coalesce(lead(`dq_seen`.`dq_to_before`) OVER (PARTITION BY `dq_seen`.`dq_k0` ORDER BY `dq_seen`.`dq_from`), `dq_seen`.`dq_last`) AS `dq_to`, `dq_seen`.`dq_a0`, `dq_seen`.`dq_a1`
FROM (SELECT `dq_work_joined3`.`dq_k0` AS `dq_k0`, `dq_work_joined3`.`dq_from` AS `dq_from`, `dq_work_joined3`.`dq_a0` AS `dq_a0`, `dq_work_joined3`.`dq_a1` AS `dq_a1`, lag(`dq_work_joined3`.`dq_to`) OVER (PARTITION BY `dq_work_joined3`.`dq_k0` ORDER BY `dq_work_joined3`.`dq_from`) AS `dq_to_before`, lag(`dq_work_joined3`.`dq_a0`) OVER (PARTITION BY `dq_work_joined3`.`dq_k0` ORDER BY `dq_work_joined3`.`dq_from`) AS `dq_a0_before`, lag(`dq_work_joined3`.`dq_a1`) OVER (PARTITION BY `dq_work_joined3`.`dq_k0` ORDER BY `dq_work_joined3`.`dq_from`) AS `dq_a1_before`, CASE WHEN (max(`dq_work_joined3`.`dq_to`) OVER (PARTITION BY `dq_work_joined3`.`dq_k0` ORDER BY `dq_work_joined3`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) > max(`dq_work_joined3`.`dq_from`) OVER (PARTITION BY `dq_work_joined3`.`dq_k0` ORDER BY `dq_work_joined3`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)) THEN max(`dq_work_joined3`.`dq_to`) OVER (PARTITION BY `dq_work_joined3`.`dq_k0` ORDER BY `dq_work_joined3`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) END AS `dq_last`
FROM `dq_work_joined3`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_to_before` = `dq_seen`.`dq_from` AND (COLLATE(CAST(TO_JSON_STRING(`dq_seen`.`dq_a0`) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(`dq_seen`.`dq_a0_before`) AS STRING), '')) AND (COLLATE(CAST(TO_JSON_STRING(`dq_seen`.`dq_a1`) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(`dq_seen`.`dq_a1_before`) AS STRING), ''))) THEN 1 ELSE 0 END = 0;

-- Write: remove the target's rows
DELETE FROM `project`.`site`.`t` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Write: add the rows
INSERT INTO `project`.`site`.`t` (`code`, `rsd`, `red`, `doc`, `place`) SELECT `dq_work_packed4`.`dq_k0` AS `dq_c0`, `dq_work_packed4`.`dq_from` AS `dq_c1`, coalesce(DATE_SUB(`dq_work_packed4`.`dq_to`, INTERVAL 1 DAY), DATE '9999-12-31') AS `dq_c2`, `dq_work_packed4`.`dq_a0` AS `dq_c3`, `dq_work_packed4`.`dq_a1` AS `dq_c4`
FROM `dq_work_packed4`;

-- Count
CREATE TEMP TABLE `dq_work_counts` AS
SELECT `dq_tally`.`dq_count` AS `rows_written`, CAST(0 AS INT64) AS `earlier_differences`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_work_packed4`.`dq_k0` AS `dq_k0`
FROM `dq_work_packed4`) AS `dq_counted`) AS `dq_tally`;

-- Record the load
INSERT INTO `project`.`dq`.`dq_history_load_log` (`dq_run_id`, `schema_name`, `table_name`, `load_number`, `load_mode`, `target_form`, `as_of`, `restated_from`, `undo_table`, `rows_written`, `earlier_differences`, `target_rows`, `logged_at`) SELECT CAST('run-1' AS STRING) AS `dq_dq_run_id`, CAST('site' AS STRING) AS `dq_schema_name`, CAST('t' AS STRING) AS `dq_table_name`, CAST(1 AS INT64) AS `dq_load_number`, CAST('create' AS STRING) AS `dq_load_mode`, CAST('no system period and inclusive ends' AS STRING) AS `dq_target_form`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_as_of`, CAST(NULL AS DATETIME) AS `dq_restated_from`, CAST(NULL AS STRING) AS `dq_undo_table`, CAST(`dq_work_counts`.`rows_written` AS INT64) AS `dq_rows_written`, CAST(`dq_work_counts`.`earlier_differences` AS INT64) AS `dq_earlier_differences`, CAST(`dq_tally`.`dq_count` AS INT64) AS `dq_target_rows`, CAST(DATETIME '2024-01-03 12:00:00' AS DATETIME) AS `dq_logged_at`
FROM `dq_work_counts`, (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `t`.`code` AS `code`
FROM `project`.`site`.`t`
WHERE (1 = 1)) AS `dq_counted`) AS `dq_tally`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Record the time zones
INSERT INTO `project`.`dq`.`dq_history_zones` (`schema_name`, `table_name`, `load_number`, `day_zone`, `clock_zone`) SELECT `dq_history_load_log`.`schema_name`, `dq_history_load_log`.`table_name`, `dq_history_load_log`.`load_number`, CAST('UTC' AS STRING) AS `dq_day_zone`, CAST('UTC' AS STRING) AS `dq_clock_zone`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'site' AND `dq_history_load_log`.`table_name` = 't' AND `dq_history_load_log`.`load_number` = 1 AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_023800e4cc7f1959` LIMIT 0;

COMMIT TRANSACTION;

-- Result
SELECT `dq_ranked`.`dq_table`, `dq_ranked`.`dq_fault`, `dq_ranked`.`dq_key`, `dq_ranked`.`dq_count`
FROM (SELECT `dq_keys`.`dq_table` AS `dq_table`, `dq_keys`.`dq_fault` AS `dq_fault`, `dq_keys`.`dq_key` AS `dq_key`, CAST(count(*) OVER (PARTITION BY `dq_keys`.`dq_table`, `dq_keys`.`dq_fault`) AS INT64) AS `dq_count`, row_number() OVER (PARTITION BY `dq_keys`.`dq_table`, `dq_keys`.`dq_fault` ORDER BY `dq_keys`.`dq_key`) AS `dq_rank`
FROM (SELECT DISTINCT `dq_work_faults`.`dq_table` AS `dq_table`, `dq_work_faults`.`dq_fault` AS `dq_fault`, `dq_work_faults`.`dq_key` AS `dq_key`
FROM `dq_work_faults`) AS `dq_keys`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_rank` <= 5 UNION ALL SELECT CAST(NULL AS INT64) AS `a`, CAST(NULL AS INT64) AS `b`, CAST('rows_written' AS STRING) AS `dq_1`, `dq_work_counts`.`rows_written`
FROM `dq_work_counts` UNION ALL SELECT CAST(NULL AS INT64) AS `a`, CAST(NULL AS INT64) AS `b`, CAST('earlier_differences' AS STRING) AS `dq_2`, `dq_work_counts`.`earlier_differences`
FROM `dq_work_counts`;
