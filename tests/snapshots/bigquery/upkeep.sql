SELECT `dq_store`.`format_version`
FROM `project`.`dq`.`dq_store`;

SELECT `dq_run_log`.`dq_run_id`, `dq_run_log`.`job`, `dq_run_log`.`schema_name`, `dq_run_log`.`table_name`, `dq_run_log`.`dag_id`, `dq_run_log`.`task_id`, `dq_run_log`.`run_id`, `dq_run_log`.`map_index`, `dq_run_log`.`try_number`, `dq_run_log`.`logical_date`, `dq_run_log`.`window_start`, `dq_run_log`.`window_end`, `dq_run_log`.`started_at`, `dq_run_log`.`duration_seconds`, `dq_run_log`.`outcome`, `dq_run_log`.`message`, `dq_run_log`.`result`, `dq_run_log`.`logged_at`, `dq_ranks`.`conn_id`
FROM (SELECT `dq_located`.`dq_run_id` AS `dq_run_id`, `dq_located`.`logged_at` AS `logged_at`, `dq_located`.`conn_id` AS `conn_id`, row_number() OVER (PARTITION BY `dq_located`.`job`, `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`map_index`, `dq_located`.`outcome` ORDER BY `dq_located`.`started_at` DESC) AS `dq_by_start`, row_number() OVER (PARTITION BY `dq_located`.`job`, `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`map_index`, CASE WHEN (SUBSTR(`dq_located`.`run_id`, 1, 11) = 'scheduled__' OR SUBSTR(`dq_located`.`run_id`, 1, 10) = 'backfill__' OR SUBSTR(`dq_located`.`run_id`, 1, 17) = 'asset_triggered__') THEN 1 ELSE 0 END ORDER BY coalesce(`dq_located`.`logical_date`, `dq_located`.`window_start`, `dq_located`.`started_at`) DESC, `dq_located`.`started_at` DESC) AS `dq_by_date`
FROM (SELECT `dq_last`.`dq_run_id` AS `dq_run_id`, `dq_last`.`job` AS `job`, `dq_last`.`schema_name` AS `schema_name`, `dq_last`.`table_name` AS `table_name`, `dq_last`.`dag_id` AS `dag_id`, `dq_last`.`task_id` AS `task_id`, `dq_last`.`run_id` AS `run_id`, `dq_last`.`map_index` AS `map_index`, `dq_last`.`try_number` AS `try_number`, `dq_last`.`logical_date` AS `logical_date`, `dq_last`.`window_start` AS `window_start`, `dq_last`.`window_end` AS `window_end`, `dq_last`.`started_at` AS `started_at`, `dq_last`.`outcome` AS `outcome`, `dq_last`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`job` AS `job`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`dag_id` AS `dag_id`, `dq_ranked`.`task_id` AS `task_id`, `dq_ranked`.`run_id` AS `run_id`, `dq_ranked`.`map_index` AS `map_index`, `dq_ranked`.`try_number` AS `try_number`, `dq_ranked`.`logical_date` AS `logical_date`, `dq_ranked`.`window_start` AS `window_start`, `dq_ranked`.`window_end` AS `window_end`, `dq_ranked`.`started_at` AS `started_at`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_entries`.`dq_run_id` AS `dq_run_id`, `dq_entries`.`job` AS `job`, `dq_entries`.`schema_name` AS `schema_name`, `dq_entries`.`table_name` AS `table_name`, `dq_entries`.`dag_id` AS `dag_id`, `dq_entries`.`task_id` AS `task_id`, `dq_entries`.`run_id` AS `run_id`, `dq_entries`.`map_index` AS `map_index`, `dq_entries`.`try_number` AS `try_number`, `dq_entries`.`logical_date` AS `logical_date`, `dq_entries`.`window_start` AS `window_start`, `dq_entries`.`window_end` AS `window_end`, `dq_entries`.`started_at` AS `started_at`, `dq_entries`.`outcome` AS `outcome`, `dq_entries`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_entries`.`dq_run_id` ORDER BY `dq_entries`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, `dq_run_log`.`job` AS `job`, `dq_run_log`.`schema_name` AS `schema_name`, `dq_run_log`.`table_name` AS `table_name`, `dq_run_log`.`dag_id` AS `dag_id`, `dq_run_log`.`task_id` AS `task_id`, `dq_run_log`.`run_id` AS `run_id`, `dq_run_log`.`map_index` AS `map_index`, `dq_run_log`.`try_number` AS `try_number`, `dq_run_log`.`logical_date` AS `logical_date`, `dq_run_log`.`window_start` AS `window_start`, `dq_run_log`.`window_end` AS `window_end`, `dq_run_log`.`started_at` AS `started_at`, `dq_run_log`.`outcome` AS `outcome`, `dq_run_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_run_log`) AS `dq_entries`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_last`) AS `dq_located`) AS `dq_ranks` JOIN `project`.`dq`.`dq_run_log` ON `dq_run_log`.`dq_run_id` = `dq_ranks`.`dq_run_id` AND `dq_run_log`.`logged_at` = `dq_ranks`.`logged_at`
WHERE `dq_ranks`.`dq_by_start` <= 1 OR `dq_ranks`.`dq_by_date` <= 2;

SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, max(`dq_task_claim_log`.`logged_at`) AS `at`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`claim` IS NULL GROUP BY `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`;

SELECT `dq_checked_tables`.`schema_name`, `dq_checked_tables`.`table_name`, `dq_checked_tables`.`name_suffix`, `dq_checked_tables`.`error_table`, `dq_checked_tables`.`settings`
FROM `project`.`dq`.`dq_checked_tables` ORDER BY `dq_checked_tables`.`schema_name`, `dq_checked_tables`.`table_name`;

SELECT `dq_rows`.`dq_table`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_resolved_at` IS NULL AND `dq_rows`.`dq_severity` = 'error') THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_1`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_resolved_at` IS NULL AND `dq_rows`.`dq_severity` = 'warn') THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_2`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_resolved_at` IS NOT NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_3`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_rows`.`dq_expiry` <= DATETIME '2024-01-03 12:00:00') THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `dq_4`, max(`dq_rows`.`dq_resolved_at`) AS `max_1`
FROM (SELECT `dq_each`.`dq_severity`, `dq_each`.`dq_resolved_at`, `dq_each`.`dq_waiver_expires_at` AS `dq_expiry`, CAST(0 AS INT64) AS `dq_table`
FROM `project`.`dq`.`dq_errors_site_small` AS `dq_each`
WHERE `dq_each`.`dq_resolved_at` IS NULL OR `dq_each`.`dq_resolution` = 'waived' AND `dq_each`.`dq_waiver_ended_at` IS NULL) AS `dq_rows` GROUP BY `dq_rows`.`dq_table`;

SELECT DISTINCT `dq_measurement_log`.`dq_run_id`
FROM `project`.`dq`.`dq_measurement_log`
WHERE `dq_measurement_log`.`outcome` = 'learning';

SELECT DISTINCT `dq_rule_result_log`.`dq_run_id`, `dq_rule_result_log`.`owner`, `dq_rule_result_log`.`tags`
FROM `project`.`dq`.`dq_rule_result_log`
WHERE (`dq_rule_result_log`.`owner` IS NOT NULL OR `dq_rule_result_log`.`tags` IS NOT NULL) AND `dq_rule_result_log`.`dq_run_id` IN ('check');

SELECT DISTINCT `dq_measurement_log`.`dq_run_id`, `dq_measurement_log`.`owner`, `dq_measurement_log`.`tags`
FROM `project`.`dq`.`dq_measurement_log`
WHERE (`dq_measurement_log`.`owner` IS NOT NULL OR `dq_measurement_log`.`tags` IS NOT NULL) AND `dq_measurement_log`.`dq_run_id` IN ('check');

SELECT `dq_aged`.`dq_run_id`, `dq_aged`.`schema_name`, `dq_aged`.`table_name`, `dq_aged`.`logical_date`, `dq_aged`.`row_filter`, `dq_aged`.`sample_percent`, `dq_aged`.`row_count`, `dq_aged`.`column_count`, `dq_aged`.`drift_count`, `dq_aged`.`previous_run_id`, `dq_aged`.`rows_digest`, `dq_aged`.`columns_digest`, `dq_aged`.`logged_at`, `dq_aged`.`read_at`, `dq_aged`.`dq_age`
FROM (SELECT `dq_profiled_tables`.`dq_run_id` AS `dq_run_id`, `dq_profiled_tables`.`schema_name` AS `schema_name`, `dq_profiled_tables`.`table_name` AS `table_name`, `dq_profiled_tables`.`logical_date` AS `logical_date`, `dq_profiled_tables`.`row_filter` AS `row_filter`, `dq_profiled_tables`.`sample_percent` AS `sample_percent`, `dq_profiled_tables`.`row_count` AS `row_count`, `dq_profiled_tables`.`column_count` AS `column_count`, `dq_profiled_tables`.`drift_count` AS `drift_count`, `dq_profiled_tables`.`previous_run_id` AS `previous_run_id`, `dq_profiled_tables`.`rows_digest` AS `rows_digest`, `dq_profiled_tables`.`columns_digest` AS `columns_digest`, `dq_profiled_tables`.`logged_at` AS `logged_at`, SUBSTR(CAST(`dq_profiled_tables`.`logged_at` AS STRING), 1, 16) AS `read_at`, row_number() OVER (PARTITION BY `dq_profiled_tables`.`schema_name`, `dq_profiled_tables`.`table_name`, `dq_profiled_tables`.`rows_digest`, `dq_profiled_tables`.`columns_digest` ORDER BY `dq_profiled_tables`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_profiled_tables`) AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 1 AND `dq_aged`.`drift_count` > 0 ORDER BY `dq_aged`.`dq_age` DESC;

SELECT `dq_catalog`.`schema_name`, CAST(count(*) AS INT64) AS `columns`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_date_latest_scans`.`column_name` IS NOT NULL AND `dq_date_failures`.`table_name` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `scanned`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_date_failures`.`table_name` IS NOT NULL OR `dq_catalog`.`data_type` IS NULL) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `unread`, CAST(count(DISTINCT CASE WHEN (`dq_date_failures`.`table_name` IS NOT NULL OR `dq_catalog`.`data_type` IS NULL) THEN `dq_catalog`.`table_name` END) AS INT64) AS `unread_tables`, CAST(coalesce(sum(CAST(CASE WHEN (`dq_date_latest_scans`.`extreme_rows` > 0) THEN 1 ELSE 0 END AS INT64)), 0) AS INT64) AS `affected`, CAST(coalesce(sum(CAST(`dq_date_latest_scans`.`extreme_values` AS INT64)), 0) AS INT64) AS `extreme_values`, CAST(coalesce(sum(CAST(`dq_date_latest_scans`.`unlisted_values` AS INT64)), 0) AS INT64) AS `unlisted_values`, CAST(coalesce(sum(CAST(`dq_date_latest_scans`.`unlisted_rows` AS INT64)), 0) AS INT64) AS `unlisted_rows`, min(`dq_date_latest_scans`.`last_checked_at`) AS `oldest_scan`
FROM `project`.`dq`.`dq_catalog` LEFT OUTER JOIN `project`.`dq`.`dq_date_latest_scans` ON `dq_catalog`.`schema_name` = `dq_date_latest_scans`.`schema_name` AND `dq_catalog`.`table_name` = `dq_date_latest_scans`.`table_name` AND `dq_catalog`.`column_name` = `dq_date_latest_scans`.`column_name` LEFT OUTER JOIN `project`.`dq`.`dq_date_failures` ON `dq_catalog`.`schema_name` = `dq_date_failures`.`schema_name` AND `dq_catalog`.`table_name` = `dq_date_failures`.`table_name` LEFT OUTER JOIN (SELECT DISTINCT `dq_date_failures`.`schema_name` AS `schema_name`, `dq_date_failures`.`table_name` AS `table_name`, `dq_date_due_log`.`column_name` AS `column_name`
FROM `project`.`dq`.`dq_date_failures` JOIN `project`.`dq`.`dq_date_due_log` ON `dq_date_failures`.`plan_id` = `dq_date_due_log`.`plan_id` AND `dq_date_failures`.`table_name` = `dq_date_due_log`.`table_name`) AS `dq_missed` ON `dq_catalog`.`schema_name` = `dq_missed`.`schema_name` AND `dq_catalog`.`table_name` = `dq_missed`.`table_name` AND `dq_catalog`.`column_name` = `dq_missed`.`column_name`
WHERE `dq_catalog`.`type_kind` IN ('date', 'timestamp', 'timestamptz') OR `dq_date_latest_scans`.`column_name` IS NOT NULL OR `dq_missed`.`column_name` IS NOT NULL OR `dq_catalog`.`data_type` IS NULL GROUP BY `dq_catalog`.`schema_name`;

SELECT `dq_run_log`.`dq_run_id`, `dq_run_log`.`job`, `dq_run_log`.`schema_name`, `dq_run_log`.`table_name`, `dq_run_log`.`dag_id`, `dq_run_log`.`task_id`, `dq_run_log`.`run_id`, `dq_run_log`.`map_index`, `dq_run_log`.`try_number`, `dq_run_log`.`logical_date`, `dq_run_log`.`window_start`, `dq_run_log`.`window_end`, `dq_run_log`.`started_at`, `dq_run_log`.`duration_seconds`, `dq_run_log`.`outcome`, `dq_run_log`.`message`, `dq_run_log`.`result`, `dq_run_log`.`logged_at`, `dq_ranks`.`conn_id`
FROM (SELECT `dq_located`.`dq_run_id` AS `dq_run_id`, `dq_located`.`logged_at` AS `logged_at`, `dq_located`.`conn_id` AS `conn_id`, dense_rank() OVER (PARTITION BY `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`map_index`, CASE WHEN (`dq_located`.`window_start` IS NOT NULL AND `dq_located`.`window_end` IS NOT NULL) THEN 1 ELSE 0 END ORDER BY CASE WHEN (`dq_located`.`window_start` IS NOT NULL AND `dq_located`.`window_end` IS NOT NULL) THEN `dq_located`.`window_start` ELSE CAST(CAST(`dq_located`.`started_at` AS DATE) AS DATETIME) END DESC) AS `dq_window`, row_number() OVER (PARTITION BY `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`map_index`, CASE WHEN (`dq_located`.`window_start` IS NOT NULL AND `dq_located`.`window_end` IS NOT NULL) THEN 1 ELSE 0 END, CASE WHEN (`dq_located`.`window_start` IS NOT NULL AND `dq_located`.`window_end` IS NOT NULL) THEN `dq_located`.`window_start` ELSE CAST(CAST(`dq_located`.`started_at` AS DATE) AS DATETIME) END, `dq_located`.`window_end` ORDER BY `dq_located`.`started_at` DESC) AS `dq_age`
FROM (SELECT `dq_last`.`dq_run_id` AS `dq_run_id`, `dq_last`.`job` AS `job`, `dq_last`.`schema_name` AS `schema_name`, `dq_last`.`table_name` AS `table_name`, `dq_last`.`dag_id` AS `dag_id`, `dq_last`.`task_id` AS `task_id`, `dq_last`.`run_id` AS `run_id`, `dq_last`.`map_index` AS `map_index`, `dq_last`.`try_number` AS `try_number`, `dq_last`.`logical_date` AS `logical_date`, `dq_last`.`window_start` AS `window_start`, `dq_last`.`window_end` AS `window_end`, `dq_last`.`started_at` AS `started_at`, `dq_last`.`outcome` AS `outcome`, `dq_last`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`job` AS `job`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`dag_id` AS `dag_id`, `dq_ranked`.`task_id` AS `task_id`, `dq_ranked`.`run_id` AS `run_id`, `dq_ranked`.`map_index` AS `map_index`, `dq_ranked`.`try_number` AS `try_number`, `dq_ranked`.`logical_date` AS `logical_date`, `dq_ranked`.`window_start` AS `window_start`, `dq_ranked`.`window_end` AS `window_end`, `dq_ranked`.`started_at` AS `started_at`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_entries`.`dq_run_id` AS `dq_run_id`, `dq_entries`.`job` AS `job`, `dq_entries`.`schema_name` AS `schema_name`, `dq_entries`.`table_name` AS `table_name`, `dq_entries`.`dag_id` AS `dag_id`, `dq_entries`.`task_id` AS `task_id`, `dq_entries`.`run_id` AS `run_id`, `dq_entries`.`map_index` AS `map_index`, `dq_entries`.`try_number` AS `try_number`, `dq_entries`.`logical_date` AS `logical_date`, `dq_entries`.`window_start` AS `window_start`, `dq_entries`.`window_end` AS `window_end`, `dq_entries`.`started_at` AS `started_at`, `dq_entries`.`outcome` AS `outcome`, `dq_entries`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_entries`.`dq_run_id` ORDER BY `dq_entries`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, `dq_run_log`.`job` AS `job`, `dq_run_log`.`schema_name` AS `schema_name`, `dq_run_log`.`table_name` AS `table_name`, `dq_run_log`.`dag_id` AS `dag_id`, `dq_run_log`.`task_id` AS `task_id`, `dq_run_log`.`run_id` AS `run_id`, `dq_run_log`.`map_index` AS `map_index`, `dq_run_log`.`try_number` AS `try_number`, `dq_run_log`.`logical_date` AS `logical_date`, `dq_run_log`.`window_start` AS `window_start`, `dq_run_log`.`window_end` AS `window_end`, `dq_run_log`.`started_at` AS `started_at`, `dq_run_log`.`outcome` AS `outcome`, `dq_run_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`dq_run_id` IN (SELECT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`job` = 'rules' AND `dq_run_log`.`table_name` IN ('small'))) AS `dq_entries`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_last`) AS `dq_located`) AS `dq_ranks` JOIN `project`.`dq`.`dq_run_log` ON `dq_run_log`.`dq_run_id` = `dq_ranks`.`dq_run_id` AND `dq_run_log`.`logged_at` = `dq_ranks`.`logged_at`
WHERE `dq_ranks`.`dq_window` <= 30 AND `dq_ranks`.`dq_age` <= 3;

SELECT `dq_rules`.`id` AS `id`, `dq_rules`.`table` AS `table`, `dq_rules`.`column` AS `column`, `dq_rules`.`description` AS `description`, `dq_rules`.`code` AS `code`, `dq_rules`.`severity` AS `severity`, `dq_rules`.`active` AS `active`, `dq_rules`.`where` AS `where`, `dq_rules`.`violated_when` AS `violated_when`, `dq_rules`.`check` AS `check`, `dq_rules`.`negate` AS `negate`, `dq_rules`.`op` AS `op`, `dq_rules`.`value` AS `value`, `dq_rules`.`other_column` AS `other_column`, `dq_rules`.`query` AS `query`, `dq_rules`.`min` AS `min`, `dq_rules`.`max` AS `max`, `dq_rules`.`pattern` AS `pattern`, `dq_rules`.`ignore_case` AS `ignore_case`, `dq_rules`.`values` AS `values`, `dq_rules`.`format` AS `format`, `dq_rules`.`library` AS `library`, `dq_rules`.`columns` AS `columns`, `dq_rules`.`sql` AS `sql`, `dq_rules`.`max_age` AS `max_age`, `dq_rules`.`group_by` AS `group_by`, `dq_rules`.`equals_query` AS `equals_query`, `dq_rules`.`equals_conn_id` AS `equals_conn_id`, `dq_rules`.`tolerance` AS `tolerance`, `dq_rules`.`anomaly` AS `anomaly`, `dq_rules`.`sensitivity` AS `sensitivity`, `dq_rules`.`ref_table` AS `ref_table`, `dq_rules`.`ref_columns` AS `ref_columns`, `dq_rules`.`max_failed_rate` AS `max_failed_rate`, `dq_rules`.`max_failed_rows` AS `max_failed_rows`, `dq_rules`.`owner` AS `owner`, `dq_rules`.`tags` AS `tags`
FROM `project`.`dq`.`dq_rules`
WHERE (1 = 1);

SELECT `dq_date_latest_scans`.`dq_run_id`, SUBSTR(CAST(`dq_date_latest_scans`.`last_checked_at` AS STRING), 1, 16) AS `checked`
FROM `project`.`dq`.`dq_date_latest_scans` ORDER BY `dq_date_latest_scans`.`last_checked_at` DESC
 LIMIT 1;

SELECT `dq_aged`.`dq_run_id`, `dq_aged`.`schema_name`, `dq_aged`.`table_name`, `dq_aged`.`logical_date`, `dq_aged`.`row_filter`, `dq_aged`.`sample_percent`, `dq_aged`.`row_count`, `dq_aged`.`column_count`, `dq_aged`.`drift_count`, `dq_aged`.`previous_run_id`, `dq_aged`.`rows_digest`, `dq_aged`.`columns_digest`, `dq_aged`.`logged_at`, `dq_aged`.`read_at`, `dq_aged`.`dq_age`
FROM (SELECT `dq_profiled_tables`.`dq_run_id` AS `dq_run_id`, `dq_profiled_tables`.`schema_name` AS `schema_name`, `dq_profiled_tables`.`table_name` AS `table_name`, `dq_profiled_tables`.`logical_date` AS `logical_date`, `dq_profiled_tables`.`row_filter` AS `row_filter`, `dq_profiled_tables`.`sample_percent` AS `sample_percent`, `dq_profiled_tables`.`row_count` AS `row_count`, `dq_profiled_tables`.`column_count` AS `column_count`, `dq_profiled_tables`.`drift_count` AS `drift_count`, `dq_profiled_tables`.`previous_run_id` AS `previous_run_id`, `dq_profiled_tables`.`rows_digest` AS `rows_digest`, `dq_profiled_tables`.`columns_digest` AS `columns_digest`, `dq_profiled_tables`.`logged_at` AS `logged_at`, SUBSTR(CAST(`dq_profiled_tables`.`logged_at` AS STRING), 1, 16) AS `read_at`, row_number() OVER (PARTITION BY `dq_profiled_tables`.`schema_name`, `dq_profiled_tables`.`table_name`, `dq_profiled_tables`.`rows_digest`, `dq_profiled_tables`.`columns_digest` ORDER BY `dq_profiled_tables`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_profiled_tables`) AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 1 ORDER BY `dq_aged`.`dq_age` DESC;

SELECT DISTINCT `dq_run_log`.`dq_run_id`, `dq_run_log`.`dag_id`, `dq_run_log`.`run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`dq_run_id` IN ('profile');

SELECT `dq_runs`.`dq_run_id`, `dq_runs`.`job`, `dq_runs`.`schema_name`, `dq_runs`.`table_name`, `dq_runs`.`dag_id`, `dq_runs`.`task_id`, `dq_runs`.`run_id`, `dq_runs`.`map_index`, `dq_runs`.`try_number`, `dq_runs`.`logical_date`, `dq_runs`.`window_start`, `dq_runs`.`window_end`, `dq_runs`.`started_at`, `dq_runs`.`duration_seconds`, `dq_runs`.`outcome`, `dq_runs`.`message`, `dq_runs`.`result`, `dq_runs`.`logged_at`, `dq_cleanings`.`run_mode`, `dq_cleanings`.`undo_run_id`, `dq_cleanings`.`preview_run_id` AS `preview_run_id`
FROM `project`.`dq`.`dq_runs` LEFT OUTER JOIN `project`.`dq`.`dq_cleanings` ON `dq_runs`.`dq_run_id` = `dq_cleanings`.`dq_run_id`
WHERE `dq_runs`.`job` = 'scrub' AND `dq_runs`.`table_name` IS NOT NULL ORDER BY `dq_runs`.`started_at` DESC
 LIMIT 201;

SELECT `dq_runs`.`dq_run_id`, `dq_runs`.`job`, `dq_runs`.`schema_name`, `dq_runs`.`table_name`, `dq_runs`.`dag_id`, `dq_runs`.`task_id`, `dq_runs`.`run_id`, `dq_runs`.`map_index`, `dq_runs`.`try_number`, `dq_runs`.`logical_date`, `dq_runs`.`window_start`, `dq_runs`.`window_end`, `dq_runs`.`started_at`, `dq_runs`.`duration_seconds`, `dq_runs`.`outcome`, `dq_runs`.`message`, `dq_runs`.`result`, `dq_runs`.`logged_at`, `dq_cleanings`.`run_mode`, `dq_cleanings`.`undo_run_id`, `dq_cleanings`.`preview_run_id` AS `preview_run_id`
FROM `project`.`dq`.`dq_runs` LEFT OUTER JOIN `project`.`dq`.`dq_cleanings` ON `dq_runs`.`dq_run_id` = `dq_cleanings`.`dq_run_id`
WHERE `dq_runs`.`job` = 'scrub' AND `dq_cleanings`.`undo_run_id` IN ('clean') AND `dq_cleanings`.`run_mode` = 'undo' AND `dq_runs`.`outcome` = 'success';

SELECT `dq_aged`.`dq_run_id`, `dq_aged`.`schema_name`, `dq_aged`.`table_name`, `dq_aged`.`load_number`, `dq_aged`.`load_mode`, `dq_aged`.`target_form`, `dq_aged`.`as_of`, `dq_aged`.`restated_from`, `dq_aged`.`undo_table`, `dq_aged`.`rows_written`, `dq_aged`.`earlier_differences`, `dq_aged`.`target_rows`, `dq_aged`.`logged_at`, `dq_aged`.`by_hand`, `dq_aged`.`task`, `dq_aged`.`sources_digest`, `dq_aged`.`moment`, `dq_aged`.`restated`, `dq_aged`.`loaded`, `dq_aged`.`dq_age`
FROM (SELECT `dq_history_loads`.`dq_run_id` AS `dq_run_id`, `dq_history_loads`.`schema_name` AS `schema_name`, `dq_history_loads`.`table_name` AS `table_name`, `dq_history_loads`.`load_number` AS `load_number`, `dq_history_loads`.`load_mode` AS `load_mode`, `dq_history_loads`.`target_form` AS `target_form`, `dq_history_loads`.`as_of` AS `as_of`, `dq_history_loads`.`restated_from` AS `restated_from`, `dq_history_loads`.`undo_table` AS `undo_table`, `dq_history_loads`.`rows_written` AS `rows_written`, `dq_history_loads`.`earlier_differences` AS `earlier_differences`, `dq_history_loads`.`target_rows` AS `target_rows`, `dq_history_loads`.`logged_at` AS `logged_at`, `dq_history_loads`.`by_hand` AS `by_hand`, `dq_history_loads`.`task` AS `task`, `dq_history_loads`.`sources_digest` AS `sources_digest`, SUBSTR(CAST(`dq_history_loads`.`as_of` AS STRING), 1, 16) AS `moment`, SUBSTR(CAST(`dq_history_loads`.`restated_from` AS STRING), 1, 16) AS `restated`, SUBSTR(CAST(`dq_history_loads`.`logged_at` AS STRING), 1, 16) AS `loaded`, row_number() OVER (PARTITION BY `dq_history_loads`.`schema_name`, `dq_history_loads`.`table_name` ORDER BY `dq_history_loads`.`load_number` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_history_loads`) AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 1 ORDER BY `dq_aged`.`dq_age` DESC;

SELECT `dq_aged`.`dq_run_id`, `dq_aged`.`schema_name`, `dq_aged`.`table_name`, `dq_aged`.`dag_id`, `dq_aged`.`task_id`, `dq_aged`.`run_id`, `dq_aged`.`map_index`, `dq_aged`.`started_at`, `dq_aged`.`outcome`, `dq_aged`.`message`, `dq_aged`.`started`, `dq_aged`.`dq_age`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, SUBSTR(CAST(`dq_runs`.`started_at` AS STRING), 1, 16) AS `started`, row_number() OVER (PARTITION BY `dq_runs`.`schema_name`, `dq_runs`.`table_name` ORDER BY `dq_runs`.`started_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_runs`
WHERE `dq_runs`.`job` = 'history' AND `dq_runs`.`table_name` IS NOT NULL) AS `dq_aged`
WHERE `dq_aged`.`dq_age` <= 1 AND `dq_aged`.`outcome` != 'success' ORDER BY `dq_aged`.`dq_age` DESC;

SELECT DISTINCT `dq_run_log`.`dq_run_id`, `dq_run_log`.`dag_id`, `dq_run_log`.`run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`dq_run_id` IN ('run-1');

SELECT DISTINCT `dq_run_log`.`task_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`table_name` = 'small' AND `dq_run_log`.`task_id` IS NOT NULL;

SELECT `dq_run_log`.`dq_run_id`, `dq_run_log`.`job`, `dq_run_log`.`schema_name`, `dq_run_log`.`table_name`, `dq_run_log`.`dag_id`, `dq_run_log`.`task_id`, `dq_run_log`.`run_id`, `dq_run_log`.`map_index`, `dq_run_log`.`try_number`, `dq_run_log`.`logical_date`, `dq_run_log`.`window_start`, `dq_run_log`.`window_end`, `dq_run_log`.`started_at`, `dq_run_log`.`duration_seconds`, `dq_run_log`.`outcome`, `dq_run_log`.`message`, `dq_run_log`.`result`, `dq_run_log`.`logged_at`, `dq_ranks`.`conn_id`
FROM (SELECT `dq_located`.`dq_run_id` AS `dq_run_id`, `dq_located`.`logged_at` AS `logged_at`, `dq_located`.`conn_id` AS `conn_id`, row_number() OVER (PARTITION BY `dq_located`.`job`, `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`map_index`, `dq_located`.`outcome` ORDER BY `dq_located`.`started_at` DESC) AS `dq_by_start`, row_number() OVER (PARTITION BY `dq_located`.`job`, `dq_located`.`conn_id`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`map_index`, CASE WHEN (SUBSTR(`dq_located`.`run_id`, 1, 11) = 'scheduled__' OR SUBSTR(`dq_located`.`run_id`, 1, 10) = 'backfill__' OR SUBSTR(`dq_located`.`run_id`, 1, 17) = 'asset_triggered__') THEN 1 ELSE 0 END ORDER BY coalesce(`dq_located`.`logical_date`, `dq_located`.`window_start`, `dq_located`.`started_at`) DESC, `dq_located`.`started_at` DESC) AS `dq_by_date`
FROM (SELECT `dq_last`.`dq_run_id` AS `dq_run_id`, `dq_last`.`job` AS `job`, `dq_last`.`schema_name` AS `schema_name`, `dq_last`.`table_name` AS `table_name`, `dq_last`.`dag_id` AS `dag_id`, `dq_last`.`task_id` AS `task_id`, `dq_last`.`run_id` AS `run_id`, `dq_last`.`map_index` AS `map_index`, `dq_last`.`try_number` AS `try_number`, `dq_last`.`logical_date` AS `logical_date`, `dq_last`.`window_start` AS `window_start`, `dq_last`.`window_end` AS `window_end`, `dq_last`.`started_at` AS `started_at`, `dq_last`.`outcome` AS `outcome`, `dq_last`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`job` AS `job`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`dag_id` AS `dag_id`, `dq_ranked`.`task_id` AS `task_id`, `dq_ranked`.`run_id` AS `run_id`, `dq_ranked`.`map_index` AS `map_index`, `dq_ranked`.`try_number` AS `try_number`, `dq_ranked`.`logical_date` AS `logical_date`, `dq_ranked`.`window_start` AS `window_start`, `dq_ranked`.`window_end` AS `window_end`, `dq_ranked`.`started_at` AS `started_at`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_entries`.`dq_run_id` AS `dq_run_id`, `dq_entries`.`job` AS `job`, `dq_entries`.`schema_name` AS `schema_name`, `dq_entries`.`table_name` AS `table_name`, `dq_entries`.`dag_id` AS `dag_id`, `dq_entries`.`task_id` AS `task_id`, `dq_entries`.`run_id` AS `run_id`, `dq_entries`.`map_index` AS `map_index`, `dq_entries`.`try_number` AS `try_number`, `dq_entries`.`logical_date` AS `logical_date`, `dq_entries`.`window_start` AS `window_start`, `dq_entries`.`window_end` AS `window_end`, `dq_entries`.`started_at` AS `started_at`, `dq_entries`.`outcome` AS `outcome`, `dq_entries`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_entries`.`dq_run_id` ORDER BY `dq_entries`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_run_log`.`dq_run_id` AS `dq_run_id`, `dq_run_log`.`job` AS `job`, `dq_run_log`.`schema_name` AS `schema_name`, `dq_run_log`.`table_name` AS `table_name`, `dq_run_log`.`dag_id` AS `dag_id`, `dq_run_log`.`task_id` AS `task_id`, `dq_run_log`.`run_id` AS `run_id`, `dq_run_log`.`map_index` AS `map_index`, `dq_run_log`.`try_number` AS `try_number`, `dq_run_log`.`logical_date` AS `logical_date`, `dq_run_log`.`window_start` AS `window_start`, `dq_run_log`.`window_end` AS `window_end`, `dq_run_log`.`started_at` AS `started_at`, `dq_run_log`.`outcome` AS `outcome`, `dq_run_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`dq_run_id` IN (SELECT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`table_name` = 'small' OR `dq_run_log`.`task_id` IN ('check', 'clean', 'profile'))) AS `dq_entries`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_last`) AS `dq_located`) AS `dq_ranks` JOIN `project`.`dq`.`dq_run_log` ON `dq_run_log`.`dq_run_id` = `dq_ranks`.`dq_run_id` AND `dq_run_log`.`logged_at` = `dq_ranks`.`logged_at`
WHERE `dq_ranks`.`dq_by_start` <= 1 OR `dq_ranks`.`dq_by_date` <= 2;

SELECT DISTINCT `dq_measurements`.`dq_run_id`, `dq_measurements`.`rule_id`
FROM `project`.`dq`.`dq_measurements`
WHERE `dq_measurements`.`dq_run_id` IN ('check');

SELECT `dq_measurements`.`dq_run_id`, `dq_measurements`.`schema_name`, `dq_measurements`.`table_name`, `dq_measurements`.`rule_id`, `dq_measurements`.`group_value`, `dq_measurements`.`window_start`, `dq_measurements`.`window_end`, `dq_measurements`.`observed`, `dq_measurements`.`expected_min`, `dq_measurements`.`expected_max`, `dq_measurements`.`outcome`, `dq_measurements`.`severity`, `dq_measurements`.`series`, `dq_measurements`.`reason`, `dq_measurements`.`description`, `dq_measurements`.`rule_text`, `dq_measurements`.`logged_at`, `dq_measurements`.`owner`, `dq_measurements`.`tags`, `dq_measurements`.`rule_source`
FROM `project`.`dq`.`dq_measurements`
WHERE `dq_measurements`.`dq_run_id` IN ('check');

SELECT DISTINCT `dq_measurements`.`dq_run_id`, `dq_measurements`.`rule_id`, `dq_measurements`.`group_value`, `dq_measurements`.`observed`, `dq_measurements`.`expected_min`, `dq_measurements`.`expected_max`, `dq_measurements`.`outcome`
FROM `project`.`dq`.`dq_measurements`
WHERE `dq_measurements`.`dq_run_id` IN ('check') AND `dq_measurements`.`rule_id` IN ('1');

SELECT `dq_measurements`.`dq_run_id`, `dq_measurements`.`schema_name`, `dq_measurements`.`table_name`, `dq_measurements`.`rule_id`, `dq_measurements`.`group_value`, `dq_measurements`.`window_start`, `dq_measurements`.`window_end`, `dq_measurements`.`observed`, `dq_measurements`.`expected_min`, `dq_measurements`.`expected_max`, `dq_measurements`.`outcome`, `dq_measurements`.`severity`, `dq_measurements`.`series`, `dq_measurements`.`reason`, `dq_measurements`.`description`, `dq_measurements`.`rule_text`, `dq_measurements`.`logged_at`, `dq_measurements`.`owner`, `dq_measurements`.`tags`, `dq_measurements`.`rule_source`
FROM `project`.`dq`.`dq_measurements`
WHERE `dq_measurements`.`dq_run_id` IN ('check') AND `dq_measurements`.`outcome` IN ('failed');

SELECT DISTINCT `dq_rule_results`.`dq_run_id`, `dq_rule_results`.`rule_id`, `dq_rule_results`.`rows_checked`, `dq_rule_results`.`rows_failed`, `dq_rule_results`.`rows_late_failed`
FROM `project`.`dq`.`dq_rule_results`
WHERE `dq_rule_results`.`dq_run_id` IN ('check');

SELECT `dq_rule_results`.`dq_run_id`, `dq_rule_results`.`schema_name`, `dq_rule_results`.`table_name`, `dq_rule_results`.`rule_id`, `dq_rule_results`.`column_name`, `dq_rule_results`.`code`, `dq_rule_results`.`severity`, `dq_rule_results`.`description`, `dq_rule_results`.`rule_text`, `dq_rule_results`.`rows_checked`, `dq_rule_results`.`rows_passed`, `dq_rule_results`.`rows_failed`, `dq_rule_results`.`rows_waived`, `dq_rule_results`.`logged_at`, `dq_rule_results`.`owner`, `dq_rule_results`.`tags`, `dq_rule_results`.`rule_source`, `dq_rule_results`.`rows_late_failed`
FROM `project`.`dq`.`dq_rule_results`
WHERE `dq_rule_results`.`dq_run_id` IN ('check') AND `dq_rule_results`.`rule_id` IN ('0');

SELECT `dq_rule_samples`.`dq_run_id`, `dq_rule_samples`.`schema_name`, `dq_rule_samples`.`table_name`, `dq_rule_samples`.`rule_id`, `dq_rule_samples`.`sample_number`, `dq_rule_samples`.`sample_value`, `dq_rule_samples`.`logged_at`
FROM `project`.`dq`.`dq_rule_samples`
WHERE `dq_rule_samples`.`dq_run_id` IN ('check');

SELECT `dq_profiled_tables`.`dq_run_id`, `dq_profiled_tables`.`schema_name`, `dq_profiled_tables`.`table_name`, `dq_profiled_tables`.`logical_date`, `dq_profiled_tables`.`row_filter`, `dq_profiled_tables`.`sample_percent`, `dq_profiled_tables`.`row_count`, `dq_profiled_tables`.`column_count`, `dq_profiled_tables`.`drift_count`, `dq_profiled_tables`.`previous_run_id`, `dq_profiled_tables`.`rows_digest`, `dq_profiled_tables`.`columns_digest`, `dq_profiled_tables`.`logged_at`, SUBSTR(CAST(`dq_profiled_tables`.`logged_at` AS STRING), 1, 16) AS `read_at`
FROM `project`.`dq`.`dq_profiled_tables`
WHERE `dq_profiled_tables`.`dq_run_id` = 'profile' ORDER BY `dq_profiled_tables`.`logged_at` DESC
 LIMIT 1;

SELECT `dq_profiled_tables`.`dq_run_id`, `dq_profiled_tables`.`schema_name`, `dq_profiled_tables`.`table_name`, `dq_profiled_tables`.`logical_date`, `dq_profiled_tables`.`row_filter`, `dq_profiled_tables`.`sample_percent`, `dq_profiled_tables`.`row_count`, `dq_profiled_tables`.`column_count`, `dq_profiled_tables`.`drift_count`, `dq_profiled_tables`.`previous_run_id`, `dq_profiled_tables`.`rows_digest`, `dq_profiled_tables`.`columns_digest`, `dq_profiled_tables`.`logged_at`, SUBSTR(CAST(`dq_profiled_tables`.`logged_at` AS STRING), 1, 16) AS `read_at`
FROM `project`.`dq`.`dq_profiled_tables`
WHERE `dq_profiled_tables`.`schema_name` = 'site' AND `dq_profiled_tables`.`table_name` = 'small' AND `dq_profiled_tables`.`rows_digest` = '00000000000000000000000000000000' AND `dq_profiled_tables`.`columns_digest` IS NULL ORDER BY `dq_profiled_tables`.`logged_at` DESC
 LIMIT 30;

SELECT `dq_located`.`dq_run_id`, `dq_located`.`job`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`run_id`, `dq_located`.`map_index`, `dq_located`.`try_number`, `dq_located`.`logical_date`, `dq_located`.`window_start`, `dq_located`.`window_end`, `dq_located`.`started_at`, `dq_located`.`duration_seconds`, `dq_located`.`outcome`, `dq_located`.`message`, `dq_located`.`result`, `dq_located`.`logged_at`, `dq_located`.`conn_id`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`dq_run_id` = 'profile' ORDER BY CASE WHEN (`dq_located`.`outcome` = 'success') THEN 1 ELSE 0 END, `dq_located`.`started_at`, `dq_located`.`dq_run_id`
 LIMIT 1;

SELECT `dq_profiles`.`column_name`, `dq_profiles`.`data_type`, `dq_profiles`.`null_vals`, `dq_profiles`.`distinct_vals`, `dq_profiles`.`nan_vals`, `dq_profiles`.`infinite_vals`, `dq_profiles`.`empty_vals`, `dq_profiles`.`is_approximate`, `dq_profiles`.`problem`, `dq_profiles`.`suggested_type`, `dq_profiles`.`summary_of`, `dq_profiles`.`min_val`, `dq_profiles`.`first_quartile`, `dq_profiles`.`median`, `dq_profiles`.`mean_val`, `dq_profiles`.`third_quartile`, `dq_profiles`.`max_val`, `dq_profiles`.`histogram`
FROM `project`.`dq`.`dq_profiles`
WHERE `dq_profiles`.`dq_run_id` = 'profile' ORDER BY `dq_profiles`.`ordinal_position`
 LIMIT 201;

SELECT `dq_profiled_tables`.`dq_run_id`, `dq_profiled_tables`.`schema_name`, `dq_profiled_tables`.`table_name`, `dq_profiled_tables`.`logical_date`, `dq_profiled_tables`.`row_filter`, `dq_profiled_tables`.`sample_percent`, `dq_profiled_tables`.`row_count`, `dq_profiled_tables`.`column_count`, `dq_profiled_tables`.`drift_count`, `dq_profiled_tables`.`previous_run_id`, `dq_profiled_tables`.`rows_digest`, `dq_profiled_tables`.`columns_digest`, `dq_profiled_tables`.`logged_at`, SUBSTR(CAST(`dq_profiled_tables`.`logged_at` AS STRING), 1, 16) AS `read_at`
FROM `project`.`dq`.`dq_profiled_tables`
WHERE `dq_profiled_tables`.`schema_name` = 'site' AND `dq_profiled_tables`.`table_name` = 'small' ORDER BY `dq_profiled_tables`.`logged_at` DESC
 LIMIT 201;

SELECT `dq_runs`.`dq_run_id`, `dq_runs`.`job`, `dq_runs`.`schema_name`, `dq_runs`.`table_name`, `dq_runs`.`dag_id`, `dq_runs`.`task_id`, `dq_runs`.`run_id`, `dq_runs`.`map_index`, `dq_runs`.`try_number`, `dq_runs`.`logical_date`, `dq_runs`.`window_start`, `dq_runs`.`window_end`, `dq_runs`.`started_at`, `dq_runs`.`duration_seconds`, `dq_runs`.`outcome`, `dq_runs`.`message`, `dq_runs`.`result`, `dq_runs`.`logged_at`, `dq_cleanings`.`run_mode`, `dq_cleanings`.`undo_run_id`, `dq_cleanings`.`preview_run_id` AS `preview_run_id`
FROM `project`.`dq`.`dq_runs` LEFT OUTER JOIN `project`.`dq`.`dq_cleanings` ON `dq_runs`.`dq_run_id` = `dq_cleanings`.`dq_run_id`
WHERE `dq_runs`.`job` = 'scrub' AND `dq_runs`.`dq_run_id` = 'clean';

SELECT `dq_cleaning_log`.`schema_name`, `dq_cleaning_log`.`table_name`, `dq_cleaning_log`.`run_mode`, `dq_cleaning_log`.`change_table`, `dq_cleaning_log`.`key_columns`
FROM `project`.`dq`.`dq_cleaning_log`
WHERE `dq_cleaning_log`.`dq_run_id` = 'clean' ORDER BY `dq_cleaning_log`.`logged_at` DESC;

SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_changes_site_small_5bee373b`
WHERE `dq_changes_site_small_5bee373b`.`dq_run_id` = 'clean' AND `dq_changes_site_small_5bee373b`.`dq_undone_by` IS NULL
 LIMIT 1;

SELECT `dq_runs`.`dq_run_id`, `dq_runs`.`job`, `dq_runs`.`schema_name`, `dq_runs`.`table_name`, `dq_runs`.`dag_id`, `dq_runs`.`task_id`, `dq_runs`.`run_id`, `dq_runs`.`map_index`, `dq_runs`.`try_number`, `dq_runs`.`logical_date`, `dq_runs`.`window_start`, `dq_runs`.`window_end`, `dq_runs`.`started_at`, `dq_runs`.`duration_seconds`, `dq_runs`.`outcome`, `dq_runs`.`message`, `dq_runs`.`result`, `dq_runs`.`logged_at`, `dq_cleanings`.`run_mode`, `dq_cleanings`.`undo_run_id`, `dq_cleanings`.`preview_run_id` AS `preview_run_id`
FROM `project`.`dq`.`dq_runs` LEFT OUTER JOIN `project`.`dq`.`dq_cleanings` ON `dq_runs`.`dq_run_id` = `dq_cleanings`.`dq_run_id`
WHERE `dq_runs`.`job` = 'scrub' AND (`dq_cleanings`.`undo_run_id` = 'clean' OR `dq_cleanings`.`preview_run_id` = 'clean') AND `dq_runs`.`dq_run_id` != 'clean' ORDER BY `dq_runs`.`started_at`
 LIMIT 201;

SELECT `dq_cleaning_results`.`rule_id`, `dq_cleaning_results`.`column_name`, `dq_cleaning_results`.`description`, `dq_cleaning_results`.`rule_text`, `dq_cleaning_results`.`cells_changed`
FROM `project`.`dq`.`dq_cleaning_results`
WHERE `dq_cleaning_results`.`dq_run_id` = 'clean' ORDER BY `dq_cleaning_results`.`cells_changed` DESC, `dq_cleaning_results`.`rule_id`;

SELECT `dq_cleaning_samples`.`dq_run_id`, `dq_cleaning_samples`.`schema_name`, `dq_cleaning_samples`.`table_name`, `dq_cleaning_samples`.`row_key`, `dq_cleaning_samples`.`column_name`, `dq_cleaning_samples`.`old_value`, `dq_cleaning_samples`.`new_value`, `dq_cleaning_samples`.`rule_ids`, `dq_cleaning_samples`.`outcome`, `dq_cleaning_samples`.`logged_at`, `dq_cleaning_samples`.`present_value`, `dq_cleaning_samples`.`skip_reason`
FROM `project`.`dq`.`dq_cleaning_samples`
WHERE `dq_cleaning_samples`.`dq_run_id` = 'clean' ORDER BY `dq_cleaning_samples`.`column_name`, `dq_cleaning_samples`.`row_key`;

SELECT `dq_located`.`dq_run_id`, `dq_located`.`job`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`run_id`, `dq_located`.`map_index`, `dq_located`.`try_number`, `dq_located`.`logical_date`, `dq_located`.`window_start`, `dq_located`.`window_end`, `dq_located`.`started_at`, `dq_located`.`duration_seconds`, `dq_located`.`outcome`, `dq_located`.`message`, `dq_located`.`result`, `dq_located`.`logged_at`, `dq_located`.`conn_id`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`dq_run_id` = 'clean' ORDER BY CASE WHEN (`dq_located`.`outcome` = 'success') THEN 1 ELSE 0 END, `dq_located`.`started_at`, `dq_located`.`dq_run_id`
 LIMIT 1;

SELECT `dq_history_loads`.`dq_run_id`, `dq_history_loads`.`schema_name`, `dq_history_loads`.`table_name`, `dq_history_loads`.`load_number`, `dq_history_loads`.`load_mode`, `dq_history_loads`.`target_form`, `dq_history_loads`.`as_of`, `dq_history_loads`.`restated_from`, `dq_history_loads`.`undo_table`, `dq_history_loads`.`rows_written`, `dq_history_loads`.`earlier_differences`, `dq_history_loads`.`target_rows`, `dq_history_loads`.`logged_at`, `dq_history_loads`.`by_hand`, `dq_history_loads`.`task`, `dq_history_loads`.`sources_digest`, SUBSTR(CAST(`dq_history_loads`.`as_of` AS STRING), 1, 16) AS `moment`, SUBSTR(CAST(`dq_history_loads`.`restated_from` AS STRING), 1, 16) AS `restated`, SUBSTR(CAST(`dq_history_loads`.`logged_at` AS STRING), 1, 16) AS `loaded`
FROM `project`.`dq`.`dq_history_loads`
WHERE `dq_history_loads`.`schema_name` = 'site' AND `dq_history_loads`.`table_name` = 't' ORDER BY `dq_history_loads`.`load_number` DESC
 LIMIT 30;

SELECT `dq_runs`.`dq_run_id`, `dq_runs`.`schema_name`, `dq_runs`.`table_name`, `dq_runs`.`dag_id`, `dq_runs`.`task_id`, `dq_runs`.`run_id`, `dq_runs`.`map_index`, `dq_runs`.`started_at`, `dq_runs`.`outcome`, `dq_runs`.`message`, SUBSTR(CAST(`dq_runs`.`started_at` AS STRING), 1, 16) AS `started`
FROM `project`.`dq`.`dq_runs`
WHERE `dq_runs`.`job` = 'history' AND `dq_runs`.`table_name` IS NOT NULL AND `dq_runs`.`schema_name` = 'site' AND `dq_runs`.`table_name` = 't' ORDER BY `dq_runs`.`started_at` DESC
 LIMIT 1;

SELECT `dq_history_loads`.`dq_run_id`, `dq_history_loads`.`schema_name`, `dq_history_loads`.`table_name`, `dq_history_loads`.`load_number`, `dq_history_loads`.`load_mode`, `dq_history_loads`.`target_form`, `dq_history_loads`.`as_of`, `dq_history_loads`.`restated_from`, `dq_history_loads`.`undo_table`, `dq_history_loads`.`rows_written`, `dq_history_loads`.`earlier_differences`, `dq_history_loads`.`target_rows`, `dq_history_loads`.`logged_at`, `dq_history_loads`.`by_hand`, `dq_history_loads`.`task`, `dq_history_loads`.`sources_digest`, SUBSTR(CAST(`dq_history_loads`.`as_of` AS STRING), 1, 16) AS `moment`, SUBSTR(CAST(`dq_history_loads`.`restated_from` AS STRING), 1, 16) AS `restated`, SUBSTR(CAST(`dq_history_loads`.`logged_at` AS STRING), 1, 16) AS `loaded`
FROM `project`.`dq`.`dq_history_loads`
WHERE `dq_history_loads`.`schema_name` = 'site' AND `dq_history_loads`.`table_name` = 't' ORDER BY `dq_history_loads`.`load_number` DESC
 LIMIT 201;

SELECT `dq_runs`.`dq_run_id`, `dq_runs`.`schema_name`, `dq_runs`.`table_name`, `dq_runs`.`dag_id`, `dq_runs`.`task_id`, `dq_runs`.`run_id`, `dq_runs`.`map_index`, `dq_runs`.`started_at`, `dq_runs`.`outcome`, `dq_runs`.`message`, SUBSTR(CAST(`dq_runs`.`started_at` AS STRING), 1, 16) AS `started`
FROM `project`.`dq`.`dq_runs`
WHERE `dq_runs`.`job` = 'history' AND `dq_runs`.`table_name` IS NOT NULL AND `dq_runs`.`schema_name` = 'site' AND `dq_runs`.`table_name` = 't' AND `dq_runs`.`outcome` != 'success' ORDER BY `dq_runs`.`started_at` DESC;

SELECT `dq_located`.`dq_run_id`, `dq_located`.`job`, `dq_located`.`schema_name`, `dq_located`.`table_name`, `dq_located`.`dag_id`, `dq_located`.`task_id`, `dq_located`.`run_id`, `dq_located`.`map_index`, `dq_located`.`try_number`, `dq_located`.`logical_date`, `dq_located`.`window_start`, `dq_located`.`window_end`, `dq_located`.`started_at`, `dq_located`.`duration_seconds`, `dq_located`.`outcome`, `dq_located`.`message`, `dq_located`.`result`, `dq_located`.`logged_at`, `dq_located`.`conn_id`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`dq_run_id` = 'run-1' ORDER BY CASE WHEN (`dq_located`.`outcome` = 'success') THEN 1 ELSE 0 END, `dq_located`.`started_at`, `dq_located`.`dq_run_id`
 LIMIT 1;

CREATE TABLE `project`.`dq`.`dq_rule_changes` (`rule_table` STRING, `rule_id` STRING, `change_type` STRING, `changed_by` STRING, `old_rule` STRING, `new_rule` STRING, `logged_at` DATETIME);

SELECT `dq_rules`.`table`, `dq_rules`.`id`
FROM `project`.`dq`.`dq_rules`;

BEGIN TRANSACTION;

-- Add the rule
INSERT INTO `project`.`dq`.`dq_rules` (`id`, `table`, `column`, `description`, `code`, `severity`, `active`, `where`, `violated_when`, `check`, `negate`, `op`, `value`, `other_column`, `query`, `min`, `max`, `pattern`, `ignore_case`, `values`, `format`, `library`, `columns`, `sql`, `max_age`, `group_by`, `equals_query`, `equals_conn_id`, `tolerance`, `anomaly`, `sensitivity`, `ref_table`, `ref_columns`, `max_failed_rate`, `max_failed_rows`, `owner`, `tags`) VALUES
('new', 'site.small', NULL, NULL, NULL, 'error', TRUE, NULL, 'id < 0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

-- Record the change
INSERT INTO `project`.`dq`.`dq_rule_changes` (`rule_table`, `rule_id`, `change_type`, `changed_by`, `old_rule`, `new_rule`, `logged_at`) VALUES
('site.small', 'new', 'added', 'ann', NULL, '{"id": "new", "table": "site.small", "violated_when": "id < 0"}', DATETIME '2024-01-03 12:00:00');

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_17bc2bd4bf1ce020` LIMIT 0;

COMMIT TRANSACTION;

SELECT `dq_rules`.`id` AS `id`, `dq_rules`.`table` AS `table`, `dq_rules`.`column` AS `column`, `dq_rules`.`description` AS `description`, `dq_rules`.`code` AS `code`, `dq_rules`.`severity` AS `severity`, `dq_rules`.`active` AS `active`, `dq_rules`.`where` AS `where`, `dq_rules`.`violated_when` AS `violated_when`, `dq_rules`.`check` AS `check`, `dq_rules`.`negate` AS `negate`, `dq_rules`.`op` AS `op`, `dq_rules`.`value` AS `value`, `dq_rules`.`other_column` AS `other_column`, `dq_rules`.`query` AS `query`, `dq_rules`.`min` AS `min`, `dq_rules`.`max` AS `max`, `dq_rules`.`pattern` AS `pattern`, `dq_rules`.`ignore_case` AS `ignore_case`, `dq_rules`.`values` AS `values`, `dq_rules`.`format` AS `format`, `dq_rules`.`library` AS `library`, `dq_rules`.`columns` AS `columns`, `dq_rules`.`sql` AS `sql`, `dq_rules`.`max_age` AS `max_age`, `dq_rules`.`group_by` AS `group_by`, `dq_rules`.`equals_query` AS `equals_query`, `dq_rules`.`equals_conn_id` AS `equals_conn_id`, `dq_rules`.`tolerance` AS `tolerance`, `dq_rules`.`anomaly` AS `anomaly`, `dq_rules`.`sensitivity` AS `sensitivity`, `dq_rules`.`ref_table` AS `ref_table`, `dq_rules`.`ref_columns` AS `ref_columns`, `dq_rules`.`max_failed_rate` AS `max_failed_rate`, `dq_rules`.`max_failed_rows` AS `max_failed_rows`, `dq_rules`.`owner` AS `owner`, `dq_rules`.`tags` AS `tags`
FROM `project`.`dq`.`dq_rules`
WHERE `dq_rules`.`id` = 'new';

BEGIN TRANSACTION;

-- Change the rule
UPDATE `project`.`dq`.`dq_rules` SET `active`=FALSE WHERE `dq_rules`.`table` = 'site.small' AND `dq_rules`.`id` = 'new';

-- Record the change
INSERT INTO `project`.`dq`.`dq_rule_changes` (`rule_table`, `rule_id`, `change_type`, `changed_by`, `old_rule`, `new_rule`, `logged_at`) VALUES
('site.small', 'new', 'deactivated', 'ann', '{"id": "new", "table": "site.small", "violated_when": "id < 0"}', '{"id": "new", "table": "site.small", "active": "false", "violated_when": "id < 0"}', DATETIME '2024-01-03 12:00:00');

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_17bc2bd4bf1ce020` LIMIT 0;

COMMIT TRANSACTION;

SELECT `dq_checked_table_log`.`schema_name`, `dq_checked_table_log`.`table_name`, `dq_checked_table_log`.`error_table`, `dq_checked_table_log`.`held_view`, `dq_checked_table_log`.`passed_view`, `dq_checked_table_log`.`passed_status`, `dq_checked_table_log`.`error_status`, `dq_checked_table_log`.`held_status`, `dq_checked_table_log`.`name_suffix`, `dq_checked_table_log`.`settings`, `dq_checked_table_log`.`logged_at`
FROM `project`.`dq`.`dq_checked_table_log`;

SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, `dq_task_claim_log`.`claim`, `dq_task_claim_log`.`logged_at`
FROM `project`.`dq`.`dq_task_claim_log` JOIN (SELECT `dq_task_claim_log`.`task` AS `task`, max(`dq_task_claim_log`.`logged_at`) AS `dq_last`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`schema_name` = 'site' AND `dq_task_claim_log`.`table_name` = 'small' GROUP BY `dq_task_claim_log`.`task`) AS `dq_tasks` ON `dq_task_claim_log`.`task` = `dq_tasks`.`task` AND `dq_task_claim_log`.`logged_at` = `dq_tasks`.`dq_last`
WHERE `dq_task_claim_log`.`schema_name` = 'site' AND `dq_task_claim_log`.`table_name` = 'small';

SELECT `dq_errors_site_small`.`dq_rule_id`, `dq_errors_site_small`.`dq_task`, `dq_errors_site_small`.`dq_definition`, CAST(count(*) AS INT64) AS `dq_errors`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` IS NULL AND `dq_errors_site_small`.`dq_task` IN ('quality.check') GROUP BY `dq_errors_site_small`.`dq_rule_id`, `dq_errors_site_small`.`dq_task`, `dq_errors_site_small`.`dq_definition`;

BEGIN TRANSACTION;

-- Retire errors
UPDATE `project`.`dq`.`dq_errors_site_small` SET `dq_resolved_at`=DATETIME '2024-01-03 12:00:00', `dq_resolution`='retired', `dq_resolved_by`='ann' WHERE `dq_errors_site_small`.`dq_resolved_at` IS NULL AND `dq_errors_site_small`.`dq_rule_id` = '0' AND `dq_errors_site_small`.`dq_task` = 'quality.check' AND `dq_errors_site_small`.`dq_definition` = '6fc2cbc9c8f03e14';

-- Make sure that the lock is still this run's
SELECT `dq_holder_00000000` FROM `project`.`dq`.`dq_work_turn_ce67297d0955b4ad` LIMIT 0;

COMMIT TRANSACTION;

INSERT INTO `project`.`dq`.`dq_task_claim_log` (`schema_name`, `table_name`, `task`, `claim`, `logged_at`) VALUES
('site', 'small', 'quality.check', NULL, DATETIME '2024-01-03 12:00:00');

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('prune', 'prune', NULL, NULL, 'quality', 'prune', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', NULL, 'running', NULL, NULL, DATETIME '2024-01-03 12:00:00');

SELECT `dq_store_objects`.`kind`, `dq_store_objects`.`object_schema`, `dq_store_objects`.`object_name`, `dq_store_objects`.`schema_name`, `dq_store_objects`.`table_name`, `dq_store_objects`.`logged_at`
FROM `project`.`dq`.`dq_store_objects`
WHERE `dq_store_objects`.`kind` IN ('errors', 'holds', 'held view', 'event log', 'statuses', 'change log', 'preview log', 'row digests', 'undo log');

SELECT DISTINCT `dq_errors_site_small`.`dq_run_id`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` IS NULL OR `dq_errors_site_small`.`dq_resolution` = 'waived' AND `dq_errors_site_small`.`dq_waiver_ended_at` IS NULL;

SELECT `dq_measurement_log`.`schema_name`, `dq_measurement_log`.`table_name`, `dq_measurement_log`.`series`, max(coalesce(`dq_measurement_log`.`window_start`, `dq_measurement_log`.`logged_at`)) AS `dq_end`
FROM `project`.`dq`.`dq_measurement_log`
WHERE `dq_measurement_log`.`series` IS NOT NULL GROUP BY `dq_measurement_log`.`schema_name`, `dq_measurement_log`.`table_name`, `dq_measurement_log`.`series`
HAVING max(`dq_measurement_log`.`logged_at`) >= DATETIME '2022-11-29 00:00:00';

BEGIN TRANSACTION;

-- List the runs to keep
CREATE TEMP TABLE `dq_work_runs` AS
SELECT DISTINCT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` >= DATETIME '2024-01-01 00:00:00';

-- List the runs of open errors
CREATE TEMP TABLE `dq_work_finders` (`dq_run_id` STRING);

-- List the needed to keep
CREATE TEMP TABLE `dq_work_needed` AS
SELECT `dq_work_runs`.`dq_run_id`
FROM `dq_work_runs` UNION DISTINCT SELECT `dq_current`.`dq_run_id`
FROM (SELECT `dq_ranked`.`job` AS `job`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_narrow`.`job` AS `job`, `dq_narrow`.`schema_name` AS `schema_name`, `dq_narrow`.`table_name` AS `table_name`, `dq_narrow`.`outcome` AS `outcome`, `dq_narrow`.`dq_run_id` AS `dq_run_id`, `dq_narrow`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_narrow`.`job`, `dq_narrow`.`schema_name`, `dq_narrow`.`table_name`, `dq_narrow`.`outcome` ORDER BY `dq_narrow`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_run_log`.`job` AS `job`, `dq_run_log`.`schema_name` AS `schema_name`, `dq_run_log`.`table_name` AS `table_name`, `dq_run_log`.`outcome` AS `outcome`, `dq_run_log`.`dq_run_id` AS `dq_run_id`, `dq_run_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_run_log`) AS `dq_narrow`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current` UNION DISTINCT SELECT `dq_work_finders`.`dq_run_id`
FROM `dq_work_finders` UNION DISTINCT SELECT `dq_current`.`dq_run_id`
FROM (SELECT `dq_ranked`.`conn_id` AS `conn_id`, `dq_ranked`.`job` AS `job`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`dag_id` AS `dag_id`, `dq_ranked`.`task_id` AS `task_id`, `dq_ranked`.`map_index` AS `map_index`, `dq_ranked`.`outcome` AS `outcome`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_narrow`.`conn_id` AS `conn_id`, `dq_narrow`.`job` AS `job`, `dq_narrow`.`schema_name` AS `schema_name`, `dq_narrow`.`table_name` AS `table_name`, `dq_narrow`.`dag_id` AS `dag_id`, `dq_narrow`.`task_id` AS `task_id`, `dq_narrow`.`map_index` AS `map_index`, `dq_narrow`.`outcome` AS `outcome`, `dq_narrow`.`dq_run_id` AS `dq_run_id`, `dq_narrow`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_narrow`.`conn_id`, `dq_narrow`.`job`, `dq_narrow`.`schema_name`, `dq_narrow`.`table_name`, `dq_narrow`.`dag_id`, `dq_narrow`.`task_id`, `dq_narrow`.`map_index`, `dq_narrow`.`outcome` ORDER BY `dq_narrow`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_checks`.`conn_id` AS `conn_id`, `dq_checks`.`job` AS `job`, `dq_checks`.`schema_name` AS `schema_name`, `dq_checks`.`table_name` AS `table_name`, `dq_checks`.`dag_id` AS `dag_id`, `dq_checks`.`task_id` AS `task_id`, `dq_checks`.`map_index` AS `map_index`, `dq_checks`.`outcome` AS `outcome`, `dq_checks`.`dq_run_id` AS `dq_run_id`, `dq_checks`.`logged_at` AS `logged_at`
FROM (SELECT `dq_located`.`dq_run_id` AS `dq_run_id`, `dq_located`.`conn_id` AS `conn_id`, `dq_located`.`job` AS `job`, `dq_located`.`schema_name` AS `schema_name`, `dq_located`.`table_name` AS `table_name`, `dq_located`.`dag_id` AS `dag_id`, `dq_located`.`task_id` AS `task_id`, `dq_located`.`map_index` AS `map_index`, `dq_located`.`outcome` AS `outcome`, `dq_located`.`logged_at` AS `logged_at`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`job` = 'rules') AS `dq_checks`) AS `dq_narrow`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current` UNION DISTINCT SELECT `dq_current`.`dq_run_id`
FROM (SELECT `dq_ranked`.`conn_id` AS `conn_id`, `dq_ranked`.`job` AS `job`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`dag_id` AS `dag_id`, `dq_ranked`.`task_id` AS `task_id`, `dq_ranked`.`map_index` AS `map_index`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_narrow`.`conn_id` AS `conn_id`, `dq_narrow`.`job` AS `job`, `dq_narrow`.`schema_name` AS `schema_name`, `dq_narrow`.`table_name` AS `table_name`, `dq_narrow`.`dag_id` AS `dag_id`, `dq_narrow`.`task_id` AS `task_id`, `dq_narrow`.`map_index` AS `map_index`, `dq_narrow`.`dq_run_id` AS `dq_run_id`, `dq_narrow`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_narrow`.`conn_id`, `dq_narrow`.`job`, `dq_narrow`.`schema_name`, `dq_narrow`.`table_name`, `dq_narrow`.`dag_id`, `dq_narrow`.`task_id`, `dq_narrow`.`map_index` ORDER BY `dq_narrow`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_checks`.`conn_id` AS `conn_id`, `dq_checks`.`job` AS `job`, `dq_checks`.`schema_name` AS `schema_name`, `dq_checks`.`table_name` AS `table_name`, `dq_checks`.`dag_id` AS `dag_id`, `dq_checks`.`task_id` AS `task_id`, `dq_checks`.`map_index` AS `map_index`, `dq_checks`.`dq_run_id` AS `dq_run_id`, `dq_checks`.`logged_at` AS `logged_at`
FROM (SELECT `dq_located`.`dq_run_id` AS `dq_run_id`, `dq_located`.`conn_id` AS `conn_id`, `dq_located`.`job` AS `job`, `dq_located`.`schema_name` AS `schema_name`, `dq_located`.`table_name` AS `table_name`, `dq_located`.`dag_id` AS `dag_id`, `dq_located`.`task_id` AS `task_id`, `dq_located`.`map_index` AS `map_index`, coalesce(`dq_located`.`logical_date`, `dq_located`.`window_start`, `dq_located`.`started_at`) AS `logged_at`
FROM (SELECT `dq_runs`.`dq_run_id` AS `dq_run_id`, `dq_runs`.`job` AS `job`, `dq_runs`.`schema_name` AS `schema_name`, `dq_runs`.`table_name` AS `table_name`, `dq_runs`.`dag_id` AS `dag_id`, `dq_runs`.`task_id` AS `task_id`, `dq_runs`.`run_id` AS `run_id`, `dq_runs`.`map_index` AS `map_index`, `dq_runs`.`try_number` AS `try_number`, `dq_runs`.`logical_date` AS `logical_date`, `dq_runs`.`window_start` AS `window_start`, `dq_runs`.`window_end` AS `window_end`, `dq_runs`.`started_at` AS `started_at`, `dq_runs`.`duration_seconds` AS `duration_seconds`, `dq_runs`.`outcome` AS `outcome`, `dq_runs`.`message` AS `message`, `dq_runs`.`result` AS `result`, `dq_runs`.`logged_at` AS `logged_at`, CAST(NULL AS STRING) AS `conn_id`
FROM `project`.`dq`.`dq_runs`) AS `dq_located`
WHERE `dq_located`.`job` = 'rules') AS `dq_checks`) AS `dq_narrow`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current` UNION DISTINCT SELECT `dq_current`.`dq_run_id`
FROM (SELECT `dq_ranked`.`schema_spelling` AS `schema_spelling`, `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_narrow`.`schema_spelling` AS `schema_spelling`, `dq_narrow`.`dq_run_id` AS `dq_run_id`, `dq_narrow`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_narrow`.`schema_spelling` ORDER BY `dq_narrow`.`logged_at` DESC) AS `dq_recency`
FROM (SELECT `dq_catalog_scope_log`.`schema_spelling` AS `schema_spelling`, `dq_catalog_scope_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_scope_log`.`logged_at` AS `logged_at`
FROM `project`.`dq`.`dq_catalog_scope_log`) AS `dq_narrow`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current` UNION DISTINCT SELECT `dq_aged`.`dq_run_id`
FROM (SELECT `dq_profiled_table_log`.`dq_run_id` AS `dq_run_id`, row_number() OVER (PARTITION BY `dq_profiled_table_log`.`schema_name`, `dq_profiled_table_log`.`table_name`, `dq_profiled_table_log`.`columns_digest`, CASE WHEN (`dq_profiled_table_log`.`row_filter` IS NULL AND `dq_profiled_table_log`.`sample_percent` IS NULL) THEN 1 ELSE 0 END ORDER BY `dq_profiled_table_log`.`logged_at` DESC) AS `dq_age`
FROM `project`.`dq`.`dq_profiled_table_log`) AS `dq_aged`
WHERE `dq_aged`.`dq_age` = 1;

-- List where each series' history starts
CREATE TEMP TABLE `dq_work_series` (`schema_name` STRING, `table_name` STRING, `series` STRING, `dq_start` DATETIME);

-- List the measured to keep
CREATE TEMP TABLE `dq_work_measured` AS
SELECT `dq_work_needed`.`dq_run_id`
FROM `dq_work_needed` UNION DISTINCT SELECT `dq_measurement_log`.`dq_run_id`
FROM `project`.`dq`.`dq_measurement_log`
WHERE EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_series`
WHERE `dq_work_series`.`schema_name` = `dq_measurement_log`.`schema_name` AND `dq_work_series`.`table_name` = `dq_measurement_log`.`table_name` AND `dq_work_series`.`series` = `dq_measurement_log`.`series` AND coalesce(`dq_measurement_log`.`window_start`, `dq_measurement_log`.`logged_at`) >= `dq_work_series`.`dq_start`);

-- List the claims to keep
CREATE TEMP TABLE `dq_work_claims` AS
SELECT `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`, max(`dq_task_claim_log`.`logged_at`) AS `logged_at`
FROM `project`.`dq`.`dq_task_claim_log` GROUP BY `dq_task_claim_log`.`schema_name`, `dq_task_claim_log`.`table_name`, `dq_task_claim_log`.`task`;

-- List the tables to keep
CREATE TEMP TABLE `dq_work_tables` AS
SELECT `dq_current`.`table_name`, `dq_current`.`schema_name`, `dq_current`.`logged_at`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`change_type` AS `change_type`, `dq_ranked`.`table_type` AS `table_type`, `dq_ranked`.`row_estimate` AS `row_estimate`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_catalog_table_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_table_log`.`schema_name` AS `schema_name`, `dq_catalog_table_log`.`table_name` AS `table_name`, `dq_catalog_table_log`.`change_type` AS `change_type`, `dq_catalog_table_log`.`table_type` AS `table_type`, `dq_catalog_table_log`.`row_estimate` AS `row_estimate`, `dq_catalog_table_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_catalog_table_log`.`schema_name`, `dq_catalog_table_log`.`table_name` ORDER BY `dq_catalog_table_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_catalog_table_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current`
WHERE `dq_current`.`change_type` != 'dropped';

-- List the columns to keep
CREATE TEMP TABLE `dq_work_columns` AS
SELECT `dq_current`.`column_name`, `dq_current`.`table_name`, `dq_current`.`schema_name`, `dq_current`.`logged_at`
FROM (SELECT `dq_ranked`.`dq_run_id` AS `dq_run_id`, `dq_ranked`.`schema_name` AS `schema_name`, `dq_ranked`.`table_name` AS `table_name`, `dq_ranked`.`column_name` AS `column_name`, `dq_ranked`.`change_type` AS `change_type`, `dq_ranked`.`ordinal_position` AS `ordinal_position`, `dq_ranked`.`data_type` AS `data_type`, `dq_ranked`.`type_kind` AS `type_kind`, `dq_ranked`.`numeric_scale` AS `numeric_scale`, `dq_ranked`.`is_nullable` AS `is_nullable`, `dq_ranked`.`is_padded` AS `is_padded`, `dq_ranked`.`is_nested` AS `is_nested`, `dq_ranked`.`previous_type` AS `previous_type`, `dq_ranked`.`logged_at` AS `logged_at`
FROM (SELECT `dq_catalog_column_log`.`dq_run_id` AS `dq_run_id`, `dq_catalog_column_log`.`schema_name` AS `schema_name`, `dq_catalog_column_log`.`table_name` AS `table_name`, `dq_catalog_column_log`.`column_name` AS `column_name`, `dq_catalog_column_log`.`change_type` AS `change_type`, `dq_catalog_column_log`.`ordinal_position` AS `ordinal_position`, `dq_catalog_column_log`.`data_type` AS `data_type`, `dq_catalog_column_log`.`type_kind` AS `type_kind`, `dq_catalog_column_log`.`numeric_scale` AS `numeric_scale`, `dq_catalog_column_log`.`is_nullable` AS `is_nullable`, `dq_catalog_column_log`.`is_padded` AS `is_padded`, `dq_catalog_column_log`.`is_nested` AS `is_nested`, `dq_catalog_column_log`.`previous_type` AS `previous_type`, `dq_catalog_column_log`.`logged_at` AS `logged_at`, rank() OVER (PARTITION BY `dq_catalog_column_log`.`schema_name`, `dq_catalog_column_log`.`table_name`, `dq_catalog_column_log`.`column_name` ORDER BY `dq_catalog_column_log`.`logged_at` DESC) AS `dq_recency`
FROM `project`.`dq`.`dq_catalog_column_log`) AS `dq_ranked`
WHERE `dq_ranked`.`dq_recency` <= 1) AS `dq_current`
WHERE `dq_current`.`change_type` != 'dropped';

-- List the scans to keep
CREATE TEMP TABLE `dq_work_scans` AS
SELECT `dq_date_latest_scans`.`scan_id`, `dq_date_latest_scans`.`column_name`
FROM `project`.`dq`.`dq_date_latest_scans`;

-- List the failures to keep
CREATE TEMP TABLE `dq_work_failures` AS
SELECT `dq_date_failures`.`table_name`, `dq_date_failures`.`schema_name`, `dq_date_failures`.`plan_id`
FROM `project`.`dq`.`dq_date_failures`;

-- List the loads to keep
CREATE TEMP TABLE `dq_work_loads` AS
SELECT `dq_history_load_log`.`table_name`, `dq_history_load_log`.`schema_name`, max(`dq_history_load_log`.`load_number`) AS `load_number`
FROM `project`.`dq`.`dq_history_load_log` GROUP BY `dq_history_load_log`.`table_name`, `dq_history_load_log`.`schema_name`;

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_run_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_run_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_rule_result_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_rule_result_log`
WHERE `dq_rule_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_2`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_result_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_rule_sample_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_rule_sample_log`
WHERE `dq_rule_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_3`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_sample_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_measurement_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_measurement_log`
WHERE `dq_measurement_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_4`
FROM `dq_work_measured`
WHERE `dq_work_measured`.`dq_run_id` = `dq_measurement_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_task_claim_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_5`
FROM `dq_work_claims`
WHERE `dq_work_claims`.`schema_name` = `dq_task_claim_log`.`schema_name` AND `dq_work_claims`.`table_name` = `dq_task_claim_log`.`table_name` AND `dq_work_claims`.`task` = `dq_task_claim_log`.`task` AND `dq_work_claims`.`logged_at` = `dq_task_claim_log`.`logged_at`)) UNION ALL SELECT CAST('dq.dq_catalog_scope_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_catalog_scope_log`
WHERE `dq_catalog_scope_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_6`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_catalog_scope_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_catalog_table_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_catalog_table_log`
WHERE `dq_catalog_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_7`
FROM `dq_work_tables`
WHERE `dq_work_tables`.`table_name` = `dq_catalog_table_log`.`table_name` AND `dq_work_tables`.`schema_name` = `dq_catalog_table_log`.`schema_name` AND `dq_work_tables`.`logged_at` = `dq_catalog_table_log`.`logged_at`)) UNION ALL SELECT CAST('dq.dq_catalog_column_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_catalog_column_log`
WHERE `dq_catalog_column_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_8`
FROM `dq_work_columns`
WHERE `dq_work_columns`.`column_name` = `dq_catalog_column_log`.`column_name` AND `dq_work_columns`.`table_name` = `dq_catalog_column_log`.`table_name` AND `dq_work_columns`.`schema_name` = `dq_catalog_column_log`.`schema_name` AND `dq_work_columns`.`logged_at` = `dq_catalog_column_log`.`logged_at`)) UNION ALL SELECT CAST('dq.dq_date_scan_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_scan_log`
WHERE `dq_date_scan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_9`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_scan_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_scan_log`.`column_name`)) UNION ALL SELECT CAST('dq.dq_date_value_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_value_log`
WHERE `dq_date_value_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_10`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_value_log`.`column_name`)) UNION ALL SELECT CAST('dq.dq_date_failure_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_failure_log`
WHERE `dq_date_failure_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_11`
FROM `dq_work_failures`
WHERE `dq_work_failures`.`table_name` = `dq_date_failure_log`.`table_name` AND `dq_work_failures`.`schema_name` = `dq_date_failure_log`.`schema_name` AND `dq_work_failures`.`plan_id` = `dq_date_failure_log`.`plan_id`)) UNION ALL SELECT CAST('dq.dq_date_plan_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_plan_log`
WHERE `dq_date_plan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' UNION ALL SELECT CAST('dq.dq_date_due_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_date_due_log`
WHERE `dq_date_due_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' UNION ALL SELECT CAST('dq.dq_profiled_table_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_profiled_table_log`
WHERE `dq_profiled_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_12`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profiled_table_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_profile_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_profile_log`
WHERE `dq_profile_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_13`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_profile_drift_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_profile_drift_log`
WHERE `dq_profile_drift_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_14`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_drift_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_cleaning_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_cleaning_log`
WHERE `dq_cleaning_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_15`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_cleaning_result_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_cleaning_result_log`
WHERE `dq_cleaning_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_16`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_result_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_cleaning_sample_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_cleaning_sample_log`
WHERE `dq_cleaning_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_17`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_sample_log`.`dq_run_id`)) UNION ALL SELECT CAST('dq.dq_history_load_log' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_18`
FROM `dq_work_loads`
WHERE `dq_work_loads`.`table_name` = `dq_history_load_log`.`table_name` AND `dq_work_loads`.`schema_name` = `dq_history_load_log`.`schema_name` AND `dq_work_loads`.`load_number` = `dq_history_load_log`.`load_number`));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_run_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_run_log
DELETE FROM `project`.`dq`.`dq_run_log` WHERE `dq_run_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_run_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_rule_result_log`
WHERE `dq_rule_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_result_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_rule_result_log
DELETE FROM `project`.`dq`.`dq_rule_result_log` WHERE `dq_rule_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_result_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_rule_sample_log`
WHERE `dq_rule_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_sample_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_rule_sample_log
DELETE FROM `project`.`dq`.`dq_rule_sample_log` WHERE `dq_rule_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_rule_sample_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_measurement_log`
WHERE `dq_measurement_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_measured`
WHERE `dq_work_measured`.`dq_run_id` = `dq_measurement_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_measurement_log
DELETE FROM `project`.`dq`.`dq_measurement_log` WHERE `dq_measurement_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_measured`
WHERE `dq_work_measured`.`dq_run_id` = `dq_measurement_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_task_claim_log`
WHERE `dq_task_claim_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_claims`
WHERE `dq_work_claims`.`schema_name` = `dq_task_claim_log`.`schema_name` AND `dq_work_claims`.`table_name` = `dq_task_claim_log`.`table_name` AND `dq_work_claims`.`task` = `dq_task_claim_log`.`task` AND `dq_work_claims`.`logged_at` = `dq_task_claim_log`.`logged_at`))
 LIMIT 1) THEN

-- Prune dq_task_claim_log
DELETE FROM `project`.`dq`.`dq_task_claim_log` WHERE `dq_task_claim_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_claims`
WHERE `dq_work_claims`.`schema_name` = `dq_task_claim_log`.`schema_name` AND `dq_work_claims`.`table_name` = `dq_task_claim_log`.`table_name` AND `dq_work_claims`.`task` = `dq_task_claim_log`.`task` AND `dq_work_claims`.`logged_at` = `dq_task_claim_log`.`logged_at`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_catalog_scope_log`
WHERE `dq_catalog_scope_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_catalog_scope_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_catalog_scope_log
DELETE FROM `project`.`dq`.`dq_catalog_scope_log` WHERE `dq_catalog_scope_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_catalog_scope_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_catalog_table_log`
WHERE `dq_catalog_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_tables`
WHERE `dq_work_tables`.`table_name` = `dq_catalog_table_log`.`table_name` AND `dq_work_tables`.`schema_name` = `dq_catalog_table_log`.`schema_name` AND `dq_work_tables`.`logged_at` = `dq_catalog_table_log`.`logged_at`))
 LIMIT 1) THEN

-- Prune dq_catalog_table_log
DELETE FROM `project`.`dq`.`dq_catalog_table_log` WHERE `dq_catalog_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_tables`
WHERE `dq_work_tables`.`table_name` = `dq_catalog_table_log`.`table_name` AND `dq_work_tables`.`schema_name` = `dq_catalog_table_log`.`schema_name` AND `dq_work_tables`.`logged_at` = `dq_catalog_table_log`.`logged_at`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_catalog_column_log`
WHERE `dq_catalog_column_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_columns`
WHERE `dq_work_columns`.`column_name` = `dq_catalog_column_log`.`column_name` AND `dq_work_columns`.`table_name` = `dq_catalog_column_log`.`table_name` AND `dq_work_columns`.`schema_name` = `dq_catalog_column_log`.`schema_name` AND `dq_work_columns`.`logged_at` = `dq_catalog_column_log`.`logged_at`))
 LIMIT 1) THEN

-- Prune dq_catalog_column_log
DELETE FROM `project`.`dq`.`dq_catalog_column_log` WHERE `dq_catalog_column_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_columns`
WHERE `dq_work_columns`.`column_name` = `dq_catalog_column_log`.`column_name` AND `dq_work_columns`.`table_name` = `dq_catalog_column_log`.`table_name` AND `dq_work_columns`.`schema_name` = `dq_catalog_column_log`.`schema_name` AND `dq_work_columns`.`logged_at` = `dq_catalog_column_log`.`logged_at`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_scan_log`
WHERE `dq_date_scan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_scan_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_scan_log`.`column_name`))
 LIMIT 1) THEN

-- Prune dq_date_scan_log
DELETE FROM `project`.`dq`.`dq_date_scan_log` WHERE `dq_date_scan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_scan_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_scan_log`.`column_name`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_value_log`
WHERE `dq_date_value_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_value_log`.`column_name`))
 LIMIT 1) THEN

-- Prune dq_date_value_log
DELETE FROM `project`.`dq`.`dq_date_value_log` WHERE `dq_date_value_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_scans`
WHERE `dq_work_scans`.`scan_id` = `dq_date_value_log`.`scan_id` AND `dq_work_scans`.`column_name` = `dq_date_value_log`.`column_name`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_failure_log`
WHERE `dq_date_failure_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_failures`
WHERE `dq_work_failures`.`table_name` = `dq_date_failure_log`.`table_name` AND `dq_work_failures`.`schema_name` = `dq_date_failure_log`.`schema_name` AND `dq_work_failures`.`plan_id` = `dq_date_failure_log`.`plan_id`))
 LIMIT 1) THEN

-- Prune dq_date_failure_log
DELETE FROM `project`.`dq`.`dq_date_failure_log` WHERE `dq_date_failure_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_failures`
WHERE `dq_work_failures`.`table_name` = `dq_date_failure_log`.`table_name` AND `dq_work_failures`.`schema_name` = `dq_date_failure_log`.`schema_name` AND `dq_work_failures`.`plan_id` = `dq_date_failure_log`.`plan_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_plan_log`
WHERE `dq_date_plan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00'
 LIMIT 1) THEN

-- Prune dq_date_plan_log
DELETE FROM `project`.`dq`.`dq_date_plan_log` WHERE `dq_date_plan_log`.`logged_at` < DATETIME '2024-01-01 00:00:00';

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_date_due_log`
WHERE `dq_date_due_log`.`logged_at` < DATETIME '2024-01-01 00:00:00'
 LIMIT 1) THEN

-- Prune dq_date_due_log
DELETE FROM `project`.`dq`.`dq_date_due_log` WHERE `dq_date_due_log`.`logged_at` < DATETIME '2024-01-01 00:00:00';

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_profiled_table_log`
WHERE `dq_profiled_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profiled_table_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_profiled_table_log
DELETE FROM `project`.`dq`.`dq_profiled_table_log` WHERE `dq_profiled_table_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profiled_table_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_profile_log`
WHERE `dq_profile_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_profile_log
DELETE FROM `project`.`dq`.`dq_profile_log` WHERE `dq_profile_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_profile_drift_log`
WHERE `dq_profile_drift_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_drift_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_profile_drift_log
DELETE FROM `project`.`dq`.`dq_profile_drift_log` WHERE `dq_profile_drift_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_needed`
WHERE `dq_work_needed`.`dq_run_id` = `dq_profile_drift_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_cleaning_log`
WHERE `dq_cleaning_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_cleaning_log
DELETE FROM `project`.`dq`.`dq_cleaning_log` WHERE `dq_cleaning_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_cleaning_result_log`
WHERE `dq_cleaning_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_result_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_cleaning_result_log
DELETE FROM `project`.`dq`.`dq_cleaning_result_log` WHERE `dq_cleaning_result_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_result_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_cleaning_sample_log`
WHERE `dq_cleaning_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_sample_log`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_cleaning_sample_log
DELETE FROM `project`.`dq`.`dq_cleaning_sample_log` WHERE `dq_cleaning_sample_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_cleaning_sample_log`.`dq_run_id`));

END IF;

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_history_load_log`
WHERE `dq_history_load_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_loads`
WHERE `dq_work_loads`.`table_name` = `dq_history_load_log`.`table_name` AND `dq_work_loads`.`schema_name` = `dq_history_load_log`.`schema_name` AND `dq_work_loads`.`load_number` = `dq_history_load_log`.`load_number`))
 LIMIT 1) THEN

-- Prune dq_history_load_log
DELETE FROM `project`.`dq`.`dq_history_load_log` WHERE `dq_history_load_log`.`logged_at` < DATETIME '2024-01-01 00:00:00' AND NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_loads`
WHERE `dq_work_loads`.`table_name` = `dq_history_load_log`.`table_name` AND `dq_work_loads`.`schema_name` = `dq_history_load_log`.`schema_name` AND `dq_work_loads`.`load_number` = `dq_history_load_log`.`load_number`));

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

BEGIN TRANSACTION;

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_errors_site_small' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` < DATETIME '2024-01-01 00:00:00' AND `dq_errors_site_small`.`dq_resolution` != 'waived';

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_errors_site_small`
WHERE `dq_errors_site_small`.`dq_resolved_at` < DATETIME '2024-01-01 00:00:00' AND `dq_errors_site_small`.`dq_resolution` != 'waived'
 LIMIT 1) THEN

-- Prune dq_errors_site_small
DELETE FROM `project`.`dq`.`dq_errors_site_small` WHERE `dq_errors_site_small`.`dq_resolved_at` < DATETIME '2024-01-01 00:00:00' AND `dq_errors_site_small`.`dq_resolution` != 'waived';

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

BEGIN TRANSACTION;

-- List the runs to keep
CREATE TEMP TABLE `dq_work_runs` AS
SELECT DISTINCT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` >= DATETIME '2024-01-01 00:00:00';

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_trail_site_small' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_trail_site_small`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_trail_site_small`.`dq_run_id`)) AND `dq_event` != 'reordered';

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_trail_site_small`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_trail_site_small`.`dq_run_id`)) AND `dq_event` != 'reordered'
 LIMIT 1) THEN

-- Prune dq_trail_site_small
DELETE FROM `project`.`dq`.`dq_trail_site_small` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_trail_site_small`.`dq_run_id`)) AND `dq_event` != 'reordered';

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

BEGIN TRANSACTION;

-- List the runs to keep
CREATE TEMP TABLE `dq_work_runs` AS
SELECT DISTINCT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` >= DATETIME '2024-01-01 00:00:00';

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_changes_site_small_5bee373b' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_changes_site_small_5bee373b`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_changes_site_small_5bee373b`.`dq_run_id`));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_changes_site_small_5bee373b`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_changes_site_small_5bee373b`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_changes_site_small_5bee373b
DELETE FROM `project`.`dq`.`dq_changes_site_small_5bee373b` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_changes_site_small_5bee373b`.`dq_run_id`));

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

BEGIN TRANSACTION;

-- List the runs to keep
CREATE TEMP TABLE `dq_work_runs` AS
SELECT DISTINCT `dq_run_log`.`dq_run_id`
FROM `project`.`dq`.`dq_run_log`
WHERE `dq_run_log`.`logged_at` >= DATETIME '2024-01-01 00:00:00';

-- Count the old rows
CREATE TEMP TABLE `dq_work_counts` AS
SELECT CAST('dq.dq_digests_site_small_5bee373b' AS STRING) AS `dq_table`, CAST(count(*) AS INT64) AS `dq_rows`
FROM `project`.`dq`.`dq_digests_site_small_5bee373b`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_digests_site_small_5bee373b`.`dq_run_id`));

IF EXISTS (SELECT 1 AS `dq_one`
FROM `project`.`dq`.`dq_digests_site_small_5bee373b`
WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_digests_site_small_5bee373b`.`dq_run_id`))
 LIMIT 1) THEN

-- Prune dq_digests_site_small_5bee373b
DELETE FROM `project`.`dq`.`dq_digests_site_small_5bee373b` WHERE NOT (EXISTS (SELECT 1 AS `anon_1`
FROM `dq_work_runs`
WHERE `dq_work_runs`.`dq_run_id` = `dq_digests_site_small_5bee373b`.`dq_run_id`));

END IF;

COMMIT TRANSACTION;

-- Result
SELECT `dq_work_counts`.`dq_table`, `dq_work_counts`.`dq_rows`
FROM `dq_work_counts`;

INSERT INTO `project`.`dq`.`dq_run_log` (`dq_run_id`, `job`, `schema_name`, `table_name`, `dag_id`, `task_id`, `run_id`, `map_index`, `try_number`, `logical_date`, `window_start`, `window_end`, `started_at`, `duration_seconds`, `outcome`, `message`, `result`, `logged_at`) VALUES
('prune', 'prune', NULL, NULL, 'quality', 'prune', NULL, NULL, NULL, NULL, NULL, NULL, DATETIME '2024-01-03 12:00:00', 0.0, 'success', NULL, '{"dq_run_id": "prune", "rows_removed": 0, "bytes_billed": 0}', DATETIME '2024-01-03 12:00:00');
