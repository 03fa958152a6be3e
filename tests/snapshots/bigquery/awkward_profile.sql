CREATE VIEW `project`.`site`.`recent` AS
SELECT `feed`.`code`, `feed`.`branch`, `feed`.`name`, `feed`.`widest`, `feed`.`widest_latin`, `feed`.`body`, `feed`.`doc`, `feed`.`place`, `feed`.`sizes`, `feed`.`seen`, `feed`.`zoned`, `feed`.`day`, `feed`.`fine`, `feed`.`status`
FROM `project`.`site`.`feed`
WHERE (1 = 1);


-- Count the values of each column
CREATE TEMP TABLE `dq_work_frequencies` AS
SELECT `dq_counts`.`dq_column`, `dq_counts`.`dq_count`, `dq_counts`.`dq_state`, `dq_counts`.`dq_label`, `dq_counts`.`dq_n0`, CAST(`dq_counts`.`dq_n0` AS FLOAT64) AS `dq_position`
FROM (SELECT `dq_converted`.`dq_column` AS `dq_column`, `dq_converted`.`dq_count` AS `dq_count`, `dq_converted`.`dq_state` AS `dq_state`, `dq_converted`.`dq_label` AS `dq_label`, `dq_converted`.`dq_n0` AS `dq_n0`
FROM (SELECT `dq_grouped`.`dq_column` AS `dq_column`, `dq_grouped`.`dq_count` AS `dq_count`, CASE WHEN (`dq_grouped`.`dq_r0` IS NULL AND `dq_grouped`.`dq_r1` IS NULL AND `dq_grouped`.`dq_r2` IS NULL) THEN 1 ELSE 0 END AS `dq_state`, CAST(SUBSTR(coalesce(`dq_grouped`.`dq_r0`, `dq_grouped`.`dq_r1`), 1, 102) AS STRING) AS `dq_label`, coalesce(CAST((LENGTH(`dq_grouped`.`dq_r0`) - 0) AS INT64), CAST(`dq_grouped`.`dq_r2` AS INT64)) AS `dq_n0`
FROM (SELECT CAST(CASE WHEN (grouping(`dq_source`.`dq_c0_0`) = 0) THEN 0 WHEN (grouping(`dq_source`.`dq_c1_0`) = 0) THEN 1 WHEN (grouping(`dq_source`.`dq_c2_0`) = 0) THEN 2 WHEN (grouping(`dq_source`.`dq_c3_0`) = 0) THEN 3 WHEN (grouping(`dq_source`.`dq_c4_0`) = 0) THEN 7 WHEN (grouping(`dq_source`.`dq_c5_0`) = 0) THEN 4 WHEN (grouping(`dq_source`.`dq_c6_0`) = 0) THEN 5 WHEN (grouping(`dq_source`.`dq_c7_0`) = 0) THEN 6 END AS INT64) AS `dq_column`, CAST(count(*) AS INT64) AS `dq_count`, coalesce(`dq_source`.`dq_c0_0`, `dq_source`.`dq_c1_0`, `dq_source`.`dq_c2_0`, `dq_source`.`dq_c3_0`) AS `dq_r0`, coalesce(`dq_source`.`dq_c4_0`, `dq_source`.`dq_c5_0`, `dq_source`.`dq_c6_0`, `dq_source`.`dq_c7_0`) AS `dq_r1`, `dq_source`.`dq_c4_1` AS `dq_r2`
FROM (SELECT COLLATE(CAST(`feed`.`code` AS STRING), '') AS `dq_c0_0`, COLLATE(CAST(`feed`.`branch` AS STRING), '') AS `dq_c1_0`, COLLATE(CAST(`feed`.`widest` AS STRING), '') AS `dq_c2_0`, COLLATE(CAST(`feed`.`widest_latin` AS STRING), '') AS `dq_c3_0`, COLLATE(CAST(IF(`feed`.`sizes` IS NULL, NULL, TO_JSON_STRING(`feed`.`sizes`)) AS STRING), '') AS `dq_c4_0`, ARRAY_LENGTH(`feed`.`sizes`) AS `dq_c4_1`, COLLATE(CAST(IF(`feed`.`body` IS NULL, NULL, TO_JSON_STRING(`feed`.`body`)) AS STRING), '') AS `dq_c5_0`, COLLATE(CAST(IF(`feed`.`doc` IS NULL, NULL, TO_JSON_STRING(`feed`.`doc`)) AS STRING), '') AS `dq_c6_0`, COLLATE(CAST(IF(`feed`.`place` IS NULL, NULL, TO_JSON_STRING(`feed`.`place`)) AS STRING), '') AS `dq_c7_0`
FROM `project`.`site`.`feed`
WHERE `feed`.`day` >= DATE '0001-01-01' OR `feed`.`day` IS NULL) AS `dq_source` GROUP BY GROUPING SETS((`dq_source`.`dq_c0_0`), (`dq_source`.`dq_c1_0`), (`dq_source`.`dq_c2_0`), (`dq_source`.`dq_c3_0`), (`dq_source`.`dq_c4_0`, `dq_source`.`dq_c4_1`), (`dq_source`.`dq_c5_0`), (`dq_source`.`dq_c6_0`), (`dq_source`.`dq_c7_0`))) AS `dq_grouped`) AS `dq_converted`) AS `dq_counts`;

-- Sum up each column
CREATE TEMP TABLE `dq_work_summary` AS
SELECT `dq_work_frequencies`.`dq_column`, `dq_work_frequencies`.`dq_state`, CAST(coalesce(sum(CAST(`dq_work_frequencies`.`dq_count` AS INT64)), 0) AS INT64) AS `dq_rows`, CAST(count(*) AS INT64) AS `dq_distinct`, min(`dq_work_frequencies`.`dq_n0`) AS `dq_low0`, max(`dq_work_frequencies`.`dq_n0`) AS `dq_high0`, SUM(CAST(`dq_work_frequencies`.`dq_n0` AS BIGNUMERIC) * `dq_work_frequencies`.`dq_count`) AS `dq_sum0`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_work_frequencies`.`dq_n0` = 0) THEN `dq_work_frequencies`.`dq_count` END AS INT64)), 0) AS INT64) AS `dq_zeros`
FROM `dq_work_frequencies` GROUP BY `dq_work_frequencies`.`dq_column`, `dq_work_frequencies`.`dq_state`;

-- Divide each range into slices
CREATE TEMP TABLE `dq_work_scales` AS
SELECT `dq_ends`.`dq_column`, `dq_ends`.`dq_start`, (CASE WHEN (`dq_ends`.`dq_whole` = 1) THEN floor(((`dq_ends`.`dq_end` - `dq_ends`.`dq_start`) / 20)) + 1 WHEN (((`dq_ends`.`dq_end` - `dq_ends`.`dq_start`) / 20) > 0) THEN ((`dq_ends`.`dq_end` - `dq_ends`.`dq_start`) / 20) ELSE 1 END / 16) AS `dq_width`
FROM (SELECT `dq_work_summary`.`dq_column` AS `dq_column`, CAST(`dq_work_summary`.`dq_low0` AS FLOAT64) AS `dq_start`, CAST(`dq_work_summary`.`dq_high0` AS FLOAT64) AS `dq_end`, CASE WHEN (`dq_work_summary`.`dq_low0` IS NOT NULL) THEN 1 ELSE 0 END AS `dq_whole`
FROM `dq_work_summary`) AS `dq_ends`
WHERE `dq_ends`.`dq_start` IS NOT NULL;

-- Count the rows in each slice
CREATE TEMP TABLE `dq_work_slices` AS
SELECT `dq_sliced`.`dq_column`, `dq_sliced`.`dq_slice`, CAST(coalesce(sum(CAST(`dq_sliced`.`dq_count` AS INT64)), 0) AS INT64) AS `dq_count`, min(`dq_sliced`.`dq_position`) AS `dq_first`, max(`dq_sliced`.`dq_position`) AS `dq_last`
FROM (SELECT `dq_work_frequencies`.`dq_column` AS `dq_column`, `dq_work_frequencies`.`dq_count` AS `dq_count`, `dq_work_frequencies`.`dq_position` AS `dq_position`, CAST(floor(((`dq_work_frequencies`.`dq_position` - `dq_work_scales`.`dq_start`) / `dq_work_scales`.`dq_width`)) AS INT64) AS `dq_slice`
FROM `dq_work_frequencies` JOIN `dq_work_scales` ON `dq_work_scales`.`dq_column` = `dq_work_frequencies`.`dq_column`
WHERE `dq_work_frequencies`.`dq_position` IS NOT NULL) AS `dq_sliced` GROUP BY `dq_sliced`.`dq_column`, `dq_sliced`.`dq_slice`;

-- Find the slices that hold the quartiles
CREATE TEMP TABLE `dq_work_wanted` AS
SELECT `dq_ranked`.`dq_column`, `dq_ranked`.`dq_slice`, `dq_ranked`.`dq_count`, `dq_ranked`.`dq_first`, `dq_ranked`.`dq_last`, `dq_ranked`.`dq_before`, `dq_ranked`.`dq_all`
FROM (SELECT `dq_work_slices`.`dq_column` AS `dq_column`, `dq_work_slices`.`dq_slice` AS `dq_slice`, `dq_work_slices`.`dq_count` AS `dq_count`, `dq_work_slices`.`dq_first` AS `dq_first`, `dq_work_slices`.`dq_last` AS `dq_last`, CAST(sum(`dq_work_slices`.`dq_count`) OVER (PARTITION BY `dq_work_slices`.`dq_column` ORDER BY `dq_work_slices`.`dq_slice` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS INT64) - `dq_work_slices`.`dq_count` AS `dq_before`, CAST(sum(`dq_work_slices`.`dq_count`) OVER (PARTITION BY `dq_work_slices`.`dq_column` ORDER BY `dq_work_slices`.`dq_slice` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS INT64) AS `dq_all`
FROM `dq_work_slices`) AS `dq_ranked`
WHERE (`dq_ranked`.`dq_all` - 1) * 1 > (`dq_ranked`.`dq_before` - 1) * 4 AND (`dq_ranked`.`dq_all` - 1) * 1 < (`dq_ranked`.`dq_before` + `dq_ranked`.`dq_count`) * 4 OR (`dq_ranked`.`dq_all` - 1) * 2 > (`dq_ranked`.`dq_before` - 1) * 4 AND (`dq_ranked`.`dq_all` - 1) * 2 < (`dq_ranked`.`dq_before` + `dq_ranked`.`dq_count`) * 4 OR (`dq_ranked`.`dq_all` - 1) * 3 > (`dq_ranked`.`dq_before` - 1) * 4 AND (`dq_ranked`.`dq_all` - 1) * 3 < (`dq_ranked`.`dq_before` + `dq_ranked`.`dq_count`) * 4;

-- Result
SELECT `dq_work_summary`.`dq_column`, `dq_work_summary`.`dq_state`, `dq_work_summary`.`dq_rows`, `dq_work_summary`.`dq_distinct`, `dq_work_summary`.`dq_low0`, `dq_work_summary`.`dq_high0`, `dq_work_summary`.`dq_sum0`, `dq_work_summary`.`dq_zeros`, `dq_details`.`dq_detail`, `dq_details`.`dq_count`, `dq_details`.`dq_place`, `dq_details`.`dq_label`, `dq_details`.`dq_n0`
FROM `dq_work_summary` LEFT OUTER JOIN (SELECT CAST(1 AS INT64) AS `dq_detail`, `dq_ranked`.`dq_column` AS `dq_column`, CAST(`dq_ranked`.`dq_count` AS INT64) AS `dq_count`, CAST(`dq_ranked`.`dq_rank` AS INT64) AS `dq_place`, `dq_ranked`.`dq_label` AS `dq_label`, `dq_ranked`.`dq_n0` AS `dq_n0`
FROM (SELECT `dq_work_frequencies`.`dq_column` AS `dq_column`, `dq_work_frequencies`.`dq_count` AS `dq_count`, `dq_work_frequencies`.`dq_state` AS `dq_state`, `dq_work_frequencies`.`dq_label` AS `dq_label`, `dq_work_frequencies`.`dq_n0` AS `dq_n0`, row_number() OVER (PARTITION BY `dq_work_frequencies`.`dq_column` ORDER BY `dq_work_frequencies`.`dq_count` DESC, `dq_work_frequencies`.`dq_label`, `dq_work_frequencies`.`dq_n0`) AS `dq_rank`
FROM `dq_work_frequencies` JOIN `dq_work_summary` ON `dq_work_summary`.`dq_column` = `dq_work_frequencies`.`dq_column`
WHERE `dq_work_frequencies`.`dq_state` = 0 AND `dq_work_summary`.`dq_state` = 0 AND (`dq_work_frequencies`.`dq_count` > 1 OR `dq_work_summary`.`dq_distinct` <= 10)) AS `dq_ranked`
WHERE `dq_ranked`.`dq_rank` <= 10 UNION ALL SELECT CAST(2 AS INT64) AS `dq_detail`, `dq_ordered`.`dq_column` AS `dq_column`, CAST(`dq_ordered`.`dq_count` AS INT64) AS `dq_count`, CAST(`dq_ordered`.`dq_through` AS INT64) AS `dq_place`, CAST(NULL AS STRING) AS `dq_label`, `dq_ordered`.`dq_n0` AS `dq_n0`
FROM (SELECT `dq_near`.`dq_column` AS `dq_column`, `dq_near`.`dq_before` AS `dq_before`, `dq_near`.`dq_all` AS `dq_all`, `dq_near`.`dq_n0` AS `dq_n0`, `dq_near`.`dq_count` AS `dq_count`, `dq_near`.`dq_before` + CAST(sum(`dq_near`.`dq_count`) OVER (PARTITION BY `dq_near`.`dq_column`, `dq_near`.`dq_before` ORDER BY `dq_near`.`dq_n0` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS INT64) AS `dq_through`
FROM (SELECT `dq_work_frequencies`.`dq_column` AS `dq_column`, `dq_work_wanted`.`dq_before` AS `dq_before`, `dq_work_wanted`.`dq_all` AS `dq_all`, `dq_work_frequencies`.`dq_n0` AS `dq_n0`, CAST(coalesce(sum(CAST(`dq_work_frequencies`.`dq_count` AS INT64)), 0) AS INT64) AS `dq_count`
FROM `dq_work_frequencies` JOIN `dq_work_wanted` ON `dq_work_wanted`.`dq_column` = `dq_work_frequencies`.`dq_column` AND `dq_work_frequencies`.`dq_position` BETWEEN `dq_work_wanted`.`dq_first` AND `dq_work_wanted`.`dq_last` GROUP BY `dq_work_frequencies`.`dq_column`, `dq_work_wanted`.`dq_before`, `dq_work_wanted`.`dq_all`, `dq_work_frequencies`.`dq_n0`) AS `dq_near`) AS `dq_ordered`
WHERE (`dq_ordered`.`dq_all` - 1) * 1 > ((`dq_ordered`.`dq_through` - `dq_ordered`.`dq_count`) - 1) * 4 AND (`dq_ordered`.`dq_all` - 1) * 1 < `dq_ordered`.`dq_through` * 4 OR (`dq_ordered`.`dq_all` - 1) * 2 > ((`dq_ordered`.`dq_through` - `dq_ordered`.`dq_count`) - 1) * 4 AND (`dq_ordered`.`dq_all` - 1) * 2 < `dq_ordered`.`dq_through` * 4 OR (`dq_ordered`.`dq_all` - 1) * 3 > ((`dq_ordered`.`dq_through` - `dq_ordered`.`dq_count`) - 1) * 4 AND (`dq_ordered`.`dq_all` - 1) * 3 < `dq_ordered`.`dq_through` * 4 UNION ALL SELECT CAST(3 AS INT64) AS `dq_detail`, `dq_binned`.`dq_column` AS `dq_column`, CAST(CAST(coalesce(sum(CAST(`dq_binned`.`dq_count` AS INT64)), 0) AS INT64) AS INT64) AS `dq_count`, CAST(`dq_binned`.`dq_bin` AS INT64) AS `dq_place`, CAST(NULL AS STRING) AS `dq_label`, CAST(NULL AS INT64) AS `dq_n0`
FROM (SELECT `dq_work_slices`.`dq_column` AS `dq_column`, `dq_work_slices`.`dq_count` AS `dq_count`, floor((`dq_work_slices`.`dq_slice` / 16)) AS `dq_bin`
FROM `dq_work_slices`) AS `dq_binned` GROUP BY `dq_binned`.`dq_column`, `dq_binned`.`dq_bin`) AS `dq_details` ON `dq_details`.`dq_column` = `dq_work_summary`.`dq_column` AND `dq_work_summary`.`dq_state` = 0;
