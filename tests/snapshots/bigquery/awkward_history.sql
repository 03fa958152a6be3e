CREATE VIEW `project`.`site`.`recent` AS
SELECT `feed`.`code`, `feed`.`branch`, `feed`.`name`, `feed`.`widest`, `feed`.`widest_latin`, `feed`.`body`, `feed`.`doc`, `feed`.`place`, `feed`.`sizes`, `feed`.`seen`, `feed`.`zoned`, `feed`.`day`, `feed`.`fine`, `feed`.`status`
FROM `project`.`site`.`feed`
WHERE (1 = 1);

SELECT 1 AS `dq_one`
FROM `project`.`site`.`t`
WHERE (1 = 1)
 LIMIT 1;

SELECT 1 AS `dq_one`
FROM `project`.`site`.`t`
WHERE DATETIME(CASE WHEN (`t`.`red` < TIMESTAMP '9999-12-31 00:00:00+00:00') THEN `t`.`red` END, 'UTC') != CAST(CAST(DATETIME(CASE WHEN (`t`.`red` < TIMESTAMP '9999-12-31 00:00:00+00:00') THEN `t`.`red` END, 'UTC') AS DATE) AS DATETIME)
 LIMIT 1;

SELECT 1 AS `dq_one`
FROM `project`.`site`.`t`
WHERE CASE WHEN (`t`.`red` < TIMESTAMP '9999-12-31 00:00:00+00:00') THEN `t`.`red` END IS NOT NULL
 LIMIT 1;

INSERT INTO `project`.`dq`.`dq_store_objects` (`kind`, `object_schema`, `object_name`, `schema_name`, `table_name`, `logged_at`) VALUES
('undo log', NULL, 'dq_history_undo_1888d13f3b017974', 'site', 't', DATETIME '2024-01-03 12:00:00');

CREATE TABLE `project`.`dq`.`dq_history_undo_1888d13f3b017974` (`dq_k0` STRING(20), `dq_a0` STRING, `dq_a1` STRING, `dq_a2` ARRAY<INT64>, `dq_a3` STRING, `dq_a4` DATETIME, `dq_from` DATETIME, `dq_to` DATETIME, `dq_existed` INT64);


-- Normalise: source 1 has these load days
CREATE TEMP TABLE `dq_work_days1` AS
SELECT `dq_days`.`dq_load`, `dq_days`.`dq_from`, lead(`dq_days`.`dq_from`) OVER (ORDER BY `dq_days`.`dq_load`) AS `dq_to`
FROM (SELECT DISTINCT `feed`.`seen` AS `dq_load`, CAST(DATETIME_TRUNC(CAST(`feed`.`seen` AS DATETIME), SECOND) AS DATETIME) AS `dq_from`
FROM `project`.`site`.`feed`
WHERE `feed`.`seen` IS NOT NULL AND (`feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL)) AS `dq_days`;

-- Normalise: source 1 as half-open periods
CREATE TEMP TABLE `dq_work_rows1` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_a0`, `dq_read`.`dq_a1`, `dq_read`.`dq_a2`, `dq_read`.`dq_a3`, `dq_read`.`dq_a4`, `dq_read`.`dq_fault`, lead(`dq_read`.`dq_from`) OVER (PARTITION BY `dq_read`.`dq_k0` ORDER BY `dq_read`.`dq_from`) AS `dq_next`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_a0` AS `dq_a0`, `dq_judged`.`dq_a1` AS `dq_a1`, `dq_judged`.`dq_a2` AS `dq_a2`, `dq_judged`.`dq_a3` AS `dq_a3`, `dq_judged`.`dq_a4` AS `dq_a4`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_a0` AS `dq_a0`, `dq_raw`.`dq_a1` AS `dq_a1`, `dq_raw`.`dq_a2` AS `dq_a2`, `dq_raw`.`dq_a3` AS `dq_a3`, `dq_raw`.`dq_a4` AS `dq_a4`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_from` >= CAST(DATETIME '9999-12-31 00:00:00' AS DATETIME) OR `dq_raw`.`dq_to` > CAST(DATETIME '9999-12-31 00:00:00' AS DATETIME)) THEN 4 END AS `dq_fault`
FROM (SELECT COLLATE(CAST(CAST(`feed`.`code` AS STRING) AS STRING), '') AS `dq_k0`, CAST(DATETIME_TRUNC(CAST(`feed`.`seen` AS DATETIME), SECOND) AS DATETIME) AS `dq_from`, `dq_work_days1`.`dq_to` AS `dq_to`, `feed`.`name` AS `dq_a0`, `feed`.`widest` AS `dq_a1`, `feed`.`sizes` AS `dq_a2`, `feed`.`widest_latin` AS `dq_a3`, `feed`.`fine` AS `dq_a4`
FROM `project`.`site`.`feed` LEFT OUTER JOIN `dq_work_days1` ON `dq_work_days1`.`dq_load` = `feed`.`seen`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) AS `dq_raw`) AS `dq_judged`
WHERE `dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from` OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`
WHERE (1 = 1);

-- Normalise: the target as half-open periods
CREATE TEMP TABLE `dq_work_rows0` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_read`.`dq_to`, `dq_read`.`dq_a0`, `dq_read`.`dq_a1`, `dq_read`.`dq_a2`, `dq_read`.`dq_a3`, `dq_read`.`dq_a4`, `dq_read`.`dq_fault`, lead(`dq_read`.`dq_from`) OVER (PARTITION BY `dq_read`.`dq_k0` ORDER BY `dq_read`.`dq_from`) AS `dq_next`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_a0` AS `dq_a0`, `dq_judged`.`dq_a1` AS `dq_a1`, `dq_judged`.`dq_a2` AS `dq_a2`, `dq_judged`.`dq_a3` AS `dq_a3`, `dq_judged`.`dq_a4` AS `dq_a4`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_backwards` AS `dq_backwards`, `dq_raw`.`dq_a0` AS `dq_a0`, `dq_raw`.`dq_a1` AS `dq_a1`, `dq_raw`.`dq_a2` AS `dq_a2`, `dq_raw`.`dq_a3` AS `dq_a3`, `dq_raw`.`dq_a4` AS `dq_a4`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_backwards` = 1) THEN 3 END AS `dq_fault`
FROM (SELECT COLLATE(CAST(CAST(`t`.`code` AS STRING) AS STRING), '') AS `dq_k0`, CAST(DATETIME_TRUNC(DATETIME(`t`.`rsd`, 'UTC'), SECOND) AS DATETIME) AS `dq_from`, DATETIME_ADD(CAST(DATETIME_TRUNC(DATETIME(CASE WHEN (`t`.`red` < TIMESTAMP '9999-12-31 00:00:00+00:00') THEN `t`.`red` END, 'UTC'), SECOND) AS DATETIME), INTERVAL 1 SECOND) AS `dq_to`, CASE WHEN (DATETIME_ADD(CAST(DATETIME_TRUNC(DATETIME(CASE WHEN (`t`.`red` < TIMESTAMP '9999-12-31 00:00:00+00:00') THEN `t`.`red` END, 'UTC'), SECOND) AS DATETIME), INTERVAL 1 SECOND) <= CAST(DATETIME_TRUNC(DATETIME(`t`.`rsd`, 'UTC'), SECOND) AS DATETIME)) THEN 1 ELSE 0 END AS `dq_backwards`, `t`.`name` AS `dq_a0`, `t`.`widest` AS `dq_a1`, `t`.`sizes` AS `dq_a2`, `t`.`widest_latin` AS `dq_a3`, `t`.`fine` AS `dq_a4`
FROM `project`.`site`.`t`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE `dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from` OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read`
WHERE (1 = 1);

-- Check: look for faults. If there is one, nothing is merged or written
CREATE TEMP TABLE `dq_work_faults` AS
SELECT CAST(0 AS INT64) AS `dq_table`, CAST(`dq_work_rows1`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows1`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(0 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows1`.`dq_next` = `dq_work_rows1`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows1`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_fault` IS NULL AND `dq_work_rows1`.`dq_next` IS NOT NULL AND (`dq_work_rows1`.`dq_to` IS NULL OR `dq_work_rows1`.`dq_to` > `dq_work_rows1`.`dq_next`) UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(`dq_work_rows0`.`dq_fault` AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows0`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows0`
WHERE `dq_work_rows0`.`dq_fault` IS NOT NULL UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(CASE WHEN (`dq_work_rows0`.`dq_next` = `dq_work_rows0`.`dq_from`) THEN 7 ELSE 8 END AS INT64) AS `dq_fault`, CAST(('(' || coalesce(CAST(SUBSTR(CAST(`dq_work_rows0`.`dq_k0` AS STRING), 1, 100) AS STRING), 'NULL') || ')') AS STRING) AS `dq_key`
FROM `dq_work_rows0`
WHERE `dq_work_rows0`.`dq_fault` IS NULL AND `dq_work_rows0`.`dq_next` IS NOT NULL AND (`dq_work_rows0`.`dq_to` IS NULL OR `dq_work_rows0`.`dq_to` > `dq_work_rows0`.`dq_next`) UNION ALL SELECT CAST(0 AS INT64) AS `dq_table`, CAST(9 AS INT64) AS `dq_fault`, CAST(NULL AS STRING) AS `dq_key`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT 1 AS `dq_one`
FROM `project`.`site`.`feed`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL
 LIMIT 1) AS `dq_counted`) AS `dq_tally`
WHERE `dq_tally`.`dq_count` = 0 UNION ALL SELECT CAST(1 AS INT64) AS `dq_table`, CAST(10 AS INT64) AS `dq_fault`, CAST(NULL AS STRING) AS `dq_key`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_history_load_log`.`load_number` AS `load_number`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`schema_name` = 'site' AND `dq_history_load_log`.`table_name` = 't' AND `dq_history_load_log`.`load_number` >= 1) AS `dq_counted`) AS `dq_tally`
WHERE `dq_tally`.`dq_count` > 0;

-- Cut at every start and end, and join the sources
CREATE TEMP TABLE `dq_work_joined4` AS
SELECT `dq_pieces`.`dq_k0`, `dq_pieces`.`dq_from`, `dq_pieces`.`dq_to`, `dq_work_rows1`.`dq_a0`, `dq_work_rows1`.`dq_a1`, `dq_work_rows1`.`dq_a2`, `dq_work_rows1`.`dq_a3`, `dq_work_rows1`.`dq_a4`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`
FROM (SELECT `dq_work_rows1`.`dq_k0` AS `dq_k0`, `dq_work_rows1`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_rows1` UNION ALL SELECT `dq_work_rows1`.`dq_k0` AS `dq_k0`, `dq_work_rows1`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_rows1`
WHERE `dq_work_rows1`.`dq_to` IS NOT NULL AND (`dq_work_rows1`.`dq_next` IS NULL OR `dq_work_rows1`.`dq_next` > `dq_work_rows1`.`dq_to`)) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN `dq_work_rows1` ON `dq_pieces`.`dq_k0` = `dq_work_rows1`.`dq_k0` AND `dq_work_rows1`.`dq_from` = `dq_pieces`.`dq_latest0`
WHERE `dq_work_rows1`.`dq_from` IS NOT NULL;

-- Coalesce equal neighbours
CREATE TEMP TABLE `dq_work_coalesced5` AS
SELECT `dq_seen`.`dq_k0`, coalesce(lag(`dq_seen`.`dq_from_after`) OVER (PARTITION BY `dq_seen`.`dq_k0` ORDER BY `dq_seen`.`dq_from`), `dq_seen`.`dq_first`) AS `dq_from`, `dq_seen`.`dq_to`, `dq_seen`.`dq_a0`, `dq_seen`.`dq_a1`, `dq_seen`.`dq_a2`, `dq_seen`.`dq_a3`, `dq_seen`.`dq_a4`
FROM (SELECT `dq_work_joined4`.`dq_k0` AS `dq_k0`, `dq_work_joined4`.`dq_to` AS `dq_to`, `dq_work_joined4`.`dq_a0` AS `dq_a0`, `dq_work_joined4`.`dq_a1` AS `dq_a1`, `dq_work_joined4`.`dq_a2` AS `dq_a2`, `dq_work_joined4`.`dq_a3` AS `dq_a3`, `dq_work_joined4`.`dq_a4` AS `dq_a4`, lead(`dq_work_joined4`.`dq_from`) OVER (PARTITION BY `dq_work_joined4`.`dq_k0` ORDER BY `dq_work_joined4`.`dq_from`) AS `dq_from_after`, lead(`dq_work_joined4`.`dq_a0`) OVER (PARTITION BY `dq_work_joined4`.`dq_k0` ORDER BY `dq_work_joined4`.`dq_from`) AS `dq_a0_after`, lead(`dq_work_joined4`.`dq_a1`) OVER (PARTITION BY `dq_work_joined4`.`dq_k0` ORDER BY `dq_work_joined4`.`dq_from`) AS `dq_a1_after`, lead(`dq_work_joined4`.`dq_a2`) OVER (PARTITION BY `dq_work_joined4`.`dq_k0` ORDER BY `dq_work_joined4`.`dq_from`) AS `dq_a2_after`, lead(`dq_work_joined4`.`dq_a3`) OVER (PARTITION BY `dq_work_joined4`.`dq_k0` ORDER BY `dq_work_joined4`.`dq_from`) AS `dq_a3_after`, lead(`dq_work_joined4`.`dq_a4`) OVER (PARTITION BY `dq_work_joined4`.`dq_k0` ORDER BY `dq_work_joined4`.`dq_from`) AS `dq_a4_after`, min(`dq_work_joined4`.`dq_from`) OVER (PARTITION BY `dq_work_joined4`.`dq_k0` ORDER BY `dq_work_joined4`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_first`, `dq_work_joined4`.`dq_from` AS `dq_from`
FROM `dq_work_joined4`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_from_after` = `dq_seen`.`dq_to` AND (COLLATE(CAST(`dq_seen`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a0_after` AS STRING), '')) AND (COLLATE(CAST(`dq_seen`.`dq_a1` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a1_after` AS STRING), '')) AND (COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_seen`.`dq_a2`, [])) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_seen`.`dq_a2_after`, [])) AS STRING), '')) AND (COLLATE(CAST(`dq_seen`.`dq_a3` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a3_after` AS STRING), '')) AND (`dq_seen`.`dq_a4` IS NOT DISTINCT FROM `dq_seen`.`dq_a4_after`)) THEN 1 ELSE 0 END = 0;

-- List the recorded keys, with each snapshot's first load day
CREATE TEMP TABLE `dq_work_firsts6` AS
SELECT `dq_keys`.`dq_k0`, `dq_first0_of`.`dq_from` AS `dq_first0`
FROM (SELECT DISTINCT `dq_all`.`dq_k0` AS `dq_k0`
FROM (SELECT `dq_work_rows0`.`dq_k0` AS `dq_k0`
FROM `dq_work_rows0`) AS `dq_all`) AS `dq_keys` JOIN (SELECT min(`dq_work_days1`.`dq_from`) AS `dq_from`
FROM `dq_work_days1`) AS `dq_first0_of` ON (1 = 1);

-- Cut again, and join what the target recorded to what is new
CREATE TEMP TABLE `dq_work_spliced7` AS
SELECT `dq_pieces`.`dq_k0`, `dq_pieces`.`dq_from`, `dq_pieces`.`dq_to`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) THEN `dq_work_rows0`.`dq_a0` ELSE `dq_work_coalesced5`.`dq_a0` END AS `dq_a0`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) THEN `dq_work_rows0`.`dq_a1` ELSE `dq_work_coalesced5`.`dq_a1` END AS `dq_a1`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) THEN `dq_work_rows0`.`dq_a2` ELSE `dq_work_coalesced5`.`dq_a2` END AS `dq_a2`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) THEN `dq_work_rows0`.`dq_a3` ELSE `dq_work_coalesced5`.`dq_a3` END AS `dq_a3`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) THEN `dq_work_rows0`.`dq_a4` ELSE `dq_work_coalesced5`.`dq_a4` END AS `dq_a4`, CASE WHEN (`dq_work_coalesced5`.`dq_from` IS NOT NULL AND `dq_pieces`.`dq_from` >= CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) OR (`dq_pieces`.`dq_from` < CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) AND ((`dq_work_rows0`.`dq_a0` IS NOT NULL) OR (`dq_work_rows0`.`dq_a1` IS NOT NULL) OR (COALESCE(ARRAY_LENGTH(`dq_work_rows0`.`dq_a2`), 0) > 0) OR (`dq_work_rows0`.`dq_a3` IS NOT NULL) OR (`dq_work_rows0`.`dq_a4` IS NOT NULL)) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND NOT ((`dq_work_rows0`.`dq_a0` IS NOT NULL) OR (`dq_work_rows0`.`dq_a1` IS NOT NULL) OR (COALESCE(ARRAY_LENGTH(`dq_work_rows0`.`dq_a2`), 0) > 0) OR (`dq_work_rows0`.`dq_a3` IS NOT NULL) OR (`dq_work_rows0`.`dq_a4` IS NOT NULL)) AND (`dq_pieces`.`dq_from` < CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) OR `dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`))) THEN 1 ELSE 0 END AS `dq_exists`, CASE WHEN (`dq_pieces`.`dq_from` < CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) AND (`dq_work_coalesced5`.`dq_from` IS NOT NULL AND `dq_work_rows0`.`dq_from` IS NULL OR CASE WHEN (COLLATE(CAST(`dq_work_rows0`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced5`.`dq_a0` AS STRING), '')) THEN 1 ELSE 0 END = 0 AND NOT (`dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) OR CASE WHEN (COLLATE(CAST(`dq_work_rows0`.`dq_a1` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced5`.`dq_a1` AS STRING), '')) THEN 1 ELSE 0 END = 0 AND NOT (`dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) OR CASE WHEN (COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_work_rows0`.`dq_a2`, [])) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_work_coalesced5`.`dq_a2`, [])) AS STRING), '')) THEN 1 ELSE 0 END = 0 AND NOT (`dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) OR CASE WHEN (COLLATE(CAST(`dq_work_rows0`.`dq_a3` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced5`.`dq_a3` AS STRING), '')) THEN 1 ELSE 0 END = 0 AND NOT (`dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)) OR CASE WHEN (`dq_work_rows0`.`dq_a4` IS NOT DISTINCT FROM `dq_work_coalesced5`.`dq_a4`) THEN 1 ELSE 0 END = 0 AND NOT (`dq_work_rows0`.`dq_from` IS NOT NULL AND (`dq_work_firsts6`.`dq_first0` IS NULL OR `dq_work_firsts6`.`dq_first0` > `dq_pieces`.`dq_from`)))) THEN 1 ELSE 0 END AS `dq_differs`, CASE WHEN (`dq_work_rows0`.`dq_from` = `dq_pieces`.`dq_from`) THEN CASE WHEN (`dq_before`.`dq_from` IS NOT NULL AND (COLLATE(CAST(`dq_work_rows0`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_before`.`dq_a0` AS STRING), '')) AND (COLLATE(CAST(`dq_work_rows0`.`dq_a1` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_before`.`dq_a1` AS STRING), '')) AND (COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_work_rows0`.`dq_a2`, [])) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_before`.`dq_a2`, [])) AS STRING), '')) AND (COLLATE(CAST(`dq_work_rows0`.`dq_a3` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_before`.`dq_a3` AS STRING), '')) AND (`dq_work_rows0`.`dq_a4` IS NOT DISTINCT FROM `dq_before`.`dq_a4`)) THEN 1 ELSE 0 END ELSE 0 END AS `dq_apart`
FROM (SELECT `dq_swept`.`dq_k0` AS `dq_k0`, `dq_swept`.`dq_from` AS `dq_from`, `dq_swept`.`dq_to` AS `dq_to`, `dq_swept`.`dq_latest0` AS `dq_latest0`, `dq_swept`.`dq_latest1` AS `dq_latest1`
FROM (SELECT `dq_events`.`dq_k0` AS `dq_k0`, `dq_events`.`dq_from` AS `dq_from`, lead(`dq_events`.`dq_from`) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table`) AS `dq_to`, max(CASE WHEN (`dq_events`.`dq_table` = 0) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest0`, max(CASE WHEN (`dq_events`.`dq_table` = 1) THEN `dq_events`.`dq_from` END) OVER (PARTITION BY `dq_events`.`dq_k0` ORDER BY `dq_events`.`dq_from`, `dq_events`.`dq_table` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_latest1`
FROM (SELECT `dq_work_coalesced5`.`dq_k0` AS `dq_k0`, `dq_work_coalesced5`.`dq_from` AS `dq_from`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_coalesced5` UNION ALL SELECT `dq_work_coalesced5`.`dq_k0` AS `dq_k0`, `dq_work_coalesced5`.`dq_to` AS `dq_to`, CAST(0 AS INT64) AS `dq_table`
FROM `dq_work_coalesced5`
WHERE `dq_work_coalesced5`.`dq_to` IS NOT NULL UNION ALL SELECT `dq_work_rows0`.`dq_k0` AS `dq_k0`, `dq_work_rows0`.`dq_from` AS `dq_from`, CAST(1 AS INT64) AS `dq_table`
FROM `dq_work_rows0` UNION ALL SELECT `dq_work_rows0`.`dq_k0` AS `dq_k0`, `dq_work_rows0`.`dq_to` AS `dq_to`, CAST(1 AS INT64) AS `dq_table`
FROM `dq_work_rows0`
WHERE `dq_work_rows0`.`dq_to` IS NOT NULL AND (`dq_work_rows0`.`dq_next` IS NULL OR `dq_work_rows0`.`dq_next` > `dq_work_rows0`.`dq_to`) UNION ALL SELECT `dq_keys`.`dq_k0` AS `dq_k0`, CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) AS `dq_from`, CAST(2 AS INT64) AS `dq_1`
FROM (SELECT DISTINCT `dq_all`.`dq_k0` AS `dq_k0`
FROM (SELECT `dq_work_coalesced5`.`dq_k0` AS `dq_k0`
FROM `dq_work_coalesced5` UNION ALL SELECT `dq_work_firsts6`.`dq_k0` AS `dq_k0`
FROM `dq_work_firsts6`) AS `dq_all`) AS `dq_keys` UNION ALL SELECT `dq_keys`.`dq_k0` AS `dq_k0`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_from`, CAST(2 AS INT64) AS `dq_2`
FROM (SELECT DISTINCT `dq_all`.`dq_k0` AS `dq_k0`
FROM (SELECT `dq_work_coalesced5`.`dq_k0` AS `dq_k0`
FROM `dq_work_coalesced5` UNION ALL SELECT `dq_work_firsts6`.`dq_k0` AS `dq_k0`
FROM `dq_work_firsts6`) AS `dq_all`) AS `dq_keys` UNION ALL SELECT `dq_work_firsts6`.`dq_k0` AS `dq_k0`, `dq_work_firsts6`.`dq_first0` AS `dq_first0`, CAST(2 AS INT64) AS `dq_3`
FROM `dq_work_firsts6`
WHERE `dq_work_firsts6`.`dq_first0` IS NOT NULL) AS `dq_events`) AS `dq_swept`
WHERE (`dq_swept`.`dq_to` IS NULL OR `dq_swept`.`dq_to` > `dq_swept`.`dq_from`) AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`))) AS `dq_pieces` LEFT OUTER JOIN `dq_work_coalesced5` ON `dq_pieces`.`dq_k0` = `dq_work_coalesced5`.`dq_k0` AND `dq_work_coalesced5`.`dq_from` = `dq_pieces`.`dq_latest0` LEFT OUTER JOIN `dq_work_rows0` ON `dq_pieces`.`dq_k0` = `dq_work_rows0`.`dq_k0` AND `dq_work_rows0`.`dq_from` = `dq_pieces`.`dq_latest1` LEFT OUTER JOIN `dq_work_firsts6` ON `dq_pieces`.`dq_k0` = `dq_work_firsts6`.`dq_k0` LEFT OUTER JOIN (SELECT `dq_work_rows0`.`dq_k0` AS `dq_k0`, `dq_work_rows0`.`dq_from` AS `dq_from`, `dq_work_rows0`.`dq_to` AS `dq_to`, `dq_work_rows0`.`dq_a0` AS `dq_a0`, `dq_work_rows0`.`dq_a1` AS `dq_a1`, `dq_work_rows0`.`dq_a2` AS `dq_a2`, `dq_work_rows0`.`dq_a3` AS `dq_a3`, `dq_work_rows0`.`dq_a4` AS `dq_a4`, `dq_work_rows0`.`dq_fault` AS `dq_fault`, `dq_work_rows0`.`dq_next` AS `dq_next`
FROM `dq_work_rows0`) AS `dq_before` ON `dq_pieces`.`dq_k0` = `dq_before`.`dq_k0` AND `dq_before`.`dq_to` = `dq_pieces`.`dq_from`;

-- Coalesce equal neighbours
CREATE TEMP TABLE `dq_work_coalesced8` AS
SELECT `dq_seen`.`dq_k0`, coalesce(lag(`dq_seen`.`dq_from_after`) OVER (PARTITION BY `dq_seen`.`dq_k0` ORDER BY `dq_seen`.`dq_from`), `dq_seen`.`dq_first`) AS `dq_from`, `dq_seen`.`dq_to`, `dq_seen`.`dq_a0`, `dq_seen`.`dq_a1`, `dq_seen`.`dq_a2`, `dq_seen`.`dq_a3`, `dq_seen`.`dq_a4`
FROM (SELECT `dq_extended`.`dq_k0` AS `dq_k0`, `dq_extended`.`dq_to` AS `dq_to`, `dq_extended`.`dq_a0` AS `dq_a0`, `dq_extended`.`dq_a1` AS `dq_a1`, `dq_extended`.`dq_a2` AS `dq_a2`, `dq_extended`.`dq_a3` AS `dq_a3`, `dq_extended`.`dq_a4` AS `dq_a4`, lead(`dq_extended`.`dq_from`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_from_after`, lead(`dq_extended`.`dq_apart`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_apart_after`, lead(`dq_extended`.`dq_a0`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_a0_after`, lead(`dq_extended`.`dq_a1`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_a1_after`, lead(`dq_extended`.`dq_a2`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_a2_after`, lead(`dq_extended`.`dq_a3`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_a3_after`, lead(`dq_extended`.`dq_a4`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from`) AS `dq_a4_after`, min(`dq_extended`.`dq_from`) OVER (PARTITION BY `dq_extended`.`dq_k0` ORDER BY `dq_extended`.`dq_from` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS `dq_first`, `dq_extended`.`dq_from` AS `dq_from`
FROM (SELECT `dq_work_spliced7`.`dq_k0` AS `dq_k0`, `dq_work_spliced7`.`dq_from` AS `dq_from`, `dq_work_spliced7`.`dq_to` AS `dq_to`, `dq_work_spliced7`.`dq_a0` AS `dq_a0`, `dq_work_spliced7`.`dq_a1` AS `dq_a1`, `dq_work_spliced7`.`dq_a2` AS `dq_a2`, `dq_work_spliced7`.`dq_a3` AS `dq_a3`, `dq_work_spliced7`.`dq_a4` AS `dq_a4`, `dq_work_spliced7`.`dq_apart` AS `dq_apart`
FROM `dq_work_spliced7`
WHERE `dq_work_spliced7`.`dq_exists` = 1) AS `dq_extended`) AS `dq_seen`
WHERE CASE WHEN (`dq_seen`.`dq_from_after` = `dq_seen`.`dq_to` AND `dq_seen`.`dq_apart_after` = 0 AND (COLLATE(CAST(`dq_seen`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a0_after` AS STRING), '')) AND (COLLATE(CAST(`dq_seen`.`dq_a1` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a1_after` AS STRING), '')) AND (COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_seen`.`dq_a2`, [])) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_seen`.`dq_a2_after`, [])) AS STRING), '')) AND (COLLATE(CAST(`dq_seen`.`dq_a3` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_seen`.`dq_a3_after` AS STRING), '')) AND (`dq_seen`.`dq_a4` IS NOT DISTINCT FROM `dq_seen`.`dq_a4_after`)) THEN 1 ELSE 0 END = 0;

-- Compare the target with its new rows
CREATE TEMP TABLE `dq_work_fates9` AS
SELECT `dq_read`.`dq_k0`, `dq_read`.`dq_from`, `dq_work_coalesced8`.`dq_to`, CASE WHEN (CASE WHEN (`dq_work_coalesced8`.`dq_from` IS NOT NULL AND (`dq_read`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced8`.`dq_to`) AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a0` AS STRING), '')) AND (COLLATE(CAST(`dq_read`.`dq_a1` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a1` AS STRING), '')) AND (COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_read`.`dq_a2`, [])) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_work_coalesced8`.`dq_a2`, [])) AS STRING), '')) AND (COLLATE(CAST(`dq_read`.`dq_a3` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a3` AS STRING), '')) AND (`dq_read`.`dq_a4` IS NOT DISTINCT FROM `dq_work_coalesced8`.`dq_a4`)) THEN 1 ELSE 0 END = 1) THEN 1 WHEN (CASE WHEN (`dq_work_coalesced8`.`dq_from` IS NOT NULL AND (COLLATE(CAST(`dq_read`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a0` AS STRING), '')) AND (COLLATE(CAST(`dq_read`.`dq_a1` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a1` AS STRING), '')) AND (COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_read`.`dq_a2`, [])) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_work_coalesced8`.`dq_a2`, [])) AS STRING), '')) AND (COLLATE(CAST(`dq_read`.`dq_a3` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a3` AS STRING), '')) AND (`dq_read`.`dq_a4` IS NOT DISTINCT FROM `dq_work_coalesced8`.`dq_a4`)) THEN 1 ELSE 0 END = 1) THEN 2 WHEN (`dq_work_coalesced8`.`dq_from` IS NOT NULL) THEN 3 ELSE 4 END AS `dq_fate`, CASE WHEN (`dq_work_coalesced8`.`dq_from` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_matches`
FROM (SELECT `dq_judged`.`dq_k0` AS `dq_k0`, `dq_judged`.`dq_from` AS `dq_from`, `dq_judged`.`dq_to` AS `dq_to`, `dq_judged`.`dq_a0` AS `dq_a0`, `dq_judged`.`dq_a1` AS `dq_a1`, `dq_judged`.`dq_a2` AS `dq_a2`, `dq_judged`.`dq_a3` AS `dq_a3`, `dq_judged`.`dq_a4` AS `dq_a4`, `dq_judged`.`dq_fault` AS `dq_fault`
FROM (SELECT `dq_raw`.`dq_k0` AS `dq_k0`, `dq_raw`.`dq_from` AS `dq_from`, `dq_raw`.`dq_to` AS `dq_to`, `dq_raw`.`dq_backwards` AS `dq_backwards`, `dq_raw`.`dq_a0` AS `dq_a0`, `dq_raw`.`dq_a1` AS `dq_a1`, `dq_raw`.`dq_a2` AS `dq_a2`, `dq_raw`.`dq_a3` AS `dq_a3`, `dq_raw`.`dq_a4` AS `dq_a4`, CASE WHEN (`dq_raw`.`dq_k0` IS NULL) THEN 1 WHEN (`dq_raw`.`dq_from` IS NULL) THEN 2 WHEN (`dq_raw`.`dq_backwards` = 1) THEN 3 END AS `dq_fault`
FROM (SELECT COLLATE(CAST(CAST(`t`.`code` AS STRING) AS STRING), '') AS `dq_k0`, CAST(DATETIME_TRUNC(DATETIME(`t`.`rsd`, 'UTC'), SECOND) AS DATETIME) AS `dq_from`, DATETIME_ADD(CAST(DATETIME_TRUNC(DATETIME(CASE WHEN (`t`.`red` < TIMESTAMP '9999-12-31 00:00:00+00:00') THEN `t`.`red` END, 'UTC'), SECOND) AS DATETIME), INTERVAL 1 SECOND) AS `dq_to`, CASE WHEN (DATETIME_ADD(CAST(DATETIME_TRUNC(DATETIME(CASE WHEN (`t`.`red` < TIMESTAMP '9999-12-31 00:00:00+00:00') THEN `t`.`red` END, 'UTC'), SECOND) AS DATETIME), INTERVAL 1 SECOND) <= CAST(DATETIME_TRUNC(DATETIME(`t`.`rsd`, 'UTC'), SECOND) AS DATETIME)) THEN 1 ELSE 0 END AS `dq_backwards`, `t`.`name` AS `dq_a0`, `t`.`widest` AS `dq_a1`, `t`.`sizes` AS `dq_a2`, `t`.`widest_latin` AS `dq_a3`, `t`.`fine` AS `dq_a4`
FROM `project`.`site`.`t`
WHERE (1 = 1)) AS `dq_raw`) AS `dq_judged`
WHERE `dq_judged`.`dq_to` IS NULL OR `dq_judged`.`dq_to` > `dq_judged`.`dq_from` OR `dq_judged`.`dq_fault` IS NOT NULL) AS `dq_read` LEFT OUTER JOIN `dq_work_coalesced8` ON `dq_read`.`dq_k0` = `dq_work_coalesced8`.`dq_k0` AND `dq_read`.`dq_from` = `dq_work_coalesced8`.`dq_from`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- List the rows that the target lacks
CREATE TEMP TABLE `dq_work_missing10` AS
SELECT `dq_work_coalesced8`.`dq_k0`, `dq_work_coalesced8`.`dq_from`, `dq_work_coalesced8`.`dq_to`, `dq_work_coalesced8`.`dq_a0`, `dq_work_coalesced8`.`dq_a1`, `dq_work_coalesced8`.`dq_a2`, `dq_work_coalesced8`.`dq_a3`, `dq_work_coalesced8`.`dq_a4`
FROM `dq_work_coalesced8`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_fates9`
WHERE `dq_work_coalesced8`.`dq_k0` = `dq_work_fates9`.`dq_k0` AND `dq_work_coalesced8`.`dq_from` = `dq_work_fates9`.`dq_from` AND `dq_work_fates9`.`dq_matches` = 1));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_fates9`
WHERE `dq_work_fates9`.`dq_fate` = 4
 LIMIT 1) THEN

-- Write: remove the rows that no longer hold
DELETE FROM `project`.`site`.`t` WHERE (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_fates9`
WHERE `dq_work_fates9`.`dq_k0` = COLLATE(CAST(CAST(`t`.`code` AS STRING) AS STRING), '') AND `dq_work_fates9`.`dq_from` = CAST(DATETIME_TRUNC(DATETIME(`t`.`rsd`, 'UTC'), SECOND) AS DATETIME) AND `dq_work_fates9`.`dq_fate` = 4)) AND (1 = 1);

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_fates9`
WHERE `dq_work_fates9`.`dq_fate` = 2
 LIMIT 1) THEN

-- Write: move the ends that changed
UPDATE `project`.`site`.`t` SET `red`=coalesce(CAST(TIMESTAMP(DATETIME_TRUNC(DATETIME_SUB(`dq_changed`.`dq_to`, INTERVAL 1 SECOND), SECOND), 'UTC') AS TIMESTAMP), TIMESTAMP '9999-12-31 23:59:59+00:00') FROM (SELECT `dq_work_fates9`.`dq_k0` AS `dq_k0`, `dq_work_fates9`.`dq_from` AS `dq_from`, `dq_work_fates9`.`dq_to` AS `dq_to`, `dq_work_fates9`.`dq_fate` AS `dq_fate`, `dq_work_fates9`.`dq_matches` AS `dq_matches`
FROM `dq_work_fates9`
WHERE `dq_work_fates9`.`dq_fate` = 2) AS `dq_changed` WHERE `dq_changed`.`dq_k0` = COLLATE(CAST(CAST(`t`.`code` AS STRING) AS STRING), '') AND `dq_changed`.`dq_from` = CAST(DATETIME_TRUNC(DATETIME(`t`.`rsd`, 'UTC'), SECOND) AS DATETIME) AND (1 = 1);

IF EXISTS (SELECT 1 AS `dq_one`
FROM `dq_work_fates9`
WHERE `dq_work_fates9`.`dq_fate` = 3
 LIMIT 1) THEN

-- Write: update the rows whose values changed
UPDATE `project`.`site`.`t` SET `name`=`dq_changed`.`dq_a0`, `widest`=`dq_changed`.`dq_a1`, `sizes`=`dq_changed`.`dq_a2`, `widest_latin`=`dq_changed`.`dq_a3`, `fine`=`dq_changed`.`dq_a4`, `red`=coalesce(CAST(TIMESTAMP(DATETIME_TRUNC(DATETIME_SUB(`dq_changed`.`dq_to`, INTERVAL 1 SECOND), SECOND), 'UTC') AS TIMESTAMP), TIMESTAMP '9999-12-31 23:59:59+00:00') FROM (SELECT `dq_work_fates9`.`dq_k0` AS `dq_k0`, `dq_work_fates9`.`dq_from` AS `dq_from`, `dq_work_coalesced8`.`dq_to` AS `dq_to`, `dq_work_coalesced8`.`dq_a0` AS `dq_a0`, `dq_work_coalesced8`.`dq_a1` AS `dq_a1`, `dq_work_coalesced8`.`dq_a2` AS `dq_a2`, `dq_work_coalesced8`.`dq_a3` AS `dq_a3`, `dq_work_coalesced8`.`dq_a4` AS `dq_a4`
FROM `dq_work_fates9` JOIN `dq_work_coalesced8` ON `dq_work_coalesced8`.`dq_k0` = `dq_work_fates9`.`dq_k0` AND `dq_work_coalesced8`.`dq_from` = `dq_work_fates9`.`dq_from`
WHERE `dq_work_fates9`.`dq_fate` = 3) AS `dq_changed` WHERE `dq_changed`.`dq_k0` = COLLATE(CAST(CAST(`t`.`code` AS STRING) AS STRING), '') AND `dq_changed`.`dq_from` = CAST(DATETIME_TRUNC(DATETIME(`t`.`rsd`, 'UTC'), SECOND) AS DATETIME) AND (1 = 1);

-- Write: add the rows
INSERT INTO `project`.`site`.`t` (`code`, `rsd`, `red`, `name`, `widest`, `sizes`, `widest_latin`, `fine`) SELECT `dq_work_missing10`.`dq_k0` AS `dq_c0`, CAST(TIMESTAMP(DATETIME_TRUNC(`dq_work_missing10`.`dq_from`, SECOND), 'UTC') AS TIMESTAMP) AS `dq_c1`, coalesce(CAST(TIMESTAMP(DATETIME_TRUNC(DATETIME_SUB(`dq_work_missing10`.`dq_to`, INTERVAL 1 SECOND), SECOND), 'UTC') AS TIMESTAMP), TIMESTAMP '9999-12-31 23:59:59+00:00') AS `dq_c2`, `dq_work_missing10`.`dq_a0` AS `dq_c3`, `dq_work_missing10`.`dq_a1` AS `dq_c4`, `dq_work_missing10`.`dq_a2` AS `dq_c5`, `dq_work_missing10`.`dq_a3` AS `dq_c6`, `dq_work_missing10`.`dq_a4` AS `dq_c7`
FROM `dq_work_missing10`;

-- Forget what the last load changed
DELETE FROM `project`.`dq`.`dq_history_undo_1888d13f3b017974` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`));

-- Remember what this load changes
INSERT INTO `project`.`dq`.`dq_history_undo_1888d13f3b017974` (`dq_k0`, `dq_a0`, `dq_a1`, `dq_a2`, `dq_a3`, `dq_a4`, `dq_from`, `dq_to`, `dq_existed`) SELECT `dq_work_rows0`.`dq_k0`, `dq_work_rows0`.`dq_a0`, `dq_work_rows0`.`dq_a1`, `dq_work_rows0`.`dq_a2`, `dq_work_rows0`.`dq_a3`, `dq_work_rows0`.`dq_a4`, `dq_work_rows0`.`dq_from`, `dq_work_rows0`.`dq_to`, CAST(1 AS INT64) AS `dq_existed`
FROM `dq_work_rows0` LEFT OUTER JOIN `dq_work_coalesced8` ON `dq_work_rows0`.`dq_k0` = `dq_work_coalesced8`.`dq_k0` AND `dq_work_rows0`.`dq_from` = `dq_work_coalesced8`.`dq_from`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_faults`)) AND CASE WHEN (`dq_work_coalesced8`.`dq_from` IS NOT NULL AND (`dq_work_rows0`.`dq_to` IS NOT DISTINCT FROM `dq_work_coalesced8`.`dq_to`) AND (COLLATE(CAST(`dq_work_rows0`.`dq_a0` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a0` AS STRING), '')) AND (COLLATE(CAST(`dq_work_rows0`.`dq_a1` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a1` AS STRING), '')) AND (COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_work_rows0`.`dq_a2`, [])) AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(TO_JSON_STRING(COALESCE(`dq_work_coalesced8`.`dq_a2`, [])) AS STRING), '')) AND (COLLATE(CAST(`dq_work_rows0`.`dq_a3` AS STRING), '') IS NOT DISTINCT FROM COLLATE(CAST(`dq_work_coalesced8`.`dq_a3` AS STRING), '')) AND (`dq_work_rows0`.`dq_a4` IS NOT DISTINCT FROM `dq_work_coalesced8`.`dq_a4`)) THEN 1 ELSE 0 END = 0 UNION ALL SELECT `dq_work_coalesced8`.`dq_k0`, `dq_work_coalesced8`.`dq_a0`, `dq_work_coalesced8`.`dq_a1`, `dq_work_coalesced8`.`dq_a2`, `dq_work_coalesced8`.`dq_a3`, `dq_work_coalesced8`.`dq_a4`, `dq_work_coalesced8`.`dq_from`, `dq_work_coalesced8`.`dq_to`, CAST(0 AS INT64) AS `dq_1`
FROM `dq_work_coalesced8`
WHERE NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_rows0`
WHERE `dq_work_rows0`.`dq_k0` = `dq_work_coalesced8`.`dq_k0` AND `dq_work_rows0`.`dq_from` = `dq_work_coalesced8`.`dq_from`));

-- Count
CREATE TEMP TABLE `dq_work_counts` AS
SELECT `dq_tally`.`dq_count` AS `rows_written`, `dq_earlier`.`dq_count` AS `earlier_differences`
FROM (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT `dq_written`.`dq_k0` AS `dq_k0`
FROM (SELECT `dq_work_missing10`.`dq_k0` AS `dq_k0`
FROM `dq_work_missing10` UNION ALL SELECT `dq_work_fates9`.`dq_k0` AS `dq_k0`
FROM `dq_work_fates9`
WHERE `dq_work_fates9`.`dq_fate` = 2 OR `dq_work_fates9`.`dq_fate` = 3) AS `dq_written`) AS `dq_counted`) AS `dq_tally`, (SELECT CAST(count(*) AS INT64) AS `dq_count`
FROM (SELECT DISTINCT `dq_work_spliced7`.`dq_k0` AS `dq_k0`
FROM `dq_work_spliced7`
WHERE `dq_work_spliced7`.`dq_differs` = 1) AS `dq_counted`) AS `dq_earlier`;

-- Record the load
INSERT INTO `project`.`dq`.`dq_history_load_log` (`dq_run_id`, `schema_name`, `table_name`, `load_number`, `load_mode`, `target_form`, `as_of`, `restated_from`, `undo_table`, `rows_written`, `earlier_differences`, `target_rows`, `logged_at`, `by_hand`, `task`, `sources_digest`) SELECT CAST('run-1' AS STRING) AS `dq_dq_run_id`, CAST('site' AS STRING) AS `dq_schema_name`, CAST('t' AS STRING) AS `dq_table_name`, CAST(1 AS INT64) AS `dq_load_number`, CAST('extend' AS STRING) AS `dq_load_mode`, CAST('no system period and inclusive ends' AS STRING) AS `dq_target_form`, CAST(DATETIME '2024-01-03 00:00:00' AS DATETIME) AS `dq_as_of`, CAST(DATETIME '2024-01-02 00:00:00' AS DATETIME) AS `dq_restated_from`, CAST('dq_history_undo_1888d13f3b017974' AS STRING) AS `dq_undo_table`, CAST(`dq_work_counts`.`rows_written` AS INT64) AS `dq_rows_written`, CAST(`dq_work_counts`.`earlier_differences` AS INT64) AS `dq_earlier_differences`, CAST(`dq_tally`.`dq_count` AS INT64) AS `dq_target_rows`, CAST(DATETIME '2024-01-03 12:00:00' AS DATETIME) AS `dq_logged_at`, CAST(0 AS INT64) AS `dq_by_hand`, CAST('quality.check' AS STRING) AS `dq_task`, CAST('840333c4c47de5ec' AS STRING) AS `dq_sources_digest`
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

-- Result
SELECT `dq_ranked`.`dq_table`, `dq_ranked`.`dq_fault`, `dq_ranked`.`dq_key`, `dq_ranked`.`dq_count`
FROM (SELECT `dq_keys`.`dq_table` AS `dq_table`, `dq_keys`.`dq_fault` AS `dq_fault`, `dq_keys`.`dq_key` AS `dq_key`, CAST(count(*) OVER (PARTITION BY `dq_keys`.`dq_table`, `dq_keys`.`dq_fault`) AS INT64) AS `dq_count`, row_number() OVER (PARTITION BY `dq_keys`.`dq_table`, `dq_keys`.`dq_fault` ORDER BY `dq_keys`.`dq_key`) AS `dq_rank`
FROM (SELECT DISTINCT `dq_work_faults`.`dq_table` AS `dq_table`, `dq_work_faults`.`dq_fault` AS `dq_fault`, `dq_work_faults`.`dq_key` AS `dq_key`
FROM `dq_work_faults`) AS `dq_keys`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_rank` <= 5 UNION ALL SELECT CAST(NULL AS INT64) AS `a`, CAST(NULL AS INT64) AS `b`, CAST('rows_written' AS STRING) AS `dq_1`, `dq_work_counts`.`rows_written`
FROM `dq_work_counts` UNION ALL SELECT CAST(NULL AS INT64) AS `a`, CAST(NULL AS INT64) AS `b`, CAST('earlier_differences' AS STRING) AS `dq_2`, `dq_work_counts`.`earlier_differences`
FROM `dq_work_counts`;
