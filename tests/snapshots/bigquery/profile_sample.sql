SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT `dq_store_migrations`.`name`
FROM `project`.`dq`.`dq_store_migrations`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'profile', 'sales', 'amounts', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

BEGIN TRANSACTION;

-- Count the values of each column
CREATE TEMP TABLE `dq_work_frequencies` AS
SELECT `dq_counts`.`dq_column`, `dq_counts`.`dq_count`, `dq_counts`.`dq_state`, `dq_counts`.`dq_label`, `dq_counts`.`dq_n0`, CAST(`dq_counts`.`dq_n0` AS FLOAT64) AS `dq_position`
FROM (SELECT `dq_converted`.`dq_column` AS `dq_column`, `dq_converted`.`dq_count` AS `dq_count`, `dq_converted`.`dq_state` AS `dq_state`, `dq_converted`.`dq_label` AS `dq_label`, `dq_converted`.`dq_n0` AS `dq_n0`
FROM (SELECT `dq_grouped`.`dq_column` AS `dq_column`, `dq_grouped`.`dq_count` AS `dq_count`, CASE WHEN (`dq_grouped`.`dq_r0` IS NULL) THEN 1 ELSE 0 END AS `dq_state`, CAST(NULL AS STRING) AS `dq_label`, CAST(`dq_grouped`.`dq_r0` AS INT64) AS `dq_n0`
FROM (SELECT CAST(CASE WHEN (grouping(`dq_source`.`dq_c0_0`) = 0) THEN 0 END AS INT64) AS `dq_column`, CAST(count(*) AS INT64) AS `dq_count`, `dq_source`.`dq_c0_0` AS `dq_r0`
FROM (SELECT `amounts`.`amount` AS `dq_c0_0`
FROM `project`.`sales`.`amounts` AS `amounts` TABLESAMPLE SYSTEM (12.5 PERCENT)
WHERE (amount > 0)) AS `dq_source` GROUP BY GROUPING SETS((`dq_source`.`dq_c0_0`))) AS `dq_grouped`) AS `dq_converted`) AS `dq_counts`;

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

COMMIT TRANSACTION;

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

SELECT `dq_profile_log`.`dq_run_id`, `dq_profile_log`.`column_name`, `dq_profile_log`.`ordinal_position`, `dq_profile_log`.`data_type`, `dq_profile_log`.`min_val`, `dq_profile_log`.`first_quartile`, `dq_profile_log`.`median`, `dq_profile_log`.`mean_val`, `dq_profile_log`.`third_quartile`, `dq_profile_log`.`max_val`, `dq_profile_log`.`distinct_vals`, `dq_profile_log`.`null_vals`, `dq_profile_log`.`total_count`, `dq_profile_log`.`suggested_type`, `dq_profile_log`.`summary_of`, `dq_profile_log`.`is_approximate`, `dq_profile_log`.`nan_vals`, `dq_profile_log`.`infinite_vals`, `dq_profile_log`.`empty_vals`, `dq_profile_log`.`null_share`, `dq_profile_log`.`min_number`, `dq_profile_log`.`max_number`, `dq_profile_log`.`top_values`, `dq_profile_log`.`histogram`, `dq_profile_log`.`suggested_rules`, `dq_profile_log`.`problem`
FROM `project`.`dq`.`dq_profile_log` JOIN (SELECT `dq_headings`.`dq_run_id` AS `dq_run_id`, `dq_headings`.`schema_name` AS `schema_name`, `dq_headings`.`table_name` AS `table_name`, `dq_headings`.`logged_at` AS `logged_at`, row_number() OVER (ORDER BY `dq_headings`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`logical_date` AS `logical_date`, `dq_ranked`.`row_filter` AS `row_filter`, `dq_ranked`.`sample_percent` AS `sample_percent`, `dq_ranked`.`row_count` AS `row_count`, `dq_ranked`.`column_count` AS `column_count`, `dq_ranked`.`drift_count` AS `drift_count`, `dq_ranked`.`previous_run_id` AS `previous_run_id`, `dq_ranked`.`rows_digest` AS `rows_digest`, `dq_ranked`.`columns_digest` AS `columns_digest`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_profiled_table_log`.`dq_run_id` AS `dq_run_id`, `dq_profiled_table_log`.`schema_name` AS `schema_name`, `dq_profiled_table_log`.`table_name` AS `table_name`, `dq_profiled_table_log`.`logical_date` AS `logical_date`, `dq_profiled_table_log`.`row_filter` AS `row_filter`, `dq_profiled_table_log`.`sample_percent` AS `sample_percent`, `dq_profiled_table_log`.`row_count` AS `row_count`, `dq_profiled_table_log`.`column_count` AS `column_count`, `dq_profiled_table_log`.`drift_count` AS `drift_count`, `dq_profiled_table_log`.`previous_run_id` AS `previous_run_id`, `dq_profiled_table_log`.`rows_digest` AS `rows_digest`, `dq_profiled_table_log`.`columns_digest` AS `columns_digest`, `dq_profiled_table_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_profiled_table_log`.`dq_run_id`, `dq_profiled_table_log`.`schema_name`, `dq_profiled_table_log`.`table_name` ORDER BY `dq_profiled_table_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_profiled_table_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_headings`
WHERE `dq_headings`.`rows_digest` = '00000000000000000000000000000000' AND `dq_headings`.`columns_digest` IS NULL AND `dq_headings`.`dq_run_id` != 'run-1') AS `dq_ranked` ON `dq_profile_log`.`dq_run_id` = `dq_ranked`.`dq_run_id` AND `dq_profile_log`.`schema_name` = `dq_ranked`.`schema_name` AND `dq_profile_log`.`table_name` = `dq_ranked`.`table_name` AND `dq_profile_log`.`logged_at` = `dq_ranked`.`logged_at`
WHERE `dq_ranked`.`dq_recency` = 1 ORDER BY `dq_profile_log`.`ordinal_position`;

INSERT INTO `project`.`dq`.`dq_profile_log` (`dq_run_id`, `schema_name`, `table_name`, `column_name`, `ordinal_position`, `data_type`, `min_val`, `first_quartile`, `median`, `mean_val`, `third_quartile`, `max_val`, `distinct_vals`, `null_vals`, `total_count`, `suggested_type`, `summary_of`, `is_approximate`, `nan_vals`, `infinite_vals`, `empty_vals`, `null_share`, `min_number`, `max_number`, `top_values`, `histogram`, `suggested_rules`, `problem`, `logged_at`) VALUES
('run-1', 'sales', 'amounts', 'amount', 1, 'INT64', NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 'INT64', 'value', TRUE, 0, 0, 0, NULL, NULL, NULL, '[]', NULL, '[]', NULL, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_profiled_table_log` (`dq_run_id`, `schema_name`, `table_name`, `logical_date`, `row_filter`, `sample_percent`, `row_count`, `column_count`, `drift_count`, `previous_run_id`, `rows_digest`, `columns_digest`, `logged_at`) VALUES
('run-1', 'sales', 'amounts', DATETIME '2024-01-03 00:00:00', 'amount > 0', 12.5, 0, 1, 0, NULL, '00000000000000000000000000000000', NULL, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('run-1', 'profile', 'sales', 'amounts', 'quality', 'check', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "run-1", "columns": 1, "rows": 0, "drift": 0, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');
